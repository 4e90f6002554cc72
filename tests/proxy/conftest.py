import pytest

from tests.proxy.scripted import Scripted


@pytest.fixture
def twice(rig):
    """Runs the body of a loop while recording, and again on replay."""
    return _phases(rig)


@pytest.fixture
def api():
    with Scripted() as server:
        yield server


@pytest.fixture
def both_modes(rig, api):
    """As `twice`, against the scripted API."""
    return _phases(rig, upstreams={"*": api.url})


def _phases(rig, **options):
    with rig.recording(**options):
        yield
    recorder = rig.replay()
    yield
    assert recorder.end_step() == []
    assert rig.server.seen == []
