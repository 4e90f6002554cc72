"""The example provider, as its author would use it."""

import re
import subprocess

import pytest
import yaml

from examples.demo.cloud import TOKEN, running_cloud
from pytest_tfacc.commands.main import main
from pytest_tfacc.commands.starter.workflow import PROBES
from tests.support import tools
from tests.support.go import copy_example, edit

CONNECTION = "internal/provider/connection_resource.go"
GROUP = "internal/provider/instance_group_resource.go"
EXPLORE_LITTLE = '[explore]\nskip = ["external_ip", "zones", "name"]\nbudget = 16'


def test_it_replays_on_two_workers_with_one_go_coverage_profile(project):
    copy_example(project.path)

    result = project.run("-n2", "--tfacc-probe=all", "--tfacc-go-cover=out/go.cover")

    result.assert_outcomes(passed=10)
    result.stdout.fnmatch_lines(["Go coverage: *% of statements, in out/go.cover"])
    by_function = subprocess.check_output(["go", "tool", "cover", "-func=out/go.cover"], text=True)
    assert re.search(r"flattenVLANs\s+100.0%", by_function)
    assert re.search(r"flattenExternalIPs\s+100.0%", by_function)


def test_its_action_replays_on_terraform_too(project, monkeypatch):
    copy_example(project.path)
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.terraform()))

    project.run("--tfacc-engine=terraform", "tests/test_reboot.py").assert_outcomes(passed=1)


def test_init_leads_to_a_recorded_replayed_and_gated_suite(project, monkeypatch):
    copy_example(project.path, "tests", "cassettes", "tfacc.toml")
    assert main(["init"]) == 0
    project.run("-k", "test_plan").assert_outcomes(passed=1)

    with running_cloud() as url, monkeypatch.context() as patch:
        patch.setenv("DEMO_TOKEN", TOKEN)
        edit(
            project.path / "tfacc.toml",
            '# [upstreams]\n# "*" = "http://127.0.0.1:8600"',
            f'[upstreams]\n"*" = "{url}"\n{EXPLORE_LITTLE}',
        )
        project.run("--tfacc-mode=record").assert_outcomes(passed=4)

    steps = yaml.safe_load((project.path / ".github/workflows/tfacc.yml").read_text())["jobs"]["tfacc"][
        "steps"
    ]
    (gate,) = (step["run"].split()[1:] for step in steps if step.get("run", "").startswith("pytest"))
    assert project.run_without_flag(*gate).ret == 0
    assert {"tfacc.html", "tfacc.md"} <= {path.name for path in project.path.iterdir()}
    assert project.run_without_flag(*gate, "--tfacc-fail-under=90", "-k", "connection").ret == 1
    assert re.search(r"`demo_connection` \| yes \| yes \|", (project.path / "tfacc.md").read_text())

    edit(project.path / CONNECTION, 'd.HasChange("vlans")', "false")
    assert re.search(r"tfacc\[[\w-]+\] demo_connection.example: .*vlans", project.failure("-k", "test_apply"))


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        pytest.param(CONNECTION, 'd.HasChange("vlans")', "false", r"demo_connection.c: .*vlans", id="update"),
        pytest.param(GROUP, "m.Zones = group.Zones", "", r"demo_instance_group.\w+: .*zones", id="read"),
        pytest.param(
            GROUP,
            "_, name := range inStableOrder(ips, prior)",
            "name := range ips",
            r"demo_instance_group.example: .*external_ip",
            id="map",
        ),
    ],
)
def test_a_bug_in_the_source_turns_the_gate_red_and_names_the_field(project, file, old, new, finding):
    """Update drops a field, Read skips one, and Read walks a map. The cassettes stay as they are."""
    copy_example(project.path)
    edit(project.path / file, old, new)

    result = project.run(f"--tfacc-probe={PROBES}", "-x")

    assert result.ret == 1
    (report,) = result.reprec.getfailures()
    assert re.search(rf"^tfacc\[[\w-]+\] {finding}", report.longreprtext, re.MULTILINE)
