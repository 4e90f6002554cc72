"""Plans and applies configs of the framework twin on one engine, and notes all that can be compared."""

import contextlib
import os
from dataclasses import dataclass, field, replace

from pytest_tfacc.engines.cli.engine import CliEngine
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.engine import ReferenceEngine
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build, ProviderSpec
from pytest_tfacc.values.plain import from_python
from tests.engines import rpcs


@dataclass
class Run:
    """One plan and its apply. `requests` has those of each."""

    actions: dict = field(default_factory=dict)
    invocations: list = field(default_factory=list)
    deferred: dict = field(default_factory=dict)
    operations: list = field(default_factory=list)
    progress: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    warnings: list = field(default_factory=list)
    state: list = field(default_factory=list)
    outputs: dict = field(default_factory=dict)
    requests: list = field(default_factory=list)

    def in_any_order(self):
        """For a config that leaves a CLI some choice."""
        requests = [sorted(each, key=lambda one: str(sorted(one.items()))) for each in self.requests]
        return replace(
            self, operations=sorted(self.operations), progress=sorted(self.progress), requests=requests
        )


class Twin(contextlib.AbstractContextManager):
    def __init__(self, folder, programs, engine):
        self._log, self._workdir, scratch = folder / "requests", folder / "work", folder / "scratch"
        self._workdir.mkdir(parents=True)
        scratch.mkdir()
        self._log.touch()
        command = tuple(map(str, (programs / "relay", self._log, programs / "terraform-provider-twin")))
        spec = ProviderSpec("twin", "example/twin", Build(command, {"TWIN_SDK": "framework"}))
        launcher = Launcher(
            self._workdir, folder / "log", lambda own: {"PATH": os.environ["PATH"], **own}, 60
        )
        context = EngineContext({"twin": spec}, launcher, scratch)
        self._journal = context.journal
        self._engine = ReferenceEngine(context) if engine == "reference" else CliEngine(context, engine)

    def __exit__(self, *_):
        self._engine.close()

    def run(self, text, *, module=None, invoke=None, defer=False, destroy=False, **variables):
        (self._workdir / "main.tf").write_text(text)
        if module:
            (self._workdir / "m").mkdir(exist_ok=True)
            (self._workdir / "m/main.tf").write_text(module)
        config = Configuration(
            {"main.tf": "main.tf"},
            self._workdir,
            {name: from_python(value) for name, value in variables.items()},
            invoke=invoke and Address.parse(invoke),
            allow_deferral=defer,
        )
        run = Run()
        self._journal.clear()
        try:
            plan = self._engine.plan(config, destroy=destroy)
            run.requests.append(self._requests())
            run.actions = plan.actions
            run.invocations = [(each.address, each.occasion, repr(each.config)) for each in plan.invocations]
            run.deferred = {
                each.change.label: (each.reason, each.change.action) for each in plan.deferred_changes
            }
            if not plan.is_empty:
                self._engine.apply()
                run.requests.append(self._requests())
        except DiagnosticError as error:
            run.errors = sorted(map(_comparable, error.diagnostics), key=str)
            self._requests()
        run.operations = list(map(str, self._journal.operations))
        run.progress = list(self._journal.progress)
        run.warnings = sorted({str(each) for each in self._journal.warnings})
        run.state, run.outputs = sorted(self._engine.state), self._engine.state.outputs
        return run

    def _requests(self):
        """Without the differences that docs/engines.md lists."""
        found = [each for line in self._log.read_text().splitlines() if (each := rpcs.request_in(line))]
        self._log.write_text("")
        if any(each["method"] in ("ApplyResourceChange", "InvokeAction") for each in found):
            found = [{**each, "capabilities.deferral_allowed": None} for each in found]
        return [{**each, "terraform_version": None} for each in found if not each["method"].startswith("Get")]


def _comparable(error):
    """The details of core's own errors are each engine's own, and so is the path of a cycle."""
    if error.code is Code.PROVIDER_ERROR and "defer" not in error.summary:
        return error.code, error.summary, error.detail, error.address, error.path
    return error.code, error.summary.partition(":")[0]


def thing(name, *lines):
    named = [] if any(each.startswith("name =") for each in lines) else [f'name = "{name}"']
    return "\n".join([f'resource "twin_thing" "{name}" {{', *named, *lines, "}\n"])


def ring(name, *lines, meta=""):
    named = [] if any(each.startswith("name =") for each in lines) else [f'name = "{name}"']
    return "\n".join([f'action "twin_ring" "{name}" {{', meta, "config {", *named, *lines, "}", "}\n"])


def trigger(events, actions, condition=None):
    listed = ", ".join(f"action.twin_ring.{name}" for name in actions.split())
    lines = [f"events = [{events}]", f"actions = [{listed}]", f"condition = {condition}" if condition else ""]
    return "\n".join(["action_trigger {", *lines, "}"])


def lifecycle(*lines):
    return "\n".join(["lifecycle {", *lines, "}"])
