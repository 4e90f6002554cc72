"""A time near the recording matches a time of its form that is as near to now, and nothing else."""

import re
import time
from datetime import UTC, datetime
from email.utils import formatdate

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.secrets.origins import Origin

DAY = 86400


def iso(moment, form="%Y-%m-%dT%H:%M:%SZ"):
    return datetime.fromtimestamp(moment, UTC).strftime(form)


FORMS = {
    "seconds": int,
    "seconds as text": lambda moment: str(int(moment)),
    "milliseconds": lambda moment: int(moment * 1000),
    "rfc 3339": iso,
    "compact": lambda moment: iso(moment, "%Y%m%dT%H%M%SZ"),
    "http": lambda moment: formatdate(moment, usegmt=True),
}
ZERO = "0001-01-01T00:00:00Z"


def a_month_later(monkeypatch):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 30 * DAY)
    return time.time()


@pytest.mark.parametrize("field", ["expires", "timestamp"])
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_only_a_time_of_the_same_form_near_now_matches(rig, monkeypatch, form, field):
    then = time.time() + 301
    with rig.recording():
        rig.send("POST /keys", {field: form(then)})
    now = a_month_later(monkeypatch) + 301
    recorder = rig.replay()
    other_forms = [other(now) for other in FORMS.values() if other is not form]
    for wrong in ("junk", ZERO, 0, form(now + 3 * DAY), form(now - 3 * DAY), form(then + 1), *other_forms):
        assert not rig.send("POST /keys", {field: wrong}).ok, wrong
    assert rig.send("POST /keys", {field: form(now + 20)}).ok
    assert "(a time near now, in " in recorder.end_step()[0].evidence


def test_the_zone_and_the_fraction_may_differ_and_an_hour_may_not(rig):
    now = time.time() // 10 * 10 + 1
    with rig.recording():
        rig.send("POST /keys", {"note": f"made at {iso(now)}"})
    rig.replay()
    for wrong in (ZERO, iso(now + 3600)):
        assert not rig.send("POST /keys", {"note": f"made at {wrong}"}).ok
    assert rig.send("POST /keys", {"note": f"made at {iso(now + 7200, '%Y-%m-%dT%H:%M:%S.25+02:00')}"}).ok


def test_a_time_that_was_derived_from_a_response_stays_as_it_was(rig, monkeypatch):
    then = int(time.time())
    with rig.recording():
        rig.get(f"/events?since={then}", says=[])
    a_month_later(monkeypatch)
    rig.replay()
    assert rig.get(f"/events?since={then}") == []


def test_a_far_time_that_was_unknown_in_the_plan_may_be_any_but_zero(rig):
    far = iso(time.time() + 20 * DAY)
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, [far])
        rig.send("POST /keys", {"until": far})
    rig.replay()
    assert not rig.send("POST /keys", {"until": ZERO}).ok
    assert rig.send("POST /keys", {"until": iso(time.time() + 3 * DAY)}).ok


def test_a_random_number_is_no_time(rig):
    with rig.recording():
        rig.send("POST /keys", {"nonce": 1234567890})
    rig.replay()
    assert rig.send("POST /keys", {"nonce": 77}).ok


def test_a_cassette_that_does_not_say_when_it_was_recorded_allows_some_hours(rig, monkeypatch):
    with rig.recording():
        rig.send("POST /keys", {"expires": iso(time.time())})
    text = rig.cassette.read_text()
    rig.cassette.write_text(re.sub(r"  recorded: .*\n", "  recorded: [soon]\n", text))
    with pytest.raises(UsageError, match="`recorded` is not two times"):
        rig.replay()
    rig.cassette.write_text(re.sub(r"  recorded: .*\n", "", text))
    now = a_month_later(monkeypatch)
    rig.replay()
    assert not any(rig.send("POST /keys", {"expires": each}).ok for each in ("junk", iso(now + 3 * DAY)))
    assert rig.send("POST /keys", {"expires": iso(now + 7200)}).ok
