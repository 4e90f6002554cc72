import json

import pytest
import requests

from examples.demo.cloud import running_cloud
from pytest_tfacc import Call, Request, Response, Settings
from pytest_tfacc.steps.watching.transitions import entries_by_rules
from tests.checks.rest import THING, URL, thing
from tests.support.findings import only_finding, subject
from tests.support.providers import demo_settings, restapi_settings

LIGHT = {
    color: [{"request": "PUT /things/{id}", "body": {"color": color}}] for color in ("red", "green", "amber")
}


@pytest.fixture
def tfacc_settings(request):
    return {
        **restapi_settings(),
        "transitions": {"light": {"states": LIGHT, **getattr(request, "param", {})}},
    }


def with_settings(**more):
    return pytest.mark.parametrize("tfacc_settings", [more], indirect=True)


@pytest.mark.parametrize("expected", [["green"], 1, {THING: ["green"]}, {THING: 1}])
def test_the_expected_transitions_are_quiet(tfacc, expected):
    tfacc.apply(thing("red"), transitions={"light": []})

    (seen,) = tfacc.apply(thing("green"), transitions={"light": expected}).transitions["light"]

    assert (seen.state, seen.object, seen.address, seen.operation) == (
        "green",
        "o-1",
        THING,
        ("update", THING),
    )


@pytest.mark.parametrize(
    ("expected", "wanted"),
    [(["amber"], "1 (amber)"), (0, "0"), ([], "0"), ({THING: ["red", "green"]}, "2 (red, green)")],
)
def test_other_transitions_are_reported_with_their_calls(tfacc, expected, wanted):
    tfacc.apply(thing("red"))

    finding = only_finding(tfacc.apply, thing("green"), transitions={"light": expected})

    assert str(finding) == (
        f"tfacc[unexpected-transitions] {THING}: light changed once in step 2, expected {wanted}\n\n"
        f"  green  PUT /things/o-1   update {THING}\n\n"
        f'  To accept it: allow=["unexpected-transitions:{THING}"]'
    )


def test_a_missing_transition_shows_the_writes_that_matched_no_rule(tfacc):
    finding = only_finding(tfacc.apply, thing("red"), transitions={"light": ["red"]})

    assert subject(finding) == ("unexpected-transitions", THING, None)
    assert "POST /things" in finding.evidence


@with_settings(initial="green")
def test_a_request_that_changes_nothing_is_no_transition(tfacc):
    tfacc.apply(thing("red"))
    tfacc.apply(thing("green"), transitions={"light": 0}, calls={"PUT /things/{id}": 1})


def test_the_tests_own_calls_move_the_known_state_without_counting(tfacc):
    tfacc.apply(thing("red"))
    tfacc.apply(thing("green"), transitions={"light": ["green"]})

    tfacc.drift(lambda state: requests.put(URL, json={"color": "amber"}), transitions={"light": 0})

    tfacc.apply(thing("green"), transitions={"light": ["green"]})


@with_settings(max_per_step=0)
def test_the_limit_holds_in_every_step_unless_the_step_expects_more(tfacc):
    tfacc.apply(thing("red"))

    assert only_finding(tfacc.apply, thing("green")).summary.endswith("expected at most 0")
    tfacc.apply(thing("amber"), transitions={"light": 1})


class TestTheAdviceOnTwoRestarts:
    CREATE_FIRST = "lifecycle { create_before_destroy = true }"

    @pytest.fixture
    def tfacc_upstreams(self):
        with running_cloud(power_seconds=0) as url:
            yield {"*": url}

    @pytest.fixture
    def tfacc_settings(self):
        states = {
            "off": [{"request": "PATCH /servers/{id}/shutdown"}],
            "on": [{"request": "PATCH /servers/{id}/power"}],
        }
        return {
            **demo_settings("double-restart"),
            "transitions": {"power": {"states": states, "max_per_step": 2}},
        }

    @staticmethod
    def server(label, name, lifecycle=""):
        return f"""
        resource "demo_ipv4" "{label}" {{
          name = "{name}"
          {lifecycle}
        }}
        resource "demo_server" "web" {{
          name    = "web"
          ipv4_id = demo_ipv4.{label}.id
        }}
        """

    def test_a_removed_block_needs_the_setting_beforehand(self, tfacc):
        tfacc.apply(self.server("a", "a"))

        finding = only_finding(tfacc.apply, self.server("b", "b", self.CREATE_FIRST))

        assert finding.fix.endswith("before the block is removed. Setting it on demo_ipv4.b does not help.")
        tfacc.apply(self.server("c", "c"), transitions={"power": ["off", "on"]})

    def test_a_replacement_takes_the_setting_at_once(self, tfacc):
        tfacc.apply(self.server("a", "a"))

        finding = only_finding(tfacc.apply, self.server("a", "b"))

        assert finding.fix.endswith("create_before_destroy on demo_ipv4.a would run the update first.")
        tfacc.apply(self.server("a", "c", self.CREATE_FIRST), transitions={"power": ["off", "on"]})


def objects_entering(rule, url, body=b"", headers=(), status=200):
    settings = Settings().merged({"transitions": {"power": {"states": {"off": [rule]}}}})
    call = Call(Request("POST", url, headers, body), Response(status), is_read=False)
    return [entry.object for entry in entries_by_rules(call, settings)]


FORM = (("Content-Type", "application/x-www-form-urlencoded"),)


def test_a_rule_takes_ids_from_a_form():
    rule = {"request": "POST /", "body": {"Action": "StopInstances", "InstanceId.*": "{id}"}}
    stop = b"Action=StopInstances&InstanceId.1=i-1&InstanceId.2=i-2"

    assert objects_entering(rule, "https://ec2.test/", stop, FORM) == ["i-1", "i-2"]
    assert objects_entering(rule, "https://ec2.test/", stop.replace(b"Stop", b"Start"), FORM) == []
    assert objects_entering(rule, "https://ec2.test/", stop, FORM, status=409) == []


def test_a_rule_takes_ids_from_json_and_looks_at_headers():
    rule = {"request": "POST /", "headers": {"X-Target": "*.Stop"}, "body": {"spec": {"ids": ["{id}"]}}}
    body = json.dumps({"spec": {"ids": [7, 8], "force": True}}).encode()

    assert objects_entering(rule, "https://api.test/", body, (("x-target", "Vm.Stop"),)) == ["7", "8"]
    assert objects_entering(rule, "https://api.test/", body, (("x-target", "Vm.Start"),)) == []


@pytest.mark.parametrize(
    "rule",
    [
        {"request": "POST /rpc", "query": {"vm": "{id}", "on": False}},
        {"request": "POST /rpc?vm={id}&on=false"},
    ],
)
def test_a_rule_takes_its_id_from_the_query(rule):
    assert objects_entering(rule, "https://api.test/rpc?on=false&vm=a%2Fb") == ["a/b"]
    assert objects_entering(rule, "https://api.test/rpc?on=true&vm=a") == []


def test_a_placeholder_of_another_name_still_tells_objects_apart():
    assert objects_entering({"request": "POST /{zone}/{vm}/stop"}, "https://api.test/z/a/stop") == ["z/a"]
