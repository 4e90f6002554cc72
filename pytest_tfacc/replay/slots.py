"""Reads a sent string against a recorded one that has placeholders, and finds the templates worth trying."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from pytest_tfacc.cassettes.templates import ANY_PLACEHOLDER, IN_BASE64, as_text, is_slot
from pytest_tfacc.secrets import encoded
from pytest_tfacc.traffic.documents import leaves

# Compiling a regex takes far longer than a search for its text.
_LONGEST_IN_A_REGEX = 1000


def values_in(sent: str, template: str, pattern: Callable[[str], str]) -> list[tuple[str, str]] | None:
    """Each placeholder of the template with what was sent in its place, or None if the rest differs."""
    places = [match.span() for match in ANY_PLACEHOLDER.finditer(template)]
    if encoded.holds_placeholder(template):
        stretches = encoded.stretches(ANY_PLACEHOLDER.sub(lambda match: " " * len(match[0]), template))
        places = sorted([*places, *(each.span() for each in stretches if _hides_one(each[0]))])
    names = [template[start:end] for start, end in places]
    edges = [0, *(edge for place in places for edge in place), len(template)]
    literals = [template[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    values = _between(sent, literals, list(map(pattern, names)))
    if values is None:
        return None
    found = []
    for name, value in zip(names, values, strict=True):
        if ANY_PLACEHOLDER.fullmatch(name):
            found.append((name, value))
        elif (inner := values_in(encoded.text_in(value), encoded.text_in(name), pattern)) is None:
            return None
        else:
            found += inner
    return found


def _hides_one(stretch: str) -> bool:
    return is_slot(encoded.text_in(stretch))


def _is_encoded(template: str) -> bool:
    return template.startswith(IN_BASE64) or encoded.holds_placeholder(template)


def _between(sent: str, literals: list[str], patterns: list[str]) -> list[str] | None:
    """What stands between the literals, each part fitting its pattern."""
    if not patterns:
        return [] if sent == literals[0] else None
    start, *middle, end = literals
    if len(sent) < len(start) + len(end) or not (sent.startswith(start) and sent.endswith(end)):
        return None
    sent = sent[len(start) : len(sent) - len(end)]
    for index, literal in enumerate(middle):
        if len(literal) > _LONGEST_IN_A_REGEX:
            before, _, after = sent.partition(literal)
            first = _between(before, ["", *middle[:index], ""], patterns[: index + 1])
            rest = first and _between(after, ["", *middle[index + 1 :], ""], patterns[index + 1 :])
            return first + rest if first and rest else None
    parts = (f"({each}){re.escape(literal)}" for each, literal in zip(patterns, [*middle, ""], strict=True))
    match = re.fullmatch("".join(parts), sent, re.DOTALL)
    return list(match.groups()) if match else None


class Alike:
    """Templates that differ only where they have placeholders, as a thousand changes of one password do.

    Once a template's secret is bound, only a request that holds that value is tried against it.
    """

    def __init__(self) -> None:
        self._open: dict[str, dict[str, Any]] = {}
        self._by_value: dict[str, dict[str, dict[str, Any]]] = {}

    def add(self, key: str, parts: dict[str, Any]) -> None:
        self._open[key] = parts

    def narrow(self, key: str, name: str, value: str) -> None:
        """Notes that this template's placeholder is now bound."""
        for _, leaf in leaves(self._open.get(key, {})):
            if isinstance(leaf, str) and ANY_PLACEHOLDER.findall(leaf) == [name] and not _is_encoded(leaf):
                self._by_value.setdefault(leaf.replace(name, value), {})[key] = self._open.pop(key)
                return

    def for_request(self, parts: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
        texts = dict.fromkeys(as_text(leaf) for _, leaf in leaves(parts)) if self._by_value else {}
        for text in texts:
            yield from self._by_value.get(text, {}).items()
        yield from self._open.items()
