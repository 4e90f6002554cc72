"""A provider's schemas, each decoded when it is first asked for."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.providers.messages import message_class
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting, Schema
from pytest_tfacc.values.types import Type, type_from_json

_Decoded = TypeVar("_Decoded")


@dataclass(frozen=True)
class FunctionParameter:
    name: str
    type: Type
    allow_null: bool
    allow_unknown: bool


@dataclass(frozen=True)
class FunctionSignature:
    parameters: tuple[FunctionParameter, ...]
    variadic: FunctionParameter | None
    returns: Type


@dataclass(frozen=True)
class ProviderSchemas:
    provider: Schema
    types: Mapping[ResourceMode, Mapping[str, Schema]]
    functions: Mapping[str, FunctionSignature]
    provider_meta: Schema | None = None
    plans_destroy: bool = False
    moves_state: bool = False
    is_optional: bool = False
    """Whether a process works without having been asked for these."""
    protocol: int = 6
    lists: Mapping[str, Schema] = field(default_factory=dict, kw_only=True)
    """The `config` block of each list resource."""
    generates_config: bool = field(default=False, kw_only=True)
    state_stores: Mapping[str, Schema] = field(default_factory=dict, kw_only=True)

    def encoded(self, mode: ResourceMode) -> Mapping[str, bytes]:
        """Each type's schema as the provider sent it, for `decode_block`."""
        types = self.types[mode]
        return types._encoded if isinstance(types, _Lazy) else {}


class _Lazy(Mapping[str, _Decoded]):
    def __init__(self, entries: Iterable[Any], message: Any, decode: Callable[[Any], _Decoded]) -> None:
        self._encoded: dict[str, bytes] = {entry.key: entry.value for entry in entries}
        self._decoded: dict[str, _Decoded] = {}
        self._message = message
        self._decode = decode

    def __getitem__(self, name: str) -> _Decoded:
        if name not in self._decoded:
            self._decoded[name] = self._decode(self._message.FromString(self._encoded[name]))
        return self._decoded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._encoded)

    def __len__(self) -> int:
        return len(self._encoded)


def decode_schemas(response: Any, protocol: int) -> ProviderSchemas:
    schema, entry = message_class(protocol, "Schema"), message_class(protocol, "Entry")
    actions = (entry(key=each.key, value=each.value.schema) for each in response.actions)
    return ProviderSchemas(
        provider=_schema(response.provider),
        types={
            ResourceMode.MANAGED: _Lazy(response.resources, schema, _schema),
            ResourceMode.DATA: _Lazy(response.data_sources, schema, _schema),
            ResourceMode.EPHEMERAL: _Lazy(response.ephemerals, schema, _schema),
            ResourceMode.ACTION: _Lazy(actions, schema, _schema),
        },
        functions=_Lazy(response.functions, message_class(protocol, "Function"), _signature),
        provider_meta=_schema(response.provider_meta) if response.provider_meta.HasField("block") else None,
        plans_destroy=response.capabilities.plan_destroy,
        moves_state=response.capabilities.move_resource_state,
        is_optional=response.capabilities.schema_optional,
        protocol=protocol,
        lists=_Lazy(response.lists, schema, _schema),
        state_stores=_Lazy(response.state_stores, schema, _schema),
        generates_config=response.capabilities.generate_resource_config,
    )


def decode_block(encoded: bytes, protocol: int) -> Block:
    return _block(message_class(protocol, "Schema").FromString(encoded).block)


def decode_identity_schemas(response: Any, protocol: int) -> Mapping[str, Schema]:
    return _Lazy(response.identities, message_class(protocol, "IdentitySchema"), _identity_schema)


def _schema(message: Any) -> Schema:
    return Schema(_block(message.block), message.version)


def _block(message: Any) -> Block:
    blocks = {
        nested.type_name: Nested(
            Nesting(nested.nesting), _block(nested.block), nested.min_items, nested.max_items
        )
        for nested in message.block_types
    }
    return Block(_attributes(message), blocks, deprecated=message.deprecated)


def _attributes(message: Any) -> dict[str, Attribute]:
    return {attribute.name: _attribute(attribute) for attribute in message.attributes}


def _attribute(message: Any) -> Attribute:
    nested = None
    if message.type:
        type_ = _type(message)
    else:
        nested = Nested(Nesting(message.nested_type.nesting), Block(_attributes(message.nested_type)))
        type_ = nested.nesting.around(nested.block.type)
    return Attribute(
        type_,
        required=message.required,
        optional=message.optional,
        computed=message.computed,
        sensitive=message.sensitive,
        write_only=message.write_only,
        deprecated=message.deprecated,
        nested=nested,
        description=message.description.decode(errors="replace"),
    )


def _identity_schema(message: Any) -> Schema:
    attributes = {
        attribute.name: Attribute(_type(attribute), required=attribute.required, optional=attribute.optional)
        for attribute in message.attributes
    }
    return Schema(Block(attributes), message.version)


def _signature(message: Any) -> FunctionSignature:
    variadic = _parameter(message.variadic) if message.HasField("variadic") else None
    return FunctionSignature(tuple(map(_parameter, message.parameters)), variadic, _type(message.returns))


def _parameter(message: Any) -> FunctionParameter:
    return FunctionParameter(message.name, _type(message), message.allow_null, message.allow_unknown)


def _type(message: Any) -> Type:
    return type_from_json(json.loads(message.type))
