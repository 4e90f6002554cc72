"""Functions on maps and objects."""

from typing import Annotated

from pytest_tfacc.hcl.calling import CallError, Parameter
from pytest_tfacc.hcl.functions.declaring import (
    STRINGS,
    Family,
    Marked,
    QuotingError,
    StringList,
    Untouched,
    converted,
)
from pytest_tfacc.hcl.functions.strings import strings_in
from pytest_tfacc.values.types import (
    DYNAMIC,
    STRING,
    ListType,
    MapType,
    ObjectType,
    TupleType,
    Type,
    describe,
)
from pytest_tfacc.values.value import NO_MARKS, Value, list_of, map_of, object_of, string, tuple_of, unknown

family = Family()


def keyed_type(value: Value, argument: int = 0) -> MapType | ObjectType:
    if not isinstance(value.type, MapType | ObjectType):
        raise CallError(f"a map or object is required, not {describe(value.type)}", argument)
    return value.type


@family.function()
def keys(mapping: Annotated[Value, Parameter("", DYNAMIC, allow_unknown=True, allow_marked=True)]) -> Value:
    if mapping.type is DYNAMIC:
        return unknown()
    if isinstance(type_ := keyed_type(mapping), ObjectType):
        found = tuple_of(map(string, sorted(type_.attributes)))
    else:
        found = list_of(STRING, map(string, mapping.data)) if mapping.is_known else unknown(STRINGS)
    return found.marked(mapping.marks)


def _values_type(mapping: Value) -> Type:
    type_ = keyed_type(mapping)
    if isinstance(type_, MapType):
        return ListType(type_.element)
    return TupleType(tuple(type_.attributes[name] for name in sorted(type_.attributes)))


@family.function(returns=_values_type)
def values(mapping: Marked) -> Value:
    type_ = keyed_type(mapping)
    found = (
        list_of(type_.element, mapping.elements) if isinstance(type_, MapType) else tuple_of(mapping.elements)
    )
    return found.marked(mapping.marks)


def _lookup_type(mapping: Value, key: Value, *default: Value) -> Type:
    if len(default) > 1:
        raise CallError("two or three arguments are required")
    type_ = keyed_type(mapping)
    if isinstance(type_, MapType):
        if default:
            converted(default[0], type_.element, 2)
        return type_.element
    if not key.is_known:
        return DYNAMIC
    return type_.attributes.get(key.data) or _fallback(key.data, default).type


def _fallback(key: str, default: tuple[Value, ...]) -> Value:
    if not default:
        raise QuotingError('there is no key "{}", and no default is given', key)
    return default[0]


@family.function(returns=_lookup_type, nullable=True)
def lookup(mapping: Marked, key: str, *default: Untouched) -> Value:
    type_ = _lookup_type(mapping, string(key), *default)
    found: Value = mapping.data.get(key) or converted(_fallback(key, default), type_, 2)
    return found.marked(mapping.marks)


def _merge_type(*mappings: Value) -> Type:
    attributes: dict[str, Type] = {}
    keys_known = True
    for position, mapping in enumerate(mappings):
        if mapping.type is DYNAMIC:
            return DYNAMIC
        type_ = keyed_type(mapping, position)
        if isinstance(type_, ObjectType):
            attributes.update({} if mapping.is_null else type_.attributes)
        else:
            keys_known = keys_known and mapping.is_known
            attributes.update({str(key): type_.element for key, _ in mapping.children()})
    if len({mapping.type for mapping in mappings}) == 1:
        return mappings[0].type
    return ObjectType(dict(sorted(attributes.items()))) if keys_known else DYNAMIC


@family.function(returns=_merge_type)
def merge(*maps: Annotated[Value, Parameter("", DYNAMIC, allow_null=True, allow_marked=True)]) -> Value:
    type_ = _merge_type(*maps)
    merged: dict[str, Value] = {}
    marks = NO_MARKS
    for position, mapping in enumerate(maps):
        if not mapping.is_null:
            if mapping.data != ():
                keyed_type(mapping, position)
            merged.update(mapping.data)
            marks |= mapping.marks
    return (map_of(type_.element, merged) if isinstance(type_, MapType) else object_of(merged)).marked(marks)


def _zipmap_type(names: Value, items: Value) -> Type:
    if isinstance(items.type, ListType):
        return MapType(items.type.element)
    if not isinstance(items.type, TupleType):
        raise CallError(f"a list or tuple is required, not {describe(items.type)}", 1)
    if not names.is_wholly_known:
        return DYNAMIC
    return object_of(_zipped(names, tuple(map(unknown, items.type.elements)))).type


def _zipped(names: Value, items: tuple[Value, ...]) -> dict[str, Value]:
    if len(names.data) != len(items):
        raise CallError("there must be as many keys as values")
    return dict(zip(strings_in(names, 0), items, strict=True))


@family.function(returns=_zipmap_type)
def zipmap(names: StringList, items: Marked) -> Value:
    type_ = _zipmap_type(names, items)
    if not names.is_wholly_known:
        return unknown(type_).marked(items.marks)
    pairs = _zipped(names, items.data)
    return (map_of(type_.element, pairs) if isinstance(type_, MapType) else object_of(pairs)).marked(
        items.marks
    )


@family.function(returns=MapType(STRINGS))
def transpose(mapping: Annotated[Value, Parameter("", MapType(STRINGS))]) -> Value:
    if not mapping.is_wholly_known:
        return unknown(mapping.type)
    holders: dict[str, list[Value]] = {}
    for key, texts in mapping.data.items():
        if texts.is_null:
            raise QuotingError('the list at "{}" is null', key, argument=0)
        for text in strings_in(texts, 0):
            holders.setdefault(text, []).append(string(key))
    return map_of(STRINGS, {text: list_of(STRING, found) for text, found in holders.items()})
