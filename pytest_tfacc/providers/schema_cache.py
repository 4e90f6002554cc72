"""Keeping a large provider's schemas on disk between runs. Any fault of the cache only costs time."""

import contextlib
import hashlib
import os
import re
import tempfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from pytest_tfacc.providers.spec import Build

SMALLEST_KEPT_BYTES = 1 << 18
"""A provider with less to say says it in milliseconds."""
MOST_FILES = 24

_FORMAT = "tfacc-schemas-2"
_CHECKSUM_BYTES = 4
_CHUNK_BYTES = 1 << 18
# These differ from test to test or from shell to shell, and switch no resource on or off.
_INCIDENTAL = re.compile(r"(?i).*_(proxy|ca_bundle|ca_certs)|ssl_cert_.*|pytest_.*|home|_|(old)?pwd|shlvl")
LOOPBACK_PORT = re.compile(r"(?<=127\.0\.0\.1:)\d+")


class SchemaCache:
    """The responses of one binary in one environment, since variables can enable further resources."""

    def __init__(self, folder: Path | None, build: Build, environment: Mapping[str, str]) -> None:
        self._folder = folder
        self._build = build
        self.key = _key(build, environment)
        """`None` for a command with arguments, which may name anything."""

    @property
    def is_filled(self) -> bool:
        return bool(self._folder and self.key and any(self._folder.glob(f"{self.key}.*")))

    def program_is_the_provider(self, protocol: int) -> bool:
        """A script or a shim can start other code tomorrow, though its own file stays the same."""
        service = f"tfplugin{protocol}.Provider".encode()
        with contextlib.suppress(OSError), Path(self._build.command[0]).open("rb") as program:
            chunk = program.read(_CHUNK_BYTES)
            if chunk.startswith(b"#!"):
                return False
            while service not in chunk:
                if not (more := program.read(_CHUNK_BYTES)):
                    return False
                chunk = chunk[-len(service) :] + more
            return True
        return False

    def load(self, method: str) -> bytes | None:
        if path := self._path(method):
            with contextlib.suppress(OSError), path.open("rb") as file:
                checksum, response = file.read(_CHECKSUM_BYTES), file.read()
                if checksum == _checksum(path, response):
                    return response
        return None

    def store(self, method: str, response: bytes) -> None:
        if path := self._path(method):
            with contextlib.suppress(OSError), tempfile.TemporaryDirectory(dir=path.parent) as staging:
                draft = Path(staging, path.name)
                draft.write_bytes(_checksum(path, response) + response)
                draft.replace(path)
                _drop_oldest(path.parent)

    def _path(self, method: str) -> Path | None:
        return self._folder / f"{self.key}.{method}" if self._folder and self.key else None


def _key(build: Build, environment: Mapping[str, str]) -> str | None:
    if len(build.command) != 1 or not Path(build.command[0]).is_absolute():
        return None
    try:
        status = Path(build.command[0]).stat()
    except OSError:
        return None
    # Archives and reproducible builds set the modification time, but nothing can set the change time.
    file = build.command, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    variables = sorted(
        (name, LOOPBACK_PORT.sub("", value))
        for name, value in environment.items()
        if not _INCIDENTAL.fullmatch(name)
    )
    return hashlib.sha256(ascii((_FORMAT, file, variables)).encode()).hexdigest()[:32]


def _checksum(path: Path, response: bytes) -> bytes:
    return zlib.crc32(response, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)


def _drop_oldest(folder: Path) -> None:
    files = sorted((path for path in folder.iterdir() if path.is_file()), key=os.path.getmtime)
    for path in files[:-MOST_FILES]:
        path.unlink(missing_ok=True)
