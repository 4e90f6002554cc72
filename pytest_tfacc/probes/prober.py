"""Running the chosen probes on the objects of one test."""

import contextlib
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.probe_names import LEFT_OUT, OBJECT, ProbeCounts, probe_of
from pytest_tfacc.model.step import Step
from pytest_tfacc.probes import drift, faults, inputs, order, repeat
from pytest_tfacc.probes.harness.sandbox import Sandbox, Skipped, Stalled
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.providers.apis import talks_to_a_server
from pytest_tfacc.recorder.recorder import Recorder

Probes: TypeAlias = Mapping[str, Callable[[Target], Iterable[Finding] | None]]
"""By name. Each part of a probe, which is named in parentheses, runs even if another is skipped."""

_GONE = "drift (a missing object)"
BUILT_IN: Probes = {
    "repeat": repeat.probe,
    "order": order.probe,
    "drift": drift.probe_values,
    _GONE: drift.probe_deletion,
    "inputs": inputs.probe_values,
    "inputs (unknown values)": inputs.probe_unknowns,
    "faults (a 500 on read)": partial(faults.probe_reads, status=faults.SERVER_ERROR),
    "faults (a 403 on read)": partial(faults.probe_reads, status=faults.FORBIDDEN),
    "faults (its create)": faults.probe_create,
}
_NO_CALL_SEEN = "it made no call through the recorder, so a probe might reach the server that it talks to"


class Prober:
    def __init__(
        self,
        counts: ProbeCounts,
        timeout: float,
        context: EngineContext,
        recorder: Recorder,
        notice: Callable[[str], object],
        *,
        patience: float,
        probes: Probes = BUILT_IN,
    ) -> None:
        """`counts` has a key for each of `probes` that is to run, and is filled with what they verify."""
        # `faults` is last, since a failure may leave a provider in a state of its own.
        names = sorted(probes, key=lambda name: probe_of(name) == "faults")
        self._probes = {name: probes[name] for name in names if probe_of(name) in counts}
        # When live, the responses that show an object to be gone come only with its destroy.
        self._late = {_GONE: self._probes.pop(_GONE)} if recorder.live and _GONE in self._probes else {}
        self._stalled: set[tuple[str, str]] = set()
        self._counts = counts
        self._counted: set[tuple[str, str, str]] = set()
        self._idle_since = time.monotonic()
        self._providers = context.providers
        self._notice = notice
        self._sandbox = Sandbox(context, recorder, timeout, patience)
        self._probed: dict[str, Target] = {}

    def check(self, step: Step, config: Configuration | None) -> list[Finding]:
        """Probes the objects that a step made or changed, unless it failed or used an earlier release."""
        self._sandbox.note_durations(step.calls, self._idle_since)
        try:
            if step.errors or config is None or config.release is not None:
                return []
            if step.kind == "apply":
                return list(self._after_apply(step, config))
            return list(self._after_destroy(step)) if step.kind in ("destroy", "teardown") else []
        finally:
            self._idle_since = time.monotonic()

    @contextlib.contextmanager
    def _sandbox_after(self, step: Step) -> Iterator[Sandbox]:
        self._sandbox.learn([*step.earlier_calls, *step.calls][len(self._sandbox.calls) :])
        with self._sandbox.opened():
            yield self._sandbox

    def _after_apply(self, step: Step, config: Configuration) -> Iterator[Finding]:
        with self._sandbox_after(step) as sandbox:
            sandbox.applies.append(sandbox.calls[len(sandbox.calls) - len(step.calls) :])
            try:
                objects = sandbox.objects.evaluate(config, step.after)
            except DiagnosticError as error:
                self._notice(f"{step.title} was not probed, since that takes the reference engine: {error}")
                return
            self._probed = {address: each for address, each in self._probed.items() if address in step.after}
            for target in filter(self._is_due, (Target(e, step, sandbox, self._notice) for e in objects)):
                if self._may_pass_the_proxy(target):
                    self._notice(f"provider {target.single.provider} was not probed: {_NO_CALL_SEEN}")
                    for probe in self._counts:
                        self._count(probe, LEFT_OUT, target.address)
                else:
                    self._probed[target.address] = target
                    yield from self._run(target, self._probes)

    def _after_destroy(self, step: Step) -> Iterator[Finding]:
        probed, self._probed = self._probed, {}
        if self._late:
            with self._sandbox_after(step):
                for target in probed.values():
                    findings = self._run(target, self._late if target.has_reads else {})
                    yield from (each for each in findings if not is_allowed(each, target.step.allowances))

    def _run(self, target: Target, probes: Probes) -> Iterator[Finding]:
        skipped: dict[str, list[str]] = {}
        for name, probe in probes.items():
            target.probe, target.counts = probe_of(name), self._counts[probe_of(name)]
            kind = target.single.current.address.type, name
            try:
                if kind in self._stalled:  # Its twins would take as long.
                    raise Stalled
                yield from probe(target) or ()
                self._count(target.probe, OBJECT, target.address)
            except (Skipped, DiagnosticError) as error:
                skipped.setdefault(str(error), []).append(name)
                self._count(target.probe, LEFT_OUT, target.address)
                if isinstance(error, Stalled):
                    self._stalled.add(kind)
        for reason, names in skipped.items():
            self._notice(f"{target.address} was left out of {', '.join(names)}: {reason}")

    def _count(self, probe: str, unit: str, address: str) -> None:
        """Counts an object once, however many steps and parts of the probe it was in."""
        self._counts[probe][unit] += (probe, unit, address) not in self._counted
        self._counted.add((probe, unit, address))

    def _is_due(self, target: Target) -> bool:
        """Whether the object is new, or has changed since it was probed."""
        last, value = self._probed.get(target.address), target.single.current.value
        return last is None or (last.config, last.single.current.value) != (target.config, value)

    def _may_pass_the_proxy(self, target: Target) -> bool:
        schemas, spec = target.single.provider_schemas, self._providers[target.single.provider]
        block = schemas.provider.block
        names = [name for name in (*block.attributes, *spec.current.env) if "region" not in name.lower()]
        # A region alone leads nowhere, and a `connection_string` does.
        takes_a_connection = any("connection" in name.lower() for name in names)
        if not (takes_a_connection or talks_to_a_server(replace(block, attributes={}), names)):
            return False
        if target.calls and len(self._providers) == 1:  # Calls that overlap name no operation.
            return False
        for operation in {each.operation for each in target.calls}:
            with contextlib.suppress(ValueError):
                if operation and Address.parse(operation.address).type in schemas.types[ResourceMode.MANAGED]:
                    return False
        return True
