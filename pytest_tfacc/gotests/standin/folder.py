"""One working folder: which engine answers its commands, and what the observer learns of them."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.engines.cli.program import Program, find_program
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext, Journal
from pytest_tfacc.engines.saving import LentFile, SavedObject, StateSaver
from pytest_tfacc.gotests.standin.backend import Backend, Result, Site
from pytest_tfacc.gotests.standin.configs import ConfigReader
from pytest_tfacc.gotests.standin.messages import Request, Response
from pytest_tfacc.gotests.standin.observing import Command, Observer, Outcome
from pytest_tfacc.gotests.standin.output.diagnostics import Printer
from pytest_tfacc.gotests.standin.providers import Providers, ReattachingLauncher
from pytest_tfacc.gotests.standin.real_cli import RealCli
from pytest_tfacc.gotests.standin.reference import Reference
from pytest_tfacc.gotests.standin.state_file import StateFile
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.operations import Operation

_FALLBACKS: tuple[Program, ...] = ("terraform", "tofu")


class Folder:
    def __init__(
        self,
        path: Path,
        context: EngineContext,
        program: Program | None,
        observer: Observer | None,
        saver: Callable[[], StateSaver | None],
        notices: list[str],
    ) -> None:
        self._observer = observer
        self._notices = notices
        self._saver = _SaverFromFirstApply(saver)
        self._new_notices: list[str] = []
        given = context.launcher
        providers = Providers(context.providers, given, self._new_notices)
        launcher = ReattachingLauncher(
            path, given.log, providers.environment, given.timeout, given.on_secrets, given.schema_cache
        )
        own = replace(context, providers=providers.specs, launcher=launcher, journal=Journal(), saver=None)
        self._site = Site(path, own, self._saver, providers, ConfigReader(path), StateFile(path))
        self._backend: Backend = RealCli(self._site, program) if program else Reference(self._site)
        self._plans: dict[Path, tuple[Configuration, bool]] = {}
        """The config of each saved plan, and whether it destroys."""

    def current_operation(self) -> Operation | None:
        return self._backend.current_operation()

    def interrupt(self) -> None:
        self._backend.interrupt()

    def close(self) -> None:
        self._backend.close()

    def respond(self, request: Request) -> Response:
        self._site.context.journal.clear()
        try:
            refused = self._prepare(request)
            command = self._command(request)
            if self._observer:
                self._observer.before(command)
            result = refused or self._run(request, command)
            outcome = self._outcome(result)
            if self._observer:
                self._observer.after(command, outcome)
            return result.response
        finally:
            self._backend.end_command()

    def _prepare(self, request: Request) -> Result | None:
        """Takes in what the test has changed since the last command."""
        site = self._site
        try:
            site.state_file.reload()
            if request.kind == "init":
                site.providers.forget()
            if request.has_providers:
                if not request.arguments or request.kind not in ("show", "apply"):  # A plan holds its config.
                    site.configs.read(request.environment, queries=request.kind == "query")
                requirements = site.configs.last.requirements
                site.providers.update(request.environment, requirements, site.state_file.sources)
                self._backend.begin_command(request)
        except DiagnosticError as error:
            return self._failed(error.diagnostics)
        return None

    def _command(self, request: Request) -> Command:
        site, flags, config = self._site, request.flags, self._site.config
        if request.kind == "apply" and (path := request.plan_file):
            config, destroys = self._plans.get(path, (config, False))
            flags = {**flags, "destroy": "true"} if destroys else flags
        reattached = site.providers.reattached if request.has_providers else {}
        context = replace(site.context, providers=dict(site.providers.specs), journal=Journal())
        state = self._backend.state
        return Command(request.kind, flags, request.arguments, site.path, config, state, reattached, context)

    def _run(self, request: Request, command: Command) -> Result:
        if request.kind in ("apply", "destroy"):
            self._saver.begin()
        if request.kind == "plan" and (path := request.plan_file):
            self._plans[path] = command.config, command.destroys
        try:
            try:
                return self._backend.run(request)
            except DiagnosticError as error:
                self._fall_back(request, error)
            return self._backend.run(request)
        except DiagnosticError as error:
            return self._failed(error.diagnostics)

    def _fall_back(self, request: Request, error: DiagnosticError) -> None:
        """Hands this folder to a real CLI for good, or else raises the error."""
        lacking = [each for each in error.diagnostics if each.code is Code.UNSUPPORTED]
        if not lacking or not isinstance(self._backend, Reference) or self._site.context.journal.operations:
            raise error
        program = next(filter(_is_installed, _FALLBACKS), None)
        if program is None:
            fix = "Put `terraform` or `tofu` on PATH, and it will run this test."
            raise DiagnosticError(replace(each, fix=fix) for each in lacking)
        self._new_notices.append(f"{lacking[0].summary}, so {program} ran the rest of this test.")
        self._site.context.journal.clear()
        state = self._backend.state
        self._backend.close()
        self._backend = RealCli(self._site, program, state)
        self._backend.begin_command(request)

    def _failed(self, errors: Sequence[Diagnostic]) -> Result:
        printer = Printer(self._site.path, self._site.providers.sources, self._backend.provider_of)
        stdout = printer.text(self._site.context.journal.warnings)
        return Result(Response(stdout, printer.text(errors), 1), errors=errors)

    def _outcome(self, result: Result) -> Outcome:
        journal = self._site.context.journal
        notices = [each for each in dict.fromkeys(self._new_notices) if each not in self._notices]
        self._notices += notices
        return Outcome(
            self._backend.state,
            result.plan or self._backend.attempted,
            tuple(journal.operations),
            tuple(journal.warnings),
            result.errors,
            tuple(journal.forgiven),
            notices,
            result.find_survivors,
            tuple(journal.progress),
            result.listed,
        )


def _is_installed(program: Program) -> bool:
    with contextlib.suppress(UsageError):
        return bool(find_program(program))
    return False


class _SaverFromFirstApply:
    """An import step's folder holds objects that another folder owns, and must not have them destroyed."""

    def __init__(self, make: Callable[[], StateSaver | None]) -> None:
        self._make = make
        self._has_begun = False
        self._saver: StateSaver | None = None

    def begin(self) -> None:
        if not self._has_begun:
            self._has_begun, self._saver = True, self._make()

    def use(self, config: Configuration) -> None:
        if self._saver:
            self._saver.use(config)

    def save(self, objects: Sequence[SavedObject]) -> None:
        if self._saver:
            self._saver.save(objects)

    def lend_file(self) -> LentFile | None:
        return self._saver.lend_file() if self._saver else None
