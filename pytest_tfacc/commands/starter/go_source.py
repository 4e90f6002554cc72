"""What a provider's Go source and front pages tell. All of it is a guess that the user can edit."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pytest_tfacc.providers.go.tool import GoError, module_root, run_go

_DEEPEST_FOLDER = 3
_SKIPPED_FOLDERS = ("vendor", "testdata", "node_modules", "examples", "tools")
_FRONT_PAGES = ("README*", "docs/index.*", "website/docs/index.*", "examples/provider/*.tf")
_ADDRESS = re.compile(r'"registry\.[\w.-]+/([\w-]+/[\w-]+)"')
_REQUIRED = re.compile(r'\bsource\s*=\s*"(?:registry\.[\w.-]+/)?([\w-]+/[\w-]+)"')
_LINK = re.compile(r"(?:registry\.terraform\.io/providers|search\.opentofu\.org/provider)/([\w-]+/[\w-]+)")
_MODULE = re.compile(r"^module\s+\S*?([\w-]+)/terraform-provider-([\w-]+)", re.MULTILINE)
_FORMER_OWNER = "terraform-providers"
"""Many modules still bear the name of this GitHub organization, which is no namespace in a registry."""
_SET_UP_FILE = re.compile(r"provider|config|client|auth|env|cred")
_STRING = re.compile(r'"(\w+)"')


def main_package(root: Path) -> Path | None:
    """The shallowest one that serves a plugin."""
    for file in sorted(_go_files(root), key=lambda file: (len(file.parts), file)):
        text = text_of(file)
        if re.search(r"^package main\b", text, re.MULTILINE) and module_root(file.parent):
            serves = re.search(r"\bServe\w*\(", text) and "terraform" in text
            if serves or file == root / "main.go":
                return file.parent
    return None


def module_name(package: Path) -> tuple[str, str] | None:
    """The owner and the provider's name, as the module's path has them."""
    module = _MODULE.search(text_of((module_root(package) or package) / "go.mod"))
    return (module[1], module[2]) if module else None


def registry_source(root: Path, package: Path | None, names: Collection[str]) -> str | None:
    """What users are told to write, or else what the code says, for a provider of one of these names."""
    pages = "\n".join(front_pages(root))
    code = "\n".join(map(text_of, sorted(package.glob("*.go")))) if package else ""
    for found in (_REQUIRED.findall(pages), _ADDRESS.findall(code), _LINK.findall(pages)):
        if own := Counter(each for each in found if each.partition("/")[2] in names):
            return str(own.most_common(1)[0][0])
    module = module_name(package) if package else None
    return "/".join(module) if module and module[0] != _FORMER_OWNER else None


def front_pages(root: Path) -> list[str]:
    return [text_of(file) for pattern in _FRONT_PAGES for file in sorted(root.glob(pattern))]


def set_up_strings(root: Path) -> set[str]:
    """The one-word strings in the files that configure the provider."""
    return _set_up_strings(_go_files(root))


def sdk_strings(package: Path, names: Collection[str]) -> set[str]:
    """The same for the packages of other modules whose paths hold one of `names`."""
    template = "{{if and .Module (not .Module.Main)}}{{.ImportPath}} {{.Dir}}{{end}}"
    try:
        listed = run_go(package, "list", "-e", "-deps", "-f", template, ".").splitlines()
    except GoError:
        return set()
    folders = (
        Path(folder)
        for path, _, folder in (line.partition(" ") for line in listed)
        if any(name.lower() in path.lower().partition("/")[2] for name in names)
    )
    return _set_up_strings(file for each in folders for file in each.glob("*.go") if _is_source(file.name))


def _set_up_strings(files: Iterable[Path]) -> set[str]:
    return {
        word for file in files if _SET_UP_FILE.match(file.name) for word in _STRING.findall(text_of(file))
    }


def _is_source(name: str) -> bool:
    return name.endswith(".go") and not name.endswith("_test.go")


def _go_files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        is_deepest = len(Path(parent).relative_to(root).parts) >= _DEEPEST_FOLDER
        folders[:] = (
            [] if is_deepest else [f for f in folders if f[0] not in "._" and f not in _SKIPPED_FOLDERS]
        )
        yield from (Path(parent, name) for name in filter(_is_source, names))


def text_of(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
