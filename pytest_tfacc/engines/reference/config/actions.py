"""Reads `action` blocks, and the `action_trigger` blocks that run them."""

from typing import get_args

from pytest_tfacc.engines.reference.config.declarations import (
    ActionBlock,
    Lifecycle,
    Module,
    Resource,
    Trigger,
)
from pytest_tfacc.engines.reference.config.reading import (
    blocks_of,
    check_name,
    expression_of,
    items_of,
    only_block,
    read_body,
    read_provider_name,
    read_repetition,
)
from pytest_tfacc.engines.reference.problems import config_error, suggest
from pytest_tfacc.hcl.static import IndexedReference, as_indexed_reference, as_keyword, references
from pytest_tfacc.hcl.syntax import Block, Body, Expression
from pytest_tfacc.model.actions import Event
from pytest_tfacc.model.addresses import Address, ResourceMode

_EVENTS: tuple[Event, ...] = get_args(Event)
_NAME_AN_ACTION = "Write `actions = [action.TYPE.NAME]`."
_NOT_RESOURCES = ("var", "local", "count", "each", "path", "self", "terraform")


def read_action(module: Module, block: Block) -> ActionBlock:
    type_name = check_name(block.labels[0], "action type", block.span)
    name = check_name(block.labels[1], "action", block.span)
    body = read_body(block.body, block.span, ("count", "for_each", "provider"), {"config": 0})
    config, provider = only_block(body, "config"), expression_of(body, "provider")
    return ActionBlock(
        module,
        name,
        block.span,
        address=Address(type_name, name, None, ResourceMode.ACTION, module.static_path),
        body=config.body if config else Body(block.span, {}, []),
        provider=read_provider_name(provider) if provider else (type_name.partition("_")[0], None),
        repetition=read_repetition(body),
        depends_on=[],
        lifecycle=Lifecycle(),
        has_config=config is not None,
    )


def read_triggers(resource: Resource, lifecycle: Body) -> list[Trigger]:
    """Gives one for each action that a block lists, in the order in which they run."""
    triggers: list[Trigger] = []
    for number, block in enumerate(blocks_of(lifecycle, "action_trigger")):
        if resource.address.mode is not ResourceMode.MANAGED:
            detail = 'The lifecycle block "action_trigger" is defined only for managed resources.'
            summary = f"Invalid {resource.address.mode} resource lifecycle nested block"
            raise config_error(summary, detail, block.span, "Remove it.")
        body = read_body(block.body, block.span, ("condition",), required=("events", "actions"))
        events, actions = _events(block, body), items_of(body, "actions")
        if not actions:
            detail = "At least one action must be specified for an action_trigger."
            raise config_error("No actions specified", detail, block.span, _NAME_AN_ACTION)
        for index, action in enumerate(map(_action_reference, actions)):
            trigger = Trigger(
                resource.module,
                resource.name,
                action.span,
                resource=resource,
                action=action,
                events=events,
                condition=expression_of(body, "condition"),
                position=(number, index),
                previous=triggers[-1] if triggers else None,
            )
            triggers.append(trigger)
    return triggers


def triggered_action(trigger: Trigger) -> Resource:
    type_name, name = map(str, trigger.action.steps[:2])
    declared = trigger.module.resources
    if found := declared.get((ResourceMode.ACTION, type_name, name)):
        return found
    written = f"action.{type_name}.{name}"
    known = [".".join(key) for key in declared if key[0] == ResourceMode.ACTION]
    raise config_error(
        "action_trigger actions references non-existent action",
        f'The action "{written}" does not exist in the configuration of this module.',
        trigger.span,
        suggest(written, known, "Declare it."),
    )


def _events(block: Block, body: Body) -> list[Event]:
    events: list[Event] = []
    for expression in items_of(body, "events"):
        name = as_keyword(expression) or ""
        if name not in _EVENTS:
            detail = f'The "event" argument supports the following values: {", ".join(_EVENTS)}.'
            fix = "" if name else "Write it without quotes."
            raise config_error(f'Invalid "event" value {name}'.rstrip(), detail, expression.span, fix)
        if name in events:
            detail = "The event is already defined in this action_trigger block."
            raise config_error(f'Duplicate "{name}" event', detail, expression.span, "Remove one of them.")
        events.append(name)
    if not events:
        detail = "At least one event must be specified for an action_trigger."
        raise config_error("No events specified", detail, block.span)
    return events


def _action_reference(expression: Expression) -> IndexedReference:
    found = as_indexed_reference(expression)
    roots = [each.root for each in references(expression)]
    if found and found.root == "action":
        names, keys = found.steps[:2], found.steps[2:]
        used = [str(each) for key in keys if isinstance(key, Expression) for each in references(key)]
        is_named = len(names) == 2 and all(type(name) is str for name in names)
        if is_named and len(keys) <= 1 and set(used) <= {"count.index", "each.key"}:
            return found
    if "module" in roots:
        summary = "Invalid reference to action outside this module"
        detail = "Actions can only be referenced in the module they are declared in."
    elif any(root not in (*_NOT_RESOURCES, "action") for root in roots):
        summary = "Invalid action argument inside action_triggers"
        detail = "The list must only refer to actions in the current module."
    elif "action" in roots:
        summary = "Invalid action expression"
        detail = "It must name one action, and its key may use only count.index and each.key."
    else:
        summary, detail = "No actions specified", "This expression names no action."
    raise config_error(summary, detail, expression.span, _NAME_AN_ACTION)
