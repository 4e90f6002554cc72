"""A change that Update did not send, which a correct Read then takes back."""

import textwrap
from collections.abc import Sequence

from pytest_tfacc.checks.common import empty_as_null, is_declared, paragraphs
from pytest_tfacc.checks.diagnosis import Diagnosis, Kind
from pytest_tfacc.checks.updates import Update
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import format_calls
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at

_SAME_MEANING = frozenset({Kind.CASE, Kind.FORMAT, Kind.EMPTY, Kind.PRECISION})


def diagnose_unsent(
    step: Step, change: Change, paths: Sequence[AttributePath], otherwise: Diagnosis
) -> Diagnosis:
    """Blames Update if `change` repeats what was just applied, and no write carried that."""
    if step.plan is None or step.plan.actions.get(change.address) != "update":
        return otherwise
    applied = step.plan[change.address]
    is_unordered = all(is_declared(step.unordered, change.address, path) for path in paths)
    harmless = _SAME_MEANING | {Kind.ORDER} if is_unordered else _SAME_MEANING
    if change.address not in step.after.objects or (otherwise.kinds and harmless >= set(otherwise.kinds)):
        return otherwise
    update = Update(step, applied, applied.after_value)
    if not all(_repeats(change, applied, path) and update.sent_nothing_for(path) for path in paths):
        return otherwise
    sent = "Update sent nothing to the API."
    if update.writes:
        sent = (
            f"None of Update's writes holds the change:\n{textwrap.indent(format_calls(update.writes), '  ')}"
        )
    return Diagnosis((Kind.UNSENT,), paragraphs(sent, otherwise.evidence))


def _repeats(change: Change, applied: Change, path: AttributePath) -> bool:
    def is_same(*sides: Value) -> bool:
        one, other = (empty_as_null(value_at(side, path) or null()) for side in sides)
        return not any(True for _ in changed_paths(one, other))

    return is_same(change.before_value, applied.before_value) and is_same(
        change.after_value, applied.after_value
    )
