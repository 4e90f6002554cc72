"""A computed value that changed with no word in the plan, which shows only in what depends on it."""

from collections.abc import Iterator, Sequence

from pytest_tfacc.checks.diagnosis import Diagnosis, Kind
from pytest_tfacc.checks.diagnosis.comparing import Difference
from pytest_tfacc.checks.diagnosis.evidence import quote_response
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.values import format_pair
from pytest_tfacc.traffic.search import value_leaves
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at


def diagnose_dependent(
    step: Step, follow_up: Plan, change: Change, paths: Sequence[AttributePath]
) -> Diagnosis | None:
    """`None` unless the config now gives another value than was applied, and a dependency explains that."""
    if step.plan is None or not paths:
        return None
    name = change.address.removeprefix("output.")
    applied = step.plan[change.address] if change.schema and change.address in step.plan else None
    applied = applied if change.schema else step.plan.outputs.get(name)
    if applied is None:
        return None
    then, now, stored = (
        _at(side, paths) for side in (applied.after_value, change.after_value, change.before_value)
    )
    if then == now or not all(each.is_wholly_known for each in now):
        return None
    dependent = follow_up.prior_state.objects.get(change.address)
    suspects = [
        (address, difference)
        for address, source in follow_up.prior_state.objects.items()
        if dependent is None or source.address.in_config in dependent.dependencies
        for difference in _surprises(step, step.plan, source)
    ]
    sure = [each for each in suspects if _is_in(each[1].stored, now) and _is_in(each[1].wanted, stored)]
    # An expression may hide the value, but then the first plan must have known the result.
    candidates = sure or (suspects if all(each.is_wholly_known for each in then) else [])
    return _diagnosis(step, *candidates[0]) if candidates else None


def _surprises(step: Step, applied: Plan, source: ResourceObject) -> Iterator[Difference]:
    """`wanted` is what the object's dependents were given."""
    address = str(source.address)
    earlier = [applied[address].after_value] if address in applied else []
    earlier += [step.after.objects[address].value] if address in step.after.objects else []
    for given in earlier:
        for path in changed_paths(given, source.value):
            old, new = (value_at(side, path) or null() for side in (given, source.value))
            attribute = source.schema.attribute_at(path)
            if attribute and attribute.computed and old.is_wholly_known:
                yield Difference(path, new, old, Kind.UNANNOUNCED)


def _diagnosis(step: Step, address: str, cause: Difference) -> Diagnosis:
    old, new = format_pair(cause.wanted, cause.stored)
    told = f"{address}.{format_path(cause.path)} went from {old} to {new}, and no plan said that it would."
    calls = [call for call in step.calls if call.operation is None or call.operation.address == address]
    return Diagnosis((Kind.UNANNOUNCED,), "\n".join(filter(None, (told, quote_response([cause], calls)))))


def _at(root: Value, paths: Sequence[AttributePath]) -> list[Value]:
    return [value_at(root, path) or null() for path in paths]


def _is_in(part: Value, values: Sequence[Value]) -> bool:
    texts = [leaf.text for value in values for leaf in value_leaves(value, ())]
    return all(any(leaf.text in text for text in texts) for leaf in value_leaves(part, ()))
