"""`templatefile` and `templatestring`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NoReturn

from pytest_tfacc.hcl.calling import CallError, Function
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.hcl.functions.declaring import Anything, Family, FunctionEnvironment, Marked, QuotingError
from pytest_tfacc.hcl.functions.files import file
from pytest_tfacc.hcl.functions.mappings import keyed_type
from pytest_tfacc.hcl.parser import parse_template
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.hcl.static import Reference, references
from pytest_tfacc.hcl.writing import is_identifier
from pytest_tfacc.values.value import Value

family = Family()

_MAX_DEPTH = 32


class _Runaway(Exception):
    """Ends all nested templates at once. One that calls itself twice would otherwise go on for ages."""


@dataclass(frozen=True)
class Renderer:
    environment: FunctionEnvironment
    functions: Mapping[str, Function]
    depth: int = 0

    def render(self, source: Source, variables: Value) -> Value:
        if self.depth >= _MAX_DEPTH:
            raise _Runaway
        names = _names(variables)
        functions = {**self.functions, **family.bind(replace(self, depth=self.depth + 1))}
        try:
            template = parse_template(source)
            for reference in references(template):
                if reference.root not in names:
                    _missing(reference)
            return evaluate(template, Scope(_missing, functions.get, names, functions))
        except HclError as error:
            raise QuotingError("{}", error) from None
        except _Runaway:
            if self.depth:
                raise
            raise CallError(f"templates call each other more than {_MAX_DEPTH} levels deep") from None


def _names(variables: Value) -> dict[str, Value]:
    keyed_type(variables, 1)
    if variables.marks:
        raise CallError("the map as a whole must not be sensitive or ephemeral, though its values may be", 1)
    for name in variables.data:
        if not is_identifier(name):
            raise QuotingError('"{}" is not a valid name for a template variable', name, argument=1)
    return dict(variables.data)


def _missing(reference: Reference) -> NoReturn:
    message = 'vars map does not contain key "{}", which is used at {}'
    raise QuotingError(message, reference.root, reference.span.location, argument=1)


@family.function(nullable=True)
def templatefile(context: Renderer, path: str, variables: Anything) -> Value:
    return context.render(Source(path, file(context.environment, path)), variables)


@family.function(nullable=True)
def templatestring(context: Renderer, template: str, variables: Marked) -> Value:
    return context.render(Source("template", template), variables)
