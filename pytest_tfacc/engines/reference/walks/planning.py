"""Refreshes and plans everything in the config and in the state."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pytest_tfacc.engines.objchange.proposal import propose
from pytest_tfacc.engines.objchange.shapes import marked_like
from pytest_tfacc.engines.reference.config.declarations import Import, Node, Resource, Trigger
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import config_error, warning
from pytest_tfacc.engines.reference.program import missing_import_target
from pytest_tfacc.engines.reference.scheduling import Task
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.moves import Mover
from pytest_tfacc.engines.reference.state.store import ObjectKey, Stored
from pytest_tfacc.engines.reference.state.upgrading import upgraded
from pytest_tfacc.engines.reference.walks import refactors
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.engines.reference.walks.changes import (
    Planned,
    PlannedChange,
    is_equal,
    output_changes,
    save_outputs,
)
from pytest_tfacc.engines.reference.walks.deferring import Deferrals
from pytest_tfacc.engines.reference.walks.diffing import plan_deletion, plan_object
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.prevent_destroy import check_may_destroy
from pytest_tfacc.engines.reference.walks.refreshing import ImportRequest, imported, refreshed
from pytest_tfacc.engines.reference.walks.triggering import ActionPlanner, invoked_block, needed_to_invoke
from pytest_tfacc.model.addresses import Address, InstanceKey, ModulePath, ResourceMode
from pytest_tfacc.model.deferrals import could_become
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.values.value import null, unknown


@dataclass(frozen=True)
class Options:
    refresh: bool = True
    only_refresh: bool = False
    before_destroy: bool = False
    """Only the refreshed state is wanted, so nothing is imported and no condition stands in the way."""
    replace: Collection[Address] = ()
    imports: Mapping[Address, ImportRequest] = field(default_factory=dict)
    offline: bool = False
    """No data source is read, and no ephemeral resource is opened."""
    invoke: Address | None = None
    """Only what this action needs is refreshed, and the action is planned."""


def missing_provider(key: ProviderKey, address: Address) -> DiagnosticError:
    detail = f"To work with {address} its original provider configuration is required, but {key} is gone."
    return config_error(
        "Provider configuration not present", detail, fix="Keep the block until its objects are gone."
    )


class Planner(Walk):
    """Fills in `planned`, whose prior state starts as a copy of the real one."""

    def __init__(self, session: Session, planned: Planned, options: Options) -> None:
        super().__init__(session, planned.program, planned.time)
        self._planned = planned
        self._options = options
        self._objects = planned.prior.objects
        self._mover = Mover(self.program.root, planned.prior)
        self._removals = [removal for module in self.program.root.tree() for removal in module.removals]
        self._imports: dict[Address, tuple[ImportRequest, Import | None]] = {
            address: (request, None) for address, request in options.imports.items()
        }
        self._by_block: dict[Address, list[ObjectKey]] = {}
        self._dependencies = self.program.dependencies
        self._siblings: dict[Address, dict[InstanceKey, PlannedChange]] = {}
        self._pending: dict[Address, set[ModulePath]] = {}
        """For each managed resource block with changes, the module instances that have them."""
        self._instances: dict[Resource, list[Instance]] = {}
        self._undecided: dict[Resource, list[Address]] = {}
        self._last_read: dict[ObjectKey, Stored] = {}
        self._actions = ActionPlanner(planned, offline=options.offline)
        self._deferrals = Deferrals(session, planned)

    def plan(self) -> None:
        for removal in self._removals:
            refactors.check_removed_is_gone(removal, self.program.root)
        self._mover.run()
        self._dependencies = self.program.dependencies_with(key.address for key in self._objects)
        if self._options.invoke:
            self._plan_invocation(self._options.invoke)
            return
        self._sort_objects(self._objects)
        tasks = self.tasks_for(self.program.nodes)
        self.run([*tasks.values(), *self._undeclared(tasks)])
        self.problems.raise_any()
        self._check_afterwards()
        self._planned.origins = self._mover.origins
        self._planned.import_requests = {address: each[0] for address, each in self._imports.items()}
        self._planned.namespaces = self.namespaces
        self._planned.outputs = output_changes(self._planned.prior.outputs, self.outputs)
        save_outputs(self._planned.prior, self.program.root.outputs, self.outputs)
        self._deferrals.blank_outputs(self._planned.prior)

    def _plan_invocation(self, address: Address) -> None:
        block = invoked_block(self.program, address)
        self._planned.targets = nodes = needed_to_invoke(self.program, block)
        blocks = {node.address for node in nodes if isinstance(node, Resource)}
        self._sort_objects(key for key in self._objects if key.address.in_config in blocks)
        self.run(self.tasks_for(nodes).values())
        self.problems.raise_any()
        self._actions.plan_direct(block, address)

    def _sort_objects(self, keys: Iterable[ObjectKey]) -> None:
        """Data sources are read anew, so their old results are dropped."""
        for key in list(keys):
            if key.address.mode is ResourceMode.MANAGED:
                self._by_block.setdefault(key.address.in_config, []).append(key)
            else:
                self._last_read[key] = self._objects.pop(key)

    def require(self, failed: Sequence[Diagnostic]) -> None:
        if not (self._options.only_refresh or self._options.before_destroy):
            super().require(failed)
        for failure in failed:
            self.session.warn(failure)

    def _undeclared(self, tasks: Mapping[Node, Task]) -> Iterator[Task]:
        for block, keys in self._by_block.items():
            for key in keys if self.program.root.resource_at(block) is None else ():
                provider = self._objects[key].provider
                if (config := self.program.providers.block(provider)) is None:
                    raise missing_provider(provider, key.address)
                task = self._leftover_task(key, provider, None)
                task.needs.append(tasks[config])
                module = self.program.root.descendant(block.module)
                if module and module not in self.program.closure([config]):
                    tasks[module].needs.append(task)
                yield task

    def _leftover_task(self, key: ObjectKey, provider: ProviderKey, resource: Resource | None) -> Task:
        return Task(partial(self._leftover, key, provider, resource), str(key.address), key.sort_key)

    def _check_afterwards(self) -> None:
        for module, namespaces in self.namespaces.items():
            for move in module.moves:
                refactors.check_source_is_gone(move, namespaces)
        for address, (_, block) in self._imports.items():
            change = self._planned.changes.get(ObjectKey(address))
            if any(could_become(key.address, address) for key in self._planned.deferred):
                continue
            if not self._options.only_refresh and (change is None or change.after.is_null):
                raise missing_import_target(address, block)
        if blocked := self._mover.blocked:
            moves = "; ".join(f"{source} could not move to {target}" for source, target in blocked.items())
            detail = f"Their new addresses are taken, so these will be destroyed: {moves}."
            self.session.warn(warning("Unresolved resource instance address changes", detail))

    def visit_import(self, block: Import) -> None:
        if self._options.before_destroy:
            return
        resource = self.program.root.resource_at(block.target)
        assert resource is not None
        slot = self.session.pool.slot(self.program.bindings[resource].provider)
        for address, request in refactors.import_requests(block, self.root, slot):
            if (
                self._imports.setdefault(address, (request, block))[0] is not request
                and address not in self._options.imports
            ):
                detail = f"An import block for the resource {address} was already declared."
                raise config_error(f'Duplicate import configuration for "{address}"', detail, block.span)

    def visit_resource(self, resource: Resource) -> list[Task]:
        instances = self._instances[resource] = self.instances_of(resource)
        if resource.address.mode is ResourceMode.ACTION:
            for action in instances:
                self._actions.declare(
                    action, is_deferred=action.is_undecided or self._deferrals.waits(resource)
                )
            return []
        if resource.address.mode is not ResourceMode.MANAGED:
            awaited = self._awaited_changes(resource)
            return [
                Task(
                    partial(self._unmanaged, instance, awaited),
                    instance.subject.address,
                    instance.address.sort_key,
                )
                for instance in instances
            ]
        self._settle_legacy_twins(resource)
        self._undecided[resource] = [each.address for each in instances if each.is_undecided]
        wanted = {instance.address for instance in instances}
        leftovers = [
            key
            for key in self._by_block.get(resource.address, ())
            if key.deposed or key.address not in wanted
        ]
        provider = self.program.bindings[resource].provider
        return [
            *(
                Task(partial(self._managed, each), each.subject.address, each.address.sort_key)
                for each in instances
            ),
            *(self._leftover_task(key, provider, resource) for key in leftovers),
        ]

    def visit_trigger(self, trigger: Trigger) -> list[Task]:
        return [
            Task(
                partial(self._actions.plan_triggered, trigger, each, change.action),
                each.subject.address,
                each.address.sort_key,
            )
            for each in self._instances[trigger.resource]
            if (change := self._planned.changes.get(ObjectKey(each.address)))
        ]

    def _settle_legacy_twins(self, resource: Resource) -> None:
        """Before format 4, `count = 1` gave no suffix. So of `foo` and `foo.0`, `foo` is the one in use."""
        for namespace in self.namespaces[resource.module]:
            bare, first = (
                ObjectKey(namespace.address(resource, None)),
                ObjectKey(namespace.address(resource, 0)),
            )
            if (
                self._mover.blocked.get(bare.address) != first.address
                or not {bare, first} <= self._objects.keys()
            ):
                continue
            if self._objects[bare].from_legacy_format and list(
                namespace.resources[resource].expansion.instances
            ) == [0]:
                self._objects[bare], self._objects[first] = self._objects[first], self._objects[bare]
                self._mover.origins.update({first.address: bare.address, bare.address: first.address})
                del self._mover.blocked[bare.address]

    def _awaited_changes(self, resource: Resource) -> set[ModulePath] | None:
        """The instances of its own module in which it must wait for apply, or `None` for all."""
        awaited: set[ModulePath] = set()
        for block in self.session.numbering.addresses(self.program.awaited(resource, self._dependencies)):
            if block in self._pending and block.module != resource.address.module:
                return None
            awaited |= self._pending.get(block, set())
        return awaited

    def _unmanaged(self, instance: Instance, awaited: set[ModulePath] | None) -> None:
        if self._options.offline:  # Wholly, since SDKv2 also fills in arguments that are not computed.
            instance.publish(unknown(instance.schema.type))
            return
        must_wait = awaited is None or instance.address.module in awaited
        if instance.address.mode is ResourceMode.EPHEMERAL:
            waits = instance.is_undecided or self._deferrals.waits(instance.resource)
            self.open(instance, put_off=must_wait or waits)
            self._deferrals.holds_back(instance, None)
            return
        self.require(instance.preconditions())
        config, key, schema = instance.config(), ObjectKey(instance.address), instance.schema
        can_read = config.is_wholly_known and not (must_wait or instance.is_undecided)
        found = instance.read_data("refresh", config) if can_read else None
        if found:
            value = found.value
        else:
            value = marked_like(schema, propose(schema, unknown(schema.type), config), config)
        instance.publish(value)
        change = PlannedChange("read", null(schema.type), value, schema, instance.binding.provider)
        if self._deferrals.holds_back(instance, change):
            if key in self._last_read:
                self._objects[key] = self._last_read[key]
            return
        if found:
            self._objects[key] = found
        elif not self._options.only_refresh:
            self._planned.changes[key] = change
        self.require(instance.postconditions(value))

    def _managed(self, instance: Instance) -> None:
        key, resource = ObjectKey(instance.address), instance.resource
        dependencies, creates_first = (
            self._dependencies[resource],
            self.program.creates_first(resource),
        )
        if key in self._objects:
            stored = self._current(key, instance.subject, instance.binding.provider)
        elif instance.address in (self._options.imports if self._options.only_refresh else self._imports):
            stored = imported(instance, self._imports[instance.address][0])
            self._planned.imported.add(instance.address)
        else:
            stored = None
        value = stored.value if stored else unknown(instance.schema.type)
        self.require(instance.preconditions())
        # Until the change is applied, deletions must respect the old dependencies as well as the new.
        kept = stored.dependencies if stored else 0
        change = None if self._options.only_refresh else self._change(instance, stored)
        if self._deferrals.holds_back(instance, change):
            instance.publish(change.after if change else value)
            return
        if change:
            self._record(key, replace(change, creates_first=creates_first and change.action == "replace"))
            value = change.after
            if change.action == "no-op":
                kept = 0
            elif not self._options.refresh:
                dependencies = 0
        if stored:
            self._objects[key] = replace(
                stored, dependencies=kept | dependencies, create_before_destroy=creates_first
            )
        instance.publish(value)
        self.require(instance.postconditions(value))

    def _change(self, instance: Instance, stored: Stored | None) -> PlannedChange:
        forced = refactors.is_triggered(instance, self._siblings) or instance.address in self._options.replace
        change = plan_object(instance, instance.config(), stored, force_replace=forced)
        if change.action == "replace":
            check_may_destroy(instance.resource, instance.address, self.root)
        return change

    def _leftover(self, key: ObjectKey, provider: ProviderKey, resource: Resource | None) -> None:
        """An object that the config no longer has, or that a replacement left behind."""
        subject = Subject(str(key.address))
        stored = self._current(key, subject, provider)
        # While its block's keys are not known, it may yet be wanted.
        undecided = self._undecided[resource] if resource else ()
        may_stay = not key.deposed and any(could_become(each, key.address) for each in undecided)
        self.session.deferrals.pop(subject.address, None)  # A deferred read holds up no deletion.
        if stored is None or self._options.only_refresh or may_stay:
            return
        if refactors.is_forgotten(key.address, self._removals):
            nothing = null(stored.value.type)
            self._record(key, PlannedChange("forget", stored.value, nothing, stored.schema.block, provider))
            return
        check_may_destroy(None if key.deposed else resource, key.address, self.root)
        change = plan_deletion(self.session, subject, stored)
        waits = resource is not None and self._deferrals.waits(resource)
        if not self._deferrals.put_off(key, change, "deferred_prereq" if waits else None):
            self._record(key, change)

    def _current(self, key: ObjectKey, subject: Subject, provider: ProviderKey) -> Stored | None:
        before = upgraded(self.session, subject, self._objects[key], key.address.type, provider)
        if before.from_legacy_format:
            before = replace(before, from_legacy_format=False)
        after = refreshed(self.session, subject, before) if self._options.refresh else before
        if subject.address in self.session.deferrals:  # What a deferred read gives is only for planning.
            self._objects[key] = before
            return after or before
        if after is None:
            del self._objects[key]
        else:
            self._objects[key] = after
        if not key.deposed and (after is None or not is_equal(before.value, after.value)):
            now = after.value if after else null(before.value.type)
            self._planned.drift[key] = PlannedChange(
                "update" if after else "delete", before.value, now, before.schema.block, provider
            )
        return after

    def _record(self, key: ObjectKey, change: PlannedChange) -> None:
        address = key.address
        self._planned.changes[key] = change
        if not key.deposed:
            self._siblings.setdefault(address.with_key(None), {})[address.key] = change
        if change.action != "no-op" and not key.deposed:
            self._pending.setdefault(address.in_config, set()).add(address.module)
