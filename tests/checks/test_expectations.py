import re
from unittest import mock

import pytest

from pytest_tfacc import SENSITIVE, UNKNOWN
from tests.checks.rest import thing
from tests.support.findings import findings_of, only_finding, subject
from tests.support.providers import lab_settings, restapi_settings

A = "terraform_data.a"
DATA = """
variable "n" { default = 1 }
resource "terraform_data" "a" {
  input = {
    n     = var.n
    ratio = 1 / 3
    list  = ["x", "y"]
    set   = toset(["x", "y"])
    tags  = tomap({ "a b" = "c" })
  }
}
resource "terraform_data" "many" {
  for_each = toset(["k"])
}
"""


@pytest.fixture
def tfacc_settings():
    return lab_settings()


class TestActions:
    def test_other_addresses_are_free_and_no_op_is_an_action(self, tfacc):
        tfacc.apply(DATA, actions={A: "create"})
        tfacc.apply(DATA, vars={"n": 2}, actions={A: "update", 'terraform_data.many[ "k" ]': "no-op"})
        tfacc.plan(actions={})

    def test_another_action_is_reported_with_the_diff(self, tfacc):
        tfacc.apply(DATA)

        finding = only_finding(tfacc.plan, vars={"n": 2}, actions={A: "replace"})

        assert subject(finding) == ("unmet-expectation", A, None)
        assert finding.summary == "the planned action is update, expected replace"
        assert "~ n = 1 -> 2" in finding.evidence

    def test_an_unexpected_replacement_names_what_forces_it(self, tfacc):
        config = 'resource "terraform_data" "a" {\n input = %d\n triggers_replace = %d\n}'
        tfacc.apply(config % (1, 1))

        finding = only_finding(tfacc.plan, config % (2, 2), actions={A: "update"})

        assert (
            finding.summary == "the planned action is replace (forced by triggers_replace), expected update"
        )

    def test_a_replacement_in_the_other_order_is_reported(self, tfacc):
        tfacc.apply(DATA)

        finding = only_finding(tfacc.plan, replace=A, actions={A: "create-then-delete"})

        assert finding.summary == "the planned action is delete-then-create, expected create-then-delete"

    def test_an_empty_dict_demands_an_empty_plan(self, tfacc):
        assert [found.address for found in findings_of(tfacc.plan, DATA, actions={})] == [
            A,
            'terraform_data.many["k"]',
        ]

    def test_an_unknown_address_is_an_error_even_as_a_no_op(self, tfacc):
        finding = only_finding(tfacc.plan, DATA, actions={"terraform_data.b": "no-op"})

        assert finding.fix == f"Did you mean {A}?"

    def test_an_address_to_replace_must_exist(self, tfacc):
        assert only_finding(tfacc.plan, DATA, replace="terraform_data.b").summary.startswith(
            "`replace` names"
        )

    def test_they_cannot_hold_when_the_expected_error_leaves_no_plan(self, tfacc):
        assert (
            "made no plan" in only_finding(tfacc.plan, "broken {", error=".", actions={A: "create"}).summary
        )


class TestAttrs:
    @pytest.mark.parametrize(
        ("path", "expected"),
        [
            ("input.n", 1),
            ("input.ratio", pytest.approx(0.333, abs=0.001)),
            ("id", mock.ANY),
            ("input.list", ["x", "y"]),
            ("input.list[1]", "y"),
            ("input.set", ["y", "x"]),
            ("input.set", {"y", "x"}),
            ("input.set", [mock.ANY, "x"]),
            ("input.set", pytest.approx(["y", "x"])),
            ('input.tags["a b"]', "c"),
            ("triggers_replace", None),
            ("input.set", [re.compile("^y"), "x"]),
        ],
    )
    def test_a_value_that_holds_is_quiet(self, tfacc, path, expected):
        assert A in tfacc.apply(DATA, attrs={A: {path: expected}}).state

    @pytest.mark.parametrize(
        ("path", "expected", "summary"),
        [
            ("input.n", 2, "input.n is 1, expected 2"),
            ("input.list", ["y", "x"], 'input.list is ["x", "y"], expected ["y", "x"]'),
            ("input.set", ["x", "x"], 'input.set is ["x", "y"], expected ["x", "x"]'),
            ("input.list[0]", re.compile("y"), "input.list[0] is \"x\", expected re.compile('y')"),
            ("input.list[0]", SENSITIVE, "input.list[0] is not sensitive, expected SENSITIVE"),
            ("input.list[2]", "z", "there is nothing at input.list[2]"),
            ("inptu", mock.ANY, "there is nothing at inptu"),
        ],
    )
    def test_a_value_that_does_not_hold_is_reported(self, tfacc, path, expected, summary):
        finding = only_finding(tfacc.apply, DATA, attrs={A: {path: expected}})

        assert (subject(finding), finding.summary) == (("unmet-expectation", A, path), summary)

    def test_a_plan_is_compared_by_its_planned_values(self, tfacc):
        tfacc.plan(DATA, attrs={A: {"id": UNKNOWN, "input.n": 1}})

        assert only_finding(tfacc.plan, attrs={A: {"id": "x"}}).summary.startswith(
            "id is (known after apply)"
        )

    def test_neither_side_of_a_sensitive_value_is_shown(self, tfacc):
        config = 'resource "lab_thing" "a" {\n name = "a"\n password = "hunter-two"\n}'

        finding = only_finding(tfacc.apply, config, attrs={"lab_thing.a": {"password": "hunter-three"}})

        assert finding.summary == "password is (sensitive value), expected another value"


class TestOutputs:
    CONFIG = """
    output "ports" { value = { web = 80 } }
    output "nothing" { value = null }
    """

    def test_values_that_hold_are_quiet(self, tfacc):
        assert tfacc.apply(self.CONFIG, outputs={"ports.web": 80, "nothing": None}).outputs

    def test_another_value_and_a_mistyped_name_are_reported(self, tfacc):
        other, mistyped = findings_of(tfacc.apply, self.CONFIG, outputs={"ports.web": 1, "nothin": None})

        assert (subject(other), other.summary) == (
            ("unmet-expectation", "output.ports", "web"),
            "ports.web is 80, expected 1",
        )
        assert mistyped.fix == "Did you mean nothing?"


class TestCalls:
    @pytest.fixture
    def tfacc_settings(self):
        return restapi_settings()

    def test_the_expected_counts_are_quiet(self, tfacc):
        calls = {"POST /things": 1, "post rest.test/things": 1, "DELETE *": 0, "GET /things/{id}": mock.ANY}

        assert tfacc.apply(thing("red"), calls=calls).calls[0].operation == ("create", "restapi_object.thing")

    def test_another_count_is_reported_with_the_calls(self, tfacc):
        twice, never = findings_of(
            tfacc.apply, thing("red"), calls={"POST /things": 2, "PUT /things/{id}": 1}
        )

        assert twice.summary == "POST /things was called once in step 1, expected 2"
        assert never.evidence.startswith("The step's calls were:\nPOST /things ")


class TestDiagnostics:
    FAILING = 'resource "lab_thing" "a" {\n name = "a"\n size = -1\n}'
    WARNING = 'resource "lab_faulty" "a" {\n name = "a"\n on_create = "warn"\n}'

    def test_an_unexpected_error_is_a_finding_with_its_source(self, tfacc):
        finding = only_finding(tfacc.apply, self.FAILING)

        assert subject(finding) == ("provider-error", "lab_thing.a", "size")
        assert "size = -1" in finding.evidence

    def test_an_expected_error_is_quiet_and_kept_in_the_result(self, tfacc):
        (error,) = tfacc.apply(self.FAILING, error=re.compile("NEGATIVE", re.IGNORECASE)).errors

        assert error.address == "lab_thing.a"

    def test_a_pattern_matches_across_line_breaks(self, tfacc):
        config = """
        variable "v" {
          default = 1
          validation {
            condition     = var.v > 1
            error_message = "It must be\\n  larger than one."
          }
        }
        """
        assert tfacc.plan(config, error="must be larger than one").errors

    def test_another_error_or_none_is_reported(self, tfacc):
        other = only_finding(tfacc.apply, self.FAILING, error="quota")
        none = only_finding(tfacc.apply, DATA, error="quota")

        assert (other.code, none.code) == ("unmet-expectation", "unmet-expectation")
        assert "size = -1" in other.evidence
        assert none.summary == "step 2 should give an error matching /quota/, but it gave no error"

    def test_a_crash_does_not_pass_for_an_expected_error(self, tfacc):
        crashing = 'resource "lab_faulty" "a" {\n name = "a"\n on_plan = "crash"\n}'

        assert "provider-crash" in [found.code for found in findings_of(tfacc.plan, crashing, error="quota")]

    def test_a_warning_is_matched_and_an_absent_one_is_reported(self, tfacc):
        (warning,) = tfacc.apply(self.WARNING, warning=".").warnings

        assert warning.address == "lab_faulty.a"
        assert only_finding(tfacc.apply, self.WARNING, warning=".").summary.endswith("it gave no warning")

    def test_all_findings_of_a_step_come_together(self, tfacc):
        findings = findings_of(
            tfacc.apply, DATA, actions={A: "update"}, attrs={A: {"input.n": 5}}, warning="x"
        )

        assert [found.code for found in findings] == ["unmet-expectation"] * 3
