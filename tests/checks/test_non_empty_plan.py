import pytest

from pytest_tfacc import Change, Plan, State, Step, format_plan
from pytest_tfacc.checks import non_empty_plan
from pytest_tfacc.checks.causes import causes
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Expectations, ImportOutcome
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block
from pytest_tfacc.values.types import STRING
from tests.checks.rest import THING, thing
from tests.support.findings import findings_of, only_finding, subject
from tests.support.providers import released_settings


@pytest.fixture
def tfacc_settings(request, tfacc_settings):
    return released_settings("local", "2.9.0") if hasattr(request, "param") else tfacc_settings


def shout(stored):
    return {**stored, "color": stored["color"].upper()}


def test_a_settled_apply_is_quiet(tfacc):
    assert tfacc.apply(thing("red")).plan.actions == {THING: "create"}


def test_a_value_that_the_api_rewrites_is_reported_with_its_diff(tfacc, server):
    server.normalize = shout

    finding = only_finding(tfacc.apply, thing("red"))

    assert subject(finding) == ("non-empty-plan", THING, "data")
    assert str(finding).startswith(f"tfacc[non-empty-plan] {THING}: the plan after apply and refresh still")
    assert "RED" in finding.evidence
    assert '~ resource "restapi_object" "thing" {' in finding.evidence


def test_a_dependent_that_only_follows_is_not_reported_again(tfacc, server):
    server.normalize = shout
    dependent = f'resource "terraform_data" "copy" {{ input = {THING}.api_response }}'

    assert [found.address for found in findings_of(tfacc.apply, thing("red") + dependent)] == [THING]


@pytest.mark.parametrize("tfacc_settings", ["local"], indirect=True)
def test_an_object_that_read_cannot_find_is_planned_again(tfacc):
    config = """
    resource "local_file" "first" {
      filename = "same.txt"
      content  = "first"
    }
    resource "local_file" "overwrites_it" {
      filename = local_file.first.filename
      content  = "second"
    }
    """

    finding = only_finding(tfacc.apply, config)

    assert subject(finding) == ("non-empty-plan", "local_file.first", None)
    assert "would still create it" in finding.summary


def test_an_output_that_never_settles_is_reported(tfacc):
    finding = only_finding(tfacc.apply, 'output "token" { value = uuid() }')

    assert subject(finding) == ("non-empty-plan", "output.token", None)


def test_each_attribute_is_its_own_finding_and_can_be_allowed(tfacc):
    config = """
    resource "terraform_data" "restless" {
      input            = { a = uuid(), b = uuid(), c = 1 }
      triggers_replace = uuid()
    }
    """
    assert [found.summary for found in findings_of(tfacc.apply, config)] == [
        "the plan after apply still changes input, and triggers_replace forces a replacement",
        "the plan after apply still changes triggers_replace, which forces a replacement",
    ]

    allow = ["non-empty-plan:*.input", "non-empty-plan:terraform_data.restless.triggers_replace"]
    assert only_finding(tfacc.apply, config, allow=allow[:1]).path == "triggers_replace"
    assert tfacc.apply(config, allow=allow).plan.actions == {"terraform_data.restless": "replace"}


@pytest.mark.parametrize(
    ("action", "forcing", "named"),
    [("replace", [("zone",)], "tier zone"), ("update", [], "public size tier ttl zone")],
)
def test_the_zeros_that_a_replacement_resets_are_no_causes(action, forcing, named):
    before = from_python({"zone": "a", "size": 0, "ttl": "0", "public": False, "tier": "basic"})
    after = from_python({"zone": "b", "size": None, "ttl": None, "public": None, "tier": None})

    found = causes(Change("a_b.c", action, before, after, Block(), replace_paths=tuple(forcing)))

    assert sorted(name for (name,) in found) == named.split()


def test_a_forcing_path_that_has_no_line_in_the_diff_is_named_above_it():
    before, after = (from_python({"zone": "a", "size": size}) for size in (1, 2))
    change = Change("a_b.c", "replace", before, after, Block(), replace_paths=(("zone",),))

    assert format_plan(Plan((change,))).startswith("# a_b.c must be replaced\n# (forced by zone)\n")


def test_a_write_that_leaves_the_change_out_is_named_as_the_cause(tfacc):
    dropping = 'update_data = jsonencode({ id = "o-1" })'
    tfacc.apply(thing("red", dropping))

    finding = only_finding(tfacc.apply, thing("green", dropping))

    assert finding.summary.endswith("still changes data (Update sent nothing for it)")
    assert "None of Update's writes holds the change:\n  PUT /things/o-1" in finding.evidence


def test_a_change_that_was_sent_and_ignored_is_not_blamed_on_update(tfacc, server):
    server.normalize = lambda stored: {**stored, "color": "red"}
    tfacc.apply(thing("red"))

    assert only_finding(tfacc.apply, thing("green")).summary.endswith("still changes data")


STORED = {"labels": {}, "spec": [{"size": 1, "args": []}]}
WANTED = {"labels": None, "spec": [{"size": 2, "args": None}]}


@pytest.mark.parametrize(
    ("wanted", "is_sdk_v2", "allowed", "forcing", "paths"),
    [
        pytest.param(WANTED, True, "", [], "spec[0].size", id="beside a real diff"),
        pytest.param(WANTED, True, "*.size", [], "spec[0].size", id="beside an allowed one"),
        pytest.param(WANTED, False, "", [], "spec[0].size", id="framework"),
        pytest.param(WANTED, False, "*.size", [], "labels spec[0]", id="framework, beside an allowed one"),
        pytest.param(WANTED, True, "", [("labels",)], "labels spec[0].size", id="forcing a replacement"),
        pytest.param({**STORED, "labels": None}, True, "", [], "labels", id="alone"),
    ],
)
def test_null_against_empty_is_left_out_where_it_only_accompanies(wanted, is_sdk_v2, allowed, forcing, paths):
    schema = Block({"id": Attribute(STRING, optional=is_sdk_v2, computed=True)})
    values = map(from_python, (STORED, wanted))
    change = Change("a_b.c", "replace" if forcing else "update", *values, schema, tuple(forcing))
    step = Step("apply", 1, Expectations(), State(), State(), plan_with_refresh=Plan((change,)))
    step.allowances = [Allowance("non-empty-plan", allowed)] if allowed else []

    assert [finding.path for finding in non_empty_plan.check(step)] == paths.split()


def test_an_ignored_difference_after_import_takes_its_companions_with_it():
    schema = Block({"id": Attribute(STRING, optional=True, computed=True)})
    change = Change("a_b.c", "update", from_python(STORED), from_python(WANTED), schema)
    outcome = ImportOutcome(None, ResourceObject(Address("a_b", "c"), change.before_value, schema), True)

    def paths(*ignore):
        step = Step(
            "import", 2, Expectations(ignore=ignore), State(), State(), Plan((change,)), import_=outcome
        )
        return [finding.path for finding in non_empty_plan.check(step)]

    assert paths("other") == ["spec[0].size"]
    assert paths("spec[0].size") == []
