import pytest
import requests

from tests.checks.rest import THING, URL, thing
from tests.support.findings import only_finding, subject
from tests.support.lab import Cloud
from tests.support.providers import lab_settings

BLIND = "ignore_server_additions = true"


def repaint(state):
    requests.put(f"https://rest.test/things/{state[THING]['id']}", json={"color": "blue"}).raise_for_status()


def delete(state):
    requests.delete(URL).raise_for_status()


@pytest.mark.parametrize("expect", [None, {THING: ["data"]}, {THING: "data"}])
def test_a_change_that_is_seen_is_quiet_and_saved(tfacc, expect):
    tfacc.apply(thing("red"))

    result = tfacc.drift(repaint, expect, actions={THING: "update"})

    assert "data" in result.drift[THING]
    assert "blue" in result.state[THING]["data"]
    assert {call.method for call in result.calls} == {"GET"}


def test_a_change_that_is_missed_names_the_attribute_and_the_calls(tfacc):
    tfacc.apply(thing("red", BLIND))

    finding = only_finding(tfacc.drift, repaint, expect={THING: ["data"]})

    assert subject(finding) == ("undetected-drift", THING, "data")
    assert "The test sent:\n  PUT /things/o-1" in finding.evidence
    assert "The refresh asked:\n  GET /things/o-1" in finding.evidence


def test_without_expect_the_plan_must_not_be_empty(tfacc):
    tfacc.apply(thing("red", BLIND))

    assert subject(only_finding(tfacc.drift, repaint)) == ("undetected-drift", THING, None)


class TestAProviderThatHandlesAbsence:
    @pytest.fixture
    def tfacc_settings(self):
        return lab_settings()

    def test_an_object_that_is_gone_leaves_the_state(self, tfacc):
        tfacc.apply('resource "lab_thing" "t" { name = "t" }')

        result = tfacc.drift(
            lambda state: Cloud(tfacc.workdir).remove("lab_thing", "t"),
            expect={"lab_thing.t": "gone"},
            actions={"lab_thing.t": "create"},
        )

        assert (result.drift, list(result.state)) == ({"lab_thing.t": "gone"}, [])


def test_a_read_that_fails_on_a_missing_object_is_reported(tfacc):
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.drift, delete, expect={THING: "gone"})

    assert subject(finding) == ("undetected-drift", THING, None)
    assert "GET /things/o-1  404" in finding.evidence
    assert finding.fix.startswith("Read got a 404 for GET /things/o-1.")


def test_a_refresh_that_fails_on_a_404_is_told_to_drop_the_object(tfacc, server):
    tfacc.apply(thing("red"))
    server.objects.clear()

    finding = only_finding(tfacc.refresh)

    assert subject(finding) == ("provider-error", THING, "data")
    assert finding.fix.startswith("Read got a 404 for GET /things/o-1.")
    assert "RemoveResource" in finding.fix


def test_a_404_right_after_the_create_points_at_the_id(tfacc):
    finding = only_finding(tfacc.apply, thing("red", 'read_path = "/elsewhere/{id}"'))

    assert "404 for GET /elsewhere/o-1" in finding.fix
    assert "the id that Create stores" in finding.fix


def test_an_object_that_is_gone_but_kept_is_reported(tfacc, server):
    server.reads_before_gone = 1
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.drift, delete, expect={THING: "gone"})

    assert subject(finding) == ("undetected-drift", THING, None)


def test_a_refresh_that_fails_is_undetected_drift_and_the_object_is_still_destroyed(tfacc, server):
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.drift, lambda state: server.broken_methods.add("GET"))
    tfacc.destroy_leftovers()

    assert subject(finding) == ("undetected-drift", THING, None)
    assert "GET is broken" in finding.evidence
    assert "404" not in finding.fix
    assert server.objects == {}


@pytest.mark.parametrize(
    ("expect", "hint"), [({"restapi_object.thin": "gone"}, THING), ({THING: ["dat"]}, "Did you mean data?")]
)
def test_a_mistyped_expectation_is_not_blamed_on_the_provider(tfacc, expect, hint):
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.drift, repaint, expect=expect)

    assert finding.code == "unmet-expectation"
    assert hint in finding.fix


def test_a_change_that_the_api_refused_is_not_blamed_on_the_provider(tfacc):
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.drift, lambda state: requests.put(f"{URL}-typo", json={}))

    assert (finding.code, finding.evidence) == ("unmet-expectation", "PUT /things/o-1-typo  404")
