"""`unrecorded-traffic`: a verdict depends on API calls, and the provider's went past the recorder."""

from collections.abc import Iterator

from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.step import Step


def check(step: Step) -> Iterator[Finding]:
    """Only the whole test shows which calls are missing, so `steps/watching/unrecorded.py` finds them."""
    yield from step.unrecorded


def is_unseen(step: Step) -> bool:
    """Whether this finding fails the step, so that a count of zero calls would only mislead."""
    return not all(is_allowed(finding, step.allowances) for finding in step.unrecorded)
