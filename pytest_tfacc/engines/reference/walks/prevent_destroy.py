"""`prevent_destroy`, which since OpenTofu 1.12 may be any expression."""

from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.problems import config_error, diagnostics_of, unsupported
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.hcl.evaluation import required
from pytest_tfacc.hcl.evaluator import evaluate
from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.types import BOOL

_INVALID = "Invalid value for prevent_destroy"


def check_may_destroy(resource: Resource | None, address: Address, root: Namespace) -> None:
    """If it is an expression, the walk of `root` must have come past all that it refers to."""
    guard = resource.lifecycle.prevent_destroy if resource else False
    if resource and (guard if isinstance(guard, bool) else _holds(guard, root.descendant(address.module))):
        detail = f"Resource {address} has lifecycle.prevent_destroy set, but the plan would destroy it."
        fix = "If that is intended, first apply the config without prevent_destroy."
        error = config_error("Instance cannot be destroyed", detail, resource.span, fix)
        raise DiagnosticError(diagnostics_of(error, str(address)))


def _holds(guard: Expression, namespace: Namespace | None) -> bool:
    if namespace is None:
        raise unsupported("an expression in prevent_destroy, in a module instance that is gone", guard.span)
    value = required(evaluate(guard, namespace.scope()), BOOL, guard, _INVALID, "The value")
    if value.marks or not value.is_known:
        detail = "It must be known in the plan, and neither sensitive nor ephemeral."
        raise config_error(_INVALID, detail, guard.span)
    return bool(value.data)
