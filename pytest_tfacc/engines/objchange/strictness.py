"""Which of an SDKv2 provider's contract violations `--tfacc-strict` reports.

That SDK cannot tell null from a zero value, and APIs often lay JSON out anew. Neither is worth a finding.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal
from typing import TypeAlias

from pytest_tfacc.model.diagnostics import Diagnostic, Mismatch
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.values.types import ObjectType, SetType
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import value_at

_Test: TypeAlias = Callable[[Value, Value], bool]


def worth_reporting(
    forgiven: Iterable[Diagnostic], plan: Plan | None, state: State
) -> tuple[Diagnostic, ...]:
    """Leaves out the harmless violations. The step's plan and state supply the values that a CLI omits."""
    kept = (each for each in forgiven if not _is_harmless(each, plan or Plan(), state))
    return tuple(dict.fromkeys(replace(each, mismatch=None) for each in kept))


def _is_harmless(violation: Diagnostic, plan: Plan, state: State) -> bool:
    address, path, mismatch = violation.address or "", violation.path, violation.mismatch or Mismatch()
    planned = value_at(plan[address].after_value, path) if address in plan else None
    if violation.code == Code.INVALID_PLAN:
        if mismatch.actual:
            return any(_matches(each, mismatch.actual, _in_plan) for each in mismatch.expected)
        # A CLI hides what was planned for an unset sensitive attribute. A default has no elements.
        return bool(mismatch.expected) and not (planned and planned.elements)
    stored = state.objects.get(address)
    actual = mismatch.actual or (value_at(stored.value, path) if stored else None)
    if actual is None:
        return False
    if mismatch.element:
        return any(_matches(mismatch.element, each, _in_result) for each in actual.elements)
    expected = next(iter(mismatch.expected), planned)
    # If the two agree even exactly, the violation lies in what an unknown value hides.
    return (
        expected is not None
        and _matches(expected, actual, _in_result)
        and not _matches(expected, actual, _exactly)
    )


def _matches(expected: Value, actual: Value, test: _Test) -> bool:
    """Compares collections element by element, and all else with `test`."""
    if expected == actual:
        return True
    if isinstance(expected.data, dict) and isinstance(actual.data, dict):
        return expected.data.keys() == actual.data.keys() and all(
            _matches(each, actual.data[key], test) for key, each in expected.data.items()
        )
    if not (isinstance(expected.data, tuple) and isinstance(actual.data, tuple)):
        return test(expected, actual)
    if isinstance(expected.type, SetType):
        return (
            len(actual.data) <= len(expected.data)
            and all(any(_matches(one, other, test) for other in actual.data) for one in expected.data)
            and all(any(_matches(one, other, test) for one in expected.data) for other in actual.data)
        )
    return len(expected.data) == len(actual.data) and all(
        _matches(one, other, test) for one, other in zip(expected.data, actual.data, strict=True)
    )


def _exactly(expected: Value, actual: Value) -> bool:
    return not expected.is_known or (expected.is_null and actual.is_null)


def _in_result(expected: Value, actual: Value) -> bool:
    return not expected.is_known or _in_plan(expected, actual)


def _in_plan(expected: Value, actual: Value) -> bool:
    if not (expected.is_known and actual.is_known):
        return expected.is_known == actual.is_known
    if expected.is_null or actual.is_null:
        return _is_zero(expected) and _is_zero(actual)
    document = _json_document(expected.data)
    return document is not None and document == _json_document(actual.data)


def _is_zero(value: Value) -> bool:
    if isinstance(value.type, ObjectType) and isinstance(value.data, dict):
        return all(map(_is_zero, value.elements))
    return value.is_known and not value.data


def _json_document(text: object) -> object:
    """The object or array in a string. A lone number is none: "1.10" and "1.1" may be two versions."""

    def number(digits: str) -> tuple[Decimal]:
        return (Decimal(digits),)  # Wrapped, because Python takes 1 for true.

    try:
        document = json.loads(text, parse_int=number, parse_float=number) if isinstance(text, str) else None
    except (ValueError, ArithmeticError, RecursionError):
        return None
    return document if isinstance(document, dict | list) else None
