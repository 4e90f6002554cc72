"""Functions on timestamps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import Family, FunctionEnvironment, QuotingError
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, string, unknown

family = Family()

_SECOND = 10**9
_UNITS = {
    "ns": 1,
    **dict.fromkeys(["us", "\u00b5s", "\u03bcs"], 10**3),
    "ms": 10**6,
    "s": _SECOND,
    "m": 60 * _SECOND,
    "h": 3600 * _SECOND,
}
_DURATION_PART = re.compile(rf"(?=\.?[0-9])0*([0-9]{{0,19}}+)(?:\.([0-9]*+))?({'|'.join(_UNITS)})")
_LENIENT = re.compile(r"(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)", re.ASCII)
_STRICT = re.compile(r".{10}T\d\d:[^,]*(?:Z|(?:[01]\d|2[0-3]):[0-5]\d)")
_FORMAT_TOKEN = re.compile(r"''|'(?P<literal>(?:[^']|'')*+)(?P<closed>'?)|(?P<verb>([A-Za-z])\4*)")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

# The calendar repeats every 400 years, weekdays too, which carries `datetime` past years 1 and 9999.
_CYCLE_YEARS, _CYCLE = 400, timedelta(days=146_097)
_CYCLE_START = datetime(2000, 1, 1)


@dataclass(frozen=True)
class Moment:
    nanoseconds: int
    """Since the start of 2000 in UTC."""
    offset_minutes: int

    def local(self) -> tuple[int, datetime]:
        """The year, and a time in another year that has the same calendar."""
        elapsed = timedelta(seconds=self.nanoseconds // _SECOND, minutes=self.offset_minutes)
        cycles, rest = divmod(elapsed, _CYCLE)
        clock = _CYCLE_START + rest
        return clock.year + cycles * _CYCLE_YEARS, clock

    def zone(self, separator: str = ":", utc: str = "") -> str:
        if utc and not self.offset_minutes:
            return utc
        hours, minutes = divmod(abs(self.offset_minutes), 60)
        return f"{'-' if self.offset_minutes < 0 else '+'}{hours:02}{separator}{minutes:02}"

    def rfc3339(self) -> str:
        year, clock = self.local()
        return f"{'-' if year < 0 else ''}{abs(year):04}-{clock:%m-%dT%H:%M:%S}{self.zone(utc='Z')}"


def moment_from(fields: Sequence[int], fraction: str, zone: str) -> Moment | None:
    """`None` if one of the fields, which run from year to second, is out of range."""
    year, month, day, hour, minute, second = fields
    cycles, years = divmod(year - _CYCLE_START.year, _CYCLE_YEARS)
    try:
        clock = datetime(_CYCLE_START.year + years, month, day, hour, minute, second)
    except ValueError:
        return None
    hours, minutes = (0, 0) if zone == "Z" else (int(zone[1:3]), int(zone[4:]))
    if hours > 24 or minutes > 60:
        return None
    offset = (hours * 60 + minutes) * (-1 if zone[0] == "-" else 1)
    seconds = (clock - _CYCLE_START + cycles * _CYCLE) // timedelta(seconds=1) - offset * 60
    return Moment(seconds * _SECOND + int(fraction[:9].ljust(9, "0")), offset)


def _parse(text: str, argument: int, *, strict: bool = True) -> Moment:
    match = _LENIENT.fullmatch(text)
    moment = match and moment_from([int(part) for part in match.groups()[:6]], match[7] or "", match[8])
    if not moment or (strict and not _STRICT.fullmatch(text)):
        message = '"{}" is not an RFC 3339 timestamp such as "2006-01-02T15:04:05Z"'
        raise QuotingError(message, text, argument=argument)
    return moment


@family.function()
def timestamp(context: FunctionEnvironment) -> Value:
    return unknown(STRING) if context.planning else _in_utc(datetime.now(UTC))


@family.function(nullable=True)
def plantimestamp(context: FunctionEnvironment) -> Value:
    return _in_utc(context.plan_time) if context.plan_time else unknown(STRING)


def _in_utc(time: datetime) -> Value:
    return string(f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}")


@family.function(nullable=True)
def timeadd(time: str, duration: str) -> str:
    start = _parse(time, 0)
    return replace(start, nanoseconds=start.nanoseconds + _nanoseconds(duration)).rfc3339()


def _nanoseconds(duration: str) -> int:
    text = duration[1:] if duration.startswith(("+", "-")) else duration
    total = position = 0
    while text != "0" and (position < len(text) or not position):
        match = _DURATION_PART.match(text, position)
        if match is None:
            raise QuotingError('"{}" is not a duration such as "1h30m" or "-0.5s"', duration, argument=1)
        unit, fraction = _UNITS[match[3]], (match[2] or "")[:18]
        total += int(match[1] or 0) * unit + int(int(fraction or 0) * (unit / 10 ** len(fraction)))
        position = match.end()
    total = -total if duration.startswith("-") else total
    if not -(2**63) <= total < 2**63:
        raise CallError("a duration is limited to about 292 years", 1)
    return total


@family.function()
def timecmp(timestamp_a: str, timestamp_b: str) -> int:
    gap = _parse(timestamp_a, 0, strict=False).nanoseconds - _parse(timestamp_b, 1, strict=False).nanoseconds
    return (gap > 0) - (gap < 0)


@family.function()
def formatdate(layout: str, time: str) -> str:
    verbs = _verbs(_parse(time, 1))

    def expand(token: re.Match[str]) -> str:
        if token[0] == "''":
            return "'"
        if token["verb"] in verbs:
            return verbs[token["verb"]]
        if token["verb"]:
            raise QuotingError("\"{}\" is not a date format verb; put text in 'quotes'", token[0], argument=0)
        if token["closed"]:
            return token["literal"].replace("''", "'")
        if token[0].endswith("''"):
            return token["literal"][:-1].replace("''", "'")
        raise CallError("a ' in the format is not closed", 0)

    return _FORMAT_TOKEN.sub(expand, layout)


def _verbs(moment: Moment) -> dict[str, str]:
    year, clock = moment.local()
    month, weekday = _MONTHS[clock.month - 1], _WEEKDAYS[clock.weekday()]
    half = "AM" if clock.hour < 12 else "PM"
    counts = {
        "M": clock.month,
        "D": clock.day,
        "h": clock.hour,
        "H": clock.hour % 12 or 12,
        "m": clock.minute,
        "s": clock.second,
    }
    return {
        **{letter * width: f"{count:0{width}}" for letter, count in counts.items() for width in (1, 2)},
        "YY": f"{year % 100:02}",
        "YYYY": f"{year:04}",
        "MMM": month[:3],
        "MMMM": month,
        "EEE": weekday[:3],
        "EEEE": weekday,
        "AA": half,
        "aa": half.lower(),
        "Z": moment.zone(utc="Z"),
        "ZZZ": moment.zone("", utc="UTC"),
        "ZZZZ": moment.zone(""),
        "ZZZZZ": moment.zone(),
    }
