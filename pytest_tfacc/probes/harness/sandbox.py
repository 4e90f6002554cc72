"""The probes' own provider processes, and the recorded responses that they get in place of an API."""

import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, TypeAlias, TypeVar

from pytest_tfacc.cassettes.interactions import Varying
from pytest_tfacc.cassettes.templates import is_nonce_field
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.single_object import SingleObject, SingleObjects
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.replay.matcher import Matcher
from pytest_tfacc.settings.models import DEFAULT_PROBE_TIMEOUT_SECONDS
from pytest_tfacc.traffic.documents import Document, document_of, mapped
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.meaning import Meaning, is_token_exchange

START_SECONDS = 60.0
"""For a provider to start and be configured, unless `probe_timeout` is more."""
AS_IT_IS, CONFIGURED_ANEW, RESTARTED = range(3)
"""What it may take to make a provider that caches ask its API again."""
_MOST_CALLS = 500

T = TypeVar("T")


class Skipped(Exception):
    """A probe cannot say anything about this object. The message is the reason."""


class Stalled(Skipped):
    def __str__(self) -> str:
        return "the provider kept waiting or trying, and was ended"


@dataclass(frozen=True, repr=False, kw_only=True)
class KeyedCall(Call):
    """A call, with a key that is the same for all requests that ask the same."""

    key: str
    meaning: Meaning

    @cached_property
    def document(self) -> Document | None:
        return document_of(self.response) if self.succeeded else None


Responder: TypeAlias = Callable[[KeyedCall], Response | None]
"""Gets a call with its recorded response, and gives another one or `None`."""


@dataclass
class Trial(Generic[T]):
    """What came of one operation of the provider."""

    result: T | None = None
    errors: tuple[Diagnostic, ...] = ()
    calls: list[KeyedCall] = field(default_factory=list)
    unrecorded: KeyedCall | None = None
    """A request that had no response. Whatever the provider made of the refusal proves nothing."""

    @property
    def crashed(self) -> bool:
        return any(error.code is Code.PROVIDER_CRASH for error in self.errors)

    @property
    def error_text(self) -> str:
        return "\n".join(map(str, self.errors))


class Sandbox:
    def __init__(
        self,
        context: EngineContext,
        recorder: Recorder,
        timeout: float,
        patience: float = DEFAULT_PROBE_TIMEOUT_SECONDS,
    ) -> None:
        """`patience` is the real seconds for each call, on top of what the test's own took."""
        self.objects = SingleObjects(context)
        self.recorder = recorder
        self.calls: list[KeyedCall] = []
        """The providers' calls in the test so far."""
        self.applies: list[list[KeyedCall]] = []
        """Those of each apply step."""
        self.freshness: dict[str, int] = defaultdict(lambda: AS_IT_IS)
        """By provider, what makes it ask its API again."""
        self.retrying: set[str] = set()
        """The providers that were seen to retry a 500."""
        self._timeout = timeout
        self._patience = patience
        self._durations: dict[Operation, float] = {}
        self._matcher = Matcher(replace(recorder.options.match_options, varying=Varying()))
        self._latest: dict[str, Response] = {}
        self._unusable: dict[object, Skipped] = {}
        """By provider and config. Each failure may have taken a minute."""
        self._current: tuple[Trial[Any], Responder | None] = Trial(), None

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        """Diverts the providers' traffic. The processes end before the test's traffic flows again."""
        with self.recorder.diverted(self._respond), contextlib.closing(self.objects):
            yield

    def learn(self, calls: Iterable[Call]) -> None:
        """Adds calls of the test. Each request then gets the latest response to it."""
        for call in calls:
            self.calls.append(keyed := self._keyed(replace(call, response=decoded(call.response))))
            self._latest[keyed.key] = keyed.response

    def note_durations(self, calls: Sequence[Call], since: float) -> None:
        """Notes the most that each operation of a step can have taken: from the call before to the next."""
        moments = [since, *(call.sent_at for call in calls), time.monotonic()]
        longest: dict[Operation, float] = {}
        for operation, run in groupby(range(len(calls)), key=lambda index: calls[index].operation):
            own = list(run)
            if operation:
                longest[operation] = max(longest.get(operation, 0), moments[own[-1] + 2] - moments[own[0]])
        self._durations |= longest

    def attempt(
        self,
        single: SingleObject,
        work: Callable[[], T | None],
        responder: Responder | None = None,
        freshness: int = AS_IT_IS,
        action: str = "plan",
    ) -> Trial[T]:
        """Runs `work`, which may take a little longer than the test's own `action` on the object did."""
        self._configure(single, freshness)
        took = self._durations.get(Operation(action, str(single.current.address)), 0)
        single.limit_calls(min(self._timeout, self._patience + took))
        trial: Trial[T] = Trial()
        self._current = trial, responder
        try:
            trial.result = work()
        except DiagnosticError as error:
            if any(each.code is Code.TIMEOUT for each in error.diagnostics):
                raise Stalled from None
            trial.errors = error.diagnostics
        finally:
            self._current = Trial(), None
        return trial

    def _configure(self, single: SingleObject, freshness: int) -> None:
        self._current, key = (Trial(), None), (single.provider, single.provider_config)
        if key in self._unusable:
            raise self._unusable[key]
        seconds = min(self._timeout, max(START_SECONDS, self._patience))
        try:
            single.configure(seconds, again=freshness >= CONFIGURED_ANEW, restart=freshness == RESTARTED)
        except DiagnosticError as error:
            reason = f"its provider cannot be configured as on replay: {error.diagnostics[0].summary}"
            raise self._unusable.setdefault(key, Skipped(reason)) from None

    def _keyed(self, call: Call) -> KeyedCall:
        meaning = self.recorder.options.meaning(tidy_request(call.request))
        template = self._matcher.templates.of(meaning)
        if is_token_exchange(meaning):  # Its credentials may be the dummies of a replay.
            template = template.replace(query={}, body=None)
        parts = mapped(template.parts, lambda path, leaf: "" if is_nonce_field(path) else leaf)
        key = self._matcher.key_in_any_order(template.with_parts(parts))
        return KeyedCall(**vars(replace(call, procedure=meaning.procedure)), key=key, meaning=meaning)

    def _respond(self, call: Call) -> Response:
        (trial, responder), asked = self._current, self._keyed(call)
        if len(trial.calls) >= _MOST_CALLS:  # A loop without pauses.
            trial.unrecorded = asked
            return refusal("too many calls")
        recorded = self._latest.get(asked.key) or self.recorder.options.stub_for(call.request)
        response = (responder and responder(replace(asked, response=recorded or call.response))) or recorded
        if response is None:
            trial.unrecorded = trial.unrecorded or asked
            response = refusal("the probes have no response to this")
        trial.calls.append(replace(asked, response=replace(response, codecs=call.request.codecs)))
        return response
