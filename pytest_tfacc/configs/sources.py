"""The configs and state files that a test gives, and the working folder that they are put into."""

import contextlib
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pytest_tfacc.model.files import CONFIG_SUFFIXES, display_path, read_bytes, read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.values.wire import load_json

MAX_BYTES = 64 << 20
MAX_FILES = 5000
LEVELS_ABOVE = 8
"""How many `../` of a config's path stay among the test's own folders."""
_SPACER = "_"
WORKDIR = Path(*[_SPACER] * LEVELS_ABOVE, "work")


@dataclass(frozen=True)
class ConfigSource:
    """A config's files, copied into memory so that the final destroy still has them."""

    origin: Path
    contents: Mapping[str, bytes] = field(default_factory=dict)
    """By path in the working folder."""
    root_files: Mapping[str, str] = field(default_factory=dict)
    """The root module's files, and what messages call each."""
    executables: frozenset[str] = frozenset()
    is_folder: bool = False
    """Whether the test gave a whole folder, and not text or one file."""

    def adding(self, texts: Mapping[str, str]) -> "ConfigSource":
        """Gives a copy whose root module has these generated files too."""
        contents = {**self.contents, **{name: text.encode() for name, text in texts.items()}}
        return replace(
            self,
            contents=contents,
            root_files={**self.root_files, **dict.fromkeys(texts, "<generated config>")},
        )


def read_config(config: object, base: Path, label: str) -> ConfigSource:
    """Reads a step's config. `base` is the test's folder, and `label` names a config given as text."""
    if isinstance(config, ConfigSource):
        return config
    if isinstance(config, str):
        if "\n" not in config and config.endswith(CONFIG_SUFFIXES) and "#" not in config:
            raise UsageError(f"A string is read as HCL. For a file, pass Path({config!r}).")
        name = "main.tf.json" if config.lstrip("\ufeff \t\r\n").startswith("{") else "main.tf"
        shown = f"<{label}>{name.removeprefix('main.tf')}"
        return ConfigSource(base, {name: config.encode(errors="surrogatepass")}, {name: shown})
    if not isinstance(config, os.PathLike):
        raise UsageError(f"`config` must be HCL text or a Path, and not {type(config).__name__}.")
    path = find_path(Path(config), base)
    if path.is_dir():
        return _read_folder(path)
    if not path.name.endswith(CONFIG_SUFFIXES):
        raise UsageError(
            f"{display_path(path)} is not a config, since its name ends in neither .tf nor .tf.json."
        )
    return ConfigSource(
        path.parent, {path.name: read_bytes(path, MAX_BYTES)}, {path.name: display_path(path)}
    )


def read_state(state: object, base: Path) -> tuple[Mapping[str, Any], str]:
    """Reads a state file, and returns it with its name for messages."""
    if isinstance(state, Mapping):
        return state, "the state given to load_state"
    if not isinstance(state, str | os.PathLike) or str(state).lstrip().startswith("{"):
        raise UsageError("`state` must be the path of a state file, or a dict such as json.loads() returns.")
    path = find_path(Path(state), base)
    shown = display_path(path)
    try:
        document = load_json(read_text(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        raise UsageError(
            f"{shown}:{error.lineno}:{error.colno}: a state file must be JSON: {error.msg}."
        ) from None
    except (RecursionError, ValueError):
        raise UsageError(
            f"{shown} nests too deeply, or holds too long a number, to be a state file."
        ) from None
    if not isinstance(document, dict):
        raise UsageError(f"{shown} is not a state file, since it does not hold a JSON object.")
    return document, shown


def find_path(path: Path, base: Path) -> Path:
    for candidate in (base / path, path.absolute()):
        with contextlib.suppress(OSError, ValueError):
            if candidate.exists():
                return candidate
    if "\n" in str(path):
        raise UsageError("This Path holds line breaks. Pass HCL as a plain string.")
    looked = "" if path.is_absolute() else ", beside the test or in the current folder"
    raise UsageError(f"{path} does not exist{looked}.")


def _read_folder(folder: Path) -> ConfigSource:
    names = sorted(path.name for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    root_files = {name: display_path(folder / name) for name in names if name.endswith(CONFIG_SUFFIXES)}
    if not root_files:
        raise UsageError(f"{display_path(folder)} holds no .tf or .tf.json file.")
    contents: dict[str, bytes] = {}
    size = 0
    for path in _files_in(folder):
        size += path.stat().st_size
        if size > MAX_BYTES or len(contents) >= MAX_FILES:
            raise UsageError(
                f"{display_path(folder)} is too large for a config: the limits are {MAX_BYTES >> 20} MB "
                f"and {MAX_FILES} files. Move the config to a folder of its own."
            )
        contents[str(path.relative_to(folder))] = read_bytes(path, MAX_BYTES)
    executables = frozenset(name for name in contents if os.access(folder / name, os.X_OK))
    return ConfigSource(folder, contents, root_files, executables, is_folder=True)


def _files_in(folder: Path) -> Iterator[Path]:
    """Yields a config folder's files, without those that a run of Terraform left there."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        for name in names:
            path = Path(parent, name)
            if path.is_file() and ".tfstate" not in name and name != ".terraform.lock.hcl":
                yield path


def make_workdir(scratch: Path) -> Path:
    workdir = scratch / WORKDIR
    workdir.mkdir(parents=True, exist_ok=True)
    return workdir


def files_around(workdir: Path) -> Iterator[str]:
    """Yields the files in the working folder and in the case's folders above it, as relative paths."""
    for parent, _, names in os.walk(_top(workdir)):
        paths = (Path(parent, name) for name in names)
        yield from (os.path.relpath(path, workdir) for path in paths if path.is_file())


class Workspace:
    """Copies configs into the working folder. Files that a provider or the test wrote are left alone."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._staged: Mapping[str, bytes] = {}

    def stage(self, source: ConfigSource) -> None:
        try:
            self._stage(source)
        except OSError as error:
            raise UsageError(f"The config cannot be copied to {self._folder}: {error.strerror}.") from None

    def _stage(self, source: ConfigSource) -> None:
        contents = {name: content for name, content in source.contents.items() if self._has_room_for(name)}
        for name in self._staged.keys() - contents.keys():
            (self._folder / name).unlink(missing_ok=True)
        for name, content in contents.items():
            if self._staged.get(name) != content:
                path = self._folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                if name in source.executables:
                    path.chmod(0o755)
        self._staged = contents

    def _has_room_for(self, name: str) -> bool:
        path = Path(os.path.normpath(self._folder / name))
        return path.is_relative_to(_top(self._folder)) and not self._folder.is_relative_to(path)


def _top(workdir: Path) -> Path:
    has_spacers = workdir.parent.parts[-LEVELS_ABOVE:] == (_SPACER,) * LEVELS_ABOVE
    return workdir.parents[LEVELS_ABOVE - 1] if has_spacers else workdir
