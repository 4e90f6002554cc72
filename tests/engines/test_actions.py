"""The reference engine runs actions as Terraform does: the same plans, errors, order and requests."""

from dataclasses import replace

import pytest

from pytest_tfacc import Code
from pytest_tfacc.engines.reference.walks.triggering import without_ephemeral
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.value import EPHEMERAL, object_of, string
from tests.engines.twin_runs import Twin, lifecycle, ring, thing, trigger

pytestmark = pytest.mark.usefixtures("_clis_on_path")

# Each action waits for the one before it, so that Terraform has no choice of order.
CHAIN = "".join(
    [
        'variable "note" { default = "one" }\nvariable "name" { default = "a" }\n',
        ring("first", "note = var.note"),
        ring("second", 'name = "warn"'),
        ring("third", "note = sensitive(twin_thing.a.id)"),
        'action "twin_ring" "bare" {}\n',
        thing(
            "a",
            "name = var.name",
            "note = var.note",
            lifecycle(
                trigger("before_create, before_update", "first second"),
                trigger("after_create, after_update", "third"),
                trigger("after_update", "bare", 'var.note == "two" ? true : null'),
                trigger("after_update", "first", 'var.note == "one" ? true : null'),
            ),
        ),
    ]
)
EACH = 'for_each = toset(["x", "y"])'
MODULE = "".join(
    [
        'terraform {\n required_providers {\n twin = { source = "example/twin" }\n }\n}\nvariable "n" {}\n',
        ring("r", 'name = "${var.n}-${each.key}"', meta=EACH),
        thing(
            "t",
            EACH,
            'name = "${var.n}${each.key}"',
            lifecycle(
                trigger("after_create", "r[each.key]", 'each.key == "x"'), trigger("before_create", 'r["y"]')
            ),
        ),
    ]
)
CALLER = "".join(
    [
        'module "m" {\n source = "./m"\n count = 2\n n = count.index\n}\n',
        ring("c", "name = count.index", meta="count = 2"),
        thing(
            "u",
            "count = 2",
            'name = "u${count.index}"',
            "depends_on = [module.m]",
            lifecycle(trigger("after_create", "c[count.index]")),
        ),
    ]
)


@pytest.fixture
def both(tmp_path, twin_programs):
    """Runs a step on both engines, requires the same outcome, and gives each engine's."""

    def run(text, *, ordered=False, **options):
        runs = [each.run(text, **options) for each in (ours, theirs)]
        assert runs[0].in_any_order() == runs[1].in_any_order()
        if ordered:
            assert without_validation(runs[0]) == without_validation(runs[1])
        return runs

    with (
        Twin(tmp_path / "ours", twin_programs, "reference") as ours,
        Twin(tmp_path / "theirs", twin_programs, "terraform") as theirs,
    ):
        yield run


def without_validation(run):
    """Blocks that do not need each other are validated in any order."""
    kept = [[each for each in phase if not each["method"].startswith("Validate")] for phase in run.requests]
    return replace(run, requests=kept)


def names(run):
    return [
        each.replace("invoke action.twin_ring.", "").replace(" twin_thing.", " ") for each in run.operations
    ]


def test_events_conditions_and_order_through_an_objects_life(both):
    created, _ = both(CHAIN, ordered=True)
    updated, _ = both(CHAIN, ordered=True, note="two")
    replaced, _ = both(CHAIN, ordered=True, note="two", name="z")
    invoked, _ = both(CHAIN, ordered=True, note="other", invoke="action.twin_ring.third")

    assert names(created) == ["first", "second", "create a", "third"]
    assert names(updated) == ["first", "second", "update a", "third", "bare"]
    assert names(replaced) == ["first", "second", "delete a", "create a", "third"]
    assert (names(invoked), [each.message for each in invoked.progress]) == (
        ["third"],
        ["ringing third", "rang"],
    )
    assert [each["method"] for each in invoked.requests[1]][-2:] == ["ConfigureProvider", "InvokeAction"]
    assert "Warning when invoking action: Loud bell: It was told to warn." in created.warnings


def test_count_for_each_and_modules(both):
    for run in both(CALLER, module=MODULE):
        stages = [each.partition(" ")[0] + " in m" * ("module." in each) for each in run.operations]
        assert stages == [
            *["invoke in m"] * 4,
            *["create in m"] * 4,
            *["invoke in m"] * 2,
            *["create"] * 2,
            *["invoke"] * 2,
        ]

    assert names(both(CALLER, invoke="action.twin_ring.c")[0]) == ["c[0]", "c[1]"]


def failing(name, event, *lines, condition=None):
    return "".join(
        [
            ring("r", f'name = "{name}"', *lines),
            ring("next"),
            thing("a", lifecycle(trigger(event, "r next", condition))),
            thing("b", "note = twin_thing.a.id"),
        ]
    )


def test_a_failure_stops_what_waits_for_the_action_and_nothing_else(both):
    before, _ = both(failing("fail-invoke", "before_create"))
    after, _ = both(failing("both", "after_create"))

    assert (names(before), before.state) == (["r"], [])
    assert (names(after), after.state) == (["create a", "r", "create b"], ["twin_thing.a", "twin_thing.b"])
    assert after.errors == [
        (
            Code.PROVIDER_ERROR,
            "Error when invoking action",
            "2 problems:\n\n- Loud bell: It was told to warn.\n- Stuck bell: It was told to fail.",
            "action.twin_ring.r",
            (),
        )
    ]


REFUSED = {
    "No such bell": failing("invalid", "after_create"),
    "Failed to plan action": failing("fail-plan", "after_create"),
    "Cycle": failing("r", "before_update", "note = twin_thing.a.id"),
    "Condition must be known": failing("r", "after_create", condition='twin_thing.a.id == "a"'),
    "Self reference not allowed": failing("r", "after_create", condition='self.id == "a"'),
    "Count reference not allowed": ring("r")
    + thing("a", "count = 1", lifecycle(trigger("before_create", "r", "count.index == 0"))),
    "Reference to non-existent action instance": ring("r", meta="count = 1")
    + thing("a", lifecycle(trigger("after_update", "r"))),
    "action_trigger actions references non-existent action": thing(
        "a", lifecycle(trigger("after_update", "r"))
    ),
    'Invalid "event" value after_destroy': failing("r", "after_create, after_destroy"),
    "Invalid reference": ring("r") + 'output "o" { value = action.twin_ring.r }',
    "Invalid depends_on Action Reference": ring("r") + thing("a", "depends_on = [action.twin_ring.r]"),
}


def test_what_is_refused(both):
    for summary, text in REFUSED.items():
        assert [error[1] for error in both(text)[0].errors] == [summary]

    unapplied, _ = both(ring("r", "note = twin_thing.a.id") + thing("a"), invoke="action.twin_ring.r")
    missing, _ = both(ring("r"), invoke="action.twin_ring.other")

    assert unapplied.errors == [(Code.CONFIG_ERROR, "Partially applied configuration")]
    assert missing.errors[0][0] is Code.CONFIG_ERROR


@pytest.mark.parametrize("engine", ["reference", "terraform"])
def test_a_panic_is_a_crash(tmp_path, twin_programs, engine):
    with Twin(tmp_path, twin_programs, engine) as twin:
        run = twin.run(ring("r", 'name = "crash"'), invoke="action.twin_ring.r")

    assert [error[0] for error in run.errors] == [Code.PROVIDER_CRASH]
    assert run.operations == ["invoke action.twin_ring.r"]


def test_a_plan_keeps_no_ephemeral_value():
    config = object_of({"name": string("a"), "keys": object_of({"own": string("hush").marked(EPHEMERAL)})})

    assert to_python(without_ephemeral(config)) == {"name": "a", "keys": {"own": None}}
