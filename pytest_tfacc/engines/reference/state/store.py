"""The state, with all that core keeps about each object."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pytest_tfacc.engines.reference.dependencies import Dependencies, Numbering
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.providers.replies import RawState
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.value import Value


class ObjectKey(NamedTuple):
    address: Address
    deposed: str = ""
    """Tells apart the objects that replacements have left behind at one address."""

    @property
    def sort_key(self) -> tuple[object, ...]:
        return *self.address.sort_key, self.deposed


@dataclass(frozen=True, slots=True)
class Identity:
    value: Value | None
    """`None` until the provider has upgraded it."""
    raw: RawState


@dataclass(frozen=True, slots=True)
class Stored:
    type_name: str
    """Differs from the address's after a move across types, until the provider has converted the object."""
    value: Value
    schema: Schema
    provider: ProviderKey
    release: str | None = None
    """The build that wrote it."""
    raw: RawState | None = None
    """As in a loaded file. While it is there, `value` is only for showing."""
    private: bytes = b""
    identity: Identity | None = None
    dependencies: int = 0
    create_before_destroy: bool = False
    tainted: bool = False
    from_legacy_format: bool = False
    needs_upgrade: bool = False
    """It is straight from a state, so whatever reads or plans it has it upgraded first."""

    @property
    def identity_value(self) -> Value | None:
        return self.identity.value if self.identity else None


@dataclass
class Store:
    objects: dict[ObjectKey, Stored] = field(default_factory=dict)
    outputs: dict[str, Value] = field(default_factory=dict)
    save: Callable[[], None] = field(default=lambda: None, compare=False)
    """Called after each operation. A copy is not saved."""

    def copy(self) -> "Store":
        return Store(self.objects.copy(), self.outputs.copy())

    def providers(self) -> list[ProviderKey]:
        return list(dict.fromkeys(stored.provider for stored in self.objects.values()))

    def snapshot(self, numbering: Numbering) -> State:
        current: list[ResourceObject] = []
        deposed: list[ResourceObject] = []
        for key, stored in self.objects.copy().items():
            (deposed if key.deposed else current).append(as_resource_object(key.address, stored, numbering))
        return State(current, dict(sorted(self.outputs.items())), deposed)


def as_resource_object(address: Address, stored: Stored, numbering: Numbering) -> ResourceObject:
    return ResourceObject(
        address,
        stored.value,
        stored.schema.block,
        Dependencies(numbering, stored.dependencies),
        stored.create_before_destroy,
        stored.tainted,
        stored.identity_value,
        stored.private,
    )
