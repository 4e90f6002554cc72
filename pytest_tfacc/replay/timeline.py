"""The answers that one read got over a recording, and which of them holds now."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.tidying import same_response, status_of
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.objects import Recorded
from pytest_tfacc.replay.writes import BY_TEST, Writes

_APPLYING = ("create", "update", "delete")


@dataclass
class _Answer:
    """With no cause, an answer is the first of its step or the next of a poll."""

    read: Recorded
    askers: set[Operation | None]
    after_any: Sequence[int] = ()
    """Writes to the object: once one of them is played, this is what the API said next."""
    after_all: Sequence[int] = ()
    """Writes that may have brought it about, where the object cannot be told."""
    direct: bool = False
    """The writes name the object itself, so the answer is certainly wrong before them."""
    meanwhile: Sequence[int] = ()
    """Writes to other objects that came in the middle of a poll."""

    @property
    def has_cause(self) -> bool:
        return bool(self.after_any or self.after_all)


def _says_the_same(previous: Recorded | None, read: Recorded) -> bool:
    return previous is not None and same_response(previous.call.response, read.call.response)


class Timeline:
    """Moves forward only, so a look-up costs the same however long the recording is."""

    def __init__(self, reads: list[Recorded], writes: Writes) -> None:
        self._writes = writes
        shown = next((read for read in reads if read.call.succeeded), reads[0])
        self._place = shown.place
        self._object = None if shown.meaning.procedure else writes.objects.read_by(shown)
        self._ids = frozenset() if self._object == self._place else shown.asked_ids
        self._is_listing = not (self._object or self._ids)
        self._answers: list[_Answer] = []
        self._current = -1
        self._brought_about: dict[Section, int] = {}
        self._outdated_by: dict[int, Recorded] = {}
        self._own: dict[tuple[Section, Operation], list[tuple[int, int]]] = {}
        self._served: set[tuple[int, Operation | None]] = set()
        self._build(reads)
        self._caused = [index for index, answer in enumerate(self._answers) if answer.has_cause]
        self._sections = [answer.read.section for answer in self._answers]

    def read(
        self, section: Section, operation: Operation | None, settled: bool, own_writes: Sequence[int] = ()
    ) -> Recorded | None:
        """The reader may have sent `own_writes`, though the recording does not say so."""
        first, end = bisect_left(self._sections, section), bisect_right(self._sections, section)
        index = max(
            self._current,
            first - 1,
            self._brought_about.get(section, -1),
            self._own_answer(section, operation),
        )
        if index < first < end and not self._answers[first].has_cause:
            index = first
        index = self._past_played_writes(self._past_own_writes(index, end, own_writes), end)
        if index < 0 and first < end and not self._answers[first].direct:
            index = first  # Nothing earlier was recorded, and nothing shows that the order matters.
        if index < 0:
            return None
        moves_on = settled or self._has_had(index, operation)
        while moves_on and index + 1 < end and self._continues_poll(index + 1, operation):
            index, moves_on = index + 1, settled
        self._current = index
        self._served.add((index, operation))
        return None if self._is_outdated(index, operation) else self._answers[index].read

    def outdated_by(self) -> Recorded | None:
        """The played write that the recording has no later answer for."""
        return self._outdated_by.get(self._current)

    def _past_played_writes(self, index: int, end: int) -> int:
        """The latest answer whose writes have been played, with those of all the answers before it."""
        for position in range(bisect_right(self._caused, index), bisect_left(self._caused, end)):
            later = self._caused[position]
            answer = self._answers[later]
            any_played = not answer.after_any or any(map(self._writes.is_played, answer.after_any))
            if not (any_played and self._writes.all_played(answer.after_all)):
                break
            index = later
        return index

    def _past_own_writes(self, index: int, end: int, own_writes: Sequence[int]) -> int:
        """A listing must show these, even if that shows others' writes too soon."""
        later = range(bisect_left(self._caused, index), bisect_left(self._caused, end))
        for position in reversed(later) if own_writes else ():
            answer = self._answers[self._caused[position]]
            if any(number in (answer.after_all or answer.after_any) for number in own_writes):
                return self._past_overlapping_reads(self._caused[position], end)
        return index

    def _past_overlapping_reads(self, index: int, end: int) -> int:
        """Another operation's read may have been under way during the write, and show none of it."""
        while index + 1 < end:
            answer, following = self._answers[index : index + 2]
            if following.has_cause or None not in answer.askers:
                break
            if status_of(answer.read.call.response) != status_of(following.read.call.response):
                break  # This is a poll.
            index += 1
        return index

    def _has_had(self, index: int, operation: Operation | None) -> bool:
        """Each operation that got an answer when it was recorded gets it once before the poll moves on."""
        still_owed = operation in self._answers[index].askers and (index, operation) not in self._served
        return index == self._current and not still_owed

    def _continues_poll(self, index: int, operation: Operation | None) -> bool:
        answer = self._answers[index]
        if answer.has_cause:
            return False
        may_be_the_poller = operation is None or not answer.askers.isdisjoint([operation, None])
        return may_be_the_poller or self._writes.all_played(answer.meanwhile)

    def _own_answer(self, section: Section, operation: Operation | None) -> int:
        """An operation must see its own writes, even in a listing and whatever the others have done."""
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
        askers = self._answers[index].askers
        return not (
            operation and operation.action in _APPLYING and operation in askers - {write.call.operation}
        )

    def _build(self, reads: list[Recorded]) -> None:
        previous: Recorded | None = None
        for _, together in groupby(reads, key=lambda read: (read.section, read.writes_before)):
            run = list(together)
            first, span = run[0], self._writes.span(run[0].section)
            since = previous.writes_before if previous else 0
            # A change may show only after a few polls, so the whole run counts.
            changes = not all(_says_the_same(previous, read) for read in run)
            if changes:
                self._watch_for_outdating(range(since, first.writes_before))
            between = range(max(since, span.start), first.writes_before if span else 0)
            answer = self._explain(first, previous, between, changes)
            is_news = changes or answer.has_cause or not previous or previous.section != first.section
            for read in run:
                if read is first and is_news:
                    self._add(answer, changes)
                elif _says_the_same(previous, read):
                    self._answers[-1].askers.add(read.call.operation)
                else:
                    self._answers.append(_Answer(read, {read.call.operation}))
                self._note_own_write(read, span)
                previous = read
        self._watch_for_outdating(range(reads[-1].writes_before, len(self._writes.recorded)))
        for pending in self._own.values():
            pending.reverse()

    def _explain(self, read: Recorded, previous: Recorded | None, between: range, changes: bool) -> _Answer:
        """Which of the writes since the previous read led to this answer."""
        suspects = between if changes else range(0)
        answer = _Answer(read, {read.call.operation})
        if self._is_listing:
            scope = self._writes.objects.owner(self._place) or self._place
            members = self._writes.labelled([("under", self._place)], between)
            answer.after_all = members or self._writes.labelled([("under", scope)], between) or suspects
        elif direct := self._writes.labelled(self._direct_labels(), between):
            answer.after_any = direct
            answer.direct = any(self._changes_it(self._writes.recorded[number]) for number in direct)
        elif suspects:
            self._writes.index_mentions()
            labels = self._indirect_labels(read, previous)
            answer.after_any = self._writes.labelled(labels, suspects)
            if not answer.after_any and previous and previous.section == read.section:
                earlier = range(self._writes.span(read.section).start, suspects.start)
                if self._writes.labelled([*self._direct_labels(), *labels], earlier):
                    answer.meanwhile = suspects
                else:
                    answer.after_all = suspects
        if not answer.direct and self._waited_through(between, read, previous):
            return _Answer(read, answer.askers, meanwhile=between)
        return answer

    def _waited_through(self, writes: range, read: Recorded, previous: Recorded | None) -> bool:
        """Whether one operation polled while only others wrote. They may now run after it."""
        operation = read.call.operation
        if not operation or operation.action not in _APPLYING or not previous:
            return False
        polled = (previous.section, previous.call.operation) == (read.section, operation)
        return polled and self._writes.last_labelled(("operation", operation), writes) is None

    def _direct_labels(self) -> list[Hashable]:
        names = self._writes.most_telling(self._ids)
        labels: list[Hashable] = [(kind, name) for kind in ("id", "owner") for name in names]
        if self._object:
            labels += [("under", self._object), ("at", self._object)]
            outer = (self._object[:end] for end in range(1, len(self._object)))
            labels += [("at", place) for place in outer if self._writes.objects.is_object(place)]
        return labels

    def _indirect_labels(self, read: Recorded, previous: Recorded | None) -> list[Hashable]:
        """Writes that mention the object, go to one it mentions, or come from its resource or the test."""
        names = {*(self._writes.most_telling(self._ids) or self._ids), *(self._object or ())[-1:]}
        mentioned = read.mentions | previous.mentions if previous else read.mentions
        labels: list[Hashable] = [BY_TEST, *(("mentions", name) for name in names)]
        labels += [("owner", name) for name in mentioned]
        if read.call.operation:
            labels.append(("address", read.call.operation.address))
        return labels

    def _changes_it(self, write: Recorded) -> bool:
        """Whether the write is certainly to this very object."""
        if not write.call.succeeded:
            return False
        if not self._object:
            return bool(write.asked_ids) and write.asked_ids <= self._ids
        if write.meaning.method == "DELETE":
            return self._place[: len(write.place)] == write.place
        if self._place in self._writes.objects.created_by(write):
            return True
        is_facet = write.place[:-1] == self._place and not self._writes.objects.is_object(write.place)
        return write.place == self._place or (is_facet and write.call.status != 201)

    def _add(self, answer: _Answer, changes: bool) -> None:
        index = len(self._answers)
        self._answers.append(answer)
        if answer.direct or changes:
            for number in answer.after_any:
                self._writes.when_played(number, partial(self._bring_about, index))

    def _bring_about(self, index: int) -> None:
        section = self._answers[index].read.section
        self._brought_about[section] = max(index, self._brought_about.get(section, -1))

    def _watch_for_outdating(self, among: range) -> None:
        if not self._answers or self._is_listing:
            return
        for number in self._writes.labelled(self._direct_labels(), among):
            write = self._writes.recorded[number]
            if self._changes_it(write):
                self._writes.when_played(
                    number, partial(self._outdated_by.__setitem__, len(self._answers) - 1, write)
                )

    def _note_own_write(self, read: Recorded, span: range) -> None:
        operation = read.call.operation
        if operation is None or operation.action not in _APPLYING or not span:
            return
        own = self._writes.last_labelled(("operation", operation), range(span.start, read.writes_before))
        pending = self._own.setdefault((read.section, operation), [])
        if own is not None and (not pending or pending[-1][0] != own):
            pending.append((own, len(self._answers) - 1))
