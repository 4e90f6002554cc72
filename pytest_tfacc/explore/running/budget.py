"""Spending a resource's applies: running each trial live or from its cassette, for as long as they last."""

from collections.abc import Sequence
from dataclasses import replace

from pytest_tfacc.explore.choosing.moves import BASE, Move, applies_in
from pytest_tfacc.explore.editing.drafts import as_hcl
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable
from pytest_tfacc.explore.running.recordings import Recordings
from pytest_tfacc.explore.running.trials import Bench, Trial
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.values.paths import format_path


class OverBudget(Exception):
    """Too few applies are left for a trial."""


class Unrecorded(Exception):
    """A trial has no recording that fits, and may not go live."""


class Budget:
    def __init__(
        self,
        applies: int,
        subject: Subject,
        bench: Bench,
        recordings: Recordings,
        mode: Mode,
        name: str,
        *,
        has_api: bool,
    ) -> None:
        self.applies = applies
        self.planned = 0
        """The applies so far, with those of the trials that have no recording."""
        self.leftovers: list[Finding] = []
        self.notices: list[str] = []
        """Why cassettes may not replay."""
        self.warnings: list[str] = []
        self._spent = 0
        self._lost: Finding | None = None
        self._subject = subject
        self._bench = bench
        self._recordings = recordings
        self._mode = mode
        self._name = name
        self._has_api = has_api

    def require_room(self, title: str) -> None:
        """Spares planning an experiment that could not be made. An update takes two applies."""
        is_free = self._mode is not Mode.REPLAY or self._recordings.has(title) or not self._has_api
        if (self._spent if is_free else self.planned) + 2 > self.applies:
            raise OverBudget

    def affordable(self, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves, or as many of them as the rest of the budget allows if they reach the change."""
        count = len(moves)
        while self._spent + applies_in(moves[:count]) > self.applies or (
            count and moves[count - 1].kind == "destroy"
        ):
            count -= 1
        if count < min(2, len(moves)):
            raise OverBudget
        return moves[:count]

    def pretend(self, moves: Sequence[Move]) -> None:
        self._spent += applies_in(moves)
        self.planned += applies_in(moves)

    def run(self, title: str, moves: Sequence[Move]) -> Trial:
        if self.leftovers:
            raise Unexplorable("an earlier experiment's objects could not be destroyed")
        if self._spent + applies_in(moves) > self.applies:
            raise OverBudget
        cassette = self._recordings.cassette(title, self._described(moves))
        trial = None
        if self._mode in (Mode.REPLAY, Mode.RECORD_MISSING) and (cassette.exists() or not self._has_api):
            trial = self._bench.run(self._subject, moves, cassette, Mode.REPLAY)
        if self._mode is not Mode.REPLAY and (trial is None or trial.is_unrecorded):
            if self._mode is not Mode.LIVE and self._has_api:
                self._recordings.save_values()
            trial = self._bench.run(
                self._subject, moves, cassette, Mode.LIVE if self._mode is Mode.LIVE else Mode.RECORD
            )
        if trial is None:
            # It costs nothing now, so that a new experiment does not push a recorded one out.
            if self.planned + applies_in(moves) > self.applies:
                raise OverBudget
            self.planned += applies_in(moves)
            raise Unrecorded
        self.pretend([each.move for each in trial.observed])
        self.notices += trial.notices
        if not trial.is_unrecorded:
            self._note_leftovers(title, trial)
        return trial

    def _note_leftovers(self, title: str, trial: Trial) -> None:
        self.leftovers += trial.leftovers
        first = trial.observed[0]
        if first.move == BASE and first.step.errors:
            # It worked before, so what an earlier trial may have left is in its way.
            self.leftovers += filter(None, [self._lost])
            raise Unexplorable(
                f"its config cannot be applied afresh: {trial.clean(str(first.step.errors[0]))}"
            )
        if lost := trial.lost:
            self._lost = replace(lost, evidence=f"{lost.evidence}\n\nFound by exploring ({title}).")
            self.warnings.append(
                f"exploring {lost.address} ({title}) may have left an object: {lost.summary}"
            )

    def _described(self, moves: Sequence[Move]) -> str:
        parts = [
            (kind, release, [(format_path(path), as_hcl(value)) for path, value in edits])
            for kind, edits, release in moves
        ]
        return repr(parts).replace(self._name, "")
