"""How an engine hands over its state, so that it outlives a run that is killed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.addresses import Address


@dataclass(frozen=True, eq=False)
class SavedObject:
    """Hand over the same one for as long as the object is unchanged, and it is encoded only once."""

    address: Address
    resource: Mapping[str, Any]
    """An entry of `resources` in a state file of format 4, with this one instance."""


class LentFile(NamedTuple):
    path: Path
    lock: int
    """A descriptor. While a process holds it, the test counts as running."""


class StateSaver(Protocol):
    """No method raises when the disk fails, since that must not keep a test from destroying."""

    def use(self, config: Configuration) -> None:
        """The config with which the objects that are saved from now on can be destroyed."""

    def save(self, objects: Sequence[SavedObject]) -> None:
        """The whole state."""

    def lend_file(self) -> LentFile | None:
        """A place for a CLI to write its state during an apply. It counts until the next `save`."""
