"""Writing a resource block from an imported object, by the rules of `-generate-config-out`."""

import textwrap
from collections.abc import Iterator

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.value import Value, deep_unmarked, null, object_of, string, tuple_of


def generate_config(address: Address, schema: Block, value: Value) -> str:
    # SDKv2 gives every resource an optional `id`, and refuses a config that sets it.
    is_added = "id" in schema.attributes and schema.attributes["id"].computed
    plain = deep_unmarked(object_of({**value.data, "id": null()}) if is_added else value)
    return _block(f'resource "{address.type}" "{address.name}"', schema, plain)


def _block(header: str, schema: Block, value: Value) -> str:
    lines = [f"{name} = {_expression(inner)}\n" for name, inner in _arguments(schema, value)]
    for name, nested in schema.blocks.items():
        for steps, inner in nested.objects(value.data[name]):
            label = f" {_expression(string(str(steps[0])))}" if nested.nesting is Nesting.MAP else ""
            if not inner.is_null:
                lines.append(_block(name + label, nested.block, inner))
    return f"{header} {{\n{textwrap.indent(''.join(lines), '  ')}}}\n"


def _arguments(schema: Block, value: Value) -> Iterator[tuple[str, Value]]:
    for name, attribute in schema.attributes.items():
        inner = value.data[name]
        if _is_written(attribute, inner):
            yield name, _nested(attribute.nested, inner) if attribute.nested else inner


def _is_written(attribute: Attribute, value: Value) -> bool:
    is_unset = value.is_null or (attribute.optional and value.data == "")
    return attribute.configurable and not (is_unset or attribute.sensitive or attribute.deprecated)


def _nested(nested: Nested, value: Value) -> Value:
    objects = {
        steps: inner if inner.is_null else object_of(dict(_arguments(nested.block, inner)))
        for steps, inner in nested.objects(value)
    }
    if nested.is_single:
        return objects[()]
    if nested.nesting is Nesting.MAP:
        return object_of({str(key): inner for (key,), inner in objects.items()})
    return tuple_of(objects.values())


def _expression(value: Value) -> str:
    from pytest_tfacc.hcl.functions.tfvars import encode_expr

    return encode_expr(value)
