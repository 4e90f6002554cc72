"""The one test that is measured (create, update, import, destroy), and how pytest runs it."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from dataclasses import dataclass

from benchmarks.support.measuring import measure
from tests.support import tools

AWS_VARIABLES = {
    "AWS_ACCESS_KEY_ID": "AKIADUMMYDUMMYDUMMY0",
    "AWS_SECRET_ACCESS_KEY": "dummy-secret-key-0",
    "AWS_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}
DEMO_VARIABLES = {"DEMO_TOKEN": "let-me-in"}
_TEST = """
import pytest

@pytest.mark.parametrize("number", range({tests}))
def test_lifecycle(tfacc, number):
    tfacc.apply({work.create!r})
    tfacc.apply({work.update!r})
    tfacc.import_({work.address!r})
"""


@dataclass(frozen=True)
class Work:
    provider: str
    address: str
    create: str
    update: str


def _work(address, body, first, second):
    type_, name = address.split(".")
    create, update = (f'resource "{type_}" "{name}" {{\n{body % value}\n}}\n' for value in (first, second))
    return Work(type_.partition("_")[0], address, create, update)


DEMO = _work("demo_connection.c", 'name = "uplink"\ntype = "shared"\nvlans = [%d]', 100, 200)
WAITING = _work("demo_server.s", 'name = "web"\npower = %s', "true", "false")
RANDOM = _work("random_string.s", "length = %d", 8, 9)
AWS = _work("aws_ssm_parameter.p", 'name = "/bench/p"\ntype = "String"\nvalue = "%s"', "first", "second")


def random_provider():
    return tools.released_provider("random", "3.9.0")


def aws_provider():
    return tools.released_provider("aws", "6.46.0")


def plain_environment(folder):
    """Nothing of the user's: no credentials, no CLI configuration, no logging and no update checks."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "CHECKPOINT_DISABLE": "1"}


class Suite:
    """A project of its own. Of the installed pytest plugins, it loads only those that it uses."""

    def __init__(
        self, folder, work, tests, binary, *, config="", variables=None, upstream=None, isolation="test"
    ):
        self.folder = folder / "suite"
        self.folder.mkdir()
        self._environment = plain_environment(folder) | {
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
        }
        if binary.is_dir():  # Go finds its caches through HOME.
            places = ["go", "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE"]
            self._environment |= json.loads(subprocess.check_output(places))
        settings = {
            "isolation": isolation,
            f"providers.{work.provider}.{'go' if binary.is_dir() else 'path'}": str(binary),
            f"providers.{work.provider}.config": config,
            **{f"providers.{work.provider}.env.{name}": text for name, text in (variables or {}).items()},
            'upstreams."*"': upstream or "http://127.0.0.1:1",
        }
        (self.folder / "tfacc.toml").write_text(
            "".join(f"{key} = {json.dumps(text)}\n" for key, text in settings.items())
        )
        (self.folder / "test_lifecycle.py").write_text(_TEST.format(tests=tests, work=work))

    def pytest(self, *arguments):
        command = [sys.executable, "-m", "pytest", "-q", f"--basetemp={self.folder.parent / 'tmp'}"]
        return measure([*command, *arguments], self.folder, self._environment)

    def run(self, *arguments):
        return self.pytest("-p", "tfacc", "--tfacc", *arguments)


def recorded_aws_suite(folder, moto):
    suite = Suite(folder, AWS, 1, aws_provider(), variables=AWS_VARIABLES, upstream=moto)
    suite.run("--tfacc-mode=record")
    return suite


def demo_suite(folder, tests, cloud, scheme):
    binary = folder.parent / "terraform-provider-demo"
    subprocess.run(["go", "build", "-o", binary], cwd=tools.ROOT / "examples/go", check=True)
    config = f'endpoint = "{scheme}://api.demo.test"'
    return Suite(folder, DEMO, tests, binary, config=config, variables=DEMO_VARIABLES, upstream=cloud)


def recorded_waiting_suite(folder, cloud):
    suite = Suite(folder, WAITING, 1, tools.ROOT / "examples/go", variables=DEMO_VARIABLES, upstream=cloud)
    suite.run("--tfacc-mode=record")
    return suite


def running_moto():
    return _serving("moto.server", "--host=127.0.0.1")


def running_demo_cloud():
    return _serving("examples.demo.cloud")


@contextlib.contextmanager
def _serving(module, *arguments):
    """In a process of its own, which is counted on neither side."""
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    command = [sys.executable, "-m", module, f"--port={port}", *arguments]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=tools.ROOT, **quiet) as server:
        try:
            while not _is_listening(port):
                if server.poll() is not None:
                    sys.exit(f"{module} exited with status {server.returncode}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
