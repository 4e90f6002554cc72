"""Plans come from `show -json`. The private plan file only adds to them, and may become unreadable."""

import zipfile
from dataclasses import replace

import pytest

from pytest_tfacc.engines.cli.plans.json_plan import read_plan
from pytest_tfacc.engines.cli.plans.json_values import read_path
from pytest_tfacc.engines.cli.plans.planfile import PlanFile
from pytest_tfacc.engines.cli.plans.saved_plan import SavedPlan
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.paths import format_path
from pytest_tfacc.values.types import DYNAMIC, STRING, ListType, MapType, ObjectType, SetType
from tests.differential.snapshots import Snapshots

TANGLED = """
resource "terraform_data" "a" {}
resource "terraform_data" "b" {
  input = {
    names  = toset(["x", "y"])
    later  = [terraform_data.a.id, 15, null, true]
    nested = { secret = sensitive("s"), id = terraform_data.a.id, big = 12345678901234567890123 }
  }
}
output "names" { value = toset(["x"]) }
output "partly" { value = tomap({ id = terraform_data.a.id }) }
output "hidden" {
  value     = "h"
  sensitive = true
}
"""
ENCRYPTED = """
terraform {
  encryption {
    key_provider "pbkdf2" "k" {
      passphrase = "long enough to be accepted"
      iterations = 200000
    }
    method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
    %s { method = method.aes_gcm.m }
  }
}
resource "terraform_data" "a" {}
"""


def test_the_private_file_adds_only_types(make_bench, monkeypatch):
    decode, plans = SavedPlan.decode, []

    def both_ways(saved):
        plans.extend([decode(saved), decode(replace(saved, file=PlanFile()))])
        return plans[0]

    monkeypatch.setattr(SavedPlan, "decode", both_ways)
    bench = make_bench()
    bench.engine.plan(bench.config(TANGLED))
    full, bare = plans
    assert Snapshots().plan(full) == Snapshots().plan(bare)
    change = bare["terraform_data.b"]
    assert change.unknown == ["id", "output", "input.later[0]", "input.nested.id"]
    assert change.sensitive == ["input.nested.secret"]
    assert change.after["input"]["nested"]["big"] == 12345678901234567890123
    assert bare.outputs["names"].after_value.type == SetType(STRING)
    assert full["terraform_data.b"].after_value.data["input"].data["names"].type == SetType(STRING)
    assert full.outputs["partly"].after_value.type == MapType(STRING)


def test_a_whole_life_without_the_private_file(make_bench, lab_spec, monkeypatch):
    monkeypatch.setattr(PlanFile, "read", lambda _: PlanFile())
    bench = make_bench(lab_spec())
    text = 'resource "lab_thing" "a" {\n name = "a"\n size = 1\n}'
    bench.apply(text)
    bench.cloud.edit("lab_thing", "a", size=2)
    [drift] = bench.engine.refresh(bench.config(text)).drift
    assert (drift.before["size"], drift.after["size"], bench.engine.state["lab_thing.a"]["size"]) == (1, 2, 2)
    imported = bench.engine.import_(bench.config(text), Address.parse("lab_thing.a"), "a")
    assert "size" in imported.plan["lab_thing.a"].changed

    kept = bench.cloud.read("lab_thing", "a")
    moved = text.replace('"a" {', '"b" {') + "\nmoved {\n from = lab_thing.a\n to = lab_thing.b\n}"
    assert bench.apply(moved, destroy=True).actions == {"lab_thing.b": "delete"}
    assert bench.engine.find_survivors(bench.config(moved)) == []
    bench.cloud.write("lab_thing", "a", kept)
    assert bench.engine.find_survivors(bench.config(moved)) == [Address.parse("lab_thing.b")]


@pytest.mark.parametrize("program", ["tofu"])
def test_a_plan_may_be_encrypted_and_a_state_may_not(make_bench):
    bench = make_bench()
    assert bench.engine.plan(bench.config(ENCRYPTED % "plan")).actions == {"terraform_data.a": "create"}
    assert [each.code for each in bench.errors(ENCRYPTED % "state")] == ["unsupported"]


@pytest.mark.parametrize(
    "members",
    [
        None,
        {"plan.v2": b""},
        {"tfplan": b"\xff\xff", "tfstate": b'{"version": 5}', "tfstate-prev": b"\0"},
        {"tfplan": b"\x18\x07\x1a\x02\x68\x01", "tfstate": b"[]", "tfstate-prev": b""},
    ],
)
def test_a_private_file_of_another_format_counts_as_empty(members, tmp_path):
    path = tmp_path / "plan"
    path.write_bytes(b"encrypted")
    if members:
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
    file = PlanFile.read(path)
    assert (file.stored, file.refreshed, list(file.values("output.a", DYNAMIC))) == (None, None, [])


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ({"format_version": "2.0"}, "It has format 2.0"),
        ({"format_version": "1.2", "output_changes": {"a": {"actions": ["melt"]}}}, "unknown action, melt"),
        ({"format_version": "1.2", "resource_changes": [{"mode": "managed"}]}, "'address' is missing"),
    ],
)
def test_json_that_cannot_be_trusted_is_unsupported(document, reason):
    with pytest.raises(DiagnosticError) as raised:
        read_plan(document, None)
    [error] = raised.value.diagnostics
    assert (error.code, reason in error.detail) == ("unsupported", True)


def test_a_later_minor_version_may_add_fields():
    outputs = {"a": {"actions": ["create"], "after": 1, "novel": True}}
    plan = read_plan({"format_version": "1.9", "novel": [], "output_changes": outputs}, None)
    assert plan.outputs["a"].after == 1


def test_a_path_tells_keys_from_attributes():
    type_ = ObjectType({"disks": ListType(ObjectType({"tags": MapType(STRING), "all": SetType(DYNAMIC)}))})
    assert format_path(read_path(["disks", 0, "tags", "team"], type_)) == 'disks[0].tags["team"]'
    assert format_path(read_path(["disks", 0, "all", {"a": 1}, "a"], type_)) == "disks[0].all"
