"""The CLI's commands, passed to OpenTofu or Terraform. It downloads nothing, and is watched as it runs."""

import contextlib
import functools
import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.errors import violations
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.plans.planfile import PlanFile
from pytest_tfacc.engines.cli.plans.saved_plan import SavedPlan, drift_between
from pytest_tfacc.engines.cli.program import Program, find_program
from pytest_tfacc.engines.cli.queries import result_in
from pytest_tfacc.engines.cli.runner import Outcome, Runner
from pytest_tfacc.engines.cli.schemas import Schemas
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.engines.cli.workspace import write_provider_script
from pytest_tfacc.engines.protocol import Journal
from pytest_tfacc.engines.reference.resident import ResidentEngine
from pytest_tfacc.gotests.standin.backend import Result, Site
from pytest_tfacc.gotests.standin.messages import Request, Response
from pytest_tfacc.gotests.standin.providers import (
    REATTACH_VARIABLE,
    TERRAFORM_HOST,
    full_source,
    reattach_entries,
)
from pytest_tfacc.gotests.standin.real_output import Progress, diagnostics_in
from pytest_tfacc.hcl.writing import block, quote
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.listings import ListResult
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.values.wire import dump_json, load_json

if TYPE_CHECKING:
    from pytest_tfacc.providers.schemas import ProviderSchemas

_HOSTS: dict[Program, str] = {"terraform": TERRAFORM_HOST, "tofu": "registry.opentofu.org"}
_PASSED_ON = ("TF_VAR_", "TF_CLI_ARGS", "TF_APPEND_USER_AGENT")
"""The runner drops every other setting of the CLI."""
_INIT = ("init", "-no-color", "-input=false", "-upgrade=true")


def real_version(program: Program, request: Request) -> Response:
    return _version(find_program(program), tuple(request.words))


@functools.cache
def _version(path: Path, words: tuple[str, ...]) -> Response:
    environment = {"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": "/dev/null"}
    done = subprocess.run(
        [path, *words], cwd="/", env=environment, capture_output=True, text=True, check=False
    )
    return Response(done.stdout, done.stderr, done.returncode)


class _PlanFile(NamedTuple):
    content: bytes
    shown: Response
    """What `show -json` printed. We need it first, and the test is given the same."""
    plan: Plan
    destroys: bool


class _KnownSchemas(Schemas):
    def load(self, spec: ProviderSpec) -> "ProviderSchemas":
        if known := description_of(spec.current).schemas:
            return known
        with contextlib.closing(self._launcher.launch(spec.name, spec.current)) as provider:
            return provider.schemas


class RealCli:
    def __init__(self, site: Site, program: Program, state: State | None = None) -> None:
        """`state` is that of the state file, if another engine has been at work."""
        self.attempted: Plan | None = None
        self.state = state or State()
        self._site = site
        self._program = program
        self._scratch = site.context.scratch.absolute() / "cli"
        self._scratch.mkdir(mode=0o700)
        self._schemas = _KnownSchemas(site.context.launcher, site.providers.spec_of, None)
        self._decoded = site.state_file.document if state is not None else None
        self._installed: object = None
        self._plans: dict[Path, _PlanFile] = {}
        self._runner: Runner | None = None
        self._running: Progress | ResidentEngine | None = None

    def current_operation(self) -> Operation | None:
        running = self._running
        return running.current_operation() if running else None

    def provider_of(self, address: str) -> str:
        return f'provider["{full_source(Address.parse(address).type.partition("_")[0])}"]'

    def begin_command(self, request: Request) -> None:
        if request.kind != "init":
            self._decode()

    def end_command(self) -> None:
        self.attempted = None

    def interrupt(self) -> None:
        if runner := self._runner:
            runner.stopping.set()

    def close(self) -> None:
        if runner := self._runner:
            runner.kill()

    def run(self, request: Request) -> Result:
        site, path = self._site, request.plan_file
        saved = self._plans.get(path) if path and path.is_file() else None
        if path and saved and path.read_bytes() != saved.content:
            saved = None
        if saved and request.kind == "show" and "json" in request.flags:
            return Result(saved.shown)
        if failed := self._install(request):
            return failed
        before, state = site.state_file.document, self.state
        is_apply = request.kind in ("apply", "destroy")
        if is_apply:
            self.attempted = saved.plan if saved else _deletions(state) if request.kind == "destroy" else None
            self._save()
        try:
            with self._lending_state() if is_apply else contextlib.nullcontext(()) as held:
                result = self._result(request, request.words, held)
        finally:
            site.state_file.reload()
            if site.state_file.document is not before or is_apply:
                self._save()
        if not request.has_providers:
            self.state = site.state_file.after_edit(state)
        elif request.kind != "init":
            self._decode()
        if request.kind == "query":
            return replace(result, listed=list(self._listed(result.response.stdout)))
        if result.errors:
            return result
        if request.kind == "plan" and path:
            return replace(result, plan=self._read_plan(request, path))
        if request.kind == "refresh":
            return replace(
                result, plan=Plan(drift=tuple(drift_between(state, self.state)), prior_state=self.state)
            )
        if request.kind == "destroy" or (is_apply and saved and saved.destroys):
            return replace(result, find_survivors=lambda: self._survivors(before))
        return result

    def _result(self, request: Request, words: Sequence[str], held: Sequence[int] = ()) -> Result:
        response, outcome, progress = self._execute(request, words, held)
        context = self._site.context
        context.journal.operations.extend(progress.applied)
        context.journal.progress.extend(progress.progress)
        found = diagnostics_in(f"{response.stdout}\n{response.stderr}") if "json" not in request.flags else []
        context.journal.warnings.extend(each for each in found if not each.is_error)
        if context.strict:
            context.journal.forgiven.extend(dict.fromkeys(violations.tolerated(outcome.log, set())))
        if outcome.timeout:
            raise DiagnosticError([outcome.timeout])
        if response.status == 0 or (response.status == 2 and "detailed-exitcode" in request.flags):
            return Result(response)
        errors = [each for each in found if each.is_error]
        said = f"Error: {self._program} exited with status {response.status}\n\n{response.stderr}"
        return Result(response, errors=errors or diagnostics_in(said))

    def _execute(
        self, request: Request, words: Sequence[str], held: Sequence[int] = ()
    ) -> tuple[Response, Outcome, Progress]:
        context, environment = self._site.context, request.environment
        settings = {name: text for name, text in environment.items() if name.startswith(_PASSED_ON)}
        settings["TF_CLI_CONFIG_FILE"] = str(self._scratch / "cli.tfrc")
        if entries := reattach_entries(environment):
            settings[REATTACH_VARIABLE] = json.dumps(self._under_own_host(entries))
        launcher = replace(context.launcher, environment=lambda _: environment)
        words = [
            f"-parallelism={context.parallelism}" if each == "-parallelism=10" else each for each in words
        ]
        importing = request.arguments[0] if words[0] == "import" and request.arguments else None
        progress = Progress(self._scratch / "stdout", context.parallelism, importing)
        self._runner, self._running = (
            Runner(find_program(self._program), launcher, self._scratch, settings),
            progress,
        )
        try:
            tls = any(self._schemas.needs_tls(each.spec) for each in self._site.providers.external.values())
            outcome = self._runner.run(words, progress, tls=tls, held=held)
        finally:
            self._runner = self._running = None
        stdout = progress.path.read_bytes().decode(errors="replace")
        return Response(stdout, outcome.stderr, outcome.status), outcome, progress

    def _under_own_host(self, entries: Mapping[str, object]) -> dict[str, object]:
        """The framework names Terraform's registry, where OpenTofu does not look for a bare name."""
        own = {f"{_HOSTS[self._program]}/{each.partition('/')[2]}": entry for each, entry in entries.items()}
        return {**own, **entries}

    def _install(self, request: Request) -> Result | None:
        """Lays out a mirror with the external providers, which is the only place that `init` may look in.

        The framework runs `init` itself, but may have done so while another engine had the folder.
        """
        site, mirror = self._site, self._scratch / "mirror"
        wanted = site.providers.builds, [each.key for each in site.configs.last.declarations.modules]
        if self._installed == wanted:
            return None
        shutil.rmtree(mirror, ignore_errors=True)
        mirror.mkdir()
        system = json.loads(_version(find_program(self._program), ("version", "-json")).stdout)["platform"]
        for index, (spec, version, _) in enumerate(site.providers.external.values()):
            short = full_source(spec.source).partition("/")[2]
            for source in {full_source(spec.source), f"{_HOSTS[self._program]}/{short}"}:
                folder = mirror / source / str(version) / system
                folder.mkdir(parents=True)
                settings = self._scratch / f"provider-{index}"
                write_provider_script(folder, source, spec.current, site.context.launcher, settings)
        method = block("filesystem_mirror", body=f"path = {quote(str(mirror))}\n")
        (self._scratch / "cli.tfrc").write_text(block("provider_installation", body=method))
        needs_init = site.providers.external or len(wanted[1]) > 1
        if request.kind != "init" and needs_init and (result := self._result(request, _INIT)).errors:
            return result
        self._installed = wanted
        return None

    def _read_plan(self, request: Request, path: Path) -> Plan:
        site = self._site
        response, _, _ = self._execute(request, ["show", "-json", "-no-color", str(path)])
        if response.status:
            raise DiagnosticError(diagnostics_in(f"Error: the plan cannot be shown\n\n{response.stderr}"))
        job = Job(
            site.config, site.configs.last.declarations, (), {}, site.state_file.document, self._schemas
        )
        document = load_json(response.stdout.strip().rpartition("\n")[2])
        plan = SavedPlan(job, path, document, PlanFile.read(path)).decode()
        self._plans[path] = _PlanFile(
            path.read_bytes(), response, plan, request.flags.get("destroy") == "true"
        )
        return plan

    def _listed(self, printed: str) -> Iterator[ListResult]:
        specs = self._site.providers.specs.values()
        for line in printed.split("\n"):
            if found := line.startswith('{"@') and load_json(line).get("list_resource_found"):
                type_name = found["resource_type"]
                schemas = next(each for each in map(self._schemas.load, specs) if type_name in each.lists)
                yield result_in(found, schemas.types[ResourceMode.MANAGED][type_name].block)

    def _decode(self) -> None:
        document = self._site.state_file.document
        if self._decoded is not document:
            self.state, self._decoded = statefile.decode_state(document, self._schemas), document

    def _save(self) -> None:
        self._site.saver.use(self._site.config)
        self._site.saver.save(statefile.saved_objects(self._site.state_file.document))

    @contextlib.contextmanager
    def _lending_state(self) -> Iterator[Sequence[int]]:
        """The CLI writes its state through a link, so that what it has made is on record if we are killed."""
        file, lent = self._site.state_file, self._site.saver.lend_file()
        if lent is None:
            yield ()
            return
        lent.path.write_text(dump_json(file.document) if file.path.exists() else "")
        file.path.unlink(missing_ok=True)
        file.path.symlink_to(lent.path)
        try:
            yield (lent.lock,)
        finally:
            file.path.unlink()
            shutil.copyfile(lent.path, file.path)

    def _survivors(self, before: Document) -> list[Address]:
        """A CLI reads only what is in its state, so the reference engine reads the deleted objects."""
        site = self._site
        self._running = engine = ResidentEngine(replace(site.context, journal=Journal()))
        try:
            return engine.survivors_of(site.config, before, site.state_file.path.name)
        finally:
            self._running = None
            engine.close()


def _deletions(state: State) -> Plan:
    return Plan(tuple(drift_between(state, State())), prior_state=state)
