"""One test's HTTP traffic: recorded, replayed, or just watched."""

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pytest_tfacc.cassettes import saving
from pytest_tfacc.cassettes.interactions import TEARDOWN, Cassette, Interaction, Section
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.findings import Code, Finding, StepFailure, UsageError
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy import clients, environment
from pytest_tfacc.proxy.server import Proxy, refusal
from pytest_tfacc.proxy.upstreams import Unreachable, Upstreams
from pytest_tfacc.recorder.loading import how_to_record, load_player, refuse_to_replace_go_vcr
from pytest_tfacc.recorder.options import Mode, RecorderOptions, goes_live
from pytest_tfacc.recorder.self_check import replay_problem
from pytest_tfacc.replay.misses import MissReporter
from pytest_tfacc.replay.objects import Recorded
from pytest_tfacc.replay.player import Miss
from pytest_tfacc.secrets.origins import Origin, ValueOrigins
from pytest_tfacc.secrets.redactor import Secrets
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.meaning import Meaning, meaning_of

_NAME_WITHOUT_CASSETTE = "tfacc-0000000000"
# boto3 signs a request before we see it, and would otherwise go looking for credentials.
_DUMMY_CREDENTIALS = {"AWS_ACCESS_KEY_ID": "replay", "AWS_SECRET_ACCESS_KEY": "replay"}


class Recorder:
    """Its methods are for the test's thread; requests arrive on the proxy's threads."""

    def __init__(self, options: RecorderOptions) -> None:
        self.options = options
        self.live = goes_live(options.mode, options.cassette)
        self._lock = threading.RLock()
        self._started = time.time()
        self.origins = ValueOrigins()
        self.origins.note(Origin.GIVEN, options.placeholders.values())
        self._secrets = Secrets(self.origins, options.placeholders)
        self._calls: list[Call] = []
        self._answered: list[Interaction] = []
        self._misses: list[Miss] = []
        self._refused_write = False
        self._problems: list[Finding] = []
        self._section = Section(0)
        self._steps = 0
        self._in_step = False
        self._ended: set[Section] = set()
        self._outside_api: Mapping[str, str] | None = None
        self._proxy: Proxy | None = None
        self._diversion: Callable[[Call], Response] | None = None
        self._upstreams = Upstreams(options.upstreams, self._ambient) if self.live else None
        if options.mode == Mode.RECORD:
            refuse_to_replace_go_vcr(options.cassette)
        self._cassette, self._player = load_player(options, live=self.live)
        self.from_go_vcr = bool(self._cassette and self._cassette.from_go_vcr)
        self.name = f"tfacc-{os.urandom(5).hex()}" if self.live else _NAME_WITHOUT_CASSETTE
        if self._cassette and not self.from_go_vcr:
            self.name = self._cassette.name

    @property
    def calls(self) -> Sequence[Call]:
        with self._lock:
            return tuple(self._calls)

    @property
    def call_count(self) -> int:
        return len(self._calls)

    @property
    def section(self) -> Section:
        return self._section

    @property
    def upstreams(self) -> Mapping[str, str]:
        return self.options.upstreams

    @property
    def endpoints(self) -> Mapping[str, str]:
        return self._proxy.endpoints if self._proxy else {}

    @property
    def lacks_cassette(self) -> bool:
        return not self.live and self._cassette is None and bool(self._calls)

    def provider_environment(self, own: Mapping[str, str]) -> dict[str, str]:
        inherited = dict(self._ambient()) if self.live else self._without_credentials("home")
        with self._lock:
            self._secrets.add_environment({**inherited, **own})
            self.origins.note(Origin.GIVEN, own.values())
        return environment.for_provider({**inherited, **own}, self._proxy_url("provider"), self._bundle)

    def probe_environment(self, own: Mapping[str, str]) -> dict[str, str]:
        """As on replay, in every mode. Such a provider is answered only inside `diverted`."""
        variables = {**self._without_credentials("probe-home"), **own}
        return environment.for_provider(variables, self._proxy_url("probe"), self._bundle)

    @contextlib.contextmanager
    def diverted(self, answer: Callable[[Call], Response]) -> Iterator[None]:
        """Providers' requests go to `answer`, and are neither sent, replayed nor noted."""
        self._diversion = answer
        try:
            yield
        finally:
            self._diversion = None

    def last_recorded_answer(self, meaning: Meaning) -> Response | None:
        with self._lock:
            return self._player.last_answer_to(meaning)

    def endpoint(self, url: str) -> str:
        """The same URL on a loopback port, for a client that cannot use the proxy."""
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
            raise UsageError(
                "An endpoint must be a URL such as https://api.example.test, with no credentials."
            )
        origin = f"{parts.scheme}://{parts.netloc}"
        return self._running_proxy().endpoint(origin) + url[len(origin) :]

    def add_secrets(self, values: Iterable[str]) -> None:
        """The sensitive values of resources. Replay notices a change to one that the test chose."""
        with self._lock:
            self._secrets.add_sensitive(values)

    def add_credentials(self, values: Iterable[str]) -> None:
        """The secrets that configure a provider. Replay takes dummies for them."""
        with self._lock:
            self._secrets.add_replaceable(values)

    def excuse_missed_reads(self) -> list[Miss]:
        """Takes back this step's misses, if they are all reads."""
        with self._lock:
            missed, refused = self._misses, self._refused_write
            self._misses = missed if refused else []
            return [] if refused else missed

    def redact(self, text: str) -> str:
        with self._lock:
            return self._secrets.redact(self._proxy.without_password(text) if self._proxy else text)

    def begin_step(self, kind: str) -> None:
        with self._lock:
            if self._outside_api is not None:  # A step inside an api() block ends that block's section.
                self._problems = self._end_section()
            self._steps += kind != "teardown"
            self._section = Section(TEARDOWN if kind == "teardown" else self._steps)
            self._in_step = True
            self.origins.note(Origin.GIVEN, [self.name])

    def end_step(self, *, cut_short: bool = False) -> list[Finding]:
        """A step that an error cut short is not blamed for the writes that it never reached."""
        with self._lock:
            findings = self._end_section(cut_short=cut_short)
            self._in_step = False
            if self._outside_api is not None:
                self._begin_block()
            return findings

    @contextlib.contextmanager
    def api(self) -> Iterator[None]:
        if self._outside_api is not None:
            yield
            return
        between_steps = not self._in_step
        if between_steps:
            self._begin_block()
        try:
            with self._routing_own_calls():
                yield
        except Exception:
            # A refusal is why the client raised. Writes that an error cut off are no news.
            if between_steps and (self._misses or self._problems):
                raise StepFailure(self._end_section(cut_short=True)) from None
            raise
        if between_steps and (findings := self._end_section()):
            raise StepFailure(findings)

    def finish(self) -> list[Finding]:
        with self._lock:
            sections = {
                write.section for write in self._player.writes.recorded if write.section.step != TEARDOWN
            }
            never_ran = sorted(sections if self.from_go_vcr else sections - self._ended)
            return self._findings([write for s in never_ran for write in self._player.writes.unplayed(s)])

    def save(self) -> str | None:
        """Writes the cassette, and returns the reason why it may not replay, if there is one."""
        if not self.live or self.options.mode == Mode.LIVE:
            return None
        if not self._write(self.options.cassette):
            self.options.cassette.unlink(missing_ok=True)
        problem = replay_problem(tuple(self._answered), self.options)
        return problem and self.redact(problem)

    def save_failed(self, path: Path) -> bool:
        return self._write(path)

    def close(self) -> None:
        if self._upstreams:
            self._upstreams.close()
        if self._proxy:
            self._proxy.close()

    def _ambient(self) -> Mapping[str, str]:
        return os.environ if self._outside_api is None else self._outside_api

    def _without_credentials(self, home_name: str) -> dict[str, str]:
        home = self.options.folder / home_name
        home.mkdir(parents=True, exist_ok=True)
        return environment.without_credentials(self._ambient(), home)

    def _proxy_url(self, client: Literal["provider", "probe", "test"]) -> str:
        return self._running_proxy().url(client)

    def _running_proxy(self) -> Proxy:
        with self._lock:
            self._proxy = self._proxy or Proxy(self.options.authority, self._answer, self._note_distrust)
            return self._proxy

    @cached_property
    def _bundle(self) -> Path:
        path = self.options.folder / "ca.pem"
        path.parent.mkdir(parents=True, exist_ok=True)
        roots = environment.ambient_roots(self._ambient()) if self.live else b""
        path.write_bytes(self.options.authority.certificate() + roots)
        return path

    @contextlib.contextmanager
    def _routing_own_calls(self) -> Iterator[None]:
        self._outside_api = dict(os.environ)
        try:
            with clients.routed(
                self._proxy_url("test"), self._bundle, {} if self.live else _DUMMY_CREDENTIALS
            ):
                yield
        finally:
            self._outside_api = None

    def _begin_block(self) -> None:
        self._section = self._section._replace(block=self._section.block + 1)

    def _end_section(self, *, cut_short: bool = False) -> list[Finding]:
        with self._lock:
            self._ended.add(self._section)
            unsent = [] if self.from_go_vcr else self._player.writes.unplayed(self._section)
            return self._findings(unsent, cut_short=cut_short)

    def _findings(self, unsent: list[Recorded], *, cut_short: bool = False) -> list[Finding]:
        misses, self._misses, self._refused_write = self._misses, [], False
        problems, self._problems = self._problems, []
        recorded = self._player.recorded if self._cassette else None
        fix = how_to_record(self._cassette, self.options)
        reporter = MissReporter(
            self.options.cassette, recorded, fix, self.redact, self._player.matcher.as_compared
        )
        return [*dict.fromkeys(problems), *reporter.report(misses, unsent, cut_short=cut_short)]

    def _answer(self, sent: Request, client: str) -> Response:
        by_test = client == "test"
        operation = None if by_test else self.options.current_operation()
        section, request, diversion = self._section, decoded(sent), self._diversion
        request = replace(request, codecs=self.options.codecs)
        try:
            is_read = self.options.is_read(request)
            procedure = meaning_of(request).procedure if request.path == "/" else ""
            call = Call(request, refusal("no answer"), is_read, operation, by_test, procedure)
            # A local endpoint cannot tell a probe's provider from the test's, which is idle meanwhile.
            if client == "probe" or (diversion and not by_test):
                return diversion(call) if diversion else call.response
            if self._upstreams:
                return self._forward(self._upstreams, sent, call, section)
            return self._replay(call, section)
        except Exception as error:  # A hook is the user's code, and this thread has nobody to raise to.
            summary = f"{request.method} {request.path} could not be matched: {type(error).__name__}: {error}"
            return self._note_problem(summary, operation, "Check the hooks that match requests.")

    def _forward(self, upstreams: Upstreams, sent: Request, call: Call, section: Section) -> Response:
        try:
            call = replace(call, response=upstreams.forward(sent)).with_codecs(self.options.codecs)
        except Unreachable as error:
            fix = "Check that the API is running and trusted, and that the `upstreams` setting points at it."
            summary = f"{call.label} failed because {error}"
            return self._log(replace(call, response=self._note_problem(summary, call.operation, fix)))
        with self._lock:
            self._answered.append(Interaction(section, call))
            return self._log(call)

    def _replay(self, call: Call, section: Section) -> Response:
        meaning = self.options.meaning(tidy_request(call.request))
        with self._lock:
            if self.from_go_vcr:
                answer = self._player.answer_without_steps(meaning, call)
            else:
                answer = self._player.answer(meaning, section, call.operation, call.by_test)
            if isinstance(answer, Miss):
                self._refused_write |= not call.is_read
                self._misses.append(answer)
                answer = refusal(self.redact(f"cassette-miss: {call.label} has no recording"))
            return self._log(replace(call, response=answer))

    def _log(self, call: Call) -> Response:
        with self._lock:
            self._secrets.learn(call)
            self._calls.append(call)
        return call.response

    def _note_problem(self, summary: str, operation: Operation | None, fix: str) -> Response:
        with self._lock:
            summary = self.redact(summary)
            self._problems.append(
                Finding(Code.CONFIG_ERROR, summary, operation.address if operation else None, fix=fix)
            )
        return refusal(summary)

    def _note_distrust(self, host: str) -> None:
        fix = "The client must trust the file that SSL_CERT_FILE names, or use an http:// endpoint."
        summary = f"a client refused the recorder's certificate for {host}"
        self._note_problem(summary, self.options.current_operation(), fix)

    def _write(self, path: Path) -> bool:
        options = self.options
        with self._lock:
            if not self._answered:
                return False
            interactions, varying = saving.condensed(
                saving.scrubbed(self._answered, self._secrets, options.keep_headers),
                options.meaning,
                options.match_options.volatile_fields,
                self.origins,
                (self._started, time.time()),
            )
            interactions = saving.fit_to_commit(interactions, self._secrets, options.placeholders, path)
            varying = replace(varying, secret_checks=self._secrets.checks())
        from pytest_tfacc.cassettes import files

        files.save(path, Cassette(self.name, options.parallelism, interactions, varying))
        return True
