"""Which cassette is a test's, and the commands that record and replay it."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings

CASSETTE_STEM = pytest.StashKey[Path]()
"""On a collector, the path that its tests' cassettes are named after, in place of its file's."""
PLAN_ONLY = pytest.StashKey[bool]()
"""On a collector, whether its tests only plan."""

_LONGEST_NAME = 120


def is_plan_only(item: pytest.Item) -> bool:
    """Such a test has no cassette, and in every mode runs as a replay does, on the reference engine."""
    return (item.parent or item).stash.get(PLAN_ONLY, False)


def cassette_folder(config: pytest.Config, settings: Settings) -> Path:
    given: str | None = config.option.tfacc_cassettes
    return config.invocation_params.dir / given if given else settings.root / settings.cassettes.expanduser()


def cassette_name(item: pytest.Item, settings: Settings) -> Path:
    """The test file's path from the settings, without `.py`, and then the test. No engine is part of it."""
    stem = (item.parent or item).stash.get(CASSETTE_STEM, item.path.with_suffix(""))
    module = stem.relative_to(settings.root) if stem.is_relative_to(settings.root) else Path(stem.name)
    name = ".".join(names_of(item))
    safe = re.sub(r"[^\w.,=+\[\]-]", "_", name, flags=re.ASCII)[:_LONGEST_NAME]
    if safe != name:
        safe += "-" + hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return module / f"{safe}.yaml"


def chosen_cassette(item: pytest.Item, settings: Settings) -> Path | None:
    """What a `tfacc_cassette` marker names, from the test file's folder or else from the settings'."""
    mark = item.get_closest_marker("tfacc_cassette")
    if mark is None:
        return None
    given = [*mark.args, *mark.kwargs.values()]
    if len(given) != 1 or not isinstance(given[0], str | os.PathLike) or mark.kwargs.keys() - {"path"}:
        raise UsageError("tfacc_cassette(path) takes the path of one cassette file.")
    name = os.fspath(given[0])
    # go-vcr's own names leave the suffix out.
    name += "" if name.endswith((".yaml", ".yml")) else ".yaml"
    places = [folder / name for folder in (item.path.parent, settings.root)]
    return next((path for path in places if path.exists()), places[0])


def command_for(item: pytest.Item, *options: str) -> str:
    return shlex.join(["pytest", "--tfacc", *options, "::".join([display_path(item.path), *names_of(item)])])


def names_of(item: pytest.Item) -> list[str]:
    name = item.name
    callspec = getattr(item, "callspec", None)
    if callspec and (engine := callspec.params.get("tfacc_engine")):
        name = re.sub(rf"\[{re.escape(engine)}\]$|-{re.escape(engine)}(?=\]$)", "", name)
    return [*(node.name for node in item.listchain() if isinstance(node, pytest.Class)), name]
