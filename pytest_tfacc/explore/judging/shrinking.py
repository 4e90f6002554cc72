"""Confirming a finding on a fresh object, with the fewest steps and attributes that still show it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.moves import DESTROY, Move
from pytest_tfacc.explore.editing.drafts import (
    OPAQUE,
    Edit,
    Edits,
    Shape,
    attribute_of,
    block_of,
    scalars,
    shape_of,
)
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.explore.judging.oracles import UPDATE_FAILS, Suspect
from pytest_tfacc.model.findings import Code
from pytest_tfacc.values.paths import AttributePath

_MOST_TRIALS = 5


def shorter(moves: Sequence[Move], suspect: Suspect) -> list[list[Move]]:
    """Lists the ways to show a finding, the shortest first. The last is sure to."""
    upto, code = list(moves[: suspect.position + 1]), suspect.finding.code
    start = max((index + 1 for index, move in enumerate(upto[:-1]) if move.kind == "destroy"), default=0)
    *applies, last = [move for move in upto[start:-1] if move.kind == "apply"] + upto[-1:]
    if suspect.finding.summary.startswith(UPDATE_FAILS):
        return [[last, DESTROY, applies[-1], last]]
    if code in (Code.HISTORY_DEPENDENT, Code.IGNORED_INPUT) and applies:
        # What an update leaves is judged by new objects with the configs before and after it.
        ending = [last, DESTROY, last]
        return [
            [applies[-1], *ending],
            *([[applies[-1], DESTROY, *applies, *ending]] if len(applies) > 1 else []),
        ]
    fewest = 0 if last.kind == "apply" and code != Code.SILENT_UPDATE else 1
    return [
        [*applies[len(applies) - count :], last]
        for count in range(min(fewest, len(applies)), len(applies) + 1)
    ]


def smaller(
    subject: Subject,
    moves: Sequence[Move],
    kept: Sequence[Shape],
    is_valid: Callable[[Edits], bool],
    shows: Callable[[Sequence[Move]], bool | None],
) -> Sequence[Move]:
    """Drops the arguments that the finding does not need. `shows` gives `None` if it cannot tell."""
    needed = [*kept, *(shape_of(path) for move in moves for path, _ in move.edits)]
    spare: list[Edit] = []
    for path in _optional(subject, subject.draft, (), needed):
        if all(is_valid((*edits, *spare, Edit(path, None))) for edits in _configs(moves)):
            spare.append(Edit(path, None))
    waiting = [spare] if spare else []
    for _ in range(_MOST_TRIALS):
        if not waiting:
            break
        dropped = waiting.pop(0)
        fewer = [move._replace(edits=(*move.edits, *dropped)) for move in moves]
        if (shown := shows(fewer)) is None:
            break
        if shown:
            moves = fewer
        elif len(dropped) > 1:
            waiting += [dropped[: len(dropped) // 2], dropped[len(dropped) // 2 :]]
    return moves


def _configs(moves: Sequence[Move]) -> list[Edits]:
    return list({repr(move.edits): move.edits for move in moves if move.kind == "apply"}.values())


def _optional(
    subject: Subject, body: dict[str, Any], path: AttributePath, needed: list[Shape]
) -> Iterator[AttributePath]:
    schema = block_of(subject.schema, shape_of(path))
    for name, node in body.items():
        here, shape = (*path, name), shape_of((*path, name))
        if shape in needed or caution.guards_deletion(name) or caution.waits(name) or shape == ("timeouts",):
            continue
        attribute, nested = attribute_of(subject.schema, shape), schema.blocks.get(name)
        is_optional = attribute.optional if attribute else bool(nested and not nested.min_items)
        is_on_the_way = any(each[: len(shape)] == shape for each in needed)
        # Without its name, or what it refers to, it may be another object: one that is not the test's.
        if is_optional and not is_on_the_way and OPAQUE not in scalars(node) and not caution.says_where(name):
            yield here
        elif nested and isinstance(node, list):
            for index, inner in enumerate(node):
                yield from _optional(subject, inner, (*here, index), needed)
