"""`repeat`: the same answers must give the same object."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from pytest_tfacc.checks.common import by_attribute, paragraphs
from pytest_tfacc.checks.diagnosis import Kind, usual_fix
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.reports.text import columns, times
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import parse_path
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at

READS = 56
"""They miss a flip that comes once in eight reads 6 times in 10,000."""
_MOST_SHOWN = 3
_FIX = "Read probably walks a Go map, whose order is random. Sort the keys first."
_KEEP_THE_ORDER = (
    "Read probably passes the items through a Go map, whose order is random. Keep the API's order."
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    _ = specimen.reads  # Gives up here if the object cannot be read at all.
    results = [stored for _ in range(READS) if (stored := specimen.read(fresh=False).result)]
    specimen.count("repeat", "read", len(results))
    for name in specimen.target.stored.value.data:
        values = [stored.value.data[name] for stored in results]
        if len(set(values)) > 1 and (_flips(values) or _is_planned(specimen, name, results)):
            yield _finding(specimen, name, results)


def _flips(values: list[Value]) -> bool:
    """A clock or a counter moves on, and never comes back to a value that it has left."""
    runs = [value for value, _ in groupby(values)]
    return _is_shuffled(runs) or len(set(runs)) < len(runs)


def _is_shuffled(values: list[Value]) -> bool:
    first, second = values[:2]
    return isinstance(first.data, tuple) and Counter(first.elements) == Counter(second.elements)


def _is_planned(specimen: Specimen, name: str, results: list[Stored]) -> bool:
    if specimen.target.config.data[name].is_null:
        return False
    distinct = list({stored.value.data[name]: stored for stored in results}.values())
    return not all(map(specimen.plans_nothing_at_all, distinct[:_MOST_SHOWN]))


def _finding(specimen: Specimen, name: str, results: list[Stored]) -> Finding:
    first = results[0].value.data[name]
    paths = {path: None for each in results for path in changed_paths(first, each.value.data[name], (name,))}
    path, leaves = next(by_attribute(paths))
    counts = Counter(value_at(each.value, parse_path(path)) or null() for each in results)
    rows = [(times(count), format_value(value)) for value, count in counts.most_common(_MOST_SHOWN)]
    asked = "".join(f"\n\nEach read got the same answer to {each.title}" for each in specimen.reads[:1])
    fix = _FIX
    if _is_shuffled(list(counts)):
        is_ordered = any(map(specimen.is_ordered, leaves))
        fix = _KEEP_THE_ORDER if is_ordered else paragraphs(_FIX, usual_fix(Kind.ORDER))
    return Finding(
        Code.UNSTABLE_READ,
        f"{path} came out in {len(counts)} ways in {len(results)} reads of the same answers",
        specimen.address,
        path,
        evidence=columns(rows, gaps=(2,)) + (asked + "." if len(specimen.reads) == 1 else ""),
        fix=fix,
        leaves=leaves,
    )
