"""Reads `moved`, `removed` and `import` blocks."""

from collections.abc import Iterable
from dataclasses import replace

from pytest_tfacc.engines.reference.config.declarations import Endpoint, Import, Module, Move, Removal
from pytest_tfacc.engines.reference.config.reading import (
    blocks_of,
    expression_of,
    flag,
    only_block,
    read_body,
    read_provider_name,
    read_repetition,
    reference_in,
)
from pytest_tfacc.engines.reference.problems import config_error, unsupported
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.static import as_indexed_reference
from pytest_tfacc.hcl.syntax import Block, Expression
from pytest_tfacc.model.addresses import Address, ModulePath, ResourceMode, format_module, split_module
from pytest_tfacc.values.paths import Step


def read_move(module: Module, block: Block) -> Move:
    parts = read_body(block.body, block.span, required=("from", "to")).attributes
    source, target = _endpoint(parts["from"].expression), _endpoint(parts["to"].expression)
    if isinstance(source, Address) != isinstance(target, Address):
        detail = 'The "from" and "to" addresses must either both refer to resources or both refer to modules.'
        raise config_error('Invalid "moved" addresses', detail, block.span)
    if isinstance(source, Address) and isinstance(target, Address) and source.mode is not target.mode:
        detail = "A data source cannot become a managed resource, nor the other way round."
        raise config_error("Resource mode mismatch", detail, block.span)
    if source == target:
        detail = f"This statement declares a move from {format_endpoint(source)} to the same address."
        raise config_error("Redundant move statement", detail, block.span, "Remove the block.")
    move = Move(module, block.span, source, target)
    for other in module.moves:
        # A whole resource and its instance without a key are written alike, and are different things.
        if is_whole(other) == is_whole(move) and (other.source == source) != (other.target == target):
            detail = (
                f"A statement at {other.span.location} moves {format_endpoint(other.source)} to "
                f"{format_endpoint(other.target)}. Each object can have one source and one destination."
            )
            raise config_error("Ambiguous move statements", detail, block.span)
    return move


def is_whole(move: Move) -> bool:
    """Whether it moves every instance, each keeping its key."""
    ends = move.source, move.target
    return all((end.key if isinstance(end, Address) else end[-1][1]) is None for end in ends)


def read_removal(module: Module, block: Block) -> Removal:
    blocks = {"lifecycle": 0, "provisioner": 1, "connection": 0}
    body = read_body(block.body, block.span, (), blocks, required=("from",))
    if provisioners := blocks_of(body, "provisioner") + blocks_of(body, "connection"):
        raise unsupported("provisioners", provisioners[0].span)
    expression = body.attributes["from"].expression
    source = _endpoint(expression)
    if isinstance(source, Address) and source.mode is not ResourceMode.MANAGED:
        detail = "Data sources cannot be destroyed, so they need no removed block."
        raise config_error("Data source address is not allowed", detail, expression.span)
    if source != without_keys(source):
        kind = "Resource" if isinstance(source, Address) and source.key is not None else "Module"
        detail = "A removed block names a whole resource or module, and not one of its instances."
        raise config_error(f"{kind} instance address with keys is not allowed", detail, expression.span)
    lifecycle = only_block(body, "lifecycle")
    destroy = lifecycle and flag(read_body(lifecycle.body, lifecycle.span, required=("destroy",)), "destroy")
    return Removal(block.span, within(module.static_path, source), bool(destroy))


def read_import(module: Module, block: Block) -> Import:
    if module.call:
        fix = "Move it to the root module. Only Terraform 1.16 and later allow it elsewhere."
        raise unsupported("import blocks in called modules", block.span, fix)
    body = read_body(block.body, block.span, ("id", "identity", "for_each", "provider"), required=("to",))
    import_id, identity = expression_of(body, "id"), expression_of(body, "identity")
    if (import_id is None) == (identity is None):
        detail = 'Exactly one of the arguments "id" and "identity" is required.'
        raise config_error(
            "Invalid import block" if identity else "Missing required argument", detail, block.span
        )
    written = body.attributes["to"].expression
    to = as_indexed_reference(written)
    if to is None:
        raise config_error(
            "Invalid import address expression", "A resource's address is required.", written.span
        )
    steps = [0 if isinstance(step, Expression) else step for step in to.steps]
    target = address_from([to.root, *steps], written.span).in_config
    if target.mode is not ResourceMode.MANAGED:
        raise config_error("Invalid import address", "Only managed resources can be imported.", written.span)
    chosen = expression_of(body, "provider")
    provider = read_provider_name(chosen) if chosen else None
    return Import(
        module, str(target), block.span, target, to, import_id, identity, read_repetition(body), provider
    )


def address_from(steps: Iterable[Step], span: Span) -> Address:
    try:
        return Address.from_steps(tuple(steps))
    except ValueError as error:
        raise config_error("Invalid address", f"{str(error).capitalize()}.", span) from None


def _endpoint(expression: Expression) -> Endpoint:
    reference = reference_in(expression)
    steps = (reference.root, *reference.steps)
    module, rest = split_module(steps)
    return address_from(steps, expression.span) if rest else module


def within(module: ModulePath, endpoint: Endpoint) -> Endpoint:
    if isinstance(endpoint, Address):
        return replace(endpoint, module=module + endpoint.module)
    return module + endpoint


def without_keys(endpoint: Endpoint) -> Endpoint:
    return (
        endpoint.in_config if isinstance(endpoint, Address) else tuple((name, None) for name, _ in endpoint)
    )


def format_endpoint(endpoint: Endpoint) -> str:
    return str(endpoint) if isinstance(endpoint, Address) else format_module(endpoint)
