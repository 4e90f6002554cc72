"""Ctrl-C and SIGTERM: the first lets the test destroy its objects, and a second Ctrl-C does not wait."""

import contextlib
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from types import FrameType
from typing import Any

import pytest

from pytest_tfacc.engines.stopping import SecondInterrupt

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_ECHO_SECONDS = 0.1
"""A wrapper such as `uv run` may pass on the Ctrl-C that reached us from the terminal as well."""
_POLL_SECONDS = 0.2
_ADVICE = "\ntfacc: stopping, and destroying what was created. Press Ctrl-C again to leave it behind."


class Interrupts:
    """Handles Ctrl-C and other signals. An xdist worker never gives up, as execnet signals it too."""

    def __init__(self, config: pytest.Config) -> None:
        self.gave_up = False
        self.is_finishing = False
        self.before_holding: Callable[[], object] | None = None
        """Stops a timer that cannot be held back."""
        self._is_worker = hasattr(config, "workerinput")
        self._session: pytest.Session | None = None
        self._since: float | None = None
        self._is_holding = False
        self._is_reporting = False
        self._held: KeyboardInterrupt | None = None
        self._failure: BaseException | None = None
        self._workers: list[tuple[Any, int]] = []
        self._stderr = 2
        self._undo = contextlib.ExitStack()
        config.add_cleanup(self._undo.close)

    @contextlib.contextmanager
    def held_back(self) -> Iterator[None]:
        """Delays a first signal until the end of the block."""
        was_holding, self._is_holding = self._is_holding, True
        failure = None
        try:
            if self.before_holding:
                self.before_holding()
            yield
        finally:
            self._is_holding = was_holding
            if not was_holding:
                failure, self._failure = self._failure, None
            if self._held and not was_holding:
                held, self._held = self._held, None
                raise held
        if failure:
            raise failure

    def raise_when_free(self, failure: BaseException) -> None:
        """Raises now, or at the end of the `held_back` block, unless that block fails by itself."""
        __tracebackhide__ = True
        if not self._is_holding:
            raise failure
        self._failure = failure

    def say(self, text: str) -> None:
        """Writes to the terminal, past pytest's capture."""
        with contextlib.suppress(OSError):
            os.write(self._stderr, f"{text}\n".encode(errors="replace"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        with contextlib.suppress(OSError):
            self._stderr = os.dup(2)
            self._undo.callback(os.close, self._stderr)
        if threading.current_thread() is threading.main_thread():
            for number in _SIGNALS:
                # One that is ignored, as under nohup, or that someone else handles, is left alone.
                if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                    self._undo.callback(signal.signal, number, signal.signal(number, self._handle))

    def pytest_runtest_logstart(self) -> None:
        """If the run goes on, a test has caught the interrupt."""
        if not self._workers:
            self._since, self.gave_up = None, False

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_keyboard_interrupt(self) -> Generator[None, None, None]:
        """A quick second Ctrl-C lands here, where raising would end pytest with a traceback."""
        self._is_reporting = True
        try:
            return (yield)
        finally:
            self._is_reporting = False

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if node.gateway.spec.popen and not node.gateway.spec.via:
            pid = node.gateway.remote_exec("import os; channel.send(os.getpid())").receive()
            self._workers.append((node, pid))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        """xdist is about to kill every worker that needs more than ten seconds."""
        self.is_finishing = True
        if self._since is None:
            return
        with contextlib.suppress(KeyboardInterrupt):
            if not self.gave_up:
                self._end_workers(signal.SIGTERM)
        with contextlib.suppress(KeyboardInterrupt):
            self._end_workers(signal.SIGKILL)

    def _end_workers(self, number: int) -> None:
        busy = [(node, pid) for node, pid in self._workers if _is_busy(node, 0)]
        for _, pid in busy:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)
        for node, _ in busy:
            while _is_busy(node, _POLL_SECONDS):
                pass

    def _handle(self, number: int, frame: FrameType | None) -> None:
        __tracebackhide__ = True
        if self._since is not None:
            is_echo = time.monotonic() - self._since < _ECHO_SECONDS
            if number == signal.SIGINT and not (self._is_worker or is_echo):
                self.gave_up, self._held = True, None
                self.say(
                    "\ntfacc: not waiting. An object that was being created may exist, and be in no list."
                )
                if not self._is_reporting:
                    raise SecondInterrupt
            return
        self._since = time.monotonic()
        reason = () if number == signal.SIGINT else (signal.Signals(number).name,)
        if reason and self._session:
            self._session.shouldstop = reason[0]
        if not self._is_worker:
            self.say(_ADVICE)
        if not self._is_holding:
            raise KeyboardInterrupt(*reason)
        self._held = KeyboardInterrupt(*reason)


def _is_busy(node: Any, seconds: float) -> bool:
    """Whether a worker's pytest is still running after this long."""
    try:
        node.channel.waitclose(seconds)
    except Exception as error:  # Any other error says how the worker ended, or that it never began.
        return type(error).__name__ == "TimeoutError"
    return False


INTERRUPTS = pytest.StashKey[Interrupts]()
