"""These build programs that only print, which takes a fraction of the time that a provider does."""

import contextlib
import subprocess

import pytest

from pytest_tfacc import UsageError
from pytest_tfacc.providers.go.building import GoBuilder
from pytest_tfacc.providers.go.coverage import Profile
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.providers import provider_specs
from tests.support.go import add_go_flag

MODULE = "module example.com/app\n\ngo 1.22\n"
TWO_TESTS = "import pytest\n@pytest.mark.xfail\ndef test_a(tfacc): pass\ndef test_b(tfacc): pass"


class Repository:
    def __init__(self, project):
        self.write, self.path = project.write, project.path / "app"
        self.builds = 0
        self.write("app/go.mod", MODULE)
        self.write("app/tfacc.toml", '[providers.p]\ngo = "."')

    def main(self, printed, top=""):
        self.write("app/main.go", f"package main\n{top}\nfunc main() {{ print({printed}) }}\n")

    def library(self, folder, word):
        self.write(f"{folder}/go.mod", "module example.com/lib\n\ngo 1.22\n")
        self.write(f"{folder}/lib.go", f'package lib\nconst Word = "{word}"\n')

    def output(self):
        """Of the program as a new run has it."""
        builder = GoBuilder(while_building=self._count, on_plain_build=pytest.fail)
        build = provider_specs(load_settings(self.path, self.path), go=builder)["p"].current
        return subprocess.run(build.command, capture_output=True, text=True, check=True).stderr

    def _count(self, _provider):
        self.builds += 1
        return contextlib.nullcontext()


@pytest.fixture
def repository(project):
    return Repository(project)


def test_only_a_change_to_what_is_compiled_runs_go_again(repository):
    repository.main('"one"')
    assert repository.output() == "one"

    repository.write("app/main_test.go", "package main")
    repository.write("app/cassettes/new.yaml", "")
    assert (repository.output(), repository.builds) == ("one", 1)

    repository.write("app/more.go", 'package main\nfunc init() { print("zero ") }')
    assert (repository.output(), repository.builds) == ("zero one", 2)


def test_a_replaced_module_and_a_new_workspace_count(repository):
    repository.library("lib", "replaced")
    repository.write(
        "app/go.mod", f"{MODULE}require example.com/lib v0.0.0\nreplace example.com/lib => ../lib"
    )
    repository.main("lib.Word", 'import "example.com/lib"')
    assert repository.output() == "replaced"

    repository.library("lib", "modified")
    assert repository.output() == "modified"

    repository.library("other", "workspace")
    repository.write("go.work", "go 1.22\nuse ./app\nreplace example.com/lib => ./other")
    assert repository.output() == "workspace"


def test_a_file_that_an_embed_pattern_newly_matches_counts(repository):
    repository.write("app/data/deep/a.txt", "a")
    top = 'import "embed"\n//go:embed data\nvar files embed.FS\nvar found, _ = files.ReadDir("data/deep")'
    repository.main("len(found)", top)
    assert repository.output() == "1"

    repository.write("app/data/deep/b.txt", "b")

    assert repository.output() == "2"


def test_flags_count_from_the_settings_and_from_the_environment(repository, monkeypatch):
    repository.main("version", 'var version = "none"')
    assert repository.output() == "none"

    add_go_flag(monkeypatch, "-ldflags=-X=main.version=ambient")
    assert repository.output() == "ambient"

    repository.write("app/tfacc.toml", '[providers.p]\ngo = "."\ngo_flags = ["-ldflags=-X main.version=own"]')
    assert repository.output() == "own"


def test_go_run_is_built_too(repository):
    repository.main('"ran"')
    repository.write("app/tfacc.toml", '[providers.p]\ncommand = ["go", "run", "."]')

    assert (repository.output(), repository.builds) == ("ran", 1)


@pytest.mark.parametrize(
    ("folder", "message"),
    [("missing", "There is no such folder"), ("..", "There is no go.mod"), ("api", "./api is package api")],
)
def test_a_wrong_folder_is_named(repository, folder, message):
    repository.write("app/api/api.go", "package api")
    repository.write("app/tfacc.toml", f'[providers.p]\ngo = "{folder}"')

    with pytest.raises(UsageError, match=f"(?s)tfacc.toml:2: provider p does not build.*{message}"):
        repository.output()


def test_a_machine_without_go_is_told_so(repository, monkeypatch):
    monkeypatch.setenv("PATH", "")

    with pytest.raises(UsageError, match="Install Go"):
        repository.output()


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_a_compile_error_is_shown_once_and_ends_the_run(repository, project, options):
    repository.main("missing")
    repository.write("app/test_it.py", TWO_TESTS)

    result = project.run("app", "-rN", *options)

    assert result.ret != 0
    assert result.stdout.str().count("# example.com/app\n./main.go:3:21: undefined: missing\n") == 1
    assert result.parseoutcomes().keys() == {"errors"}
    assert "No acceptance test ran" not in result.stdout.str()


def test_workers_share_one_build_and_tell_of_it(repository, project, monkeypatch):
    log = project.path / "links"
    wrapper = project.write(
        "wrapper", f'#!/bin/sh\ncase "$*" in */link\\ -V*) echo >> {log};; esac\nexec "$@"'
    )
    wrapper.chmod(0o755)
    add_go_flag(monkeypatch, f"-toolexec={wrapper}")
    repository.main('""')
    repository.write("app/test_it.py", "def test_a(tfacc): tfacc.plan('')\ndef test_b(tfacc): tfacc.plan('')")

    result = project.pytester.runpytest_subprocess("--tfacc", "app", "-n2")

    result.assert_outcomes(passed=2)
    assert log.read_text() == "\n"
    assert result.stderr.str().count("(building provider p)") == 1


def test_a_vendored_module_is_built_with_the_overlay(repository):
    repository.library("lib", "vendored")
    repository.write(
        "app/go.mod", f"{MODULE}require example.com/lib v0.0.0\nreplace example.com/lib => ../lib"
    )
    repository.main("lib.Word", 'import "example.com/lib"')
    subprocess.run(["go", "mod", "vendor"], cwd=repository.path, check=True)
    repository.library("lib", "not vendored")

    assert repository.output() == "vendored"


def test_profiles_add_up():
    profiles = ["mode: count\na.go:1.1,2.2 3 1\na.go:3.1,4.2 1 0\n", "", "mode: count\na.go:1.1,2.2 3 4\n"]

    merged = Profile.merge(profiles)

    assert (str(merged), merged.percent) == ("mode: count\na.go:1.1,2.2 3 5\na.go:3.1,4.2 1 0\n", 75)
    assert "3 1\n" in str(Profile.merge(["mode: set\na.go:1.1,2.2 3 1"] * 2))
