"""The calls of one test, and what kept the recorder from serving any."""

import threading
from collections.abc import Sequence

from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.secrets.redactor import Redactor


class CallLog:
    """Collects calls and problems from the proxy's threads, for the test's thread to read."""

    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._lock = threading.Lock()
        self._calls: list[Call] = []
        self.problems: list[Finding] = []

    def __len__(self) -> int:
        return len(self._calls)

    @property
    def calls(self) -> Sequence[Call]:
        return tuple(self._calls)

    def add(self, call: Call) -> None:
        self._redactor.learn(call)
        self._calls.append(call)

    def add_problem(self, summary: str, operation: Operation | None, fix: str) -> Response:
        """Notes a `config-error`, and returns the refusal for the client."""
        summary = self._redactor.redact(summary)
        address = operation.address if operation else None
        with self._lock:
            self.problems.append(Finding(Code.CONFIG_ERROR, summary, address, fix=fix))
        return refusal(summary)

    def take_problems(self) -> list[Finding]:
        with self._lock:
            problems, self.problems = self.problems, []
        return list(dict.fromkeys(problems))
