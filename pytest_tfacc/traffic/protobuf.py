"""Protobuf's wire format as plain data, read with no schema.

A message is a dict by field number, and a field that is repeated has a list. The wire does not say whether a
run of bytes is text, a message or neither, so the bytes themselves decide. A wrong guess loses nothing: each
reading is taken only if it writes back to the very same bytes, so different values never look equal.
"""

import re
import struct
from itertools import groupby
from typing import Any, TypeAlias

MAX_NESTING = 32
"""A message that lies deeper is left as bytes."""
MAX_FIELDS = 250_000
KUBERNETES_MAGIC = b"k8s\0"
ORDER = "field order"

_LONGEST_PACKED = 1024
_VARINT, _FIXED64, _SIZED, _FIXED32 = 0, 1, 2, 5
_FIXED = {_FIXED64: ("fixed64", "<q", "double", "<d"), _FIXED32: ("fixed32", "<i", "float", "<f")}
"""The name and the layout of a fixed-width number, as an integer and as a fraction."""
_LAYOUTS = {each[at]: (kind, each[at + 1]) for kind, each in _FIXED.items() for at in (0, 2)}
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f]")
# A message that starts with a long string in field 1, 4 or 5 is printable. Little real text starts so.
_MESSAGE_STARTS = ("\n", '"', "*")

_Field: TypeAlias = tuple[int, int, int | bytes]
"""A number, a wire type and a value."""


class TooManyFields(ValueError):
    pass


class Reader:
    """Reads the messages of one body, which share the limit on fields."""

    def __init__(self) -> None:
        self._room = MAX_FIELDS

    def message(self, raw: bytes) -> dict[str, Any]:
        """Raises `ValueError` if the bytes are no message."""
        self._count()
        if raw.startswith(KUBERNETES_MAGIC):
            return self._enveloped(raw, 0)
        return self._data(self._fields(raw), 0)

    def _count(self) -> None:
        self._room -= 1
        if self._room < 0:
            raise TooManyFields(f"it has over {MAX_FIELDS} fields")

    def _fields(self, raw: bytes) -> list[_Field]:
        fields: list[_Field] = []
        at = 0
        while at < len(raw):
            self._count()
            tag, at = _read_varint(raw, at)
            number, kind = tag >> 3, tag & 7
            if not 0 < number < 2**29 or kind not in (_VARINT, _SIZED, *_FIXED):
                raise ValueError("a tag is invalid, or starts a group")
            size, at = (struct.calcsize(_FIXED[kind][1]), at) if kind in _FIXED else _read_varint(raw, at)
            if kind == _VARINT:
                fields.append((number, kind, size - 2**64 if size >> 63 else size))
                continue
            if at + size > len(raw):
                raise ValueError("it is cut short")
            fields.append((number, kind, raw[at : at + size]))
            at += size
        return fields

    def _data(self, fields: list[_Field], depth: int) -> dict[str, Any]:
        found: dict[str, list[Any]] = {}
        for number, kind, value in fields:
            found.setdefault(str(number), []).append(self._value(kind, value, depth + 1))
        return {number: values if values[1:] else values[0] for number, values in found.items()}

    def _value(self, kind: int, value: int | bytes, depth: int) -> Any:
        if isinstance(value, int):
            return value
        if kind in _FIXED:
            return _fixed(kind, value)
        try:
            text = value.decode()
        except UnicodeDecodeError:
            text = None
        if text is not None and not (text.startswith(_MESSAGE_STARTS) or _CONTROL.search(text)):
            return text
        try:
            if depth < MAX_NESTING:
                return (self._enveloped if value.startswith(KUBERNETES_MAGIC) else self._nested)(value, depth)
        except TooManyFields:
            raise
        except ValueError:
            pass
        return value if text is None or "\0" in text else text

    def _nested(self, raw: bytes, depth: int) -> dict[str, Any]:
        fields = self._fields(raw)
        numbers = [number for number, _ in groupby(field[0] for field in fields)]
        if len(set(numbers)) < len(numbers):
            raise ValueError("no encoder splits a repeated field")
        data = self._data(fields, depth)
        # Go writes a `oneof` last. These may also be mere bytes, whose order must not be lost.
        return data if numbers == sorted(numbers) else data | {ORDER: " ".join(data)}

    def _enveloped(self, raw: bytes, depth: int) -> dict[str, Any]:
        """Kubernetes wraps each object in a message that names its type."""
        match self._fields(raw.removeprefix(KUBERNETES_MAGIC)):
            case [(1, 2, bytes(type_)), (2, 2, bytes(inner)), (3, 2, b""), (4, 2, b"")]:
                match self._fields(type_):
                    case [(1, 2, bytes(version)), (2, 2, bytes(kind))]:
                        content = self._value(_SIZED, inner, depth + 1)
                        return {"apiVersion": version.decode(), "kind": kind.decode(), "object": content}
        return {"k8s": self._nested(raw.removeprefix(KUBERNETES_MAGIC), depth + 1)}


def write_message(data: dict[str, Any]) -> bytes:
    if "kind" in data:
        type_ = {"1": data["apiVersion"], "2": data["kind"]}
        data = {"k8s": {"1": type_, "2": data["object"], "3": "", "4": ""}}
    if "k8s" in data:
        return KUBERNETES_MAGIC + write_message(data["k8s"])
    return b"".join(
        _write_field(int(number), item)
        for number, value in data.items()
        if number != ORDER
        for item in (value if isinstance(value, list) else [value])
    )


def is_entry(data: Any) -> bool:
    """Whether the message looks like an entry of a map: a key in field 1, and a value in field 2."""
    return isinstance(data, dict) and data.keys() == {"1", "2"} and isinstance(data["1"], str | int)


def with_sorted_maps(data: Any) -> Any:
    """Sorts the entries of each map, which Go writes in a random order. Kubernetes sorts its own."""
    if isinstance(data, dict) and "kind" not in data:
        return {key: with_sorted_maps(value) for key, value in data.items()}
    if not isinstance(data, list):
        return data
    items = list(map(with_sorted_maps, data))
    is_map = all(map(is_entry, items)) and len({each["1"] for each in items}) == len(items)
    return sorted(items, key=lambda each: repr(each["1"])) if is_map else items


def packed_numbers(raw: bytes) -> list[int]:
    """The bytes as a repeated field of whole numbers, if they can be one."""
    numbers, at = [], 0
    try:
        while at < len(raw) <= _LONGEST_PACKED:
            number, at = _read_varint(raw, at)
            numbers.append(number)
    except ValueError:
        return []
    return numbers


def _fixed(kind: int, raw: bytes) -> dict[str, Any]:
    """Takes it for a fraction if it has a likely size as one."""
    whole_name, whole_layout, name, layout = _FIXED[kind]
    (number,) = struct.unpack(layout, raw)
    if not 1e-20 < abs(number) < 1e20:
        return {whole_name: struct.unpack(whole_layout, raw)[0]}
    rounded = (float(f"{number:.{digits}g}") for digits in range(1, 18))
    return {name: next(each for each in rounded if struct.pack(layout, each) == raw)}


def _write_field(number: int, value: Any) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    name = next(iter(value), "") if isinstance(value, dict) else ""
    if name in _LAYOUTS:
        kind, layout = _LAYOUTS[name]
        size, inner = struct.calcsize(layout), value[name]
        is_whole = name.startswith("fixed")
        raw = (inner % 256**size).to_bytes(size, "little") if is_whole else struct.pack(layout, inner)
        return _varint(number << 3 | kind) + raw
    if isinstance(value, bytes):
        raw = value
    else:
        raw = write_message(value) if isinstance(value, dict) else str(value).encode(errors="surrogateescape")
    return _varint(number << 3 | _SIZED) + _varint(len(raw)) + raw


def _read_varint(raw: bytes, start: int) -> tuple[int, int]:
    """The number, and where it ends. One with padding is refused, since it would not be written back so."""
    number = 0
    for count, byte in enumerate(raw[start : start + 10]):
        number |= (byte & 127) << 7 * count
        if byte < 128:
            if (count and not byte) or number >> 64:
                break
            return number, start + count + 1
    raise ValueError("a number is invalid")


def _varint(number: int) -> bytes:
    raw = bytearray()
    while number > 127:
        raw.append(number & 127 | 128)
        number >>= 7
    return bytes([*raw, number])
