"""What steps can say about actions and deferrals."""

import json
import re

import pytest

from pytest_tfacc import UNKNOWN, StepFailure, UsageError, format_plan
from tests.engines.twin_runs import lifecycle, ring, thing, trigger
from tests.support.tools import ROOT

pytestmark = pytest.mark.usefixtures("_clis_on_path")

FIRST, SECOND = "action.twin_ring.first", "action.twin_ring.second"
RINGING = "".join(
    [
        ring("first"),
        ring("second", "note = twin_thing.a.id"),
        thing("a", lifecycle(trigger("after_create", "second second"), trigger("before_create", "first"))),
    ]
)
LATER = thing("a") + thing("later", "note = twin_thing.a.id") + 'output "o" { value = twin_thing.later.id }'
WAITS = {"twin_thing.later": "resource_config_unknown"}


@pytest.fixture
def twin(twin_programs):
    path = str(twin_programs / "terraform-provider-twin")
    return {"path": path, "source": "example/twin", "env": {"TWIN_SDK": "framework"}}


@pytest.fixture
def tfacc_settings(twin):
    return {"providers": {"twin": twin}}


def summaries(step, *arguments, **options):
    with pytest.raises(StepFailure) as failure:
        step(*arguments, **options)
    return [each.summary for each in failure.value.findings]


def test_a_plan_lists_the_actions_and_an_apply_runs_them(tfacc):
    planned = tfacc.plan(RINGING, invocations=[FIRST, SECOND, SECOND])
    applied = tfacc.apply(RINGING, invocations={SECOND: 2, FIRST: 1}, progress={FIRST: ["first$", "rang"]})
    tfacc.apply(RINGING, invocations=[])

    last = planned.plan.invocations[-1]
    assert (last.event, last.triggered_by, last.config["note"]) == ("after_create", "twin_thing.a", UNKNOWN)
    assert f"# {FIRST} will be invoked before the create of twin_thing.a\n" in format_plan(planned.plan)
    assert (planned.progress, applied.progress[FIRST]) == ({}, ["ringing first", "rang"])


@pytest.mark.tfacc_invoke(FIRST, ring("first"), invocations=FIRST)
def test_each_unmet_expectation(tfacc):
    def invoking(**options):
        return summaries(tfacc.invoke, FIRST, **options)

    assert invoking(invocations=[]) == [f"step 2 invoked {FIRST}, expected no action"]
    assert invoking(invocations={FIRST: 2}) == ["it was invoked once in step 3, expected 2"]
    assert invoking(progress={SECOND: "rang"}) == ["`progress` names an action that step 4 did not invoke"]
    assert invoking(progress={FIRST: []}) == ["it should send no progress message"]
    assert invoking(progress={FIRST: ["rang", "ringing"]}) == [
        "no progress message after the one that matches /rang/ matches /ringing/"
    ]
    assert invoking(config=ring("first", meta="count = 0")) == ["step 7 invoked nothing"]
    assert summaries(tfacc.plan, RINGING, invocations=[SECOND, SECOND, FIRST]) == [
        f"step 8 plans to invoke {FIRST} then {SECOND} then {SECOND}, "
        f"expected {SECOND} then {SECOND} then {FIRST}"
    ]
    tfacc.invoke(
        FIRST, ring("first", 'name = "fail-invoke"'), error="Stuck bell", progress={FIRST: "ringing"}
    )


def test_without_a_config_invoke_takes_the_last_one(tfacc):
    tfacc.invoke(FIRST, ring("first", 'name = "old"'))
    tfacc.invoke(FIRST, ring("first", 'name = "new"'))
    tfacc.invoke(FIRST, progress={FIRST: "ringing new"})


def test_what_is_expected_of_a_plan_does_not_hold_if_there_is_none(tfacc):
    broken, error = LATER + "\n" + thing("b", "note = var.missing"), "undeclared"

    tfacc.plan(broken, error=error, deferred={})
    assert summaries(tfacc.plan, broken, error=error, deferred=WAITS) == [
        "step 2 made no plan that `deferred` could hold for"
    ]


def test_a_write_only_argument_is_a_secret(tfacc):
    """The framework refuses every such argument of an action, and the message quotes its line."""
    with pytest.raises(StepFailure, match="tune = ") as failure:
        tfacc.invoke(FIRST, ring("first", 'tune = "hush-4711"'))

    assert "4711" not in str(failure.value)


def test_arguments_that_are_not_valid(tfacc):
    for call, message in [
        (lambda: tfacc.invoke("twin_thing.a", RINGING), "not the address of an action"),
        (lambda: tfacc.invoke(FIRST), "there is none yet"),
        (lambda: tfacc.plan(RINGING, progress={}), "plan has no argument `progress`"),
        (lambda: tfacc.apply(RINGING, invocations={FIRST: "once"}), "`invocations` is not valid"),
        (lambda: tfacc.apply(RINGING, deferred={"twin_thing.a": "absent"}), "absent_prereq"),
    ]:
        with pytest.raises(UsageError, match=message):
            call()


def test_a_deferred_change_is_made_by_the_next_apply(tfacc):
    first = tfacc.apply(LATER, deferred=WAITS)
    second = tfacc.apply(LATER, deferred={}, actions={"twin_thing.later": "create"})

    assert list(first.state) == ["twin_thing.a"]
    assert (first.outputs, second.outputs) == ({"o": None}, {"o": "later"})
    assert "# twin_thing.later is deferred (resource_config_unknown)" in format_plan(first.plan)


def test_deferral_must_be_asked_for_and_be_as_expected(tfacc):
    assert tfacc.plan(LATER, actions={"twin_thing.later": "create"}).plan.deferred == {}
    assert summaries(tfacc.plan, LATER, deferred={"twin_thing.a": "absent_prereq"}) == [
        "it is not deferred, expected absent_prereq",
        "it is deferred for resource_config_unknown, expected no deferral",
    ]
    assert summaries(tfacc.apply, thing("absent"), deferred={}) == [
        "it was applied, but the plan after apply defers it for absent_prereq"
    ]


def test_a_deferral_excuses_no_other_objects_diff(tfacc):
    config = LATER + "\n" + thing("b", 'name = "b"', "note = timestamp()")

    assert summaries(tfacc.apply, config, deferred=WAITS) == ["the plan after apply still changes note"]


def test_an_unknown_count_is_deferred_under_a_star(tfacc):
    config = thing("a") + thing("n", "count = length(twin_thing.a.id)")

    tfacc.apply(config, deferred={"twin_thing.n[*]": "instance_count_unknown"})
    tfacc.apply(config, actions={"twin_thing.n[0]": "create"})


@pytest.mark.parametrize("tfacc_engine", ["tofu", "terraform"], indirect=True)
def test_a_released_cli_cannot_defer(tfacc):
    assert summaries(tfacc.plan, LATER, deferred=WAITS) == [
        f"this build of {tfacc.engine} cannot defer changes"
    ]


def test_reports_and_coverage_show_actions_and_no_secret(project, twin):
    project.settings(
        f'[providers.twin]\npath = "{twin["path"]}"\nsource = "example/twin"\nenv.TWIN_SDK = "framework"\n'
    )
    config = ring("first", 'name = sensitive("hush-hush-4711")')
    project.write("test_it.py", f"def test_it(tfacc):\n    tfacc.invoke({FIRST!r}, {config!r})\n")

    result = project.run("--tfacc-mode=live", "--tfacc-report=r.json", "--tfacc-report=r.html")
    asked = project.run("--tfacc-mode=live", "--tfacc-fail-under=30", "--tfacc-coverage-types=action.*")

    result.stdout.re_match_lines([r"action.twin_ring +invoke +1/3", r"Attributes set: 0% \(0 of 5\)"])
    assert asked.ret == 0
    report, page = ((project.path / name).read_text() for name in ("r.json", "r.html"))
    (step,) = json.loads(report)["tests"][0]["steps"]
    assert (step["kind"], step["actions"], step["progress"][-1]) == (
        "invoke",
        {FIRST: "invoke"},
        f"{FIRST}: rang",
    )
    assert f"{FIRST}: rang" in page
    assert "4711" not in report + page


def test_the_page_shows_the_test_of_the_go_example():
    page, example = (
        (ROOT / name).read_text() for name in ("docs/actions.md", "examples/go/tests/test_reboot.py")
    )

    config, test, *_ = re.findall(r"^```\w+\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)

    assert config in example
    assert test in example


@pytest.mark.parametrize("tfacc_engine", ["reference", "terraform"], indirect=True)
def test_actions_in_a_json_config(tfacc):
    hook = {
        "events": ["after_create"],
        "actions": ["action.twin_ring.first[count.index]"],
        "condition": "${count.index == 1}",
    }
    config = {
        "action": {"twin_ring": {"first": {"count": 2, "config": {"name": "r${count.index}"}}}},
        "resource": {"terraform_data": {"a": {"count": 2, "lifecycle": {"action_trigger": [hook]}}}},
    }

    tfacc.apply(json.dumps(config), invocations=f"{FIRST}[1]", progress={f"{FIRST}[1]": "ringing r1"})
