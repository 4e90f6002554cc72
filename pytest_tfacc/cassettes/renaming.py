"""Keeping the diff small when a test is recorded again.

A new recording has another name, other ids and other times on nearly every line. So the file goes on showing
the ones that it had, and one line says what each stands for now. Loading undoes that, so nothing is lost.
"""

import difflib
import re
from collections.abc import Mapping

_LINE = re.compile(r"^  renamed: '?([\w.:=+ -]+?)'?\r?\n", re.MULTILINE)
_TOKEN = re.compile(
    r"(?<![A-Za-z0-9+/])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\dT[\d:.]{8,18}"
    r"|\d{10}\.\d+|(?=[a-f]*\d)[0-9a-f]{8,64}|[A-Z][A-Z0-9]{19,20})(?![A-Za-z0-9+])"
    r"|(?<=/)(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=[a-f]*\d)[0-9a-f]{8,64})(?![A-Za-z0-9+])"
    r"|(?<=tfacc-)[0-9a-f]{10}"
)
_LONGEST_FILE = 2**22


def like_before(text: str, earlier: str) -> str:
    """A cassette's text, with the earlier text's names, ids and times wherever the two line up."""
    if max(len(text), len(earlier)) > _LONGEST_FILE:
        return text
    shown_as: dict[str, str] = {}
    taken = set(_TOKEN.findall(text))
    for new, old in _pairs(text, _LINE.sub("", earlier, 1)):
        if new not in shown_as and old not in taken and old not in text:
            shown_as[new] = old
            taken.add(old)
    if not shown_as:
        return text
    first_line, _, rest = _replaced(text, shown_as).partition("\n")
    table = " ".join(f"{old}={new}" for new, old in shown_as.items())
    renamed = f"{first_line}\n  renamed: '{table}'\n{rest}"
    return renamed if as_recorded(renamed) == text else text


def as_recorded(text: str) -> str:
    line = _LINE.search(text)
    if not line:
        return text
    table = dict(pair.partition("=")[::2] for pair in line[1].split())
    return _replaced(text[: line.start()] + text[line.end() :], table)


def _pairs(text: str, earlier: str) -> list[tuple[str, str]]:
    new, old = ([line for line in side.split("\n") if _TOKEN.search(line)] for side in (text, earlier))
    # Sorted, because a list that came from a Go map is in another order each time.
    new_outline, old_outline = (
        ["".join(sorted(_TOKEN.sub("\0", line))) for line in side] for side in (new, old)
    )
    return [
        pair
        for at_new, at_old, size in difflib.SequenceMatcher(
            None, new_outline, old_outline
        ).get_matching_blocks()
        for offset in range(size)
        for pair in zip(
            _TOKEN.findall(new[at_new + offset]), _TOKEN.findall(old[at_old + offset]), strict=False
        )
    ]


def _replaced(text: str, table: Mapping[str, str]) -> str:
    pattern = "|".join(map(re.escape, sorted(filter(None, table), key=len, reverse=True)))
    return re.sub(pattern, lambda match: table[match[0]], text) if pattern else text
