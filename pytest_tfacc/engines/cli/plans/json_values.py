"""Values as `show -json` prints them: without types, and with what is unknown or sensitive told apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from pytest_tfacc.values.paths import AttributePath, Key, Step
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    SetType,
    TupleType,
    Type,
    has_dynamic,
)
from pytest_tfacc.values.value import SENSITIVE, UNKNOWN, Value, list_of, map_of, object_of, set_of, tuple_of
from pytest_tfacc.values.walk import mark_paths
from pytest_tfacc.values.wire import from_document


def read_value(printed: Any, unknown: Any, sensitive: Any, type_: Type) -> Value:
    """`unknown` and `sensitive` mirror the value, with `true` at each such place.

    Where `type_` is dynamic, an array is taken for a tuple and an object for an object.
    """
    return marked(_typed(_with_unknowns(printed, unknown), type_), sensitive)


def marked(value: Value, sensitive: Any) -> Value:
    return mark_paths(value, _flagged(sensitive), SENSITIVE)


def read_path(steps: Sequence[Any], type_: Type) -> AttributePath:
    """The JSON does not tell a map's key from an attribute's name, so the type must."""
    path: list[Step] = []
    for step in steps:
        if not isinstance(step, str | int):  # The key of a set's element is the element.
            break
        is_collection = isinstance(type_, ListType | MapType | SetType)
        path.append(Key(step) if is_collection and isinstance(step, str) else step)
        type_ = _inner(type_, step)
    return tuple(path)


def print_alike(one: Value, other: Value) -> bool:
    """Whether two values differ in no more than the JSON leaves out."""
    if not (one.is_known and other.is_known):
        return one.is_known == other.is_known
    if isinstance(one.data, dict) and isinstance(other.data, dict):
        return one.data.keys() == other.data.keys() and all(
            print_alike(inner, other.data[name]) for name, inner in one.data.items()
        )
    if isinstance(one.data, tuple) and isinstance(other.data, tuple):
        return len(one.data) == len(other.data) and all(map(print_alike, one.data, other.data))
    return one == other or (one.is_null and other.is_null)


def _with_unknowns(printed: Any, unknown: Any) -> Any:
    """An unknown attribute is left out of the printed value, and an unknown element is null there."""
    if unknown is True:
        return UNKNOWN
    if isinstance(printed, dict) and isinstance(unknown, dict):
        return printed | {name: _with_unknowns(printed.get(name), flag) for name, flag in unknown.items()}
    if isinstance(printed, list) and isinstance(unknown, list) and unknown:
        return [_with_unknowns(*pair) for pair in zip(printed, unknown, strict=True)]
    return printed


def _typed(printed: Any, type_: Type) -> Value:
    if not has_dynamic(type_):
        return from_document(printed, type_)
    match printed, type_:
        case dict(), ObjectType(attributes):
            return object_of({name: _typed(printed.get(name), each) for name, each in attributes.items()})
        case dict(), MapType(element):
            return map_of(element, {key: _typed(item, element) for key, item in printed.items()})
        case dict(), _:
            return object_of({name: _typed(item, DYNAMIC) for name, item in printed.items()})
        case list(), ListType(element):
            return list_of(element, [_typed(item, element) for item in printed])
        case list(), SetType(element):
            return set_of(element, [_typed(item, element) for item in printed])
        case list(), _:
            return tuple_of(_typed(item, _inner(type_, index)) for index, item in enumerate(printed))
    if printed is None or printed is UNKNOWN:
        return Value(type_, printed)
    return from_document(printed, {str: STRING, bool: BOOL}.get(type(printed), NUMBER))


def _inner(type_: Type, step: Step) -> Type:
    match type_:
        case ObjectType(attributes):
            return attributes.get(str(step), DYNAMIC)
        case TupleType(elements) if isinstance(step, int) and step < len(elements):
            return elements[step]
        case ListType(element) | MapType(element) | SetType(element):
            return element
    return DYNAMIC


def _flagged(flags: Any, path: AttributePath = ()) -> Iterator[AttributePath]:
    if flags is True:
        yield path
    elif isinstance(flags, dict | list):
        for step, inner in flags.items() if isinstance(flags, dict) else enumerate(flags):
            yield from _flagged(inner, (*path, step))
