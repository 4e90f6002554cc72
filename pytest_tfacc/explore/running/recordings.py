"""The folder that holds an exploration's cassettes, one for each trial, and the values that it drew on."""

import contextlib
import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pytest_tfacc.model.files import display_path, read_text, replace_file
from pytest_tfacc.model.findings import UsageError

_VALUES = "values.json"
_LARGEST_VALUES = 16 << 20
_LONGEST_TITLE = 70


class Recordings:
    """Those of one resource."""

    def __init__(self, folder: Path, address: str, *, afresh: bool) -> None:
        self._folder = folder / _file_name(address)
        self._afresh = afresh
        self._used: set[Path] = set()
        self._values: dict[str, Any] = {} if afresh else self._stored_values()

    def cassette(self, title: str, content: str) -> Path:
        """`content` is all that makes the trial what it is."""
        path = self._folder / f"{_file_name(title)[:_LONGEST_TITLE]}-{_digest(content)}.yaml"
        self._used.add(path)
        return path

    def has(self, title: str) -> bool:
        return any(self._folder.glob(f"{_file_name(title)[:_LONGEST_TITLE]}-*.yaml"))

    def remembered(self, key: str, find: Callable[[], Any]) -> Any:
        """What was found when recording, since other files and the API's choices change."""
        if key not in self._values:
            self._values[key] = find()
        return self._values[key]

    def save_values(self) -> None:
        path, text = (
            self._folder / _VALUES,
            json.dumps(self._values, indent=1, sort_keys=True, ensure_ascii=False),
        )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, f"{text}\n".encode())
        except OSError as error:
            raise UsageError(f"{display_path(path)} cannot be written: {error.strerror}.") from None

    def remove_unused(self) -> None:
        for path in set(self._folder.glob("*.yaml")) - self._used if self._afresh else ():
            with contextlib.suppress(OSError):
                path.unlink()

    def _stored_values(self) -> dict[str, Any]:
        path = self._folder / _VALUES
        if not path.exists():
            return {}
        with contextlib.suppress(ValueError, RecursionError):
            stored = json.loads(read_text(path, _LARGEST_VALUES))
            if isinstance(stored, dict) and all(_is_table_of_lists(each) for each in stored.values()):
                return stored
        raise UsageError(
            f"{display_path(path)} is damaged. Restore it from version control, or record again."
        )


def _is_table_of_lists(entry: object) -> bool:
    return isinstance(entry, dict) and all(isinstance(each, list) for each in entry.values())


def _file_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text.replace("[0]", ""), flags=re.ASCII).strip("-")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
