"""Reading the files that people write, and replacing our own."""

import codecs
import os
from pathlib import Path

from pytest_tfacc.model.findings import UsageError

CONFIG_SUFFIXES = (".tf", ".tf.json")


def display_path(path: Path) -> str:
    """Relative to the current folder, where it lies below that."""
    relative = os.path.relpath(path)
    return str(path) if relative.startswith("..") else relative


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"{display_path(path)} cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise UsageError(f"{display_path(path)} is larger than the limit of {limit >> 20} MB.")
    return content


def read_text(path: Path, limit: int) -> str:
    """UTF-8 with or without a byte order mark, or the UTF-16 that PowerShell's `>` writes."""
    content = read_bytes(path, limit)
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{display_path(path)}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None


def replace_file(path: Path, content: bytes, mode: int = 0o666, *, sync: bool = False) -> None:
    """Readers see the old content or the new. `sync` makes that hold through a power cut as well."""
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def is_config_file(path: Path) -> bool:
    """A hidden file is no part of a module."""
    return path.name.endswith(CONFIG_SUFFIXES) and not path.name.startswith(".") and path.is_file()


def explorations_of(cassette: Path) -> Path:
    """The folder for the recordings of a test's experiments."""
    return cassette.with_suffix(".explore")
