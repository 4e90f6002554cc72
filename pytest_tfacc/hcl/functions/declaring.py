"""Turns an annotated Python function into a built-in one.

A parameter annotated `str`, `int` or `Number` gets plain data. One annotated with an alias below gets
the `Value`. A first parameter named `context` gets what the family was bound to.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

from pytest_tfacc.hcl.calling import CallError, Function, Parameter
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.numbers import Number
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import BOOL, DYNAMIC, NUMBER, STRING, ListType, SetType, TupleType, Type
from pytest_tfacc.values.value import Value, boolean, deep_marks, list_of, number, string

MAX_TEXT = 64 * 2**20
MAX_ELEMENTS = 250_000
MAX_NESTING = 100

STRINGS = ListType(STRING)
SEQUENCE_TYPES = (ListType, SetType, TupleType)

Anything: TypeAlias = Annotated[Value, Parameter("", DYNAMIC)]
Marked: TypeAlias = Annotated[Value, Parameter("", DYNAMIC, allow_marked=True)]
MaybeAbsent: TypeAlias = Annotated[Value, Parameter("", DYNAMIC, allow_null=True, allow_unknown=True)]
Untouched: TypeAlias = Annotated[
    Value, Parameter("", DYNAMIC, allow_null=True, allow_unknown=True, allow_marked=True)
]
AnyList: TypeAlias = Annotated[Value, Parameter("", ListType(DYNAMIC))]
StringList: TypeAlias = Annotated[Value, Parameter("", STRINGS)]


@dataclass(frozen=True)
class FunctionEnvironment:
    folder: Path
    """Where relative paths start."""
    planning: bool = False
    """Makes the functions whose result differs on each call give unknowns."""
    plan_time: datetime | None = None


class QuotingError(CallError):
    """Shows parts of the arguments at each `{}` of the message, unless an argument is sensitive."""

    def __init__(self, message: str, *quoted: object, argument: int | None = None) -> None:
        super().__init__(message.format(*map(_shortened, quoted)), argument)
        self.redacted = message.format(*["(sensitive value)"] * len(quoted))


def _shortened(part: object) -> str:
    text = str(part)
    return text if len(text) <= 1000 else f"{text[:500]}...{text[-500:]}"


class _Builtin(Function):
    __slots__ = ()

    def call(self, arguments: Sequence[Value]) -> Value:
        try:
            result = super().call(arguments)
        except RecursionError:
            raise CallError("the arguments nest too deeply") from None
        return result if result.is_known or not result.marks else self._with_due_marks(result, arguments)

    def _message(self, error: CallError, arguments: Sequence[Value]) -> str:
        """Our messages say which parts quote an argument, so the rest can stay."""
        if isinstance(error, QuotingError) and any(map(deep_marks, arguments)):
            return error.redacted
        return error.message

    def _with_due_marks(self, result: Value, arguments: Sequence[Value]) -> Value:
        """One secret attribute must not make all of `merge(resource, unknown)` sensitive."""
        pairs = [(self.parameter_at(position), value) for position, value in enumerate(arguments)]
        if all(value.is_known or (parameter and parameter.allow_unknown) for parameter, value in pairs):
            return result
        due = [deep_marks(value) for parameter, value in pairs if parameter and not parameter.allow_marked]
        return result.unmarked().marked(frozenset().union(*due))


def typed_if_arguments_are(type_: Type) -> Callable[..., Type]:
    """For `returns`: unlike the bare type, it leaves the result untyped while an argument is."""
    return lambda *_: type_


def check_text_size(length: int) -> None:
    if length > MAX_TEXT:
        raise CallError(f"the result would be longer than the limit of {MAX_TEXT:,} characters")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise CallError(f"the document nests more than {MAX_NESTING} levels deep", 0)


def converted(value: Value, type_: Type, argument: int | None) -> Value:
    try:
        return convert(value, type_)
    except PathError as error:
        # The path may hold a key of a sensitive map.
        if error.path:
            raise QuotingError("{}", error, argument=argument) from None
        raise CallError(error.message, argument) from None


def checked_number(amount: int | float | Decimal) -> Value:
    try:
        return number(amount)
    except ValueError as error:
        raise CallError(str(error)) from None


def machine_integer(value: Value, position: int) -> int:
    if not isinstance(value.data, int) or not -(2**63) <= value.data < 2**63:
        raise CallError("a whole number that fits in 64 bits is required", position)
    return value.data


def has_known_length(value: Value) -> bool:
    """Unknown elements of a set may turn out to be equal to others."""
    if not value.is_known:
        return False
    return not isinstance(value.type, SetType) or len(value.data) < 2 or value.is_wholly_known


_Unwrap: TypeAlias = Callable[[Value, int], Any]
_PLAIN_PARAMETERS: dict[object, tuple[Type, _Unwrap]] = {
    str: (STRING, lambda value, _: value.data),
    Number: (NUMBER, lambda value, _: value.data),
    int: (NUMBER, machine_integer),
}
_PLAIN_RESULTS: dict[object, tuple[Type, Callable[[Any], Value]]] = {
    str: (STRING, string),
    bool: (BOOL, boolean),
    int: (NUMBER, number),
    Number: (NUMBER, checked_number),
    list[str]: (STRINGS, lambda texts: list_of(STRING, map(string, texts))),
    Value: (DYNAMIC, lambda value: value),
}
_Body = TypeVar("_Body", bound=Callable[..., Any])


class Family:
    def __init__(self) -> None:
        self._pure: dict[str, Function] = {}
        self._contextual: dict[str, Function] = {}

    def function(
        self, name: str = "", *, returns: Type | Callable[..., Type] | None = None, nullable: bool = False
    ) -> Callable[[_Body], _Body]:
        """`returns` is for a body that returns a `Value`; see `Function.returns`."""

        def declare(body: _Body) -> _Body:
            signature = inspect.signature(body)
            declared = [item for item in signature.parameters.values() if item.name != "context"]
            full_name = name or body.__name__.rstrip("_")
            names = _PARAMETER_NAMES.get(full_name) or [item.name for item in declared]
            parameters = [_parameter(*pair) for pair in zip(names, declared, strict=True)]
            variadic = parameters.pop() if declared and declared[-1].kind.name == "VAR_POSITIONAL" else None
            result_type, wrap = _PLAIN_RESULTS[signature.return_annotation]
            run = partial(_run, body, [_unwrapper(item) for item in declared], wrap)
            table = self._contextual if "context" in signature.parameters else self._pure
            table[full_name] = _Builtin(
                parameters, run, variadic, returns or result_type, never_null=not nullable
            )
            return body

        return declare

    def bind(self, context: object) -> dict[str, Function]:
        bound = {
            name: replace(function, run=partial(function.run, context=(context,)))
            for name, function in self._contextual.items()
        }
        return self._pure | bound


def _parameter(name: str, declared: inspect.Parameter) -> Parameter:
    if plain := _PLAIN_PARAMETERS.get(declared.annotation):
        return Parameter(name, plain[0])
    pattern: Parameter = declared.annotation.__metadata__[0]
    return replace(pattern, name=name)


def _unwrapper(declared: inspect.Parameter) -> _Unwrap:
    plain = _PLAIN_PARAMETERS.get(declared.annotation)
    return plain[1] if plain else lambda value, _: value


def _run(
    body: Callable[..., Any],
    unwrappers: Sequence[_Unwrap],
    wrap: Callable[[Any], Value],
    *arguments: Value,
    context: tuple[object, ...] = (),
) -> Value:
    last = len(unwrappers) - 1
    plain = [unwrappers[min(position, last)](value, position) for position, value in enumerate(arguments)]
    return wrap(body(*context, *plain))


# OpenTofu's names for parameters, which its messages quote, where the Python function has others.
_FUNCTIONS_BY_PARAMETERS = {
    "containing_prefix contained_ip_or_prefix": "cidrcontains",
    "data vars": "templatestring",
    "format args": "format formatlist",
    "format time": "formatdate",
    "inputMap": "keys",
    "inputMap key default": "lookup",
    "keys values": "zipmap",
    "list": "alltrue anytrue compact distinct flatten one reverse sort sum",
    "list index": "element",
    "list size": "chunklist",
    "list start_index end_index": "slice",
    "list value": "contains index",
    "num": "abs ceil floor signum",
    "num base": "log",
    "num power": "pow",
    "number base": "parseint",
    "params": "range",
    "path vars": "templatefile",
    "pattern string": "regex regexall",
    "separator str": "split",
    "seqs": "concat",
    "spaces str": "indent",
    "src": "yamldecode",
    "str": (
        "base64decode base64encode base64gunzip base64gzip base64sha256 base64sha512 chomp "
        "csvdecode jsondecode lower md5 sha1 sha256 sha512 strrev title trimspace upper urldecode "
        "urlencode"
    ),
    "str cost": "bcrypt",
    "str cutset": "trim",
    "str offset length": "substr",
    "str prefix": "startswith trimprefix",
    "str substr": "strcontains",
    "str substr replace": "replace",
    "str suffix": "endswith trimsuffix",
    "string encoding": "textencodebase64",
    "timestamp duration": "timeadd",
    "v": "tobool tolist tomap tonumber toset tostring",
    "val": "jsonencode",
    "vals": "coalesce coalescelist",
    "values": "transpose",
}

_PARAMETER_NAMES = {
    function: parameters.split()
    for parameters, functions in _FUNCTIONS_BY_PARAMETERS.items()
    for function in functions.split()
}
