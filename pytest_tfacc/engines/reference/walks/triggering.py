"""Plans the actions that a change triggers, or that are invoked directly."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pytest_tfacc.engines.reference.config.actions import triggered_action
from pytest_tfacc.engines.reference.config.declarations import ActionBlock, Node, Resource, Trigger
from pytest_tfacc.engines.reference.config.targets import leading_key
from pytest_tfacc.engines.reference.problems import config_error, source_of, suggest
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.session import Subject
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedInvocation
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.refactors import evaluated_steps
from pytest_tfacc.hcl.evaluation import required
from pytest_tfacc.hcl.evaluator import evaluate
from pytest_tfacc.hcl.static import references
from pytest_tfacc.model.actions import PLANNING_SUMMARIES, Event, Invocation
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.plan import Action
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.types import BOOL
from pytest_tfacc.values.value import EPHEMERAL, Value, deep_marks, null, with_elements

_EVENTS: dict[Action, tuple[Event, ...]] = {
    "create": ("before_create", "after_create"),
    "replace": ("before_create", "after_create"),
    "update": ("before_update", "after_update"),
}


class ActionPlanner:
    """Adds invocations to a plan. An action's instances are declared before anything triggers them."""

    def __init__(self, planned: Planned, *, offline: bool) -> None:
        self._planned = planned
        self._offline = offline
        self._declared: dict[Address, tuple[Instance, Value]] = {}
        self._deferred: set[Address] = set()

    def declare(self, action: Instance, *, is_deferred: bool) -> None:
        if is_deferred:
            self._deferred.add(action.address)
        else:
            self._declared[action.address] = action, action_config(action)

    def plan_triggered(self, trigger: Trigger, resource: Instance, change: Action) -> None:
        action, config = self._named_by(trigger, resource)
        events = [event for event in trigger.events if event in _EVENTS.get(change, ())]
        if not events:
            return
        holds = condition_of(trigger, resource, trigger.events)
        if holds is None and not self._offline:
            detail = "The condition depends on values that cannot be determined until apply."
            span = trigger.condition.span if trigger.condition else None
            raise config_error(
                "Condition must be known", detail, span, "Derive it from values in the config."
            )
        if not holds:
            return

        def call() -> Reply:
            reply = action.slot.process.plan_action(action.address.type, config, may_defer=False)
            return as_one_diagnostic(reply, PLANNING_SUMMARIES, trigger)

        action.session.ask("plan", Subject(str(action.address), may_defer=False), call)
        for event in events:
            invocation = replace(
                _invocation(action, config),
                event=event,
                triggered_by=str(resource.address),
                position=trigger.position,
            )
            self._planned.invocations.append(
                PlannedInvocation(invocation, action.address, trigger, resource.address)
            )

    def plan_direct(self, block: Resource, address: Address) -> None:
        """An address without a key stands for every instance of its block."""
        chosen = [each for each in self._declared if address in (each, each.with_key(None))]
        if not chosen and address.key is not None:
            detail = f"Targeted action does not exist after expansion: {address}."
            fix = suggest(str(address), map(str, self._declared))
            raise config_error("Invalid action", detail, block.span, fix)
        for each in chosen:
            self._plan_directly(*self._declared[each])

    def _plan_directly(self, action: Instance, config: Value) -> None:
        if not config.is_wholly_known:
            detail = f"The action {action.address} refers to resources that have not yet been created."
            fix = "Apply the config first."
            raise config_error("Partially applied configuration", detail, action.resource.span, fix)
        action.session.ask(
            "plan",
            replace(action.subject, may_defer=False),
            lambda: action.slot.process.plan_action(action.address.type, config, may_defer=True),
        )
        self._planned.invocations.append(PlannedInvocation(_invocation(action, config), action.address))

    def _named_by(self, trigger: Trigger, resource: Instance) -> tuple[Instance, Value]:
        key = leading_key(evaluated_steps(trigger.action, resource.scope)[2:])
        address = resource.namespace.address(triggered_action(trigger), key)
        if address in self._deferred:
            detail = f"The action {address} is deferred, but {resource.address}, which triggers it, is not."
            fix = "Apply what the action needs in an earlier step."
            raise config_error("Invalid action deferral", detail, trigger.span, fix)
        if address not in self._declared:
            siblings = [str(each) for each in self._declared if each.with_key(None) == address.with_key(None)]
            raise config_error(
                "Reference to non-existent action instance",
                f"There is no {address}.",
                trigger.span,
                suggest(str(address), siblings),
            )
        return self._declared[address]


def invoked_block(program: Program, address: Address) -> Resource:
    block = program.root.resource_at(address) if address.mode is ResourceMode.ACTION else None
    if block is None:
        known = [repr(each) for each in program.bindings if each.address.mode is ResourceMode.ACTION]
        summary = f"action {address} does not exist in the configuration"
        raise config_error(summary, "", fix=suggest(str(address), known, "Declare it."))
    return block


def needed_to_invoke(program: Program, block: Resource) -> list[Node]:
    """The action, what it needs, and the root outputs that need some of its resources and no other."""
    refreshed = program.dependencies[block]
    outputs = [
        output
        for output in program.root.outputs.values()
        if (needed := program.dependencies[output]) and not needed & ~refreshed
    ]
    return program.closure([block, *outputs])


def action_config(action: Instance) -> Value:
    """A provider is sent null for an action that has no `config` block."""
    assert isinstance(action.resource, ActionBlock)
    return action.config() if action.resource.has_config else null(action.schema.type)


def without_ephemeral(value: Value) -> Value:
    if value.marks >= EPHEMERAL:
        return null(value.type)
    if deep_marks(value) >= EPHEMERAL:
        return with_elements(value, map(without_ephemeral, value.elements))
    return value


def condition_of(trigger: Trigger, resource: Instance, events: Iterable[Event]) -> bool | None:
    """Gives `None` if it is not known."""
    condition = trigger.condition
    if condition is None:
        return True
    comes_first = any(event.startswith("before") for event in events)
    for used in references(condition):
        if used.root == "self" or (comes_first and used.root in ("count", "each")):
            when = "" if used.root == "self" else " if the action is run before the resource is applied"
            detail = f'The condition expression cannot reference "{used.root}"{when}.'
            raise config_error(f"{used.root.capitalize()} reference not allowed", detail, condition.span)
    result = evaluate(condition, resource.scope)
    if not result.is_known:
        return None
    return not result.is_null and bool(
        required(result, BOOL, condition, "Incorrect value type", "The condition").data
    )


def as_one_diagnostic(reply: Reply, summaries: tuple[str, str], trigger: Trigger | None) -> Reply:
    """Core reports all that a provider says about an invocation as one diagnostic, under its own summary."""
    if not reply.diagnostics:
        return reply
    summary, source = summaries[not reply.failed], source_of(trigger.span if trigger else None)
    whole = Diagnostic(summary, _joined(reply.diagnostics), reply.failed, source=source)
    return replace(reply, diagnostics=(whole,))


def _joined(diagnostics: Sequence[Diagnostic]) -> str:
    if len(diagnostics) == 1:
        return str(diagnostics[0])
    noun = "problems" if any(each.is_error for each in diagnostics) else "warnings"
    return "\n".join([f"{len(diagnostics)} {noun}:\n", *(f"- {each}" for each in diagnostics)])


def _invocation(action: Instance, config: Value) -> Invocation:
    return Invocation(
        str(action.address), action.schema.mark_sensitive(without_ephemeral(config)), action.schema
    )
