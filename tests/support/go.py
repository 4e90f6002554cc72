"""The Go toolchain, and copies of the example provider."""

import json
import os
import re
import shutil
import subprocess

from tests.support.tools import ROOT, require

EXAMPLE = ROOT / "examples/go"


def require_go():
    require("go")


def keep_go_caches():
    """pytester moves HOME, where they are, and a test would then download and compile everything again."""
    if shutil.which("go"):
        os.environ.update(
            json.loads(subprocess.check_output(["go", "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE"]))
        )


def add_go_flag(monkeypatch, flag):
    """Without the flags that are set already, Go would compile the standard library again."""
    monkeypatch.setenv("GOFLAGS", f"{os.environ.get('GOFLAGS', '')} {flag}".strip())


def copy_example(folder, *without, go_tests=False):
    """Its Go tests stay behind unless they are asked for, since each copy would have to build them."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", *without, *([] if go_tests else ["*_test.go"]))
    shutil.copytree(EXAMPLE, folder, ignore=ignored, dirs_exist_ok=True)
    if not go_tests and (settings := folder / "tfacc.toml").exists():
        settings.write_text(re.sub(r"(?m)^go_tests = .*\n", "", settings.read_text()))


def edit(file, old, new):
    text = file.read_text()
    assert text.count(old) == 1
    file.write_text(text.replace(old, new))
