"""One request to an upstream, whose response arrives bit by bit: in HTTP/1.1, or as bytes in a tunnel."""

import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable

import h11

from pytest_tfacc.model.http import NO_RESPONSE, Client, Ending, Headers, Request, Trailer
from pytest_tfacc.proxy.wire import MAX_HEAD_BYTES, TICK_SECONDS, Wire

SWITCHING_PROTOCOLS = 101
_TWO_WAY_TICK_SECONDS = 0.005


def from_wire(fields: Iterable[tuple[bytes, bytes]], kind: type[str] = str) -> Headers:
    """Latin-1 keeps every byte of a value, whatever its real encoding is."""
    return tuple((kind(name.decode("latin-1")), value.decode("latin-1")) for name, value in fields)


def to_wire(headers: Headers, *, trailers: bool = False) -> list[tuple[bytes, bytes]]:
    """The headers that precede the body, or else the trailers, each on one line."""
    return [
        (name.encode(), re.sub(rb"\r\n|[\0\r\n\v\f]", b" ", as_sent(value)).strip())
        for name, value in headers
        if isinstance(name, Trailer) == trailers
    ]


def as_sent(value: str) -> bytes:
    try:
        return value.encode("latin-1")
    except UnicodeEncodeError:  # It came from a setting or a go-vcr file, and not from the wire.
        return value.encode(errors="replace")


class Exchange(ABC):
    """Holds what has come so far. Whoever calls `advance` takes the body out of `data`."""

    def __init__(self, wire: Wire, client: Client) -> None:
        self.status = NO_RESPONSE
        self.headers: Headers = ()
        self.trailers: Headers = ()
        self.interim: tuple[int, ...] = ()
        self.data = bytearray()
        self.ending: Ending = "open"
        self._wire = wire
        self._client = client

    def advance(self) -> None:
        """Waits briefly for more. Raises `ValueError` for nonsense, and `ssl.SSLError` for an alert."""
        try:
            self._send_more()
            data = self._wire.receive(_TWO_WAY_TICK_SECONDS if self._client.two_way else TICK_SECONDS)
            if data is not None:
                self._take(data)
        except ConnectionError:
            self.ending = "reset" if self.ending == "open" else self.ending

    @abstractmethod
    def _send_more(self) -> None: ...

    @abstractmethod
    def _take(self, data: bytes) -> None:
        """`data` is empty when the upstream has closed."""

    def _inform(self, status: int, headers: Headers) -> None:
        if status != 100:  # The proxy has sent its own.
            self.interim = tuple(dict.fromkeys((*self.interim, status)))
            with contextlib.suppress(OSError):
                self._client.inform(status, headers)


class Tunnel(Exchange):
    """Carries bytes both ways, and reads none of them."""

    def __init__(self, wire: Wire, client: Client) -> None:
        super().__init__(wire, client)
        self.status = SWITCHING_PROTOCOLS
        self._client_has_finished = False

    def _send_more(self) -> None:
        if self._client_has_finished:
            return
        while data := self._client.more():
            self._wire.send(data)
            if (reply := self._wire.receive(0)) is not None:
                self._take(reply)
                return
        if data is None:
            self._client_has_finished = True
            self._wire.end_sending()

    def _take(self, data: bytes) -> None:
        self.data += data
        if not data:
            self.ending = "complete"


class Http1Exchange(Tunnel):
    """It becomes a tunnel if the upstream switches protocols."""

    def __init__(self, wire: Wire, request: Request, target: str) -> None:
        super().__init__(wire, request._client)
        self.status = NO_RESPONSE
        self._http = h11.Connection(h11.CLIENT, max_incomplete_event_size=MAX_HEAD_BYTES)
        headers, trailers = to_wire(request.headers), to_wire(request.headers, trailers=True)
        if trailers:
            headers.append((b"Transfer-Encoding", b"chunked"))
        elif request.body or request.method in ("POST", "PUT", "PATCH"):
            headers = [each for each in headers if each[0].lower() != b"content-length"]
            headers.append((b"Content-Length", b"%d" % len(request.body)))
        try:
            # h11 takes only ASCII in a target, and Go sends a query as it was given.
            head = self._http.send(h11.Request(method=request.method, target="/", headers=headers))
            body = self._http.send(h11.Data(request.body)) if request.body else b""
            end = self._http.send(h11.EndOfMessage(headers=trailers))
        except h11.LocalProtocolError:  # Its words may quote a header that holds a secret.
            raise ValueError("the request is not valid HTTP/1.1") from None
        # A server may refuse a request before it has read the body.
        with contextlib.suppress(ConnectionError):
            wire.send(head.replace(b" / ", b" %b " % target.encode(), 1) + body + end)

    def _send_more(self) -> None:
        if self.status == SWITCHING_PROTOCOLS:
            super()._send_more()

    def _take(self, data: bytes) -> None:
        if self.status == SWITCHING_PROTOCOLS:
            super()._take(data)
            return
        self._http.receive_data(data)
        try:
            while self.ending == "open" and isinstance(event := self._http.next_event(), h11.Event):
                self._note(event)
        except h11.RemoteProtocolError:
            if data and not self.status:
                raise ValueError("what it sent is not valid HTTP/1.1") from None
            self.ending = "closed"

    def _note(self, event: h11.Event) -> None:
        if isinstance(event, h11.Data):
            self.data += event.data
        elif isinstance(event, h11.EndOfMessage):
            self.trailers, self.ending = from_wire(event.headers.raw_items(), Trailer), "complete"
        elif not isinstance(event, h11.Response | h11.InformationalResponse):
            self.ending = "closed"
        elif event.status_code < 200 and event.status_code != SWITCHING_PROTOCOLS:
            self._inform(event.status_code, from_wire(event.headers.raw_items()))
        else:
            self.status, self.headers = event.status_code, from_wire(event.headers.raw_items())
            if self.status == SWITCHING_PROTOCOLS:
                self.data += self._http.trailing_data[0]
