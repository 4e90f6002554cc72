"""Runs a plan's actions, each in its place among the operations."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from pytest_tfacc.engines.objchange.consistency import consistency_violations
from pytest_tfacc.engines.reference.config.declarations import Node, Resource, Trigger
from pytest_tfacc.engines.reference.config.targets import Target
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.scheduling import Task
from pytest_tfacc.engines.reference.session import Subject
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedInvocation
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.triggering import (
    action_config,
    as_one_diagnostic,
    condition_of,
    without_ephemeral,
)
from pytest_tfacc.model.actions import INVOKING_SUMMARIES, Progress
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.paths import format_path

_AFTER, _BEFORE = -1, 1
"""Ranks. An action follows its change at once, and one that comes first takes the turn of its change."""


class Invoker:
    """Core orders actions by block: every instance of a resource waits for each action that comes before
    any of them, and the actions that come after wait for every instance. What refers to the resource does not
    wait for those.
    """

    def __init__(
        self,
        planned: Planned,
        starts: Mapping[Node, Task],
        awaited: Callable[[Target], Task],
        instance_at: Callable[[Address], Instance],
    ) -> None:
        self._program = planned.program
        self._starts = starts
        self._awaited = awaited
        self._instance_at = instance_at
        self._planned: dict[tuple[Trigger | None, bool], list[PlannedInvocation]] = {}
        for each in planned.invocations:
            self._planned.setdefault((each.trigger, each.public.comes_first), []).append(each)

    def connect(self, operations: Mapping[Address, Sequence[Task]]) -> list[Task]:
        """`operations` are those of each resource block. Gives the tasks that lead to every action."""
        ends = [
            self._task(each, [self._starts[self._block(each.action)]])
            for each in self._planned.get((None, False), ())
        ]
        for resource in self._program.bindings:
            if resource.triggers and resource.triggers[-1] in self._starts:
                own = [self._starts[resource], *operations.get(resource.address, ())]
                before = self._chain(resource, [], comes_first=True)
                for task in own:
                    task.needs += before
                after = self._chain(resource, own, comes_first=False)
                # What depends on the whole module waits for this.
                self._starts[resource.triggers[-1]].needs += after
        return ends

    def _chain(self, resource: Resource, earlier: list[Task], *, comes_first: bool) -> list[Task]:
        """Puts the resource's triggers of one kind in a row, and gives what waits for them all."""
        for trigger in resource.triggers:
            if any(event.startswith("before") == comes_first for event in trigger.events):
                inputs = map(self._awaited, self._program.inputs_of(trigger))
                start = Task(needs=[*earlier, *inputs], label=repr(trigger))
                runs = [self._task(each, [start]) for each in self._planned.get((trigger, comes_first), ())]
                earlier = [Task(needs=[start, *runs])]
        return earlier

    def _task(self, planned: PlannedInvocation, needs: list[Task]) -> Task:
        turn = (planned.resource or planned.action).sort_key
        rank = (_BEFORE if planned.public.comes_first else _AFTER, *turn)
        return Task(partial(self._invoke, planned), str(planned.action), rank, needs)

    def _block(self, address: Address) -> Resource:
        block = self._program.root.resource_at(address)
        assert block is not None
        return block

    def _invoke(self, planned: PlannedInvocation) -> None:
        self._check_condition(planned)
        action = self._instance_at(planned.action)
        config, address, journal = action_config(action), str(action.address), action.session.context.journal
        changed = consistency_violations(
            action.schema, planned.public.config_value, without_ephemeral(config)
        )
        if changed:
            paths = _listed(format_path(each.path) for each in changed)
            detail = f"The config of {address} has changed since it was planned: {paths}."
            raise config_error("Provider produced inconsistent final plan", detail, action.resource.span)

        def call() -> Reply:
            reply = action.slot.process.invoke_action(
                action.address.type,
                config,
                lambda message: journal.progress.append(Progress(address, message)),
            )
            return as_one_diagnostic(reply, INVOKING_SUMMARIES, planned.trigger)

        journal.operations.append(Operation("invoke", address))
        action.session.ask("invoke", Subject(address), call)

    def _check_condition(self, planned: PlannedInvocation) -> None:
        trigger, event = planned.trigger, planned.public.event
        if trigger and trigger.condition and planned.resource and event:
            resource = self._instance_at(planned.resource)
            if not condition_of(trigger, resource, [event]):
                detail = "The condition evaluated to false during apply, but was true during planning."
                raise config_error(
                    "Condition changed evaluation during apply", detail, trigger.condition.span
                )


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(names))
