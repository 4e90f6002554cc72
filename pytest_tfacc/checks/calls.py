"""The `calls` argument."""

from collections.abc import Iterator

from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.checks.unrecorded_traffic import is_unseen
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.patterns import RequestPattern
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import format_calls, times


def check(step: Step) -> Iterator[Finding]:
    if is_cut_short(step):
        return
    for text, expected in step.expected.calls.items():
        pattern = RequestPattern.parse(text)
        matching = [call for call in step.calls if pattern.match(call.request) is not None]
        if expected != len(matching) and (matching or not is_unseen(step)):
            others = (
                f"The step's calls were:\n{format_calls(step.calls)}" if step.calls else "It made no call."
            )
            yield Finding(
                Code.UNMET_EXPECTATION,
                f"{text} was called {times(len(matching))} in {step.title}, expected {expected!r}",
                evidence=format_calls(matching) if matching else others,
            )
