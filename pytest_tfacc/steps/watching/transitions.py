"""Turning API calls into changes of state."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pytest_tfacc.model.http import Call, Request
from pytest_tfacc.model.patterns import RequestPattern, capture
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.model.transitions import StateEntry, Transition
from pytest_tfacc.settings.models import RuleSettings, Settings
from pytest_tfacc.traffic.codecs import group
from pytest_tfacc.traffic.documents import document_of


def entries_by_rules(call: Call, settings: Settings) -> Iterator[StateEntry]:
    """The built-in rules: those under `transitions` in the settings."""
    if not call.succeeded:
        return
    for name, transition in settings.transitions.items():
        for state, rules in transition.states.items():
            objects = (changed for rule in rules for changed in _objects(rule, call.request))
            yield from (StateEntry(name, changed, state) for changed in dict.fromkeys(objects))


class TransitionTracker:
    """Remembers each object's state through a test."""

    def __init__(self, settings: Settings, entries: Callable[[Call], Iterable[StateEntry]]) -> None:
        self._settings = settings.transitions
        self._entries = entries
        self._states: dict[tuple[str, str], str] = {}

    def follow(self, calls: Sequence[Call], states: Sequence[State]) -> dict[str, list[Transition]]:
        """The providers' transitions among `calls`. The test's own calls only move the known state."""
        found: dict[str, list[Transition]] = {name: [] for name in self._settings}
        for call in calls:
            for entry in self._entries(call):
                initial = self._settings[entry.name].initial if entry.name in self._settings else None
                previous = self._states.get((entry.name, entry.object), initial)
                self._states[entry.name, entry.object] = entry.state
                if previous != entry.state and not call.by_test:
                    address = _address_of(entry.object, call, states)
                    found.setdefault(entry.name, []).append(
                        Transition(entry.state, entry.object, address, call)
                    )
        return found


def _address_of(changed: str, call: Call, states: Sequence[State]) -> str | None:
    """Finds the address of the API's object. Where several share its id, the operation's own wins."""

    def likeness(found: ResourceObject) -> tuple[bool, bool, bool, bool, bool]:
        name = found.value.data.get("name")
        by_id = found.id == changed
        by_suffix = (found.id or "").endswith((f"/{changed}", f":{changed}"))
        by_name = name is not None and name.data == changed
        is_subject = call.operation is not None and call.operation.address == str(found.address)
        return by_id or by_suffix or by_name, found.address.mode == "managed", by_id, by_suffix, is_subject

    best = max((found for state in states for found in state.objects.values()), key=likeness, default=None)
    if best is not None and likeness(best)[0]:
        return str(best.address)
    return call.operation.address if call.operation else None


def _objects(rule: RuleSettings, request: Request) -> list[str]:
    """Finds the objects that a request changes: by `{id}`, or else by the rule's other placeholders."""
    captured = RequestPattern.parse(rule.request).match(request)
    if captured is None:
        return []
    headers = {name: request.header(name) for name in rule.headers}
    expected = [rule.body, rule.query, rule.headers]
    ids = _all(map(_match, expected, [_body(request) if rule.body else {}, group(request.query), headers]))
    if ids is None:
        return []
    return [captured["id"]] if "id" in captured else ids or ["/".join(captured.values())]


def _body(request: Request) -> Any:
    document = document_of(request)
    return document.plain if document else {}


def _match(expected: Any, actual: Any) -> list[str] | None:
    """The ids in `actual`, if it holds at least what `expected` does. Otherwise `None`."""
    if isinstance(expected, list):
        return _all(_match(wanted, actual) for wanted in expected)
    if isinstance(actual, list):
        return _any(_match(expected, element) for element in actual)
    if isinstance(expected, Mapping):
        if not isinstance(actual, Mapping):
            return None
        return _all(
            _any(_match(wanted, value) for key, value in actual.items() if capture(name, key) is not None)
            for name, wanted in expected.items()
        )
    captured = capture(_as_text(expected), _as_text(actual))
    return None if captured is None else [text for name, text in captured.items() if name == "id"]


def _all(results: Iterable[list[str] | None]) -> list[str] | None:
    listed = list(results)
    return None if None in listed else _any([[], *listed])


def _any(results: Iterable[list[str] | None]) -> list[str] | None:
    matched = [ids for ids in results if ids is not None]
    return [each for ids in matched for each in ids] if matched else None


def _as_text(value: object) -> str:
    """Spells a value as a form would, so that `false` equals "false"."""
    return str(value).lower() if isinstance(value, bool) else str(value)
