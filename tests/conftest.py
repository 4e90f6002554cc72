import importlib
import os
import pkgutil
import shutil
import signal
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import pytest_tfacc
from pytest_tfacc.proxy.authority import Authority
from tests.support.go import keep_go_caches
from tests.support.project import Project
from tests.support.rig import Rig, Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    """These tests use the `tfacc` fixture themselves, against servers that they start on loopback."""
    config.option.tfacc = True
    config.option.tfacc_mode = "live"
    # pytester gives each test a new home, where the rules for secrets would be compiled again.
    os.environ.setdefault("KF_RULE_CACHE_DIR", str(Path.home() / ".cache" / "kingfisher"))
    keep_go_caches()
    # A shell starts a background job with Ctrl-C ignored, which the runs that tests interrupt inherit.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Some tests leave objects behind on purpose, in clouds that end with them.
    config.option.tfacc_state = tempfile.mkdtemp(prefix="tfacc-state-")
    config.add_cleanup(lambda: shutil.rmtree(config.option.tfacc_state))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    report = yield
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr[2]}"
    return report


@pytest.fixture
def tfacc_upstreams():
    """Unless a test starts a server, its traffic goes to a loopback port where nothing listens."""
    return {"*": "http://127.0.0.1:1"}


@pytest.fixture(scope="session")
def _modules_loaded():
    """pytester unloads what an in-process run imports, and compiled modules cannot be loaded twice."""
    for name in ("trustme", "yaml", "requests", "kingfisher_sdk"):
        importlib.import_module(name)
    for module in pkgutil.walk_packages(pytest_tfacc.__path__, "pytest_tfacc."):
        importlib.import_module(module.name)


@pytest.fixture
def project(pytester, _modules_loaded):
    return Project(pytester)


@pytest.fixture(scope="session")
def authority():
    return Authority()


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def rig(tmp_path, authority, server):
    with Rig(tmp_path, authority, server) as rig:
        yield rig
