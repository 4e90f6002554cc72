"""A run as one HTML page, with a timeline for each step. It loads nothing and runs no script."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from pytest_tfacc.reports.coverage import RESOURCE_ACTIONS, Share
from pytest_tfacc.reports.explorations import MEANINGS, by_type, grids_of, summary_sentence
from pytest_tfacc.reports.grouping import group_failures, notices_in
from pytest_tfacc.reports.record import CallRecord, CaseRecord, StepRecord, TransitionRecord
from pytest_tfacc.reports.text import counted, some_of
from pytest_tfacc.reports.verdict import Verdict

_DIFF_LINE = re.compile(r"\s*(-/\+|\+/-|[-+~#])")
_DIFF_CLASSES = {"+": "add", "-": "remove", "~": "change", "#": "aside", "-/+": "change", "+/-": "change"}
_MOST_ROWS = 24
_MOST_MARKS = 300
_AROUND = "refresh and plan"
_OWN = "the test"
_UNTOLD = "API calls"


@dataclass(frozen=True)
class Mark:
    at: float
    """In percent of the axis, as all positions here."""
    call: CallRecord


@dataclass
class Row:
    label: str
    is_operation: bool
    marks: list[Mark] = field(default_factory=list)
    slots: list[int] = field(default_factory=list)
    start: float = 0
    width: float = 0

    @property
    def action(self) -> str:
        return self.label.partition(" ")[0] if self.is_operation else ""


@dataclass(frozen=True)
class Stretch:
    state: str
    """Empty while no call has told it."""
    start: float
    width: float
    is_away: bool
    """Whether it differs from the state that the step ends in, having come and gone."""


@dataclass(frozen=True)
class Lane:
    name: str
    subject: str
    changes: int
    stretches: list[Stretch]


@dataclass(frozen=True)
class Timeline:
    rows: list[Row]
    lanes: list[Lane]
    left_out: int
    """The rows and lanes that did not fit."""


def format_html(verdict: Verdict) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "some_of": some_of, "diff_class": _diff_class}
    environment.globals |= {"timelines": _timelines, "Share": Share, "ACTIONS": RESOURCE_ACTIONS}
    environment.globals["MEANINGS"] = MEANINGS
    tests = sorted(verdict.report.tests, key=lambda test: (test.outcome != "failed", not test.findings))
    return environment.get_template("report.html").render(
        verdict=verdict,
        report=verdict.report,
        tests=tests,
        findings=group_failures(tests),
        notices=notices_in(tests),
        grids=grids_of(tests),
        explored_sentence=summary_sentence(by_type(tests)),
    )


def _timelines(test: CaseRecord) -> list[tuple[StepRecord, Timeline]]:
    known: dict[tuple[str, str], str] = {}
    return [(step, lay_out(step, known)) for step in test.steps]


def _diff_class(line: str) -> str:
    symbol = _DIFF_LINE.match(line)
    return _DIFF_CLASSES[symbol[1]] if symbol else ""


def lay_out(step: StepRecord, known: dict[tuple[str, str], str]) -> Timeline:
    """`known` holds each object's state from the steps before, and is brought up to date."""
    events = _events(step)
    size = 100 / max(len(events), 1)
    rows: dict[str, Row] = {}
    position: dict[int, float] = {}
    for slot, (label, index) in enumerate(events):
        row = rows.setdefault(label, Row(label, label not in (_AROUND, _OWN, _UNTOLD)))
        row.slots.append(slot)
        row.start, row.width = row.slots[0] * size, (slot + 1 - row.slots[0]) * size
        if index is not None:
            position[index] = (slot + 0.5) * size
            if len(row.marks) < _MOST_MARKS:
                row.marks.append(Mark(position[index], step.calls[index]))
    changes: dict[tuple[str, str], list[TransitionRecord]] = {}
    for each in step.transitions:
        if each.call in position:
            changes.setdefault((each.name, each.object), []).append(each)
    lanes = [_lane(own, position, known.get(key, "")) for key, own in changes.items()]
    known |= {key: own[-1].state for key, own in changes.items()}
    lanes.sort(key=lambda lane: -lane.changes)
    left_out = len(rows) + len(lanes) - min(len(rows), _MOST_ROWS) - min(len(lanes), _MOST_ROWS)
    return Timeline(list(rows.values())[:_MOST_ROWS], lanes[:_MOST_ROWS], left_out)


def _events(step: StepRecord) -> list[tuple[str, int | None]]:
    """Each call with its row. An operation that made no call gets a place before the next one that did."""
    applied = set(step.operations)
    heard = {call.operation for call in step.calls}
    waiting = dict.fromkeys(step.operations)
    events: list[tuple[str, int | None]] = []
    for index, call in enumerate(step.calls):
        if heard.isdisjoint(waiting) and index >= step.calls_before_apply > 0:
            events += [(operation, None) for operation in waiting]
            waiting.clear()
        if call.operation in waiting:
            for earlier in list(itertools.takewhile(call.operation.__ne__, waiting)):
                events += [] if earlier in heard else [(earlier, None)]
                del waiting[earlier]
            del waiting[call.operation]
        events.append((_row_of(call, applied), index))
    return [*events, *((operation, None) for operation in waiting)]


def _row_of(call: CallRecord, applied: set[str]) -> str:
    if call.operation is None:
        return _OWN if call.by_test else _UNTOLD
    return call.operation if call.operation in applied or call.operation.startswith("import ") else _AROUND


def _lane(changes: Sequence[TransitionRecord], position: dict[int, float], first: str) -> Lane:
    def stretches() -> Iterator[Stretch]:
        states = [first, *(each.state for each in changes)]
        edges = [0.0, *(position[each.call] for each in changes), 100.0]
        for index, (state, (start, end)) in enumerate(zip(states, itertools.pairwise(edges), strict=True)):
            yield Stretch(state, start, end - start, is_away=index > 0 and state != states[-1])

    return Lane(changes[0].name, changes[0].address or changes[0].object, len(changes), list(stretches()))
