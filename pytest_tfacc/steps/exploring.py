"""What a case lends to its explore steps, and what they leave on it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_tfacc.model.findings import StepFailure
    from pytest_tfacc.reports.record import ExplorationRecord
    from pytest_tfacc.steps.kinds import ExploreStep
    from pytest_tfacc.steps.results import StepResult


class RehearsalOver(Exception):
    """A dry run has come to the test's own calls, which may write."""


@dataclass(frozen=True, kw_only=True)
class ExploreHost:
    dry_run: bool = False
    record_command: str = 'open_case(..., mode="record-missing")'
    """What records the experiments that have no recording."""
    held_back: Callable[[], AbstractContextManager[object]] = nullcontext
    """Delays an interrupt until a destroy is over."""
    progress: Callable[[Callable[[float], str]], AbstractContextManager[object]] = nullcontext
    """Prints `describe(seconds so far)` now and then."""


@dataclass
class Exploring:
    host: ExploreHost
    open_case: Callable[[Path, str], AbstractContextManager[Any]]
    """Gives the `Tfacc` of a like case, with another cassette and mode. The caller destroys its objects."""
    explore: Callable[[Any, ExploreStep], StepResult]
    """Runs an explore step on a `Tfacc`. It is made of other steps, so it lies above this package."""
    is_rehearsal: bool = False
    """Whether this is a dry run with nothing to replay, whose applies are only planned."""
    steps: int = 0
    records: list[ExplorationRecord] = field(default_factory=list)
    failure: StepFailure | None = None
    """What the last explore step raised. It leaves the test's own recording sound."""
