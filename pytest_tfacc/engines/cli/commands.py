"""The CLI's commands, each run on a state that the caller hands over."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.bindings import Binder
from pytest_tfacc.engines.cli.declarations import check_variables, read_declarations
from pytest_tfacc.engines.cli.errors import violations
from pytest_tfacc.engines.cli.errors.diagnostics import Translator
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.engines.cli.plans.json_plan import Json, unreadable
from pytest_tfacc.engines.cli.plans.planfile import PlanFile
from pytest_tfacc.engines.cli.plans.saved_plan import SavedPlan
from pytest_tfacc.engines.cli.queries import QueryEvents
from pytest_tfacc.engines.cli.runner import Events, Runner
from pytest_tfacc.engines.cli.schemas import Schemas
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.engines.cli.workspace import Workspace, drop_byte_order_marks, missing_blocks
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import NAME_VARIABLE, EngineContext
from pytest_tfacc.engines.saving import LentFile
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.values.value import string
from pytest_tfacc.values.wire import dump_json, load_json


@dataclass(frozen=True)
class Run:
    events: Events
    errors: Sequence[Diagnostic]

    def check(self) -> None:
        if self.errors:
            raise DiagnosticError(self.errors)


class Commands:
    def __init__(self, context: EngineContext, program: Path) -> None:
        self._context = context
        self._program = program
        self._binder = Binder(context.providers)
        self._workspace = workspace = Workspace(context.scratch, context.launcher)
        self._runner = Runner(program, context.launcher, workspace.folder, workspace.settings)
        self._lent: LentFile | None = None
        self.stopping = self._runner.stopping
        self._events: Events | None = None
        self.folder = workspace.folder

    @property
    def _state_path(self) -> Path:
        return self._lent.path if self._lent else self.folder / "state.tfstate"

    def current_operation(self) -> Operation | None:
        events = self._events
        return events.current() if events else None

    def close(self) -> None:
        self._runner.kill()

    def schemas(self, config: Configuration) -> Schemas:
        return Schemas(self._context.launcher, self._binder.spec_of, config.release)

    def prepare(self, config: Configuration, state: Document) -> Job:
        workdir = self._context.launcher.workdir
        drop_byte_order_marks(workdir / name for name in config.files)
        declarations = read_declarations(config, workdir)
        bindings = self._binder.bind(declarations, (entry.source for entry in statefile.entries(state)))
        schemas = self.schemas(config)
        # A provider that cannot start is better explained by our own launcher than by the CLI.
        for binding in bindings:
            schemas.load(binding.spec)
        return Job(
            config,
            declarations,
            bindings,
            missing_blocks(declarations.root, bindings),
            statefile.with_sources(state, lambda source: self._binder.current_source(source, bindings)),
            schemas,
        )

    def plan(
        self, job: Job, saved: Path, options: Sequence[str], *, partial: bool = False
    ) -> tuple[Run, SavedPlan | None]:
        """A plan that fails halfway is saved too, and `partial` asks for it."""
        check_variables(job.config, job.declarations.root)
        saved.unlink(missing_ok=True)
        events = self._new_events()
        with self._workspace.added_to_root(job.added):
            run = self._run(job, events, "plan", "-json", f"-out={saved}", self._variables(job), *options)
            if not saved.exists() or (run.errors and not partial):
                return run, None
            return run, SavedPlan(job, saved, self._show(job, saved), PlanFile.read(saved))

    def apply(self, job: Job, saved: Path, keep: Callable[[Document, Events], None]) -> Run:
        """`keep` gets the new state however the run ends."""
        # The plan holds the config and all other variables.
        ephemeral = job.declarations.root.ephemeral_variables
        variables = [self._variables(job, only=ephemeral)] if ephemeral else []
        events = self._new_events()
        self._lent = self._context.saver.lend_file() if self._context.saver else None
        try:
            return self._run(job, events, "apply", "-json", "-backup=-", *variables, str(saved))
        finally:
            state, self._lent = self._read_state(job.state), None
            keep(state, events)

    def import_(self, job: Job, address: Address, import_id: str) -> Document:
        events = self._new_events()
        target = ("--", format_address(address), import_id)
        with self._workspace.added_to_root(job.added):
            self._run(job, events, "import", "-backup=-", self._variables(job), *target).check()
        return self._read_state(job.state)

    def query(self, job: Job) -> QueryEvents:
        """The command takes no `-state`, so the state goes where it looks by default."""
        check_variables(job.config, job.declarations.root)
        job = job.adding("terraform.tfstate", Source("the state", dump_json(job.state)))
        events = QueryEvents(self.folder / "events.jsonl")
        with self._workspace.added_to_root(job.added):
            self._run_plainly(job, events, ["query", "-json", "-no-color", self._variables(job)]).check()
        return events

    def _show(self, job: Job, saved: Path) -> Json:
        output = Events(self.folder / "plan.json", self._context.parallelism)
        # A release that knows no const variables may know no such option either.
        const = job.declarations.root.const_variables
        arguments = ["show", "-json", "-no-color", *([self._variables(job, only=const)] if const else [])]
        outcome = self._runner.run([*arguments, str(saved)], output, tls=_needs_tls(job))
        if outcome.timeout:
            raise DiagnosticError([outcome.timeout])
        # Warnings may come before it, as text.
        lines = output.path.read_bytes().splitlines()
        printed = [line for line in lines if line.startswith(b"{") and b'"format_version"' in line]
        if outcome.status or not printed:
            said = outcome.stderr or b"\n".join(line for line in lines if line not in printed).decode()
            raise unreadable(f"`show -json` ended with status {outcome.status}: {said.strip()}")
        document: Json = load_json(printed[-1])
        return document

    def _variables(self, job: Job, only: Iterable[str] | None = None) -> str:
        variables = {NAME_VARIABLE: string(job.config.name), **job.config.variables}
        names = variables.keys() if only is None else variables.keys() & only
        return f"-var-file={self._workspace.write_variables({name: variables[name] for name in names})}"

    def _new_events(self) -> Events:
        return Events(self.folder / "events.jsonl", self._context.parallelism)

    def _write_state(self, state: Document) -> None:
        self._state_path.write_text(dump_json(state))

    def _read_state(self, otherwise: Document) -> Document:
        try:
            written: Document = load_json(self._state_path.read_bytes())
        except (OSError, ValueError):  # The CLI was killed while it wrote, or the disk is full.
            return otherwise
        return written

    def _run(self, job: Job, events: Events, command: str, *arguments: str) -> Run:
        self._write_state(job.state)
        common = ["-input=false", "-no-color", "-lock=false", f"-parallelism={self._context.parallelism}"]
        return self._run_plainly(job, events, [command, *common, f"-state={self._state_path}", *arguments])

    def _run_plainly(self, job: Job, events: Events, arguments: Sequence[str]) -> Run:
        context = self._context
        self._workspace.install(job.declarations, job.bindings, job.config.release)
        self._events = events
        try:
            outcome = self._runner.run(
                arguments,
                events,
                tls=_needs_tls(job),
                held=[self._lent.lock] if self._lent else [],
            )
        finally:
            self._events = None
        translator = Translator(job, context.launcher.log, self._program)
        diagnostics = translator.translate(events.diagnostics, outcome)
        context.journal.warnings.extend(each for each in diagnostics if not each.is_error)
        if context.strict:
            forgiven = dict.fromkeys(violations.tolerated(outcome.log, job.secrets()))
            context.journal.forgiven.extend(each for each in forgiven if each not in context.journal.forgiven)
        return Run(events, [each for each in diagnostics if each.is_error])


def _needs_tls(job: Job) -> bool:
    return any(job.schemas.needs_tls(binding.spec) for binding in job.bindings)
