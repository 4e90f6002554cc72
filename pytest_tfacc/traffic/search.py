"""Looking for a value in HTTP calls, whatever the format of their bodies.

`mentions` says whether a message holds a text at all. The `*_leaves` functions also say under which names.
"""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import unquote, unquote_plus

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.traffic.codecs import FORM, MULTIPART, XML_TEXT, as_text, group
from pytest_tfacc.traffic.documents import Document, document_of, is_unreadable, json_document
from pytest_tfacc.traffic.numbered import is_numbered, numbered_fields
from pytest_tfacc.traffic.protobuf import packed_numbers
from pytest_tfacc.values.paths import Step
from pytest_tfacc.values.value import Value

SEARCHABLE = 8
"""A shorter text turns up inside others by chance."""

_SHORTEST_DISTINCTIVE = 3
_COMMON_WORDS = frozenset(
    {"true", "false", "null", "none", "name", "type", "data", "json", "get", "put", "post"}
)
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])")
_DECORATION = re.compile(
    r"^(is|has) | (in )?(ms|millis|sec|secs|seconds|minutes|hours|days|bytes|[kmgt]i?b)$"
)


@dataclass(frozen=True)
class Leaf:
    """A primitive value, with the names that lead to it. Both are folded, so that spellings compare equal."""

    names: tuple[str, ...]
    text: str
    is_empty_object: bool = False
    """`{}` has no text, like null, but some APIs take it for true."""

    @property
    def is_numbered(self) -> bool:
        """Whether it comes from protobuf. Its first name is then its place, such as `#2.1`."""
        return bool(self.names) and self.names[0].startswith("#")

    @property
    def is_distinctive(self) -> bool:
        return is_distinctive(self.text)


def fold_name(name: object) -> str:
    """`vlan_ids` and `VlanId` are one name. So are `public` and `isPublic`, or `ttl` and `ttlSeconds`."""
    words = _WORD_BREAK.sub(" ", str(name)).lower().strip()
    return _DECORATION.sub("", words).replace(" ", "").removesuffix("s")


def fold_value(data: Any) -> str:
    """A scalar as text in lower case. APIs change case, and give numbers and flags as text."""
    if isinstance(data, bytes):  # A config gives them in base64.
        data = base64.b64encode(data).decode()
    if isinstance(data, Decimal) and abs(data.adjusted()) < 1000:  # `1e9999999` is not written out.
        return f"{data.normalize():f}"
    return str(data).strip().lower()


def is_distinctive(data: Any) -> bool:
    """Whether meeting this value anywhere says something. `true` and `1` are everywhere."""
    text = fold_value(data)
    return len(text) >= _SHORTEST_DISTINCTIVE and text not in _COMMON_WORDS


def has_word(text: str, word: str) -> bool:
    """Whether the word stands alone in the text, in any case. `s-1` is no word of `s-1-b`."""
    return bool(word and re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text, re.IGNORECASE))


def has_part(text: str, part: str) -> bool:
    """Whether the text was built from this very part. A short one must not touch a letter or a digit."""
    return part in text and (len(part) >= SEARCHABLE or bool(re.search(part_pattern(part), text)))


def part_pattern(part: str) -> str:
    """The regex for `has_part`."""
    escaped = re.escape(part)
    return escaped if len(part) >= SEARCHABLE else rf"(?<![A-Za-z0-9]){escaped}(?![A-Za-z0-9])"


def mentions(message: Request | Response, text: str, *, anywhere: bool = False) -> bool:
    """Whether the text is a word in the message's values.

    With `anywhere` it may also lie inside a longer value, in any header, or in base64.
    """
    if not anywhere:
        return has_word(searchable_text(message), text)
    everything = "\n".join([searchable_text(message), *(value for _, value in message.headers)])
    return any(text.lower() in each.lower() for each in (everything, _decoded_base64(everything)))


def lacks(message: Request | Response, text: str) -> bool:
    """Whether the message surely does not mention the text. Bytes that no codec reads may hide it."""
    return not (mentions(message, text) or (as_text(message.body) is None and is_unreadable(message)))


def searchable_text(message: Request | Response) -> str:
    """The message's address and values, one to a line."""
    # Some listings key their objects by id.
    return "\n".join([*_address_texts(message), *body_texts(message, keys=isinstance(message, Response))])


def body_texts(message: Request | Response, *, keys: bool = True) -> Iterator[str]:
    """Each key and scalar of the body as text, or the whole of a body that no codec reads."""
    document = document_of(message)
    if document is None:
        yield message.text
    for _, found in document.places() if document else ():
        if isinstance(found, dict):
            yield from map(str, found if keys else ())
        elif not isinstance(found, list | None):
            yield fold_value(found) if isinstance(found, Decimal | bytes) else str(found)


def value_leaves(value: Value, names: tuple[str, ...]) -> Iterator[Leaf]:
    if isinstance(value.data, dict | tuple):
        for step, child in value.children():
            yield from value_leaves(child, _below(names, step))
    elif value.is_known:
        yield from _leaves(value.data, names)


def request_leaves(request: Request) -> Iterator[Leaf]:
    for segment in request.path.split("/"):
        yield from _leaves(unquote(segment), ())
    yield from _form_leaves(group(request.query))
    yield from body_leaves(request)


def body_leaves(message: Request | Response) -> Iterator[Leaf]:
    document = document_of(message)
    if document and document.codec in (FORM, MULTIPART):
        return _form_leaves(document.data)
    if is_numbered(document):
        return _numbered_leaves(document)
    return _leaves(document or message.text, ())


def _numbered_leaves(document: Document | None) -> Iterator[Leaf]:
    for field in numbered_fields(document):
        names = ("#" + ".".join(field.place), *filter(None, [fold_name(field.key)]))
        yield from _leaves(field.data, names)
        if isinstance(field.data, bytes):
            yield from (Leaf(names, str(number)) for number in packed_numbers(field.data))


def _address_texts(message: Request | Response) -> list[str]:
    """What a request asks for, or where a response says that its object is."""
    if isinstance(message, Response):
        return [message.header("location")]
    return [unquote(message.path), unquote_plus(message.path), *(value for _, value in message.query)]


def _decoded_base64(text: str) -> str:
    runs = re.findall(r"[A-Za-z0-9+/]{4,}", text)
    decoded = (base64.b64decode(run + "==") for run in runs if len(run) % 4 != 1)
    return b" ".join(decoded).decode(errors="replace")


def form_steps(name: str) -> list[str]:
    """A form is flat, so its names spell out the nesting: `Tags.1.Key`, or `tags[0][key]`."""
    return [step for step in re.split(r"[.\[\]]", name) if step and not step.isdecimal()]


def _form_leaves(fields: dict[str, Any]) -> Iterator[Leaf]:
    for name, data in fields.items():
        yield from _leaves(data, tuple(map(fold_name, form_steps(name))))


def _below(names: tuple[str, ...], step: Step) -> tuple[str, ...]:
    return names if isinstance(step, int) or step == XML_TEXT else (*names, fold_name(step))


def _leaves(data: Any, names: tuple[str, ...]) -> Iterator[Leaf]:
    if isinstance(data, str):
        data = json_document(data) or data
    if isinstance(data, Document):
        data = data.data
    if isinstance(data, dict) and data:
        for key, inner in data.items():
            yield from _leaves(inner, _below(names, key))
    elif isinstance(data, list) and data:
        for inner in data:
            yield from _leaves(inner, names)
    elif data in (None, [], {}):
        yield Leaf(names, "", is_empty_object=data == {})
    else:
        yield Leaf(names, fold_value(data))
