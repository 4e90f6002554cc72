"""Times in requests: their forms, and which time may take the place of a recorded one."""

import math
import re
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from pytest_tfacc.cassettes.interactions import Period

TIME = re.compile(r"\d{4}-?\d\d-?\d\dT\d\d:?\d\d:?\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_EPOCH = re.compile(r"(\d{10})(?:(\d{3}|\d{6}|\d{9})|\.\d+)?")
_UNITS = ("seconds", "milliseconds", "microseconds", "nanoseconds")
_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_NEAR = 10 * _MINUTE
_UNKNOWN_DURATION = 6 * _HOUR
"""How long a recording may have taken, if its cassette does not say."""


def as_moment(text: str) -> float | None:
    """The seconds since 1970, if the text is a time."""
    if epoch := _EPOCH.fullmatch(text):
        return float(epoch[1])
    try:
        if text.endswith(" GMT"):
            return parsedate_to_datetime(text).timestamp()
        moment = datetime.fromisoformat(text) if TIME.fullmatch(text) else None
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() if moment else None


def as_written(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%dT%H:%M:%SZ}"


def is_within(period: Period | None, text: str) -> bool:
    """Whether the text is a time within ten minutes of the period."""
    moment = as_moment(text) if period and 10 <= len(text) <= 40 else None
    return period is not None and moment is not None and period[0] - _NEAR <= moment <= period[1] + _NEAR


def form_of(text: str) -> str:
    """The name of a time's form and unit. The zone and the digits of a fraction vary by themselves."""
    if epoch := _EPOCH.fullmatch(text):
        return _UNITS[len(epoch[2] or "") // 3]
    if not TIME.fullmatch(text):
        return "HTTP date"
    zone = "" if re.search(r"T.*[Z+-]", text) else "local "
    return zone + ("RFC 3339" if text[4] == "-" else "compact ISO 8601")


class Clock:
    """Judges the times that a replay sends. `period` is when the recording was made, if known."""

    def __init__(self, period: Period | None) -> None:
        self._period = period
        self._started = time.time()

    def fits(self, recorded: str, sent: str, *, was_near: bool) -> bool:
        """Whether `sent` has the form of `recorded`, and is as near to now as that was to its recording."""
        if sent == recorded:  # It may be derived from a time in a response.
            return True
        old, new = as_moment(recorded), as_moment(sent)
        if old is None or new is None or form_of(recorded) != form_of(sent):
            return old is None
        if not (was_near or is_within(self._period, recorded)):
            # How far off the start of next month is depends on the day, so only a zero time is wrong.
            return new > _DAY or old <= _DAY
        began, ended = self._period or (old - _UNKNOWN_DURATION / 2, old + _UNKNOWN_DURATION / 2)
        # A provider may round a time, and a machine's local time depends on its zone.
        slack = _NEAR + next((unit for unit in (_DAY, _HOUR) if math.floor(old) % unit == 0), 0)
        slack += _DAY * form_of(recorded).startswith("local")
        # A provider whose sleeps are skipped is ahead of us, by at most the length of the recording.
        latest = time.time() + (ended - began) + (old - began)
        return self._started + (old - ended) - slack <= new <= latest + slack
