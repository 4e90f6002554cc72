"""Collecting the values that the repository's other configs give to a resource type's attributes."""

import functools
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_tfacc.configs.static_module import StaticModule, parsed
from pytest_tfacc.explore.editing.drafts import Shape
from pytest_tfacc.hcl import syntax
from pytest_tfacc.values.plain import to_python

_SUFFIXES = (".tf", ".py", "_test.go", ".md", ".markdown")
_PASSED_OVER = ("vendor", "node_modules", "site-packages", "__pycache__")
_MOST_FILES = 20_000
_LARGEST_FILE = 2**20
_MOST_BLOCKS = 200
_MOST_VALUES = 4
_HEADER = re.compile(r'resource "(\w+)" "[^"\n]*" \{')
_TEMPLATE = re.compile(r"%(\[\d\])?[sdqtv]|\{\w*\}")
_VERB = r"%(?:\[\d+\])?[sdqtvfg]"
_LINE_OF_VERBS = re.compile(rf"^[ \t]*(?:{_VERB}[ \t]*)+$", re.MULTILINE)
_BARE_VERB = re.compile(rf'("(?:[^"\\\n]|\\.)*")|{_VERB}')


def example_values(root: Path, type_name: str) -> dict[Shape, list[Any]]:
    """Reads `.tf` files, and the resource blocks inside tests and docs. Only literals count."""
    found: dict[Shape, list[Any]] = {}
    constants = StaticModule({}, {}, root)
    for text in itertools.islice(_blocks(root, type_name), _MOST_BLOCKS):
        for block in parsed("example.tf", _without_verbs(text), {}).blocks:
            for shape, expression in _arguments(block.body, ()):
                if any(isinstance(node, syntax.Call) for node in syntax.nodes(expression)):
                    continue
                value, known = constants.evaluate(expression), found.setdefault(shape, [])
                is_literal = value.is_wholly_known and not _TEMPLATE.search(expression.span.text)
                if is_literal and len(known) < _MOST_VALUES and to_python(value) not in known:
                    known.append(to_python(value))
    return found


def _without_verbs(text: str) -> str:
    """A Go test's `name = %q` is no HCL, and would hide the literals beside it."""
    return _BARE_VERB.sub(lambda match: match[1] or "var.unknown", _LINE_OF_VERBS.sub("", text))


def _arguments(body: syntax.Body, shape: Shape) -> Iterator[tuple[Shape, syntax.Expression]]:
    for name, attribute in body.attributes.items():
        yield (*shape, name), attribute.expression
    for block in body.blocks:
        yield from _arguments(block.body, (*shape, block.type))


def _blocks(root: Path, type_name: str) -> Iterator[str]:
    for path in _files_by_type(root).get(type_name, ()):
        text = _text_of(path)
        for header in _HEADER.finditer(text):
            if header[1] == type_name:
                depth = 0
                for brace in re.finditer("[{}]", text[header.start() :]):
                    depth += 1 if brace[0] == "{" else -1
                    if not depth:
                        yield text[header.start() : header.start() + brace.end()] + "\n"
                        break


@functools.lru_cache(maxsize=4)
def _files_by_type(root: Path) -> dict[str, list[Path]]:
    index: dict[str, list[Path]] = {}
    for path in itertools.islice(_files(root), _MOST_FILES):
        for name in set(_HEADER.findall(_text_of(path))):
            index.setdefault(name, []).append(path)
    return index


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _PASSED_OVER)
        yield from (Path(parent, name) for name in sorted(names) if name.endswith(_SUFFIXES))


def _text_of(path: Path) -> str:
    try:
        is_small = path.is_file() and path.stat().st_size <= _LARGEST_FILE
        return path.read_text(encoding="utf-8", errors="replace") if is_small else ""
    except OSError:
        return ""
