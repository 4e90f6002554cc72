"""Reading, planning and creating one object on its own, with no state file and no walk over the others."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.config.declarations import ProviderBlock, Resource
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.loading import load_modules, root_values
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import diagnostics_of
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.state.store import Stored, as_resource_object
from pytest_tfacc.engines.reference.state.upgrading import identity_of
from pytest_tfacc.engines.reference.terraform_data import BUILTIN
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.engines.reference.walks.diffing import plan_object
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.engines.reference.walks.operations import final_plan, write
from pytest_tfacc.engines.reference.walks.refreshing import refreshed
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value, unknown


class SingleObject:
    """A managed object with its evaluated config. Methods raise the provider's errors, and save nothing."""

    def __init__(self, instance: Instance, current: ResourceObject, provider_config: Value) -> None:
        self._instance, lifecycle = instance, instance.resource.lifecycle
        self.current = current
        self.schema = instance.schema
        self.config = instance.config()
        self.ignored = [()] if lifecycle.ignore_all else [path for path, _ in lifecycle.ignore_changes]
        """The paths under `ignore_changes`."""
        self.provider = instance.binding.provider.name
        self.provider_schemas = instance.slot.schemas
        self.provider_config = provider_config

    def configure(self, seconds: float, *, again: bool = False, restart: bool = False) -> None:
        """Starts and configures the provider, unless it is ready. This comes before the other methods."""
        slot, config = self._instance.slot, self.provider_config
        slot.stop_if_dead()
        self._instance.session.context.journal.clear()
        if restart:
            slot.stop()
        if again or not slot.is_configured_with(config):
            self.limit_calls(seconds)
            self._instance.session.ask("configure", self._instance.subject, lambda: slot.configure(config))

    def limit_calls(self, seconds: float) -> None:
        self._instance.slot.process.limit_calls(seconds)

    def read(self) -> ResourceObject | None:
        """Refreshes the object. Gives `None` if the provider says that it is gone."""
        instance = self._instance
        return self._object(refreshed(instance.session, instance.subject, self._stored(self.current)))

    def plan(
        self, prior: ResourceObject | None, config: Value, ignore: Sequence[AttributePath] = ()
    ) -> Change:
        """Validates `config` and plans it, as if `ignore` were under `ignore_changes` too."""
        plan = plan_object(self._ignoring(ignore), config, self._stored(prior) if prior else None)
        address = self._instance.subject.address
        return Change(address, plan.action, plan.before, plan.after, self.schema, plan.replace_paths)

    def plan_twice(
        self, prior: ResourceObject | None, early: Value, ignore: Sequence[AttributePath], *, sdk_too: bool
    ) -> None:
        """Plans a config with unknown values and then the real one, as an apply does. SDKv2 may be spared."""
        instance, stored = self._ignoring(ignore), self._stored(prior) if prior else None
        first = plan_object(instance, early, stored)
        if first.action != "no-op" and (sdk_too or not first.legacy_type_system):
            final_plan(instance, self.config, first, stored if first.action == "update" else None)

    def create(self, config: Value | None = None) -> ResourceObject | None:
        """Creates the object anew. It is tainted if the provider returned it with an error."""
        instance, config = self._instance, config or self.config
        stored, errors = write(instance, config, plan_object(instance, config, None), None)
        if errors and stored is None:
            raise DiagnosticError(errors)
        return self._object(stored)

    def _ignoring(self, paths: Sequence[AttributePath]) -> Instance:
        if not paths:
            return self._instance
        resource = self._instance.resource
        ignored = [*resource.lifecycle.ignore_changes, *((path, resource.body.span) for path in paths)]
        lifecycle = replace(resource.lifecycle, ignore_changes=ignored)
        instance = replace(self._instance, resource=replace(resource, lifecycle=lifecycle))
        instance.address = self._instance.address
        return instance

    def _stored(self, found: ResourceObject) -> Stored:
        identity = identity_of(self._instance.slot, found.address.type, found.identity)
        stored = self._instance.stored(found.value)
        return replace(stored, private=found.private, identity=identity, needs_upgrade=found is self.current)

    def _object(self, stored: Stored | None) -> ResourceObject | None:
        numbering = self._instance.session.numbering
        return as_resource_object(self._instance.address, stored, numbering) if stored else None


class SingleObjects:
    """The provider processes that single objects share. After `close` they start again on demand."""

    def __init__(self, context: EngineContext) -> None:
        self._session = Session(context)

    def evaluate(self, config: Configuration, state: State) -> list[SingleObject]:
        """Gives the providers' objects in a state that any engine wrote. Ephemeral values are unknown."""
        try:
            root = load_modules(config, self._session.context.launcher.workdir)
            program = Program(self._session, root, root_values(root, config), ())
            walk = _Evaluation(self._session, program, state)
        except HclError as error:
            raise DiagnosticError(diagnostics_of(error)) from None
        walk.run(walk.tasks_for(program.nodes).values())
        walk.problems.raise_any()
        return sorted(walk.found, key=lambda each: each.current.address.sort_key)

    def close(self) -> None:
        self._session.pool.close()


class _Evaluation(Walk):
    def __init__(self, session: Session, program: Program, state: State) -> None:
        super().__init__(session, program, datetime.now(UTC))
        self.found: list[SingleObject] = []
        self._state = state
        self._provider_configs: dict[ProviderKey, Value] = {}

    def visit_provider(self, block: ProviderBlock, namespace: Namespace) -> None:
        layout = self.program.provider_layouts[block]
        self._provider_configs[self.program.providers.keys[block]] = decode(layout, namespace.scope())

    def visit_resource(self, resource: Resource) -> None:
        for instance in self.instances_of(resource):
            known, provider = self._state.objects.get(str(instance.address)), instance.binding.provider
            instance.publish(known.value if known else unknown(instance.schema.type))
            if known and instance.address.mode is ResourceMode.MANAGED and provider.name != BUILTIN:
                self.found.append(SingleObject(instance, known, self._provider_configs[provider]))
