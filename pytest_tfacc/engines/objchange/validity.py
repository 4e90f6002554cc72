"""Whether a plan is valid against its config."""

from collections.abc import Iterator

from pytest_tfacc.engines.objchange.shapes import attribute_of, same
from pytest_tfacc.engines.objchange.violations import Violation, show
from pytest_tfacc.model.diagnostics import Mismatch
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import Primitive
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import child_at

_UNKNOWN_BLOCK = "a nested block must not be unknown itself; set nested attribute values to unknown instead"


def plan_violations(schema: Block, prior: Value, config: Value, planned: Value) -> list[Violation]:
    return [*_object(schema, prior, config, planned, ()), *write_only_violations(schema, planned)]


def write_only_violations(schema: Block, value: Value) -> list[Violation]:
    return [
        Violation(path, "a write-only attribute must be null, but the provider returned a value")
        for path, attribute, inner in schema.walk_attributes(value)
        if attribute.write_only and not inner.is_null
    ]


def _object(
    schema: Block, prior: Value, config: Value, planned: Value, path: AttributePath
) -> Iterator[Violation]:
    if planned.is_null != config.is_null:
        yield _existence(planned, path)
    elif not planned.is_null:
        for name in schema.type.attributes:
            values = [attribute_of(value, name, schema) for value in (prior, config, planned)]
            if name in schema.blocks:
                yield from _blocks(schema.blocks[name], values[0], values[1], values[2], (*path, name))
            else:
                yield from _attribute(schema.attributes[name], values[0], values[1], values[2], (*path, name))


def _existence(planned: Value, path: AttributePath) -> Violation:
    got, wanted = ("absence", "existence") if planned.is_null else ("existence", "absence")
    return Violation(path, f"planned for {got} but config wants {wanted}")


def _attribute(
    attribute: Attribute, prior: Value, config: Value, planned: Value, path: AttributePath
) -> Iterator[Violation]:
    if attribute.write_only or same(planned, config):
        return
    if config.is_null:
        if not attribute.computed and not planned.is_null:
            is_default = isinstance(planned.type, Primitive) and planned.is_known
            shown = show(planned, prior, config)
            problem = f"planned value {shown} for a non-computed attribute"
            yield Violation(path, problem, is_default, Mismatch((config,), planned))
    elif planned == prior and not prior.is_null:
        return
    elif attribute.nested and config.is_known and planned.is_known:
        yield from _nested_attribute(attribute.nested, prior, config, planned, path)
    else:
        nor_prior = "" if prior.is_null else f" nor prior value {show(prior, config, planned)}"
        shown, wanted = show(planned, prior, config), show(config, prior, planned)
        problem = f"planned value {shown} does not match config value {wanted}{nor_prior}"
        yield Violation(
            path, problem, mismatch=Mismatch((config,) if prior.is_null else (config, prior), planned)
        )


def _nested_attribute(
    nested: Nested, prior: Value, config: Value, planned: Value, path: AttributePath
) -> Iterator[Violation]:
    if planned.is_null:
        yield _existence(planned, path)
    elif nested.is_single:
        yield from _object(nested.block, prior, config, planned, path)
    elif nested.nesting is not Nesting.SET:
        yield from _elements(nested.block, prior, config, planned, path, "count")
    elif config.is_wholly_known:
        # Planned elements that hold unknowns may yet turn out to be one.
        surplus = len(planned.data) - len(config.data)
        if surplus < 0 or (surplus and planned.is_wholly_known):
            yield _count(planned, config, path, "count")


def _blocks(
    nested: Nested, prior: Value, config: Value, planned: Value, path: AttributePath
) -> Iterator[Violation]:
    if same(planned, config):
        return
    if not config.is_known:
        yield Violation(path, f"planned value {show(planned, prior, config)} for unknown dynamic block")
    elif not planned.is_known:
        yield Violation(path, _UNKNOWN_BLOCK, is_default=True)
    elif nested.is_single:
        yield from _object(nested.block, prior, config, planned, path)
    elif planned.is_null or config.is_null:
        yield Violation(path, "a collection of nested blocks must be empty to indicate no blocks, not null")
    elif not all(element.is_known for element in planned.elements):
        yield Violation(path, _UNKNOWN_BLOCK)
    elif nested.nesting is not Nesting.SET:
        # The blocks of a set cannot be paired with those of the config, so core trusts the provider.
        yield from _elements(nested.block, prior, config, planned, path, "block count")


def _count(planned: Value, config: Value, path: AttributePath, noun: str) -> Violation:
    problem = f"{noun} in plan ({len(planned.data)}) doesn't match count in config ({len(config.data)})"
    return Violation(path, problem, is_default=not config.data)


def _elements(
    schema: Block, prior: Value, config: Value, planned: Value, path: AttributePath, noun: str
) -> Iterator[Violation]:
    if len(planned.data) != len(config.data):
        yield _count(planned, config, path, noun)
        return
    marks = prior.marks | config.marks | planned.marks
    for step, element in planned.children():
        given = child_at(config, step)
        place = path if marks and isinstance(step, str) else (*path, step)
        if given is None:
            yield Violation(place, "this key from the plan is not present in config")
        elif not same(element, given):
            before = child_at(prior, step) or null(schema.type)
            yield from _object(schema, before, given, element.marked(marks), place)
