"""An API that starts to fail in the middle of an operation."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from pytest_tfacc.model.http import Response
from pytest_tfacc.probes.harness.responses import Exchange

SERVER_ERROR, FORBIDDEN, BAD_REQUEST = 500, 403, 400
NOT_RETRIED = 501
"""The one server error that most clients give up on at once."""
_MOST_RETRIES = 30
_HEADERS = (("Content-Type", "application/json"), ("Retry-After", "0"))
_BODY = b'{"error":"failed by a tfacc probe","message":"failed by a tfacc probe"}'


class Outage:
    """Lets `grace` distinct requests through, and fails all that follow.

    A request that is sent again gets the next of `statuses`, then the last, and in the end a 400.
    """

    def __init__(self, grace: int, *statuses: int) -> None:
        self.failed: list[Exchange] = []
        self._statuses = statuses
        self._grace = grace
        self._passed: set[str] = set()
        self._tries: Counter[str] = Counter()

    @property
    def was_retried(self) -> bool:
        return any(count > 1 for count in self._tries.values())

    def gave_only(self, status: int) -> bool:
        return {each.call.status for each in self.failed} == {status}

    def __call__(self, asked: Exchange) -> Response | None:
        if not self.failed and (asked.key in self._passed or len(self._passed) < self._grace):
            self._passed.add(asked.key)
            return None
        retries = self._tries[asked.key]
        self._tries[asked.key] += 1
        status = self._statuses[min(retries, len(self._statuses) - 1)]
        response = Response(status if retries < _MOST_RETRIES else BAD_REQUEST, _HEADERS, _BODY)
        self.failed.append(asked.answered(response))
        return response


class InterruptedCreate:
    """Answers a create as it was recorded, until it has made the object and knows its id. Then it fails."""

    def __init__(self, recorded: Sequence[Exchange], making: Exchange, outage: Outage) -> None:
        self._has_made_it = False
        self._left = list(recorded)
        self._making = making
        self._from_then_on = list(dropwhile(lambda each: each is not making, recorded))
        self._outage = outage

    def __call__(self, asked: Exchange) -> Response | None:
        if self._has_made_it and (failure := self._outage(asked)):
            return failure
        writes = [each for each in self._left if not each.call.is_read]
        if asked.call.is_read:
            until_next_write = self._left[: self._left.index(writes[0])] if writes else self._left
            found = _nearest(asked, until_next_write[::-1])  # A poll's last answer spares its sleeps.
            self._has_made_it |= self._making.call.is_read and any(found is e for e in self._from_then_on)
        elif found := _nearest(asked, writes):
            self._has_made_it |= found is self._making
            self._left = [
                *(each for each in self._left[: self._left.index(found)] if each in writes),
                *self._left[self._left.index(found) + 1 :],
            ]
        return found.call.response if found else None


def _nearest(asked: Exchange, recorded: Sequence[Exchange]) -> Exchange | None:
    """A name that the provider makes up is new in each create, so a request need only be of the same kind."""

    def kind(each: Exchange) -> object:
        meaning = each.meaning
        return meaning.method, meaning.host, meaning.procedure, meaning.path.rpartition("/")[0]

    same = (each for each in recorded if each.key == asked.key)
    at_the_same_path = (
        e for e in recorded if kind(e) == kind(asked) and e.meaning.path == asked.meaning.path
    )
    alike = (each for each in recorded if kind(each) == kind(asked) and not each.call.is_read)
    return next(same, None) or next(at_the_same_path, None) or next(alike, None)
