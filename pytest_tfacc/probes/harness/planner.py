"""Planning one object as if its permanent diffs were under `ignore_changes`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pytest_tfacc.engines.reference.walks.changes import PlannedChange
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.values.paths import AttributePath, covers, overlaps
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import changed_paths, value_at

_MOST_ROUNDS = 8
"""One diff may hide another, as a replacement hides every update."""


@dataclass(frozen=True)
class Planner:
    declared: Instance
    ignored: tuple[AttributePath, ...] = ()
    remaining: tuple[AttributePath, ...] = ()
    """What each plan changes even so, such as a computed value that is always unknown."""

    @cached_property
    def instance(self) -> Instance:
        """The instance to plan with."""
        if not self.ignored:
            return self.declared
        resource = self.declared.resource
        ignored = [*resource.lifecycle.ignore_changes, *((path, resource.body.span) for path in self.ignored)]
        lifecycle = replace(resource.lifecycle, ignore_changes=ignored)
        instance = replace(self.declared, resource=replace(resource, lifecycle=lifecycle))
        instance.address = self.declared.address
        return instance

    def is_empty(self, change: PlannedChange | None) -> bool:
        """Whether there is a plan, and it changes nothing but the permanent diffs."""
        if change and change.action == "update" and self.remaining:
            paths = changed_paths(change.before, change.after)
            return all(any(covers(each, path) for each in self.remaining) for path in paths)
        return change is not None and change.action == "no-op"

    def excludes(self, path: AttributePath) -> bool:
        return any(overlaps(path, each) for each in (*self.ignored, *self.remaining))

    def settled(self, plan: Callable[["Planner"], PlannedChange | None]) -> "Planner | None":
        """Gives the planner for which `plan` is empty, or `None` if ignoring attributes cannot make it so."""
        planner = self
        for _ in range(_MOST_ROUNDS):
            change = plan(planner)
            if change is None or change.action == "no-op":
                return planner if change else None
            if causes := _causes(change, planner.ignored):
                planner = replace(planner, ignored=(*planner.ignored, *causes))
            elif change.action == "update":
                return replace(planner, remaining=tuple(changed_paths(change.before, change.after)))
            else:
                break
        return None


def _causes(change: PlannedChange, ignored: tuple[AttributePath, ...]) -> list[AttributePath]:
    """Picks the likeliest causes of a change.

    Unknown values only follow from one, and so, in SDKv2, does a null that becomes empty.
    """
    likely, possible = [], []
    for path in dict.fromkeys(_ignorable_paths(change)):
        before, after = (value_at(each, path) or null() for each in (change.before, change.after))
        if path not in ignored and after.is_known:
            possible.append(path)
            if after.is_wholly_known and (before.data or after.data):
                likely.append(path)
    return likely or possible


def _ignorable_paths(change: PlannedChange) -> Iterator[AttributePath]:
    for path in change.replace_paths or changed_paths(change.before, change.after):
        holders = (path[:length] for length in range(1, len(path)))
        yield next((each for each in holders if _is_opaque(each, change.before, change.after)), path)


def _is_opaque(path: AttributePath, before: Value, after: Value) -> bool:
    """Whether `ignore_changes` cannot reach into it: it is a set, or its parts do not line up."""
    old, new = value_at(before, path), value_at(after, path)
    if old is None or new is None or old.is_null or new.is_null or isinstance(new.type, SetType):
        return True
    return isinstance(new.data, tuple) and len(new.data) != len(old.data)
