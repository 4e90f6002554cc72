"""HTTP traffic, as the proxy saw it."""

import json
import time
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeAlias
from urllib.parse import parse_qsl, urlsplit

from pytest_tfacc.model.operations import Operation

Headers: TypeAlias = tuple[tuple[str, str], ...]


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
        return next((value for key, value in self.headers if key.lower() == name.lower()), "")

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
        return self.response.status

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300

    def __repr__(self) -> str:
        cause = f" ({self.operation})" if self.operation else ""
        return f"<{self.method} {self.path} {self.status}{cause}>"
