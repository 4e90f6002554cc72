"""Looking for an attribute's values in HTTP traffic, whatever the API's format."""

import base64
import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import unquote

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.recording.bodies import parse_body
from pytest_tfacc.values.paths import Step
from pytest_tfacc.values.value import Value

_SHORTEST_TELLING_TEXT = 3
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
    def is_telling(self) -> bool:
        """Whether meeting this text anywhere says something. `true` and `1` are everywhere."""
        return len(self.text) >= _SHORTEST_TELLING_TEXT and self.text not in _COMMON_WORDS


def fold_name(name: object) -> str:
    """`vlan_ids` and `VlanId` are one name. So are `public` and `isPublic`, or `ttl` and `ttlSeconds`."""
    words = _WORD_BREAK.sub(" ", str(name)).lower().strip()
    return _DECORATION.sub("", words).replace(" ", "").removesuffix("s")


def has_word(text: str, word: str) -> bool:
    return bool(word and re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text, re.IGNORECASE))


def answer_has(call: Call, word: str) -> bool:
    texts = (call.response.text.replace("\\/", "/"), call.response.header("location"))
    return any(has_word(text, word) for text in texts)


def value_leaves(value: Value, names: tuple[str, ...]) -> Iterator[Leaf]:
    if isinstance(value.data, dict | tuple):
        for step, child in value.children():
            yield from value_leaves(child, _below(names, step))
    elif value.is_known:
        yield from _leaves(value.data, names)


def request_leaves(request: Request) -> Iterator[Leaf]:
    for segment in request.path.split("/"):
        yield from _leaves(unquote(segment), ())
    for name, text in (*request.query, *request.form):
        yield from _leaves(text, tuple(map(fold_name, name.split("."))))
    if not request.form:
        yield from body_leaves(request)


def body_leaves(message: Request | Response) -> Iterator[Leaf]:
    return _leaves(xml_data(message) or message.text, ())


def xml_data(message: Request | Response) -> dict[str, Any]:
    """By the name of its root. Empty if the body is no XML, whatever its label says."""
    data = parse_body(message.body, "text/xml") if message.body.lstrip().startswith(b"<") else None
    return data if isinstance(data, dict) else {}


def mentions(requests: Iterable[Request], text: str) -> bool:
    """Whether the text is anywhere in the requests, also inside a longer value, a header or base64."""
    for request in requests:
        pieces = [*(leaf.text for leaf in request_leaves(request)), *(value for _, value in request.headers)]
        if any(text in piece.lower() for piece in pieces) or text in _decoded_base64(request.text):
            return True
    return False


def _decoded_base64(text: str) -> str:
    runs = re.findall(r"[A-Za-z0-9+/]{4,}", text)
    decoded = (base64.b64decode(run + "==") for run in runs if len(run) % 4 != 1)
    return b" ".join(decoded).decode(errors="replace").lower()


def _below(names: tuple[str, ...], step: Step) -> tuple[str, ...]:
    return names if isinstance(step, int) or step == "#text" else (*names, fold_name(step))


def _leaves(document: Any, names: tuple[str, ...]) -> Iterator[Leaf]:
    if isinstance(document, str) and document.lstrip().startswith(("{", "[")):
        with contextlib.suppress(ValueError, RecursionError):
            document = json.loads(document, parse_float=Decimal)
    if isinstance(document, dict) and document:
        for key, inner in document.items():
            yield from _leaves(inner, _below(names, key))
    elif isinstance(document, list) and document:
        for inner in document:
            yield from _leaves(inner, names)
    elif document in (None, [], {}):
        yield Leaf(names, "", is_empty_object=document == {})
    else:
        text = f"{document.normalize():f}" if isinstance(document, Decimal) else str(document)
        yield Leaf(names, text.strip().lower())
