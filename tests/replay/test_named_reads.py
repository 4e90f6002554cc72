"""A POST that is named like a read repeats freely only where the recording shows that it reads."""

import pytest

from tests.support import tools
from tests.support.rig import Server

CREATE, BODY = "create thing.a", {"name": "a1"}


@pytest.mark.parametrize("by", [CREATE, "update thing.a", "delete thing.a"])
@pytest.mark.parametrize("path", ["/readReplicas", "/v1.0/p/scanConfigs", "/search", "/?Action=QueryCreate"])
def test_a_write_with_such_a_name_plays_once_and_must_be_sent(rig, path, by):
    with rig.recording():
        rig.send(f"POST {path}", BODY, by=by)
    assert "never sent" in rig.replay().end_step()[0].summary
    rig.replay()
    assert [rig.send(f"POST {path}", BODY, by=by).ok for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("path", "status", "then"),
    [
        ("/p:scan", 201, "GET /other"),
        ("/readReplicas", 200, "GET /readReplicas/a1"),
        ("/roles/getStarted", 200, "DELETE /roles/getStarted"),
    ],
)
def test_what_it_made_shows_a_write_though_its_sender_is_unknown(rig, path, status, then):
    with rig.recording():
        rig.send(f"POST {path}", BODY, status=status)
        rig.send(then, says={})
    rig.replay()
    assert [rig.send(f"POST {path}", BODY).ok for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("path", "body", "by"),
    [
        ("/?Action=DescribeVpcs", BODY, CREATE),
        ("/?Action=ListTagsForResource", BODY, CREATE),
        ("/v1/projects/p:getIamPolicy", BODY, CREATE),
        ("/pkg.Svc/GetThing", BODY, CREATE),
        ("/pkg.Svc/ListThings", BODY, CREATE),
        ("/api/getUser", BODY, CREATE),
        ("/index/_search", BODY, CREATE),
        ("/accounts/a-1/listKeys", None, CREATE),
        ("/listUsers", BODY, "refresh thing.a"),
        ("/listUsers", BODY, None),
    ],
)
def test_a_read_may_be_repeated_or_skipped(rig, path, body, by):
    with rig.recording():
        rig.send(f"POST {path}", body, by=by)
    assert rig.replay().end_step() == []
    rig.replay()
    assert all(rig.send(f"POST {path}", body, by=by).ok for _ in range(3))


@pytest.mark.parametrize("again", [CREATE, "refresh thing.a"])
def test_a_poll_or_a_refresh_shows_a_read(rig, again):
    with rig.recording():
        rig.send("POST /queryJob", BODY, by=CREATE, says={"status": "pending"})
        rig.send("POST /queryJob", BODY, by=again, says={"status": "done"})
    rig.replay()
    assert all(rig.send("POST /queryJob", BODY, by=CREATE).ok for _ in range(4))


@pytest.mark.parametrize("says_so", ["nothing", "setting", "hook"])
def test_a_setting_or_a_hook_needs_no_evidence(project, monkeypatch, says_so):
    project.test("""
        import os, requests

        def test_it(tfacc):
            with tfacc.api():
                for _ in range(int(os.environ.get("TIMES", 1))):
                    requests.post("https://api.test/readReplicas", json={"id": "a1"})
    """)
    if says_so == "hook":
        project.write("conftest.py", "def pytest_tfacc_is_read(request):\n    return True\n")
    with Server() as server:
        project.settings(f"""
            reads = {["POST /readReplicas"] * (says_so == "setting")}
            upstreams = {{ "*" = "{server.url}" }}
            providers.random.path = "{tools.released_provider("random", "3.9.0")}"
        """)
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    monkeypatch.setenv("TIMES", "2")
    project.run().assert_outcomes(**{"failed" if says_so == "nothing" else "passed": 1})


def test_the_checks_are_shown_the_same_kinds_when_recording_and_on_replay(rig):
    def kinds():
        rig.send("POST /readReplicas", BODY, by=CREATE)
        rig.send("POST /listUsers", BODY, by="refresh thing.a")
        rig.send("POST /listUsers", BODY, by="update thing.a")
        rig.send("POST /api/getUser", BODY, by=CREATE)
        return [call.is_read for call in rig.recorder.log.calls]

    with rig.recording():
        assert kinds() == [False, True, True, True]
    rig.replay()
    assert kinds() == [False, True, True, True]
