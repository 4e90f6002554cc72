"""Addresses of resources and their instances, such as `module.net.demo_server.web["a"]`."""

import enum
from dataclasses import dataclass, replace
from typing import TypeAlias

from pytest_tfacc.values.paths import AttributePath, Key, format_path, parse_path

InstanceKey: TypeAlias = int | str | None
ModulePath: TypeAlias = tuple[tuple[str, InstanceKey], ...]


class ResourceMode(enum.StrEnum):
    MANAGED = "managed"
    DATA = "data"
    EPHEMERAL = "ephemeral"
    ACTION = "action"
    LIST = "list"


@dataclass(frozen=True, slots=True)
class Address:
    type: str
    name: str
    key: InstanceKey = None
    mode: ResourceMode = ResourceMode.MANAGED
    module: ModulePath = ()

    @classmethod
    def parse(cls, text: str) -> "Address":
        try:
            return cls.from_steps(parse_path(text.strip()))
        except ValueError:
            raise ValueError(f'{text!r} is not an address such as type.name or type.name["key"]') from None

    @classmethod
    def from_steps(cls, steps: AttributePath) -> "Address":
        module, steps = split_module(steps)
        mode = ResourceMode.MANAGED
        if len(steps) > 2 and steps[0] in ("data", "ephemeral", "action", "list"):
            mode, steps = ResourceMode(str(steps[0])), steps[1:]
        if len(steps) < 2 or _is_key(steps[0]) or _is_key(steps[1]):
            raise ValueError("a resource address needs a type and a name")
        key, rest = _take_key(steps[2:])
        if rest:
            raise ValueError("a resource address ends with its name or its key")
        return cls(str(steps[0]), str(steps[1]), key, mode, module)

    def with_key(self, key: InstanceKey) -> "Address":
        return replace(self, key=key)

    @property
    def in_config(self) -> "Address":
        """The block that declares this instance: the address without any key."""
        return replace(self, key=None, module=tuple((name, None) for name, _ in self.module))

    @property
    def sort_key(self) -> tuple[object, ...]:
        module = tuple((name, _key_order(key)) for name, key in self.module)
        return module, self.mode, self.type, self.name, _key_order(self.key)

    def __str__(self) -> str:
        mode = "" if self.mode is ResourceMode.MANAGED else self.mode
        parts = (format_module(self.module), mode, self.type, self.name + format_key(self.key))
        return ".".join(filter(None, parts))


def split_module(steps: AttributePath) -> tuple[ModulePath, AttributePath]:
    """The leading `module.name[key]` steps, and the rest."""
    module: list[tuple[str, InstanceKey]] = []
    while len(steps) > 1 and steps[0] == "module" and not _is_key(steps[1]):
        key, rest = _take_key(steps[2:])
        module.append((str(steps[1]), key))
        steps = rest
    return tuple(module), steps


def format_module(module: ModulePath) -> str:
    return ".".join(f"module.{name}{format_key(key)}" for name, key in module)


def format_key(key: InstanceKey) -> str:
    return "" if key is None else format_path((key if isinstance(key, int) else Key(key),))


def _is_key(step: str | int) -> bool:
    return isinstance(step, int | Key)


def _take_key(steps: AttributePath) -> tuple[InstanceKey, AttributePath]:
    if not steps or not _is_key(steps[0]):
        return None, steps
    return (steps[0] if isinstance(steps[0], int) else str(steps[0])), steps[1:]


def _key_order(key: InstanceKey) -> tuple[int, int | str]:
    return (0, 0) if key is None else (1 if isinstance(key, int) else 2, key)
