"""Reads violations of the provider contract, and the Go values in them, out of the CLI's sentences."""

import ast
import contextlib
import json
import re
from collections.abc import Iterator, Set
from decimal import Decimal

from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.model.diagnostics import Diagnostic, Mismatch
from pytest_tfacc.model.findings import Code
from pytest_tfacc.values.paths import AttributePath, parse_path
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

INVALID_PLAN = "Provider produced invalid plan"
INCONSISTENT_RESULT = "Provider produced inconsistent result after apply"
CODES = {
    INVALID_PLAN: Code.INVALID_PLAN,
    "Provider produced inconsistent final plan": Code.INVALID_PLAN,
    INCONSISTENT_RESULT: Code.INCONSISTENT_RESULT,
    "Provider returned invalid result object after apply": Code.INCONSISTENT_RESULT,
    "Provider produced invalid object": Code.INCONSISTENT_RESULT,
    "Provider produced null object": Code.INCONSISTENT_RESULT,
}

_KEY = r'\[(?:\d+|"(?:[^"\\]|\\.)*")\]'
_ADDRESS = rf"(?:module\.[\w-]+(?:{_KEY})?\.)*(?:data\.|ephemeral\.)?[\w-]+\.[\w-]+(?:{_KEY})?"
_PATH = rf"(?:\.[\w-]+|{_KEY})+"
_SUBJECT = re.compile(rf'(?:\b(?:for|to|on) |attribute ")(?P<address>{_ADDRESS})(?P<path>{_PATH})?')
_PATH_OF_ITS_OWN = re.compile(rf"(?:new value:|new value for) (?P<path>{_PATH})")
_GO_STRING = re.compile(r'cty\.StringVal\("((?:[^"\\]|\\.)*)"\)')
_GO_STEP = re.compile(r'GetAttrStep\{Name:"([\w-]+)"\}')
_TOLERATED = re.compile(
    rf"\[WARN\] +Provider \S+ produced an (?P<kind>invalid plan|unexpected new value)"
    rf" for (?P<address>{_ADDRESS}), but we are tolerating it.*\n.*(?P<problems>(?:\n +- .*)+)"
)
_PROBLEM = re.compile(rf"\n +- (?:(?P<path>{_PATH})\S*: )?(?P<text>.*)")
_SCHEMA_DEFAULT = re.compile(
    r"planned value cty\.(True|False|(String|Number\w*)Val\(.*\)) for a non-computed attribute"
    # A `Computed` block that the config leaves out is unknown at first, and then keeps its prior value.
    r"|attribute representing nested block must not be unknown itself;.*"
    r"|block count in plan \(\d+\) (doesn't match|disagrees with) count in config \(0\)"
)
_VALUE = r'(null|cty\.(?:"(?:[^"\\]|\\.)*"|, |[^" ])+?)'
_CHANGED = re.compile(rf"was {_VALUE}, but now {_VALUE}")
_UNLIKE_CONFIG = re.compile(
    rf"planned value {_VALUE} does not match config value {_VALUE}(?: nor prior value {_VALUE})?"
)
_NOT_COMPUTED = re.compile(rf"(?:sensitive )?planned value (?:{_VALUE} )?for a non-computed attribute")
_LOST_ELEMENT = re.compile(rf"planned set element {_VALUE} does not correlate with any element in actual")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|(?:\[\]|map\[string\])[\w.]+\{|\}|cty\.(?:True|False)')
_CONSTANTS = {
    "True_": TRUE,
    "False_": FALSE,
    "Zero": number(0),
    "DynamicVal": unknown(),
    "EmptyObjectVal": object_of({}),
    "EmptyTupleVal": tuple_of(()),
}


def violation(summary: str, detail: str, secrets: Set[str]) -> Diagnostic:
    subject = _SUBJECT.search(detail)
    own_path = _PATH_OF_ITS_OWN.search(detail)
    path = _path(own_path["path"] if own_path else subject and subject["path"])
    if not path and "non-existent attribute path" in detail:
        path = tuple(_GO_STEP.findall(detail)[:1])
    address = str(parse_address(subject["address"])) if subject else None
    return Diagnostic(summary, _hide(detail, secrets), code=CODES[summary], address=address, path=path)


def tolerated(log: str, secrets: Set[str]) -> Iterator[Diagnostic]:
    """What the CLI's log says that it let an SDKv2 provider get away with, other than defaults."""
    for entry in _TOLERATED.finditer(log):
        summary = INVALID_PLAN if entry["kind"] == "invalid plan" else INCONSISTENT_RESULT
        address = str(parse_address(entry["address"]))
        for problem in _PROBLEM.finditer(entry["problems"]):
            if not _SCHEMA_DEFAULT.fullmatch(problem["text"]):
                detail, path = _hide(problem["text"], secrets), _path(problem["path"])
                mismatch = _mismatch(problem["text"])
                yield Diagnostic(
                    summary, detail, code=CODES[summary], address=address, path=path, mismatch=mismatch
                )


def _mismatch(text: str) -> Mismatch | None:
    patterns = _CHANGED, _UNLIKE_CONFIG, _NOT_COMPUTED, _LOST_ELEMENT
    found = next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
    if found is None:
        return None
    try:
        values = [null() if each == "null" else parse_value(each) for each in found.groups() if each]
    except ValueError:
        return None
    if found.re is _CHANGED:
        return Mismatch((values[0],), values[1])
    if found.re is _UNLIKE_CONFIG:
        return Mismatch(tuple(values[1:]), values[0])
    if found.re is _NOT_COMPUTED:
        return Mismatch((null(),), values[0] if values else None)
    return Mismatch(element=values[0])


def _hide(text: str, secrets: Set[str]) -> str:
    """The CLI hides the values that a schema calls sensitive, but prints those that a config does."""
    quoted = [json.dumps(secret, ensure_ascii=False)[1:-1] for secret in secrets]
    return _GO_STRING.sub(
        lambda value: "(sensitive value)" if any(secret in value[1] for secret in quoted) else value[0], text
    )


def _path(text: str | None) -> AttributePath:
    with contextlib.suppress(ValueError):
        return parse_path((text or "").removeprefix("."))
    return ()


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
