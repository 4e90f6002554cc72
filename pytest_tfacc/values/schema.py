"""What a provider says its configuration and its resources look like."""

import enum
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.types import DYNAMIC, ListType, MapType, ObjectType, SetType, Type, has_dynamic
from pytest_tfacc.values.value import SENSITIVE, Value
from pytest_tfacc.values.walk import mark_paths

TIMEOUTS = "timeouts"
"""The block in which both SDKs keep their deadlines. No API knows of it."""


class Nesting(enum.IntEnum):
    """Numbered as in the plugin protocol."""

    SINGLE = 1
    LIST = 2
    SET = 3
    MAP = 4
    GROUP = 5

    def around(self, element: Type) -> Type:
        match self:
            case Nesting.LIST:
                return ListType(element)
            case Nesting.SET:
                return SetType(element)
            case Nesting.MAP:
                return MapType(element)
            case _:
                return element


@dataclass(frozen=True)
class Nested:
    """A nested block type, or the structure of a nested attribute."""

    nesting: Nesting
    block: "Block"
    min_items: int = 0
    max_items: int = 0

    @property
    def is_single(self) -> bool:
        return self.nesting in (Nesting.SINGLE, Nesting.GROUP)

    @cached_property
    def block_type(self) -> Type:
        # Blocks whose types may differ from each other make a tuple or an object, not a collection.
        if self.nesting in (Nesting.LIST, Nesting.MAP) and has_dynamic(self.block.type):
            return DYNAMIC
        return self.nesting.around(self.block.type)

    def objects(self, value: Value) -> Iterator[tuple[AttributePath, Value]]:
        """Each object in a value of this nesting, with its path from that value."""
        if self.is_single:
            return iter([((), value)])
        return (((step,), child) for step, child in value.children())


@dataclass(frozen=True)
class Attribute:
    type: Type
    required: bool = False
    optional: bool = False
    computed: bool = False
    sensitive: bool = False
    write_only: bool = False
    deprecated: bool = False
    nested: Nested | None = None
    description: str = field(default="", compare=False, repr=False)

    @property
    def configurable(self) -> bool:
        return self.required or self.optional


@dataclass(frozen=True)
class Block:
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    blocks: Mapping[str, Nested] = field(default_factory=dict)
    deprecated: bool = field(default=False, kw_only=True, repr=False)

    @cached_property
    def type(self) -> ObjectType:
        types = {name: attribute.type for name, attribute in self.attributes.items()}
        types.update((name, nested.block_type) for name, nested in self.blocks.items())
        return ObjectType(dict(sorted(types.items())))

    @cached_property
    def nested(self) -> Mapping[str, Nested]:
        """Nested attributes and nested blocks alike."""
        inner = {name: attribute.nested for name, attribute in self.attributes.items() if attribute.nested}
        return {**inner, **self.blocks}

    def attribute_at(self, path: AttributePath) -> Attribute | None:
        """The innermost attribute that holds `path`. `None` for a block, or a name the schema lacks."""
        if not path or not isinstance(path[0], str):
            return None
        nested = self.nested.get(path[0])
        inner = nested.block.attribute_at(path[1 if nested.is_single else 2 :]) if nested else None
        return inner or self.attributes.get(path[0])

    def walk_attributes(
        self, value: Value, path: AttributePath = ()
    ) -> Iterator[tuple[AttributePath, Attribute, Value]]:
        """Every attribute in an object of this block, at any depth."""
        if not isinstance(value.data, dict):
            return
        for name, attribute in self.attributes.items():
            yield (*path, name), attribute, value.data[name]
        for name, nested in self.nested.items():
            for steps, inner in nested.objects(value.data[name]):
                yield from nested.block.walk_attributes(inner, (*path, name, *steps))

    def mark_sensitive(self, value: Value) -> Value:
        paths = [path for path, attribute, _ in self.walk_attributes(value) if attribute.sensitive]
        return mark_paths(value, paths, SENSITIVE)


@dataclass(frozen=True)
class Schema:
    block: Block
    version: int = 0
