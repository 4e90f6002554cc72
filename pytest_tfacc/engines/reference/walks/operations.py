"""Carries out one planned change, and saves what comes of it even if it fails."""

from dataclasses import replace

from pytest_tfacc.engines.objchange.consistency import consistency_violations, unknown_violations
from pytest_tfacc.engines.objchange.shapes import marked_like, unknown_as_null
from pytest_tfacc.engines.objchange.validity import write_only_violations
from pytest_tfacc.engines.objchange.violations import (
    COMPLETE_RESULT,
    CONSISTENT_RESULT,
    FINAL_PLAN,
    Violation,
)
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored
from pytest_tfacc.engines.reference.state.upgrading import identity_of
from pytest_tfacc.engines.reference.walks.changes import PlannedChange, is_equal
from pytest_tfacc.engines.reference.walks.deferring import refuse_late_deferral
from pytest_tfacc.engines.reference.walks.diffing import plan_object
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.value import Value, null


def delete(session: Session, store: Store, key: ObjectKey, change: PlannedChange) -> None:
    """`change` is a deletion, or a replacement, whose identity is that of the new object."""
    stored, subject = store.objects[key], Subject(str(key.address))
    slot, nothing = session.pool.slot(stored.provider), null(stored.value.type)
    session.context.journal.operations.append(Operation("delete", subject.address))
    identity = change.identity if change.action == "delete" else None
    arguments = stored.type_name, change.before, nothing, nothing, change.private, identity
    reply, errors = session.attempt(
        "delete", subject, lambda: session.provider(slot, subject).apply(*arguments)
    )
    if not reply.value.is_null:
        value = marked_like(stored.schema.block, unknown_as_null(reply.value))
        # Core keeps neither the config's marks nor create_before_destroy here.
        store.objects[key] = replace(stored, value=value, private=reply.private, create_before_destroy=False)
        violation = Violation((), "after applying a delete change, the provider returned a non-null object")
        errors = errors or list(map(subject.place, COMPLETE_RESULT.report([violation])))
    if errors:
        raise DiagnosticError(errors)
    del store.objects[key]
    store.save()


def final_plan(
    instance: Instance, config: Value, first: PlannedChange, stored: Stored | None
) -> PlannedChange:
    """Plans again, now that what the object needs is known."""
    final = plan_object(instance, config, stored)
    refuse_late_deferral(instance)
    expected = "create" if first.action == "replace" else first.action
    violations = consistency_violations(instance.schema, first.after, final.after)
    if final.action != expected and (expected, final.action) != ("update", "no-op"):
        change = f"the provider changed the planned action from {expected} to {final.action}"
        violations = [Violation(next(iter(final.replace_paths), ()), change)]
    if violations:
        raise instance.subject.error(*FINAL_PLAN.report(violations))
    return final


def write(
    instance: Instance, config: Value, change: PlannedChange, stored: Stored | None
) -> tuple[Stored | None, list[Diagnostic]]:
    """Creates or updates. Gives what now exists, and the errors."""
    session, subject, slot, schema = instance.session, instance.subject, instance.slot, instance.schema
    session.context.journal.operations.append(Operation(change.action, subject.address))
    if stored and is_equal(change.before, change.after):
        # Only what is sensitive has changed, which is no business of the provider's.
        return replace(stored, value=change.after), []
    arguments = instance.address.type, change.before, change.after, config, change.private, change.identity
    reply, errors = session.attempt(
        change.action, subject, lambda: session.provider(slot, subject).apply(*arguments)
    )
    value = marked_like(schema, unknown_as_null(reply.value), change.after)
    errors = errors or list(map(subject.place, _judge(instance, change, reply, value)))
    if value.is_null:
        return stored, errors
    identity = identity_of(slot, instance.address.type, reply.identity) or (
        stored.identity if stored else None
    )
    tainted = bool(errors) and change.action == "create"
    return replace(instance.stored(value), private=reply.private, identity=identity, tainted=tainted), errors


def _judge(instance: Instance, change: PlannedChange, reply: Reply, value: Value) -> list[Diagnostic]:
    if incomplete := unknown_violations(reply.value) + write_only_violations(instance.schema, value):
        return COMPLETE_RESULT.report(incomplete)
    violations = CONSISTENT_RESULT.report(consistency_violations(instance.schema, change.after, value))
    if not reply.legacy_type_system or value.is_null:
        return violations
    instance.session.forgive(instance.subject, violations)
    return []
