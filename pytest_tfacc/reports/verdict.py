"""Whether a run passes the gate. pytest and `tfacc merge` decide alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pytest_tfacc.reports.coverage import Share, selected, share_of
from pytest_tfacc.reports.record import Report, TypeCoverage
from pytest_tfacc.reports.text import NO_TEST_RAN, counted, unverifiable_steps


@dataclass(frozen=True)
class Verdict:
    report: Report
    fail_under: float | None = None
    type_patterns: Sequence[str] = ()

    @cached_property
    def coverage(self) -> list[TypeCoverage]:
        return selected(self.report.coverage, self.type_patterns)

    @cached_property
    def counted(self) -> list[TypeCoverage]:
        """Actions count towards the share only if a pattern asks for them by `action.`."""
        asked = [each for each in self.type_patterns if each.startswith("action.")]
        return [
            each for each in self.coverage if each.kind != "action" or (asked and selected([each], asked))
        ]

    @cached_property
    def share(self) -> Share:
        return share_of(self.counted)

    @property
    def shortfall(self) -> str:
        """Why coverage fails the gate, if it does."""
        if not self.fail_under:
            return ""
        if not self.coverage:
            cause = "no type matches the patterns" if self.report.coverage else "no test used a provider"
            return f"There is no coverage to hold against the required {self.fail_under:g}%: {cause}."
        if self.share.reaches(self.fail_under):
            return ""
        return f"Attribute coverage is {self.share}, which is below the required {self.fail_under:g}%."

    @property
    def reasons(self) -> list[str]:
        """Why the run does not pass."""
        outcomes = self.report.outcomes
        reasons = [
            f"{counted(outcomes['failed'], 'acceptance test')} failed." if outcomes["failed"] else "",
            NO_TEST_RAN if outcomes.total() == outcomes["skipped"] else "",
            *self.report.problems,
            self.shortfall,
        ]
        return list(filter(None, reasons))

    @property
    def tally(self) -> str:
        outcomes = self.report.outcomes
        tally = ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items())) or "no tests"
        return f"{tally}; {self.unverifiable}" if self.unverifiable else tally

    @property
    def unverifiable(self) -> str:
        """How many steps lacked their main check, if any did."""
        counts = [len(test.unverifiable) for test in self.report.tests if test.unverifiable]
        return unverifiable_steps(counts) if counts else ""

    def summary(self) -> dict[str, Any]:
        return {
            "passed": not self.reasons,
            "reasons": self.reasons,
            "outcomes": dict(sorted(self.report.outcomes.items())),
            "attributes": self.share.whole,
            "attributes_set": self.share.part,
            "coverage": self.share.percent,
        }
