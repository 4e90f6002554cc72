"""The server's side of an HTTP/1.1 connection."""

import re
from collections.abc import Iterable
from dataclasses import replace
from http.client import responses

import h11

from pytest_tfacc.model.http import NO_RESPONSE, Client, Headers, Request, Response, Trailer
from pytest_tfacc.proxy.exchanges import SWITCHING_PROTOCOLS, from_wire, to_wire
from pytest_tfacc.proxy.wire import MAX_HEAD_BYTES, Wire
from pytest_tfacc.traffic.encodings import HOP_BY_HOP, MAX_BODY_BYTES, without

_TARGET = re.compile(rb"\A([^ \n]+ )([^\0- \x7f]+)")


def framed(request: Request, response: Response) -> Response:
    """The response with the headers that say where its body ends."""
    headers = without(response.headers, HOP_BY_HOP)
    if request.method == "HEAD" or response.status in (204, 304):
        return replace(response, headers=headers, body=b"")
    if response._stream:
        return replace(response, headers=headers)
    headers = without(headers, {"content-length"})
    if response.trailers:
        names = dict.fromkeys(name for name, _ in response.trailers)
        return replace(response, headers=(*headers, ("Trailer", ", ".join(names))))
    length = (("Content-Length", str(len(response.body))),) if response.ending == "complete" else ()
    return replace(response, headers=headers + length)


def url_text(target: bytes) -> str:
    """Raw UTF-8 stays as it is. Any other byte beyond ASCII is escaped."""
    text = target.decode(errors="surrogateescape")
    return re.sub("[\udc80-\udcff]", lambda match: f"%{ord(match[0]) & 0xFF:X}", text)


class Peer(Client):
    """Reads one request from the connection, and sends its response."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._was_informed = False
        self._http = h11.Connection(h11.SERVER, max_incomplete_event_size=MAX_HEAD_BYTES)

    def has_left(self) -> bool:
        return self._wire.has_ended()

    def inform(self, status: int, headers: Headers) -> None:
        self._was_informed = status != 100
        if self._http.their_http_version == b"1.1":
            self._wire.send(self._head(status, headers))

    def more(self) -> bytes | None:
        data = self._wire.receive(0)
        return b"" if data is None else data or None

    def receive(self, origin: str) -> Request | None:
        """None if the client has closed. Raises `h11.RemoteProtocolError` for a bad request."""
        start = bytearray()
        while b"\n" not in start and len(start) < MAX_HEAD_BYTES and (data := self._wire.receive()):
            start += data
        # h11 takes only ASCII in a target, and Go sends a query as it was given.
        line = _TARGET.match(start)
        self._http.receive_data(_TARGET.sub(rb"\1/", start))
        head = self._next_event()
        if not (line and isinstance(head, h11.Request)):
            return None
        if int(dict(head.headers).get(b"content-length", 0)) > MAX_BODY_BYTES:
            raise h11.RemoteProtocolError("too large", error_status_hint=413)
        if self._http.they_are_waiting_for_100_continue:
            self.inform(100, ())
        body = bytearray()
        while isinstance(event := self._next_event(), h11.Data):
            body += event.data
            if len(body) > MAX_BODY_BYTES:
                raise h11.RemoteProtocolError("too large", error_status_hint=413)
        self._wire.unread(self._http.trailing_data[0])
        trailers = event.headers.raw_items() if isinstance(event, h11.EndOfMessage) else []
        headers = from_wire(head.headers.raw_items()) + from_wire(trailers, Trailer)
        target = url_text(bytes(line[2]))
        url = origin + target if target.startswith("/") else target
        request = Request(head.method.decode(), url, headers, bytes(body), _client=self)
        protocol = request.header("upgrade").lower()
        if protocol and protocol != "h2c":  # That one is only an offer.
            self.two_way = "a websocket" if protocol == "websocket" else f"an upgrade to {protocol}"
        return request

    def send(self, request: Request, response: Response) -> bool:
        """Returns whether the connection can carry another request."""
        if response.status == SWITCHING_PROTOCOLS:
            self._wire.send(self._head(response.status, response.headers))
            self.relay(response)
            return False
        for status in () if self._was_informed else response.interim:
            self.inform(status, ())
        if response.status != NO_RESPONSE:
            response = self._send_body(framed(request, response))
        if response.ending in ("reset", "refused"):
            self._wire.reset_on_close()
        while response.ending == "open" and self._wire.receive():
            pass
        return self._http.our_state is self._http.their_state is h11.DONE

    def relay(self, response: Response) -> None:
        """Passes on what comes out of a tunnel."""
        for piece in response._stream.pieces if response._stream else ():
            self._wire.send(piece)

    def _send_body(self, response: Response) -> Response:
        """Returns the response as it ended."""
        data = self._head(response.status, response.headers) + self._data(response.body)
        if stream := response._stream:
            self._wire.send(data)
            self._send_pieces(stream.pieces)
            data, response = b"", stream.so_far()
        if response.ending == "complete":
            is_chunked = self._http.their_http_version == b"1.1"
            trailers = to_wire(response.headers, trailers=True) if is_chunked else []
            data += self._http.send(h11.EndOfMessage(headers=trailers))
        self._wire.send(data)
        return response

    def _send_pieces(self, pieces: Iterable[bytes]) -> None:
        for piece in pieces:
            if not piece and self.has_left():
                return
            self._wire.send(self._data(piece))

    def _head(self, status: int, headers: Headers) -> bytes:
        kind = h11.Response if status >= 200 else h11.InformationalResponse
        event = kind(status_code=status, reason=responses.get(status, ""), headers=to_wire(headers))
        return self._http.send(event) or b""

    def _data(self, piece: bytes) -> bytes:
        return self._http.send(h11.Data(piece)) if piece else b""

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(self._wire.receive() or b"")
        return event
