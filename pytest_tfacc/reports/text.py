"""Small pieces of wording and layout."""

import difflib
import re
from collections.abc import Collection, Iterable, Sequence

from pytest_tfacc.model.http import Call

_TERMINAL_CONTROL = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MOST_CALLS = 12
NO_TEST_RAN = "No acceptance test ran."


def without_control_codes(text: str) -> str:
    """What a provider or an API wrote must not drive the terminal."""
    return _TERMINAL_CONTROL.sub("", text)


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    close = difflib.get_close_matches(name, list(known), n=1)
    return f"Did you mean {close[0]}?" if close else otherwise


def times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def some_of(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def columns(rows: Iterable[Sequence[str]], gaps: Sequence[int]) -> str:
    """`gaps` holds the number of spaces after each column but the last."""
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    padded = [width + gap for width, gap in zip(widths, [*gaps, 0], strict=False)]
    return "\n".join("".join(map(str.ljust, row, padded)).rstrip() for row in table)


def format_calls(calls: Sequence[Call]) -> str:
    rows = [(call.label, str(call.status), str(call.operation or "")) for call in calls]
    more = f"\n... and {len(rows) - _MOST_CALLS} more" if len(rows) > _MOST_CALLS else ""
    return columns(rows[:_MOST_CALLS], gaps=(2, 3)) + more


def unverifiable_steps(per_test: Collection[int]) -> str:
    """Says how many steps lacked their main check, given the number for each test that had any."""
    return f"{counted(sum(per_test), 'unverifiable step')} in {counted(len(per_test), 'test')}"
