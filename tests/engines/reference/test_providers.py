import json

import pytest

from pytest_tfacc.engines.destroy_check import CrashAfterDestroy
from pytest_tfacc.model.diagnostics import DiagnosticError
from tests.engines.reference.bench import block, data, lab_spec, thing

EAST = 'provider "lab" {\n alias = "east"\n region = "east"\n}\n'


def pids(bench):
    return {call["pid"] for call in bench.cloud.calls()}


def regions(bench):
    return {address: found.get("region") for address, found in bench.state.items()}


def test_a_provider_that_nothing_uses_is_not_started(lab):
    lab.converge(data("a"))
    assert lab.cloud.calls() == []


def test_the_settings_give_the_default_block_unless_the_config_has_one(start):
    bench = start(lab_spec('region = "north"'))
    bench.apply(thing("a"))
    bench.apply('provider "lab" { region = "south" }\n' + thing("b"))
    assert bench.cloud.calls("ApplyResourceChange")[0]["region"] == "north"
    assert regions(bench) == {"lab_thing.b": "south"}


def test_a_provider_is_found_by_its_source_under_another_local_name(lab):
    required = (
        'terraform {\n required_providers {\n other = { source = "example/lab", version = "99" }\n}\n}\n'
    )
    lab.apply(required + 'provider "other" { region = "far" }\n' + thing("a", "provider = other"))
    assert regions(lab) == {"lab_thing.a": "far"}


def test_each_alias_has_one_process_which_is_configured_before_each_plan_and_apply(lab):
    lab.converge(EAST + thing("a") + thing("b", "provider = lab.east"))
    assert regions(lab) == {"lab_thing.a": "home", "lab_thing.b": "east"}
    assert (len(pids(lab)), len(lab.cloud.calls("ConfigureProvider"))) == (2, 6)
    assert lab.error(thing("a")).summary == "Provider configuration not present"
    lab.destroy()
    assert not lab.cloud.objects()


def test_a_provider_is_configured_from_a_resource_and_its_orphans_still_go(lab):
    def config(region, *things):
        return (
            data("r", f'input = "{region}"')
            + 'provider "lab" { region = terraform_data.r.output }\n'
            + "".join(things)
        )

    lab.converge(config("west", thing("a"), thing("b")))
    assert lab.state["lab_thing.a"]["region"] == "west"
    lab.apply(config("east", thing("a")))
    assert lab.operations == ["update terraform_data.r", "delete lab_thing.b"]
    lab.destroy()
    assert lab.operations == ["delete lab_thing.a", "delete terraform_data.r"]


@pytest.mark.parametrize(("isolation", "is_seen"), [("test", False), ("phase", True)])
def test_only_a_new_process_for_each_phase_gets_past_a_read_cache(start, isolation, is_seen):
    bench = start(lab_spec(LAB_CACHE_READS="1"), isolation=isolation)
    bench.apply(thing("a", "size = 1"))
    bench.cloud.edit("lab_thing", "a", size=2)
    assert bool(bench.plan().drift) == is_seen
    assert len(pids(bench)) == (3 if is_seen else 1)


def test_another_release_gets_the_state_through_an_upgrade_and_cannot_hand_it_back(lab):
    old = thing("a", 'size = "10GB"', type_="lab_versioned")
    lab.apply(old, release="old")
    assert lab.apply(thing("a", "size_gb = 10", type_="lab_versioned")).is_empty
    assert lab.state["lab_versioned.a"]["size_gb"] == 10
    assert lab.error(old, release="old").summary == "Resource instance managed by newer provider version"


def test_what_was_created_before_a_crash_is_destroyed_by_a_new_process(lab):
    lab.cloud.inject("create", "b", "crash")
    error = lab.error(thing("a") + thing("b") + thing("c"))
    assert (error.code, error.address) == ("provider-crash", "lab_thing.b")
    lab.destroy()
    assert lab.operations == ["delete lab_thing.a"]


def test_a_destroy_goes_on_past_a_crash_a_refusal_and_a_broken_config(lab):
    lab.apply(thing("a") + thing("b") + thing("protected"))
    lab.cloud.inject("delete", "a", "crash")
    lab.use("resource {")
    with pytest.raises(DiagnosticError) as raised:
        lab.destroy()
    assert {error.address for error in raised.value.diagnostics} == {"lab_thing.a", "lab_thing.protected"}
    assert list(lab.state) == ["lab_thing.a", "lab_thing.protected"]


def test_survivors_are_the_deleted_objects_that_can_still_be_read(lab):
    lab.apply(thing("a") + thing("b"))
    lab.cloud.inject("delete", "b", "keep")
    lab.destroy()
    assert list(map(str, lab.engine.find_survivors(lab.config))) == ["lab_thing.b"]


def test_a_read_that_crashes_after_the_destroy_is_raised_and_hides_no_survivor(lab):
    lab.apply(thing("a") + thing("b") + thing("c"))
    lab.cloud.inject("delete", "c", "keep")
    lab.destroy()
    lab.cloud.inject("read", "a", "crash")
    lab.cloud.inject("read", "b", "fail")
    with pytest.raises(CrashAfterDestroy) as raised:
        lab.engine.find_survivors(lab.config)
    assert [(each.code, each.address) for each in raised.value.diagnostics] == [
        ("provider-crash", "lab_thing.a")
    ]
    assert list(map(str, raised.value.still_there)) == ["lab_thing.c"]


def test_a_providers_error_points_at_the_attribute_and_its_warning_is_noted_once(lab):
    error = lab.error(thing("a", "size = -1"))
    assert (error.address, error.path) == ("lab_thing.a", ("size",))
    assert error.source.startswith("main.tf:3:1\n3 | size = -1")
    lab.apply(thing("a", 'on_create = "warn"', type_="lab_faulty"))
    assert [(each.summary, each.address) for each in lab.journal.warnings] == [
        ("Trouble with a", "lab_faulty.a")
    ]


def test_provider_functions_are_called_and_their_errors_placed(lab):
    calls = 'provider::lab::join("-", "a", terraform_data.b.output), provider::terraform::encode_expr(1)'
    lab.converge(data("b", 'input = "b"') + f'output "o" {{ value = [{calls}] }}')
    assert lab.state.outputs == {"o": ["a-b", "1"]}
    assert lab.error('output "o" { value = provider::lab::join("") }').source.startswith("main.tf:1:")


def test_a_json_config_has_blocks_references_and_meta_arguments(lab):
    nested = {
        "name": "${terraform_data.a[0].output}",
        "depends_on": ["terraform_data.a"],
        "list": [{"key": "x"}],
        "dynamic": {"set": {"for_each": ["y"], "content": {"key": "${set.value}"}}},
        "lifecycle": {"ignore_changes": ["name"]},
    }
    document = {
        "terraform": {"required_providers": {"lab": {"source": "example/lab"}}},
        "variable": {"v": {"type": "string", "default": "n"}},
        "resource": {"terraform_data": {"a": {"count": 1, "input": "${var.v}"}}, "lab_nested": {"b": nested}},
    }
    lab.converge(json.dumps(document), file="main.tf.json")
    found = lab.state["lab_nested.b"]
    assert (found["name"], found["list"][0]["key"], found["set"][0]["key"]) == ("n", "x", "y")


class TestModules:
    CHILD = 'variable "n" {}\noutput "id" { value = lab_thing.t.id }\n' + block(
        "resource", "lab_thing", "t", "name = var.n"
    )

    @pytest.fixture(autouse=True)
    def child(self, lab):
        lab.write("child/main.tf", self.CHILD)

    @staticmethod
    def call(name, *lines):
        return "\n".join([f'module "{name}" {{', 'source = "./child"', *lines, "}\n"])

    def test_instances_take_arguments_and_give_outputs(self, lab):
        config = self.call("a", "count = 2", 'n = "a${count.index}"')
        config += self.call("b", 'for_each = toset(["x"])', 'n = "${each.key}-${module.a[1].id}"')
        lab.converge(config + 'output "o" { value = [module.a[*].id, module.b] }')
        assert lab.state.outputs == {"o": [["a0", "a1"], {"x": {"id": "x-a1"}}]}
        lab.converge(self.call("a", "count = 1", 'n = "a0"'))
        assert lab.operations == ['delete module.b["x"].lab_thing.t', "delete module.a[1].lab_thing.t"]

    def test_depends_on_covers_everything_inside(self, lab):
        lab.apply(self.call("a", 'n = "a"', "depends_on = [module.b]") + self.call("b", 'n = "b"'))
        assert lab.cloud.changes() == [("create", "b"), ("create", "a")]

    def test_a_failure_in_one_instance_does_not_hold_up_the_other(self, lab):
        lab.write("child/user.tf", data("user", "input = lab_thing.t.id"))
        lab.cloud.inject("create", "a0", "fail")
        lab.error(self.call("a", "count = 2", 'n = "a${count.index}"'))
        assert list(lab.state) == ["module.a[1].lab_thing.t", "module.a[1].terraform_data.user"]

    def test_a_provider_is_inherited_or_passed(self, lab):
        lab.apply(
            EAST + self.call("a", 'n = "a"') + self.call("b", 'n = "b"', "providers = { lab = lab.east }")
        )
        assert regions(lab) == {"module.a.lab_thing.t": "home", "module.b.lab_thing.t": "east"}

    def test_arguments_must_match_the_variables(self, lab):
        errors = lab.errors(self.call("a", "m = 1"))
        assert [error.summary for error in errors] == ["Unsupported argument", "Missing required argument"]

    def test_a_module_that_calls_itself_is_refused(self, lab):
        lab.write("child/again.tf", 'module "again" { source = "../child" }')
        assert lab.error(self.call("a", "n = 1")).summary == "Module calls itself"


def test_a_read_that_fails_stops_a_destroy_only_if_it_refreshes(lab):
    lab.apply(thing("a"))
    lab.cloud.inject("read", "a", "fail")
    with pytest.raises(DiagnosticError, match="Cannot read a"):
        lab.destroy()
    assert lab.engine.plan(lab.config, destroy=True, refresh=False).actions == {"lab_thing.a": "delete"}
