"""The instances that `count`, `for_each` and `enabled` make of a block, and the limits on their number."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pytest_tfacc.engines.reference.config.declarations import Repetition
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.hcl.functions.declaring import MAX_ELEMENTS
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.model.addresses import InstanceKey
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import BOOL, DYNAMIC, NUMBER, STRING, MapType, ObjectType, SetType, describe
from pytest_tfacc.values.value import Value, null, number, object_of, string, tuple_of, unknown

Names: TypeAlias = Mapping[str, Value]

MAX_INSTANCES = 100_000

_NOT_KNOWN = "depends on resource attributes that cannot be determined until apply"


class TooManyInstances(Exception):
    """It ends the walk, which would go on to plan all the others after an ordinary error."""

    def __init__(self, span: Span | None) -> None:
        detail = f"A config may have at most {MAX_INSTANCES:,} instances of resources and modules in all."
        self.error: DiagnosticError = config_error("Too many instances", detail, span)


class InstanceCount:
    def __init__(self) -> None:
        self._count = 0

    def add(self, count: int, span: Span | None) -> None:
        self._count += count
        if self._count > MAX_INSTANCES:
            raise TooManyInstances(span)


def within_size(value: Value, span: Span) -> Value:
    """Locals that each hold the one before twice share their parts, until something has to visit them."""
    count, pending = 0, [value]
    while pending:
        data = pending.pop().data
        if isinstance(data, dict | tuple):
            count += len(data)
            if count > MAX_ELEMENTS:
                detail = f"A local value may hold at most {MAX_ELEMENTS:,} elements, nested ones included."
                raise config_error("Value too large", detail, span)
            pending.extend(data.values() if isinstance(data, dict) else data)
    return value


@dataclass(frozen=True)
class Expansion:
    kind: Literal["count", "for_each", "enabled", "undecided"]
    instances: Mapping[InstanceKey, Names]
    """Each one's `count` or `each`."""

    def gather(self, values: Mapping[InstanceKey, Value]) -> Value:
        """What a reference to the whole block gives."""
        match self.kind:
            case "count":
                return tuple_of(values.get(key) or unknown() for key in self.instances)
            case "for_each":
                return object_of({str(key): values.get(key) or unknown() for key in self.instances})
            case "enabled":
                return (values.get(None) or unknown()) if self.instances else null()
        return unknown()


class UnknownKey(str):
    """Stands for all the instances of a block whose keys a later plan must find."""

    __slots__ = ()


SINGLE = Expansion("enabled", {None: {}})


@dataclass(frozen=True)
class _Counted(Mapping[InstanceKey, Names]):
    """Made on demand, so that too many are refused before any is made."""

    count: int

    def __getitem__(self, index: InstanceKey) -> Names:
        if not isinstance(index, int) or not 0 <= index < self.count:
            raise KeyError(index)
        return {"count": object_of({"index": number(index)})}

    def __iter__(self) -> Iterator[InstanceKey]:
        return iter(range(self.count))

    def __len__(self) -> int:
        return self.count


class _NotKnownError(ValueError):
    pass


def undecided(repetition: Repetition | None) -> Expansion:
    return Expansion("undecided", {UnknownKey("*"): _PLACEHOLDERS[repetition.kind] if repetition else {}})


def expand(
    repetition: Repetition | None, scope: Scope, *, validating: bool = False, deferring: bool = False
) -> Expansion:
    """While validating, one placeholder takes the place of however many instances there are."""
    if repetition is None:
        return SINGLE
    kind, expression = repetition.kind, repetition.expression
    try:
        instances = _EXPANDERS[kind](evaluate(expression, scope))
    except ValueError as error:
        is_unknown = isinstance(error, _NotKnownError)
        if is_unknown and deferring:
            return undecided(repetition)
        if not (validating and is_unknown):
            fix = (
                "Derive it from values in the config, or apply what it needs in an earlier step." * is_unknown
            )
            opening = "" if is_unknown else f'The given "{kind}" argument value is unsuitable: '
            detail = f"{opening}{error}."
            raise config_error(f"Invalid {kind} argument", detail, expression.span, fix) from None
    return Expansion("undecided", {None: _PLACEHOLDERS[kind]}) if validating else Expansion(kind, instances)


def _plain(value: Value, refused: tuple[str, ...]) -> Value:
    for mark in refused:
        if mark in value.marks:
            raise ValueError(f"{mark} values, or values derived from {mark} values, cannot be used here")
    if value.is_null:
        raise ValueError("the given value is null")
    return value


def _count(value: Value) -> Mapping[InstanceKey, Names]:
    amount = convert(_plain(value, ("ephemeral",)), NUMBER)
    if not amount.is_known:
        raise _NotKnownError(f'The "count" value {_NOT_KNOWN}')
    if not isinstance(amount.data, int):
        raise PathError("value must be a whole number")
    if amount.data < 0:
        raise ValueError("must be greater than or equal to zero")
    if amount.data > MAX_INSTANCES:
        raise ValueError(f"a block may have at most {MAX_INSTANCES:,} instances")
    return _Counted(amount.data)


def _enabled(value: Value) -> dict[InstanceKey, Names]:
    truth = convert(_plain(value, ("sensitive", "ephemeral")), BOOL)
    if not truth.is_known:
        raise _NotKnownError(f'The "enabled" value {_NOT_KNOWN}')
    return {None: {}} if truth.data else {}


def _for_each(value: Value) -> dict[InstanceKey, Names]:
    type_ = _plain(value, ("sensitive", "ephemeral")).type
    if type_ is not DYNAMIC and not isinstance(type_, MapType | ObjectType | SetType):
        raise ValueError(
            f'the "for_each" argument must be a map, or set of strings, and this is a {describe(type_)}'
        )
    if not value.is_known or (isinstance(type_, SetType) and not value.is_wholly_known):
        raise _NotKnownError(f'The set of "for_each" keys {_NOT_KNOWN}')
    pairs = value.data
    if isinstance(type_, SetType):
        if value.data and type_.element is not STRING:
            raise ValueError(
                f'"for_each" supports sets of strings, but you have provided a {describe(type_)}'
            )
        if any(element.is_null for element in value.data):
            raise ValueError('"for_each" sets must not contain null values')
        pairs = {element.data: element for element in value.data}
    return {
        key: {"each": object_of({"key": string(key), "value": element})} for key, element in pairs.items()
    }


_EXPANDERS = {"count": _count, "for_each": _for_each, "enabled": _enabled}
_PLACEHOLDERS: dict[str, Names] = {
    "count": {"count": object_of({"index": unknown(NUMBER)})},
    "for_each": {"each": object_of({"key": unknown(STRING), "value": unknown()})},
    "enabled": {},
}
