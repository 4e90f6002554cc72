"""Reading the parts that many kinds of block have in common."""

import re
from collections.abc import Collection, Mapping

from pytest_tfacc.engines.reference.config.declarations import Condition, ProviderName, Repetition
from pytest_tfacc.engines.reference.problems import config_error, suggest, unsupported
from pytest_tfacc.hcl.evaluator import evaluate_constant
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.static import Reference, as_indexed_reference, as_list, as_map, as_reference
from pytest_tfacc.hcl.syntax import Attribute, Block, Body, Expression, JsonString, nodes
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import BOOL, STRING, Primitive
from pytest_tfacc.values.value import Value, object_of, string, tuple_of

_NAME = re.compile(r"[^\W\d][\w-]*")
_LEFT_OUT = {"provisioner", "connection"}
_LOOK_IT_UP = "Remove it, or look its name up in the documentation."


def read_body(
    body: Body,
    header: Span,
    attributes: Collection[str] = (),
    blocks: Mapping[str, int] | None = None,
    required: Collection[str] = (),
) -> Body:
    """Refuses whatever is not named. `blocks` gives each block type's number of labels."""
    blocks = blocks or {}
    content = body.content(blocks)
    errors = [
        _unexpected_attribute(attribute, [*attributes, *required], blocks)
        for name, attribute in content.attributes.items()
        if name not in attributes and name not in required
    ]
    for block in content.blocks:
        if block.type in blocks:
            check_labels(block, blocks[block.type])
        else:
            errors.append(_unexpected_block(block, [*attributes, *required], blocks))
    for name in required:
        if name not in content.attributes:
            detail = f'The argument "{name}" is required, but no definition was found.'
            fix = f"Add `{name} = ...` to the block."
            errors.append(config_error("Missing required argument", detail, header, fix))
    if errors:
        raise DiagnosticError(each for error in errors for each in error.diagnostics)
    return content


def _unexpected_attribute(
    attribute: Attribute, attributes: Collection[str], blocks: Collection[str]
) -> DiagnosticError:
    name = attribute.name
    if name in blocks:
        fix = f'Did you mean to define a block of type "{name}"? If so, leave out the equals sign.'
    else:
        fix = suggest(name, {*attributes, *blocks} - {"dynamic", *_LEFT_OUT}) or _LOOK_IT_UP
    span = attribute.span._replace(end=attribute.span.start + len(name))
    return config_error(
        "Unsupported argument", f'An argument named "{name}" is not expected here.', span, fix
    )


def _unexpected_block(block: Block, attributes: Collection[str], blocks: Collection[str]) -> DiagnosticError:
    if block.type in attributes:
        fix = f'Did you mean to define argument "{block.type}"? If so, use the equals sign.'
    else:
        fix = suggest(block.type, set(blocks) - _LEFT_OUT) or _LOOK_IT_UP
    detail = f'Blocks of type "{block.type}" are not expected here.'
    return config_error("Unsupported block type", detail, block.span, fix)


def check_labels(block: Block, wanted: int) -> None:
    if len(block.labels) != wanted:
        problem = "Missing name" if len(block.labels) < wanted else "Extraneous label"
        detail = f"All {block.type} blocks must have {wanted} label(s)."
        example = " ".join([block.type, *['"..."'] * wanted])
        raise config_error(f"{problem} for {block.type}", detail, block.span, f"Write `{example} {{`.")


def check_name(name: str, what: str, span: Span) -> str:
    if not _NAME.fullmatch(name):
        detail = (
            "A name must start with a letter or underscore "
            "and may contain only letters, digits, underscores, and dashes."
        )
        raise config_error(f"Invalid {what} name", detail, span, "Choose another name.")
    return name


def blocks_of(body: Body, type_: str) -> list[Block]:
    return [block for block in body.blocks if block.type == type_]


def only_block(body: Body, type_: str) -> Block | None:
    found = blocks_of(body, type_)
    if len(found) > 1:
        detail = f'Only one block of type "{type_}" is allowed. The first is at {found[0].span.location}.'
        raise config_error(f"Duplicate {type_} block", detail, found[1].span, "Merge the two blocks.")
    return found[0] if found else None


def expression_of(body: Body, name: str) -> Expression | None:
    return body.attributes[name].expression if name in body.attributes else None


def literal(expression: Expression) -> Value:
    """Where nothing can be referred to, the strings of a JSON file are no templates."""
    if isinstance(expression, JsonString):
        return string(expression.text)
    if not any(isinstance(node, JsonString) for node in nodes(expression)):
        return evaluate_constant(expression)
    if (items := as_map(expression)) is not None:
        return object_of({str(literal(key).data): literal(value) for key, value in items})
    return tuple_of(list(map(literal, expression.children())))


def constant(expression: Expression, type_: Primitive) -> Value:
    try:
        value = convert(literal(expression), type_)
        if value.is_null:
            raise PathError("null value is not allowed")
    except PathError as error:
        raise config_error("Unsuitable value type", f"Unsuitable value: {error}.", expression.span) from None
    return value


def flag(body: Body, name: str, *, default: bool = False) -> bool:
    expression = expression_of(body, name)
    return bool(constant(expression, BOOL).data) if expression else default


def text(expression: Expression) -> str:
    return str(constant(expression, STRING).data)


def items_of(body: Body, name: str) -> list[Expression]:
    expression = expression_of(body, name)
    if expression is None:
        return []
    items = as_list(expression)
    if items is None:
        detail = "A static list expression is required."
        raise config_error("Invalid expression", detail, expression.span, f"Write `{name} = [...]`.")
    return items


def reference_in(expression: Expression) -> Reference:
    reference = as_reference(expression)
    if reference is None:
        detail = (
            "A single static variable reference is required: "
            "only attribute access and indexing with constant keys."
        )
        raise config_error("Invalid expression", detail, expression.span)
    return reference


def read_depends_on(body: Body) -> list[Reference]:
    found = list(map(reference_in, items_of(body, "depends_on")))
    for reference in found:
        if reference.root == "action":
            detail, fix = (
                "Actions can not be referenced in depends_on.",
                "Name the resource that triggers it.",
            )
            raise config_error("Invalid depends_on Action Reference", detail, reference.span, fix)
    return found


def read_conditions(body: Body, type_: str) -> list[Condition]:
    conditions = []
    for block in blocks_of(body, type_):
        parts = read_body(block.body, block.span, required=("condition", "error_message")).attributes
        conditions.append(Condition(parts["condition"].expression, parts["error_message"].expression))
    return conditions


def read_repetition(body: Body, lifecycle: Body | None = None) -> Repetition | None:
    found = []
    if count := expression_of(body, "count"):
        found.append(Repetition("count", count))
    if for_each := expression_of(body, "for_each"):
        found.append(Repetition("for_each", for_each))
    if enabled := lifecycle and expression_of(lifecycle, "enabled"):
        found.append(Repetition("enabled", enabled))
    if len(found) > 1:
        names = f'"{found[0].kind}" and "{found[1].kind}"'
        detail = f"The {names} meta-arguments are mutually-exclusive."
        raise config_error(f"Invalid combination of {names}", detail, found[1].expression.span, "Keep one.")
    return found[0] if found else None


def read_provider_name(expression: Expression) -> ProviderName:
    indexed = as_indexed_reference(expression)
    if indexed and len(indexed.steps) == 2 and expression.span.text.endswith("]"):
        raise unsupported("for_each in a provider block", expression.span)
    reference = as_reference(expression)
    if (
        reference is None
        or len(reference.steps) > 1
        or any(type(step) is not str for step in reference.steps)
    ):
        detail = "A provider's name is required, optionally followed by a period and an alias."
        raise config_error("Invalid provider configuration reference", detail, expression.span)
    return reference.root, str(reference.steps[0]) if reference.steps else None
