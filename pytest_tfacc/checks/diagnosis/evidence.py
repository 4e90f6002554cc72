"""Finding the field of an API's response that a difference came from.

Only that field is quoted. The rest of a response is long, and may hold secrets.
"""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pytest_tfacc.checks.diagnosis.comparing import Difference, is_empty, parsed_json
from pytest_tfacc.checks.diagnosis.kinds import Kind
from pytest_tfacc.checks.responses import latest_responses
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.reports.text import format_calls
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.traffic.codecs import XML, as_text
from pytest_tfacc.traffic.documents import document_of, is_unreadable, mapped
from pytest_tfacc.traffic.numbered import is_numbered
from pytest_tfacc.traffic.search import body_leaves, fold_name, is_distinctive, value_leaves
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.value import Value, deep_marks, object_of, string, tuple_of

_MOST_BYTES = 1 << 19
"""Of all the responses that are searched."""


@dataclass(frozen=True)
class _Field:
    call: Call
    path: AttributePath
    value: Value
    is_numbered: bool

    @cached_property
    def texts(self) -> set[str]:
        return _texts(self.value)


def quote_response(found: Sequence[Difference], calls: Sequence[Call]) -> str:
    """Empty if the provider got no response for this object."""
    latest = list(_latest_of_object(calls))
    numbered = {call: is_numbered(document_of(call.response)) for call in latest}
    fields = [
        _Field(call, *each, numbered[call])
        for call in latest
        for each in _fields(_document(call.response), ())
    ]
    lines: dict[Call, list[str]] = {}
    for difference in found if latest else ():
        if field := _source(difference, fields):
            line = f"{format_path(field.path) or 'the body'} = {_shown(field, difference)}"
        else:
            line = _not_found(_name(difference.path), latest[0].response)
        lines.setdefault(field.call if field else latest[0], []).append(f"\n  {line}")
    return "\n".join(
        f"The response to {format_calls([call])}{''.join(dict.fromkeys(own))}" for call, own in lines.items()
    )


def was_cleared(difference: Difference, calls: Sequence[Call]) -> bool:
    """Whether a read returned the wanted value, and the latest responses no longer hold it."""
    sought, name = _texts(difference.wanted), fold_name(_name(difference.path))

    def holds(call: Call) -> bool:
        found = body_leaves(call.response)
        return sought <= {
            leaf.text for leaf in found if name in leaf.names or (leaf.is_numbered and leaf.is_distinctive)
        }

    latest = latest_responses(calls)
    requests = {(call.method, call.url) for call in latest}
    earlier = (call for call in calls if call.is_read and (call.method, call.url) in requests)
    is_lacking = not any(holds(call) or is_unreadable(call.response) for call in latest)
    return is_lacking and any(map(holds, earlier))


def _not_found(name: str, response: Response) -> str:
    if is_unreadable(response):
        return "(no codec reads it)"
    if is_numbered(document_of(response)):
        return f"(no field can be told to be {name}, since protobuf has numbers for names)"
    return f"(no field like {name})"


def _latest_of_object(calls: Sequence[Call]) -> Iterator[Call]:
    seen, room = {b""}, _MOST_BYTES
    for call in latest_responses(calls):
        body = call.response.body
        if body not in seen and len(body) <= room:
            seen.add(body)
            room -= len(body)
            yield call


def _source(difference: Difference, fields: Sequence[_Field]) -> _Field | None:
    """What the state lost is looked for by the value that it should have had."""
    sought = _texts(difference.wanted if is_empty(difference.stored) else difference.stored)
    stands_out = any(is_distinctive(text) for text in sought)
    name = fold_name(_name(difference.path))

    def likeness(field: _Field) -> tuple[bool, bool, bool, int, bool]:
        named = fold_name(_name(field.path)) == name and not field.is_numbered
        counts = named or stands_out or (len(sought) > 1 and field.texts == sought)
        # The API may key by what the provider keeps in a block.
        keys = set() if field.is_numbered else _keys(field.value)
        texts = (field.texts if counts else set()) | (sought & keys)
        holds = bool(sought) and sought <= texts
        is_list = isinstance(field.value.data, tuple) == isinstance(difference.stored.data, tuple)
        fit = is_list - 2 * len(texts - sought) * holds
        return holds and named, holds or named, holds, fit, bool(field.path)

    best = max(fields, key=likeness, default=None)
    return best if best and likeness(best)[1] else None


def _shown(field: _Field, difference: Difference) -> str:
    marks = deep_marks(difference.stored) | deep_marks(difference.wanted)
    known = _texts(difference.stored) | _texts(difference.wanted)
    is_about_layout = difference.kind is Kind.FORMAT and isinstance(field.value.data, str) and field.path
    return format_value((field.value if is_about_layout else _trimmed(field.value, known)).marked(marks))


def _trimmed(value: Value, known: set[str]) -> Value:
    """Without the fields of objects that the attribute does not hold."""
    value = parsed_json(value) or value
    if isinstance(value.data, dict):
        kept = {key: inner for key, inner in value.data.items() if known & {key.lower(), *_texts(inner)}}
        return object_of({key: _trimmed(inner, known) for key, inner in kept.items()})
    if isinstance(value.data, tuple):
        return tuple_of(_trimmed(inner, known) for inner in value.data)
    return value


def _texts(value: Value) -> set[str]:
    return {leaf.text for leaf in value_leaves(value, ()) if leaf.text}


def _keys(value: Value) -> set[str]:
    return set(map(str.lower, value.data)) if isinstance(value.data, dict) else set()


def _name(path: AttributePath) -> str:
    return next((str(step) for step in reversed(path) if isinstance(step, str)), "")


def _fields(value: Value, path: AttributePath) -> Iterator[tuple[AttributePath, Value]]:
    yield path, value
    for step, child in (parsed_json(value) or value).children():
        yield from _fields(child, (*path, step))


def _document(response: Response) -> Value:
    document = document_of(response)
    if document is None:
        return string(as_text(response.body) or "")
    data = mapped(document.plain, lambda _, leaf: b64encode(leaf).decode() if type(leaf) is bytes else leaf)
    # An XML root only names the call.
    return from_python(next(iter(data.values())) if document.codec is XML else data)
