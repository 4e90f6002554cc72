"""A module as far as its text and its variables tell, whichever engine runs it.

What refers to a resource is unknown here. Saying what is wrong with a file is left to the engine.
"""

import copy
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.calling import Function
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluation import Scope
from pytest_tfacc.hcl.evaluator import evaluate
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.hcl.static import Reference
from pytest_tfacc.values.types import DYNAMIC
from pytest_tfacc.values.value import Value, string, unknown

_TOP_BLOCKS = {
    "terraform": 0,
    "provider": 1,
    "variable": 1,
    "locals": 0,
    "resource": 2,
    "data": 2,
    "action": 2,
    "list": 2,
    "module": 1,
}


class StaticModule:
    def __init__(self, files: Mapping[str, bytes], variables: Mapping[str, Value], workdir: Path) -> None:
        self.sources = {name: content.decode(errors="replace") for name, content in files.items()}
        self.blocks = [
            block for name, text in self.sources.items() for block in parsed(name, text, _TOP_BLOCKS).blocks
        ]
        self._workdir = workdir
        self._values = {("var", name): value for name, value in variables.items()}
        self._expressions: dict[tuple[str, str], syntax.Expression] = {}
        for block in self.blocks:
            if block.type == "locals":
                self._expressions |= {("local", a.name): a.expression for a in attributes_of(block).values()}
            elif block.type == "variable" and block.labels and "default" in attributes_of(block):
                self._expressions["var", block.labels[0]] = attributes_of(block)["default"].expression

    @classmethod
    def root(cls, config: Configuration, workdir: Path) -> "StaticModule":
        files = {name: (workdir / name).read_bytes() for name in config.files}
        return cls(files, {**config.variables, NAME_VARIABLE: string(config.name)}, workdir)

    def knowing(self, values: Mapping[tuple[str, str], Value]) -> "StaticModule":
        """A copy in which these names, such as `("each", "key")`, have values too."""
        twin = copy.copy(self)
        twin._values = {**self._values, **values}
        return twin

    def evaluate(self, expression: syntax.Expression) -> Value:
        try:
            return evaluate(expression, Scope(self._resolve, lambda name: self._functions.get(name)))
        except HclError:
            return unknown(DYNAMIC)

    def value_of(self, name: tuple[str, str]) -> Value:
        """`name` is such as `("var", "size")`."""
        if name not in self._values:
            self._values[name] = unknown(DYNAMIC)  # Which also ends a cycle.
            if name in self._expressions:
                self._values[name] = self.evaluate(self._expressions[name])
        return self._values[name]

    def _resolve(self, reference: Reference) -> tuple[Value, int]:
        if not reference.steps:
            return unknown(DYNAMIC), 0
        if reference.root == "path":
            return string("."), 1
        return self.value_of((reference.root, str(reference.steps[0]))), 1

    @cached_property
    def _functions(self) -> Mapping[str, Function]:
        from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions

        return builtin_functions(FunctionEnvironment(self._workdir, planning=True))


def parsed(name: str, text: str, blocks: Mapping[str, int]) -> syntax.Body:
    try:
        return parse_text(name, text.removeprefix("\ufeff")).content(blocks)
    except HclError:
        return parse_text("empty", "")


def attributes_of(block: syntax.Block) -> Mapping[str, syntax.Attribute]:
    try:
        return block.body.content({}).attributes
    except HclError:
        return {}
