"""The `actions` and `replace` arguments."""

from collections.abc import Iterator

from pytest_tfacc.checks.causes import causes
from pytest_tfacc.checks.common import by_attribute, paragraphs, unknown_address
from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.checks.non_empty_plan import companions
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import REPLACEMENT_ORDERS, Change
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import forcing_paths, format_change


def check(step: Step) -> Iterator[Finding]:
    plan, expected = step.plan, step.expected.actions
    if plan is None:
        if expected is not None and not is_cut_short(step):
            yield Finding(Code.UNMET_EXPECTATION, f"{step.title} made no plan that `actions` could hold for")
        return
    known = dict.fromkeys([*(change.label for change in plan.changes), *plan.prior_state])
    for address in map(str, step.expected.replace):
        if address not in known:
            yield unknown_address("replace", address, "plan", known)
    if expected == {}:
        for change in plan.pending:
            yield _unwanted(
                step, change, f"the plan should be empty, but holds this {change.action}{_forced(change)}"
            )
    for address, action in (expected or {}).items():
        actual = _action(plan[address], action) if address in plan else "no-op"
        forced = _forced(plan[address]) if address in plan else ""
        summary = f"the planned action is {actual}{forced}, expected {action}"
        if address not in known:
            yield unknown_address("actions", address, "plan", known)
        elif actual != action and action == "no-op":
            yield _unwanted(step, plan[address], summary)
        elif actual != action:
            evidence = format_change(plan[address]) if actual != "no-op" else ""
            yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=evidence)


def _action(change: Change, expected: str) -> str:
    if change.action == "replace" and expected in REPLACEMENT_ORDERS:
        return REPLACEMENT_ORDERS[change.create_before_destroy]
    return change.action


def _forced(change: Change) -> str:
    forcing = forcing_paths(change)
    return f" (forced by {', '.join(forcing)})" if forcing else ""


def _unwanted(step: Step, change: Change, summary: str) -> Finding:
    """As after an upgrade, where the diff may look empty."""
    from pytest_tfacc.checks.diagnosis import Diagnosis, Kind, diagnose

    extra = companions(change)
    paths = [path for path in causes(change) if path not in extra]
    names = [name for name, _ in by_attribute(paths)]
    calls = step.calls[: step.calls_before_apply] if step.kind == "apply" else step.calls
    diagnosis = diagnose(change, paths, calls, ordered=step.ordered)
    # A value that the config has just gained or lost looks like these kinds, and is no fault.
    if {Kind.UNREAD, Kind.CLEARED, Kind.DEFAULT} & set(diagnosis.kinds):
        diagnosis = Diagnosis()
    return Finding(
        Code.UNMET_EXPECTATION,
        f"{summary}: it changes {', '.join(names)}{diagnosis.label}" if names else summary,
        change.address,
        names[0] if len(names) == 1 else None,
        evidence=paragraphs(format_change(change), diagnosis.evidence if diagnosis.kinds else ""),
        fix=diagnosis.fix,
    )
