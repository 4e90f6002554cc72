"""`unexpected-transitions`: more, fewer or other changes of state than expected."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from pytest_tfacc.checks.common import unknown_address
from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.checks.unrecorded_traffic import is_unseen
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import ExpectedStates, Step
from pytest_tfacc.model.transitions import Transition
from pytest_tfacc.reports.text import columns, format_calls, times


def check(step: Step) -> Iterator[Finding]:
    if is_cut_short(step):
        return
    for name, seen in step.transitions.items():
        expected = step.expected.transitions.get(name, {})
        if not isinstance(expected, Mapping):
            yield from _compare(step, name, seen, expected, _only_address(seen) or _only_subject(step))
            continue
        known = dict.fromkeys([*step.before, *step.after])
        for address, states in expected.items():
            if address in known:
                yield from _compare(
                    step, name, [each for each in seen if each.address == address], states, address
                )
            else:
                yield unknown_address("transitions", address, "state", known)
        # What a step expects of an object overrules the limit for every test.
        yield from _over_limit(step, name, [each for each in seen if each.address not in expected])


def _compare(
    step: Step, name: str, seen: Sequence[Transition], expected: ExpectedStates, address: str | None
) -> Iterator[Finding]:
    states = tuple(transition.state for transition in seen)
    if expected not in (states, len(states)) and (seen or not is_unseen(step)):
        wanted = str(expected) if isinstance(expected, int) else f"{len(expected)} ({', '.join(expected)})"
        yield _finding(step, name, seen, wanted.removesuffix(" ()"), address)


def _over_limit(step: Step, name: str, seen: Sequence[Transition]) -> Iterator[Finding]:
    limit = step.max_transitions.get(name)
    for changed in dict.fromkeys(transition.object for transition in seen):
        own = [transition for transition in seen if transition.object == changed]
        if limit is not None and len(own) > limit:
            yield _finding(step, name, own, f"at most {limit}", _only_address(own))


def _finding(step: Step, name: str, seen: Sequence[Transition], wanted: str, address: str | None) -> Finding:
    rows = [(each.state, each.call.label, str(each.operation or "")) for each in seen]
    writes = [call for call in step.calls if not call.is_read]
    no_match = f"No call matched a rule for {name}. The step's writes were:\n{format_calls(writes)}"
    return Finding(
        Code.UNEXPECTED_TRANSITIONS,
        f"{name} changed {times(len(seen))} in {step.title}, expected {wanted}",
        address,
        evidence=columns(rows, gaps=(2, 3)) if rows else no_match if writes else "The step sent no write.",
        fix=_why_apart(step, seen),
    )


def _only_address(seen: Sequence[Transition]) -> str | None:
    addresses = {transition.address for transition in seen}
    return addresses.pop() if len(addresses) == 1 else None


def _only_subject(step: Step) -> str | None:
    addresses = {operation.address for operation in step.operations}
    return addresses.pop() if len(addresses) == 1 else None


def _why_apart(step: Step, seen: Sequence[Transition]) -> str:
    """Operations that overlap can share one stop. Say which dependency keeps these from doing so."""
    operations = dict.fromkeys(each.operation for each in seen if each.operation)
    reasons = (_ordering(step, first, second) for first, second in itertools.pairwise(operations))
    return "\n".join(filter(None, reasons))


def _ordering(step: Step, first: Operation, second: Operation) -> str:
    waits = f"The {second.action} waits for the {first.action} because"
    if _depends(step.before, second, first) and first.action == "delete":
        return f"{waits} {second.address} depended on {first.address}.\n{_advice(step, first, second)}"
    if _depends(step.before, first, second) and "delete" in (first.action, second.action):
        return f"{waits} {first.address} depended on {second.address}."
    if _depends(step.after, second, first):
        return f"{waits} {second.address} depends on {first.address}."
    return ""


def _advice(step: Step, delete: Operation, waiting: Operation) -> str:
    """A replacement takes `create_before_destroy` from the config, and a removed block from the state."""
    advice = f"create_before_destroy on {delete.address} would run the {waiting.action} first."
    if delete.address in step.after:
        return advice
    advice += "\nIt must be applied in an earlier step, before the block is removed."
    for address, found in step.after.objects.items():
        is_successor = address not in step.before and found.address.type == Address.parse(delete.address).type
        if is_successor and found.create_before_destroy:
            return f"{advice} Setting it on {address} does not help."
    return advice


def _depends(state: State, dependent: Operation, dependency: Operation) -> bool:
    found = state.objects.get(dependent.address)
    return found is not None and Address.parse(dependency.address).in_config in found.dependencies
