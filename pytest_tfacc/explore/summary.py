"""What an exploration did and did not reach, in a few lines."""

from collections import Counter
from collections.abc import Iterator

from pytest_tfacc.reports.record import ExperimentRecord, ExplorationRecord
from pytest_tfacc.reports.text import columns, counted, some_of

STOPPED = "stopped early: "
"""How the note of each experiment begins that an earlier one kept from being made."""
_MOST_LINES = 12
_MOST_NAMES = 8


def summary_of(record: ExplorationRecord, record_command: str, *, dry_run: bool) -> str:
    if record.note:
        return f"{record.address} was not explored: {record.note}"
    by_outcome: dict[str, list[ExperimentRecord]] = {}
    for each in record.experiments:
        by_outcome.setdefault(each.outcome, []).append(each)
    applies = sum(each.applies for each in record.experiments if each.outcome != "unrecorded")
    counts = Counter({outcome: len(own) for outcome, own in by_outcome.items()})
    tally = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    verb = "would explore" if dry_run else "explored"
    lines = [f"{verb} {record.address} in {applies} {'apply' if applies == 1 else 'applies'}: {tally}"]
    if planned := by_outcome.get("planned"):
        rows = [
            (each.kind, each.path, f"{each.applies} {'apply' if each.applies == 1 else 'applies'}")
            for each in planned
        ]
        lines += columns(rows, gaps=(2, 2)).splitlines()
    lines += _not_explored(record)
    if unrecorded := by_outcome.get("unrecorded"):
        lines.append(f"unexplored, with no recording: {some_of([*map(_title, unrecorded)], _MOST_NAMES)}")
        lines.append(f"To record just {'that' if len(unrecorded) == 1 else 'those'}: {record_command}")
    if over := by_outcome.get("over budget"):
        lines.append(f"over budget: {some_of([*map(_title, over)], _MOST_NAMES)}")
    return "\n  ".join(lines)


def _not_explored(record: ExplorationRecord) -> Iterator[str]:
    """Tells of the attributes that no experiment reached, where the user can do something about it."""
    reached = {each.path for each in record.experiments if each.outcome in ("passed", "finding", "planned")}
    notes: dict[str, str] = {}
    for each in record.experiments:
        if "values={" in each.note and each.path not in reached:
            notes.setdefault(each.path, f"not explored: {each.path}: {each.note}")
        elif each.note.startswith(STOPPED):
            notes.setdefault("", each.note)
    lines = [line for _, line in sorted(notes.items(), key=lambda item: bool(item[0]))]
    yield from lines[:_MOST_LINES]
    if len(lines) > _MOST_LINES:
        yield f"{counted(len(lines) - _MOST_LINES, 'more attribute')} not explored; --tfacc-report lists all."


def _title(experiment: ExperimentRecord) -> str:
    return f"{experiment.kind} {experiment.path}".rstrip()
