"""The reference engine, as the steps see it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext, Imported, PlanningError
from pytest_tfacc.engines.reference.config.declarations import Module
from pytest_tfacc.engines.reference.config.loading import check_root_values, root_values
from pytest_tfacc.engines.reference.problems import config_error, diagnostics_of
from pytest_tfacc.engines.reference.program import LastConfig, Program, missing_import_target
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.state.formats import StateReader
from pytest_tfacc.engines.reference.state.store import ObjectKey, StateWriter, Store, as_resource_object
from pytest_tfacc.engines.reference.state.upgrading import show_loaded
from pytest_tfacc.engines.reference.walks import destroying
from pytest_tfacc.engines.reference.walks.applying import Applier
from pytest_tfacc.engines.reference.walks.base import validate
from pytest_tfacc.engines.reference.walks.changes import Planned
from pytest_tfacc.engines.reference.walks.expansion import TooManyInstances
from pytest_tfacc.engines.reference.walks.planning import Options, Planner
from pytest_tfacc.engines.reference.walks.refreshing import ImportRequest
from pytest_tfacc.engines.stopping import interruptible, run_stoppably
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.listings import Listing
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value, unknown


@contextmanager
def _as_diagnostics() -> Iterator[None]:
    try:
        yield
    except HclError as error:
        raise DiagnosticError(diagnostics_of(error)) from None
    except OSError as error:
        if error.filename is None:
            raise
        raise config_error("Failed to read file", f"{error.filename}: {error.strerror}.") from None
    except TooManyInstances as stop:
        raise stop.error from None
    except RecursionError:
        raise config_error("Value too deep", "A value in the config or the state nests too deeply.") from None


class ReferenceEngine:
    def __init__(self, context: EngineContext) -> None:
        self._session = Session(context)
        self._workdir = context.launcher.workdir
        self._configs = LastConfig(self._session)
        self._store = Store()
        self._writer = StateWriter(context.saver, self._session.numbering)
        self._pending: tuple[Configuration, Planned, Applier | None] | None = None
        self._last_applied: tuple[Module, Mapping[str, Value]] = Module(self._workdir), {}
        self._last_destroy: Planned | None = None

    @property
    def state(self) -> State:
        return self._store.snapshot(self._session.numbering)

    def current_operation(self) -> Operation | None:
        return self._session.current_operation()

    @interruptible
    @_as_diagnostics()
    @collector_paused()
    def plan(
        self,
        config: Configuration,
        *,
        refresh: bool = True,
        replace: Sequence[Address] = (),
        destroy: bool = False,
    ) -> Plan:
        self._pending = None
        if destroy:
            planned = self._plan_destroy(config, refresh=refresh)
        else:
            options = Options(
                refresh,
                only_refresh=config.invoke is not None,
                replace=frozenset(replace),
                offline=config.offline,
                invoke=config.invoke,
            )
            planned = self._plan(config, self._store.copy(), options)
        plan = planned.public(self._session.numbering)
        applier = None if destroy or plan.is_empty else Applier(self._session, planned)
        self._pending = config, planned, applier
        return plan

    @_as_diagnostics()
    def apply(self) -> None:
        if self._pending is None:
            raise UsageError("there is no plan to apply")
        (config, planned, applier), self._pending = self._pending, None
        self._session.begin_phase(planned.release, revive=planned.destroys_all)
        self._session.pool.allow_deferral(config.allow_deferral)
        self._store = applier.store if applier else planned.prior.copy()
        self._writer.follow(self._store, config)
        pool = self._session.pool
        try:
            run_stoppably(lambda: self._apply(planned, applier), pool.interrupt, pool.halt)
        finally:
            self._store.save()

    def _apply(self, planned: Planned, applier: Applier | None) -> None:
        if planned.destroys_all:
            self._last_destroy = planned
            destroying.apply_destroy(self._session, planned, self._store)
            return
        self._last_applied = planned.program.root, planned.program.inputs
        if applier:
            applier.apply()

    @interruptible
    @_as_diagnostics()
    def refresh(self, config: Configuration) -> Plan:
        planned = self._plan(config, self._store.copy(), Options(only_refresh=True))
        self._store, self._pending = planned.prior, None
        self._writer.follow(self._store, config)
        planned.outputs = {}
        return planned.public(self._session.numbering)

    @interruptible
    @_as_diagnostics()
    def import_(self, config: Configuration, address: Address, import_id: str | Value) -> Imported:
        if address.mode is not ResourceMode.MANAGED:
            raise missing_import_target(address, None)
        store, key = self._store.copy(), ObjectKey(address)
        store.objects.pop(key, None)
        request = (
            ImportRequest(import_id, as_command=True)
            if isinstance(import_id, str)
            else ImportRequest("", import_id)
        )
        planned = self._plan(config, store, Options(refresh=False, imports={address: request}))
        planned.imported.discard(address)
        numbering = self._session.numbering
        found = as_resource_object(address, planned.prior.objects[key], numbering)
        return Imported(found, planned.public(numbering), planned.changes[key].legacy_type_system)

    @interruptible
    @_as_diagnostics()
    def load_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        store = StateReader(self._session.context.providers, self._session.numbering).read(document, origin)
        self._session.begin_phase(config.release, revive=True)
        show_loaded(self._session, store, origin)
        self._store, self._pending = store, None
        self._writer.follow(store, config)

    @interruptible
    @_as_diagnostics()
    def find_survivors(self, config: Configuration) -> list[Address]:
        planned = self._last_destroy
        if planned is None:
            return []
        deleted = {
            key: planned.prior.objects[key] for key in planned.changes if key not in self._store.objects
        }
        self._session.begin_phase(planned.release, revive=True)
        return destroying.check_destroyed(self._session, planned, deleted)

    @interruptible
    @_as_diagnostics()
    def query(self, config: Configuration) -> list[Listing]:
        from pytest_tfacc.engines.reference.walks.querying import run_query

        self._session.begin_phase(config.release)
        self._session.pool.allow_deferral(False)
        return [listing for listing, _ in run_query(self._session, config, self._store)]

    @interruptible
    def list_types(self, config: Configuration) -> Mapping[str, tuple[str, Block]]:
        from pytest_tfacc.engines.reference.walks.querying import listable

        self._session.begin_phase(config.release)
        return listable(self._session, self._store)

    @interruptible
    @_as_diagnostics()
    def plan_generating(self, config: Configuration, out: str, *, refresh: bool = True) -> Plan:
        from pytest_tfacc.engines.reference.walks.generating import plan_generating

        self._pending = None
        self._session.begin_phase(config.release)
        self._session.pool.allow_deferral(config.allow_deferral)
        planned = plan_generating(self._session, config, self._store.copy(), out, Options(refresh))
        plan = planned.public(self._session.numbering)
        self._pending = config, planned, None if plan.is_empty else Applier(self._session, planned)
        return plan

    def close(self) -> None:
        self._session.pool.close()

    def _plan(self, config: Configuration, store: Store, options: Options) -> Planned:
        self._session.begin_phase(config.release)
        root = self._configs.load(config)
        inputs = root_values(root, config)
        if config.offline:
            inputs = {n: unknown() for n, each in root.variables.items() if each.default is None} | inputs
        check_root_values(root, config, inputs)
        # An object whose block is still there takes that block's provider, and needs its old one no more.
        undeclared = Store(
            {key: each for key, each in store.objects.items() if not root.resource_at(key.address)}
        )
        program = self._configs.bind(root, inputs, undeclared.providers())
        validate(self._session, program)
        self._session.pool.allow_deferral(config.allow_deferral)
        planned = Planned(program, config.release, datetime.now(UTC), store)
        try:
            Planner(self._session, planned, options).plan()
        except DiagnosticError as error:
            raise (PlanningError(error.diagnostics) if config.offline else error) from None
        return planned

    def _plan_destroy(self, config: Configuration, *, refresh: bool) -> Planned:
        self._session.begin_phase(config.release, revive=True)
        self._session.pool.allow_deferral(config.allow_deferral)
        planned = Planned(
            self._program_to_destroy_with(config), config.release, datetime.now(UTC), self._store.copy()
        )
        destroying.plan_destroy(self._session, planned, refresh=refresh)
        return planned

    def _program_to_destroy_with(self, config: Configuration) -> Program:
        """A config that is broken must not leave objects behind, so the last one that worked stands in."""
        providers = self._store.providers()
        if providers:
            with suppress(DiagnosticError, HclError):
                root = self._configs.load(config)
                return self._configs.bind(root, root_values(root, config), providers)
            with suppress(DiagnosticError, HclError):
                return Program(self._session, *self._last_applied, providers)
        return Program(self._session, Module(self._workdir), {}, providers)
