"""Following a Go test's commands as they come, and telling where each of its steps begins."""

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pytest_tfacc.cassettes.interactions import TEARDOWN, Section
from pytest_tfacc.configs.nearby_files import with_nearby_files
from pytest_tfacc.configs.sources import MAX_BYTES, ConfigSource
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.gotests.output import Output
from pytest_tfacc.gotests.standin.observing import Command, Outcome, Refusal
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.state import State, canonical_address
from pytest_tfacc.model.step import Expectations, ImportOutcome, Step
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.steps.tfacc import Tfacc, runner_of, stage
from pytest_tfacc.steps.work.destroying import check_destroyed

_CALLING = ("plan", "apply", "refresh", "import", "destroy", "query")
"""The commands that may call an API. A step begins with one of these."""
_NOT_CONFIG = re.compile(r"\.tfstate|^tfplan$|^\.|\.auto\.tfvars\.json$")
_STEP_FAILED = re.compile(r"\.go:\d+: (Test)?Step \d+/\d+")
_SOURCE = rb'(\bsource"?\s*[=:]\s*")(?:[\w.:-]+/)?(?:hashicorp|-|%s)/%s"'


class Ran(NamedTuple):
    command: Command
    outcome: Outcome


@dataclass
class Seen:
    """A step of a Go test, with what it takes to check it once the test has ended."""

    step: Step
    test: str
    """The name of the test or subtest."""
    section: Section
    source: ConfigSource
    config: Configuration
    """As our own build of the provider takes it."""
    stamp: object
    calls: range
    started: float = field(default_factory=time.perf_counter)
    seconds: float = 0
    ran: list[Ran] = field(default_factory=list)
    misses: list[Finding] = field(default_factory=list)
    showed_plan: bool = False
    """Go asks for a plan as text, after it has had the JSON, only to complain that it is not empty."""

    @property
    def plans_after_apply(self) -> list[Ran]:
        kinds = [each.command.kind for each in self.ran]
        later = self.ran[kinds.index("apply") :] if "apply" in kinds else []
        return [each for each in later if each.command.kind == "plan"]

    @property
    def is_over(self) -> bool:
        """Whether its commands show that no more belong to it."""
        last = self.ran[-1].command
        if self.step.errors or self.showed_plan or last.kind in ("import", "destroy", "query"):
            return True
        kinds = [each.command.kind for each in self.ran]
        is_refresh_step = kinds == ["refresh", "plan"] and last.refreshes and not last.destroys
        return len(self.plans_after_apply) >= 2 or is_refresh_step


class Watcher:
    """The stand-in's observer. It gives each step its section of the cassette, and fills in its `Step`."""

    def __init__(
        self, tfacc: Tfacc, package: Path, output: Output, may_read_again: Callable[[], bool], *, keep: bool
    ) -> None:
        self.seen: list[Seen] = []
        self.misses: list[Finding] = []
        """Those of the calls before the first step."""
        self.notices: list[str] = []
        self.unsupported: list[Diagnostic] = []
        """Why we could not run a command. A loose `ExpectError` may have swallowed it."""
        self.reattached: Mapping[str, ProviderSpec] = {}
        self.in_command = False
        self.events = 0
        """How often a command has begun or ended."""
        self.is_stopping = False
        self._tfacc, self._runner = tfacc, runner_of(tfacc)
        self._recorder = self._runner.recorder
        self._package, self._output, self._may_read_again, self._keep = package, output, may_read_again, keep
        self._case = self._number = 0
        self._calls_before, self._last_kind = 0, ""
        self._real = State()
        """The state that an import is compared with."""

    def before(self, command: Command) -> None:
        self.events += 1
        if command.kind in _CALLING:
            self._output.catch_up()
            self._refuse_if_asked(command)
            stamp = _stamp(command)
            if self._begins_step(command, stamp):
                self.end_step()
                self._begin_step(command, stamp)
        self._calls_before = len(self._recorder.log)
        self.in_command = True

    def after(self, command: Command, outcome: Outcome) -> None:
        try:
            self.notices += outcome.notices
            if outcome.listed:
                self._runner.provenance.note_listed(outcome.listed)
            self.reattached = {**self.reattached, **command.reattached}
            if command.kind in _CALLING:
                self._note(self.seen[-1], command, outcome)
            elif command.kind == self._last_kind == "show" and "json" not in command.flags and self.seen:
                self.seen[-1].showed_plan = True
            self._last_kind = command.kind
            self.unsupported += [each for each in outcome.errors if each.code == Code.UNSUPPORTED]
        finally:
            self.in_command, self.events = False, self.events + 1

    def end_step(self) -> None:
        """Whether an unsent write is news depends on how the test ends, so only misses count here."""
        misses = self._recorder.end_step(cut_short=True)
        if not self.seen:
            self.misses += misses
            return
        last = self.seen[-1]
        last.misses += misses
        self._runner.provenance.note(last.step, last.step.after, self._recorder.log.calls)

    def _refuse_if_asked(self, command: Command) -> None:
        if command.kind != "destroy":
            if self.is_stopping:
                raise Refusal("tfacc: the run is stopping.")
        elif self._keep and _STEP_FAILED.search(self._output.text_of(self._output.current)):
            self._tfacc.keep()
            raise Refusal("tfacc: --tfacc-keep skips the final destroy.")

    def _begins_step(self, command: Command, stamp: object) -> bool:
        if not self.seen or command.kind in ("import", "destroy", "query"):
            return True
        last = self.seen[-1]
        # The frameworks write the config anew for each step that has one.
        return command.kind != "apply" and (not last.ran or last.is_over or last.stamp != stamp)

    def _begin_step(self, command: Command, stamp: object) -> None:
        test, is_teardown = self._output.current, command.kind == "destroy"
        if self.seen and (self.seen[-1].test != test or self.seen[-1].step.kind == "teardown"):
            self._case, self._number = self._case + 1, 0
        self._number += not is_teardown
        section = Section.in_case(self._case, TEARDOWN if is_teardown else self._number)
        self._recorder.begin_section(section)
        number, state = len(self.seen) + 1, command.state
        step = Step("teardown" if is_teardown else "plan", number, Expectations(), state, state)
        if "/" in test or self._case:
            step.label = f"{'the final destroy' if is_teardown else f'step {self._number}'} of {test}"
        source, variables = self._source(command, step), command.config.variables
        config = stage(self._tfacc, source, variables, command.config.release)
        start = len(self._recorder.log)
        self.seen.append(Seen(step, test, section, source, config, stamp, range(start, start)))

    def _source(self, command: Command, step: Step) -> ConfigSource:
        paths = (path for path in sorted(command.folder.iterdir()) if not _NOT_CONFIG.search(path.name))
        contents = {p.name: p.read_bytes() for p in paths if p.is_file() and p.stat().st_size <= MAX_BYTES}
        root_files = {name: f"<config of {step.title}>" for name in command.config.files if name in contents}
        if len(root_files) > 1:
            root_files = {name: name for name in root_files}
        for name, own in self._runner.context.providers.items():
            # The frameworks make up a source for the provider in the test's process.
            if theirs := command.reattached.get(name):
                pattern = _SOURCE % tuple(re.escape(each).encode() for each in theirs.source.split("/")[-2:])
                for file in root_files:
                    contents[file] = re.sub(pattern, rb'\g<1>%s"' % own.source.encode(), contents[file])
        source = ConfigSource(self._package, contents, root_files)
        return with_nearby_files(source, self._package, command.config.variables)

    def _note(self, seen: Seen, command: Command, outcome: Outcome) -> None:
        step, is_late = seen.step, seen.step.kind in ("apply", "destroy")
        seen.ran.append(Ran(command, outcome))
        step.errors = (*step.errors, *outcome.errors)
        step.warnings = tuple(dict.fromkeys([*step.warnings, *outcome.warnings]))
        step.forgiven = (*step.forgiven, *outcome.forgiven)
        step.operations = (*step.operations, *outcome.operations)
        step.progress = (*step.progress, *outcome.progress)
        if not is_late:
            self._note_main(seen, command, outcome)
        elif command.kind == "plan" and step.kind == "apply":
            if len(seen.plans_after_apply) == 1:
                step.plan_without_refresh = outcome.plan
            else:
                step.plan_with_refresh = outcome.plan
        if outcome.find_survivors and not outcome.errors and self._may_read_again():
            try:
                check_destroyed(step, outcome.find_survivors, self._recorder, command.state)
            except DiagnosticError as error:
                step.errors = error.diagnostics
        if step.kind != "import":
            self._real = outcome.state
        seen.calls = range(seen.calls.start, len(self._recorder.log))
        seen.seconds = time.perf_counter() - seen.started

    def _note_main(self, seen: Seen, command: Command, outcome: Outcome) -> None:
        """Takes in a command up to the one that gives the step its kind."""
        step, plan = seen.step, outcome.plan
        step.after = outcome.state
        if command.kind == "refresh":
            step.kind = "refresh" if len(seen.ran) == 1 else step.kind
            step.drift = plan.drift if plan else None
            return
        step.plan = plan or step.plan
        if plan and self._runner.settings.made_up:  # Replay must know what the test chose before a write.
            self._runner.provenance.note_given(plan)
        if command.kind == "plan" and plan:
            step.drift = step.drift or plan.drift
        if command.kind == "apply":
            step.kind = "destroy" if command.destroys else "apply"
            step.calls_before_apply = sum(
                not call.by_test for call in self._recorder.log.calls[seen.calls.start : self._calls_before]
            )
        elif command.kind == "query":
            step.kind = "query"
        elif command.kind == "import":
            step.kind, step.plan = "import", None
            self._note_import(step, command.arguments[0], outcome.state)
        elif plan and self._is_import_check(seen, command):
            step.kind = "import"
            address = next(change.address for change in plan.changes if change.importing)
            self._note_import(step, address, plan.prior_state)

    def _is_import_check(self, seen: Seen, command: Command) -> bool:
        """An import block that the framework only plans, in a folder of its own."""
        plan, earlier = seen.step.plan, [each for each in self.seen[:-1] if each.test == seen.test]
        is_aside = all(ran.command.folder != command.folder for each in earlier for ran in each.ran[:1])
        return bool(plan and earlier and is_aside and any(change.importing for change in plan.changes))

    def _note_import(self, step: Step, address: str, state: State) -> None:
        if found := state.objects.get(canonical_address(address)):
            real = self._real.objects.get(str(found.address))
            # Go's own comparison takes an empty collection for a missing one too.
            step.import_ = ImportOutcome(real, found, legacy_type_system=True)


def _stamp(command: Command) -> object:
    statuses = ((command.folder / name).stat() for name in command.config.files)
    return command.folder, [(each.st_ino, each.st_mtime_ns, each.st_size) for each in statuses]
