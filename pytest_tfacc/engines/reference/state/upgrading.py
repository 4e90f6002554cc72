"""Brings a stored object to the schema of the provider that is running now."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pytest_tfacc.engines.objchange.shapes import marked_like, with_empty_blocks
from pytest_tfacc.engines.reference.pool import ProviderKey, Slot
from pytest_tfacc.engines.reference.problems import config_error, config_problem, suggest
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Identity, Store, Stored
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.providers.replies import RawState, Reply
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.types import ListType, MapType, ObjectType, SetType, Type
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import dump_json, from_document, load_json, to_document


def upgraded(
    session: Session, subject: Subject, stored: Stored, type_name: str, provider: ProviderKey
) -> Stored:
    """Has the provider read the stored object, as core does each time it takes one from the state.

    That matters even for the build that wrote it: SDKv2 fills in empty blocks here, and rounds numbers.
    """
    slot = session.pool.slot(provider)
    schema = _managed_schema(slot, subject, type_name)
    if stored.type_name == type_name:
        reply = _upgrade(session, subject, stored, slot, schema)
    else:
        reply = _move(session, subject, stored, slot, type_name)
    if reply.value.is_null or not reply.value.is_wholly_known:
        detail = "The upgraded or moved object is null, or holds an unknown value."
        raise subject.error(Diagnostic("Invalid resource state upgrade", detail))
    return replace(
        stored,
        type_name=type_name,
        value=marked_like(schema.block, with_empty_blocks(schema.block, reply.value), stored.value),
        schema=schema,
        provider=provider,
        release=slot.build.release,
        raw=None,
        needs_upgrade=False,
        private=reply.private,
        identity=identity_of(slot, type_name, reply.identity),
    )


def upgraded_if_needed(session: Session, subject: Subject, stored: Stored) -> Stored:
    if not stored.needs_upgrade:
        return stored
    return upgraded(session, subject, stored, stored.type_name, stored.provider)


def show_loaded(session: Session, store: Store, origin: str) -> None:
    """Decodes the objects of a state that was just loaded, so that a test can look at them.

    The providers are not configured yet, so the upgrade that counts, and may fail, is the next plan's.
    """
    for key, stored in list(store.objects.items()):
        address, slot = key.address, session.pool.slot(stored.provider)
        types = slot.schemas.types[address.mode]
        if address.mode is ResourceMode.DATA:
            del store.objects[key]
            with suppress(KeyError, ValueError):
                store.objects[key] = _decoded(stored, types[address.type])
        elif address.type not in types:
            detail = f"{origin}: provider {slot.build.name} does not have the resource type of {address}."
            raise config_error("Invalid state file", detail, fix=suggest(address.type, types))
        else:
            with suppress(DiagnosticError):
                shown = upgraded(session, Subject(str(address)), stored, address.type, stored.provider)
                store.objects[key] = replace(stored, value=shown.value, schema=shown.schema)


def _managed_schema(slot: Slot, subject: Subject, type_name: str) -> Schema:
    types = slot.schemas.types[ResourceMode.MANAGED]
    if type_name not in types:
        detail = f'The provider {slot.build.name} does not support the stored resource type "{type_name}".'
        raise subject.error(config_problem("Invalid resource type", detail, fix=suggest(type_name, types)))
    return types[type_name]


def identity_of(slot: Slot, type_name: str, value: Value | None) -> Identity | None:
    if value is None or value.is_null or not value.is_wholly_known:
        return None
    return Identity(value, _as_raw(value, slot.process.identity_schemas[type_name]))


def _as_raw(value: Value, schema: Schema) -> RawState:
    return RawState(schema.version, dump_json(to_document(value, schema.block.type)).encode())


def _upgrade(session: Session, subject: Subject, stored: Stored, slot: Slot, schema: Schema) -> Reply:
    raw, type_name = stored.raw or _as_raw(stored.value, stored.schema), stored.type_name
    _refuse_newer("schema", raw, schema, subject, slot)
    if raw.json and raw.version == schema.version and (stored.raw or stored.schema is not schema):
        raw = RawState(
            raw.version, dump_json(_without_removed(load_json(raw.json), schema.block.type)).encode()
        )
    reply = session.ask("refresh", subject, lambda: slot.process.upgrade(type_name, raw))
    return Reply(reply.value, private=stored.private, identity=_identity(session, subject, stored, slot))


def _identity(session: Session, subject: Subject, stored: Stored, slot: Slot) -> Value | None:
    """Unlike a state, an identity goes to the provider only if its version is old. The framework insists."""
    if stored.identity is None or (schema := slot.process.identity_schemas.get(stored.type_name)) is None:
        return None
    raw = stored.identity.raw
    _refuse_newer("identity schema", raw, schema, subject, slot)
    if raw.version < schema.version:
        return session.ask(
            "refresh", subject, lambda: slot.process.upgrade_identity(stored.type_name, raw)
        ).identity
    try:
        return from_document(load_json(raw.json), schema.block.type)
    except ValueError as error:
        detail = f"The stored identity does not fit version {schema.version} of its schema: {error}."
        fix = "A change of an identity schema needs a new version, and an upgrader."
        raise subject.error(Diagnostic("Failed to decode identity", detail, fix=fix)) from None


def _refuse_newer(kind: str, raw: RawState, schema: Schema, subject: Subject, slot: Slot) -> None:
    if raw.version > schema.version:
        detail = (
            f"The state has {kind} version {raw.version} of {subject.address}, "
            f"and this build of provider {slot.build.name} has version {schema.version}."
        )
        fix = "A state cannot go back to an older schema. Use the newer build."
        raise subject.error(
            config_problem("Resource instance managed by newer provider version", detail, fix=fix)
        )


def _move(session: Session, subject: Subject, stored: Stored, slot: Slot, type_name: str) -> Reply:
    if not slot.schemas.moves_state:
        detail = f"The provider {slot.build.name} does not support moved operations across resource types."
        raise subject.error(Diagnostic("Unsupported `moved` across resource types", detail))
    spec = session.context.providers.get(stored.provider.name)
    source = spec.source if spec else "terraform.io/builtin/terraform"
    # Providers compare this with their full address, and most know only Terraform's registry.
    source = source if source.count("/") == 2 else f"registry.terraform.io/{source}"
    raw = stored.raw or _as_raw(stored.value, stored.schema)
    identity = stored.identity.raw if stored.identity else None
    return session.ask(
        "refresh",
        subject,
        lambda: slot.process.move(type_name, source, stored.type_name, raw, stored.private, identity),
    )


def _without_removed(document: Any, type_: Type) -> Any:
    """A provider may drop an attribute without a new schema version, and core then drops its value."""
    match type_, document:
        case ObjectType(attributes), dict():
            return {
                name: _without_removed(item, attributes[name])
                for name, item in document.items()
                if name in attributes
            }
        case MapType(element), dict():
            return {key: _without_removed(item, element) for key, item in document.items()}
        case ListType(element) | SetType(element), list():
            return [_without_removed(item, element) for item in document]
    return document


def _decoded(stored: Stored, schema: Schema) -> Stored:
    document = _without_removed(load_json(stored.raw.json if stored.raw else b""), schema.block.type)
    value = schema.block.mark_sensitive(from_document(document, schema.block.type))
    return replace(stored, value=value, schema=schema, raw=None)
