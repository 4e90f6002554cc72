"""Terraform's type system."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True, slots=True, eq=False)
class Primitive:
    """One of the four constants below, so `is` compares them."""

    name: str

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class ListType:
    element: "Type"


@dataclass(frozen=True, slots=True)
class SetType:
    element: "Type"


@dataclass(frozen=True, slots=True)
class MapType:
    element: "Type"


@dataclass(frozen=True, slots=True)
class TupleType:
    elements: tuple["Type", ...]


@dataclass(frozen=True, slots=True)
class ObjectType:
    attributes: Mapping[str, "Type"]
    optional: frozenset[str] = frozenset()
    """Attributes that a conversion may fill with null. Only constraints have any, never values."""

    def __hash__(self) -> int:
        return hash((frozenset(self.attributes.items()), self.optional))


Type: TypeAlias = Primitive | ListType | SetType | MapType | TupleType | ObjectType

STRING = Primitive("string")
NUMBER = Primitive("number")
BOOL = Primitive("bool")
DYNAMIC = Primitive("dynamic")
"""`any` in a constraint, and the type of a null or unknown value whose type is not decided yet."""

_PRIMITIVES = {primitive.name: primitive for primitive in (STRING, NUMBER, BOOL, DYNAMIC)}
_COLLECTION_KINDS = {ListType: "list", SetType: "set", MapType: "map"}


def inner_types(type_: Type) -> Sequence[Type]:
    match type_:
        case Primitive():
            return ()
        case TupleType():
            return type_.elements
        case ObjectType():
            return tuple(type_.attributes.values())
        case _:
            return (type_.element,)


def has_dynamic(type_: Type) -> bool:
    return type_ is DYNAMIC if isinstance(type_, Primitive) else any(map(has_dynamic, inner_types(type_)))


def without_optional(type_: Type) -> Type:
    """The type of the values that meet a constraint."""
    match type_:
        case Primitive():
            return type_
        case TupleType():
            return TupleType(tuple(map(without_optional, type_.elements)))
        case ObjectType():
            return ObjectType({name: without_optional(inner) for name, inner in type_.attributes.items()})
        case _:
            return type(type_)(without_optional(type_.element))


def describe(type_: Type) -> str:
    """A type as error messages name it, such as `list of string`."""
    match type_:
        case Primitive():
            return "any type" if type_ is DYNAMIC else type_.name
        case TupleType():
            return "tuple"
        case ObjectType():
            return "object"
        case _:
            return f"{_COLLECTION_KINDS[type(type_)]} of {describe(type_.element)}"


def type_from_json(document: Any) -> Type:
    match document:
        case str() if document in _PRIMITIVES:
            return _PRIMITIVES[document]
        case ["list", element]:
            return ListType(type_from_json(element))
        case ["set", element]:
            return SetType(type_from_json(element))
        case ["map", element]:
            return MapType(type_from_json(element))
        case ["tuple", list(elements)]:
            return TupleType(tuple(map(type_from_json, elements)))
        case ["object", dict(attributes), *optional]:
            types = {name: type_from_json(inner) for name, inner in attributes.items()}
            return ObjectType(types, frozenset(optional[0] if optional else ()))
    raise ValueError(f"{document!r} is not a Terraform type")


def type_to_json(type_: Type) -> Any:
    match type_:
        case Primitive():
            return type_.name
        case TupleType():
            return ["tuple", [type_to_json(inner) for inner in type_.elements]]
        case ObjectType():
            attributes = {name: type_to_json(type_.attributes[name]) for name in sorted(type_.attributes)}
            return ["object", attributes, *([sorted(type_.optional)] if type_.optional else [])]
        case _:
            return [_COLLECTION_KINDS[type(type_)], type_to_json(type_.element)]
