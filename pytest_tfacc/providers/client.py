"""A running provider, called with typed values."""

import contextlib
import copy
import itertools
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.providers.connection import Connection
from pytest_tfacc.providers.describing import Describer
from pytest_tfacc.providers.replies import (
    FunctionError,
    RawState,
    Reply,
    attribute_path,
    deferral_in,
    diagnostics_in,
)
from pytest_tfacc.providers.state_store import StateStoreClient
from pytest_tfacc.secrets.values import sensitive_texts
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.types import Type
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.wire import from_document, load_json, pack, unpack

TERRAFORM_VERSION = "1.11.5"
"""What providers are told. It is the OpenTofu release that the reference engine follows."""

_VALIDATE_METHODS = {
    ResourceMode.MANAGED: "ValidateResourceConfig",
    ResourceMode.DATA: "ValidateDataResourceConfig",
    ResourceMode.EPHEMERAL: "ValidateEphemeralResourceConfig",
    ResourceMode.ACTION: "ValidateActionConfig",
}


class Provider:
    """Safe in several threads. A crash, a timeout or a malformed response raises `DiagnosticError`."""

    def __init__(
        self, connection: Connection, describer: Describer, on_secrets: Callable[[Iterable[str]], object]
    ) -> None:
        self._on_secrets = on_secrets
        self._connection = connection
        self._call = connection.call
        self.protocol = connection.protocol
        self.allows_deferral = False
        """What the calls to come tell the provider."""
        self._describer = describer
        self._last_objects: dict[str, tuple[bytes, Value]] = {}
        self.schemas = describer.schemas()
        meta = self.schemas.provider_meta
        self._meta = _dynamic(null(meta.block.type), meta.block.type) if meta else None

    @property
    def identity_schemas(self) -> Mapping[str, Schema]:
        return self._describer.identity_schemas()

    @property
    def is_running(self) -> bool:
        return self._connection.is_running

    @property
    def _capabilities(self) -> dict[str, bool | None]:
        return {"deferral_allowed": self.allows_deferral or None, "write_only_attributes_allowed": True}

    def with_meta(self, meta: Value) -> "Provider":
        """The same process, to which calls about objects and data sources carry this `provider_meta`."""
        assert self.schemas.provider_meta is not None
        view = copy.copy(self)
        view._meta = _dynamic(meta, self.schemas.provider_meta.block.type)
        return view

    def limit_calls(self, seconds: float) -> None:
        """Sets the timeout of the calls to come."""
        self._connection.limit_calls(seconds)

    def interrupt(self) -> None:
        self._connection.interrupt()

    def close(self) -> None:
        self._connection.close()

    def validate_provider(self, config: Value) -> Reply:
        encoded = _dynamic(config, self.schemas.provider.block.type)
        return Reply(diagnostics=diagnostics_in(self._call("ValidateProviderConfig", config=encoded)))

    def configure(self, config: Value) -> Reply:
        self._on_secrets(sensitive_texts(self.schemas.provider.block.mark_sensitive(config)))
        response = self._call(
            "ConfigureProvider",
            terraform_version=TERRAFORM_VERSION,
            config=_dynamic(config, self.schemas.provider.block.type),
            capabilities=self._capabilities,
        )
        return Reply(diagnostics=diagnostics_in(response))

    def validate(self, mode: ResourceMode, type_name: str, config: Value) -> Reply:
        response = self._call(
            _VALIDATE_METHODS[mode],
            type_name=type_name,
            config=_dynamic(config, self._type(type_name, mode)),
            capabilities=self._capabilities if mode is ResourceMode.MANAGED else None,
        )
        return Reply(diagnostics=diagnostics_in(response))

    def upgrade(self, type_name: str, stored: RawState) -> Reply:
        response = self._call(
            "UpgradeResourceState", type_name=type_name, version=stored.version, raw=_raw(stored)
        )
        return Reply(self._decode_object(type_name, response.value), diagnostics_in(response))

    def upgrade_identity(self, type_name: str, stored: RawState) -> Reply:
        response = self._call(
            "UpgradeResourceIdentity", type_name=type_name, version=stored.version, raw=_raw(stored)
        )
        return Reply(
            diagnostics=diagnostics_in(response), identity=self._decode_identity(type_name, response)
        )

    def read(
        self, type_name: str, state: Value, private: bytes = b"", identity: Value | None = None
    ) -> Reply:
        response = self._call(
            "ReadResource",
            **self._about_object(type_name, private, identity, state=state),
            capabilities=self._capabilities,
        )
        read = self._object_reply(type_name, response, diagnostics_in(response))
        return replace(read, deferred=deferral_in(response))

    def plan(
        self,
        type_name: str,
        prior: Value,
        proposed: Value,
        config: Value,
        private: bytes = b"",
        identity: Value | None = None,
    ) -> Reply:
        response = self._call(
            "PlanResourceChange",
            **self._about_object(type_name, private, identity, prior=prior, proposed=proposed, config=config),
            capabilities=self._capabilities,
        )
        return replace(
            self._object_reply(type_name, response, diagnostics_in(response)),
            requires_replace=tuple(map(attribute_path, response.requires_replace)),
            deferred=deferral_in(response),
            legacy_type_system=response.legacy_type_system,
        )

    def apply(
        self,
        type_name: str,
        prior: Value,
        planned: Value,
        config: Value,
        private: bytes = b"",
        identity: Value | None = None,
    ) -> Reply:
        response = self._call(
            "ApplyResourceChange",
            **self._about_object(type_name, private, identity, prior=prior, planned=planned, config=config),
        )
        applied = self._object_reply(type_name, response, diagnostics_in(response))
        return replace(applied, legacy_type_system=response.legacy_type_system)

    def import_(self, type_name: str, import_id: str = "", identity: Value | None = None) -> Reply:
        """The value is null if the provider imported nothing of this type."""
        response = self._call(
            "ImportResourceState",
            type_name=type_name,
            id=import_id,
            identity=self._encode_identity(type_name, identity),
            capabilities=self._capabilities,
        )
        reply = Reply(null(self._type(type_name)), diagnostics_in(response))
        if own := [each for each in response.imported if each.type_name == type_name]:
            reply = self._object_reply(type_name, own[0], reply.diagnostics)
        return replace(reply, imported=len(response.imported), deferred=deferral_in(response))

    def move(
        self,
        type_name: str,
        source_provider: str,
        source_type_name: str,
        source: RawState,
        private: bytes = b"",
        source_identity: RawState | None = None,
    ) -> Reply:
        response = self._call(
            "MoveResourceState",
            type_name=type_name,
            source_provider=source_provider,
            source_type_name=source_type_name,
            source_version=source.version,
            source=_raw(source),
            private=private,
            source_identity=_raw(source_identity) if source_identity else None,
            source_identity_version=source_identity.version if source_identity else None,
        )
        return self._object_reply(type_name, response, diagnostics_in(response))

    def read_data(self, type_name: str, config: Value) -> Reply:
        type_ = self._type(type_name, ResourceMode.DATA)
        response = self._call(
            "ReadDataSource",
            type_name=type_name,
            config=_dynamic(config, type_),
            provider_meta=self._meta,
            capabilities=self._capabilities,
        )
        return Reply(_value(response.value, type_), diagnostics_in(response), deferred=deferral_in(response))

    def open_ephemeral(self, type_name: str, config: Value) -> Reply:
        type_ = self._type(type_name, ResourceMode.EPHEMERAL)
        response = self._call(
            "OpenEphemeralResource",
            type_name=type_name,
            config=_dynamic(config, type_),
            capabilities=self._capabilities,
        )
        value, schema = _value(response.value, type_), self.schemas.types[ResourceMode.EPHEMERAL][type_name]
        self._on_secrets(sensitive_texts(schema.block.mark_sensitive(value)))
        return replace(_renewal(response), value=value, deferred=deferral_in(response))

    def renew_ephemeral(self, type_name: str, private: bytes) -> Reply:
        return _renewal(self._call("RenewEphemeralResource", type_name=type_name, private=private or None))

    def close_ephemeral(self, type_name: str, private: bytes) -> Reply:
        response = self._call("CloseEphemeralResource", type_name=type_name, private=private or None)
        return Reply(diagnostics=diagnostics_in(response))

    def generate_config(self, type_name: str, state: Value) -> Reply:
        """Gives the config that would make this object. Only if `schemas.generates_config`."""
        type_ = self._type(type_name)
        response = self._call("GenerateResourceConfig", type_name=type_name, state=_dynamic(state, type_))
        return Reply(_value(response.value, type_), diagnostics_in(response))

    def validate_list(self, type_name: str, config: Value) -> Reply:
        encoded = _dynamic(config, self.schemas.lists[type_name].block.type)
        response = self._call("ValidateListResourceConfig", type_name=type_name, config=encoded)
        return Reply(diagnostics=diagnostics_in(response))

    def list_(
        self, type_name: str, config: Value, *, include_resource: bool, limit: int
    ) -> Generator[Reply, None, None]:
        """Gives a reply for each event. Its value is null unless the object was asked for, and sent."""
        events = self._connection.stream(
            "ListResource",
            type_name=type_name,
            config=_dynamic(config, self.schemas.lists[type_name].block.type),
            include_resource=include_resource,
            limit=limit,
        )
        type_ = self._type(type_name)
        with contextlib.closing(events):
            for event in events:
                yield Reply(
                    _value(event.value, type_) if include_resource else null(type_),
                    diagnostics_in(event),
                    identity=self._decode_identity(type_name, event),
                    display_name=event.display_name.decode(errors="replace"),
                )

    def plan_action(self, type_name: str, config: Value, *, may_defer: bool) -> Reply:
        response = self._call(
            "PlanAction",
            type_name=type_name,
            config=_dynamic(config, self._type(type_name, ResourceMode.ACTION)),
            capabilities=self._capabilities | ({} if may_defer else {"deferral_allowed": None}),
        )
        return Reply(diagnostics=diagnostics_in(response), deferred=deferral_in(response))

    def invoke_action(self, type_name: str, config: Value, on_progress: Callable[[str], object]) -> Reply:
        schema = self.schemas.types[ResourceMode.ACTION][type_name].block
        self._on_secrets(sensitive_texts(schema.mark_sensitive(config)))
        events = self._connection.stream(
            "InvokeAction",
            type_name=type_name,
            config=_dynamic(config, schema.type),
            capabilities=self._capabilities,
        )
        diagnostics: tuple[Diagnostic, ...] = ()
        for event in events:
            if event.HasField("progress"):
                on_progress(event.progress.message.decode(errors="replace"))
            diagnostics += diagnostics_in(event.completed)
        return Reply(diagnostics=diagnostics)

    def call_function(self, name: str, arguments: Sequence[Value]) -> Value:
        signature = self.schemas.functions[name]
        variadic = itertools.repeat(signature.variadic) if signature.variadic else ()
        parameters = itertools.chain(signature.parameters, variadic)
        encoded = [
            _dynamic(value, parameter.type) for value, parameter in zip(arguments, parameters, strict=False)
        ]
        response = self._call("CallFunction", name=name, arguments=encoded)
        if response.HasField("error"):
            raise FunctionError(
                response.error.text, response.error.argument if response.error.HasField("argument") else None
            )
        return _value(response.value, signature.returns)

    def _type(self, type_name: str, mode: ResourceMode = ResourceMode.MANAGED) -> Type:
        return self.schemas.types[mode][type_name].block.type

    def _about_object(
        self, type_name: str, private: bytes, identity: Value | None, **values: Value
    ) -> dict[str, Any]:
        type_ = self._type(type_name)
        return {
            "type_name": type_name,
            "private": private or None,
            "identity": self._encode_identity(type_name, identity),
            "provider_meta": self._meta,
            **{name: _dynamic(value, type_) for name, value in values.items()},
        }

    def _object_reply(self, type_name: str, message: Any, diagnostics: tuple[Diagnostic, ...]) -> Reply:
        value = self._decode_object(type_name, message.value)
        return Reply(value, diagnostics, message.private, self._decode_identity(type_name, message))

    def _decode_object(self, type_name: str, message: Any) -> Value:
        """Most upgrades, reads and plans return the very bytes that came last."""
        packed, last = message.msgpack, self._last_objects.get(type_name)
        if not (packed and last and last[0] == packed):
            last = self._last_objects[type_name] = packed, _value(message, self._type(type_name))
        return last[1]

    def _encode_identity(self, type_name: str, identity: Value | None) -> dict[str, Any] | None:
        if identity is None or identity.is_null or type_name not in self.identity_schemas:
            return None
        return {"data": _dynamic(identity, self.identity_schemas[type_name].block.type)}

    def _decode_identity(self, type_name: str, message: Any) -> Value | None:
        if not message.identity.HasField("data") or type_name not in self.identity_schemas:
            return None
        return _value(message.identity.data, self.identity_schemas[type_name].block.type)


def state_store_of(provider: Provider, type_name: str, config: Value) -> StateStoreClient:
    """It is no method, since state stores are experimental and `Provider` is public."""
    block = provider.schemas.state_stores[type_name].block
    provider._on_secrets(sensitive_texts(block.mark_sensitive(config)))
    return StateStoreClient(provider._connection, type_name, pack(config, block.type))


def _dynamic(value: Value, type_: Type) -> dict[str, bytes]:
    return {"msgpack": pack(value, type_)}


def _raw(stored: RawState) -> dict[str, Any]:
    flatmap = [{"key": key, "value": text.encode()} for key, text in stored.flatmap.items()]
    return {"json": stored.json or None, "flatmap": flatmap}


def _value(message: Any, type_: Type) -> Value:
    try:
        if message.msgpack:
            return unpack(message.msgpack, type_)
        return from_document(load_json(message.json), type_) if message.json else null(type_)
    except ValueError as error:
        problem = Diagnostic("the provider returned a value that does not fit its own schema", str(error))
        raise DiagnosticError([problem]) from None


def _renewal(response: Any) -> Reply:
    renew_at = (
        response.renew_at.seconds + response.renew_at.nanos / 1e9 if response.HasField("renew_at") else None
    )
    return Reply(diagnostics=diagnostics_in(response), private=response.private, renew_at=renew_at)
