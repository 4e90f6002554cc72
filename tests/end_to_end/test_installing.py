"""The package as users get it: in a clean environment, away from the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support import tools

TEST = """
import pytest
import pytest_tfacc

@pytest.mark.tfacc_apply('resource "random_id" "t" { byte_length = 4 }')
@pytest.mark.tfacc_import("random_id.t")
def test_it(tfacc):
    assert len(tfacc.results[0].state["random_id.t"]["hex"]) == 8
    assert "site-packages" in pytest_tfacc.__file__
"""


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy, so that uncommitted work is what gets tested."""
    copy = tmp_path / "source"
    shutil.copytree(
        tools.ROOT / "pytest_tfacc", copy / "pytest_tfacc", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(tools.ROOT / name, copy)
    return copy


def built_wheel(source):
    run(sys.executable, "-m", "build", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    tools.require("git")
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "--quiet", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_an_installed_copy_runs_a_test_against_the_random_provider(tmp_path, source, package):
    provider = tools.released_provider("random", "3.9.0")
    environment, project = tmp_path / "venv", tmp_path / "project"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(sys.executable, "-m", "pip", "--python", environment, "install", "--no-compile", package(source))
    project.mkdir()
    (project / "tfacc.toml").write_text(f'[providers.random]\npath = "{provider}"')
    (project / "test_it.py").write_text(TEST)

    assert "1 passed" in run(environment / "bin/pytest", "--tfacc", cwd=project)
    assert list(environment.glob("lib/*/site-packages/pytest_tfacc/py.typed"))
