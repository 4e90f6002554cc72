"""Puts this run's values in place of the recording's, in a response that is about to be replayed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from pytest_tfacc.model.http import Response
from pytest_tfacc.traffic.codecs import escaped, with_bare_placeholders
from pytest_tfacc.traffic.rewriting import edited_body, to_bytes, to_text
from pytest_tfacc.traffic.search import SEARCHABLE


class Swap(NamedTuple):
    old: str
    new: str
    field: str
    """A short value is replaced only where it is the whole of a string, or of a field of this name."""


class Swaps:
    """The swaps that hold for the rest of a test."""

    def __init__(self) -> None:
        self._swaps: dict[tuple[str, str], Swap] = {}

    def add(self, swap: Swap, scope: str = "") -> None:
        """Takes the place of an earlier swap of the same value in the same scope."""
        self._swaps[swap.old, scope] = swap

    def applied(self, response: Response, once: Sequence[Swap] = ()) -> Response:
        swaps = [swap for swap in (*self._swaps.values(), *once) if swap.old != swap.new]
        content_type = response.header("content-type")
        may_hide_a_number = b"REDACTED" in response.body and "json" in content_type
        if not (swaps or may_hide_a_number):
            return response
        body = edited_body(response, lambda name, text: _swapped_field(name, text, swaps), numbers=True)
        if body is None:
            text = _swapped(to_text(response.body), swaps, content_type)
            body = to_bytes(with_bare_placeholders(text, "0") if may_hide_a_number else text)
        headers = tuple(
            (name, _swapped(value, swaps, ""))
            for name, value in response.headers
            if body == response.body or not name.lower().startswith("x-amz-checksum-")
        )
        return replace(response, headers=headers, body=body)


def _swapped_field(name: str, text: str, swaps: Sequence[Swap]) -> str:
    whole = [swap.new for swap in swaps if (swap.old, swap.field) == (text, name or "body")]
    return whole[-1] if whole else _swapped(text, swaps, "")


def _swapped(text: str, swaps: Sequence[Swap], content_type: str) -> str:
    # Some servers label JSON and XML as plain text, or as a form.
    syntax = {"{": "json", "[": "json", "<": "xml"}.get(text[:100].lstrip()[:1], content_type)
    table: dict[str, str] = {}
    patterns = []
    for old, new, name in sorted(swaps, key=lambda swap: -len(swap.old)):
        # A value that stands unescaped, as a whole document does, is replaced unescaped.
        spellings = {_quoted(old): _quoted(new), old: new, escaped(old, syntax): escaped(new, syntax)}
        for spelling, replacement in spellings.items():
            if spelling in text:
                table[spelling] = replacement
                patterns.append(_places(spelling, name))
    return re.sub("|".join(patterns), lambda match: table[match[0]], text) if patterns else text


def _quoted(value: str) -> str:
    return quote(to_bytes(value), safe="")


def _places(old: str, field: str) -> str:
    value, name = re.escape(old), re.escape(field)
    if len(old) >= SEARCHABLE:
        return value
    starts = [f'"{name}":', f'"{name}": ', f'"{name}":"', f'"{name}": "', f"<{name}>"]
    in_field = "(?:" + "|".join(f"(?<={start})" for start in starts) + rf'){value}(?=["<,}}\s])'
    if old.isdecimal() or len(old) < 4:
        return in_field
    return rf'{in_field}|(?<![A-Za-z0-9]){value}(?![A-Za-z0-9]|"\s*:|>)'
