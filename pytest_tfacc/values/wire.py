"""The two encodings of a value: msgpack in the plugin protocol, and JSON in state files."""

import json
from decimal import Decimal
from typing import Any

import msgpack

from pytest_tfacc.values.numbers import Number, format_number
from pytest_tfacc.values.paths import Key, PathError, Step
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    Primitive,
    SetType,
    TupleType,
    Type,
    describe,
    type_from_json,
    type_to_json,
)
from pytest_tfacc.values.value import (
    UNKNOWN,
    Unknown,
    Value,
    boolean,
    list_of,
    map_of,
    number,
    object_of,
    set_of,
    string,
    tuple_of,
)

_COMPACT_JSON = json.JSONEncoder(separators=(",", ":"))
_PACKED_UNKNOWN = msgpack.ExtType(0, b"\0")
_REFINED_UNKNOWN_CODE = 12
_IS_NULL_REFINEMENT, _PREFIX_REFINEMENT = 1, 2
_LONGEST_PREFIX_BYTES = 256
"""As in core. A reader may refuse refinements of more than a kilobyte."""


def pack(value: Value, type_: Type) -> bytes:
    """`type_` is what the reader expects. Where that is dynamic, the value's own type goes along."""
    packed: bytes = msgpack.packb(_encode(value, type_, as_json=False))
    return packed


def unpack(packed: bytes, type_: Type) -> Value:
    try:
        document = msgpack.unpackb(packed, ext_hook=_unpack_unknown, unicode_errors="replace")
    except (ValueError, TypeError) as error:
        raise PathError(f"not valid msgpack ({error})") from None
    return from_document(document, type_)


def to_document(value: Value, type_: Type) -> Any:
    """The JSON form, with exact numbers. Write it with `dump_json`."""
    return _encode(value, type_, as_json=True)


def load_json(text: str | bytes) -> Any:
    return json.loads(text, parse_float=Decimal)


def dump_json(document: Any) -> str:
    try:
        return _COMPACT_JSON.encode(document)
    except TypeError:
        return _dump_with_decimals(document)


def _dump_with_decimals(document: Any) -> str:
    """`json.dumps` cannot write a `Decimal` as a number without rounding it."""
    if isinstance(document, Decimal):
        return str(document)
    if isinstance(document, dict):
        members = (f"{json.dumps(key)}:{_dump_with_decimals(item)}" for key, item in document.items())
        return "{" + ",".join(members) + "}"
    if isinstance(document, list | tuple):
        return "[" + ",".join(map(_dump_with_decimals, document)) + "]"
    return json.dumps(document)


def _encode(value: Value, type_: Type, *, as_json: bool) -> Any:
    data = value.data
    if type_ is DYNAMIC and value.type is not DYNAMIC:
        own_type, inner = type_to_json(value.type), _encode(value, value.type, as_json=as_json)
        return {"value": inner, "type": own_type} if as_json else [dump_json(own_type).encode(), inner]
    if isinstance(data, Unknown):
        if as_json:
            raise PathError("an unknown value has no JSON form")
        return _pack_unknown(data, type_)
    if data is None:
        return None
    if isinstance(type_, Primitive):
        return _pack_number(data) if type_ is NUMBER and not as_json else data
    match type_:
        case ObjectType(attributes):
            return {
                name: _encode(data[name], attributes[name], as_json=as_json) for name in sorted(attributes)
            }
        case MapType(element):
            return {key: _encode(item, element, as_json=as_json) for key, item in data.items()}
        case TupleType(elements):
            return [_encode(item, inner, as_json=as_json) for item, inner in zip(data, elements, strict=True)]
        case _:
            return [_encode(item, type_.element, as_json=as_json) for item in data]


def _pack_number(amount: Number) -> int | float | str:
    if isinstance(amount, int):
        return amount if -(2**63) <= amount < 2**63 else str(amount)
    return float(amount) if Decimal(float(amount)) == amount else format_number(amount)


def _pack_unknown(unknown: Unknown, type_: Type) -> msgpack.ExtType:
    refinements: dict[int, bool | str] = {}
    if unknown.not_null and type_ is not DYNAMIC:
        refinements[_IS_NULL_REFINEMENT] = False
    if (prefix := unknown.prefix) and type_ is STRING:
        if len(encoded := prefix.encode()) > _LONGEST_PREFIX_BYTES:
            # The last character could combine with one that is cut off.
            prefix = encoded[: _LONGEST_PREFIX_BYTES - 1].decode(errors="ignore")[:-1]
        refinements[_PREFIX_REFINEMENT] = prefix
    return (
        msgpack.ExtType(_REFINED_UNKNOWN_CODE, msgpack.packb(refinements)) if refinements else _PACKED_UNKNOWN
    )


def _unpack_unknown(code: int, payload: bytes) -> Unknown:
    if code != _REFINED_UNKNOWN_CODE or len(payload) <= 1:
        return UNKNOWN
    refinements = msgpack.unpackb(payload, strict_map_key=False)
    if not isinstance(refinements, dict) or not isinstance(refinements.get(_PREFIX_REFINEMENT, ""), str):
        raise ValueError("an unknown value has malformed refinements")
    return Unknown(refinements.get(_IS_NULL_REFINEMENT) is False, refinements.get(_PREFIX_REFINEMENT, ""))


def from_document(document: Any, type_: Type) -> Value:
    """Reads parsed JSON or msgpack. Attributes that are left out are null."""
    if document is None or isinstance(document, Unknown):
        return Value(type_, document)
    if isinstance(type_, Primitive):
        return _dynamic(document) if type_ is DYNAMIC else _primitive(document, type_)
    match type_, document:
        case ObjectType(attributes), dict():
            if extra := document.keys() - attributes.keys():
                raise PathError("the schema has no such attribute", (min(extra),))
            return object_of({name: _child(name, document.get(name), t) for name, t in attributes.items()})
        case MapType(element), dict():
            return map_of(element, {key: _child(Key(key), item, element) for key, item in document.items()})
        case ListType(element), list():
            return list_of(element, [_child(index, item, element) for index, item in enumerate(document)])
        case SetType(element), list():
            return set_of(element, [_child(index, item, element) for index, item in enumerate(document)])
        case TupleType(elements), list() if len(elements) == len(document):
            return tuple_of(_child(index, item, elements[index]) for index, item in enumerate(document))
    raise PathError(f"a value of type {describe(type_)} is required")


def _child(step: Step, document: Any, type_: Type) -> Value:
    try:
        return from_document(document, type_)
    except PathError as error:
        raise error.below(step) from None


def _dynamic(document: Any) -> Value:
    try:
        match document:
            case [bytes() | str() as own_type, inner]:
                return from_document(inner, type_from_json(json.loads(own_type)))
            case {"type": own_type, "value": inner}:
                return from_document(inner, type_from_json(own_type))
    except PathError:
        raise
    except ValueError as error:
        raise PathError(str(error)) from None
    raise PathError("a value of any type must come with its type")


def _primitive(document: Any, type_: Type) -> Value:
    match document:
        case str() if type_ is STRING:
            return string(document)
        case bool() if type_ is not NUMBER:
            return boolean(document) if type_ is BOOL else string(str(document).lower())
        case "true" | "false" if type_ is BOOL:
            return boolean(document == "true")
        case bytes():
            return _primitive(document.decode(errors="replace"), type_)
        case int() | float() | Decimal() | str() if type_ is not BOOL and not isinstance(document, bool):
            try:
                amount = number(Decimal(document) if isinstance(document, str) else document)
            except (ValueError, ArithmeticError):
                raise PathError("a number is required") from None
            return amount if type_ is NUMBER else string(format_number(amount.data))
    raise PathError(f"a value of type {describe(type_)} is required")
