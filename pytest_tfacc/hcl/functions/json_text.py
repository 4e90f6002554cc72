"""`jsonencode` and `jsondecode`."""

import json
import re
from decimal import Decimal
from typing import Any, NoReturn

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import (
    SEQUENCE_TYPES,
    Family,
    MaybeAbsent,
    QuotingError,
    check_nesting,
    checked_number,
)
from pytest_tfacc.values.numbers import format_number, is_infinite
from pytest_tfacc.values.types import BOOL, DYNAMIC, NUMBER, STRING, MapType, ObjectType, Type
from pytest_tfacc.values.value import Unknown, Value, boolean, null, object_of, string, tuple_of, unknown

family = Family()

_UNSAFE_IN_HTML = {ord(char): f"\\u{ord(char):04x}" for char in "<>&\u2028\u2029"}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPE_BY_FIRST_CHARACTER: dict[str, Type] = {
    '"': STRING,
    **dict.fromkeys("tf", BOOL),
    **dict.fromkeys("-.0123456789", NUMBER),
    **dict.fromkeys(["{", "[", "n", ""], DYNAMIC),
}


def quote_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).translate(_UNSAFE_IN_HTML)


def to_json(value: Value) -> str:
    match data := value.data:
        case str():
            return quote_json(data)
        case None | bool():
            return json.dumps(data)
        case tuple():
            return "[" + ",".join(map(to_json, data)) + "]"
        case dict():
            return "{" + ",".join(f"{quote_json(key)}:{to_json(item)}" for key, item in data.items()) + "}"
    if is_infinite(data):
        raise CallError("JSON has no infinity")
    return format_number(data)


@family.function()
def jsonencode(value: MaybeAbsent) -> Value:
    if value.is_wholly_known:
        return string(to_json(value))
    if not value.is_known and not value.data.not_null:
        return unknown(STRING)
    if isinstance(value.type, MapType | ObjectType):
        opening = "{"
    else:
        opening = "[" if isinstance(value.type, SEQUENCE_TYPES) else '"' if value.type is STRING else ""
    return Value(STRING, Unknown(not_null=True, prefix=opening))


def _decoded_type(text: Value) -> Type:
    first = text.data.prefix.lstrip()[:1]
    if first not in _TYPE_BY_FIRST_CHARACTER:
        raise QuotingError('JSON cannot start with "{}"', first, argument=0)
    return _TYPE_BY_FIRST_CHARACTER[first]


@family.function(returns=_decoded_type, nullable=True)
def jsondecode(text: str) -> Value:
    try:
        document = json.loads(
            text, parse_int=Decimal, parse_float=Decimal, parse_constant=_refuse, object_pairs_hook=tuple
        )
    except json.JSONDecodeError as error:
        raise CallError(
            f"invalid JSON at line {error.lineno}, column {error.colno}: {error.msg}", 0
        ) from None
    except ArithmeticError:
        raise CallError("a number in the JSON is out of range", 0) from None
    return _from_document(document, 0)


def _refuse(_: str) -> NoReturn:
    raise CallError("JSON has neither infinity nor NaN", 0)


def _from_document(document: Any, depth: int) -> Value:
    check_nesting(depth)
    match document:
        case str():
            return string(_LONE_SURROGATE.sub("\ufffd", document))
        case bool():
            return boolean(document)
        case Decimal():
            return checked_number(document)
        case list():
            return tuple_of(_from_document(item, depth + 1) for item in document)
        case tuple():
            return _from_pairs(document, depth + 1)
    return null()


def _from_pairs(pairs: tuple[tuple[str, Any], ...], depth: int) -> Value:
    attributes: dict[str, Value] = {}
    for raw_key, item in pairs:
        key, value = _LONE_SURROGATE.sub("\ufffd", raw_key), _from_document(item, depth)
        if key in attributes and attributes[key].type != value.type:
            raise QuotingError('the key "{}" is repeated with another type', key, argument=0)
        attributes[key] = value
    return object_of(attributes)
