"""Having a provider read an object that was deleted, as after a delete behind the state's back."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from http import HTTPStatus

from pytest_tfacc.checks.responses import REMOVE_WHEN_GONE
from pytest_tfacc.engines.protocol import Journal
from pytest_tfacc.engines.reference.single_object import SingleObject, SingleObjects
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code, Finding, StepFailure
from pytest_tfacc.model.step import Step
from pytest_tfacc.steps.arguments import Arguments
from pytest_tfacc.steps.runner import StepRunner


@contextlib.contextmanager
def reader_of(runner: StepRunner, subject: Subject) -> Iterator[Callable[[], Sequence[Finding]]]:
    """Remembers the object as it is now, and gives a step that reads it with a provider process of its own.

    The engine's state never holds the deleted object, so a Read that fails cannot hold up the final destroy.
    """
    config = runner.provenance.config
    assert config is not None
    with contextlib.closing(SingleObjects(replace(runner.context, saver=None, journal=Journal()))) as objects:
        found: list[SingleObject] = []
        with contextlib.suppress(DiagnosticError):
            found = objects.evaluate(config, runner.engine.state)
        single = next((each for each in found if each.current.address == subject.object.address), None)
        yield lambda: _read(runner, single) if single else ()


def _read(runner: StepRunner, single: SingleObject) -> Sequence[Finding]:
    outcomes: list[str] = []

    def work(_: Step) -> None:
        try:
            single.configure(runner.settings.timeout)
            outcomes.extend(["keeps it in the state"] if single.read() else [])
        except DiagnosticError as error:
            outcomes.append(f"fails: {error.diagnostics[0].summary.partition(chr(10))[0]}")

    start = len(runner.recorder.log)
    try:
        runner.run("refresh", Arguments(), work)
    except StepFailure as failure:
        return [each for each in failure.findings if each.code == Code.CASSETTE_MISS]
    calls = runner.recorder.log.calls[start:]
    # Only the API can say that the object is gone. A delete may merely reset it.
    if not (outcomes and calls and calls[-1].status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)):
        return []
    summary = runner.clean(f"after the object was deleted, a refresh {outcomes[0]}")
    evidence = runner.clean(f"Read got a {calls[-1].status} for {calls[-1].label}.")
    return [
        Finding(Code.UNDETECTED_DRIFT, summary, str(single.current.address), None, evidence, REMOVE_WHEN_GONE)
    ]
