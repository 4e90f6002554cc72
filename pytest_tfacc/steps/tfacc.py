"""The object behind the `tfacc` fixture and the `tfacc_*` markers."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pytest_tfacc.configs.nearby_files import with_nearby_files
from pytest_tfacc.configs.sources import ConfigSource, Workspace, read_config, read_state
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import Step, StepKind
from pytest_tfacc.steps import destroying, importing
from pytest_tfacc.steps.arguments import (
    Arguments,
    PlanOptions,
    StepOptions,
    expected_drift,
    parse_argument,
    read_options,
    strings,
)
from pytest_tfacc.steps.results import StepResult
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.values.schema import TIMEOUTS
from pytest_tfacc.values.value import Value


@dataclass(frozen=True)
class _Inputs:
    source: ConfigSource
    variables: Mapping[str, Value] = field(default_factory=dict)

    def given(self, arguments: Arguments) -> "_Inputs":
        return _Inputs(self.source, {**self.variables, **arguments.variables})


class Tfacc:
    """The steps of one test. Each raises `StepFailure` with all that it found, or returns its result."""

    def __init__(self, runner: StepRunner, *, engine: str, test_folder: Path) -> None:
        self.engine = engine
        """The engine's name, as `--tfacc-engine` gives it."""
        self.workdir = runner.context.launcher.workdir
        """The providers' working folder."""
        self.kept = False
        """Whether `keep` was called."""
        self._runner = runner
        self._engine = runner.engine
        self._recorder = runner.recorder
        self._workspace = Workspace(self.workdir)
        self._test_folder = test_folder
        self._planned: _Inputs | None = None
        self._applied: _Inputs | None = None
        self._state_release: str | None = None
        self._may_survive: list[Allowance] = []

    @property
    def name(self) -> str:
        """Unique when recording, and the same again on replay. It is `var.tfacc_name` in HCL."""
        return self._recorder.name

    @name.setter
    def name(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise UsageError("tfacc.name must be text, and not empty.")
        self._recorder.name = name

    @property
    def results(self) -> list[StepResult]:
        """Those of the steps so far, from markers and methods alike."""
        return list(self._runner.results)

    @property
    def notices(self) -> list[str]:
        """What the checks and probes had to tell that failed nothing. pytest prints it after the run."""
        return list(dict.fromkeys(self._runner.notices))

    def api(self) -> AbstractContextManager[None]:
        """Inside it, the test's own HTTP calls use the provider's upstreams and cassette."""
        return self._recorder.api()

    def endpoint(self, url: str) -> str:
        """A loopback URL that stands for this one, for a provider that will not use the proxy."""
        return self._recorder.routes.endpoint(url)

    def apply(self, config: str | os.PathLike[str], **options: Unpack[PlanOptions]) -> StepResult:
        """Plans and applies, then requires two empty plans: without refresh and with it."""
        __tracebackhide__ = True
        arguments = self._arguments("apply", options)
        inputs = self._read(config, arguments)

        def work(step: Step) -> None:
            start = len(self._recorder.log)
            staged = self._plan(step, inputs, arguments)
            step.calls_before_apply = len(self._recorder.log) - start
            self._applied, self._state_release = inputs, arguments.release
            self._engine.apply()
            step.plan_without_refresh = self._engine.plan(staged, refresh=False)
            step.plan_with_refresh = self._engine.plan(staged)

        return self._runner.run("apply", arguments, work)

    def plan(
        self, config: str | os.PathLike[str] | None = None, **options: Unpack[PlanOptions]
    ) -> StepResult:
        """Plans only. Without a config it takes the last one, with its variables."""
        __tracebackhide__ = True
        arguments = self._arguments("plan", options)
        if config is None:
            inputs = self._again("plan", self._planned, arguments)
        else:
            inputs = self._read(config, arguments)
        return self._runner.run("plan", arguments, lambda step: self._plan(step, inputs, arguments))

    def refresh(self, **options: Unpack[StepOptions]) -> StepResult:
        """Reads every object and saves the result."""
        __tracebackhide__ = True
        arguments = self._arguments("refresh", options)
        inputs = self._current(arguments)
        return self._runner.run("refresh", arguments, lambda step: self._refresh(step, inputs, arguments))

    def drift(
        self,
        change: Callable[[State], object],
        expect: Mapping[str, str | Sequence[str]] | None = None,
        **options: Unpack[StepOptions],
    ) -> StepResult:
        """Calls `change(state)` inside `api()`, refreshes, and requires that the change is seen."""
        __tracebackhide__ = True
        arguments = self._arguments("drift", options)
        if not callable(change):
            raise UsageError("`change` must be a function that takes the state.")
        if expect is not None:
            arguments = arguments.expecting(drift=parse_argument("expect", expect, expected_drift))
        inputs = self._again("drift", self._applied or self._planned, arguments)

        def work(step: Step) -> None:
            __tracebackhide__ = True
            with self.api():
                change(step.before)
            self._refresh(step, inputs, arguments)

        return self._runner.run("drift", arguments, work)

    def import_(
        self,
        address: str,
        id: importing.ImportId = None,
        ignore: str | Iterable[str] = (),
        generate_config: bool = False,
        **options: Unpack[StepOptions],
    ) -> StepResult:
        """Imports into a copy of the state, compares with the real object, and requires an empty plan."""
        __tracebackhide__ = True
        ignored = (TIMEOUTS, *parse_argument("ignore", ignore, strings))
        arguments = self._arguments("import_", options).expecting(ignore=ignored)
        target = parse_argument("address", str(address), Address.parse)
        applied = self._applied if str(target) in self._engine.state else None
        inputs = self._again("import_", applied or self._planned, arguments)
        import_id = importing.resolve_id(target, id, self._engine.state)

        def work(step: Step) -> None:
            staged = self._stage(inputs, arguments.release)
            step.import_ = outcome = importing.import_and_plan(step, staged, self._engine, target, import_id)
            if generate_config:
                source = importing.with_generated_block(inputs.source, outcome)
                staged = self._stage(_Inputs(source, inputs.variables), arguments.release)
                step.import_, step.plan = replace(outcome, has_generated_config=True), None
                step.plan = importing.plan_generated(staged, self._engine, target, import_id)

        return self._runner.run("import", arguments, work)

    def load_state(
        self, state: str | os.PathLike[str] | Mapping[str, Any], **options: Unpack[StepOptions]
    ) -> StepResult:
        """Starts from a state file. Its objects now belong to the test, and are destroyed with it."""
        __tracebackhide__ = True
        arguments = self._arguments("load_state", options)
        document, origin = read_state(state, self._test_folder)
        inputs = self._current(arguments)

        def work(step: Step) -> None:
            self._engine.load_state(self._stage(inputs, arguments.release), document, origin)
            self._state_release = arguments.release

        before = self._engine.state
        try:
            return self._runner.run("load_state", arguments, work)
        finally:
            _warn_of_dropped_objects(before, self._engine.state)

    def destroy(self, **options: Unpack[StepOptions]) -> StepResult:
        """Destroys everything now."""
        __tracebackhide__ = True
        return self._destroy("destroy", self._arguments("destroy", options))

    def keep(self) -> None:
        """Skips the final destroy. The objects stay until `tfacc cleanup` destroys them."""
        self.kept = True

    def destroy_leftovers(self) -> None:
        """The destroy at the end of every test, by the build that wrote the state. Tests need not call it."""
        __tracebackhide__ = True
        state = self._engine.state
        managed = any(each.address.mode is ResourceMode.MANAGED for each in state.objects.values())
        if (state.deposed or managed) and not self.kept:
            self._destroy("teardown", Arguments(release=self._state_release, allow=self._may_survive))

    def _destroy(self, kind: StepKind, arguments: Arguments) -> StepResult:
        __tracebackhide__ = True
        staged = self._stage(self._current(arguments), arguments.release)
        return self._runner.run(
            kind, arguments, lambda step: destroying.destroy(step, staged, self._engine, self._recorder)
        )

    def _plan(self, step: Step, inputs: _Inputs, arguments: Arguments) -> Configuration:
        staged = self._stage(inputs, arguments.release)
        step.plan = self._engine.plan(staged, replace=arguments.expected.replace)
        step.drift = step.plan.drift
        self._planned = inputs
        return staged

    def _refresh(self, step: Step, inputs: _Inputs, arguments: Arguments) -> None:
        staged = self._stage(inputs, arguments.release)
        step.drift = self._engine.refresh(staged).drift
        self._state_release = arguments.release
        if inputs.source.root_files:
            step.plan = self._engine.plan(staged, refresh=False)

    def _arguments(self, step: str, options: Mapping[str, Any]) -> Arguments:
        arguments = read_options(step, options, self._runner.settings)
        self._may_survive += [each for each in arguments.allow if each.code == Code.NOT_DESTROYED]
        return arguments

    def _read(self, config: object, arguments: Arguments) -> _Inputs:
        source = read_config(config, self._test_folder, f"config of step {self._runner.steps_begun + 1}")
        return _Inputs(with_nearby_files(source, self._test_folder, arguments.variables), arguments.variables)

    def _current(self, arguments: Arguments) -> _Inputs:
        """The config that the state came from. A loaded state needs none."""
        return (self._applied or self._planned or _Inputs(ConfigSource(self._test_folder))).given(arguments)

    def _again(self, step: str, inputs: _Inputs | None, arguments: Arguments) -> _Inputs:
        if inputs is None:
            raise UsageError(f"{step} uses the last config, and there is none yet. Apply or plan one first.")
        return inputs.given(arguments)

    def _stage(self, inputs: _Inputs, release: str | None) -> Configuration:
        self._workspace.stage(inputs.source)
        self._runner.provenance.config = staged = Configuration(
            inputs.source.root_files, inputs.source.origin, inputs.variables, self.name, release
        )
        return staged


def runner_of(tfacc: Tfacc) -> StepRunner:
    """Gives the rest of the package the parts of a case, which are not public."""
    return tfacc._runner


def _warn_of_dropped_objects(before: State, after: State) -> None:
    kept = {(found.address.type, found.id) for found in after.objects.values()}
    dropped = [
        address
        for address, found in before.objects.items()
        if found.address.mode is ResourceMode.MANAGED and (found.address.type, found.id) not in kept
    ]
    if dropped:
        message = f"load_state dropped {', '.join(dropped)}, which will not be destroyed"
        warnings.warn(message, stacklevel=3)
