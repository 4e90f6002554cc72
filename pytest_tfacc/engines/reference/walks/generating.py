"""Plans as `-generate-config-out` does: an import without a resource block gets one from its object."""

from dataclasses import replace
from datetime import UTC, datetime

from pytest_tfacc.engines.generated_config import guess_config, resource_block
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config import blocks
from pytest_tfacc.engines.reference.config.declarations import Import, Lifecycle, Module, Resource
from pytest_tfacc.engines.reference.config.layout import Layout, lay_out
from pytest_tfacc.engines.reference.config.loading import check_root_values, load_modules, root_values
from pytest_tfacc.engines.reference.problems import config_error
from pytest_tfacc.engines.reference.program import Binding, Program
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored
from pytest_tfacc.engines.reference.walks.base import Validation
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedChange
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.planning import Options, Planner
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.hcl.syntax import Body
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.values.value import deep_unmarked

_NEW_FILE_ONLY = (
    "Terraform can only write generated config into a new file. Either choose a different target location "
    "or move all existing configuration out of the target file, delete it and try again."
)


class _Unwritten(Resource):
    """A resource that only an import block names."""


class _GeneratingProgram(Program):
    def _bind(self, resource: Resource) -> Binding:
        key = self.providers.resolve(resource.module, resource.provider, resource.span)
        if isinstance(resource, _Unwritten):
            types = self._session.pool.slot(key).schemas.types[ResourceMode.MANAGED]
            if schema := types.get(resource.address.type):
                return Binding(key, schema, Layout(resource.body.span, schema.block, schema.block, {}, {}))
        return super()._bind(resource)


class _GeneratingValidation(Validation):
    def visit_resource(self, resource: Resource) -> None:
        if isinstance(resource, _Unwritten):
            self.instances_of(resource)
        else:
            super().visit_resource(resource)


class _Generator(Planner):
    def _change(self, instance: Instance, stored: Stored | None) -> PlannedChange:
        if isinstance(instance.resource, _Unwritten) and stored:
            text = self._planned.generated[instance.address] = self._generate(instance, stored)
            [block] = parse_text("<generated config>", text).blocks
            layout = lay_out(block.body, block.span, instance.schema, blocks.META_ARGUMENTS)
            binding = self.program.bindings[instance.resource] = replace(instance.binding, layout=layout)
            instance = replace(instance, binding=binding)
        return super()._change(instance, stored)

    def _generate(self, instance: Instance, stored: Stored) -> str:
        slot, type_name, state = instance.slot, instance.address.type, deep_unmarked(stored.value)
        if slot.schemas.generates_config:
            config = self.session.ask(
                "plan", instance.subject, lambda: slot.process.generate_config(type_name, state)
            ).value
        else:
            config = guess_config(instance.schema, state)
        name, alias = instance.resource.provider
        is_implied = (name, alias) == (type_name.partition("_")[0], None)
        provider = None if is_implied else ".".join(filter(None, (name, alias)))
        return resource_block(instance.address, instance.schema, config, provider)


def plan_generating(
    session: Session, config: Configuration, store: Store, out: str, options: Options
) -> Planned:
    """`store` becomes the plan's prior state. `out` is a path from the working folder."""
    workdir = session.context.launcher.workdir
    if (workdir / out).exists():
        raise config_error("Target generated file already exists", _NEW_FILE_ONLY)
    root = load_modules(config, workdir)
    for block in root.imports:
        _declare_target(root, block, store)
    inputs = root_values(root, config)
    check_root_values(root, config, inputs)
    undeclared = Store(
        {key: each for key, each in store.objects.items() if not root.resource_at(key.address)}
    )
    program = _GeneratingProgram(session, root, inputs, undeclared.providers())
    _GeneratingValidation(session, program, None).validate()
    planned = Planned(program, config.release, datetime.now(UTC), store)
    try:
        _Generator(session, planned, options).plan()
    finally:
        if planned.generated:
            (workdir / out).write_text("\n".join(planned.generated.values()), "utf-8")
    return planned


def _declare_target(root: Module, block: Import, store: Store) -> None:
    """Config is generated only for a resource of the root module that has no keys."""
    target, span = block.target, block.span
    if span and len(block.to.steps) == 1 and not block.repetition and ObjectKey(target) not in store.objects:
        resource = _Unwritten(
            root,
            target.name,
            span,
            address=target,
            body=Body(span, {}, []),
            provider=block.provider or (target.type.partition("_")[0], None),
            repetition=None,
            depends_on=[],
            lifecycle=Lifecycle(),
        )
        root.resources.setdefault((target.mode.value, target.type, target.name), resource)
