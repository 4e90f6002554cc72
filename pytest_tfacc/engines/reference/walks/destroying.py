"""Destroys everything, and then checks that it is gone.

It needs of the config only the providers, and goes on past whatever it can.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pytest_tfacc.engines.destroy_check import found_unless_crashed
from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import Problems
from pytest_tfacc.engines.reference.scheduling import CycleError, Task, in_order
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored
from pytest_tfacc.engines.reference.state.upgrading import upgraded
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.engines.reference.walks.changes import Planned, output_changes
from pytest_tfacc.engines.reference.walks.deferring import Deferrals
from pytest_tfacc.engines.reference.walks.diffing import plan_deletion
from pytest_tfacc.engines.reference.walks.operations import delete
from pytest_tfacc.engines.reference.walks.ordering import Operand, order_deletions
from pytest_tfacc.engines.reference.walks.planning import Options, Planner, missing_provider
from pytest_tfacc.engines.reference.walks.prevent_destroy import check_may_destroy
from pytest_tfacc.engines.reference.walks.refreshing import refreshed
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code

_PATIENCE_SECONDS = 0.5


class _ProviderWalk(Walk):
    """Configures providers, taking the objects that their configs need from the state."""

    def __init__(self, session: Session, planned: Planned, *, applying: bool) -> None:
        self.applying = applying
        super().__init__(session, planned.program, planned.time)
        self._objects = planned.prior.objects
        self._ready: set[ProviderKey] = set()

    def visit_resource(self, resource: Resource) -> None:
        for instance in self.instances_of(resource):
            if stored := self._objects.get(ObjectKey(instance.address)):
                instance.publish(stored.value)
            elif instance.address.mode is ResourceMode.EPHEMERAL:
                self.open(instance)
            elif instance.address.mode is ResourceMode.DATA and (config := instance.config()).is_wholly_known:
                instance.publish(instance.read_data("refresh", config).value)

    @contextmanager
    def configured(self, keys: Iterable[ProviderKey]) -> Iterator[None]:
        blocks = {key: self.program.providers.block(key) for key in keys}
        wanted = [block for block in blocks.values() if block in self.program.needs]
        tasks = self.tasks_for(self.program.closure(wanted))
        marks = [
            Task(partial(self._ready.add, self.program.providers.keys[each]), needs=[tasks[each]])
            for each in wanted
        ]
        with self.closing_ephemerals():
            self.session.run([*tasks.values(), *marks], self.problems)
            for key in blocks:
                if key not in self._ready:
                    self._configure_as_before(key)
            yield

    def _configure_as_before(self, key: ProviderKey) -> None:
        slot = self.session.pool.slot(key)
        if (config := slot.config) is not None:
            with self.problems.gathering():
                self.session.ask("configure", Subject(str(key)), lambda: slot.configure(config))
                self._ready.add(key)

    def check_ready(self, provider: ProviderKey, address: Address) -> None:
        if provider not in self._ready:
            if self.program.providers.block(provider) is None:
                raise missing_provider(provider, address)
            raise DiagnosticError(self.problems)


def _for_each_object(
    session: Session,
    planned: Planned,
    objects: Mapping[ObjectKey, Stored],
    visit: Callable[[ObjectKey, Stored], None],
) -> Problems:
    walk, problems = _ProviderWalk(session, planned, applying=False), Problems()

    def run(key: ObjectKey, stored: Stored) -> None:
        walk.check_ready(stored.provider, key.address)
        visit(key, stored)

    with walk.configured(stored.provider for stored in objects.values()):
        session.run(
            [Task(partial(run, *item), str(item[0].address), item[0].sort_key) for item in objects.items()],
            problems,
        )
    return problems


def _refresh_as_configured(session: Session, planned: Planned) -> bool:
    """Core starts a destroy with an ordinary plan, for its moves and its refresh. Here that plan may fail."""
    trial = Planned(planned.program, planned.release, planned.time, planned.prior.copy())
    try:
        Planner(session, trial, Options(before_destroy=True)).plan()
    except (DiagnosticError, HclError):
        return False
    trial.prior.outputs = planned.prior.outputs | trial.prior.outputs
    planned.prior, planned.drift = trial.prior, trial.drift
    return True


def _upgraded_if_possible(session: Session, subject: Subject, stored: Stored, problems: Problems) -> Stored:
    """A build that cannot read its own state may still delete the object, so its error is put off."""
    try:
        return upgraded(session, subject, stored, stored.type_name, stored.provider)
    except DiagnosticError as error:
        if stored.raw or stored.release != session.pool.slot(stored.provider).build.release:
            raise
        problems.add(error.diagnostics)
        return stored


def _check_guards(session: Session, planned: Planned, addresses: Iterable[Address]) -> None:
    program, walk = planned.program, _ProviderWalk(session, planned, applying=False)
    resources = {address: program.root.resource_at(address) for address in addresses}
    computed = [
        each for each in resources.values() if each and not isinstance(each.lifecycle.prevent_destroy, bool)
    ]
    if computed:
        walk.run(walk.tasks_for(program.closure(computed)).values())
        walk.problems.raise_any()
    for address, resource in resources.items():
        check_may_destroy(resource, address, walk.root)


def plan_destroy(session: Session, planned: Planned, *, refresh: bool) -> None:
    is_fresh = refresh and bool(planned.prior.objects) and _refresh_as_configured(session, planned)
    program, objects = planned.program, planned.prior.objects
    managed = {key: stored for key, stored in objects.items() if key.address.mode is ResourceMode.MANAGED}
    _check_guards(session, planned, [key.address for key in managed if not key.deposed])
    for key, stored in managed.items():
        # A loaded state may lack the provider's alias, and dependencies that the config shows.
        if stored.raw and (resource := program.root.resource_at(key.address)):
            provider, dependencies = program.bindings[resource].provider, program.dependencies[resource]
            managed[key] = replace(stored, provider=provider, dependencies=stored.dependencies | dependencies)

    failed_reads, failed_upgrades = Problems(), Problems()

    def visit(key: ObjectKey, stored: Stored) -> None:
        subject = Subject(str(key.address))
        stored = _upgraded_if_possible(session, subject, stored, failed_upgrades)
        try:
            current = refreshed(session, subject, stored) if refresh and not is_fresh else stored
        except DiagnosticError as error:
            failed_reads.add(error.diagnostics)
            return
        session.deferrals.pop(subject.address, None)  # A deferred read holds up no deletion.
        change = plan_deletion(session, subject, current) if current else None
        if Deferrals(session, planned).put_off(key, change):
            return
        if current and change:
            planned.changes[key], objects[key] = change, current
        else:
            del objects[key]

    planned.destroys_all = True
    planned.obstacles = [*_for_each_object(session, planned, managed, visit), *failed_upgrades]
    # These are no obstacles, since a plan without a refresh gets past them.
    failed_reads.raise_any()
    planned.outputs = output_changes(planned.prior.outputs, {})


def apply_destroy(session: Session, planned: Planned, store: Store) -> None:
    walk, problems = _ProviderWalk(session, planned, applying=True), Problems()

    def run(key: ObjectKey) -> None:
        if key.address.mode is ResourceMode.DATA:
            del store.objects[key]
        else:
            walk.check_ready(planned.changes[key].provider, key.address)
            subject, change = Subject(str(key.address)), planned.changes[key]
            current = _upgraded_if_possible(session, subject, store.objects[key], problems)
            delete(session, store, key, plan_deletion(session, subject, current) if key.deposed else change)

    deletions = [
        Operand(
            Task(partial(run, key), str(key.address), key.sort_key),
            key.address,
            each.provider,
            each.dependencies,
        )
        for key, each in sorted(store.objects.items(), key=lambda item: item[0].sort_key)
        if key in planned.changes or key.address.mode is ResourceMode.DATA
    ]
    order_deletions(session.numbering, [], deletions)
    store.outputs.clear()
    problems.add(planned.obstacles)
    with walk.configured(change.provider for change in planned.changes.values()):
        session.run(_without_cycles([deletion.task for deletion in deletions]), problems)
    problems.raise_any()


def _without_cycles(tasks: list[Task]) -> list[Task]:
    """Failed applies can leave objects that each depended on the other. Any order is better than none."""
    while True:
        try:
            return in_order(tasks, lambda task: task.needs)
        except CycleError as cycle:
            cycle.path[-1].needs.remove(cycle.path[0])


def check_destroyed(session: Session, planned: Planned, deleted: Mapping[ObjectKey, Stored]) -> list[Address]:
    """Reads each deleted object, and lists those that a provider still returns."""
    found: set[Address] = set()
    crashes: list[Diagnostic] = []

    def visit(key: ObjectKey, stored: Stored) -> None:
        try:
            if _is_still_found(session, str(key.address), stored):
                found.add(key.address)
        except DiagnosticError as error:
            crashes.extend(error.diagnostics)

    _for_each_object(session, planned, deleted, visit)
    return found_unless_crashed(found, crashes)


def _is_still_found(session: Session, address: str, stored: Stored) -> bool:
    """A read that fails has not found the object. Only a crash is raised."""
    stored, before = replace(stored, needs_upgrade=True), session.pool.times_abandoned
    try:
        with _cut_short_if_refused(session, address):
            return _read(session, address, stored)
    except DiagnosticError:
        if session.pool.times_abandoned == before:
            raise
    # Being cut short may be what crashed it, so it gets all the time that it wants.
    return _read(session, address, stored)


def _read(session: Session, address: str, stored: Stored) -> bool:
    try:
        return bool(refreshed(session, Subject(address, sends_meta=False), stored))
    except DiagnosticError as error:
        if any(each.code is Code.PROVIDER_CRASH for each in error.diagnostics):
            raise
        return False


@contextmanager
def _cut_short_if_refused(session: Session, address: str) -> Iterator[None]:
    """Some providers go on asking for minutes after a 404, in case the object is new."""
    calls, done = session.context.calls, threading.Event()
    start = len(calls())

    def watch() -> None:
        while not done.wait(_PATIENCE_SECONDS):
            own = [call for call in calls()[start:] if call.operation == ("refresh", address)]
            if own and not any(call.succeeded for call in own):
                session.pool.abandon_calls()
                return

    watcher = threading.Thread(target=watch, name="tfacc-destroy-check", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
