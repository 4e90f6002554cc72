"""Puts this run's values in place of the recording's, in a response that is about to be replayed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from pytest_tfacc.model.http import Response
from pytest_tfacc.secrets import encoded
from pytest_tfacc.secrets.forms import FORMED, dummy_for
from pytest_tfacc.secrets.policy import PLACEHOLDER, REDACTED
from pytest_tfacc.traffic.codecs import escaped, with_bare_placeholders
from pytest_tfacc.traffic.indexes import Needles
from pytest_tfacc.traffic.rewriting import edited_body, to_bytes, to_text
from pytest_tfacc.traffic.search import SEARCHABLE

# One pattern for all of them is compiled only once.
_ANY_SECRET = PLACEHOLDER.pattern


class Swap(NamedTuple):
    old: str
    new: str
    field: str
    """A short value is replaced only where it is the whole of a string, or of a field of this name."""


class Swaps:
    """The swaps that hold for the rest of a test."""

    def __init__(self) -> None:
        self._spellings = Needles()
        self._by_spelling: dict[str, dict[tuple[str, str], Swap]] = {}

    def add(self, swap: Swap, scope: str = "") -> None:
        """Takes the place of an earlier swap of the same value in the same scope."""
        old = swap.old
        if swap.new == old and old not in self._by_spelling:
            return
        for spelling in {old, _quoted(old), escaped(old, "json"), escaped(old, "xml")}:
            self._spellings.update([spelling])
            self._by_spelling.setdefault(spelling, {})[old, scope] = swap

    def applied(self, response: Response, once: Sequence[Swap] = ()) -> Response:
        """A secret that no request has bound gets a dummy, if its placeholder names a form."""
        content_type = response.header("content-type")
        has_forms = b"REDACTED" in response.body or any(REDACTED in value for _, value in response.headers)
        if not (self._by_spelling or once or has_forms or encoded.holds_placeholder(to_text(response.body))):
            return response
        body = edited_body(response, partial(self._in_field, once=once), numbers=True)
        if body is None:
            text = self._in_text(to_text(response.body), content_type, once)
            body = to_bytes(with_bare_placeholders(text, "0") if "json" in content_type else text)
        headers = tuple(
            (name, self._in_text(value, "", once))
            for name, value in response.headers
            if body == response.body or not name.lower().startswith("x-amz-checksum-")
        )
        return replace(response, headers=headers, body=body)

    def _in_field(self, name: str, text: str, once: Sequence[Swap]) -> str:
        swaps = (*self._by_spelling.get(text, {}).values(), *once)
        whole = [swap.new for swap in swaps if (swap.old, swap.field) == (text, name or "body")]
        return whole[-1] if whole else self._in_text(text, "", once)

    def _in_text(self, text: str, content_type: str, once: Sequence[Swap]) -> str:
        dummies = [Swap(each[0], dummy_for(each[0]), "") for each in FORMED.finditer(text)]
        found = (self._by_spelling[each] for each in sorted(self._spellings.found_in(text)))
        bound = {key: swap for swaps in found for key, swap in swaps.items()}
        text = _swapped(text, [*dummies, *bound.values(), *once], content_type)
        if not encoded.holds_placeholder(text):
            return text
        return encoded.edited(
            text,
            lambda stretch, inner: (
                self._in_text(inner, "", once) if encoded.holds_placeholder(stretch) else inner
            ),
            is_form="urlencoded" in content_type,
        )


def _swapped(text: str, swaps: Sequence[Swap], content_type: str) -> str:
    # Some servers label JSON and XML as plain text, or as a form.
    syntax = {"{": "json", "[": "json", "<": "xml"}.get(text[:100].lstrip()[:1], content_type)
    table: dict[str, str] = {}
    patterns = []
    for old, new, name in sorted(swaps, key=lambda swap: -len(swap.old)):
        # A value that stands unescaped, as a whole document does, is replaced unescaped.
        spellings = {_quoted(old): _quoted(new), old: new, escaped(old, syntax): escaped(new, syntax)}
        for spelling, replacement in spellings.items():
            if old != new and spelling in text:
                table[spelling] = replacement
                patterns.append(_ANY_SECRET if PLACEHOLDER.fullmatch(spelling) else _places(spelling, name))
    if not patterns:
        return text
    return re.sub("|".join(dict.fromkeys(patterns)), lambda match: table.get(match[0], match[0]), text)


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
