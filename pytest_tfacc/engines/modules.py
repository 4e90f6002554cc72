"""The root module of a step, and where the files of a local module are. All engines agree on both."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.files import is_config_file
from pytest_tfacc.values.value import Value


@dataclass(frozen=True)
class Configuration:
    """The root module for one step. Its files are already in the working folder."""

    files: Mapping[str, str]
    """Each `.tf` or `.tf.json` file's name in the working folder, and what messages should call it."""
    origin: Path
    """Where a module source is looked for when the working folder does not hold it, as with `../network`."""
    variables: Mapping[str, Value] = field(default_factory=dict)
    name: str = ""
    """The value of `var.tfacc_name`, which the root module may use without declaring it."""
    release: str | None = None
    offline: bool = False
    """Whether data sources, ephemeral resources and unset variables are unknown. The CLI cannot do this."""
    invoke: Address | None = field(default=None, kw_only=True)
    """The action that a plan is to run in place of any change, as with `-invoke`."""
    allow_deferral: bool = field(default=False, kw_only=True)
    """Whether a plan may leave changes for later, as with `-allow-deferral`."""


def is_local_source(source: str) -> bool:
    """Terraform takes every other source for something to download, even an absolute path."""
    return source.startswith(("./", "../", ".\\", "..\\"))


def module_folder(parent: Path, source: str, *, workdir: Path, origin: Path) -> Path:
    """The folder of a local `source`, called from the module in `parent`. It may not exist.

    The working folder holds a copy of the root module. What the copy lacks is looked for at the
    matching place under `origin`, where the root module came from.
    """
    folder = Path(os.path.normpath(parent / source.replace("\\", "/")))
    if not parent.is_relative_to(workdir) or (folder.is_relative_to(workdir) and folder.is_dir()):
        return folder
    return Path(os.path.normpath(origin / os.path.relpath(folder, workdir)))


def module_path(folder: Path, workdir: Path) -> str:
    """The value of `path.module`: relative inside the working folder, and absolute outside it."""
    return str(folder.relative_to(workdir) if folder.is_relative_to(workdir) else folder)


def config_files(folder: Path) -> list[Path]:
    """The files of the module in `folder`, by name. Hidden files are no part of it."""
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted(filter(is_config_file, paths))


def is_override_file(name: str) -> bool:
    stem = name.removesuffix(".json").removesuffix(".tf")
    return stem == "override" or stem.endswith("_override")
