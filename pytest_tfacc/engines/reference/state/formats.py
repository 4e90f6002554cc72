"""Reads state files of formats 1 to 4. Each complaint names its place in the file."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from pytest_tfacc.engines.reference.config.providers import find_provider
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.state.store import Identity, ObjectKey, Store, Stored
from pytest_tfacc.model.addresses import Address, InstanceKey, ModulePath, ResourceMode, split_module
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.replies import RawState
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.values.paths import AttributePath, Key, format_path, parse_path
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Block, Schema
from pytest_tfacc.values.types import type_from_json
from pytest_tfacc.values.value import SENSITIVE, Value
from pytest_tfacc.values.walk import mark_paths
from pytest_tfacc.values.wire import dump_json, from_document

_Kind = TypeVar("_Kind")
_KINDS: dict[type, str] = {
    dict: "an object",
    list: "an array",
    str: "a string",
    int: "a whole number",
    bool: "true or false",
}


@dataclass(frozen=True)
class Place:
    """A part of a state file, which knows its path for the sake of errors."""

    origin: str
    data: Any
    path: AttributePath = ()

    def error(
        self, problem: str, fix: str = "Repair the file, or write it again with the CLI."
    ) -> DiagnosticError:
        where = f"{self.origin}, at {format_path(self.path)}" if self.path else self.origin
        return config_error("Invalid state file", f"{where}: {problem}.", fix=fix)

    def __getitem__(self, name: str) -> "Place":
        return Place(self.origin, self.get(dict, {}).get(name), (*self.path, name))

    def get(self, kind: type[_Kind], default: _Kind | None = None) -> _Kind:
        """Without a default, the value is required."""
        if self.data is None and default is not None:
            return default
        if not isinstance(self.data, kind) or (kind is int and isinstance(self.data, bool)):
            raise self.error(f"{_KINDS[kind]} is required")
        if isinstance(self.data, str) and not self.data.isascii():
            try:
                self.data.encode()
            except UnicodeEncodeError:
                raise self.error("this is not valid Unicode") from None
        return cast(_Kind, self.data)

    def elements(self) -> Iterator["Place"]:
        for index, item in enumerate(self.get(list, [])):
            yield Place(self.origin, item, (*self.path, index))

    def items(self) -> Iterator[tuple[str, "Place"]]:
        for name in self.get(dict, {}):
            yield Place(self.origin, name, self.path).get(str), self[name]


NEWEST_FORMAT = 4

_NO_SCHEMA = Schema(Block())
_LARGEST_VERSION = 2**63 - 1
_PROVIDER = re.compile(
    r"""(?P<modules>(?:module\.[\w-]+\.)*)
        (?: provider\["(?P<source>[^"]+)"\] | (?:provider\.)?(?P<name>[\w-]+) ) (?:\.(?P<alias>[\w-]+))?""",
    re.VERBOSE,
)
_LEGACY_KEY = re.compile(
    r"(?P<data>data\.)?(?P<type>[\w-]+)\.(?P<name>[\w-]+)(?:\.(?P<index>[0-9]{1,9}|\*))?"
)
_Found = Iterator[tuple[Place, ObjectKey, Stored]]


class StateReader:
    def __init__(self, specs: Mapping[str, ProviderSpec], numbering: Numbering) -> None:
        self._specs = specs
        self._numbering = numbering

    def read(self, document: Mapping[str, Any], origin: str) -> Store:
        top = Place(origin, dict(document) if isinstance(document, Mapping) else document)
        version = top["version"].get(int)
        if not 1 <= version <= NEWEST_FORMAT:
            problem = f"format {version} is not supported; the formats are 1 to {NEWEST_FORMAT}"
            raise top["version"].error(problem, "Use a state file that OpenTofu 1.11 can read.")
        is_legacy = version < NEWEST_FORMAT
        own, other = ("modules", "resources") if is_legacy else ("resources", "modules")
        if top[other].data and top[own].data is None:
            raise top[other].error(f"format {version} keeps its objects under `{own}`")
        store = Store()
        for place, key, stored in self._legacy_objects(top) if is_legacy else self._objects(top):
            if store.objects.setdefault(key, stored) is not stored:
                raise place.error(f"{key.address} is there twice")
        store.outputs.update(_legacy_outputs(top) if is_legacy else _outputs(top))
        return store

    def _objects(self, top: Place) -> _Found:
        for resource in top["resources"].elements():
            mode = resource["mode"].get(str)
            if mode not in set(ResourceMode):
                raise resource["mode"].error('"managed" or "data" is required')
            module = _parsed(resource["module"], _module_path) if resource["module"].data else ()
            address = Address(
                resource["type"].get(str), resource["name"].get(str), None, ResourceMode(mode), module
            )
            for instance in resource["instances"].elements() if mode != ResourceMode.EPHEMERAL else ():
                named = instance["provider"] if instance["provider"].data else resource["provider"]
                key = ObjectKey(
                    address.with_key(_index_key(instance["index_key"])), instance["deposed"].get(str, "")
                )
                yield instance, key, self._object(instance, address, self._provider(named, address))

    def _object(self, instance: Place, address: Address, provider: ProviderKey) -> Stored:
        if instance["status"].get(str, "") not in ("", "tainted"):
            raise instance["status"].error('only "tainted" is a status')
        version = _version(instance["schema_version"])
        if instance["attributes"].data is None and instance["attributes_flat"].data is not None:
            raw, value = _flat(instance["attributes_flat"], version)
        else:
            raw, value = _nested(instance["attributes"], version)
        dependencies = 0
        for dependency in instance["dependencies"].elements():
            dependencies |= self._numbering.bit(_parsed(dependency, Address.parse).in_config)
        identity = None
        if instance["identity"].data is not None:
            identity = Identity(
                None, _nested(instance["identity"], _version(instance["identity_schema_version"]))[0]
            )
        return Stored(
            address.type,
            mark_paths(value, map(_sensitive_path, instance["sensitive_attributes"].elements()), SENSITIVE),
            _NO_SCHEMA,
            provider,
            raw=raw,
            private=_parsed(instance["private"], base64.b64decode) if instance["private"].data else b"",
            identity=identity,
            dependencies=dependencies,
            create_before_destroy=instance["create_before_destroy"].get(bool, False),
            tainted=instance["status"].data == "tainted",
        )

    def _provider(self, place: Place, address: Address) -> ProviderKey:
        match = _PROVIDER.fullmatch(place.get(str, "") or address.type.partition("_")[0])
        if match is None:
            raise place.error('this is not a provider address such as provider["HOST/NAMESPACE/NAME"]')
        local_name = match["name"] or match["source"].rpartition("/")[2]
        name = find_provider(self._specs, local_name, match["source"])
        if name is None:
            problem = f"the provider of {address}, {match['source'] or local_name}, is not in the settings"
            raise place.error(problem, f"Add [tool.tfacc.providers.{local_name}] to the settings.")
        return ProviderKey(name, match["alias"], tuple(match["modules"].split(".")[1::2]))

    def _legacy_objects(self, top: Place) -> _Found:
        for module in top["modules"].elements():
            names = [step.get(str) for step in module["path"].elements()] or ["root"]
            if names[0] != "root":
                raise module["path"].error('a module\'s path starts with "root"')
            path = tuple((name, None) for name in names[1:])
            for name, resource in module["resources"].items():
                address = _legacy_address(name, path)
                if address is None or name.endswith("*"):
                    raise resource.error("this is not a resource's name, such as type.name or type.name.0")
                yield from self._legacy_resource(resource, address)

    def _legacy_resource(self, resource: Place, address: Address) -> _Found:
        dependencies = 0
        for dependency in resource["depends_on"].elements():
            if other := _legacy_address(dependency.get(str), address.module):
                dependencies |= self._numbering.bit(other.in_config)
        provider = self._provider(resource["provider"], address)
        left_behind = [*resource["deposed"].elements(), *resource["tainted"].elements()]
        for index, instance in enumerate([resource["primary"], *left_behind]):
            if instance.data is not None:
                stored = _legacy_object(instance, address, provider)
                key = ObjectKey(address, f"{index:08x}" if index else "")
                yield instance, key, replace(stored, dependencies=dependencies)


def _legacy_address(text: str, module: ModulePath) -> Address | None:
    match = _LEGACY_KEY.fullmatch(text)
    if match is None or match["type"] == "module":
        return None
    key = int(match["index"]) if match["index"] not in (None, "*") else None
    return Address(
        match["type"],
        match["name"],
        key,
        ResourceMode.DATA if match["data"] else ResourceMode.MANAGED,
        module,
    )


def _legacy_object(instance: Place, address: Address, provider: ProviderKey) -> Stored:
    meta = dict(instance["meta"].get(dict, {}))
    meta.pop("schema_version", None)
    written = instance["meta"]["schema_version"]
    version = _version(
        replace(written, data=_parsed(written, int)) if isinstance(written.data, str) else written
    )
    attributes = instance["attributes"].get(dict, {})
    if identifier := instance["id"].get(str, ""):
        attributes = {"id": identifier, **attributes}
    raw, value = _flat(replace(instance["attributes"], data=attributes), version)
    return Stored(
        address.type,
        value,
        _NO_SCHEMA,
        provider,
        raw=raw,
        private=_nested(replace(instance["meta"], data=meta), 0)[0].json if meta else b"",
        tainted=instance["tainted"].get(bool, False),
        from_legacy_format=True,
    )


def _parsed(place: Place, parse: Callable[[str], Any]) -> Any:
    try:
        return parse(place.get(str))
    except ValueError as error:
        raise place.error(str(error)) from None


def _module_path(text: str) -> ModulePath:
    module, rest = split_module(parse_path(text))
    if rest:
        raise ValueError(f"{text!r} is not a module's address")
    return module


def _version(place: Place) -> int:
    if not 0 <= place.get(int, 0) <= _LARGEST_VERSION:
        raise place.error("this is not a schema version")
    return place.get(int, 0)


def _index_key(place: Place) -> InstanceKey:
    if place.data is None:
        return None
    return place.get(str) if isinstance(place.data, str) else place.get(int)


def _plain(place: Place) -> Value:
    try:
        return from_python(place.data)
    except ValueError as error:
        raise place.error(str(error)) from None


def _nested(place: Place, version: int) -> tuple[RawState, Value]:
    document, value = place.get(dict), _plain(place)
    try:
        return RawState(version, dump_json(document).encode()), value
    except TypeError as error:
        raise place.error(str(error)) from None


def _flat(place: Place, version: int) -> tuple[RawState, Value]:
    flatmap = {name: item.get(str) for name, item in place.items()}
    return RawState(version, flatmap=flatmap), from_python(flatmap)


def _sensitive_path(place: Place) -> AttributePath:
    steps: list[str | int] = []
    for step in place.elements():
        if step["type"].data == "get_attr":
            steps.append(step["value"].get(str))
        elif isinstance(key := step["value"]["value"].data, str | int):
            steps.append(Key(key) if isinstance(key, str) else key)
        else:
            break
    return tuple(steps)


def _outputs(top: Place) -> Iterator[tuple[str, Value]]:
    for name, output in top["outputs"].items():
        value = _plain(output["value"])
        if output["type"].data is not None:
            try:
                value = from_document(output["value"].data, type_from_json(output["type"].data))
            except (ValueError, TypeError, RecursionError) as error:
                raise output.error(str(error)) from None
        yield name, value.marked(SENSITIVE) if output["sensitive"].get(bool, False) else value


def _legacy_outputs(top: Place) -> Iterator[tuple[str, Value]]:
    for module in top["modules"].elements():
        if len(module["path"].get(list, [])) > 1:
            continue
        for name, output in module["outputs"].items():
            if not isinstance(output.data, dict):
                yield name, _plain(output)
            else:
                value = _plain(output["value"])
                yield name, value.marked(SENSITIVE) if output["sensitive"].get(bool, False) else value
