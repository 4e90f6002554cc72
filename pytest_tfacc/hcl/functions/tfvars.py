"""The functions of the built-in `terraform` provider, which write and read HCL."""

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import evaluate_constant
from pytest_tfacc.hcl.functions.declaring import Anything, Family, QuotingError, typed_if_arguments_are
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.hcl.writing import assignments, expression, is_identifier
from pytest_tfacc.values.types import STRING, ObjectType, describe
from pytest_tfacc.values.value import Value, object_of

family = Family()


@family.function(returns=typed_if_arguments_are(STRING), nullable=True)
def encode_expr(value: Anything) -> str:
    return _encoded(value)


@family.function(returns=typed_if_arguments_are(STRING), nullable=True)
def encode_tfvars(variables: Anything) -> str:
    if not isinstance(variables.type, ObjectType):
        raise CallError(f"an object is required, not {describe(variables.type)}", 0)
    for name in variables.data:
        if not is_identifier(name):
            raise QuotingError('"{}" is not a valid name for a variable', name, argument=0)
    return assignments({name: _encoded(value) for name, value in variables.data.items()})


@family.function(nullable=True)
def decode_tfvars(text: str) -> Value:
    try:
        body = parse_file(Source("tfvars", text))
        if body.blocks:
            raise HclError("Unexpected block", "Only variables may be set here.", body.blocks[0].span)
        return object_of({name: evaluate_constant(item.expression) for name, item in body.attributes.items()})
    except HclError as error:
        raise QuotingError("invalid tfvars: {}", error, argument=0) from None


def _encoded(value: Value) -> str:
    if not value.is_wholly_known:
        raise CallError("the value must be wholly known", 0)
    return expression(value, keywords=())  # OpenTofu leaves a key `for` bare, and cannot read that back.
