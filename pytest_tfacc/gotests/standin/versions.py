"""Version constraints, such as `~> 1.2, != 1.2.5`."""

import operator
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_VERSION = r"v?(?P<numbers>\d+(?:\.\d+){0,2})(?:-(?P<pre>[\w.-]+))?(?:\+[\w.-]+)?"
_CONDITION = re.compile(rf"\s*(?P<sign>=|!=|>=|<=|>|<|~>)?\s*{_VERSION}\s*")


class Version(NamedTuple):
    numbers: tuple[int, ...]
    is_final: bool = True
    prerelease: str = ""

    def __str__(self) -> str:
        return ".".join(map(str, self.numbers)) + ("" if self.is_final else f"-{self.prerelease}")


_COMPARISONS: dict[str, Callable[[Version, Version], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


def parse_version(text: str) -> Version | None:
    match = re.fullmatch(_VERSION, text)
    return _version(match) if match else None


def fits(version: Version, constraint: str) -> bool:
    """A prerelease fits only where it is named. Nothing fits a malformed constraint."""
    conditions = list(_conditions(constraint))
    if not version.is_final and ("=", version) not in conditions:
        return False
    return all(bound is not None and _COMPARISONS[sign](version, bound) for sign, bound in conditions)


def some_version(constraint: str) -> Version | None:
    """One that fits, for a binary that does not tell its own."""
    bounds = [bound for _, bound in _conditions(constraint) if bound]
    above = (Version((*bound.numbers[:2], bound.numbers[2] + 1)) for bound in bounds)
    return next((each for each in (*bounds, *above, Version((0, 0, 1))) if fits(each, constraint)), None)


def _version(match: re.Match[str]) -> Version:
    numbers = (*map(int, match["numbers"].split(".")), 0, 0)[:3]
    return Version(numbers, not match["pre"], match["pre"] or "")


def _conditions(constraint: str) -> Iterator[tuple[str, Version | None]]:
    for text in filter(str.strip, constraint.split(",")):
        match = _CONDITION.fullmatch(text)
        if match is None or match["sign"] != "~>":
            yield (match["sign"] or "=", _version(match)) if match else ("=", None)
            continue
        lowest = _version(match)
        major, minor, _ = lowest.numbers
        yield ">=", lowest
        yield "<", Version((major, minor + 1, 0) if match["numbers"].count(".") == 2 else (major + 1, 0, 0))
