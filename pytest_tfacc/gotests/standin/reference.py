"""The CLI's commands, answered by the reference engine."""

import json
import platform
import sys
import uuid
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.problems import config_error, unsupported
from pytest_tfacc.engines.reference.resident import ResidentEngine, SavedPlan
from pytest_tfacc.gotests.standin.backend import Result, Site
from pytest_tfacc.gotests.standin.messages import Request, Response
from pytest_tfacc.gotests.standin.output.checks import Namespaces, checks_json, unchecked_json
from pytest_tfacc.gotests.standin.output.diagnostics import Printer
from pytest_tfacc.gotests.standin.output.plan_json import plan_json
from pytest_tfacc.gotests.standin.output.plan_text import plan_text
from pytest_tfacc.gotests.standin.output.query_json import query_json
from pytest_tfacc.gotests.standin.output.state_json import StateJson
from pytest_tfacc.gotests.standin.output.values import TERRAFORM_VERSION
from pytest_tfacc.gotests.standin.output.wording import in_terraforms_words
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.listings import Listing
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.values.wire import dump_json

_WITHOUT_EFFECT = {"no-color", "input", "lock", "lock-timeout", "parallelism", "auto-approve", "backup"}
_FLAGS = {
    "init": {"backend", "get", "upgrade", "force-copy", "reconfigure"},
    "plan": {
        "out",
        "refresh",
        "destroy",
        "detailed-exitcode",
        "replace",
        "generate-config-out",
        "allow-deferral",
    },
    "apply": {"refresh", "allow-deferral"},
    "destroy": {"refresh"},
    "refresh": set(),
    "query": {"json"},
    "import": {"config"},
    "taint": set(),
    "state rm": set(),
    "show": {"json"},
}
"""The commands that are known, each with the flags that it heeds. Any other is left to a real CLI."""
_ARGUMENTS = {"apply": (0, 1), "show": (0, 1), "import": (2,), "taint": (1,), "state rm": (1,)}
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


def own_version(request: Request, *, deferral: bool = False) -> Response:
    """Go tests pass `-allow-deferral` only to an alpha release."""
    version = TERRAFORM_VERSION + "-alpha" * deferral
    system = f"{sys.platform}_{_ARCHITECTURES.get(platform.machine(), platform.machine())}"
    if "json" not in request.flags:
        return Response(f"Terraform v{version}\non {system}\n")
    about = {"platform": system, "provider_selections": {}, "terraform_outdated": False}
    return Response(json.dumps({"terraform_version": version, **about}) + "\n")


@dataclass(frozen=True)
class _PlanFile:
    token: str
    """What the file holds. The plan itself stays here."""
    saved: SavedPlan
    serial: int
    checks: list[Any]


class Reference:
    def __init__(self, site: Site) -> None:
        self.attempted: Plan | None = None
        self._site = site
        self._engine = ResidentEngine(replace(site.context, saver=site.saver))
        self._json = StateJson(site.providers.sources, self._engine.numbering)
        self._printer = Printer(site.path, site.providers.sources, self.provider_of)
        self._loaded = site.state_file.document if not site.state_file.path.exists() else None
        self._builds: object = None
        self._plans: dict[Path, _PlanFile] = {}
        self._checks: list[Any] = []
        self._state: State | None = None

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = self._engine.state
        return self._state

    def current_operation(self) -> Operation | None:
        return self._engine.current_operation()

    def provider_of(self, address: str) -> str:
        return self._json.provider_address(
            self._engine.provider_of(self._site.config, Address.parse(address))
        )

    def begin_command(self, request: Request) -> None:
        if self._builds != self._site.providers.builds:
            self._builds = self._site.providers.builds
            self._engine.forget_providers()
        if request.kind != "init":
            self._load()

    def end_command(self) -> None:
        self.attempted = None
        self._engine.detach()

    def interrupt(self) -> None:
        self._engine.interrupt()

    def close(self) -> None:
        self._engine.close()

    def run(self, request: Request) -> Result:
        if request.kind not in _FLAGS or len(request.arguments) not in _ARGUMENTS.get(request.kind, (0,)):
            raise unsupported(f"the command `{request.kind}`")
        if flags := sorted(request.flags.keys() - _WITHOUT_EFFECT - _FLAGS[request.kind]):
            raise unsupported(f"`{request.kind} -{flags[0]}`")
        if variable := next((name for name in request.environment if name.startswith("TF_CLI_ARGS")), None):
            raise unsupported(variable)
        command: Callable[[Request], Result] = getattr(self, f"_{request.kind.replace(' ', '_')}")
        return command(request)

    def _init(self, request: Request) -> Result:
        return self._done()

    def _plan(self, request: Request) -> Result:
        site, flags = self._site, request.flags
        saved = (
            self._generating_plan(request) if "generate-config-out" in flags else self._plain_plan(request)
        )
        if path := request.plan_file:
            serial, checks = site.state_file.document["serial"], _checks_of(saved, saved.planned.namespaces)
            file = self._plans[path] = _PlanFile(uuid.uuid4().hex, saved, serial, checks)
            path.write_text(file.token)
        return self._done(saved.plan, 2 if "detailed-exitcode" in flags and saved.has_changes else 0)

    def _plain_plan(self, request: Request) -> SavedPlan:
        flags = request.flags
        forced = [word.partition("=")[2] for word in request.words if word.startswith("-replace=")]
        return self._engine.save_plan(
            self._config(request),
            refresh=flags.get("refresh") != "false",
            replace=list(map(parse_address, forced)),
            destroy=flags.get("destroy") == "true",
        )

    def _generating_plan(self, request: Request) -> SavedPlan:
        site, flags = self._site, request.flags
        if other := flags.keys() & {"destroy", "replace"}:
            raise unsupported(f"`plan -generate-config-out` with `-{min(other)}`")
        saved = self._engine.save_generating_plan(
            site.config, flags["generate-config-out"], refresh=flags.get("refresh") != "false"
        )
        site.configs.read(request.environment)
        saved.config = site.config
        return saved

    def _query(self, request: Request) -> Result:
        """Its errors are lines of JSON too, which is where the framework looks for them."""
        if "json" not in request.flags:
            raise unsupported("`query` as text")
        site = self._site
        listings: list[Listing] = []
        errors: tuple[Diagnostic, ...] = ()
        try:
            listings = self._engine.query(site.config)
        except DiagnosticError as error:
            errors = error.diagnostics
            if any(each.code is Code.UNSUPPORTED for each in errors):
                raise
        said = (*site.context.journal.warnings, *errors)
        worded = (in_terraforms_words(each, site.providers.sources, self.provider_of) for each in said)
        response = Response(query_json(listings, worded), status=int(bool(errors)))
        return Result(response, errors=errors, listed=[each for one in listings for each in one.results])

    def _config(self, request: Request) -> Configuration:
        return replace(self._site.config, allow_deferral=request.flags.get("allow-deferral") == "true")

    def _apply(self, request: Request) -> Result:
        if not (path := request.plan_file):
            refresh = request.flags.get("refresh") != "false"
            return self._carry_out(self._engine.save_plan(self._config(request), refresh=refresh))
        file = self._plan_file(path)
        if file.serial != self._site.state_file.document["serial"] or file.saved.was_applied:
            detail = (
                "The given plan file can no longer be applied because the state was changed by another "
                "operation after the plan was created."
            )
            raise config_error("Saved plan is stale", detail)
        return self._carry_out(file.saved)

    def _destroy(self, request: Request) -> Result:
        refresh = request.flags.get("refresh") != "false"
        return self._carry_out(self._engine.save_final_destroy(self._site.config, refresh=refresh))

    def _carry_out(self, saved: SavedPlan) -> Result:
        self.attempted = saved.plan
        try:
            self._engine.apply_saved(saved)
        finally:
            self._write()
        self._checks = _checks_of(saved, (saved.applier or saved.planned).namespaces)
        result = self._done(saved.plan)
        if saved.planned.destroys_all:
            return replace(result, find_survivors=lambda: self._engine.find_survivors(saved.config))
        return result

    def _refresh(self, request: Request) -> Result:
        planned = self._engine.refresh_all(self._site.config)
        self._write()
        self._checks = []
        return self._done(replace(planned.public(self._engine.numbering), outputs={}))

    def _import(self, request: Request) -> Result:
        written, import_id = request.arguments
        try:
            address = parse_address(written)
        except ValueError as error:
            raise config_error("Invalid address", f"{error}.") from None
        self._engine.import_for_good(self._site.config, address, import_id)
        self._write()
        return self._done()

    def _taint(self, request: Request) -> Result:
        self._site.state_file.taint(request.arguments[0])
        return self._edited()

    def _state_rm(self, request: Request) -> Result:
        self._site.state_file.remove(request.arguments[0])
        return self._edited()

    def _edited(self) -> Result:
        self._state = self._site.state_file.after_edit(self.state)
        return self._done()

    def _show(self, request: Request) -> Result:
        if path := request.plan_file:
            file = self._plan_file(path)
            if "json" not in request.flags:
                return Result(Response(plan_text(file.saved)))
            document = plan_json(file.saved, self._json, file.checks, file.saved.planned.generated)
        elif "json" in request.flags:
            document = self._json.shown(self._engine.store, self._checks)
        else:
            raise unsupported("`show` of the state as text")
        return Result(Response(dump_json(document) + "\n"))

    def _plan_file(self, path: Path) -> _PlanFile:
        file = self._plans.get(path)
        if file is None or not path.is_file() or path.read_bytes() != file.token.encode():
            raise config_error(
                f'Failed to load "{path.name}" as a plan file', "This test has saved no such plan."
            )
        return file

    def _done(self, plan: Plan | None = None, status: int = 0) -> Result:
        return Result(Response(self._printer.text(self._site.context.journal.warnings), status=status), plan)

    def _load(self) -> None:
        file = self._site.state_file
        if self._loaded is not file.document:
            self._engine.take_state(self._site.config, file.document, file.path.name)
            self._loaded, self._state = file.document, None

    def _write(self) -> None:
        self._state = None
        self._site.state_file.write(self._json.stored(self._engine.store))
        self._loaded = self._site.state_file.document


def _checks_of(saved: SavedPlan, namespaces: Namespaces) -> list[Any]:
    planned = saved.planned
    return unchecked_json(planned.program.root) if planned.destroys_all else checks_json(namespaces)
