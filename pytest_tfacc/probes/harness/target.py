"""One object under the probes, and the reads and plans that they all make of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from pytest_tfacc.checks.common import is_declared
from pytest_tfacc.engines.reference.single_object import SingleObject
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.http import Response
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Step
from pytest_tfacc.probes.harness.configured import Configured, configured_values, shown_path
from pytest_tfacc.probes.harness.permanent_diffs import PermanentDiffs, permanent_diffs
from pytest_tfacc.probes.harness.sandbox import (
    AS_IT_IS,
    RESTARTED,
    KeyedCall,
    Responder,
    Sandbox,
    Skipped,
    T,
    Trial,
)
from pytest_tfacc.traffic.documents import unreadable_reason
from pytest_tfacc.traffic.meaning import is_token_exchange
from pytest_tfacc.values.paths import AttributePath, covers, format_path
from pytest_tfacc.values.schema import TIMEOUTS
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import walk

_TRIES_TO_SETTLE = 5
"""A read that is unstable may need a few."""


class Target:
    """A `ProbeTarget`, with what the built-in probes need besides. The `try_` methods raise no errors."""

    def __init__(
        self, single: SingleObject, step: Step, sandbox: Sandbox, notice: Callable[[str], object]
    ) -> None:
        self.single, self.step, self.sandbox, self._notice = single, step, sandbox, notice
        self.address, self.id = str(single.current.address), single.current.id or ""
        self.schema, self.config, self.state, self.calls = (
            single.schema,
            single.config,
            step.after,
            sandbox.calls,
        )
        self.creation = [each for each in sandbox.applies[-1] if each.operation == ("create", self.address)]
        """The calls of its create, if that was in this step."""
        self.probe, self.counts = "", Counter[str]()
        """The probe that is running, and what it has verified."""
        self.has_reads = False
        self.mishandled_status: int | None = None
        """The error that `faults` has found its Read to get wrong."""

    def refresh(self, respond: Responder | None = None) -> ResourceObject | None:
        _ = self.reads  # Finds out how to get past a cache.
        return _result(self.try_read(respond))

    def plan(self, prior: ResourceObject | None, config: Value | None = None) -> Change:
        change = _result(self._try_plan(PermanentDiffs(), prior, config))
        assert change
        return change

    def count(self, unit: str, number: int = 1) -> None:
        self.counts[unit] += number

    def unverifiable(self, labels: Iterable[str], reason: str) -> None:
        if listed := list(dict.fromkeys(labels)):
            self.count(UNVERIFIABLE, len(listed))
            self._notice(
                f"{self.address}: the {self.probe} probe cannot verify {', '.join(listed)}: {reason}"
            )

    def is_ordered(self, path: AttributePath) -> bool:
        return is_declared(self.step.ordered, self.address, path)

    @property
    def writes(self) -> list[KeyedCall]:
        """The writes of the test so far, other than those known to be for another object."""
        writes = (each for each in self.calls if not each.is_read)
        return [each for each in writes if not each.operation or each.operation.address == self.address]

    @cached_property
    def places(self) -> list[tuple[AttributePath, Value]]:
        """All that the config sets, other than what no plan is meant to heed."""
        unheeded = [(TIMEOUTS,), *self.single.ignored]
        unheeded += [path for path, each, _ in self.schema.walk_attributes(self.config) if each.write_only]
        places = (each for each in walk(self.config) if each[0] and each[1].is_known and not each[1].is_null)
        return [(path, value) for path, value in places if not any(covers(each, path) for each in unheeded)]

    @cached_property
    def configured(self) -> list[Configured]:
        marked = self.schema.mark_sensitive(self.config)
        return configured_values(self.places, marked, self.sandbox.recorder.redactor.redact)

    @property
    def plannable(self) -> list[Configured]:
        """The configured values that have no permanent diff."""
        return [each for each in self.configured if not self.diffs.excludes(each.path)]

    @cached_property
    def reads(self) -> list[KeyedCall]:
        """The distinct requests of each refresh, without those that a provider makes only once."""
        (_, first), (_, calls) = self._plain_read(), self._plain_read()
        while first and not calls and self.sandbox.freshness[self.single.provider] < RESTARTED:
            self.sandbox.freshness[self.single.provider] += 1
            _, calls = self._plain_read()
        self.has_reads = bool(calls)
        return calls

    @property
    def unreadable(self) -> str:
        """Says which response to Read no codec reads, if any."""
        return unreadable_reason((each for each in self.reads if each.succeeded), "response")

    @property
    def settled(self) -> ResourceObject:
        """The object after a refresh that leaves the plan empty, but for its permanent diffs."""
        return self._baseline[0]

    @property
    def diffs(self) -> PermanentDiffs:
        return self._baseline[1]

    def try_read(self, responder: Responder | None = None, *, fresh: bool = True) -> Trial[ResourceObject]:
        """Refreshes the object. With no result and no error, the provider has dropped it."""
        freshness = self.sandbox.freshness[self.single.provider] if fresh else AS_IT_IS
        return self.sandbox.attempt(self.single, self.single.read, responder, freshness, "refresh")

    def try_read_with(self, altered: Mapping[str, Response]) -> Trial[ResourceObject]:
        """Refreshes the object with other responses, which are given by the key of their request."""
        return self.try_read(lambda asked: altered.get(asked.key))

    def try_plan(self, prior: ResourceObject | None, config: Value | None = None) -> Trial[Change]:
        """Plans as if the permanent diffs were under `ignore_changes`."""
        return self._try_plan(self.diffs, prior, config)

    def plans_nothing(self, prior: ResourceObject) -> bool:
        return self.diffs.explain(self.try_plan(prior).result)

    def plans_nothing_at_all(self, prior: ResourceObject) -> bool:
        """Whether the plan is empty with no permanent diff left out."""
        return PermanentDiffs().explain(self._try_plan(PermanentDiffs(), prior).result)

    @cached_property
    def _baseline(self) -> tuple[ResourceObject, PermanentDiffs]:
        for _ in range(_TRIES_TO_SETTLE):
            stored = self._plain_read()[0]
            if self.plans_nothing_at_all(stored):
                return stored, PermanentDiffs()
        diffs = permanent_diffs(lambda each: self._try_plan(each, stored).result)
        if diffs is None:
            raise Skipped("its plan fails, or is not empty whichever attributes are left out")
        marked = self.schema.mark_sensitive(stored.value)
        names = (format_path(shown_path(marked, path)) for path in diffs.ignored or diffs.remaining)
        listed = ", ".join(dict.fromkeys(names))
        self._notice(f"{self.address}: order, drift and inputs leave out {listed}, which every plan changes")
        return stored, diffs

    def _try_plan(
        self, diffs: PermanentDiffs, prior: ResourceObject | None, config: Value | None = None
    ) -> Trial[Change]:
        single = self.single
        return self.sandbox.attempt(single, lambda: single.plan(prior, config or self.config, diffs.ignored))

    def _plain_read(self) -> tuple[ResourceObject, list[KeyedCall]]:
        """Gives the object as it is read with nothing altered, and the distinct calls of that read."""
        trial = self.try_read()
        if trial.unrecorded:
            reason = f"its Read sent {trial.unrecorded.label}, to which the test's own got no response"
            if trial.result and not trial.errors:
                reason += ". It went on without one. If that is harmless, add it to `ignore_requests`"
            raise Skipped(reason)
        if trial.result is None:
            raise Skipped("it cannot be read again from the same responses")
        calls = {each.key: each for each in trial.calls if not is_token_exchange(each.meaning)}
        return trial.result, list(calls.values())


def _result(trial: Trial[T]) -> T | None:
    if trial.unrecorded:
        raise Skipped(f"it sent {trial.unrecorded.label}, which the test had not")
    if trial.errors:
        raise DiagnosticError(trial.errors)
    return trial.result
