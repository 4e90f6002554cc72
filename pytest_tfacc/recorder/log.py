"""The calls of one test, and what kept the recorder from serving any."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.secrets.redactor import Redactor


def so_far(call: Call) -> Call:
    """The call with as much of a streamed response as its client has had."""
    stream = call.response._stream
    return replace(call, response=stream.so_far()).with_codecs(call.response.codecs) if stream else call


def cannot_replay(call: Call, two_way: str) -> str:
    target = call.host if call.method == "CONNECT" else call.path
    return f"{call.method} {target} is {two_way}, which is passed through when live and cannot be replayed"


class CallLog:
    """Collects calls and problems from the proxy's threads, for the test's thread to read."""

    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor
        self._lock = threading.Lock()
        self._calls: list[Call] = []
        self._streams: dict[int, Call] = {}
        self._problems: list[Finding] = []

    def __len__(self) -> int:
        return len(self._calls)

    @property
    def has_problems(self) -> bool:
        return bool(self._problems)

    @property
    def calls(self) -> Sequence[Call]:
        for index, begun in list(self._streams.items()):
            if (call := so_far(begun)) != self._calls[index]:
                self._redactor.learn(call)
                self._calls[index] = call
            if call.response.ending != "open":
                self._streams.pop(index, None)
        return tuple(self._calls)

    def add(self, call: Call) -> None:
        self._redactor.learn(so_far(call))
        with self._lock:
            self._calls.append(so_far(call))
            if call.response._stream:
                self._streams[len(self._calls) - 1] = call

    def add_problem(self, summary: str, operation: Operation | None, fix: str) -> Response:
        """Notes a `config-error`, and returns the refusal for the client."""
        summary = self._redactor.redact(summary)
        address = operation.address if operation else None
        self.add_problems([Finding(Code.CONFIG_ERROR, summary, address, fix=fix)])
        return refusal(summary)

    def add_problems(self, findings: Sequence[Finding]) -> None:
        with self._lock:
            self._problems += findings

    def take_problems(self) -> list[Finding]:
        with self._lock:
            problems, self._problems = self._problems, []
        return list(dict.fromkeys(problems))
