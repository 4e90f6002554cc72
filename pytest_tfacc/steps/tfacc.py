"""The object behind the `tfacc` fixture and the `tfacc_*` markers."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Unpack

from pytest_tfacc.configs.nearby_files import with_nearby_files
from pytest_tfacc.configs.queries import with_query
from pytest_tfacc.configs.sources import ConfigSource, Workspace, read_config, read_state
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import Step, StepKind
from pytest_tfacc.steps import kinds
from pytest_tfacc.steps.arguments import (
    Arguments,
    InvokeOptions,
    PlanOptions,
    StateStoreOptions,
    StepOptions,
    action_address,
    expected_drift,
    parse_argument,
    read_options,
    strings,
)
from pytest_tfacc.steps.exploring import RehearsalOver
from pytest_tfacc.steps.results import StepResult
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.steps.work import destroying, importing, plan_only, rehearsal
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import TIMEOUTS
from pytest_tfacc.values.value import Value

__tracebackhide__ = True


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
        self.last_applied: kinds.ApplyStep | None = None
        """The last step that came as far as applying. It holds the config and the `vars`."""
        self._runner = runner
        self._engine = runner.engine
        self._recorder = runner.recorder
        self._workspace = Workspace(self.workdir)
        self._test_folder = test_folder
        self._planned: _Inputs | None = None
        self._applied: _Inputs | None = None
        self._state_release: str | None = None
        self._may_remain: list[Allowance] = []

    @property
    def name(self) -> str:
        """A name that is unique when recording, and the same on replay. It is `var.tfacc_name` in HCL."""
        return self._recorder.name

    @name.setter
    def name(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise UsageError("tfacc.name must be text, and not empty.")
        self._recorder.name = name

    @property
    def results(self) -> list[StepResult]:
        """The results of the steps so far, from markers and methods alike."""
        return list(self._runner.results)

    @property
    def notices(self) -> list[str]:
        """What the checks and probes had to tell that failed nothing. pytest prints it after the run."""
        return list(dict.fromkeys(self._runner.notices))

    def api(self) -> AbstractContextManager[None]:
        """Sends the test's own HTTP calls in the block through the provider's upstreams and cassette."""
        if self._runner.exploring.is_rehearsal:
            raise RehearsalOver
        return self._recorder.api()

    def endpoint(self, url: str) -> str:
        """Returns a loopback URL that leads to this one, for a provider that will not use the proxy."""
        return self._recorder.routes.endpoint(url)

    def apply(self, config: str | os.PathLike[str], **options: Unpack[PlanOptions]) -> StepResult:
        """Plans and applies, then requires two empty plans: without refresh and with it."""
        return self.run(kinds.ApplyStep(config, options=options))

    def plan(
        self, config: str | os.PathLike[str] | None = None, **options: Unpack[PlanOptions]
    ) -> StepResult:
        """Plans only. Without a config it takes the last one, with its variables."""
        return self.run(kinds.PlanStep(config, options=options))

    def invoke(
        self, address: str, config: str | os.PathLike[str] | None = None, **options: Unpack[InvokeOptions]
    ) -> StepResult:
        """Runs one action, and changes no resource. Without a config it takes the last one."""
        return self.run(kinds.InvokeStep(address, config, options=options))

    def refresh(self, **options: Unpack[StepOptions]) -> StepResult:
        """Reads every object and saves the result."""
        return self.run(kinds.RefreshStep(options=options))

    def drift(
        self,
        change: Callable[[State], object],
        expect: Mapping[str, str | Sequence[str]] | None = None,
        **options: Unpack[StepOptions],
    ) -> StepResult:
        """Calls `change(state)` inside `api()`, refreshes, and requires that the change is seen."""
        return self.run(kinds.DriftStep(change, expect, options=options))

    def import_(
        self,
        address: str,
        id: kinds.ImportId = None,
        ignore: str | Iterable[str] = (),
        generate_config: bool = False,
        **options: Unpack[StepOptions],
    ) -> StepResult:
        """Imports into a copy of the state, compares with the real object, and requires an empty plan."""
        return self.run(kinds.ImportStep(address, id, ignore, generate_config, options=options))

    def query(
        self,
        config: str | os.PathLike[str] | None = None,
        expect: Mapping[str, int | str | Sequence[str]] | None = None,
        ignore: str | Iterable[str] = (),
        **options: Unpack[StepOptions],
    ) -> StepResult:
        """Runs `list` blocks beside the last config, and requires the test's objects as Read gives them.

        Without a config it lists the types of those objects.
        """
        return self.run(kinds.QueryStep(config, expect, ignore, options=options))

    def load_state(
        self, state: str | os.PathLike[str] | Mapping[str, Any], **options: Unpack[StepOptions]
    ) -> StepResult:
        """Starts from a state file. Its objects now belong to the test, and are destroyed with it."""
        return self.run(kinds.LoadStateStep(state, options=options))

    def state_store(
        self,
        config: str | os.PathLike[str],
        *,
        workspaces: bool = True,
        locking: bool = False,
        **options: Unpack[StateStoreOptions],
    ) -> StepResult:
        """Writes, reads, lists and deletes states in the config's `state_store`. No engine takes part."""
        return self.run(kinds.StateStoreStep(config, workspaces, locking, options=options))

    def destroy(self, **options: Unpack[StepOptions]) -> StepResult:
        """Destroys everything now."""
        return self.run(kinds.DestroyStep(options=options))

    def explore(
        self,
        address: str | None = None,
        *,
        values: Mapping[str, Sequence[Any]] | None = None,
        skip: str | Iterable[str] = (),
        budget: int | None = None,
        allow: str | Iterable[str] = (),
    ) -> StepResult:
        """Varies the last applied config on fresh objects, and ends with that config applied again."""
        return self.run(kinds.ExploreStep(address, values, skip, budget, allow))

    def run(self, step: kinds.AnyStep) -> StepResult:
        """Runs a step that is given as a value, such as `ApplyStep(config)`."""
        if not isinstance(step, kinds.AnyStep):
            raise UsageError(f"`run` takes a step such as ApplyStep(config), and not {type(step).__name__}.")
        arguments = read_options(step.method, step.options, self._runner.settings)
        if self._runner.exploring.is_rehearsal and not isinstance(step, kinds.ExploreStep):
            return self._rehearse(step, arguments)
        self._may_remain += [each for each in arguments.allow if each.code == Code.NOT_DESTROYED]
        match step:
            case kinds.ApplyStep():
                return self._apply(step, arguments)
            case kinds.PlanStep(config):
                read = None if config is None else self._read(config, arguments)
                inputs = read or self._again("plan", self._planned, arguments)
                return self._runner.run("plan", arguments, lambda each: self._plan(each, inputs, arguments))
            case kinds.InvokeStep():
                return self._invoke(step, arguments)
            case kinds.RefreshStep():
                return self._runner.run("refresh", arguments, lambda each: self._refresh(each, arguments))
            case kinds.DriftStep():
                return self._drift(step, arguments)
            case kinds.ImportStep():
                return self._import(step, arguments)
            case kinds.QueryStep():
                return self._query(step, arguments)
            case kinds.LoadStateStep():
                return self._load_state(step, arguments)
            case kinds.StateStoreStep():
                return self._state_store(step, arguments)
            case kinds.DestroyStep():
                return self._destroy("destroy", arguments)
            case kinds.ExploreStep():
                return self._runner.exploring.explore(self, step)

    def keep(self) -> None:
        """Skips the final destroy. The objects stay until `tfacc cleanup` destroys them."""
        self.kept = True

    def destroy_leftovers(self) -> None:
        """Runs the final destroy, with the release that wrote the state. Tests need not call it."""
        state = self._engine.state
        managed = any(each.address.mode is ResourceMode.MANAGED for each in state.objects.values())
        if (state.deposed or managed) and not self.kept:
            self._destroy("teardown", Arguments(release=self._state_release, allow=self._may_remain))

    def _apply(self, given: kinds.ApplyStep, arguments: Arguments) -> StepResult:
        inputs = self._read(given.config, arguments)

        def work(step: Step) -> None:
            start = len(self._recorder.log)
            staged = self._plan(step, inputs, arguments)
            step.calls_before_apply = len(self._recorder.log) - start
            self.last_applied, self._applied, self._state_release = given, inputs, arguments.release
            self._engine.apply()
            step.plan_without_refresh = self._engine.plan(staged, refresh=False)
            step.plan_with_refresh = self._engine.plan(staged)

        return self._runner.run("apply", arguments, work)

    def _rehearse(self, given: kinds.AnyStep, arguments: Arguments) -> StepResult:
        """Plans in place of an apply, and passes over any other step."""
        if not isinstance(given, kinds.ApplyStep) or arguments.expected.error:
            return rehearsal.last_result(self._runner)
        inputs = self._read(given.config, arguments)
        plain = Arguments(release=arguments.release, allow=arguments.allow)
        planned = self._runner.run("plan", plain, lambda step: self._plan(step, inputs, plain))
        self.last_applied, self._applied = given, inputs
        return rehearsal.as_if_applied(self._runner, planned)

    def _invoke(self, given: kinds.InvokeStep, arguments: Arguments) -> StepResult:
        action = parse_argument("address", given.address, action_address)
        read = None if given.config is None else self._read(given.config, arguments)
        inputs = read or self._again("invoke", self._applied or self._planned, arguments)

        def work(step: Step) -> None:
            start = len(self._recorder.log)
            step.plan = self._engine.plan(replace(self._stage(inputs, arguments.release), invoke=action))
            step.drift, step.calls_before_apply = step.plan.drift, len(self._recorder.log) - start
            self._planned = self._planned if self._applied else inputs
            # An engine that knows no actions has made an ordinary plan, which must not be applied.
            if step.plan.invocations:
                self._state_release = arguments.release
                self._engine.apply()

        return self._runner.run("invoke", arguments, work)

    def _drift(self, given: kinds.DriftStep, arguments: Arguments) -> StepResult:
        if not callable(given.change):
            raise UsageError("`change` must be a function that takes the state.")
        if given.expect is not None:
            arguments = arguments.expecting(drift=parse_argument("expect", given.expect, expected_drift))
        self._again("drift", self._applied or self._planned, arguments)

        def work(step: Step) -> None:
            with self.api():
                given.change(step.before)
            self._refresh(step, arguments)

        return self._runner.run("drift", arguments, work)

    def _import(self, given: kinds.ImportStep, arguments: Arguments) -> StepResult:
        arguments = arguments.expecting(ignore=(TIMEOUTS, *parse_argument("ignore", given.ignore, strings)))
        target = parse_argument("address", str(given.address), Address.parse)
        applied = self._applied if str(target) in self._engine.state else None
        inputs = self._again("import_", applied or self._planned, arguments)
        import_id = importing.resolve_id(target, given.id, self._engine.state)

        def stage(files: Mapping[str, str]) -> Configuration:
            return self._stage(replace(inputs, source=inputs.source.adding(files)), arguments.release)

        def work(step: Step) -> None:
            step.import_ = importing.import_and_plan(step, stage({}), self._engine, target, import_id)
            if given.generate_config:
                importing.plan_generated(step, self._engine, stage, self.workdir, import_id)

        return self._runner.run("import", arguments, work)

    def _query(self, given: kinds.QueryStep, arguments: Arguments) -> StepResult:
        from pytest_tfacc.steps.work import querying

        label = f"query of step {self._runner.steps_begun + 1}"
        query, arguments = querying.read_step(given, arguments, self._test_folder, label)
        last = self._current(Arguments())

        def stage(query: ConfigSource | None) -> Configuration:
            inputs = (
                _Inputs(with_query(last.source, query), last.variables).given(arguments) if query else last
            )
            return self._stage(inputs, arguments.release)

        querier = querying.Querier(self._runner, stage)
        return self._runner.run("query", arguments, lambda step: querier.run(step, query))

    def _load_state(self, given: kinds.LoadStateStep, arguments: Arguments) -> StepResult:
        document, origin = read_state(given.state, self._test_folder)
        inputs, before = self._current(arguments), self._engine.state

        def work(step: Step) -> None:
            self._engine.load_state(self._stage(inputs, arguments.release), document, origin)
            self._state_release = arguments.release

        try:
            return self._runner.run("load_state", arguments, work)
        finally:
            _warn_of_dropped_objects(before, self._engine.state)

    def _state_store(self, given: kinds.StateStoreStep, arguments: Arguments) -> StepResult:
        from pytest_tfacc.steps.work.state_store import check_state_store  # It loads the reference engine.

        inputs = self._read(given.config, arguments)

        def work(_: Step) -> None:
            staged = self._stage(inputs, arguments.release)
            check_state_store(self._runner, staged, workspaces=given.workspaces, locking=given.locking)

        return self._runner.run("state_store", arguments, work)

    def _destroy(self, kind: StepKind, arguments: Arguments) -> StepResult:
        staged = self._stage(self._current(arguments), arguments.release)
        return self._runner.run(
            kind, arguments, lambda step: destroying.destroy(step, staged, self._engine, self._recorder)
        )

    def _plan(self, step: Step, inputs: _Inputs, arguments: Arguments) -> Configuration:
        staged = self._stage(inputs, arguments.release)
        staged = replace(staged, allow_deferral=arguments.expected.deferred is not None)
        step.plan = self._engine.plan(staged, refresh=arguments.refresh, replace=arguments.expected.replace)
        if self._runner.settings.made_up:  # Replay must know what the test chose before the first write.
            self._runner.provenance.note_given(step.plan)
        step.drift = step.plan.drift
        self._planned = inputs
        return staged

    def _refresh(self, step: Step, arguments: Arguments) -> None:
        inputs = self._current(arguments)
        staged = self._stage(inputs, arguments.release)
        step.drift = self._engine.refresh(staged).drift
        self._state_release = arguments.release
        if inputs.source.root_files:
            step.plan = self._engine.plan(staged, refresh=False)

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
        if self._runner.settings.made_up:
            self._runner.provenance.note_config()
        return staged


def applied_source(tfacc: Tfacc) -> ConfigSource:
    """The files of the last applied config, as they were then."""
    assert tfacc._applied is not None
    return tfacc._applied.source


def stage(
    tfacc: Tfacc, source: ConfigSource, variables: Mapping[str, Value], release: str | None
) -> Configuration:
    """Puts the config of a step that runs elsewhere into the working folder, for the checks and probes."""
    return tfacc._stage(_Inputs(source, variables), release)


def note_applied(tfacc: Tfacc, step: Step, source: ConfigSource, variables: Mapping[str, Value]) -> None:
    """Makes an apply that ran elsewhere the one that exploring starts from."""
    options = {"vars": {name: to_python(value) for name, value in variables.items()}}
    tfacc.last_applied = kinds.ApplyStep(source.origin, options=options)
    tfacc._applied = _Inputs(source, variables)
    tfacc._runner.results.append(StepResult(step))


def runner_of(tfacc: Tfacc) -> StepRunner:
    """Gives the rest of the package the parts of a case, which are not public."""
    return tfacc._runner


def plan_offline(tfacc: Tfacc, config: Path, **options: Unpack[PlanOptions]) -> StepResult:
    """Runs the step of a plan-only test, which reaches no API."""
    runner = tfacc._runner
    arguments = read_options("plan", options, runner.settings)
    inputs = tfacc._read(config, arguments)

    def work(step: Step) -> None:
        with plan_only.without_api(step, runner.recorder):
            step.plan = runner.engine.plan(replace(tfacc._stage(inputs, None), offline=True))

    return runner.run("plan", arguments, work)


def _warn_of_dropped_objects(before: State, after: State) -> None:
    kept = {(found.address.type, found.id) for found in after.objects.values()}
    dropped = [
        address
        for address, found in before.objects.items()
        if found.address.mode is ResourceMode.MANAGED and (found.address.type, found.id) not in kept
    ]
    if dropped:
        message = f"load_state dropped {', '.join(dropped)}, which will not be destroyed"
        warnings.warn(message, stacklevel=5)
