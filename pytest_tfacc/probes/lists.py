"""The lists in the API's responses, and the evidence that the API picks their order."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeAlias

from pytest_tfacc.model.http import Response
from pytest_tfacc.probes.harness.responses import Exchange
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.traffic.documents import Document, FieldPath, document_of, leaves, with_document
from pytest_tfacc.traffic.search import fold_name, is_distinctive

_POSITION = re.compile(r".*(position|priority|order|index|sequence|rank|ordinal|precedence)")
_IDENTIFIER = re.compile(r".*(id|name|arn|link|href|slug|key)")

Permutation: TypeAlias = Callable[[list[Any]], list[Any]]


@dataclass(frozen=True)
class Lists:
    """The lists at one field of a response. There are several if that field is itself in a list."""

    exchange: Exchange
    document: Document
    field: str
    found: dict[FieldPath, list[Any]]

    @property
    def title(self) -> str:
        return f"{self.field or 'the list'} in the response to {self.exchange.title}"

    def permuted(self, permutation: Permutation) -> dict[str, Response]:
        document = self.document
        for path in reversed(self.found):  # Inner lists first, while their paths still hold.
            document = document.edited(path, permutation)
        return {self.exchange.key: with_document(self.exchange.call.response, document)}


def lists_in(exchange: Exchange) -> Iterator[Lists]:
    """Finds the lists of a response that could come in another order."""
    document = exchange.document
    by_field: dict[str, dict[FieldPath, list[Any]]] = {}
    for path, items in _varied_lists(document):
        if not _is_ranked(items):
            by_field.setdefault(".".join(step for step in path if isinstance(step, str)), {})[path] = items
    return (Lists(exchange, document, field, found) for field, found in by_field.items() if document)


def why_the_api_picks_the_order(specimen: Specimen, lists: Lists) -> str:
    """Gives the evidence as a sentence, or nothing. A list that was echoed proves nothing."""
    for calls in specimen.applies:
        if title := _reordering(specimen, lists, calls):
            return f"The API reordered this list in its response to {title}."
    for items in lists.found.values():
        if _is_listing(specimen, items) or _are_references(specimen, lists.field, items):
            return "Its items are objects of their own, which an API lists in an order that it picks."
    return ""


def positions(wanted: list[Any], items: list[Any]) -> list[int] | None:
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
    for name in items[0]:
        ranks = [str(item.get(name)) for item in items]
        if _POSITION.fullmatch(fold_name(name)) and all(rank.isdecimal() for rank in ranks):
            numbers = list(map(int, ranks))
            if numbers == sorted(set(numbers)):
                return True
    return False


def _reordering(specimen: Specimen, lists: Lists, calls: Sequence[Exchange]) -> str:
    """Names a read that gave this field in another order than one apply had sent, or had just read.

    Only the reads after the apply's last write count, since earlier ones may show the old order.
    """
    writes = (each.call.request for each in calls if not each.call.is_read and each.call.succeeded)
    sent = [items for request in writes for _, items in _varied_lists(document_of(request))]
    latest: dict[tuple[str, FieldPath], list[Any]] = {}
    for read in takewhile(lambda each: each.call.is_read, reversed(calls)):
        cause = read.call.operation and specimen.state.objects.get(read.call.operation.address)
        is_alike = cause and cause.address.type == specimen.target.instance.address.type
        same_field = (each for each in lists_in(read) if each.field == lists.field)
        for each in same_field if is_alike or read.key == lists.exchange.key else ():
            for path, items in each.found.items():
                if _is_reordered(items, sent) or _is_reordered(
                    items, [latest.setdefault((read.key, path), items)]
                ):
                    return read.title
    return ""


def _is_reordered(items: list[Any], sources: Sequence[list[Any]]) -> bool:
    orders = [order for source in sources if (order := positions(source, items))]
    return bool(orders) and all(order != sorted(order) for order in orders)


def _are_references(specimen: Specimen, field: str, items: list[Any]) -> bool:
    """Whether the items name other objects. One name among arguments, as in `["cat", name]`, is too few."""
    needed = specimen.state.objects[specimen.address].dependencies
    names = list(map(_identifiers, items))
    referring = set()
    by_type: dict[str, set[int]] = {}
    for address, found in specimen.state.objects.items():
        values = (found.value.data.get(name) for name in ("id", "name", "arn", "self_link"))
        known = {str(each.data) for each in values if each and isinstance(each.data, str | int)}
        for index, held in enumerate(names if address != specimen.address else ()):
            if held & known and found.address.in_config in needed:
                referring.add(index)
                if "default" in set().union(*names) - known or _is_named_after(field, found.address.type):
                    return True
            if any(map(is_distinctive, held & known)):
                by_type.setdefault(found.address.type, set()).add(index)
    # Without a dependency a name may be the same by chance, but hardly every name in the list.
    groups = [referring, *(each for each in by_type.values() if len(each) == len(items))]
    return any(len({frozenset(names[index]) for index in group}) > 1 for group in groups)


def _is_named_after(field: str, type_name: str) -> bool:
    """As `security_group_ids` is after `aws_security_group`, and `policies` after `vault_policy`."""
    return fold_name(type_name.rpartition("_")[2]).removesuffix("y") in fold_name(field)


def _is_listing(specimen: Specimen, items: list[Any]) -> bool:
    """Whether the items are this object and others of its kind, and not parts that its own write sent."""
    if not all(isinstance(item, dict) for item in items):
        return False
    names = (name for name in items[0] if _IDENTIFIER.fullmatch(fold_name(name)))
    fields = ({str(item[name]) for item in items if item.get(name)} for name in names)
    sent = (each for write in specimen.writes for _, each in _varied_lists(document_of(write.call.request)))
    is_among = any(specimen.id in values and len(values) == len(items) for values in fields)
    return is_among and not any(positions(each, items) for each in sent)


def _identifiers(item: Any) -> set[str]:
    """Gives what may name an object, also at the end of a path such as `projects/p/groups/g`."""
    fields = item.items() if isinstance(item, dict) else [("id", item)]
    texts = {str(value) for name, value in fields if value and _IDENTIFIER.fullmatch(fold_name(name))}
    return texts | {re.split("[/:]", text)[-1] or text for text in texts}


def _texts(data: Any) -> set[str]:
    return {str(leaf).lower() for _, leaf in leaves(data) if leaf is not None}
