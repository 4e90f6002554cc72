"""The destroy that ends a test, however the test ended."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, cast

import pytest

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import Code, StepFailure
from pytest_tfacc.providers.watchdog import WATCHDOG
from pytest_tfacc.wiring.run.interrupts import Interrupts

if TYPE_CHECKING:
    from pytest_tfacc.cleanup.saver import FolderSaver
    from pytest_tfacc.steps.runner import StepRunner
    from pytest_tfacc.steps.tfacc import Tfacc

_NOT_ABOUT_LEFTOVERS = (Code.UNDETECTED_DRIFT, Code.UNEXPECTED_TRANSITIONS)
"""What a probe or a check can find in a destroy that deleted everything."""


class FinalDestroy:
    """Destroys what a test has left. It tries again only if a step has run since, as in a teardown."""

    def __init__(self, tfacc: Tfacc, runner: StepRunner, interrupts: Interrupts) -> None:
        self.failure: Exception | None = None
        """Why objects may be left."""
        self._tfacc = tfacc
        self._runner = runner
        self._interrupts = interrupts
        self._steps_at_last_try: int | None = None

    def run(self, *, stopped_early: bool) -> None:
        __tracebackhide__ = True
        with self._interrupts.held_back():
            if self._steps_at_last_try == self._runner.steps_begun or self._interrupts.gave_up:
                return
            try:
                self._tfacc.destroy_leftovers()
            except Exception as failure:
                self._save_undestroyed(failure)
                if self._deleted_everything(failure):
                    failure.add_note("The final destroy itself succeeded, and left no object.")
                    raise
                # A replay that stopped early has other objects to delete than the recording had.
                if not (stopped_early and _addresses(failure, Code.CASSETTE_MISS)):
                    self.failure = failure
                    raise
            finally:
                self._steps_at_last_try = self._runner.steps_begun

    def run_after(self, failure: BaseException, item: pytest.Item) -> None:
        self._save_undestroyed(failure)
        is_news = isinstance(failure, Exception | pytest.fail.Exception) and not (
            isinstance(failure, pytest.xfail.Exception | pytest.exit.Exception)
            or item.get_closest_marker("xfail")
        )
        if is_news and item.config.option.tfacc_keep:
            self._tfacc.keep()
            folder = display_path(self._tfacc.workdir)
            failure.add_note(f"--tfacc-keep skipped the final destroy. The working folder is {folder}")
        try:
            self.run(stopped_early=True)
        except Exception as second:
            outcome = "left no object, but more was found"
            if not self._deleted_everything(second):
                outcome = "failed too, so objects may be left"
            failure.add_note(f"The final destroy {outcome}:\n\n{second}")

    def run_at_exit(self) -> None:
        """Destroys after an interrupt, and prints any error, since pytest has no report for it."""
        with contextlib.suppress(Exception, KeyboardInterrupt):
            self.run(stopped_early=True)
        if self._interrupts.gave_up:
            WATCHDOG.end_all()
        elif self.failure:
            self._interrupts.say(f"\nThe final destroy failed, so objects may be left:\n\n{self.failure}")

    def _deleted_everything(self, failure: Exception) -> bool:
        state = self._runner.engine.state
        return (
            isinstance(failure, StepFailure)
            and all(each.code in _NOT_ABOUT_LEFTOVERS for each in failure.findings)
            and not state.deposed
            and all(each.address.mode is not ResourceMode.MANAGED for each in state.objects.values())
        )

    def _save_undestroyed(self, failure: BaseException) -> None:
        if saver := cast("FolderSaver | None", self._runner.context.saver):
            saver.keep([each for each in _addresses(failure, Code.NOT_DESTROYED) if each])


def _addresses(failure: BaseException, code: Code) -> list[str | None]:
    findings = failure.findings if isinstance(failure, StepFailure) else ()
    return [each.address for each in findings if each.code == code]
