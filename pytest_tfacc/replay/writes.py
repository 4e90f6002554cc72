"""The recorded writes: which have been played, and which objects they touch."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.objects import IndexedCall, Objects

BY_TEST = ("by", "test")


class Writes:
    """Tracks and indexes the writes, each by its number in the recording."""

    def __init__(self, recorded: list[IndexedCall]) -> None:
        self.recorded = recorded
        self.objects = Objects(recorded)
        self._played = bytearray(len(recorded))
        self._queues: dict[Hashable, deque[IndexedCall]] = defaultdict(deque)
        self._by_label: dict[Hashable, list[int]] = defaultdict(list)
        self._listeners: dict[int, list[Callable[[], None]]] = defaultdict(list)
        self._follows: dict[IndexedCall, IndexedCall] = {}
        self._mentions_indexed = False
        latest: dict[Hashable, IndexedCall] = {}
        for number, write in enumerate(recorded):
            call = write.call
            same_request = (write.section, call.by_test, write.template.key)
            self._queues[same_request].append(write)
            self._queues[same_request, call.operation].append(write)
            for label in set(self._labels(write)):
                self._by_label[label].append(number)
            if subject := self._subject(write):
                sequence = (write.section, call.by_test, call.operation, write.tenant, subject)
                if sequence in latest and not _interchangeable(latest[sequence], write):
                    self._follows[write] = latest[sequence]
                latest[sequence] = write

    def find(
        self, key: str, section: Section, operation: Operation | None, by_test: bool
    ) -> IndexedCall | None:
        """The first such write that has not been played, by the same operation if there is one."""
        same_request = (section, by_test, key)
        for name in ((same_request, operation), same_request):
            queue = self._queues.get(name)
            while queue and self.is_played(queue[0].writes_before):
                queue.popleft()
            if queue:
                return queue[0]
        return None

    def overtaken_by(self, write: IndexedCall, operation: Operation | None) -> IndexedCall | None:
        """The write to the same object that this operation used to send first, and now has not."""
        same_sender = write.call.by_test or (operation is not None and operation == write.call.operation)
        earlier = self._follows.get(write)
        return earlier if same_sender and earlier and not self.is_played(earlier.writes_before) else None

    def play(self, write: IndexedCall) -> None:
        self._played[write.writes_before] = True
        for listener in self._listeners.pop(write.writes_before, ()):
            listener()

    def when_played(self, number: int, listener: Callable[[], None]) -> None:
        if self.is_played(number):
            listener()
        else:
            self._listeners[number].append(listener)

    def is_played(self, number: int) -> bool:
        return bool(self._played[number])

    def all_played(self, numbers: Sequence[int]) -> bool:
        if isinstance(numbers, range):
            return self._played.find(0, numbers.start, numbers.stop) < 0
        return all(map(self.is_played, numbers))

    def unplayed(self, section: Section) -> list[IndexedCall]:
        return [self.recorded[number] for number in self.span(section) if not self.is_played(number)]

    def span(self, section: Section) -> range:
        numbers = self._by_label.get(("section", section))
        return range(numbers[0], numbers[-1] + 1) if numbers else range(0)

    def labelled(self, labels: Iterable[Hashable], among: range) -> list[int]:
        found: set[int] = set()
        for label in labels if among else ():
            numbers = self._by_label.get(label, [])
            found.update(numbers[bisect_left(numbers, among.start) : bisect_left(numbers, among.stop)])
        return sorted(found)

    def last_labelled(self, label: Hashable, among: range) -> int | None:
        numbers = self._by_label.get(label, [])
        end = bisect_left(numbers, among.stop)
        return numbers[end - 1] if end and numbers[end - 1] in among else None

    def most_distinctive(self, ids: Iterable[str]) -> list[str]:
        """The ids that the fewest writes name. A project's id, in every request, identifies nothing."""
        counts = {
            name: sum(len(self._by_label.get((kind, name), ())) for kind in ("id", "owner")) for name in ids
        }
        fewest = min(filter(None, counts.values()), default=None)
        return [name for name, count in counts.items() if count == fewest]

    def index_mentions(self) -> None:
        """Add the `mentions` labels. They take every body to be parsed, and many replays never need them."""
        if not self._mentions_indexed:
            self._mentions_indexed = True
            for number, write in enumerate(self.recorded):
                for value in write.mentions:
                    self._by_label["mentions", value].append(number)

    def _labels(self, write: IndexedCall) -> Iterator[Hashable]:
        place = write.place
        yield "section", write.section
        created = self.objects.created_by(write)
        yield from (("at", target) for target in (place, *created))
        yield from (("under", place[:end]) for end in range(1, len(place) + 1))
        yield from (("id", name) for name in write.request_ids | write.made_ids)
        if not created and (owner := self.objects.owner(place)):
            yield "owner", owner[-1]
        if write.call.operation:
            yield "address", write.call.operation.address
            yield "operation", write.call.operation
        if write.call.by_test:
            yield BY_TEST

    def _subject(self, write: IndexedCall) -> Hashable:
        if write.meaning.procedure:
            return write.request_ids
        owner = self.objects.owner(write.place)
        makes_a_child = write.call.status == 201 and write.meaning.method == "POST"
        return owner if owner and len(write.place) - len(owner) < 2 and not makes_a_child else None


def _interchangeable(one: IndexedCall, other: IndexedCall) -> bool:
    """Whether two writes may swap. Providers walk Go maps, and upload parts side by side."""
    first, second = one.meaning, other.meaning
    same_action = (first.method, first.procedure) == (second.method, second.procedure)
    return (
        same_action and one.place == other.place and (first.method == "POST" or first.query != second.query)
    )
