"""The resource that is explored: finding its block in the config, and writing the config with edits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from pytest_tfacc.configs.sources import ConfigSource
from pytest_tfacc.configs.static_module import StaticModule, attributes_of, parsed
from pytest_tfacc.explore.editing.drafts import (
    OPAQUE,
    Draft,
    Edits,
    Verbatim,
    Written,
    as_json,
    edited,
    hcl_body,
)
from pytest_tfacc.hcl import syntax, writing
from pytest_tfacc.hcl.static import references
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.values.plain import from_python, to_python
from pytest_tfacc.values.schema import Block, Nesting
from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import Value, unknown
from pytest_tfacc.values.walk import child_at


class Unexplorable(Exception):
    """Nothing, or nothing more, can be explored of a resource. The message is the reason."""


@dataclass(frozen=True)
class Subject:
    object: ResourceObject
    """As the test's own apply left it."""
    source: ConfigSource
    file: str
    block: syntax.Block
    draft: Draft
    ignored: tuple[str, ...]
    """The arguments that its `ignore_changes` names, or `all`."""

    @property
    def address(self) -> str:
        return str(self.object.address)

    @property
    def schema(self) -> Block:
        return self.object.schema

    @property
    def is_json(self) -> bool:
        return self.file.endswith(".json")

    def config(self, edits: Edits) -> ConfigSource:
        if not edits:
            return self.source
        draft, span = edited(self.draft, edits), self.block.body.span
        return self._with(
            span.start, span.end, as_json(draft) if self.is_json else hcl_body(self.schema, draft)
        )

    def config_without_it(self) -> ConfigSource:
        if self.is_json:
            return self.config(())
        return self._with(self.block.span.start, self.block.body.span.end, "")

    def _with(self, start: int, end: int, text: str) -> ConfigSource:
        whole = self.block.span.source.text
        changed = (whole[:start] + text + whole[end:]).encode()
        return replace(self.source, contents={**self.source.contents, self.file: changed})


def subject_of(found: ResourceObject, source: ConfigSource, module: StaticModule) -> Subject:
    address = found.address
    if address.module:
        raise Unexplorable("it is declared in a module, and only the root module is varied")
    declared = [
        (file, block)
        for file in source.root_files
        for block in parsed(file, source.contents[file].decode(errors="replace"), {"resource": 2}).blocks
        if block.type == "resource" and block.labels == (address.type, address.name)
    ]
    if len(declared) != 1:
        raise Unexplorable(
            "an override file changes it" if declared else "the last config does not declare it"
        )
    file, block = declared[0]
    reader = _Reader(module, address, attributes_of(block), is_json=file.endswith(".json"))
    return Subject(found, source, file, block, reader.body(block.body, found.schema), tuple(_ignored(block)))


def _ignored(block: syntax.Block) -> Iterator[str]:
    for each in block.body.content({"lifecycle": 0}).blocks:
        if each.type == "lifecycle" and (listed := attributes_of(each).get("ignore_changes")):
            node = listed.expression
            for entry in node.elements if isinstance(node, syntax.TupleConstructor) else [node]:
                yield entry.span.text.strip('"').replace("[", ".").partition(".")[0]


class _Reader:
    def __init__(
        self, module: StaticModule, address: Address, own: Mapping[str, syntax.Attribute], *, is_json: bool
    ) -> None:
        self._is_json = is_json
        self._module = module
        self._condition = ""
        key = address.key
        if isinstance(key, int):
            self._condition = f"count.index == {key}"
            self._module = module.knowing({("count", "index"): from_python(key)})
        elif key is not None and "for_each" in own:
            self._condition = f"each.key == {writing.quote(key)}"
            each = module.evaluate(own["for_each"].expression)
            value = from_python(key) if isinstance(each.data, tuple) else child_at(each, key)
            known = {("each", "key"): from_python(key), ("each", "value"): value or unknown(DYNAMIC)}
            self._module = module.knowing(known)

    def body(self, body: syntax.Body, schema: Block) -> Draft:
        editable = {name: 0 for name, each in schema.blocks.items() if each.nesting is not Nesting.MAP}
        content = body.content(editable)
        draft: Draft = {
            name: self._argument(each.expression, schema, name) for name, each in content.attributes.items()
        }
        by_name: dict[str, list[syntax.Block]] = {}
        for block in content.blocks:
            by_name.setdefault(block.labels[0] if block.type == "dynamic" else block.type, []).append(block)
        for name, blocks in by_name.items():
            if name in editable and all(each.type == name for each in blocks):
                draft[name] = [self.body(each.body, schema.blocks[name].block) for each in blocks]
            else:
                draft[name] = Verbatim("\n".join(each.span.to(each.body.span).text for each in blocks))
        return draft

    def _argument(self, node: syntax.Expression, schema: Block, name: str) -> Written:
        attribute = schema.attributes.get(name)
        varies = any(each.root in ("count", "each") for each in references(node))
        if attribute is None or attribute.sensitive or (varies and self._is_json):
            return Written(_text(node))
        return replace(self._expression(node), only_if=self._condition if varies else "")

    def _expression(self, node: syntax.Expression) -> Written:
        content: Any = OPAQUE
        if isinstance(node, syntax.TupleConstructor):
            content = [self._expression(each) for each in node.elements]
        elif isinstance(node, syntax.ObjectConstructor):
            keys = [self._key(key) for key, _ in node.items]
            if all(isinstance(key, str) for key in keys):
                content = {
                    key: self._expression(each) for key, (_, each) in zip(keys, node.items, strict=True)
                }
        elif (value := self._module.evaluate(node)).is_wholly_known and not self._is_secret(node, value):
            content = to_python(value)
        return Written(_text(node), content)

    def _key(self, node: syntax.Expression) -> Any:
        return node.name if isinstance(node, syntax.BareKey) else self._module.evaluate(node).data

    def _is_secret(self, node: syntax.Expression, value: Value) -> bool:
        marked = {
            block.labels[0]
            for block in self._module.blocks
            if block.type == "variable"
            and not attributes_of(block).keys().isdisjoint(("sensitive", "ephemeral"))
        }
        named = (each.steps[0] for each in references(node) if each.root == "var" and each.steps)
        return value.is_sensitive or not marked.isdisjoint(named)


def _text(node: syntax.Expression) -> str:
    text = node.span.text
    # A heredoc's last line must end before anything else can follow.
    return f"({text.rstrip()}\n)" if text.startswith("<<") else text
