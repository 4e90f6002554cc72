"""The explore step: exploring each chosen resource, and raising all that was found."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pytest_tfacc.configs.sources import ConfigSource
from pytest_tfacc.configs.static_module import StaticModule
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.choosing.examples import example_values
from pytest_tfacc.explore.choosing.offline import Planner, open_planner
from pytest_tfacc.explore.editing.drafts import Shape, attribute_of, scalars, shape_of
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable, subject_of
from pytest_tfacc.explore.explorer import Brief, Explorer
from pytest_tfacc.explore.options import Options, read_options
from pytest_tfacc.explore.running.budget import Budget
from pytest_tfacc.explore.running.recordings import Recordings
from pytest_tfacc.explore.running.room import objects_put_aside
from pytest_tfacc.explore.running.trials import Bench
from pytest_tfacc.explore.summary import summary_of
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.files import explorations_of
from pytest_tfacc.model.findings import Code, Finding, StepFailure, UsageError
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Expectations, Step
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.reports.record import ExplorationRecord
from pytest_tfacc.steps.arguments import strings
from pytest_tfacc.steps.kinds import ExploreStep
from pytest_tfacc.steps.results import StepResult
from pytest_tfacc.steps.tfacc import Tfacc, applied_source, runner_of
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.walk import walk

__tracebackhide__ = True


def explore(tfacc: Tfacc, given: ExploreStep, *, added_as: int | None = None) -> StepResult:
    """`added_as` is the number of a step that `--tfacc-explore` adds after the test's final destroy."""
    is_added = added_as is not None
    runner = runner_of(tfacc)
    options = read_options(given, runner.settings)
    last = _last_apply(tfacc)
    if tfacc.last_applied is None or last is None or last.errors:
        raise UsageError("explore varies the last applied config, so an apply that succeeds must come first.")
    if any(spec.current.attachment for spec in runner.context.providers.values()):
        raise UsageError("explore starts providers of its own, so it cannot run while one is attached.")
    # What the config's own step accepts holds for its variations too.
    inherited = map(Allowance.parse, strings(tfacc.last_applied.options.get("allow") or ()))
    options = replace(options, allow=[*options.allow, *inherited])
    chosen = options.chosen(last.state)
    for found in chosen:
        options.values_for(found)  # Its mistakes must show before anything is destroyed.
    runner.exploring.steps += 1
    number = added_as or runner.steps_begun + 1
    exploration = _Exploration(tfacc, options, "added" if is_added else str(runner.exploring.steps))
    findings: list[Finding] = []
    with _keeping(findings), contextlib.ExitStack() as stack:
        if chosen and not is_added:
            stack.enter_context(objects_put_aside(tfacc, tfacc.last_applied, dry_run=exploration.dry_run))
        calls = runner.recorder.log.calls
        if last.calls:
            calls = calls[: max(index for index, call in enumerate(calls) if call is last.calls[-1]) + 1]
        context = runner.probing.sandbox_context()
        with open_planner(context, runner.recorder, exploration.config, last.state, calls) as planner:
            findings += [each for found in chosen for each in exploration.of(found, planner)]
    state = runner.engine.state
    step = Step("apply", number, Expectations(), state, state)
    runner.results.append(StepResult(step))
    distinct = {(each.code, each.address, each.path): each for each in findings}
    try:
        runner.judge(step, list(distinct.values()), options.allow)
    except StepFailure as failure:
        runner.exploring.failure = StepFailure(failure.findings, f"{step.title} (explore)")
        raise runner.exploring.failure from None
    return StepResult(step)


@contextlib.contextmanager
def _keeping(findings: Sequence[Finding]) -> Iterator[None]:
    """If the config cannot be applied again, what exploring found may be why."""
    try:
        yield
    except StepFailure as failure:
        is_blocked = any(each.code in (Code.LOST_RESOURCE, Code.NOT_DESTROYED) for each in findings)
        raise StepFailure([*findings, *(() if is_blocked else failure.findings)], failure.step) from None


def explore_afterwards(tfacc: Tfacc, number: int | None = None) -> None:
    """Explores a test that has ended, unless it did so itself or has no config to start from."""
    runner, last = runner_of(tfacc), _last_apply(tfacc)
    if runner.exploring.steps or last is None:
        return
    if last.errors or tfacc.kept:
        runner.notices.append(
            f"not explored, since {'its objects are kept' if tfacc.kept else 'its last apply failed'}"
        )
    else:
        explore(tfacc, ExploreStep(), added_as=number or runner.steps_begun + 1)


def explore_despite(tfacc: Tfacc, failure: StepFailure) -> None:
    """Explores a test that failed only for a permanent diff in its last apply, and adds to that failure."""
    last = _last_apply(tfacc)
    is_unsettled = all(each.code == Code.NON_EMPTY_PLAN for each in failure.findings)
    if is_unsettled and last and failure.step == f"step {last.number} (apply)":
        try:
            explore_afterwards(tfacc, last.number)
        except StepFailure as more:
            failure.findings += more.findings


def _last_apply(tfacc: Tfacc) -> StepResult | None:
    """The last apply that got past its plan."""
    applies = (each for each in reversed(tfacc.results) if each.kind == "apply")
    return next((each for each in applies if each.plan.changes or each.plan_without_refresh), None)


class _Exploration:
    def __init__(self, tfacc: Tfacc, options: Options, label: str) -> None:
        self._runner = runner = runner_of(tfacc)
        assert tfacc.last_applied is not None
        self._host = runner.exploring.host
        self.dry_run = self._host.dry_run
        self._options = options
        self._folder = explorations_of(runner.recorder.options.cassette) / label
        self._variables = dict(tfacc.last_applied.options.get("vars") or {})
        self._source = _with_own_files(applied_source(tfacc), tfacc.workdir)
        self._may_remain = [
            f"{each.code}:{each.pattern}" for each in options.allow if each.code == Code.NOT_DESTROYED
        ]
        self._has_api = len(runner.recorder.log) > 0 or runner.exploring.is_rehearsal
        values = {name: from_python(each) for name, each in self._variables.items()}
        self.config = Configuration(self._source.root_files, self._source.origin, values, tfacc.name)
        files = {name: self._source.contents[name] for name in self._source.root_files}
        self._module = StaticModule(files, {**values, NAME_VARIABLE: from_python(tfacc.name)}, tfacc.workdir)

    def of(self, found: ResourceObject, planner: Planner) -> list[Finding]:
        runner, findings = self._runner, []
        record = ExplorationRecord(address=str(found.address), type=found.address.type)
        try:
            explorer = self._explored(subject_of(found, self._source, self._module), planner)
            experiments = [
                each.model_copy(update={"note": runner.clean(each.note)}) for each in explorer.records
            ]
            record, findings = record.model_copy(update={"experiments": experiments}), explorer.findings
        except Unexplorable as reason:
            record = record.model_copy(update={"note": str(reason)})
        runner.exploring.records.append(record)
        runner.notices.append(summary_of(record, self._host.record_command, dry_run=self.dry_run))
        return findings

    def _explored(self, subject: Subject, planner: Planner) -> Explorer:
        runner, options, found = self._runner, self._options, subject.object
        mode = runner.recorder.options.mode
        recordings = Recordings(self._folder, subject.address, afresh=mode in (Mode.RECORD, Mode.LIVE))
        seen = recordings.remembered(
            "examples",
            lambda: self._public(subject, example_values(runner.settings.root, found.address.type)),
        )
        returned = recordings.remembered("returned", lambda: self._public(subject, _returned(found)))
        texts = [*self._module.sources.values(), *map(str, scalars(self._variables))]
        candidates = Candidates(
            options.values_for(found),
            lambda shape: seen.get(".".join(shape), ()),
            lambda shape: returned.get(".".join(shape), ()),
            frozenset(host for text in texts for host in caution.hosts_in(text)),
        )
        brief = Brief(
            candidates,
            lambda experiment: options.skips(found, experiment.path),
            self._releases(found),
            self._variables,
            self._has_api,
            self.dry_run,
            runner.clean,
        )
        bench = Bench(runner, {"vars": self._variables, "allow": self._may_remain})
        budget = Budget(
            options.budget, subject, bench, recordings, mode, runner.recorder.name, has_api=self._has_api
        )
        explorer, doing = Explorer(subject, brief, planner, budget), [""]
        with self._host.progress(
            lambda seconds: f"exploring {subject.address}, {seconds:.0f} s: {doing[-1]}"
        ):
            explorer.explore(doing.append)
        runner.notices += [*budget.notices[:1], *budget.warnings]
        if mode is Mode.RECORD and not self.dry_run:
            recordings.remove_unused()
        return explorer

    def _public(self, subject: Subject, values: dict[Shape, list[Any]]) -> dict[str, list[Any]]:
        """By path, without secrets, since they are written beside the cassettes."""
        clean = self._runner.clean
        return {
            ".".join(shape): [
                each
                for each in own
                if clean(str(each)) == str(each) and self._runner.recorder.name not in str(each)
            ]
            for shape, own in values.items()
            if (attribute := attribute_of(subject.schema, shape))
            and attribute.configurable
            and not attribute.sensitive
            if not caution.names_another_object(shape[-1]) and not caution.may_be_secret(shape[-1])
        }

    def _releases(self, found: ResourceObject) -> Sequence[str]:
        for spec in self._runner.context.providers.values():
            schemas = description_of(spec.current).schemas
            if (
                found.address.type in schemas.types[ResourceMode.MANAGED]
                if schemas
                else found.address.type.startswith(f"{spec.name}_")
            ):
                return list(spec.releases)
        return ()


def _returned(found: ResourceObject) -> dict[Shape, list[Any]]:
    """What the API chose for the optional attributes, where that is a word or a number and so no id."""
    values: dict[Shape, list[Any]] = {}
    for path, value in walk(found.schema.mark_sensitive(found.value)):
        attribute = attribute_of(found.schema, shape_of(path))
        is_plain = type(value.data) is int or (isinstance(value.data, str) and len(value.data) < 16)
        if attribute and attribute.optional and is_plain and value.data and not value.marks:
            values.setdefault(shape_of(path), []).append(value.data)
    return values


def _with_own_files(source: ConfigSource, workdir: Path) -> ConfigSource:
    """Adds the files that the test wrote into the working folder and that its config names."""
    text = b"\n".join(source.contents[name] for name in source.root_files)
    written = {
        path.name: path.read_bytes()
        for path in workdir.iterdir()
        if path.is_file() and path.name not in source.contents and path.name.encode() in text
    }
    return replace(source, contents={**source.contents, **written})
