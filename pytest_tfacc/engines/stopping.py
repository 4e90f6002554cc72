"""Interrupting an engine without losing what it is creating, or its means to destroy that.

Engines work in a thread of their own, where no signal handler can raise into them. A `KeyboardInterrupt`
inside gRPC can leave one of its locks held, and the destroy that follows would then wait for ever.
"""

import functools
import queue
import threading
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from pytest_tfacc.providers.watchdog import WATCHDOG

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Request = Callable[[], None]

_READ_SECONDS = 2
"""How long interrupted work that creates nothing may take to finish by itself."""
_GRACE_SECONDS = 5
"""Stop cancels a provider's requests, and with them the response that names a new object. So it waits."""
_LAST_SECONDS = 2
_TICK_SECONDS = 0.2
"""A signal that another thread receives does not end a wait."""


class SecondInterrupt(KeyboardInterrupt):
    """The user will wait for nothing more."""


class _Worker:
    """It has no `Event`, whose own lock an interrupt can leave held."""

    def __init__(self, work: Callable[[], object]) -> None:
        self.claim = threading.Lock()
        self.outcome: list[tuple[object, BaseException | None]] = []
        self._work = work
        self._bell: queue.SimpleQueue[None] = queue.SimpleQueue()

    def run(self) -> None:
        if self.claim.acquire(blocking=False):
            try:
                self.outcome.append((self._work(), None))
            except BaseException as error:
                self.outcome.append((None, error))
            self._bell.put(None)

    def wait(self, seconds: float = float("inf")) -> bool:
        deadline = time.monotonic() + seconds
        while not self.outcome and time.monotonic() < deadline:
            try:
                self._bell.get(timeout=_TICK_SECONDS)
            except queue.Empty:
                continue
        return bool(self.outcome)


def run_stoppably(
    work: Callable[[], _Result], stop: _Request | None = None, halt: _Request | None = None
) -> _Result:
    """An interrupt calls `stop`, and waits for the work to end. A second one ends every provider.

    `halt` makes the work begin nothing more. With it, `stop` is only for what is slow to end by itself.
    Without `stop`, the work has nothing to lose, and the first one ends them after a moment.
    """
    if threading.current_thread() is not threading.main_thread():
        return work()
    worker = _Worker(work)
    try:
        threading.Thread(target=worker.run, name="tfacc-engine", daemon=True).start()
        worker.wait()
    except BaseException as interruption:
        if not worker.claim.acquire(blocking=False):  # Otherwise the work had not begun, and now never will.
            _wind_down(worker, stop, halt, is_patient=not isinstance(interruption, SecondInterrupt))
        raise
    result, error = worker.outcome.pop()
    if error:
        try:
            raise error
        finally:
            del error  # The traceback holds this frame.
    return result  # type: ignore[return-value]


def interruptible(method: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """For an engine's methods that call providers, and create nothing."""

    @functools.wraps(method)
    def run(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        return run_stoppably(lambda: method(*arguments, **options))

    return run


def _wind_down(worker: _Worker, stop: _Request | None, halt: _Request | None, *, is_patient: bool) -> None:
    try:
        if is_patient and halt:
            halt()
            if worker.wait(_GRACE_SECONDS):
                return
        if stop:
            stop()
        if is_patient and stop:
            worker.wait()
        while is_patient and not worker.wait(_READ_SECONDS):
            WATCHDOG.end_all()
    finally:
        if not worker.outcome:
            WATCHDOG.end_all()
            worker.wait(_LAST_SECONDS)
