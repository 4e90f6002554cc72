"""Whether a listed object is one that a finished test has left. Any doubt leaves it alone."""

import contextlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pytest_tfacc.cleanup import folders, reading
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.listings import ListResult
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.secrets.values import texts
from pytest_tfacc.values.plain import to_python

_OUR_NAME = r"tfacc-[0-9a-f]{10}(?![^\W_])"
_TEST_PREFIX = re.compile(r"(?i)((tf|terraform)[-_]?(acc|test)|acc[-_]?test)[\w-]*")
_PART_OF_A_WORD = re.compile(r"(?i)(tf|terraform)[-_]?(acc|test)")
_CREATION_TIME = re.compile(r"(creat(e|ed|ion)(_(at|on|time|date|timestamp))?|(time|date)_created)")
_EARLIEST_YEAR = 2000
"""A provider that is given no time stores the year 1, or 1970."""


def name_pattern(prefix: str | None) -> str:
    """A regular expression for the start of a name. By default it is for a whole `tfacc.name`."""
    if prefix is None:
        return _OUR_NAME
    if not _TEST_PREFIX.fullmatch(prefix):
        raise UsageError(
            f"--prefix {prefix!r} could match objects that no test made.\n"
            "It must start like tf-acc, tf-test, terraform-test or acctest."
        )
    # `tf-acc` is also how `tf-access-logs` starts.
    return re.escape(prefix) + ("(?![a-zA-Z])" if _PART_OF_A_WORD.fullmatch(prefix) else "")


def name_of(type_name: str, attributes: Mapping[str, Any], display_name: str) -> str | None:
    """The object's own name. Tags do not count, since a test may tag what it did not make."""
    if "name" in attributes:
        return attributes["name"] if isinstance(attributes["name"], str) else None
    # Such an attribute may as well refer to another object, unless the list calls this one by it.
    noun = type_name.rpartition("_")[2]
    others = (attributes.get(key) for key in (f"{noun}_name", noun, "display_name"))
    return display_name if display_name in others else None


@dataclass
class SavedStates:
    """What the tests that are running, that were kept or that failed to clean up have saved."""

    names: dict[str, Path] = field(default_factory=dict)
    ids: dict[tuple[str, str], Path] = field(default_factory=dict)
    unreadable: list[Path] = field(default_factory=list)

    @classmethod
    def under(cls, root: Path) -> "SavedStates":
        saved = cls()
        for folder in folders.saved_folders(root) or filter(folders.is_saved, [root]):
            try:
                saved.names[str(reading.read_test(folder)["config"]["name"])] = folder
                for each in reading.read_objects(folder):
                    id_ = (each.resource["instances"][0].get("attributes") or {}).get("id")
                    saved.ids[each.address.type, str(id_)] = folder
            except (UsageError, OSError, *reading.MALFORMED):
                saved.unreadable += [folder] if folders.is_saved(folder) else []
        return saved

    def holder_of(self, found: ResourceObject, name: str) -> Path | None:
        by_name = (folder for own, folder in self.names.items() if own and own in name)
        return self.ids.get((found.address.type, found.id or "")) or next(by_name, None)


@dataclass(frozen=True)
class Ownership:
    pattern: str
    older_than: timedelta | None = None

    def is_mentioned(self, result: ListResult) -> bool:
        """Whether a result is worth showing. That is far from enough to destroy it."""
        said = [result.display_name, *texts(result.identity_value), *texts(result.resource_value)]
        return any(re.search(self.pattern, text) for text in said)

    def doubt_about_result(self, type_name: str, result: ListResult) -> str | None:
        if result.resource is None:
            return None if re.match(f"/?{self.pattern}", result.display_name) else "its name is another"
        return self._doubt_about_name(name_of(type_name, result.resource, result.display_name))

    def doubt_about_object(self, result: ListResult, found: ResourceObject, saved: SavedStates) -> str | None:
        """`found` is what an import of the result's identity returned."""
        attributes, type_name = to_python(found.value), found.address.type
        name = name_of(type_name, attributes, result.display_name)
        is_same = found.identity is None or result.is_of(found)
        if not is_same or (
            result.resource is not None and name_of(type_name, result.resource, result.display_name) != name
        ):
            return "importing its identity gives another object"
        if doubt := self._doubt_about_name(name):
            return doubt
        if folder := saved.holder_of(found, name or ""):
            return f"the test that is saved in {display_path(folder)} holds it"
        if saved.unreadable:
            return f"{display_path(saved.unreadable[0])} cannot be read, and its test may hold it"
        return self._doubt_about_age(attributes)

    def _doubt_about_name(self, name: str | None) -> str | None:
        if name is None:
            return "it has no attribute that is surely its own name"
        return None if re.match(f"/?{self.pattern}", name) else "its name is another"

    def _doubt_about_age(self, attributes: Mapping[str, Any]) -> str | None:
        if self.older_than is None:
            return None
        times = []
        for key in filter(_CREATION_TIME.fullmatch, attributes):
            with contextlib.suppress(ValueError, TypeError):
                times.append(datetime.fromisoformat(attributes[key]))
        if not times or any(each.tzinfo is None or each.year < _EARLIEST_YEAR for each in times):
            return "its age is not known"
        return None if datetime.now(UTC) - max(times) >= self.older_than else "it is too young"
