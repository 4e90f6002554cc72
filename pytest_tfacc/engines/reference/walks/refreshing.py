"""Reads one object from its provider: one that is stored, or one to import."""

from dataclasses import replace
from typing import NamedTuple

from pytest_tfacc.engines.objchange.shapes import marked_like, with_empty_blocks
from pytest_tfacc.engines.objchange.validity import write_only_violations
from pytest_tfacc.engines.objchange.violations import Rule, Violation
from pytest_tfacc.engines.reference.config.decoding import object_constraint
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.state.upgrading import identity_of, upgraded_if_needed
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import unknown_paths

_VALID_OBJECT = Rule(
    "Provider produced invalid object",
    Code.PROVIDER_ERROR,
    "Read must return an object in which every value is known, and write-only ones are null.",
)


class ImportRequest(NamedTuple):
    id: str = ""
    identity: Value | None = None
    as_command: bool = False
    """As by `terraform import`, which unlike an import block takes several objects from one importer."""
    is_known: bool = True
    """Only a plan that allows deferral has one that is not."""


def refreshed(session: Session, subject: Subject, stored: Stored, action: str = "refresh") -> Stored | None:
    """`None` if the object is gone."""
    stored = upgraded_if_needed(session, subject, stored)
    slot, schema = session.pool.slot(stored.provider), stored.schema.block
    reply = session.ask(
        action,
        subject,
        lambda: session.provider(slot, subject).read(
            stored.type_name, stored.value, stored.private, stored.identity_value
        ),
    )
    if reply.value.is_null:
        return None
    violations = [Violation(path, "the value is unknown after a read") for path in unknown_paths(reply.value)]
    if not reply.deferred and (violations := violations + write_only_violations(schema, reply.value)):
        raise subject.error(*_VALID_OBJECT.report(violations))
    return replace(
        stored,
        value=marked_like(schema, with_empty_blocks(schema, reply.value), stored.value),
        private=reply.private,
        identity=identity_of(slot, stored.type_name, reply.identity)
        or (None if reply.deferred else stored.identity),
    )


def imported(instance: Instance, request: ImportRequest) -> Stored | None:
    """`None` if the import is deferred, and has given no object."""
    session, subject, slot, type_name = (
        instance.session,
        instance.subject,
        instance.slot,
        instance.address.type,
    )
    if not request.is_known:
        session.deferrals.setdefault(subject.address, "resource_config_unknown")
        return None
    identity = request.identity and _typed_identity(instance, request.identity)
    reply = session.ask("import", subject, lambda: slot.process.import_(type_name, request.id, identity))
    if reply.imported > 1 and not request.as_command:
        detail = f"The provider returned {reply.imported} objects, and an import block takes only one."
        fix = "Make the importer return this object alone. Only the import command takes several."
        raise subject.error(Diagnostic("Multiple import states not supported", detail, fix=fix))
    if reply.value.is_null and reply.deferred:
        return None
    if reply.value.is_null:
        detail = "The provider returned no object of this type for the given id."
        raise subject.error(Diagnostic("Import returned no resources", detail))
    stub = replace(
        instance.stored(reply.value),
        private=reply.private,
        identity=identity_of(slot, type_name, reply.identity),
    )
    found = refreshed(session, replace(subject, sends_meta=False), stub, "import")
    if found is None and subject.address in session.deferrals:
        return None
    if found is None:
        detail = "The provider detected that no object exists with the given id."
        fix = "Check the id, and that import sets every attribute that read needs."
        raise subject.error(Diagnostic("Cannot import non-existent remote object", detail, fix=fix))
    return replace(found, value=marked_like(instance.schema, found.value, instance.config()))


def _typed_identity(instance: Instance, identity: Value) -> Value:
    summary, type_name = "Invalid import identity argument", instance.address.type
    schemas = instance.slot.process.identity_schemas
    if type_name not in schemas:
        raise config_error(summary, f"The provider has no identity for {type_name}.", fix="Import by id.")
    try:
        return convert(identity, object_constraint(schemas[type_name].block))
    except PathError as error:
        raise config_error(summary, f"The import identity is unsuitable: {error}.") from None
