"""`repeat`: the same responses must give the same object."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from pytest_tfacc.checks.common import by_attribute, paragraphs
from pytest_tfacc.checks.diagnosis import Kind, usual_fix
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.reports.text import columns, times
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import parse_path
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at

READS = 56
"""They miss a flip that comes once in eight reads 6 times in 10,000."""
_MOST_SHOWN = 3
_CAUSE = "Read probably walks a Go map, whose order is random."


def probe(target: Target) -> Iterator[Finding]:
    _ = target.reads  # Gives up here if the object cannot be read at all.
    results = [stored for _ in range(READS) if (stored := target.try_read(fresh=False).result)]
    target.count("read", len(results))
    for name in target.single.current.value.data:
        values = [stored.value.data[name] for stored in results]
        if len(set(values)) > 1 and (_flips(values) or _is_planned(target, name, results)):
            yield _finding(target, name, results)


def _flips(values: list[Value]) -> bool:
    """A clock or a counter moves on, and never comes back to a value that it has left."""
    runs = [value for value, _ in groupby(values)]
    return _is_shuffled(runs) or len(set(runs)) < len(runs)


def _is_shuffled(values: list[Value]) -> bool:
    first, second = values[:2]
    return isinstance(first.data, tuple) and Counter(first.elements) == Counter(second.elements)


def _is_planned(target: Target, name: str, results: list[ResourceObject]) -> bool:
    if target.config.data[name].is_null:
        return False
    distinct = list({stored.value.data[name]: stored for stored in results}.values())
    return not all(map(target.plans_nothing_at_all, distinct[:_MOST_SHOWN]))


def _finding(target: Target, name: str, results: list[ResourceObject]) -> Finding:
    first = results[0].value.data[name]
    paths = {path: None for each in results for path in changed_paths(first, each.value.data[name], (name,))}
    path, leaves = next(by_attribute(paths))
    counts = Counter(value_at(each.value, parse_path(path)) or null() for each in results)
    rows = [(times(count), format_value(value)) for value, count in counts.most_common(_MOST_SHOWN)]
    asked = "".join(f"\n\nEach read got the same response to {each.label}" for each in target.reads[:1])
    is_shuffled = _is_shuffled(list(counts))
    is_ordered = is_shuffled and any(map(target.is_ordered, paths))
    advice = "Keep the API's order." if is_ordered else "Sort the keys first."
    return Finding(
        Code.UNSTABLE_READ,
        f"{path} came out in {len(counts)} ways in {len(results)} reads of the same responses",
        target.address,
        path,
        evidence=columns(rows, gaps=(2,)) + (asked + "." if len(target.reads) == 1 else ""),
        fix=paragraphs(f"{_CAUSE} {advice}", usual_fix(Kind.ORDER, ordered=is_ordered) * is_shuffled),
        leaves=leaves,
    )
