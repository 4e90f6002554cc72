"""Functions on sets."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Annotated

from pytest_tfacc.hcl.calling import CallError, Parameter
from pytest_tfacc.hcl.functions.declaring import MAX_ELEMENTS, Family, converted, has_known_length
from pytest_tfacc.values.convert import unify
from pytest_tfacc.values.types import DYNAMIC, ListType, SetType, TupleType, Type, describe
from pytest_tfacc.values.value import NO_MARKS, Value, list_of, set_of, tuple_of, unknown

family = Family()

_AnySet = Annotated[Value, Parameter("", SetType(DYNAMIC))]


def _common_type(*sets: Value) -> SetType:
    """An empty set of no particular type has no say."""
    types = [each.type for each in sets if each.data or each.type != SetType(DYNAMIC)]
    common = unify([type_.element for type_ in types if isinstance(type_, SetType)]) if types else DYNAMIC
    if common is None:
        raise CallError("the sets must have compatible element types")
    return SetType(common)


def _alike(sets: Sequence[Value]) -> tuple[SetType, list[Value]]:
    type_ = _common_type(*sets)
    return type_, [converted(each, type_, position) for position, each in enumerate(sets)]


@family.function(returns=_common_type)
def setunion(first_set: _AnySet, *other_sets: _AnySet) -> Value:
    type_, sets = _alike([first_set, *other_sets])
    return set_of(type_.element, (element for each in sets for element in each.elements))


@family.function(returns=_common_type)
def setintersection(first_set: _AnySet, *other_sets: _AnySet) -> Value:
    return _narrowed([first_set, *other_sets], set.intersection)


@family.function(returns=_common_type)
def setsubtract(a: _AnySet, b: _AnySet) -> Value:
    return _narrowed([a, b], set.difference)


def _narrowed(given: Sequence[Value], operation: Callable[..., set[Value]]) -> Value:
    type_, sets = _alike(given)
    if not all(each.is_wholly_known for each in sets):
        return unknown(type_)
    return set_of(type_.element, operation(*(set(each.elements) for each in sets)))


@family.function()
def setproduct(
    *sets: Annotated[Value, Parameter("", DYNAMIC, allow_unknown=True, allow_marked=True)],
) -> Value:
    marks = NO_MARKS.union(*(factor.marks for factor in sets))
    if any(factor.type is DYNAMIC for factor in sets):
        return unknown()
    if len(sets) < 2:
        raise CallError("at least two arguments are required")
    row = TupleType(tuple(_element_type(factor, position) for position, factor in enumerate(sets)))
    unordered = any(isinstance(factor.type, SetType) for factor in sets)
    if not all(map(has_known_length, sets)):
        return unknown(SetType(row) if unordered else ListType(row)).marked(marks)
    if math.prod(len(factor.data) for factor in sets) > MAX_ELEMENTS:
        raise CallError(f"the product would have more than the limit of {MAX_ELEMENTS:,} elements")
    columns = [
        [converted(element, row.elements[position], position) for element in factor.elements]
        for position, factor in enumerate(sets)
    ]
    return (set_of if unordered else list_of)(row, map(tuple_of, itertools.product(*columns))).marked(marks)


def _element_type(factor: Value, argument: int) -> Type:
    if isinstance(factor.type, ListType | SetType):
        return factor.type.element
    if not isinstance(factor.type, TupleType):
        raise CallError(f"a set or list is required, not {describe(factor.type)}", argument)
    common = unify(factor.type.elements) if factor.type.elements else DYNAMIC
    if common is None:
        raise CallError("all elements must have the same type", argument)
    return common
