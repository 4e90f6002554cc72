"""Provider processes that outlive a test, for `isolation = "session"`."""

import contextlib
import threading
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.connection import Connection
from pytest_tfacc.providers.process import ProviderProcess
from pytest_tfacc.providers.spec import Launch

MOST_IDLE = 8
"""A large provider takes hundreds of megabytes."""


class SharedConnection(Connection):
    """`close` hands it on to the next test, unless a call was cut short or the process has ended."""

    def __init__(
        self, process: ProviderProcess, timeout: float, hand_on: Callable[["SharedConnection"], object]
    ) -> None:
        super().__init__(process, timeout)
        self._hand_on = hand_on
        self._unanswered: list[str] = []
        self._was_interrupted = False
        self._is_lent = True

    def lend(self, log: Path, timeout: float) -> None:
        self._is_lent = True
        self.process.continue_in(log)
        self.limit_calls(timeout)

    def send(self, method: str, request: bytes) -> bytes:
        self._unanswered.append(method)
        try:
            reply = super().send(method, request)
        except DiagnosticError:  # The provider has replied with an error, or has been ended.
            self._unanswered.pop()
            raise
        self._unanswered.pop()
        return reply

    def stream(self, method: str, **fields: Any) -> Generator[Any, None, None]:
        self._unanswered.append(method)
        yield from super().stream(method, **fields)
        self._unanswered.pop()

    def interrupt(self) -> None:
        self._was_interrupted = True  # Stop may cancel a provider's context for good.
        super().interrupt()

    def close(self) -> None:
        if not self._is_lent:
            return
        self._is_lent = False
        if self._unanswered or self._was_interrupted or not self.is_running:
            self.end()
        else:
            self._hand_on(self)

    def end(self) -> None:
        super().close()


class SharedProcesses:
    """Those that no test is using."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[tuple[Launch, SharedConnection]] = []

    def take(self, launch: Launch, log: Path, timeout: float) -> SharedConnection | None:
        """Also ends the program's processes that were started otherwise, or they would pile up."""
        with self._lock:
            stale = [
                each
                for each in self._idle
                if each[0].program == launch.program and not (each[0] == launch and each[1].is_running)
            ]
            self._idle = [each for each in self._idle if each not in stale]
            if found := next((each for each in self._idle if each[0] == launch), None):
                self._idle.remove(found)
        _end(stale)
        if found is None:
            return None
        found[1].lend(log, timeout)
        return found[1]

    def connect(self, launch: Launch, process: ProviderProcess, timeout: float) -> SharedConnection:
        def hand_on(connection: SharedConnection) -> None:
            with self._lock:
                self._idle.append((launch, connection))
                oldest, self._idle = self._idle[:-MOST_IDLE], self._idle[-MOST_IDLE:]
            _end(oldest)

        return SharedConnection(process, timeout, hand_on)

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        _end(idle)


def _end(entries: list[tuple[Launch, SharedConnection]]) -> None:
    with contextlib.ExitStack() as stack:
        for _, connection in entries:
            stack.callback(connection.end)
