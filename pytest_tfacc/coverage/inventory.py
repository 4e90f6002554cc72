"""The attributes that each provider offers, set against what the tests used.

A worker only compresses the schema as the provider sent it. The one process that writes the reports decodes
it, a type at a time, and keeps only counts for the types that no test used.
"""

import base64
import zlib
from collections.abc import Iterable, Iterator

import msgpack

from pytest_tfacc.coverage.usage import configurable_paths
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.providers.schemas import ProviderSchemas, decode_block
from pytest_tfacc.reports.coverage import joined, merge_coverage, type_coverage
from pytest_tfacc.reports.record import TypeCoverage, TypeKind, TypeUse

_MODES: dict[TypeKind, ResourceMode] = {
    "resource": ResourceMode.MANAGED,
    "data": ResourceMode.DATA,
    "action": ResourceMode.ACTION,
}


def pack_schemas(source: str, schemas: ProviderSchemas) -> str:
    """Packs schemas as text, since other plugins write pytest's reports as JSON."""
    types = sorted(
        (kind, name, bytes(encoded))
        for kind, mode in _MODES.items()
        for name, encoded in schemas.encoded(mode).items()
    )
    provider = "/".join(source.lower().split("/")[-2:])
    return base64.b64encode(zlib.compress(msgpack.packb([provider, schemas.protocol, types]), 1)).decode()


class SchemaInventory:
    def __init__(self) -> None:
        self._encoded: dict[tuple[str, TypeKind, str], set[tuple[bytes, int]]] = {}
        self._uses: dict[tuple[TypeKind, str], TypeUse] = {}

    def add_schemas(self, packed: str) -> None:
        provider, protocol, types = msgpack.unpackb(zlib.decompress(base64.b64decode(packed)))
        for kind, name, encoded in types:
            self._encoded.setdefault((provider, kind, name), set()).add((encoded, protocol))

    def add_uses(self, uses: Iterable[TypeUse]) -> None:
        for use in uses:
            self._uses[use.kind, use.type] = joined(use, self._uses.get((use.kind, use.type), use))

    def coverage(self) -> list[TypeCoverage]:
        return merge_coverage(self._types())

    def _types(self) -> Iterator[TypeCoverage]:
        for (provider, kind, name), variants in self._encoded.items():
            paths = {path for variant in variants for path in configurable_paths(decode_block(*variant))}
            yield type_coverage(
                provider, self._uses.get((kind, name)) or TypeUse(kind=kind, type=name), paths
            )
