"""The real programs that tests need, most of which `make tools` installs."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"


def tofu():
    return _installed("opentofu-1.11.5", "bin/tofu")


def terraform():
    return _installed("terraform-1.15.5", "bin/terraform")


def released_provider(name, version):
    return _installed(f"terraform-provider-{name}-{version}", f"**/terraform-provider-{name}_v*")


def require(*names):
    """The path of a program that is on PATH under one of these names."""
    return next(filter(None, map(shutil.which, names)), None) or _lack(f"{names[0]} is not installed")


def _installed(prefix, pattern):
    for path in sorted((TOOLS / prefix).glob(pattern)):
        if path.is_file():
            return path
    return _lack(f"{prefix} is not installed; run `make tools`")


def _lack(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
