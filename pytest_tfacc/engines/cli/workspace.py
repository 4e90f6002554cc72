"""The files that stand in for `init`, and for the blocks that a test's config may leave out."""

import codecs
import contextlib
import json
import marshal
import os
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.engines.cli.bindings import BUILT_IN, Binding
from pytest_tfacc.engines.cli.declarations import Declarations, Module
from pytest_tfacc.engines.modules import module_path
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.hcl.writing import block, quote
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.process import QUIET_SDK
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import dump_json, to_document

_START_PROVIDER = Path(__file__).with_name("start_provider.py")


@dataclass(frozen=True)
class AddedFile:
    source: Source
    """What messages show."""
    opening: str = ""
    closing: str = ""

    @property
    def text(self) -> str:
        return self.opening + self.source.text + self.closing


class Workspace:
    """A folder that only the user can enter, since environments, variables and states hold secrets."""

    def __init__(self, scratch: Path, launcher: Launcher) -> None:
        self.folder = scratch.absolute() / "cli"
        self.folder.mkdir(mode=0o700, parents=True)
        self._launcher = launcher
        self._cli_config = self.folder / "cli.tfrc"
        self._manifest = self.folder / "data" / "modules" / "modules.json"
        self._manifest.parent.mkdir(parents=True)

    @property
    def settings(self) -> dict[str, str]:
        return {"TF_CLI_CONFIG_FILE": str(self._cli_config), "TF_DATA_DIR": str(self.folder / "data")}

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_bytes(text.encode())
        return path

    def write_variables(self, variables: Mapping[str, Value]) -> Path:
        """Strings in a JSON variables file are no templates, and its numbers are exact."""
        document = {name: to_document(value, value.type) for name, value in variables.items()}
        return self.write("vars.tfvars.json", dump_json(document))

    def install(self, declarations: Declarations, bindings: Sequence[Binding], release: str | None) -> None:
        records = [
            {
                "Key": module.key,
                "Source": module.source,
                "Dir": module_path(module.folder, self._launcher.workdir),
            }
            for module in declarations.modules
        ]
        self._manifest.write_text(json.dumps({"Modules": records}))
        overrides = ""
        for binding in bindings:
            for source in binding.sources:
                # Terraform expands `$NAME` here, so leave out as much of the path as possible.
                folder = self._install_provider(binding, source, release).resolve()
                relative = os.path.relpath(folder, self._launcher.workdir.resolve())
                overrides += f"{quote(source)} = {quote(relative)}\n"
        self._cli_config.write_text(
            block("provider_installation", body=block("dev_overrides", body=overrides))
        )

    @contextlib.contextmanager
    def added_to_root(self, files: Mapping[str, AddedFile]) -> Iterator[None]:
        """The CLI reads only its working folder. It gets links there, for as long as it runs."""
        try:
            for name, file in files.items():
                (self._launcher.workdir / name).symlink_to(self.write(name, file.text))
            yield
        finally:
            for name in files:
                link = self._launcher.workdir / name
                if link.is_symlink():
                    link.unlink()

    def _install_provider(self, binding: Binding, source: str, release: str | None) -> Path:
        folder = self.folder / "providers" / source.replace("/", "_")
        folder.mkdir(parents=True, exist_ok=True)
        write_provider_script(
            folder, source, binding.spec.build(release), self._launcher, folder / "settings"
        )
        return folder


def write_provider_script(
    folder: Path, source: str, build: Build, launcher: Launcher, settings: Path
) -> None:
    """Puts a program in `folder` that the CLI takes for the provider. Its environment goes in `settings`."""
    environment = {**QUIET_SDK, **launcher.environment(build.env)}
    settings.write_bytes(
        marshal.dumps((tuple(map(str, build.command)), environment, str(launcher.log.absolute())))
    )
    script = folder / f"terraform-provider-{source.rpartition('/')[2].lower()}"
    command = shlex.join([sys.executable, "-I", "-S", str(_START_PROVIDER), str(settings)])
    script.write_text(f"#!/bin/sh\nexec {command}\n")
    script.chmod(0o700)


def drop_byte_order_marks(paths: Iterable[Path]) -> None:
    """The CLI passes over one in its own syntax, but not in JSON."""
    for path in paths:
        if path.suffix == ".json" and (content := path.read_bytes()).startswith(codecs.BOM_UTF8):
            path.unlink()
            path.write_bytes(content.removeprefix(codecs.BOM_UTF8))


def missing_blocks(root: Module, bindings: Sequence[Binding]) -> dict[str, AddedFile]:
    """The files to add to the root module, by name."""
    files = {}
    if NAME_VARIABLE not in root.variables:
        variable = block("variable", NAME_VARIABLE, body="type = string\n")
        files["_tfacc.tf"] = AddedFile(Source(f"var.{NAME_VARIABLE}", variable))
    requirements = ""
    if "terraform" in root.used_providers and "terraform" not in root.sources:
        requirements += f"terraform = {{ source = {quote(BUILT_IN)} }}\n"
    for binding in bindings:
        config = Source(f"providers.{binding.spec.name}.config", binding.spec.config)
        for index, source in enumerate(binding.sources):
            # A called module inherits by address, whatever the name.
            name = f"{binding.name}-tfacc{index}" if index else binding.name
            if name not in root.sources:
                requirements += f"{name} = {{ source = {quote(source)} }}\n"
            if config.text and binding.name not in root.default_providers:
                files[f"_tfacc_{name}.provider.tf"] = AddedFile(config, f'provider "{name}" {{\n', "\n}\n")
    # A module may have one `required_providers` block, but an override file adds to it.
    sources = Source("providers.*.source", requirements)
    return {
        **files,
        "_tfacc_override.tf": AddedFile(sources, "terraform {\nrequired_providers {\n", "}\n}\n"),
    }
