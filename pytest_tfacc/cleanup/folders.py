"""Where saved states are, and whose run is still going."""

import contextlib
import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from pytest_tfacc.model.files import replace_file

OWNER_ONLY = 0o600
ROOT_NAME = ".tfacc/state"
TEST_FILE = "test.json"
STATE_FILE = "state.json"
CLI_STATE_FILE = "applying.tfstate"
"""What a CLI writes during an apply. It is newer than `STATE_FILE`, but may be cut short."""
_FOLDER_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{8}")
_POLL_SECONDS = 0.05


def root_for_run(rootdir: Path) -> Path:
    """Returns the states' folder, at the top of the checkout, as pytest's rootdir varies between runs."""
    checkouts = (each for each in (rootdir, *rootdir.parents) if (each / ".git").exists())
    return next(checkouts, rootdir) / ROOT_NAME


def root_near(start: Path) -> Path:
    for folder in (start, *start.parents):
        if (folder / ROOT_NAME).is_dir() or (folder / ".git").exists():
            return folder / ROOT_NAME
    return start / ROOT_NAME


def new_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def saved_folders(root: Path) -> list[Path]:
    try:
        return sorted(filter(is_saved, root.iterdir()))
    except OSError:
        return []


def is_saved(folder: Path) -> bool:
    """Whether a folder is a saved state, even one that lacks test.json or that this user cannot read."""
    has_our_name = bool(_FOLDER_NAME.fullmatch(folder.name))
    try:
        return (folder / TEST_FILE).exists() or (has_our_name and (folder / STATE_FILE).exists())
    except OSError:
        return has_our_name


def is_anothers(folder: Path) -> bool:
    """Whether another user owns a saved state. It names programs to run, so only its owner may use it."""
    with contextlib.suppress(OSError):
        return any(each.stat().st_uid != os.geteuid() for each in (folder, folder / TEST_FILE))
    return False


def create_locked(folder: Path) -> int:
    """Makes and locks a folder. The lock is an open descriptor, so it ends with the process."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        replace_file(folder / ".gitignore", b"*\n", OWNER_ONLY)
    except OSError:
        folder.rmdir()
        raise
    lock = os.open(folder, os.O_RDONLY)
    with contextlib.suppress(OSError):  # Some network file systems have no locks.
        fcntl.flock(lock, fcntl.LOCK_EX)
    return lock


@contextlib.contextmanager
def claimed(folder: Path, *, exclusively: bool, wait_until: float = 0) -> Iterator[int | None]:
    """The lock's descriptor, or `None` if the folder's run is still going or has just removed it."""
    try:
        lock = os.open(folder, os.O_RDONLY)
    except OSError:
        yield None
        return
    try:
        is_free = _acquire(lock, fcntl.LOCK_EX if exclusively else fcntl.LOCK_SH, wait_until)
        yield lock if is_free and is_saved(folder) else None
    finally:
        os.close(lock)


def _acquire(lock: int, kind: int, deadline: float) -> bool:
    while True:
        try:
            fcntl.flock(lock, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
        except OSError:  # Without locks, waiting for the run's end would be for ever.
            return True
        else:
            return True


def remove(folder: Path) -> None:
    with contextlib.suppress(OSError):  # First, since a state without its test counts as damaged.
        (folder / STATE_FILE).unlink()
    shutil.rmtree(folder, ignore_errors=True)
