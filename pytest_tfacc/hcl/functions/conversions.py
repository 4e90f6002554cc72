"""Functions that change a value's type or its marks."""

from pytest_tfacc.hcl.calling import CallError, Function, Parameter
from pytest_tfacc.hcl.constraints import strict_constraint
from pytest_tfacc.hcl.functions.declaring import Family, Untouched, converted
from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    SetType,
    Type,
    without_optional,
)
from pytest_tfacc.values.value import EPHEMERAL, SENSITIVE, Value, boolean, unknown, with_elements

family = Family()


def _declare_conversion(name: str, target: Type) -> None:
    @family.function(name, nullable=True)
    def conversion(value: Untouched) -> Value:
        result = converted(value, target, 0)
        return result if value.is_known else unknown(target)


_declare_conversion("tobool", BOOL)
_declare_conversion("tonumber", NUMBER)
_declare_conversion("tostring", STRING)
_declare_conversion("tolist", ListType(DYNAMIC))
_declare_conversion("tomap", MapType(DYNAMIC))
_declare_conversion("toset", SetType(DYNAMIC))


def _converter(written: Expression) -> Function:
    constraint = strict_constraint(written)

    def run(value: Value) -> Value:
        try:
            return constraint.apply_late_defaults(value)
        except PathError as error:
            raise CallError(str(error), 0) from None

    return Function(CONVERT.parameters[:1], run, returns=without_optional(constraint.type))


CONVERT = Function(
    (Parameter("value", DYNAMIC, allow_null=True), Parameter("type", DYNAMIC)),
    lambda value, _: value,
    for_type=_converter,
)


@family.function(nullable=True)
def sensitive(value: Untouched) -> Value:
    return value.marked(SENSITIVE)


@family.function(nullable=True)
def nonsensitive(value: Untouched) -> Value:
    return Value(value.type, value.data, value.marks - SENSITIVE)


@family.function()
def issensitive(value: Untouched) -> Value:
    return boolean(value.is_sensitive) if value.is_known else unknown(BOOL)


@family.function(nullable=True)
def ephemeralasnull(value: Untouched) -> Value:
    lasting = value.marks - EPHEMERAL
    if not value.is_known:
        return unknown(value.type).marked(lasting)
    if value.marks >= EPHEMERAL:
        return Value(value.type, None, lasting)
    return with_elements(value, map(ephemeralasnull, value.elements)) if value.elements else value
