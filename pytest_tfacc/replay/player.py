"""Responds to requests from a cassette, by the rules of replay."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pytest_tfacc.cassettes.header_notes import for_tenant, tenant_of
from pytest_tfacc.cassettes.interactions import WHOLE_TEST, Interaction, Section
from pytest_tfacc.cassettes.tidying import same_response, status_of
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.headers import Requirements, Tenants
from pytest_tfacc.replay.matcher import Binding, Bindings, Matcher, MatchOptions
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.timeline import Timeline
from pytest_tfacc.replay.writes import Writes
from pytest_tfacc.secrets.policy import PLACEHOLDER, REDACTED
from pytest_tfacc.traffic.documents import field_name, leaves
from pytest_tfacc.traffic.meaning import Meaning


@dataclass(frozen=True)
class Miss:
    """A request that has no recorded response."""

    meaning: Meaning
    section: Section
    operation: Operation | None
    by_test: bool
    overtaken: IndexedCall | None = None
    """The write that should have come first."""
    outdated_by: IndexedCall | None = None
    """The write after which this read has no recorded response."""
    unmet: str = ""
    """How it differs from the recorded request in a header or in its scheme."""


class ResponseChooser(Protocol):
    """What the player asks of a `Timeline`."""

    def read(
        self, section: Section, operation: Operation | None, settled: bool, own_writes: Sequence[int] = ()
    ) -> IndexedCall | None: ...

    def outdated_by(self) -> IndexedCall | None: ...


class Player:
    def __init__(
        self,
        interactions: list[Interaction],
        is_read: Callable[[Request], bool],
        meaning: Callable[[Request], Meaning],
        settled: bool,
        match_options: MatchOptions | None = None,
        overlapping: bool = False,
    ) -> None:
        self.recorded: list[IndexedCall] = []
        self.matcher = Matcher(match_options or MatchOptions())
        self.last_played: IndexedCall | None = None
        self.timeline_of: Callable[[list[IndexedCall], Writes], ResponseChooser] = Timeline
        self._settled = settled
        self._overlapping = overlapping
        self._own_writes: dict[tuple[Section, Operation | None], list[int]] = {}
        self._timelines: dict[IndexedCall, ResponseChooser] = {}
        self._senders: dict[str, set[Operation | None]] = {}
        reads: dict[str, list[IndexedCall]] = {}
        writes: list[IndexedCall] = []
        for section, call in interactions:
            asked = for_tenant(meaning(call.request), tenant_of(call))
            recorded = IndexedCall(section, call, asked, self.matcher.templates.of(asked), len(writes))
            self.recorded.append(recorded)
            if recorded.template.key not in self._senders:
                self.matcher.file(recorded.template)
            self._senders.setdefault(recorded.template.key, set()).add(call.operation)
            # Asking again lets a hook that was added later take effect with no new recording.
            if call.is_read or is_read(call.request):
                reads.setdefault(self.matcher.key_in_any_order(recorded.template), []).append(recorded)
            else:
                writes.append(recorded)
        self.writes = Writes(writes)
        self._tenants = Tenants(self.recorded)
        self._requirements = Requirements(self.writes)
        self._set_up = {each.template.key: each for each in writes if _configures(each.call.operation)}
        """What a provider sends whenever it is configured. How often that happens is up to the engine."""
        self._reads = {
            read.template.key: same
            for alike in reads.values()
            for same in _same_reads(alike)
            for read in same
        }

    def supply_secrets(self, by_field: Mapping[str, str]) -> None:
        """Gives values to the secrets that only the API knew."""
        sent = {REDACTED}
        for recorded in self.recorded if by_field else ():
            sent.update(PLACEHOLDER.findall(recorded.meaning.key))
            for path, leaf in leaves(recorded.response_data):
                is_secret = isinstance(leaf, str) and leaf not in sent and PLACEHOLDER.fullmatch(leaf)
                if is_secret and field_name(path) in by_field:
                    self.matcher.bind({leaf: Binding(by_field[field_name(path)], ())})

    def respond_to(self, call: Call, meaning: Meaning, section: Section) -> Response | Miss:
        """As `respond`, and goes by the request's tenant, credentials, preconditions and scheme too."""
        misses = []
        for tenant in self._tenants.of(call.request, section, call.operation):
            asked = for_tenant(meaning, tenant)
            response = self.respond(asked, section, call.operation, call.by_test, call.request)
            if not isinstance(response, Miss):
                self._tenants.learn(call.request, tenant)
                return response
            misses.append(response)
        return misses[0]

    def respond(
        self,
        meaning: Meaning,
        section: Section,
        operation: Operation | None,
        by_test: bool,
        sent: Request | None = None,
    ) -> Response | Miss:
        overtaken = outdated_by = None
        unmet = ""
        # Operations that overlap cannot be distinguished, so any of them may have sent any write.
        sender = None if self._overlapping else operation
        is_serial = by_test or section == WHOLE_TEST
        own_writes = [] if is_serial else self._own_writes.setdefault((section, sender), [])
        for key, bindings in self._candidates(meaning, operation):
            found = self.writes.find(key, section, operation, by_test)
            if found:
                if overtaken := self.writes.overtaken_by(found, operation):
                    continue
                if sent and (problem := self._requirements.unmet(found, sent)):
                    unmet = problem
                    continue
                self.writes.play(found)
                if self._overlapping or (operation and not found.call.operation):
                    own_writes.append(found.writes_before)
            elif key in self._reads:
                timeline = self._timeline(self._reads[key])
                found = timeline.read(section, operation, self._settled, own_writes)
                outdated_by = timeline.outdated_by()
                if found and sent:
                    read = self._requirements.read_for(found, self._reads[key], sent, by_test=by_test)
                    found, unmet = (None, read) if isinstance(read, str) else (read, unmet)
            elif not by_test and (operation is None or _configures(operation)):
                found = self._set_up.get(key)
            if found:
                self.last_played = found
                self.matcher.bind(bindings)
                return self.matcher.filled_in(found.call.response, found.meaning, found.template, meaning)
        return Miss(meaning, section, operation, by_test, overtaken, outdated_by, unmet)

    def last_response_to(self, meaning: Meaning) -> Response | None:
        """What this read got at the end of the recording. Looking changes nothing."""
        found = []
        for tenant in self._tenants.recorded:
            keys = (key for key, _ in self.matcher.candidates(for_tenant(meaning, tenant)))
            if reads := next(filter(None, map(self._reads.get, keys)), None):
                found.append(reads[-1].call.response)
        # Nothing says which of several tenants is asking.
        return self.matcher.filled_in(found[0], meaning, meaning, meaning) if len(found) == 1 else None

    def _candidates(self, meaning: Meaning, operation: Operation | None) -> Iterator[tuple[str, Bindings]]:
        """What this operation sent itself comes first, since its twin's requests may fit as well."""
        others = []
        for key, bindings in self.matcher.candidates(meaning):
            if not bindings or operation in self._senders[key]:
                yield key, bindings
            else:
                others.append((key, bindings))
        yield from others

    def _timeline(self, reads: list[IndexedCall]) -> ResponseChooser:
        if reads[0] not in self._timelines:
            self._timelines[reads[0]] = self.timeline_of(reads, self.writes)
        return self._timelines[reads[0]]


def _configures(operation: Operation | None) -> bool:
    return operation is not None and operation.action == "configure"


def _same_reads(alike: list[IndexedCall]) -> list[list[IndexedCall]]:
    """Reads that differ only in order are one read, unless the API gave them different responses."""
    first_at: dict[tuple[Section, int], IndexedCall] = {}
    for read in alike:
        first = first_at.setdefault((read.section, read.writes_before), read)
        if first.template.key != read.template.key and _disagree(first.call.response, read.call.response):
            by_key: dict[str, list[IndexedCall]] = {}
            for each in alike:
                by_key.setdefault(each.template.key, []).append(each)
            return list(by_key.values())
    return [alike]


def _disagree(one: Response, other: Response) -> bool:
    """A change of status is a poll moving on."""
    return not same_response(one, other) and status_of(one) == status_of(other)
