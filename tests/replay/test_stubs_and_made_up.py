"""The settings `made_up`, `stubs` and `ignore_requests`, on our own cassettes."""

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.settings.stubs import stubs_of

OLD, NEW = "tf-vol-calm-turing", "tf-vol-admiring-payne"
MADE_UP = ["tf-(vol|srv)-[a-z]+-[a-z]+"]


@pytest.fixture
def named(rig):
    with rig.recording():
        rig.send("POST /volumes", {"name": OLD, "gb": 1}, says={"name": OLD})
        rig.get(f"/volumes/{OLD}", says={"label": f"disk of {OLD}"})
    return rig


def test_a_made_up_value_may_differ_and_is_then_kept_to(named):
    named.replay(made_up=MADE_UP)

    assert named.send("POST /volumes", {"name": NEW, "gb": 1}).json() == {"name": NEW}
    assert named.get(f"/volumes/{NEW}") == {"label": f"disk of {NEW}"}
    assert named.get("/volumes/tf-vol-third-name") == "miss"


@pytest.mark.parametrize(
    "body", [{"name": "x" * len(OLD), "gb": 1}, {"name": "", "gb": 1}, {"gb": 1}, {"name": NEW, "gb": 2}]
)
def test_any_other_change_misses(named, body):
    named.replay(made_up=MADE_UP)

    assert not named.send("POST /volumes", body).ok


@pytest.mark.parametrize("chosen", [OLD, NEW])
def test_a_value_that_the_config_holds_is_not_made_up(named, chosen):
    named.replay(made_up=MADE_UP).redactor.origins.note(Origin.GIVEN, [f'name = "{chosen}"'])

    assert [named.send("POST /volumes", {"name": name, "gb": 1}).ok for name in (NEW, OLD)] == [False, True]


def test_a_value_that_the_api_handed_out_is_not_made_up(rig):
    with rig.recording():
        rig.get("/volumes", says=[OLD])
        rig.send(f"DELETE /volumes/{OLD}")
    rig.replay(made_up=MADE_UP)

    assert not rig.send(f"DELETE /volumes/{NEW}").ok


def test_stubs_and_ignored_requests_need_no_recording_and_need_not_be_sent(rig):
    with rig.recording():
        rig.send("POST /telemetry", {"run": 1})
        rig.get("/quota/a", says={"left": 1})
    stub = {"request": "GET /quota/*", "status": 203, "body": {"left": 9}, "headers": {"etag": "1"}}
    settings = Settings().merged({"stubs": [stub], "ignore_requests": ["POST /telemetry"]})
    recorder = rig.replay(stubs=stubs_of(settings))

    stubbed = rig.send("GET /quota/b")
    assert (stubbed.status_code, stubbed.json(), stubbed.headers["ETag"]) == (203, {"left": 9}, "1")
    assert rig.get("/quota/a") == {"left": 1}
    assert rig.send("POST /telemetry", {"run": 2}).status_code == 400
    assert recorder.end_step() == []
    rig.get("/other")
    assert "GET /other has no recording" in recorder.end_step()[0].summary


@pytest.mark.parametrize(
    "changes",
    [
        *({"made_up": [pattern]} for pattern in ("tf-(", ".*", "(?P<a>x)", "(?i)x", r"(a)\1")),
        {"zero_values": ["*"]},
        {"ignore_requests": ["GET metadata"]},
        {"stubs": [{"request": "GET /a", "status": 99}]},
    ],
)
def test_a_bad_setting_is_refused_by_name(changes):
    with pytest.raises(UsageError, match=next(iter(changes))):
        Settings().merged(changes)


def test_polls_stay_set_or_unset_through_a_merge():
    assert "polls" in Settings(polls="ordered").merged({"timeout": 1}).model_fields_set
    assert "polls" not in Settings().merged({"timeout": 1}).model_fields_set
