"""Judging from an update's traffic whether a changed value reached the API.

No schema says how an attribute travels, so this is a heuristic. A value is called lost only with evidence
that the API owns the attribute, and with no sign that it arrived in any form.
"""

import re
from collections.abc import Collection, Iterable
from functools import cached_property

from pytest_tfacc.checks.responses import is_write, latest_responses
from pytest_tfacc.model.http import Call, Request
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.step import Step
from pytest_tfacc.traffic.documents import document_of, field_name, unreadable_reason
from pytest_tfacc.traffic.search import Leaf, body_leaves, fold_name, mentions, request_leaves, value_leaves
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import value_at

_REFERENCE = re.compile(r"(?<=...)(uuid|id|name|label|slug|ref|arn|url|link)$")
_SHORTEST_ENDING = 4
_IDENTIFIERS = ("id", "ref", "arn", "url", "uri", "link", "self")
_FLAGS = ("true", "false")
_ZEROS = ("false", "0")


class Update:
    """The traffic around one object's update. `wanted` is the object that the API should now have."""

    def __init__(self, step: Step, change: Change, wanted: Value) -> None:
        self._step = step
        self._change = change
        self._wanted = wanted
        self._applied = step.after.objects[change.address]
        planning, applying = step.calls[: step.calls_before_apply], step.calls[step.calls_before_apply :]
        own = [call for call in applying if self._is_own(call)]
        self.writes = list(filter(is_write, own))
        # What Update reads before it writes is still the old object.
        start = next((index for index, call in enumerate(own) if is_write(call)), 0)
        self._before = [*filter(self._is_own, planning), *own[:start]]
        self._after = own[start:]
        # What only Delete sends, such as `?force=true`, is not stored by the API.
        self._earlier = [
            call
            for call in (*filter(self._is_own, step.earlier_calls), *self._before)
            if call.operation != ("delete", change.address)
        ]
        # Another resource may carry the value here, as an attachment does.
        self._carrying = [
            call
            for call in applying
            if is_write(call) and (self._is_own(call) or self._names_it(call.request))
        ]
        self._requests = [call.request for call in self._carrying]

    @cached_property
    def has_api(self) -> bool:
        """Whether any call was surely about this object. A provider with no HTTP API makes none."""
        return any(call.operation or self._names_it(call.request) for call in (*self._earlier, *self._after))

    @cached_property
    def unreadable(self) -> str:
        """Why the writes prove nothing, if one has a body that no codec reads."""
        return unreadable_reason(self._carrying, "request")

    def is_accounted_for(self, path: AttributePath) -> bool:
        """Whether the traffic shows each new value of the attribute."""
        old, new = self._leaves_at(path)
        return all(self._arrived(leaf, old) for leaf in _filled(new - old))

    def lost_value(self, path: AttributePath) -> bool:
        """Whether the API owns the attribute, and did not get its new value."""
        if self.unreadable:
            return False
        old, new = self._leaves_at(path)
        added, removed = _filled(new - old), _filled(old - new)
        missing = [leaf for leaf in added if not self._arrived(leaf, old)]
        if missing and not _filled(old) and self._lost_first_value(path):
            return True
        if not self.writes:
            return any(self._is_owned(leaf, old) for leaf in (missing if added else removed))
        if added:
            return any(self._is_owned(leaf, old) and self._was_left_out(leaf, old) for leaf in missing)
        if deletes_each_block(self.writes, removed):  # The API may take a while, or list it in a catalogue.
            return False
        # A value that was unset may just be left to the API. An element taken out of a list should go.
        return bool(_filled(new)) and any(self._is_still_held(leaf, old) for leaf in removed)

    def lost_order(self, path: AttributePath) -> bool:
        """Whether the API owns the list, and did not get its new order."""
        old, _ = self._leaves_at(path)
        return any(self._is_owned(leaf, old) for leaf in _filled(old)) and self.sent_nothing_for(path)

    def sent_nothing_for(self, path: AttributePath) -> bool:
        """Whether there was no write, or the writes only hold other attributes and this one's old value."""
        if not self._requests:
            return self.has_api
        name = _attribute_name(path)
        old, new = self._leaves_at(path)
        if self.unreadable or (self._is_numbered and not any(self._carriers(leaf, old) for leaf in old)):
            return False  # A flag or an enum is a small number there, and cannot be told from the others.
        was = [leaf.text for leaf in value_leaves(self._values_at(path)[0], ()) if leaf.text]

        def named(leaves: Iterable[Leaf]) -> list[str]:
            return [leaf.text for leaf in leaves if self._is_about(leaf, {name})]

        sent = [texts for request in self._requests if (texts := named(request_leaves(request)))]
        if any(texts != was for texts in sent):
            return False
        if sent and any(named(body_leaves(call.response)) == was for call in latest_responses(self._after)):
            return True  # The API kept the old value that it was sent, whatever else the writes hold.
        others = {leaf.text for leaf in self._sent_now if not self._is_about(leaf, {name})}
        changed = {leaf.text for leaf in _filled(old ^ new or new)}
        return not (changed & others or self._sent_something_else)

    def _values_at(self, path: AttributePath) -> list[Value]:
        return [value_at(side, path) or null() for side in (self._change.before_value, self._wanted)]

    def _leaves_at(self, path: AttributePath) -> list[set[Leaf]]:
        names = tuple(fold_name(step) for step in path if isinstance(step, str))
        return [set(value_leaves(value, names)) for value in self._values_at(path)]

    def _is_own(self, call: Call) -> bool:
        """With several operations at once a call has no owner, and may be this object's."""
        owner = call.operation.address if call.operation else self._change.address
        return owner in (self._change.address, self._change.moved_from)

    def _names_it(self, request: Request) -> bool:
        return any(
            leaf.text == (self._applied.id or "").lower() for leaf in request_leaves(request) if leaf.text
        )

    @cached_property
    def _sent_before(self) -> set[Leaf]:
        return _sent(call.request for call in self._earlier if not call.is_read)

    @cached_property
    def _sent_now(self) -> set[Leaf]:
        return _sent(self._requests)

    @cached_property
    def _is_numbered(self) -> bool:
        return any(leaf.is_numbered for leaf in self._sent_now)

    @cached_property
    def _seen_before(self) -> set[Leaf]:
        return self._sent_before | _received(self._earlier)

    @cached_property
    def _received_after(self) -> set[Leaf]:
        return _received(self._after)

    @cached_property
    def _held_before(self) -> set[Leaf]:
        return _received(latest_responses(self._before))

    @cached_property
    def _held_after(self) -> set[Leaf]:
        return _received(latest_responses(self._after))

    @cached_property
    def _is_read_again(self) -> bool:
        before, after = (
            {call.url for call in latest_responses(calls) if call.is_read}
            for calls in (self._before, self._after)
        )
        return not before.isdisjoint(after)

    @cached_property
    def _field_names(self) -> set[str]:
        """The fields that the API has for this object, or was sent for another of its type."""
        kind = self._applied.address.type
        alike = {address for address, found in self._step.after.objects.items() if found.address.type == kind}
        creates = _sent(
            call.request
            for call in (*self._step.earlier_calls, *self._step.calls)
            if call.operation and call.operation.action == "create" and call.operation.address in alike
        )
        return {name for leaf in self._seen_before | creates for name in leaf.names}

    @cached_property
    def _attribute_texts(self) -> dict[str, set[str]]:
        """The old and the planned values under each of the object's names."""
        texts: dict[str, set[str]] = {}
        for side in (self._change.before_value, self._change.after_value):
            for leaf in _filled(value_leaves(side, ())):
                for name in leaf.names:
                    texts.setdefault(name, {""}).add(leaf.text)
        return texts

    @cached_property
    def _old_traffic(self) -> set[Leaf]:
        return _sent(call.request for call in self._earlier) | self._seen_before

    @cached_property
    def _known_texts(self) -> set[str]:
        return {leaf.text for leaf in (*self._old_traffic, *value_leaves(self._wanted, ()))}

    @cached_property
    def _sent_something_else(self) -> bool:
        """Whether the writes hold anything new that no attribute holds. It may be a value in another form."""
        return any(leaf.text not in self._known_texts for leaf in _filled(self._sent_now))

    def _is_anothers(self, field: Leaf, names: Collection[str]) -> bool:
        """Whether the field has the name of some other attribute, and is empty or holds its value."""
        is_elsewhere = bool(field.names) and set(names).isdisjoint(field.names)
        return is_elsewhere and field.text in self._attribute_texts.get(field.names[-1], ())

    def _is_about(self, field: Leaf, names: Collection[str]) -> bool:
        """Whether the field lies under one of the names, where `image` and `imageId` may be one."""
        is_alike = not set(map(_stem, names)).isdisjoint(map(_stem, field.names))
        return is_alike and not self._is_anothers(field, names)

    def _arrived(self, leaf: Leaf, old: set[Leaf]) -> bool:
        """Whether the value is in the traffic, as it is or in a form that can be traced to it."""
        name, old_texts = leaf.names[-1:], {earlier.text for earlier in _beside(leaf, old)}
        traffic = self._sent_now | self._received_after
        others = {field for field in traffic if self._is_anothers(field, name)}
        if _appears(leaf, traffic - others):
            return True
        held = _texts(self._held_after or self._held_before, leaf) - {""}
        if leaf.text in _ZEROS and not (old_texts or held):  # APIs leave out what is off.
            return True
        own = {field for field in traffic if self._is_about(field, name)}
        new = traffic - others - self._old_traffic
        if leaf.text in _FLAGS:
            # A `oneof` or a marker message is switched on by being there.
            signs = new | own if leaf.text == "true" else new
            is_marked = any(field.is_empty_object and field.names for field in signs & self._sent_now)
            return is_marked and not old_texts & _texts(self._held_after, leaf)
        if not leaf.is_distinctive:
            return False
        # An id may be stored with its zone, or as an ARN or a URL.
        bare = Leaf(leaf.names, _last_segment(leaf.text))
        if (
            bare.is_distinctive
            and bare.text not in map(_last_segment, old_texts)
            and _appears(bare, own | new)
        ):
            return True
        is_sent = any(mentions(request, leaf.text, anywhere=True) for request in self._requests)
        is_explained = _appears(leaf, others & self._sent_now)
        return (is_sent and not is_explained) or self._arrived_as_id(leaf, old_texts)

    def _arrived_as_id(self, leaf: Leaf, old_texts: set[str]) -> bool:
        """Whether a lookup gave the value's id, which the update sent or the object already had."""
        held = {each.text for each in self._held_before if self._is_about(each, {leaf.names[-1]})}
        sent = {each.text for each in self._sent_now} - {each.text for each in self._sent_before}
        for call in self._step.calls:
            found = _received([call]) if call.is_read else set()
            texts = {each.text for each in found}
            ids = {each.text for each in _filled(found) if "".join(each.names[-1:]).endswith(_IDENTIFIERS)}
            ids.discard((self._applied.id or "").lower())
            is_asked_for = bool(ids) and mentions(call.request, leaf.text, anywhere=True)
            if (is_asked_for or leaf.text in texts) and ids & sent:
                return True
            # A listing that has the old value too cannot tell which of them the object's id belongs to.
            if (is_asked_for or (leaf.text in texts and not texts & old_texts)) and ids & held:
                return True
        return False

    def _is_owned(self, leaf: Leaf, old: set[Leaf]) -> bool:
        """Whether the API has a field of this name, or was sent the old value and nothing else holds that."""
        return leaf.names[-1] in self._field_names or bool(self._carriers(leaf, old))

    def _carriers(self, leaf: Leaf, old: set[Leaf]) -> set[str]:
        """The fields in which the old value was sent. In protobuf, also those in which it came back."""
        everything = value_leaves(self._change.before_value, ())
        elsewhere = {other.text for other in everything if other.names != leaf.names}
        texts = {earlier.text for earlier in _beside(leaf, old) if earlier.is_distinctive} - elsewhere
        sent = {each for each in self._sent_before if each.names and each.text in texts}
        # A response numbers its fields in its own way, so no name leads from one to the other.
        echoed = (each for each in self._seen_before if sent and each.is_numbered and each.text in texts)
        return {each.names[-1] for each in (*sent, *echoed)}

    def _is_still_held(self, leaf: Leaf, old: set[Leaf]) -> bool:
        """Whether the API still has an element that was taken out of a list."""
        if leaf.text in _texts(self._held_after, leaf):
            return True
        before, after = (
            {each for each in held if each.is_numbered and each.text == leaf.text}
            for held in (self._held_before, self._held_after)
        )
        return bool(before) and before <= after and bool(self._carriers(leaf, old & {leaf}))

    def _was_left_out(self, leaf: Leaf, old: set[Leaf]) -> bool:
        """Whether the writes lack the value in any form, such as "on" for true or megabytes for gigabytes."""
        beside = _beside(leaf, old)
        old_texts = {earlier.text for earlier in beside}
        if self._has_moved({leaf.names[-1], *self._carriers(leaf, old)}, old_texts):
            return False
        after = _texts(self._held_after, leaf)
        is_echoed = any(each.is_numbered and each.text in old_texts for each in self._held_after)
        if is_echoed and self._carriers(leaf, old):
            return True
        if leaf.is_distinctive and old_texts:
            is_repeated = any(each.text in old_texts for each in self._sent_now)
            if self._is_numbered and self._sent_something_else and not (is_repeated or after):
                return False  # With no name to go by, that may be the value in another form.
            return any(_appears(earlier, self._sent_before) for earlier in beside) or old_texts <= after
        # A flag may have an endpoint of its own, so only the API's response can tell.
        return bool(after)

    def _has_moved(self, names: set[str], old_texts: set[str]) -> bool:
        """Whether these fields changed in the API, or were sent something new."""
        # Each kind of request numbers its fields anew, so a number alone does not make it the same field.
        news = {leaf for leaf in self._sent_now if not (leaf.is_numbered and leaf.text in self._known_texts)}
        before, after, sent = (
            {(leaf.text, leaf.is_empty_object) for leaf in traffic if self._is_about(leaf, names)}
            for traffic in (self._held_before, self._held_after, news)
        )
        # A field has not left the object just because a job's status lacks it.
        is_unseen = not (after or self._is_read_again or self._sent_something_else)
        return (after != before and not is_unseen) or any(text not in old_texts for text, _ in sent - before)

    def _lost_first_value(self, path: AttributePath) -> bool:
        """Whether the API has a place for what was empty, and that did not change.

        There is no old value to trace, and the keys of a new map or block have never travelled.
        """
        name = _attribute_name(path)
        if name in self._field_names:
            is_held = any(name in leaf.names for leaf in self._held_after)
            return not self.writes or (is_held and not self._has_moved({name}, set()))
        # Each element of `vlans` may go into a field such as `vlan_id` or `outer_vlan`. A field in the
        # plural, as `event_triggers` beside `triggers`, is a collection of its own.
        is_list = isinstance(self._values_at(path)[1].data, tuple)
        has_room = len(name) >= _SHORTEST_ENDING and any(
            not field.lower().endswith("s") and _stem(fold_name(field)).endswith(_stem(name))
            for field in _unset_fields([*latest_responses(self._before), *latest_responses(self._after)])
        )
        return is_list and has_room and self.sent_nothing_for(path)


def deletes_each_block(writes: Iterable[Call], removed: Iterable[Leaf]) -> bool:
    """Whether the removed values belong to blocks with ids, each of which got a DELETE of its own."""
    ids = {_last_segment(leaf.text) for leaf in removed if leaf.names[-1:] == ("id",)}
    deletes = (call.request for call in writes if call.request.method == "DELETE" and call.succeeded)
    return bool(ids) and ids <= {_last_segment(request.path).lower() for request in deletes}


def _unset_fields(calls: Iterable[Call]) -> set[str]:
    documents = filter(None, (document_of(call.response) for call in calls))
    return {field_name(path) for each in documents for path, found in each.places() if found in (None, "")}


def _sent(requests: Iterable[Request]) -> set[Leaf]:
    return {leaf for request in requests for leaf in request_leaves(request)}


def _received(calls: Iterable[Call]) -> set[Leaf]:
    return {leaf for call in calls if call.succeeded for leaf in body_leaves(call.response)}


def _filled(leaves: Iterable[Leaf]) -> list[Leaf]:
    return [leaf for leaf in leaves if leaf.text]


def _texts(traffic: set[Leaf], leaf: Leaf) -> set[str]:
    """What the traffic holds under the leaf's name."""
    return {seen.text for seen in traffic if leaf.names[-1] in seen.names}


def _beside(leaf: Leaf, others: set[Leaf]) -> list[Leaf]:
    return [other for other in others if other.names == leaf.names and other.text]


def _appears(leaf: Leaf, traffic: set[Leaf]) -> bool:
    return leaf.text in ({seen.text for seen in traffic} if leaf.is_distinctive else _texts(traffic, leaf))


def _stem(name: str) -> str:
    return _REFERENCE.sub("", name)


def _last_segment(text: str) -> str:
    return re.split("[/:]", text)[-1]


def _attribute_name(path: AttributePath) -> str:
    return fold_name(next(step for step in reversed(path) if not isinstance(step, Key | int)))
