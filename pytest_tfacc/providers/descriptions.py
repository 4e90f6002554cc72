"""Remembering each provider build's schemas, which are the same in every test."""

import contextlib
import functools
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_tfacc.providers.spec import Build

if TYPE_CHECKING:
    from pytest_tfacc.providers.schemas import ProviderSchemas
    from pytest_tfacc.values.schema import Schema


@dataclass
class Description:
    schemas: "ProviderSchemas | None" = None
    identity_schemas: "Mapping[str, Schema] | None" = None
    holds_for: str | None = None
    """The `SchemaCache.key` of the launches that need not be asked again."""
    is_on_disk: bool = False


def description_of(build: Build) -> Description:
    """Returns a build's description. It is empty until a launch, and again after it is rebuilt."""
    return _description((build.command, frozenset(build.env.items()), tuple(file_stamps(build))))


# It is keyed by the binary's size and time, so sharing it is safe. A launch of aws 6.46.0 takes 0.7 s with
# it and 3.6 s without. It is bounded, since a port or a folder in `env` makes a new build in each test.
@functools.lru_cache(maxsize=32)
def _description(_key: Hashable) -> Description:
    return Description()


def file_stamps(build: Build) -> Iterator[tuple[int, int]]:
    for word in build.command:
        with contextlib.suppress(OSError, ValueError):
            status = Path(word).stat()
            yield status.st_size, status.st_mtime_ns
