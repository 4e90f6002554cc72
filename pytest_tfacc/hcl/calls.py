"""Evaluates function calls, with `try` and `can`, which take expressions and not values."""

from collections.abc import Sequence

from pytest_tfacc.hcl.calling import CallError, Function
from pytest_tfacc.hcl.errors import HclError, did_you_mean
from pytest_tfacc.hcl.evaluation import Evaluation, Scope
from pytest_tfacc.hcl.syntax import Call, Expression, Literal
from pytest_tfacc.values.types import BOOL, DYNAMIC, ListType, SetType, TupleType
from pytest_tfacc.values.value import FALSE, TRUE, Value, unknown

CALL_FAILED = "Error in function call"
INVALID_ARGUMENT = "Invalid function argument"


def call(run: Evaluation, node: Call, scope: Scope) -> Value:
    name = node.name.removeprefix("core::")
    special = _SPECIAL_FORMS.get(name)
    function = None if special else _look_up(node, name, scope)
    errors_before = len(run.errors)
    arguments = _expanded(run, node, scope) if node.expand_last else node.arguments
    if arguments is None or len(run.errors) > errors_before:
        return unknown()
    if function is None:
        return _SPECIAL_FORMS[name](run, node, arguments, scope)
    _check_count(
        node, arguments, [parameter.name for parameter in function.parameters], bool(function.variadic)
    )
    if function.for_type:
        function, arguments = function.for_type(arguments[-1]), arguments[:-1]
    values = [run.value(argument, scope) for argument in arguments]
    if len(run.errors) > errors_before:
        return unknown()
    try:
        return function.call(values)
    except CallError as error:
        raise _failure(node, arguments, function, error) from None


def _look_up(node: Call, name: str, scope: Scope) -> Function:
    is_builtin_name = name == node.name or "::" not in name
    if function := is_builtin_name and scope.functions(name):
        return function
    hint = did_you_mean(name, [*scope.function_names, *_SPECIAL_FORMS])
    span = node.span._replace(end=node.span.start + len(node.name))
    raise HclError("Call to unknown function", f'There is no function named "{node.name}".{hint}', span)


def _expanded(run: Evaluation, node: Call, scope: Scope) -> list[Expression] | None:
    """The arguments with the elements of the last in its place, or `None` while those are unknown."""
    *arguments, last = node.arguments
    sequence = run.value(last, scope)
    if sequence.is_null:
        problem = "not be null"
    elif sequence.type is not DYNAMIC and not isinstance(sequence.type, TupleType | ListType | SetType):
        problem = "be of a tuple, list, or set type"
    elif sequence.is_known:
        return [
            *arguments,
            *(Literal(last.span, element.marked(sequence.marks)) for element in sequence.data),
        ]
    else:
        return None
    detail = f"The expanding argument (indicated by ...) must {problem}."
    raise HclError("Invalid expanding argument value", detail, last.span)


def _check_count(node: Call, arguments: Sequence[Expression], names: Sequence[str], variadic: bool) -> None:
    if len(arguments) < len(names):
        expected = f"at least {len(names)}" if variadic else len(names)
        missing = names[len(arguments)]
        detail = f'Function "{node.name}" expects {expected} argument(s). Missing value for "{missing}".'
        raise HclError("Not enough function arguments", detail, node.span)
    if len(arguments) > len(names) and not variadic:
        detail = f'Function "{node.name}" expects only {len(names)} argument(s).'
        raise HclError("Too many function arguments", detail, arguments[len(names)].span)


def _failure(node: Call, arguments: Sequence[Expression], function: Function, error: CallError) -> HclError:
    position, reason = error.argument, error.message.removesuffix(".")
    if position is not None and (parameter := function.parameter_at(position)):
        span = arguments[position].span if position < len(arguments) else node.span
        return HclError(INVALID_ARGUMENT, f'Invalid value for "{parameter.name}" parameter: {reason}.', span)
    return HclError(CALL_FAILED, f'Call to function "{node.name}" failed: {reason}.', node.span)


def _try(run: Evaluation, node: Call, arguments: Sequence[Expression], scope: Scope) -> Value:
    failures = []
    for argument in arguments:
        value, errors = run.attempt(argument, scope)
        if not errors:
            # What is unknown now may still fail at apply, and another argument would be the result.
            return value if value.is_wholly_known else unknown()
        failures.append(errors[0])
    reason = "no expression succeeded:" if failures else "at least one argument is required."
    listed = "".join(f"\n- {failure}" for failure in failures)
    raise HclError(CALL_FAILED, f'Call to function "{node.name}" failed: {reason}{listed}', node.span)


def _can(run: Evaluation, node: Call, arguments: Sequence[Expression], scope: Scope) -> Value:
    _check_count(node, arguments, ["expression"], variadic=False)
    value, errors = run.attempt(arguments[0], scope)
    if errors:
        return FALSE
    return TRUE if value.is_wholly_known else unknown(BOOL)


_SPECIAL_FORMS = {"try": _try, "can": _can}
