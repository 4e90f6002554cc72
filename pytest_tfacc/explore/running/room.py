"""Making room for experiments, whose objects have the same names as the test's own."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pytest_tfacc.checks.responses import is_write
from pytest_tfacc.model.findings import Code
from pytest_tfacc.recorder.replaying import load_cassette
from pytest_tfacc.steps.arguments import strings
from pytest_tfacc.steps.kinds import ApplyStep, DestroyStep
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.steps.tfacc import Tfacc, applied_source, runner_of

_JUDGED_BEFORE = (
    Code.NON_EMPTY_PLAN,
    Code.UNDETECTED_DRIFT,
    Code.UNSTABLE_READ,
    Code.ORDER_DEPENDENT,
    Code.IGNORED_INPUT,
    Code.LOST_RESOURCE,
)


@contextlib.contextmanager
def objects_put_aside(tfacc: Tfacc, applied: ApplyStep, *, dry_run: bool) -> Iterator[None]:
    """The destroy and the apply are steps of the test, and in its cassette."""
    runner = runner_of(tfacc)
    is_real = runner.recorder.live or not len(runner.recorder.log)
    if dry_run if is_real else not _was_recorded(runner):
        yield
        return
    kept = {name: applied.options[name] for name in ("vars", "release") if name in applied.options}
    allow = [*strings(applied.options.get("allow") or ()), *_JUDGED_BEFORE]
    results = list(runner.results)
    source: Any = applied_source(tfacc)
    tfacc.run(DestroyStep(options={**kept, "allow": allow}))
    yield
    tfacc.run(replace(applied, config=source, options={**kept, "allow": allow}))
    runner.results[:], tfacc.last_applied = results, applied


def _was_recorded(runner: StepRunner) -> bool:
    """Whether the cassette has the two steps. It has not if the test was recorded before it explored."""
    cassette = load_cassette(runner.recorder.options)
    if cassette is None or cassette.from_go_vcr:
        return False

    def only(action: str, step: int) -> bool:
        writes = [call for section, call in cassette.interactions if section.step == step and is_write(call)]
        actions = {call.operation.action if call.operation else action for call in writes if not call.by_test}
        return bool(actions) and actions.isdisjoint({"create", "update", "delete"} - {action})

    following = runner.steps_begun + 1
    return only("create", following + 1) and (
        only("delete", following)
        or not any(section.step == following and is_write(call) for section, call in cassette.interactions)
    )
