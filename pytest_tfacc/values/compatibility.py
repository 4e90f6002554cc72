"""Which types convert to which, and the one type that several have in common."""

import json
from collections.abc import Iterable, Sequence

from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    Primitive,
    SetType,
    TupleType,
    Type,
    describe,
    inner_types,
)

_KINDS = {ListType: "list", SetType: "set", MapType: "map"}


def mismatch(have: Type, want: Type) -> str | None:
    """Why no value of type `have` converts to `want`, or `None` if some may."""
    if have is want or have is DYNAMIC or want is DYNAMIC:
        return None
    match have, want:
        case Primitive(), Primitive():
            return None if STRING in (have, want) else f"{want.name} required, but have {have.name}"
        case ObjectType(), ObjectType():
            return _object_mismatch(have, want)
        case MapType(), ObjectType():
            required = (inner for name, inner in want.attributes.items() if name not in want.optional)
            if not any(mismatch(have.element, inner) for inner in required):
                return None
        case TupleType(), TupleType() if len(have.elements) == len(want.elements):
            return _first_mismatch("element", zip(range(len(have.elements)), have.elements, want.elements))  # noqa: B905
        case TupleType() | ListType() | SetType(), ListType() | SetType():
            return _elements_mismatch(have, want)
        case ObjectType() | MapType(), MapType():
            return _elements_mismatch(have, want)
    if isinstance(have, Primitive) != isinstance(want, Primitive):
        return f"{describe(want)} required, but have {describe(have)}"
    return f"{describe(want)} required"


def _first_mismatch(noun: str, pairs: Iterable[tuple[str | int, Type, Type]]) -> str | None:
    for step, have, want in pairs:
        if reason := mismatch(have, want):
            return f"{noun} {json.dumps(step, ensure_ascii=False)}: {reason}"
    return None


def _object_mismatch(have: ObjectType, want: ObjectType) -> str | None:
    missing = [
        f'"{name}"' for name in sorted(want.attributes.keys() - have.attributes.keys() - want.optional)
    ]
    if len(missing) == 1:
        return f"attribute {missing[0]} is required"
    if missing:
        comma = "," if len(missing) > 2 else ""
        return f"attributes {', '.join(missing[:-1])}{comma} and {missing[-1]} are required"
    shared = (name for name in want.attributes if name in have.attributes)
    return _first_mismatch(
        "attribute", ((name, have.attributes[name], want.attributes[name]) for name in shared)
    )


def _elements_mismatch(have: Type, want: ListType | SetType | MapType) -> str | None:
    if not isinstance(have, TupleType | ObjectType):
        reason = mismatch(inner_types(have)[0], want.element)
        return reason and f"incorrect {_KINDS[type(want)]} element type: {reason}"
    if want.element is not DYNAMIC:
        steps = enumerate(have.elements) if isinstance(have, TupleType) else have.attributes.items()
        return _first_mismatch("element", ((step, inner, want.element) for step, inner in steps))
    types = inner_types(have)
    common = unify(types) if types else DYNAMIC
    undecided = common is DYNAMIC and isinstance(have, TupleType) and any(t is not DYNAMIC for t in types)
    if common is None or undecided:
        return f"all {_KINDS[type(want)]} elements must have the same type"
    return None


def unify(types: Iterable[Type]) -> Type | None:
    """The type that all of these convert to, as for the two results of a conditional."""
    distinct = list(dict.fromkeys(types))
    if len(distinct) <= 1:
        return distinct[0] if distinct else None
    kinds = {type(type_) for type_ in distinct if type_ is not DYNAMIC}
    if len(kinds) == 1 and Primitive not in kinds:
        return DYNAMIC if DYNAMIC in distinct else _unify_one_kind(distinct)
    if kinds in ({ListType, TupleType}, {MapType, ObjectType}) and DYNAMIC not in distinct:
        structures = [type_ for type_ in distinct if isinstance(type_, TupleType | ObjectType)]
        if collection := _as_collection(structures):
            common = unify(collection if type_ in structures else type_ for type_ in distinct)
            if common:
                return common
    if kinds >= {TupleType, ObjectType}:
        return None
    viable = [wanted for wanted in distinct if _all_convert(distinct, wanted)]
    return next((one for one in viable if not any(_is_wider(other, one) for other in viable)), None)


def _all_convert(types: Iterable[Type], wanted: Type) -> bool:
    return not any(mismatch(type_, wanted) for type_ in types)


def _unify_one_kind(types: Sequence[Type]) -> Type | None:
    first = types[0]
    if isinstance(first, ListType | SetType | MapType):
        element = unify(inner_types(type_)[0] for type_ in types)
        return None if element is None else type(first)(element)
    members = [_members(type_) for type_ in types]
    if any(other.keys() != members[0].keys() for other in members):
        return _as_collection(types)
    unified: dict[str, Type] = {}
    for name in members[0]:
        inner = unify(other[name] for other in members)
        if inner is None:
            return None
        unified[name] = inner
    common = TupleType(tuple(unified.values())) if isinstance(first, TupleType) else ObjectType(unified)
    return common if _all_convert(types, common) else _as_collection(types)


def _members(type_: Type) -> dict[str, Type]:
    if isinstance(type_, ObjectType):
        return dict(type_.attributes)
    return {str(index): inner for index, inner in enumerate(inner_types(type_))}


def _as_collection(structures: Sequence[Type]) -> Type | None:
    """Tuples of several shapes make a list, and objects a map."""
    element = unify(inner for type_ in structures for inner in inner_types(type_))
    if element is None:
        return None
    collection = ListType(element) if isinstance(structures[0], TupleType) else MapType(element)
    return collection if _all_convert(structures, collection) else None


def _is_wider(one: Type, other: Type) -> bool:
    """Whether converting to `one` loses less than converting to `other`."""
    if one is DYNAMIC or other is DYNAMIC:
        return one is not DYNAMIC
    match one, other:
        case Primitive(), _:
            return one is STRING and other in (NUMBER, BOOL)
        case (ListType(), TupleType() | SetType()) | (TupleType(), SetType()) | (MapType(), ObjectType()):
            return True
    if type(one) is not type(other):
        return False
    ours, theirs = _members(one), _members(other)
    return (
        ours.keys() == theirs.keys()
        and any(_is_wider(ours[name], theirs[name]) for name in ours)
        and not any(_is_wider(theirs[name], ours[name]) for name in ours)
    )


def conforms(given: Type, pattern: Type, *, either_way: bool = False) -> bool:
    """`DYNAMIC` in the pattern stands for any type, and with `either_way` it does in `given` too."""
    if pattern is DYNAMIC or given is pattern or (either_way and given is DYNAMIC):
        return True
    if type(given) is not type(pattern) or isinstance(given, Primitive):
        return False
    if isinstance(given, ObjectType) and isinstance(pattern, ObjectType):
        return given.attributes.keys() == pattern.attributes.keys() and all(
            conforms(inner, pattern.attributes[name], either_way=either_way)
            for name, inner in given.attributes.items()
        )
    ours, theirs = inner_types(given), inner_types(pattern)
    return len(ours) == len(theirs) and all(
        conforms(one, other, either_way=either_way) for one, other in zip(ours, theirs, strict=True)
    )
