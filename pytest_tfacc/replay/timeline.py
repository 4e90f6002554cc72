"""The responses that one read got over a recording, and the choice among them."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.tidying import same_response, status_of
from pytest_tfacc.model.operations import WRITING_ACTIONS, Operation
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.writes import BY_TEST, Writes


@dataclass
class _Response:
    """A response and the writes that caused it. With none, it starts a step or continues a poll."""

    read: IndexedCall
    readers: set[Operation | None]
    after_any: Sequence[int] = ()
    """Writes to the object: once one of them is played, this is what the API said next."""
    after_all: Sequence[int] = ()
    """Writes that may have brought it about, where the object is not known."""
    direct: bool = False
    """The writes name the object itself, so the response is certainly wrong before them."""
    meanwhile: Sequence[int] = ()
    """Writes to other objects that came in the middle of a poll."""

    @property
    def has_cause(self) -> bool:
        return bool(self.after_any or self.after_all)


def _says_the_same(previous: IndexedCall | None, read: IndexedCall) -> bool:
    return previous is not None and same_response(previous.call.response, read.call.response)


class Timeline:
    """Picks the response to one read. It only moves forward, so a long recording is no slower."""

    def __init__(self, reads: list[IndexedCall], writes: Writes) -> None:
        self._writes = writes
        shown = next((read for read in reads if read.call.succeeded), reads[0])
        self._place = shown.place
        self._tenant = shown.tenant
        self._object = None if shown.meaning.procedure else writes.objects.read_by(shown)
        self._ids = frozenset() if self._object == self._place else shown.request_ids
        self._is_listing = not (self._object or self._ids)
        self._responses: list[_Response] = []
        self._current = -1
        self._brought_about: dict[Section, int] = {}
        self._outdated_by: dict[int, IndexedCall] = {}
        self._own: dict[tuple[Section, Operation], list[tuple[int, int]]] = {}
        self._served: set[tuple[int, Operation | None]] = set()
        self._build(reads)
        self._caused = [index for index, response in enumerate(self._responses) if response.has_cause]
        self._sections = [response.read.section for response in self._responses]

    def read(
        self, section: Section, operation: Operation | None, settled: bool, own_writes: Sequence[int] = ()
    ) -> IndexedCall | None:
        """Returns the recorded read that holds now. The reader may have sent any of `own_writes`."""
        first, end = bisect_left(self._sections, section), bisect_right(self._sections, section)
        index = max(
            self._current,
            first - 1,
            self._brought_about.get(section, -1),
            self._own_response(section, operation),
        )
        if index < first < end and not self._responses[first].has_cause:
            index = first
        index = self._past_played_writes(self._past_own_writes(index, end, own_writes), end)
        if index < 0 and first < end and not self._responses[first].direct:
            index = first  # Nothing earlier was recorded, and nothing shows that the order matters.
        if index < 0:
            return None
        moves_on = settled or self._has_had(index, operation)
        while moves_on and index + 1 < end and self._continues_poll(index + 1, operation):
            index, moves_on = index + 1, settled
        self._current = index
        self._served.add((index, operation))
        return None if self._is_outdated(index, operation) else self._responses[index].read

    def outdated_by(self) -> IndexedCall | None:
        """The played write that the recording has no later response for."""
        return self._outdated_by.get(self._current)

    def _past_played_writes(self, index: int, end: int) -> int:
        """The latest response whose writes have been played, with those of all the responses before it."""
        for position in range(bisect_right(self._caused, index), bisect_left(self._caused, end)):
            later = self._caused[position]
            response = self._responses[later]
            any_played = not response.after_any or any(map(self._writes.is_played, response.after_any))
            if not (any_played and self._writes.all_played(response.after_all)):
                break
            index = later
        return index

    def _past_own_writes(self, index: int, end: int, own_writes: Sequence[int]) -> int:
        """Moves on to a response that shows these writes, even if it shows others too soon."""
        later = range(bisect_left(self._caused, index), bisect_left(self._caused, end))
        for position in reversed(later) if own_writes else ():
            response = self._responses[self._caused[position]]
            if any(number in (response.after_all or response.after_any) for number in own_writes):
                return self._past_overlapping_reads(self._caused[position], end)
        return index

    def _past_overlapping_reads(self, index: int, end: int) -> int:
        """Skips the reads that were under way during the write, and so show none of it."""
        while index + 1 < end:
            response, following = self._responses[index : index + 2]
            if following.has_cause or None not in response.readers:
                break
            if status_of(response.read.call.response) != status_of(following.read.call.response):
                break  # This is a poll.
            index += 1
        return index

    def _has_had(self, index: int, operation: Operation | None) -> bool:
        """Whether the poll may move on. Each operation that was recorded with a response gets it once."""
        still_owed = operation in self._responses[index].readers and (index, operation) not in self._served
        return index == self._current and not still_owed

    def _continues_poll(self, index: int, operation: Operation | None) -> bool:
        response = self._responses[index]
        if response.has_cause:
            return False
        may_be_the_poller = operation is None or not response.readers.isdisjoint([operation, None])
        return may_be_the_poller or self._writes.all_played(response.meanwhile)

    def _own_response(self, section: Section, operation: Operation | None) -> int:
        """The index of the first response that shows the operation's own played writes."""
        pending = self._own.get((section, operation), []) if operation else []
        index = -1
        while pending and self._writes.is_played(pending[-1][0]):
            index = pending.pop()[1]
        return index

    def _is_outdated(self, index: int, operation: Operation | None) -> bool:
        write = self._outdated_by.get(index)
        if write is None:
            return False
        # An operation that used to run before the writer may still have what it got then.
        readers = self._responses[index].readers
        return not (
            operation
            and operation.action in WRITING_ACTIONS
            and operation in readers - {write.call.operation}
        )

    def _build(self, reads: list[IndexedCall]) -> None:
        previous: IndexedCall | None = None
        for _, together in groupby(reads, key=lambda read: (read.section, read.writes_before)):
            run = list(together)
            first, span = run[0], self._writes.span(run[0].section)
            since = previous.writes_before if previous else 0
            # A change may show only after a few polls, so the whole run counts.
            changes = not all(_says_the_same(previous, read) for read in run)
            if changes:
                self._watch_for_outdating(range(since, first.writes_before))
            between = range(max(since, span.start), first.writes_before if span else 0)
            response = self._explain(first, previous, between, changes)
            is_news = changes or response.has_cause or not previous or previous.section != first.section
            for read in run:
                if read is first and is_news:
                    self._add(response, changes)
                elif _says_the_same(previous, read):
                    self._responses[-1].readers.add(read.call.operation)
                else:
                    self._responses.append(_Response(read, {read.call.operation}))
                self._note_own_write(read, span)
                previous = read
        self._watch_for_outdating(range(reads[-1].writes_before, len(self._writes.recorded)))
        for pending in self._own.values():
            pending.reverse()

    def _explain(
        self, read: IndexedCall, previous: IndexedCall | None, between: range, changes: bool
    ) -> _Response:
        """Which of the writes since the previous read led to this response."""
        suspects = between if changes else range(0)
        response = _Response(read, {read.call.operation})
        if self._is_listing:
            scope = self._writes.objects.owner(self._place) or self._place
            members = self._labelled([("under", self._place)], between)
            response.after_all = members or self._labelled([("under", scope)], between) or suspects
        elif direct := self._labelled(self._direct_labels(), between):
            response.after_any = direct
            response.direct = any(self._changes_it(self._writes.recorded[number]) for number in direct)
        elif suspects:
            self._writes.index_mentions()
            labels = self._indirect_labels(read, previous)
            response.after_any = self._labelled(labels, suspects)
            if not response.after_any and previous and previous.section == read.section:
                earlier = range(self._writes.span(read.section).start, suspects.start)
                if self._labelled([*self._direct_labels(), *labels], earlier):
                    response.meanwhile = suspects
                else:
                    response.after_all = suspects
        if not response.direct and self._waited_through(between, read, previous):
            return _Response(read, response.readers, meanwhile=between)
        return response

    def _waited_through(self, writes: range, read: IndexedCall, previous: IndexedCall | None) -> bool:
        """Whether one operation polled while only others wrote. They may now run after it."""
        operation = read.call.operation
        if not operation or operation.action not in WRITING_ACTIONS or not previous:
            return False
        polled = (previous.section, previous.call.operation) == (read.section, operation)
        return polled and self._writes.last_labelled(("operation", operation), writes) is None

    def _labelled(self, labels: Iterable[Hashable], among: range) -> list[int]:
        """The writes with these labels. Another tenant's went to other objects, whatever their paths."""
        numbers = self._writes.labelled(labels, among)
        return [number for number in numbers if self._writes.recorded[number].tenant == self._tenant]

    def _direct_labels(self) -> list[Hashable]:
        names = self._writes.most_distinctive(self._ids)
        labels: list[Hashable] = [(kind, name) for kind in ("id", "owner") for name in names]
        if self._object:
            labels += [("under", self._object), ("at", self._object)]
            outer = (self._object[:end] for end in range(1, len(self._object)))
            labels += [("at", place) for place in outer if self._writes.objects.is_object(place)]
        return labels

    def _indirect_labels(self, read: IndexedCall, previous: IndexedCall | None) -> list[Hashable]:
        """Writes that mention the object, go to one it mentions, or come from its resource or the test."""
        names = {*(self._writes.most_distinctive(self._ids) or self._ids), *(self._object or ())[-1:]}
        mentioned = read.mentions | previous.mentions if previous else read.mentions
        labels: list[Hashable] = [BY_TEST, *(("mentions", name) for name in names)]
        labels += [("owner", name) for name in mentioned]
        if read.call.operation:
            labels.append(("address", read.call.operation.address))
        return labels

    def _changes_it(self, write: IndexedCall) -> bool:
        """Whether the write is certainly to this very object."""
        if not write.call.succeeded:
            return False
        if not self._object:
            return bool(write.request_ids) and write.request_ids <= self._ids
        if write.meaning.method == "DELETE":
            return self._place[: len(write.place)] == write.place
        if self._place in self._writes.objects.created_by(write):
            return True
        is_facet = write.place[:-1] == self._place and not self._writes.objects.is_object(write.place)
        return write.place == self._place or (is_facet and write.call.status != 201)

    def _add(self, response: _Response, changes: bool) -> None:
        index = len(self._responses)
        self._responses.append(response)
        if response.direct or changes:
            for number in response.after_any:
                self._writes.when_played(number, partial(self._bring_about, index))

    def _bring_about(self, index: int) -> None:
        section = self._responses[index].read.section
        self._brought_about[section] = max(index, self._brought_about.get(section, -1))

    def _watch_for_outdating(self, among: range) -> None:
        if not self._responses or self._is_listing:
            return
        for number in self._labelled(self._direct_labels(), among):
            write = self._writes.recorded[number]
            if self._changes_it(write):
                self._writes.when_played(
                    number, partial(self._outdated_by.__setitem__, len(self._responses) - 1, write)
                )

    def _note_own_write(self, read: IndexedCall, span: range) -> None:
        operation = read.call.operation
        if operation is None or operation.action not in WRITING_ACTIONS or not span:
            return
        own = self._writes.last_labelled(("operation", operation), range(span.start, read.writes_before))
        pending = self._own.setdefault((read.section, operation), [])
        if own is not None and (not pending or pending[-1][0] != own):
            pending.append((own, len(self._responses) - 1))
