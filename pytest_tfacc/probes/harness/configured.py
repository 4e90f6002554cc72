"""The single values that a config gives an object, down to the leaves of its JSON strings."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Any

from pytest_tfacc.checks.common import by_attribute
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.traffic.documents import FieldPath, json_document
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value, string, with_elements
from pytest_tfacc.values.walk import value_at

_MOST_ALIKE = 4
"""Of the values that differ only in their place in a list."""


@dataclass(frozen=True)
class Configured:
    path: AttributePath
    inner: FieldPath
    """Its place in the JSON that the attribute holds, if any."""
    data: str | bool | int | Decimal
    shown_path: AttributePath
    """As far as a finding can name it: not into a set, a list of primitives or a sensitive value."""
    label: str
    is_secret: bool

    def show(self, data: Any) -> str:
        """The value itself, or one that was made from it."""
        data = b64encode(data).decode() if isinstance(data, bytes) else data
        return "(sensitive value)" if self.is_secret else format_value(from_python(data))

    def found_in(self, state: Value) -> object:
        found = value_at(state, self.shown_path)
        document = json_document(found.data) if found and isinstance(found.data, str) else None
        return dict(document.leaves()).get(self.inner) if document else found

    def given(self, config: Value, data: Any) -> Value:
        def edit(old: Value) -> Value:
            document = json_document(old.data) if self.inner else None
            return string(document.edited(self.inner, lambda _: data).text) if document else from_python(data)

        return edited(config, self.path, edit)


def edited(value: Value, path: AttributePath, edit: Callable[[Value], Value]) -> Value:
    if not path:
        return edit(value).marked(value.marks)
    return with_elements(
        value,
        (edited(child, path[1:], edit) if step == path[0] else child for step, child in value.children()),
    )


def configured_values(
    places: Iterable[tuple[AttributePath, Value]], marked: Value, redact: Callable[[str], str]
) -> list[Configured]:
    """Gives the scalars at these places of a config, which `marked` is with its sensitive marks."""
    alike: Counter[object] = Counter()
    found = []
    for path, value in places:
        if isinstance(value.data, dict | tuple):
            continue
        shown = shown_path(marked, path)
        is_marked = bool((value_at(marked, path) or value).marks)
        document = json_document(value.data) if isinstance(value.data, str) else None
        for inner, data in document.leaves() if document else [((), value.data)]:
            shape = tuple(step for step in (*path, *inner) if isinstance(step, str))
            alike[shape] += 1
            if alike[shape] <= _MOST_ALIKE:
                label = format_path((*path, *inner) if shown == path and not is_marked else shown)
                is_secret = is_marked or redact(str(data)) != str(data)
                found.append(Configured(path, inner, data, shown, label, is_secret))
    return found


def shown_path(config: Value, path: AttributePath) -> AttributePath:
    for length in range(1, len(path)):
        holder = value_at(config, path[:length])
        is_flat = holder and isinstance(holder.data, tuple) and not any(e.elements for e in holder.elements)
        if holder is None or is_flat or holder.marks or isinstance(holder.type, SetType):
            return path[:length]
    return path


def per_attribute(values: Iterable[Configured]) -> Iterator[tuple[str, list[Configured]]]:
    """Each top-level attribute's values, with the path that covers them all."""
    for _, same in groupby(values, key=lambda each: each.path[0]):
        members = list(same)
        yield next(by_attribute(each.shown_path for each in members))[0], members
