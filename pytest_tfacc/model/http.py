"""HTTP traffic, as the proxy saw it."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, TypeAlias
from urllib.parse import parse_qsl, urlsplit

from pytest_tfacc.model.operations import Operation

Headers: TypeAlias = tuple[tuple[str, str], ...]
Ending: TypeAlias = Literal["complete", "open", "closed", "reset", "refused"]

NO_RESPONSE = 0
"""The status of a response that never began."""
# What each gRPC status, from OK to UNAUTHENTICATED, is in HTTP.
_GRPC_AS_HTTP = (200, 499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401)


class Trailer(str):
    """The name of a header that follows the body.

    Trailers stand last among a message's headers, so whatever scrubs or searches those covers them too.
    """

    __slots__ = ()


class Client:
    """The sender of a request, while it waits. The defaults suit one in this process."""

    uses_http2 = False
    two_way = ""
    """Such as "a websocket", if the client goes on sending after the response has begun."""

    def has_left(self) -> bool:
        return False

    def inform(self, status: int, headers: Headers) -> None:
        """Passes on a 1xx response."""

    def more(self) -> bytes | None:
        """What a two-way client has sent since the last call, or None once it has finished."""
        return None


@dataclass(frozen=True)
class Stream:
    """The body of a live response that is still arriving."""

    pieces: Iterator[bytes]
    """An empty piece comes whenever the API pauses."""
    so_far: Callable[[], "Response"]
    close: Callable[[], None]


class BodyCodec(Protocol):
    """A body format. Replay, the checks, the probes and transitions all read bodies through codecs."""

    def accepts(self, body: bytes, content_type: str) -> bool:
        """Whether the body, which is not empty, is in this format."""

    def decode(self, body: bytes, content_type: str) -> Any:
        """The body as dicts, lists and scalars. Raises `ValueError` if it is malformed."""

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        """A body that holds `data`, which was decoded from `original` and then edited."""


class _Message:
    headers: Headers
    body: bytes

    def header(self, name: str) -> str:
        """The first header of this name, in any case, or an empty string."""
        name = name.lower()
        for key, value in self.headers:
            if key.lower() == name:
                return value
        return ""

    @property
    def trailers(self) -> Headers:
        """The headers that came after the body."""
        return tuple(each for each in self.headers if isinstance(each[0], Trailer))

    @property
    def is_grpc(self) -> bool:
        return self.header("content-type").partition(";")[0].partition("+")[0] == "application/grpc"

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    def json(self) -> Any:
        return json.loads(self.body)


@dataclass(frozen=True)
class Request(_Message):
    """`url` is what the client asked for, before any upstream mapping. `body` is not compressed."""

    method: str
    url: str
    headers: Headers = field(default=(), repr=False)
    body: bytes = field(default=b"", repr=False)
    codecs: tuple[BodyCodec, ...] = field(default=(), repr=False, compare=False, kw_only=True)
    """Those that the project's hooks add to the built-in ones."""
    _client: Client = field(default=Client(), repr=False, compare=False, kw_only=True)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def path(self) -> str:
        return urlsplit(self.url).path or "/"

    @property
    def query(self) -> list[tuple[str, str]]:
        return parse_qsl(urlsplit(self.url).query, keep_blank_values=True)

    @property
    def form(self) -> list[tuple[str, str]]:
        """The fields of the body, if it is a URL-encoded form."""
        is_form = "x-www-form-urlencoded" in self.header("Content-Type").lower()
        return parse_qsl(self.text, keep_blank_values=True) if is_form else []


@dataclass(frozen=True)
class Response(_Message):
    status: int
    headers: Headers = field(default=(), repr=False)
    body: bytes = field(default=b"", repr=False)
    codecs: tuple[BodyCodec, ...] = field(default=(), repr=False, compare=False, kw_only=True)
    """Those that the project's hooks add to the built-in ones."""
    interim: tuple[int, ...] = field(default=(), repr=False, kw_only=True)
    """The statuses of the 1xx responses that came first."""
    ending: Ending = field(default="complete", repr=False, kw_only=True)
    """With "open", the client left first. With "closed", "reset" or "refused", the API dropped it."""
    _stream: Stream | None = field(default=None, repr=False, compare=False, kw_only=True)

    @property
    def was_dropped(self) -> bool:
        return self.ending not in ("complete", "open")

    @property
    def outcome(self) -> int:
        """The status, or for gRPC the HTTP status that means the same: NOT_FOUND is 404."""
        if self.status != 200 or not self.is_grpc:
            return self.status
        code = self.header("grpc-status") or "0"
        return next((status for number, status in enumerate(_GRPC_AS_HTTP) if str(number) == code), 500)


@dataclass(frozen=True, repr=False)
class Call:
    request: Request
    response: Response
    is_read: bool
    operation: Operation | None = None
    """What the provider was doing, where the engine can tell."""
    by_test: bool = False
    """Made inside `tfacc.api()`, and not by a provider."""
    procedure: str = field(default="", compare=False)
    """Such as `PutParameter`, where every request of an API goes to `/`."""
    sent_at: float = field(default_factory=time.monotonic, compare=False)
    """When the proxy got it in this run, by `time.monotonic`. No cassette holds it."""
    _header_notes: Headers = field(default=(), compare=False, kw_only=True)
    """What its cassette says of the request's headers that were not kept."""
    _client_left: bool = field(default=False, compare=False, kw_only=True)
    """Whether the client had given up when the live response came. No cassette holds it."""

    def with_codecs(self, codecs: tuple[BodyCodec, ...]) -> "Call":
        if not codecs:
            return self
        request, response = replace(self.request, codecs=codecs), replace(self.response, codecs=codecs)
        return replace(self, request=request, response=response)

    @property
    def label(self) -> str:
        return f"{self.method} {self.path} {self.procedure}".rstrip()

    @property
    def method(self) -> str:
        return self.request.method

    @property
    def url(self) -> str:
        return self.request.url

    @property
    def host(self) -> str:
        return self.request.host

    @property
    def path(self) -> str:
        return self.request.path

    @property
    def status(self) -> int:
        """The response's `outcome`: its status, with gRPC's translated, or 0 if none came."""
        return self.response.outcome

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300 and not self.response.was_dropped

    def __repr__(self) -> str:
        cause = f" ({self.operation})" if self.operation else ""
        return f"<{self.method} {self.path} {self.status}{cause}>"
