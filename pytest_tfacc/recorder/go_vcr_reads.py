"""Choosing the response to a read from a go-vcr file, which names neither steps nor operations.

Terraform ran ten operations at once when the file was recorded, and Go code made calls of its own. So a
read is placed by the writes that bear on its object, and not by all the writes before it.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.tidying import same_response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.writes import Writes
from pytest_tfacc.traffic.documents import field_name, leaves

_GONE = (404, 410)
_DATA_SOURCE = re.compile(r"(^|\.)data\.[\w-]+\.[\w-]+(\[.*])?$")
_STATUS_FIELD = re.compile(r"(?i).*(status|state|phase)")
_UNDER_WAY = re.compile(r"(?i)(?!running|.*(missing|warning))[a-z_ -]+ing|.*(pending|progress|queued).*")


@dataclass
class Progress:
    """How far the replay has come."""

    senders: dict[int, Operation | None] = field(default_factory=dict)
    """By the number of each write that has been played."""
    furthest: int = -1
    in_destroy_check: bool = False

    def add(self, write: IndexedCall, sender: Operation | None) -> None:
        self.senders[write.writes_before] = sender
        self.furthest = max(self.furthest, write.writes_before)


class ReadHistory:
    """The responses that one read got, in their recorded order."""

    def __init__(self, progress: Progress, reads: list[IndexedCall], writes: Writes) -> None:
        self._progress = progress
        self._reads = reads
        self._writes = writes
        self._positions = [read.writes_before for read in reads]
        self._shown = next((read for read in reads if read.call.succeeded), reads[0])
        self._current = -1
        self._outdated_by: IndexedCall | None = None

    def read(
        self, section: Section, operation: Operation | None, settled: bool, own_writes: Sequence[int] = ()
    ) -> IndexedCall | None:
        """Returns the recorded read that holds now."""
        self._outdated_by = None
        found = self._choose(operation, settled)
        if found and self._progress.in_destroy_check and self._predates_destroy(found):
            self._outdated_by = self._writes.recorded[self._progress.furthest]
            return None
        return found

    def outdated_by(self) -> IndexedCall | None:
        """The played write that the recording has no later response for."""
        return self._outdated_by

    def _choose(self, operation: Operation | None, settled: bool) -> IndexedCall | None:
        reads = self._reads
        after = max(filter(self._writes.is_played, self._own), default=-1)
        # An earlier write that is still unplayed came from Go code.
        before = next((number for number in self._own if number > after), len(self._writes.recorded))
        first, last = bisect_right(self._positions, after), bisect_right(self._positions, before) - 1
        if first > last:
            return self._nearest(last, operation)
        now = bisect_right(self._positions, self._progress.furthest + 1) - 1
        index = min(max(first, self._current, now), last)
        while index > first and self._is_too_soon(index):
            index -= 1
        is_deleted = after >= 0 and self._deletes(self._writes.recorded[after])
        while index < last and (is_deleted or self._has_moved_on(index)) and not self._is_too_soon(index + 1):
            index += 1
        if not settled:
            index = min(index, max(self._poll_start(index, first), self._current + 1))
        if self._is_too_soon(index):
            return self._nearest(index - 1, operation)
        self._current = index
        return reads[index]

    def _has_moved_on(self, index: int) -> bool:
        """Whether the next response holds already, though writes to other objects came before it."""
        read, following = self._reads[index : index + 2]
        if _is_under_way(read) or same_response(read.call.response, following.call.response):
            return True
        related = self._related(read, following)
        return bool(related) and all(self._writes.is_played(write.writes_before) for write in related)

    def _related(self, read: IndexedCall, later: IndexedCall) -> list[IndexedCall]:
        """The writes between two reads that go to an object which the first one mentions."""
        # A zone or a project in the path is shared with unrelated objects.
        names = read.mentions.difference(read.place) | set(read.place[-1:])
        return [
            write
            for write in self._writes.recorded[read.writes_before : later.writes_before]
            if (owner := self._writes.objects.owner(write.place)) and owner[-1] in names
        ]

    def _predates_destroy(self, read: IndexedCall) -> bool:
        """Whether it shows an object that later writes may have deleted. After an unsent one it stands."""
        if not read.call.succeeded or read.writes_before > self._progress.furthest:
            return False
        later = self._writes.recorded[read.writes_before :]
        return all(self._writes.is_played(write.writes_before) for write in later if write.call.succeeded)

    def _nearest(self, last: int, operation: Operation | None) -> IndexedCall | None:
        """For a read that was not made at this point. A check must not judge by another point's object."""
        while last > 0 and self._is_too_soon(last):
            last -= 1
        read, recorded = self._reads[max(last, 0)], self._writes.recorded
        is_check = operation is None or (
            operation.action in ("refresh", "import") and not _DATA_SOURCE.search(operation.address)
        )
        if last < 0:
            is_made = any(map(self._writes.is_played, self._own))
            return None if read.call.status in _GONE or (is_check and is_made) else read
        for number in self._own:
            if number >= read.writes_before and self._writes.is_played(number):
                sender = self._progress.senders[number]
                is_its_own = not (sender and operation) or sender.address == operation.address
                if (is_check and is_its_own) or (read.call.succeeded and self._deletes(recorded[number])):
                    self._outdated_by = recorded[number]
                    return None
        return read

    @cached_property
    def _own(self) -> list[int]:
        """The successful writes that make, change or delete what this read shows."""
        return [write.writes_before for write in self._writes.recorded if self._is_own(write)]

    def _is_own(self, write: IndexedCall) -> bool:
        read, objects = self._shown, self._writes.objects
        if not write.call.succeeded:
            return False
        if read.meaning.procedure:
            return not read.request_ids.isdisjoint(write.request_ids | write.made_ids)
        place = read.place
        if any(place[: len(made)] == made for made in objects.created_by(write)):
            return True
        if write.place[: len(place)] == place:
            return len(place) > 1 or write.place == place
        return self._deletes(write)

    def _deletes(self, write: IndexedCall) -> bool:
        is_whole = write.meaning.method == "DELETE" and self._writes.objects.is_object(write.place)
        return is_whole and self._shown.place[: len(write.place)] == write.place

    def _is_too_soon(self, index: int) -> bool:
        """Whether it shows the object gone, though no write that may have deleted it has been played."""
        if self._reads[index].call.status not in _GONE:
            return False
        seen = next((read for read in reversed(self._reads[:index]) if read.call.succeeded), None)
        if seen is None or _is_under_way(seen):
            return False
        gone = next(read for read in self._reads[self._reads.index(seen) :] if read.call.status in _GONE)
        own = [self._writes.recorded[number] for number in self._own if number < gone.writes_before]
        if own and self._deletes(own[-1]):
            return not self._writes.is_played(own[-1].writes_before)
        suspects = self._writes.recorded[seen.writes_before : gone.writes_before]
        # An object also goes with its owner, or by a write at another path.
        causes = [write for write in suspects if self._is_own(write)] or self._related(seen, gone) or suspects
        deletes = [write for write in causes if write.meaning.method == "DELETE"] or causes[-1:]
        return bool(deletes) and not any(self._writes.is_played(write.writes_before) for write in deletes)

    def _poll_start(self, index: int, first: int) -> int:
        reads = self._reads
        while index > first and (
            reads[index - 1].writes_before == reads[index].writes_before
            or _is_under_way(reads[index - 1])
            or same_response(reads[index - 1].call.response, reads[index].call.response)
        ):
            index -= 1
        return index


def _is_under_way(read: IndexedCall) -> bool:
    """Whether the response has a status such as `creating` or `pending`."""
    return any(
        isinstance(leaf, str) and _STATUS_FIELD.fullmatch(field_name(path)) and _UNDER_WAY.fullmatch(leaf)
        for path, leaf in leaves(read.response_data)
    )
