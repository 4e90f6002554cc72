"""The `deferred` argument, and what a deferral excuses in the plans that follow an apply."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.model.deferrals import could_become, parse_pattern
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import format_plan
from pytest_tfacc.reports.text import did_you_mean


def check(step: Step) -> Iterator[Finding]:
    expected = step.expected.deferred
    if expected is None or step.plan is None:
        if expected and not is_cut_short(step):
            yield Finding(Code.UNMET_EXPECTATION, f"{step.title} made no plan that `deferred` could hold for")
        return
    found = step.plan.deferred
    for address in dict.fromkeys([*expected, *found]):
        if expected.get(address) != found.get(address):
            actual = f"deferred for {found[address]}" if address in found else "not deferred"
            wanted = expected.get(address, "no deferral")
            is_known = address in found or address in step.plan
            yield Finding(
                Code.UNMET_EXPECTATION,
                f"it is {actual}, expected {wanted}",
                address,
                evidence=format_plan(step.plan),
                fix="" if is_known else did_you_mean(address, found),
            )
    later = step.plan_with_refresh.deferred_changes if step.plan_with_refresh else ()
    was_deferred = _deferred_by(step.plan)
    for each in later:
        if not was_deferred(each.change.address):
            summary = f"it was applied, but the plan after apply defers it for {each.reason}"
            fix = "Until the provider stops deferring it, no plan can show whether it has settled."
            yield Finding(Code.NON_EMPTY_PLAN, summary, each.change.address, fix=fix)


def without_deferred(step: Step, later: Plan) -> Plan:
    """A plan that follows the step's, less what the step's own left for it. Any output may wait for those."""
    if step.plan is None or not step.plan.deferred_changes:
        return later
    was_deferred = _deferred_by(step.plan)
    changes = tuple(each for each in later.changes if not was_deferred(each.address))
    return replace(later, changes=changes, outputs={})


def _deferred_by(plan: Plan) -> Callable[[str], bool]:
    """Gives a test of whether the plan deferred an address, under that name or under a `[*]`."""
    named = {each.change.address for each in plan.deferred_changes}
    patterns = [parse_pattern(address) for address in named if "[*]" in address]

    def holds(address: str) -> bool:
        parsed = parse_pattern(address)
        return address in named or any(could_become(pattern, parsed) for pattern in patterns)

    return holds
