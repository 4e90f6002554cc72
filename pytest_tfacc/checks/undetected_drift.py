"""`undetected-drift`: an object changed or vanished, and the refresh missed it or failed."""

import textwrap
from collections.abc import Iterator

from pytest_tfacc.checks.common import empty_as_null, paragraphs, unknown_address
from pytest_tfacc.checks.diagnostics import describe, is_cut_short
from pytest_tfacc.checks.responses import REMOVE_WHEN_GONE, not_found_fix
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import ExpectedDrift, Step
from pytest_tfacc.reports.text import did_you_mean, format_calls
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at

_STORE_ALL = "Read must store every attribute that the API returns, in place of keeping the prior value."
_COPE = "Read must cope with whatever the API now returns, and remove an object that is gone from the state."


def check(step: Step) -> Iterator[Finding]:
    if step.kind != "drift":
        return
    if step.drift is None:
        yield from _failed_refresh(step)
        if step.expected.drift and not is_cut_short(step):
            yield Finding(
                Code.UNMET_EXPECTATION, f"{step.title} made no refresh that `expect` could hold for"
            )
        return
    missed = list(_missed(step))
    writes = [call for call in step.own_calls if not call.is_read]
    if missed and writes and all(call.status >= 400 for call in writes):
        summary = "the API refused the test's own change, so there was no drift to see"
        yield Finding(Code.UNMET_EXPECTATION, summary, missed[0].address, evidence=format_calls(writes))
    else:
        yield from missed


def _missed(step: Step) -> Iterator[Finding]:
    if step.expected.drift:
        for address, expected in step.expected.drift.items():
            yield from _compare(step, address, expected)
    elif step.plan is not None and step.plan.is_empty:
        yield Finding(
            Code.UNDETECTED_DRIFT,
            "the plan is still empty after the change",
            _changed_address(step),
            evidence=_evidence(step, None),
            fix=not_found_fix(step, _changed_address(step)) or _STORE_ALL,
        )


def _failed_refresh(step: Step) -> Iterator[Finding]:
    for error in step.errors if step.expected.error is None else ():
        if error.code is Code.PROVIDER_ERROR:
            evidence = paragraphs(describe(error), _evidence(step, error.address))
            summary = "the refresh failed after the change"
            fix = not_found_fix(step, error.address) or _COPE
            yield Finding(Code.UNDETECTED_DRIFT, summary, error.address, evidence=evidence, fix=fix)


def _compare(step: Step, address: str, expected: ExpectedDrift) -> Iterator[Finding]:
    before, after = step.before.objects.get(address), step.after.objects.get(address)
    evidence = _evidence(step, address)
    if before is None:
        yield unknown_address("expect", address, "state", step.before)
    elif expected == "gone":
        if after is not None:
            summary = "it is gone, but the refresh kept it in the state"
            fix = not_found_fix(step, address) or REMOVE_WHEN_GONE
            yield Finding(Code.UNDETECTED_DRIFT, summary, address, evidence=evidence, fix=fix)
    elif after is None:
        summary = "the refresh dropped it from the state, though only its attributes should have changed"
        yield Finding(Code.UNDETECTED_DRIFT, summary, address, evidence=evidence)
    else:
        for path in expected:
            yield from _compare_path(before, after, path, evidence)


def _compare_path(
    before: ResourceObject, after: ResourceObject, path: AttributePath, evidence: str
) -> Iterator[Finding]:
    address, name = str(before.address), format_path(path)
    if path[0] not in before.value.data:
        fix = did_you_mean(str(path[0]), before.value.data)
        yield Finding(
            Code.UNMET_EXPECTATION, f"`expect` names {name}, which it lacks", address, name, fix=fix
        )
        return
    old, new = (value_at(side.value, path) or null() for side in (before, after))
    if not _really_differ(old, new):
        yield Finding(
            Code.UNDETECTED_DRIFT,
            f"{name} was changed through the API, but is still {format_value(old)} after a refresh",
            address,
            name,
            evidence=evidence,
            fix=f"Read must set {name} from the API's response, in place of keeping the prior value.",
        )


def _really_differ(old: Value, new: Value) -> bool:
    """A refresh that only turns null into empty has seen nothing."""
    return next(changed_paths(empty_as_null(old), empty_as_null(new)), None) is not None


def _changed_address(step: Step) -> str | None:
    """The object that the test's writes name by id, or the only one that there is."""
    segments = {part for call in step.own_calls if not call.is_read for part in call.path.split("/")}
    objects = step.before.objects
    named = [address for address, found in objects.items() if found.id in segments] or list(objects)
    return named[0] if len(named) == 1 else None


def _evidence(step: Step, address: str | None) -> str:
    writes = [call for call in step.own_calls if not call.is_read]
    reads = [call for call in step.calls if address is None or call.operation in (None, ("refresh", address))]
    parts = {"The test sent": writes, "The refresh asked": reads}
    return "\n".join(
        f"{title}:\n{textwrap.indent(format_calls(calls), '  ')}" for title, calls in parts.items() if calls
    )
