"""The `attrs`, `identities` and `outputs` arguments."""

import itertools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pytest_tfacc.checks.common import unknown_address
from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.matchers import SENSITIVE
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import AttributePath, PathError, format_path
from pytest_tfacc.values.plain import from_python, to_python
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value, deep_marks, null, object_of
from pytest_tfacc.values.walk import value_at

_MOST_TO_PERMUTE = 7
"""A matcher for a whole set, such as `approx([...])`, can only be asked about one order at a time."""


def check(step: Step) -> Iterator[Finding]:
    argument = next(
        (name for name in ("attrs", "identities", "outputs") if getattr(step.expected, name)), None
    )
    if argument is None or is_cut_short(step):
        return
    if step.kind == "plan" and step.plan is None:
        yield Finding(Code.UNMET_EXPECTATION, f"{step.title} made no plan that `{argument}` could hold for")
        return
    where, values = _values(step)
    for address, expectations in step.expected.attrs.items():
        if address not in values:
            yield unknown_address("attrs", address, where, values)
            continue
        for path, expected in expectations.items():
            yield from _compare(address, values[address], path, expected)
    yield from _identities(step, where, values)
    outputs = _outputs(step)
    for path, expected in step.expected.outputs.items():
        for finding in _compare("output", outputs, path, expected):
            # An output is an address of its own, as it is in a plan.
            yield replace(finding, address=f"output.{path[0]}", path=format_path(path[1:]) or None)


def _identities(step: Step, where: str, known: Collection[str]) -> Iterator[Finding]:
    if step.kind == "plan" and step.plan:
        identities = {change.label: change.after_identity_value for change in step.plan.changes}
    else:
        identities = {address: found.identity for address, found in step.after.objects.items()}
    for address, expectations in step.expected.identities.items():
        if address not in known:
            yield unknown_address("identities", address, where, known)
        elif identity := identities.get(address):
            for path, expected in expectations.items():
                for finding in _compare(address, identity, path, expected):
                    yield replace(finding, summary=f"in its identity, {finding.summary}", path="(identity)")
        else:
            fix = "Most providers plan none for a new object, and OpenTofu keeps none before 1.12."
            summary = f"it has no identity in the {where}"
            yield Finding(Code.UNMET_EXPECTATION, summary, address, "(identity)", fix=fix)


def _compare(address: str, root: Value, path: AttributePath, expected: Any) -> Iterator[Finding]:
    actual = value_at(root, path)
    if actual is None:
        yield _no_such_path(address, root, path)
    elif not _matches(actual, expected):
        # A value that was expected to be sensitive is a secret, marked or not.
        shown = "not sensitive" if expected is SENSITIVE else format_value(actual)
        summary = f"{format_path(path)} is {shown}, expected {_shown(expected, actual)}"
        yield Finding(Code.UNMET_EXPECTATION, summary, address, format_path(path))


def _outputs(step: Step) -> Value:
    """A state leaves out an output that is null, so only the plan can tell it from a mistyped one."""
    planned = step.plan.outputs if step.plan else {}
    if step.kind == "plan":
        return object_of({name: change.after_value for name, change in planned.items()})
    nulls = dict.fromkeys(planned, null())
    return object_of({**nulls, **step.after.output_values})


def _values(step: Step) -> tuple[str, dict[str, Value]]:
    if step.kind != "plan" or step.plan is None:
        return "state", {address: found.value for address, found in step.after.objects.items()}
    prior = {address: found.value for address, found in step.plan.prior_state.objects.items()}
    return "plan", prior | {change.label: change.after_value for change in step.plan.changes}


def _no_such_path(address: str, root: Value, path: AttributePath) -> Finding:
    depth, holder = next(
        (depth, found) for depth in reversed(range(len(path))) if (found := value_at(root, path[:depth]))
    )
    names = [] if holder.marks else [str(step) for step, _ in holder.children() if isinstance(step, str)]
    return Finding(
        Code.UNMET_EXPECTATION,
        f"there is nothing at {format_path(path)}",
        address,
        format_path(path),
        evidence=f"{format_path(path[:depth])} is {format_value(holder)}" if depth else "",
        fix=did_you_mean(str(path[depth]), names),
    )


def _shown(expected: Any, actual: Value) -> str:
    if deep_marks(actual) and expected is not SENSITIVE:
        return "another value"
    try:
        return format_value(from_python(expected))
    except PathError:
        return repr(expected)


def _matches(actual: Value, expected: Any) -> bool:
    data = actual.data
    if expected is SENSITIVE:
        return actual.is_sensitive
    if isinstance(expected, re.Pattern):
        return isinstance(data, str) and expected.search(data) is not None
    if isinstance(data, dict) and isinstance(expected, Mapping):
        return data.keys() == expected.keys() and all(
            _matches(inner.marked(actual.marks), expected[key]) for key, inner in data.items()
        )
    if isinstance(data, tuple) and isinstance(expected, list | tuple | set | frozenset):
        if len(data) != len(expected):
            return False
        data = tuple(inner.marked(actual.marks) for inner in data)
        if isinstance(actual.type, SetType) or isinstance(expected, set | frozenset):
            return _can_be_paired(data, list(expected))
        return all(map(_matches, data, expected))
    plain = to_python(actual)
    if isinstance(actual.type, SetType) and isinstance(plain, list) and len(plain) <= _MOST_TO_PERMUTE:
        return any(expected == list(order) for order in itertools.permutations(plain))
    return bool(expected == plain)


def _can_be_paired(actual: Sequence[Value], expected: Sequence[Any]) -> bool:
    """A matcher such as ANY fits several elements, so a first choice may have to give way."""
    fits = [[index for index, value in enumerate(actual) if _matches(value, wanted)] for wanted in expected]
    taken_by: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        for index in sorted(fits[wanted], key=taken_by.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in taken_by or place(taken_by[index], tried):
                    taken_by[index] = wanted
                    return True
        return False

    return all(place(wanted, set()) for wanted in range(len(expected)))
