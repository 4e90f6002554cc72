"""Steps and findings as the plain data of a report."""

from collections.abc import Callable
from typing import TypeAlias

from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import format_change, format_plan
from pytest_tfacc.reports.record import CallRecord, FindingRecord, FindingStatus, StepRecord, TransitionRecord
from pytest_tfacc.traffic.meaning import meaning_of

Clean: TypeAlias = Callable[[str], str]


def finding_record(finding: Finding, status: FindingStatus, step: int | None, clean: Clean) -> FindingRecord:
    return FindingRecord(
        code=clean(str(finding.code)),
        status=status,
        step=step,
        address=finding.address and clean(finding.address),
        path=finding.path and clean(finding.path),
        summary=clean(finding.summary),
        evidence=clean(finding.evidence),
        fix=clean(finding.fix),
        minor=finding.minor,
    )


def step_record(step: Step, seconds: float, clean: Clean) -> StepRecord:
    """Of a call it keeps no query, header or body, which is where secrets travel."""
    calls = [*step.own_calls, *step.calls]
    positions = {id(call): position for position, call in enumerate(calls)}
    plan = step.plan or Plan()
    invoked = dict.fromkeys((each.address for each in plan.invocations), "invoke")
    actions: dict[str, str] = {**plan.actions, **invoked, **dict.fromkeys(plan.deferred, "defer")}
    drift = [
        format_change(change, "has been deleted" if change.action == "delete" else "has changed")
        for change in step.drift or ()
    ]
    return StepRecord(
        number=step.number,
        kind=step.kind,
        seconds=round(seconds, 3),
        actions={clean(address): action for address, action in actions.items()},
        plan=clean(format_plan(plan)) if plan.deferred or not plan.is_empty else "",
        drift=clean("\n\n".join(drift)),
        operations=[clean(str(operation)) for operation in step.operations],
        progress=[clean(f"{each.address}: {each.message}") for each in step.progress],
        calls=[_call_record(call, clean) for call in calls],
        calls_before_apply=step.calls_before_apply,
        transitions=[
            TransitionRecord(
                name=name,
                object=clean(each.object),
                address=each.address and clean(each.address),
                state=each.state,
                call=positions[id(each.call)],
            )
            for name, transitions in step.transitions.items()
            for each in transitions
            if id(each.call) in positions
        ],
        errors=[clean(str(each)) for each in step.errors],
        warnings=[clean(str(each)) for each in step.warnings],
    )


def _call_record(call: Call, clean: Clean) -> CallRecord:
    return CallRecord(
        method=call.method,
        host=clean(call.host),
        path=clean(call.path),
        procedure=clean(meaning_of(call.request).procedure),
        status=call.status,
        write=not call.is_read,
        operation=clean(str(call.operation)) if call.operation else None,
        by_test=call.by_test,
    )
