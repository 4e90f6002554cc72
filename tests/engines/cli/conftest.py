import os
import time
from pathlib import Path

import pytest

from pytest_tfacc.engines.cli.engine import CliEngine
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build, ProviderSpec
from pytest_tfacc.values.plain import from_python
from tests.support import lab, tools


class Bench:
    """An engine with its folders, driven as the steps drive it."""

    def __init__(self, folder, program, providers, environment, timeout, **options):
        self.program = program
        # Spaces and quotes in every path show that nothing is passed unquoted.
        self.folder = folder / "it's a $test"
        self.workdir, self.origin, scratch = (self.folder / name for name in ("work", "from/root", "scratch"))
        for each in (self.workdir, self.origin, scratch):
            each.mkdir(parents=True)
        self.log = self.folder / "providers.log"
        base = {"PATH": os.environ["PATH"], **environment}
        launcher = Launcher(self.workdir, self.log, lambda own: {**base, **own}, timeout)
        context = EngineContext({spec.name: spec for spec in providers}, launcher, scratch, **options)
        self.scratch, self.journal = scratch, context.journal
        self.engine = CliEngine(context, program)
        self.cloud = lab.Cloud(self.workdir)

    def config(self, text, /, release=None, name="main.tf", **variables):
        for stale in self.workdir.glob("main.tf*"):
            stale.unlink()
        if text is not None:
            (self.workdir / name).write_bytes(text.encode())
        values = {key: from_python(value) for key, value in variables.items()}
        files = {} if text is None else {name: "<step>" + name.removeprefix("main.tf")}
        return Configuration(files, self.origin, values, "tfacc-123", release)

    def apply(self, text, /, destroy=False, **arguments):
        plan = self.engine.plan(self.config(text, **arguments), destroy=destroy)
        self.engine.apply()
        return plan

    def errors(self, text, /, **arguments):
        with pytest.raises(DiagnosticError) as raised:
            self.apply(text, **arguments)
        return raised.value.diagnostics

    def processes(self):
        """The ids of the processes that stay in this bench's folder. A killed one takes a moment to go."""
        deadline = time.monotonic() + 5
        while (found := self._processes_now()) and time.monotonic() < deadline:
            time.sleep(0.05)
        return found

    def _processes_now(self):
        found = []
        for link in Path("/proc").glob("[0-9]*/cwd"):
            try:
                if link.readlink() == self.workdir:
                    found.append(int(link.parent.name))
            except OSError:
                continue
        return found


@pytest.fixture(params=["tofu", "terraform"])
def program(request):
    return request.param


@pytest.fixture
def make_bench(program, tmp_path, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(getattr(tools, program)()))
    benches = []

    def make(*providers, environment=None, timeout=60, **options):
        benches.append(Bench(tmp_path, program, providers, environment or {}, timeout, **options))
        return benches[-1]

    yield make
    for bench in benches:
        bench.engine.close()
        assert bench.processes() == []


@pytest.fixture
def lab_spec():
    def make(config="", **env):
        return ProviderSpec("lab", lab.SOURCE, Build(lab.COMMAND, env), config)

    return make


@pytest.fixture
def released():
    def make(name, version, **releases):
        def build(version):
            return Build((str(tools.released_provider(name, version)),))

        earlier = {label: build(version) for label, version in releases.items()}
        return ProviderSpec(name, f"hashicorp/{name}", build(version), releases=earlier)

    return make
