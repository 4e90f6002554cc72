"""Whether a later plan, or a result, keeps what a plan promised."""

from collections.abc import Callable, Iterator

from pytest_tfacc.engines.objchange.shapes import attribute_of
from pytest_tfacc.engines.objchange.violations import Violation, show
from pytest_tfacc.model.diagnostics import Mismatch
from pytest_tfacc.values.compatibility import conforms
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import SetType, describe
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import child_at, unknown_paths


def consistency_violations(schema: Block, planned: Value, actual: Value) -> list[Violation]:
    return list(_object(schema, planned, actual, ()))


def unknown_violations(result: Value) -> list[Violation]:
    problem = "after the apply operation, the provider still indicated an unknown value"
    return [Violation(path, problem) for path in unknown_paths(result)]


def _object(schema: Block, planned: Value, actual: Value, path: AttributePath) -> Iterator[Violation]:
    if planned.is_null != actual.is_null:
        change = "was absent, but now present" if planned.is_null else "was present, but now absent"
        yield Violation(path, change if path else f"Root object {change}")
    elif planned != actual:
        for name in schema.type.attributes:
            before, after = attribute_of(planned, name, schema), attribute_of(actual, name, schema)
            if name in schema.blocks:
                yield from _blocks(schema.blocks[name], before, after, (*path, name))
            else:
                yield from _value(before, after, (*path, name))


def _blocks(nested: Nested, planned: Value, actual: Value, path: AttributePath) -> Iterator[Violation]:
    if not planned.is_known:
        return
    if nested.is_single:
        yield from _object(nested.block, planned, actual, path)
    elif planned.is_null or actual.is_null or not actual.is_known:
        return
    elif nested.nesting is Nesting.SET:
        yield from _set(planned, actual, path, lambda one, other: _object(nested.block, one, other, path))
    elif len(planned.data) != len(actual.data):
        yield Violation(path, f"block count changed from {len(planned.data)} to {len(actual.data)}")
    else:
        marks = planned.marks | actual.marks
        for step, before in planned.children():
            after = child_at(actual, step)
            if after is None:
                yield Violation((*path, step), "this block has vanished")
            else:
                yield from _object(nested.block, before.marked(marks), after, (*path, step))


def _value(planned: Value, actual: Value, path: AttributePath) -> Iterator[Violation]:
    if planned == actual:
        return
    if planned.marks or actual.marks:
        # Even the keys inside a sensitive value stay hidden.
        if any(_value(planned.unmarked(), actual.unmarked(), path)):
            yield Violation(
                path, "inconsistent values for sensitive attribute", mismatch=Mismatch((planned,), actual)
            )
    elif not conforms(actual.type, planned.type, either_way=True):
        yield Violation(
            path, f"wrong final value type: was {describe(planned.type)}, but now {describe(actual.type)}"
        )
    elif not planned.is_known:
        if actual.is_known and not _fits_refinement(planned, actual):
            yield Violation(path, f"final value {show(actual)} does not conform to planning placeholder")
    elif not (isinstance(planned.data, tuple | dict) and isinstance(actual.data, tuple | dict)):
        if not (planned.is_null and actual.is_null):
            yield Violation(
                path, f"was {show(planned)}, but now {show(actual)}", mismatch=Mismatch((planned,), actual)
            )
    elif isinstance(planned.type, SetType):
        yield from _set(planned, actual, path, lambda one, other: _value(one, other, path))
    else:
        yield from _elements(planned, actual, path)


def _elements(planned: Value, actual: Value, path: AttributePath) -> Iterator[Violation]:
    for step, before in planned.children():
        after = child_at(actual, step)
        if after is None:
            yield Violation((*path, step), f"element has vanished: was {show(before)}")
        else:
            yield from _value(before, after, (*path, step))
    for step, after in actual.children():
        if child_at(planned, step) is None:
            yield Violation((*path, step), f"new element has appeared: {show(after)}")


def _set(
    planned: Value, actual: Value, path: AttributePath, compare: Callable[[Value, Value], Iterator[Violation]]
) -> Iterator[Violation]:
    """Unknown elements may merge, so each element need only match some element on the other side."""
    common = set(planned.data) & set(actual.data)
    unmatched = [
        f"planned set element {show(before, planned, actual)} does not correlate with any element in actual"
        for before in planned.data
        if before not in common and all(any(compare(before, after)) for after in actual.data)
    ] or [
        f"actual set element {show(after, planned, actual)} does not correlate with any element in plan"
        for after in actual.data
        if after not in common and all(any(compare(before, after)) for before in planned.data)
    ]
    if unmatched:
        whole = f"was {show(planned, actual)}, but now {show(actual, planned)}"
        yield Violation(path, f"{unmatched[0]}; the set {whole}", mismatch=Mismatch((planned,), actual))
    elif len(actual.data) > len(planned.data):
        yield Violation(path, f"length changed from {len(planned.data)} to {len(actual.data)}")


def _fits_refinement(planned: Value, actual: Value) -> bool:
    if actual.is_null:
        return not planned.data.not_null
    return not isinstance(actual.data, str) or actual.data.startswith(planned.data.prefix)
