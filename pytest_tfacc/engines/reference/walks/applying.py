"""Carries out a plan, in the order that the config's references demand."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from pytest_tfacc.engines.reference.config.declarations import Node, ProviderBlock, Resource
from pytest_tfacc.engines.reference.config.targets import Target
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.program import Program, describe_cycle
from pytest_tfacc.engines.reference.scheduling import CycleError, Task, in_order
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import ObjectKey
from pytest_tfacc.engines.reference.state.upgrading import upgraded
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedChange, save_outputs
from pytest_tfacc.engines.reference.walks.deferring import Deferrals, refuse_late_deferral
from pytest_tfacc.engines.reference.walks.diffing import plan_deletion
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.invoking import Invoker
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.engines.reference.walks.operations import delete, final_plan, write
from pytest_tfacc.engines.reference.walks.ordering import Operand, sequence
from pytest_tfacc.model.addresses import Address, InstanceKey, ModulePath, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.operations import Operation

_DELETES, _OTHERS = 0, 1
"""Among the operations that are free to run, deletions go first."""


class Applier(Walk):
    """Building one checks that the plan's operations have an order. Only `apply` does anything."""

    applying = True

    def __init__(self, session: Session, planned: Planned) -> None:
        super().__init__(session, planned.program, planned.time)
        self.store = planned.prior.copy()
        self._planned = planned
        self._deferrals = Deferrals(session, planned)
        self._instances: dict[Address, Instance] = {}
        self._used_providers: set[ProviderKey] = set()
        self._starts = self.tasks_for(planned.targets or self.program.nodes)
        self._references = References(self.program, self._starts, self._start_in)
        self._writes: list[Operand] = []
        self._deletions: list[Operand] = []
        self._creating_first: list[Task] = []
        self._forgettings: list[Task] = []
        self._by_block: dict[Address, list[Task]] = {}
        # In an apply, core counts a forgotten object as part of its module, but no deleted one.
        self._dependencies = self.program.dependencies_with(
            key.address for key, change in planned.changes.items() if change.action == "forget"
        )
        self._add_operations()
        for node, task in self._starts.items():
            task.label = repr(node) if isinstance(node, ProviderBlock) else ""
        others = [*self._references.connect(), *self._forgettings]
        # Core works this out anew from the operations, so a dependent that does not change forces nothing.
        forced = set(in_order(self._creating_first, lambda task: task.needs))
        self._forced = {each.address for each in self._writes if each.task in forced}
        invoker = Invoker(planned, self._starts, self._references.awaited, self._instance_at)
        self._tasks = self._in_order([*others, *invoker.connect(self._by_block)])

    def apply(self) -> None:
        self.run(self._tasks)
        save_outputs(self.store, self.program.root.outputs, self.outputs)
        self._deferrals.blank_outputs(self.store)
        self.problems.raise_any()

    def _add_operations(self) -> None:
        spare_keys = self._spare_deposed_keys()
        for key, change in sorted(self._planned.changes.items(), key=lambda item: item[0].sort_key):
            if change.action == "forget":
                self._add_forgetting(key)
            elif change.action == "delete":
                self._add_deletion(key, change)
            else:
                deposed = ObjectKey(key.address, next(spare_keys)) if change.creates_first else None
                self._add_write(key, change, deposed)
                if change.action == "replace":
                    self._add_deletion(deposed or key, change)
        self._used_providers.update(change.provider for _, change in self._planned.deferred.values())
        self._used_providers.update(
            binding.provider
            for each, binding in self.program.bindings.items()
            if each.address.mode in (ResourceMode.EPHEMERAL, ResourceMode.ACTION) and each in self._starts
        )

    def _spare_deposed_keys(self) -> Iterator[str]:
        taken = {key.deposed for key in self.store.objects}
        return (key for number in itertools.count(1) if (key := f"{number:08x}") not in taken)

    def _add_write(self, key: ObjectKey, change: PlannedChange, deposed: ObjectKey | None) -> None:
        address, resource = key.address, self.program.root.resource_at(key.address)
        assert resource is not None
        if change.action == "no-op" and not resource.lifecycle.conditions:
            return
        action = "create" if change.action == "replace" else change.action
        task = Task(partial(self._write, key, change, deposed), str(address))
        self._references.add(resource, address, task)
        self._by_block.setdefault(address.in_config, []).append(task)
        if resource.lifecycle.create_before_destroy or change.creates_first:
            self._creating_first.append(task)
        if action != "no-op":
            task.rank, task.label = (_OTHERS, *key.sort_key), f"{action} {address}"
            stored = self.store.objects.get(key)
            dependencies = stored.dependencies if stored else self.program.dependencies[resource]
            self._writes.append(Operand(task, address, change.provider, dependencies))
            self._used_providers.add(change.provider)

    def _add_forgetting(self, key: ObjectKey) -> None:
        module = self.program.root.descendant(key.address.module)
        needs = [self._starts[module.call]] if module and module.call else []
        self._forgettings.append(Task(partial(self.store.objects.__delitem__, key), needs=needs))

    def _add_deletion(self, key: ObjectKey, change: PlannedChange) -> None:
        address = key.address
        # Core orders a deposed object by the current one's dependencies, and by none if there is none.
        current = self.store.objects.get(ObjectKey(address))
        task = Task(
            partial(self._delete, key, change),
            str(address),
            (_DELETES, *key.sort_key),
            label=f"delete {address}",
        )
        if block := self.program.providers.block(change.provider):
            task.needs.append(self._starts[block])
        self._by_block.setdefault(address.in_config, []).append(task)
        goes_last = bool(key.deposed or (current and current.create_before_destroy))
        dependencies = current.dependencies if current else 0
        self._deletions.append(Operand(task, address, change.provider, dependencies, goes_last))
        self._used_providers.add(change.provider)

    def _in_order(self, others: list[Task]) -> list[Task]:
        try:
            return sequence(self.session.numbering, self._writes, self._deletions, others)
        except CycleError as cycle:
            fix = "Split the change into two steps, or set create_before_destroy on all of these or on none."
            raise config_error(
                *describe_cycle([task.label for task in cycle.path if task.label]), fix=fix
            ) from None

    def visit_provider(self, block: ProviderBlock, namespace: Namespace) -> None:
        if self.program.providers.keys[block] in self._used_providers:
            super().visit_provider(block, namespace)

    def visit_resource(self, resource: Resource) -> None:
        for namespace in self.namespaces[resource.module]:
            if not self._references.has_own_start(resource, namespace.path):
                self._start(resource, namespace)

    def _start_in(self, resource: Resource, module: ModulePath) -> None:
        if namespace := self.root.descendant(module):
            self._start(resource, namespace)

    def _start(self, resource: Resource, namespace: Namespace) -> None:
        for instance in self.instances_in(resource, namespace):
            key = ObjectKey(instance.address)
            self._instances[instance.address] = instance
            if instance.address.mode is ResourceMode.EPHEMERAL:
                waits = self._deferrals.waits(resource)
                self.open(instance, put_off=waits or instance.is_undecided)
            elif change := self._planned.changes.get(key):
                instance.publish(change.after)
            elif stored := self.store.objects.get(key):
                instance.publish(stored.value)

    def _instance_at(self, address: Address) -> Instance:
        if address not in self._instances:
            raise config_error(
                "Instance vanished", "Its count or for_each gave another result in apply than in plan."
            )
        return self._instances[address]

    def _delete(self, key: ObjectKey, change: PlannedChange) -> None:
        subject, stored = Subject(str(key.address)), self.store.objects[key]
        current = upgraded(self.session, subject, stored, stored.type_name, stored.provider)
        if key.deposed:
            change = plan_deletion(self.session, subject, current)
        delete(self.session, self.store, key, change)

    def _write(self, key: ObjectKey, change: PlannedChange, deposed: ObjectKey | None) -> None:
        instance = self._instance_at(key.address)
        if deposed:
            # Never absent, since another thread may be saving the state.
            self.store.objects[deposed] = self.store.objects[key]
            del self.store.objects[key]
        self.require(instance.preconditions())
        if change.action == "read":
            config = instance.config()
            self.session.context.journal.operations.append(Operation("read", instance.subject.address))
            found = instance.read_data("read", config)
            refuse_late_deferral(instance)
            self.store.objects[key] = found
        elif change.action != "no-op":
            self._write_managed(instance, change, deposed)
        instance.publish(self.store.objects[key].value)
        self.require(instance.postconditions(self.store.objects[key].value))

    def _write_managed(self, instance: Instance, first: PlannedChange, deposed: ObjectKey | None) -> None:
        key, resource, objects = ObjectKey(instance.address), instance.resource, self.store.objects
        config, stored = instance.config(), objects.get(key)
        if stored:
            stored = upgraded(self.session, instance.subject, stored, stored.type_name, stored.provider)
        change = final_plan(instance, config, first, stored)
        if change.action == "no-op":
            return
        result, errors = write(instance, config, change, stored)
        if result and result is not stored:
            result = replace(result, create_before_destroy=instance.address in self._forced)
        if result:
            objects[key] = replace(result, dependencies=self._dependencies[resource])
        elif deposed:
            objects[key] = objects.pop(deposed)
        self.store.save()
        if errors:
            raise DiagnosticError(errors)


class References:
    """Orders the operations by the references between their resources.

    A resource starts by finding its instances, and ends when all their operations are done.

    In a module with `count` or `for_each`, an operation has a start of its own, which leaves out the
    operations that it refers to in the other instances of that module.
    """

    def __init__(
        self, program: Program, starts: Mapping[Node, Task], start_in: Callable[[Resource, ModulePath], None]
    ) -> None:
        self._program = program
        self._starts = starts
        self._start_in = start_in
        self._own_starts: dict[Resource, dict[ModulePath, Task]] = {each: {} for each in program.bindings}
        self._ends: dict[tuple[Resource, ModulePath | None, InstanceKey], Task] = {}
        """`None` stands for every module instance, and for every key."""

    def has_own_start(self, resource: Resource, module: ModulePath) -> bool:
        return module in self._own_starts[resource]

    def add(self, resource: Resource, address: Address, operation: Task) -> None:
        start, module = self._starts[resource], address.module
        if any(key is not None for _, key in module):
            own = Task(partial(self._start_in, resource, module), repr(resource))
            start = self._own_starts[resource].setdefault(module, own)
        operation.needs.append(start)
        for place in (None, module):
            for key in {None, address.key}:
                self._end(resource, place, key).needs.append(operation)

    def connect(self) -> list[Task]:
        """To call once every operation is added. Gives the tasks that lead to them all."""
        for resource, own_starts in self._own_starts.items():
            for module, start in own_starts.items():
                start.needs = list(self._awaited_by(resource, module))
        for node, start in self._starts.items():
            start.needs = list(self._awaited_by(node, None))
        for (resource, place, _), end in self._ends.items():
            own_starts = self._own_starts[resource]
            end.needs += own_starts.values() if place is None else filter(None, [own_starts.get(place)])
        return [*self._starts.values(), *self._ends.values()]

    def _awaited_by(self, node: Node, module: ModulePath | None) -> Iterator[Task]:
        return (self.awaited(target, module) for target in self._program.needs[node])

    def awaited(self, target: Target, module: ModulePath | None = None) -> Task:
        if not isinstance(target.node, Resource):
            return self._starts[target.node]
        # An instance that is named but has no operation stands for the whole resource, as in core.
        key = target.key if (target.node, None, target.key) in self._ends else None
        return self._end(target.node, module, key)

    def _end(self, resource: Resource, module: ModulePath | None, key: InstanceKey) -> Task:
        if (resource, module, key) not in self._ends:
            self._ends[resource, module, key] = Task(needs=[self._starts[resource]])
        return self._ends[resource, module, key]
