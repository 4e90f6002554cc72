"""Intercepts this process's HTTP clients with vcrpy. It is slow to import, so `tfacc.api()` does that."""

import contextlib
import http.client
import re
import sys
import urllib.request
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any
from unittest import mock

import vcr.cassette
import vcr.patch
import vcr.stubs

from pytest_tfacc.model.http import NO_RESPONSE, Request
from pytest_tfacc.proxy.exchanges import to_wire
from pytest_tfacc.proxy.http1 import framed
from pytest_tfacc.proxy.server import Proxy
from pytest_tfacc.proxy.streams import whole

_URL = re.compile(r"^(\w+://)(?:[^/?#]*@)?([^/?#]*)/?([^#]*).*")
_CONNECTIONS = {
    "http.client": ("HTTPConnection", "HTTPSConnection"),
    "urllib3.connection": ("HTTPConnection", "HTTPSConnection"),
    "httplib2": ("HTTPConnectionWithTimeout", "HTTPSConnectionWithTimeout"),
}
_STUBBED = ("connect", "request", "putrequest", "putheader", "endheaders", "send", "getresponse")


@contextlib.contextmanager
def intercepted(proxy: Proxy) -> Iterator[None]:
    """Hands the requests of every thread to the proxy. Enter it before the proxy variables are set."""
    options = {
        "skip_patchers": ("httplib", "requests", "boto3", "aiohttp"),
        "custom_patches": list(_patches(proxy)),
    }
    with _Cassette.use(path="", **options) as cassette, contextlib.ExitStack() as undo:
        cassette.proxy = proxy
        undo.callback(setattr, http.client, "__class__", type(http.client))
        http.client.__class__ = ModuleType  # From vcrpy 10, this is how a user's cassette takes the module.
        for owner in (http.client.HTTPConnection, http.client.HTTPSConnection):
            for name in _STUBBED:
                undo.enter_context(mock.patch.object(owner, name, _stubbed(name, cassette)))
        yield


def _patches(proxy: Proxy) -> Iterator[tuple[Any, str, Any]]:
    """What vcrpy must do differently here, as (owner, name, value). It skips an owner that is None."""
    # vcrpy 9 unpatches every thread while it makes a connection. With the real classes in place, it need not.
    yield vcr.patch, "force_reset", lambda **_: contextlib.nullcontext()
    for module, names in _CONNECTIONS.items():
        for name in names:
            found = getattr(sys.modules.get(module), name, None)
            yield sys.modules.get(module), name, getattr(found, "_baseclass", found)
    for name in ("MockTransport", "WSGITransport", "ASGITransport"):  # These reach no network.
        transport = getattr(sys.modules.get("httpx"), name, object)
        yield from ((transport, key, value) for key, value in vars(transport).items() if "handle_" in key)
    yield vcr.cassette.Cassette, "write_protected", True  # One opened inside the block may play, not send.
    yield vcr.stubs, "Request", lambda body, **rest: vcr.request.Request(body=_bytes(body), **rest)
    host = vcr.stubs.VCRConnection._real_host
    yield vcr.stubs.VCRConnection, "_real_host", lambda stub: re.sub(r"^[^[]*:.*", r"[\g<0>]", host(stub))
    # A client that is made inside the block must not keep the subprocesses' proxy and CA for good.
    yield urllib.request, "_opener", vars(urllib.request)["_opener"]
    for name in ("urllib.request", "requests.utils", "httpx._utils", "botocore.utils"):
        yield sys.modules.get(name), "getproxies", urllib.request.getproxies().copy
    if aws := sys.modules.get("botocore.awsrequest"):
        from vcr.stubs import urllib3_stubs  # Unlike those for boto3, these leave the pools at the end.

        yield aws.AWSHTTPConnectionPool, "ConnectionCls", urllib3_stubs.VCRRequestsHTTPConnection
        yield aws.AWSHTTPSConnectionPool, "ConnectionCls", urllib3_stubs.VCRRequestsHTTPSConnection
    if aiohttp := sys.modules.get("aiohttp"):
        # Its stub sees a request before the body is encoded and the base URL is joined, so it gets the proxy.
        send, route = vcr.patch._AiohttpClientSessionRequest, {"proxy": proxy.url("test"), "ssl": False}
        yield aiohttp.ClientSession, "_request", lambda *args, **options: send(*args, **options | route)


class _Cassette(vcr.cassette.Cassette):
    """Has no file, and a response to every request, so vcrpy sends nothing itself."""

    proxy: Proxy

    def _load(self) -> None: ...

    def _save(self, force: bool = False) -> None: ...

    def can_play_response_for(self, request: Any) -> bool:
        return True

    def play_response(self, request: Any) -> dict[str, Any]:
        headers = {name: _text(value) for name, value in request.headers.items()}
        if "accept-encoding" not in request.headers:
            headers["Accept-Encoding"] = "identity"  # As http.client would have sent.
        url = _URL.sub(r"\1\2/\3", request.uri)
        sent = Request(request.method, url, tuple(headers.items()), _bytes(request.body))
        response = framed(sent, whole(self.proxy.respond(sent, "test")))
        if response.was_dropped or response.status == NO_RESPONSE:
            raise http.client.RemoteDisconnected("Remote end closed connection without response")
        by_name: dict[str, list[str]] = {}
        for name, value in to_wire(response.headers):
            by_name.setdefault(name.decode(), []).append(_HeaderValue(value.decode("latin-1")))
        status = {"code": response.status, "message": http.client.responses.get(response.status, "")}
        return {"status": status, "headers": by_name, "body": {"string": response.body}}


class _HeaderValue(str):
    """Encodes to the bytes that the server sent. vcrpy would encode it as UTF-8, and httpx as ASCII."""

    def encode(self, *_: Any, **__: Any) -> bytes:
        return super().encode("latin-1", "replace")


class _Stub(vcr.stubs.VCRConnection):
    """vcrpy's stub around a real connection, which may be older than the block and outlive it."""

    def __init__(self, real: http.client.HTTPConnection, cassette: _Cassette) -> None:
        scheme = "https" if real.default_port == 443 else "http"
        self.__dict__.update(real_connection=real, cassette=cassette, _protocol=scheme)

    def putheader(self, header: str | bytes, *values: object) -> None:
        headers, name = self._vcr_request.headers, _text(header)
        headers[name] = ", ".join(map(_text, [headers[name], *values] if name in headers else values))

    def endheaders(self, message_body: Any = None, **_: Any) -> None:
        self.send(_bytes(message_body))


def _stubbed(name: str, cassette: _Cassette) -> Callable[..., Any]:
    def method(connection: Any, *args: Any, **options: Any) -> Any:
        return getattr(_Stub(connection, cassette), name)(*args, **options)

    return method


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _bytes(body: Any) -> bytes:
    """Reads a body of any kind. vcrpy would try to rewind a stream."""
    body = body.read() if hasattr(body, "read") else body or b""
    if isinstance(body, str | bytes | bytearray | memoryview):
        return body.encode() if isinstance(body, str) else bytes(body)
    return b"".join(map(_bytes, body))
