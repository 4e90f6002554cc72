"""The work of the import step."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.configs.static_module import StaticModule, attributes_of
from pytest_tfacc.engines.cli.notation import import_block
from pytest_tfacc.engines.generated_config import guess_config, resource_block
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import Engine
from pytest_tfacc.engines.querying import GeneratingEngine
from pytest_tfacc.hcl.static import as_reference
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import ImportOutcome, Step
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.steps.arguments import parse_argument
from pytest_tfacc.steps.kinds import ImportId
from pytest_tfacc.steps.watching.missing_reads import attempt, unwrapped
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.value import Value

_GENERATED = "tfacc_generated"
_SEVERAL_OBJECTS = "Multiple import states"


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


def plan_generated(
    step: Step,
    engine: Engine,
    stage: Callable[[Mapping[str, str]], Configuration],
    workdir: Path,
    import_id: str | Value,
) -> None:
    """Imports the object again, with a generated block. `stage` adds files to the test's config."""
    assert step.import_ is not None
    found, inner = step.import_.imported, unwrapped(engine)
    step.import_, step.plan = replace(step.import_, has_generated_config=True), None
    placeholder, out = Address(found.address.type, _GENERATED), workdir / f"{_GENERATED}.tf"
    provider = _provider_of(found.address, StaticModule.root(stage({}), workdir))
    plan = None
    if isinstance(inner, GeneratingEngine):
        config = stage({f"{_GENERATED}_import.tf": import_block(placeholder, import_id, provider)})
        try:
            plan = attempt(
                engine, "the import", lambda: inner.plan_generating(config, out.name, refresh=False)
            )
        except DiagnosticError as error:
            if not all(each.summary.startswith(_SEVERAL_OBJECTS) for each in error.diagnostics):
                raise
            step.notices.append(
                f"Terraform cannot generate a config for {found.address}, whose importer gives several "
                "objects, so one was written by its rules"
            )
        finally:
            text = out.read_text("utf-8") if out.exists() else ""
            step.import_ = replace(step.import_, generated_config=text[max(text.find('resource "'), 0) :])
            out.unlink(missing_ok=True)
    if plan is None:
        text = resource_block(placeholder, found.schema, guess_config(found.schema, found.value), provider)
        step.import_ = replace(step.import_, generated_config=text)
        plan = engine.import_(stage({out.name: text}), placeholder, import_id).plan
    step.plan = Plan((replace(plan[str(placeholder)], address=str(found.address), importing=False),))


def _provider_of(address: Address, root: StaticModule) -> str | None:
    """The `provider` argument of a resource in the root module."""
    for block in () if address.module else root.blocks:
        if (block.type, block.labels) == ("resource", (address.type, address.name)):
            chosen = attributes_of(block).get("provider")
            if reference := chosen and as_reference(chosen.expression):
                return ".".join(map(str, (reference.root, *reference.steps)))
    return None
