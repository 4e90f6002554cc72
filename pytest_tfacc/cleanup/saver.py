"""Keeping one test's state on disk for as long as it has objects."""

import contextlib
import os
import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path

from pytest_tfacc.cleanup import environment, folders
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.saving import LentFile, SavedObject
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.files import replace_file
from pytest_tfacc.secrets.policy import POLICY, Policy
from pytest_tfacc.values.wire import dump_json

_STATE = '{"version":4,"serial":0,"lineage":"tfacc","outputs":{},"resources":[\n%s\n]}\n'


class FolderSaver:
    """Saves a state in a folder. Give `describe`, which makes test.json, or the `lock` of a saved one."""

    def __init__(
        self,
        folder: Path,
        describe: Callable[[Configuration], Mapping[str, object]] | None = None,
        lock: int | None = None,
        policy: Policy = POLICY,
    ) -> None:
        self._policy = policy
        self.folder = folder
        self.is_current = True
        """Whether the disk has the latest state."""
        self.last_problem = ""
        self._describe = describe
        self._lock = lock
        self._mutex = threading.RLock()
        self._is_closed = False
        self._is_lent = False
        self._unwritten: Configuration | None = None
        self._written_test = ""
        self._hide: Callable[[str], str] = str
        self._current: Sequence[SavedObject] | None = None
        self._texts: dict[SavedObject, str] = {}
        self._last_seen: dict[str, SavedObject] = {}
        self._undestroyed: dict[str, SavedObject] = {}

    @property
    def objects(self) -> list[SavedObject]:
        """The objects that still need destroying, and the data sources beside them."""
        current = self._current or ()
        taken = {each.address for each in current} if self._undestroyed else ()
        return [*current, *(each for each in self._undestroyed.values() if each.address not in taken)]

    @property
    def has_objects(self) -> bool:
        return any(each.address.mode is ResourceMode.MANAGED for each in self.objects)

    def use(self, config: Configuration) -> None:
        with self._mutex:
            self._unwritten = config if self._describe else None
            self._hide = environment.hider(environment.credentials(os.environ, self._policy))

    def save(self, objects: Sequence[SavedObject]) -> None:
        with self._mutex:
            if objects != self._current or (objects and self._unwritten) or self._is_lent:
                self._current, self._is_lent = objects, False
                self._write()

    def keep(self, addresses: Collection[str]) -> None:
        """Takes back objects that were deleted, and that the API still has."""
        with self._mutex:
            if found := {each: self._last_seen[each] for each in addresses if each in self._last_seen}:
                self._undestroyed |= found
                self._write()

    def lend_file(self) -> LentFile | None:
        path, lent = self.folder / folders.CLI_STATE_FILE, None
        # A CLI that finds the disk full would lose the state, so it is not sent to one that has failed us.
        with self._mutex, self._noting_problems():
            if self.is_current:
                lock = self._prepare()
                path.touch(folders.OWNER_ONLY)
                lent, self._is_lent = LentFile(path, lock), True
        return lent

    def close(self) -> None:
        with self._mutex:
            if not self.is_current:
                self._write()
            self._is_closed = True
            if self._lock is not None:
                if self._current is not None and not (self.has_objects or self._is_lent):
                    folders.remove(self.folder)
                if self._describe:
                    os.close(self._lock)
                self._lock = None

    def _write(self) -> None:
        objects, known = self.objects, self._texts
        self._texts = {each: known.get(each) or self._encode(each) for each in objects}
        if self._is_closed or (self._lock is None and not self.has_objects):
            return
        with self._noting_problems():
            self._prepare()
            content = _STATE % ",\n".join(self._texts.values())
            replace_file(self.folder / folders.STATE_FILE, content.encode(), folders.OWNER_ONLY)
            (self.folder / folders.CLI_STATE_FILE).unlink(missing_ok=True)
            self.is_current = True

    def _encode(self, saved: SavedObject) -> str:
        self._last_seen[str(saved.address)] = saved
        instances = environment.with_texts(saved.resource["instances"], self._hide)
        return dump_json({**saved.resource, "instances": instances})

    def _prepare(self) -> int:
        if self._lock is None:
            self._lock = folders.create_locked(self.folder)
        if self._unwritten and self._describe:
            content = dump_json(self._describe(self._unwritten))
            if content != self._written_test:
                replace_file(self.folder / folders.TEST_FILE, content.encode(), folders.OWNER_ONLY)
            self._unwritten, self._written_test = None, content
        return self._lock

    @contextlib.contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.is_current, self.last_problem = False, error.strerror or str(error)
