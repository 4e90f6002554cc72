"""Destroying a test's objects, and making sure that they are gone."""

import re
import time
from collections.abc import Callable, Iterable, Iterator

from pytest_tfacc.engines.destroy_check import CrashAfterDestroy
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import Engine
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import Step
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.traffic.meaning import is_token_exchange, meaning_of
from pytest_tfacc.traffic.search import has_part

PAUSES = (0.2, 0.5, 1.0, 2.0)
"""Seconds between looks for an object, since many APIs go on listing one for a moment after its deletion."""


def destroy(step: Step, config: Configuration, engine: Engine, recorder: Recorder) -> None:
    try:
        step.plan = engine.plan(config, destroy=True)
    except DiagnosticError as error:
        if step.kind != "teardown" or any(each.code is Code.CONFIG_ERROR for each in error.diagnostics):
            raise
        # A Read that fails must not leave every object behind.
        step.plan = engine.plan(config, destroy=True, refresh=False)
    step.drift = step.plan.drift
    engine.apply()
    check_destroyed(step, lambda: engine.find_survivors(config), recorder, step.plan.prior_state)


def check_destroyed(step: Step, find: Callable[[], list[Address]], recorder: Recorder, before: State) -> None:
    """`find` is as `Engine.find_survivors`."""
    crashes = _run_destroy_check(step, find, recorder, before)
    for pause in PAUSES:
        if step.survivors:
            time.sleep(pause if recorder.live else 0)
            later = _run_destroy_check(step, find, recorder, before)
            crashes = crashes or later
    if crashes:
        raise DiagnosticError(crashes)


def _run_destroy_check(
    step: Step, find: Callable[[], list[Address]], recorder: Recorder, before: State
) -> tuple[Diagnostic, ...]:
    """Sets `step.survivors`, and returns the crashes of the reads.

    A provider that returns an object without asking the API, or despite a 404, has not found it.
    """
    start = len(recorder.log)
    crashes: tuple[Diagnostic, ...] = ()
    try:
        found = find()
    except CrashAfterDestroy as error:
        found, crashes = error.still_there, error.diagnostics
    calls = recorder.log.calls[start:]
    reads = {address: list(reads_of(address, calls, before)) for address in map(str, found)}
    step.survivors = {address: own for address, own in reads.items() if own and own[0].succeeded}
    return crashes


def reads_of(address: str, calls: Iterable[Call], state: State) -> Iterator[Call]:
    """Yields an object's reads. A call that overlapped several refreshes must name its id, if any."""
    found = state.objects.get(address)
    # The last part of an id such as `zone/record` or of an ARN is the object's own.
    names = re.findall(r"[^/:,|]+", found.id or "")[-1:] if found else []
    for call in calls:
        if call.operation not in (None, ("refresh", address)):
            continue
        meaning = meaning_of(call.request)
        is_its_own = call.operation or all(has_part(meaning.key, name) for name in names)
        if is_its_own and not is_token_exchange(meaning):
            yield call
