"""The state, as `show -json` prints it and as `terraform.tfstate` holds it."""

from collections.abc import Mapping
from typing import Any

from pytest_tfacc.engines.cli.bindings import BUILT_IN
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored, resource_entry
from pytest_tfacc.gotests.standin.output.values import (
    TERRAFORM_VERSION,
    Json,
    known_part,
    module_address,
    module_tree,
    naming,
    sensitive_mask,
    without_empty,
)
from pytest_tfacc.values.paths import Key, Step
from pytest_tfacc.values.types import type_to_json
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import sensitive_paths
from pytest_tfacc.values.wire import load_json


class StateJson:
    def __init__(self, sources: Mapping[str, str], numbering: Numbering) -> None:
        self._numbering = numbering
        self._sources = sources

    def source(self, provider: ProviderKey) -> str:
        return self._sources.get(provider.name, BUILT_IN)

    def provider_address(self, provider: ProviderKey) -> str:
        modules = [f"module.{name}" for name in provider.module]
        return ".".join([*modules, f'provider["{self.source(provider)}"]', *filter(None, [provider.alias])])

    def shown(self, store: Store, checks: list[Any]) -> Json:
        if not store.objects and not store.outputs:
            return {"format_version": "1.0"}
        resources = ((key.address.module, self._resource(key, stored)) for key, stored in _in_order(store))
        outputs = {name: output_json(value) for name, value in store.outputs.items()}
        values = {**without_empty({"outputs": outputs}), "root_module": module_tree(resources)}
        head = {"format_version": "1.0", "terraform_version": TERRAFORM_VERSION}
        return {**head, "values": values, **without_empty({"checks": checks})}

    def stored(self, store: Store) -> Json:
        resources: dict[object, Json] = {}
        for key, stored in _in_order(store):
            entry = resource_entry(key, stored, self._numbering)
            [instance] = entry["instances"]
            instance |= without_empty(
                {
                    "sensitive_attributes": [
                        list(map(_step, each)) for each in sensitive_paths(stored.value)
                    ],
                    "create_before_destroy": stored.create_before_destroy,
                }
            )
            entry |= {
                "module": module_address(key.address.module),
                "provider": self.provider_address(stored.provider),
                "instances": [],
            }
            resources.setdefault(key.address.with_key(None), entry)["instances"].append(instance)
        outputs = {name: output_json(value) for name, value in store.outputs.items()}
        return {"outputs": outputs, "resources": list(resources.values())}

    def _resource(self, key: ObjectKey, stored: Stored) -> Json:
        resource = {
            **naming(key.address, self.source(stored.provider)),
            "schema_version": stored.raw.version if stored.raw else stored.schema.version,
            "values": known_part(stored.value),
            "sensitive_values": sensitive_mask(stored.value),
        }
        if stored.identity:
            raw = stored.identity.raw
            resource |= {"identity_schema_version": raw.version, "identity": load_json(raw.json)}
        needs = sorted(map(str, self._numbering.addresses(stored.dependencies)))
        return resource | without_empty(
            {"depends_on": needs, "tainted": stored.tainted, "deposed_key": key.deposed}
        )


def output_json(value: Value) -> Json:
    if not value.is_wholly_known:
        return {"sensitive": value.is_sensitive}
    return {"sensitive": value.is_sensitive, "value": known_part(value), "type": type_to_json(value.type)}


def _in_order(store: Store) -> list[tuple[ObjectKey, Stored]]:
    return sorted(store.objects.items(), key=lambda item: item[0].sort_key)


def _step(step: Step) -> Json:
    if isinstance(step, int | Key):
        key = (
            {"value": step, "type": "number"}
            if isinstance(step, int)
            else {"value": str(step), "type": "string"}
        )
        return {"type": "index", "value": key}
    return {"type": "get_attr", "value": step}
