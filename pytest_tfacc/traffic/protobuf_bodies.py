"""The codec for bodies that hold protobuf: one bare message, or messages in frames, as gRPC sends them."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from pytest_tfacc.traffic.protobuf import KUBERNETES_MAGIC, Reader, write_message

TRAILERS = "trailers"

_BARE = re.compile(r"application/([\w.-]+[.+-])?proto(buf(fer)?)?\s*(;|$)", re.IGNORECASE)
_GRPC = re.compile(r"application/(grpc(-web(-text)?)?(\+proto)?|connect\+proto)\s*(;|$)", re.IGNORECASE)
_COMPRESSED = 0x01
_ENDS_THE_STREAM = 0x82
"""The flags of gRPC-Web's trailers and of Connect's last frame. Both hold text."""
_GZIP, _ZLIB = zlib.MAX_WBITS | 16, zlib.MAX_WBITS


class _Frame(NamedTuple):
    flags: bytes
    """One byte. The frames of a Kubernetes watch have none."""
    content: bytes
    window: int = 0
    """Tells zlib how the content was compressed, if it was."""

    @property
    def is_trailers(self) -> bool:
        return any(flags & _ENDS_THE_STREAM for flags in self.flags)

    def holding(self, content: bytes) -> bytes:
        packed = zlib.compress(content, wbits=self.window) if self.window else content
        return self.flags + len(packed).to_bytes(4) + packed


class ProtobufCodec:
    """Several messages are `message 1`, `message 2` and so on. They are no list, as their order matters."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes

    def accepts(self, body: bytes, content_type: str) -> bool:
        return bool(_BARE.match(content_type) or _GRPC.match(content_type) or body[:4] == KUBERNETES_MAGIC)

    def decode(self, body: bytes, content_type: str) -> Any:
        if len(body) > self._max_bytes:
            raise ValueError("too large")
        reader = Reader()
        if not _is_framed(content_type):
            return reader.message(body)
        messages = []
        trailers: dict[str, str] = {}
        for frame in self._frames(body, content_type):
            if trailers:
                raise ValueError("a frame follows the trailers")
            if frame.is_trailers:
                trailers[TRAILERS] = frame.content.decode()
            else:
                messages.append(reader.message(frame.content))
        # An empty message beside trailers must not look like no message.
        if len(messages) == 1 and (messages[0] or not trailers):
            return messages[0] | trailers
        return {f"message {number}": each for number, each in enumerate(messages, 1)} | trailers

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        messages, before = _messages(data), self.decode(original, content_type)
        if (messages, data.get(TRAILERS)) == (_messages(before), before.get(TRAILERS)):
            return original  # Another compressor would give other bytes.
        if not _is_framed(content_type):
            return b"".join(messages)
        frames = list(self._frames(original, content_type))
        models = [each for each in frames if not each.is_trailers] or [_Frame(b"\0", b"")]
        body = b"".join(models[min(at, len(models) - 1)].holding(each) for at, each in enumerate(messages))
        if TRAILERS in data:
            body += frames[-1].holding(data[TRAILERS].encode())
        return base64.b64encode(body) if _is_base64(content_type) else body

    def _frames(self, body: bytes, content_type: str) -> Iterator[_Frame]:
        if _is_base64(content_type):  # Each frame may be padded by itself.
            body = b"".join(base64.b64decode(run, validate=True) for run in re.findall(rb"[^=]+=*", body))
        at, room, head = 0, self._max_bytes, 5 if _GRPC.match(content_type) else 4
        while at < len(body):
            start = at + head
            flags, at = body[at : start - 4], start + int.from_bytes(body[start - 4 : start])
            if at > len(body) or any(each & ~(_COMPRESSED | _ENDS_THE_STREAM) for each in flags):
                raise ValueError("a frame is cut short, or has unknown flags")
            frame = _Frame(flags, body[start:at])
            if any(each & _COMPRESSED for each in flags):
                frame = _inflated(frame, room)
            room -= len(frame.content)
            yield frame


def _messages(data: dict[str, Any]) -> list[bytes]:
    fields = {key: value for key, value in data.items() if key != TRAILERS}
    is_stream = bool(data) and all(key.startswith("message ") for key in fields)
    return list(map(write_message, fields.values() if is_stream else [fields]))


def _is_framed(content_type: str) -> bool:
    return bool(_GRPC.match(content_type)) or "stream=watch" in content_type


def _is_base64(content_type: str) -> bool:
    return "grpc-web-text" in content_type.lower()


def _inflated(frame: _Frame, room: int) -> _Frame:
    window = _GZIP if frame.content.startswith(b"\x1f\x8b") else _ZLIB
    stream = zlib.decompressobj(window)
    try:
        content = stream.decompress(frame.content, max(room, 1))
    except zlib.error:
        raise ValueError("a frame is neither gzip nor deflate") from None
    if not stream.eof or stream.unused_data:
        raise ValueError("a frame is cut short, or unpacks to too much")
    return _Frame(frame.flags, content, window)
