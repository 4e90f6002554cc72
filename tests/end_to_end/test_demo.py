"""The demo suite, run as its README says."""

import os
import subprocess
import sys

import pytest

from tests.support import tools

FILES = sorted(path.name for path in (tools.ROOT / "examples/demo").glob("test_*.py"))


def run_demo(*arguments, file="", env=None):
    command = [sys.executable, "-m", "pytest", "--tfacc", f"examples/demo/{file}", "-p", "no:cacheprovider"]
    done = subprocess.run([*command, *arguments], cwd=tools.ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_can_be_recorded_again_and_replayed(tmp_path):
    run_demo("--tfacc-mode=record", f"--tfacc-cassettes={tmp_path}")

    assert "skipped" not in run_demo(f"--tfacc-cassettes={tmp_path}")
    assert [file for file in tmp_path.glob("*/*.yaml") if "let-me-in" in file.read_text()] == []
    assert any("/requests/" in file.read_text() for file in tmp_path.glob("*/*.yaml"))
    assert {file.relative_to(tmp_path) for file in tmp_path.glob("*/*")} == {
        file.relative_to(tools.ROOT / "cassettes") for file in tools.ROOT.glob("cassettes/*/*")
    }


def test_one_command_shows_the_five_bugs():
    shown = run_demo("-m", "bug", "-qrP")

    for line in (
        "tfacc[unexpected-transitions] demo_server.web",
        "tfacc[silent-update] demo_connection.c",
        "tfacc[undetected-drift] demo_connection.c",
        "tfacc[non-empty-plan] demo_instance_group.pool",
        "tfacc[non-empty-plan] demo_server.web",
        "# demo_ipv4.foo[0] will be destroyed",
    ):
        assert line in shown


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("engine", ["tofu", pytest.param("terraform", marks=pytest.mark.slow)])
def test_the_committed_cassettes_replay_on_the_real_cli(engine, file):
    env = {**os.environ, "TF_ACC_TERRAFORM_PATH": str(getattr(tools, engine)())}

    shown = run_demo(f"--tfacc-engine={engine}", "-v", file=file, env=env)

    assert [
        line for line in shown.splitlines() if "::" in line and "PASSED" not in line and "legacy" not in line
    ] == []
