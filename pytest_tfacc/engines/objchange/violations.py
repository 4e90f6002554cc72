"""A provider's violation of the contract, and how it is told."""

from collections.abc import Iterable
from dataclasses import dataclass

from pytest_tfacc.model.diagnostics import Diagnostic, Mismatch
from pytest_tfacc.model.findings import Code
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.value import Value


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
    return "(sensitive value)" if any(other.marks for other in related) else format_value(value, padding="")
