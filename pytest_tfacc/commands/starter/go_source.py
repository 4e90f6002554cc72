"""What a provider's Go source tells without being built. All of it is a guess that the user can edit."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pytest_tfacc.providers.go.tool import module_root
from pytest_tfacc.secrets.policy import POLICY

_DEEPEST_FOLDER = 3
_SKIPPED_FOLDERS = ("vendor", "testdata", "node_modules", "examples", "tools")
_ADDRESS = re.compile(r'"registry\.[\w.-]+/([\w-]+/[\w-]+)"')
_MODULE = re.compile(r"^module\s+\S*?([\w-]+)/terraform-provider-([\w-]+)", re.MULTILINE)
_SET_UP_FILE = re.compile(r"provider|config|client|auth")
_VARIABLE = re.compile(r'"([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)"')


def main_package(root: Path) -> Path | None:
    """The shallowest one that serves a plugin."""
    for file in sorted(_go_files(root), key=lambda file: (len(file.parts), file)):
        text = _text(file)
        if re.search(r"^package main\b", text, re.MULTILINE) and module_root(file.parent):
            serves = re.search(r"\bServe\w*\(", text) and "terraform" in text
            if serves or file == root / "main.go":
                return file.parent
    return None


def registry_source(package: Path) -> str | None:
    for file in sorted(package.glob("*.go")):
        if address := _ADDRESS.search(_text(file)):
            return address[1]
    module = _MODULE.search(_text((module_root(package) or package) / "go.mod"))
    return f"{module[1]}/{module[2]}" if module else None


def credential_variables(root: Path) -> list[str]:
    files = (file for file in _go_files(root) if _SET_UP_FILE.match(file.name))
    names = {name for file in files for name in _VARIABLE.findall(_text(file))}
    return sorted(name for name in names if POLICY.is_secret(name, "variable") or name.endswith("_USERNAME"))


def _go_files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        is_deepest = len(Path(parent).relative_to(root).parts) >= _DEEPEST_FOLDER
        folders[:] = (
            [] if is_deepest else [f for f in folders if f[0] not in "._" and f not in _SKIPPED_FOLDERS]
        )
        yield from (Path(parent, n) for n in names if n.endswith(".go") and not n.endswith("_test.go"))


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
