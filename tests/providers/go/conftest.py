import json
import os
import subprocess
from pathlib import Path

import pytest

from pytest_tfacc.providers.go.building import GoBuilder, GoPackage
from tests.support.go import require_go

WAITER = Path(__file__).with_name("waiter")


def pytest_addoption(parser):
    """These exist only when the command line names this folder, or a file in it."""
    parser.addoption("--clock-runs", type=int, default=100, help="How often the clock's stress test runs.")
    parser.addoption("--waiter-flag", action="append", default=[], help="A flag for go build, such as -race.")


@pytest.fixture(scope="session", autouse=True)
def _go():
    require_go()


@pytest.fixture(scope="session")
def build_waiter(tmp_path_factory, pytestconfig):
    """Builds the program in `waiter/`, or another, with the overlay. GOTOOLCHAIN chooses the Go."""
    flags = tuple(pytestconfig.getoption("waiter_flag", ()))

    def build(folder=WAITER):
        package = GoPackage("waiter", folder, flags, tmp_path_factory.mktemp("go"), "")
        return GoBuilder(on_plain_build=pytest.fail).binary(package)

    return build


@pytest.fixture(scope="session")
def waiter_binary(build_waiter):
    return build_waiter()


@pytest.fixture
def waiter(waiter_binary, tmp_path):
    """Runs cases, and gives the result of each and the seconds that it saw pass."""

    def run(url, *cases, binary=waiter_binary, **variables):
        environment = {"PATH": os.environ["PATH"], **variables}
        # A clock that stalls, if only for a part of one wait, fails the test.
        output = subprocess.check_output([binary, url, *cases], env=environment, cwd=tmp_path, timeout=20)
        return [(each["result"], each["seconds"]) for each in map(json.loads, output.splitlines())]

    return run
