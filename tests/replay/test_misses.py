from pytest_tfacc.recorder.options import Mode
from tests.support.rig import COMMAND, closed_port


def test_a_changed_write_is_one_finding_with_a_diff_and_the_command(rig):
    with rig.recording():
        rig.send("POST /servers", {"name": "db", "size": 9, "zone": "b"})
        rig.send("POST /servers", {"name": "web", "size": 1, "zone": "a"})
    recorder = rig.replay()
    rig.send("POST /servers", {"name": "db", "size": 9, "zone": "b"})
    rig.send("POST /servers", {"name": "web", "size": 2, "zone": "a"}, by="create demo_server.web")
    [finding] = recorder.end_step()
    assert str(finding).splitlines() == [
        "tfacc[cassette-miss] demo_server.web: POST /servers has no recording in step 1",
        "",
        f"  Sent by create demo_server.web. Cassette: {rig.cassette}",
        "  Nearest recorded request (-), from step 1, against this one (+):",
        "    POST api.example.test/servers",
        "    {",
        '      "name": "web",',
        '  -   "size": 1,',
        '  +   "size": 2,',
        '      "zone": "a"',
        "    }",
        "",
        "  If the change is intended, record again:",
        f"    {COMMAND}",
        "",
        '  To accept it: allow=["cassette-miss:demo_server.web"]',
    ]
    assert [call.status for call in recorder.log.calls] == [200, 400]


def test_a_dropped_write_fails_its_step_and_a_dropped_read_does_not(rig):
    with rig.recording():
        rig.get("/servers/s-1")
        rig.send("PUT /servers/s-1", {"vlans": [200]}, by="update demo_server.web")
    recorder = rig.replay()
    [finding] = recorder.end_step()
    assert (finding.code, finding.address) == ("cassette-miss", "demo_server.web")
    assert finding.summary == "PUT /servers/s-1 was recorded in step 1 and never sent"
    assert "200" in finding.evidence
    assert recorder.finish() == []


def test_a_missing_cassette_is_no_error_until_a_request_comes(rig):
    recorder = rig.replay()
    rig.next_step()
    rig.get("/a")
    rig.get("/b")
    [finding] = recorder.end_step()
    assert "this test has no cassette" in finding.summary
    assert str(rig.cassette) in finding.evidence
    assert COMMAND in finding.fix


def test_a_miss_that_is_retried_is_reported_once_and_names_another_parallelism(rig):
    with rig.recording(parallelism=10):
        rig.get("/a")
    recorder = rig.replay()
    rig.get("/b")
    rig.get("/b")
    [finding] = recorder.end_step()
    assert "recorded at parallelism 10 and this run has 1" in finding.fix


def test_a_large_or_unprintable_difference_stays_short_and_plain(rig):
    with rig.recording():
        rig.send("PUT /a", data="old")
    recorder = rig.replay()
    rig.send("PUT /a", data=("\x1b[31m" + "x" * 1000 + "\n") * 1000)
    text = str(recorder.end_step()[0])
    assert len(text) < 10_000
    assert "\x1b" not in text


def test_an_unreachable_upstream_is_named_and_is_not_recorded(rig):
    with closed_port() as url:
        recorder = rig.start(Mode.RECORD, upstreams={"*": url})
        recorder.begin_step("apply")
        assert rig.send("POST /servers", by="create x.a").status_code == 400
    [finding] = recorder.end_step()
    assert f"{url}, the upstream of api.example.test, gave no response" in finding.summary
    assert finding.address == "x.a"
    assert not recorder.backend.save_to(rig.folder / "failed.yaml", recorder.name)


def test_a_hook_that_raises_is_reported(rig):
    recorder = rig.replay(meaning=lambda request: request.nonsense)
    assert rig.get("/a") == "miss"
    assert "AttributeError" in recorder.end_step()[0].summary


def test_a_change_at_the_end_of_a_long_value_is_shown(rig):
    with rig.recording():
        rig.send("POST /policies", {"text": "x" * 500 + "Allow"})
    recorder = rig.replay()
    rig.send("POST /policies", {"text": "x" * 500 + "Deny"})
    [finding] = recorder.end_step()
    assert [line[-7:] for line in finding.evidence.splitlines() if line[0] in "+-"] == ['xAllow"', 'xxDeny"']


def test_twins_that_were_mixed_up_are_named_as_the_cause(rig):
    with rig.recording():
        for number in (1, 2):
            rig.send("POST /networks", {"size": 16}, says={"id": f"net-{number}"})
        rig.send("POST /subnets", {"network": "net-1", "index": 0})
        rig.send("POST /disks", {"size": 2})
    recorder = rig.replay()
    rig.send("POST /subnets", {"network": "net-2", "index": 0})
    rig.send("POST /disks", {"size": 1})
    mixed_up, other, *_ = recorder.end_step()
    assert "each made by the same POST /networks" in mixed_up.evidence
    assert "each made" not in other.evidence
