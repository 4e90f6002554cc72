"""Exploring one resource: making its experiments in turn, within the budget."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.choosing.experiments import Experiment, experiments_of
from pytest_tfacc.explore.choosing.offline import Planned, Planner, repairs
from pytest_tfacc.explore.editing.drafts import Edits, Shape, attribute_of, block_of
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable
from pytest_tfacc.explore.judging import oracles, pasting, shrinking
from pytest_tfacc.explore.judging.oracles import Suspect
from pytest_tfacc.explore.running.budget import Budget, OverBudget, Unrecorded
from pytest_tfacc.explore.running.trials import Move, Trial
from pytest_tfacc.explore.summary import STOPPED
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.plan import Change
from pytest_tfacc.reports.record import ExperimentOutcome, ExperimentRecord
from pytest_tfacc.values.paths import format_path, overlaps

_MOST_REFUSALS = 2
"""Of the API, for one experiment."""
_BASE, _IMPORT, _DESTROY = Move("apply"), Move("import"), Move("destroy")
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


class Explorer:
    def __init__(self, subject: Subject, brief: Brief, planner: Planner, budget: Budget) -> None:
        self.findings: list[Finding] = []
        self.records: list[ExperimentRecord] = []
        self._subject = subject
        self._brief = brief
        self._planner = planner
        self._budget = budget
        self._known: set[tuple[str, Shape]] = set()
        """The attributes that were reported."""
        self._unsound: set[tuple[str, Shape]] = set()
        """Those that go wrong under the test's own config. Its own step has had its say on them."""

    def explore(self, progress: Callable[[str], object]) -> None:
        subject, brief = self._subject, self._brief
        whole = ["import", *["delete"] * brief.has_api, *(f"upgrade from {each}" for each in brief.releases)]
        experiments = [Experiment((), kind) for kind in whole]
        experiments += experiments_of(subject.schema, subject.draft, brief.candidates)
        stopped = ""
        outcome: ExperimentOutcome
        for number, experiment in enumerate(experiments, 1):
            progress(f"experiment {number} of {len(experiments)}, {_title(experiment)}")
            before = self._budget.planned
            try:
                outcome, note = ("skipped", stopped) if stopped else self._make(experiment)
            except OverBudget:
                outcome, note = "over budget", ""
            except Unrecorded as reason:
                outcome, note = "unrecorded", str(reason)
            except Unexplorable as reason:
                outcome, note = "skipped", (stopped := f"{STOPPED}{reason}")
            path, applies = ".".join(experiment.shape), self._budget.planned - before
            note = " ".join(note.split())
            self.records.append(
                ExperimentRecord(path=path, kind=experiment.kind, outcome=outcome, note=note, applies=applies)
            )
        self.findings += self._budget.leftovers

    def _make(self, experiment: Experiment) -> tuple[ExperimentOutcome, str]:
        if not experiment.path:
            return self._try(experiment, self._moves_on_the_whole(experiment))[:2]
        if self._brief.is_skipped(experiment):
            return "skipped", "`skip` names it"
        if {"all", experiment.shape[0]} & {*self._subject.ignored}:
            return "skipped", "`ignore_changes` names it"
        if experiment.held_back:
            return "skipped", f"{experiment.held_back}.{self._how_to_supply(experiment)}"
        if (str(self._subject.object.address.in_config), experiment.shape) in self._known | self._unsound:
            return "skipped", "it has a finding already"
        self._budget.require_room(_title(experiment))
        refusals = ["no value is known for it"]
        options, tries = self._options(experiment, experiment.options(), refusals), 0
        while tries < _MOST_REFUSALS and (planned := next(options, None)):
            if not (moves := self._moves(experiment, planned)):
                return "skipped", "it plans nothing" if self._is_idle(
                    planned
                ) else "it may name another's object"
            outcome, note, trial = self._try(experiment, moves)
            if outcome != "refused" or not (error := trial and oracles.refusal_in(experiment, trial)):
                return outcome, note
            refusals.append(note)
            hinted = repairs(self._subject, planned.edits, error, self._brief.candidates)
            options, tries = itertools.chain(self._options(experiment, hinted, []), options), tries + 1
        return "refused", f"{refusals[-1][:_LONGEST_NOTE].rstrip('. ')}.{self._how_to_supply(experiment)}"

    def _options(
        self, experiment: Experiment, options: Iterable[Edits], refusals: list[str]
    ) -> Iterator[Planned]:
        """Yields the options that the provider takes. One that plans nothing comes only if all do."""
        idle, is_any_planned = [], False
        for planned in self._planner.accepted(self._subject, options, self._brief.candidates):
            if planned.refusal:
                refusals.append(planned.refusal)
            elif self._is_idle(planned):
                idle.append(planned)
            else:
                is_any_planned = True
                yield planned
        yield from () if is_any_planned else idle[:1]

    def _is_idle(self, planned: Planned) -> bool:
        """Whether it plans nothing, or nothing but the permanent diff that the config has anyway."""
        change, own = planned.change, self._own_change
        if change is None or change.action == "no-op":
            return change is not None
        return own is not None and (change.action, change.after_value) == (own.action, own.after_value)

    @cached_property
    def _own_change(self) -> Change | None:
        return self._planner.plan(self._subject, ())[0].change

    def _moves_on_the_whole(self, experiment: Experiment) -> list[Move]:
        if experiment.kind == "import":
            return [_BASE, _IMPORT]
        if experiment.kind == "delete":
            return [_BASE, Move("vanish")]
        return [Move("apply", release=experiment.kind.removeprefix("upgrade from ")), Move("plan")]

    def _moves(self, experiment: Experiment, planned: Planned) -> list[Move]:
        changed, kind = Move("apply", planned.edits), experiment.kind
        if kind == "failed create":
            return [changed]
        if planned.change and planned.change.action == "replace":
            is_a_move = caution.says_where(experiment.shape[-1]) and kind in ("remove", "zero")
            return [] if is_a_move else [changed, _IMPORT]
        if self._is_idle(planned):
            # Only new objects can tell whether the two configs mean the same.
            if kind == "remove":
                return (
                    []
                    if caution.says_where(experiment.shape[-1])
                    else [_BASE, changed, _DESTROY, changed, _BASE]
                )
            return (
                [_BASE, changed, _DESTROY, changed]
                if kind in ("set", "change", "flip", "grow", "shrink")
                else []
            )
        there_and_back = [_BASE, changed, _IMPORT, _BASE]
        if kind == "remove":
            return [*there_and_back, _DESTROY, changed, _BASE]
        is_main = kind in ("set", "change", "flip", "add block", "second block")
        return [*there_and_back, _DESTROY, changed] if is_main else there_and_back

    def _try(
        self, experiment: Experiment, moves: Sequence[Move]
    ) -> tuple[ExperimentOutcome, str, Trial | None]:
        moves = self._budget.affordable(moves)
        if self._brief.dry_run:
            self._budget.pretend(moves)
            return "planned", "", None
        trial = self._budget.run(_title(experiment), moves)
        suspects = oracles.suspects_in(self._subject, experiment, trial)
        first = trial.observed[0]
        if first.move == _BASE:
            if first.step.errors and not trial.is_unrecorded:
                raise Unexplorable(
                    f"its config cannot be applied afresh: {trial.clean(str(first.step.errors[0]))}"
                )
            self._unsound |= {each.place for each in suspects if each.position == 0}
        news = [each for each in suspects if self._is_news(each.place)]
        # What follows a finding may only be its consequence.
        news = list(
            {each.place: each for each in reversed(news) if each.position == news[0].position}.values()
        )
        if reported := [each for each in reversed(news) if self._report(experiment, trial, each)]:
            return (
                "finding",
                "; ".join(f"{each.finding.code}: {each.finding.summary}" for each in reported),
                trial,
            )
        if trial.is_unrecorded:
            raise Unrecorded("its recording no longer fits")
        if error := oracles.refusal_in(experiment, trial):
            return "refused", trial.clean(str(error)), trial
        return "passed", "a fresh object did not show what the first one did" if news else "", trial

    def _is_news(self, place: tuple[str, Shape]) -> bool:
        block, shape = place
        return place not in self._known and not any(
            block == other and overlaps(shape, unsound) for other, unsound in self._unsound
        )

    def _report(self, experiment: Experiment, trial: Trial, suspect: Suspect) -> bool:
        """Confirms and shrinks a finding. Returns whether it stands."""
        subject, shown = self._subject, [suspect]

        def shows(moves: Sequence[Move]) -> bool | None:
            try:
                again = self._budget.run(f"{_title(experiment)} again", _asked(moves))
            except (OverBudget, Unrecorded, Unexplorable):
                return None
            alike = [
                each
                for each in oracles.suspects_in(subject, experiment, again)
                if (each.place, each.finding.code) == (suspect.place, suspect.finding.code)
            ]
            shown.extend(alike[:1])
            return True if alike else None if again.is_unrecorded else False

        ways = shrinking.shorter(
            [each.move for each in trial.observed], suspect.position, suspect.finding.code
        )
        moves: Sequence[Move]
        for moves in ways:
            if (is_confirmed := shows(moves)) is not False:
                break
        else:
            return False
        if is_confirmed:
            moves = shrinking.smaller(
                subject, moves, [experiment.shape, suspect.place[1]], self._is_valid, shows
            )
        else:
            moves = ways[-1]
        test = trial.clean(pasting.as_test(subject, suspect.finding, moves, self._brief.variables))
        origin = f"Found by exploring ({_title(experiment)})"
        origin += "." if is_confirmed else ", and not confirmed, for want of budget or of a recording."
        finding = shown[-1].finding
        evidence = "\n\n".join(filter(None, (finding.evidence, f"{origin} This test shows it:", test)))
        self.findings.append(replace(finding, evidence=evidence))
        self._known.add(suspect.place)
        return True

    def _is_valid(self, edits: Edits) -> bool:
        return not self._planner.plan(self._subject, edits)[0].refusal

    def _how_to_supply(self, experiment: Experiment) -> str:
        shape, schema = experiment.shape, self._subject.schema
        if experiment.kind not in ("set", "change", "flip", "grow", "add block", "second block"):
            return ""
        inner = block_of(schema, shape).attributes
        if inner or not attribute_of(schema, shape):
            shape += tuple(sorted(inner, key=lambda name: (not inner[name].required, name))[:1])
        return f' To supply a value: values={{"{".".join(shape)}": [...]}}'


def _asked(moves: Sequence[Move]) -> Sequence[Move]:
    """Without the refresh that follows a failed create by itself."""
    return moves if moves[0].release else [move for move in moves if move.kind != "plan"]


def _title(experiment: Experiment) -> str:
    return f"{experiment.kind} {format_path(experiment.path)}".rstrip()
