"""Running a trial: a few steps on fresh objects, in a case and with a cassette of their own."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from pytest_tfacc.checks.responses import is_write
from pytest_tfacc.configs.sources import ConfigSource
from pytest_tfacc.explore.choosing.moves import Move, applies_in
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.explore.running.vanishing import reader_of
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.findings import Code, Finding, StepFailure
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.step import Step
from pytest_tfacc.steps.kinds import AnyStep, ApplyStep, DestroyStep, ImportStep, PlanStep, RefreshStep
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.steps.tfacc import Tfacc, runner_of

_LOST_FIX = (
    "The object is still there, and no state holds it, so delete it by hand.\n"
    "Create must save the id as soon as the API has given it, and must not crash after that."
)


class Observed(NamedTuple):
    move: Move
    step: Step
    findings: Sequence[Finding]
    """What the checks and the probes found."""


@dataclass
class Trial:
    observed: list[Observed] = field(default_factory=list)
    """It ends with the first apply that failed."""
    leftovers: list[Finding] = field(default_factory=list)
    """Why objects may be left."""
    is_unrecorded: bool = False
    notices: Sequence[str] = ()
    """Why its cassette may not replay."""
    lost: Finding | None = None
    """About a create that failed after a write, and so may have left an object that no state holds."""
    clean: Callable[[str], str] = str

    @property
    def applies(self) -> int:
        return applies_in([each.move for each in self.observed])


class Bench:
    """Runs trials like the test's own case: with its settings, engine, probes and step `options`."""

    def __init__(self, test: StepRunner, options: Mapping[str, Any]) -> None:
        self._test = test
        self._options = options

    def run(self, subject: Subject, moves: Sequence[Move], cassette: Path, mode: str) -> Trial:
        tfacc: Tfacc
        with self._test.exploring.open_case(cassette, mode) as tfacc:
            runner = runner_of(tfacc)
            running = _Running(tfacc, subject, self._test, self._options)
            try:
                for move in moves:
                    if not running.make(move):
                        break
            except BaseException as failure:
                running.destroy()
                for finding in running.trial.leftovers if runner.recorder.live else ():
                    failure.add_note(f"An experiment's destroy failed, so objects may be left:\n\n{finding}")
                raise
            running.destroy()
            told = len(runner.notices)
            runner.save_cassette()
            running.trial.notices = runner.notices[told:]
        return running.trial


class _Running:
    """One trial's case. It is its steps' observer."""

    def __init__(self, tfacc: Tfacc, subject: Subject, test: StepRunner, options: Mapping[str, Any]) -> None:
        self._tfacc = tfacc
        self._runner = runner_of(tfacc)
        self._subject = subject
        self._test = test
        self._step: Step | None = None
        self._count = test.observer.counter_for(self._runner) if test.observer else None
        self._runner.observer = self
        if test.recorder.name != test.recorder.backend.name:
            tfacc.name = test.recorder.name
        # A test may have put its own name and endpoints into the config's text.
        self._own = {test.recorder.name: tfacc.name}
        self._own |= {local: tfacc.endpoint(url) for local, url in test.recorder.routes.endpoints.items()}
        self._options = self._as_own(options)
        self.trial = Trial(clean=self._runner.clean)

    @contextlib.contextmanager
    def running(self, step: Step) -> Iterator[None]:
        self._step = step
        yield

    def review(self, step: Step, failing: Sequence[Finding], allowed: Sequence[Finding]) -> list[Finding]:
        return list(failing)

    def counter_for(self, runner: StepRunner) -> None:
        return None

    def make(self, move: Move) -> bool:
        """Returns whether the trial can go on."""
        address, config = self._subject.address, self._config(self._subject.config(move.edits))
        options = {**self._options, "release": move.release}
        match move.kind:
            case "apply":
                step = self._observe(move, ApplyStep(config, options=options))
                half_made = step.after.objects.get(address)
                if step.errors and half_made and half_made.tainted:
                    self._observe(Move("plan", move.edits), RefreshStep())
                elif step.errors and not half_made:
                    self._note_lost(step)
            case "plan":
                step = self._observe(move, PlanStep(config, options=options))
            case "import":
                found = self._runner.engine.state.objects.get(address)
                if found and found.id:
                    self._observe(move, ImportStep(address))
                return not self.trial.is_unrecorded
            case "destroy":
                step = self._observe(move, DestroyStep(options=self._options))
            case "vanish":
                self._vanish(move)
                return False
        return not (step.errors or self._survivors() or self.trial.is_unrecorded)

    def destroy(self) -> None:
        """If it fails, the change may be why, so the test's own config is applied before a second try."""
        with self._test.exploring.host.held_back():
            findings = self._destroyed()
            if self._has_objects() and not self.trial.is_unrecorded:
                self._findings_of(ApplyStep(self._config(self._subject.source), options=self._options))
                findings = self._destroyed()
        left = [each for each in findings if each.code == Code.NOT_DESTROYED or self._has_objects()]
        left += self._survivors()
        if keep := getattr(self._runner.context.saver, "keep", None):
            keep([each.address for each in left if each.code == Code.NOT_DESTROYED and each.address])
        self.trial.leftovers = left

    def _note_lost(self, step: Step) -> None:
        address, clean = self._subject.address, self._runner.clean
        taken = [
            call
            for call in step.calls
            if is_write(call) and call.succeeded and call.operation == Operation("create", address)
        ]
        if taken and taken[-1].method != "DELETE":
            summary = clean(f"a create failed after the API took {taken[0].label}, and saved no id")
            self.trial.lost = Finding(
                Code.LOST_RESOURCE, summary, address, None, clean(str(step.errors[0])), _LOST_FIX
            )

    def _survivors(self) -> list[Finding]:
        found = (each for observed in self.trial.observed for each in observed.findings)
        return [each for each in found if each.code == Code.NOT_DESTROYED]

    def _destroyed(self) -> Sequence[Finding]:
        try:
            self._tfacc.destroy_leftovers()
        except StepFailure as failure:
            self._note_misses(failure.findings)
            return failure.findings
        return ()

    def _has_objects(self) -> bool:
        state = self._runner.engine.state
        return any(
            each.address.mode is ResourceMode.MANAGED for each in (*state.objects.values(), *state.deposed)
        )

    def _vanish(self, move: Move) -> None:
        with reader_of(self._runner, self._subject) as read:
            # What the object lives in stays, since a read may rightly fail without it.
            rest = self._config(self._subject.config_without_it())
            is_alone = not self._subject.object.dependencies
            self._findings_of(
                DestroyStep(options=self._options) if is_alone else ApplyStep(rest, options=self._options)
            )
            if (
                self._subject.address not in self._runner.engine.state
                and self._step
                and not self._step.survivors
            ):
                findings = read()
                self._note_misses(findings)
                self.trial.observed.append(Observed(move, self._step, findings))

    def _observe(self, move: Move, given: AnyStep) -> Step:
        findings = self._findings_of(given)
        assert self._step is not None
        self.trial.observed.append(Observed(move, self._step, findings))
        if self._count and not self.trial.is_unrecorded:
            self._count(self._step)
        return self._step

    def _findings_of(self, given: AnyStep) -> list[Finding]:
        try:
            self._tfacc.run(given)
        except StepFailure as failure:
            self._note_misses(failure.findings)
            return [each for each in failure.findings if each.code != Code.CASSETTE_MISS]
        return []

    def _note_misses(self, findings: Sequence[Finding]) -> None:
        self.trial.is_unrecorded |= any(each.code == Code.CASSETTE_MISS for each in findings)

    def _config(self, source: ConfigSource) -> Any:
        texts = {name: source.contents[name].decode(errors="replace") for name in source.root_files}
        own = {name: text.encode() for name, text in self._as_own(texts).items()}
        return replace(source, contents={**source.contents, **own})

    def _as_own(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            return {key: self._as_own(each) for key, each in data.items()}
        if isinstance(data, list | tuple):
            return list(map(self._as_own, data))
        for theirs, ours in self._own.items() if isinstance(data, str) else ():
            data = data.replace(theirs, ours)
        return data
