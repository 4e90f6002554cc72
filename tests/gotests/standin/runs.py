"""Running the Go tests in `suite/` behind a stand-in, and keeping all that was said."""

import functools
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.gotests.standin.folder import Folder
from pytest_tfacc.gotests.standin.server import open_stand_in
from pytest_tfacc.providers.go.building import GoBuilder, GoPackage
from pytest_tfacc.providers.launcher import Launcher, with_go_defaults
from pytest_tfacc.providers.spec import Build, ProviderSpec
from tests.support import tools

SUITE = Path(__file__).with_name("suite")


@dataclass
class Run:
    status: int = 0
    output: str = ""
    exchanges: list = field(default_factory=list)
    """Each request with its response."""
    observed: list = field(default_factory=list)
    """Each command with its outcome."""
    notices: list = field(default_factory=list)

    def before(self, command):
        pass

    def after(self, command, outcome):
        self.observed.append((command, outcome))

    def of_kind(self, kind):
        return [(command, outcome) for command, outcome in self.observed if command.kind == kind]


class Suite:
    def __init__(self, tmp_path_factory):
        self._temporary = tmp_path_factory.mktemp
        self.cache = self._temporary("stand-in")
        self.binary = functools.cache(self._binary)

    def _binary(self, package):
        return GoBuilder().built(GoPackage("suite", SUITE / package, (), self.cache, "", is_test=True)).path

    def context(self):
        scratch = self._temporary("engine")
        old, new = (Build((str(tools.released_provider("random", each)),)) for each in ("3.6.0", "3.9.0"))
        providers = {"random": ProviderSpec("random", "hashicorp/random", new, releases={"3.6.0": old})}
        return EngineContext(providers, Launcher(scratch, scratch / "log", dict), scratch)

    def run(self, test, engine="reference", *, package=".", clis=("terraform", "tofu"), run=None, **options):
        run, binary, respond = run or Run(), self.binary(package), Folder.respond

        def recording(folder, request):
            run.exchanges.append((request, respond(folder, request)))
            return run.exchanges[-1][1]

        with open_stand_in(self.context(), cache=self.cache):
            pass  # It builds the program, while `go` is still on PATH.
        path = os.pathsep.join(str(getattr(tools, name)().parent) for name in clis)
        with (
            mock.patch.dict(os.environ, PATH=path),
            mock.patch.object(Folder, "respond", recording),
            open_stand_in(
                self.context(), cache=self.cache, engine=engine, observer=run, **options
            ) as stand_in,
        ):
            run.stand_in = stand_in
            temporary = {"TF_ACC_TEMP_DIR": str(self._temporary("go")), "PATH": os.defpath}
            done = subprocess.run(
                [binary, f"-test.run=^{test}$", "-test.v", "-test.parallel=4", "-test.timeout=10m"],
                cwd=SUITE / package,
                env=with_go_defaults({**stand_in.environment, **temporary}),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                check=False,
            )
        run.status, run.output, run.notices = done.returncode, done.stdout, stand_in.notices
        assert f"=== RUN   {test}" in run.output
        return run
