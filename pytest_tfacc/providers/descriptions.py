"""What each build says about itself. It is asked once, since it says the same in every test."""

import contextlib
import functools
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.connection import Connection, UnimplementedError
from pytest_tfacc.providers.messages import METHODS, message_class
from pytest_tfacc.providers.process import PROTOCOLS
from pytest_tfacc.providers.replies import diagnostics_in
from pytest_tfacc.providers.schema_cache import SMALLEST_KEPT_BYTES, SchemaCache
from pytest_tfacc.providers.schemas import ProviderSchemas, decode_identity_schemas, decode_schemas
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.values.schema import Schema

if TYPE_CHECKING:
    from pytest_tfacc.providers.schemas import ProviderSchemas
    from pytest_tfacc.values.schema import Schema
_SCHEMAS, _IDENTITIES = "GetProviderSchema", "GetResourceIdentitySchemas"


@dataclass
class Description:
    schemas: "ProviderSchemas | None" = None
    identity_schemas: "Mapping[str, Schema] | None" = None
    holds_for: str | None = None
    """The `SchemaCache.key` of the launches that need not be asked again."""
    is_on_disk: bool = False


def description_of(build: Build) -> Description:
    """Returns a build's description. It is empty until a launch, and again after it is rebuilt."""
    return _description((build.command, frozenset(build.env.items()), tuple(_file_stamps(build))))


# It is keyed by the binary's size and time, so sharing it is safe. A launch of aws 6.46.0 takes 0.7 s with
# it and 3.6 s without. It is bounded, since a port or a folder in `env` makes a new build in each test.
@functools.lru_cache(maxsize=32)
def _description(_key: Hashable) -> Description:
    return Description()


def _file_stamps(build: Build) -> Iterator[tuple[int, int]]:
    for word in build.command:
        with contextlib.suppress(OSError, ValueError):
            status = Path(word).stat()
            yield status.st_size, status.st_mtime_ns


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
