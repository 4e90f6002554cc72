"""The config that a Go test has written into a working folder."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pytest_tfacc.engines import early_values
from pytest_tfacc.engines.cli.bindings import BUILT_IN
from pytest_tfacc.engines.cli.declarations import Declarations, Module, read_declarations
from pytest_tfacc.engines.modules import Configuration, config_files, module_path
from pytest_tfacc.engines.reference.config.reading import literal
from pytest_tfacc.engines.reference.problems import diagnostics_of
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_expression, parse_file, parse_text
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.listings import is_query_file
from pytest_tfacc.values.value import Value, string

_VARIABLE_PREFIX = "TF_VAR_"
_TAKEN_AS_TEXT = ("string", "number", "bool")


class Requirement(NamedTuple):
    name: str
    """The local name."""
    source: str
    constraint: str = ""


@dataclass(frozen=True)
class FolderConfig:
    config: Configuration
    declarations: Declarations
    requirements: tuple[Requirement, ...] = ()


class ConfigReader:
    """A step runs a dozen commands on one config, which is read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._inputs: object = None
        early = early_values.EarlyValues.of_root(Configuration({}, folder), folder)
        self.last = FolderConfig(Configuration({}, folder), Declarations([Module("", "", folder, early)], {}))

    def read(self, environment: Mapping[str, str], *, queries: bool = False) -> FolderConfig:
        """Only the query command reads query files."""
        paths = config_files(self._folder)
        if queries:
            paths += sorted(path for path in self._folder.glob("[!.]*") if is_query_file(path.name))
        variable_files = early_values.variable_files(self._folder)
        given = {
            name.removeprefix(_VARIABLE_PREFIX): text
            for name, text in environment.items()
            if name.startswith(_VARIABLE_PREFIX)
        }
        inputs = given, {path.name: path.read_bytes() for path in (*paths, *variable_files)}
        if inputs != self._inputs or self.last.declarations.root.calls:
            self.last, self._inputs = self._read(paths, variable_files, given), inputs
        return self.last

    def _read(self, paths: list[Path], variable_files: list[Path], given: Mapping[str, str]) -> FolderConfig:
        files = {path.name: path.name for path in paths}
        try:
            declarations = read_declarations(Configuration(files, self._folder), self._folder)
        except DiagnosticError as error:
            if any(each.code is Code.UNSUPPORTED for each in error.diagnostics):
                raise
            # The engine will say what is wrong with it, in its own words.
            return FolderConfig(Configuration(files, self._folder), self.last.declarations)
        blocks = {module: list(self._blocks(module, declarations)) for module in declarations.modules}
        try:
            variables = _values(blocks[declarations.root], variable_files, given)
        except HclError as error:
            raise DiagnosticError(diagnostics_of(error)) from None
        requirements = (each for module in blocks for each in _requirements(module, blocks[module]))
        config = Configuration(files, self._folder, variables)
        return FolderConfig(config, declarations, tuple(dict.fromkeys(requirements)))

    def _blocks(self, module: Module, declarations: Declarations) -> Iterator[syntax.Block]:
        names = [module_path(path, self._folder) for path in config_files(module.folder)]
        queries = filter(is_query_file, declarations.files if module is declarations.root else ())
        for source in (declarations.files[name] for name in (*names, *queries)):
            if "variable" in source.text or "required_providers" in source.text:
                with contextlib.suppress(HclError):
                    yield from parse_file(source).content({"terraform": 0, "variable": 1}).blocks


def _values(blocks: list[syntax.Block], files: list[Path], given: Mapping[str, str]) -> dict[str, Value]:
    """The values of the declared variables. Those in files win over those in the environment."""
    declared = {block.labels[0]: block for block in blocks if block.type == "variable" and block.labels}
    values = {}
    for path in files:
        for name, attribute in parse_text(path.name, path.read_text("utf-8")).content({}).attributes.items():
            values[name] = literal(attribute.expression)
    for name in (given.keys() & declared.keys()) - values.keys():
        type_ = declared[name].body.content({"validation": 0}).attributes.get("type")
        if type_ is None or static.as_keyword(type_.expression) in _TAKEN_AS_TEXT:
            values[name] = string(given[name])
        else:
            values[name] = literal(parse_expression(Source(f"<value for var.{name}>", given[name])))
    return {name: value for name, value in values.items() if name in declared}


def _requirements(module: Module, blocks: list[syntax.Block]) -> Iterator[Requirement]:
    constraints = dict(_constraints(blocks))
    for name in module.used_providers:
        source = module.sources.get(name, BUILT_IN if name == "terraform" else f"hashicorp/{name}")
        if source != BUILT_IN:
            yield Requirement(name, source, constraints.get(name, ""))


def _constraints(blocks: list[syntax.Block]) -> Iterator[tuple[str, str]]:
    settings = (
        block.body.content({"required_providers": 0}) for block in blocks if block.type == "terraform"
    )
    for block in (block for body in settings for block in body.blocks if block.type == "required_providers"):
        for name, attribute in block.body.content({}).attributes.items():
            items = static.as_map(attribute.expression)
            # Before Terraform 0.13, the requirement was the constraint alone.
            written = {static.as_keyword(key): value for key, value in items or ()}
            if expression := attribute.expression if items is None else written.get("version"):
                with contextlib.suppress(HclError):
                    yield name, str(literal(expression).data)
