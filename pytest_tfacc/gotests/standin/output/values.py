"""Values and addresses, as Terraform's JSON has them."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.model.addresses import Address, ModulePath
from pytest_tfacc.values.types import ListType, MapType, ObjectType, SetType, TupleType
from pytest_tfacc.values.value import Unknown, Value

TERRAFORM_VERSION = "1.15.5"
"""The release whose output this follows. A test's version checks see it."""

Json: TypeAlias = dict[str, Any]


def known_part(value: Value) -> Any:
    """An unknown attribute is left out, and an unknown element is null."""
    data = value.data
    if isinstance(data, dict):
        return {key: known_part(each) for key, each in data.items() if not isinstance(each.data, Unknown)}
    if isinstance(data, tuple):
        return [known_part(each) for each in data]
    return None if isinstance(data, Unknown) else data


def unknown_mask(value: Value) -> Any:
    data = value.data
    if isinstance(data, dict):
        return {key: mask for key, each in data.items() if (mask := unknown_mask(each)) is not False}
    return [unknown_mask(each) for each in data] if isinstance(data, tuple) else isinstance(data, Unknown)


def sensitive_mask(value: Value) -> Any:
    data = value.data
    if value.marks and value.is_sensitive:
        return True
    if isinstance(data, dict):
        return {key: mask for key, each in data.items() if (mask := sensitive_mask(each)) is not False}
    if isinstance(data, tuple):
        return [sensitive_mask(each) for each in data]
    if isinstance(data, Unknown) and isinstance(value.type, ListType | SetType | TupleType):
        return []
    return {} if isinstance(data, Unknown) and isinstance(value.type, MapType | ObjectType) else False


def module_address(module: ModulePath) -> str:
    return format_address(Address("a", "b", module=module)).removesuffix("a.b").removesuffix(".")


def naming(address: Address, provider: str) -> Json:
    names = {"mode": address.mode.value, "type": address.type, "name": address.name}
    index = {} if address.key is None else {"index": address.key}
    return {"address": format_address(address), **names, **index, "provider_name": provider}


def module_tree(resources: Iterable[tuple[ModulePath, Json]]) -> Json:
    """The root module, with each resource in its own module's place."""
    modules: dict[ModulePath, Json] = {(): {}}

    def module(path: ModulePath) -> Json:
        if path not in modules:
            modules[path] = {"address": module_address(path)}
            module(path[:-1]).setdefault("child_modules", []).append(modules[path])
        return modules[path]

    for path, resource in resources:
        module(path).setdefault("resources", []).append(resource)
    for each in modules.values():
        each.get("child_modules", []).sort(key=lambda child: child["address"])
    return modules[()]


def without_empty(document: Json) -> Json:
    return {name: part for name, part in document.items() if part}
