"""Reading a saved state, and saying what it holds."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pytest_tfacc.cleanup.folders import CLI_STATE_FILE, STATE_FILE, TEST_FILE, is_anothers
from pytest_tfacc.cleanup.saved_test import FORMAT
from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.saving import SavedObject
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.files import display_path, read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.values.wire import load_json

MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_MAX_BYTES = 1 << 30
_MOST_LISTED = 20


def read_test(folder: Path) -> Mapping[str, Any]:
    path = folder / TEST_FILE
    try:
        document: Mapping[str, Any] = load_json(read_text(path, _MAX_BYTES))
        is_newer, _ = document["format"] > FORMAT, document["test"]
    except MALFORMED:
        raise damaged(path) from None
    if is_newer:
        raise UsageError(f"{display_path(path)} has a newer format than {FORMAT}. Upgrade pytest-tfacc.")
    return document


def read_objects(folder: Path) -> list[SavedObject]:
    with contextlib.suppress(UsageError):
        return _objects_in(folder / CLI_STATE_FILE)
    return _objects_in(folder / STATE_FILE) if (folder / STATE_FILE).exists() else []


def damaged(path: Path) -> UsageError:
    return UsageError(f"{display_path(path)} is damaged. Delete its objects yourself, and then its folder.")


def description(folder: Path) -> list[str]:
    """Describes a saved state and its objects. It gives no lines if nothing is left."""
    if is_anothers(folder):
        return [f"{display_path(folder)} belongs to another user, who alone can clean it up."]
    lines = []
    try:
        lines = listing(read_objects(folder))
        test = read_test(folder)["test"]
    except UsageError as error:
        return [str(error), *(f"  {line}" for line in lines)]
    title = without_control_codes(f"{test}, saved in {display_path(folder)}:")
    return [title, *(f"  {line}" for line in lines)] if lines else []


def listing(objects: Iterable[SavedObject], most: int | None = _MOST_LISTED) -> list[str]:
    """A line for each object that needs destroying."""
    lines = [_line(each) for each in objects if each.address.mode is ResourceMode.MANAGED]
    return [*lines[:most], f"... and {len(lines) - most} more"] if most and len(lines) > most else lines


def _objects_in(path: Path) -> list[SavedObject]:
    try:
        document = load_json(read_text(path, _MAX_BYTES))
        if not isinstance(document["resources"], list):
            raise damaged(path)
        return statefile.saved_objects(document)
    except MALFORMED:
        raise damaged(path) from None


def _line(saved: SavedObject) -> str:
    instance = saved.resource["instances"][0]
    id_ = (instance.get("attributes") or instance.get("attributes_flat") or {}).get("id")
    return without_control_codes(f"{saved.address} (id {str(id_)[:200]})" if id_ else str(saved.address))
