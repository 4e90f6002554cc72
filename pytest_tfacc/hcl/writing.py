"""Writes values and blocks as HCL, laid out as `tofu fmt` would."""

import re
import textwrap
from collections.abc import Collection, Mapping
from itertools import groupby

from pytest_tfacc.hcl.graphemes import graphemes
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.schema import Block, Nesting
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", '"': r"\"", "\\": r"\\"}


def block(type_: str, *labels: str, body: str) -> str:
    return f"{' '.join([type_, *map(quote, labels)])} {{\n{textwrap.indent(body, '  ')}}}\n"


def body_of(schema: Block, value: Value, written: Mapping[str, str] | None = None) -> str:
    """The arguments and nested blocks that an object holds, other than nulls.

    `written` holds expressions to use in place of the values of some arguments.
    """
    present = {name: inner for name, inner in value.data.items() if not inner.is_null}
    names = (name for name in present if name not in schema.blocks)
    text = assignments({name: (written or {}).get(name) or expression(present[name]) for name in names})
    for name in filter(schema.blocks.__contains__, present):
        nested = schema.blocks[name]
        for steps, inner in nested.objects(present[name]):
            labels = map(str, steps if nested.nesting is Nesting.MAP else ())
            text += "" if inner.is_null else block(name, *labels, body=body_of(nested.block, inner))
    return text


def assignments(expressions: Mapping[str, str], keywords: Collection[str] = ()) -> str:
    """A `name = expression` line for each. Equals signs line up in each run that takes one line each."""
    pairs = [
        (name if is_identifier(name) and name not in keywords else quote(name), text)
        for name, text in expressions.items()
    ]
    lines = []
    for spans_lines, group in groupby(pairs, lambda pair: "\n" in pair[1]):
        run = list(group)
        width = 0 if spans_lines else max(len(graphemes(name)) for name, _ in run)
        lines += [f"{name}{' ' * (width - len(graphemes(name)))} = {text}\n" for name, text in run]
    return "".join(lines)


def expression(value: Value, keywords: Collection[str] = ("for",)) -> str:
    """A literal for a wholly known value. Marks hide nothing here. Keys among `keywords` get quotes."""
    return _indented(_literal(value, keywords))


def quote(text: str) -> str:
    """A string that holds exactly `text`."""
    return '"' + "".join(map(_escaped, text)).replace("${", "$${").replace("%{", "%%{") + '"'


def is_identifier(name: str) -> bool:
    return not name.startswith("-") and name.replace("-", "_").isidentifier()


def _literal(value: Value, keywords: Collection[str]) -> str:
    if not value.is_known:
        raise ValueError("an unknown value has no literal")
    match value.data:
        case str(text):
            return quote(text)
        case tuple(elements):
            return "[" + ", ".join(_literal(inner, keywords) for inner in elements) + "]"
        case dict(attributes):
            lines = assignments(
                {name: _literal(inner, keywords) for name, inner in attributes.items()}, keywords
            )
            return f"{{\n{lines}}}" if lines else "{}"
    return "null" if value.is_null else str(convert(value, STRING).data)


def _indented(text: str) -> str:
    """As `tofu fmt` does: one step for each line that leaves brackets open, however many."""
    lines: list[str] = []
    open_lines: list[int] = []
    for line in text.split("\n"):
        bare = _STRING.sub("", line)
        opened = sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        for _ in range(-opened):
            open_lines[-1] -= 1
            if not open_lines[-1]:
                open_lines.pop()
        lines.append("  " * len(open_lines) + line)
        if opened > 0:
            open_lines.append(opened)
    return "\n".join(lines)


def _escaped(char: str) -> str:
    if char in _ESCAPES or char.isprintable():
        return _ESCAPES.get(char, char)
    return f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
