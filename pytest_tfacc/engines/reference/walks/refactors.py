"""Evaluates what `import`, `moved`, `removed` and `replace_triggered_by` point at."""

from collections.abc import Iterator, Mapping, Sequence

from pytest_tfacc.engines.reference.config.declarations import Import, Module, Move, Removal
from pytest_tfacc.engines.reference.config.decoding import object_constraint
from pytest_tfacc.engines.reference.config.refactoring import address_from, format_endpoint, is_whole
from pytest_tfacc.engines.reference.config.targets import leading_key
from pytest_tfacc.engines.reference.pool import Slot
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.walks.changes import PlannedChange
from pytest_tfacc.engines.reference.walks.expansion import Names, expand
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.engines.reference.walks.refreshing import ImportRequest
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.hcl.static import IndexedReference
from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.model.addresses import Address, InstanceKey
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import AttributePath, Key, PathError, Step
from pytest_tfacc.values.types import STRING, ListType, TupleType, Type
from pytest_tfacc.values.value import Value, deep_marks, number, object_of
from pytest_tfacc.values.walk import value_at

Siblings = Mapping[Address, Mapping[InstanceKey, PlannedChange]]
"""The changes of each resource's instances, under its address without a key."""


def import_requests(block: Import, root: Namespace, slot: Slot) -> Iterator[tuple[Address, ImportRequest]]:
    for names in _repetitions(block, root.scope()):
        scope = root.scope(names)
        address = address_from((block.to.root, *evaluated_steps(block.to, scope)), block.to.span)
        given = block.id or block.identity
        if slot.allows_deferral and given and not evaluate(given, scope).is_wholly_known:
            yield address, ImportRequest(is_known=False)
        elif block.id:
            yield address, ImportRequest(_settled(block.id, scope, STRING, "id").data)
        elif block.identity:
            schemas = slot.process.identity_schemas
            if address.type not in schemas:
                detail = f"The provider has no identity for {address.type}."
                raise config_error(
                    "Invalid import identity argument", detail, block.identity.span, "Import by id."
                )
            constraint = object_constraint(schemas[address.type].block)
            yield address, ImportRequest(identity=_settled(block.identity, scope, constraint, "identity"))


def _repetitions(block: Import, scope: Scope) -> list[Names]:
    """Unlike a resource, an import may repeat over a list."""
    if block.repetition:
        value = evaluate(block.repetition.expression, scope)
        if isinstance(value.type, ListType | TupleType) and isinstance(value.data, tuple) and not value.marks:
            return [
                {"each": object_of({"key": number(i), "value": item})} for i, item in enumerate(value.data)
            ]
    return list(expand(block.repetition, scope).instances.values())


def _settled(expression: Expression, scope: Scope, type_: Type, name: str) -> Value:
    try:
        value = convert(evaluate(expression, scope), type_)
        if value.is_null or value.data == "":
            raise PathError("it cannot be null or empty")
        if not value.is_wholly_known:
            raise PathError("it depends on resource attributes that cannot be determined until apply")
        if marks := deep_marks(value):
            raise PathError(f"it cannot be {min(marks)}")
    except PathError as error:
        detail = f"The import {name} is unsuitable: {error}."
        raise config_error(f"Invalid import {name} argument", detail, expression.span) from None
    return value


def evaluated_steps(reference: IndexedReference, scope: Scope) -> AttributePath:
    return tuple(_key(step, scope) if isinstance(step, Expression) else step for step in reference.steps)


def _key(expression: Expression, scope: Scope) -> Step:
    value = evaluate(expression, scope)
    if value.marks or type(value.data) not in (int, str):
        detail = "An instance key must be a string or a whole number that is known, and not sensitive."
        raise config_error("Invalid index", detail, expression.span)
    return Key(value.data) if isinstance(value.data, str) else int(value.data)


def is_triggered(instance: Instance, siblings: Siblings) -> bool:
    for trigger in instance.resource.lifecycle.replace_triggered_by:
        name, *rest = evaluated_steps(trigger, instance.scope)
        key = leading_key(tuple(rest))
        path = tuple(rest if key is None else rest[1:])
        address = Address(trigger.root, str(name), module=instance.address.module)
        changes = siblings.get(address, {})
        if key is not None:
            changes = {key: changes[key]} if key in changes else {}
        if not changes:
            detail = f"There is no change found for {address.with_key(key)}."
            raise config_error("Invalid reference in replace_triggered_by expression", detail, trigger.span)
        for change in changes.values():
            if change.action in ("update", "replace") and (
                not path or value_at(change.before, path) != value_at(change.after, path)
            ):
                return True
    return False


def check_source_is_gone(move: Move, namespaces: Sequence[Namespace]) -> None:
    if any(_declares_source(move, namespace) for namespace in namespaces):
        detail = (
            f"This statement declares a move from {format_endpoint(move.source)}, but that is still declared."
        )
        raise config_error("Moved object still exists", detail, move.span, "Rename it in the config too.")


def _declares_source(move: Move, namespace: Namespace) -> bool:
    source = move.source
    holder = namespace.descendant(source.module if isinstance(source, Address) else source[:-1])
    if holder is None:
        return False
    if isinstance(source, Address):
        resource = holder.module.resources.get((source.mode, source.type, source.name))
        return resource is not None and (
            is_whole(move) or source.key in holder.resources[resource].expansion.instances
        )
    return (
        source[-1][0] in holder.module.calls if is_whole(move) else holder.descendant(source[-1:]) is not None
    )


def check_removed_is_gone(removal: Removal, root: Module) -> None:
    source = removal.source
    if root.resource_at(source) if isinstance(source, Address) else root.descendant(source):
        kind = "resource" if isinstance(source, Address) else "module"
        detail = (
            f"This statement declares a removal of {format_endpoint(source)}, but that is still declared."
        )
        raise config_error(
            f"Removed {kind} block still exists", detail, removal.span, f"Remove the {kind} block."
        )


def is_forgotten(address: Address, removals: Sequence[Removal]) -> bool:
    block = address.in_config
    for removal in removals:
        source = removal.source
        if block == source or (isinstance(source, tuple) and block.module[: len(source)] == source):
            return not removal.destroy
    return False
