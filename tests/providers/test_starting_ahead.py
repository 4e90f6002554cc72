import contextlib
import shutil

import psutil
import pytest

from pytest_tfacc.providers import describing
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build
from tests.support import tools
from tests.support.provider_calls import configured, create


@pytest.fixture
def binary(tmp_path):
    return shutil.copy(tools.released_provider("random", "3.9.0"), tmp_path / "provider")


@pytest.fixture
def build(binary):
    return Build((str(binary),))


@pytest.fixture
def ambient():
    return {"HTTPS_PROXY": "http://provider:first@127.0.0.1:1"}


@pytest.fixture
def launcher(tmp_path, ambient, monkeypatch):
    monkeypatch.setattr(describing, "SMALLEST_KEPT_BYTES", 0)
    (tmp_path / "cache").mkdir()
    return Launcher(tmp_path, tmp_path / "log", lambda own: own | ambient, schema_cache=tmp_path / "cache")


def running(build):
    return {each.pid for each in psutil.Process().children() if tuple(each.cmdline()) == build.command}


def processes_during_use(launcher, build):
    with contextlib.closing(launcher.launch("p", build)) as provider:
        assert not create(configured(provider), "random_pet").failed
        return running(build)


def test_a_provider_that_is_not_known_to_be_large_waits_until_it_is_needed(launcher, build):
    with launcher.starting_ahead("p", build):
        assert not running(build)


def test_only_the_first_launch_takes_the_process(launcher, build):
    processes_during_use(launcher, build)
    with launcher.starting_ahead("p", build):
        (early,) = running(build)
        assert processes_during_use(launcher, build) == {early}
        assert early not in processes_during_use(launcher, build)


@pytest.mark.parametrize("changed", ["environment", "binary"])
def test_a_launch_that_differs_gets_its_own_and_the_unused_one_ends(
    launcher, build, binary, ambient, changed
):
    processes_during_use(launcher, build)
    with launcher.starting_ahead("p", build):
        (early,) = running(build)
        if changed == "environment":
            ambient["HTTPS_PROXY"] = "http://provider:second@127.0.0.1:1"
        else:
            shutil.copy(binary, binary.with_name("rebuilt")).replace(binary)
        assert len(processes_during_use(launcher, build) - {early}) == 1
    assert not running(build)
