"""Reads a file's top-level blocks into its module."""

from collections.abc import Callable
from typing import TypeVar

from pytest_tfacc.engines.modules import is_local_source
from pytest_tfacc.engines.querying import MISPLACED_LIST
from pytest_tfacc.engines.reference.config.actions import read_action, read_triggers
from pytest_tfacc.engines.reference.config.declarations import (
    Check,
    Declaration,
    Lifecycle,
    Local,
    Module,
    ModuleCall,
    Output,
    ProviderBlock,
    ProviderName,
    Resource,
    Variable,
)
from pytest_tfacc.engines.reference.config.module_settings import read_language_block, read_terraform_block
from pytest_tfacc.engines.reference.config.reading import (
    blocks_of,
    check_labels,
    check_name,
    expression_of,
    flag,
    items_of,
    literal,
    only_block,
    read_body,
    read_conditions,
    read_depends_on,
    read_provider_name,
    read_repetition,
    reference_in,
    text,
)
from pytest_tfacc.engines.reference.config.refactoring import read_import, read_move, read_removal
from pytest_tfacc.engines.reference.problems import USE_TERRAFORM, Problems, config_error, unsupported
from pytest_tfacc.hcl.constraints import Constraint, strict_constraint, type_constraint
from pytest_tfacc.hcl.static import (
    IndexedReference,
    as_indexed_reference,
    as_keyword,
    as_map,
    is_constant,
    references,
)
from pytest_tfacc.hcl.syntax import Block, Body, Expression
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import Value

_Key = TypeVar("_Key")
_Declared = TypeVar("_Declared", bound=Declaration)

_CALL_ARGUMENTS = ("source", "version", "providers", "count", "for_each", "depends_on")
_NOT_FOR_VARIABLES = (*_CALL_ARGUMENTS, "ignore_nested_deprecations")
META_ARGUMENTS = ("count", "for_each", "provider", "depends_on")
META_BLOCKS = {"lifecycle": 0, "provisioner": 1, "connection": 0}

_MANAGED_ONLY = (
    "create_before_destroy",
    "destroy",
    "prevent_destroy",
    "ignore_changes",
    "replace_triggered_by",
)
_NOT_RESOURCES = ("var", "local", "module", "data", "ephemeral", "count", "each", "path", "self", "terraform")


def read_file(module: Module, body: Body, problems: Problems) -> None:
    labels = {type_: count for type_, (count, _) in _READERS.items()}
    for block in read_body(body, body.span, blocks=labels).blocks:
        with problems.gathering():
            _READERS[block.type][1](module, block)


def _declare(table: dict[_Key, _Declared], key: _Key, declared: _Declared, summary: str) -> None:
    earlier = table.setdefault(key, declared)
    if earlier is not declared and earlier.span:
        detail = f"{declared!r} was already declared at {earlier.span.location}."
        raise config_error(summary, detail, declared.span, "Rename or remove one of them.")


def _refuse_escaping(block: Block) -> None:
    for escaping in blocks_of(block.body.content({"_": 0}), "_"):
        raise unsupported("escaping blocks", escaping.span)


def _marks(body: Body) -> frozenset[str]:
    return frozenset(name for name in ("sensitive", "ephemeral") if flag(body, name))


def _resource(module: Module, block: Block) -> None:
    resource = (read_action if block.type == "action" else read_resource)(module, block)
    address = resource.address
    summary = f'Duplicate {block.type} "{address.type}" configuration'
    _declare(module.resources, (address.mode.value, address.type, address.name), resource, summary)


def _variable(module: Module, block: Block) -> None:
    name = check_name(block.labels[0], "variable", block.span)
    if name in (*_CALL_ARGUMENTS, "lifecycle", "locals"):
        detail = f'The variable name "{name}" is reserved due to its special meaning inside module blocks.'
        raise config_error("Invalid variable name", detail, block.span, "Choose another name.")
    names = ("type", "default", "description", "sensitive", "ephemeral", "nullable", "deprecated", "const")
    body = read_body(block.body, block.span, names, {"validation": 0})
    type_ = expression_of(body, "type")
    variable = Variable(
        module,
        name,
        block.span,
        type_constraint(type_) if type_ else Constraint(DYNAMIC),
        nullable=flag(body, "nullable", default=True),
        marks=_marks(body),
        validations=read_conditions(body, "validation"),
        is_const=flag(body, "const"),
    )
    for mark in sorted(variable.marks) if variable.is_const else ():
        detail = f'A variable that is marked as "const" cannot also be marked as "{mark}".'
        raise config_error(f"Const variable cannot be {mark}", detail, block.span, "Keep one of the two.")
    if default := expression_of(body, "default"):
        variable.default = _default(variable, default)
    _declare(module.variables, name, variable, "Duplicate variable declaration")


def _default(variable: Variable, expression: Expression) -> Value:
    try:
        value = variable.constraint.apply(literal(expression))
    except PathError as error:
        detail = f"This default value is not compatible with the variable's type constraint: {error}."
    else:
        if variable.nullable or not value.is_null:
            return value
        detail = "A null default value is not valid when nullable=false."
    raise config_error("Invalid default value for variable", detail, expression.span)


def _locals(module: Module, block: Block) -> None:
    body = read_body(block.body, block.span, block.body.content({}).attributes)
    for name, attribute in body.attributes.items():
        local = Local(module, name, attribute.span, attribute.expression)
        _declare(module.locals, name, local, "Duplicate local value definition")


def _output(module: Module, block: Block) -> None:
    names = ("description", "sensitive", "ephemeral", "depends_on", "deprecated", "type")
    body = read_body(block.body, block.span, names, {"precondition": 0}, required=("value",))
    type_ = expression_of(body, "type")
    output = Output(
        module,
        check_name(block.labels[0], "output", block.span),
        block.span,
        body.attributes["value"].expression,
        _marks(body),
        read_depends_on(body),
        read_conditions(body, "precondition"),
        strict_constraint(type_) if type_ else None,
    )
    if "ephemeral" in output.marks and module.call is None:
        detail = "Root modules are not allowed to have outputs defined as ephemeral."
        raise config_error("Invalid output configuration", detail, block.span)
    _declare(module.outputs, output.name, output, "Duplicate output definition")


def _module(module: Module, block: Block) -> None:
    _refuse_escaping(block)
    blocks = {"lifecycle": 0}
    body = read_body(block.body, block.span, block.body.content(blocks).attributes, blocks, ("source",))
    source = body.attributes["source"].expression
    fix = 'Copy the module next to the config, and give a path that starts with "./" or "../".'
    path = text(source) if is_constant(source) or module.early is None else module.early.source(source)
    if not is_local_source(path):
        raise unsupported("remote modules", source.span, fix)
    lifecycle = only_block(body, "lifecycle")
    call = ModuleCall(
        module,
        check_name(block.labels[0], "module instance", block.span),
        block.span,
        path,
        {name: given for name, given in body.attributes.items() if name not in _NOT_FOR_VARIABLES},
        _passed_providers(expression_of(body, "providers")),
        read_repetition(body, read_body(lifecycle.body, lifecycle.span, ("enabled",)) if lifecycle else None),
        read_depends_on(body),
    )
    _declare(module.calls, call.name, call, "Duplicate module call")


def _passed_providers(expression: Expression | None) -> dict[ProviderName, ProviderName]:
    if expression is None:
        return {}
    items = as_map(expression)
    if items is None:
        raise config_error("Invalid expression", "A static map expression is required.", expression.span)
    return {read_provider_name(inner): read_provider_name(outer) for inner, outer in items}


def _provider(module: Module, block: Block) -> None:
    _refuse_escaping(block)
    body = block.body.content({})
    if for_each := body.attributes.get("for_each"):
        raise unsupported("for_each in a provider block", for_each.span)
    written = expression_of(body, "alias")
    alias = check_name(text(written), "provider alias", written.span) if written else None
    provider = ProviderBlock(module, block.labels[0], block.span, alias, block.body)
    _declare(module.providers, (provider.name, alias), provider, "Duplicate provider configuration")


def _check(module: Module, block: Block) -> None:
    body = read_body(block.body, block.span, blocks={"assert": 0, "data": 2})
    if scoped := blocks_of(body, "data"):
        raise unsupported("data sources inside check blocks", scoped[0].span)
    check = Check(module, block.labels[0], block.span, read_conditions(body, "assert"))
    if not check.assertions:
        raise config_error(
            "Zero assert blocks", "Check blocks must have at least one assert block.", block.span
        )
    _declare(module.checks, check.name, check, f'Duplicate check "{check.name}" configuration')


def _misplaced_list(module: Module, block: Block) -> None:
    detail = 'Blocks of type "list" are not expected here.'
    raise config_error("Unsupported block type", detail, block.span, MISPLACED_LIST)


_READERS: dict[str, tuple[int, Callable[[Module, Block], None]]] = {
    "resource": (2, _resource),
    "data": (2, _resource),
    "ephemeral": (2, _resource),
    "variable": (1, _variable),
    "locals": (0, _locals),
    "output": (1, _output),
    "module": (1, _module),
    "provider": (1, _provider),
    "terraform": (0, read_terraform_block),
    "language": (0, read_language_block),
    "check": (1, _check),
    "moved": (0, lambda module, block: module.moves.append(read_move(module, block))),
    "removed": (0, lambda module, block: module.removals.append(read_removal(module, block))),
    "import": (0, lambda module, block: module.imports.append(read_import(module, block))),
    "action": (2, _resource),
    "list": (2, _misplaced_list),
}


def read_resource(module: Module, block: Block) -> Resource:
    mode = ResourceMode.MANAGED if block.type == "resource" else ResourceMode(block.type)
    type_name = check_name(block.labels[0], "resource type", block.span)
    name = check_name(block.labels[1], "resource", block.span)
    _refuse_escaping(block)
    body = block.body.content(META_BLOCKS)
    for inner in body.blocks:
        if inner.type in ("provisioner", "connection"):
            raise unsupported("provisioners", inner.span)
        if (type_name, inner.type) == ("terraform_data", "store"):
            raise unsupported("the `store` block of terraform_data", inner.span, USE_TERRAFORM)
    lifecycle = _lifecycle_body(body, mode)
    provider = expression_of(body, "provider")
    resource = Resource(
        module,
        name,
        block.span,
        address=Address(type_name, name, None, mode, module.static_path),
        body=block.body,
        provider=read_provider_name(provider) if provider else (type_name.partition("_")[0], None),
        repetition=read_repetition(body, lifecycle),
        depends_on=read_depends_on(body),
        lifecycle=_read_lifecycle(lifecycle) if lifecycle else Lifecycle(),
    )
    resource.triggers = read_triggers(resource, lifecycle) if lifecycle else []
    return resource


def _lifecycle_body(resource: Body, mode: ResourceMode) -> Body | None:
    block = only_block(resource, "lifecycle")
    if block is None:
        return None
    check_labels(block, 0)
    blocks = {"precondition": 0, "postcondition": 0, "action_trigger": 0}
    body = read_body(block.body, block.span, (*_MANAGED_ONLY, "enabled"), blocks)
    for name, attribute in body.attributes.items():
        if name in _MANAGED_ONLY and mode is not ResourceMode.MANAGED:
            detail = f'The lifecycle argument "{name}" is defined only for managed resources.'
            raise config_error(
                f"Invalid {mode} resource lifecycle argument", detail, attribute.span, "Remove it."
            )
    return body


def _read_lifecycle(body: Body) -> Lifecycle:
    if not flag(body, "destroy", default=True):
        fix = "It would leave the object behind. To let go of one, use a `removed` block or tfacc.keep()."
        raise unsupported("`destroy = false` in a resource", body.attributes["destroy"].span, fix)
    ignored = expression_of(body, "ignore_changes")
    ignore_all = ignored is not None and as_keyword(ignored) == "all"
    paths = [] if ignore_all else map(reference_in, items_of(body, "ignore_changes"))
    return Lifecycle(
        create_before_destroy=flag(body, "create_before_destroy"),
        prevent_destroy=_read_guard(body),
        ignore_all=ignore_all,
        ignore_changes=[((path.root, *path.steps), path.span) for path in paths],
        replace_triggered_by=list(map(_read_trigger, items_of(body, "replace_triggered_by"))),
        preconditions=read_conditions(body, "precondition"),
        postconditions=read_conditions(body, "postcondition"),
    )


def _read_guard(lifecycle: Body) -> bool | Expression:
    guard = expression_of(lifecycle, "prevent_destroy")
    if guard is None or is_constant(guard):
        return flag(lifecycle, "prevent_destroy")
    for reference in references(guard):
        if reference.root in ("count", "each", "self"):
            detail = f"It cannot refer to {reference.root}, since it also counts for instances that are gone."
            raise config_error("Invalid reference in prevent_destroy", detail, reference.span)
    return guard


def _read_trigger(expression: Expression) -> IndexedReference:
    trigger = as_indexed_reference(expression)
    if trigger and trigger.root not in _NOT_RESOURCES and trigger.steps and type(trigger.steps[0]) is str:
        keys = [step for step in trigger.steps if isinstance(step, Expression)]
        if all(str(used) in ("count.index", "each.key") for key in keys for used in references(key)):
            return trigger
    detail = "Only resources, count.index, and each.key may be used in replace_triggered_by."
    fix = "To replace on a plain value, put it in the input of a terraform_data, and name that."
    raise config_error("Invalid reference in replace_triggered_by expression", detail, expression.span, fix)
