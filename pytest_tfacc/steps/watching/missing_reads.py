"""Making do with a go-vcr cassette, which lacks the reads that only our checks make."""

import contextlib
import re
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import Engine, Imported
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.replay.player import Miss
from pytest_tfacc.traffic.search import has_part
from pytest_tfacc.values.value import Value

if TYPE_CHECKING:
    from pytest_tfacc.recorder.go_vcr import GoVcrBackend

T = TypeVar("T")


class Unverifiable(Exception):
    """The step cannot go on without a read that was never recorded."""


def forgiving(engine: Engine, recorder: Recorder, notices: list[str], unverifiable: list[str]) -> Engine:
    """Wraps the engine in a `ForgivingEngine` if the recorder replays a go-vcr cassette."""
    if not recorder.backend.from_go_vcr:
        return engine
    return ForgivingEngine(engine, recorder, cast("GoVcrBackend", recorder.backend), notices, unverifiable)


def unwrapped(engine: Engine) -> Engine:
    """The engine itself, which may offer more than the protocol."""
    return engine._engine if isinstance(engine, ForgivingEngine) else engine


def attempt(engine: Engine, subject: str, work: Callable[[], T]) -> T:
    """Runs work on the unwrapped engine, as forgivingly as its own methods would be run."""
    return engine._attempt(subject, work) if isinstance(engine, ForgivingEngine) else work()


class ForgivingEngine:
    """An engine that skips a check whose read the cassette lacks, and adds the reason to `unverifiable`.

    If the provider does without the read, the check stands, and the read gets a notice.
    """

    def __init__(
        self,
        engine: Engine,
        recorder: Recorder,
        backend: "GoVcrBackend",
        notices: list[str],
        unverifiable: list[str],
    ) -> None:
        self._engine = engine
        self._recorder = recorder
        self._backend = backend
        self._notices = notices
        self._unverifiable = unverifiable
        self._before_apply = engine.state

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

        if refresh:
            with contextlib.suppress(Unverifiable):
                # A destroy checks nothing by its refresh.
                return self._attempt("the plan's refresh", lambda: plan(True), is_check=not destroy)
        planned = plan(False)
        self._do_without_missed_reads()
        return planned

    def apply(self) -> None:
        self._before_apply = self.state
        self._engine.apply()
        self._do_without_missed_reads()

    def refresh(self, config: Configuration) -> Plan:
        # A provider may take a refusal for a deletion, so a plan goes first, which saves nothing.
        self._attempt("the refresh", lambda: self._engine.plan(config))
        refreshed = self._engine.refresh(config)
        self._do_without_missed_reads()
        return refreshed

    def import_(self, config: Configuration, address: Address, import_id: str | Value) -> Imported:
        return self._attempt("the import", lambda: self._engine.import_(config, address, import_id))

    def load_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        self._engine.load_state(config, document, origin)

    def find_survivors(self, config: Configuration) -> list[Address]:
        found: list[Address] = []  # One object's missing read must not hide another that is still there.
        self._backend.progress.in_destroy_check = True
        try:
            self._attempt(
                "not-destroyed", lambda: found.extend(self._engine.find_survivors(config)), self._before_apply
            )
        except Unverifiable:
            pass
        finally:
            self._backend.progress.in_destroy_check = False
        return found

    def close(self) -> None:
        self._engine.close()

    def _attempt(
        self, subject: str, work: Callable[[], T], state: State | None = None, *, is_check: bool = True
    ) -> T:
        start, before = len(self._recorder.log), self.state if state is None else state
        try:
            result = work()
        except DiagnosticError as error:
            needed = self._causes_of(error, self._recorder.log.calls[start:])
            if not needed:
                self._do_without_missed_reads()
                raise
        else:
            calls = self._recorder.log.calls[start:]
            after = result.prior_state if isinstance(result, Plan) else before
            needed = [each for each in self._backend.missed_reads() if _is_needed(each, calls, before, after)]
            if not needed:
                self._do_without_missed_reads()
                return result
        self._backend.excuse_missed_reads()
        note = (
            f"{subject} in {self._recorder.section} is unverifiable: the cassette lacks {_label(needed[0])}"
        )
        (self._unverifiable if is_check else self._notices).append(self._recorder.redactor.redact(note))
        raise Unverifiable

    def _causes_of(self, error: DiagnosticError, calls: Sequence[Call]) -> list[Miss]:
        """The missed reads that the error quotes, or else those that a failed operation ended with."""
        missed = self._backend.missed_reads()
        if quoted := [each for each in missed if f"cassette-miss: {_label(each)}" in str(error)]:
            return quoted
        failed = {each.address for each in error.diagnostics}
        last = {call.operation: call for call in calls}
        return [
            each
            for each in missed
            if each.operation is None
            or ({None, each.operation.address} & failed and _is_refused(last.get(each.operation)))
        ]

    def _do_without_missed_reads(self) -> None:
        for miss in self._backend.missed_reads():
            note = (
                f"the cassette lacks {_label(miss)}, and the provider went on without it. "
                "If that is harmless, add it to `ignore_requests` or `stubs`."
            )
            self._notices.append(self._recorder.redactor.redact(note))
        self._backend.excuse_missed_reads()


def _is_needed(miss: Miss, calls: Sequence[Call], before: State, after: State) -> bool:
    """Whether a provider that raised no error still cannot have seen its object without this read."""
    if miss.outdated_by:
        return True
    address = miss.operation.address if miss.operation else None
    if any(each not in after for each in before.objects if address in (None, each)):
        return True  # It may have taken the refusal for a deletion.
    served = [call for call in calls if call.operation == miss.operation and not _is_refused(call)]
    # The last part of an id such as `zone/name` is the object's own.
    ids = [each.id or "" for key, each in before.objects.items() if address in (None, key)]
    names = [name for each in ids for name in re.findall(r"[^/:,|]+", each)[-1:]]
    asked = [name for name in names if has_part(miss.meaning.key, name)]
    shown = "\n".join(f"{call.url} {call.request.text} {call.response.text}" for call in served)
    return not served or not all(has_part(shown, name) for name in asked)


def _is_refused(call: Call | None) -> bool:
    return call is None or call.response.body.startswith(b"tfacc: ")


def _label(miss: Miss) -> str:
    return f"{miss.meaning.method} {miss.meaning.path} {miss.meaning.procedure}".rstrip()
