"""Following one test's steps. Unless a report is wanted, this only keeps references."""

from __future__ import annotations

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.wiring.run.baselines import RunBaseline

if TYPE_CHECKING:
    from pytest_tfacc.coverage.usage import Usage
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.reports.record import FindingStatus
    from pytest_tfacc.steps.runner import StepRunner

_SHORTEST_ID = 3
"""A shorter one, such as `1`, is in lines of the log by chance."""
FIRST_SECONDS = 10.0
LATER_SECONDS = 30.0


@dataclass(frozen=True)
class Watch:
    """What the observers of a run share."""

    progress: Progress
    baseline: RunBaseline | None
    wants_coverage: bool


WATCH = pytest.StashKey[Watch]()
OBSERVER = pytest.StashKey["Observer"]()


class Observer:
    def __init__(self, item: pytest.Item, runner: StepRunner, engine: str) -> None:
        watch, is_live = item.config.stash[WATCH], runner.recorder.live
        self.engine = engine
        self.context = runner.context
        self.clean = runner.clean
        self.steps: list[tuple[Step, float]] = []
        """Each with its seconds."""
        self.findings: list[tuple[Step, Finding, FindingStatus]] = []
        self.baseline = (
            watch.baseline.of(item, runner.settings, engine, live=is_live) if watch.baseline else None
        )
        self.explorations = runner.exploring.records
        self.usage: Usage | None = None
        if watch.wants_coverage:
            from pytest_tfacc.coverage import usage

            self.usage = usage.Usage(self.context.launcher.workdir)
        self._test = item.nodeid
        self._runner = runner
        self._progress = watch.progress if is_live else None
        self._unreviewed: Step | None = None
        self._log_ends: list[int] = []
        """The size of the providers' log after each of `steps`."""

    @contextlib.contextmanager
    def running(self, step: Step) -> Iterator[None]:
        __tracebackhide__ = True
        started, calls_before = time.perf_counter(), len(self._runner.recorder.log)
        try:
            with contextlib.ExitStack() as stack:
                if self._progress:
                    stack.enter_context(
                        self._progress.reporting(lambda s: self._doing(step, calls_before, s))
                    )
                yield
        finally:
            self.saw(step, time.perf_counter() - started)

    def saw(self, step: Step, seconds: float) -> None:
        self.steps.append((step, seconds))
        self._log_ends.append(_size_of(self.context.launcher.log))
        self._unreviewed = step

    def review(self, step: Step, failing: Sequence[Finding], allowed: Sequence[Finding]) -> list[Finding]:
        if self.usage and step is self._unreviewed:
            self.usage.note(step, self._runner.provenance.config)
        self._unreviewed = None
        new = [each for each in failing if not (self.baseline and self.baseline.accepts(each, self.clean))]
        self.findings += ((step, each, "failed" if each in new else "baseline") for each in failing)
        self.findings += ((step, each, "allowed") for each in allowed)
        return new

    def counter_for(self, runner: StepRunner) -> Callable[[Step], object] | None:
        if self.usage is None:
            return None
        own = type(self.usage)(runner.context.launcher.workdir)
        own.uses = self.usage.uses
        return lambda step: own.note(step, runner.provenance.config)

    def provider_log(self, step: Step | None, findings: Sequence[Finding], shown: str) -> str:
        """The lines that bear on a failure in `step`, or in the test's last step if that is `None`."""
        from pytest_tfacc.reports.provider_log import Focus, log_excerpt

        steps = [each for each, _ in self.steps]
        wanted = [i for i, each in enumerate(steps) if (each is step if step else each.kind != "teardown")]
        if not wanted:
            return log_excerpt(self.context.launcher.log, Focus(shown=shown), self.clean)
        step, (start, end) = steps[wanted[-1]], [0, *self._log_ends][wanted[-1] :][:2]
        addresses = {each.address for each in findings if each.address}
        objects = [state.objects.get(each) for state in (step.before, step.after) for each in addresses]
        ids = {each.id for each in objects if each and each.id and len(each.id) >= _SHORTEST_ID}
        focus = Focus(start, end, _types_at_fault(findings), addresses | ids, shown)
        return log_excerpt(self.context.launcher.log, focus, self.clean)

    def _doing(self, step: Step, calls_before: int, seconds: float) -> str:
        calls = self._runner.recorder.log.calls[calls_before:]
        parts = [str(self._runner.engine.current_operation() or step.kind)]
        if calls:
            parts.append(f"call {len(calls)} was {calls[-1].method} {calls[-1].path} ({calls[-1].status})")
        return self.clean(f"tfacc: {self._test}, {step.title}, {seconds:.0f} s: {'; '.join(parts)}")


def _size_of(log: Path) -> int:
    try:
        return log.stat().st_size
    except OSError:
        return 0


def _types_at_fault(findings: Sequence[Finding]) -> set[str]:
    """Returns the findings' resource types, or none unless each finding is about a resource."""
    try:
        types = {Address.parse(each.address or "").type for each in findings}
    except ValueError:
        return set()
    return set() if types & {"provider", "output"} else types


class Progress:
    """Prints the progress of long steps to the real stderr. Make it while pytest captures nothing."""

    def __init__(self) -> None:
        self._stderr = os.dup(2)

    def close(self) -> None:
        os.close(self._stderr)

    @contextlib.contextmanager
    def reporting(self, describe: Callable[[float], str]) -> Iterator[None]:
        """Prints `describe(seconds so far)` now and then while the block runs."""
        started, ended = time.monotonic(), threading.Event()

        def tell() -> None:
            pause, lead = FIRST_SECONDS, "\n"
            while not ended.wait(pause):
                line = f"{lead}{describe(time.monotonic() - started)}\n"
                with contextlib.suppress(OSError):
                    os.write(self._stderr, line.encode(errors="replace"))
                pause, lead = LATER_SECONDS, ""

        thread = threading.Thread(target=tell, name="tfacc-progress", daemon=True)
        thread.start()
        try:
            yield
        finally:
            ended.set()
            thread.join()
