"""Converting a value to a type, as Terraform does wherever a type is expected."""

import re
from collections.abc import Iterable

from pytest_tfacc.values.compatibility import mismatch, unify
from pytest_tfacc.values.numbers import format_number, parse_number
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
    has_dynamic,
    inner_types,
    without_optional,
)
from pytest_tfacc.values.value import (
    UNKNOWN,
    Unknown,
    Value,
    boolean,
    deep_marks,
    list_of,
    map_of,
    null,
    object_of,
    set_of,
    tuple_of,
    unknown,
)

__all__ = ["convert", "unify"]

_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_QUOTED_ELEMENT = re.compile(r'element "(?:[^"\\]|\\.)*"')


def convert(value: Value, type_: Type) -> Value:
    """Marks stay where they are. Raises `PathError`, which never shows a key of a marked value."""
    if value.type is type_ or type_ is DYNAMIC:
        return value
    if reason := mismatch(value.type, type_):
        raise PathError(_QUOTED_ELEMENT.sub("an element", reason) if deep_marks(value) else reason)
    return _convert(value, type_)


def _convert(value: Value, wanted: Type) -> Value:
    if wanted is DYNAMIC or value.type == wanted:
        return value
    data = value.data
    if data is None:
        return Value(_filled_in(wanted, value.type), None, value.marks)
    if isinstance(data, Unknown):
        return Value(_filled_in(wanted, value.type), Unknown(True) if data.not_null else UNKNOWN, value.marks)
    try:
        match wanted:
            case Primitive():
                result = _to_primitive(value, wanted)
            case ObjectType():
                result = _to_object(value, wanted)
            case TupleType(elements):
                result = tuple_of(_child(index, item, elements[index]) for index, item in enumerate(data))
            case _:
                result = _to_collection(value, wanted)
    except PathError as error:
        if value.marks:
            raise PathError(error.message) from None
        raise
    return result.marked(value.marks)


def _child(step: Step, value: Value, wanted: Type) -> Value:
    try:
        return _convert(value, wanted)
    except PathError as error:
        raise error.below(step) from None


def _to_primitive(value: Value, wanted: Primitive) -> Value:
    data = value.data
    if wanted is STRING:
        return Value(STRING, str(data).lower() if value.type is BOOL else format_number(data))
    if wanted is NUMBER:
        try:
            return Value(NUMBER, parse_number(data))
        except ValueError as error:
            raise PathError(str(error)) from None
    if data in _BOOLEANS:
        return boolean(_BOOLEANS[data])
    if data.lower() in _BOOLEANS and not value.marks:
        raise PathError(f'a bool is required; to convert from string, use lowercase "{data.lower()}"')
    raise PathError("a bool is required")


def _to_object(value: Value, wanted: ObjectType) -> Value:
    attributes = {}
    for name, inner in wanted.attributes.items():
        given = value.data.get(name)
        if given is None and name not in wanted.optional:
            raise PathError(f'map has no element for required attribute "{name}"')
        if given is None:
            attributes[name] = null(without_optional(inner))
        elif isinstance(value.type, ObjectType):
            attributes[name] = _child(name, given, inner)
        elif reason := mismatch(given.type, inner):
            raise PathError(f'map element type is incompatible with attribute "{name}": {reason}')
        else:
            attributes[name] = _child(Key(name), given, inner)
    return object_of(attributes)


def _to_collection(value: Value, wanted: ListType | SetType | MapType) -> Value:
    to_list = isinstance(wanted, ListType)
    if to_list and isinstance(value.type, SetType) and len(value.data) > 1 and not value.is_wholly_known:
        # The unknown elements may yet turn out equal, so even the length is open.
        return unknown(_filled_in(wanted, value.type))
    element = wanted.element
    if element is DYNAMIC:
        element = unify(inner_types(value.type)) or DYNAMIC
    steps: list[Step] = [*map(Key, value.data)] if isinstance(wanted, MapType) else [*range(len(value.data))]
    items = [_child(step, item, element) for step, item in zip(steps, value.elements, strict=True)]
    if has_dynamic(element):
        items = _of_one_type(steps, items, wanted)
    element = without_optional(element)
    if isinstance(wanted, MapType):
        return map_of(element, dict(zip(value.data, items, strict=True)))
    return list_of(element, items) if to_list else set_of(element, items)


def _of_one_type(steps: Iterable[Step], items: list[Value], wanted: Type) -> list[Value]:
    """Each element has filled in the `any` parts of the element type in its own way."""
    if items and not isinstance(wanted, SetType):
        common = unify(item.type for item in items)
        if common is None:
            raise PathError("cannot find a common base type for all elements")
        items = [_child(step, item, common) for step, item in zip(steps, items, strict=True)]
    types = {item.type for item in items} - {DYNAMIC}
    if len(types) > 1:
        kind = {ListType: "list", SetType: "set"}.get(type(wanted), "map")
        raise PathError(f"element types must all match for conversion to {kind}")
    return [_convert(item, common) for common in types for item in items] or items


def _filled_in(wanted: Type, have: Type) -> Type:
    """The type of a converted null or unknown: `wanted`, with each `any` taken from `have`."""
    if wanted is DYNAMIC:
        return have
    if have is DYNAMIC or not has_dynamic(wanted):
        return without_optional(wanted)
    match wanted, have:
        case ObjectType(attributes), ObjectType(given):
            return ObjectType(
                {name: _filled_in(t, given.get(name, DYNAMIC)) for name, t in attributes.items()}
            )
        case ObjectType(attributes), MapType(element):
            return ObjectType({name: _filled_in(inner, element) for name, inner in attributes.items()})
        case TupleType(elements), TupleType(others) if len(elements) == len(others):
            return TupleType(tuple(map(_filled_in, elements, others)))
        case ListType() | SetType() | MapType(), _:
            return type(wanted)(_filled_in(wanted.element, unify(inner_types(have)) or DYNAMIC))
    return without_optional(wanted)
