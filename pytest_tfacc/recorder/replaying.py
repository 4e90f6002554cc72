"""The backend that responds from one of our cassettes."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import TEARDOWN, Cassette, Section
from pytest_tfacc.cassettes.named_reads import Endpoint, endpoint_of
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.proxy.destinations import is_loopback
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.backend import Backend
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.replay.made_up import MadeUpValues
from pytest_tfacc.replay.misses import MissReporter
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.player import Miss, Player
from pytest_tfacc.replay.twins import needs_senders
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.meaning import Meaning

NAME_WITHOUT_CASSETTE = "tfacc-0000000000"


class ReplayBackend(Backend):
    """Responds from the cassette. With none, every request is a miss."""

    def __init__(self, cassette: Cassette | None, options: RecorderOptions, redactor: Redactor) -> None:
        self._cassette = cassette
        self.lacks_cassette = cassette is None
        self.name = cassette.name if cassette else NAME_WITHOUT_CASSETTE
        self._options = options
        self._redactor = redactor
        self._lock = threading.RLock()
        self._misses: list[Miss] = []
        made_up = MadeUpValues(options.made_up, redactor.origins)
        if cassette:
            self._cassette = cassette = made_up.added_to(cassette, options.meaning)
        self._player = Player(
            cassette.interactions if cassette else [],
            # The recording has settled what a name alone suggests.
            lambda request: options.is_read(request) and not options.is_guessed_read(request),
            options.meaning,
            options.polls == "settled",
            replace(options.match_options, varying=cassette.varying, any_time=cassette.from_go_vcr)
            if cassette
            else None,
            overlapping=options.parallelism > 1,
        )
        self.misnamed_writes: set[Endpoint] = set()
        self.needs_senders = options.parallelism > 1 and needs_senders(self._player.recorded)
        self._player.matcher.templates.shape_by_settings = made_up.shape
        self._player.supply_secrets(options.replay_secrets)

    @property
    def has_misses(self) -> bool:
        return bool(self._misses)

    def respond(self, sent: Request, call: Call, section: Section) -> Response:
        meaning = self._options.meaning(tidy_request(call.request))
        with self._lock:
            response = self._play(meaning, call, section)
            if not isinstance(response, Miss):
                return response
            if stub := self._options.stub_for(call.request):
                return stub
            self._misses.append(response)
        return refusal(self._redactor.redact(f"cassette-miss: {call.label} has no recording"))

    def end_section(self, section: Section, *, cut_short: bool) -> list[Finding]:
        return self._findings([section], cut_short=cut_short)

    def finish(self, ended: Collection[Section]) -> list[Finding]:
        sections = {write.section for write in self._player.writes.recorded}
        return self._findings(sorted(each for each in sections.difference(ended) if each.step != TEARDOWN))

    def last_response_to(self, meaning: Meaning) -> Response | None:
        with self._lock:
            return self._player.last_response_to(meaning)

    def has_loopback_calls(self) -> bool:
        calls = [each.call for each in self._cassette.interactions] if self._cassette else []
        return any(map(is_loopback, {call.request.host for call in calls if not call.by_test}))

    def _play(self, meaning: Meaning, call: Call, section: Section) -> Response | Miss:
        response = self._player.respond_to(call, meaning, section)
        played = None if isinstance(response, Miss) else self._player.last_played
        if played and call.is_read and not played.call.is_read:
            self.misnamed_writes.add(endpoint_of(call))
        return response

    def _unsent(self, sections: Sequence[Section]) -> list[IndexedCall]:
        unplayed = (write for section in sections for write in self._player.writes.unplayed(section))
        return [write for write in unplayed if not self._options.stub_for(write.call.request)]

    def _findings(self, sections: Sequence[Section], *, cut_short: bool = False) -> list[Finding]:
        """Reports the misses so far, and the writes of these sections that were not sent."""
        with self._lock:
            misses, self._misses = self._misses, []
            unsent = self._unsent(sections)
            reporter = MissReporter(
                self._options.cassette,
                self._player.recorded if self._cassette else None,
                self._how_to_record(),
                self._redactor.redact,
                self._player.matcher.as_compared,
            )
            return reporter.report(misses, unsent, cut_short=cut_short)

    def _how_to_record(self) -> str:
        options = self._options
        if self._cassette is None:
            return f"Record it:\n  {options.record_command}"
        fix = f"If the change is intended, record again:\n  {options.record_command}"
        if self._cassette.parallelism == options.parallelism:
            return fix
        return (
            f"The cassette was recorded at parallelism {self._cassette.parallelism} and this run has "
            f"{options.parallelism}, which matters if the provider's writes depend on it.\n{fix}"
        )


def load_cassette(options: RecorderOptions) -> Cassette | None:
    if not options.cassette.exists():
        return None
    from pytest_tfacc.cassettes import files  # A test with no cassette need not import yaml.

    return files.load(options.cassette, options.record_command, options.placeholders, options.codecs)
