"""Choosing probes by name, and counting what they verify."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

PROBES = ("repeat", "order", "drift", "inputs", "faults")

ProbeCounts: TypeAlias = dict[str, Counter[str]]
"""For each chosen probe, how many it verified of each unit, such as "value" or "list"."""
OBJECT, UNVERIFIABLE, LEFT_OUT = "object", "unverifiable", "left out"
"""The units that all probes share. The last counts objects for which some or all of a probe could not run."""


def probe_of(name: str) -> str:
    """The probe that a hook's entry is, or is a part of: `faults (its create)` belongs to `faults`."""
    return name.partition(" (")[0]


def chosen_probes(entries: Iterable[object], offered: Iterable[str] = PROBES) -> frozenset[str]:
    """Gives the names that the entries choose. Each is `all`, `none`, a probe, or a comma list of those."""
    known = dict.fromkeys(map(probe_of, offered))
    names = {name.strip() for entry in entries for name in str(entry).split(",")}
    if wrong := sorted(names - {*known, "all", "none"}):
        raise ValueError(f"there is no probe {wrong[0]!r}. Choose from: all, none, {', '.join(known)}")
    return frozenset(known if "all" in names else names - {"none"})
