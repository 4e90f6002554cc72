"""The steps that make up the trial of each kind of experiment."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.experiments import FILL, Experiment
from pytest_tfacc.explore.choosing.offline import Planned, Planner
from pytest_tfacc.explore.editing.drafts import Edit, Edits, attribute_of
from pytest_tfacc.explore.editing.subjects import Subject

UPGRADE = "upgrade from "


class Move(NamedTuple):
    """A step of a trial. `vanish` deletes the object, and then has the provider read it."""

    kind: Literal["apply", "plan", "import", "destroy", "vanish"]
    edits: Edits = ()
    release: str | None = None


BASE, IMPORT, DESTROY = Move("apply"), Move("import"), Move("destroy")


def applies_in(moves: Sequence[Move]) -> int:
    return sum(move.kind == "apply" for move in moves)


def moves_on_the_whole(experiment: Experiment) -> list[Move]:
    if experiment.kind == "import":
        return [BASE, IMPORT]
    if experiment.kind == "delete":
        return [BASE, Move("vanish")]
    return [Move("apply", release=experiment.kind.removeprefix(UPGRADE)), Move("plan")]


def moves_of(subject: Subject, experiment: Experiment, planned: Planned, planner: Planner) -> list[Move]:
    """There are none if the change cannot show anything, or if it may name another's object."""
    changed, kind = Move("apply", planned.edits), experiment.kind
    if kind == "failed create":
        return [changed]
    # A default name or path may be that of an object which is not the test's.
    if kind in ("remove", "zero") and caution.says_where(experiment.shape[-1]):
        is_only_updated = planned.change and planned.change.action == "update" and not planned.is_idle
        if not is_only_updated:
            return []
    if planned.replaces:
        return [changed, IMPORT]
    if planned.is_idle:
        # Only new objects can tell whether the two configs mean the same.
        if kind == "remove":
            return [BASE, changed, DESTROY, changed, BASE]
        return (
            [BASE, changed, DESTROY, changed] if kind in ("set", "change", "flip", "grow", "shrink") else []
        )
    there_and_back = [BASE, changed, IMPORT, *_way_back(subject, experiment, planned, planner)]
    if kind == "remove":
        return [*there_and_back, DESTROY, changed, BASE]
    is_main = kind in ("set", "change", "flip", "add block", "second block", FILL)
    return [*there_and_back, DESTROY, changed] if is_main else there_and_back


def _way_back(subject: Subject, experiment: Experiment, planned: Planned, planner: Planner) -> list[Move]:
    """A flag that was unset is also turned the other way, unless removing it does just that."""
    attribute = attribute_of(subject.schema, experiment.shape)
    if experiment.kind != "flip" or not (experiment.is_unset and attribute):
        return [BASE]
    edits = tuple(
        Edit(path, not value if path == experiment.path else value) for path, value in planned.edits
    )
    opposite = planner.plan(subject, edits)
    if opposite.refusal or opposite.replaces or (opposite.is_idle and not attribute.computed):
        return [BASE]
    return [Move("apply", edits)] if opposite.is_idle else [Move("apply", edits), BASE]
