"""The `Engine` protocol on top of a real CLI."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as copy_with
from typing import Any

from pytest_tfacc.engines.cli import queries, statefile
from pytest_tfacc.engines.cli.commands import Commands
from pytest_tfacc.engines.cli.declarations import refuse_actions
from pytest_tfacc.engines.cli.destroy_check import Destroyed
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.notation import format_address, import_block
from pytest_tfacc.engines.cli.plans.saved_plan import SavedPlan
from pytest_tfacc.engines.cli.program import Program, find_program, find_version
from pytest_tfacc.engines.cli.runner import Events
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext, Imported
from pytest_tfacc.engines.stopping import interruptible, run_stoppably
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.listings import Listing
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value

_PENDING_PLAN = "pending.tfplan"
_IDENTITY_SINCE = (1, 12)
"""In both CLIs."""
_QUERY_SINCE = (1, 14)
_ONLY_BY_COMMAND = ("Duplicate import", "Multiple import states")
"""An import block is refused if the config imports the address too, or the importer gives several objects."""


@dataclass(frozen=True)
class _Planned:
    saved: SavedPlan
    plan: Plan
    destroy: bool


class CliEngine:
    """A plan is two runs of the CLI, and an apply one. Every run starts its providers anew."""

    def __init__(self, context: EngineContext, program: Program) -> None:
        if context.seed is not None:
            raise UsageError(
                f"--tfacc-seed does not work with --tfacc-engine={program}, which picks its own order.\n"
                "Leave the seed out, or use the reference engine."
            )
        self._context = context
        self._program = program
        self._commands = Commands(context, find_program(program))
        self._document = statefile.EMPTY
        self._state = State()
        self._planned: _Planned | None = None
        self._destroyed = Destroyed(statefile.EMPTY, statefile.EMPTY, ())
        self._importing: Operation | None = None

    @property
    def state(self) -> State:
        return self._state

    def current_operation(self) -> Operation | None:
        if operation := self._commands.current_operation():
            return Operation(operation.action, self._destroyed.real_address(operation.address))
        # No event announces an import.
        return self._importing

    @interruptible
    def plan(
        self,
        config: Configuration,
        *,
        refresh: bool = True,
        replace: Sequence[Address] = (),
        destroy: bool = False,
    ) -> Plan:
        self._planned = None
        options = [
            f"-refresh={str(refresh).lower()}",
            *(f"-replace={format_address(each)}" for each in replace),
            *([f"-invoke={format_address(config.invoke)}"] if config.invoke else []),
            *(["-allow-deferral"] if config.allow_deferral else []),
        ]
        job = self._commands.prepare(config, self._document)
        saved = self._plan(job, [*options, "-destroy"] if destroy else options, _PENDING_PLAN)
        self._planned = _Planned(saved, saved.decode(), destroy)
        return self._planned.plan

    def apply(self) -> None:
        planned, self._planned = self._planned, None
        if planned is None:
            raise RuntimeError("there is no plan to apply")
        job = planned.saved.job

        def keep(document: Document, events: Events) -> None:
            self._context.journal.operations.extend(events.applied)
            self._context.journal.progress.extend(events.progress)
            self._save(job.config, document)
            if planned.destroy:
                before = planned.saved.state_before(planned.plan)
                self._destroyed = Destroyed(before, document, events.completed)
            self._state = statefile.decode_state(document, job.schemas)

        def apply() -> None:
            self._commands.apply(job, planned.saved.path, keep).check()

        self._save(job.config, self._document)
        try:
            run_stoppably(apply, self._commands.stopping.set)
        finally:
            self._commands.stopping.clear()

    @interruptible
    def refresh(self, config: Configuration) -> Plan:
        job = self._commands.prepare(config, self._document)
        saved = self._plan(job, ["-refresh-only"])
        plan, refreshed = saved.decode(), saved.file.refreshed
        if refreshed is None:
            self._planned = _Planned(saved, plan, destroy=False)
            self.apply()
            return plan
        # Applying such a plan would only save the state that it holds, less the outputs that are gone.
        gone = {name for name, change in plan.outputs.items() if change.action == "delete"}
        outputs = {name: stored for name, stored in refreshed["outputs"].items() if name not in gone}
        self._planned = None
        self._save(config, {**refreshed, "outputs": outputs})
        self._state = statefile.decode_state(self._document, job.schemas)
        return plan

    @interruptible
    def import_(self, config: Configuration, address: Address, import_id: str | Value) -> Imported:
        others = [
            each for each in statefile.entries(self._document) if each.address != address or each.is_deposed
        ]
        job = self._commands.prepare(config, statefile.from_entries(self._document, others))
        self._importing = Operation("import", str(address))
        try:
            saved = self._plan_import(job, address, import_id)
        finally:
            self._importing = None
        plan = saved.decode()
        changes = (
            copy_with(each, importing=False) if each.address == str(address) else each
            for each in plan.changes
        )
        source = saved.prior_sources.get(str(address))
        if source is None:
            raise _error(f"{self._program} imported nothing for the id {import_id!r}", "", Code.CONFIG_ERROR)
        return Imported(
            plan.prior_state.objects[str(address)],
            copy_with(plan, changes=tuple(changes)),
            job.schemas.is_legacy(source, address, self._commands.folder / "questions.log"),
        )

    @interruptible
    def load_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        version = document.get("version")
        if version in (1, 2, 3):
            summary = f"{origin} is a state of format {version}, and {self._program} can use only format 4"
            raise _error(summary, "", Code.UNSUPPORTED, "Run this test with --tfacc-engine=reference.")
        if version != statefile.FORMAT:
            raise _error(f"{origin} is not a state file", f"Its version is {version!r}.", Code.CONFIG_ERROR)
        try:
            job = self._commands.prepare(config, {**statefile.EMPTY, **document})
            state = statefile.decode_state(job.state, job.schemas)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            detail = f"A field {error} is missing." if isinstance(error, KeyError) else str(error)
            raise _error(f"{origin} is not a valid state file", detail, Code.CONFIG_ERROR) from None
        self._planned, self._state = None, state
        self._save(config, job.state)

    @interruptible
    def find_survivors(self, config: Configuration) -> list[Address]:
        return self._destroyed.check(self._commands, config)

    @interruptible
    def query(self, config: Configuration) -> list[Listing]:
        if self._program == "tofu" or find_version(self._program) < _QUERY_SINCE:
            fix = "Use --tfacc-engine=reference, or Terraform 1.14 or later."
            raise _error(f"this version of {self._program} runs no queries", "", Code.UNSUPPORTED, fix)
        job = self._commands.prepare(config, self._document)
        return queries.listings(job, self._commands.query(job))

    @interruptible
    def list_types(self, config: Configuration) -> Mapping[str, tuple[str, Block]]:
        return queries.listable(self._commands.prepare(config, self._document))

    @interruptible
    def plan_generating(self, config: Configuration, out: str, *, refresh: bool = True) -> Plan:
        job = self._commands.prepare(config, self._document)
        return self._plan(job, [f"-refresh={str(refresh).lower()}", f"-generate-config-out={out}"]).decode()

    def close(self) -> None:
        self._commands.close()

    def _save(self, config: Configuration, document: Document) -> None:
        self._document = document
        if saver := self._context.saver:
            saver.use(config)
            saver.save(statefile.saved_objects(document))

    def _plan(self, job: Job, options: Sequence[str], name: str = "other.tfplan") -> SavedPlan:
        if self._program == "tofu":
            refuse_actions(job.declarations)
        run, saved = self._commands.plan(job, self._commands.folder / name, options)
        if job.config.allow_deferral and any("-allow-deferral" in str(each) for each in run.errors):
            fix = "Use --tfacc-engine=reference, or an alpha release of Terraform."
            raise _error(f"this build of {self._program} cannot defer changes", "", Code.UNSUPPORTED, fix)
        run.check()
        if saved is None:
            raise _error(f"{self._program} reported no error, but saved no plan", "", Code.UNSUPPORTED)
        return saved

    def _plan_import(self, job: Job, address: Address, import_id: str | Value) -> SavedPlan:
        if isinstance(import_id, Value) and find_version(self._program) < _IDENTITY_SINCE:
            fix = "Use version 1.12 or later, or --tfacc-engine=reference."
            summary = f"this version of {self._program} cannot import by identity"
            raise _error(summary, "", Code.UNSUPPORTED, fix)
        block = import_block(address, import_id)
        try:
            return self._plan(
                job.adding("_tfacc_import.tf", Source("the import step", block)), ["-refresh=false"]
            )
        except DiagnosticError as error:
            needs_command = any(each.summary.startswith(_ONLY_BY_COMMAND) for each in error.diagnostics)
            if not needs_command or isinstance(import_id, Value):
                raise
        document = self._commands.import_(job, address, import_id)
        wanted = {address, *(each.address for each in statefile.entries(job.state))}
        entries = [each for each in statefile.entries(document) if each.address in wanted]
        imported = statefile.from_entries(document, entries)
        return self._plan(copy_with(job, state=imported), ["-refresh=false"])


def _error(summary: str, detail: str, code: Code, fix: str = "") -> DiagnosticError:
    return DiagnosticError([Diagnostic(summary, detail, code=code, fix=fix)])
