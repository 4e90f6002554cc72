"""The values to try for an attribute, the most likely to be taken first."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.editing.drafts import OPAQUE, Shape, scalars
from pytest_tfacc.generate.guesses import choices_in, guesses, neighbours
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute
from pytest_tfacc.values.types import BOOL, NUMBER, STRING, ListType, MapType, ObjectType, SetType, Type

MADE_UP_KEY = "tfacc"
_MOST = 8


@dataclass(frozen=True)
class Candidates:
    given: Mapping[Shape, Sequence[Any]]
    """The user's `values`, which no rule of caution holds back."""
    seen: Callable[[Shape], Sequence[Any]]
    """The values in the repository's other configs."""
    returned: Callable[[Shape], Sequence[Any]]
    """The values that the API chose."""
    hosts: frozenset[str]

    def values(self, shape: Shape, attribute: Attribute, current: Any = None) -> list[Any]:
        """Whole values for the attribute, other than `current` and the zero value."""
        found = [
            *self.given.get(shape, ()),
            *self._objects(shape, attribute),
            *self._safe(shape, self._made_up(shape, attribute, current), current),
        ]
        return _distinct(each for each in found if not _same(each, current))[
            : _MOST + len(self.given.get(shape, ()))
        ]

    def elements(self, shape: Shape, attribute: Attribute, current: Any) -> list[Any]:
        """Elements that a list, a set or a map does not hold yet."""
        held = _members(current)
        found = [each for whole in self.values(shape, attribute, current) for each in _members(whole)]
        return _distinct(each for each in found if each not in held)

    def hinted(self, shape: Shape, type_: Type, complaint: str, current: Any) -> list[Any]:
        """The values that a validator's or the API's complaint names."""
        return list(
            self._safe(shape, _of_type(type_, lambda leaf: _typed(choices_in(complaint), leaf)), current)
        )

    def _safe(self, shape: Shape, values: Iterable[Any], current: Any) -> Iterator[Any]:
        return (each for each in values if caution.is_safe(shape[-1], each, current, self.hosts))

    def _objects(self, shape: Shape, attribute: Attribute) -> Iterator[Any]:
        """The schema does not say which of an object's fields are required: one is tried, and then all."""
        is_listed = isinstance(attribute.type, ListType | SetType)
        type_ = attribute.type.element if isinstance(attribute.type, ListType | SetType) else attribute.type
        if attribute.sensitive or not isinstance(type_, ObjectType):
            return
        fields = {
            name: values[0]
            for name, inner in type_.attributes.items()
            if not (caution.guards_deletion(name) or caution.waits(name) or caution.may_be_secret(name))
            if (values := self.values((*shape, name), Attribute(inner, optional=True)))
        }
        for chosen in [*({name: fields[name]} for name in list(fields)[:3]), fields] if fields else ():
            whole = dict.fromkeys(type_.attributes) | chosen
            yield [whole] if is_listed else whole

    def _made_up(self, shape: Shape, attribute: Attribute, current: Any) -> Iterator[Any]:
        if attribute.sensitive or attribute.write_only:
            return
        name = shape[-1]
        # An example's name may be that of a real object, which a create could take over.
        seen = () if caution.says_where(name) else self.seen(shape)
        yield from (each for each in seen if scalars(each) and fits(each, attribute.type))
        returned = [each for each in self.returned(shape) if each]
        known = [each for each in (*scalars(current), *returned) if each is not OPAQUE]

        def leaves(type_: Type) -> Iterator[Any]:
            if type_ == BOOL:
                yield from (True, False)
                return
            yield from _typed(choices_in(attribute.description), type_)
            yield from _typed((near for each in known[:2] for near in neighbours(each)), type_)
            yield from _typed(guesses(name, attribute.description, is_number=type_ == NUMBER), type_)

        # A made-up key may mean nothing to the API, so the config's own keys come first.
        keys = list(current) if isinstance(current, dict) else []
        if keys and isinstance(attribute.type, MapType):
            yield from ({**current, keys[0]: each} for each in _of_type(attribute.type.element, leaves))
        else:
            yield from _of_type(attribute.type, leaves)


def fits(data: Any, type_: Type) -> bool:
    """Whether Terraform would convert the data to the type."""
    try:
        convert(from_python(data), type_)
    except PathError:
        return False
    return True


def respellings(text: str) -> Iterator[tuple[str, str]]:
    """Yields the kinds of experiment on a text, each with its value."""
    try:
        document = json.loads(text)
    except ValueError:
        document = None
    if isinstance(document, dict | list):
        reordered = dict(reversed(document.items())) if isinstance(document, dict) else document
        yield "equivalent JSON", json.dumps(reordered, indent=3) + "\n"
    elif re.fullmatch(r"[A-Za-z][\w -]*", text):
        yield "letter case", text.upper() if text != text.upper() else text.lower()
        yield "non-ASCII", f"{text}-é世"


def _of_type(type_: Type, leaves: Callable[[Type], Iterable[Any]]) -> Iterator[Any]:
    match type_:
        case ListType(element) | SetType(element):
            yield from ([each] for each in _of_type(element, leaves))
        case MapType(element):
            yield from ({MADE_UP_KEY: each} for each in _of_type(element, leaves))
        case _ if type_ in (STRING, NUMBER, BOOL):
            yield from leaves(type_)


def _typed(values: Iterable[Any], type_: Type) -> Iterator[Any]:
    for each in values:
        if type_ == STRING and not isinstance(each, bool):
            yield str(each)
        elif type_ == NUMBER and re.fullmatch(r"-?\d+(\.\d+)?", str(each)):
            yield float(each) if "." in str(each) else int(each)


def _members(collection: Any) -> list[Any]:
    return list(collection.values() if isinstance(collection, dict) else collection or ())


def _same(one: Any, other: Any) -> bool:
    return bool(one == other) or (other is not None and str(one) == str(other))


def _distinct(values: Iterable[Any]) -> list[Any]:
    return list({repr(each): each for each in values}.values())
