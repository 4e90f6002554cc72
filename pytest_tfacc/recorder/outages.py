"""Telling an API that drops a connection now and then from one that cannot be reached."""

import threading
import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from pytest_tfacc.model.http import Call
from pytest_tfacc.proxy.upstreams import Dropped

_MOST_DROPS = 5
_LONGEST_SECONDS = 60


@dataclass
class _Outage:
    call: Call
    error: Dropped
    tries: int = 0
    began: float = field(default_factory=time.monotonic)


class Outages:
    """Follows the hosts whose last request got no response."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._responded: set[str] = set()
        self._current: dict[str, _Outage] = {}

    def note_response(self, call: Call) -> None:
        with self._lock:
            self._responded.add(_server(call))
            self._current.pop(_server(call), None)

    def is_worth_retrying(self, call: Call, error: Dropped) -> bool:
        """Notes the failure. Some clients would retry a wrong address for an hour."""
        with self._lock:
            if error.was_connected and _server(call) in self._responded:
                return True
            outage = self._current.setdefault(_server(call), _Outage(call, error))
            outage.tries += 1
            if self._responded:  # The API may be restarting, or this host may be one that it has just made.
                has_hope = time.monotonic() - outage.began < _LONGEST_SECONDS
            else:
                has_hope = error.was_connected and outage.tries <= _MOST_DROPS
            if not has_hope:
                del self._current[_server(call)]
            return has_hope

    def take_unresolved(self) -> list[tuple[Call, Dropped]]:
        with self._lock:
            current, self._current = self._current, {}
        return [(outage.call, outage.error) for outage in current.values()]


def _server(call: Call) -> str:
    """With its port, since servers on loopback differ in nothing else."""
    return urlsplit(call.url).netloc.lower()
