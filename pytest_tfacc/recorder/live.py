"""The backend that forwards to the live API, saves the cassette, and checks that it will replay."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path

from pytest_tfacc.cassettes.interactions import Cassette, Interaction, Section
from pytest_tfacc.cassettes.named_reads import MisnamedWrites
from pytest_tfacc.cassettes.references import lost_values, unexplained_ids
from pytest_tfacc.cassettes.tidying import condensed, fit_to_commit, scrubbed, tidy_request
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import NO_RESPONSE, Call, Request, Response
from pytest_tfacc.proxy.upstreams import Dropped, Unusable, Upstreams
from pytest_tfacc.recorder.backend import Backend
from pytest_tfacc.recorder.hindsight import in_hindsight, with_twins_told_apart
from pytest_tfacc.recorder.log import CallLog, cannot_replay, so_far
from pytest_tfacc.recorder.options import Mode, RecorderOptions
from pytest_tfacc.recorder.outages import Outages
from pytest_tfacc.recorder.replaying import ReplayBackend, load_cassette
from pytest_tfacc.secrets import review
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor


class LiveBackend(Backend):
    def __init__(
        self,
        options: RecorderOptions,
        redactor: Redactor,
        log: CallLog,
        ambient: Callable[[], Mapping[str, str]],
    ) -> None:
        self.name = f"tfacc-{os.urandom(5).hex()}"
        self._options = options
        self._redactor = redactor
        self._log = log
        self._upstreams = Upstreams(options.upstreams, ambient)
        self._started = time.time()
        self._outages = Outages()
        self._created: dict[Section, Mapping[str, Mapping[str, object]]] = {}
        self._recorded: dict[object, Interaction] = {}
        self._unrecordable: str | None = None
        self._saved: list[Call] = []
        self.misnamed_writes: MisnamedWrites = MisnamedWrites()

    def respond(self, sent: Request, call: Call, section: Section) -> Response:
        # A request that never gets a response keeps its place. Any other takes the place of its response.
        key, unanswered = object(), Response(NO_RESPONSE, ending="open")
        self._recorded[key] = Interaction(section, replace(call, response=unanswered))
        try:
            call = replace(call, response=self._forward(sent, call)).with_codecs(self._options.codecs)
        except Unusable as error:
            del self._recorded[key]
            return self._report(call, error)
        if call.response == unanswered:
            return call.response
        del self._recorded[key]
        if (two_way := sent._client.two_way) and (
            call.status == HTTPStatus.SWITCHING_PROTOCOLS or sent.is_grpc
        ):
            self._unrecordable = self._unrecordable or cannot_replay(call, two_way)
        else:
            self._redactor.learn(call)  # The cassette may be saved before the log has this call.
            if call.is_read and self._options.is_guessed_read(call.request):
                self.misnamed_writes.note(call)
            has_left = not call.is_read and sent._client.has_left()
            self._recorded[key] = Interaction(section, replace(call, _client_left=has_left))
        return call.response

    def note_created(self, section: Section, objects: Mapping[str, Mapping[str, object]]) -> None:
        self._created[section] = objects

    def end_section(self, section: Section, *, cut_short: bool) -> list[Finding]:
        for call, error in self._outages.take_unresolved():
            self._report(call, error)
        return self._log.take_problems()

    def save(self, name: str) -> str | None:
        path = self._options.cassette
        if self._options.mode == Mode.LIVE:
            return None
        if not (is_written := self.save_to(path, name)):
            path.unlink(missing_ok=True)
        if self._unrecordable:
            return self._redactor.redact(f"{self._unrecordable}. This test needs --tfacc-mode=live.")
        problem = next(self._replay_problems(), None) if is_written else None
        return problem and self._redactor.redact(
            f"{display_path(path)} was written, but may not replay: {problem}"
        )

    def save_to(self, path: Path, name: str) -> bool:
        from pytest_tfacc.cassettes import files  # A live test need not import yaml.

        options, redactor = self._options, self._redactor
        if not (live := self._interactions()):
            return False
        with redactor.lock:
            interactions, varying = condensed(
                scrubbed(live, redactor, options.keep_headers),
                options.meaning,
                options.match_options.volatile_fields,
                redactor.origins,
                (self._started, time.time()),
            )
            interactions = with_twins_told_apart(interactions, varying, options, self._created)
            interactions = fit_to_commit(interactions, redactor, options.placeholders, path)
            sent = (options.meaning(tidy_request(call.request)) for _, call in live)
            varying = replace(varying, secret_checks=redactor.checks(sent))
            self._saved = [call for _, call in interactions]
        files.save(path, Cassette(name, options.parallelism, interactions, varying))
        return True

    def secret_notices(self) -> list[str]:
        return review.notices(self._saved, self._redactor.policy)

    def close(self) -> None:
        self._upstreams.close()

    def _forward(self, sent: Request, call: Call) -> Response:
        # The API may yet carry out a write whose client has timed out, and its response shows that.
        outlasts_client = not (call.is_read or sent._client.uses_http2)
        try:
            response = self._upstreams.forward(
                sent, lambda error: self._report(call, error), outlasts_client=outlasts_client
            )
        except Dropped as error:
            if self._outages.is_worth_retrying(call, error):
                return error.response
            raise
        self._outages.note_response(call)
        return response

    def _report(self, call: Call, error: Unusable) -> Response:
        return self._log.add_problem(f"{call.label} failed because {error}", call.operation, error.fix)

    def _interactions(self) -> list[Interaction]:
        """What has been recorded, with each stream as far as it has come."""
        interactions = []
        for section, call in list(self._recorded.values()):
            if call.response.ending == "open":
                self._redactor.learn(call := so_far(call))
            interactions.append(Interaction(section, call))
        with self._redactor.lock:
            return in_hindsight(interactions, self._options, self._redactor, self.name)

    def _replay_problems(self) -> Iterator[str]:
        """Plays the live calls against the saved file. No provider runs, and nothing is sent."""
        # The live requests hold the real secrets, and not the dummies.
        options, live = replace(self._options, replay_secrets={}), self._interactions()
        if (cassette := load_cassette(options)) is None:
            return
        calls = [call for _, call in live]
        yield from lost_values(calls, cassette, self._redactor.policy)
        replay = ReplayBackend(cassette, options, self._redactor)
        for section, call in live:
            replay.respond(call.request, call, section)
            if replay.has_misses:
                yield (
                    f"it has no response to its own {call.label} in {section}. Check the `reads`, `writes`, "
                    "`volatile` and `placeholders` settings and the hooks that match requests, "
                    "and record again."
                )
        given = [*self._redactor.origins.values(Origin.GIVEN, Origin.OFFLINE), *options.placeholders.values()]
        yield from unexplained_ids(calls, cassette, given)
