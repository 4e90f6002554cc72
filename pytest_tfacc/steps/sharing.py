"""What cases hand on to each other under `isolation = "session"`.

A process cannot be given another proxy, working folder or log file. So these outlive the case with it, and
the next case gets them emptied. A folder or file that is renamed stays the same one to the process.
"""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pytest_tfacc.configs.sources import WORKDIR, make_workdir
from pytest_tfacc.providers.sharing import SharedProcesses
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.shared import SharedProxy

_MOST_ENDPOINTS = 32
"""Each has a port and a thread. Only tests that each start a server of their own make that many."""


class Surroundings:
    """Provider processes, and all that they were started with. One case at a time has them."""

    def __init__(self, temp: Path, authority: Authority) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="tfacc-shared-", dir=temp))
        self.workdir = make_workdir(self._folder)
        self.recorder_folder = self._folder / "recorder"
        self.processes = SharedProcesses()
        self.proxy = SharedProxy(authority)
        self.is_kept = False
        """Whether the case's files must stay where they are."""
        self._log = self._folder / "providers.log"
        # While it is open, no folder that takes its place can get its number.
        self._held_workdir = os.open(self.workdir, os.O_RDONLY)

    def move_in(self, log: Path) -> None:
        self._log.write_bytes(b"")
        self._log.rename(log)

    def move_out(self, log: Path) -> bool:
        """Leaves the case's files beside its log. Returns whether another case can move in."""
        top, own = WORKDIR.parts[0], log.parent / WORKDIR
        try:
            if self.is_kept or not os.path.samestat(self.workdir.stat(), os.fstat(self._held_workdir)):
                return False
            log.rename(self._log)
            shutil.copyfile(self._log, log)
            (self._folder / top).rename(log.parent / top)
            self.workdir.parent.mkdir(parents=True)
            own.rename(self.workdir)
            own.mkdir()
            for entry in list(self.workdir.iterdir()):
                entry.rename(own / entry.name)
            with contextlib.suppress(FileNotFoundError):
                shutil.rmtree(self.recorder_folder)  # It holds the providers' HOME.
        except OSError:
            return False
        return len(self.proxy.endpoints) <= _MOST_ENDPOINTS

    def close(self) -> None:
        os.close(self._held_workdir)
        with contextlib.closing(self.processes):
            self.proxy.end()


class Sharing:
    """A run's surroundings. There are several only if cases are open at once, as when a test explores."""

    def __init__(self, temp: Path, authority: Authority) -> None:
        self._temp, self._authority = temp, authority
        self._free: list[Surroundings] = []

    @contextlib.contextmanager
    def lent(self, log: Path) -> Iterator[Surroundings]:
        """`log` is where the case wants its providers' output, in a folder of its own."""
        own = self._free.pop() if self._free else Surroundings(self._temp, self._authority)
        try:
            own.move_in(log)
            yield own
        finally:
            if own.move_out(log):
                self._free.append(own)
            else:
                own.close()

    def close(self) -> None:
        while self._free:
            self._free.pop().close()
