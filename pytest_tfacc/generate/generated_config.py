"""Writes a resource block from an imported object, by the rules of `-generate-config-out`."""

from pytest_tfacc.hcl.writing import block, body_of
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.value import Value, null, object_of, tuple_of


def generate_config(address: Address, schema: Block, value: Value) -> str:
    # SDKv2 gives every resource an optional `id`, and refuses a config that sets it.
    if "id" in schema.attributes and schema.attributes["id"].computed:
        value = object_of({**value.data, "id": null()})
    return block("resource", address.type, address.name, body=body_of(schema, _arguments(schema, value)))


def _arguments(schema: Block, value: Value) -> Value:
    """The object with only what a config would set."""
    if value.is_null:
        return value
    return object_of(
        {
            name: _nested(schema.nested[name], inner) if name in schema.nested else inner
            for name, inner in value.data.items()
            if name in schema.blocks or _is_written(schema.attributes[name], inner)
        }
    )


def _is_written(attribute: Attribute, value: Value) -> bool:
    is_unset = value.is_null or (attribute.optional and value.data == "")
    return attribute.configurable and not (is_unset or attribute.sensitive or attribute.deprecated)


def _nested(nested: Nested, value: Value) -> Value:
    objects = {steps: _arguments(nested.block, inner) for steps, inner in nested.objects(value)}
    if nested.is_single:
        return objects[()]
    if nested.nesting is Nesting.MAP:
        return object_of({str(key): inner for (key,), inner in objects.items()})
    return tuple_of(objects.values())
