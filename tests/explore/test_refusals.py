"""Which of the API's responses excuse the provider."""

import json

import pytest

from pytest_tfacc import (
    Address,
    Block,
    Call,
    Change,
    Diagnostic,
    Finding,
    Plan,
    Request,
    ResourceObject,
    Response,
    State,
)
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.choosing.moves import BASE
from pytest_tfacc.explore.judging import refusals
from pytest_tfacc.explore.running.trials import Observed
from pytest_tfacc.model.step import Expectations, Step
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.value import null

JSON = (("Content-Type", "application/json"),)


def call(method, sent=None, returned=None, status=200):
    request = Request(method, "https://api.test/t", JSON, json.dumps(sent).encode())
    return Call(request, Response(status, JSON, json.dumps(returned).encode()), method == "GET")


def step(*calls, **more):
    return Step("apply", 1, Expectations(), State(), State(), calls=calls, **more)


@pytest.mark.parametrize(
    ("sent", "returned", "is_excused"),
    [({"tfacc": "a"}, {}, True), ({"tfacc": "a"}, {"tfacc": "a"}, False), ({}, {}, False)],
)
def test_a_made_up_key_is_no_finding_if_the_api_drops_it(sent, returned, is_excused):
    finding = Finding("non-empty-plan", "", "x_y.t", 'options["tfacc"]')
    applied = step(call("PUT", {"options": sent}), call("GET", None, {"options": returned}))

    assert refusals.was_not_taken(finding, applied, Experiment(("options",), "set")) == is_excused


@pytest.mark.parametrize(("sent", "is_excused"), [(True, False), ("kept", False), ("dropped", True)])
def test_protobuf_lacks_every_name_so_only_a_missing_text_excuses(sent, is_excused):
    response = Response(200, (("Content-Type", "application/x-protobuf"),), b"\x08\x01\x12\x04kept")
    applied = step(call("PATCH", {"mode": sent}), Call(call("GET").request, response, True))
    finding = Finding("non-empty-plan", "", "x_y.t", "mode")

    assert refusals.was_not_taken(finding, applied, Experiment(("mode",), "set")) == is_excused


@pytest.mark.parametrize(
    ("status", "complaint", "is_a_fault"),
    [
        (422, "spec.mode: field is immutable", True),
        (400, "the size cannot be decreased", False),
        (400, "another update is in progress", False),
        (403, "no permission to update", False),
        (500, "oops", False),
    ],
)
def test_which_failed_updates_are_the_providers_fault(status, complaint, is_a_fault):
    plan = Plan((Change("x_y.t", "update", null(), null()),))
    failed = step(call("PATCH", status=status), plan=plan, errors=[Diagnostic(complaint)])
    updated, created = Observed(BASE, failed, []), Observed(BASE, step(), [])

    assert refusals.only_a_create_works(updated, [created], "x_y.t") == is_a_fault
    assert not refusals.only_a_create_works(updated, [], "x_y.t")


@pytest.mark.parametrize(
    ("old", "sent", "returned", "is_a_fault"),
    [
        (False, {"mode": False}, {}, False),
        (False, {}, {"mode": False}, True),
        ("slow", {"m": "slow"}, {}, True),
    ],
)
def test_an_update_need_not_send_what_only_the_provider_uses(old, sent, returned, is_a_fault):
    updated = step(earlier_calls=[call("POST", sent, returned)])
    updated.before = State([ResourceObject(Address.parse("x_y.t"), from_python({"mode": old}), Block())])

    assert refusals.concerns_the_api(Finding("silent-update", "", "x_y.t", "mode"), updated) == is_a_fault


@pytest.mark.parametrize("kind", ["zero", "change"])
def test_only_a_zero_excuses_a_diff_in_another_attribute(kind):
    finding = Finding("non-empty-plan", "", "x_y.t", "value")

    assert refusals.was_not_taken(finding, step(), Experiment(("plain_value",), kind)) == (kind == "zero")
