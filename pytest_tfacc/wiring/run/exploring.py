"""`--tfacc-explore`, and what pytest lends to a test's explore steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.findings import StepFailure, UsageError
from pytest_tfacc.steps.exploring import ExploreHost
from pytest_tfacc.wiring.collect.cassettes import command_for
from pytest_tfacc.wiring.run.interrupts import INTERRUPTS
from pytest_tfacc.wiring.run.observing import WATCH

if TYPE_CHECKING:
    from pytest_tfacc.steps.tfacc import Tfacc


def explore_host(item: pytest.Item) -> ExploreHost:
    config, option = item.config, item.config.option
    flags = ["--tfacc-mode=record-missing", *["--tfacc-explore"] * option.tfacc_explore]
    flags += [f"--tfacc-cassettes={option.tfacc_cassettes}"] if option.tfacc_cassettes else []
    return ExploreHost(
        dry_run=option.tfacc_explore_dry_run,
        record_command=command_for(item, *flags),
        held_back=config.stash[INTERRUPTS].held_back,
        progress=lambda describe: config.stash[WATCH].progress.reporting(
            lambda seconds: f"tfacc: {item.nodeid.partition('[')[0]}, {describe(seconds)}"
        ),
    )


def explore_if_asked(item: pytest.Item, tfacc: Tfacc, failure: BaseException | None = None) -> None:
    """Runs after the test's final destroy, so that the test's own steps and cassette stay as they are."""
    __tracebackhide__ = True
    if item.config.option.tfacc_explore or item.config.option.tfacc_explore_dry_run:
        from pytest_tfacc.explore.step import explore_afterwards, explore_despite
        from pytest_tfacc.steps.tfacc import runner_of

        if runner_of(tfacc).exploring.is_rehearsal:
            # Its own code may trip over objects that were never made.
            if isinstance(failure, Exception | None) and not isinstance(failure, StepFailure | UsageError):
                explore_afterwards(tfacc)
                pytest.skip("a dry run only plans a test that it cannot replay")
        elif failure is None:
            explore_afterwards(tfacc)
        elif isinstance(failure, StepFailure) and not item.get_closest_marker("xfail"):
            explore_despite(tfacc, failure)
