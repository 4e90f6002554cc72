"""What several checks need."""

import itertools
from collections.abc import Collection, Iterable, Iterator, Sequence

from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.patterns import covers_text
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.types import STRING, MapType
from pytest_tfacc.values.value import Value, null, with_elements


def by_attribute(paths: Iterable[AttributePath]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For each top-level attribute, the longest path that covers its share of `paths`, and that share."""
    for _, group in itertools.groupby(paths, key=lambda path: path[:1]):
        members = list(group)
        shared = itertools.takewhile(lambda steps: len(set(steps)) == 1, zip(*members, strict=False))
        yield format_path(tuple(steps[0] for steps in shared)), tuple(map(format_path, members))


def is_declared(patterns: Iterable[str], address: str, path: AttributePath) -> bool:
    """Whether a setting such as `ordered` covers this attribute."""
    return any(covers_text(pattern, f"{address}.{format_path(path)}") for pattern in patterns)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def unknown_address(argument: str, address: str, where: str, known: Collection[str]) -> Finding:
    return Finding(
        Code.UNMET_EXPECTATION,
        f"`{argument}` names an address that is not in the {where}",
        address,
        evidence=f"The {where} holds: {', '.join(known) or 'nothing'}",
        fix=did_you_mean(address, known),
    )


def blanked(value: Value, patterns: Sequence[str], path: AttributePath = ()) -> Value:
    """The value without what the patterns cover: null for an attribute, and left out of a map."""
    if not patterns or not isinstance(value.data, dict | tuple):
        return value
    ignored = {
        step
        for step, _ in value.children()
        if any(covers_text(pattern, format_path((*path, step))) for pattern in patterns)
    }
    kept = with_elements(
        value,
        (
            null(child.type) if step in ignored else blanked(child, patterns, (*path, step))
            for step, child in value.children()
        ),
    )
    return _without_keys(kept, ignored)


def _without_keys(value: Value, keys: Collection[str | int]) -> Value:
    if not isinstance(value.type, MapType):
        return value
    return Value(value.type, {key: item for key, item in value.data.items() if key not in keys}, value.marks)


def empty_as_null(value: Value) -> Value:
    """SDKv2 stores an empty string or collection and a missing one alike."""
    if value.data in ((), {}) or (value.type is STRING and value.data == ""):
        return null(value.type).marked(value.marks)
    if isinstance(value.data, dict | tuple):
        return with_elements(value, map(empty_as_null, value.elements))
    return value
