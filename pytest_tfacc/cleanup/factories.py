"""Saving where a hook's engine factory is defined, so that `tfacc cleanup` can import it without pytest."""

import functools
import pkgutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.protocol import EngineFactory

KEY = "engine_factory"


def describe(factory: Any) -> dict[str, object]:
    """Returns the entry for test.json. A built-in engine needs none."""
    module = getattr(factory, "func", factory).__module__
    if module == "pytest_tfacc.steps.hooks":
        return {}
    name = getattr(factory, "__qualname__", "")
    found = functools.reduce(
        lambda own, part: getattr(own, part, None), name.split("."), sys.modules.get(module)
    )
    file = getattr(sys.modules.get(module), "__file__", "")
    return {KEY: {"module": module, "name": name if found == factory else "", "file": file}}


def load(place: Mapping[str, str]) -> EngineFactory:
    if not place["name"]:
        raise ImportError("its factory is no class or function at the top of a module")
    file = Path(place["file"])
    # pytest puts the folder of a conftest.py, or of its top package, on the path. Two may share a name.
    root = str(file.parents[place["module"].count(".") + (file.stem == "__init__")])
    if getattr(sys.modules.get(place["module"]), "__file__", None) != str(file):
        sys.modules.pop(place["module"], None)
    sys.path.insert(0, root)
    try:
        factory: EngineFactory = pkgutil.resolve_name(f"{place['module']}:{place['name']}")
        return factory
    finally:
        sys.path.remove(root)
