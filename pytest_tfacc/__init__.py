"""Acceptance tests for Terraform and OpenTofu providers.

The imports in `__init__.pyi` are the list of public names. Type checkers read it, and so does this module.
pytest imports the package in every run, so the list and each name are loaded only when they are asked for.
"""

import functools
import importlib

__version__ = "0.1.0"


@functools.cache
def _modules_by_name() -> dict[str, str]:
    import ast
    from importlib.resources import files

    stub = ast.parse(files(__name__).joinpath("__init__.pyi").read_bytes())
    imports = (node for node in stub.body if isinstance(node, ast.ImportFrom))
    return {alias.name: str(node.module) for node in imports for alias in node.names}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return sorted(_modules_by_name())
    if name.startswith("_") or name not in _modules_by_name():
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_modules_by_name()[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_modules_by_name()})
