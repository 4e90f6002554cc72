"""Loads the root module, the modules that it calls, and the values of its variables."""

import os
from collections.abc import Mapping
from pathlib import Path

from pytest_tfacc.engines.early_values import EarlyValues, variable_files
from pytest_tfacc.engines.modules import Configuration, config_files, is_override_file, module_folder
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.engines.reference.config.blocks import read_file
from pytest_tfacc.engines.reference.config.declarations import Module, ModuleCall, Variable
from pytest_tfacc.engines.reference.config.reading import literal
from pytest_tfacc.engines.reference.problems import (
    Problems,
    config_error,
    config_problem,
    suggest,
    unsupported,
)
from pytest_tfacc.hcl.constraints import Constraint
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.hcl.static import references
from pytest_tfacc.hcl.syntax import Body, Expression
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, string

MAX_MODULES = 2000
"""A few modules that each call the next twice make millions."""


def load_modules(config: Configuration, workdir: Path, *, allow_state_store: bool = False) -> Module:
    problems = Problems()
    root = Module(workdir, early=EarlyValues.of_root(config, workdir))
    _read_files(root, {workdir / name: shown for name, shown in sorted(config.files.items())}, problems)
    if root.state_store and not allow_state_store:
        fix = "A test keeps a state of its own. Check a state store with tfacc.state_store()."
        raise unsupported("applying a `state_store` block", root.state_store.span, fix)
    root.variables.setdefault(NAME_VARIABLE, Variable(root, NAME_VARIABLE, None, Constraint(STRING)))
    modules = [root]
    for module in modules:
        for call in module.calls.values():
            if len(modules) > MAX_MODULES:
                raise config_error(
                    "Too many modules", f"At most {MAX_MODULES} modules may be called.", call.span
                )
            with problems.gathering():
                folder = module_folder(module.folder, call.source, workdir=workdir, origin=config.origin)
                modules.append(_load_child(call, folder, workdir, problems))
    problems.raise_any()
    for module in modules:
        if module.call:
            _check_arguments(module.call, problems)
    problems.raise_any()
    return root


def _load_child(call: ModuleCall, folder: Path, workdir: Path, problems: Problems) -> Module:
    if not folder.is_dir() or not os.access(folder, os.R_OK):
        detail = f'The directory "{call.source}" of {call!r} does not exist, or cannot be read.'
        fix = "A source is relative to the folder of the calling module."
        raise config_error("Unreadable module directory", detail, call.span, fix)
    caller: ModuleCall | None = call
    while caller:
        if caller.module.folder.resolve() == folder.resolve():
            raise config_error(
                "Module calls itself", f"{call!r} leads back to a module that calls it.", call.span
            )
        caller = caller.module.call
    child = call.module.children[call.name] = Module(folder, call, (*call.module.path, call.name))
    child.early = call.module.early and call.module.early.of_child(folder, call.arguments)
    shown = folder.relative_to(workdir) if folder.is_relative_to(workdir) else folder
    _read_files(child, {path: str(shown / path.name) for path in config_files(folder)}, problems)
    return child


def _read_files(module: Module, files: Mapping[Path, str], problems: Problems) -> None:
    for path in (*module.folder.glob("[!.]*.tofu"), *module.folder.glob("[!.]*.tofu.json")):
        raise unsupported(f".tofu files, such as {path.name}", module.call.span if module.call else None)
    for path, shown in files.items():
        with problems.gathering():
            if is_override_file(path.name):
                raise unsupported(f"override files, such as {shown}")
            read_file(module, parse_path(path, shown), problems)


def parse_path(path: Path, shown: str) -> Body:
    try:
        text = path.read_bytes().decode(errors="surrogateescape")
    except OSError as error:
        raise config_error("Failed to read file", f"{shown}: {error.strerror}.") from None
    return parse_text(shown, text)


def _check_arguments(call: ModuleCall, problems: Problems) -> None:
    variables = call.child.variables
    for name, argument in call.arguments.items():
        if name not in variables:
            detail = f'An argument named "{name}" is not expected here.'
            fix = suggest(name, variables, f'Declare a variable "{name}" in the module.')
            problems.add([config_problem("Unsupported argument", detail, argument.span, fix)])
        elif variables[name].is_const and _needs_a_plan(argument.expression, call.module):
            detail = "Only a constant value can be passed into a constant module variable."
            problems.add([config_problem("Const variables must be known", detail, argument.span)])
    for name, variable in variables.items():
        if variable.default is None and name not in call.arguments:
            detail = f'The argument "{name}" is required, but no definition was found.'
            fix = f"Add `{name} = ...` to the block."
            problems.add([config_problem("Missing required argument", detail, call.span, fix)])


def _needs_a_plan(expression: Expression, module: Module) -> bool:
    """Whether it refers, even through locals, to more than variables and paths."""
    pending, seen = [expression], set()
    while pending:
        for reference in references(pending.pop()):
            if reference.root not in ("var", "local", "path", "terraform", "tofu", "count", "each"):
                return True
            name = str(reference.steps[0]) if reference.root == "local" and reference.steps else ""
            if name in module.locals and name not in seen:
                seen.add(name)
                pending.append(module.locals[name].expression)
    return False


def root_values(root: Module, config: Configuration) -> dict[str, Value]:
    """The test's values win over those of the variable files that Terraform loads by itself."""
    values = {NAME_VARIABLE: string(config.name)}
    for path in variable_files(root.folder):
        for key, attribute in parse_path(path, path.name).content({}).attributes.items():
            values[key] = literal(attribute.expression)
    return {**values, **config.variables}


def check_root_values(root: Module, config: Configuration, values: Mapping[str, Value]) -> None:
    problems = Problems()
    for name in config.variables:
        if name not in root.variables:
            detail = f'A variable named "{name}" was given, but the root module does not declare it.'
            fix = suggest(
                name, root.variables, f'Add `variable "{name}" {{}}` to the config, or drop it from `vars`.'
            )
            problems.add([config_problem("Value for undeclared variable", detail, fix=fix)])
    for name, variable in root.variables.items():
        if variable.default is None and name not in values:
            detail = f'The root module input variable "{name}" is not set, and has no default value.'
            fix = f'Pass vars={{"{name}": ...}} to the step, or give the variable a default.'
            problems.add([config_problem("No value for required variable", detail, variable.span, fix)])
    problems.raise_any()
