"""What replay tolerates in a go-vcr file, and what it does not.

Each test records its calls against a real server, and lays them out as go-vcr does.
"""

import contextlib

import pytest

from tests.support.go_vcr import rewrite_as_go_vcr

THING = "/things/t-1"


@contextlib.contextmanager
def go_vcr(rig, **options):
    """Records the block, and then starts its replay."""
    with rig.recording() as recorder:
        yield
    rewrite_as_go_vcr(rig.cassette, recorder.log.calls)
    rig.replay(**options)


def create(rig, name="t-1", **fields):
    rig.send("POST /things", {"name": name}, says={"id": name, **fields}, by=f"create x.{name}")


RECORDED = {"name": "a", "size": 2, "public": False, "disks": [{"gb": 1}]}


@pytest.mark.parametrize(
    ("sent", "matches"),
    [
        *(
            (RECORDED | {"new": zero}, True)
            for zero in (None, False, 0, "", [], {}, {"on": False}, "unset_mode")
        ),
        (RECORDED | {"disks": [{"gb": 1, "new": 0}]}, True),
        *((RECORDED | {"new": value}, False) for value in (True, 1, "0", "false", [0], {"on": True}, "mode")),
        (RECORDED | {"disks": [{"gb": 1, "new": 1}]}, False),
        (RECORDED | {"disks": [{"gb": 1}, {}]}, False),
        (RECORDED | {"size": 0}, False),
        (RECORDED | {"size": 3, "new": 0}, False),
        (RECORDED | {"name": "unset_name"}, False),
        *(({key: value for key, value in RECORDED.items() if key != name}, False) for name in RECORDED),
    ],
)
def test_only_a_new_field_with_its_zero_value_is_tolerated(rig, sent, matches):
    with go_vcr(rig, zero_values=["unset_*"]):
        rig.send("POST /things", RECORDED)

    assert rig.send("POST /things", sent).ok == matches


def test_our_own_cassettes_tolerate_no_new_field(rig):
    with rig.recording():
        rig.send("POST /things", RECORDED)
    rig.replay()

    assert not rig.send("POST /things", RECORDED | {"new": 0}).ok


def test_a_query_may_gain_a_zero_value(rig):
    with go_vcr(rig):
        rig.get("/things?page=1", says=[])

    assert [
        rig.get(f"/things?{query}") for query in ("page=1&all=false&tag=", "page=1&all=true", "page=0")
    ] == [
        [],
        "miss",
        "miss",
    ]


def test_a_masked_key_in_a_url_matches_keys_of_its_form(rig):
    with go_vcr(rig):
        rig.get("/keys/AKXXXXXXXXXX", says={"on": True})

    assert rig.get("/keys/AK0123456789") == {"on": True}
    assert {rig.get(path) for path in ("/keys/ZZ0123456789", "/keys/AK012", "/users/AK0123456789")} == {
        "miss"
    }


@pytest.mark.parametrize(("action", "repeats"), [("open", True), ("read", True), ("create", False)])
def test_only_what_the_engine_repeats_may_repeat_a_write(rig, action, repeats):
    with go_vcr(rig):
        rig.send("POST /sign", {"text": "a"})

    sent = [rig.send("POST /sign", {"text": text}, by=f"{action} x.a").ok for text in "aab"]

    assert sent == [True, repeats, False]


@pytest.mark.parametrize(("polls", "seen"), [(None, ["ready", "ready"]), ("ordered", ["creating", "ready"])])
def test_polls_are_settled_unless_the_settings_say_otherwise(rig, polls, seen):
    with go_vcr(rig, polls=polls):
        create(rig)
        rig.get(THING, says={"status": "creating"})
        create(rig, "t-2")
        rig.get(THING, says={"status": "ready"})

    create(rig)

    assert [rig.get(THING)["status"] for _ in seen] == seen


def test_a_read_that_no_write_bears_on_is_served_at_any_time(rig):
    with go_vcr(rig):
        rig.get("/metadata", says={"region": "eu"})
        create(rig)
        rig.get("/quota", says={"left": 1})

    assert rig.get("/quota", by="refresh x.t-1") == {"left": 1}
    create(rig)
    assert rig.get("/metadata", by="refresh x.t-1") == {"region": "eu"}


def test_a_refresh_never_gets_the_object_from_before_its_update(rig):
    with go_vcr(rig):
        create(rig)
        rig.get(THING, says={"size": 1})
        rig.send(f"PATCH {THING}", {"size": 2})

    create(rig)
    assert rig.get(THING, by="refresh x.t-1") == {"size": 1}
    rig.send(f"PATCH {THING}", {"size": 2}, by="update x.t-1")
    assert rig.get(THING, by="refresh x.t-1") == "miss"


@pytest.mark.parametrize("delete", [f"DELETE {THING}", f"POST {THING}/action", "DELETE /racks/r-1"])
def test_a_404_is_not_served_before_its_delete(rig, delete):
    with go_vcr(rig):
        create(rig)
        create(rig, "t-2")
        rig.get(THING, says={"rack": "r-1"})
        rig.send(delete)
        rig.send("DELETE /things/t-2")
        rig.send(f"GET {THING}", status=404)

    create(rig)
    create(rig, "t-2")
    rig.send("DELETE /things/t-2")
    assert rig.send(f"GET {THING}").status_code == 200
    rig.send(delete)
    assert rig.send(f"GET {THING}").status_code == 404


@pytest.mark.parametrize("delete", [f"DELETE {THING}", "POST /racks/r-1/action"])
def test_a_404_is_served_after_its_delete_though_other_writes_came_between(rig, delete):
    with go_vcr(rig):
        create(rig)
        rig.get(THING, says={"rack": "r-1"})
        rig.send(delete)
        rig.send("DELETE /other/o-1")
        rig.send(f"GET {THING}", status=404)

    create(rig)
    rig.send(delete)

    assert rig.send(f"GET {THING}").status_code == 404


def test_a_wait_for_a_deletion_ends_whatever_the_api_calls_its_status(rig):
    with go_vcr(rig):
        rig.send(f"DELETE {THING}")
        rig.get(THING, says={"status": "doomed"})
        rig.send("DELETE /other/o-1")
        rig.send(f"GET {THING}", status=404)

    rig.send(f"DELETE {THING}")

    assert rig.send(f"GET {THING}").status_code == 404


def test_the_object_after_an_unsent_write_is_served_to_a_data_source_but_not_to_a_check(rig):
    with go_vcr(rig):
        create(rig)
        rig.send(f"POST {THING}/enable")
        rig.get(THING, says={"on": True})

    create(rig)

    assert [rig.get(THING, by=f"refresh {address}") for address in ("x.a", "data.x.a")] == [
        "miss",
        {"on": True},
    ]


def test_a_404_that_is_the_only_read_is_not_served_before_its_delete(rig):
    with go_vcr(rig):
        create(rig)
        rig.send(f"DELETE {THING}")
        rig.send(f"GET {THING}", status=404)

    create(rig)

    assert rig.get(THING) == "miss"


def test_a_write_that_the_api_refused_gets_no_notice(rig):
    with go_vcr(rig):
        create(rig)
        rig.send("DELETE /things/t-0", status=404)

    assert "POST /things" in rig.recorder.backend.notices()[0]
    create(rig)
    assert rig.recorder.backend.notices() == rig.recorder.finish() == []
