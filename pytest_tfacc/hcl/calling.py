"""What a function is, and the rules that every call follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import DYNAMIC, Type
from pytest_tfacc.values.value import NO_MARKS, UNKNOWN, Unknown, Value, deep_marks, deep_unmarked

WITHHELD = "the reason is not shown, because it concerns a sensitive or ephemeral value"


class CallError(Exception):
    """`argument` is the position of the argument at fault, if one is."""

    def __init__(self, message: str, argument: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.argument = argument


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    type: Type
    allow_null: bool = False
    allow_unknown: bool = False
    """Concerns the argument itself. A known collection with unknown elements always gets through."""
    allow_marked: bool = False


@dataclass(frozen=True, slots=True)
class Function:
    parameters: Sequence[Parameter]
    run: Callable[..., Value]
    variadic: Parameter | None = None
    returns: Type | Callable[..., Type] = DYNAMIC
    """The type of the result when an unknown argument keeps `run` from being called.

    A callable is given the arguments as `run` would be, and may raise `CallError`.
    """
    never_null: bool = False
    """Lets `f(unknown) == null` be known to be false."""
    for_type: Callable[[Expression], "Function"] | None = None
    """Set if the last argument is a type. Given that as written, it gives the function of the others."""

    def parameter_at(self, position: int) -> Parameter | None:
        return self.parameters[position] if position < len(self.parameters) else self.variadic

    def call(self, arguments: Sequence[Value]) -> Value:
        if len(arguments) < len(self.parameters):
            raise CallError(f"at least {len(self.parameters)} argument(s) are required")
        accepted, marks = [], NO_MARKS
        blocked = untyped = False
        for position, given in enumerate(arguments):
            parameter = self.parameter_at(position)
            if parameter is None:
                raise CallError(f"only {len(self.parameters)} argument(s) are allowed")
            argument = _converted(given, parameter, position)
            if not parameter.allow_marked and (found := deep_marks(argument)):
                marks |= found
                argument = deep_unmarked(argument)
            if not argument.is_known and not parameter.allow_unknown:
                blocked = True
                untyped = untyped or argument.type is DYNAMIC
            accepted.append(argument)
        try:
            result = Value(self._result_type(accepted, untyped), UNKNOWN) if blocked else self.run(*accepted)
        except CallError as error:
            raise CallError(self._message(error, arguments), error.argument) from None
        if blocked:
            marks = marks.union(*map(deep_marks, accepted))
        if self.never_null and result.data == UNKNOWN and result.type is not DYNAMIC:
            result = Value(result.type, Unknown(not_null=True), result.marks)
        return result.marked(marks)

    def _message(self, error: CallError, arguments: Sequence[Value]) -> str:
        """The function may have quoted a secret."""
        return WITHHELD if any(map(deep_marks, arguments)) else error.message

    def _result_type(self, arguments: Sequence[Value], untyped: bool) -> Type:
        if not callable(self.returns):
            return self.returns
        return DYNAMIC if untyped else self.returns(*arguments)


def _converted(argument: Value, parameter: Parameter, position: int) -> Value:
    try:
        argument = convert(argument, parameter.type)
    except PathError as error:
        raise CallError(str(error), position) from None
    if argument.is_null and not parameter.allow_null:
        raise CallError("argument must not be null", position)
    return argument
