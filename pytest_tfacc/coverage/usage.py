"""Which resource types and attributes a step exercised."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_tfacc.configs.static_module import StaticModule, attributes_of
from pytest_tfacc.engines.modules import Configuration, config_files, is_local_source, module_folder
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.coverage import joined
from pytest_tfacc.reports.record import TypeKind, TypeUse
from pytest_tfacc.values.schema import TIMEOUTS, Block, Nesting
from pytest_tfacc.values.value import Value

_KINDS: dict[ResourceMode, TypeKind] = {ResourceMode.DATA: "data", ResourceMode.ACTION: "action"}


def configurable_paths(schema: Block) -> set[str]:
    """Lists the attributes that a config can set, without the `timeouts` and `id` that the SDKs add."""
    id_ = schema.attributes.get("id")
    added = (TIMEOUTS, "id") if id_ and id_.computed else (TIMEOUTS,)
    return {path for path in _leaves(schema) if path.partition(".")[0] not in added}


def _leaves(block: Block) -> Iterator[str]:
    for name in (*(name for name, each in block.attributes.items() if each.configurable), *block.blocks):
        inner = list(_leaves(block.nested[name].block)) if name in block.nested else []
        yield from (f"{name}.{path}" for path in inner) if inner else [name]


class _Module(NamedTuple):
    text: StaticModule
    folder: Path


class Usage:
    """Follows one test. A value in the state may be a default, so the config's text says what is set."""

    def __init__(self, workdir: Path) -> None:
        self.uses: dict[str, TypeUse] = {}
        self._workdir = workdir
        self._set_before: dict[str, set[str]] = {}

    def note(self, step: Step, config: Configuration | None) -> None:
        """Adds what a step used, unless it ended in an error or ran on an earlier release."""
        if step.errors or config is None or config.release is not None:
            return
        if step.import_:
            self._add(step.import_.imported.address, "import")
        elif step.kind == "drift":
            for change in step.drift or ():
                self._add(Address.parse(change.address), "drift")
        elif step.plan and step.kind in ("apply", "plan", "invoke"):
            self._note_objects(step, config)

    def _note_objects(self, step: Step, config: Configuration) -> None:
        assert step.plan is not None
        modules: dict[tuple[str, ...], _Module] = {
            (): _Module(StaticModule.root(config, self._workdir), self._workdir)
        }
        for change in step.plan.changes:
            if change.importing and step.kind == "apply":
                self._add(Address.parse(change.address), "import")
        for invocation in step.plan.invocations if step.kind != "plan" else ():
            # No default fills an action's config, so what has a value was set.
            paths = configurable_paths(invocation.schema)
            given = [path for path in paths if _values_at(invocation.config_value, invocation.schema, path)]
            self._add(Address.parse(invocation.address), "invoke", set=given)
        state = step.after if step.kind == "apply" else step.plan.prior_state
        for address, found in state.objects.items():
            if found.address.mode is ResourceMode.DATA:
                self._add(found.address, "read", set=[*self._written(found, modules, config)])
            elif step.kind == "apply":
                self._note_applied(step.plan, address, found, self._written(found, modules, config))

    def _note_applied(self, plan: Plan, address: str, found: ResourceObject, written: set[str]) -> None:
        action = plan[address].action if address in plan else "no-op"
        earlier = self._set_before.get(address, set())
        self._set_before[address] = written
        # Removing a computed value or a default plans nothing, and still puts the provider to the test.
        removed = earlier - written if action in ("no-op", "update") else set()
        if action != "no-op":
            before = plan[address].before_value
            changed = {
                path for path in written | earlier if _differs(before, found.value, found.schema, path)
            }
            done = "update" if action == "update" else "create"
            self._add(found.address, done, set=[*written], changed=[*changed], removed=[*removed])
        elif removed:
            self._add(found.address, removed=[*removed])

    def _add(self, address: Address, *actions: str, **paths: list[str]) -> None:
        kind = _KINDS.get(address.mode, "resource")
        use = TypeUse(kind=kind, type=address.type, actions=[*actions], **paths)
        self.uses[use.label] = joined(use, self.uses.get(use.label, use))

    def _written(
        self, found: ResourceObject, modules: dict[tuple[str, ...], _Module], config: Configuration
    ) -> set[str]:
        address, names = found.address, tuple(name for name, _ in found.address.module)
        for depth, name in enumerate(names):
            if names[: depth + 1] not in modules:
                modules[names[: depth + 1]] = self._called(modules[names[:depth]], name, config)
        module = modules[names].text
        header = "data" if address.mode is ResourceMode.DATA else "resource", (address.type, address.name)
        bodies = [block.body for block in module.blocks if (block.type, block.labels) == header]
        return {path for body in bodies for path in _in_body(module, body, found.schema, [found.value])}

    def _called(self, parent: _Module, name: str, config: Configuration) -> _Module:
        """Reads a called module. One that is not local comes out empty."""
        calls = [block for block in parent.text.blocks if (block.type, block.labels) == ("module", (name,))]
        given = {
            each.name: parent.text.evaluate(each.expression)
            for call in calls
            for each in attributes_of(call).values()
        }
        source, folder, files = given["source"].data if "source" in given else None, parent.folder, {}
        if isinstance(source, str) and is_local_source(source):
            folder = module_folder(parent.folder, source, workdir=self._workdir, origin=config.origin)
            files = {path.name: path.read_bytes() for path in config_files(folder)}
        return _Module(StaticModule(files, given, self._workdir), folder)


def _in_body(
    module: StaticModule, body: syntax.Body, schema: Block, results: Sequence[Value]
) -> Iterator[str]:
    """`results` are the objects that this body, and others of its block type, became."""
    labels = {name: int(nested.nesting is Nesting.MAP) for name, nested in schema.blocks.items()}
    with contextlib.suppress(HclError):
        body = body.content({**labels, "dynamic": 1})
    for name, attribute in body.attributes.items():
        if name in schema.attributes:
            yield from _in_value(name, module.evaluate(attribute.expression), schema, results)
    for block in body.blocks:
        name = block.labels[0] if block.type == "dynamic" else block.type
        inner = _below(results, schema, name) if name in schema.type.attributes else []
        if inner:
            yield name
        if inner and name in schema.blocks:
            contents = block.body.content({"content": 0}).blocks if block.type == "dynamic" else [block]
            for content in contents:
                paths = _in_body(module, content.body, schema.blocks[name].block, inner)
                yield from (f"{name}.{path}" for path in paths)


def _in_value(name: str, given: Value, schema: Block, results: Sequence[Value]) -> Iterator[str]:
    """Where the text does not tell, as with a reference to a resource, the result does."""
    attribute, inner = schema.attributes[name], _below(results, schema, name)
    if given.is_null or not (given.is_known or inner or attribute.write_only):
        return
    yield name
    if attribute.nested is None:
        return
    block = attribute.nested.block
    for element in [each for _, each in attribute.nested.objects(given)] if given.is_known else [given]:
        for key, own in block.attributes.items():
            if not element.is_known and not own.computed:
                yield from (f"{name}.{path}" for path in _in_value(key, element, block, inner))
            elif isinstance(element.data, dict) and key in element.data:
                yield from (f"{name}.{path}" for path in _in_value(key, element.data[key], block, inner))


def _below(objects: Sequence[Value], schema: Block, name: str) -> list[Value]:
    """The values of an attribute, or the objects of a nested type, that are not null."""
    values = [each.data[name] for each in objects if isinstance(each.data, dict) and name in each.data]
    if nested := schema.nested.get(name):
        values = [inner for value in values for _, inner in nested.objects(value)]
    return [value for value in values if not value.is_null]


def _values_at(whole: Value, schema: Block, path: str) -> list[Value]:
    values = [whole]
    for name in path.split("."):
        values = _below(values, schema, name)
        schema = schema.nested[name].block if name in schema.nested else schema
    return values


def _differs(before: Value, after: Value, schema: Block, path: str) -> bool:
    old, new = (Counter(_values_at(side, schema, path)) for side in (before, after))
    return not before.is_null and old != new
