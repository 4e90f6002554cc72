"""Time limits for calls to a provider, kept on our side.

A CLI tells a provider no deadline, and one whose clock skips could not measure it. Waiting for a gRPC future
in place of a blocking call would start a thread for each call, and double its cost.
"""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class Limit:
    deadline: float
    has_passed: bool = False


class Alarm:
    """Calls `ring` when a limit passes. Its thread is woken only by a limit that is due before all others."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        # It is taken directly, since an interrupt inside the condition's own code could leave it held.
        self._lock = threading.Lock()
        self._changed = threading.Condition(self._lock)
        self._limits: set[Limit] = set()
        self._wakes_at = math.inf
        self._is_closed = False
        self._thread = threading.Thread(target=self._watch, name="tfacc-alarm", daemon=True)
        self._thread.start()

    def set(self, seconds: float) -> Limit:
        limit = Limit(time.monotonic() + seconds)
        with self._lock:
            self._limits.add(limit)
            if limit.deadline < self._wakes_at:
                self._wakes_at = limit.deadline
                self._changed.notify()
        return limit

    def clear(self, limit: Limit) -> None:
        """After this, `has_passed` stays as it is."""
        with self._lock:
            self._limits.discard(limit)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._changed.notify()
        self._thread.join()

    def _watch(self) -> None:
        while self._await_limit():
            self._ring()

    def _await_limit(self) -> bool:
        with self._lock:
            while not self._is_closed:
                if (left := self._wakes_at - time.monotonic()) > 0:
                    self._changed.wait(min(left, threading.TIMEOUT_MAX))
                    continue
                due = {limit for limit in self._limits if limit.deadline <= self._wakes_at}
                self._limits -= due
                self._wakes_at = min((limit.deadline for limit in self._limits), default=math.inf)
                for limit in due:
                    limit.has_passed = True
                if due:
                    return True
        return False
