"""A provider's violation of the contract, in Terraform's words and with Go's notation for values."""

import json
import re

from pytest_tfacc.engines.objchange.violations import COMPLETE_RESULT, CONSISTENT_RESULT, FINAL_PLAN
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.values.numbers import format_number
from pytest_tfacc.values.paths import format_path
from pytest_tfacc.values.types import (
    BOOL,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    SetType,
    TupleType,
    Type,
)
from pytest_tfacc.values.value import Value, deep_marks

_BLAME = "\n\nThis is a bug in the provider, which should be reported in the provider's own issue tracker."
_PRIMITIVES = {STRING: "cty.String", NUMBER: "cty.Number", BOOL: "cty.Bool"}
_KINDS = {ListType: "List", SetType: "Set", MapType: "Map", ObjectType: "Object", TupleType: "Tuple"}
_ELEMENT = re.compile(r"(new element|element) has (appeared|vanished)")


def violation_text(diagnostic: Diagnostic, address: str, provider: str) -> str:
    path, problem = _problem(diagnostic)
    told = f"{path}: {problem}" if path else problem
    source = provider.partition('"')[2].rpartition('"')[0]
    if diagnostic.summary == CONSISTENT_RESULT.summary:
        opening = f"When applying changes to {address}, provider {json.dumps(provider)}"
        return f"{opening} produced an unexpected new value: {told}.{_BLAME}"
    if diagnostic.summary == FINAL_PLAN.summary:
        opening = f"When expanding the plan for {address} to include new values learned so far during apply"
        is_action = problem.startswith("the provider changed")
        what = (
            problem.removeprefix("the provider ")
            if is_action
            else f"produced an invalid new value for {told}"
        )
        return f'{opening}, provider "{source}" {what}.{_BLAME}'
    if diagnostic.summary != COMPLETE_RESULT.summary:
        return f'Provider "{source}" planned an invalid value for {address}{path}: {problem}.{_BLAME}'
    if "unknown value" not in problem:
        return f"{address}{path}: {problem}.{_BLAME}"
    return (
        f"After the apply operation, the provider still indicated an unknown value for {address}{path}. All "
        "values must be known after apply, so this is always a bug in the provider and should be reported in "
        "the provider's own repository. Terraform will still save the other known object values in the state."
    )


def _problem(diagnostic: Diagnostic) -> tuple[str, str]:
    steps, mismatch = diagnostic.path, diagnostic.mismatch
    path = f".{format_path(steps)}" if steps else ""
    problem = diagnostic.detail.removeprefix(f"{path}: ").partition("; the set was ")[0]
    if element := _ELEMENT.match(problem):
        return f".{format_path(steps[:-1])}", f"{element[1]} {json.dumps(steps[-1])} has {element[2]}"
    if (
        mismatch is None
        or mismatch.actual is None
        or any(map(deep_marks, (*mismatch.expected, mismatch.actual)))
    ):
        return path, problem
    actual, expected = mismatch.actual, mismatch.expected
    if problem.startswith("was "):
        before, after = ("null" if each.is_null else _go_value(each) for each in (expected[0], actual))
        return path, f"was {before}, but now {after}"
    if problem.endswith(" for a non-computed attribute"):
        return path, f"planned value {_go_value(actual)} for a non-computed attribute"
    if " does not match config value " in problem:
        wanted = " nor prior value ".join(map(_go_value, expected))
        return path, f"planned value {_go_value(actual)} does not match config value {wanted}"
    return path, problem


def _go_value(value: Value) -> str:
    type_, data, kind = value.type, value.data, _KINDS.get(type(value.type))
    if value.is_null or not value.is_known:
        return f"cty.{'Null' if value.is_null else 'Unknown'}Val({_go_type(type_)})"
    if type_ is STRING:
        return f"cty.StringVal({json.dumps(data, ensure_ascii=False)})"
    if type_ is BOOL:
        return f"cty.{data}"
    if type_ is NUMBER:
        return f"cty.Number{'Int' if isinstance(data, int) else 'Float'}Val({format_number(data)})"
    if not data and isinstance(type_, ListType | SetType | MapType):
        return f"cty.{kind}ValEmpty({_go_type(type_.element)})"
    if not data:
        return f"cty.Empty{kind}Val"
    if isinstance(data, dict):
        items = ", ".join(f"{json.dumps(key)}:{_go_value(each)}" for key, each in data.items())
        return f"cty.{kind}Val(map[string]cty.Value{{{items}}})"
    return f"cty.{kind}Val([]cty.Value{{{', '.join(map(_go_value, data))}}})"


def _go_type(type_: Type) -> str:
    match type_:
        case ListType(element) | SetType(element) | MapType(element):
            return f"cty.{_KINDS[type(type_)]}({_go_type(element)})"
        case ObjectType(attributes):
            items = ", ".join(f"{json.dumps(name)}:{_go_type(each)}" for name, each in attributes.items())
            return f"cty.Object(map[string]cty.Type{{{items}}})"
        case TupleType(elements):
            return f"cty.Tuple([]cty.Type{{{', '.join(map(_go_type, elements))}}})"
    return _PRIMITIVES.get(type_, "cty.DynamicPseudoType")
