"""The ways in which a secret may be written, and the check values that notice a change to one."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus, unquote, unquote_plus

from pytest_tfacc.traffic.rewriting import to_bytes, to_text

_LAYERS_OF_ESCAPING = 3
_NEEDS_NO_ESCAPE = re.compile(r"[A-Za-z0-9_.-]*")
_EXACTLY = "="


def in_json(value: str) -> set[str]:
    if _NEEDS_NO_ESCAPE.fullmatch(value):
        return {value}
    python = {json.dumps(value)[1:-1], json.dumps(value, ensure_ascii=False)[1:-1]}
    go = {re.sub("[<>&]", lambda match: f"\\u{ord(match[0]):04x}", text) for text in python}
    php = {text.replace("/", "\\/") for text in python}
    dotnet = value.translate({ord(each): _as_dotnet_escapes(each) for each in set(value)})
    return python | go | php | {dotnet}


def _as_dotnet_escapes(character: str) -> str:
    if character.isascii() and character not in "\"&'+<>`":
        return json.dumps(character)[1:-1]
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2).upper()
    return "".join(f"\\u{unit}" for unit in units.split())


def in_url(value: str) -> set[str]:
    upper = {quote(to_bytes(value)), quote(to_bytes(value), safe=""), quote_plus(to_bytes(value))}
    return upper | {re.sub("%..", lambda match: match[0].lower(), text) for text in upper}


def in_other_charsets(value: str) -> list[str]:
    """How a header reads that holds the value in UTF-8, and a body that holds it in Latin-1."""
    if value.isascii():
        return []
    in_latin_1 = [to_text(value.encode("latin-1"))] if max(value) <= "\xff" else []
    return [to_bytes(value).decode("latin-1"), *in_latin_1]


def from_header(value: str) -> str:
    """The text of a header's value, each of whose characters stands for a byte."""
    try:
        return value.encode("latin-1").decode()
    except UnicodeError:
        return value


def spellings(value: str) -> set[str]:
    if _NEEDS_NO_ESCAPE.fullmatch(value):
        return {value}
    xml = html.escape(value, quote=False)
    go_xml = xml.translate({ord('"'): "&#34;", ord("'"): "&#39;", ord("\n"): "&#xA;"})
    in_path = value.replace("/", "%2F")
    return {value, xml, xml.replace('"', "&quot;"), go_xml, in_path} | in_json(value) | in_url(value)


def base64_cores(value: str) -> Iterator[str]:
    """The characters that the value alone decides, at each offset that it can have in base64 text."""
    for offset in range(3):
        padded = bytes(offset) + to_bytes(value)
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            yield encode(padded).decode()[(offset * 8 + 5) // 6 : len(padded) * 8 // 6]


def readings(text: str) -> set[str]:
    """The text with its layers of escaping taken off, one by one."""
    found = {text}
    if "\0" in text:
        return found
    for _ in range(_LAYERS_OF_ESCAPING):
        for unescape in (unescape_json, unquote, unquote_plus, html.unescape):
            found.add(unescape(text))
        text = html.unescape(unquote(unescape_json(text)))
    return found | {text}


def unescape_json(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r'(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+', lambda match: json.loads(f'"{match[0]}"'), text)


def check_of(value: str, as_sent: Iterable[str]) -> str:
    """A check that only these spellings pass. With none, any spelling of the value passes."""
    return "".join(sorted({_EXACTLY + _digest(each) for each in as_sent})) or _digest(value)


def passes_check(value: str, check: str) -> bool:
    if check.startswith(_EXACTLY):
        return _digest(value) in check.split(_EXACTLY)
    return any(_digest(reading) == check for reading in readings(value))


def _digest(value: str) -> str:
    """Enough to notice a change, and too little to confirm a guess: one in 65,536 wrong ones fits too."""
    return hashlib.sha256(to_bytes(value)).hexdigest()[:4]
