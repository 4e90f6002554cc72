"""Making do with a go-vcr cassette, which lacks the reads that only our checks make."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import Engine, Imported
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.recorder.go_vcr import GoVcrBackend
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.values.value import Value

T = TypeVar("T")


class Unverifiable(Exception):
    """The step cannot go on without a read that was never recorded."""


def forgiving(engine: Engine, recorder: Recorder, notices: list[str]) -> Engine:
    """Wraps the engine in a `ForgivingEngine` if the recorder replays a go-vcr cassette."""
    backend = recorder.backend
    return (
        ForgivingEngine(engine, recorder, backend, notices) if isinstance(backend, GoVcrBackend) else engine
    )


class ForgivingEngine:
    """An engine that skips a refresh that the cassette has no response to, and adds a notice."""

    def __init__(
        self, engine: Engine, recorder: Recorder, backend: GoVcrBackend, unverifiable: list[str]
    ) -> None:
        self._engine = engine
        self._recorder = recorder
        self._backend = backend
        self._unverifiable = unverifiable

    @property
    def state(self) -> State:
        return self._engine.state

    def current_operation(self) -> Operation | None:
        return self._engine.current_operation()

    def plan(
        self,
        config: Configuration,
        *,
        refresh: bool = True,
        replace: Sequence[Address] = (),
        destroy: bool = False,
    ) -> Plan:
        def plan(refresh: bool) -> Plan:
            return self._engine.plan(config, refresh=refresh, replace=replace, destroy=destroy)

        try:
            return self._attempt("the plan's refresh", lambda: plan(True)) if refresh else plan(False)
        except Unverifiable:
            return plan(False)

    def apply(self) -> None:
        self._engine.apply()

    def refresh(self, config: Configuration) -> Plan:
        # A provider may take a refusal for a deletion, so a plan goes first, which saves nothing.
        self._attempt("the refresh", lambda: self._engine.plan(config))
        return self._engine.refresh(config)

    def import_(self, config: Configuration, address: Address, import_id: str | Value) -> Imported:
        return self._attempt("the import", lambda: self._engine.import_(config, address, import_id))

    def load_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        self._engine.load_state(config, document, origin)

    def find_survivors(self, config: Configuration) -> list[Address]:
        try:
            return self._attempt("not-destroyed", lambda: self._engine.find_survivors(config))
        except Unverifiable:
            return []

    def close(self) -> None:
        self._engine.close()

    def _attempt(self, subject: str, work: Callable[[], T]) -> T:
        try:
            result = work()
        except DiagnosticError:
            self._give_up_on_missed_reads(subject)
            raise
        self._give_up_on_missed_reads(subject)
        return result

    def _give_up_on_missed_reads(self, subject: str) -> None:
        for miss in self._backend.excuse_missed_reads()[:1]:
            read = f"{miss.meaning.method} {miss.meaning.path} {miss.meaning.procedure}".rstrip()
            note = f"{subject} in {self._recorder.section} is unverifiable: the cassette lacks {read}"
            self._unverifiable.append(self._recorder.redactor.redact(note))
            raise Unverifiable from None
