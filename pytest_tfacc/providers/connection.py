"""The gRPC channel to one provider process."""

import contextlib
import functools
import os
import threading
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any

import grpc

from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.providers.alarm import Alarm
from pytest_tfacc.providers.messages import METHODS, message_class, method_path
from pytest_tfacc.providers.process import ProviderProcess

Status = grpc.StatusCode

_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.max_send_message_length", -1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.default_authority", "localhost"),
    # These serve distant servers, and would cost time in each call to this one.
    ("grpc.enable_retries", 0),
    ("grpc.enable_channelz", 0),
    ("grpc.http2.bdp_probe", 0),
    ("grpc.http2.lookahead_bytes", 1 << 24),
]
_SHUTDOWN_SECONDS = 2

if "GRPC_VERBOSITY" not in os.environ:
    # gRPC's core may log a line whenever a provider ends. It reads this variable once, for its first channel.
    os.putenv("GRPC_VERBOSITY", "ERROR")
    grpc.insecure_channel("unix:unused").close()  # A channel connects only when it is called.
    os.unsetenv("GRPC_VERBOSITY")


class RpcError(Exception):
    def __init__(self, status: Status, details: str) -> None:
        super().__init__(details)
        self.status = status


class Channel:
    """A channel to `unix:PATH` or `HOST:PORT`. Given a certificate in PEM, it trusts only that one."""

    def __init__(self, target: str, certificate: bytes | None = None) -> None:
        self._channel: Any
        if certificate is None:
            self._channel = grpc.insecure_channel(target, _OPTIONS)
        else:
            credentials = grpc.ssl_channel_credentials(root_certificates=certificate)
            options = [*_OPTIONS, ("grpc.ssl_target_name_override", "localhost")]
            self._channel = grpc.secure_channel(target, credentials, options)
        self._method = functools.cache(self._channel.unary_unary)

    def call(self, path: str, request: bytes, timeout: float | None = None) -> bytes:
        """The server is not told of `timeout`. A call without one costs half as much."""
        try:
            method = self._method(path)
            reply: bytes = method(request) if timeout is None else _awaited(method.future(request), timeout)
        except (grpc.RpcError, ValueError) as error:
            raise _translated(error) from None
        return reply

    def stream(self, path: str, request: bytes, timeout: float | None = None) -> Generator[bytes, None, None]:
        """`timeout` is for the whole stream. Closing the generator cancels the call."""
        try:
            call = self._channel.unary_stream(path)(request)
            with _cancelling(call, timeout):
                yield from call
        except (grpc.RpcError, ValueError) as error:
            raise _translated(error) from None

    def upload(self, path: str, requests: Iterable[bytes], timeout: float) -> bytes:
        try:
            reply: bytes = _awaited(self._channel.stream_unary(path).future(iter(requests)), timeout)
        except (grpc.RpcError, ValueError) as error:
            raise _translated(error) from None
        return reply

    def close(self) -> None:
        """Closes the channel, which fails the calls that are under way."""
        self._channel.close()


def _awaited(call: Any, timeout: float) -> Any:
    try:
        return call.result(timeout)
    except grpc.FutureTimeoutError:
        raise RpcError(Status.DEADLINE_EXCEEDED, "Deadline Exceeded") from None
    except grpc.FutureCancelledError:
        raise RpcError(Status.CANCELLED, "Channel closed") from None
    finally:
        call.cancel()


@contextlib.contextmanager
def _cancelling(call: Any, timeout: float | None) -> Iterator[None]:
    """Cancels a streaming call when the block ends, or when its time is up."""
    is_late = threading.Event()

    def expire() -> None:
        is_late.set()
        call.cancel()

    timer = threading.Timer(min(timeout or 0, threading.TIMEOUT_MAX), expire)
    timer.daemon = True
    if timeout is not None:
        timer.start()
    try:
        yield
    except grpc.RpcError:
        if is_late.is_set():
            raise RpcError(Status.DEADLINE_EXCEEDED, "Deadline Exceeded") from None
        raise
    finally:
        timer.cancel()
        call.cancel()


def _translated(error: Any) -> RpcError:
    if isinstance(error, ValueError):  # The channel is closed.
        return RpcError(Status.UNAVAILABLE, str(error))
    return RpcError(error.code(), error.details())


@functools.cache
def _messages_of(protocol: int, method: str) -> list[Any]:
    return [message_class(protocol, name) for name in METHODS[method]]


class UnimplementedError(DiagnosticError):
    """The provider is older than the method."""


class Connection:
    def __init__(self, process: ProviderProcess, timeout: float) -> None:
        handshake = process.handshake(timeout)
        self.process = process
        self.protocol = handshake.protocol
        self._timeout = timeout
        self._channel = Channel(handshake.target, handshake.certificate)
        self._alarm = Alarm(self._give_up)
        self._stdio_reader = threading.Thread(target=self._read_stdio, name="tfacc-stdio", daemon=True)
        self._stdio_reader.start()

    @property
    def is_running(self) -> bool:
        return self.process.is_running

    def call(self, method: str, **fields: Any) -> Any:
        request_class, reply_class = _messages_of(self.protocol, method)
        return reply_class.FromString(self.send(method, request_class(**fields).SerializeToString()))

    def stream(self, method: str, **fields: Any) -> Generator[Any, None, None]:
        """Calls a method that responds with a stream of events. Closing the generator cancels the call."""
        request_class, event_class = _messages_of(self.protocol, method)
        path, request = method_path(self.protocol, method), request_class(**fields).SerializeToString()
        try:
            with contextlib.closing(self._channel.stream(path, request, self._timeout)) as events:
                yield from map(event_class.FromString, events)
        except RpcError as error:
            raise self._failure(method, error) from None

    def upload(self, method: str, chunks: Iterable[Mapping[str, Any]]) -> Any:
        """Calls a method that takes a stream of requests."""
        request_class, reply_class = (message_class(self.protocol, name) for name in METHODS[method])
        requests = [request_class(**fields).SerializeToString() for fields in chunks]
        try:
            reply = self._channel.upload(method_path(self.protocol, method), requests, self._timeout)
        except RpcError as error:
            raise self._failure(method, error) from None
        return reply_class.FromString(reply)

    def send(self, method: str, request: bytes) -> bytes:
        limit, failure = self._alarm.set(self._timeout), None
        try:
            reply = self._channel.call(method_path(self.protocol, method), request)
        except RpcError as error:
            failure = error
        finally:
            self._alarm.clear(limit)
        if limit.has_passed:
            failure = RpcError(Status.DEADLINE_EXCEEDED, "Deadline Exceeded")
        if failure:
            raise self._failure(method, failure)
        return reply

    def limit_calls(self, seconds: float) -> None:
        self._timeout = seconds

    def interrupt(self) -> None:
        """Asks the provider to cut its operations short. They still reply, with what they have made."""
        path = method_path(self.protocol, "Stop" if self.protocol == 5 else "StopProvider")
        with contextlib.suppress(RpcError):
            self._channel.call(path, b"", _SHUTDOWN_SECONDS)

    def close(self) -> None:
        try:
            if self.process.is_running:
                # A provider exits before it responds to this, so an error is the usual reply.
                with contextlib.suppress(RpcError):
                    self._channel.call("/plugin.GRPCController/Shutdown", b"", _SHUTDOWN_SECONDS)
                self.process.wait(_SHUTDOWN_SECONDS)
        finally:
            self._alarm.close()
            self._give_up()
            self._stdio_reader.join(1)

    def abort(self) -> None:
        """Closes without a word to a provider that may not listen."""
        self.process.kill()
        self.close()

    def _give_up(self) -> None:
        self.process.kill()
        self._channel.close()  # A child that left the process group may still hold the socket.

    def _failure(self, method: str, error: RpcError) -> DiagnosticError:
        name, status = self.process.name, error.status
        if status == Status.DEADLINE_EXCEEDED:
            self.process.kill()
            summary = f"provider {name} did not respond to {method} in {self._timeout:g} s, and was ended"
            fix = "If the operation really takes that long, raise the `timeout` setting."
            return DiagnosticError([Diagnostic(summary, code=Code.TIMEOUT, fix=fix)])
        if status == Status.UNIMPLEMENTED:
            return UnimplementedError([Diagnostic(f"provider {name} does not implement {method}")])
        if status == Status.UNAVAILABLE or not self.process.is_running:
            self.process.wait(_SHUTDOWN_SECONDS)
            crash = self.process.crash(f"during {method}")
            self.process.kill()
            return DiagnosticError([crash])
        detail = f"{error}\n{self.process.last_words()}".strip()
        return DiagnosticError([Diagnostic(f"provider {name} failed in {method}", detail)])

    def _read_stdio(self) -> None:
        """Copies the provider's output to the log. A Go provider hangs once an unread pipe is full."""
        stdio = message_class(self.protocol, "Stdio")
        with contextlib.suppress(RpcError):
            for chunk in self._channel.stream("/plugin.GRPCStdio/StreamStdio", b""):
                self.process.write_log(stdio.FromString(chunk).data)
