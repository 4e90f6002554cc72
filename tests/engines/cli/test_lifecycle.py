from decimal import Decimal

import pytest

from pytest_tfacc.engines.destroy_check import CrashAfterDestroy
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.types import NUMBER, STRING, ListType, SetType
from pytest_tfacc.values.walk import sensitive_paths

TYPED = """
variable "text" {}
variable "big" {}
variable "fine" {}
resource "random_password" "p" { length = 4 }
resource "terraform_data" "d" {
  for_each = toset([var.text])
  input = {
    ports  = toset([2, 1])
    later  = split(",", random_password.p.id)
    hidden = sensitive(var.tfacc_name)
    exact  = [var.text, var.big, var.fine]
  }
}
output "secret" {
  value     = random_password.p.result
  sensitive = true
}
"""


def test_values_keep_their_types_marks_and_digits(make_bench, released):
    bench = make_bench(released("random", "3.9.0"))
    text, big, fine = '${a} %{b} "é\\', 2**80 + 1, Decimal("0.12345678901234567890123")
    address = str(Address("terraform_data", "d", text))

    plan = bench.apply(TYPED, text=text, big=big, fine=fine)

    planned = plan[address].after_value.data["input"].data
    assert (planned["ports"].type, planned["later"].type) == (SetType(NUMBER), ListType(STRING))
    assert plan[address].unknown == ["id", "input.later", "output"]
    assert plan[address].sensitive == ["input.hidden"]
    assert plan["random_password.p"].sensitive == ["bcrypt_hash", "result"]
    assert plan.outputs["secret"].after_value.is_sensitive
    stored = bench.engine.state.objects[address]
    assert [each.data for each in stored.value.data["input"].data["exact"].data] == [text, big, fine]
    assert bench.engine.state[address]["input"]["hidden"] == "tfacc-123"
    assert ("input", "hidden") in sensitive_paths(stored.value)
    assert stored.dependencies == {Address("random_password", "p")}
    assert bench.engine.state.output_values["secret"].is_sensitive
    assert bench.journal.operations == [("create", "random_password.p"), ("create", address)]
    assert bench.journal.warnings == []
    assert [path.name for path in bench.workdir.iterdir()] == ["main.tf"]
    replacing = bench.engine.plan(
        bench.config(TYPED, text=text, big=big, fine=fine), replace=[stored.address]
    )
    assert replacing.actions == {address: "replace"}


BEFORE = """
resource "terraform_data" "same" {}
resource "terraform_data" "old" {}
resource "terraform_data" "dropped" {}
resource "terraform_data" "forgotten" {}
resource "random_id" "first" {
  byte_length = 1
  lifecycle { create_before_destroy = true }
}
resource "random_id" "last" { byte_length = random_id.first.byte_length }
output "same" { value = 1 }
output "dropped" { value = 1 }
"""
AFTER = """
resource "terraform_data" "same" {}
resource "terraform_data" "new" {}
moved {
  from = terraform_data.old
  to   = terraform_data.new
}
removed {
  from = terraform_data.forgotten
  lifecycle { destroy = false }
}
resource "random_id" "first" {
  byte_length = 2
  lifecycle { create_before_destroy = true }
}
resource "random_id" "last" { byte_length = random_id.first.byte_length }
resource "random_string" "found" { length = 3 }
import {
  to = random_string.found
  id = "abc"
}
output "same" { value = 1 }
"""


def test_every_kind_of_change_is_reported(make_bench, released):
    bench = make_bench(released("random", "3.9.0"))
    bench.apply(BEFORE)
    bench.journal.operations.clear()

    plan = bench.apply(AFTER)

    assert {change.address: change.action for change in (*plan.changes, *plan.outputs.values())} == {
        "random_id.first": "replace",
        "random_id.last": "replace",
        "random_string.found": "no-op",
        "terraform_data.dropped": "delete",
        "terraform_data.forgotten": "forget",
        "terraform_data.new": "no-op",
        "terraform_data.same": "no-op",
        "output.dropped": "delete",
        "output.same": "no-op",
    }
    assert plan["random_id.first"].create_before_destroy
    assert not plan["random_id.last"].create_before_destroy
    assert plan["random_id.last"].forces_replacement == ["byte_length"]
    assert [(each.address, each.moved_from) for each in plan.changes if each.moved_from] == [
        ("terraform_data.new", "terraform_data.old")
    ]
    assert [each.address for each in plan.changes if each.importing] == ["random_string.found"]
    assert plan.drift == ()
    assert [each for each in bench.journal.operations if each.address.startswith("random_id")] == [
        ("delete", "random_id.last"),
        ("create", "random_id.first"),
        ("create", "random_id.last"),
        ("delete", "random_id.first"),
    ]
    assert len(bench.journal.operations) == 5

    # The config's own import block does not get in the way of another id.
    imported = bench.engine.import_(bench.config(AFTER), Address("random_string", "found"), "-${}")
    assert imported.object.id == "-${}"
    assert imported.plan.actions == {"random_string.found": "replace"}
    assert not imported.legacy_type_system
    assert bench.engine.state["random_string.found"]["id"] == "abc"


THINGS = """
resource "lab_thing" "edited" { name = "edited" }
resource "lab_thing" "gone" { name = "gone" }
resource "lab_legacy" "same" { name = "same" }
output "revision" { value = lab_thing.edited.revision }
"""


def test_drift_is_seen_by_a_plan_and_saved_by_a_refresh(make_bench, lab_spec):
    bench = make_bench(lab_spec())
    bench.apply(THINGS)
    bench.cloud.edit("lab_thing", "edited", revision=7)
    bench.cloud.remove("lab_thing", "gone")

    imported = bench.engine.import_(bench.config(THINGS), Address("lab_legacy", "same"), "same")
    assert imported.object == bench.engine.state.objects["lab_legacy.same"]
    assert imported.legacy_type_system
    assert imported.plan.is_empty
    assert not imported.plan["lab_legacy.same"].importing

    plan = bench.engine.plan(bench.config(THINGS))
    drift = [("lab_thing.edited", "update"), ("lab_thing.gone", "delete")]
    assert [(each.address, each.action) for each in plan.drift] == drift
    assert plan.drift[0].changed == ["revision"]
    assert "lab_thing.gone" not in plan.prior_state
    assert "lab_thing.gone" in bench.engine.state

    refreshed = bench.engine.refresh(bench.config(THINGS.replace('"revision"', '"renamed"')))
    assert [(each.address, each.action) for each in refreshed.drift] == drift
    assert list(bench.engine.state) == ["lab_legacy.same", "lab_thing.edited"]
    assert bench.engine.state.outputs == {"renamed": 7}


FAILING = """
resource "lab_thing" "swapped" {
  name = "swapped"
  zone = "%s"
  lifecycle { create_before_destroy = true }
}
resource "lab_thing" "half" { name = "half" }
"""


def test_a_failed_apply_leaves_tainted_and_deposed_objects_that_a_destroy_removes(make_bench, lab_spec):
    bench = make_bench(lab_spec())
    bench.cloud.inject("create", "half", "partial")
    [error] = bench.errors(FAILING % "a")
    assert (error.code, error.address, error.summary) == (
        "provider-error",
        "lab_thing.half",
        "Cannot create half",
    )
    assert bench.engine.state.objects["lab_thing.half"].tainted

    bench.cloud.inject("delete", "swapped", "fail")
    errors = bench.errors(FAILING % "b")
    assert {error.address for error in errors} == {"lab_thing.half", "lab_thing.swapped"}
    assert [each.id for each in bench.engine.state.deposed] == ["swapped"]

    bench.cloud.inject("delete", "swapped", None)
    plan = bench.apply(None, destroy=True)
    assert list(plan.actions) == ["lab_thing.half", "lab_thing.swapped", "lab_thing.swapped (deposed)"]
    assert bench.cloud.objects() == {}
    assert not bench.engine.state


CHAIN = """
provider "lab" {
  alias  = "west"
  region = terraform_data.region.output
}
resource "terraform_data" "region" { input = "west" }
data "lab_echo" "e" { input = 1 }
resource "lab_thing" "a" { name = "a" }
resource "lab_thing" "b" {
  provider   = lab.west
  name       = "b"
  depends_on = [lab_thing.a]
}
resource "lab_thing" "c" {
  count      = 3
  name       = "c${count.index}"
  depends_on = [lab_thing.b]
}
"""


def test_a_failing_or_crashing_read_hides_no_survivor(make_bench, lab_spec):
    bench = make_bench(lab_spec('region = "east"'))
    bench.apply(CHAIN)
    assert [bench.engine.state[f"lab_thing.{name}"]["region"] for name in "ab"] == ["east", "west"]
    for name in ("a", "b", "c1", "c2"):
        bench.cloud.inject("delete", name, "keep")
    bench.apply(CHAIN, destroy=True)
    bench.cloud.inject("read", "a", "fail")
    bench.cloud.inject("read", "c2", "crash")
    data_reads = len(bench.cloud.calls("ReadDataSource"))

    with pytest.raises(CrashAfterDestroy) as raised:
        bench.engine.find_survivors(bench.config(CHAIN))

    assert [(each.code, each.address) for each in raised.value.diagnostics] == [
        ("provider-crash", "lab_thing.c[2]")
    ]
    survivors = raised.value.still_there
    assert list(map(str, survivors)) == ["lab_thing.b", "lab_thing.c[1]", "terraform_data.region"]
    assert len(bench.cloud.calls("ReadDataSource")) == data_reads
    assert not bench.engine.state
    assert bench.journal.warnings == []


def stored(provider, type_name, version, attributes):
    instance = {"schema_version": version, "attributes": attributes}
    resource = {
        "mode": "managed",
        "type": type_name,
        "name": "x",
        "provider": provider,
        "instances": [instance],
    }
    return {"version": 4, "resources": [resource]}


def test_a_loaded_state_is_upgraded_and_can_be_destroyed_with_no_config(make_bench, lab_spec):
    bench = make_bench(lab_spec('region = "east"'))
    old = {"id": "x", "name": "x", "size": "10GB"}
    bench.cloud.write("lab_versioned", "x", '{"id": "x", "name": "x"}')
    document = stored('provider["registry.terraform.io/elsewhere/lab"]', "lab_versioned", 0, old)

    bench.engine.load_state(bench.config(None), document, "old.tfstate")

    assert bench.engine.state["lab_versioned.x"]["size_gb"] == 10
    assert bench.apply(None, destroy=True).actions == {"lab_versioned.x": "delete"}
    assert [call["region"] for call in bench.cloud.calls("ApplyResourceChange")] == ["east"]


@pytest.mark.parametrize("program", ["tofu"])
@pytest.mark.parametrize(
    ("document", "code", "message"),
    [
        ({"version": 3, "modules": []}, "unsupported", "old.tfstate is a state of format 3"),
        ({"name": "x"}, "config-error", "old.tfstate is not a state file"),
        ({"version": 4, "resources": [{"name": "x"}]}, "config-error", "A field 'type' is missing"),
        (stored("lab", "lab_thing", 0, {}), "config-error", "is not a provider address"),
        (stored('provider["a/b"]', "b_thing", 0, {}), "config-error", 'no provider "b"'),
    ],
)
def test_a_state_that_the_cli_cannot_use_is_refused(make_bench, document, code, message):
    bench = make_bench()
    with pytest.raises(DiagnosticError, match=message) as raised:
        bench.engine.load_state(bench.config(None), document, "old.tfstate")
    assert raised.value.diagnostics[0].code == code


def test_a_release_label_picks_the_build(make_bench, released):
    bench = make_bench(released("null", "3.3.0", old="3.1.0"))
    text = 'resource "null_resource" "n" {}'
    old = bench.apply(text, release="old")
    assert old.actions == {"null_resource.n": "create"}
    with pytest.raises(DiagnosticError, match="Resource Import Not Implemented"):
        bench.engine.import_(bench.config(text), Address("null_resource", "n"), "1")
    with pytest.raises(DiagnosticError, match="doesn't support import"):
        bench.engine.import_(bench.config(text, release="old"), Address("null_resource", "n"), "1")


def test_a_deposed_object_that_has_vanished_is_no_change(make_bench, lab_spec):
    bench = make_bench(lab_spec())
    first = "lifecycle { create_before_destroy = true }"
    config = f'resource "lab_thing" "a" {{\n name = "a"\n zone = "%s"\n {first}\n}}'
    bench.apply(config % "x")
    bench.cloud.inject("delete", "a", "fail")
    bench.errors(config % "y")
    bench.cloud.remove("lab_thing", bench.engine.state.deposed[0].id)
    plan = bench.engine.plan(bench.config(config % "y"))
    assert [(change.label, change.action) for change in plan.changes] == [("lab_thing.a", "no-op")]
