"""Checking a step's arguments before anything runs."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict, TypeVar, get_args

from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.deferrals import DeferralReason, format_pattern, parse_pattern
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.patterns import RequestPattern
from pytest_tfacc.model.plan import REPLACEMENT_ORDERS, Action
from pytest_tfacc.model.step import Expectations, ExpectedDrift, ExpectedStates
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.values.paths import AttributePath, PathError, parse_path
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.value import Value

_Parsed = TypeVar("_Parsed")
_DEPOSED = " (deposed)"


class StepOptions(TypedDict, total=False):
    """The keyword arguments that every step takes."""

    vars: Mapping[str, Any] | None
    actions: Mapping[str, str] | None
    attrs: Mapping[str, Mapping[str, Any]] | None
    identities: Mapping[str, Mapping[str, Any]] | None
    outputs: Mapping[str, Any] | None
    transitions: Mapping[str, int | Sequence[str] | Mapping[str, int | Sequence[str]]] | None
    calls: Mapping[str, Any] | None
    error: str | re.Pattern[str] | None
    warning: str | re.Pattern[str] | None
    release: str | None
    allow: str | Iterable[str] | None


class StateStoreOptions(TypedDict, total=False):
    """The keyword arguments of `state_store`."""

    calls: Mapping[str, Any] | None
    error: str | re.Pattern[str] | None
    warning: str | re.Pattern[str] | None
    release: str | None
    allow: str | Iterable[str] | None


class InvokeOptions(StepOptions, total=False):
    """The keyword arguments of `invoke`."""

    invocations: str | Iterable[str] | Mapping[str, int] | None
    progress: Mapping[str, str | re.Pattern[str] | Iterable[str | re.Pattern[str]]] | None


class PlanOptions(InvokeOptions, total=False):
    """The keyword arguments of `apply` and `plan`, but only `apply` takes `progress`."""

    replace: str | Iterable[str] | None
    refresh: bool | None
    deferred: Mapping[str, str] | None


_OPTIONS = {
    "apply": PlanOptions,
    "plan": PlanOptions,
    "invoke": InvokeOptions,
    "state_store": StateStoreOptions,
}
_LEFT_OUT = (("query", "actions"), ("load_state", "actions"), ("invoke", "actions"), ("plan", "progress"))


@dataclass(frozen=True)
class Arguments:
    expected: Expectations = field(default_factory=Expectations)
    variables: Mapping[str, Value] = field(default_factory=dict)
    release: str | None = None
    allow: Sequence[Allowance] = ()
    refresh: bool = True

    def expecting(self, **more: Any) -> "Arguments":
        return replace(self, expected=replace(self.expected, **more))


def option_names(step: str) -> list[str]:
    if step == "explore":
        return []
    names = _OPTIONS.get(step, StepOptions).__annotations__
    return [name for name in names if (step, name) not in _LEFT_OUT]


def refuse_unknown(step: str, given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            hint = did_you_mean(name, known, otherwise=f"It takes: {', '.join(known)}.")
            raise UsageError(f"{step} has no argument `{name}`. {hint}")


def read_options(step: str, options: Mapping[str, Any], settings: Settings) -> Arguments:
    refuse_unknown(step, options, option_names(step))

    def read(name: str, parse: Callable[[Any], _Parsed]) -> _Parsed | None:
        return None if options.get(name) is None else parse_argument(name, options[name], parse)

    return Arguments(
        Expectations(
            actions=read("actions", _actions),
            attrs=read("attrs", _attrs) or {},
            identities=read("identities", _attrs) or {},
            outputs=read("outputs", lambda given: _by_path(given, "{name: value}")) or {},
            transitions=read("transitions", lambda given: _transitions(given, settings)) or {},
            calls=read("calls", _calls) or {},
            error=read("error", _regex),
            warning=read("warning", _regex),
            replace=read("replace", lambda given: tuple(map(Address.parse, strings(given)))) or (),
            invocations=read("invocations", _invocations),
            progress=read("progress", _progress) or {},
            deferred=read("deferred", _deferred),
        ),
        variables=read("vars", _variables) or {},
        release=read("release", lambda label: _release(label, settings)),
        allow=read("allow", lambda given: [Allowance.parse(each) for each in strings(given)]) or (),
        refresh=read("refresh", _flag) is not False,
    )


def parse_argument(name: str, given: Any, parse: Callable[[Any], _Parsed]) -> _Parsed:
    try:
        return parse(given)
    except ValueError as error:
        reason = str(error)
        raise UsageError(
            f"`{name}` is not valid: {reason}{'' if reason.endswith(('.', '?')) else '.'}"
        ) from None


def strings(given: object) -> tuple[str, ...]:
    """Reads a list of strings. One string counts as a list of one."""
    items = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else (given,)
    if not all(isinstance(item, str) for item in items):
        raise ValueError("it must be a list of strings")
    return tuple(map(str, items))


def expected_drift(given: object) -> dict[str, ExpectedDrift]:
    return {
        _address(address): "gone" if paths == "gone" else _some_paths(paths)
        for address, paths in _mapping(given, '{address: [paths] or "gone"}').items()
    }


def action_address(given: object) -> Address:
    address = Address.parse(str(given))
    if address.mode is not ResourceMode.ACTION:
        raise ValueError(f"{given!r} is not the address of an action, such as action.type.name")
    return address


def _flag(given: object) -> bool:
    if not isinstance(given, bool):
        raise ValueError("it must be True or False")
    return given


def _invocations(given: object) -> tuple[str, ...] | dict[str, int]:
    if not isinstance(given, Mapping):
        return tuple(str(action_address(each)) for each in strings(given))
    if not all(type(count) is int and count > 0 for count in given.values()):
        raise ValueError("it must be a list of addresses, or {address: count} with counts above 0")
    return {str(action_address(address)): count for address, count in given.items()}


def _progress(given: object) -> dict[str, list[re.Pattern[str]]]:
    return {
        str(action_address(address)): list(
            map(_regex, sent if isinstance(sent, Iterable) and not isinstance(sent, str) else [sent])
        )
        for address, sent in _mapping(given, "{address: [regular expressions]}").items()
    }


def _deferred(given: object) -> dict[str, str]:
    def canonical(text: str) -> str:
        return format_pattern(parse_pattern(text)) if "[*]" in text else _address(text)

    return {
        canonical(address): _one_of(reason, get_args(DeferralReason), "reason")
        for address, reason in _mapping(given, "{address: reason}").items()
    }


def _some_paths(given: object) -> tuple[AttributePath, ...]:
    if not (paths := strings(given)):
        raise ValueError("an empty list of paths would check nothing")
    return tuple(map(parse_path, paths))


def _mapping(given: object, shape: str) -> Mapping[str, Any]:
    if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
        raise ValueError(f"it must look like {shape}")
    return given


def _address(text: str) -> str:
    return str(Address.parse(text.removesuffix(_DEPOSED))) + _DEPOSED * text.endswith(_DEPOSED)


def _one_of(name: object, known: Collection[str], what: str) -> str:
    if not isinstance(name, str) or name not in known:
        choices = f"Choose from: {', '.join(known)}." if known else "The settings have none."
        raise ValueError(f"there is no {what} {name!r}. {did_you_mean(str(name), known, choices)}")
    return name


def _variables(given: object) -> dict[str, Value]:
    variables = {}
    for name, data in _mapping(given, "{name: value}").items():
        try:
            variables[name] = from_python(data)
        except PathError as error:
            raise error.below(name) from None
    return variables


def _actions(given: object) -> dict[str, str]:
    actions = _mapping(given, "{address: action}")
    known = (*get_args(Action), *REPLACEMENT_ORDERS)
    return {_address(address): _one_of(action, known, "action") for address, action in actions.items()}


def _attrs(given: object) -> dict[str, dict[Any, Any]]:
    shape = "{address: {path: value}}"
    return {_address(address): _by_path(values, shape) for address, values in _mapping(given, shape).items()}


def _by_path(given: object, shape: str) -> dict[AttributePath, Any]:
    return {parse_path(path): value for path, value in _mapping(given, shape).items()}


def _transitions(given: object, settings: Settings) -> dict[str, Any]:
    expected: dict[str, Any] = {}
    for name, wanted in _mapping(given, "{name: [states]} or {name: count}").items():
        states = settings.transitions[_one_of(name, settings.transitions, "transition")].states
        if isinstance(wanted, Mapping):
            expected[name] = {_address(address): _states(own, states) for address, own in wanted.items()}
        else:
            expected[name] = _states(wanted, states)
    return expected


def _states(wanted: object, known: Collection[str]) -> ExpectedStates:
    return (
        wanted
        if isinstance(wanted, int)
        else tuple(_one_of(each, known, "state") for each in strings(wanted))
    )


def _calls(given: object) -> Mapping[str, Any]:
    calls = _mapping(given, '{"PATCH /servers/{id}": count}')
    for pattern in calls:
        RequestPattern.parse(pattern)
    return calls


def _regex(given: object) -> re.Pattern[str]:
    if not isinstance(given, str | re.Pattern) or isinstance(getattr(given, "pattern", ""), bytes):
        raise ValueError("it must be a regular expression")
    try:
        return re.compile(given)
    except re.error as error:
        raise ValueError(f"{error}. For plain text, use re.escape()") from None


def _release(label: object, settings: Settings) -> str:
    labels = dict.fromkeys(label for provider in settings.providers.values() for label in provider.releases)
    return _one_of(label, labels, "release")
