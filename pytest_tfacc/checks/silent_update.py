"""`silent-update`: the state took a new value that never reached the API."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from pytest_tfacc.checks.common import by_attribute, is_declared
from pytest_tfacc.checks.updates import Update
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import format_change
from pytest_tfacc.reports.text import format_calls
from pytest_tfacc.traffic.search import Leaf, value_leaves
from pytest_tfacc.values.paths import AttributePath, covers, overlaps, parse_path
from pytest_tfacc.values.schema import TIMEOUTS
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import value_at, walk


def check(step: Step) -> Iterator[Finding]:
    if step.plan is None or step.plan_with_refresh is None or not (step.calls or step.earlier_calls):
        return
    for change in step.plan.changes:
        if change.action == "update" and change.address in step.after.objects:
            yield from _check_update(step, change, _corrected_by_read(step.plan_with_refresh, change.address))


def _check_update(step: Step, change: Change, corrected: Sequence[AttributePath]) -> Iterator[Finding]:
    update = Update(step, change, step.after.objects[change.address].value)
    changed = [
        path
        for path in change.differences
        if _comes_from_config(change, path) and not any(overlaps(path, other) for other in corrected)
    ]
    lists = {path: _reordered_list(change, path) for path in changed}
    swapped = {each for each in lists.values() if each and is_declared(step.ordered, change.address, each)}
    unsent = {each for each in swapped if update.lost_order(each)}
    silent = dict.fromkeys(
        lists[path] or path
        for path in changed
        if (lists[path] in unsent if lists[path] else update.lost_value(path))
    )
    for path, leaves in by_attribute(silent):
        yield _finding(change, path, leaves, update)
    if not update.writes and update.has_api:
        unproven = [path for path in changed if not any(covers(other, path) for other in silent)]
        _leave_notices(step, change, unproven, "Update sent nothing")
    elif update.unreadable:
        unproven = [path for path in changed if not update.is_accounted_for(path)]
        _leave_notices(step, change, unproven, f"it is not known whether Update sent it: {update.unreadable}")


def _corrected_by_read(follow_up: Plan, address: str) -> Sequence[AttributePath]:
    """Where Read put the API's value back, `non-empty-plan` already reports it."""
    return follow_up[address].differences if address in follow_up.actions else ()


def _comes_from_config(change: Change, path: AttributePath) -> bool:
    attribute = change.schema.attribute_at(path) if change.schema else None
    if attribute is None or not attribute.computed:
        return path[0] != TIMEOUTS
    planned = value_at(change.after_value, path)
    return attribute.optional and (planned is None or planned.is_known)


def _reordered_list(change: Change, path: AttributePath) -> AttributePath | None:
    """The list at or above `path` whose elements only changed places."""
    for holder in (path[:length] for length in range(1, len(path) + 1)):
        old, new = (value_at(side, holder) for side in (change.before_value, change.after_value))
        if old and new and isinstance(new.data, tuple) and not isinstance(new.type, SetType):
            before, after = (_elements(change, holder, side) for side in (old, new))
            if before != after and Counter(before) == Counter(after):
                return holder
    return None


def _elements(change: Change, path: AttributePath, value: Value) -> list[frozenset[Leaf]]:
    """What the config put into each element. Computed values stay at their index when blocks move."""

    def is_given(place: AttributePath) -> bool:
        attribute = change.schema.attribute_at(place) if change.schema else None
        return attribute is None or not attribute.computed or attribute is holder

    holder = change.schema.attribute_at(path) if change.schema else None
    return [
        frozenset(
            leaf
            for place, inner in walk(element)
            if not isinstance(inner.data, dict | tuple) and is_given((*path, index, *place))
            for leaf in value_leaves(inner, tuple(map(str, place)))
            if leaf.text
        )
        for index, element in enumerate(value.elements)
    ]


def _finding(change: Change, path: str, leaves: tuple[str, ...], update: Update) -> Finding:
    cause, sent = "Update sent nothing", "The update sent no write."
    if update.writes:
        cause = "Update sent nothing for it"
        calls = textwrap.indent(format_calls(update.writes), "  ")
        sent = f"None of the update's writes holds the new value:\n{calls}"
    return Finding(
        Code.SILENT_UPDATE,
        f"{path} changed in the state, but {cause}",
        change.address,
        path,
        evidence=f"{format_change(change, 'was updated in the state')}\n\n{sent}",
        fix=f"Send {path} in Update, or make a change to it replace the resource.\n"
        "Read must set it too, or the next plan hides the fault.\n"
        "If only the provider uses it, allow the finding.",
        leaves=leaves,
    )


def _leave_notices(step: Step, change: Change, paths: Sequence[AttributePath], doubt: str) -> None:
    """Leaves a notice of each change that the traffic neither shows nor proves to be lost."""
    for path, leaves in by_attribute(paths):
        finding = Finding(Code.SILENT_UPDATE, "", change.address, path, leaves=leaves)
        if not is_allowed(finding, step.allowances):
            swapped = _reordered_list(change, parse_path(leaves[0]))
            is_open = swapped and not is_declared([*step.ordered, *step.unordered], change.address, swapped)
            hint = "If its order has meaning, add it to `ordered`. " if is_open else ""
            step.notices.append(
                f"{change.address}: {path} changed in {step.title}, but {doubt}. "
                f"{hint}If only the provider uses it, allow {finding.allow}"
            )
