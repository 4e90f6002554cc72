"""The state, with all that core keeps about each object, and its form in a state file."""

import base64
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.dependencies import Dependencies, Numbering
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.saving import SavedObject, StateSaver
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.providers.replies import RawState
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import load_json, to_document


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


class StateWriter:
    def __init__(self, saver: StateSaver | None, numbering: Numbering) -> None:
        self._saver = saver
        self._numbering = numbering
        self._lock = threading.Lock()
        self._written: dict[int, tuple[ObjectKey, Stored, SavedObject]] = {}
        """By the identity of what is stored, since hashing each address at each operation is slow."""

    def follow(self, store: Store, config: Configuration) -> None:
        """Saves the store now, and after each operation on it."""
        if self._saver:
            self._saver.use(config)
            store.save = lambda: self._save(store)
            store.save()

    def _save(self, store: Store) -> None:
        assert self._saver is not None
        with self._lock:
            earlier, self._written, objects = self._written, {}, []
            for key, stored in list(store.objects.items()):
                known = earlier.get(id(stored))
                if known is None or known[0] is not key:
                    known = (
                        key,
                        stored,
                        SavedObject(key.address, resource_entry(key, stored, self._numbering)),
                    )
                self._written[id(stored)] = known
                objects.append(known[2])
            self._saver.save(objects)


def resource_entry(key: ObjectKey, stored: Stored, numbering: Numbering) -> dict[str, Any]:
    """An entry of `resources` in a state file, with this one instance."""
    address, identity = key.address, stored.identity
    optional = {
        "status": stored.tainted and "tainted",
        "deposed": key.deposed,
        "private": base64.b64encode(stored.private).decode(),
        "identity": identity and identity.raw.json and load_json(identity.raw.json),
        "identity_schema_version": identity and identity.raw.version,
        "dependencies": list(map(str, numbering.addresses(stored.dependencies))),
    }
    instance = {"index_key": address.key, **_attributes(stored)}
    return {
        "module": str(Address("a", "b", module=address.module)).removesuffix("a.b").removesuffix("."),
        "mode": address.mode.value,
        "type": address.type,
        "name": address.name,
        # The older form has the name in the settings, where two providers may share a source.
        "provider": str(stored.provider),
        "instances": [instance | {name: entry for name, entry in optional.items() if entry}],
    }


def _attributes(stored: Stored) -> dict[str, Any]:
    if stored.raw is None:
        attributes = to_document(stored.value, stored.schema.block.type)
        return {"schema_version": stored.schema.version, "attributes": attributes}
    if stored.raw.json:
        return {"schema_version": stored.raw.version, "attributes": load_json(stored.raw.json)}
    return {"schema_version": stored.raw.version, "attributes_flat": dict(stored.raw.flatmap)}
