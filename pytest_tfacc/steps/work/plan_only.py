"""Planning a config with no API: what cannot be known without one is told, and fails nothing."""

import contextlib
from collections.abc import Iterator

from pytest_tfacc.engines.protocol import PlanningError
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.step import Step
from pytest_tfacc.proxy.server import refusal
from pytest_tfacc.recorder.recorder import Recorder

_NEEDS_A_VALUE = "until apply"
"""In the error of a `count` or `for_each` that is unknown."""


@contextlib.contextmanager
def without_api(step: Step, recorder: Recorder) -> Iterator[None]:
    """Refuses every call of the providers. Errors that follow from that, after validation, become notices."""
    __tracebackhide__ = True
    callers: set[str | None] = set()

    def refuse(call: Call) -> Response:
        callers.add(call.operation.address if call.operation else None)
        return refusal("a plan-only test has no API")

    try:
        with recorder.diverted(refuse):
            yield
    except PlanningError as error:
        excuses = {each: _excuse(each, callers) for each in error.diagnostics}
        step.notices += (f"validated, but not wholly planned: {why}" for why in excuses.values() if why)
        if real := [each for each, why in excuses.items() if not why]:
            raise DiagnosticError(real) from None


def _excuse(error: Diagnostic, callers: set[str | None]) -> str | None:
    if error.code is Code.CONFIG_ERROR and _NEEDS_A_VALUE in error.detail:
        return "a count or for_each needs a data source, or a variable that `vars` lacks"
    if error.code is not Code.PROVIDER_ERROR:
        return None
    is_set_up = "provider" in (error.address or "").split(".")[-3:-1]
    if error.address in callers or None in callers:
        return f"{error.address} calls its API {'when it is configured' if is_set_up else 'in order to plan'}"
    if is_set_up:
        return f"{error.address} cannot be configured. Dummy credentials in `replay_env` may help: {error}"
    return None
