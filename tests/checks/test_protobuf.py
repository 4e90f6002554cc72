"""The checks on bodies whose fields have no names, and on bodies that no codec reads."""

import gzip

import pytest

from pytest_tfacc import Call, Operation, Request, Response
from pytest_tfacc.checks import silent_update
from pytest_tfacc.checks.diagnosis import diagnose
from pytest_tfacc.checks.updates import Update
from tests.checks.test_silent_update import silent_paths, update_step
from tests.traffic.protos import thing

PROTOBUF = (("Content-Type", "application/x-protobuf"),)
PACKED = (("Content-Type", "application/x-packed"),)


def sent(action, body, headers=PROTOBUF):
    request = Request("POST", "https://api.test/things", headers, body)
    return Call(request, Response(200), is_read=False, operation=Operation(action, "x_thing.a"))


def create(**fields):
    return sent("create", thing(child=fields))


def update(**fields):
    """Its request wraps the object in another field than a create's does."""
    return sent("update", thing(name="thing-1", parts=[fields]))


def read(body=None, headers=PROTOBUF, **fields):
    response = Response(200, headers, body or thing(**fields))
    request = Request("GET", "https://api.test/things/thing-1")
    return Call(request, response, is_read=True, operation=Operation("refresh", "x_thing.a"))


def made(**fields):
    return [create(**fields), read(**fields)]


LOST = {
    "no write": ("red", "green", made(name="red"), []),
    "left out": ("red", "green", made(name="red"), [update(size=4), read(name="red", size=4)]),
    "sent as it was": ("red", "green", made(name="red"), [update(name="red", size=4), read(name="red")]),
    "a large number": (500, 2, made(size=500), [update(on=True), read(size=500, on=True)]),
    "packed numbers": ([100, 200], [100, 300], made(ports=[100, 200]), [update(), read(ports=[100, 200])]),
    "an element that stays": (
        ["one", "two"],
        ["one"],
        made(tags=["one", "two"]),
        [update(on=True), read(tags=["one", "two"])],
    ),
    "a map's value": ({"k": "a"}, {"k": "b"}, made(labels={"k": "a"}), [update(), read(labels={"k": "a"})]),
}
ARRIVED = {
    "as it is": ("red", "green", made(name="red"), [update(name="green")]),
    "in another form": ("250m", "0.5", made(name="250m"), [update(name="500m"), read(name="500m")]),
    "in another form, unread": ("250m", "0.5", made(name="250m"), [update(name="500m")]),
    "as an absent default": ("red", "auto", made(name="red"), [update(), read(on=True)]),
    "a zero": (500, 0, made(size=500), [update(), read(on=True)]),
    "a flag": (False, True, made(size=1), [update(on=True), read(size=1, on=True)]),
    "an enum": ("BASIC", "PREMIUM", made(size=1, offset=1), [update(size=2), read(size=2, offset=1)]),
    "packed as text": ([100, 200], [100, 101], made(ports=[100, 200]), [update(ports=[100, 101])]),
    "a flag in a map": ({"k": False}, {"k": True}, made(labels={"k": "0"}), [update(labels={"k": "1"})]),
    "with a trace of the old": (
        ["one", "two"],
        ["one"],
        [create(tags=["one", "two"]), read(tags=["one", "two"], name="two")],
        [update(tags=["one"]), read(tags=["one"], name="two")],
    ),
    "a small number of the provider's own": (2, 3, made(size=2), [update(on=True), read(size=2, on=True)]),
}


@pytest.mark.parametrize(("old", "new", "earlier", "now"), LOST.values(), ids=LOST)
def test_a_lost_value_is_found_by_where_the_old_one_stood(old, new, earlier, now):
    (path,) = silent_paths({"value": old}, {"value": new}, earlier, now)

    assert path.startswith("value")


@pytest.mark.parametrize(("old", "new", "earlier", "now"), ARRIVED.values(), ids=ARRIVED)
def test_a_value_that_may_have_arrived_is_quiet(old, new, earlier, now):
    assert silent_paths({"value": old}, {"value": new}, earlier, now) == []


def sent_nothing(step):
    change = step.plan["x_thing.a"]
    return Update(step, change, change.after_value).sent_nothing_for(("value",))


def test_an_update_is_blamed_only_for_a_value_that_travels_as_it_is():
    flag = update_step({"value": False}, {"value": True}, made(size=1), [update(on=True)])
    text = update_step({"value": "red"}, {"value": "green"}, made(name="red", size=1), [update(size=1)])

    assert (sent_nothing(flag), sent_nothing(text)) == (False, True)


def test_a_body_that_no_codec_reads_is_no_evidence_and_a_notice_says_so():
    now = [sent("update", gzip.compress(b"green" * 9), PACKED), read(name="red")]
    step = update_step({"value": "red"}, {"value": "green"}, made(name="red"), now)

    assert list(silent_update.check(step)) == []
    assert not sent_nothing(step)
    (notice,) = step.notices
    assert "no codec reads the body of POST /things (application/x-packed)" in notice


def test_such_a_body_gets_no_notice_if_it_shows_the_value():
    step = update_step(
        {"value": "red"}, {"value": "green"}, made(name="red"), [sent("update", b"is: green", PACKED)]
    )

    assert (list(silent_update.check(step)), step.notices) == ([], [])


@pytest.mark.parametrize(
    ("stored", "call", "line"),
    [
        ("RED", read(child={"name": "RED"}, blob=b"\xff"), '["12"] = { "1" = "RED" }'),
        ("2", read(size=2), "(no field can be told to be value, since protobuf has numbers for names)"),
        ("RED", read(gzip.compress(b"RED" * 9), PACKED), "(no codec reads it)"),
    ],
)
def test_the_evidence_of_a_difference_quotes_the_field_or_says_why_it_cannot(stored, call, line):
    change = update_step({"value": stored}, {"value": "red"}, [], []).plan["x_thing.a"]

    assert diagnose(change, [("value",)], [call]).evidence.endswith(line)
