"""Turning a suspect into a finding: confirmed on a fresh object, shrunk, and with a test that shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.choosing.moves import Move
from pytest_tfacc.explore.editing.drafts import Edits
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable
from pytest_tfacc.explore.judging import oracles, pasting, shrinking
from pytest_tfacc.explore.judging.oracles import Suspect
from pytest_tfacc.explore.running.budget import Budget, OverBudget, Unrecorded
from pytest_tfacc.explore.running.trials import Trial
from pytest_tfacc.model.findings import Finding


class Confirmer:
    def __init__(
        self,
        subject: Subject,
        budget: Budget,
        is_valid: Callable[[Edits], bool],
        variables: Mapping[str, Any],
    ) -> None:
        self._subject = subject
        self._budget = budget
        self._is_valid = is_valid
        self._variables = variables

    def finding_of(self, experiment: Experiment, trial: Trial, suspect: Suspect) -> Finding | None:
        """Gives `None` if a fresh object does not show it."""
        subject, shown = self._subject, [suspect]

        def shows(moves: Sequence[Move]) -> bool | None:
            try:
                again = self._budget.run(f"{experiment.title} again", _asked(moves))
            except (OverBudget, Unrecorded, Unexplorable):
                return None
            alike = [
                each
                for each in oracles.suspects_in(subject, experiment, again)
                if (each.place, each.finding.code) == (suspect.place, suspect.finding.code)
            ]
            shown.extend(alike[:1])
            is_blocked = trial.lost and again.observed[0].step.errors  # By the object that was left.
            return True if alike else None if again.is_unrecorded or is_blocked else False

        ways = shrinking.shorter([each.move for each in trial.observed], suspect)
        moves: Sequence[Move]
        for moves in ways:
            if (is_confirmed := shows(moves)) is not False:
                break
        else:
            return None
        origin = f"Found by exploring ({experiment.title})"
        if is_confirmed:
            kept = [experiment.shape, suspect.place[1]]
            moves = shrinking.smaller(subject, moves, kept, self._is_valid, shows)
        else:
            moves = ways[-1]
            origin += ", and not confirmed, for want of budget, of a recording or of a fresh object"
        finding = _of_the_attribute(shown[-1].finding)
        test = pasting.as_test(subject, finding, moves, self._variables, trial.clean)
        paragraphs = finding.evidence, f"{origin}. This test shows it:", test
        return replace(finding, evidence="\n\n".join(filter(None, paragraphs)))


def _of_the_attribute(finding: Finding) -> Finding:
    """A map's key is only the one that was tried, and may be made up."""
    return replace(finding, path=finding.path and finding.path.partition('["')[0])


def _asked(moves: Sequence[Move]) -> Sequence[Move]:
    """Without the refresh that follows a failed create by itself."""
    return moves if moves[0].release else [move for move in moves if move.kind != "plan"]
