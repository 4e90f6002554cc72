"""The patterns that tests and settings write. `*` is their only wildcard."""

import functools
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from pytest_tfacc.model.http import Request

_QUOTED_NAME = re.compile(r'\["([^"\\.\[\]]*)"\]')
_REQUEST = re.compile(r"\s*([A-Za-z]+|\*)\s+(?:https?://)?([^/\s?]*)(/[^\s?]*)?(?:\?(\S*))?\s*")
_PLACEHOLDER = re.compile(r"(\{\w+\}|\*)")
_ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})")
_PLAIN_STAR = "\uffff"
"""Stands for a `*` that is no wildcard."""


def covers_text(pattern: str, place: str) -> bool:
    """Whether a pattern over addresses or paths names `place` or something that holds it."""
    return _place_regex(pattern).match(_dotted(_unescaped(place.replace("*", _PLAIN_STAR)))) is not None


@functools.lru_cache(maxsize=1024)
def _place_regex(pattern: str) -> re.Pattern[str]:
    wild = ".*".join(map(re.escape, _dotted(_unescaped(pattern)).split("*")))
    # A key that holds a dot keeps its brackets, and `[*]` covers it too.
    return re.compile(wild.replace(r"\..*", r"[.\[].*") + r"(?:$|[.\[])", re.DOTALL)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda m: chr(int(m[1], 16)).replace("*", _PLAIN_STAR) if m[1] else m[0], text)


def _dotted(place: str) -> str:
    """One spelling for `tags["a"]` and `tags.a`, and for `disk[0]`, `disk.0` and `disk[*]`."""
    return re.sub(r"\[(\d+|\*)\]", r".\1", _QUOTED_NAME.sub(r".\1", place))


def capture(template: str, text: str, *, within_segment: bool = False) -> dict[str, str] | None:
    """What each `{name}` of the template stands for in `text`, or `None` if they do not match."""
    names = [part[1:-1] for part in _PLACEHOLDER.findall(template) if part != "*"]
    match = _template_regex(template, within_segment).fullmatch(text)
    return None if match is None else dict(zip(names, match.groups(), strict=True))


@functools.lru_cache(maxsize=1024)
def _template_regex(template: str, within_segment: bool) -> re.Pattern[str]:
    group = "([^/]+)" if within_segment else "(.+)"
    parts = _PLACEHOLDER.split(template)
    pieces = (
        (".*" if part == "*" else group) if odd % 2 else re.escape(part) for odd, part in enumerate(parts)
    )
    return re.compile("".join(pieces), re.DOTALL)


def value_regex(pattern: str) -> re.Pattern[str]:
    """Compiles a setting's regular expression so that it finds whole words, and can stand inside another."""
    try:
        re.compile(pattern)
        inner = re.compile(
            "(?:" + re.sub(r"(\\.|\[(?:\\.|[^]])+])|\((?!\?)", lambda m: m[1] or "(?:", pattern) + ")"
        )
    except (re.error, OverflowError) as error:
        raise ValueError(f"{pattern!r} is not a regular expression for a value: {error}") from None
    if inner.groups or inner.fullmatch(""):
        raise ValueError(f"{pattern!r} must have no named group, and must not match an empty text")
    return re.compile(rf"(?<![A-Za-z0-9]){inner.pattern}(?![A-Za-z0-9])")


@dataclass(frozen=True)
class RequestPattern:
    """`PATCH /servers/{id}`, with an optional host before the path and `?name=value` fields after it."""

    method: str
    host: str
    path: str
    fields: tuple[tuple[str, str], ...]

    @classmethod
    def parse(cls, text: str) -> "RequestPattern":
        match = _REQUEST.fullmatch(text)
        if match is None or not (match[3] or match[2] == "*"):
            raise ValueError(f'{text!r} is not a request such as "PATCH /servers/{{id}}"')
        fields = tuple(parse_qsl(match[4] or "", keep_blank_values=True))
        return cls(match[1].upper(), re.sub(r":\d+$", "", match[2]).lower() or "*", match[3] or "*", fields)

    def match(self, request: Request) -> dict[str, str] | None:
        """Fields are looked for in the query and in a form body."""
        if self.method not in ("*", request.method) or capture(self.host, request.host) is None:
            return None
        in_path = capture(self.path, request.path, within_segment=True)
        if in_path is None:
            return None
        captured = {name: unquote(text) for name, text in in_path.items()}
        given = dict([*request.query, *request.form]) if self.fields else {}
        for name, template in self.fields:
            in_field = capture(template, given[name]) if name in given else None
            if in_field is None:
                return None
            captured |= in_field
        return captured
