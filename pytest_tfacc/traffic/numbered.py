"""The fields of a protobuf body, which have numbers and no names. A field is known by its place."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pytest_tfacc.traffic.codecs import PROTOBUF
from pytest_tfacc.traffic.documents import Document, FieldPath
from pytest_tfacc.traffic.protobuf import ORDER, is_entry


class NumberedField(NamedTuple):
    path: FieldPath
    key: str
    """That of the innermost entry of a map whose value holds the field. It is the only name on the wire."""
    data: Any

    @property
    def place(self) -> tuple[str, ...]:
        """The path without its indexes."""
        return tuple(step for step in self.path if isinstance(step, str))


def is_numbered(document: Document | None) -> bool:
    return document is not None and document.codec is PROTOBUF


def numbered_fields(document: Document | None) -> Iterator[NumberedField]:
    """The scalars of a protobuf body, and nothing for any other. JSON in a string stays a `Document`."""
    return _fields(document.data, (), "") if document and is_numbered(document) else iter(())


def _fields(data: Any, path: FieldPath, key: str) -> Iterator[NumberedField]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _fields(item, (*path, index), key)
    elif isinstance(data, dict):
        own = str(data["1"]) if path and is_entry(data) and isinstance(data["1"], str) else key
        for number, item in data.items():
            if number != ORDER:
                yield from _fields(item, (*path, number), own if number == "2" else key)
    else:
        yield NumberedField(path, key, data)
