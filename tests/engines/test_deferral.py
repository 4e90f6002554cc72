"""What the reference engine defers.

Only an alpha release of Terraform can defer. To run these on one too, set TFACC_ALPHA to its path.
"""

import os

import pytest

from pytest_tfacc import Code
from tests.engines.twin_runs import Twin, lifecycle, ring, thing, trigger

FIRST = thing("a")
LATER = thing("later", "note = twin_thing.a.id")


@pytest.fixture(params=["reference", *["terraform"] * ("TFACC_ALPHA" in os.environ)])
def twin(request, tmp_path, twin_programs, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", os.environ.get("TFACC_ALPHA", ""))
    with Twin(tmp_path, twin_programs, request.param) as twin:
        yield twin


def echo(*lines):
    return "\n".join(['data "twin_echo" "d" {', *lines, "}\n"])


def test_what_depends_on_a_deferred_change_waits_with_it(twin):
    outputs = 'output "waits" { value = twin_thing.later.name }\noutput "free" { value = twin_thing.a.id }\n'
    config = FIRST + LATER + thing("c", "depends_on = [twin_thing.later]") + echo("name = twin_thing.c.name")

    first, second = (twin.run(config + outputs, defer=True) for _ in range(2))

    assert first.deferred == {
        "twin_thing.later": ("resource_config_unknown", "create"),
        "twin_thing.c": ("deferred_prereq", "create"),
        "data.twin_echo.d": ("deferred_prereq", "read"),
    }
    assert (first.state, first.outputs) == (["twin_thing.a"], {"waits": None, "free": "a"})
    assert (second.deferred, len(second.state), second.outputs["waits"]) == ({}, 4, "later")


def test_a_provider_with_an_unknown_config_defers_all_and_keeps_its_objects(twin):
    def config(first, second):
        provider = 'provider "twin" {\n alias = "x"\n region = twin_thing.a.id\n}\n'
        own = thing(second, "provider = twin.x") + echo("provider = twin.x", 'name = "d"')
        return thing("a", f'name = "{first}"') + provider + own

    created, _ = (twin.run(config("a", "b"), defer=True) for _ in range(2))
    renamed = twin.run(config("z", "c"), defer=True)

    assert set(created.deferred) == {"twin_thing.b", "data.twin_echo.d"}
    assert renamed.deferred == {
        "twin_thing.b": ("provider_config_unknown", "delete"),
        "twin_thing.c": ("provider_config_unknown", "create"),
        "data.twin_echo.d": ("provider_config_unknown", "read"),
    }
    assert renamed.state == ["data.twin_echo.d", "twin_thing.a", "twin_thing.b"]


def test_a_deferred_read_that_gives_no_identity_leaves_the_plan_without_one(twin):
    def config(first):
        provider = 'provider "twin" {\n alias = "x"\n region = twin_thing.a.id\n}\n'
        return thing("a", f'name = "{first}"') + provider + thing("b", "provider = twin.x")

    *_, renamed = (twin.run(config(name), defer=True) for name in "aaz")

    (read,) = (e for e in renamed.requests[0] if e["method"] == "ReadResource" and "b" in e.values())
    (plan,) = (e for e in renamed.requests[0] if e["method"] == "PlanResourceChange" and "b" in e.values())
    assert [any("identity" in key and value for key, value in each.items()) for each in (read, plan)] == [
        True,
        False,
    ]


def test_unknown_keys_defer_a_block_and_spare_its_objects(twin):
    module = 'resource "terraform_data" "t" {}\noutput "o" { value = terraform_data.t.id }\n'
    rest = "".join(
        [
            thing("n", "count = length(twin_thing.a.id)"),
            echo("for_each = toset([twin_thing.a.id])", "name = each.key"),
            'module "m" {\n source = "./m"\n count = length(twin_thing.a.id)\n}\n',
            thing("z", "note = module.m[0].o"),
        ]
    )

    first, second = (twin.run(FIRST + rest, module=module, defer=True) for _ in range(2))
    replaced = twin.run(thing("a", 'name = "y"') + rest, defer=True)

    assert first.deferred == {
        "twin_thing.n[*]": ("instance_count_unknown", "create"),
        "data.twin_echo.d[*]": ("instance_count_unknown", "read"),
        "module.m[*].terraform_data.t[*]": ("instance_count_unknown", "create"),
        "twin_thing.z": ("deferred_prereq", "create"),
    }
    assert (second.deferred, replaced.actions) == ({}, {"twin_thing.a": "replace"})
    assert replaced.state == [
        "module.m[0].terraform_data.t",
        "twin_thing.a",
        "twin_thing.n[0]",
        "twin_thing.z",
    ]
    assert twin.run(thing("a", 'name = "x"') + rest).errors[0] == (
        Code.CONFIG_ERROR,
        "Invalid count argument",
    )


def test_a_deferred_read_defers_a_change_but_no_deletion(twin):
    config = thing("absent") + thing("b", "note = twin_thing.absent.id") + echo('name = "absent"')

    assert twin.run(config).deferred == {}
    assert twin.run(config, defer=True).deferred == {
        "twin_thing.absent": ("absent_prereq", "no-op"),
        "twin_thing.b": ("deferred_prereq", "no-op"),
        "data.twin_echo.d": ("absent_prereq", "read"),
    }
    assert twin.run("", defer=True).state == []


def test_imports(twin):
    ids = {"i": "twin_thing.a.id", "absent": '"absent"'}
    blocks = "".join(f"import {{\n to = twin_thing.{name}\n id = {id_}\n}}\n" for name, id_ in ids.items())

    run = twin.run(FIRST + thing("i") + thing("absent") + blocks, defer=True)

    assert run.deferred == {
        "twin_thing.i": ("resource_config_unknown", "create"),
        "twin_thing.absent": ("absent_prereq", "no-op"),
    }
    assert run.state == ["twin_thing.a"]


def test_an_action_cannot_wait_while_its_trigger_goes_ahead(twin):
    action = ring("r", "note = twin_thing.later.id") + thing("c", lifecycle(trigger("after_create", "r")))

    assert twin.run(FIRST + LATER + action, defer=True).errors == [
        (Code.CONFIG_ERROR, "Invalid action deferral")
    ]


def test_a_deferred_change_runs_its_actions_when_it_is_made(tmp_path, twin_programs):
    """Terraform 1.15 cannot print such a plan as JSON."""
    config = (
        FIRST + ring("r") + thing("later", "note = twin_thing.a.id", lifecycle(trigger("before_create", "r")))
    )

    with Twin(tmp_path, twin_programs, "reference") as twin:
        first, second = (twin.run(config, defer=True) for _ in range(2))

    assert first.operations == ["create twin_thing.a"]
    assert second.operations == ["invoke action.twin_ring.r", "create twin_thing.later"]
