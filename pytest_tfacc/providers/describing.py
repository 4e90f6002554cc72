"""Asking a provider for its schemas, unless the same binary has sent them already."""

from collections.abc import Mapping
from typing import Any

from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.connection import Connection, UnimplementedError
from pytest_tfacc.providers.descriptions import Description
from pytest_tfacc.providers.messages import METHODS, message_class
from pytest_tfacc.providers.process import PROTOCOLS
from pytest_tfacc.providers.replies import diagnostics_in
from pytest_tfacc.providers.schema_cache import SMALLEST_KEPT_BYTES, SchemaCache
from pytest_tfacc.providers.schemas import ProviderSchemas, decode_identity_schemas, decode_schemas
from pytest_tfacc.values.schema import Schema

_SCHEMAS, _IDENTITIES = "GetProviderSchema", "GetResourceIdentitySchemas"


def recall_schemas(known: Description, cache: SchemaCache) -> None:
    """Loads the schemas from disk. It needs no process, so it can be done while one starts."""
    if known.holds_for == cache.key:
        return
    for protocol in PROTOCOLS:
        if kept := cache.load(f"{_SCHEMAS}{protocol}"):
            reply = message_class(protocol, METHODS[_SCHEMAS][1]).FromString(kept)
            known.schemas, known.identity_schemas = decode_schemas(reply, protocol), None
            known.holds_for, known.is_on_disk = cache.key, True


class Describer:
    def __init__(self, connection: Connection, known: Description, cache: SchemaCache) -> None:
        self._connection = connection
        self._known = known
        self._cache = cache

    def schemas(self) -> ProviderSchemas:
        known, cache, protocol = self._known, self._cache, self._connection.protocol
        if known.schemas and known.holds_for and known.holds_for == cache.key:
            return known.schemas
        encoded = self._connection.send(_SCHEMAS, b"")
        reply = self._parse(_SCHEMAS, encoded)
        if errors := [diagnostic for diagnostic in diagnostics_in(reply) if diagnostic.is_error]:
            raise DiagnosticError(errors)
        schemas = decode_schemas(reply, protocol)
        holds = cache.key and schemas.is_optional and cache.program_is_the_provider(protocol)
        known.schemas, known.identity_schemas, known.holds_for = schemas, None, cache.key if holds else None
        known.is_on_disk = bool(holds) and len(encoded) >= SMALLEST_KEPT_BYTES
        if known.is_on_disk:
            cache.store(f"{_SCHEMAS}{protocol}", encoded)
        return schemas

    def identity_schemas(self) -> Mapping[str, Schema]:
        if self._known.identity_schemas is None:
            reply = self._parse(_IDENTITIES, self._encoded_identities())
            self._known.identity_schemas = decode_identity_schemas(reply, self._connection.protocol)
        return self._known.identity_schemas

    def _encoded_identities(self) -> bytes:
        if self._known.is_on_disk and (kept := self._cache.load(_IDENTITIES)):
            return kept
        try:
            encoded = self._connection.send(_IDENTITIES, b"")
        except UnimplementedError:
            return b""
        if self._known.is_on_disk and not self._parse(_IDENTITIES, encoded).diagnostics:
            self._cache.store(_IDENTITIES, encoded)
        return encoded

    def _parse(self, method: str, encoded: bytes) -> Any:
        return message_class(self._connection.protocol, METHODS[method][1]).FromString(encoded)
