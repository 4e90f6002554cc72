"""One object under the probes, and the experiments that they share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.walks.changes import PlannedChange
from pytest_tfacc.engines.reference.walks.diffing import plan_object
from pytest_tfacc.engines.reference.walks.refreshing import refreshed
from pytest_tfacc.engines.reference.walks.surveying import Surveyed
from pytest_tfacc.model.http import Response
from pytest_tfacc.model.patterns import covers_text
from pytest_tfacc.model.probe_names import UNVERIFIABLE, ProbeCounts
from pytest_tfacc.model.state import State
from pytest_tfacc.probes.harness.configured import Configured, configured_values, shown_path
from pytest_tfacc.probes.harness.planner import Planner
from pytest_tfacc.probes.harness.responses import Exchange, Responder
from pytest_tfacc.probes.harness.sandbox import Freshness, Sandbox, Trial
from pytest_tfacc.traffic.meaning import is_token_exchange
from pytest_tfacc.values.paths import format_path
from pytest_tfacc.values.value import Value

_TRIES_TO_SETTLE = 5
"""A read that is unstable may need a few."""


class Unprobed(Exception):
    """A probe cannot say anything about this object. The message is the reason."""


@dataclass
class Specimen:
    target: Surveyed
    sandbox: Sandbox
    state: State
    history: Sequence[Exchange]
    """The providers' calls in the test so far."""
    applies: Sequence[Sequence[Exchange]]
    """Those of each apply step."""
    creation: Sequence[Exchange]
    """The calls of its create, if that was in this step."""
    ordered: Sequence[str]
    """Patterns of the lists whose order has meaning."""
    unordered: Sequence[str]
    """Patterns of the lists whose order the API picks."""
    notice: Callable[[str], object]
    counts: ProbeCounts
    mishandled_status: int | None = None
    """The error that `faults` has found its Read to get wrong."""

    @property
    def address(self) -> str:
        return self.target.instance.subject.address

    @property
    def provider(self) -> str:
        return self.target.instance.binding.provider.name

    @property
    def id(self) -> str:
        return self.state.objects[self.address].id or ""

    @property
    def writes(self) -> list[Exchange]:
        """The writes of the test so far, other than those known to be for another object."""
        writes = (each for each in self.history if not each.call.is_read)
        return [e for e in writes if not e.call.operation or e.call.operation.address == self.address]

    @cached_property
    def configured(self) -> list[Configured]:
        return configured_values(self.target, self.sandbox.recorder.redactor.redact)

    @property
    def plannable(self) -> list[Configured]:
        """The configured values that have no permanent diff."""
        return [each for each in self.configured if not self.planner.excludes(each.path)]

    @cached_property
    def reads(self) -> list[Exchange]:
        """The distinct requests of each refresh, without those that a provider makes only once."""
        (_, first), (_, calls) = self._plain_read(), self._plain_read()
        while first and not calls and self._freshness < Freshness.RESTARTED:
            self.sandbox.freshness[self.provider] = Freshness(self._freshness + 1)
            _, calls = self._plain_read()
        return calls

    @property
    def has_reads(self) -> bool:
        """Without reading, so it is false until a probe has asked for `reads`."""
        return bool(vars(self).get("reads"))

    @property
    def settled(self) -> Stored:
        """The object after a refresh that leaves the plan empty, but for its permanent diffs."""
        return self._baseline[0]

    @property
    def planner(self) -> Planner:
        return self._baseline[1]

    def read(self, responder: Responder | None = None, *, fresh: bool = True) -> Trial[Stored | None]:
        """With no result and no error, the provider has dropped the object."""
        instance, stored = self.target.instance, self.target.stored
        return self.sandbox.attempt(
            self.target,
            lambda: refreshed(instance.session, instance.subject, stored),
            responder,
            self._freshness if fresh else Freshness.AS_IT_IS,
            "refresh",
        )

    def read_with(self, altered: Mapping[str, Response]) -> Trial[Stored | None]:
        """`altered` holds responses by the key of their request."""
        return self.read(lambda asked: altered.get(asked.key))

    def plan(self, stored: Stored | None, config: Value | None = None) -> Trial[PlannedChange]:
        return self._plan(self.planner, stored, config)

    def plans_nothing(self, stored: Stored) -> bool:
        return self.planner.is_empty(self.plan(stored).result)

    def plans_nothing_at_all(self, stored: Stored) -> bool:
        """Whether the plan is empty with no permanent diff left out."""
        planner = Planner(self.target.instance)
        return planner.is_empty(self._plan(planner, stored).result)

    def is_ordered(self, path: str) -> bool:
        return any(covers_text(each, f"{self.address}.{path}") for each in self.ordered)

    def is_unordered(self, path: str) -> bool:
        return any(covers_text(each, f"{self.address}.{path}") for each in self.unordered)

    def count(self, probe: str, unit: str, number: int = 1) -> None:
        """Adds to what the summary says that a probe has verified."""
        self.counts[probe][unit] += number

    def unverifiable(self, probe: str, labels: Iterable[str], reason: str) -> None:
        if listed := list(dict.fromkeys(labels)):
            self.count(probe, UNVERIFIABLE, len(listed))
            self.notice(f"{self.address}: the {probe} probe cannot verify {', '.join(listed)}: {reason}")

    @cached_property
    def _baseline(self) -> tuple[Stored, Planner]:
        for _ in range(_TRIES_TO_SETTLE):
            stored = self._plain_read()[0]
            if self.plans_nothing_at_all(stored):
                return stored, Planner(self.target.instance)
        planner = Planner(self.target.instance).settled(lambda each: self._plan(each, stored).result)
        if planner is None:
            raise Unprobed("its plan fails, or is not empty whichever attributes are left out")
        marked = self.target.instance.schema.mark_sensitive(stored.value)
        names = (format_path(shown_path(marked, path)) for path in planner.ignored or planner.remaining)
        listed = ", ".join(dict.fromkeys(names))
        self.notice(f"{self.address}: order, drift and inputs leave out {listed}, which every plan changes")
        return stored, planner

    def _plan(
        self, planner: Planner, stored: Stored | None, config: Value | None = None
    ) -> Trial[PlannedChange]:
        target = self.target
        return self.sandbox.attempt(
            target, lambda: plan_object(planner.instance, config or target.config, stored)
        )

    @property
    def _freshness(self) -> Freshness:
        return self.sandbox.freshness.get(self.provider, Freshness.AS_IT_IS)

    def _plain_read(self) -> tuple[Stored, list[Exchange]]:
        """Gives the object as it is read with nothing altered, and the distinct calls of that read."""
        trial = self.read()
        if trial.unanswered:
            raise Unprobed(f"its Read sent {trial.unanswered.title}, which the test's own had not")
        if trial.result is None:
            raise Unprobed("it cannot be read again from the same answers")
        return trial.result, _api_calls(trial)


def _api_calls(trial: Trial[Stored | None]) -> list[Exchange]:
    return list({each.key: each for each in trial.exchanges if not is_token_exchange(each.meaning)}.values())
