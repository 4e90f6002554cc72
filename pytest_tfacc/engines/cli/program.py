"""Finding the CLI."""

import functools
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Literal, TypeAlias

from pytest_tfacc.model.findings import UsageError

Program: TypeAlias = Literal["tofu", "terraform"]

PATH_VARIABLE = "TF_ACC_TERRAFORM_PATH"
_PRODUCTS: dict[Program, str] = {"tofu": "OpenTofu", "terraform": "Terraform"}
_VERSION_SECONDS = 60


def find_program(program: Program) -> Path:
    """The variable wins, unless it names the other of the two programs."""
    aside = ""
    if named := os.environ.get(PATH_VARIABLE):
        found = shutil.which(named)
        product = found and _version_text(Path(found).absolute()).partition(" ")[0]
        if not found or product not in _PRODUCTS.values():
            raise UsageError(
                f"{PATH_VARIABLE} is {named!r}, which is not a working OpenTofu or Terraform.\n"
                f"Set it to the path of the `{program}` program, or unset it to search PATH."
            )
        if product == _PRODUCTS[program]:
            return Path(found).absolute()
        aside = f", and {PATH_VARIABLE} names {product}"
    if found := shutil.which(program):
        return Path(found).absolute()
    raise UsageError(
        f"--tfacc-engine={program} needs {_PRODUCTS[program]}, but there is no `{program}` on PATH{aside}.\n"
        f"Install it and add its folder to PATH, or set {PATH_VARIABLE} to the program."
    )


def find_version(program: Program) -> tuple[int, ...]:
    return release_of(find_program(program))[1]


def release_of(path: Path) -> tuple[str, tuple[int, ...]]:
    """The product and its version."""
    match = re.match(r"(\S+) v(\d+)\.(\d+)\.(\d+)", _version_text(path))
    if match is None:
        raise UsageError(f"`{path} version` did not print a version.")
    return match[1], tuple(map(int, match.groups()[1:]))


@functools.cache
def _version_text(path: Path) -> str:
    """It starts with the product. A file's name can mislead, as when `terraform` links to `tofu`."""
    environment = {**os.environ, "CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.devnull}
    try:
        result = subprocess.run(
            [path, "version"],
            env={name: value for name, value in environment.items() if not name.startswith("TF_CLI_ARGS")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_VERSION_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return result.stdout.decode(errors="replace")
