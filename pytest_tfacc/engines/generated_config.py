"""Writes a resource block from an imported object, by the rules of `-generate-config-out`."""

import contextlib
from collections.abc import Callable

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.writing import block, body_of
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.value import Value, null, object_of, string, tuple_of


def guess_config(schema: Block, value: Value) -> Value:
    """Gives what core takes for an object's config, if its provider generates none."""
    # SDKv2 gives every resource an optional `id`, and refuses a config that sets it.
    if "id" in schema.attributes and schema.attributes["id"].computed:
        value = object_of({**value.data, "id": null()})
    return _filtered(schema, value, _guessed, drops_deprecated_blocks=True)


def resource_block(address: Address, schema: Block, config: Value, provider: str | None = None) -> str:
    """`provider` is the meta-argument, such as `aws.west`."""
    body = "" if config.is_null else body_of(schema, _filtered(schema, config, _written))
    return block(
        "resource", address.type, address.name, body=f"provider = {provider}\n" * bool(provider) + body
    )


def _guessed(attribute: Attribute, value: Value) -> Value:
    is_unset = not attribute.configurable or (attribute.optional and value.data == "")
    return null() if is_unset else value


def _written(attribute: Attribute, value: Value) -> Value:
    """Core writes a JSON object or array as a call of `jsonencode`, which loses its spaces and its order."""
    if attribute.sensitive or attribute.deprecated:
        return null()
    if isinstance(value.data, str) and value.data.lstrip().startswith(("{", "[")):
        from pytest_tfacc.hcl.functions.json_text import jsondecode, to_json

        with contextlib.suppress(CallError):
            return string(to_json(jsondecode(value.data)))
    return value


def _filtered(
    schema: Block,
    value: Value,
    change: Callable[[Attribute, Value], Value],
    *,
    drops_deprecated_blocks: bool = False,
) -> Value:
    """Puts `change(attribute, value)` in place of each attribute, at any depth."""
    if value.is_null:
        return value
    values = {}
    for name, given in value.data.items():
        inner = change(schema.attributes[name], given) if name in schema.attributes else given
        if (nested := schema.nested.get(name)) and drops_deprecated_blocks and nested.block.deprecated:
            inner = null()
        elif nested and not inner.is_null:
            objects = [
                _filtered(nested.block, each, change, drops_deprecated_blocks=drops_deprecated_blocks)
                for _, each in nested.objects(inner)
            ]
            inner = _gathered(nested, inner, objects)
        values[name] = inner
    return object_of(values)


def _gathered(nested: Nested, original: Value, objects: list[Value]) -> Value:
    if nested.is_single:
        return objects[0]
    if nested.nesting is Nesting.MAP:
        return object_of(dict(zip(original.data, objects, strict=True)))
    return tuple_of(objects)
