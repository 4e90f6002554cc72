"""The baseline of a run: where its file is, and which entries are each test's."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.wiring.collect.cassettes import names_of
from pytest_tfacc.wiring.run.probing import probes_of

if TYPE_CHECKING:
    from pytest_tfacc.reports.baseline import CaseBaseline
    from pytest_tfacc.reports.record import BaselineEntry
    from pytest_tfacc.settings.models import Settings

DEFAULT_NAME = "tfacc-baseline.json"


def baseline_path(config: pytest.Config) -> Path | None:
    """Finds the baseline: the named one, or else the nearest, or else a new one beside the settings."""
    here = config.invocation_params.dir
    if config.option.tfacc_baseline:
        return here / str(config.option.tfacc_baseline)
    paths = [os.path.abspath(here / argument.partition("::")[0]) for argument in config.args]  # noqa: PTH100
    start = Path(os.path.commonpath(paths or [str(here)]))
    for folder in (start, *start.parents):
        if os.path.isfile(folder / DEFAULT_NAME):  # noqa: PTH113  Path.is_file raises on too long a name.
            return folder / DEFAULT_NAME
    if config.option.tfacc_update_baseline:
        from pytest_tfacc.settings.loading import load_settings

        return load_settings(start, config.rootpath).root / DEFAULT_NAME
    return None


class RunBaseline:
    def __init__(self, config: pytest.Config, entries: Sequence[BaselineEntry]) -> None:
        self._config = config
        self._by_test: dict[str, list[BaselineEntry]] = {}
        self._collected: set[str] = set()
        self._missed_some = False
        for entry in entries:
            self._by_test.setdefault(entry.test, []).append(entry)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """Notes each test, before `-k` and `-m` leave any out."""
        self._collected.add(self._name(item))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._missed_some |= report.failed or (report.skipped and "::" in report.nodeid)

    def of(self, item: pytest.Item, settings: Settings, engine: str, *, live: bool) -> CaseBaseline | None:
        from pytest_tfacc.reports.baseline import CaseBaseline

        name, option = self._name(item), self._config.option
        # A test that is expected to fail must go on failing.
        growing = option.tfacc_update_baseline and not item.get_closest_marker("xfail")
        if not (growing or name in self._by_test):
            return None
        conditions = [engine, "live" if live else "replay", *["strict"] * option.tfacc_strict]
        conditions += [] if option.tfacc_seed is None else [f"seed:{option.tfacc_seed}"]
        conditions += ["explore"] * option.tfacc_explore
        conditions += [f"probe:{probe}" for probe in probes_of(item, settings)]
        return CaseBaseline(name, self._by_test.get(name, ()), conditions, growing=growing)

    def vanished_tests(self) -> list[str]:
        """Lists the baseline's tests whose file is gone, or was collected whole without them."""
        config = self._config
        if not self._collected:
            return []
        is_partial = self._missed_some or any("::" in argument for argument in config.args)
        is_partial = is_partial or config.getoption("lf", False)
        whole_files = set() if is_partial else set(map(_file_of, self._collected))
        return [
            test
            for test in self._by_test.keys() - self._collected
            if _file_of(test) in whole_files or not os.path.lexists(config.rootpath / _file_of(test))
        ]

    def _name(self, item: pytest.Item) -> str:
        return "::".join([os.path.relpath(item.path, self._config.rootpath), *names_of(item)])


def _file_of(test: str) -> str:
    return test.partition("::")[0]
