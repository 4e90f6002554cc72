"""Turning an exchange into a response: a whole one if it ends soon, and otherwise a stream."""

import re
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace

from pytest_tfacc.model.http import Response, Stream
from pytest_tfacc.proxy.exchanges import SWITCHING_PROTOCOLS, Exchange
from pytest_tfacc.traffic.encodings import HOP_BY_HOP, MAX_BODY_BYTES, TooLarge, decoded, without

_PATIENCE_SECONDS = 0.1
_PATIENCE_WITH_A_LENGTH_SECONDS = 1.0
_URL_BYTES = bytes(byte for byte in range(128) if re.fullmatch(r"[\w.:/%-]", chr(byte)))
_LONGEST_ORIGIN = 1000


def response_of(exchange: Exchange, connection: ExitStack, *, unpack: bool) -> Response:
    """Waits briefly for the body. A stream takes over the duty to close the connection."""
    head = Response(exchange.status, exchange.headers, interim=exchange.interim)
    if head.status == SWITCHING_PROTOCOLS:
        return replace(
            head, ending="open", _stream=Stream(_pieces(exchange), lambda: head, connection.pop_all().close)
        )
    length = head.header("content-length")
    patience = _PATIENCE_WITH_A_LENGTH_SECONDS if length else _PATIENCE_SECONDS
    deadline = time.monotonic() + patience
    while exchange.ending == "open" and time.monotonic() < deadline:
        _check_size(max(int(length) if length.isdecimal() else 0, len(exchange.data)))
        exchange.advance()
    overruled = {"content-length"} if head.header("transfer-encoding") else set()
    head = replace(head, headers=without(head.headers, HOP_BY_HOP | overruled))
    if exchange.ending == "complete":
        whole = replace(head, headers=head.headers + exchange.trailers, body=bytes(exchange.data))
        return decoded(whole, refuse_bombs=True) if unpack else whole
    body = _Body(exchange, head, unpack=unpack)
    return replace(
        body.head, ending="open", _stream=Stream(body.pieces(), body.so_far, connection.pop_all().close)
    )


def rewritten(response: Response, change: Callable[[Response], Response]) -> Response:
    """Applies a change of links to a response, and to what its stream will bring."""
    stream = response._stream
    if stream is None or response.status == SWITCHING_PROTOCOLS or not has_links(response):
        return change(response) if stream is None else _with_changed_headers(response, stream, change)

    def pieces() -> Iterator[bytes]:
        held = b""
        for piece in stream.pieces:
            # A link may be split between two pieces. No JSON or XML message ends in a link's characters.
            held += piece
            end = max(len(held.rstrip(_URL_BYTES)), len(held) - _LONGEST_ORIGIN)
            yield change(replace(response, body=held[:end])).body
            held = held[end:]
        yield change(replace(response, body=held)).body

    unmeasured = replace(response, headers=without(response.headers, {"content-length"}))
    return _with_changed_headers(unmeasured, replace(stream, pieces=pieces()), change)


def has_links(response: Response) -> bool:
    """Whether the URLs in the body are for the client to follow. Those in a stored file are not."""
    return bool(re.search("json|xml", response.header("content-type"))) and not response.is_grpc


def whole(response: Response) -> Response:
    """Waits for the end of the response's stream, if it has one."""
    if not (stream := response._stream):
        return response
    try:
        for _ in stream.pieces:
            pass
        return stream.so_far()
    finally:
        stream.close()


def end_of_grpc_messages(body: bytes | bytearray) -> int:
    """Where the last whole message ends. Each starts with a flag and four bytes of length."""
    end = 0
    while (following := end + 5 + int.from_bytes(body[end + 1 : end + 5])) <= len(body):
        end = following
    return end


def _without_unfinished_value(response: Response) -> Response:
    """No client can have used half a value, and half a secret would not be recognised."""
    body = response.body
    if response.is_grpc:
        return replace(response, body=body[: end_of_grpc_messages(body)])
    if body.startswith((b"{", b"[", b"<")) or "event-stream" in response.header("content-type"):
        return replace(response, body=body[: max(map(body.rfind, b"\n}]>")) + 1])
    return response


def _with_changed_headers(
    response: Response, stream: Stream, change: Callable[[Response], Response]
) -> Response:
    return replace(change(response), _stream=replace(stream, so_far=lambda: change(stream.so_far())))


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise TooLarge(f"is over {MAX_BODY_BYTES >> 20} MB")


def _pieces(exchange: Exchange) -> Iterator[bytes]:
    while True:
        piece, exchange.data = bytes(exchange.data), bytearray()
        yield piece
        if exchange.ending != "open":
            return
        try:
            exchange.advance()
        except (OSError, ValueError):
            exchange.ending = "closed"


class _Body:
    """Keeps each piece before the client gets it, so that a step never ends ahead of its record."""

    def __init__(self, exchange: Exchange, head: Response, *, unpack: bool) -> None:
        is_packed = unpack and head.header("content-encoding").lower() in ("gzip", "x-gzip", "deflate")
        dropped = {"content-encoding", "content-length"} if is_packed else set()
        self.head = replace(head, headers=without(head.headers, dropped))
        self._exchange = exchange
        self._inflater = zlib.decompressobj(zlib.MAX_WBITS | 32) if is_packed else None
        self._kept = bytearray()
        self._state = replace(self.head, ending="open")

    def so_far(self) -> Response:
        response = replace(self._state, body=bytes(self._kept))
        return response if response.ending == "complete" else _without_unfinished_value(response)

    def pieces(self) -> Iterator[bytes]:
        exchange = self._exchange
        try:
            for piece in map(self._plain, _pieces(exchange)):
                _check_size(len(self._kept) + len(piece))
                self._kept += piece
                headers = self.head.headers + exchange.trailers
                self._state = replace(self.head, headers=headers, ending=exchange.ending)
                yield piece
        except zlib.error:
            self._state = replace(self.head, ending="closed")

    def _plain(self, piece: bytes) -> bytes:
        if self._inflater is None:
            return piece
        plain = b""
        while piece:
            if self._inflater.eof:  # A gzip stream may have several members.
                self._inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
            plain += self._inflater.decompress(piece)
            piece = self._inflater.unused_data
        return plain
