"""A resource block as a tree that can be edited, and that keeps the text of whatever is left alone.

A body is a dict. Its blocks are lists of bodies, and its arguments are `Written` or plain data.
"""

import json
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from pytest_tfacc.hcl import writing
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block

Draft: TypeAlias = dict[str, Any]
Shape: TypeAlias = tuple[str, ...]
"""A path without its indexes and keys, which names an attribute of the schema."""

OPAQUE = object()
"""Stands for a value that comes from another object, or that is secret. It is never varied."""


@dataclass(frozen=True)
class Written:
    """An expression as the config has it."""

    text: str
    content: Any = OPAQUE
    """Its value, or a list or dict of the expressions in it."""
    only_if: str = ""
    """Where each instance has a value of its own, the condition that picks the one that is explored."""


class Verbatim(Written):
    """Blocks that are kept as they were written, with their headers: `lifecycle`, `dynamic` and the like."""


class Edit(NamedTuple):
    """Puts a value at a path. `None` removes what is there, and the index after the last one appends."""

    path: AttributePath
    value: Any


Edits: TypeAlias = tuple[Edit, ...]


def shape_of(path: AttributePath) -> Shape:
    return tuple(step for step in path if type(step) is str)


def block_of(schema: Block, shape: Shape) -> Block:
    """The nested block or object at a shape. It is empty if there is none."""
    for name in shape:
        schema = schema.nested[name].block if name in schema.nested else Block()
    return schema


def attribute_of(schema: Block, shape: Shape) -> Attribute | None:
    return block_of(schema, shape[:-1]).attributes.get(shape[-1]) if shape else None


def opened(node: Any) -> Any:
    return node.content if isinstance(node, Written) else node


def plain(node: Any) -> Any:
    """A node as plain data, with `OPAQUE` wherever that is not known."""
    node = opened(node)
    if isinstance(node, dict):
        return {key: plain(inner) for key, inner in node.items()}
    return [plain(inner) for inner in node] if isinstance(node, list) else node


def scalars(node: Any) -> list[Any]:
    node = opened(node)
    if isinstance(node, dict | list):
        return [
            each for inner in (node.values() if isinstance(node, dict) else node) for each in scalars(inner)
        ]
    return [] if node is None else [node]


def node_at(node: Any, path: AttributePath) -> Any:
    for step in path:
        node = opened(node)
        if isinstance(node, dict):
            node = node.get(step)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
        else:
            return None
    return node


def edited(draft: Draft, edits: Iterable[Edit]) -> Draft:
    for path, value in edits:
        draft = _put(draft, path, value)
    return draft


def _put(node: Any, path: AttributePath, value: Any) -> Any:
    if path:
        step, holder = path[0], opened(node)
        inner = _put(node_at(holder, (step,)), path[1:], value)
        if isinstance(step, int) and isinstance(holder, list):
            value = [*holder[:step], *([] if inner is None else [inner]), *holder[step + 1 :]]
        elif isinstance(holder, dict):
            value = {key: each for key, each in {**holder, step: inner}.items() if each is not None}
        else:
            return node
    if isinstance(node, Written) and node.only_if:
        return Written(f"({node.only_if} ? {as_hcl(value)} : ({node.text}))", value)
    return value


def as_hcl(node: Any) -> str:
    if isinstance(node, Written):
        return node.text
    if isinstance(node, list):
        return f"[{', '.join(map(as_hcl, node))}]"
    if isinstance(node, dict):
        lines = writing.assignments({key: as_hcl(inner) for key, inner in node.items()}, ("for",))
        return f"{{\n{_indented(lines)}}}" if node else "{}"
    return writing.expression(from_python(node))


def hcl_body(schema: Block, draft: Draft) -> str:
    """The body with its braces."""
    arguments, blocks = {}, []
    for name, node in draft.items():
        if isinstance(node, Verbatim):
            blocks.append(node.text)
        elif name in schema.blocks and isinstance(node, list):
            blocks += [f"{name} {hcl_body(schema.blocks[name].block, each)}" for each in node]
        else:
            arguments[name] = as_hcl(node)
    lines = writing.assignments(arguments) + "".join(f"{each}\n" for each in blocks)
    return f"{{\n{_indented(lines)}}}"


def as_json(node: Any) -> str:
    if isinstance(node, Written):
        return node.text
    if isinstance(node, list):
        return f"[{', '.join(map(as_json, node))}]"
    if isinstance(node, dict):
        return "{" + ", ".join(f"{as_json(key)}: {as_json(inner)}" for key, inner in node.items()) + "}"
    if isinstance(node, str):
        return json.dumps(node.replace("${", "$${").replace("%{", "%%{"), ensure_ascii=False)
    return as_hcl(node)


def _indented(lines: str) -> str:
    # The lines of a heredoc are its value.
    return lines if "<<" in lines else textwrap.indent(lines, "  ")
