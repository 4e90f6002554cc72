"""A provider's violation of the contract, and how it is told."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from pytest_tfacc.model.diagnostics import Diagnostic, Mismatch
from pytest_tfacc.model.findings import Code
from pytest_tfacc.values.numbers import format_number
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.types import NUMBER
from pytest_tfacc.values.value import Value

_LONGEST_VALUE = 400


@dataclass(frozen=True)
class Violation:
    path: AttributePath
    problem: str
    is_default: bool = False
    """It looks like a `Default` or a `Computed` block, which SDKv2 cannot give without a violation."""
    mismatch: Mismatch | None = None


@dataclass(frozen=True)
class Rule:
    summary: str
    code: Code
    fix: str

    def report(self, violations: Iterable[Violation]) -> list[Diagnostic]:
        return [
            Diagnostic(
                self.summary,
                f".{format_path(violation.path)}: {violation.problem}"
                if violation.path
                else violation.problem,
                code=self.code,
                path=violation.path,
                fix=self.fix,
                mismatch=violation.mismatch,
            )
            for violation in violations
        ]


VALID_PLAN = Rule(
    "Provider produced invalid plan",
    Code.INVALID_PLAN,
    "A plan must keep each configured value, or the prior one. It may fill in only computed attributes.",
)
FINAL_PLAN = Rule(
    "Provider produced inconsistent final plan",
    Code.INVALID_PLAN,
    "What the first plan knew must not change. Plan it as unknown if it depends on something unknown.",
)
CONSISTENT_RESULT = Rule(
    "Provider produced inconsistent result after apply",
    Code.INCONSISTENT_RESULT,
    "Return the planned value from create and update, or plan the attribute as unknown.",
)
COMPLETE_RESULT = Rule(
    "Provider returned invalid result object after apply",
    Code.INCONSISTENT_RESULT,
    "Create and update must return an object with every value known, and delete must return none.",
)


def show(value: Value, *related: Value) -> str:
    """Hidden if it is sensitive, or if a value that it is compared with is."""
    text = "(sensitive value)" if any(other.marks for other in related) else _written(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _written(value: Value) -> str:
    if not value.is_known:
        return "(known after apply)"
    if value.marks:
        return "(sensitive value)"
    if isinstance(value.data, dict):
        return "{" + ", ".join(f"{key} = {_written(item)}" for key, item in value.data.items()) + "}"
    if isinstance(value.data, tuple):
        return "[" + ", ".join(map(_written, value.data)) + "]"
    if value.type is NUMBER and not value.is_null:
        return format_number(value.data)
    return json.dumps(value.data, ensure_ascii=False)
