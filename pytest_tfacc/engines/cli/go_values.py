"""Reads the values in a CLI's messages, which are Go source such as `cty.ListValEmpty(cty.String)`."""

import ast
import re
from decimal import Decimal

from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import (
    FALSE,
    TRUE,
    Value,
    map_of,
    null,
    number,
    object_of,
    set_of,
    string,
    tuple_of,
    unknown,
)

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|(?:\[\]|map\[string\])[\w.]+\{|\}|cty\.(?:True|False)')
_CONSTANTS = {
    "True_": TRUE,
    "False_": FALSE,
    "Zero": number(0),
    "DynamicVal": unknown(),
    "EmptyObjectVal": object_of({}),
    "EmptyTupleVal": tuple_of(()),
}


def parse_value(text: str) -> Value:
    """The value without its marks and element types, and a list as a tuple. Raises `ValueError`."""
    try:
        return _value(ast.parse(_as_python(text), mode="eval").body)
    except (SyntaxError, ArithmeticError, RecursionError) as error:
        raise ValueError("not a value") from error


def _as_python(text: str) -> str:
    """Only slices, maps and two names keep this Go from being a Python expression."""
    closers: list[str] = []

    def translate(token: re.Match[str]) -> str:
        if token[0].startswith('"'):
            return token[0]
        if token[0] in ("cty.True", "cty.False"):
            return f"{token[0]}_"
        if token[0] == "}":
            return closers.pop() if closers else "}"
        closers.append("]" if token[0].startswith("[") else "}")
        return "[" if token[0].startswith("[") else "{"

    return _TOKEN.sub(translate, text)


def _value(node: ast.expr | None) -> Value:
    match node:
        case ast.Attribute(ast.Name("cty"), name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.Call(ast.Attribute(ast.Name("cty"), name), [argument]):
            return _constructed(name, argument)
        case ast.Call(ast.Attribute(receiver)):  # Such as `.Mark(...)` or `.RefineNotNull()`.
            return _value(receiver)
    raise ValueError("not a value")


def _constructed(name: str, argument: ast.expr) -> Value:
    match name, argument:
        case "NullVal", _:
            return null()
        case "UnknownVal", _:
            return unknown()
        case "StringVal", ast.Constant(str(text)):
            return string(text)
        case "NumberIntVal" | "NumberFloatVal" | "MustParseNumberVal", _:
            return number(Decimal(str(ast.literal_eval(argument))))
        case "ListVal" | "TupleVal", ast.List(elements):
            return tuple_of(map(_value, elements))
        case "SetVal", ast.List(elements):
            return set_of(DYNAMIC, map(_value, elements))
        case "MapVal" | "ObjectVal", ast.Dict(keys, values):
            items = {ast.literal_eval(k): _value(v) for k, v in zip(keys, values, strict=True) if k}
            return map_of(DYNAMIC, items) if name == "MapVal" else object_of(items)
        case "ListValEmpty" | "SetValEmpty", _:
            return tuple_of(())
        case "MapValEmpty", _:
            return map_of(DYNAMIC, {})
    raise ValueError("not a value")
