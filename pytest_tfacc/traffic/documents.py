"""A body as data that can be walked, edited and written back, down into the JSON that its strings hold."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal, TypeAlias
from urllib.parse import quote, unquote

from pytest_tfacc.model.http import BodyCodec, Call, Request, Response
from pytest_tfacc.traffic.codecs import decode

FieldPath: TypeAlias = tuple[str | int, ...]

_DIGESTS = ("content-md5", "content-length", "digest", "content-digest", "x-amz-crc32", "x-amz-checksum")


@dataclass(frozen=True)
class Document:
    """A body, and the data in it. A string in the data that holds JSON is a document too."""

    body: bytes
    data: Any
    codec: BodyCodec
    content_type: str
    spelling: str | None = None
    """The string that holds an inner document, for as long as that is not edited."""
    is_percent_encoded: bool = False

    @property
    def text(self) -> str:
        if self.spelling is not None:
            return self.spelling
        return quote(self.body) if self.is_percent_encoded else self.body.decode(errors="replace")

    @property
    def plain(self) -> Any:
        """The data with each inner document as a string again."""
        return mapped(self.data, lambda _, leaf: leaf.text if isinstance(leaf, Document) else leaf)

    def places(self, *, embedded: bool = True) -> Iterator[tuple[FieldPath, Any]]:
        """Every dict, list and scalar, outermost first. A path runs straight through an inner document."""
        return _places(self.data, (), embedded)

    def leaves(self) -> Iterator[tuple[FieldPath, Any]]:
        return ((path, found) for path, found in self.places() if not isinstance(found, dict | list | None))

    def edited(self, path: FieldPath, edit: Callable[[Any], Any]) -> "Document":
        changed = replace(self, data=_edited(self.data, path, edit), spelling=None)
        return replace(changed, body=self.codec.encode(changed.plain, self.body, self.content_type))


def document_of(message: Request | Response) -> Document | None:
    """The message's body, if a codec reads it. JSON and XML are also known under a wrong label."""
    for label in dict.fromkeys([message.header("content-type"), ""]):
        if document := _document(message.body, label, message.codecs):
            return document
    return None


def is_unreadable(message: Request | Response) -> bool:
    """Whether it has a body that no codec reads. Such a body may hold anything."""
    return bool(message.body.strip()) and document_of(message) is None


def unreadable_reason(calls: Iterable[Call], side: Literal["request", "response"]) -> str:
    """Names the first such body among the calls, for a notice. It is empty if there is none."""
    for call in calls:
        if is_unreadable(message := getattr(call, side)):
            what = "body of" if side == "request" else "response to"
            label = message.header("content-type").partition(";")[0] or "no Content-Type"
            return f"no codec reads the {what} {call.label} ({label})"
    return ""


def json_document(text: str) -> Document | None:
    """The JSON object or array in a string. It may be percent-encoded, as IAM's policies are."""
    start = text.lstrip("\ufeff \t\r\n")
    is_escaped = start[:3].upper() == "%7B"
    if not (is_escaped or start.startswith(("{", "["))):
        return None
    document = _document((unquote(text) if is_escaped else text).encode(errors="replace"), "")
    return document and replace(document, spelling=text, is_percent_encoded=is_escaped)


def with_document(response: Response, document: Document) -> Response:
    headers = tuple(each for each in response.headers if not each[0].lower().startswith(_DIGESTS))
    return replace(response, headers=headers, body=document.body)


def leaves(data: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """The scalars in plain data, each with its path."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, (*path, key))
    elif isinstance(data, list | tuple):
        for index, value in enumerate(data):
            yield from leaves(value, (*path, index))
    else:
        yield path, data


def mapped(data: Any, change: Callable[[FieldPath, Any], Any], path: FieldPath = ()) -> Any:
    """A copy of plain data, with `change` applied to each scalar."""
    if isinstance(data, dict):
        return {key: mapped(value, change, (*path, key)) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [mapped(value, change, (*path, index)) for index, value in enumerate(data)]
    return change(path, data)


def field_name(path: FieldPath) -> str:
    """The last name on a path, past any list indexes."""
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def _document(body: bytes, content_type: str, own: tuple[BodyCodec, ...] = ()) -> Document | None:
    codec, data = decode(body, content_type, own)
    return Document(body, mapped(data, _opened), codec, content_type) if codec else None


def _opened(_path: FieldPath, leaf: Any) -> Any:
    if isinstance(leaf, float):  # Terraform's numbers are exact.
        return Decimal(repr(leaf))
    return (json_document(leaf) or leaf) if isinstance(leaf, str) else leaf


def _places(data: Any, path: FieldPath, embedded: bool) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(data, Document):
        yield from _places(data.data, path, embedded) if embedded else ()
        return
    yield path, data
    if isinstance(data, dict | list):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _places(item, (*path, step), embedded)


def _edited(data: Any, path: FieldPath, edit: Callable[[Any], Any]) -> Any:
    if isinstance(data, Document):
        return data.edited(path, edit)
    if not path:
        return edit(data)
    copy = data.copy()
    copy[path[0]] = _edited(data[path[0]], path[1:], edit)
    return copy
