"""Matches a request to recorded ones, allowing for placeholders and the order of lists.

The first request that has something in a placeholder's place binds it. Later requests must agree, and
responses get the value back.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from pytest_tfacc.cassettes.interactions import Varying
from pytest_tfacc.cassettes.templates import (
    ANY_PLACEHOLDER,
    IN_BASE64,
    NEAR_TIME,
    VOLATILE,
    Templates,
    as_text,
    is_slot,
)
from pytest_tfacc.cassettes.times import Clock
from pytest_tfacc.model.http import Response
from pytest_tfacc.replay.slots import Alike, values_in
from pytest_tfacc.replay.swaps import Swap, Swaps
from pytest_tfacc.secrets.encoded import holds_placeholder
from pytest_tfacc.secrets.forms import dummy_for
from pytest_tfacc.secrets.policy import PLACEHOLDER, REDACTED
from pytest_tfacc.secrets.spellings import passes_check
from pytest_tfacc.traffic.codecs import from_base64
from pytest_tfacc.traffic.documents import FieldPath, field_name, leaves, mapped
from pytest_tfacc.traffic.meaning import Meaning, canonical

_NUMBERED = re.compile(r"(.+?)(?:\.(\d{1,6})(?:\.|$)|\[(\d{1,6})\])(.*)", re.DOTALL)


class Binding(NamedTuple):
    value: str
    slot: FieldPath
    """The field where it was met."""


Bindings: TypeAlias = dict[str, Binding]


@dataclass(frozen=True)
class MatchOptions:
    """How far a request may differ from its recording."""

    varying: Varying = field(default_factory=Varying)
    volatile_fields: tuple[str, ...] = ()
    any_order: bool = True
    any_time: bool = False
    """Whether a time that varies may be replaced by any other."""


class Matcher:
    """Matches requests to templates, and remembers the value of each placeholder."""

    def __init__(self, match_options: MatchOptions) -> None:
        self.templates = Templates(match_options.varying, match_options.volatile_fields)
        self._checks = match_options.varying.secret_checks
        self._any_order = match_options.any_order
        self._clock = None if match_options.any_time else Clock(match_options.varying.period)
        self._bound: Bindings = {}
        self._taken: set[Binding] = set()
        self._swaps = Swaps()
        self._recorded_headers: set[str] = set()
        # Requests are filed under what is left without their placeholders' fields.
        self._filed: dict[tuple[str, str], dict[frozenset[FieldPath], dict[int, Alike]]] = {}
        self._holders: dict[str, list[tuple[Alike, str]]] = {}

    def file(self, template: Meaning) -> None:
        self._recorded_headers.update(template.headers)
        has_slots = is_slot(template.key)
        if has_slots or (self._any_order and may_have_lists(template.key)):
            parts = self._parts(template)
            fields = _fields(parts, (), [])
            slots = frozenset(slot for slot, leaf in fields if has_slots and is_slot(leaf))
            outlines = self._filed.setdefault((template.method, template.action), {}).setdefault(slots, {})
            alike = outlines.setdefault(_outline(fields, slots), Alike())
            alike.add(template.key, parts)
            for name in PLACEHOLDER.findall(template.key):
                self._holders.setdefault(name, []).append((alike, template.key))

    def key_in_any_order(self, template: Meaning) -> str:
        if not (self._any_order and may_have_lists(template.key)):
            return template.key
        return canonical([template.method, template.action, sorted_lists(self._parts(template))])

    def candidates(self, meaning: Meaning) -> Iterator[tuple[str, Bindings]]:
        """The keys of the templates that this request fits, each with the bindings that it would add."""
        meaning = self._comparable(meaning)
        yield meaning.key, {}
        filed = self._filed.get((meaning.method, meaning.action), {})
        parts = self._parts(meaning) if filed else {}
        fields = _fields(parts, (), [])
        for slots, outlines in filed.items():
            alike = outlines.get(_outline(fields, slots))
            for key, template in alike.for_request(parts) if alike else ():
                if (bindings := self._fit(template, parts, (), {})) is not None:
                    yield key, bindings
        text = meaning.protobuf_text or meaning._large_text
        if filed and text and meaning.body != text:
            yield from self.candidates(meaning.replace(body=text))

    def bind(self, bindings: Mapping[str, Binding]) -> None:
        for name, binding in bindings.items():
            self._bound[name] = binding
            self._taken.add(_claim(name, binding))
            for alike, key in self._holders.pop(name, ()):
                alike.narrow(key, name, binding.value)
            old = self.templates.recorded_values.get(name, name)
            self._swaps.add(Swap(old, binding.value, field_name(binding.slot)))

    def filled_in(self, response: Response, recorded: Meaning, template: Meaning, sent: Meaning) -> Response:
        """The response, with this run's values in place of the recording's."""
        once = []
        for old, pattern, new, name in _differences(recorded, template, sent):
            is_anew = pattern == VOLATILE or pattern.startswith(NEAR_TIME)
            if is_anew and old in self.templates.names:
                self.bind({self.templates.names[old]: Binding(new, (name,))})
            elif is_anew and not self.templates.is_volatile(name):
                once.append(Swap(old, new, name))
            elif REDACTED not in pattern:
                # A short value is safe to replace only with what stood around it.
                self._swaps.add(Swap(old, new, name), name)
        return self._swaps.applied(response, once)

    def as_compared(self, recorded: Meaning, sent: Meaning) -> tuple[Meaning, Meaning]:
        """Both requests without the differences that matching overlooks, for a diff."""
        sent = self._comparable(sent)
        template, new = self._parts(self.templates.of(recorded)), self._parts(sent)
        if self._any_order:
            template, new = sorted_lists(template), sorted_lists(new)
        sent_leaves = dict(leaves(new))
        secret = {path for path, leaf in leaves(template) if is_slot(leaf) and PLACEHOLDER.fullmatch(leaf)}

        def shown(path: FieldPath, leaf: Any) -> Any:
            if path in secret or not is_slot(leaf):
                return leaf
            is_secret = REDACTED in leaf or holds_placeholder(leaf)
            if not is_secret and self._fit(leaf, sent_leaves.get(path), path, {}) is not None:
                return sent_leaves[path]
            return ANY_PLACEHOLDER.sub(lambda match: self._expected(match[0]), leaf)

        masked = mapped(new, lambda path, leaf: REDACTED if path in secret and as_text(leaf) else leaf)
        return recorded.with_parts(mapped(template, shown)), sent.with_parts(masked)

    def _comparable(self, sent: Meaning) -> Meaning:
        """A header that no recorded request has may be one that the cassette's writer did not keep."""
        if self._recorded_headers.issuperset(sent.headers):
            return sent
        return sent.replace(headers={k: v for k, v in sent.headers.items() if k in self._recorded_headers})

    def _expected(self, name: str) -> str:
        if name == VOLATILE:
            return "(any value)"
        if times := self.templates.times.get(name):
            return f"(a time near now, in {times.form}{', as a number' * times.is_number})"
        if name in self.templates.recorded_values:
            return self._bound[name].value if name in self._bound else self.templates.recorded_values[name]
        return name

    def _parts(self, meaning: Meaning) -> dict[str, Any]:
        parts = meaning.parts
        if self._any_order:
            parts |= {"query": with_lists(parts["query"]), "body": with_lists(parts["body"])}
        return parts

    def _fit(self, template: Any, sent: Any, path: FieldPath, new: Bindings) -> Bindings | None:
        """`new` and whatever more it takes to make the two equal."""
        if isinstance(template, dict):
            if not isinstance(sent, dict) or template.keys() != sent.keys():
                return None
            return self._fit_all(((template[key], sent[key], (*path, key)) for key in template), new)
        if isinstance(template, list | tuple):
            if not isinstance(sent, list | tuple) or len(template) != len(sent):
                return None
            fitted = self._fit_all(((*pair, path) for pair in zip(template, sent, strict=True)), new)
            if fitted is None and self._any_order:
                return self._fit_in_any_order(template, sent, path, new)
            return fitted
        if isinstance(template, str) and template in self.templates.times:
            return new if self._is_near_now(template, sent) else None
        if is_slot(template):
            return self._fit_slot(template, as_text(sent), path, new)
        return new if template == sent and isinstance(template, bool) == isinstance(sent, bool) else None

    def _is_near_now(self, name: str, sent: Any) -> bool:
        times, text, clock = self.templates.times[name], as_text(sent), self._clock
        if clock is None:
            return bool(text)
        is_alike = times.is_number != isinstance(sent, str | bytes)
        return is_alike and any(clock.fits(old, text, was_near=True) for old in times.recorded)

    def _fit_all(self, pairs: Iterable[tuple[Any, Any, FieldPath]], new: Bindings) -> Bindings | None:
        for template, sent, path in pairs:
            if (fitted := self._fit(template, sent, path, new)) is None:
                return None
            new = fitted
        return new

    def _fit_in_any_order(
        self, template: Iterable[Any], sent: Iterable[Any], path: FieldPath, new: Bindings
    ) -> Bindings | None:
        by_text: dict[str, list[Any]] = {}
        for item in sent:
            by_text.setdefault(canonical(sorted_lists(item)), []).append(item)
        unequal = []
        for item in template:
            if equal := by_text.get(canonical(sorted_lists(item))):
                equal.pop()
            else:
                unequal.append(item)
        left = [item for items in by_text.values() for item in items]
        for item in unequal:
            for index, other in enumerate(left):
                if (fitted := self._fit(item, other, path, new)) is not None:
                    new = fitted
                    del left[index]
                    break
            else:
                return None
        return new

    def _fit_slot(self, template: str, sent: str, path: FieldPath, new: Bindings) -> Bindings | None:
        if template.startswith(IN_BASE64):
            template, sent = template.removeprefix(IN_BASE64), from_base64(sent) or ""
        values = values_in(sent, template, partial(self._pattern, new=new))
        if values is None:
            return None
        new = dict(new)
        for name, value in values:
            binding = Binding(value, _slot(path))
            if self.templates.is_time(name):  # Two moments may fall into one second, or not.
                old = self.templates.recorded_values[name]
                if self._clock and not self._clock.fits(old, value, was_near=False):
                    return None
                new[name] = binding
            elif name not in (REDACTED, VOLATILE) and name not in self._bound:
                # What was a new value when recorded may not be an old one now.
                reused = _claim(name, binding) in self._taken
                changed = (
                    name in self._checks
                    and value != dummy_for(name)
                    and not passes_check(value, self._checks[name])
                )
                if reused or changed or new.setdefault(name, binding).value != value:
                    return None
        return new

    def _pattern(self, name: str, new: Bindings) -> str:
        known = None if self.templates.is_time(name) else new.get(name) or self._bound.get(name)
        return re.escape(known.value) if known else self.templates.shape(name)


def _slot(path: FieldPath) -> FieldPath:
    """A field, wherever in its lists it stands."""
    return tuple(step for step in path if isinstance(step, str))


def _fields(data: Any, slot: FieldPath, found: list[tuple[FieldPath, Any]]) -> list[tuple[FieldPath, Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            if type(value) is str:
                found.append(((*slot, key), value))
            else:
                _fields(value, (*slot, key), found)
    elif isinstance(data, list | tuple):
        for item in data:
            _fields(item, slot, found)
    else:
        found.append((slot, repr(data)))
    return found


def _outline(fields: list[tuple[FieldPath, Any]], slots: frozenset[FieldPath]) -> int:
    """The same for all requests that may fit each other, and seldom for others."""
    return hash(frozenset(field for field in fields if field[0] not in slots))


def _claim(name: str, binding: Binding) -> Binding:
    """One dummy may stand for the secrets of several fields."""
    return binding if name.startswith(REDACTED) else Binding(binding.value, ())


def _differences(recorded: Meaning, template: Meaning, sent: Meaning) -> Iterator[tuple[str, str, str, str]]:
    """The old value, the template, the new value and the name of each slot that is not in a list."""
    if template is recorded:
        return
    old, new = dict(leaves(recorded.parts)), dict(leaves(sent.parts))
    for path, leaf in leaves(template.parts):
        in_list = path != _slot(path) or re.search(r"\.\d+(\.|$)", field_name(path))
        if is_slot(leaf) and path in new and not in_list:
            yield as_text(old[path]), leaf, as_text(new[path]), field_name(path)


def may_have_lists(key: str) -> bool:
    """A quick look at a meaning's key, which is itself a list."""
    return "[" in key[1:] or ".1" in key


def with_lists(fields: Any) -> Any:
    """`Tags.member.1.Key` and its kin as a list, so that each key stays with its value."""
    if not isinstance(fields, Mapping):
        return fields
    plain: dict[str, Any] = {}
    numbered: dict[str, dict[int, dict[str, Any]]] = {}
    for name, value in fields.items():
        if match := _NUMBERED.fullmatch(str(name)):
            numbered.setdefault(match[1], {}).setdefault(int(match[2] or match[3]), {})[match[4]] = value
        else:
            plain[name] = value
    for name, items in numbered.items():
        first = min(items)
        if first > 1 or max(items) - first + 1 != len(items):
            return dict(fields)  # Numbers with gaps are names, as in `ports.443`.
        members = (with_lists(items[index]) for index in sorted(items))
        plain[f"{name}.{first}..."] = [each[""] if each.keys() == {""} else each for each in members]
    return plain


def sorted_lists(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: sorted_lists(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return sorted(map(sorted_lists, data), key=canonical)
    return data
