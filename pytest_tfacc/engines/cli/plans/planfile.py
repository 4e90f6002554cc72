"""What only the CLI's private plan file holds: whole states, and the types of dynamic values.

No release promises this format, so whatever cannot be read counts as absent.
"""

import contextlib
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from google.protobuf.empty_pb2 import Empty
from google.protobuf.message import DecodeError
from google.protobuf.unknown_fields import UnknownFieldSet

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import Type
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import load_json, unpack

# Field numbers of the CLIs' `planfile.proto`.
_RESOURCES, _RESOURCE_ADDRESS, _RESOURCE_CHANGE = 3, 13, 9
_OUTPUTS, _OUTPUT_NAME, _OUTPUT_CHANGE = 4, 1, 2
_VALUES, _MSGPACK = 2, 1


@dataclass(frozen=True)
class PlanFile:
    encoded: bytes = b""
    stored: Document | None = None
    """The state before the refresh, with its objects moved and upgraded."""
    refreshed: Document | None = None

    @classmethod
    def read(cls, path: Path) -> "PlanFile":
        try:
            with zipfile.ZipFile(path) as archive:
                encoded, stored, refreshed = map(archive.read, ("tfplan", "tfstate-prev", "tfstate"))
        except (zipfile.BadZipFile, KeyError):
            return cls()
        return cls(encoded, _state(stored), _state(refreshed))

    def values(self, address: str, type_: Type) -> Iterator[Value]:
        """What an object or an output is before its change, and then after it."""
        for packed in self._packed.get(address, ()):
            with contextlib.suppress(PathError):
                yield unpack(packed, type_)

    @cached_property
    def _packed(self) -> dict[str, list[bytes]]:
        packed: dict[str, list[bytes]] = {}
        with contextlib.suppress(DecodeError, ValueError):
            for resource in _fields(self.encoded, _RESOURCES):
                address = parse_address(b"".join(_fields(resource, _RESOURCE_ADDRESS)).decode())
                values = _fields(resource, _RESOURCE_CHANGE, _VALUES, _MSGPACK)
                packed.setdefault(str(address), []).extend(values)
            for output in _fields(self.encoded, _OUTPUTS):
                name = b"".join(_fields(output, _OUTPUT_NAME)).decode()
                packed[f"output.{name}"] = list(_fields(output, _OUTPUT_CHANGE, _VALUES, _MSGPACK))
        return packed


def _fields(message: bytes, number: int, *below: int) -> Iterator[bytes]:
    """The contents of the fields that a path of numbers leads to."""
    fields: Any = UnknownFieldSet(Empty.FromString(message))
    for field in fields:
        if field.field_number == number and isinstance(field.data, bytes):
            yield from _fields(field.data, *below) if below else [field.data]


def _state(encoded: bytes) -> Document | None:
    try:
        document = load_json(encoded)
    except ValueError:
        return None
    return document if isinstance(document, dict) and document.get("version") == statefile.FORMAT else None
