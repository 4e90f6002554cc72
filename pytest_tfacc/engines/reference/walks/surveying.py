"""Evaluates a config against a state that any engine wrote, without configuring or asking a provider."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config.declarations import ProviderBlock, Resource
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.loading import load_modules, root_values
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import diagnostics_of
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.state.upgrading import identity_of
from pytest_tfacc.engines.reference.walks.base import Walk
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.values.value import Value, unknown


@dataclass(frozen=True)
class Surveyed:
    """A managed object, with all that it takes to read or plan it alone."""

    instance: Instance
    config: Value
    stored: Stored
    provider_config: Value


class _Survey(Walk):
    def __init__(self, session: Session, program: Program, state: State) -> None:
        super().__init__(session, program, datetime.now(UTC))
        self.found: list[Surveyed] = []
        self._state = state
        self._provider_configs: dict[ProviderKey, Value] = {}

    def visit_provider(self, block: ProviderBlock, namespace: Namespace) -> None:
        layout = self.program.provider_layouts[block]
        self._provider_configs[self.program.providers.keys[block]] = decode(layout, namespace.scope())

    def visit_resource(self, resource: Resource) -> None:
        for instance in self.instances_of(resource):
            known = self._state.objects.get(str(instance.address))
            instance.publish(known.value if known else unknown(instance.schema.type))
            if known and instance.address.mode is ResourceMode.MANAGED:
                provider_config = self._provider_configs[instance.binding.provider]
                self.found.append(
                    Surveyed(instance, instance.config(), _stored(instance, known), provider_config)
                )


def _stored(instance: Instance, known: ResourceObject) -> Stored:
    identity = identity_of(instance.slot, instance.address.type, known.identity)
    return replace(instance.stored(known.value), private=known.private, identity=identity, needs_upgrade=True)


def survey(session: Session, config: Configuration, state: State) -> list[Surveyed]:
    """No state holds an ephemeral resource, so its values are unknown here."""
    try:
        root = load_modules(config, session.context.launcher.workdir)
        walk = _Survey(session, Program(session, root, root_values(root, config), ()), state)
    except HclError as error:
        raise DiagnosticError(diagnostics_of(error)) from None
    walk.run(walk.tasks_for(walk.program.nodes).values())
    walk.problems.raise_any()
    return sorted(walk.found, key=lambda each: each.instance.address.sort_key)
