"""The reference engine for a caller that gives it the CLI's commands, one at a time, in one folder."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config.loading import root_values
from pytest_tfacc.engines.reference.config.providers import ProviderBlocks
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.engine import ReferenceEngine, _as_diagnostics
from pytest_tfacc.engines.reference.pool import Pool, ProviderKey
from pytest_tfacc.engines.reference.problems import config_error, unsupported
from pytest_tfacc.engines.reference.program import LastConfig, Program
from pytest_tfacc.engines.reference.state.formats import StateReader
from pytest_tfacc.engines.reference.state.store import Identity, ObjectKey, Store, Stored
from pytest_tfacc.engines.reference.walks.applying import Applier
from pytest_tfacc.engines.reference.walks.base import validate
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedChange
from pytest_tfacc.engines.reference.walks.planning import Options
from pytest_tfacc.engines.reference.walks.refreshing import ImportRequest
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.value import SENSITIVE
from pytest_tfacc.values.walk import mark_paths, sensitive_paths
from pytest_tfacc.values.wire import from_document, load_json


@dataclass
class SavedPlan:
    """Unlike the plan that `Engine.apply` carries out, it outlives other plans and refreshes."""

    config: Configuration
    plan: Plan
    planned: Planned
    applier: Applier | None
    versions: Mapping[Address, tuple[int, int]]
    """Those of each object's schema and of its identity's."""
    replaced: Sequence[Address] = ()
    was_applied: bool = False

    @property
    def has_changes(self) -> bool:
        return not self.plan.is_empty or any(each.importing or each.moved_from for each in self.plan.changes)


class ResidentEngine(ReferenceEngine):
    """The context's providers may change between commands."""

    @property
    def store(self) -> Store:
        return self._store

    @property
    def numbering(self) -> Numbering:
        return self._session.numbering

    def detach(self) -> None:
        """Closes the connections to attached providers. The next command may find them elsewhere."""
        self._session.pool.detach()

    def forget_providers(self) -> None:
        """For when a name may stand for another program, with other schemas."""
        self.close()
        self._session.pool = Pool(self._session.context)
        self._configs = LastConfig(self._session)

    def interrupt(self) -> None:
        self._session.pool.interrupt()

    def provider_of(self, config: Configuration, address: Address) -> ProviderKey:
        """By the config, or else by the state."""
        with suppress(DiagnosticError, HclError):
            root = self._configs.load(config)
            if resource := root.resource_at(address):
                blocks = ProviderBlocks(root, self._session.context.providers)
                return blocks.resolve(resource.module, resource.provider, None)
        stored = self._store.objects.get(ObjectKey(address))
        return stored.provider if stored else ProviderKey(address.type.partition("_")[0])

    @_as_diagnostics()
    def save_plan(
        self, config: Configuration, *, refresh: bool, replace: Sequence[Address] = (), destroy: bool = False
    ) -> SavedPlan:
        """Like the CLI, it refuses to plan a destroy with a config that is not valid."""
        program = self._validated(config) if destroy else None
        saved = self._saved(self.plan(config, refresh=refresh, replace=replace, destroy=destroy))
        if saved.planned.obstacles:
            raise DiagnosticError(saved.planned.obstacles)
        if program and not self._store.objects:  # With nothing to destroy, the plan has read no config.
            saved.planned.program = program
        saved.replaced = replace
        return saved

    def save_generating_plan(self, config: Configuration, out: str, *, refresh: bool) -> SavedPlan:
        return self._saved(self.plan_generating(config, out, refresh=refresh))

    def save_final_destroy(self, config: Configuration, *, refresh: bool) -> SavedPlan:
        """This one goes on past whatever it can, so as to leave nothing behind."""
        return self._saved(self.plan(config, refresh=refresh, destroy=True))

    def apply_saved(self, saved: SavedPlan) -> None:
        self._pending, saved.was_applied = (saved.config, saved.planned, saved.applier), True
        self.apply()

    @_as_diagnostics()
    def refresh_all(self, config: Configuration) -> Planned:
        planned = self._plan(config, self._store.copy(), Options(only_refresh=True))
        self._keep(planned.prior, config)
        return planned

    @_as_diagnostics()
    def import_for_good(self, config: Configuration, address: Address, import_id: str) -> None:
        """As `terraform import`: nothing else is refreshed, and nothing is planned."""
        if address.mode is not ResourceMode.MANAGED:
            detail = "A managed resource address is required. Importing into a data resource is not allowed."
            raise config_error("Invalid import address", detail)
        if self._configs.load(config).resource_at(address) is None:
            detail = f"Before importing this resource, please create its configuration for {address}."
            raise config_error(f'resource address "{address}" does not exist in the configuration.', detail)
        if ObjectKey(address) in self._store.objects:
            detail = (
                f"Terraform is already managing a remote object for {address}. To import to this address "
                "you must first remove the existing object from the state."
            )
            raise config_error("Resource already managed by Terraform", detail)
        options = Options(refresh=False, only_refresh=True, imports={address: ImportRequest(import_id)})
        try:
            planned = self._plan(config, self._store.copy(), options)
        except DiagnosticError as error:
            if any(each.summary.startswith("Multiple import states") for each in error.diagnostics):
                raise unsupported("an importer that returns several objects") from None
            raise
        if ObjectKey(address) not in planned.prior.objects:
            raise unsupported("importing to an instance that the config does not have")
        self._keep(planned.prior, config)

    @_as_diagnostics()
    def take_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        """Unlike `load_state`, it has no provider upgrade an object before that provider is configured."""
        store = StateReader(self._session.context.providers, self.numbering).read(document, origin)
        self._session.begin_phase(config.release)
        store.objects = {key: self._decoded(key.address, stored) for key, stored in store.objects.items()}
        self._keep(store, config)

    def survivors_of(self, config: Configuration, document: Mapping[str, Any], origin: str) -> list[Address]:
        """As `find_survivors`, for a state that another engine has destroyed."""
        self.take_state(config, document, origin)
        self._last_destroy = self.save_final_destroy(config, refresh=False).planned
        self._store = Store()
        return self.find_survivors(config)

    def _decoded(self, address: Address, stored: Stored) -> Stored:
        """An object of an older schema stays as it was read, until a plan upgrades it."""
        slot = self._session.pool.slot(stored.provider)
        schema, raw, identity = (
            slot.schemas.types[address.mode].get(address.type),
            stored.raw,
            stored.identity,
        )
        if schema is None or raw is None or not raw.json or raw.version != schema.version:
            return stored
        with suppress(PathError):
            value = schema.block.mark_sensitive(from_document(load_json(raw.json), schema.block.type))
            value = mark_paths(value, sensitive_paths(stored.value), SENSITIVE)
            if identity and (shape := slot.process.identity_schemas.get(address.type)):
                identity = Identity(
                    from_document(load_json(identity.raw.json), shape.block.type), identity.raw
                )
            return replace(stored, value=value, schema=schema, identity=identity)
        return stored

    def _validated(self, config: Configuration) -> Program:
        self._session.begin_phase(config.release)
        root = self._configs.load(config)
        program = self._configs.bind(root, root_values(root, config), ())
        validate(self._session, program)
        return program

    def _keep(self, store: Store, config: Configuration) -> None:
        self._store = store
        self._writer.follow(store, config)

    def _saved(self, plan: Plan) -> SavedPlan:
        assert self._pending is not None
        config, planned, applier = self._pending
        versions = {key.address: self._versions(key.address, each) for key, each in planned.changes.items()}
        return SavedPlan(config, plan, planned, applier, versions)

    def _versions(self, address: Address, change: PlannedChange) -> tuple[int, int]:
        slot = self._session.pool.slot(change.provider)
        identity = change.identity and slot.process.identity_schemas.get(address.type)
        return slot.schemas.types[address.mode][address.type].version, identity.version if identity else 0
