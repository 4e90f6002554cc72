import threading

from pytest_tfacc.recorder.options import Mode

KEY = "k3y-that-only-a-header-labels"


def test_a_call_that_is_still_being_logged_when_the_cassette_is_saved_leaks_nothing(rig, server, monkeypatch):
    recorder = rig.start(Mode.RECORD)
    forwarded, saved = threading.Event(), threading.Event()
    monkeypatch.setattr(recorder.log, "add", lambda _: (forwarded.set(), saved.wait(20)))
    server.says({"echo": KEY})
    background = threading.Thread(target=rig.get, args=["/a"], kwargs={"headers": {"X-Api-Key": KEY}})
    background.start()
    assert forwarded.wait(20)
    recorder.backend.save(recorder.name)
    saved.set()
    background.join()

    assert "echo" in rig.cassette.read_text()
    assert KEY not in rig.cassette.read_text()
