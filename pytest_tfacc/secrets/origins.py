"""Where a test's values came from. Traffic alone cannot tell a chosen value from a random one."""

import enum
from collections.abc import Iterable, Iterator

from pytest_tfacc.traffic.indexes import Haystack
from pytest_tfacc.traffic.search import has_part


class Origin(enum.Enum):
    GIVEN = enum.auto()
    """Known before the apply, so the test chose it."""
    OFFLINE = enum.auto()
    """Computed by a resource that calls no API, as `random_*` do."""
    ONLINE = enum.auto()
    """Computed by the API, or by the provider on its way there."""


class ValueOrigins:
    """Values in the order that they were first met."""

    def __init__(self) -> None:
        self._origins: dict[str, Origin] = {}
        self._in_order = Haystack()
        self.name_endings: set[str] = set()
        """What follows the prefix in a name that was computed."""

    def note(self, origin: Origin, values: Iterable[str]) -> None:
        for value in filter(None, map(str.strip, values)):
            if value not in self._origins:
                self._origins[value] = origin
                self._in_order.extend([value])

    def origin_of(self, text: str) -> Origin | None:
        """That of the first value that held the text."""
        text = text.strip()
        return next(
            (self._origins[each] for each in self._in_order.holders(text) if has_part(each, text)), None
        )

    def values(self, *origins: Origin) -> Iterator[str]:
        return (value for value, origin in self._origins.items() if origin in origins)
