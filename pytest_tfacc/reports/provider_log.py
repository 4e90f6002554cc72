"""Picking the few lines of a provider's log that bear on a failure."""

import enum
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

_READ_BYTES = 1 << 20
_MOST_LINES = 12
_MOST_OF_A_LESSER_KIND = 4
_LONGEST_LINE = 300
_HANDSHAKE = '"@message":"plugin address"'
"""Every Go provider logs this as it starts."""
_TIME = re.compile(r"^\d{4}[/-]\d\d[/-]\d\d[ T][\d:.,]+\S* +")
_LEVEL = re.compile(r'(?:^|\[|level="?)(trace|debug|info|warn|err|fatal|critical)(?:ing|or)?\b', re.I)
_PANIC = re.compile(r"panic: |fatal error: |Traceback \(most recent call last\)")


@dataclass(frozen=True)
class Focus:
    """What a failure is about."""

    start: int = 0
    end: int | None = None
    """The bytes of the log that the failing step wrote."""
    types: Collection[str] = ()
    """The resource types at fault, if they are known."""
    names: Collection[str] = ()
    """The addresses and ids of the objects at fault."""
    shown: str = ""
    """The failure's own text, which need not be repeated."""


class _Kind(enum.IntEnum):
    """Why a line may be shown, the best reason first."""

    PANIC = enum.auto()
    ERROR = enum.auto()
    WARNING = enum.auto()
    NAMES_THE_OBJECT = enum.auto()
    PRINTED = enum.auto()


def log_excerpt(log: Path, focus: Focus, clean: Callable[[str], str]) -> str:
    """Those lines, and the path of the rest.

    Secrets are hidden before anything is cut, since half of one would no longer be recognized.
    """
    try:
        size = log.stat().st_size
        end = size if focus.end is None else focus.end
        with log.open("rb") as file:
            if file.seek(max(focus.start, end - _READ_BYTES)) > focus.start:
                file.readline()
            written = file.read(max(0, end - file.tell()))
    except OSError:
        return ""
    entries = [line for line in written.decode(errors="replace").splitlines() if _HANDSHAKE not in line]
    lines = clean("\n".join(_readable(entry, focus.types) for entry in entries)).splitlines()
    kept = [line[:_LONGEST_LINE] + "..." * (len(line) > _LONGEST_LINE) for line in _chosen(lines, focus)]
    has_more = len(kept) < len(entries) or len(written) < size
    return "\n".join(kept + [f"The whole log is in {log}"] * has_more)


def _chosen(lines: Sequence[str], focus: Focus) -> list[str]:
    places: dict[_Kind, dict[str, int]] = {kind: {} for kind in _Kind}
    for place, (line, kind) in enumerate(zip(lines, _kinds(lines, focus.names), strict=True)):
        text = _TIME.sub("", line).strip()
        if kind and text and not (kind == _Kind.PANIC and text in focus.shown):
            places[kind][text] = place
    if len(places[_Kind.PRINTED]) > _MOST_OF_A_LESSER_KIND:
        del places[_Kind.PRINTED]  # A few lines without a level were printed to be seen. Many are chatter.
    chosen: list[int] = []
    for kind, found in places.items():
        # A stack begins with its cause. Of other lines, the last are nearest to the failure.
        ranked = sorted(found.values(), reverse=kind != _Kind.PANIC)
        chosen += ranked if kind <= _Kind.ERROR else ranked[:_MOST_OF_A_LESSER_KIND]
    return [lines[place] for place in sorted(chosen[:_MOST_LINES])]


def _kinds(lines: Sequence[str], names: Collection[str]) -> Iterator[_Kind | None]:
    named = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, names))})(?![\w-])") if names else None
    kind: _Kind | None
    unmarked: _Kind | None = _Kind.PRINTED
    for line in lines:
        text = _TIME.sub("", line)
        level = _LEVEL.search(text[:40])
        if _PANIC.match(text):
            kind = unmarked = _Kind.PANIC
        elif level:
            kind = _kind_of_level(level[1].lower())
            # The lines that follow, such as those of a dumped response, are the rest of this entry.
            unmarked = None
        else:
            kind = unmarked if text == line else _Kind.PRINTED
        if kind in (None, _Kind.PRINTED) and named and named.search(text):
            kind = _Kind.NAMES_THE_OBJECT
        yield kind


def _kind_of_level(level: str) -> _Kind | None:
    if level in ("trace", "debug", "info"):
        return None
    return _Kind.WARNING if level == "warn" else _Kind.ERROR


def _readable(line: str, types: Collection[str]) -> str:
    """Turns a Go provider's JSON entry into text, or into nothing if it is about none of `types`.

    Its fields stay JSON, in which secrets are found by name.
    """
    try:
        entry = json.loads(line) if line.startswith('{"@') else None
    except (ValueError, RecursionError):
        entry = None
    if entry is None:
        return line
    about = entry.get("tf_resource_type") or entry.get("tf_data_source_type")
    if types and about and str(about) not in types:
        return ""
    fields = {name: value for name, value in entry.items() if not name.startswith(("@", "tf_"))}
    words = [f"[{str(entry.get('@level', 'info')).upper()}]", str(entry.get("@message", ""))]
    return " ".join([*words, json.dumps(fields, ensure_ascii=False)] if fields else words)
