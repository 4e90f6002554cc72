"""Finds a configured value in protobuf responses, by where the provider puts it in a write.

A flag or a small number is everywhere, an enum does not look like its name, and no field has a name. So the
provider creates the object with another value. Its first write is refused, and shows which field changed.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TypeAlias

from pytest_tfacc.generate.samples import variants
from pytest_tfacc.probes.harness.configured import Configured
from pytest_tfacc.probes.harness.sandbox import KeyedCall, Stalled
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.traffic.documents import Document, document_of
from pytest_tfacc.traffic.numbered import NumberedField, is_numbered, numbered_fields
from pytest_tfacc.traffic.search import fold_value, is_distinctive
from pytest_tfacc.values.value import Value

_Place: TypeAlias = tuple[str, ...]
_Held: TypeAlias = tuple[_Place, str, str]
"""A place, a map's key and a text."""


class Tracer:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._has_stalled = False

    def in_responses(self, value: Configured) -> Iterator[tuple[KeyedCall, NumberedField]]:
        """The fields of the responses to Read that are the one which the value is written to."""
        reads = [call for call in self._target.reads if is_numbered(call.document)]
        if not reads or (written := self._written_to(value)) is None:
            return
        for call in reads:
            fields = list(_scalars(call.document))
            received = set(map(_held, fields))
            for each in fields:
                if _held(each)[1:] == written[1:] and self._is_same_field(written[0], each.place, received):
                    yield call, each

    @cached_property
    def _usual(self) -> Counter[_Held]:
        """What each create sends, which leaves out made-up names and tokens."""
        first = self._first_write(self._target.config)
        return first and first & self._first_write(self._target.config)

    def _written_to(self, value: Configured) -> _Held | None:
        for other in variants(value.data) if self._usual else ():
            if sent := self._first_write(value.given(self._target.config, other)):
                gone = list(self._usual - sent)
                return gone[0] if len(gone) == 1 else None
        return None

    def _first_write(self, config: Value) -> Counter[_Held]:
        """What a create sends first. It is empty if the provider refuses the config."""
        target, refused = self._target, refusal("a probe only looks at this write")
        if self._has_stalled:
            return Counter()
        try:
            trial = target.sandbox.attempt(
                target.single,
                lambda: target.single.create(config),
                lambda asked: None if asked.is_read else refused,
            )
        except Stalled:
            self._has_stalled = True
            return Counter()
        write = next((each.request for each in trial.calls if not each.is_read), None)
        return Counter(map(_held, _scalars(document_of(write) if write else None)))

    def _is_same_field(self, sent: _Place, read: _Place, received: set[_Held]) -> bool:
        """Whether both have the same numbers within one message, which a distinctive value identifies.

        The request may wrap the object in a field, and the response in another or in none.
        """
        for length in range(1, min(len(sent), len(read)) + 1):
            if sent[-length] != read[-length]:
                break
            outer, other = sent[:-length], read[:-length]
            if any(
                ((*other, *place[len(outer) :]), key, text) in received
                for place, key, text in self._usual
                if place[: len(outer)] == outer and is_distinctive(text)
            ):
                return True
        return False


def _scalars(document: Document | None) -> Iterator[NumberedField]:
    return (each for each in numbered_fields(document) if not isinstance(each.data, Document))


def _held(field: NumberedField) -> _Held:
    # An object that has only its first two fields looks like an entry in one message and not in the next.
    is_listed = any(isinstance(step, int) for step in field.path[-2:])
    return field.place, field.key if is_listed else "", fold_value(field.data)
