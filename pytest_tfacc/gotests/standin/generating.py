"""The resource blocks of `plan -generate-config-out`."""

from pytest_tfacc.engines.reference.resident import Undeclared
from pytest_tfacc.generate.generated_config import generate_config
from pytest_tfacc.hcl.writing import block, body_of
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value, null, object_of


def generated_config(found: Undeclared) -> str:
    address, schema = found.address, found.schema
    if found.config is None:
        return generate_config(address, schema, found.value)
    return block("resource", address.type, address.name, body=body_of(schema, _written(schema, found.config)))


def _written(schema: Block, config: Value) -> Value:
    """Whatever the provider says, Terraform writes no secret and nothing deprecated."""
    if not isinstance(config.data, dict):
        return config
    written = dict(config.data)
    for name, attribute in schema.attributes.items():
        if attribute.sensitive or attribute.deprecated:
            written[name] = null()
    for name, nested in schema.nested.items():
        value = written[name]
        if nested.is_single:
            written[name] = _written(nested.block, value)
        elif isinstance(value.data, dict):
            written[name] = object_of({key: _written(nested.block, each) for key, each in value.data.items()})
        elif isinstance(value.data, tuple):
            written[name] = Value(value.type, tuple(_written(nested.block, each) for each in value.data))
    return object_of(written)
