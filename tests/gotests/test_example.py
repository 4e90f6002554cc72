"""The Go tests of examples/go, as their author would use them. One copy serves all, so less is built."""

import contextlib
import os
import re
import shlex
import shutil
import subprocess

import pytest

from examples.demo.cloud import TOKEN, running_cloud
from pytest_tfacc.gotests import listing
from tests.gotests.runs import command, record, run
from tests.support import tools
from tests.support.go import EXAMPLE, copy_example, edit, require_go

CONNECTION = "internal/provider/connection_resource.go"
GROUP = "internal/provider/instance_group_resource.go"
TESTS = {name for file in EXAMPLE.glob("internal/*/*_test.go") for name, _ in listing.tests_in(file)}
NOT_ON_TOFU = {"TestAccReboot_afterUpdate", "TestAccInstanceGroup_list"}
"""They ask for Terraform 1.14."""


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    require_go()
    folder = tmp_path_factory.mktemp("example")
    copy_example(folder, "tests", "examples", go_tests=True)
    settings = folder / "tfacc.toml"
    settings.write_text(re.sub(r"(?m)^collect = .*\n", "", settings.read_text()))
    return folder


@contextlib.contextmanager
def edited(file, old, new):
    text = file.read_text()
    edit(file, old, new)
    try:
        yield
    finally:
        file.write_text(text)


def go_test(example, cloud, pattern):
    """Runs the binaries that the last replay built, with nothing of ours switched on."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(example),
        "TF_ACC": "1",
        "TF_ACC_TERRAFORM_PATH": str(tools.terraform()),
        "DEMO_ENDPOINT": cloud,
        "DEMO_TOKEN": TOKEN,
    }
    output = ""
    for binary in example.glob(".tfacc/*/*.test"):
        arguments, package = [binary, "-test.v", f"-test.run={pattern}"], example / "internal" / binary.stem
        output += subprocess.run(
            arguments, cwd=package, env=environment, capture_output=True, text=True
        ).stdout
    return dict(match[::-1] for match in re.findall(r"^--- (\w+): (\w+)", output, re.MULTILINE))


def test_they_replay_with_every_probe_and_show_what_they_leave_out(example):
    done = run(example, "-p", "xdist", "-n2", "--tfacc-probe=all", "--tfacc-coverage")

    assert done.outcomes == dict.fromkeys(TESTS, "passed"), done.output
    assert "left out" not in done.output
    assert re.search(r"^repeat +\d+ objects", done.output, re.MULTILINE)
    server = next(each for each in done.report["coverage"] if each["type"] == "demo_server")
    assert server["provider"] == "example/demo"
    assert ("import" in server["actions"], server["changed"]) == (False, ["name"])
    assert "of case 2" in next(example.glob("cassettes/**/TestAccServer_power.yaml")).read_text()


def test_they_replay_on_tofu(example):
    path = f"{tools.tofu().parent}{os.pathsep}{os.environ['PATH']}"
    done = run(example, "--tfacc-engine=tofu", PATH=path)

    expected = dict.fromkeys(TESTS, "passed") | dict.fromkeys(NOT_ON_TOFU, "skipped")
    assert done.outcomes == expected, done.output


def test_they_pass_without_us(example):
    run(example, "-k", "disappears or renamed")
    with running_cloud() as cloud:
        outcomes = go_test(example, cloud, "disappears|renamed")

    assert list(outcomes.values()) == ["PASS", "PASS"]


@pytest.mark.parametrize(
    ("file", "old", "new", "test", "field", "in_go"),
    [
        pytest.param(
            CONNECTION, 'd.HasChange("vlans")', "false", "Connection_basic", "vlans", None, id="update"
        ),
        pytest.param(
            CONNECTION,
            'd.Set("vlans", flattenVLANs(connection)),',
            "",
            "tooManyVLANs",
            "vlans",
            "PASS",
            id="read",
        ),
        pytest.param(
            GROUP,
            "_, name := range inStableOrder(ips, prior)",
            "name := range ips",
            "InstanceGroup_basic",
            "external_ip",
            None,
            id="map",
        ),
    ],
)
def test_a_bug_turns_the_gate_red_and_names_the_field(example, file, old, new, test, field, in_go):
    """Update drops a field, Read skips one, and Read walks a map. The cassettes stay as they are."""
    with edited(example / file, old, new):
        done = run(example, "--tfacc-probe=all", "-k", test)

    assert done.status == 1
    assert "dangling" not in done.output
    assert "runtime/panic.go" not in done.output
    assert re.search(rf"^tfacc\[[\w-]+\] demo_\w+\.test: .*{field}", done.output, re.MULTILINE), done.output
    if in_go:
        with running_cloud() as cloud:
            assert list(go_test(example, cloud, test).values()) == [in_go]


def test_exploring_starts_from_their_configs(example):
    flags = ["-k", "renamed", "--tfacc-explore", "--tfacc-cassettes=explored"]
    with (
        running_cloud() as cloud,
        edited(example / "tfacc.toml", "[upstreams]", "[explore]\nbudget = 8\n[upstreams]"),
    ):
        runs = record(example, cloud, *flags), run(example, *flags)

    for done in runs:
        (test,) = done.tests.values()
        assert test["outcome"] == "passed", done.output
        assert {each["outcome"] for each in test["explorations"][0]["experiments"]} >= {"passed"}


def test_the_three_commands_of_the_readme_lead_to_a_probed_suite(example, tmp_path):
    readme = (tools.ROOT / "README.md").read_text()
    block = readme.partition("## Use it on your provider")[2].split("```")[1]
    lines = [
        shlex.split(line, comments=True) for line in block.splitlines() if re.match("tfacc|pytest", line)
    ]
    init, recording, probing = lines
    hidden = [name for name in ("tfacc.toml", "cassettes") if shutil.move(example / name, tmp_path / name)]
    try:
        with running_cloud() as cloud:
            assert command(example, *init, f"--upstream={cloud}").returncode == 0
            # Two tests will do, and a server would take ten real seconds to start.
            recorded = command(example, *recording, "-k", "_basic", DEMO_TOKEN=TOKEN)
        probed = command(example, *probing, "-k", "_basic")
    finally:
        shutil.rmtree(example / "cassettes", ignore_errors=True)
        for name in hidden:
            shutil.move(tmp_path / name, example / name)

    assert "2 passed" in recorded.stdout, recorded.stdout
    assert "2 passed" in probed.stdout, probed.stdout
    assert re.search(r"^drift +\d+ objects: \d+ ", probed.stdout, re.MULTILINE)
    assert not (example / "tests").exists()
