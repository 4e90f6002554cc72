"""Running the chosen probes on the objects of one test."""

import contextlib
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.terraform_data import BUILTIN
from pytest_tfacc.engines.reference.walks.surveying import Surveyed
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.probe_names import LEFT_OUT, OBJECT, ProbeCounts
from pytest_tfacc.model.step import Step
from pytest_tfacc.probes import drift, faults, gone, inputs, order, repeat, unknowns
from pytest_tfacc.probes.harness.durations import durations
from pytest_tfacc.probes.harness.responses import Exchange
from pytest_tfacc.probes.harness.sandbox import Sandbox, Stalled
from pytest_tfacc.probes.harness.target import Specimen, Unprobed
from pytest_tfacc.probes.outage import FORBIDDEN, SERVER_ERROR
from pytest_tfacc.recorder.recorder import Recorder


class _Experiment(NamedTuple):
    probe: str
    run: Callable[[Specimen], Iterable[Finding]]
    part: str = ""

    def __str__(self) -> str:
        return f"{self.probe} ({self.part})" if self.part else self.probe


_GONE = _Experiment("drift", gone.probe, "a missing object")
# `faults` is last, since a failure may leave a provider in a state of its own.
_EXPERIMENTS = (
    _Experiment("repeat", repeat.probe),
    _Experiment("order", order.probe),
    _Experiment("drift", drift.probe),
    _GONE,
    _Experiment("inputs", inputs.probe),
    _Experiment("inputs", unknowns.probe, "unknown values"),
    _Experiment("faults", partial(faults.probe_reads, status=SERVER_ERROR), "a 500 on read"),
    _Experiment("faults", partial(faults.probe_reads, status=FORBIDDEN), "a 403 on read"),
    _Experiment("faults", faults.probe_create, "its create"),
)
_LEADS_TO_A_SERVER = re.compile(
    r"(?i)url|uri|endpoint|addr|host|server|socket|dsn|connection|token|api_?key|password|credential"
)
_UNHEARD = "it made no call through the recorder, so a probe might reach the server that it talks to"


class Prober:
    def __init__(
        self,
        counts: ProbeCounts,
        timeout: float,
        context: EngineContext,
        recorder: Recorder,
        notice: Callable[[str], object],
    ) -> None:
        """`counts` has a key for each probe to run, and is filled with what they verify."""
        # When live, the answers that show an object to be gone come only with its destroy.
        self._looks_after_destroy = recorder.live and _GONE.probe in counts
        self._experiments = [
            each for each in _EXPERIMENTS if each.probe in counts and not (each is _GONE and recorder.live)
        ]
        self._stalled: set[tuple[str, _Experiment]] = set()
        self._counts = counts
        self._counted: set[tuple[str, str, str]] = set()
        self._idle_since = time.monotonic()
        self._providers = context.providers
        self._notice = notice
        self._sandbox = Sandbox(context, recorder, timeout)
        self._history: list[Exchange] = []
        self._applies: list[list[Exchange]] = []
        self._probed: dict[str, tuple[Specimen, Sequence[Allowance]]] = {}

    def check(self, step: Step, config: Configuration | None) -> list[Finding]:
        """Probes the objects that a step made or changed, unless it failed or used an earlier release."""
        self._sandbox.durations |= durations(step.calls, self._idle_since)
        try:
            return self._check(step, config)
        finally:
            self._idle_since = time.monotonic()

    def _check(self, step: Step, config: Configuration | None) -> list[Finding]:
        if step.errors or config is None or config.release is not None:
            return []
        if step.kind == "apply":
            with self._sandbox.opened():
                return list(self._after_apply(step, config, self._learn(step)))
        if step.kind in ("destroy", "teardown"):
            probed, self._probed = self._probed, {}
            if self._looks_after_destroy:
                self._learn(step)
                with self._sandbox.opened():
                    return list(self._after_destroy(probed.values()))
        return []

    def _learn(self, step: Step) -> list[Exchange]:
        """Gives this step's calls."""
        new = self._sandbox.answers.learn([*step.earlier_calls, *step.calls][len(self._history) :])
        self._history += new
        return new[len(new) - len(step.calls) :]

    def _after_apply(self, step: Step, config: Configuration, calls: list[Exchange]) -> Iterator[Finding]:
        self._applies.append(calls)
        try:
            targets = self._sandbox.survey(config, step.after)
        except DiagnosticError as error:
            self._notice(f"{step.title} was not probed, since that takes the reference engine: {error}")
            return
        self._probed = {address: each for address, each in self._probed.items() if address in step.after}
        for target in filter(self._is_due, targets):
            address = target.instance.subject.address
            if self._may_pass_the_proxy(target):
                self._notice(f"provider {target.instance.binding.provider.name} was not probed: {_UNHEARD}")
                for probe in self._counts:
                    self._count(probe, LEFT_OUT, address)
                continue
            creation = [each for each in calls if each.call.operation == ("create", address)]
            specimen = Specimen(
                target,
                self._sandbox,
                step.after,
                self._history,
                self._applies,
                creation,
                step.ordered,
                step.unordered,
                self._notice,
                self._counts,
            )
            self._probed[address] = specimen, step.allowances
            yield from self._run(specimen, self._experiments)

    def _after_destroy(self, probed: Iterable[tuple[Specimen, Sequence[Allowance]]]) -> Iterator[Finding]:
        for specimen, allowances in probed:
            if specimen.has_reads:
                yield from (each for each in self._run(specimen, [_GONE]) if not is_allowed(each, allowances))

    def _run(self, specimen: Specimen, experiments: Iterable[_Experiment]) -> Iterator[Finding]:
        skipped: dict[str, list[str]] = {}
        for experiment in experiments:
            kind = specimen.target.instance.address.type, experiment
            try:
                if kind in self._stalled:  # Its twins would take as long.
                    raise Stalled
                yield from experiment.run(specimen)
                self._count(experiment.probe, OBJECT, specimen.address)
            except (Unprobed, Stalled, DiagnosticError) as error:
                skipped.setdefault(_reason(error), []).append(str(experiment))
                self._count(experiment.probe, LEFT_OUT, specimen.address)
                if isinstance(error, Stalled):
                    self._stalled.add(kind)
        for reason, names in skipped.items():
            self._notice(f"{specimen.address} was left out of {', '.join(names)}: {reason}")

    def _count(self, probe: str, unit: str, address: str) -> None:
        """Counts an object once, however many steps and experiments it was in."""
        if (probe, unit, address) not in self._counted:
            self._counted.add((probe, unit, address))
            self._counts[probe][unit] += 1

    def _is_due(self, target: Surveyed) -> bool:
        """A provider's object that is new, or has changed since it was probed."""
        if target.instance.binding.provider.name == BUILTIN:
            return False
        known = self._probed.get(target.instance.subject.address)
        last = known[0].target if known else None
        return last is None or (last.config, last.stored.value) != (target.config, target.stored.value)

    def _may_pass_the_proxy(self, target: Surveyed) -> bool:
        schemas, spec = target.instance.slot.schemas, self._providers[target.instance.binding.provider.name]
        names = [*schemas.provider.block.attributes, *spec.current.env]
        if not any(map(_LEADS_TO_A_SERVER.search, names)):
            return False
        if self._history and len(self._providers) == 1:  # Calls that overlap name no operation.
            return False
        own = schemas.types[target.instance.address.mode]
        for operation in {each.call.operation for each in self._history}:
            with contextlib.suppress(ValueError):
                if operation and Address.parse(operation.address).type in own:
                    return False
        return True


def _reason(error: Exception) -> str:
    if isinstance(error, Stalled):
        return "the provider kept waiting or trying, and was ended"
    if isinstance(error, DiagnosticError):
        return f"its provider cannot be configured as on replay: {error.diagnostics[0].summary}"
    return str(error)
