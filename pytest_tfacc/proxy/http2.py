"""HTTP/2, towards a client and towards an upstream. It is imported only when a client speaks it."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from h2 import events
from h2.config import H2Configuration
from h2.connection import ConnectionInputs, H2Connection, H2ConnectionStateMachine
from h2.errors import ErrorCodes
from h2.exceptions import H2Error
from h2.settings import SettingCodes

from pytest_tfacc.model.http import NO_RESPONSE, Client, Headers, Request, Response, Trailer
from pytest_tfacc.proxy.exchanges import Exchange, from_wire, to_wire
from pytest_tfacc.proxy.http1 import framed, url_text
from pytest_tfacc.proxy.streams import end_of_grpc_messages
from pytest_tfacc.proxy.wire import MAX_HEAD_BYTES, TICK_SECONDS, Wire
from pytest_tfacc.traffic.encodings import MAX_BODY_BYTES, without

_WINDOW_BYTES = 2**24
_MOST_STREAMS = 1000
# A gRPC client that pauses for this long, after a message or before its first, is waiting for the server.
_PAUSE_SECONDS = 0.5
_FIRST_PAUSE_SECONDS = 2.0
# No retry policy lists the first, and the second is what a client makes of a dropped connection.
_INVALID_ARGUMENT, _UNAVAILABLE = "3", "14"


class _Lingering(H2ConnectionStateMachine):
    """Lets streams finish after a GOAWAY, as HTTP/2 allows. h2 would take no further frame."""

    def process_input(self, input_: ConnectionInputs) -> list[events.Event]:
        return [] if input_ is ConnectionInputs.RECV_GOAWAY else super().process_input(input_)


def _connection(*, client_side: bool) -> H2Connection:
    http = H2Connection(H2Configuration(client_side=client_side, normalize_inbound_headers=False))
    http.state_machine = _Lingering()
    http.initiate_connection()
    http.decoder.max_header_list_size = MAX_HEAD_BYTES
    http.update_settings(
        {
            SettingCodes.INITIAL_WINDOW_SIZE: _WINDOW_BYTES,
            SettingCodes.MAX_HEADER_LIST_SIZE: MAX_HEAD_BYTES,
            SettingCodes.MAX_CONCURRENT_STREAMS: _MOST_STREAMS,
            SettingCodes.ENABLE_PUSH: 0,
        }
    )
    http.increment_flow_control_window(_WINDOW_BYTES)
    return http


def _split(fields: Any) -> tuple[dict[bytes, bytes], Headers]:
    """The pseudo-headers, such as `:path`, and the others."""
    pseudo = {name: value for name, value in fields if name.startswith(b":")}
    return pseudo, from_wire(each for each in fields if each[0] not in pseudo)


def _send_what_fits(http: H2Connection, number: int, data: memoryview) -> memoryview:
    """Returns what flow control holds back."""
    while data and (size := min(http.local_flow_control_window(number), http.max_outbound_frame_size)) > 0:
        http.send_data(number, bytes(data[:size]))
        data = data[size:]
    return data


class Http2Exchange(Exchange):
    """The only stream of its connection."""

    def __init__(self, wire: Wire, request: Request, scheme: str, target: str) -> None:
        super().__init__(wire, request._client)
        self._http = _connection(client_side=True)
        self._unsent = memoryview(request.body)
        self._request_trailers = to_wire(request.headers, trailers=True)
        host = request.header("host").encode()
        pseudo = [(b":method", request.method.encode()), (b":scheme", scheme.encode())]
        pseudo += [(b":authority", host), (b":path", target.encode())]
        self._is_sending = bool(request.body or self._request_trailers or self._client.two_way)
        headers = to_wire(without(request.headers, {"host"}))
        self._http.send_headers(1, pseudo + headers, end_stream=not self._is_sending)

    def _send_more(self) -> None:
        if self._is_sending:
            more = b"" if self._unsent else self._client.more() if self._client.two_way else None
            self._unsent = _send_what_fits(self._http, 1, memoryview(more) if more else self._unsent)
            if not self._unsent and (more is None or not self._client.two_way):
                self._is_sending = False
                if self._request_trailers:
                    self._http.send_headers(1, self._request_trailers, end_stream=True)
                else:
                    self._http.end_stream(1)
        with contextlib.suppress(ConnectionError):  # A response may have come first.
            self._wire.send(self._http.data_to_send())

    def _take(self, data: bytes) -> None:
        if not data:
            self.ending = "closed"
            return
        try:
            for event in self._http.receive_data(data):
                if self.ending == "open":
                    self._note(event)
        except H2Error:
            raise ValueError("what it sent is not valid HTTP/2") from None

    def _note(self, event: Any) -> None:
        if isinstance(event, events.InformationalResponseReceived):
            pseudo, headers = _split(event.headers)
            self._inform(int(pseudo[b":status"]), headers)
        elif isinstance(event, events.ResponseReceived):
            pseudo, self.headers = _split(event.headers)
            self.status = int(pseudo[b":status"])
        elif isinstance(event, events.DataReceived):
            self.data += event.data
            self._http.acknowledge_received_data(event.flow_controlled_length, 1)
        elif isinstance(event, events.TrailersReceived):
            self.trailers = from_wire(event.headers, Trailer)
        elif isinstance(event, events.StreamEnded):
            self.ending = "complete"
        elif isinstance(event, events.StreamReset):
            self.ending = "refused" if event.error_code == ErrorCodes.REFUSED_STREAM else "reset"
        elif isinstance(event, events.ConnectionTerminated) and not event.last_stream_id:
            self.ending = "refused"


class Session:
    """The server's side of a connection. It reads on the caller's thread, and responds on one a stream."""

    def __init__(self, wire: Wire, origin: str, respond: Callable[[Request], Response]) -> None:
        self.http = _connection(client_side=False)
        self.changed = threading.Condition()
        """Guards `http`, and is notified of all that the client sends."""
        self._wire = wire
        self._origin = origin
        self._respond = respond
        self._streams: dict[int, _Stream] = {}
        self._unstarted: dict[int, _Stream] = {}
        self._workers: list[threading.Thread] = []

    def serve(self) -> None:
        try:
            with contextlib.suppress(H2Error):
                data: bytes | None = None
                while data != b"":
                    with self.changed:
                        for event in self.http.receive_data(data) if data else ():
                            self._note(event)
                        self.flush()
                        self._start_those_ready(is_idle=data is None)
                        self.changed.notify_all()
                    data = self._wire.receive(TICK_SECONDS if self._unstarted else None)
        finally:
            with self.changed:
                for stream in self._streams.values():
                    stream.is_gone = True
                self.changed.notify_all()
            for worker in self._workers:
                worker.join()

    def flush(self) -> None:
        self._wire.send(self.http.data_to_send())

    def _note(self, event: Any) -> None:
        number = getattr(event, "stream_id", 0)
        if isinstance(event, events.RequestReceived):
            pseudo, headers = _split(event.headers)
            host = (("Host", pseudo[b":authority"].decode("latin-1")),) if b":authority" in pseudo else ()
            url = self._origin + url_text(pseudo.get(b":path", b"/"))
            request = Request(pseudo[b":method"].decode("latin-1"), url, host + headers)
            self._streams[number] = self._unstarted[number] = _Stream(self, number, request)
        elif isinstance(event, events.DataReceived):
            self.http.acknowledge_received_data(event.flow_controlled_length, number)
        if stream := self._streams.get(number):
            stream.note(event)

    def _start_those_ready(self, *, is_idle: bool) -> None:
        for number, stream in list(self._unstarted.items()):
            if request := stream.request_if_ready(is_idle=is_idle):
                worker = threading.Thread(
                    target=self._work, args=(stream, request), name="tfacc-proxy-stream", daemon=True
                )
                self._workers = [*(other for other in self._workers if other.is_alive()), worker]
                worker.start()
                del self._unstarted[number]
            elif stream.is_gone:
                del self._unstarted[number], self._streams[number]

    def _work(self, stream: "_Stream", request: Request) -> None:
        response = self._respond(request)
        try:
            stream.send(request, response)
        except (OSError, H2Error):
            with contextlib.suppress(OSError, H2Error):
                stream.reset(ErrorCodes.INTERNAL_ERROR)
        finally:
            if response._stream:
                response._stream.close()
            with self.changed:
                del self._streams[stream.number]


class _Stream(Client):
    """One request of a session, and its response."""

    uses_http2 = True

    def __init__(self, session: Session, number: int, head: Request) -> None:
        self.number = number
        self.is_gone = False
        self._session = session
        self._head = head
        self._body = bytearray()
        self._has_ended = self._was_informed = False
        self._last_heard = time.monotonic()

    def has_left(self) -> bool:
        return self.is_gone

    def inform(self, status: int, headers: Headers) -> None:
        self._was_informed = True
        with contextlib.suppress(H2Error):
            self._send_headers([(b":status", b"%d" % status), *to_wire(headers)])

    def more(self) -> bytes | None:
        with self._session.changed:
            data, self._body = bytes(self._body), bytearray()
            return None if self._has_ended and not data else data

    def note(self, event: Any) -> None:
        self._last_heard = time.monotonic()
        if isinstance(event, events.DataReceived) and len(self._body) <= MAX_BODY_BYTES:
            self._body += event.data
        elif isinstance(event, events.TrailersReceived):
            self._head = replace(self._head, headers=self._head.headers + from_wire(event.headers, Trailer))
        self._has_ended |= isinstance(event, events.StreamEnded)
        self.is_gone |= isinstance(event, events.StreamReset)

    def request_if_ready(self, *, is_idle: bool) -> Request | None:
        """Only an idle connection shows that a pause is the client's, and not this process's."""
        if not self._has_ended and len(self._body) <= MAX_BODY_BYTES:
            pause = _PAUSE_SECONDS if self._body else _FIRST_PAUSE_SECONDS
            is_waiting = self._head.is_grpc and is_idle and time.monotonic() - self._last_heard > pause
            if self.is_gone or not is_waiting or end_of_grpc_messages(self._body) < len(self._body):
                return None
            self.two_way = "a gRPC stream on which the client goes on sending"
        return replace(self._head, body=self.more() or b"", _client=self)

    def send(self, request: Request, response: Response) -> None:
        if request.is_grpc and not response.is_grpc and response.body.startswith(b"tfacc: "):
            status = _grpc_status(_INVALID_ARGUMENT, response.text.strip())
            response = Response(200, (("content-type", "application/grpc"), *status))
        for interim in () if self._was_informed else response.interim:
            self.inform(interim, ())
        if response.status != NO_RESPONSE:
            response = response if response.is_grpc else framed(request, response)
            head = [(b":status", b"%d" % response.status), *to_wire(response.headers)]
            # gRPC gives an early status in a lone block of headers.
            is_all = response.ending == "complete" and not (response.body or response.trailers)
            self._send_headers(head, end=is_all)
            if is_all:
                return
            self._send_body(response._stream.pieces if response._stream else [response.body])
        self._end(request, response._stream.so_far() if response._stream else response)

    def reset(self, code: ErrorCodes) -> None:
        with self._session.changed:
            self._session.http.reset_stream(self.number, code)
            self._session.flush()

    def _end(self, request: Request, response: Response) -> None:
        session = self._session
        if response.ending == "open":
            with session.changed:
                session.changed.wait_for(self.has_left)
        elif response.trailers:
            self._send_headers(to_wire(response.headers, trailers=True), end=True)
        elif response.ending == "complete":
            with session.changed:
                session.http.end_stream(self.number)
                session.flush()
        elif response.ending == "refused":
            self.reset(ErrorCodes.REFUSED_STREAM)
        elif request.is_grpc and response.ending == "closed":
            # Closing the connection would take other calls with it, which the API did respond to.
            head = [] if response.status else [(b":status", b"200"), (b"content-type", b"application/grpc")]
            status = _grpc_status(_UNAVAILABLE, "error reading from server: EOF")
            self._send_headers(head + to_wire(status), end=True)
        else:
            self.reset(ErrorCodes.INTERNAL_ERROR)

    def _send_headers(self, fields: list[tuple[bytes, bytes]], *, end: bool = False) -> None:
        with self._session.changed:
            self._session.http.send_headers(self.number, fields, end_stream=end)
            self._session.flush()

    def _send_body(self, pieces: Iterable[bytes]) -> None:
        session = self._session
        for piece in pieces:
            left = memoryview(piece)
            with session.changed:
                while not self.is_gone:
                    left = _send_what_fits(session.http, self.number, left)
                    session.flush()
                    if not left:
                        break
                    session.changed.wait()
            if self.is_gone:
                return


def _grpc_status(code: str, message: str) -> Headers:
    return ("grpc-status", code), ("grpc-message", quote(message, safe=" :/,"))
