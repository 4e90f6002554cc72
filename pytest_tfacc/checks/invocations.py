"""The `invocations` and `progress` arguments."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import did_you_mean, times, without_control_codes


def check(step: Step) -> Iterator[Finding]:
    if is_cut_short(step):
        return
    invoked, expected = _invoked(step), step.expected.invocations
    if step.kind == "invoke" and not (invoked or step.errors) and expected is None:
        fix = "Check that the action's count or for_each is not empty, and that the engine runs actions."
        yield Finding(Code.UNMET_EXPECTATION, f"{step.title} invoked nothing", fix=fix)
    if isinstance(expected, Mapping):
        yield from _counts(step, invoked, expected)
    elif expected is not None and list(expected) != invoked:
        verb = "plans to invoke" if step.kind == "plan" else "invoked"
        summary = f"{step.title} {verb} {_listed(invoked)}, expected {_listed(expected)}"
        named = {*invoked, *expected}
        address = named.pop() if len(named) == 1 else None
        yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=_planned(step))
    for address, patterns in step.expected.progress.items():
        if address in invoked:
            yield from _messages(step, address, patterns)
        else:
            summary = f"`progress` names an action that {step.title} did not invoke"
            fix = did_you_mean(address, invoked)
            yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=_planned(step), fix=fix)


def _invoked(step: Step) -> list[str]:
    if step.kind == "plan":
        return [each.address for each in step.plan.invocations] if step.plan else []
    return [each.address for each in step.operations if each.action == "invoke"]


def _counts(step: Step, invoked: list[str], expected: Mapping[str, int]) -> Iterator[Finding]:
    verb = "would be invoked" if step.kind == "plan" else "was invoked"
    for address in dict.fromkeys([*expected, *invoked]):
        count, wanted = invoked.count(address), expected.get(address, 0)
        if wanted != count:
            summary = f"it {verb} {times(count)} in {step.title}, expected {wanted!r}"
            yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=_planned(step))


def _messages(step: Step, address: str, patterns: Sequence[re.Pattern[str]]) -> Iterator[Finding]:
    sent = [without_control_codes(each.message) for each in step.progress if each.address == address]
    evidence = "\n".join(["It sent:", *(f"  {each}" for each in sent)]) if sent else "It sent none."
    if sent and not patterns:
        yield Finding(
            Code.UNMET_EXPECTATION, "it should send no progress message", address, evidence=evidence
        )
    remaining = iter(sent)
    for position, pattern in enumerate(patterns):
        if not any(map(pattern.search, remaining)):
            after = f" after the one that matches /{patterns[position - 1].pattern}/" if position else ""
            summary = f"no progress message{after} matches /{pattern.pattern}/"
            yield Finding(Code.UNMET_EXPECTATION, summary, address, evidence=evidence)
            return


def _planned(step: Step) -> str:
    lines = [f"  {each.address} {each.occasion}" for each in (step.plan.invocations if step.plan else ())]
    return "\n".join(["The plan invokes:", *lines]) if lines else "The plan invokes no action."


def _listed(addresses: Sequence[str]) -> str:
    return " then ".join(addresses) or "no action"
