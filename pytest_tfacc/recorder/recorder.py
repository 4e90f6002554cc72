"""Passing each request of a test to its backend, and knowing which step it belongs to."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import TEARDOWN, Section
from pytest_tfacc.cassettes.named_reads import endpoint_of
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.findings import Finding, StepFailure
from pytest_tfacc.model.http import Call, Client, Request, Response
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.environment import how_to_trust
from pytest_tfacc.proxy.server import Proxy, refusal
from pytest_tfacc.recorder.backend import Backend
from pytest_tfacc.recorder.log import CallLog, cannot_replay
from pytest_tfacc.recorder.options import Mode, RecorderOptions, goes_live
from pytest_tfacc.recorder.replaying import ReplayBackend, load_cassette
from pytest_tfacc.recorder.routes import Routes
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.meaning import meaning_of


class Recorder:
    """One test's traffic. Its methods are for the test's thread; requests arrive on the proxy's threads."""

    def __init__(self, options: RecorderOptions) -> None:
        self.options = options
        self.live = goes_live(options.mode, options.cassette)
        self.redactor = Redactor(options.placeholders, options.policy)
        self.log = CallLog(self.redactor)
        self.routes = Routes(options, self.redactor, self._proxy, live=self.live)
        self.backend = self._backend()
        self.name = self.backend.name
        self.section = Section(0)
        self._steps = 0
        self._in_step = False
        self._ended: set[Section] = set()
        self._current_operation = options.current_operation
        self._is_tests_turn: Callable[[], bool] = bool
        self._diversion: Callable[[Call], Response] | None = None

    def begin_step(self, kind: str) -> None:
        if self.routes.in_api_block:  # A step inside an api() block ends that block's section.
            self.log.add_problems(self._end_section())
        self._steps += kind != "teardown"
        self.begin_section(Section(TEARDOWN if kind == "teardown" else self._steps))

    def begin_section(self, section: Section) -> None:
        self.section = section
        self._in_step = True
        self.redactor.origins.note(Origin.GIVEN, [self.name])

    def end_step(self, *, cut_short: bool = False) -> list[Finding]:
        """Returns the step's misses. Writes that an error kept it from reaching do not count."""
        findings = self._end_section(cut_short=cut_short)
        self._in_step = False
        if self.routes.in_api_block:
            self._begin_block()
        return findings

    @contextlib.contextmanager
    def api(self) -> Iterator[None]:
        """Records or replays the test's own calls. Between steps, the block is a section of its own."""
        if self.routes.in_api_block:
            yield
            return
        between_steps = not self._in_step
        if between_steps:
            self._begin_block()
        try:
            with self.routes.own_calls():
                yield
        except Exception:
            # A refusal is why the client raised. Writes that an error cut off are no news.
            if between_steps and (self.backend.has_misses or self.log.has_problems):
                raise StepFailure(self._end_section(cut_short=True)) from None
            raise
        if between_steps and (findings := self._end_section()):
            raise StepFailure(findings)

    @contextlib.contextmanager
    def diverted(self, respond: Callable[[Call], Response]) -> Iterator[None]:
        """Puts a probe in the backend's place. Providers' requests are neither sent, replayed nor logged."""
        self._diversion = respond
        try:
            yield
        finally:
            self._diversion = None

    @contextlib.contextmanager
    def following(
        self, current_operation: Callable[[], Operation | None], is_tests_turn: Callable[[], bool]
    ) -> Iterator[None]:
        """For a test in one process with its provider, where only the moment tells whose a call is."""
        self._current_operation, self._is_tests_turn = current_operation, is_tests_turn
        try:
            yield
        finally:
            self._current_operation, self._is_tests_turn = self.options.current_operation, bool

    def note_call(self, sent: Request, response: Response) -> None:
        """Logs a call that got its response elsewhere. It reaches no cassette."""
        self._respond(sent, "provider", decoded(response))

    def finish(self) -> list[Finding]:
        """Returns what is wrong once the test has run all its steps."""
        return [*self.log.take_problems(), *self.backend.finish(self._ended)]

    def close(self) -> None:
        self.backend.close()
        self.routes.close()

    def _proxy(self) -> Proxy:
        if shared := self.options.shared_proxy:
            return shared.lend(self._respond, self._note_distrust)
        return Proxy(self.options.authority, self._respond, self._note_distrust)

    def _backend(self) -> Backend:
        """Imports only the backend that this test needs."""
        if self.options.mode == Mode.RECORD:
            from pytest_tfacc.recorder.go_vcr import refuse_to_replace_go_vcr

            refuse_to_replace_go_vcr(self.options.cassette)
        if self.live:
            from pytest_tfacc.recorder.live import LiveBackend

            return LiveBackend(self.options, self.redactor, self.log, self.routes.ambient)
        with collector_paused():
            cassette = load_cassette(self.options)
            if cassette and cassette.from_go_vcr:
                from pytest_tfacc.recorder.go_vcr import GoVcrBackend

                return GoVcrBackend(cassette, self.options, self.redactor)
            return ReplayBackend(cassette, self.options, self.redactor)

    def _begin_block(self) -> None:
        self.section = self.section._replace(block=self.section.block + 1)

    def _end_section(self, *, cut_short: bool = False) -> list[Finding]:
        self._ended.add(self.section)
        return [*self.log.take_problems(), *self.backend.end_section(self.section, cut_short=cut_short)]

    def _respond(self, sent: Request, client: str, given: Response | None = None) -> Response:
        by_test, codecs = client == "test" or self._is_tests_turn(), self.options.codecs
        operation = None if by_test else self._current_operation()
        section, diversion = self.section, self._diversion
        request = replace(decoded(sent), codecs=codecs, _client=Client())  # A call outlives its connection.
        try:
            is_read = self.options.is_read(request)
            procedure = meaning_of(request).procedure if request.path == "/" else ""
            call = Call(request, refusal("no response"), is_read, operation, by_test, procedure)
            # A local endpoint cannot distinguish a probe's provider from the test's, which is idle.
            if client == "probe" or (diversion and not by_test):
                return diversion(self._with_kind_settled(call)) if diversion else call.response
            if (two_way := sent._client.two_way) and not (self.live or self._was_declined(request)):
                fix = "Run this test with --tfacc-mode=live."
                return self.log.add_problem(cannot_replay(call, two_way), operation, fix)
            response = given or self.backend.respond(sent, call, section)
            call = replace(call, response=response).with_codecs(codecs)
            self.log.add(self._with_kind_settled(call))
            return call.response
        except Exception as error:  # A hook is the user's code, and this thread has nobody to raise to.
            summary = f"{request.method} {request.path} could not be matched: {type(error).__name__}: {error}"
            return self.log.add_problem(summary, operation, "Check the hooks that match requests.")

    def _with_kind_settled(self, call: Call) -> Call:
        """Checks and probes must not take `POST /readReplicas` for a read."""
        known = self.backend.misnamed_writes
        is_write = known and call.is_read and endpoint_of(call) in known
        return (
            replace(call, is_read=False) if is_write and self.options.is_guessed_read(call.request) else call
        )

    def _was_declined(self, request: Request) -> bool:
        """Whether the API met this offer of an upgrade with a plain response, which was recorded."""
        meaning = self.options.meaning(tidy_request(request))
        return bool(request.header("upgrade") and self.backend.last_response_to(meaning))

    def _note_distrust(self, host: str) -> None:
        summary = f"a client refused the recorder's certificate for {host}"
        self.log.add_problem(summary, self._current_operation(), how_to_trust())
