"""What exploring did, laid out for the reports: attributes against experiments, and totals by type."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pytest_tfacc.reports.coverage import Share
from pytest_tfacc.reports.record import CaseRecord, ExperimentOutcome, ExperimentRecord, ExplorationRecord
from pytest_tfacc.reports.text import counted

MEANINGS: dict[ExperimentOutcome, str] = {
    "finding": "with a finding",
    "passed": "passed",
    "planned": "planned by a dry run",
    "unrecorded": "with no recording",
    "over budget": "over budget",
    "refused": "refused",
    "skipped": "skipped",
}
"""Of several experiments in one cell, the outcome that comes first here is shown."""
SUMMARY_HEADINGS = ("type", "attributes explored", "passed", "findings", "not run")
_RAN = ("finding", "passed")
_COMMON_KINDS = ("set", "change", "flip", "zero", "remove", "grow", "shrink", "empty", "reorder")


@dataclass(frozen=True)
class Experiments:
    """Some experiments, such as those of a cell, an attribute or a type."""

    members: Sequence[ExperimentRecord]

    @property
    def counts(self) -> dict[ExperimentOutcome, int]:
        counts = Counter(each.outcome for each in self.members)
        return {outcome: counts[outcome] for outcome in MEANINGS if counts[outcome]}

    @property
    def outcome(self) -> ExperimentOutcome | None:
        return next(iter(self.counts), None)

    @property
    def tally(self) -> str:
        return ", ".join(f"{count:,} {MEANINGS[outcome]}" for outcome, count in self.counts.items())

    @property
    def notes(self) -> list[str]:
        """Those of the experiments that decide the outcome."""
        outcome = self.outcome
        return list(
            dict.fromkeys(each.note for each in self.members if each.note and each.outcome == outcome)
        )

    @property
    def explored(self) -> Share:
        """The attributes on which an experiment ran."""
        own = [each for each in self.members if each.path and each.kind != "fill"]
        reached = {each.path for each in own if each.outcome in _RAN}
        return Share(len(reached), len({each.path for each in own}))

    def by(self, field: str) -> dict[str, "Experiments"]:
        groups: dict[str, list[ExperimentRecord]] = {}
        for each in self.members:
            groups.setdefault(getattr(each, field), []).append(each)
        return {key: Experiments(groups[key]) for key in sorted(groups)}


@dataclass(frozen=True)
class Grid:
    test: CaseRecord
    record: ExplorationRecord
    experiments: Experiments
    on_the_whole: dict[str, Experiments]
    """By kind, those that are about no attribute, such as `import`."""
    kinds: list[str]
    rows: dict[str, Experiments]


def grids_of(tests: Iterable[CaseRecord]) -> list[Grid]:
    """One for each resource that a test explored. Those with a finding come first."""
    grids = [_grid(test, record) for test in tests for record in test.explorations]
    return sorted(grids, key=lambda grid: (grid.experiments.outcome != "finding", grid.record.address))


def _grid(test: CaseRecord, record: ExplorationRecord) -> Grid:
    experiments = Experiments(record.experiments)
    rows = experiments.by("path")
    whole = rows.pop("", Experiments(())).by("kind")
    used = {each.kind for each in record.experiments if each.path}
    kinds = [
        *filter(used.__contains__, _COMMON_KINDS),
        *sorted(used.difference(_COMMON_KINDS), key=str.lower),
    ]
    return Grid(test, record, experiments, whole, kinds, rows)


def by_type(tests: Iterable[CaseRecord]) -> dict[str, Experiments]:
    """The types with a finding come first."""
    members: dict[str, list[ExperimentRecord]] = {}
    for record in (record for test in tests for record in test.explorations):
        members.setdefault(record.type, []).extend(record.experiments)
    types = [(name, Experiments(own)) for name, own in members.items()]
    return dict(sorted(types, key=lambda pair: (pair[1].outcome != "finding", pair[0])))


def summary_row(name: str, experiments: Experiments) -> list[str]:
    explored, counts = experiments.explored, experiments.counts
    passed, findings = counts.get("passed", 0), counts.get("finding", 0)
    numbers = passed, findings, len(experiments.members) - passed - findings
    return [name, f"{explored.part:,}/{explored.whole:,}", *(f"{number:,}" for number in numbers)]


def summary_sentence(types: dict[str, Experiments]) -> str:
    everything = Experiments([each for own in types.values() for each in own.members])
    shares = [own.explored for own in types.values()]
    explored = Share(sum(each.part for each in shares), sum(each.whole for each in shares))
    return (
        f"Attributes explored: {explored}, in {counted(len(types), 'resource type')}. "
        f"Experiments: {everything.tally or 'none'}."
    )
