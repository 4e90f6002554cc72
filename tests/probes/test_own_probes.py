"""Probes that come from the `pytest_tfacc_probes` hook."""

import pytest

from tests.probes.notes import note, notices_of
from tests.probes.test_running import prepare  # noqa: F401

HOOK = """
from pytest_tfacc import Finding, Response

def gives_up(target):
    target.count("outage")
    if target.refresh(lambda call: Response(403)) is None:
        yield Finding("gives-up", f"{target.plan(None).action} comes next", target.address)

def pytest_tfacc_probes():
    return {"outage": gives_up}
"""


@pytest.fixture
def hooked(prepare):  # noqa: F811
    def hooked(*arguments, hook=HOOK, **options):
        project = prepare(*arguments, **options)
        project.write("conftest.py", hook)
        return project

    return hooked


@pytest.mark.parametrize(
    ("setting", "arguments", "marker"),
    [
        ('probes = ["outage"]', [], ""),
        ("", ["--tfacc-probe=outage"], ""),
        ("", [], '@pytest.mark.tfacc_probe("outage")'),
        ("", ["--tfacc-probe=all"], ""),
    ],
    ids=["setting", "option", "marker", "all"],
)
def test_it_is_chosen_and_summed_up_like_a_built_in_one(hooked, setting, arguments, marker):
    result = hooked(note("drops-on-403"), setting, marker=marker).run("--tfacc-mode=live", *arguments)

    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["*tfacc?gives-up? demo_note.drops-on-403: create comes next", "outage  1 object: 1 outage"]
    )


def test_an_error_that_it_does_not_catch_is_a_notice(hooked):
    result = hooked(note("correct")).run("--tfacc-mode=live", "--tfacc-probe=outage")

    result.assert_outcomes(passed=1)
    (notice,) = notices_of(result)
    assert notice.startswith("demo_note.correct was left out of outage: ")
    assert "403" in notice


def test_the_option_may_name_the_probe_of_a_folder_further_down(hooked):
    project = hooked(note("drops-on-403"), hook="")
    project.write("deep/down/conftest.py", HOOK)
    project.write("deep/down/test_below.py", (project.path / "test_it.py").read_text())

    result = project.run("--tfacc-mode=live", "--tfacc-probe=outage")

    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["FAILED deep/down/test_below.py*"])


def test_a_mistyped_name_is_refused_with_all_the_choices(hooked):
    wrong = (
        "there is no probe 'outgae'. Choose from: all, none, repeat, order, drift, inputs, faults, outage."
    )

    assert f"--tfacc-probe: {wrong}" in hooked(note("a")).run("--tfacc-probe=outgae").stderr.str()
    assert f"--tfacc-probe: {wrong}" in hooked(note("a")).run("--tfacc-probe=outgae", "-n1").stdout.str()
    assert f"tfacc.toml:2: {wrong}" in hooked(note("a"), 'probes = ["outgae"]').failure()


@pytest.mark.parametrize("name", ["all", "a,b"])
def test_a_name_that_cannot_be_chosen_is_refused(hooked, name):
    project = hooked(note("a"), hook=f"def pytest_tfacc_probes(): return {{{name!r}: print}}")

    assert f"pytest_tfacc_probes: {name!r} cannot be chosen" in project.run("--tfacc-probe=all").stderr.str()
