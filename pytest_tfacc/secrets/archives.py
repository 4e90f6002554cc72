"""Reads what a gzip or zip file holds, so that it can be searched for secrets."""

import contextlib
import io
import zipfile
import zlib

from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES
from pytest_tfacc.traffic.rewriting import to_text

# zipfile unpacks the other methods with no bound on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


def unpacked(packed: bytes) -> str:
    """The start of what the bytes hold, or nothing if they are neither kind of file."""
    try:
        if packed.startswith(b"PK\3\4"):
            return to_text(_unzipped(packed))
        return to_text(zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(packed, MAX_PARSED_BYTES))
    except _UNREADABLE:
        return ""


def _unzipped(packed: bytes) -> bytes:
    """The smallest files come first, so that a large program leaves room for its settings."""
    contents, room = [], MAX_PARSED_BYTES
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        for member in sorted(archive.infolist(), key=lambda each: each.file_size):
            if room > 0 and member.compress_type in _METHODS:
                with contextlib.suppress(*_UNREADABLE), archive.open(member) as file:
                    contents.append(file.read(room))
                    room -= len(contents[-1])
    return b"\n".join(contents)
