"""Exploring one resource: making its experiments in turn, within the budget."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pytest_tfacc.explore.choosing import filling
from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.choosing.experiments import FILL, Experiment, experiments_of
from pytest_tfacc.explore.choosing.moves import BASE, DESTROY, UPGRADE, Move, moves_of, moves_on_the_whole
from pytest_tfacc.explore.choosing.offline import Planned, Planner, repairs
from pytest_tfacc.explore.editing.drafts import Edits, Shape, attribute_of, block_of
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable
from pytest_tfacc.explore.judging import oracles, refusals
from pytest_tfacc.explore.judging.confirming import Confirmer
from pytest_tfacc.explore.judging.oracles import Suspect
from pytest_tfacc.explore.running.budget import Budget, OverBudget, Unrecorded
from pytest_tfacc.explore.running.trials import Trial
from pytest_tfacc.explore.summary import STOPPED
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.reports.record import ExperimentOutcome, ExperimentRecord
from pytest_tfacc.values.paths import overlaps

_MOST_REFUSALS = 2
"""Of the API, for one experiment."""
_MOST_FILLS = 4
"""Trials for one block."""
_LONGEST_NOTE = 200


@dataclass(frozen=True)
class Brief:
    """What the user and the test ask of an exploration."""

    candidates: Candidates
    is_skipped: Callable[[Experiment], bool]
    releases: Sequence[str]
    variables: Mapping[str, Any]
    has_api: bool
    dry_run: bool
    clean: Callable[[str], str]
    """Removes secrets from a text, which must happen before it is cut short."""


class _Result(NamedTuple):
    outcome: ExperimentOutcome
    note: str = ""
    trial: Trial | None = None


class Explorer:
    def __init__(self, subject: Subject, brief: Brief, planner: Planner, budget: Budget) -> None:
        self.findings: list[Finding] = []
        self._subject = subject
        self._brief = brief
        self._planner = planner
        self._budget = budget
        self._confirmer = Confirmer(
            subject, budget, lambda edits: not planner.plan(subject, edits).refusal, brief.variables
        )
        whole = ["import", *["delete"] * brief.has_api, *(UPGRADE + each for each in brief.releases)]
        self._experiments = [Experiment((), kind) for kind in whole]
        self._experiments += experiments_of(subject.schema, subject.draft, brief.candidates, budget.applies)
        self._records: dict[Experiment, ExperimentRecord] = {}
        self._stopped = ""
        self._known: set[tuple[str, Shape]] = set()
        """The attributes that were reported."""
        self._unsound: set[tuple[str, Shape]] = set()
        """Those that go wrong under the test's own config. Its own step has had its say on them."""
        self._filled: set[Experiment] = set()
        """The experiments whose change went well as a part of a fill."""
        self._leads: list[tuple[Suspect, list[Experiment]]] = []
        """What the last fill showed, each with the experiments that may show it alone."""

    @property
    def records(self) -> list[ExperimentRecord]:
        """A fill that was not made says nothing that its members do not."""
        return [
            each
            for each in self._records.values()
            if each.kind != FILL or each.outcome not in ("skipped", "over budget")
        ]

    def explore(self, progress: Callable[[str], object]) -> None:
        for number, experiment in enumerate(self._in_turn(), 1):
            progress(f"experiment {number} of {len(self._experiments)}, {experiment.title}")
            self._record(experiment)
            while self._leads:
                suspect, likely = self._leads.pop(0)
                for each in likely:
                    if self._is_news(suspect.place):
                        self._record(each)
        self.findings += self._budget.leftovers

    def _in_turn(self) -> Iterator[Experiment]:
        """What a fill passed comes last, but for the top level, where Update may miss a lone change."""
        later = []
        for each in self._experiments:
            if each in self._filled and len(each.shape) > 1:
                later.append(each)
            else:
                yield each
        yield from later

    def _record(self, experiment: Experiment) -> None:
        if experiment in self._records:
            return
        before = self._budget.planned
        try:
            result = _Result("skipped", self._stopped) if self._stopped else self._make(experiment)
        except OverBudget:
            is_filled = experiment in self._filled
            result = _Result("passed", "only as a part of a fill") if is_filled else _Result("over budget")
        except Unrecorded as reason:
            result = _Result("unrecorded", str(reason))
        except Unexplorable as reason:
            self._stopped = f"{STOPPED}{reason}"
            result = _Result("skipped", self._stopped)
        self._records[experiment] = ExperimentRecord(
            path=".".join(experiment.shape),
            kind=experiment.kind,
            outcome=result.outcome,
            note=" ".join(result.note.split()),
            applies=self._budget.planned - before,
        )

    def _make(self, experiment: Experiment) -> _Result:
        if experiment.kind == FILL:
            return self._fill(experiment)
        if not experiment.path:
            return self._try(experiment, moves_on_the_whole(experiment))
        if reason := self._reason_to_skip(experiment):
            return _Result("skipped", reason)
        self._budget.require_room(experiment.title)
        complaints = ["no value is known for it"]
        options, tries = self._options(experiment.options(), complaints), 0
        while tries < _MOST_REFUSALS and (planned := next(options, None)):
            if not (moves := moves_of(self._subject, experiment, planned, self._planner)):
                return _Result(
                    "skipped", "it plans nothing" if planned.is_idle else "it may name another's object"
                )
            result = self._try(experiment, moves)
            if result.outcome == "refused" and result.trial and refusals.may_be_creatable(result.trial):
                changed = Move("apply", planned.edits)
                result = self._try(experiment, [changed, DESTROY, BASE, changed])
            error = result.trial and refusals.refusal_in(experiment, result.trial)
            if result.outcome != "refused" or not error:
                return result
            complaints.append(result.note)
            hinted = repairs(self._subject, planned.edits, error, self._brief.candidates)
            options, tries = itertools.chain(self._options(hinted, []), options), tries + 1
        return _Result(
            "refused", f"{_gist(self._brief.clean(complaints[-1]))}.{self._how_to_supply(experiment)}"
        )

    def _reason_to_skip(self, experiment: Experiment) -> str:
        if self._brief.is_skipped(experiment):
            return "`skip` names it"
        if {"all", experiment.shape[0]} & {*self._subject.ignored}:
            return "`ignore_changes` names it"
        if experiment.held_back:
            return f"{experiment.held_back}.{self._how_to_supply(experiment)}"
        place = str(self._subject.object.address.in_config), experiment.shape
        return "it has a finding already" if place in self._known | self._unsound else ""

    def _options(self, options: Iterable[Edits], complaints: list[str]) -> Iterator[Planned]:
        """Yields the options that the provider takes. One that plans nothing comes only if all do."""
        idle, is_any_planned = [], False
        for planned in self._planner.accepted(self._subject, options, self._brief.candidates):
            if planned.refusal:
                complaints.append(planned.refusal)
            elif planned.is_idle:
                idle.append(planned)
            else:
                is_any_planned = True
                yield planned
        yield from () if is_any_planned else idle[:1]

    def _fill(self, fill: Experiment) -> _Result:
        """It only gives leads, since values that were made up one by one may make no sense together."""
        subject, planner = self._subject, self._planner
        self._budget.require_room(fill.title)
        due = [each for each in fill.members if each not in self._records and not self._reason_to_skip(each)]
        waiting = filling.groups_of(subject, due, planner, self._brief.candidates)
        result, trials = _Result("skipped"), 0
        while waiting and trials < _MOST_FILLS:
            if len(group := waiting.pop(0)) > 1:
                group, planned = filling.together(subject, group, planner)
            if len(group) < 2:
                continue
            trials += 1
            try:
                trial = self._run(fill, moves_of(subject, fill, planned, planner))
            except OverBudget:
                break
            if trial is None:
                result = _Result("planned")
            elif leads := self._news(replace(fill, path=()), trial):
                self._leads += [(each, self._likely(fill, group, each)) for each in leads]
                if not any(each.step.errors for each in trial.observed if each.move.kind == "apply"):
                    self._filled |= {each.experiment for each in group}.difference(
                        *dict(self._leads).values()
                    )
                result = _Result("passed", "it gave a lead for other experiments")
            elif trial.is_unrecorded:
                raise Unrecorded("its recording no longer fits")
            elif error := refusals.refusal_in(replace(fill, path=()), trial):
                waiting += filling.after_refusal(group, str(error))
                refused = _Result("refused", _gist(trial.clean(str(error))))
                result = result if result.outcome == "passed" else refused
            else:
                self._filled |= {each.experiment for each in group}
                result = _Result("passed", ", ".join(each.experiment.shape[-1] for each in group))
        return result

    def _likely(self, fill: Experiment, group: list[filling.Member], suspect: Suspect) -> list[Experiment]:
        """The experiments that may show by themselves what a fill showed, the likeliest first."""
        if exact := [
            each for each in group if suspect.place[1][: len(fill.shape) + 1] == each.experiment.shape
        ]:
            return [each.experiment for each in exact]
        named = filling.named_in(group, f"{suspect.finding.summary} {' '.join(suspect.finding.leaves)}")
        opening = [each for each in self._experiments if (each.kind, each.shape) == ("add block", fill.shape)]
        return [*opening, *(each.experiment for each in named or group)]

    def _run(self, experiment: Experiment, moves: Sequence[Move]) -> Trial | None:
        """Gives `None` in a dry run."""
        moves = self._budget.affordable(moves)
        if self._brief.dry_run:
            self._budget.pretend(moves)
            return None
        return self._budget.run(experiment.title, moves)

    def _news(self, experiment: Experiment, trial: Trial) -> list[Suspect]:
        """What a trial showed for the first time."""
        suspects = oracles.suspects_in(self._subject, experiment, trial)
        if trial.observed[0].move == BASE:
            self._unsound |= {each.place for each in suspects if each.position == 0}
        news: dict[tuple[str, Shape], Suspect] = {}
        for each in suspects:
            # What follows a finding may only be its consequence.
            is_first = each.position == next(iter(news.values()), each).position
            if self._is_news(each.place) and (is_first or experiment.kind == FILL):
                news.setdefault(each.place, each)
        return list(news.values())

    def _is_news(self, place: tuple[str, Shape]) -> bool:
        block, shape = place
        return place not in self._known and not any(
            block == other and overlaps(shape, unsound) for other, unsound in self._unsound
        )

    def _try(self, experiment: Experiment, moves: Sequence[Move]) -> _Result:
        if (trial := self._run(experiment, moves)) is None:
            return _Result("planned")
        news, found = self._news(experiment, trial), []
        for suspect in news:
            if finding := self._confirmer.finding_of(experiment, trial, suspect):
                found.append(finding)
                self._known.add(suspect.place)
        self.findings += found
        if found:
            return _Result("finding", "; ".join(f"{each.code}: {each.summary}" for each in found), trial)
        if trial.is_unrecorded:
            raise Unrecorded("its recording no longer fits")
        if error := refusals.refusal_in(experiment, trial):
            return _Result("refused", trial.clean(str(error)), trial)
        return _Result("passed", "a fresh object did not show what the first one did" if news else "", trial)

    def _how_to_supply(self, experiment: Experiment) -> str:
        shape, schema = experiment.shape, self._subject.schema
        if experiment.kind not in ("set", "change", "flip", "grow", "add block", "second block"):
            return ""
        inner = block_of(schema, shape).attributes
        if inner or not attribute_of(schema, shape):
            shape += tuple(sorted(inner, key=lambda name: (not inner[name].required, name))[:1])
        return f' To supply a value: values={{"{".".join(shape)}": [...]}}'


def _gist(complaint: str) -> str:
    """Each layer puts its own words in front, so the cause is at the end."""
    line = " ".join(complaint.split()).rstrip(". ")
    return line if len(line) <= _LONGEST_NOTE else f"...{line[-_LONGEST_NOTE:]}"
