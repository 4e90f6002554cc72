"""A loopback URL that stands for an API, for clients that will not use a proxy."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import quote, urlsplit

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.proxy.streams import has_links, rewritten
from pytest_tfacc.traffic.encodings import without

LOOPBACK_PORT = re.compile(r"(\b(?:https?)://(?:localhost|127(?:\.\d+){3}|\[::1\])):\d+")


@dataclass(frozen=True)
class Endpoint:
    """Translates between two origins: the client sees only `local`, and the recorder only `origin`."""

    origin: str
    local: str

    def serve(self, request: Request, respond: Callable[[Request], Response]) -> Response:
        if not request.url.startswith(f"{self.local}/"):
            return Response(421, (), b"tfacc: this endpoint is not a proxy\n")
        headers = (("Host", urlsplit(self.origin).netloc), *without(request.headers, {"host"}))
        stored = without_loopback_ports(self.origin)
        url = self.origin + _relinked(request.url.removeprefix(self.local), self.local, stored)
        # A gRPC message states its own length, so no link in it can change.
        body = request.body if request.is_grpc else _in_body(request.body, self.local, stored)
        return rewritten(respond(replace(request, url=url, headers=headers, body=body)), self._as_local)

    def _as_local(self, response: Response) -> Response:
        headers, body = response.headers, response.body
        for origin in dict.fromkeys([self.origin, without_loopback_ports(self.origin)]):
            headers = tuple((name, _relinked(value, origin, self.local)) for name, value in headers)
            if has_links(response):
                body = _in_body(body, origin, self.local)
        return replace(response, headers=headers, body=body)


def _relinked(text: str, old: str, new: str) -> str:
    for spell in (str, lambda url: quote(url, safe="")):
        if spell(old) in text:
            text = re.sub(re.escape(spell(old)) + r"(?![\w.:-]|%3A)", spell(new), text)
    return text


def _in_body(body: bytes, old: str, new: str) -> bytes:
    return _relinked(body.decode("latin-1"), old, new).encode("latin-1")


def without_loopback_ports(text: str) -> str:
    return LOOPBACK_PORT.sub(r"\1", text)
