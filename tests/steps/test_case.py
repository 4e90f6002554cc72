import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError

import pytest

from examples.demo.cloud import TOKEN
from pytest_tfacc import ApplyStep, DestroyStep, Finding, Hooks, PlanStep, StepFailure, UsageError, open_case
from tests.support.live_runs import WatchedCloud
from tests.support.tools import ROOT

ADDRESS = 'resource "demo_ipv4" "a" { name = "%s" }'
DATA = 'resource "terraform_data" "a" {}'
DEMO = {
    "command": [sys.executable, str(ROOT / "examples/demo/terraform-provider-demo")],
    "source": "example/demo",
    "config": 'endpoint = "https://api.demo.test"',
    "env": {"DEMO_TOKEN": TOKEN},
}


@pytest.fixture
def api():
    with WatchedCloud() as cloud:
        yield cloud


@pytest.fixture
def demo(tmp_path, api):
    def opened(name, **options):
        settings = {"providers": {"demo": DEMO}, "upstreams": {"*": api.url}}
        return open_case(settings, tmp_path / f"{name}.yaml", folder=tmp_path, **options)

    return opened


def test_cases_that_are_open_at_once_share_nothing(demo, api):
    with demo("one", mode="record") as one, demo("two", mode="record") as two:
        one.apply(ADDRESS % "one")
        two.apply(ADDRESS % "two", actions={"demo_ipv4.a": "create"})
        assert sorted(api.objects().values()) == ["one", "two"]
    assert api.objects() == {}
    assert not one.workdir.exists()

    def replay(name):
        with demo(name) as case:
            made = case.apply(ADDRESS % name).state["demo_ipv4.a"]["name"]
            assert api.objects() == {}
            return made

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(replay, ["one", "two"])) == ["one", "two"]
    with pytest.raises(StepFailure, match="cassette"), demo("one"):
        pass  # The recorded writes are never sent.


def test_a_block_that_raises_destroys_its_objects_and_saves_nothing(demo, api, tmp_path):
    with pytest.raises(StepFailure, match="unmet-expectation"), demo("one", mode="record") as case:
        case.apply(ADDRESS % "one", attrs={"demo_ipv4.a": {"name": "other"}})

    assert api.objects() == {}
    assert not (tmp_path / "one.yaml").exists()


def test_hooks_are_plain_callables(tmp_path):
    def check(step):
        return [Finding("mine", "no plans")] if step.kind == "plan" else []

    hooks = Hooks(check=check, engines={"own": Hooks().engines["reference"]})
    with open_case(folder=tmp_path, engine="own", hooks=hooks) as case:
        case.apply(DATA)
        with pytest.raises(StepFailure, match="no plans"):
            case.plan()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mode": "recrod"}, "there is no mode 'recrod'"),
        ({"mode": "record"}, "needs the path of a cassette"),
        ({"engine": "opentofu"}, "Did you mean tofu?"),
        ({"probes": "ordre"}, "there is no probe 'ordre'"),
        ({"settings": "a.yaml"}, "`settings` must be Settings or a dict. For a cassette, pass cassette="),
        ({"upstreams": "http://127.0.0.1:1"}, "`upstreams` must be a dict such as"),
        ({"folder": "nowhere"}, "nowhere is not a folder"),
    ],
)
def test_a_wrong_argument_is_named(tmp_path, options, message):
    with pytest.raises(UsageError, match=message), open_case(**{"folder": tmp_path} | options):
        pass


def test_a_case_imports_no_pytest_and_leaves_the_environment_alone(tmp_path):
    script = f"""
import os, sys
before = dict(os.environ)
from pytest_tfacc import open_case
with open_case({json.dumps({"providers": {"demo": DEMO}})}) as case:
    assert case.plan({ADDRESS % "a"!r}).plan.actions
assert "grpc" in sys.modules and "pytest" not in sys.modules
assert os.environ == before and os.system('test -z "$GRPC_VERBOSITY"') == 0
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env={"PATH": "/usr/bin:/bin"}, check=True)


@pytest.mark.tfacc_apply(DATA, allow="non-empty-plan")
def test_markers_and_methods_run_steps_that_are_values(tfacc):
    step = ApplyStep(DATA, options={"allow": "non-empty-plan"})
    assert tfacc.last_applied == step != ApplyStep(DATA)
    with pytest.raises(FrozenInstanceError):
        step.config = ""

    assert tfacc.run(PlanStep("")).plan.actions == {"terraform_data.a": "delete"}
    assert tfacc.last_applied == step
    assert not tfacc.run(DestroyStep()).state
    tfacc.apply(DATA)
    assert tfacc.last_applied == ApplyStep(DATA)
    with pytest.raises(UsageError, match="takes a step such as"):
        tfacc.run(DATA)


def test_a_case_that_has_ended_runs_no_step(tmp_path):
    with open_case(folder=tmp_path) as tfacc:
        tfacc.apply(DATA)

    with pytest.raises(UsageError, match="has ended"):
        tfacc.plan(DATA)
