"""What every step has in common: watching the engine and the traffic, then running the checks."""

import contextlib
import dataclasses
import itertools
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from pytest_tfacc.checks.diagnostics import is_cut_short
from pytest_tfacc.engines.objchange.strictness import worth_reporting
from pytest_tfacc.engines.protocol import Engine, EngineContext
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code, Finding, StepFailure, UsageError
from pytest_tfacc.model.step import Step, StepKind
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.steps.arguments import Arguments
from pytest_tfacc.steps.exploring import Exploring
from pytest_tfacc.steps.hooks import Hooks
from pytest_tfacc.steps.probing import Probing
from pytest_tfacc.steps.results import StepResult
from pytest_tfacc.steps.watching.config_changes import ConfigChanges
from pytest_tfacc.steps.watching.missing_reads import Unverifiable, forgiving
from pytest_tfacc.steps.watching.provenance import Provenance
from pytest_tfacc.steps.watching.transitions import TransitionTracker
from pytest_tfacc.steps.watching.unrecorded import UnrecordedTraffic

_NOT_FROM_A_REFUSAL = (
    Code.PROVIDER_CRASH,
    Code.TIMEOUT,
    Code.INVALID_PLAN,
    Code.NON_EMPTY_PLAN,
    Code.UNMET_EXPECTATION,
)


class StepObserver(Protocol):
    def running(self, step: Step) -> AbstractContextManager[None]:
        """Is entered while the engine works on the step."""

    def review(self, step: Step, failing: Sequence[Finding], allowed: Sequence[Finding]) -> list[Finding]:
        """Is told what was found in a step. Returns those of `failing` that the baseline does not accept."""

    def counter_for(self, runner: "StepRunner") -> Callable[[Step], object] | None:
        """Gives what counts the steps of an experiment's case towards the test's coverage."""


class StepRunner:
    def __init__(
        self,
        settings: Settings,
        engine: Engine,
        context: EngineContext,
        recorder: Recorder,
        hooks: Hooks,
        probing: Probing,
    ) -> None:
        providers, workdir = context.providers, context.launcher.workdir
        self.settings = settings
        self.context = context
        self.recorder = recorder
        self.probing = probing
        self.notices = probing.notices
        """What the checks and probes of all the steps so far had to tell."""
        self.unverifiable: list[str] = []
        """The titles of the steps whose main check could not run."""
        self._skipped_checks: list[str] = []
        self.engine = forgiving(engine, recorder, self.notices, self._skipped_checks)
        self.provenance = Provenance(recorder, providers, workdir)
        self.unrecorded = UnrecordedTraffic(settings, providers, workdir, recorder.redactor.redact)
        self.results: list[StepResult] = []
        self.steps_begun = 0
        self.observer: StepObserver | None = None
        self.exploring: Exploring
        """Set by `open_case`."""
        self._hooks = hooks
        self._config_changes = ConfigChanges(workdir)
        self._journal = context.journal
        self._tracker = TransitionTracker(settings, lambda call: hooks.state_entries(call, settings))
        self._calls_followed = 0
        self._is_closed = False

    def close(self) -> None:
        self._is_closed = True

    def run(self, kind: StepKind, arguments: Arguments, work: Callable[[Step], object]) -> StepResult:
        """Runs and checks a step. `work` drives the engine, and fills in the step's plans."""
        __tracebackhide__ = True
        if self._is_closed:
            raise UsageError("This test case has ended, so it can run no more steps.")
        self.steps_begun += 1
        before = self.engine.state
        step = Step(kind, self.steps_begun, arguments.expected, before, before)
        self._follow_calls(step)  # The test's own calls between steps.
        self._journal.clear()
        self.recorder.begin_step(kind)
        is_verifiable = True
        try:
            self._watch(step, work)
        except Unverifiable:
            is_verifiable = False
        except DiagnosticError as error:
            step.errors = error.diagnostics
        except Exception:
            # The test's own `change` raises when one of its calls has no recording.
            if misses := self.recorder.end_step(cut_short=True):
                self.judge(step, misses, ())
            raise
        misses = self.recorder.end_step(cut_short=bool(step.errors) and step.expected.error is None)
        self._complete(step)
        if kind != "teardown":
            self.results.append(StepResult(step))
        step.allowances = allowances = [*map(Allowance.parse, self.settings.allow), *arguments.allow]
        found = self._findings(step, misses) if is_verifiable else misses
        self.judge(step, [*found, *self._account_for_skipped_checks(step)], allowances)
        if is_cut_short(step):
            # Only the baseline accepted its errors, so the checks have held back the other expectations.
            step.allowances = [*allowances, *(Allowance(each.code) for each in found)]
            self.judge(step, [each for each in self._check(step) if each not in found], allowances)
        return StepResult(step)

    def check_observed(self, step: Step, calls: range, *, probed: bool) -> list[Finding]:
        """Checks a step that a Go test has run, whose config is staged. `calls` are its places in the log."""
        self.steps_begun = step.number
        self._follow_calls(step, calls.start)
        self._add_rules(step)
        self._follow_calls(step, calls.stop)
        step.allowances = list(map(Allowance.parse, self.settings.allow))
        found = list(self._check(step, probed=probed))
        self.notices += map(self.clean, step.notices)
        return found

    def judge(self, step: Step, found: Sequence[Finding], allowances: Sequence[Allowance]) -> None:
        """Raises the findings that neither an allowance nor the baseline accepts."""
        __tracebackhide__ = True
        failing = [each for each in found if not is_allowed(each, allowances)]
        if self.observer:
            failing = self.observer.review(step, failing, [each for each in found if each not in failing])
        if failing:
            raise StepFailure(map(self._presentable, failing), _place(step)) from None

    def require_every_write(self) -> None:
        """Raises if the cassette holds a write that the case never sent."""
        __tracebackhide__ = True
        allowances = list(map(Allowance.parse, self.settings.allow))
        self.notices += map(self.clean, self.recorder.backend.notices())
        if unsent := [each for each in self.recorder.finish() if not is_allowed(each, allowances)]:
            raise StepFailure(unsent)

    def save_cassette(self) -> None:
        if problem := self.recorder.backend.save(self.recorder.name):
            self.notices.append(self.clean(problem))
        self.notices += map(self.clean, self.recorder.backend.secret_notices())

    def clean(self, text: str) -> str:
        """Removes from a text the secrets seen so far, and terminal control codes."""
        return without_control_codes(self.recorder.redactor.redact_report(text))

    def _watch(self, step: Step, work: Callable[[Step], object]) -> None:
        __tracebackhide__ = True
        try:
            with self.observer.running(step) if self.observer else contextlib.nullcontext():
                work(step)
        finally:
            self.provenance.note(step, self.engine.state, self.recorder.log.calls)

    def _complete(self, step: Step) -> None:
        if step.kind != "import":
            step.after = self.engine.state
        step.operations = tuple(self._journal.operations)
        step.progress = tuple(self._journal.progress)
        step.warnings = tuple(dict.fromkeys(self._journal.warnings))
        step.forgiven = self._journal.forgiven
        self._add_rules(step)
        self._follow_calls(step)

    def _add_rules(self, step: Step) -> None:
        step.forgiven = worth_reporting(step.forgiven, step.plan, step.after)
        step.max_transitions = {
            name: rules.max_per_step
            for name, rules in self.settings.transitions.items()
            if rules.max_per_step is not None
        }
        step.ordered, step.unordered = self.settings.ordered, self.settings.unordered

    def _follow_calls(self, step: Step, end: int | None = None) -> None:
        calls = self.recorder.log.calls[:end]
        earlier, new = calls[: self._calls_followed], calls[self._calls_followed :]
        self._calls_followed = len(calls)
        step.earlier_calls = [call for call in earlier if not call.by_test]
        step.calls = [call for call in new if not call.by_test]
        step.own_calls = [call for call in new if call.by_test]
        step.transitions = self._tracker.follow(new, [step.after, step.before])

    def _check(self, step: Step, *, probed: bool = True) -> Iterable[Finding]:
        self.unrecorded.note(step, self.provenance.config)
        self._config_changes.note(
            step, self.provenance.config, self.recorder.log.calls[: self._calls_followed]
        )
        probe_config = self.provenance.config if probed else None
        return itertools.chain(self._hooks.check(step), self.probing.check(step, probe_config))

    def _findings(self, step: Step, misses: list[Finding]) -> list[Finding]:
        found = list(self._check(step))
        self.notices += map(self.clean, step.notices)
        is_refused = not all(is_allowed(each, step.allowances) for each in misses)
        if is_refused and step.errors and step.expected.error is None:
            # The provider failed because the proxy refused it, and says so less clearly.
            found = [each for each in found if each.code in _NOT_FROM_A_REFUSAL]
        return [*misses, *found]

    def _account_for_skipped_checks(self, step: Step) -> list[Finding]:
        """Counts a step whose main check could not run, and fails it if the settings say so."""
        reasons = list(dict.fromkeys(map(self.clean, self._skipped_checks)))
        self._skipped_checks.clear()
        self.unverifiable += [step.title] if reasons else []
        if self.settings.unverifiable == "notice":
            self.notices += reasons
            return []
        fix = "Drop the tfacc_cassette marker and record the test, or give the read a response in `stubs`."
        return [Finding(Code.UNVERIFIABLE, reason, fix=fix) for reason in reasons]

    def _presentable(self, finding: Finding) -> Finding:
        if finding.path and self.clean(finding.path) != finding.path:
            # A key is a secret, and the `allow` entry would show it.
            finding = dataclasses.replace(finding, path=finding.path.replace("[", ".").partition(".")[0])
        return dataclasses.replace(
            finding, summary=self.clean(finding.summary), evidence=self.clean(finding.evidence)
        )


def _place(step: Step) -> str:
    return step.title if step.kind == "teardown" else f"{step.title} ({step.kind})"
