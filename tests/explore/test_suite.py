"""Exploring as a user runs it: recorded once, replayed, and with the rest of the plugin."""

import json
import re
import sys
from urllib.request import Request, urlopen

import pytest

from examples.demo.cloud import TOKEN
from tests.support import tools

CONFIG = """
resource "demo_connection" "c" {
  name  = var.tfacc_name
  type  = "shared"
  vlans = [100]
}
"""
PLAIN = f"def test_c(tfacc):\n    tfacc.apply({CONFIG!r})\n"
FINDING = "tfacc[[]non-empty-plan[]] demo_connection.c: *vlans*"


@pytest.fixture
def configure(project, cloud_url):
    def write(switches="", explore='skip = ["name", "type"]\nbudget = 10', more="", url=cloud_url):
        command = json.dumps([sys.executable, str(tools.ROOT / "examples/demo/terraform-provider-demo")])
        project.settings(
            f'{more}\n[explore]\n{explore}\n[upstreams]\n"*" = "{url}"\n'
            f'[providers.demo]\ncommand = {command}\nsource = "example/demo"\n'
            "config = 'endpoint = \"https://api.demo.test\"'\n"
            f'env = {{ DEMO_TOKEN = "{TOKEN}", DEMO_SWITCHES = "{switches}" }}\n'
        )

    write()
    return write


def cassettes(project):
    return {path: path.read_bytes() for path in project.path.rglob("*.yaml")}


def status_of(url, path):
    try:
        return urlopen(Request(url + path, headers={"Authorization": f"Bearer {TOKEN}"})).status
    except OSError as error:
        return error.code


def test_one_plain_apply_finds_bug_2_live_and_offline(project, configure):
    configure("vlans-not-sent")
    project.test(PLAIN)
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    own = cassettes(project)

    project.run("--tfacc-explore", "--tfacc-mode=record-missing").stdout.fnmatch_lines([FINDING])

    assert own.items() < cassettes(project).items()
    configure("vlans-not-sent", url="http://127.0.0.1:1")
    project.run().assert_outcomes(passed=1)
    replayed = project.run("--tfacc-explore", "--tfacc-report=r.json", "--tfacc-update-baseline")
    replayed.assert_outcomes(passed=1)
    report = json.loads((project.path / "r.json").read_text())
    ((finding,), (exploration,)) = (report["tests"][0][key] for key in ("findings", "explorations"))
    assert (finding["status"], finding["path"]) == ("baseline", "vlans")
    assert "This test shows it" in finding["evidence"]
    assert [each["path"] for each in exploration["experiments"] if each["outcome"] == "finding"] == ["vlans"]


def test_only_what_lacks_a_recording_is_listed_and_recorded(project, configure):
    project.test(f"{PLAIN}    tfacc.explore(budget=6)\n    tfacc.apply({CONFIG!r}, actions={{}})\n")
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    (lost,) = project.path.rglob("change-vlans-*.yaml")
    lost.unlink()
    kept = cassettes(project)
    # A new example must not change the values that the recording has.
    project.write("examples/main.tf", CONFIG.replace("100", "7"))

    result = project.run()

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(
        ["*no recording: change vlans", "*--tfacc-mode=record-missing test_it.py::test_c"]
    )
    project.run("--tfacc-mode=record-missing").assert_outcomes(passed=1)
    assert cassettes(project) == kept | {lost: lost.read_bytes()}
    assert project.run_without_flag("--tfacc-unused").ret == 0
    project.test(PLAIN.replace("test_c", "test_d"))
    project.run_without_flag("--tfacc-unused").stdout.fnmatch_lines(["*test_c.explore/*/change-vlans-*.yaml"])


def test_a_dry_run_lists_the_experiments_of_a_test_recorded_before_it_explored(project, configure):
    project.test(PLAIN)
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    before = cassettes(project)
    markers = f"@pytest.mark.tfacc_apply({CONFIG!r})\n@pytest.mark.tfacc_explore(budget=6)"
    project.test(f"import pytest\n{markers}\ndef test_c(): pass")

    result = project.run("--tfacc-explore-dry-run", "--tfacc-mode=record-missing")

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(
        ["*would explore demo_connection.c in 6 applies*", "*change *vlans *4 applies"]
    )
    assert cassettes(project) == before


def test_a_dry_run_with_nothing_to_replay_sends_no_write(project, configure):
    configure(url="http://127.0.0.1:1")
    project.test(
        f"{PLAIN}    tfacc.import_('demo_connection.c')\n    tfacc.explore(budget=6)\n"
        f"{PLAIN.replace('test_c', 'test_d')}    with tfacc.api():\n        raise SystemExit\n"
    )

    result = project.run("--tfacc-explore-dry-run", "--tfacc-mode=record")

    result.assert_outcomes(skipped=2)
    assert result.ret == 0
    result.stdout.fnmatch_lines([f"*would explore demo_connection.c in {count} applies*" for count in (6, 9)])
    assert cassettes(project) == {}


def test_a_collected_config_explores_and_counts_towards_coverage(project, configure):
    configure(explore="budget = 6", more='collect = [{ path = "main.tf", explore = true }]')
    project.write("main.tf", CONFIG)

    result = project.run("--tfacc-mode=live", "--tfacc-coverage")

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["demo_connection *yes *yes *yes *"])
    assert not (project.path / "cassettes").exists()


def test_an_interrupt_leaves_nothing_behind(project, configure, cloud_url):
    project.test(PLAIN)
    project.write(
        "conftest.py",
        """
        def pytest_tfacc_check(step):
            if step.plan and "update" in step.plan.actions.values():
                print("made", step.after["demo_connection.c"]["id"])
                raise KeyboardInterrupt
            return ()
        """,
    )

    result = project.pytester.runpytest_subprocess("--tfacc", "--tfacc-mode=live", "--tfacc-explore", "-s")

    made = result.stdout.str().partition("made ")[2].split()[0]
    assert result.ret == pytest.ExitCode.INTERRUPTED
    assert status_of(cloud_url, f"/connections/{made}") == 404
    assert not list(project.path.rglob("*.tfstate"))


def test_the_flag_goes_on_after_a_permanent_diff_of_the_tests_own(project):
    env = (
        f'LAB_CLOUD = "{project.path}", PYTHONPATH = "{tools.ROOT}", BOX_BUGS = "forgets-color resets-quota"'
    )
    project.settings(
        '[explore]\nbudget = 5\nvalues = { mode = ["slow"] }\n[providers.lab]\nsource = "example/lab"\n'
        f'command = ["{sys.executable}", "-m", "tests.explore.box_provider"]\nenv = {{ {env} }}\n'
    )
    config = 'resource "lab_box" "b" {\n name = "b"\n color = "red"\n}'
    project.test(f"def test_b(tfacc):\n    tfacc.apply({config!r})\n")

    report = project.failure("--tfacc-explore", "--tfacc-mode=live")

    assert re.findall(r"^tfacc\[(.*?)\]", report, re.MULTILINE) == ["non-empty-plan", "history-dependent"]


def test_it_explores_on_the_real_cli(project, configure, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))
    configure("vlans-not-sent", 'skip = ["name", "type"]\nbudget = 4')
    project.test(PLAIN)

    result = project.run("--tfacc-explore", "--tfacc-mode=live", "--tfacc-engine=tofu")

    result.stdout.fnmatch_lines([FINDING])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            '"demo_conection.c"',
            "no managed resource matches 'demo_conection.c'. Did you mean demo_connection.c?",
        ),
        ('values={"vlan": [1]}', "no explored resource has vlan. Did you mean vlans?"),
        ('values={"vlans": ["many"]}', "vlans takes values of type list"),
        ('values={"vlans": 1}', 'it must look like {"attribute": [value, ...]}'),
        ("budget=0", "`budget` is not valid"),
    ],
)
def test_a_wrong_argument_is_named(project, configure, arguments, message):
    project.test(f"{PLAIN}    tfacc.explore({arguments})\n")

    assert message in project.failure("--tfacc-mode=live")
