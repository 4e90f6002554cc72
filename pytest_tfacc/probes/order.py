"""`order`: where the API picks the order of a list, another order must not change the plan."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeAlias

from pytest_tfacc.checks.common import by_attribute, is_declared, paragraphs
from pytest_tfacc.checks.diagnosis import Kind, usual_fix
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Response
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.probes.harness.sandbox import KeyedCall
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.reports.text import columns
from pytest_tfacc.reports.values import format_value
from pytest_tfacc.traffic.documents import Document, FieldPath, document_of, leaves, with_document
from pytest_tfacc.traffic.numbered import is_numbered
from pytest_tfacc.traffic.search import fold_name, fold_value, is_distinctive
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
_POSITION = re.compile(r".*(position|priority|order|index|sequence|rank|ordinal|precedence)")
_IDENTIFIER = re.compile(r".*(id|name|arn|link|href|slug|key)|1")  # In protobuf, field 1 by custom.

Permutation: TypeAlias = Callable[[list[Any]], list[Any]]


@dataclass(frozen=True)
class Lists:
    """The lists at one field of a response. There are several if that field is itself in a list."""

    call: KeyedCall
    document: Document
    field: str
    found: dict[FieldPath, list[Any]]

    @property
    def title(self) -> str:
        field = f"field {self.field}" if is_numbered(self.document) else self.field
        return f"{field or 'the list'} in the response to {self.call.label}"

    def permuted(self, permutation: Permutation) -> dict[str, Response]:
        document = self.document
        for path in reversed(self.found):  # Inner lists first, while their paths still hold.
            document = document.edited(path, permutation)
        return {self.call.key: with_document(self.call.response, document)}


def probe(target: Target) -> Iterator[Finding]:
    candidates = [each for call in target.reads for each in _lists_in(call)]
    reported: dict[str | None, Finding] = {}
    unproven: dict[str | None, str] = {}
    for lists in candidates:
        if not _can_verify(target, lists):
            continue
        dependences = list(_dependences(target, lists))
        by_traffic = _why_the_api_picks_the_order(target, lists) if dependences else ""
        is_verified = True
        for path, below, stored in dependences:
            places = map(parse_path, below) if below else [()]
            is_unordered = all(is_declared(target.step.unordered, target.address, each) for each in places)
            if reason := by_traffic or (_DECLARED if is_unordered else ""):
                reported.setdefault(path, _finding(target, lists, path, below, stored, reason))
            else:
                unproven[path], is_verified = path or lists.title, False
        target.count("list", is_verified)
    target.unverifiable((unproven[path] for path in unproven if path not in reported), _UNPROVEN)
    if reason := target.unreadable:
        given = (
            path for path, each in target.places if isinstance(each.type, ListType) and len(each.data) > 1
        )
        target.unverifiable((format_path(path[:1]) for path in given), reason)
    yield from reported.values()
    yield from _hidden_reorderings(target, candidates)


def _can_verify(target: Target, lists: Lists) -> bool:
    """Whether Read gets through the lists in another order, and stores them where the plan is heeded."""
    trial = target.try_read_with(lists.permuted(_reversed))
    if trial.errors or trial.unrecorded:
        reason = "in another order, Read fails or sends other requests than the test saw"
        target.unverifiable([lists.title], reason)
        return False
    moved = list(changed_paths(target.settled.value, trial.result.value)) if trial.result else []
    is_excluded = bool(moved) and all(map(target.diffs.excludes, moved))
    target.count(UNVERIFIABLE, is_excluded)
    return not is_excluded


def _reversed(items: list[Any]) -> list[Any]:
    return items[::-1]


def _rotated(items: list[Any]) -> list[Any]:
    return items[1:] + items[:1]


def _dependences(
    target: Target, lists: Lists
) -> Iterator[tuple[str | None, tuple[str, ...], ResourceObject | None]]:
    """Gives each attribute that another order changes, with its changed places and the object as it was read.

    There is neither a path nor an object if the refresh drops it.
    """
    longest = max(map(len, lists.found.values()))
    for permutation in (_reversed, _rotated)[: longest - 1]:
        stored, paths = _effect(target, lists, permutation)
        if stored is None:
            yield None, (), None
        yield from ((path, below, stored) for path, below in by_attribute(paths))


def _effect(
    target: Target, lists: Lists, permutation: Permutation
) -> tuple[ResourceObject | None, list[AttributePath]]:
    """Reads the object with the lists permuted, and gives what the plan then changes for that reason."""
    settled, altered = target.settled, lists.permuted(permutation)
    for _ in range(_CONFIRMATIONS):
        trial = target.try_read_with(altered)
        stored = trial.result
        paths = _planned_paths(target, settled, stored) if stored else []
        if trial.errors or trial.unrecorded or (stored and not paths):
            return settled, []
    # Writing the response anew must not be what did it.
    controls = (target.try_read_with(lists.permuted(list)).result for _ in range(_CONFIRMATIONS))
    if not any(control and target.plans_nothing(control) for control in controls):
        return settled, []
    return stored, paths


def _finding(
    target: Target,
    lists: Lists,
    path: str | None,
    below: tuple[str, ...],
    stored: ResourceObject | None,
    reason: str,
) -> Finding:
    cause = f"With {lists.title} in another order"
    if stored is None or path is None:
        summary = "the refresh drops it from the state when the API lists things in another order"
        fix = "Read must look through the whole list for the object."
        evidence = paragraphs(f"{cause}.", reason)
        return Finding(Code.ORDER_DEPENDENT, summary, target.address, evidence=evidence, fix=fix)
    shown = (value_at(each.value, parse_path(path)) or null() for each in (target.settled, stored))
    rows = zip(("  was", "  became"), map(format_value, shown), strict=True)
    return Finding(
        Code.ORDER_DEPENDENT,
        f"the plan changes {path} when the API returns the same items in another order",
        target.address,
        path,
        evidence=paragraphs(f"{cause}, {path}\n{columns(rows, gaps=(2,))}", reason),
        fix=paragraphs(usual_fix(Kind.ORDER), "" if reason == _DECLARED else _DECLARE),
        leaves=below,
    )


def _planned_paths(target: Target, settled: ResourceObject, stored: ResourceObject) -> list[AttributePath]:
    """What the refresh changed and the plan would change back, other than the `ordered` lists."""
    moved = [path for path in changed_paths(settled.value, stored.value) if not target.diffs.excludes(path)]
    change = target.try_plan(stored).result if moved else None
    if change is None or target.diffs.explain(change):
        return []
    planned = change.differences
    paths = [path for path in moved if any(overlaps(path, other) for other in planned)] or moved
    # Once anything changes, computed attributes are planned as unknown. They only follow.
    paths = [path for path in paths if not target.config.data[path[0]].is_null] or paths
    return [path for path in paths if not target.is_ordered(path)]


def _hidden_reorderings(target: Target, candidates: list[Lists]) -> Iterator[Finding]:
    """Where order has meaning, a new one is drift. A Read that restores the prior order hides it."""
    for path, value in target.places:
        name = format_path(path)
        if not isinstance(value.type, ListType) or not target.is_ordered(path):
            continue
        wanted = list(map(to_python, value.elements))
        in_order = list(range(len(wanted)))
        holders = [
            each
            for each in candidates
            if any(_positions(wanted, items) == in_order for items in each.found.values())
        ]
        trials = (target.try_read_with(each.permuted(_reversed)).result for each in holders)
        if (
            holders
            and _positions(wanted, wanted[::-1]) != in_order
            and not target.diffs.excludes(path)
            and all(each and target.plans_nothing(each) for each in trials)
        ):
            yield Finding(
                Code.UNDETECTED_DRIFT,
                f"the order of {name} has meaning, but a refresh does not see it change",
                target.address,
                name,
                evidence=f"With {holders[0].title} reversed, the plan is still empty.",
                fix=f"Read must keep the API's order, or {name} does not belong in the `ordered` setting.",
            )


def _lists_in(call: KeyedCall) -> Iterator[Lists]:
    """Finds the lists of a response that could come in another order."""
    document = call.document
    by_field: dict[str, dict[FieldPath, list[Any]]] = {}
    for path, items in _varied_lists(document):
        if not _is_ranked(items):
            by_field.setdefault(".".join(step for step in path if isinstance(step, str)), {})[path] = items
    return (Lists(call, document, field, found) for field, found in by_field.items() if document)


def _why_the_api_picks_the_order(target: Target, lists: Lists) -> str:
    """Gives the evidence as a sentence, or nothing. A list that was echoed proves nothing."""
    for calls in target.sandbox.applies:
        if title := _reordering(target, lists, calls):
            return f"The API reordered this list in its response to {title}."
    for items in lists.found.values():
        if _is_listing(target, items) or _are_references(target, lists.field, items):
            return "Its items are objects of their own, which an API lists in an order that it picks."
    return ""


def _positions(wanted: list[Any], items: list[Any]) -> list[int] | None:
    """Finds where each of `wanted` is among `items`, which may say more about each. `None` if they differ."""
    if len(wanted) != len(items):
        return None
    offered = dict(enumerate(map(_texts, items)))
    found = []
    for texts in map(_texts, wanted):
        index = next((index for index, held in offered.items() if texts <= held), None)
        if index is None:
            return None
        del offered[index]
        found.append(index)
    return found


def _varied_lists(document: Document | None) -> Iterator[tuple[FieldPath, list[Any]]]:
    """An API stores a string as it is, so the JSON inside one keeps its order."""
    for path, items in document.places(embedded=False) if document else ():
        if isinstance(items, list) and any(item != items[0] for item in items):
            yield path, items


def _is_ranked(items: list[Any]) -> bool:
    """Whether the items say what their place is, and are in it."""
    if not all(isinstance(item, dict) for item in items):
        return False
    for name in items[-1]:
        # Protobuf has no name to go by, and leaves out a zero.
        counted = [item.get(name, 0) for item in items] if name.isdecimal() else []
        if counted in (list(range(len(items))), list(range(1, len(items) + 1))):
            return True
        ranks = [str(item.get(name)) for item in items]
        if _POSITION.fullmatch(fold_name(name)) and all(rank.isdecimal() for rank in ranks):
            numbers = list(map(int, ranks))
            if numbers == sorted(set(numbers)):
                return True
    return False


def _reordering(target: Target, lists: Lists, calls: Sequence[KeyedCall]) -> str:
    """Names a read that gave this field in another order than one apply had sent, or had just read.

    Only the reads after the apply's last write count, since earlier ones may show the old order.
    """
    writes = (each.request for each in calls if not each.is_read and each.succeeded)
    sent = [items for request in writes for _, items in _varied_lists(document_of(request))]
    latest: dict[tuple[str, FieldPath], list[Any]] = {}
    for read in takewhile(lambda each: each.is_read, reversed(calls)):
        cause = read.operation and target.state.objects.get(read.operation.address)
        is_alike = cause and cause.address.type == target.single.current.address.type
        same_field = (each for each in _lists_in(read) if each.field == lists.field)
        for each in same_field if is_alike or read.key == lists.call.key else ():
            for path, items in each.found.items():
                if _is_reordered(items, sent) or _is_reordered(
                    items, [latest.setdefault((read.key, path), items)]
                ):
                    return read.label
    return ""


def _is_reordered(items: list[Any], sources: Sequence[list[Any]]) -> bool:
    orders = [order for source in sources if (order := _positions(source, items))]
    return bool(orders) and all(order != sorted(order) for order in orders)


def _are_references(target: Target, field: str, items: list[Any]) -> bool:
    """Whether the items name other objects. One name among arguments, as in `["cat", name]`, is too few."""
    needed = target.state.objects[target.address].dependencies
    names = list(map(_identifiers, items))
    referring = set()
    by_type: dict[str, set[int]] = {}
    for address, found in target.state.objects.items():
        values = (found.value.data.get(name) for name in ("id", "name", "arn", "self_link"))
        known = {str(each.data) for each in values if each and isinstance(each.data, str | int)}
        for index, held in enumerate(names if address != target.address else ()):
            if held & known and found.address.in_config in needed:
                referring.add(index)
                kind = fold_name(found.address.type.rpartition("_")[2]).removesuffix("y")  # Or `policies`.
                if kind in fold_name(field) or "default" in set().union(*names) - known:
                    return True
            if any(map(is_distinctive, held & known)):
                by_type.setdefault(found.address.type, set()).add(index)
    # Without a dependency a name may be the same by chance, but hardly every name in the list.
    groups = [referring, *(each for each in by_type.values() if len(each) == len(items))]
    return any(len({frozenset(names[index]) for index in group}) > 1 for group in groups)


def _is_listing(target: Target, items: list[Any]) -> bool:
    """Whether the items are this object and others of its kind, and not parts that its own write sent."""
    if not all(isinstance(item, dict) for item in items):
        return False
    names = (name for name in items[0] if _IDENTIFIER.fullmatch(fold_name(name)))
    fields = ({str(item[name]) for item in items if item.get(name)} for name in names)
    sent = (each for write in target.writes for _, each in _varied_lists(document_of(write.request)))
    is_among = any(target.id in values and len(values) == len(items) for values in fields)
    return is_among and not any(_positions(each, items) for each in sent)


def _identifiers(item: Any) -> set[str]:
    """Gives what may name an object, also at the end of a path such as `projects/p/groups/g`."""
    fields = item.items() if isinstance(item, dict) else [("id", item)]
    texts = {str(value) for name, value in fields if value and _IDENTIFIER.fullmatch(fold_name(name))}
    return texts | {re.split("[/:]", text)[-1] or text for text in texts}


def _texts(data: Any) -> set[str]:
    return {fold_value(leaf) for _, leaf in leaves(data) if leaf is not None}
