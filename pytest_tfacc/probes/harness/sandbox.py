"""Provider processes of the probes' own, whose requests never leave this process."""

import contextlib
import enum
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.walks.surveying import Surveyed, survey
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.state import State
from pytest_tfacc.probes.harness.responses import Answers, Exchange, Responder
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.recorder import Recorder

PATIENCE_SECONDS = 10.0
"""For each call to a provider, on top of what the test's own took. Only a sleep or a loop needs more."""
START_SECONDS = 60.0
"""For a provider to start and be configured."""
_MOST_CALLS = 500

T = TypeVar("T")


class Freshness(enum.IntEnum):
    """What it takes to make a provider ask its API again."""

    AS_IT_IS = 0
    CONFIGURED_ANEW = 1
    RESTARTED = 2


class Stalled(Exception):
    """The provider ran out of time, and was ended."""


@dataclass
class Trial(Generic[T]):
    result: T | None = None
    errors: tuple[Diagnostic, ...] = ()
    exchanges: list[Exchange] = field(default_factory=list)
    unanswered: Exchange | None = None
    """A request that nobody recorded. Whatever the provider made of the refusal proves nothing."""

    @property
    def crashed(self) -> bool:
        return any(error.code is Code.PROVIDER_CRASH for error in self.errors)


class Sandbox:
    def __init__(self, context: EngineContext, recorder: Recorder, timeout: float) -> None:
        self.answers = Answers(recorder.options)
        self.recorder = recorder
        self.freshness: dict[str, Freshness] = {}
        """By provider."""
        self.retrying: set[str] = set()
        """The providers that were seen to retry a 500."""
        self.durations: dict[Operation, float] = {}
        """The seconds that the test's own operations took."""
        self._timeout = timeout
        self._session = Session(context)
        self._unusable: dict[object, DiagnosticError] = {}
        """By provider and config. Each failure may have taken a minute."""
        self._current: tuple[Trial[object], Responder | None] = Trial(), None

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        """The processes end before the test's traffic flows again."""
        with self.recorder.diverted(self._answer), contextlib.closing(self._session.pool):
            yield

    def survey(self, config: Configuration, state: State) -> list[Surveyed]:
        return survey(self._session, config, state)

    def attempt(
        self,
        target: Surveyed,
        work: Callable[[], T],
        responder: Responder | None = None,
        freshness: Freshness = Freshness.AS_IT_IS,
        action: str = "plan",
    ) -> Trial[T]:
        """Runs `work`, which may take a little longer than the test's own `action` on the object did.

        Raises `DiagnosticError` if the provider cannot even be configured.
        """
        self._current = Trial(), None
        self._configure(target, freshness)
        took = self.durations.get(Operation(action, target.instance.subject.address), 0)
        target.instance.slot.process.limit_calls(min(self._timeout, PATIENCE_SECONDS + took))
        trial: Trial[T] = Trial()
        self._current = trial, responder  # type: ignore[assignment]
        try:
            trial.result = work()
        except DiagnosticError as error:
            if any(each.code is Code.TIMEOUT for each in error.diagnostics):
                raise Stalled from None
            trial.errors = error.diagnostics
        finally:
            self._current = Trial(), None
            self._session.context.journal.clear()
        return trial

    def _configure(self, target: Surveyed, freshness: Freshness) -> None:
        slot, config = target.instance.slot, target.provider_config
        if failure := self._unusable.get((slot.build, config)):
            raise failure
        slot.stop_if_dead()
        if freshness is Freshness.RESTARTED:
            slot.stop()
        if freshness or not slot.is_configured_with(config):
            try:
                slot.process.limit_calls(min(self._timeout, START_SECONDS))
                self._session.ask("configure", target.instance.subject, lambda: slot.configure(config))
            except DiagnosticError as error:
                self._unusable[slot.build, config] = error
                raise

    def _answer(self, call: Call) -> Response:
        trial, responder = self._current
        asked = self.answers.exchange(call)
        if len(trial.exchanges) >= _MOST_CALLS:  # A loop without pauses.
            trial.unanswered = asked
            return refusal("too many calls")
        response = (responder(asked) if responder else None) or self.answers.to(asked)
        if response is None:
            trial.unanswered = trial.unanswered or asked
            response = refusal("the probes have no answer to this")
        trial.exchanges.append(asked.answered(response))
        return response
