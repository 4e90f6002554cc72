import pytest
import requests

from tests.support.rig import API

ON, OFF = {"power": True}, {"power": False}


def test_a_write_plays_once(rig):
    with rig.recording():
        rig.send("POST /servers", {"size": 1}, says={"id": "s-1"}, status=201)
    recorder = rig.replay()
    assert rig.send("POST /servers", {"size": 1}).json() == {"id": "s-1"}
    assert rig.send("POST /servers", {"size": 1}).status_code == 400
    [finding] = recorder.end_step()
    assert "each recorded write plays once" in finding.evidence
    assert rig.server.seen == []


def test_writes_to_different_objects_come_in_any_order(rig):
    with rig.recording():
        rig.send("PATCH /servers/s-1", ON, by="update x.a")
        rig.send("PATCH /servers/s-2", ON, by="update x.a")
    recorder = rig.replay()
    rig.send("PATCH /servers/s-2", ON, by="update x.a")
    rig.send("PATCH /servers/s-1", ON, by="update x.a")
    assert recorder.end_step() == []


def test_one_operations_writes_to_one_object_keep_their_order(rig):
    with rig.recording():
        rig.send("PATCH /servers/s-1/power", OFF, by="update x.a")
        rig.send("PUT /servers/s-1", {"ip": 2}, by="update x.a")
    recorder = rig.replay()
    rig.send("PUT /servers/s-1", {"ip": 2}, by="update x.a")
    [finding] = recorder.end_step()
    assert 'after PATCH /servers/s-1/power {"power": false}, which has not been sent' in finding.evidence


def test_identical_writes_each_bring_their_own_response(rig):
    with rig.recording():
        for boots, power in enumerate([OFF, ON, OFF, ON]):
            rig.send("PATCH /servers/s-1/power", power)
            rig.get("/servers/s-1", says=power | {"changes": boots})
    recorder = rig.replay()
    for boots, power in enumerate([OFF, ON, OFF, ON]):
        rig.send("PATCH /servers/s-1/power", power)
        assert [rig.get("/servers/s-1") for _ in range(3)] == [power | {"changes": boots}] * 3
    assert recorder.end_step() == []


def test_identical_creates_get_the_ids_that_their_addresses_had(rig):
    with rig.recording():
        rig.send("POST /ips", {}, says={"id": "ip-1"}, by="create ip.a")
        rig.send("POST /ips", {}, says={"id": "ip-2"}, by="create ip.b")
    rig.replay()
    assert rig.send("POST /ips", {}, by="create ip.b").json() == {"id": "ip-2"}
    assert rig.send("POST /ips", {}, by="create ip.renamed").json() == {"id": "ip-1"}


def test_the_provider_cannot_play_the_tests_write(rig):
    with rig.recording() as recorder, recorder.api():
        requests.delete(f"{API}/servers/s-1")
    recorder = rig.replay()
    rig.send("DELETE /servers/s-1")
    assert "the test sent it" in recorder.end_step()[0].evidence


@pytest.mark.parametrize("by", [None, "update x.a"])
@pytest.mark.parametrize(
    ("read", "write"),
    [
        ("/servers/s-1", "PUT /servers/s-1"),
        ("/servers/web", "PUT /servers/web"),
        ("/servers/s-1", "PATCH /servers/s-1/power"),
        ("/servers/s-1", "POST /servers/s-1:stop"),
        ("/servers/s-1/status", "POST /servers/s-1/stop"),
        ("/servers?id=s-1", "PUT /servers/s-1"),
        ("/servers", "POST /servers"),
        ("/connections/x-1", "PUT /circuits/c-1"),
        ("/connections/main", "PUT /circuits/left"),
    ],
)
def test_a_read_changes_only_once_its_write_is_played(rig, read, write, by):
    with rig.recording():
        rig.get(read, says={"v": "old"}, by=by)
        rig.send(write, {"v": "new"}, says={}, by=by)
        rig.get(read, says={"v": "new"}, by=by)
    for earlier_reads in (0, 4):
        rig.replay()
        assert [rig.get(read, by=by) for _ in range(earlier_reads)] == [{"v": "old"}] * earlier_reads
        rig.send(write, {"v": "new"}, by=by)
        assert [rig.get(read, by=by) for _ in range(2)] == [{"v": "new"}] * 2


def test_a_read_does_not_wait_for_writes_to_other_objects(rig):
    with rig.recording():
        for name in ("a", "b"):
            rig.get(f"/things/{name}", says={"v": 1})
        for name in ("a", "b"):
            rig.send(f"PUT /things/{name}", {"v": 2})
            rig.get(f"/things/{name}", says={"v": 2})
    rig.replay()
    rig.send("PUT /things/b", {"v": 2})
    assert (rig.get("/things/a"), rig.get("/things/b")) == ({"v": 1}, {"v": 2})


def test_an_object_is_not_there_before_its_create_or_after_its_delete(rig):
    with rig.recording():
        rig.send("POST /servers", {}, says={"server": {"id": "abc"}})
        rig.get("/servers/abc", says={"id": "abc"})
        rig.next_step("teardown")
        rig.send("DELETE /servers/abc")
        rig.get("/servers/abc", status=404)
    recorder = rig.replay()
    assert rig.get("/servers/abc") == "miss"
    rig.send("POST /servers", {})
    recorder.end_step()
    recorder.begin_step("teardown")
    assert rig.get("/servers/abc") == rig.get("/servers/abc") == {"id": "abc"}
    rig.send("DELETE /servers/abc")
    assert rig.send("GET /servers/abc").status_code == 404


@pytest.mark.parametrize("write", ["DELETE /servers/s-1", "PATCH /servers/s-1/power"])
def test_a_response_that_a_write_outdated_is_not_given(rig, write):
    with rig.recording():
        rig.get("/servers/s-1", says=ON)
        rig.get("/servers/s-2", says=ON)
        rig.next_step()
        rig.send(write)
    recorder = rig.replay()
    rig.next_step()
    assert rig.get("/servers/s-1") == ON
    rig.send(write)
    assert (rig.get("/servers/s-1"), rig.get("/servers/s-2")) == ("miss", ON)
    assert f"after {write} changed the object" in recorder.end_step()[0].evidence


def test_a_response_outlives_a_write_that_the_recording_shows_changed_nothing(rig):
    with rig.recording():
        rig.get("/servers/s-1", says=ON)
        rig.send("POST /servers/s-1/ping")
        rig.next_step()
        rig.get("/servers/s-1", says=ON)
    rig.replay()
    rig.send("POST /servers/s-1/ping")
    assert rig.get("/servers/s-1") == ON


def test_a_read_never_gets_a_response_from_a_later_step(rig):
    with rig.recording():
        rig.get("/servers/s-1", says=ON)
        rig.next_step()
        rig.get("/servers/s-1", says=OFF)
        rig.get("/regions", says=[])
    recorder = rig.replay()
    assert [rig.get("/servers/s-1") for _ in range(3)] == [ON] * 3
    assert rig.get("/regions") == "miss"
    assert "recorded in step 2" in recorder.end_step()[0].evidence
    recorder.begin_step("refresh")
    assert rig.get("/servers/s-1") == OFF


def test_the_tests_own_write_in_a_drift_step_changes_what_the_provider_reads(rig):
    def edit():
        with rig.recorder.api():
            requests.put(f"{API}/servers/s-1", json=OFF)

    with rig.recording():
        rig.get("/servers/s-1", says=ON)
        rig.next_step("drift")
        edit()
        rig.get("/servers/s-1", says=OFF, by="refresh x.a")
    rig.replay()
    rig.next_step("drift")
    assert rig.get("/servers/s-1", by="refresh x.a") == ON
    edit()
    assert rig.get("/servers/s-1", by="refresh x.a") == OFF


def test_teardown_is_found_by_name_when_steps_were_skipped(rig):
    with rig.recording():
        rig.next_step()
        rig.send("PUT /servers/s-1", ON)
        rig.next_step("teardown")
        rig.send("DELETE /servers/s-1")
    recorder = rig.replay()
    rig.next_step("teardown")
    assert rig.send("DELETE /servers/s-1").ok
    assert recorder.end_step() == []
    [finding] = recorder.finish()
    assert finding.summary == "PUT /servers/s-1 was recorded in step 2 and never sent"


class TestListings:
    @pytest.fixture(autouse=True)
    def two_creates(self, rig):
        with rig.recording():
            rig.get("/keys", says=[])
            for name, listing in (("a", ["a"]), ("b", ["a", "b"])):
                rig.send("POST /keys", {"name": name}, says={}, by=f"create key.{name}")
                rig.get("/keys", says=listing, by=f"create key.{name}")
        rig.replay()

    def test_a_listing_follows_the_most_writes_that_have_all_been_played(self, rig):
        rig.send("POST /keys", {"name": "b"})
        assert rig.get("/keys") == []
        rig.send("POST /keys", {"name": "a"})
        assert rig.get("/keys") == ["a", "b"]

    def test_an_operation_finds_what_it_has_just_created_in_any_order(self, rig):
        for name in ("b", "a"):
            rig.send("POST /keys", {"name": name}, by=f"create key.{name}")
            assert name in rig.get("/keys", by=f"create key.{name}")


class TestPolls:
    @pytest.fixture(autouse=True)
    def slow_start(self, rig):
        with rig.recording():
            rig.get("/servers/s-1", says={"status": "off"})
            rig.send("POST /servers/s-1/start")
            for progress, status in enumerate(["queued", "queued", "booting", "booting", "booting", "on"]):
                rig.get("/servers/s-1", says={"status": status, "progress": progress})
            rig.next_step()

    def statuses(self, rig, count):
        return [rig.get("/servers/s-1")["status"] for _ in range(count)]

    def test_responses_come_in_order_once_each_and_the_last_one_stays(self, rig):
        rig.replay()
        assert self.statuses(rig, 2) == ["off", "off"]
        rig.send("POST /servers/s-1/start")
        assert self.statuses(rig, 5) == ["queued", "booting", "on", "on", "on"]

    def test_settled_polls_skip_to_the_last_response(self, rig):
        rig.replay(polls="settled")
        assert self.statuses(rig, 1) == ["off"]
        rig.send("POST /servers/s-1/start")
        assert self.statuses(rig, 1) == ["on"]

    def test_a_poll_that_was_left_unfinished_is_over_by_the_next_step(self, rig):
        rig.replay()
        rig.send("POST /servers/s-1/start")
        rig.next_step()
        assert self.statuses(rig, 1) == ["on"]


def test_an_operation_that_saw_an_unfinished_change_sees_it_again(rig):
    script = [("update x.a", ON), ("refresh x.a", ON), ("refresh x.a", OFF)]
    with rig.recording():
        rig.send("PATCH /servers/s-1/power", OFF, by="update x.a")
        for by, answer in script:
            rig.get("/servers/s-1", says=answer, by=by)
    rig.replay()
    rig.send("PATCH /servers/s-1/power", OFF, by="update x.a")
    assert [(by, rig.get("/servers/s-1", by=by)) for by, _ in script] == script


def test_the_parts_of_an_upload_come_in_any_order(rig):
    with rig.recording():
        for part in (1, 2):
            rig.send(f"PUT /files/f-1?part={part}", by="create x.a")
    recorder = rig.replay()
    for part in (2, 1):
        rig.send(f"PUT /files/f-1?part={part}", by="create x.a")
    assert recorder.end_step() == []


def test_a_poll_of_another_field_than_the_status_keeps_its_responses(rig):
    answers = [{"status": "active", "ip": None}, {"status": "active", "ip": "10.0.0.1"}]
    with rig.recording():
        for answer in answers:
            rig.get("/servers/s-1", says=answer)
    rig.replay()
    assert [rig.get("/servers/s-1") for _ in answers] == answers


@pytest.mark.parametrize("write", ["PATCH /servers/s-1/power", "PUT /racks/r-1"])
def test_a_poll_that_starts_with_the_old_response_waits_for_its_write(rig, write):
    with rig.recording():
        rig.get("/servers/s-1", says=ON)
        rig.send(write, OFF)
        rig.get("/servers/s-1", says=ON)
        rig.get("/servers/s-1", says=OFF)
    rig.replay()
    assert [rig.get("/servers/s-1") for _ in range(3)] == [ON] * 3
    rig.send(write, OFF)
    assert [rig.get("/servers/s-1") for _ in range(3)] == [ON, OFF, OFF]


@pytest.mark.parametrize("attributed", [True, False])
def test_polls_that_were_recorded_side_by_side_replay_one_after_the_other(rig, attributed):
    def by(name):
        return f"create x.{name}" if attributed else None

    def create(name):
        rig.send("POST /servers", {"name": name}, says={"job": f"/jobs/j-{name}1"}, by=by(name))

    with rig.recording(parallelism=10):
        create("a")
        rig.get("/jobs/j-a1", says={"done": False}, by=by("a"))
        create("b")
        rig.get("/jobs/j-b1", says={"done": False}, by=by("b"))
        for name in "ab":
            rig.get(f"/jobs/j-{name}1", says={"done": True}, by=by(name))
    for order in ("ab", "ba"):
        rig.replay()
        for name in order:
            create(name)
            assert [rig.get(f"/jobs/j-{name}1", by=by(name))["done"] for _ in range(2)] == [False, True]


def test_rpc_reads_follow_the_writes_that_name_their_object(rig):
    def call(action, says=None, **body):
        return rig.send("POST /", body, says=says, headers={"X-Amz-Target": f"AmazonSSM.{action}"}).json()

    with rig.recording():
        for name in "ab":
            call("GetParameter", Name=name, says={"Value": "old"})
        for name in "ab":
            call("PutParameter", Name=name, Value="new", says={})
            call("GetParameter", Name=name, says={"Value": "new"})
    rig.replay()
    call("PutParameter", Name="b", Value="new")
    assert [call("GetParameter", Name=name)["Value"] for name in "aabb"] == ["old", "old", "new", "new"]


def test_a_read_that_nobody_recognised_replays_in_an_unchanged_run(rig):
    with rig.recording():
        for count in (1, 1, 2):
            rig.send("POST /tally", says={"count": count})
    recorder = rig.replay()
    assert [rig.send("POST /tally").json()["count"] for _ in range(3)] == [1, 1, 2]
    assert recorder.end_step() == []


def test_a_hook_that_recognises_a_read_applies_to_old_cassettes(rig):
    with rig.recording():
        rig.send("POST /tally", says={"count": 1})
    recorder = rig.replay(is_read=lambda request: True)
    assert [rig.send("POST /tally").json() for _ in range(2)] == [{"count": 1}] * 2
    assert recorder.end_step() == []
