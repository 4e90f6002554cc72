"""Finds and edits the stretches of base64 in a text, such as a kubeconfig or a server's user data."""

import base64
import re
import zlib
from collections.abc import Callable, Iterator
from urllib.parse import quote, unquote

from pytest_tfacc.secrets.names import REDACTED
from pytest_tfacc.secrets.spellings import base64_cores, unescape_json
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES, as_text
from pytest_tfacc.traffic.rewriting import to_bytes, to_text

LAYERS = 2
"""A Kubernetes secret holds a kubeconfig in base64, which holds a key in base64."""

# JSON and forms escape `+`, `/` and `=`. Any other escape is passed over, since it ends in letters.
_DIGIT = r"[A-Za-z0-9+/]|\\/|\\u002[BbFf]|%2[BbFf]"
_STRETCH = re.compile(
    rf"((?:{_DIGIT}){{6}}(?:[A-Za-z0-9+/]++|{_DIGIT})*+(?:=|\\u003[Dd]|%3[Dd]){{0,2}})"
    r"|\\u[0-9A-Fa-f]{4}|\\.|%[0-9A-Fa-f]{2}"
)
_ROUGHLY = re.compile(r"[A-Za-z0-9+/=%\\]{8,}")
_ONCE = list(dict.fromkeys(base64_cores(REDACTED)))
_PLACEHOLDERS = tuple(dict.fromkeys([*_ONCE, *(core for once in _ONCE for core in base64_cores(once))]))


def holds_placeholder(text: str) -> bool:
    """Whether the text has a secret's placeholder inside base64."""
    return len(text) >= 12 and any(map(text.__contains__, _PLACEHOLDERS))


def stretches(text: str) -> Iterator[re.Match[str]]:
    """What may be base64."""
    found = (match for rough in _ROUGHLY.finditer(text) for match in _STRETCH.finditer(text, *rough.span()))
    return (match for match in found if match[1] and len(match[1]) >= 8)


def unescaped(stretch: str) -> str:
    return unquote(unescape_json(stretch)) if "\\" in stretch or "%" in stretch else stretch


def bytes_in(stretch: str) -> bytes:
    """What the stretch encodes, or nothing if encoding that would not give it back."""
    plain = unescaped(stretch)
    if len(plain) % 4:
        return b""
    try:
        raw = base64.b64decode(plain, validate=True)
    except ValueError:
        return b""
    return raw if base64.b64encode(raw).decode() == plain else b""


def text_in(stretch: str) -> str:
    return as_text(bytes_in(stretch)) or ""


def unpacked(stretch: str) -> str:
    """The start of what the stretch holds in gzip, as cloud-init and Helm write it."""
    try:
        packed = bytes_in(stretch) if stretch.startswith("H4sI") else b""
        return to_text(zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(packed, MAX_PARSED_BYTES))
    except zlib.error:
        return ""


def inner_texts(text: str, layers: int = LAYERS) -> Iterator[str]:
    """Each text that this one holds in base64, and those that they hold."""
    for match in stretches(text) if layers else ():
        if inner := text_in(match[0]) or unpacked(match[0]):
            yield inner
            yield from inner_texts(inner, layers - 1)


def edited(text: str, change: Callable[[str, str], str], *, is_form: bool = False) -> str:
    """The text with `change(stretch, inner)`, encoded, in place of each stretch that holds a text."""
    pieces, done = [], 0
    for match in stretches(text):
        inner = text_in(match[0])
        if inner and (changed := change(unescaped(match[0]), inner)) != inner:
            new = base64.b64encode(to_bytes(changed)).decode()
            is_quoted = is_form or "%" in match[0]
            pieces += [text[done : match.start()], quote(new, safe="") if is_quoted else new]
            done = match.end()
    return "".join(pieces) + text[done:]
