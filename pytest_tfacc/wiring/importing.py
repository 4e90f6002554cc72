"""Importing our own modules quickly, which is most of a short run."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder

import pytest


class _PlainFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("pytest_tfacc.") else None


def skip_assertion_rewriting(config: pytest.Config) -> None:
    """Imports our modules past pytest's import hook until the run ends.

    pytest rewrites the asserts of every module of an installed plugin, and has no switch for one package.
    Until it has cached them, as in every CI job, importing ours takes 1.3 s of CPU instead of 0.5 s.
    """
    finder = _PlainFinder()
    sys.meta_path.insert(0, finder)
    config.add_cleanup(lambda: sys.meta_path.remove(finder))
