"""Finds the named values in a text of any format and size, with the place where each stands."""

import contextlib
import html
import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote_plus

from pytest_tfacc.secrets.names import Place
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES


class Field(NamedTuple):
    name: str
    value: str
    """Without its escapes."""
    place: Place = "field"
    start: int = 0
    end: int = 0


def _json_string(text: str) -> str:
    return str(json.loads(f'"{text}"')) if "\\" in text else text


_NAME = r"([\w.-]{2,64})"
_STRING = r'(?:[^"\\]++|\\.)'
# A named value in JSON, in JSON inside a JSON string, in XML, in a query or form, and in a multipart form.
_FIELDS: list[tuple[str, re.Pattern[str], Callable[[str], str], Place]] = [
    ('"', re.compile(rf'"{_NAME}"\s*:\s*"({_STRING}++)"'), _json_string, "field"),
    ('\\"', re.compile(rf'\\"{_NAME}\\" ?: ?\\"((?:[^"\\]++|\\\\\\.|\\[^"])++)\\"'), _json_string, "field"),
    ("</", re.compile(r"<([\w:.-]{2,64})>([^<]++)</"), html.unescape, "field"),
    (
        "<![CDATA[",
        re.compile(r"<([\w:.-]{2,64})><!\[CDATA\[((?:[^\]<]++|\](?!\]>)|<(?!!))++)\]\]>"),
        str,
        "field",
    ),
    ("=", re.compile(r"(?:^|[?&]|&amp;|\\u0026)([\w.%-]{2,64})=([^&\s\"'<>\\#]++)"), unquote_plus, "query"),
    ("; name=", re.compile(rf'; name="{_NAME}"\r\n\r\n([^\r]++)\r\n--'), str, "field"),
]
# An entry of a list that stands for a map, such as a container's environment or a stack's parameters.
_KEY, _VALUE = r"(?:[Nn]ame|(?:Parameter|Option)(?:Key|Name))", r"(?:[Vv]alue|ParameterValue)"
_NAMED = rf'"{_KEY}"\s*:\s*"(?P<name>[\w.-]{{2,64}})"'
_VALUED = rf'"{_VALUE}"\s*:\s*"(?P<value>{_STRING}++)"'
_ENTRIES: list[tuple[re.Pattern[str], Callable[[str], str]]] = [
    (re.compile(rf"{_NAMED}\s*,\s*{_VALUED}"), _json_string),
    (re.compile(rf"{_VALUED}\s*,\s*{_NAMED}"), _json_string),
    (re.compile(rf"<{_KEY}>(?P<name>[\w.-]{{2,64}})</\w+>\s*<{_VALUE}>(?P<value>[^<]++)</"), html.unescape),
]
_NUMBER = re.compile(rf'"{_NAME}"\s*:\s*(\d{{4,}}+)(?![.eE])')
# A list, and its items: strings, or the `value` of each object.
_LISTS: list[tuple[re.Pattern[str], re.Pattern[str], Callable[[str], str]]] = [
    (
        re.compile(rf'"{_NAME}"\s*:\s*\[(\s*+"(?:{_STRING}*+"\s*+,\s*+")*+{_STRING}*+")\s*+\]'),
        re.compile(rf'"({_STRING}*+)"'),
        _json_string,
    ),
    (
        re.compile(rf'"{_NAME}"\s*:\s*\[(\s*+\{{(?:"{_STRING}*+"|[^\[\]"]++)*+)\]'),
        re.compile(rf'"[Vv]alue"\s*:\s*"({_STRING}++)"'),
        _json_string,
    ),
    (
        re.compile(r"<([\w:.-]{2,64})>((?:\s*+<(member|item|string)>[^<]*+</\3>)++)"),
        re.compile(r">([^<]++)</"),
        html.unescape,
    ),
]


def is_searchable(text: str) -> bool:
    """A large upload that is not text has no fields."""
    return len(text) <= MAX_PARSED_BYTES or "\0" not in text


def fields_in(text: str, wanted: Callable[[str, Place], object] = lambda *_: True) -> Iterator[Field]:
    """The strings under the names that are `wanted`. An item of a list has the list's name."""
    if not is_searchable(text):
        return
    for sign, pattern, decode, place in _FIELDS:
        for match in pattern.finditer(text) if sign in text else ():
            if wanted(match[1], place):
                with contextlib.suppress(ValueError):
                    yield Field(match[1], decode(match[2]), place, *match.span(2))
    for pattern, item, decode in _LISTS:
        for match in pattern.finditer(text):
            for each in item.finditer(text, *match.span(2)) if wanted(match[1], "field") else ():
                with contextlib.suppress(ValueError):
                    yield Field(match[1], decode(each[1]), "field", *each.span(1))


def entries_in(text: str) -> Iterator[Field]:
    """The values whose names stand beside them as values too."""
    for pattern, decode in _ENTRIES if "alue" in text else ():
        for match in pattern.finditer(text):
            with contextlib.suppress(ValueError):
                yield Field(match["name"], decode(match["value"]), "field", *match.span("value"))


def numbers_in(text: str, wanted: Callable[[str], object]) -> Iterator[Field]:
    """The JSON numbers of four digits or more under the names that are `wanted`."""
    for match in _NUMBER.finditer(text) if is_searchable(text) else ():
        if wanted(match[1]):
            yield Field(match[1], match[2], "field", *match.span(2))
