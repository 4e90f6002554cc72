"""A config and a state, ready for the CLI, and the way back from the CLI's places to ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pytest_tfacc.engines.cli.bindings import Binding
from pytest_tfacc.engines.cli.declarations import Declarations
from pytest_tfacc.engines.cli.schemas import Schemas
from pytest_tfacc.engines.cli.statefile import Document
from pytest_tfacc.engines.cli.workspace import AddedFile
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.source import Source, Span
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.schema import Block, Nesting
from pytest_tfacc.values.walk import walk


@dataclass(frozen=True)
class Job:
    config: Configuration
    declarations: Declarations
    bindings: Sequence[Binding]
    added: Mapping[str, AddedFile]
    """The files that join the root module."""
    state: Document
    schemas: Schemas

    def adding(self, name: str, source: Source) -> "Job":
        return replace(self, added={**self.added, name: AddedFile(source)})

    def span(self, name: str, start: int, end: int) -> Span | None:
        """The CLI counts bytes, and in an added file also those of the opening."""
        added = self.added.get(name)
        source = added.source if added else self.declarations.files.get(name)
        if source is None:
            return None
        encoded, skipped = source.text.encode(), len(added.opening.encode()) if added else 0
        start, end = (len(encoded[: max(at - skipped, 0)].decode(errors="ignore")) for at in (start, end))
        return Span(source, start, end)

    def path_at(self, address: Address, span: Span) -> AttributePath:
        bodies = (block.body for block in self.declarations.resources if holds(block.body.span, span))
        loaded = (self.schemas.load(binding.spec) for binding in self.bindings)
        types = (each.types.get(address.mode, each.lists) for each in loaded)
        body = next(bodies, None)
        if body and address.mode in (ResourceMode.ACTION, ResourceMode.LIST):
            body = next((block.body for block in body.content({"config": 0}).blocks), None)
        schema = next((each[address.type] for each in types if address.type in each), None)
        return path_at(span, body, schema.block) if body and schema else ()

    def block_at(self, span: Span) -> str | None:
        """The address of the root module's resource or data block that holds `span`."""
        for block in self.declarations.root.resources:
            if block.type != "action" and (holds(block.span, span) or holds(block.body.span, span)):
                return ".".join((block.type, *block.labels)).removeprefix("resource.")
        return None

    def secrets(self) -> set[str]:
        """The strings in sensitive variables."""
        variables = self.config.variables
        names = variables.keys() & self.declarations.root.sensitive_variables
        leaves = (leaf.data for name in names for _, leaf in walk(variables[name]))
        return {leaf for leaf in leaves if leaf and isinstance(leaf, str)}


def path_at(span: Span, body: syntax.Body, schema: Block) -> AttributePath:
    """The CLI points at whole attributes, so the path never leads into one."""
    labels = {name: int(nested.nesting is Nesting.MAP) for name, nested in schema.blocks.items()}
    body = body.content(labels)
    for name, attribute in body.attributes.items():
        if holds(attribute.span, span):
            return (name,)
    for name, nested in schema.blocks.items():
        for index, block in enumerate(each for each in body.blocks if each.type == name):
            if not holds(block.span.to(block.body.span), span):
                continue
            if nested.nesting is Nesting.SET:
                return (name,)
            steps = (index,) if nested.nesting is Nesting.LIST else tuple(map(Key, block.labels))
            return (name, *steps, *path_at(span, block.body, nested.block))
    return ()


def holds(outer: Span, inner: Span) -> bool:
    return outer.source is inner.source and outer.start <= inner.start and inner.end <= outer.end
