"""Stopping and starting servers."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from .api import Api, ApiError

POLL_SECONDS = 0.02
PATIENCE_SECONDS = 30

_lock = threading.Lock()
_holders: Counter[str] = Counter()
_to_restart: set[str] = set()


@contextmanager
def stopped(api: Api, server_id: str, *, restart: bool) -> Iterator[None]:
    """Holds a server off. Operations that overlap share one stop, and the last to finish starts it again."""
    with _lock:
        if settled_status(api, server_id) == "running":
            _finish(api, server_id, api.start("PATCH", f"/servers/{server_id}/shutdown"))
        _holders[server_id] += 1
        if restart:
            _to_restart.add(server_id)
    try:
        yield
    finally:
        with _lock:
            _holders[server_id] -= 1
            if not _holders[server_id] and server_id in _to_restart:
                _to_restart.remove(server_id)
                switch_power(api, server_id, on=True)


def switch_power(api: Api, server_id: str, *, on: bool) -> None:
    _finish(api, server_id, api.start("PATCH", f"/servers/{server_id}/power", {"power": on}))


def settled_status(api: Api, server_id: str) -> str:
    return _poll(api, f"/servers/{server_id}", until=("running", "stopped"))


def _finish(api: Api, server_id: str, request_id: str) -> None:
    if request_id:
        _poll(api, f"/requests/{request_id}", until=("done",))
    else:  # A cassette of release 0.1.0 has no request ids.
        settled_status(api, server_id)


def _poll(api: Api, path: str, until: tuple[str, ...]) -> str:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (status := str(api.call("GET", path)["status"])) not in until:
        if time.monotonic() > deadline:
            raise ApiError(f"{path} is still {status} after {PATIENCE_SECONDS} s")
        time.sleep(POLL_SECONDS)
    return status
