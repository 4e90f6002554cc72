"""The forms in from-terraform-plugin-testing.md that are steps, and their arguments and results."""

import json
import random
import re
from pathlib import Path
from unittest import mock

import pytest

from pytest_tfacc import SENSITIVE, UNKNOWN
from tests.support import tools
from tests.support.lab import Cloud
from tests.support.providers import lab_settings, released_settings

A, B = "lab_thing.a", "lab_thing.b"
CONFIG = """
variable "size" { default = 1 }
resource "lab_thing" "a" {
  name     = "web"
  size     = var.size
  password = "hunter-two"
  tags     = { team = "a", other = "b" }
  items    = ["x", "y"]
  ports    = [80, 443]
}
output "size" { value = lab_thing.a.size }
output "id" { value = lab_thing.a.id }
output "zone" { value = lab_thing.a.zone }
"""
IMPORT_BLOCK = 'import {\n to = lab_thing.a\n id = "web"\n}'
OLD = 'resource "lab_versioned" "v" {\n name = "v"\n size = "10GB"\n}'
NEW = 'resource "lab_versioned" "v" {\n name = "v"\n size_gb = 10\n}'


@pytest.fixture
def tfacc_engine(request, monkeypatch):
    name = getattr(request, "param", "reference")
    if name != "reference":
        monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(getattr(tools, name)()))
    return name


def on(*engines):
    return pytest.mark.parametrize("tfacc_engine", engines, indirect=True)


@pytest.fixture
def tfacc_settings():
    lab = lab_settings(releases={"old": {"env": {"LAB_SCHEMA_VERSION": "0"}}})
    return {"providers": {**lab["providers"], **released_settings("local", "2.9.0")["providers"]}}


@pytest.fixture
def cloud(tfacc):
    return Cloud(tfacc.workdir)


def test_configs(tfacc, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = tmp_path / "steps"
    for number, name in enumerate((".", "network", "steps/1", "steps/2")):
        Path(name).mkdir(parents=True, exist_ok=True)
        Path(name, "main.tf").write_text(f'output "n" {{ value = {number} }}')

    tfacc.apply(Path("main.tf"))
    tfacc.apply(Path("network"))
    for folder in sorted(steps.iterdir()):
        tfacc.apply(folder)
    for text in ('output "n" { value = var.tfacc_name }', json.dumps({"output": {"n": {"value": 5}}})):
        tfacc.apply(text)

    assert [result.outputs["n"] for result in tfacc.results] == [0, 1, 2, 3, tfacc.name, 5]


def test_steps(tfacc, cloud):
    def change(state):
        cloud.edit("lab_thing", state[A]["id"], size=state[A]["size"] + 5)

    first = tfacc.apply(CONFIG)
    tfacc.plan(CONFIG, actions={})
    second = tfacc.apply(CONFIG, vars={"size": 2}, actions={A: "update"})
    assert first.state[A]["id"] == second.state[A]["id"]
    tfacc.apply(CONFIG, vars={"size": first.state[A]["revision"]})
    assert tfacc.refresh().drift == {}
    tfacc.drift(change, expect={A: ["size"]})
    tfacc.refresh(actions={A: "update"})
    tfacc.apply(CONFIG, replace=[A], actions={A: "delete-then-create"})
    creating_first = CONFIG.replace("ports ", "lifecycle { create_before_destroy = true }\n ports ")
    tfacc.apply(creating_first, replace=[A], actions={A: "create-then-delete"})
    tfacc.plan(vars={"size": -1}, error="cannot be negative")
    tfacc.destroy()
    with tfacc.api():
        assert cloud.objects() == {}


def test_a_plan_without_a_refresh(tfacc, cloud):
    tfacc.apply(CONFIG)
    assert tfacc.refresh().drift == {}
    cloud.edit("lab_thing", "web", size=5)

    tfacc.plan(CONFIG, refresh=False, actions={})
    tfacc.plan(CONFIG, actions={A: "update"})
    tfacc.destroy(allow=["not-destroyed"])


def test_random_values_follow_the_name(tfacc):
    first, again = (random.Random(tfacc.name).getrandbits(64) for _ in range(2))
    tfacc.name += "-other"

    assert first == again != random.Random(tfacc.name).getrandbits(64)


def test_a_plan_that_is_expected_to_stay_open(tfacc):
    result = tfacc.apply('resource "terraform_data" "a" { input = uuid() }', allow=["non-empty-plan:*.input"])

    assert not result.plan_without_refresh.is_empty
    assert not result.plan_with_refresh.is_empty


def test_plan_checks(tfacc):
    tfacc.plan(CONFIG, attrs={A: {"size": 1, "zone": None}})
    tfacc.plan(attrs={A: {"id": UNKNOWN}}, outputs={"size": 1, "id": UNKNOWN, "zone": None})
    result = tfacc.plan(attrs={A: {"password": SENSITIVE}})

    assert not result.plan.is_empty
    assert result.plan[A].after["size"] == result.plan.outputs["size"].after == 1
    assert "id" in result.plan[A].unknown
    assert "password" in result.plan[A].sensitive


def test_state_checks(tfacc):
    result = tfacc.apply(CONFIG + 'resource "lab_thing" "b" { name = "db" }', attrs={A: {"size": 1}})
    tfacc.refresh(attrs={A: {"zone": None}}, outputs={"size": 1})
    tfacc.refresh(attrs={A: {"tags.team": "a", "items[0]": "x"}})
    tfacc.refresh(attrs={A: {"id": re.compile("^we")}})
    tfacc.refresh(attrs={A: {"ports": [443, 80]}})
    tfacc.refresh(attrs={A: {"ports": [80, mock.ANY]}})
    tfacc.refresh(attrs={A: {"password": SENSITIVE}})

    assert result.state[A]["size"] == 1 == result.outputs["size"]
    assert result.state[A]["id"] is not None
    assert len(result.state[A]["ports"]) == 2
    assert result.state[A]["items"][0] not in result.state[A]["tags"].values()
    tfacc.apply(CONFIG + 'output "tags" { value = lab_thing.a.tags }', outputs={"tags.team": "a"})
    assert 80 in result.state[A]["ports"]
    assert result.state[A]["id"] != result.state[B]["id"]


@on("reference", "terraform")
def test_identity(tfacc):
    A = "lab_identified.a"  # noqa: N806
    result = tfacc.apply('resource "lab_identified" "a" { name = "web" }')

    assert result.state.identities[A] == {"id": "web", "region": "home"}
    assert result.state.identities[A]["id"] == result.state[A]["id"]
    assert tfacc.import_(A, id=lambda state: state.identities[A]).state == result.state


def test_imports(tfacc):
    tfacc.apply(CONFIG)

    tfacc.import_(A)
    tfacc.import_(A, id="web", ignore=["password"])
    tfacc.import_(A, id=lambda state: state[A]["name"])
    tfacc.import_(A, attrs={A: {"size": 1}}, actions={A: "no-op"})

    tfacc.apply("removed {\n from = lab_thing.a\n lifecycle { destroy = false }\n}")
    result = tfacc.plan(CONFIG + IMPORT_BLOCK)
    assert result.plan[A].importing
    assert tfacc.apply(CONFIG + IMPORT_BLOCK).operations == []
    assert tfacc.destroy().operations == [("delete", A)]


@on("reference", "tofu")
def test_a_generated_config(tfacc):
    tfacc.apply(CONFIG.replace("password", "# password"))

    assert tfacc.import_(A, generate_config=True).plan[A].after["ports"] == [80, 443]


def test_upgrades(tfacc):
    tfacc.apply(OLD, release="old")
    tfacc.apply(NEW, actions={})

    instance = {"schema_version": 0, "attributes": {"id": "v", "name": "v", "size": "10GB"}}
    resource = {"mode": "managed", "type": "lab_versioned", "name": "v", "instances": [instance]}
    state = {"version": 4, "resources": [{**resource, "provider": 'provider["example/lab"]'}]}
    tfacc.load_state(state)

    assert tfacc.plan(NEW, actions={}).plan["lab_versioned.v"].before["size_gb"] == 10


def test_functions_ephemeral_resources_and_write_only_attributes(tfacc, cloud):
    A = "lab_vault.a"  # noqa: N806
    config = """
    output "joined" { value = provider::lab::join("-", "a", "b") }
    ephemeral "lab_token" "t" {
      name = "t"
      lifecycle {
        postcondition {
          condition     = self.value == "%s"
          error_message = "Another token."
        }
      }
    }
    resource "lab_vault" "a" {
      name      = "a"
      secret_wo = ephemeral.lab_token.t.value
    }
    """
    tfacc.plan(config % "wrong", error="Another token")
    tfacc.apply(config % "token-t", outputs={"joined": "a-b"}, attrs={A: {"secret_wo": None}})

    assert cloud.get("lab_vault", "a")["secret_wo"] == "token-t"


def test_a_move_across_types(tfacc):
    B = "lab_successor.b"  # noqa: N806
    tfacc.apply(CONFIG)

    successor = 'resource "lab_successor" "b" {\n name = "web"\n capacity = 1\n}'
    result = tfacc.apply(f"moved {{\n from = {A}\n to = {B}\n}}\n{successor}")

    assert result.plan[B].moved_from == A


def test_warnings_for_each_and_another_provider_for_one_step(tfacc):
    each = 'resource "lab_thing" "each" {\n for_each = toset(["a"])\n name = each.key\n}\n'
    tfacc.apply(each, actions={'lab_thing.each["a"]': "create"})
    tfacc.apply(each + 'resource "local_file" "f" {\n filename = "f.txt"\n content = "hi"\n}')
    assert (tfacc.workdir / "f.txt").read_text() == "hi"

    result = tfacc.apply(
        'resource "lab_faulty" "a" {\n name = "a"\n on_create = "warn"\n}', warning="told to warn"
    )

    assert len(result.warnings) == 1


@on("reference", "terraform")
def test_an_action(tfacc):
    tfacc.apply("""
    action "local_command" "touch" {
      config {
        command   = "touch"
        arguments = ["ran"]
      }
    }
    resource "terraform_data" "a" {
      lifecycle {
        action_trigger {
          events  = [after_create]
          actions = [action.local_command.touch]
        }
      }
    }
    """)

    assert (tfacc.workdir / "ran").exists()


@on("reference", "tofu", "terraform")
def test_a_version_condition(tfacc_engine, tfacc_cli_version):
    def condition():
        if tfacc_cli_version and tfacc_cli_version < (1, 14):
            pytest.skip("needs a newer CLI")

    assert tfacc_cli_version == {"tofu": (1, 11, 5), "terraform": (1, 15, 5)}.get(tfacc_engine)
    if tfacc_engine == "tofu":
        with pytest.raises(pytest.skip.Exception):
            condition()
    else:
        condition()
