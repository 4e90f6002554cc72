"""Listing the changes that can be made to a resource block, one thing at a time, the most promising first."""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.candidates import MADE_UP_KEY, Candidates, respellings
from pytest_tfacc.explore.editing.drafts import (
    OPAQUE,
    Draft,
    Edit,
    Edits,
    Shape,
    attribute_of,
    node_at,
    opened,
    plain,
    scalars,
    shape_of,
)
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.schema import TIMEOUTS, Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import BOOL, NUMBER, STRING, ListType, MapType, SetType

FILL = "fill"
_RANKS = {
    "failed create": 0,
    "change": 1,
    "remove": 1,
    FILL: 1.5,
    "flip": 2,
    "second block": 2,
    "add block": 3,
    "set": 3,
    "grow": 3,
    "shrink": 3,
    "reorder": 3,
    "equivalent JSON": 3,
    "empty": 3,
    "zero": 3,
    "letter case": 7,
    "non-ASCII": 7,
}
_USUAL_APPLIES = 4
_FEWEST_TO_FILL = 2
_SHORT_TIMEOUT = "5s"
_MOST_FILLINGS = 4


@dataclass(frozen=True, eq=False)
class Experiment:
    path: AttributePath
    kind: str
    options: Callable[[], Iterable[Edits]] = tuple
    """Ways to make the change, with the value that is most likely to be taken first."""
    held_back: str = ""
    """Why it is not made."""
    absent_blocks: int = 0
    """How many blocks must be added before the change can be made."""
    is_unset: bool = False
    """Whether the config has no value at the path."""
    members: Sequence["Experiment"] = ()
    """The experiments whose changes a fill makes at once."""

    @property
    def title(self) -> str:
        return f"{self.kind} {format_path(self.path)}".rstrip()

    @property
    def shape(self) -> Shape:
        return shape_of(self.path)


def experiments_of(schema: Block, draft: Draft, candidates: Candidates, budget: int) -> list[Experiment]:
    """There are fills only if the budget is too small for each attribute to have its own experiments."""

    def rank(each: Experiment) -> tuple[bool, float, bool]:
        attribute = attribute_of(schema, each.shape)
        if each.kind == FILL:
            distance = 0.7 * each.absent_blocks
        else:
            is_of_little_use = each.is_unset and each.kind in ("grow", "zero")
            is_of_little_use |= bool(attribute and attribute.required and each.kind in ("zero", "empty"))
            distance = each.absent_blocks + each.is_unset * (len(each.shape) // 3) + 2 * is_of_little_use
        is_old = bool(attribute and attribute.deprecated)
        return each.shape not in candidates.given, _RANKS[each.kind] + distance + 3 * is_old, each.is_unset

    listed = [
        replace(each, is_unset=not _holds_something(node_at(draft, each.path)))
        for each in _Lister(schema, candidates).body(schema, draft, _Place())
    ]
    fills = _fills(listed) if len(listed) * _USUAL_APPLIES > budget else []
    return sorted([*listed, *fills], key=rank)


def _holds_something(node: Any) -> bool:
    return opened(node) not in (None, [], {})


def _fills(experiments: Sequence[Experiment]) -> list[Experiment]:
    by_block: dict[AttributePath, list[Experiment]] = {}
    for each in experiments:
        if each.is_unset and each.kind in ("set", "flip") and not each.held_back:
            by_block.setdefault(each.path[:-1], []).append(each)
    return [
        Experiment(path, FILL, absent_blocks=members[0].absent_blocks, members=members)
        for path, members in by_block.items()
        if len(members) >= _FEWEST_TO_FILL
    ]


@dataclass(frozen=True)
class _Place:
    path: AttributePath = ()
    opening: Callable[[], Edits] = tuple
    """The edits that add the blocks on the way here."""
    absent_blocks: int = 0
    siblings: Sequence[Any] = ()
    """What the other blocks of the list have at this place."""

    def at(self, *steps: str | int) -> "_Place":
        siblings = [node_at(each, steps) for each in self.siblings]
        return _Place((*self.path, *steps), self.opening, self.absent_blocks, siblings)

    def experiment(self, kind: str, options: Callable[[], Iterable[Edits]]) -> Experiment:
        return Experiment(
            self.path, kind, lambda: ((*self.opening(), *each) for each in options()), "", self.absent_blocks
        )

    def trying(self, kind: str, values: Callable[[], Iterable[Any]]) -> Experiment:
        return self.experiment(kind, lambda: ((Edit(self.path, each),) for each in values()))


class _Lister:
    def __init__(self, schema: Block, candidates: Candidates) -> None:
        self._candidates = candidates
        timeouts = schema.nested.get(TIMEOUTS)
        self._can_time_out = bool(timeouts and "create" in timeouts.block.attributes)
        self._short_timeouts: Any = {"create": _SHORT_TIMEOUT}
        if TIMEOUTS in schema.blocks:
            self._short_timeouts = [self._short_timeouts]

    def body(self, schema: Block, draft: Draft, place: _Place) -> Iterator[Experiment]:
        for name in sorted({*schema.attributes, *schema.blocks}):
            attribute, here, node = schema.attributes.get(name), place.at(name), opened(draft.get(name))
            is_the_sdks = not place.path and (name == TIMEOUTS or (name == "id" and node is None))
            # As `tags_all` merges `tags` with the provider's defaults. It is optional only to please the SDK.
            is_merged = name.endswith("_all") and name.removesuffix("_all") in schema.attributes
            if is_merged and node is None and attribute and attribute.computed:
                continue
            if is_the_sdks or (attribute and not attribute.configurable):
                continue
            if reason := self._reason_to_leave(here.path, attribute):
                if caution.waits(name) and attribute and attribute.type == BOOL and self._can_time_out:
                    edits = Edit((TIMEOUTS,), self._short_timeouts), Edit(here.path, True)
                    yield here.experiment("failed create", functools.partial(list, [edits]))
                else:
                    yield Experiment(here.path, "set" if node is None else "change", held_back=reason)
            elif name in schema.nested and schema.nested[name].nesting is not Nesting.MAP:
                yield from self._nested(schema.nested[name], attribute, node, here)
            elif attribute:
                yield from self._attribute(attribute, node, here)

    def _reason_to_leave(self, path: AttributePath, attribute: Attribute | None) -> str:
        shape = shape_of(path)
        if any(given[: len(shape)] == shape for given in self._candidates.given):
            return ""
        if caution.guards_deletion(shape[-1]):
            return "it may keep the object from being deleted"
        if caution.waits(shape[-1]):
            return "it may make an apply wait for long"
        return "it is write-only" if attribute and attribute.write_only else ""

    def _attribute(self, attribute: Attribute, node: Any, here: _Place) -> Iterator[Experiment]:
        shape, current, type_ = shape_of(here.path), plain(node), attribute.type

        def values() -> list[Any]:
            # The API may know a block by this value, and then take two such blocks for one.
            taken = [] if type_ == BOOL else list(map(plain, here.siblings))
            return [each for each in self._candidates.values(shape, attribute, current) if each not in taken]

        is_collection = isinstance(type_, ListType | SetType | MapType)
        if node is not None and attribute.optional:
            yield here.trying("remove", lambda: [None])
        if OPAQUE in scalars(current):
            if shape in self._candidates.given:
                yield here.trying("change", lambda: self._candidates.given[shape])
            elif node is OPAQUE:
                yield Experiment(here.path, "change", held_back="it is secret, or comes from another object")
        elif len(given := self._candidates.given.get(shape, ())) > 1:
            kind = "set" if node is None else "change"
            for each in given:
                yield from [here.trying(kind, functools.partial(list, [each]))] if each != current else ()
        else:
            yield here.trying("flip" if type_ == BOOL else "set" if node is None else "change", values)
        if is_collection and node is not OPAQUE:
            yield from self._collection(attribute, node, here)
        elif current is not OPAQUE and current and type_ in (STRING, NUMBER):
            if not caution.names_another_object(shape[-1]):  # No object has the id 0.
                yield here.trying("zero", lambda: ["" if type_ == STRING else 0])
            if isinstance(current, str) and not caution.points_elsewhere(shape[-1]):
                for kind, text in respellings(current):
                    yield here.trying(kind, functools.partial(list, [text]))
        elif node is None and type_ == NUMBER and self._candidates.returned(shape):
            yield here.trying("zero", lambda: [0])  # Its default is not zero.

    def _collection(self, attribute: Attribute, node: Any, here: _Place) -> Iterator[Experiment]:
        def grown() -> Iterator[Any]:
            new = self._candidates.elements(shape_of(here.path), attribute, plain(node))
            if isinstance(node, dict):
                return ({**node, MADE_UP_KEY: each} for each in new)
            if node:
                return ([*node, each] for each in new)
            # Out of order, so that an API that sorts shows it.
            return (sorted(pair, key=str, reverse=True) for pair in itertools.pairwise(new))

        if node or not isinstance(attribute.type, MapType):
            yield here.trying("grow", grown)
        if isinstance(node, dict | list) and node:
            yield here.trying("empty", lambda: [type(node)()])
            yield from self._several(node, here, is_ordered=isinstance(attribute.type, ListType))

    def _several(self, node: Any, here: _Place, *, is_ordered: bool) -> Iterator[Experiment]:
        if len(node) > 1:
            yield here.trying(
                "shrink", lambda: [dict([*node.items()][:-1]) if isinstance(node, dict) else node[:-1]]
            )
            if is_ordered and plain(node) != plain(node)[::-1]:
                yield here.trying("reorder", lambda: [node[::-1]])

    def _nested(
        self, nested: Nested, attribute: Attribute | None, node: Any, here: _Place
    ) -> Iterator[Experiment]:
        is_bare = bool(attribute) and nested.is_single  # A nested attribute's one object is in no list.
        first = here if is_bare else here.at(0)
        if node and not (attribute.required if attribute else nested.min_items):
            yield here.trying("remove", lambda: [None])
        if node is OPAQUE or (node and not is_bare and opened(node[0]) is OPAQUE):
            yield Experiment(here.path, "change", held_back="an expression makes it")
            return

        def opening() -> Edits:
            return Edit(here.path, {} if is_bare else [{}]), *self.required(nested.block, first.path)

        if node:
            first = first if is_bare else replace(first, siblings=node[1:])
            yield from self.body(nested.block, node if is_bare else opened(node[0]), first)
        else:
            yield here.experiment("add block", lambda: self._filled(nested.block, first.path, opening()))
            inside = _Place(first.path, lambda: (*here.opening(), *opening()), here.absent_blocks + 1)
            yield from (
                each
                for each in self.body(nested.block, {}, inside)
                if not self._is_required(nested, each, first)
            )
        if nested.is_single or nested.max_items == 1:
            return
        if not nested.max_items or len(node or ()) < nested.max_items:
            yield here.experiment(
                "second block", lambda: self._second(nested.block, node, here.path, opening)
            )
        if node:
            yield from self._several(node, here, is_ordered=nested.nesting is Nesting.LIST)

    def _is_required(self, nested: Nested, experiment: Experiment, first: _Place) -> bool:
        """Adding the block sets what it requires."""
        attribute = nested.block.attributes.get(str(experiment.path[len(first.path)]))
        return bool(attribute and attribute.required and experiment.shape not in self._candidates.given)

    def required(self, schema: Block, path: AttributePath, choice: int = 0) -> Iterator[Edit]:
        """Fills a new block as far as it requires. Another `choice` gives other values."""
        for name in sorted({*schema.attributes, *schema.blocks}):
            attribute, nested, here = schema.attributes.get(name), schema.nested.get(name), (*path, name)
            if not (attribute.required if attribute else nested and nested.min_items):
                continue
            if nested:
                is_bare = bool(attribute) and nested.is_single
                yield Edit(here, {} if is_bare else [{}])
                yield from self.required(nested.block, here if is_bare else (*here, 0), choice)
            elif attribute and (values := self._candidates.values(shape_of(here), attribute)):
                yield Edit(here, values[choice % len(values)])

    def _filled(self, schema: Block, path: AttributePath, opening: Edits, choice: int = 0) -> Iterator[Edits]:
        """A block that requires nothing gets one optional value, since an empty one often means nothing."""
        if any(each.required for each in schema.attributes.values()) or not (
            schema.attributes or schema.blocks
        ):
            yield opening
            return
        free = (
            Edit((*path, name), values[choice % len(values)])
            for name, attribute in sorted(schema.attributes.items())
            if attribute.optional
            and not (attribute.nested or self._reason_to_leave((*path, name), attribute))
            if (values := self._candidates.values(shape_of((*path, name)), attribute))
        )
        fillings = list(itertools.islice(free, _MOST_FILLINGS))
        yield from ((*opening, each) for each in fillings)
        for name, nested in sorted(schema.blocks.items()) if not fillings else ():
            inner = (*path, name, 0)
            more = Edit((*path, name), [{}]), *self.required(nested.block, inner, choice)
            yield from itertools.islice(self._filled(nested.block, inner, (*opening, *more), choice), 2)

    def _second(
        self, schema: Block, node: Any, path: AttributePath, opening: Callable[[], Edits]
    ) -> Iterator[Edits]:
        place = (*path, len(node) if node else 1)
        new = Edit(place, {}), *self.required(schema, place, 1)
        if not node:
            pairs = self._filled(schema, (*path, 0), opening()), self._filled(schema, place, new, 1)
            yield from ((*one, *other) for one, other in zip(*pairs, strict=True))
            return
        # A copy of a block that works is the likeliest to work. What tells them apart must differ.
        model, changes = opened(node[-1]), list[Edit]()
        for name in sorted(model if isinstance(model, dict) else (), key=lambda name: "name" not in name):
            attribute, taken = schema.attributes.get(name), [plain(each).get(name) for each in node if each]
            if (
                attribute
                and OPAQUE not in scalars(model[name])
                and not self._reason_to_leave((*place, name), attribute)
            ):
                values = self._candidates.values(shape_of((*place, name)), attribute, plain(model[name]))
                changes += [Edit((*place, name), each) for each in values if each not in taken][:1]
        # Beside a name, only a number such as a port may have to differ. With no name, anything may.
        keys = [each for each in changes if each.path[-1] == "name" or type(each.value) is int]
        if len(first := keys if "name" in schema.attributes else changes) > 1:
            yield Edit(place, model), *first
        yield from ((Edit(place, model), each) for each in changes)
        yield from self._filled(schema, place, new, 1)
