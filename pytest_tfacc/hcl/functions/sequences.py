"""Functions on lists and tuples."""

from collections.abc import Iterable
from typing import Annotated

from pytest_tfacc.hcl.calling import CallError, Parameter
from pytest_tfacc.hcl.functions.declaring import (
    SEQUENCE_TYPES,
    STRINGS,
    AnyList,
    Anything,
    Family,
    Marked,
    MaybeAbsent,
    StringList,
    converted,
    has_known_length,
    machine_integer,
    typed_if_arguments_are,
)
from pytest_tfacc.hcl.functions.strings import strings_in
from pytest_tfacc.hcl.graphemes import graphemes
from pytest_tfacc.values.convert import unify
from pytest_tfacc.values.equality import equals
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    ObjectType,
    SetType,
    TupleType,
    Type,
    describe,
)
from pytest_tfacc.values.value import (
    FALSE,
    NO_MARKS,
    TRUE,
    Value,
    list_of,
    null,
    number,
    string,
    tuple_of,
    unknown,
)

family = Family()

_Bools = Annotated[Value, Parameter("", ListType(BOOL))]


def _ordered(value: Value, argument: int = 0) -> ListType | TupleType:
    if not isinstance(value.type, ListType | TupleType):
        raise CallError(f"a list or tuple is required, not {describe(value.type)}", argument)
    return value.type


def _iterable(value: Value) -> ListType | SetType | TupleType:
    if not isinstance(value.type, SEQUENCE_TYPES):
        raise CallError(f"a list, set or tuple is required, not {describe(value.type)}", 0)
    return value.type


def _sequence(type_: Type, elements: Iterable[Value]) -> Value:
    return list_of(type_.element, elements) if isinstance(type_, ListType | SetType) else tuple_of(elements)


def _type_of_first(first: Value, *_: Value) -> Type:
    return first.type


@family.function()
def length(value: Annotated[Value, Parameter("", DYNAMIC, allow_unknown=True, allow_marked=True)]) -> Value:
    if value.type in (NUMBER, BOOL):
        raise CallError(f"a string, collection or structure is required, not {describe(value.type)}", 0)
    if isinstance(value.type, TupleType):
        size = number(len(value.type.elements))
    elif isinstance(value.type, ObjectType):
        size = number(len(value.type.attributes))
    elif has_known_length(value):
        size = number(len(graphemes(value.data) if value.type is STRING else value.data))
    else:
        size = unknown(NUMBER)
    return size.marked(value.marks)


@family.function(returns=BOOL)
def alltrue(conditions: _Bools) -> Value:
    for condition in conditions.elements:
        if condition.data is not True:
            return FALSE if condition.is_known else unknown(BOOL)
    return TRUE


@family.function(returns=BOOL)
def anytrue(conditions: _Bools) -> Value:
    return _any_of(conditions.elements)


def _any_of(conditions: Iterable[Value]) -> Value:
    verdict = FALSE
    for condition in conditions:
        if condition.data is True:
            return TRUE
        if not condition.is_known:
            verdict = unknown(BOOL)
    return verdict


@family.function(returns=typed_if_arguments_are(BOOL))
def contains(sequence: Anything, value: Anything) -> Value:
    _iterable(sequence)
    return _any_of(equals(value, element) for element in sequence.elements)


@family.function(returns=typed_if_arguments_are(NUMBER))
def index(sequence: Anything, value: Anything) -> Value:
    _ordered(sequence)
    for position, element in enumerate(sequence.elements):
        same = equals(element, value)
        if same.data is not False:
            return number(position) if same.is_known else unknown(NUMBER)
    raise CallError("the list has no such item")


@family.function()
def coalesce(*values: MaybeAbsent) -> Value:
    common = unify([value.type for value in values]) if values else None
    if common is None:
        raise CallError("all arguments must have the same type" if values else "an argument is required")
    for position, given in enumerate(values):
        value = converted(given, common, position)
        if not value.is_known:
            return unknown(common)
        if not value.is_null and not (common is STRING and value.data == ""):
            return value
    raise CallError("every argument is null or an empty string")


@family.function()
def coalescelist(*lists: MaybeAbsent) -> Value:
    for position, candidate in enumerate(lists):
        if not candidate.is_known:
            break
        _ordered(candidate, position)
    for candidate in lists:
        if candidate.data:
            return candidate if candidate.is_known else unknown()
    raise CallError("a list that is not empty is required")


@family.function(returns=STRINGS)
def compact(texts: StringList) -> Value:
    if not texts.is_wholly_known:
        return unknown(STRINGS)
    return list_of(STRING, (text for text in texts.elements if text.data))


@family.function(returns=STRINGS)
def sort(texts: StringList) -> Value:
    if texts.is_wholly_known:
        return list_of(STRING, map(string, sorted(strings_in(texts, 0))))
    return list_of(STRING, [unknown(STRING)] * len(texts.data))


@family.function(returns=_type_of_first)
def distinct(values: AnyList) -> Value:
    if not values.is_wholly_known:
        return unknown(values.type)
    return _sequence(values.type, dict.fromkeys(values.elements))


@family.function(returns=lambda values, _: ListType(values.type))
def chunklist(
    values: Annotated[Value, Parameter("", ListType(DYNAMIC), allow_marked=True)], size: int
) -> Value:
    if size < 0:
        raise CallError("the size must not be negative", 1)
    size = size or len(values.data) or 1
    chunks = (values.data[start : start + size] for start in range(0, len(values.data), size))
    return list_of(values.type, (_sequence(values.type, chunk) for chunk in chunks)).marked(values.marks)


def _concat_type(*sequences: Value) -> Type:
    if not sequences:
        raise CallError("at least one argument is required")
    types = [_ordered(sequence, position) for position, sequence in enumerate(sequences)]
    if all(isinstance(type_, ListType) for type_ in types) and (common := unify(types)):
        return common
    elements: list[Type] = []
    for sequence, type_ in zip(sequences, types, strict=True):
        if isinstance(type_, ListType) and not sequence.is_known:
            return DYNAMIC
        elements += type_.elements if isinstance(type_, TupleType) else [type_.element] * len(sequence.data)
    return TupleType(tuple(elements))


@family.function(returns=_concat_type)
def concat(*sequences: Marked) -> Value:
    type_ = _concat_type(*sequences)
    if isinstance(type_, ListType):
        sequences = tuple(converted(sequence, type_, position) for position, sequence in enumerate(sequences))
    joined = _sequence(type_, (element for sequence in sequences for element in sequence.elements))
    return joined.marked(NO_MARKS.union(*(sequence.marks for sequence in sequences)))


def _element_type(sequence: Value, position: Value) -> Type:
    type_ = _ordered(sequence)
    if isinstance(type_, ListType):
        return type_.element
    if not position.is_known:
        return DYNAMIC
    return type_.elements[_wrapped(machine_integer(position, 1), len(type_.elements))]


def _wrapped(position: int, size: int) -> int:
    if not size:
        raise CallError("an empty list has no elements", 0)
    return position % size


@family.function(returns=_element_type, nullable=True)
def element(sequence: Marked, position: int) -> Value:
    _ordered(sequence)
    found: Value = sequence.data[_wrapped(position, len(sequence.data))]
    return found.marked(sequence.marks)


@family.function()
def flatten(sequence: Marked) -> Value:
    _iterable(sequence)
    flat: list[Value] = []
    marks, known = NO_MARKS, True
    pending = [sequence]
    while pending:
        value = pending.pop()
        if isinstance(value.type, SEQUENCE_TYPES) and not value.is_null:
            marks |= value.marks
            known = known and has_known_length(value)
            pending += reversed(list(value.elements))
        else:
            known = known and (value.is_known or value.type is not DYNAMIC or bool(value.marks))
            flat.append(value)
    return (tuple_of(flat) if known else unknown()).marked(marks)


def _matchkeys_type(values: Value, keys: Value, wanted: Value) -> Type:
    _common_key_type(keys, wanted)
    return values.type


def _common_key_type(keys: Value, wanted: Value) -> Type:
    common = unify([keys.type, wanted.type])
    if common is None:
        raise CallError("the keys and the keys to search for must have the same type")
    return common


@family.function(returns=_matchkeys_type)
def matchkeys(values: AnyList, keys: AnyList, searchset: AnyList) -> Value:
    common = _common_key_type(keys, searchset)
    if len(values.data) != len(keys.data):
        raise CallError("there must be as many keys as values")
    keys, searchset = converted(keys, common, 1), converted(searchset, common, 2)
    if searchset.data and not (values.is_wholly_known and keys.is_wholly_known):
        return unknown(values.type)
    matches = []
    for value, key in zip(values.elements, keys.elements, strict=True):
        verdicts = (equals(key, each) for each in searchset.elements)
        verdict = next((verdict for verdict in verdicts if verdict.data is not False), FALSE)
        if not verdict.is_known:
            # OpenTofu gives an empty list here, not an unknown one.
            return _sequence(values.type, ())
        if verdict.data:
            matches.append(value)
    return _sequence(values.type, matches)


def _one_type(sequence: Value) -> Type:
    type_ = _iterable(sequence)
    if not isinstance(type_, TupleType):
        return type_.element
    _at_most_one(len(type_.elements))
    return type_.elements[0] if type_.elements else DYNAMIC


def _at_most_one(size: int) -> None:
    if size > 1:
        raise CallError("the collection must have one element or none", 0)


@family.function(returns=_one_type, nullable=True)
def one(sequence: Anything) -> Value:
    type_ = _one_type(sequence)
    if not has_known_length(sequence):
        return unknown(type_)
    _at_most_one(len(sequence.data))
    return next(iter(sequence.elements), null(type_))


def _reverse_type(sequence: Value) -> Type:
    type_ = _iterable(sequence)
    return TupleType(type_.elements[::-1]) if isinstance(type_, TupleType) else ListType(type_.element)


@family.function(returns=_reverse_type)
def reverse(sequence: Marked) -> Value:
    return _sequence(_iterable(sequence), sequence.data[::-1]).marked(sequence.marks)


def _slice_type(sequence: Value, start: Value, end: Value) -> Type:
    type_ = _ordered(sequence)
    bounds = {at: machine_integer(bound, at) for at, bound in ((1, start), (2, end)) if bound.is_known}
    size = length(sequence)
    for argument, bound in bounds.items():
        if bound < 0:
            raise CallError("the index must not be negative", argument)
        if size.is_known and bound > size.data:
            raise CallError("the index must not be greater than the length of the list", argument)
    if len(bounds) == 2 and bounds[1] > bounds[2]:
        raise CallError("the start must not be greater than the end", 1)
    if isinstance(type_, ListType):
        return type_
    return TupleType(type_.elements[bounds[1] : bounds[2]]) if len(bounds) == 2 else DYNAMIC


@family.function(returns=_slice_type)
def slice_(sequence: Marked, start: int, end: int) -> Value:
    type_ = _slice_type(sequence, number(start), number(end))
    return _sequence(type_, sequence.data[start:end]).marked(sequence.marks)
