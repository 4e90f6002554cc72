"""Why a plan replaces, deletes or reads an object, in the words of `action_reason`."""

from pytest_tfacc.engines.reference.resident import SavedPlan
from pytest_tfacc.engines.reference.state.store import ObjectKey
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedChange
from pytest_tfacc.model.addresses import Address


def action_reason(key: ObjectKey, change: PlannedChange, saved: SavedPlan) -> str:
    planned = saved.planned
    if change.action == "replace":
        if planned.prior.objects[key].tainted:
            return "replace_because_tainted"
        if key.address in saved.replaced:
            return "replace_by_request"
        return "replace_because_cannot_update" if change.replace_paths else "replace_by_triggers"
    if change.action == "read":
        values = (
            change.after.data[name] for name, each in change.schema.attributes.items() if not each.computed
        )
        is_known = all(each.is_wholly_known for each in values)
        return "read_because_dependency_pending" if is_known else "read_because_config_unknown"
    if change.action in ("delete", "forget") and not (planned.destroys_all or key.deposed):
        return f"delete_because_{_why_gone(key.address, planned)}"
    return ""


def _why_gone(address: Address, planned: Planned) -> str:
    resource = planned.program.root.resource_at(address)
    if resource is None:
        return "no_move_target" if address in planned.origins else "no_resource_config"
    if all(each.path != address.module for each in planned.namespaces.get(resource.module, ())):
        return "no_module"
    kind = resource.repetition and resource.repetition.kind
    if kind == "count" and isinstance(address.key, int):
        return "count_index"
    return "each_key" if kind == "for_each" and isinstance(address.key, str) else "wrong_repetition"
