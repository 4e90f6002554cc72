"""A value on one line, for a message. It reads like HCL, but `hcl.writing` writes what must parse."""

import itertools
import json
import operator
from decimal import Decimal

from pytest_tfacc.values.numbers import format_number
from pytest_tfacc.values.value import Value

_LONGEST = 400
_CONTEXT = 40


def format_value(value: Value, padding: str = " ") -> str:
    """Marked parts are hidden, and a long value is cut. `padding` goes inside braces."""
    return _cut(_format(value, padding))


def format_pair(one: Value, other: Value) -> tuple[str, str]:
    """Long values start just before they part, or the cut could make them look the same."""
    marks = one.marks | other.marks
    texts = _format(one.marked(marks)), _format(other.marked(marks))
    shared = sum(itertools.takewhile(bool, map(operator.eq, *texts)))
    if shared > _LONGEST - _CONTEXT and max(map(len, texts)) > _LONGEST:
        texts = f"...{texts[0][shared - _CONTEXT :]}", f"...{texts[1][shared - _CONTEXT :]}"
    return _cut(texts[0]), _cut(texts[1])


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}... ({len(text)} characters)"


def _format(value: Value, padding: str = " ") -> str:
    data = value.data
    if value.marks:
        return "(sensitive value)" if value.is_sensitive else "(ephemeral value)"
    if not value.is_known:
        return "(known after apply)"
    if isinstance(data, dict):
        pairs = (
            f"{key if key.isidentifier() else quote(key)} = {_format(item, padding)}"
            for key, item in data.items()
        )
        return f"{{{padding}{', '.join(pairs)}{padding}}}" if data else "{}"
    if isinstance(data, tuple):
        return f"[{', '.join(_format(item, padding) for item in data)}]"
    return format_number(data) if isinstance(data, Decimal) else json.dumps(data, ensure_ascii=False)
