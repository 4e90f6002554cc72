"""Objects that were made by equal requests, so that only the sender says which id is whose.

The calls of operations that overlap have no known sender. So a recording takes the senders from the state,
and a replay in which it matters runs one operation at a time.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import TEARDOWN, Interaction, Section
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.traffic.documents import leaves
from pytest_tfacc.traffic.search import has_part

Made = Mapping[Section, Mapping[str, Mapping[str, object]]]
"""The attributes of the objects that each step created, by address."""

_VARYING = re.compile(r"(GENERATED|REDACTED)-\d+-")
_WORD = re.compile(r"[\w.-]+")


def with_senders(recorded: Sequence[IndexedCall], made: Made) -> list[Interaction]:
    """The interactions, with the operation filled in for each write that made a twin."""
    senders: dict[IndexedCall, Operation] = {}
    for twins in _twins(recorded):
        objects = made.get(twins[0].section, {})
        for write, own in _own_values(twins).items():
            if not write.call.operation and (address := _owner(own, objects)):
                senders[write] = Operation("create", address)
    return [
        Interaction(
            each.section, replace(each.call, operation=senders[each]) if each in senders else each.call
        )
        for each in recorded
    ]


def needs_senders(recorded: Sequence[IndexedCall]) -> bool:
    """Whether twins with known senders are treated unlike, so that a swap of their ids would miss."""
    groups = [twins for twins in _twins(recorded) if all(write.call.operation for write in twins)]
    owners = {value: write for twins in groups for write, own in _own_values(twins).items() for value in own}
    if not owners:
        return False
    makers = {write for twins in groups for write in twins}
    uses: dict[IndexedCall, set[object]] = {write: set() for write in makers}
    for each in recorded:
        key = each.meaning.key
        for value in owners.keys() & {*_WORD.findall(key), *map(_text, leaves(each.meaning.parts))}:
            # Writes that are alike may make twins of their own, which are told apart later.
            if (
                not each.call.is_read
                and each.section.step % (TEARDOWN + 1) != TEARDOWN
                and each not in makers
            ):
                return True
            if each not in makers:
                uses[owners[value]].add(key.replace(value, ""))
    return any(uses[write] != uses[twins[0]] for twins in groups for write in twins)


def _twins(recorded: Sequence[IndexedCall]) -> Iterator[list[IndexedCall]]:
    equal: dict[tuple[Section, str], list[IndexedCall]] = {}
    for each in recorded:
        call = each.call
        may_create = not call.by_test and (not call.operation or call.operation.action == "create")
        if may_create and call.succeeded and not call.is_read:
            equal.setdefault((each.section, _VARYING.sub("", each.template.key)), []).append(each)
    return (twins for twins in equal.values() if len(twins) > 1)


def _own_values(twins: list[IndexedCall]) -> dict[IndexedCall, set[str]]:
    """For each twin, what its response holds and no other's does."""
    values = {write: {*write.response_ids, *map(_text, leaves(write.response_data))} for write in twins}
    seen, shared = set[str](), {""}
    for each in values.values():
        shared |= seen & each
        seen |= each
    return {write: each - shared for write, each in values.items()}


def _text(leaf: tuple[object, object]) -> str:
    return str(leaf[1]) if type(leaf[1]) in (str, int) else ""


def _owner(own: set[str], objects: Mapping[str, Mapping[str, object]]) -> str | None:
    """The object that has one of these values as its id, or in its id, or else has most of them."""

    def likeness(attributes: Mapping[str, object]) -> tuple[bool, bool, int, int]:
        name = str(attributes.get("id") or "")
        is_in_id = any(has_part(name, value) for value in own)
        # The id of an attachment holds that of its object too, and is longer.
        return (
            name in own,
            is_in_id,
            -len(name) * is_in_id,
            len(own.intersection(map(_text, attributes.items()))),
        )

    ranked = sorted(((likeness(each), address) for address, each in objects.items()), reverse=True)
    is_clear = ranked and any(ranked[0][0]) and (len(ranked) == 1 or ranked[0][0] > ranked[1][0])
    return ranked[0][1] if is_clear else None
