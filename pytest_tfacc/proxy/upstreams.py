"""Sending live traffic where the `upstreams` setting says."""

import base64
import contextlib
import re
import socket
import ssl
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from urllib.parse import SplitResult, unquote, urlsplit

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import NO_RESPONSE, Headers, Request, Response
from pytest_tfacc.model.patterns import capture
from pytest_tfacc.proxy.destinations import (
    Destination,
    Upstream,
    check_host_pattern,
    is_loopback,
    parse_upstream,
)
from pytest_tfacc.proxy.exchanges import Exchange, Http1Exchange, Tunnel
from pytest_tfacc.proxy.streams import has_links, response_of, rewritten
from pytest_tfacc.proxy.wire import MAX_HEAD_BYTES, OpenSockets, Wire
from pytest_tfacc.traffic.encodings import TooLarge, without

CONNECT_SECONDS = 15
_TLS_ADVICE = "In its entry in `upstreams`, set `ca`, `server_name`, `verify = false` or `client_cert`."


class Unusable(Exception):
    """An upstream gave no usable response. The message names it and the cause."""

    fix = "Check that the API is running and trusted, and that the `upstreams` setting points at it."


class Untrusted(Unusable):
    """One side refused the other's certificate."""

    fix = f"{Unusable.fix}\n{_TLS_ADVICE}"


class Dropped(Unusable):
    """No response began, but another try may get one. `response` passes the same on to the client."""

    def __init__(self, message: str, response: Response, *, was_connected: bool) -> None:
        super().__init__(message)
        self.response = response
        self.was_connected = was_connected


class Upstreams:
    """Forwards requests to the API. `ambient` gives the environment whose trust and proxy settings apply."""

    def __init__(self, entries: Mapping[str, Upstream], ambient: Callable[[], Mapping[str, str]]) -> None:
        by_specificity = sorted(entries, key=lambda host: ("*" in host, -len(host.replace("*", ""))))
        self._routes = [(host.lower(), _destination(host, entries[host])) for host in by_specificity]
        self._ambient = ambient
        self._sockets = OpenSockets()

    def forward(
        self, request: Request, on_problem: Callable[[Unusable], object], *, outlasts_client: bool
    ) -> Response:
        """Returns once the response has begun, or the client has left unless `outlasts_client`.

        Raises `Unusable`. What goes wrong in a stream after that is passed to `on_problem`.
        """
        asked = urlsplit(request.url)
        origin = SplitResult(asked.scheme, asked.netloc, "", "", "")
        names = (request.host, asked.netloc.lower())
        fitting = (each for host, each in self._routes for name in names if capture(host, name) is not None)
        destination = next(fitting, Destination())
        base = parse_upstream(destination.url) if destination.url else origin
        name = base.geturl() + ("" if base is origin else f", the upstream of {request.host},")
        # An S3 object's encoding is part of the object, and its client asks to get it untouched.
        wants_it_raw = request.header("accept-encoding") == "identity"
        with contextlib.ExitStack() as stack, _explained(name):
            exchange = self._start(request, base, destination, stack)
            while exchange.status == NO_RESPONSE and exchange.ending == "open":
                if not outlasts_client and request._client.has_left():
                    return Response(NO_RESPONSE, interim=exchange.interim, ending="open")
                exchange.advance()
            if exchange.status == NO_RESPONSE:
                dropped = Response(NO_RESPONSE, interim=exchange.interim, ending=exchange.ending)
                raise Dropped(
                    f"{name} gave no response: it dropped the connection", dropped, was_connected=True
                )
            is_object = wants_it_raw and any(key.lower() == "etag" for key, _ in exchange.headers)
            response = response_of(exchange, stack, unpack=not is_object)
            if stream := response._stream:
                pieces = _watched(stream.pieces, name, on_problem)
                response = replace(response, _stream=replace(stream, pieces=pieces))
        if base is origin:
            return response
        links = [base.geturl()]
        if (asked.scheme, base.scheme) == ("https", "http"):
            # An emulator builds its links from the Host header and its own scheme.
            links.insert(0, f"http://{asked.netloc}")
        return rewritten(response, lambda each: _relinked(each, links, origin.geturl()))

    def close(self) -> None:
        self._sockets.interrupt()

    def _start(
        self, request: Request, base: SplitResult, destination: Destination, stack: contextlib.ExitStack
    ) -> Exchange:
        # One connection a request: on a stale one, nobody knows whether a write arrived.
        environment, client = self._ambient(), request._client
        outer = _outer_proxy(base, environment)
        hop = outer or base
        sock = stack.enter_context(socket.create_connection((hop.hostname, _port(hop)), CONNECT_SECONDS))
        stack.enter_context(self._sockets.watching(sock))
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # With no TLS there is no asking. gRPC needs HTTP/2, and a client that used it without TLS knew.
        uses_http2 = request.is_grpc or (client.uses_http2 and request.url.startswith("http:"))
        target = base.path + re.sub(r"^[^/]*//[^/?]*/?", "/", request.url)
        headers = _outgoing_headers(request, base)
        if outer and (base.scheme == "https" or uses_http2 or client.two_way):
            _open_tunnel(sock, base, outer)
        elif outer:
            target, headers = f"http://{base.netloc}{target}", (*headers, *_proxy_credentials(outer).items())
        if base.scheme == "https":
            offers = ("h2", "http/1.1") if client.uses_http2 or request.is_grpc else ()
            name = destination.server_name or base.hostname
            context = destination.context(environment, offers)
            sock = secured = stack.enter_context(context.wrap_socket(sock, server_hostname=name))
            uses_http2 = secured.selected_alpn_protocol() == "h2"
        wire, request = Wire(sock), replace(request, headers=headers)
        if request.method == "CONNECT":
            return Tunnel(wire, client)
        if not uses_http2:
            return Http1Exchange(wire, request, target)
        from pytest_tfacc.proxy.http2 import Http2Exchange

        return Http2Exchange(wire, request, base.scheme, target)


def _destination(host: str, upstream: Upstream) -> Destination:
    try:
        check_host_pattern(host)
        return Destination.of(upstream)
    except ValueError as error:
        raise UsageError(f'The upstream of "{host}" is not valid: {error}.') from None


@contextlib.contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except TooLarge as error:
        raise Unusable(f"{name} responded with a body that {error}") from error
    except (OSError, ValueError) as error:
        message = f"{name} gave no response: {error}"
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
            raise Untrusted(message) from error
        if isinstance(error, ValueError):
            raise Unusable(message) from error
        raise Dropped(message, Response(NO_RESPONSE, ending="refused"), was_connected=False) from error


def _watched(pieces: Iterator[bytes], name: str, on_problem: Callable[[Unusable], object]) -> Iterator[bytes]:
    try:
        with _explained(name):
            yield from pieces
    except Unusable as problem:
        on_problem(problem)
        raise ConnectionAbortedError from problem


def _port(url: SplitResult) -> int:
    return url.port or (443 if url.scheme == "https" else 80)


def _outgoing_headers(request: Request, base: SplitResult) -> Headers:
    # Emulators route by the host that was asked for; a real server responds only to its own name.
    elsewhere = (
        base.scheme == "https" and base.hostname != request.host and not is_loopback(base.hostname or "")
    )
    host = base.netloc if elsewhere else request.header("host") or urlsplit(request.url).netloc
    headers = (("Host", host), *without(request.headers, {"host", "content-length"}))
    if request.header("content-length") and not request.trailers:
        headers += (("Content-Length", str(len(request.body))),)
    if request.header("upgrade"):
        headers += (("Connection", "Upgrade"),)
    if re.search(r"br|zstd|\*", request.header("accept-encoding")):
        return (*without(headers, {"accept-encoding"}), ("Accept-Encoding", "gzip"))
    return headers


def _relinked(response: Response, links: list[str], origin: str) -> Response:
    """Points links at the origin. Those to the upstream would lead a client past the proxy."""
    link = '(?<!xmlns=")(?:' + "|".join(map(re.escape, links)) + r")(?![\w.:-])"
    headers = tuple((name, re.sub(link, origin, value)) for name, value in response.headers)
    body = re.sub(link.encode(), origin.encode(), response.body) if has_links(response) else response.body
    return replace(response, headers=headers, body=body)


def _open_tunnel(sock: socket.socket, base: SplitResult, outer: SplitResult) -> None:
    target = base.netloc if base.port else f"{base.netloc}:{_port(base)}"
    headers = "".join(f"{name}: {value}\r\n" for name, value in _proxy_credentials(outer).items())
    sock.sendall(f"CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n{headers}\r\n".encode())
    head = bytearray()
    # Byte by byte, since what follows belongs to the tunnel.
    while not head.endswith((b"\r\n\r\n", b"\n\n")) and len(head) < MAX_HEAD_BYTES and (byte := sock.recv(1)):
        head += byte
    if not re.match(rb"HTTP/\S+ 2", head):
        raise OSError(
            f"the proxy {outer.hostname} refused a tunnel: {head.decode('latin-1').partition(chr(13))[0]}"
        )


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
