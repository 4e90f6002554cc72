"""`isolation = "session"`: which tests share a provider process, and what each still has to itself."""

import json
import sys

import psutil
import pytest

from examples.demo.cloud import TOKEN, running_cloud
from tests.support.project import LAB_SETTINGS
from tests.support.tools import ROOT

SESSION = 'isolation = "session"\n'
LAB_TESTS = """
import shutil
import pytest
from pytest_tfacc import StepFailure
from tests.support.lab import Cloud

THING = 'resource "lab_thing" "t" { name = "t" }'
FAULTY = 'resource "lab_faulty" "f" {\\nname = "f"\\non_plan = "%s"\\n}'

@pytest.fixture(autouse=True)
def _tell_pids(tfacc, record_property):
    # The lab logs its calls in its working folder, so each test sees only its own.
    yield
    record_property("pids", {call["pid"] for call in Cloud(tfacc.workdir).calls()})

def test_first(tfacc):
    tfacc.apply('provider "lab" { region = "east" }\\n' + THING)
    (tfacc.workdir / "left.txt").touch()
    (tfacc.workdir.parent / "above.txt").touch()

def test_second(tfacc):
    assert list(tfacc.workdir.parent.rglob("*")) == [tfacc.workdir]
    assert tfacc.apply(THING).state["lab_thing.t"]["region"] == "home"

def test_crash(tfacc):
    with pytest.raises(StepFailure, match="provider-crash"):
        tfacc.plan(FAULTY % "crash")

def test_after_crash(tfacc):
    tfacc.plan(THING)

def test_two_aliases(tfacc):
    aliased = 'resource "lab_thing" "b" {\\nname = "b"\\nprovider = lab.b\\n}'
    tfacc.plan("\\n".join([THING, 'provider "lab" { alias = "b" }', aliased]))

def test_other_environment(tfacc, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Oslo")
    tfacc.plan(THING)

def test_removes_its_folder(tfacc):
    shutil.rmtree(tfacc.workdir)
    tfacc.workdir.mkdir()

def test_after_removal(tfacc, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Oslo")
    tfacc.plan(THING)

def test_keeps(tfacc):
    tfacc.apply(THING)
    tfacc.keep()
"""


def test_a_process_serves_until_it_crashes_or_would_be_started_otherwise(project):
    project.settings(SESSION + LAB_SETTINGS)
    project.test(LAB_TESTS)

    result = project.run("--basetemp=tmp")

    result.assert_outcomes(passed=9)
    reports = [
        each for each in result.reprec.getreports("pytest_runtest_logreport") if each.when == "teardown"
    ]
    pids = {each.head_line.removeprefix("test_"): dict(each.user_properties)["pids"] for each in reports}
    assert len(pids["first"]) == 1
    assert pids["first"] == pids["second"] == pids["crash"] != pids["after_crash"]
    assert len(pids["two_aliases"]) == 2
    assert pids["after_crash"] < pids["two_aliases"]
    assert not pids["other_environment"] & pids["two_aliases"]
    assert pids["after_removal"] not in (pids["other_environment"], set())
    assert len(list(project.path.glob("tmp/**/work/left.txt"))) == 1
    (kept,) = project.path.glob("tmp/tfacc-shared-*/**/work/lab_thing/t.json")
    assert json.loads(kept.read_text())["name"] == "t"
    assert not any(map(psutil.pid_exists, set().union(*pids.values())))


def test_a_failure_shows_only_its_own_tests_output(project):
    project.settings(SESSION + LAB_SETTINGS)
    project.test("""
        FAULTY = 'resource "lab_faulty" "f" {\\nname = "f"\\non_plan = "%s"\\n}'

        def test_noisy(tfacc):
            tfacc.plan(FAULTY % "garble")

        def test_crash(tfacc):
            tfacc.plan(FAULTY % "crash")
    """)

    report = project.failure()

    assert "provider lab exited with status" in report
    assert "told to crash" in report
    assert "\ufffd" not in report


@pytest.mark.parametrize("endpoints", [[], ["https://api.demo.test"]])
def test_each_test_has_its_own_cassette(project, endpoints):
    """What one process recorded replays with a process for each test, and a miss is the right test's."""
    starts = project.path / "starts"
    demo = [sys.executable, str(ROOT / "examples/demo/terraform-provider-demo")]
    command = ["sh", "-c", f'echo >> {starts}; exec "$@"', "sh", *demo]
    source = """
        import pytest

        @pytest.mark.parametrize("name", ["a", "b", "c"])
        def test_it(tfacc, name):
            body = 'name = "%s"\\ntype = "shared"\\nvlans = [1]' % name
            tfacc.apply('resource "demo_connection" "c" {\\n%s\\n}' % body)
    """
    project.test(source)
    with running_cloud() as url:
        settings = f"""
            upstreams."*" = "{url}"
            providers.demo.command = {json.dumps(command)}
            providers.demo.config = 'endpoint = "https://api.demo.test"'
            providers.demo.env.DEMO_TOKEN = "{TOKEN}"
            providers.demo.local_endpoints = {json.dumps(endpoints)}
        """
        project.settings(SESSION + settings)
        project.run("--tfacc-mode=record").assert_outcomes(passed=3)
    assert len(starts.read_text()) == 1

    project.test(source.replace("% name", '% name.replace("b", "other")'))
    result = project.run()
    assert len(starts.read_text()) == 2
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*tfacc[[]cassette-miss[]]*", "FAILED *test_it[[]b[]]*"])

    project.settings(settings)
    project.run("-k", "[c]").assert_outcomes(passed=1)
