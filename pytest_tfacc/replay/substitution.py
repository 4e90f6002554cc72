"""Putting this run's values into a recorded response."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from pytest_tfacc.model.http import Response
from pytest_tfacc.traffic.codecs import escaped, with_bare_placeholders
from pytest_tfacc.traffic.search import SEARCHABLE


class Swap(NamedTuple):
    old: str
    new: str
    field: str
    """A short value is replaced only where it is the whole of a string, or of a field of this name."""


def substituted(response: Response, swaps: Iterable[Swap]) -> Response:
    swaps = [swap for swap in swaps if swap.old != swap.new]
    may_hide_a_number = b"REDACTED" in response.body and "json" in response.header("content-type")
    if not (swaps or may_hide_a_number):
        return response
    text = response.body.decode(errors="surrogateescape")
    text = _swapped(text, swaps, response.header("content-type"))
    body = (with_bare_placeholders(text, "0") if may_hide_a_number else text).encode(errors="surrogateescape")
    headers = tuple(
        (name, _swapped(value, swaps, ""))
        for name, value in response.headers
        if body == response.body or not name.lower().startswith("x-amz-checksum-")
    )
    return replace(response, headers=headers, body=body)


def _swapped(text: str, swaps: list[Swap], content_type: str) -> str:
    # Some servers label JSON and XML as plain text, or as a form.
    syntax = {"{": "json", "[": "json", "<": "xml"}.get(text[:100].lstrip()[:1], content_type)
    table: dict[str, str] = {}
    patterns = []
    for old, new, field in sorted(swaps, key=lambda swap: -len(swap.old)):
        in_body = escaped(new, syntax)
        # A value that stands unescaped, as a whole document does, is replaced unescaped.
        spellings = {quote(old, safe=""): quote(new, safe=""), old: new, escaped(old, syntax): in_body}
        for spelling, replacement in spellings.items():
            if spelling in text:
                table[spelling] = replacement
                patterns.append(_places(spelling, field))
    return re.sub("|".join(patterns), lambda match: table[match[0]], text) if patterns else text


def _places(old: str, field: str) -> str:
    value, name = re.escape(old), re.escape(field)
    if len(old) >= SEARCHABLE:
        return value
    starts = [f'"{name}":', f'"{name}": ', f'"{name}":"', f'"{name}": "', f"<{name}>"]
    in_field = "(?:" + "|".join(f"(?<={start})" for start in starts) + rf'){value}(?=["<,}}\s])'
    if old.isdecimal() or len(old) < 4:
        return in_field
    return rf'{in_field}|(?<![A-Za-z0-9]){value}(?![A-Za-z0-9]|"\s*:|>)'
