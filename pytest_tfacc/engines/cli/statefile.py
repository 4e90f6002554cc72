"""State files of format 4."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pytest_tfacc.engines.cli.bindings import BUILT_IN, is_built_in
from pytest_tfacc.engines.cli.notation import format_address, parse_address
from pytest_tfacc.engines.cli.schemas import Schemas
from pytest_tfacc.engines.saving import SavedObject
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.providers.replies import RawState
from pytest_tfacc.values.paths import AttributePath, PathError
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.types import type_from_json
from pytest_tfacc.values.value import SENSITIVE, Value
from pytest_tfacc.values.walk import mark_paths
from pytest_tfacc.values.wire import dump_json, from_document, to_document

Document: TypeAlias = Mapping[str, Any]

FORMAT = 4
EMPTY: Document = {"version": FORMAT, "serial": 0, "lineage": "tfacc", "outputs": {}, "resources": []}
_PROVIDER = re.compile(r'\bprovider\["([^"]+)"\]')
_OLD_PROVIDER = re.compile(
    r"(?P<module>(?:module\.[\w-]+\.)*)provider\.(?P<name>[\w-]+)(?P<alias>(?:\.[\w-]+)?)"
)


@dataclass(frozen=True)
class Entry:
    """One stored object."""

    address: Address
    resource: Document
    instance: Document

    @property
    def source(self) -> str:
        return provider_source(self.instance.get("provider") or self.resource["provider"])

    @property
    def is_deposed(self) -> bool:
        return bool(self.instance.get("deposed"))

    def holding(self, found: ResourceObject, schema: Schema) -> "Entry":
        """With the address and the value of `found`."""
        address = found.address
        module = format_address(Address("a", "b", module=address.module)).removesuffix("a.b").rstrip(".")
        resource = {**self.resource, "module": module, "type": address.type, "name": address.name}
        attributes = to_document(found.value, schema.block.type)
        instance = {**self.instance, "schema_version": schema.version, "attributes": attributes}
        return Entry(address, resource, {**instance, "index_key": address.key})

    def add_details(self, found: ResourceObject) -> ResourceObject:
        """`found`, with what a state file holds and the JSON of `show` does not."""
        return replace(
            found,
            create_before_destroy=bool(self.instance.get("create_before_destroy")),
            private=base64.b64decode(self.instance.get("private") or ""),
        )


def provider_source(provider_config: str) -> str:
    """`example/demo` from `module.net.provider["example/demo"].west`."""
    if match := _PROVIDER.search(_modern(provider_config)):
        return match[1]
    raise ValueError(f'{provider_config!r} is not a provider address such as provider["example/demo"]')


def _modern(provider_config: str) -> str:
    """Terraform 0.12 wrote `provider.demo.west`."""
    if not (old := _OLD_PROVIDER.fullmatch(provider_config)):
        return provider_config
    source = BUILT_IN if old["name"] == "terraform" else f"hashicorp/{old['name']}"
    return f'{old["module"]}provider["{source}"]{old["alias"]}'


def entries(document: Document) -> Iterator[Entry]:
    for resource in document.get("resources") or ():
        module = parse_address(f"{resource['module']}.a.b").module if resource.get("module") else ()
        block = Address(resource["type"], resource["name"], None, ResourceMode(resource["mode"]), module)
        if block.mode is not ResourceMode.EPHEMERAL:
            for instance in resource.get("instances") or ():
                yield Entry(block.with_key(instance.get("index_key")), resource, instance)


def saved_objects(document: Document) -> list[SavedObject]:
    return [
        SavedObject(each.address, {**each.resource, "instances": [each.instance]})
        for each in entries(document)
    ]


def from_entries(document: Document, kept: list[Entry]) -> Document:
    """`document` with only these objects."""
    resources: dict[Address, dict[str, Any]] = {}
    for entry in kept:
        resource = resources.setdefault(entry.address.with_key(None), {**entry.resource, "instances": []})
        resource["instances"].append(entry.instance)
    return {**document, "resources": list(resources.values())}


def with_sources(document: Document, rename: Callable[[str], str]) -> Document:
    def renamed(holder: Document) -> Document:
        if "provider" not in holder:
            return holder
        provider = _PROVIDER.sub(lambda match: f'provider["{rename(match[1])}"]', _modern(holder["provider"]))
        return {**holder, "provider": provider}

    kept = [Entry(each.address, renamed(each.resource), renamed(each.instance)) for each in entries(document)]
    return from_entries(document, kept)


def decode_state(document: Document, schemas: Schemas) -> State:
    decoded = [(entry.is_deposed, _object(entry, schemas)) for entry in entries(document)]
    return State(
        (item for is_deposed, item in decoded if not is_deposed),
        {name: _output(stored) for name, stored in (document.get("outputs") or {}).items()},
        (item for is_deposed, item in decoded if is_deposed),
    )


def _object(entry: Entry, schemas: Schemas) -> ResourceObject:
    instance = entry.instance
    schema = schemas.of(entry.source, entry.address)
    value = schema.block.mark_sensitive(_value(entry, schema, schemas))
    found = ResourceObject(
        entry.address,
        mark_paths(value, map(_path, instance.get("sensitive_attributes") or ()), SENSITIVE),
        schema.block,
        frozenset(map(parse_address, instance.get("dependencies") or ())),
        tainted=instance.get("status") == "tainted",
        identity=from_python(instance["identity"]) if instance.get("identity") else None,
    )
    return entry.add_details(found)


def _value(entry: Entry, schema: Schema, schemas: Schemas) -> Value:
    version, attributes = entry.instance.get("schema_version", 0), entry.instance.get("attributes")
    if attributes is None:
        stored = RawState(version, flatmap=entry.instance.get("attributes_flat") or {})
        return schemas.upgrade(entry.source, entry.address, stored)
    # Only a loaded state can be older than its provider. Attributes that were dropped since do no harm.
    type_, upgradable = schema.block.type, entry.address.mode is ResourceMode.MANAGED
    if version >= schema.version or not upgradable:
        try:
            return from_document({name: attributes.get(name) for name in type_.attributes}, type_)
        except PathError:
            if not upgradable or is_built_in(entry.source):
                raise
    return schemas.upgrade(entry.source, entry.address, RawState(version, dump_json(attributes).encode()))


def _path(steps: list[Document]) -> AttributePath:
    return tuple(step["value"] if step["type"] == "get_attr" else step["value"]["value"] for step in steps)


def _output(stored: Document) -> Value:
    value = from_document(stored["value"], type_from_json(stored["type"]))
    return value.marked(SENSITIVE) if stored.get("sensitive") else value
