"""What the headers and the scheme of a request decide: its tenant, and whether it may have a response."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from pytest_tfacc.cassettes.header_notes import credentials_of, is_blank, is_conditional, tenant_mark
from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.tidying import same_response
from pytest_tfacc.model.http import Headers, Request
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.destinations import is_loopback
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.writes import Writes


class Tenants:
    """Finds the recorded tenant of a request. A credential or a generated name has another value now."""

    def __init__(self, recorded: Sequence[IndexedCall]) -> None:
        self.recorded = list(dict.fromkeys(each.tenant for each in recorded))
        self._marks: dict[str, dict[str, None]] = defaultdict(dict)
        self._by_resource: dict[tuple[str, Section | None, str], dict[str, None]] = defaultdict(dict)
        self._learned: dict[tuple[str, str], str] = {}
        for each in recorded:
            for name, mark in each.tenant:
                self._marks[name][mark] = None
                if operation := each.call.operation:
                    for section in (each.section, None):
                        self._by_resource[name, section, operation.address][mark] = None

    def of(self, request: Request, section: Section, operation: Operation | None) -> Iterator[Headers]:
        """The tenants that the request may be of, the likeliest first."""
        names = [name for name in sorted(self._marks) if request.header(name)]
        choices = (self._choices(name, request.header(name), section, operation) for name in names)
        return (tuple(zip(names, marks, strict=True)) for marks in product(*choices))

    def learn(self, request: Request, tenant: Headers) -> None:
        for name, mark in tenant:
            self._learned.setdefault((name, request.header(name)), mark)

    def _choices(self, name: str, value: str, section: Section, operation: Operation | None) -> list[str]:
        if (mark := tenant_mark(value)) in self._marks[name]:
            return [mark]
        for where in (section, None):
            if operation and (own := self._by_resource.get((name, where, operation.address))):
                return list(own)
        learned, taken = self._learned.get((name, value)), set(self._learned.values())
        # One dummy may stand for the credentials of all tenants, so none is ruled out.
        return sorted(self._marks[name], key=lambda each: (each != learned, each in taken))


class Requirements:
    """What a request needs besides its meaning: the recorded credentials, preconditions and scheme."""

    def __init__(self, writes: Writes) -> None:
        self._writes = writes

    def unmet(self, recorded: IndexedCall, sent: Request) -> str:
        """Says what the request lacks, or returns an empty string."""
        was_secure = recorded.call.url.startswith("https:") and not is_loopback(recorded.call.host)
        if was_secure and sent.url.startswith("http:"):
            return "It was sent over http, and recorded over https."
        notes = dict(recorded.call._header_notes)
        for name, value in notes.items():
            now = sent.header(name)
            if not name.startswith("if-"):
                # A replay may log in another way than its recording did.
                if not value and is_blank(now) and notes.keys() >= credentials_of(sent):
                    return (
                        f"It has no credential in its {name.title()} header, and had one when recorded."
                        "\nIf that came from your environment, give the provider a dummy in `replay_env`."
                    )
            elif not now or (value not in ("", now) and not self._is_anothers(recorded, name, now)):
                was = f"was {value or 'set'} when recorded"
                return f"Its {name.title()} header is {now or 'missing'}, and {was}."
        return ""

    def read_for(
        self, found: IndexedCall, same: Sequence[IndexedCall], sent: Request, *, by_test: bool
    ) -> IndexedCall | str:
        """The one of the `same` reads that the request gets in place of `found`, or why it gets none."""
        if found.call.status == 304:
            found = _in_full(found, same, sent)
            if found.call.status == 304 and not is_conditional(sent):
                return "It is not conditional, and only a 304 was recorded for it."
        own = (
            found
            if found.call.by_test == by_test
            else next((r for r in same if r.call.by_test == by_test), None)
        )
        if not own or not (problem := self.unmet(own, sent)):
            return found
        # A client may try without credentials, or over http, and be told to try again.
        alike = [read for read in same if read.call.by_test == by_test and not self.unmet(read, sent)]
        if any(same_response(read.call.response, found.call.response) for read in alike):
            return found
        told_off = (read for read in alike if read.call.status in (301, 302, 303, 307, 308, 401, 403))
        return next(told_off, problem)

    def _is_anothers(self, recorded: IndexedCall, name: str, value: str) -> bool:
        """Whether operations that changed places have exchanged the entity tags of an object they share."""
        writes, operation = self._writes, recorded.call.operation
        in_step = (writes.recorded[number] for number in writes.span(recorded.section))
        tagged = [each for each in in_step if name in dict(each.call._header_notes)]
        has_moved = any(
            writes.is_played(each.writes_before) != (each.writes_before < recorded.writes_before)
            for each in tagged
            if not (each.call.by_test or (operation and each.call.operation == operation))
        )
        return has_moved and any((name, value) in each.call._header_notes for each in tagged)


def _in_full(unchanged: IndexedCall, same: Sequence[IndexedCall], sent: Request) -> IndexedCall:
    """The response that a 304 stands for, unless the request shows that its sender has that already."""
    position, tag = same.index(unchanged), unchanged.call.response.header("etag")
    earlier = [read for read in reversed(same[:position]) if read.call.status == 200]
    tagged = (read for read in (*earlier, *same[position:]) if read.call.status == 200)
    full = next((read for read in tagged if tag and read.call.response.header("etag") == tag), None)
    full = full or next(iter(earlier), unchanged)
    tag, asked = (tag or full.call.response.header("etag")).removeprefix("W/"), sent.header("if-none-match")
    has_it = is_conditional(sent) and (asked in ("", "*") or tag in asked)
    return unchanged if has_it else full
