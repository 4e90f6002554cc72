"""The actions that a plan will run, as `show -json` lists them."""

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedInvocation
from pytest_tfacc.gotests.standin.output.state_json import StateJson
from pytest_tfacc.gotests.standin.output.values import Json, known_part, sensitive_mask, unknown_mask


def invocations_json(planned: Planned, states: StateJson) -> list[Json]:
    def place(each: PlannedInvocation) -> tuple[object, ...]:
        return (each.resource or each.action).sort_key, not each.public.comes_first, each.public.position

    return [_invocation(each, planned, states) for each in sorted(planned.invocations, key=place)]


def _invocation(invocation: PlannedInvocation, planned: Planned, states: StateJson) -> Json:
    address, config = invocation.action, invocation.public.config_value
    block = planned.program.root.resource_at(address)
    assert block is not None
    return {
        "address": format_address(address),
        "type": address.type,
        "name": address.name,
        "config_values": known_part(config),
        "config_sensitive": sensitive_mask(config),
        "config_unknown": unknown_mask(config),
        "provider_name": states.source(planned.program.bindings[block].provider),
        **_trigger(invocation),
    }


def _trigger(invocation: PlannedInvocation) -> Json:
    event, (block, index) = invocation.public.event, invocation.public.position
    if event is None or invocation.resource is None:
        return {"invoke_action_trigger": {}}
    trigger = {
        "triggering_resource_address": format_address(invocation.resource),
        "action_trigger_event": event.title().replace("_", ""),
        "action_trigger_block_index": block,
        "actions_list_index": index,
    }
    return {"lifecycle_action_trigger": trigger}
