"""Finding what every plan of an object changes, so that the probes can judge the rest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pytest_tfacc.model.plan import Change
from pytest_tfacc.values.paths import AttributePath, covers, overlaps
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import value_at

_MOST_ROUNDS = 8
"""One diff may hide another, as a replacement hides every update."""


@dataclass(frozen=True)
class PermanentDiffs:
    ignored: tuple[AttributePath, ...] = ()
    """What to plan as if it were under `ignore_changes`."""
    remaining: tuple[AttributePath, ...] = ()
    """What each plan changes even so, such as a computed value that is always unknown."""

    def explain(self, change: Change | None) -> bool:
        """Whether there is a plan, and it changes nothing but the permanent diffs."""
        if change and change.action == "update" and self.remaining:
            return all(any(covers(each, path) for each in self.remaining) for path in change.differences)
        return change is not None and change.action == "no-op"

    def excludes(self, path: AttributePath) -> bool:
        return any(overlaps(path, each) for each in (*self.ignored, *self.remaining))


def permanent_diffs(plan: Callable[[PermanentDiffs], Change | None]) -> PermanentDiffs | None:
    """Finds what must be left out for `plan` to be empty. Gives `None` if nothing makes it so."""
    ignored: tuple[AttributePath, ...] = ()
    for _ in range(_MOST_ROUNDS):
        change = plan(PermanentDiffs(ignored))
        if change is None or change.action == "no-op":
            return PermanentDiffs(ignored) if change else None
        if not (causes := _causes(change, ignored)):
            return PermanentDiffs(ignored, change.differences) if change.action == "update" else None
        ignored += tuple(causes)
    return None


def _causes(change: Change, ignored: tuple[AttributePath, ...]) -> list[AttributePath]:
    """Picks the likeliest causes of a change.

    Unknown values only follow from one, and so, in SDKv2, does a null that becomes empty.
    """
    likely, possible = [], []
    for path in dict.fromkeys(_ignorable_paths(change)):
        before, after = (value_at(each, path) or null() for each in (change.before_value, change.after_value))
        if path not in ignored and after.is_known:
            possible.append(path)
            if after.is_wholly_known and (before.data or after.data):
                likely.append(path)
    return likely or possible


def _ignorable_paths(change: Change) -> Iterator[AttributePath]:
    for path in change.replace_paths or change.differences:
        holders = (path[:length] for length in range(1, len(path)))
        yield next(
            (each for each in holders if _is_opaque(each, change.before_value, change.after_value)), path
        )


def _is_opaque(path: AttributePath, before: Value, after: Value) -> bool:
    """Whether `ignore_changes` cannot reach into it: it is a set, or its parts do not line up."""
    old, new = value_at(before, path), value_at(after, path)
    if old is None or new is None or old.is_null or new.is_null or isinstance(new.type, SetType):
        return True
    return isinstance(new.data, tuple) and len(new.data) != len(old.data)
