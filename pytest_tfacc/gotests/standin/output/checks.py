"""The results of a config's conditions and assertions, as the `checks` of a plan or a state."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.engines.reference.config.declarations import (
    Check,
    Condition,
    Module,
    Output,
    Resource,
    Variable,
)
from pytest_tfacc.engines.reference.walks.conditions import failures
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.gotests.standin.output.values import Json, module_address, without_empty
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.value import unknown

Namespaces: TypeAlias = Mapping[Module, Sequence[Namespace]]
_Checked: TypeAlias = Resource | Output | Check | Variable
_KINDS = {Resource: "resource", Output: "output_value", Check: "check", Variable: "var"}
_WORST_FIRST = ("error", "fail", "unknown", "pass")


def checks_json(namespaces: Namespaces) -> list[Json]:
    """The conditions are evaluated again, with the values that a finished walk has left."""
    results = []
    for module, instances in namespaces.items():
        for node in module.members():
            if isinstance(node, _Checked) and _conditions(node):
                found = [each for namespace in instances for each in _instances(node, namespace)]
                status = min((each["status"] for each in found), key=_WORST_FIRST.index, default="pass")
                results.append(
                    {"address": _address(node), "status": status, **without_empty({"instances": found})}
                )
    return sorted(results, key=lambda each: each["address"]["to_display"])


def unchecked_json(root: Module) -> list[Json]:
    """A destroy evaluates no condition."""
    nodes = (node for module in root.tree() for node in module.members() if isinstance(node, _Checked))
    results = ({"address": _address(node), "status": "unknown"} for node in nodes if _conditions(node))
    return sorted(results, key=lambda each: str(each["address"]["to_display"]))


def _conditions(node: _Checked) -> list[Condition]:
    match node:
        case Resource():
            return node.lifecycle.conditions
        case Output():
            return node.preconditions
        case Check():
            return node.assertions
        case Variable():
            return node.validations


def _address(node: _Checked) -> Json:
    address = {"kind": _KINDS[type(node)], "name": node.name, "to_display": repr(node)}
    if isinstance(node, Resource):
        address |= {"mode": node.address.mode.value, "type": node.address.type}
    return address | without_empty({"module": module_address(node.module.static_path)})


def _instances(node: _Checked, namespace: Namespace) -> Iterator[Json]:
    module = module_address(namespace.path)
    place = without_empty({"module": module})
    if not isinstance(node, Resource):
        label = ".".join(filter(None, [module, node.local_label()]))
        yield {"address": {"to_display": label, **place}, **_result(_conditions(node), namespace.scope())}
    elif instances := namespace.resources.get(node):
        for key, names in instances.expansion.instances.items():
            scope = namespace.scope(names).child({"self": instances.values.get(key, unknown())})
            address = {"to_display": format_address(namespace.address(node, key)), **place}
            index = {} if key is None else {"instance_key": key}
            yield {"address": address | index, **_result(_conditions(node), scope)}


def _result(conditions: list[Condition], scope: Scope) -> Json:
    try:
        if failed := failures(conditions, scope, ""):
            return {"status": "fail", "problems": [{"message": each.detail} for each in failed]}
        is_known = all(evaluate(each.test, scope).is_known for each in conditions)
    except (HclError, DiagnosticError):
        return {"status": "error"}
    return {"status": "pass" if is_known else "unknown"}
