"""Choosing probes by name, and counting what they verify."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

PROBES = ("repeat", "order", "drift", "inputs", "faults")
"""The built-in ones, for the help and the order of the summary."""

ProbeCounts: TypeAlias = dict[str, Counter[str]]
"""For each chosen probe, how many it verified of each unit, such as "value" or "list"."""
OBJECT, UNVERIFIABLE, LEFT_OUT = "object", "unverifiable", "left out"
"""The units that all probes share. The last counts objects for which some or all of a probe could not run."""


def probe_of(name: str) -> str:
    """The probe that a hook's entry is, or is a part of: `faults (its create)` belongs to `faults`."""
    return name.partition(" (")[0]


def chosen_probes(entries: Iterable[object], offered: Iterable[str], given_by: str) -> frozenset[str]:
    """Gives the names that the entries choose. Each is `all`, `none`, a probe, or a comma list of those."""
    from pytest_tfacc.model.findings import UsageError  # This module is loaded without `--tfacc` too.

    known = dict.fromkeys(map(probe_of, offered))
    if bad := [name for name in known if name in ("all", "none") or not re.fullmatch(r"[\w-]+", name)]:
        raise UsageError(f"pytest_tfacc_probes: {bad[0]!r} cannot be chosen. Give the probe a one-word name.")
    names = {name.strip() for entry in entries for name in str(entry).split(",")}
    if wrong := sorted(names - {*known, "all", "none"}):
        choices = ", ".join(["all", "none", *known])
        raise UsageError(f"{given_by}: there is no probe {wrong[0]!r}. Choose from: {choices}.")
    return frozenset(known if "all" in names else names - {"none"})
