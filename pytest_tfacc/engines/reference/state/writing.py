"""Hands the state to its saver, in format 4."""

import base64
import threading
from typing import Any

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored
from pytest_tfacc.engines.saving import SavedObject, StateSaver
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.wire import load_json, to_document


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
                    known = key, stored, SavedObject(key.address, self._resource(key, stored))
                self._written[id(stored)] = known
                objects.append(known[2])
            self._saver.save(objects)

    def _resource(self, key: ObjectKey, stored: Stored) -> dict[str, Any]:
        address, identity = key.address, stored.identity
        optional = {
            "status": stored.tainted and "tainted",
            "deposed": key.deposed,
            "private": base64.b64encode(stored.private).decode(),
            "identity": identity and identity.raw.json and load_json(identity.raw.json),
            "identity_schema_version": identity and identity.raw.version,
            "dependencies": list(map(str, self._numbering.addresses(stored.dependencies))),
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
