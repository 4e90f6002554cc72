"""The work of the import step."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from pytest_tfacc.configs.sources import ConfigSource
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import Engine
from pytest_tfacc.generate.generated_config import generate_config
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import ImportOutcome, Step
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.steps.arguments import parse_argument
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.value import Value

_Name: TypeAlias = str | Mapping[str, Any]
ImportId: TypeAlias = _Name | Callable[[State], _Name] | None
"""An id, an identity, or a function of the state that gives either."""

_GENERATED = "tfacc_generated"


def resolve_id(target: Address, given: ImportId, state: State) -> str | Value:
    if given is not None:
        name = given(state) if callable(given) else given
        return parse_argument("id", name, from_python) if isinstance(name, Mapping) else str(name)
    found = state.objects.get(str(target))
    if found is None:
        hint = did_you_mean(str(target), state, otherwise="Apply it first, or pass `id`.")
        raise UsageError(f"{target} is not in the state, so there is no id to import. {hint}")
    if found.id is None:
        raise UsageError(f"{target} has no `id` attribute. Pass `id`, as text or as a function of the state.")
    return found.id


def import_and_plan(
    step: Step, config: Configuration, engine: Engine, target: Address, import_id: str | Value
) -> ImportOutcome:
    imported = engine.import_(config, target, import_id)
    real = step.before.objects.get(str(target))
    if real is not None and real.value != imported.object.value:
        # Other objects may have changed it since it was last read.
        real = engine.plan(config).prior_state.objects.get(str(target), real)
    step.plan = imported.plan
    objects = {**step.before.objects, str(target): imported.object}
    step.after = State(objects.values(), step.before.output_values)
    return ImportOutcome(real, imported.object, imported.legacy_type_system)


def with_generated_block(source: ConfigSource, outcome: ImportOutcome) -> ConfigSource:
    """Adds the generated block to the test's config, whose `provider` blocks it may need."""
    found, name = outcome.imported, f"{_GENERATED}.tf"
    text = generate_config(Address(found.address.type, _GENERATED), found.schema, found.value)
    return replace(
        source,
        contents={**source.contents, name: text.encode()},
        root_files={**source.root_files, name: "<generated config>"},
    )


def plan_generated(config: Configuration, engine: Engine, target: Address, import_id: str | Value) -> Plan:
    """Plans the generated block, and returns its change under the address that the test knows."""
    placeholder = Address(target.type, _GENERATED)
    change = engine.import_(config, placeholder, import_id).plan[str(placeholder)]
    return Plan((replace(change, address=str(target)),))
