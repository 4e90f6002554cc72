"""Routing this process's own HTTP clients through the proxy.

Environment variables reach subprocesses and libraries that are imported later. Clients read them only once,
or are told to ignore them, so the libraries that are already imported have their transports patched as well.
"""

import base64
import contextlib
import copy
import functools
import http.client
import os
import ssl
import sys
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urlsplit

from pytest_tfacc.proxy.environment import proxy_variables


@contextlib.contextmanager
def routed(proxy_url: str, bundle: Path, defaults: Mapping[str, str]) -> Iterator[None]:
    """`defaults` are further variables, for where the environment lacks them."""
    with ExitStack() as undo:
        missing = {name: value for name, value in defaults.items() if name not in os.environ}
        for name, value in (missing | proxy_variables(proxy_url, bundle)).items():
            undo.callback(_set_variable, name, os.environ.get(name))
            _set_variable(name, value)
        _route_urllib(undo, proxy_url)
        for module_name, route in _ROUTERS.items():
            if module := sys.modules.get(module_name):
                route(undo, module, proxy_url, str(bundle))
        yield


def _set_variable(name: str, value: str | None) -> None:
    if value is None:
        os.environ.pop(name, None)
    else:
        os.environ[name] = value


def _patch(undo: ExitStack, owner: Any, name: str, value: Any) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def _route_urllib(undo: ExitStack, proxy_url: str) -> None:
    proxy = urlsplit(proxy_url)
    credentials = base64.b64encode(f"{proxy.username}:{proxy.password}".encode()).decode()
    original = urllib.request.AbstractHTTPHandler.do_open

    def do_open(handler: Any, _connection_class: Any, request: Any, **_options: Any) -> Any:
        direct = copy.copy(request)
        direct.host = f"{proxy.hostname}:{proxy.port}"
        direct.selector = urldefrag(request.full_url).url
        direct._tunnel_host = None
        direct.unredirected_hdrs = request.unredirected_hdrs | {"Proxy-authorization": f"Basic {credentials}"}
        return original(handler, http.client.HTTPConnection, direct)

    _patch(undo, urllib.request.AbstractHTTPHandler, "do_open", do_open)
    # A global opener that is first built inside the block would keep our proxy for good.
    _patch(undo, urllib.request, "_opener", vars(urllib.request)["_opener"])


def _route_requests(undo: ExitStack, adapters: Any, proxy_url: str, bundle: str) -> None:
    original = adapters.HTTPAdapter.send
    ours = adapters.HTTPAdapter()
    undo.callback(ours.close)

    def send(
        adapter: Any, request: Any, stream: bool = False, timeout: Any = None, *_: Any, **__: Any
    ) -> Any:
        borrowed = copy.copy(ours)
        borrowed.proxy_manager = ours.proxy_manager
        borrowed.max_retries = adapter.max_retries
        return original(borrowed, request, stream, timeout, bundle, None, {"all": proxy_url})

    _patch(undo, adapters.HTTPAdapter, "send", send)


def _route_httpx(undo: ExitStack, httpx: Any, proxy_url: str, bundle: str) -> None:
    original = httpx.HTTPTransport.handle_request
    original_async = httpx.AsyncHTTPTransport.handle_async_request

    @functools.cache
    def options() -> dict[str, Any]:
        return {"proxy": httpx.Proxy(proxy_url), "verify": ssl.create_default_context(cafile=bundle)}

    def in_memory(response: Any, body: bytes) -> Any:
        return httpx.Response(response.status_code, headers=response.headers, stream=httpx.ByteStream(body))

    def handle(_transport: Any, request: Any) -> Any:
        with httpx.HTTPTransport(**options()) as ours:
            response = original(ours, request)
            return in_memory(response, b"".join(response.stream))

    async def handle_async(_transport: Any, request: Any) -> Any:
        async with httpx.AsyncHTTPTransport(**options()) as ours:
            response = await original_async(ours, request)
            return in_memory(response, b"".join([chunk async for chunk in response.stream]))

    _patch(undo, httpx.HTTPTransport, "handle_request", handle)
    _patch(undo, httpx.AsyncHTTPTransport, "handle_async_request", handle_async)


def _route_botocore(undo: ExitStack, httpsession: Any, proxy_url: str, bundle: str) -> None:
    original = httpsession.URLLib3Session.send
    ours = httpsession.URLLib3Session(verify=bundle, proxies={"http": proxy_url, "https": proxy_url})
    undo.callback(ours.close)
    _patch(undo, httpsession.URLLib3Session, "send", lambda _session, request: original(ours, request))


_ROUTERS = {
    "requests.adapters": _route_requests,
    "httpx": _route_httpx,
    "botocore.httpsession": _route_botocore,
}
