"""`order`: where the API picks the order of a list, another order must not change the plan."""

from collections.abc import Iterator
from typing import Any

from pytest_tfacc.checks.common import by_attribute, paragraphs
from pytest_tfacc.checks.diagnosis import Kind, usual_fix
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.probes.harness.configured import configured_places
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.probes.lists import Lists, Permutation, lists_in, positions, why_the_api_picks_the_order
from pytest_tfacc.reports.text import columns
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.values.paths import AttributePath, format_path, overlaps, parse_path
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.types import ListType
from pytest_tfacc.values.value import null
from pytest_tfacc.values.walk import changed_paths, value_at

_CONFIRMATIONS = 6
"""An unstable read may change the plan by chance, but hardly so many times running."""
_DECLARE = "If the API keeps the order and it has meaning, add the attribute to the `ordered` setting."
_DECLARED = "The `unordered` setting says that the API picks its order."
_UNPROVEN = (
    "the plan depends on the order, and nothing shows that the API picks it. "
    "Add it to `unordered` if it does, or to `ordered` if it keeps yours. To find out, apply it in two orders"
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    candidates = [each for exchange in specimen.reads for each in lists_in(exchange)]
    reported: dict[str | None, Finding] = {}
    unproven: dict[str | None, str] = {}
    for lists in candidates:
        if not _can_verify(specimen, lists):
            continue
        dependences = list(_dependences(specimen, lists))
        by_traffic = why_the_api_picks_the_order(specimen, lists) if dependences else ""
        is_verified = True
        for path, below, stored in dependences:
            is_declared = all(map(specimen.is_unordered, below or [""]))
            if reason := by_traffic or (_DECLARED if is_declared else ""):
                reported.setdefault(path, _finding(specimen, lists, path, below, stored, reason))
            else:
                unproven[path], is_verified = path or lists.title, False
        specimen.count("order", "list", is_verified)
    specimen.unverifiable("order", (unproven[path] for path in unproven if path not in reported), _UNPROVEN)
    yield from reported.values()
    yield from _hidden_reorderings(specimen, candidates)


def _can_verify(specimen: Specimen, lists: Lists) -> bool:
    """Whether Read gets through the lists in another order, and stores them where the plan is heeded."""
    trial = specimen.read_with(lists.permuted(_reversed))
    if trial.errors or trial.unanswered:
        reason = "in another order, Read fails or sends other requests than the test saw"
        specimen.unverifiable("order", [lists.title], reason)
        return False
    moved = list(changed_paths(specimen.settled.value, trial.result.value)) if trial.result else []
    is_excluded = bool(moved) and all(map(specimen.planner.excludes, moved))
    specimen.count("order", UNVERIFIABLE, is_excluded)
    return not is_excluded


def _reversed(items: list[Any]) -> list[Any]:
    return items[::-1]


def _rotated(items: list[Any]) -> list[Any]:
    return items[1:] + items[:1]


def _dependences(
    specimen: Specimen, lists: Lists
) -> Iterator[tuple[str | None, tuple[str, ...], Stored | None]]:
    """Gives each attribute that another order changes, with its changed places and the object as it was read.

    There is neither a path nor an object if the refresh drops it.
    """
    longest = max(map(len, lists.found.values()))
    for permutation in (_reversed, _rotated)[: longest - 1]:
        stored, paths = _effect(specimen, lists, permutation)
        if stored is None:
            yield None, (), None
        yield from ((path, below, stored) for path, below in by_attribute(paths))


def _effect(
    specimen: Specimen, lists: Lists, permutation: Permutation
) -> tuple[Stored | None, list[AttributePath]]:
    """Reads the object with the lists permuted, and gives what the plan then changes for that reason."""
    settled, altered = specimen.settled, lists.permuted(permutation)
    for _ in range(_CONFIRMATIONS):
        trial = specimen.read_with(altered)
        stored = trial.result
        paths = _planned_paths(specimen, settled, stored) if stored else []
        if trial.errors or trial.unanswered or (stored and not paths):
            return settled, []
    # Writing the response anew must not be what did it.
    controls = (specimen.read_with(lists.permuted(list)).result for _ in range(_CONFIRMATIONS))
    if not any(control and specimen.plans_nothing(control) for control in controls):
        return settled, []
    return stored, paths


def _finding(
    specimen: Specimen,
    lists: Lists,
    path: str | None,
    below: tuple[str, ...],
    stored: Stored | None,
    reason: str,
) -> Finding:
    cause = f"With {lists.title} in another order"
    if stored is None or path is None:
        summary = "the refresh drops it from the state when the API lists things in another order"
        fix = "Read must look through the whole list for the object."
        evidence = paragraphs(f"{cause}.", reason)
        return Finding(Code.ORDER_DEPENDENT, summary, specimen.address, evidence=evidence, fix=fix)
    shown = (value_at(each.value, parse_path(path)) or null() for each in (specimen.settled, stored))
    rows = zip(("  was", "  became"), map(format_value, shown), strict=True)
    return Finding(
        Code.ORDER_DEPENDENT,
        f"the plan changes {path} when the API returns the same items in another order",
        specimen.address,
        path,
        evidence=paragraphs(f"{cause}, {path}\n{columns(rows, gaps=(2,))}", reason),
        fix=paragraphs(usual_fix(Kind.ORDER), "" if reason == _DECLARED else _DECLARE),
        leaves=below,
    )


def _planned_paths(specimen: Specimen, settled: Stored, stored: Stored) -> list[AttributePath]:
    """What the refresh changed and the plan would change back, other than the `ordered` lists."""
    planner = specimen.planner
    moved = [path for path in changed_paths(settled.value, stored.value) if not planner.excludes(path)]
    change = specimen.plan(stored).result if moved else None
    if change is None or planner.is_empty(change):
        return []
    planned = list(changed_paths(change.before, change.after))
    paths = [path for path in moved if any(overlaps(path, other) for other in planned)] or moved
    # Once anything changes, computed attributes are planned as unknown. They only follow.
    paths = [path for path in paths if not specimen.target.config.data[path[0]].is_null] or paths
    return [path for path in paths if not specimen.is_ordered(format_path(path))]


def _hidden_reorderings(specimen: Specimen, candidates: list[Lists]) -> Iterator[Finding]:
    """Where order has meaning, a new one is drift. A Read that restores the prior order hides it."""
    for path, value in configured_places(specimen.target):
        name = format_path(path)
        if not isinstance(value.type, ListType) or not specimen.is_ordered(name):
            continue
        wanted = list(map(to_python, value.elements))
        in_order = list(range(len(wanted)))
        holders = [
            each
            for each in candidates
            if any(positions(wanted, items) == in_order for items in each.found.values())
        ]
        trials = (specimen.read_with(each.permuted(_reversed)).result for each in holders)
        if (
            holders
            and positions(wanted, wanted[::-1]) != in_order
            and not specimen.planner.excludes(path)
            and all(each and specimen.plans_nothing(each) for each in trials)
        ):
            yield Finding(
                Code.UNDETECTED_DRIFT,
                f"the order of {name} has meaning, but a refresh does not see it change",
                specimen.address,
                name,
                evidence=f"With {holders[0].title} reversed, the plan is still empty.",
                fix=f"Read must keep the API's order, or {name} does not belong in the `ordered` setting.",
            )
