"""The calls that a Go test answers in its own process, from go-vcr or a server of its own.

The overlay sends a copy of each, so the checks and probes get them under the operation that made them.
"""

import contextlib
import socket
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from io import BufferedReader
from pathlib import Path

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.tidying import tidy_request
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding, UsageError
from pytest_tfacc.model.http import Call, Headers, Request, Response
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.backend import Backend
from pytest_tfacc.recorder.go_vcr import GoVcrBackend
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.recorder.replaying import load_cassette
from pytest_tfacc.traffic.meaning import Meaning

_FIELDS = 8
_IN_MEMORY = b"0"
_MOST_AT_ONCE = 10
_PAIRS_FOR_EACH_SINGLE = 3
"""Retries and calls that overlap break some pairs up."""


class Mirror:
    def __init__(self, recorder: Recorder) -> None:
        self.has_own_replay = False
        """Whether some call never reached a socket, so that one more might use up a recorded response."""
        self._recorder = recorder
        self._echoes = Echoes()
        self._accounted_for = 0
        """The length of the log after the last call that was answered from memory."""

    @contextlib.contextmanager
    def listening(self) -> Iterator[int]:
        """Gives the descriptor for the test's process, which must have ended before the block does."""
        ours, theirs = socket.socketpair()
        thread = threading.Thread(target=self._listen, args=(ours,), name="tfacc-mirror", daemon=True)
        with ours, theirs:
            thread.start()
            try:
                yield theirs.fileno()
            finally:
                with contextlib.suppress(OSError):
                    theirs.shutdown(socket.SHUT_WR)
                thread.join()

    def _listen(self, channel: socket.socket) -> None:
        # However this ends, closing the channel keeps the test from waiting for it.
        with contextlib.suppress(OSError, ValueError), channel, channel.makefile("rb") as stream:
            while True:
                self._note(*(_field(stream) for _ in range(_FIELDS)))
                channel.sendall(b"!")

    def _note(self, responder: bytes, *fields: bytes) -> None:
        method, url, sent_headers, sent, status, headers, body = fields
        request = Request(
            method.decode() or "GET", url.decode(errors="replace"), _headers(sent_headers), sent
        )
        response, log = Response(int(status), _headers(headers), body), self._recorder.log
        # To the overlay, a client that hands its call to another has got the response from memory.
        if responder != _IN_MEMORY:
            self._recorder.note_call(request, response)
            return
        on_a_socket = log.calls[max(self._accounted_for, len(log) - _MOST_AT_ONCE) :]
        if not any(_is_same(each, request, response) for each in on_a_socket):
            self.has_own_replay = True
            if not self._echoes.is_echo((method, url, sent, status, headers, body)):
                self._recorder.note_call(request, response)
            self._accounted_for = len(log)


class Echoes:
    """Spots the second copy of a call, which comes from a client that wraps another and drops the context.

    A call that is really repeated can look the same. But such a client doubles every call, so a copy counts
    as an echo only while most have come in pairs.
    """

    def __init__(self) -> None:
        self._last: object = None
        self._run = self._paired = self._unpaired = 0

    def is_echo(self, copy: object) -> bool:
        if copy != self._last:
            self._unpaired += self._run % 2
            self._paired += self._run > 0 and self._run % 2 == 0
            self._last, self._run = copy, 0
        self._run += 1
        return self._run % 2 == 0 and self._paired >= _PAIRS_FOR_EACH_SINGLE * self._unpaired


def _is_same(call: Call, request: Request, response: Response) -> bool:
    own = call.request.method, call.request.path, call.status
    return own == (request.method, request.path, response.status)


def _field(stream: BufferedReader) -> bytes:
    return stream.read(int(stream.readline()))


def _headers(text: bytes) -> Headers:
    lines = (line.partition(": ") for line in text.decode("latin-1").split("\r\n") if line)
    return tuple((name, value) for name, _, value in lines)


class OwnReplay(Backend):
    """The backend of a test that has go-vcr files. It saves nothing, and responds only to probes."""

    def __init__(self, recorder: Recorder, files: Sequence[Path]) -> None:
        self.name = recorder.name
        self._refused: list[tuple[Section, Call]] = []
        """The calls that went past go-vcr."""
        self._recorder, self._files = recorder, files
        self._replaced = recorder.backend

    def respond(self, sent: Request, call: Call, section: Section) -> Response:
        self._refused.append((section, call))
        return refusal(f"a replay reaches no API, and {call.label} went past the test's own recorder")

    def notices(self) -> list[str]:
        labels = list(dict.fromkeys(call.label for _, call in self._refused))
        return [f"calls that went past go-vcr were refused: {', '.join(labels[:3])}"] if labels else []

    def behind_errors(self, section: Section, errors: Sequence[Diagnostic]) -> list[Finding]:
        """The refusals that may be why a step failed, and so have satisfied a loose `ExpectError`."""
        failed = {each.address for each in errors}
        return [
            Finding(
                Code.CASSETTE_MISS,
                f"{call.label} went past go-vcr and was refused, which may be the expected error",
                call.operation.address,
                fix="Send the call through your recorder, and record the go-vcr file again.",
            )
            for where, call in self._refused
            if where == section and call.operation and failed & {None, call.operation.address}
        ]

    def last_response_to(self, meaning: Meaning) -> Response | None:
        if meaning.key in self._last:  # Large files are slow to read.
            return self._last[meaning.key]
        return next(filter(None, (each.last_response_to(meaning) for each in self._loaded)), None)

    def close(self) -> None:
        self._replaced.close()

    @cached_property
    def _last(self) -> dict[str, Response]:
        meaning, calls = self._recorder.options.meaning, self._recorder.log.calls
        return {meaning(tidy_request(call.request)).key: call.response for call in calls}

    @cached_property
    def _loaded(self) -> list[Backend]:
        loaded: list[Backend] = []
        for file in self._files:
            options = replace(self._recorder.options, cassette=file)
            with contextlib.suppress(UsageError):  # It may be in a form of the suite's own.
                loaded.append(GoVcrBackend(load_cassette(options), options, self._recorder.redactor))
        return loaded
