"""What a dry run that cannot replay gives a test in place of its steps' results."""

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.model.step import Expectations, Step
from pytest_tfacc.steps.results import StepResult
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, null, string, with_elements

_UNKNOWN_TEXT = "known-after-apply"


def as_if_applied(runner: StepRunner, planned: StepResult) -> StepResult:
    """The apply that the last step's plan promises. The engine's state stays empty."""
    plan = planned.plan
    made = [
        ResourceObject(Address.parse(each.address), _known(each.after_value), each.schema)
        for each in plan.changes
        if each.schema
    ]
    outputs = {name: _known(each.after_value) for name, each in plan.outputs.items()}
    after = State([*plan.prior_state.objects.values(), *made], outputs)
    step = Step("apply", planned.number, Expectations(), State(), after)
    step.plan = plan
    runner.results[-1] = StepResult(step)
    return runner.results[-1]


def last_result(runner: StepRunner) -> StepResult:
    return (
        runner.results[-1]
        if runner.results
        else StepResult(Step("plan", 0, Expectations(), State(), State()))
    )


def _known(value: Value) -> Value:
    if not value.is_known:
        return string(_UNKNOWN_TEXT) if value.type == STRING else null(value.type)
    return value if value.is_wholly_known else with_elements(value, map(_known, value.elements))
