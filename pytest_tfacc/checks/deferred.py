"""The `deferred` argument, and what a deferral excuses in the plans that follow an apply."""

from collections.abc import Iterator
from dataclasses import replace

from pytest_tfacc.model.deferrals import could_become, parse_pattern
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import format_plan
from pytest_tfacc.reports.text import did_you_mean


def check(step: Step) -> Iterator[Finding]:
    expected = step.expected.deferred
    if expected is None or step.plan is None:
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
    later = step.plan_with_refresh.deferred if step.plan_with_refresh else {}
    for address, reason in later.items():
        if not _was_deferred(step, address):
            summary = f"it was applied, but the plan after apply defers it for {reason}"
            fix = "Until the provider stops deferring it, no plan can show whether it has settled."
            yield Finding(Code.NON_EMPTY_PLAN, summary, address, fix=fix)


def without_deferred(step: Step, later: Plan) -> Plan:
    """A plan that follows the step's, less what the step's own left for it. Any output may wait for those."""
    if step.plan is None or not step.plan.deferred_changes:
        return later
    changes = tuple(each for each in later.changes if not _was_deferred(step, each.address))
    return replace(later, changes=changes, outputs={})


def _was_deferred(step: Step, address: str) -> bool:
    earlier = step.plan.deferred_changes if step.plan else ()
    return any(could_become(parse_pattern(each.change.address), parse_pattern(address)) for each in earlier)
