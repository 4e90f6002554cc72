"""Reads and edits the strings of a body whose format a search and replace would break, such as protobuf."""

from collections.abc import Callable, Iterator
from typing import Any

from pytest_tfacc.model.http import BodyCodec, Request, Response
from pytest_tfacc.traffic.codecs import FORM, JSON, MULTIPART, XML, decode
from pytest_tfacc.traffic.documents import leaves

_TEXT_CODECS = (JSON, XML, FORM, MULTIPART)
# How formats spell an entry of a map. Protobuf's fields have numbers.
_ENTRIES: tuple[tuple[Any, Any], ...] = ((1, 2), ("1", "2"), ("key", "value"), ("name", "value"))


def to_text(raw: bytes) -> str:
    """Any bytes as text, from which `to_bytes` gets them back."""
    return raw.decode(errors="surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def needs_codec(message: Request | Response) -> bool:
    """Whether the body can be edited only through its codec."""
    return _decoded(message) is not None


def named_texts(message: Request | Response) -> list[tuple[str, str]] | None:
    """Each string of such a body with the name of its field, or None for any other body."""
    found: list[tuple[str, str]] = []

    def note(name: str, text: str) -> str:
        found.append((name, text))
        return text

    return None if edited_body(message, note) is None else found


def scalar_texts(message: Request | Response) -> Iterator[str]:
    """The keys and scalars of such a body as text, numbers too."""
    _, data = _decoded(message) or (None, [])
    for path, leaf in leaves(data):
        yield from (step for step in path if isinstance(step, str))
        yield to_text(leaf) if isinstance(leaf, bytes) else str(leaf)


def edited_body(
    message: Request | Response, change: Callable[[str, str], str], *, numbers: bool = False
) -> bytes | None:
    """Such a body with `change(name, text)` in place of each string, or None for any other body.

    With `numbers`, a whole number may be changed too, into another.
    """
    if (found := _decoded(message)) is None:
        return None
    codec, data = found
    edited = _edited(data, "", change, numbers)
    if edited == data:
        return message.body
    return codec.encode(edited, message.body, message.header("content-type"))


def _decoded(message: Request | Response) -> tuple[BodyCodec, Any] | None:
    content_type = message.header("content-type")
    if not message.codecs and content_type.partition(";")[0].endswith(("/json", "/xml", "urlencoded")):
        return None
    codec, data = decode(message.body, content_type, message.codecs)
    return None if codec is None or codec in _TEXT_CODECS else (codec, data)


def _edited(data: Any, name: str, change: Callable[[str, str], str], numbers: bool) -> Any:
    if isinstance(data, dict):
        names = {key: key if isinstance(key, str) else name for key in data}
        for key, value in _ENTRIES:
            if data.keys() == {key, value} and isinstance(data[key], str):
                names = {key: "", value: data[key]}
        return {key: _edited(item, names[key], change, numbers) for key, item in data.items()}
    if isinstance(data, list):
        return [_edited(item, name, change, numbers) for item in data]
    if isinstance(data, bytes):
        return to_bytes(change(name, to_text(data)))
    if numbers and type(data) is int:
        changed = change(name, str(data))
        return int(changed) if changed.isascii() and changed.isdecimal() else data
    if not isinstance(data, str):
        return data
    changed = change(name, data)
    # A placeholder is text even where it stands for raw bytes.
    is_raw = changed != data and any("\udc80" <= character <= "\udcff" for character in changed)
    return to_bytes(changed) if is_raw else changed
