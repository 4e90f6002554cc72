"""The settings that tell a provider's reads from its writes."""

import re
from collections.abc import Callable, Iterable

from pytest_tfacc.model.http import Request
from pytest_tfacc.model.patterns import RequestPattern, capture
from pytest_tfacc.traffic.meaning import meaning_of

_PROCEDURE = re.compile(r"[\w.*-]+")


def request_test(pattern: str) -> Callable[[Request], bool]:
    """`pattern` is a request, as in `POST /v1/lookup/*`, or a procedure's name, as in `Validate*`."""
    if _PROCEDURE.fullmatch(pattern):
        return lambda request: (
            bool(name := meaning_of(request).procedure) and capture(pattern, name) is not None
        )
    parsed = RequestPattern.parse(pattern)
    return lambda request: parsed.match(request) is not None


def read_by_settings(reads: Iterable[str], writes: Iterable[str]) -> Callable[[Request], bool | None]:
    verdicts = [(request_test(each), False) for each in writes] + [
        (request_test(each), True) for each in reads
    ]
    return lambda request: next((is_read for matches, is_read in verdicts if matches(request)), None)
