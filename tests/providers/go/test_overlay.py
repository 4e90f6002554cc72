"""The overlay among other ways to build, and the plain build that takes its place."""

import json
import shutil
import subprocess

import pytest

from pytest_tfacc.providers.go import overlay
from pytest_tfacc.providers.go.building import GoBuilder
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.providers import provider_specs
from tests.support.go import add_go_flag

MAIN = 'package main\nimport "time"\nfunc main() { time.Sleep(1); print("%s") }\n'


@pytest.fixture
def build(project):
    """Gives what the program prints, whether it has the overlay, and the notices."""
    project.write("go.mod", "module example.com/app\n\ngo 1.22\n")
    project.write("main.go", MAIN % "own")

    def run(settings="", **listeners):
        project.settings(f'[providers.p]\ngo = "."\n{settings}')
        notices = []
        builder = GoBuilder(on_plain_build=notices.append, **listeners)
        built = provider_specs(load_settings(project.path, project.path), go=builder)["p"].current
        output = subprocess.check_output(built.command, stderr=subprocess.STDOUT, text=True)
        with open(built.command[0], "rb") as binary:  # noqa: PTH123
            assert (b"runtime.tfaccSkew" in binary.read()) == built.has_overlay
        return output, built.has_overlay, notices

    return run


@pytest.fixture
def stdlib(tmp_path, monkeypatch):
    copy = shutil.copytree(overlay._STDLIB, tmp_path / "stdlib")
    monkeypatch.setattr(overlay, "_STDLIB", copy)
    return copy


def test_it_is_on_unless_the_settings_turn_it_off(build):
    assert build() == ("own", True, [])
    assert build("go_overlay = false") == ("own", False, [])


@pytest.mark.parametrize("flags", ['["-overlay=mine.json"]', '["--overlay", "mine.json"]', None])
def test_the_users_own_overlay_is_kept(build, project, monkeypatch, flags):
    project.write("other.txt", MAIN % "replaced")
    project.write("mine.json", json.dumps({"Replace": {"main.go": "other.txt"}}))
    if not flags:
        add_go_flag(monkeypatch, "-overlay=mine.json")

    assert build(f"go_flags = {flags or []}") == ("replaced", True, [])


def test_a_toolchain_in_the_module_cache_takes_it_too(build, monkeypatch):
    goroot = subprocess.check_output(["go", "env", "GOROOT"], text=True).strip()
    monkeypatch.setenv("GOMODCACHE", f"{goroot.rpartition('/')[0]}")

    assert build() == ("own", True, [])


def test_an_edit_that_does_not_fit_gives_a_plain_build(build, monkeypatch):
    monkeypatch.setattr(overlay, "_EDITS", [("time/time.go", "no such line", "")])

    for _ in range(2):  # The second run takes the binary of the first.
        output, has_overlay, (notice,) = build()
        assert (output, has_overlay) == ("own", False)
        assert "time/time.go of go1." in notice


def test_a_compile_error_of_ours_gives_a_plain_build_until_it_is_mended(build, stdlib):
    file = stdlib / "time/tfacc_clock.go"
    source = file.read_text()
    file.write_text(f"{source}\nvar _ = goneFromGo\n")

    output, has_overlay, (notice,) = build()
    assert (output, has_overlay) == ("own", False)
    assert "undefined: goneFromGo" in notice

    file.write_text(source)
    assert build() == ("own", True, [])


def test_a_compile_error_of_ours_in_a_package_that_few_programs_use_is_not_the_users(build, project, stdlib):
    project.write("main.go", MAIN.replace("\n", '\nimport _ "testing"\n', 1) % "own")
    (stdlib / "testing/tfacc_broken.go").write_text("package testing\nvar _ = goneFromGo\n")

    output, has_overlay, (notice,) = build()

    assert (output, has_overlay) == ("own", False)
    assert "undefined: goneFromGo" in notice


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_an_unknown_go_is_told_of_once(build, project, options):
    project.settings('[providers.p]\ngo = "."')
    project.write("conftest.py", "from pytest_tfacc.providers.go import overlay\noverlay.NEWEST_GO = 21")
    project.test("def test_a(tfacc): tfacc.plan('')\ndef test_b(tfacc): tfacc.plan('')")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(overlay, "NEWEST_GO", overlay.NEWEST_GO)
        result = project.run(*options)

    result.assert_outcomes(passed=2)
    assert result.stdout.str().count("provider p was built without the overlay") == 1
    result.stdout.fnmatch_lines(["*the overlay knows Go 1.22 to 1.21, and this is go1.*"])


def test_progress_counts_the_packages_that_are_compiled(build, project):
    project.write("main.go", MAIN % project.path)
    progress = []

    build(on_progress=lambda *counts: progress.append(counts))

    assert [compiled for compiled, _ in progress] == list(range(1, len(progress) + 1))
    assert 1 <= len(progress) <= progress[-1][1]
