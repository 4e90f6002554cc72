"""What a config already declares, so that only the rest is added. Judging it is left to the CLI."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pytest_tfacc.engines.early_values import EarlyValues
from pytest_tfacc.engines.modules import (
    Configuration,
    config_files,
    is_local_source,
    is_override_file,
    module_folder,
    module_path,
)
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.engines.querying import MISPLACED_LIST
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source, Span
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.listings import is_query_file
from pytest_tfacc.values.value import Value

MAX_MODULES = 2000
_RESOURCE_BLOCKS = {"resource": 2, "data": 2, "ephemeral": 2, "action": 2, "list": 2}
_TOP_BLOCKS = {
    **_RESOURCE_BLOCKS,
    "terraform": 0,
    "provider": 1,
    "variable": 1,
    "module": 1,
    "check": 1,
    "import": 0,
}
_SETTINGS_BLOCKS = {"required_providers": 0, "backend": 1, "cloud": 0, "state_store": 1, "encryption": 0}
_PROVIDER_FUNCTION = re.compile(r"\bprovider::([\w-]+)::")


@dataclass(eq=False)
class Module:
    key: str
    """The names of the calls that lead to it, joined by dots. Empty for the root module."""
    source: str
    folder: Path
    early: EarlyValues
    callers: tuple[Path, ...] = ()
    is_understood: bool = True
    """Whether all its files parse."""
    used_providers: dict[str, Span] = field(default_factory=dict)
    """Each local name, and where it first appears."""
    sources: dict[str, str] = field(default_factory=dict)
    default_providers: set[str] = field(default_factory=set)
    """The local names that have a `provider` block with no alias."""
    variables: set[str] = field(default_factory=set)
    ephemeral_variables: set[str] = field(default_factory=set)
    const_variables: set[str] = field(default_factory=set)
    sensitive_variables: set[str] = field(default_factory=set)
    resources: list[syntax.Block] = field(default_factory=list)
    imports: list[syntax.Block] = field(default_factory=list)
    calls: dict[str, syntax.Expression] = field(default_factory=dict)
    """The `source` of each module that it calls."""
    arguments: dict[str, dict[str, syntax.Attribute]] = field(default_factory=dict)
    """Of each of those calls."""


@dataclass(frozen=True)
class Declarations:
    modules: list[Module]
    files: dict[str, Source]
    """By the name that the CLI knows each by."""

    @property
    def root(self) -> Module:
        return self.modules[0]

    @property
    def resources(self) -> Iterator[syntax.Block]:
        return (block for module in self.modules for block in module.resources)


def read_declarations(config: Configuration, workdir: Path) -> Declarations:
    modules = [Module("", "", workdir, EarlyValues.of_root(config, workdir))]
    files: dict[str, Source] = {}
    for module in modules:
        paths = config_files(module.folder) if module.key else [workdir / name for name in config.files]
        for path in sorted(paths, key=lambda path: (is_override_file(path.name), path.name)):
            name = module_path(path, workdir)
            files[name] = Source(config.files.get(name, name), path.read_bytes().decode(errors="replace"))
            try:
                _note_file(module, parse_file(files[name]), is_query=is_query_file(name))
            except HclError:
                module.is_understood = False
        for block in module.imports:
            _note_import(module, block)
        for name, expression in module.calls.items():
            if len(modules) > MAX_MODULES:
                detail = f"At most {MAX_MODULES} modules may be called."
                raise _refusal("Too many modules", detail, expression.span, Code.CONFIG_ERROR)
            modules.append(_called_module(module, name, expression, config, workdir))
    return Declarations(modules, files)


def check_variables(config: Configuration, root: Module) -> None:
    """The CLI only warns of a value that it has no use for, which would hide a misspelt name."""
    undeclared = sorted(config.variables.keys() - root.variables - {NAME_VARIABLE})
    if undeclared and root.is_understood:
        raise DiagnosticError(
            Diagnostic(
                "Value for undeclared variable",
                f'A variable named "{name}" was given, but the root module does not declare it.',
                code=Code.CONFIG_ERROR,
                fix=f'Add `variable "{name}" {{}}` to the config, or drop it from `vars`.',
            )
            for name in undeclared
        )


def refuse_actions(declarations: Declarations) -> None:
    for block in declarations.resources:
        if block.type == "action":
            detail = "Run this test with --tfacc-engine=terraform."
            raise _refusal("OpenTofu does not support actions", detail, block.span, Code.UNSUPPORTED)


def _called_module(
    caller: Module, name: str, expression: syntax.Expression, config: Configuration, workdir: Path
) -> Module:
    try:
        source = _text(expression) if static.is_constant(expression) else caller.early.source(expression)
    except HclError as error:
        raise _refusal(
            error.summary, error.detail, error.span or expression.span, Code.CONFIG_ERROR
        ) from None
    if source is None or not is_local_source(source):
        detail = 'Nothing is downloaded, so a source must be a path that starts with "./" or "../".'
        raise _refusal(f'module "{name}" is not a local module', detail, expression.span, Code.UNSUPPORTED)
    folder = module_folder(caller.folder, source, workdir=workdir, origin=config.origin)
    if not folder.is_dir():
        detail = f'The folder {folder} of module "{name}" does not exist.'
        raise _refusal("Unreadable module directory", detail, expression.span, Code.CONFIG_ERROR)
    callers = (*caller.callers, caller.folder.resolve())
    if folder.resolve() in callers:
        detail = f'The source of module "{name}" leads back to a module that calls it.'
        raise _refusal("Module calls itself", detail, expression.span, Code.CONFIG_ERROR)
    early = caller.early.of_child(folder, caller.arguments[name])
    return Module(f"{caller.key}.{name}".removeprefix("."), source, folder, early, callers)


def _note_file(module: Module, body: syntax.Body, *, is_query: bool) -> None:
    for block in _blocks(body, _TOP_BLOCKS):
        if block.type == "list" and not is_query:
            raise _refusal("Unsupported block type", MISPLACED_LIST, block.span, Code.CONFIG_ERROR)
        _note_block(module, block)
    for attribute in _all_attributes(body.content(_TOP_BLOCKS)):
        for name in static.function_names(attribute.expression):
            if function := _PROVIDER_FUNCTION.match(name):
                module.used_providers.setdefault(function[1], attribute.span)


def _note_block(module: Module, block: syntax.Block) -> None:
    attributes = block.body.content({}).attributes if block.type in ("provider", "variable", "module") else {}
    match block.type, block.labels:
        case "terraform", _:
            _note_settings(module, block)
        case "provider", (name,):
            module.used_providers.setdefault(name, block.span)
            if "alias" not in attributes:
                module.default_providers.add(name)
        case "variable", (name,):
            _note_variable(module, name, attributes)
        case "module", (name,):
            module.arguments.setdefault(name, {}).update(attributes)
            if "source" in attributes:
                module.calls[name] = attributes["source"].expression
            if "providers" in attributes:
                for _, passed in static.as_map(attributes["providers"].expression) or ():
                    _note_reference(module, passed)
        case "import", _:
            module.imports.append(block)
        case "check", _:
            for data in _blocks(block.body, {"data": 2}):
                _note_resource(module, data)
        case _:
            _note_resource(module, block)


def _note_variable(module: Module, name: str, attributes: dict[str, syntax.Attribute]) -> None:
    flags = {flag for flag, given in attributes.items() if static.as_keyword(given.expression) == "true"}
    module.variables.add(name)
    if "const" in flags:
        module.const_variables.add(name)
    if "ephemeral" in flags:
        module.ephemeral_variables.add(name)
    if flags & {"ephemeral", "sensitive"}:
        module.sensitive_variables.add(name)


def _note_resource(module: Module, block: syntax.Block) -> None:
    module.resources.append(block)
    if chosen := block.body.content({}).attributes.get("provider"):
        _note_reference(module, chosen.expression)
    else:
        module.used_providers.setdefault(block.labels[0].partition("_")[0], block.span)


def _note_import(module: Module, block: syntax.Block) -> None:
    attributes = block.body.content({}).attributes
    target = static.as_indexed_reference(attributes["to"].expression) if "to" in attributes else None
    if chosen := attributes.get("provider"):
        _note_reference(module, chosen.expression)
    elif target and target.root not in ("module", "data") and not _declares(module, target.root):
        module.used_providers.setdefault(target.root.partition("_")[0], block.span)


def _declares(module: Module, type_name: str) -> bool:
    return any(block.labels[0] == type_name for block in module.resources)


def _note_reference(module: Module, expression: syntax.Expression) -> None:
    if reference := static.as_indexed_reference(expression):
        module.used_providers.setdefault(reference.root, expression.span)


def _note_settings(module: Module, settings: syntax.Block) -> None:
    for block in _blocks(settings.body, _SETTINGS_BLOCKS):
        if block.type == "encryption":
            for state in _blocks(block.body, {"state": 0}):
                detail = "A test must read its state to destroy what it made. Remove the `state` block."
                raise _refusal("state encryption is not supported", detail, state.span, Code.UNSUPPORTED)
            continue
        if block.type == "state_store":
            detail = "A test keeps a state of its own. Check a state store with tfacc.state_store()."
            raise _refusal("a `state_store` block cannot be applied", detail, block.span, Code.UNSUPPORTED)
        if block.type != "required_providers":
            if not module.key:
                detail = f"A test keeps a state of its own. Remove the `{block.type}` block."
                raise _refusal("backends are not supported", detail, block.span, Code.UNSUPPORTED)
            continue
        for name, requirement in block.body.content({}).attributes.items():
            module.used_providers.setdefault(name, requirement.span)
            for key, value in static.as_map(requirement.expression) or ():
                if static.as_keyword(key) == "source" and (source := _text(value)):
                    module.sources[name] = source


def _blocks(body: syntax.Body, labels: dict[str, int]) -> Iterator[syntax.Block]:
    return (block for block in body.content(labels).blocks if labels.get(block.type) == len(block.labels))


def _all_attributes(body: syntax.Body) -> Iterator[syntax.Attribute]:
    yield from body.attributes.values()
    for block in body.blocks:
        yield from _all_attributes(block.body.content({}))


def _text(expression: syntax.Expression) -> str | None:
    match expression:
        case syntax.JsonString(text=text) | syntax.Literal(value=Value(data=str(text))):
            return text
    return None


def _refusal(summary: str, detail: str, span: Span, code: Code) -> DiagnosticError:
    source = f"{span.location}\n{span.excerpt()}"
    return DiagnosticError([Diagnostic(summary, detail, code=code, source=source)])
