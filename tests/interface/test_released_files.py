"""Files that 0.1.0 wrote for the suite in tests/data/released/project. They are never written again.

The saved state's folder names and port were replaced with neutral ones. The rest is as it was written.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support import tools
from tests.support.rest_server import RestServer

RELEASED = tools.ROOT / "tests/data/released"
BIN = Path(sys.executable).parent


@pytest.fixture
def run(tmp_path):
    shutil.copytree(RELEASED / "project", tmp_path, dirs_exist_ok=True)
    programs = tmp_path / "bin"
    programs.mkdir()
    for name, version in {"random": "3.9.0", "restapi": "3.0.0"}.items():
        (programs / f"terraform-provider-{name}").symlink_to(tools.released_provider(name, version))
    env = {
        "PATH": f"{programs}:{os.environ['PATH']}",
        "ACCOUNT": "account-0815",
        "API_PASSWORD": "another-dummy",
    }

    def run(program, *arguments):
        command = [BIN / program, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=300)
        return done.returncode, done.stdout + done.stderr

    return run


def test_the_cassette_replays_and_the_baseline_accepts_its_finding(run, tmp_path):
    cassette = (tmp_path / "cassettes/suite/test_thing.yaml").read_text()
    for feature in ("renamed:", "generated:", "REDACTED", "tfacc.account", "queued"):
        assert feature in cassette
    shown = cassette.partition("\n  name: ")[2].split()[0].removeprefix("tfacc-")
    recorded = cassette.partition(f"{shown}=")[2][: len(shown)]
    replay = ("pytest", "--tfacc", "-s", "suite.py::test_thing")

    status, output = run(*replay)
    assert status == 0, output
    assert f"named tfacc-{recorded}\n" in output
    assert "The baseline accepted 1 finding" in output

    (tmp_path / "tfacc-baseline.json").unlink()
    status, output = run(*replay)
    assert status == 1
    assert "tfacc[unmet-expectation] restapi_object.thing" in output


def within(old, new):
    """What `new` holds at the places that `old` has."""
    if isinstance(old, dict):
        return {key: within(each, new[key]) for key, each in old.items()}
    return [within(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def test_the_report_merges_and_loses_nothing(run, tmp_path):
    status, output = run("tfacc", "merge", RELEASED / "report.json", "--report=all.json", "--report=all.html")

    assert status == 0, output
    old, new = (json.loads(path.read_text()) for path in (RELEASED / "report.json", tmp_path / "all.json"))
    assert within(old, new) == old
    assert "unmet-expectation" in (tmp_path / "all.html").read_text()


def test_the_saved_state_is_cleaned_up(run, tmp_path):
    saved = shutil.copytree(RELEASED / "saved", tmp_path / "state/kept")
    name = json.loads((saved / "test.json").read_text())["config"]["name"]
    with RestServer() as server:
        text = (saved / "test.json").read_text().replace("http://127.0.0.1:1", server.url)
        (saved / "test.json").write_text(text.replace('"/project', f'"{tmp_path}'))
        urls = [f"{server.url}/things/{each}" for each in (name, "login")]
        for each in (name, "login"):
            requests.post(f"{server.url}/things", json={"id": each})
        assert [requests.get(url).status_code for url in urls] == [200, 200]

        status, output = run("tfacc", "cleanup", "state")

        assert status == 0, output
        assert [requests.get(url).status_code for url in urls] == [404, 404]
    assert not saved.exists()
