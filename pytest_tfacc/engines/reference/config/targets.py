"""Which declaration a reference means."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pytest_tfacc.engines.reference.config.declarations import Module, ModuleCall, Node, Resource
from pytest_tfacc.engines.reference.problems import config_error, suggest
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.static import Reference
from pytest_tfacc.model.addresses import InstanceKey, ResourceMode
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.schema import Block

_Found = TypeVar("_Found")

CONTEXT_ATTRIBUTES = {
    "count": ("index",),
    "each": ("key", "value"),
    "path": ("module", "root", "cwd"),
    "terraform": ("workspace", "applying"),
    "tofu": ("workspace", "applying"),
}


class Target(NamedTuple):
    node: Node
    length: int
    """How many of the reference's steps lead to it."""
    key: InstanceKey = None
    """The instance of a resource, or of an output's module, if the reference names one."""


def target_of(module: Module, reference: Reference) -> Target | None:
    """`None` for the names that the context gives, such as `count.index`."""
    root = reference.root
    if root == "self":
        return None
    name = _name_at(reference, 0)
    if root in CONTEXT_ATTRIBUTES:
        if name not in CONTEXT_ATTRIBUTES[root]:
            detail = f'The "{root}" object does not have an attribute named "{name}".'
            fix = suggest(name, CONTEXT_ATTRIBUTES[root])
            raise config_error(f'Invalid "{root}" attribute', detail, reference.span, fix)
        return None
    if root == "var":
        return Target(_declared(module.variables, name, "input variable", reference.span), 1)
    if root == "local":
        return Target(_declared(module.locals, name, "local value", reference.span), 1)
    if root == "module":
        return _in_module(_declared(module.calls, name, "module", reference.span), reference.steps[1:])
    if root == "action":
        detail = "Actions can not be referenced in this context, but only in an action_trigger."
        raise config_error(
            "Invalid reference", detail, reference.span, "Refer to the resource that triggers it."
        )
    if root in ("data", "ephemeral", "resource", "list"):
        mode = ResourceMode.MANAGED if root == "resource" else ResourceMode(root)
        resource, length = _resource(module, mode, name, _name_at(reference, 1), reference.span), 2
    else:
        resource, length = _resource(module, ResourceMode.MANAGED, root, name, reference.span), 1
    return Target(resource, length, leading_key(reference.steps[length:]))


def leading_key(steps: AttributePath) -> InstanceKey:
    if steps and isinstance(steps[0], int | Key):
        return steps[0] if isinstance(steps[0], int) else str(steps[0])
    return None


def _name_at(reference: Reference, position: int) -> str:
    if position < len(reference.steps) and type(reference.steps[position]) is str:
        return str(reference.steps[position])
    detail = (
        f'A reference to "{reference.root}" must be followed by at least one attribute access, for the name.'
    )
    fix = "" if reference.steps else f'If this is meant as text, write it in quotes: "{reference.root}".'
    raise config_error("Invalid reference", detail, reference.span, fix)


def _declared(table: Mapping[str, _Found], name: str, kind: str, span: Span) -> _Found:
    if name not in table:
        article = "An" if kind[0] == "i" else "A"
        detail = f'{article} {kind} with the name "{name}" has not been declared.'
        raise config_error(
            f"Reference to undeclared {kind}", detail, span, suggest(name, table, "Declare it.")
        )
    return table[name]


def _resource(module: Module, mode: ResourceMode, type_name: str, name: str, span: Span) -> Resource:
    if found := module.resources.get((mode, type_name, name)):
        return found
    prefix = "" if mode is ResourceMode.MANAGED else f"{mode}."
    known = [".".join(key).removeprefix("managed.") for key in module.resources]
    place = repr(module.call) if module.call else "the root module"
    detail = f'There is no {mode} resource "{type_name}" "{name}" definition in {place}.'
    fix = suggest(f"{prefix}{type_name}.{name}", known, "Declare it.")
    raise config_error("Reference to undeclared resource", detail, span, fix)


def _in_module(call: ModuleCall, steps: AttributePath) -> Target:
    key = leading_key(steps)
    rest = steps if key is None else steps[1:]
    if (
        rest
        and type(rest[0]) is str
        and rest[0] in call.child.outputs
        and (key is not None) == is_keyed(call)
    ):
        return Target(call.child.outputs[rest[0]], 2 + (key is not None), key)
    return Target(call.child, 1)


def is_keyed(declaration: Resource | ModuleCall) -> bool:
    return declaration.repetition is not None and declaration.repetition.kind != "enabled"


def check_attribute(schema: Block, steps: AttributePath, span: Span) -> None:
    """Catches a misspelt attribute even where the object is unknown, or has no instance."""
    while steps and type(steps[0]) is str:
        name = steps[0]
        if name not in schema.type.attributes:
            detail = f'This object has no argument, nested block, or exported attribute named "{name}".'
            raise config_error("Unsupported attribute", detail, span, suggest(name, schema.type.attributes))
        nested = schema.blocks.get(name)
        if nested is None:
            return
        schema, steps = nested.block, steps[1 if nested.is_single else 2 :]
