"""A configuration bound to its providers' schemas, with the graph of what needs what.

`LastConfig` keeps the last one, so that a step's plans need not load the same files again.
"""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config import blocks, providers
from pytest_tfacc.engines.reference.config.actions import triggered_action
from pytest_tfacc.engines.reference.config.declarations import (
    ActionBlock,
    Check,
    Condition,
    Import,
    Local,
    Module,
    ModuleCall,
    Node,
    Output,
    ProviderBlock,
    Resource,
    Trigger,
    Variable,
)
from pytest_tfacc.engines.reference.config.layout import Layout, lay_out
from pytest_tfacc.engines.reference.config.loading import load_modules
from pytest_tfacc.engines.reference.config.provider_meta import provider_meta_of
from pytest_tfacc.engines.reference.config.targets import Target, check_attribute, is_keyed, target_of
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import Problems, config_error, suggest, unsupported
from pytest_tfacc.engines.reference.scheduling import CycleError, in_order
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.hcl.static import IndexedReference, Reference, references
from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.value import Value

_KINDS = {
    ResourceMode.MANAGED: "resource type",
    ResourceMode.DATA: "data source",
    ResourceMode.EPHEMERAL: "ephemeral resource",
    ResourceMode.ACTION: "action type",
}
_LONGEST_CYCLE_SHOWN = 30


@dataclass(frozen=True)
class Binding:
    provider: ProviderKey
    schema: Schema
    layout: Layout


class Program:
    def __init__(
        self, session: Session, root: Module, inputs: Mapping[str, Value], stored: Iterable[ProviderKey]
    ) -> None:
        """`stored` are the provider configurations that objects in the state name."""
        self._session = session
        self.root = root
        self.inputs = inputs
        self.providers = providers.ProviderBlocks(root, session.context.providers)
        self.bindings: dict[Resource, Binding] = {}
        self.provider_layouts: dict[ProviderBlock, Layout] = {}
        self.needs: dict[Node, list[Target]] = {}
        self.provider_metas: dict[str, Value] = {}
        self._imports: dict[Address, list[Import]] = {}
        self._bind_resources()
        self.nodes = self._connect([root, *filter(None, map(self.providers.block, stored))])
        self.dependencies = self._gather_dependencies({})
        """For each node, the resources that it needs, directly or not."""
        self._creating_first = 0
        for resource in self.bindings:
            if resource.lifecycle.create_before_destroy:
                self._creating_first |= self.dependencies[resource]

    def creates_first(self, resource: Resource) -> bool:
        """What a create_before_destroy resource needs must do so too, or each would wait for the other."""
        forced = self._session.numbering.holds(self._creating_first, resource.address)
        return resource.lifecycle.create_before_destroy or forced

    def awaited(self, resource: Resource, dependencies: Mapping[Node, int]) -> int:
        """The resources whose pending changes put off this data source or ephemeral resource until apply."""
        is_data = resource.address.mode is ResourceMode.DATA
        if is_data and resource.lifecycle.conditions:
            return dependencies[resource]
        mask = 0
        for target in self.needs[resource] if is_data else ():
            mask |= self._bit(target.node)
        for target in self._targets(resource.module, resource.depends_on):
            mask |= self._bit(target.node) or dependencies[target.node]
        call = resource.module.call
        while call:
            for target in self._targets(call.module, call.depends_on):
                mask |= self._bit(target.node) | dependencies[target.node]
            call = call.module.call
        return mask

    def closure(self, nodes: Iterable[Node]) -> list[Node]:
        """The nodes and all that they need."""
        return in_order(nodes, lambda node: (target.node for target in self.needs[node]))

    def inputs_of(self, trigger: Trigger) -> list[Target]:
        """Its action, and what its condition refers to."""
        used = references(trigger.condition) if trigger.condition else ()
        return [Target(triggered_action(trigger), 0), *self._targets(trigger.module, used)]

    def _bit(self, node: Node) -> int:
        if not isinstance(node, Resource) or isinstance(node, ActionBlock):
            return 0
        return self._session.numbering.bit(node.address)

    def dependencies_with(self, objects: Iterable[Address]) -> dict[Node, int]:
        """What needs a whole module also needs those of the objects that have just left its config."""
        orphans: dict[Node, int] = {}
        for address in objects:
            module = self.root.descendant(address.module)
            if module and module.call and self.root.resource_at(address) is None:
                orphans[module] = orphans.get(module, 0) | self._session.numbering.bit(address.in_config)
        return self._gather_dependencies(orphans) if orphans else self.dependencies

    def _gather_dependencies(self, extra: Mapping[Node, int]) -> dict[Node, int]:
        """`extra` is what some nodes need beyond the config."""
        masks: dict[Node, int] = {}
        for node in self.nodes:
            mask = extra.get(node, 0)
            for target in self.needs[node]:
                mask |= masks[target.node] | self._bit(target.node)
            masks[node] = mask
        return masks

    def _bind_resources(self) -> None:
        problems = Problems()
        for module in self.root.tree():
            for resource in module.resources.values():
                with problems.gathering(repr(resource)):
                    self.bindings[resource] = self._bind(resource)
                    if module.provider_metas:
                        self._note_provider_meta(resource)
        for block in self.root.imports:
            self._imports.setdefault(block.target, []).append(block)
        problems.raise_any()

    def _bind(self, resource: Resource) -> Binding:
        address = resource.address
        if address.mode is ResourceMode.DATA and address.type == "terraform_remote_state":
            raise unsupported("terraform_remote_state", resource.span)
        key = self.providers.resolve(resource.module, resource.provider, resource.span)
        types = self._session.pool.slot(key).schemas.types
        kind, schema = _KINDS[address.mode], types[address.mode].get(address.type)
        if schema is None:
            others = [_KINDS[mode] for mode in _KINDS if address.type in types[mode]]
            fix = f"Did you mean the {others[0]} of that name?" if others else ""
            detail = f'The provider {key.name} does not support {kind} "{address.type}".'
            raise config_error(
                f"Invalid {kind}", detail, resource.span, fix or suggest(address.type, types[address.mode])
            )
        for path, span in resource.lifecycle.ignore_changes:
            check_attribute(schema.block, path, span)
        header = resource.span or resource.body.span
        if isinstance(resource, ActionBlock):
            return Binding(key, schema, lay_out(resource.body, header, schema.block))
        layout = lay_out(resource.body, header, schema.block, blocks.META_ARGUMENTS, blocks.META_BLOCKS)
        return Binding(key, schema, layout)

    def _note_provider_meta(self, resource: Resource) -> None:
        key, sources = self.bindings[resource].provider, resource.module.provider_sources
        specs, schema = self._session.context.providers, self._session.pool.slot(key).schemas.provider_meta
        meta = provider_meta_of(
            resource, lambda name: providers.find_provider(specs, name, sources.get(name)) == key.name, schema
        )
        if meta is not None:
            self.provider_metas[str(resource.address)] = meta

    def _connect(self, roots: list[Node]) -> list[Node]:
        problems = Problems()

        def needs(node: Node) -> Iterator[Node]:
            self.needs[node] = []
            with problems.gathering(repr(node) if isinstance(node, Resource | ProviderBlock) else None):
                self.needs[node] = list(dict.fromkeys(self._needs_of(node)))
            return (target.node for target in self.needs[node])

        try:
            nodes = in_order(roots, needs)
        except CycleError as cycle:
            spans = [node.span for node in cycle.path if not isinstance(node, Module)]
            raise config_error(*describe_cycle(list(map(repr, cycle.path))), spans[0], _CYCLE_FIX) from None
        problems.raise_any()
        return nodes

    def _needs_of(self, node: Node) -> Iterator[Target]:
        module = node if isinstance(node, Module) else node.module
        if module.call:
            yield Target(module.call, 0)
        match node:
            case Module():
                yield from (Target(member, 0) for member in node.members())
            case Variable():
                if module.call and (argument := module.call.arguments.get(node.name)):
                    yield from self._targets(module.call.module, references(argument.expression))
                checked = self._targets(module, _in_conditions(node.validations))
                yield from (target for target in checked if target.node is not node)
            case Resource():
                yield from self._needs_of_resource(node)
            case Trigger():
                yield from (Target(each, 0) for each in (node.resource, node.previous) if each)
                yield from self.inputs_of(node)
            case ProviderBlock():
                yield from self._targets(module, self._lay_out_provider(node).references())
            case Import() if self.root.resource_at(node.target) is None:
                raise missing_import_target(node.target, node)
            case _:
                yield from self._targets(module, _references_in(node))

    def _needs_of_resource(self, resource: Resource) -> Iterator[Target]:
        binding = self.bindings[resource]
        if block := self.providers.block(binding.provider):
            yield Target(block, 0)
        yield from (Target(block, 0) for block in self._imports.get(resource.address, ()))
        lifecycle = resource.lifecycle
        found = [
            *binding.layout.references(),
            *_references_in(resource),
            *_in_conditions(lifecycle.conditions),
            *(() if isinstance(lifecycle.prevent_destroy, bool) else references(lifecycle.prevent_destroy)),
        ]
        for reference in [*found, *map(_constant_part, lifecycle.replace_triggered_by)]:
            for target in self._targets(resource.module, [reference]):
                if target.node is resource:
                    detail = f"Configuration for {resource!r} may not refer to itself."
                    raise config_error("Self-referential block", detail, reference.span, _CYCLE_FIX)
                yield target

    def _lay_out_provider(self, block: ProviderBlock) -> Layout:
        schema = self._session.pool.slot(self.providers.keys[block]).schemas.provider.block
        layout = lay_out(block.body, block.span or block.body.span, schema, providers.META_ARGUMENTS)
        self.provider_layouts[block] = layout
        return layout

    def _targets(self, module: Module, found: Iterable[Reference]) -> Iterator[Target]:
        for reference in found:
            target = target_of(module, reference)
            if target is None:
                continue
            if isinstance(target.node, Resource):
                rest = reference.steps[target.length + (target.key is not None) :]
                if rest and target.key is None and is_keyed(target.node):
                    raise _missing_key(target.node, reference)
                check_attribute(self.bindings[target.node].schema.block, rest, reference.span)
            yield target


_CYCLE_FIX = "Remove one of the references."


def describe_cycle(labels: list[str]) -> tuple[str, str]:
    """A summary and a detail."""
    if len(labels) > _LONGEST_CYCLE_SHOWN:
        half = _LONGEST_CYCLE_SHOWN // 2
        labels = [*labels[:half], f"({len(labels) - 2 * half} more)", *labels[-half:]]
    return "Cycle", f"{' -> '.join([*labels, labels[0]])}. Each of these waits for the next."


def missing_import_target(address: Address, block: Import | None) -> DiagnosticError:
    detail = f"The configuration for the given import {address} does not exist."
    fix = "Declare the resource, with a count or for_each that has this key."
    return config_error(
        "Configuration for import target does not exist", detail, block.span if block else None, fix
    )


def _missing_key(resource: Resource, reference: Reference) -> DiagnosticError:
    kind = resource.repetition.kind if resource.repetition else ""
    detail = f'Because {resource!r} has "{kind}" set, its attributes must be accessed on specific instances.'
    fix = (
        f"Write {resource.address.type}.{resource.name}[{'count.index' if kind == 'count' else 'each.key'}]."
    )
    return config_error("Missing resource instance key", detail, reference.span, fix)


def _references_in(node: Node) -> Iterator[Reference]:
    """Those outside a provider's schema."""
    expressions: list[Expression | None] = []
    if isinstance(node, Resource | ModuleCall | Output):
        yield from node.depends_on
    if isinstance(node, Resource | ModuleCall | Import) and node.repetition:
        expressions.append(node.repetition.expression)
    if isinstance(node, Local | Output):
        expressions.append(node.expression)
    if isinstance(node, Output | Check):
        yield from _in_conditions(node.assertions if isinstance(node, Check) else node.preconditions)
    if isinstance(node, Import):
        expressions += [
            node.id,
            node.identity,
            *(step for step in node.to.steps if isinstance(step, Expression)),
        ]
    for expression in filter(None, expressions):
        yield from references(expression)


def _in_conditions(conditions: Iterable[Condition]) -> Iterator[Reference]:
    for condition in conditions:
        yield from references(condition.test)
        yield from references(condition.message)


def _constant_part(reference: IndexedReference) -> Reference:
    steps = []
    for step in reference.steps:
        if isinstance(step, Expression):
            break
        steps.append(step)
    return Reference(reference.root, tuple(steps), reference.span)


class LastConfig:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._workdir = session.context.launcher.workdir
        self._loaded: tuple[object, Module] | None = None
        self._bound: tuple[frozenset[ProviderKey], Program] | None = None

    def load(self, config: Configuration) -> Module:
        """A root that calls modules is always loaded, since their files may have changed."""
        sources = self._sources(config)
        if self._loaded is None or self._loaded[0] != sources or self._loaded[1].calls:
            self._loaded = sources, load_modules(config, self._workdir)
        return self._loaded[1]

    def bind(self, root: Module, inputs: Mapping[str, Value], stored: Iterable[ProviderKey]) -> Program:
        """`root` is what `load` has just given."""
        keys = list(stored)
        if self._bound:
            earlier_keys, program = self._bound
            if (
                program.root is root
                and earlier_keys.issubset(keys)
                and all(program.providers.block(key) in program.needs for key in keys)
            ):
                program = copy.copy(program)
                program.inputs = inputs
                return program
        self._bound = frozenset(keys), Program(self._session, root, inputs, keys)
        return self._bound[1]

    def _sources(self, config: Configuration) -> object:
        """The release decides the schemas, and a `.tofu` file is refused though the config lacks it."""
        try:
            files = {
                name: (shown, (self._workdir / name).read_bytes()) for name, shown in config.files.items()
            }
            return config.release, files, set(self._workdir.glob("*.tofu*"))
        except OSError:
            return object()  # It equals nothing, and loading will say what is wrong.
