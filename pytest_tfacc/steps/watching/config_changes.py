"""Notices that compare a step's config and release with those of the last apply. They fail nothing."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pytest_tfacc.checks.common import empty_as_null
from pytest_tfacc.configs.static_module import StaticModule, attributes_of
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import forcing_paths
from pytest_tfacc.traffic.documents import json_document
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import TIMEOUTS, Attribute, Block
from pytest_tfacc.values.types import ListType, SetType
from pytest_tfacc.values.value import Value, deep_unmarked, string

_UPGRADE_DIFF = "upgrade-diff"


@dataclass(frozen=True)
class _Inputs:
    files: Mapping[str, bytes]
    variables: Mapping[str, Value]
    workdir: Path

    @cached_property
    def module(self) -> StaticModule:
        return StaticModule(self.files, self.variables, self.workdir)

    @cached_property
    def resources(self) -> dict[tuple[str, ...], syntax.Block]:
        return {block.labels: block for block in self.module.blocks if block.type == "resource"}

    def is_like(self, other: "_Inputs") -> bool:
        return (
            sorted(self.files.values()) == sorted(other.files.values()) and self.variables == other.variables
        )


@dataclass(frozen=True)
class _Applied:
    inputs: _Inputs
    release: str | None
    unsettled: frozenset[str]
    """The objects that still had a diff afterwards."""
    calls: int


class ConfigChanges:
    """Follows a test's steps. It parses a config only when that has changed and an object has not."""

    def __init__(self, workdir: Path) -> None:
        self._workdir = workdir
        self._applied: _Applied | None = None
        self._step: Step | None = None

    def note(self, step: Step, config: Configuration | None, calls: Sequence[Call]) -> None:
        """Adds to the step's notices. `calls` are all so far."""
        if step is self._step or step.kind == "import":  # A step may be checked twice.
            return
        self._step, last = step, self._applied
        if step.kind != "plan":
            self._applied = None
        if config is None or step.plan is None or step.errors or step.kind not in ("apply", "plan"):
            return
        files = {name: (self._workdir / name).read_bytes() for name in config.files}
        inputs = _Inputs(files, {**config.variables, NAME_VARIABLE: string(config.name)}, self._workdir)
        if step.plan_with_refresh:
            unsettled = frozenset(step.plan_with_refresh.actions)
            self._applied = _Applied(inputs, config.release, unsettled, len(calls))
        if last is None:
            return
        found: Iterator[Finding] = iter(())
        if not inputs.is_like(last.inputs):
            found = _ignored(step, last.inputs, inputs)
        elif config.release != last.release and not any(
            call.by_test and not call.is_read for call in calls[last.calls :]
        ):
            found = _replaced(step, last, config.release)
        step.notices += (
            f"{each.address}: {each.summary}. If that is intended, {each.fix}"
            for each in found
            if not is_allowed(each, step.allowances)
        )


def _replaced(step: Step, last: _Applied, release: str | None) -> Iterator[Finding]:
    assert step.plan is not None
    foreseen = {*(step.expected.actions or ()), *map(str, step.expected.replace), *last.unsettled}
    for change in step.plan.changes:
        if change.action == "replace" and change.replace_paths and change.address not in foreseen:
            summary = (
                f"going from {_build(last.release)} to {_build(release)} replaces it under the same "
                f"config (forced by {', '.join(forcing_paths(change))})"
            )
            yield Finding(_UPGRADE_DIFF, summary, change.address, fix="say so in the step's `actions`")


def _build(release: str | None) -> str:
    return f"release {release}" if release else "the current build"


def _ignored(step: Step, old: _Inputs, new: _Inputs) -> Iterator[Finding]:
    assert step.plan is not None
    expected = step.expected.actions
    for change in step.plan.changes if expected != {} else ():
        if change.action == "no-op" and change.address not in (expected or ()):
            for path in _unplanned(change, old, new):
                summary = f"the config changed {path} in {step.title}, but the plan leaves it as it was"
                entry = Finding(Code.IGNORED_INPUT, "", change.address, path).allow
                yield Finding(Code.IGNORED_INPUT, summary, change.address, path, fix=f"allow {entry}")


def _unplanned(change: Change, old: _Inputs, new: _Inputs) -> Iterator[str]:
    """The attributes of an unchanged object that the config now sets to something that it does not hold."""
    address = Address.parse(change.address)
    before, after = (each.resources.get((address.type, address.name)) for each in (old, new))
    if address.module or change.importing or not (before and after and change.schema):
        return
    ignored = _ignore_changes(after)
    for path, attribute in _attributes(change.schema):
        if attribute.write_only or ignored & {path[0], "all"} or path[0] == TIMEOUTS:
            continue
        was, now = _written(old, before, path, attribute), _written(new, after, path, attribute)
        if was is None or now is None or was == now:
            continue
        held = _held(change.after_value, change.schema, path)
        # A single value that is removed may have been the default, which a list or a set cannot have.
        is_clearable = not attribute.computed and isinstance(attribute.type, ListType | SetType)
        is_kept = is_clearable and len(path) == 1 and not now and any(each and each in held for each in was)
        if is_kept or any(each not in (*was, *held) and (each or any(held)) for each in now):
            yield ".".join(path)


def _attributes(schema: Block) -> Iterator[tuple[tuple[str, ...], Attribute]]:
    yield from (((name,), each) for name, each in schema.attributes.items() if each.configurable)
    for name, nested in schema.blocks.items():
        yield from (((name, *path), each) for path, each in _attributes(nested.block))


def _written(
    inputs: _Inputs, block: syntax.Block, path: tuple[str, ...], attribute: Attribute
) -> list[object] | None:
    """What the blocks along `path` give the attribute, or `None` if the text does not tell."""
    blocks = [block]
    for name in path[:-1]:
        blocks = [inner for each in blocks for inner in _blocks_in(each, name)]
    given = (attributes_of(each).get(path[-1]) for each in blocks)
    values = [inputs.module.evaluate(each.expression) for each in given if each]
    with contextlib.suppress(PathError):
        if all(value.is_wholly_known for value in values):
            return [_meaning(convert(value, attribute.type)) for value in values if not value.is_null]
    return None


def _blocks_in(block: syntax.Block, name: str) -> list[syntax.Block]:
    with contextlib.suppress(HclError):
        return [each for each in block.body.content({name: 0}).blocks if each.type == name]
    return []


def _held(value: Value, schema: Block, path: tuple[str, ...]) -> list[object]:
    objects = [value]
    for name in path[:-1]:
        nested = schema.blocks[name]
        inner = (each for holder in objects for _, each in nested.objects(holder.data[name]))
        objects, schema = [each for each in inner if not each.is_null], nested.block
    return [_meaning(each.data[path[-1]]) for each in objects]


def _meaning(value: Value) -> object:
    """Leaves out what providers rightly pass over: letter case, outer spaces and the layout of JSON."""
    if isinstance(value.data, str):
        document = json_document(value.data)
        return dict(document.leaves()) if document else value.data.strip().casefold() or None
    return to_python(empty_as_null(deep_unmarked(value)))


def _ignore_changes(block: syntax.Block) -> set[str]:
    """The top-level attributes that it touches, or `all`."""
    names: set[str] = set()
    for lifecycle in _blocks_in(block, "lifecycle"):
        if given := attributes_of(lifecycle).get("ignore_changes"):
            roots = {each.root for each in static.references(given.expression)}
            # Quoted names, as JSON has them, are not told apart.
            names |= {"all"} if '"' in given.expression.span.text and not roots else roots
    return names
