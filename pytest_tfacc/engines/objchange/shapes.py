"""Building and comparing the values of blocks."""

from collections.abc import Sequence

from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import (
    SENSITIVE,
    UNKNOWN,
    Value,
    list_of,
    map_of,
    null,
    object_of,
    set_of,
    tuple_of,
    with_elements,
)
from pytest_tfacc.values.walk import mark_paths, sensitive_paths


def empty_object(schema: Block) -> Value:
    """What an empty body decodes to."""
    attributes = {name: null(attribute.type) for name, attribute in schema.attributes.items()}
    return object_of({**attributes, **{name: no_blocks(nested) for name, nested in schema.blocks.items()}})


def no_blocks(nested: Nested) -> Value:
    if nested.is_single:
        return empty_object(nested.block) if nested.nesting is Nesting.GROUP else null(nested.block.type)
    return collect_blocks(nested, [], [])


def collect_blocks(nested: Nested, labels: Sequence[str], blocks: Sequence[Value]) -> Value:
    if nested.is_single:
        return blocks[0]
    if nested.nesting is Nesting.SET:
        return set_of(nested.block.type, blocks)
    is_mixed = nested.block_type is DYNAMIC
    if nested.nesting is Nesting.LIST:
        return tuple_of(blocks) if is_mixed else list_of(nested.block.type, blocks)
    by_label = dict(zip(labels, blocks, strict=True))
    return object_of(by_label) if is_mixed else map_of(nested.block.type, by_label)


def attribute_of(value: Value, name: str, schema: Block) -> Value:
    """Null in a null object, and unknown in an unknown one."""
    if isinstance(value.data, dict):
        found: Value = value.data[name]
        return found.marked(value.marks)
    return Value(schema.type.attributes[name], None if value.is_null else UNKNOWN, value.marks)


def with_empty_blocks(schema: Block, value: Value) -> Value:
    """SDKv2 returns null where there are no blocks. Core repairs that, whatever the provider."""
    if not schema.blocks or not isinstance(value.data, dict):
        return value
    attributes = dict(value.data)
    for name, nested in schema.blocks.items():
        blocks = attributes[name]
        if nested.block_type is DYNAMIC or nested.nesting is Nesting.MAP:
            continue
        if blocks.is_null:
            attributes[name] = no_blocks(nested)
        elif nested.is_single:
            attributes[name] = with_empty_blocks(nested.block, blocks)
        elif blocks.is_known and nested.block.blocks:
            attributes[name] = with_elements(
                blocks, (with_empty_blocks(nested.block, b) for b in blocks.data)
            )
    return object_of(attributes)


def marked_like(schema: Block, value: Value, *models: Value) -> Value:
    """Sensitive where the schema says so, and where any of the models is."""
    paths = [path for model in models for path in sensitive_paths(model)]
    return schema.mark_sensitive(mark_paths(value, paths, SENSITIVE))


def unknown_as_null(value: Value) -> Value:
    return _with_unknowns_as(None, value)


def same(one: Value, other: Value) -> bool:
    """Exact sameness, but for what is known of an unknown value, which a provider need not keep."""
    return one == other or (
        not one.is_wholly_known and _with_unknowns_as(UNKNOWN, one) == _with_unknowns_as(UNKNOWN, other)
    )


def _with_unknowns_as(data: object, value: Value) -> Value:
    if value.is_wholly_known:
        return value
    if not value.is_known:
        return Value(value.type, data)
    return with_elements(value, (_with_unknowns_as(data, each) for each in value.elements))
