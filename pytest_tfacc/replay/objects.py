"""Guessing which object a request is about, from the whole of a recording.

These are heuristics. A wrong guess never spoils a run that repeats the recorded order; it matters only
when reads are added or operations change places.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from pytest_tfacc.cassettes.header_notes import tenant_of
from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.model.http import Call, Headers
from pytest_tfacc.traffic.codecs import body_data
from pytest_tfacc.traffic.documents import field_name, leaves
from pytest_tfacc.traffic.meaning import Meaning

Place: TypeAlias = tuple[str, ...]
"""A host and the segments of a path."""

_ID_FIELD = re.compile(
    r"(?i)(id|name(_?prefix)?|arn|url|identifier|slug)s?(\.member)?(\.\d+)?$|filter\.\d+\.value"
)
_NOT_AN_ID_FIELD = re.compile(r"(?i)request_?id$|^filter\.\d+\.name$|^operationName$")
# A segment with a digit, other than an API version.
_ID_SEGMENT = re.compile(r"(?!v\d+([a-z]+\d*|\.\d+)?$|\d\.\d$|ipv[46]s?$|\d{4}-\d\d-\d\d$).*\d")


@dataclass(eq=False)
class IndexedCall:
    """An interaction of the cassette, with what replay looks it up by."""

    section: Section
    call: Call
    meaning: Meaning
    template: Meaning
    """The meaning, with placeholders for what may differ on replay."""
    writes_before: int
    """For a write, this is also its own number."""

    @cached_property
    def tenant(self) -> Headers:
        return tenant_of(self.call)

    @cached_property
    def place(self) -> Place:
        return (self.meaning.host, *filter(None, re.split(r"/|:(?=[a-zA-Z]+$)", self.meaning.path)))

    @cached_property
    def response_data(self) -> Any:
        return body_data(self.call.response)

    @cached_property
    def request_ids(self) -> frozenset[str]:
        """The ids and names in the query and the body."""
        return _ids([dict(self.meaning.query), self.meaning.body], in_lists=True)

    @cached_property
    def response_ids(self) -> frozenset[str]:
        """The ids and names of the object in the response, and not of the items that it lists."""
        found = _ids(self.response_data, in_lists=False)
        location = self.call.response.header("location").partition("?")[0].rstrip("/")
        return found | {location.rpartition("/")[2]} if location else found

    @property
    def made_ids(self) -> frozenset[str]:
        """The ids that a write may have brought into being."""
        may_create = self.meaning.method == "POST" or self.meaning.procedure
        return self.response_ids if may_create else frozenset()

    @cached_property
    def mentions(self) -> frozenset[str]:
        """Every value that could refer to an object. A link counts by its last segment."""
        values = (
            value for _, value in leaves([dict(self.meaning.query), self.meaning.body, self.response_data])
        )
        return frozenset(str(value).rpartition("/")[2] for value in values if _could_be_id(value))


def _could_be_id(value: Any) -> bool:
    return type(value) is int or (isinstance(value, str) and 0 < len(value) < 500)


def _ids(data: Any, *, in_lists: bool) -> frozenset[str]:
    found = (pair for pair in leaves(data) if in_lists or int not in map(type, pair[0]))
    return frozenset(
        str(leaf) for path, leaf in found if _is_id_field(field_name(path)) and _could_be_id(leaf)
    )


@lru_cache(maxsize=4096)
def _is_id_field(name: object) -> bool:
    return bool(_ID_FIELD.search(str(name))) and not _NOT_AN_ID_FIELD.search(str(name))


class Objects:
    """Classifies paths: those of objects, and those of collections, actions and an object's parts."""

    def __init__(self, writes: Iterable[IndexedCall]) -> None:
        self._known: set[Place] = set()
        self._collections: set[Place] = set()
        targets = set()
        for write in writes:
            if write.meaning.method != "POST":
                targets.add(write.place)
            else:
                self._known.update(self.created_by(write))
        for place in sorted(targets, key=len):
            # Right under an object, as in /servers/s-1/power, a plain word is a facet of that object.
            if not self.is_object(place[:-1]):
                self._known.add(place)
        self._collections = {place[:-1] for place in self._known}

    def created_by(self, write: IndexedCall) -> list[Place]:
        if write.meaning.method != "POST" or write.meaning.procedure or self._has_id(write.place):
            return []
        ids = (write.response_ids | write.request_ids).difference(write.place)
        return [(*write.place, name) for name in ids]

    def is_object(self, place: Place) -> bool:
        return place in self._known or self._has_id(place)

    def owner(self, place: Place) -> Place | None:
        """The innermost object on this path."""
        return next((place[:end] for end in range(len(place), 0, -1) if self.is_object(place[:end])), None)

    def read_by(self, read: IndexedCall) -> Place | None:
        """The object that a read shows, or None for a listing."""
        place = read.place
        if self.is_object(place) or place[-1] in read.response_ids:
            return place
        if place in self._collections or isinstance(read.response_data, list):
            return None
        return self.owner(place)

    @staticmethod
    def _has_id(place: Place) -> bool:
        return len(place) > 1 and bool(_ID_SEGMENT.match(place[-1]))
