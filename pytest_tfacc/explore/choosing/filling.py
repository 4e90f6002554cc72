"""Setting all of a block's unset attributes in one trial, to learn which to try first by themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.choosing.offline import Planned, Planner, words_in
from pytest_tfacc.explore.editing.drafts import Edits
from pytest_tfacc.explore.editing.subjects import Subject


class Member(NamedTuple):
    experiment: Experiment
    planned: Planned


def groups_of(
    subject: Subject, experiments: Sequence[Experiment], planner: Planner, candidates: Candidates
) -> list[list[Member]]:
    """Those that update the object, and those that replace it. One that removes an argument is left out."""
    members = []
    for each in experiments:
        options = planner.accepted(subject, each.options(), candidates)
        planned = next((one for one in options if not (one.refusal or one.is_idle)), None)
        if planned and all(value is not None for _, value in planned.edits):
            members.append(Member(each, planned))
    return [[each for each in members if each.planned.replaces == replaces] for replaces in (False, True)]


def together(subject: Subject, group: Sequence[Member], planner: Planner) -> tuple[list[Member], Planned]:
    """As many of the group as the provider takes at once."""
    planned = planner.plan(subject, _merged(group))
    if not planned.refusal:
        return list(group), planned
    kept: list[Member] = []
    for member in group:
        if not (more := planner.plan(subject, _merged([*kept, member]))).refusal:
            kept, planned = [*kept, member], more
    return kept, planned


def after_refusal(group: Sequence[Member], complaint: str) -> list[list[Member]]:
    """The group without those that the API names, or else its halves."""
    if named := named_in(group, complaint):
        return [[each for each in group if each not in named]]
    return [list(group[: len(group) // 2]), list(group[len(group) // 2 :])]


def named_in(group: Sequence[Member], text: str) -> list[Member]:
    words = words_in(text)
    return [each for each in group if each.experiment.shape[-1] in words]


def _merged(group: Sequence[Member]) -> Edits:
    """They all begin by adding the same blocks, which must happen once."""
    return tuple({repr(edit): edit for each in group for edit in each.planned.edits}.values())
