import pytest

LOGIN = "POST /handshakes", {"client": "terraform"}


@pytest.mark.parametrize(("by", "status"), [("configure provider.x", 201), (None, 201), ("create x.a", 400)])
def test_a_write_that_configures_a_provider_plays_again_but_not_for_a_resource(rig, by, status):
    with rig.recording():
        rig.send(*LOGIN, says={"id": "h-1"}, status=201, by="configure provider.x")
    recorder = rig.replay()
    rig.send(*LOGIN, by="configure provider.x")
    assert rig.send(*LOGIN, by=by).status_code == status
    assert bool(recorder.end_step()) == (status == 400)
