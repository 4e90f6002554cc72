"""Listings, when operations overlapped in the recording or overlap on replay."""

import pytest


@pytest.fixture
def recorded(rig):
    with rig.recording(parallelism=10):
        rig.get("/aliases", says=[])
        for name in "ab":
            rig.send("POST /aliases", {"name": name}, says={})
        rig.get("/aliases", says=["a"])  # This one was under way during the last write.
        rig.get("/aliases", says=["a", "b"])
    return rig


def test_an_operation_sees_its_write_though_the_recording_does_not_say_who_sent_it(recorded):
    recorded.replay()
    recorded.send("POST /aliases", {"name": "b"}, by="create alias.b")
    assert recorded.get("/aliases", by="create alias.a") == []
    assert "b" in recorded.get("/aliases", by="create alias.b")


def test_operations_that_overlap_see_every_write_that_was_played(recorded):
    recorded.replay(parallelism=10)
    assert recorded.get("/aliases") == []
    recorded.send("POST /aliases", {"name": "b"})
    assert "b" in recorded.get("/aliases")
