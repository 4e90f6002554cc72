import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc import Finding
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.values.paths import Key, format_path
from tests.checks.rest import THING, thing
from tests.support.findings import findings_of, only_finding
from tests.support.project import LAB_SETTINGS

keys = st.text("a*$\\\"'.[]{}: \n\x7f\x85u02é", max_size=7) | st.text(max_size=4)


def printed(finding):
    return str(finding).rpartition("To accept it: ")[2]


def as_arguments(line):
    return eval(f"dict({line})")


def finding_at(key, tag):
    return Finding("silent-update", "", str(Address("x", "y", key)), format_path(("tags", Key(tag))))


@given(keys, keys)
def test_the_printed_entry_accepts_its_finding_in_python_and_in_toml(key, tag):
    finding = finding_at(key, tag)

    assert as_arguments(printed(finding)) == tomllib.loads(printed(finding)) == {"allow": [finding.allow]}
    assert is_allowed(finding, [Allowance.parse(finding.allow)])
    assert not is_allowed(finding_at(f"{key}b", tag), [Allowance.parse(finding.allow)])


@pytest.mark.parametrize("pattern", ["x.y[*].tags", 'x.y["*"]', 'x.y["*.example.com"]', "*.tags"])
def test_a_wildcard_still_covers_a_key_with_a_star_and_dots(pattern):
    assert is_allowed(finding_at("*.example.com", "a"), [Allowance("silent-update", pattern)])


RESTLESS = """
resource "terraform_data" "r" {
  for_each = toset(["*", "it's \\"a\\"", "$${HOME}"])
  input    = uuid()
}
"""


def test_each_pasted_entry_accepts_its_own_finding_and_no_other(tfacc):
    findings = findings_of(tfacc.apply, RESTLESS)

    assert len(findings) == 3
    for finding in findings:
        rest = findings_of(tfacc.apply, RESTLESS, **as_arguments(printed(finding)))
        assert [each.address for each in rest] == [each.address for each in findings if each is not finding]


def test_the_entries_can_be_pasted_into_the_settings(project):
    project.test(f"def test_it(tfacc):\n    tfacc.apply({json.dumps(RESTLESS)})")
    lines = [line for line in project.failure().splitlines() if "To accept it: " in line]
    entries = [printed(line).removeprefix("allow=[").removesuffix("]") for line in lines]

    project.settings(f"allow = [{', '.join(entries)}]")

    project.run().assert_outcomes(passed=1)


@pytest.mark.parametrize(
    "expectation",
    [
        {"attrs": {THING: {"id": "o-1"}}},
        {"outputs": {"id": "o-1"}},
        {"calls": {"POST /things": 2}},
        {"warning": "."},
    ],
    ids=str,
)
def test_allowing_an_error_leaves_the_other_expectations_in_force(tfacc, server, expectation):
    server.broken_methods.add("POST")
    error = only_finding(tfacc.apply, thing("red"), **expectation)

    assert error.code == "provider-error"
    assert (
        only_finding(tfacc.apply, thing("red"), allow=error.allow, **expectation).code == "unmet-expectation"
    )
    assert tfacc.apply(thing("red"), allow=error.allow, calls={"POST /things": 1}).errors


@pytest.mark.parametrize("accepting", [{"allow": "config-error"}, {"error": "."}], ids=str)
@pytest.mark.parametrize("expectation", [{"actions": {}}, {"attrs": {THING: {"id": "x"}}}], ids=str)
def test_what_needs_a_plan_cannot_hold_without_one(tfacc, accepting, expectation):
    assert "made no plan" in only_finding(tfacc.plan, "broken {", **accepting, **expectation).summary


def test_allowing_a_failed_refresh_does_not_meet_expect(tfacc, server):
    def break_reads(_state):
        server.broken_methods.add("GET")

    tfacc.apply(thing("red"))
    failed = only_finding(tfacc.drift, break_reads, expect={THING: "gone"})
    unmet = only_finding(tfacc.drift, break_reads, expect={THING: "gone"}, allow=failed.allow)
    server.broken_methods.clear()

    assert unmet.summary == "step 3 made no refresh that `expect` could hold for"


def test_a_secret_that_is_a_key_stays_out_of_the_entry(tfacc):
    config = """
    variable "secret" { sensitive = true }
    resource "terraform_data" "r" { input = { (var.secret) = uuid(), other = 1 } }
    """
    secret = {"secret": "hunter-two"}

    finding = only_finding(tfacc.apply, config, vars=secret)

    assert "hunter-two" not in str(finding)
    tfacc.apply(config, vars=secret, allow=finding.allow)


def test_an_error_in_the_baseline_leaves_the_other_expectations_in_force(project):
    config = 'resource "lab_breaker" "a" {\n name = "a"\n violation = "plan"\n}'
    project.settings(LAB_SETTINGS)
    project.test(f"def test_it(tfacc):\n    tfacc.plan({config!r})")
    project.run("--tfacc-update-baseline")
    project.run().assert_outcomes(passed=1)

    project.test(f"def test_it(tfacc):\n    tfacc.plan({config!r}, actions={{}})")

    assert "made no plan" in project.failure()


class TestWithAnUnorderedList:
    @pytest.fixture
    def tfacc_settings(self, tfacc_settings):
        return tfacc_settings | {"unordered": ["restapi_object.*.data"]}

    @pytest.mark.tfacc_probe("order")
    def test_a_probes_entry_can_be_pasted_too(self, tfacc):
        def listing(id_):
            return thing("red").replace('id = "o-1"', f'id = "{id_}", zones = ["a", "b"]')

        finding = only_finding(tfacc.apply, listing("o-1"))
        tfacc.destroy()

        assert finding.code == "order-dependent"
        tfacc.apply(listing("o-2"), **as_arguments(printed(finding)))
