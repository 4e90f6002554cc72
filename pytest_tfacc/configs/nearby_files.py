"""Bringing the files that a config names, such as `testdata/key.pem`, into the working folder.

They are copied and not linked, so that no provider can change or delete the originals.
"""

import contextlib
import glob
import itertools
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.configs.sources import MAX_BYTES, MAX_FILES, ConfigSource
from pytest_tfacc.model.files import CONFIG_SUFFIXES
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import walk

_ANYTHING = "\0"
_OWN_FOLDER = re.compile(r"\$\{\s*path\.(module|root|cwd)\s*\}")
_INTERPOLATION = re.compile(r'\$\{[^{}"]*\}')
# Every stretch between two quotes, since strings nest. What is no string names no file.
_QUOTED = re.compile(r'"([^"\n]{1,255}?)\\?(?=")')
_FILESET = re.compile(r'fileset\(\s*(?:path\.\w+|"([^"\n]*)")\s*,\s*"([^"\n]+)"')
_FOLDER_ARGUMENT = re.compile(r'(?:dir|directory|folder|path)"?\s*[=:]\s*"([^"\n]{1,255})"')
_PLAIN_ARGUMENT = re.compile(r'\w{1,64}"?\s*[=:]\s*"[^"\n$][^"\n]{0,254}"')
_READ_BY_ENGINES = re.compile(r"\.(tf|tofu|tfvars)(\.json)?$|\.tfstate")


def with_nearby_files(
    source: ConfigSource, test_folder: Path, variables: Mapping[str, Value]
) -> ConfigSource:
    """Adds the files that the config or its variables name. The first folder that has a name wins."""
    contents, executables = dict(source.contents), set(source.executables)
    for folder, patterns in _searches(source, test_folder, variables):
        for pattern, may_be_folder in patterns.items():
            # Any string may happen to name something, so what cannot be copied is no error.
            with contextlib.suppress(OSError, ValueError):
                # Adding to a folder that the config has would change what `fileset` finds in it.
                if source.is_folder and folder != source.origin and _has(source.origin, pattern):
                    continue
                found = itertools.islice(_files(folder, pattern, may_be_folder), MAX_FILES + 1)
                names = [name for name in found if name not in contents]
                if names and _fits(contents, [folder / name for name in names]):
                    contents |= {name: (folder / name).read_bytes() for name in names}
                    executables.update(name for name in names if os.access(folder / name, os.X_OK))
    return replace(source, contents=contents, executables=frozenset(executables))


def _searches(
    source: ConfigSource, test_folder: Path, variables: Mapping[str, Value]
) -> Iterator[tuple[Path, dict[str, bool]]]:
    """Where to look for what: beside the config, beside the test, and in a Go package above `testdata`."""
    configs = {name: text for name, text in source.contents.items() if name.endswith(CONFIG_SUFFIXES)}
    leaves = (leaf.data for value in variables.values() for _, leaf in walk(value))
    given = [f'"{each}"' for each in leaves if isinstance(each, str)]
    named = _patterns([*itertools.starmap(_from_root, configs.items()), *given])
    beside_test = in_package = named
    if source.is_folder:
        # Its functions must see what they see under the CLI. A provider under `go test` runs in its package.
        beside_test = _patterns(given)
        arguments = _PLAIN_ARGUMENT.findall(b"\n".join(configs.values()).decode(errors="replace"))
        in_package = _patterns([*arguments, *given])
        in_package |= {pattern: named[pattern] for pattern in named if pattern.startswith("testdata/")}
    yield source.origin, named
    if test_folder != source.origin:
        yield test_folder, beside_test
    for folder in (source.origin, *source.origin.parents):
        if folder.name == "testdata":
            yield folder.parent, in_package


def _from_root(name: str, config: bytes) -> str:
    """Returns a config's text, with `path.module` and the like spelled out."""
    module = str(Path(name).parent)
    return _OWN_FOLDER.sub(lambda own: module if own[1] == "module" else ".", config.decode(errors="replace"))


def _has(folder: Path, pattern: str) -> bool:
    return any(glob.iglob(os.path.normpath(pattern), root_dir=folder, recursive=True))  # noqa: PTH207


def _fits(contents: Mapping[str, bytes], more: Sequence[Path]) -> bool:
    size = sum(map(len, contents.values())) + sum(path.stat().st_size for path in more)
    return size <= MAX_BYTES and len(contents) + len(more) <= MAX_FILES


def _patterns(texts: Sequence[str]) -> dict[str, bool]:
    """Globs, and whether each may name a folder. A bare word such as `internal` is seldom meant as one."""
    text = _INTERPOLATION.sub(_ANYTHING, "\n".join(texts))
    folders = set(_FOLDER_ARGUMENT.findall(text))
    patterns = {}
    for path in dict.fromkeys(_QUOTED.findall(text)):
        if re.search(r"\w", path):
            is_folder = _ANYTHING not in path and ("/" in path or path in folders)
            patterns[re.sub(f"{_ANYTHING}+", "*", glob.escape(path))] = is_folder
    for folder, pattern in _FILESET.findall(text):
        patterns[re.sub(rf"\{{.*?\}}|{_ANYTHING}+", "*", f"{folder or '.'}/{pattern}")] = False
    return patterns


def _files(folder: Path, pattern: str, may_be_folder: bool) -> Iterator[str]:
    pattern = os.path.normpath(pattern)
    if pattern.startswith("/") or set(pattern.split("/")) <= {".", ".."}:
        return
    for name in glob.iglob(pattern, root_dir=folder, recursive=True):  # noqa: PTH207
        if (folder / name).is_file():
            if not _READ_BY_ENGINES.search(name):
                yield name
        elif may_be_folder and not any((folder / name).glob("*.tf")):  # A module is read where it is.
            yield from _files(folder, f"{pattern}/**", False)
