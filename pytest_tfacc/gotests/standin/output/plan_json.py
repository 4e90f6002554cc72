"""A saved plan, as `show -json` prints it."""

from collections.abc import Mapping
from typing import Any

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.engines.reference.resident import SavedPlan
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store
from pytest_tfacc.engines.reference.walks.changes import PlannedChange
from pytest_tfacc.gotests.standin.output.invocations import invocations_json
from pytest_tfacc.gotests.standin.output.reasons import action_reason
from pytest_tfacc.gotests.standin.output.state_json import StateJson, output_json
from pytest_tfacc.gotests.standin.output.values import (
    TERRAFORM_VERSION,
    Json,
    known_part,
    module_address,
    module_tree,
    naming,
    sensitive_mask,
    unknown_mask,
    without_empty,
)
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.deferrals import with_stars
from pytest_tfacc.model.plan import Change
from pytest_tfacc.values.value import Value


def plan_json(
    saved: SavedPlan, states: StateJson, checks: list[Any], generated: Mapping[Address, str]
) -> Json:
    planned = saved.planned
    changes = _in_order(planned.changes)
    kept = [(key, each) for key, each in changes if each.action != "delete" and not key.deposed]
    outputs = {
        name: output_json(each.after_value)
        for name, each in planned.outputs.items()
        if each.action != "delete"
    }
    kept.sort(key=lambda item: format_address(item[0].address))
    resources = ((key.address.module, _planned_value(key, each, saved, states)) for key, each in kept)
    resource_changes = [_planned_change(key, each, saved, states) for key, each in changes]
    for (key, _), entry in zip(changes, resource_changes, strict=True):
        entry["change"] |= without_empty({"generated_config": generated.get(key.address)})
    gone = {name: each.before_value for name, each in planned.outputs.items() if each.action == "delete"}
    prior_state = states.shown(Store(planned.prior.objects, planned.prior.outputs | gone), [])
    optional = {
        "variables": _variables(saved),
        "resource_drift": [_resource(key, each, saved, states) for key, each in _in_order(planned.drift)],
        "resource_changes": resource_changes,
        "deferred_changes": [
            _deferred(key, saved, states) for key in sorted(planned.deferred, key=lambda key: key.sort_key)
        ],
        "action_invocations": invocations_json(planned, states),
        "output_changes": {name: _output_change(each) for name, each in planned.outputs.items()},
        "prior_state": prior_state if "values" in prior_state else None,
        "checks": checks,
    }
    return {
        "format_version": "1.2",
        "terraform_version": TERRAFORM_VERSION,
        "planned_values": {**without_empty({"outputs": outputs}), "root_module": module_tree(resources)},
        **without_empty(optional),
        "timestamp": planned.time.strftime("%Y-%m-%dT%H:%M:%SZ"),
        "applyable": saved.has_changes,
        "complete": not planned.deferred_blocks,
        "errored": False,
    }


def _in_order(changes: Mapping[ObjectKey, PlannedChange]) -> list[tuple[ObjectKey, PlannedChange]]:
    return sorted(changes.items(), key=lambda item: item[0].sort_key)


def _variables(saved: SavedPlan) -> Json:
    program = saved.planned.program
    given = {
        name: program.inputs.get(name, variable.default)
        for name, variable in program.root.variables.items()
        if name != NAME_VARIABLE and "ephemeral" not in variable.marks
    }
    return {name: {"value": known_part(value)} for name, value in given.items() if value is not None}


def _planned_value(key: ObjectKey, change: PlannedChange, saved: SavedPlan, states: StateJson) -> Json:
    version, identity_version = saved.versions[key.address]
    resource = {
        **naming(key.address, states.source(change.provider)),
        "schema_version": version,
        **without_empty({"values": known_part(change.after)}),
        "sensitive_values": sensitive_mask(change.after),
    }
    if _is_present(change.identity):
        resource |= {"identity_schema_version": identity_version, "identity": _known(change.identity)}
    return resource


def _planned_change(key: ObjectKey, change: PlannedChange, saved: SavedPlan, states: StateJson) -> Json:
    planned, address = saved.planned, key.address
    entry = _resource(key, change, saved, states)
    prior = planned.prior.objects.get(key)
    identities = {
        "before_identity": prior.identity_value if prior and not prior.tainted else None,
        "after_identity": change.identity,
    }
    entry["change"] |= {name: _known(each) for name, each in identities.items() if _is_present(each)}
    if address in planned.imported:
        request = planned.import_requests[address]
        entry["change"]["importing"] = (
            {"identity": _known(request.identity)} if request.identity else {"id": request.id}
        )
    return entry | without_empty({"action_reason": action_reason(key, change, saved)})


def _deferred(key: ObjectKey, saved: SavedPlan, states: StateJson) -> Json:
    reason, change = saved.planned.deferred[key]
    entry = _planned_change(key, change, saved, states)
    if reason == "instance_count_unknown":
        entry |= {name: with_stars(entry[name]) for name in ("address", "module_address") if name in entry}
        entry["index_unknown"] = bool(entry.pop("index"))
    return {"reason": reason, "resource_change": entry}


def _resource(key: ObjectKey, change: PlannedChange, saved: SavedPlan, states: StateJson) -> Json:
    address, origin = key.address, saved.planned.origins.get(key.address)
    order = ["create", "delete"] if change.creates_first else ["delete", "create"]
    body = {
        "actions": order if change.action == "replace" else [change.action],
        "before": known_part(change.before),
        "after": known_part(change.after),
        "after_unknown": {} if change.after.is_wholly_known else unknown_mask(change.after),
        "before_sensitive": sensitive_mask(change.before),
        "after_sensitive": sensitive_mask(change.after),
        **without_empty({"replace_paths": sorted(map(list, change.replace_paths), key=str)}),
    }
    optional = {
        "previous_address": origin and format_address(origin),
        "module_address": module_address(address.module),
        "deposed": key.deposed,
    }
    return {**naming(address, states.source(change.provider)), **without_empty(optional), "change": body}


def _output_change(change: Change) -> Json:
    before, after = change.before_value, change.after_value
    is_sensitive = before.is_sensitive or after.is_sensitive
    return {
        "actions": [change.action],
        "before": known_part(before),
        **({"after": known_part(after)} if after.is_known else {}),
        "after_unknown": not after.is_wholly_known and unknown_mask(after),
        "before_sensitive": is_sensitive,
        "after_sensitive": is_sensitive,
    }


def _is_present(identity: Value | None) -> bool:
    return identity is not None and not identity.is_null


def _known(value: Value | None) -> Any:
    return None if value is None else known_part(value)
