"""Sending live traffic where the `upstreams` setting says."""

import base64
import contextlib
import functools
import http.client
import ipaddress
import re
import ssl
import urllib.request
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.model.patterns import capture
from pytest_tfacc.proxy.environment import CA_VARIABLES
from pytest_tfacc.proxy.server import OpenSockets
from pytest_tfacc.traffic.encodings import HOP_BY_HOP, MAX_BODY_BYTES, TooLarge, decoded, without

CONNECT_SECONDS = 15
# A user's cassette may be open already, and then this name is vcrpy's stub.
_RealConnection: Any = getattr(http.client.HTTPConnection, "_baseclass", http.client.HTTPConnection)


def check_host_pattern(pattern: str) -> str:
    if not re.fullmatch(r"[^/\s]+", pattern):
        raise ValueError('the key must be a host such as "api.example.com", with no scheme and no path')
    return pattern


def parse_upstream(url: str) -> SplitResult:
    with contextlib.suppress(ValueError):  # Its words would repeat a part of the URL.
        parts = urlsplit(url.rstrip("/"))
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            return parts
    raise ValueError("it must be a URL such as http://127.0.0.1:8600, with no credentials in it")


class Unreachable(Exception):
    """An upstream gave no usable response. The message names it and the cause."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class UpstreamConnection(_RealConnection):
    """A connection that neither `tfacc.api()` nor a user's vcrpy cassette intercepts."""


class Upstreams:
    """Forwards requests to the API. `ambient` gives the environment whose trust and proxy settings apply."""

    def __init__(self, bases: Mapping[str, str], ambient: Callable[[], Mapping[str, str]]) -> None:
        by_specificity = sorted(bases, key=lambda pattern: ("*" in pattern, -len(pattern.replace("*", ""))))
        self._routes = [(pattern.lower(), _base(pattern, bases[pattern])) for pattern in by_specificity]
        self._ambient = ambient
        self._sockets = OpenSockets()

    def forward(self, request: Request) -> Response:
        asked = urlsplit(request.url)
        origin = SplitResult(asked.scheme, asked.netloc, "", "", "")
        names = (request.host, asked.netloc.lower())
        bases = (base for host, base in self._routes for name in names if capture(host, name) is not None)
        base = next(bases, origin)
        try:
            response = self._send(request, base)
            # An S3 object's encoding is part of the object, and its client asks to get it untouched.
            if request.header("accept-encoding") != "identity" or not response.header("etag"):
                response = decoded(response, refuse_bombs=True)
        except (OSError, ValueError, http.client.HTTPException) as error:
            route = "" if base is origin else f", the upstream of {request.host},"
            problem = "responded with a body that" if isinstance(error, TooLarge) else "gave no response:"
            raise Unreachable(f"{base.geturl()}{route} {problem} {error}") from error
        if base is origin:
            return response
        if (asked.scheme, base.scheme) == ("https", "http"):
            # An emulator builds its links from the Host header and its own scheme.
            response = _relinked(response, f"http://{asked.netloc}", origin.geturl())
        return _relinked(response, base.geturl(), origin.geturl())

    def close(self) -> None:
        self._sockets.interrupt()

    def _send(self, request: Request, base: SplitResult) -> Response:
        # One connection a request: on a stale one, nobody knows whether a write arrived.
        environment = self._ambient()
        outer = _outer_proxy(base, environment)
        hop = outer or base
        port = hop.port or (443 if hop.scheme == "https" else 80)
        prefix, proxy_headers = (f"http://{base.netloc}", _proxy_credentials(outer)) if outer else ("", {})
        with contextlib.closing(UpstreamConnection(hop.hostname or "", port, CONNECT_SECONDS)) as connection:
            if outer and base.scheme == "https":
                connection.set_tunnel(base.hostname, base.port or 443, proxy_headers)
                prefix, proxy_headers = "", {}
            connection.connect()
            if base.scheme == "https":
                bundles = frozenset(filter(None, map(environment.get, CA_VARIABLES)))
                trust = _trusting(environment.get("SSL_CERT_FILE"), environment.get("SSL_CERT_DIR"), bundles)
                connection.sock = trust.wrap_socket(connection.sock, server_hostname=base.hostname)
            connection.sock.settimeout(None)
            with self._sockets.watching(connection.sock):
                target = re.sub(r"^[^/]*//[^/?]*/?", "/", request.url)
                connection.putrequest(
                    request.method, prefix + base.path + target, skip_host=True, skip_accept_encoding=True
                )
                for name, value in (*_outgoing_headers(request, base), *proxy_headers.items()):
                    connection.putheader(name, value)
                # A server may refuse a request before it has read the body.
                with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                    connection.endheaders(request.body)
                with connection.getresponse() as reply:
                    headers = without(tuple(reply.getheaders()), HOP_BY_HOP)
                    return Response(reply.status, headers, _read(reply))


def _base(pattern: str, url: str) -> SplitResult:
    try:
        check_host_pattern(pattern)
        return parse_upstream(url)
    except ValueError as error:
        raise UsageError(f'The upstream of "{pattern}" is not valid: {error}.') from None


def _outgoing_headers(request: Request, base: SplitResult) -> list[tuple[str, str]]:
    # Emulators route by the host that was asked for; a real server responds only to its own name.
    elsewhere = (
        base.scheme == "https" and base.hostname != request.host and not is_loopback(base.hostname or "")
    )
    host = base.netloc if elsewhere else request.header("host") or urlsplit(request.url).netloc
    headers = [("Host", host), *without(request.headers, {"host", "content-length"})]
    if request.body or request.header("content-length") or request.method in ("POST", "PUT", "PATCH"):
        headers.append(("Content-Length", str(len(request.body))))
    if re.search(r"br|zstd|\*", request.header("accept-encoding")):
        return [*without(tuple(headers), {"accept-encoding"}), ("Accept-Encoding", "gzip")]
    return headers


def _read(reply: http.client.HTTPResponse) -> bytes:
    body = bytearray()
    while len(body) + (reply.length or 0) <= MAX_BODY_BYTES and (chunk := reply.read(2**20)):
        body += chunk
    if len(body) + (reply.length or 0) > MAX_BODY_BYTES:
        raise TooLarge(f"is over {MAX_BODY_BYTES >> 20} MB")
    if reply.length:
        raise ValueError("its response was cut short")
    return bytes(body)


def _relinked(response: Response, base: str, origin: str) -> Response:
    """Points links at the origin. Those to the upstream would lead a client past the proxy."""
    link = '(?<!xmlns=")' + re.escape(base) + r"(?![\w.:-])"
    headers = tuple((name, re.sub(link, origin, value)) for name, value in response.headers)
    structured = re.search("json|xml", response.header("content-type"))
    body = re.sub(link.encode(), origin.encode(), response.body) if structured else response.body
    return Response(response.status, headers, body)


def _outer_proxy(base: SplitResult, environment: Mapping[str, str]) -> SplitResult | None:
    def setting(name: str) -> str:
        return environment.get(name) or environment.get(name.upper(), "")

    url = setting(f"{base.scheme}_proxy")
    bypass = urllib.request.proxy_bypass_environment  # type: ignore[attr-defined]
    if not url or is_loopback(base.hostname or "") or bypass(base.netloc, {"no": setting("no_proxy")}):
        return None
    return urlsplit(url if "://" in url else f"http://{url}")


def _proxy_credentials(proxy: SplitResult) -> dict[str, str]:
    if not proxy.username:
        return {}
    pair = unquote(f"{proxy.username}:{proxy.password or ''}")
    return {"Proxy-Authorization": f"Basic {base64.b64encode(pair.encode()).decode()}"}


@functools.lru_cache(maxsize=4)
def _trusting(file: str | None, folder: str | None, bundles: frozenset[str]) -> ssl.SSLContext:
    """A context with these roots. OpenSSL's defaults would read the variables that `api()` has set."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    defaults = ssl.get_default_verify_paths()
    for bundle in {file or defaults.openssl_cafile, *bundles}:
        if Path(bundle).is_file():
            context.load_verify_locations(cafile=bundle)
    context.load_verify_locations(capath=folder or defaults.openssl_capath)
    return context
