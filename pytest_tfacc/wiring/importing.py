"""Importing our own modules quickly, which is most of a short run."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder

import pytest


class _PlainFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("pytest_tfacc.") else None


def skip_assertion_rewriting(config: pytest.Config) -> None:
    """pytest would compile each of a plugin's modules again to rewrite its asserts, which takes a second."""
    finder = _PlainFinder()
    sys.meta_path.insert(0, finder)
    config.add_cleanup(lambda: sys.meta_path.remove(finder))
