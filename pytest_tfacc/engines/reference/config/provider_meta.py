"""What a module's `provider_meta` blocks tell the providers of its resources."""

from collections.abc import Callable, Iterable

from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.layout import lay_out
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.hcl.evaluator import CONSTANT_SCOPE, evaluate_constant
from pytest_tfacc.hcl.syntax import Block
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.value import Value


def provider_meta_of(
    resource: Resource, is_its_provider: Callable[[str], bool], schema: Schema | None
) -> Value | None:
    """Only the block in the resource's own module counts. `is_its_provider` is given a local name."""
    blocks: Iterable[Block] = resource.module.provider_metas.values()
    block = next((each for each in blocks if is_its_provider(each.labels[0])), None)
    if block is None or resource.address.mode not in (ResourceMode.MANAGED, ResourceMode.DATA):
        return None
    if schema is None:
        summary = f"Provider {block.labels[0]} doesn't support provider_meta"
        detail = f"The provider of {resource!r} has no schema for provider_meta blocks."
        raise config_error(summary, detail, block.span, "Remove the block.")
    for attribute in block.body.content({}).attributes.values():
        evaluate_constant(attribute.expression)
    return decode(lay_out(block.body, block.span, schema.block), CONSTANT_SCOPE)
