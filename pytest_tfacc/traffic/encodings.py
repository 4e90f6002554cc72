"""Undoing the wrappings that a body travels in."""

import zlib
from dataclasses import replace
from typing import TypeVar

from pytest_tfacc.model.http import Headers, Request, Response

Message = TypeVar("Message", Request, Response)

MAX_BODY_BYTES = 256 * 2**20
_PIECE_BYTES = 2**13
HOP_BY_HOP = frozenset(
    {"connection", "expect", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection"}
    | {"te", "trailer", "transfer-encoding", "upgrade"}
)


class TooLarge(ValueError):
    """The message goes on from "the body"."""


def without(headers: Headers, names: frozenset[str] | set[str]) -> Headers:
    return tuple((name, value) for name, value in headers if name.lower() not in names)


def decoded(message: Message, *, refuse_bombs: bool = False) -> Message:
    """The message with a plain body. One that cannot be decoded stays as it came, or raises `TooLarge`."""
    codings = [coding.strip().lower() for coding in message.header("content-encoding").split(",") if coding]
    if message.header("x-amz-content-sha256").startswith("STREAMING-") and "aws-chunked" not in codings:
        codings.append("aws-chunked")
    if not codings or not message.body:
        return message
    body = message.body
    try:
        # The chunks are the outer layer, wherever the header lists them.
        if "aws-chunked" in codings:
            body = _join_aws_chunks(body)
            codings.remove("aws-chunked")
        while codings and codings[-1] in ("gzip", "x-gzip", "deflate"):
            body = _inflate(body)
            codings.pop()
    except (ValueError, zlib.error) as error:
        if refuse_bombs and isinstance(error, TooLarge):
            raise
        return message
    left = (("Content-Encoding", ", ".join(codings)),) if codings else ()
    headers = without(message.headers, {"content-encoding", "content-length"}) + left
    return replace(message, headers=headers, body=body)


def _inflate(data: bytes) -> bytes:
    """A gzip stream may have several members. It is fed in pieces, since zlib copies what follows each."""
    plain, stream = bytearray(), None
    for start in range(0, len(data), _PIECE_BYTES):
        piece = data[start : start + _PIECE_BYTES]
        while piece:
            if stream is None or stream.eof:
                stream = zlib.decompressobj(zlib.MAX_WBITS | 32)
            plain += stream.decompress(piece)
            if len(plain) > MAX_BODY_BYTES:
                raise TooLarge(f"unpacks to over {MAX_BODY_BYTES >> 20} MB")
            piece = stream.unused_data
    if stream and not stream.eof:
        raise ValueError("cut short")
    return bytes(plain)


def _join_aws_chunks(data: bytes) -> bytes:
    chunks: list[bytes] = []
    start = 0
    while True:
        line_end = data.index(b"\r\n", start)
        size = int(data[start:line_end].partition(b";")[0], 16)
        if size <= 0:
            return b"".join(chunks)
        chunks.append(data[line_end + 2 : line_end + 2 + size])
        start = line_end + size + 4
