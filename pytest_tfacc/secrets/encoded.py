"""Finds and edits the stretches of base64 in a text, such as a kubeconfig or a server's user data."""

import base64
import re
from collections.abc import Callable, Iterator
from urllib.parse import quote, unquote

from pytest_tfacc.secrets.archives import unpacked
from pytest_tfacc.secrets.names import REDACTED
from pytest_tfacc.secrets.spellings import base64_cores, unescape_json
from pytest_tfacc.traffic.codecs import as_text
from pytest_tfacc.traffic.rewriting import to_bytes

LAYERS = 2
"""A Kubernetes secret holds a kubeconfig in base64, which holds a key in base64."""
GZIP, ZIP = "H4sI", "UEsDB"

# JSON and forms escape `+`, `/` and `=`. Any other escape is passed over, since it ends in letters.
_DIGIT = r"[A-Za-z0-9+/]|\\/|\\u002[BbFf]|%2[BbFf]"
_STRETCH = re.compile(
    rf"((?:{_DIGIT}){{6}}(?:[A-Za-z0-9+/]++|{_DIGIT})*+(?:=|\\u003[Dd]|%3[Dd]){{0,2}})"
    r"|\\u[0-9A-Fa-f]{4}|\\.|%[0-9A-Fa-f]{2}"
)
_ROUGHLY = re.compile(r"[A-Za-z0-9+/=%\\]{8,}")
# In lines as MIME has them, or in one line that may have the alphabet of URLs and no padding.
_LOOSE = re.compile(r"(?:[A-Za-z0-9+/]{60,76}+\r?\n)++[A-Za-z0-9+/]*+=*|[A-Za-z0-9+/_-]{24,}+=*")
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


def archives(text: str, start: str) -> Iterator[tuple[str, str]]:
    """Each file in base64 that begins as `GZIP` or as `ZIP` does, with the text that it holds."""
    if start not in text:
        return
    exact = [unescaped(match[0]) for match in stretches(text)]
    for stretch, usual in (*zip(exact, exact, strict=True), *_loose(text)):
        if usual.startswith(start) and (inner := unpacked(bytes_in(usual))):
            yield stretch, inner


def sealed(text: str) -> Iterator[tuple[str, str]]:
    """The base64 that would not come out the same again after an edit, each with the text that it holds.

    That is gzip, as cloud-init and Helm write it, and base64 in lines, for URLs or without padding.
    """
    yield from archives(text, GZIP)
    for stretch, usual in _loose(text):
        if inner := text_in(usual):
            yield stretch, inner


def _loose(text: str) -> Iterator[tuple[str, str]]:
    """The base64 that is in lines, for URLs or without padding, each with its usual spelling."""
    for stretch in _LOOSE.findall(unescape_json(text)):
        digits = "".join(stretch.split()).replace("-", "+").replace("_", "/").rstrip("=")
        usual = digits + "=" * (-len(digits) % 4)
        if usual != stretch:
            yield stretch, usual


def inner_texts(text: str, layers: int = LAYERS) -> Iterator[str]:
    """Each text that this one holds in base64, and those that they hold."""
    if not layers:
        return
    usual = filter(None, (text_in(match[0]) for match in stretches(text)))
    for inner in (*usual, *(inner for _, inner in sealed(text))):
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
