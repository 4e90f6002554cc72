"""Collecting the tests that the `go_tests` setting names. Registered with `--tfacc` or `--tfacc-unused`."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.wiring.collect.config_tests import is_passed_over

if TYPE_CHECKING:
    from pytest_tfacc.gotests.listing import GoTest
    from pytest_tfacc.steps.tfacc import Tfacc

_Run: TypeAlias = "Callable[[pytest.Item, Tfacc, GoTest], None]"


class GoTests:
    def __init__(self, run: _Run) -> None:
        self._run = run
        self._by_folder: dict[Path, dict[Path, list[GoTest]]] = {}
        self._by_settings: dict[Path, dict[Path, list[GoTest]]] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        """Adds the files outside `testpaths`. A pattern that finds no file has no other place to say so."""
        config = session.config
        has_testpaths = config.args_source is pytest.Config.ArgsSource.TESTPATHS
        folders = (
            [config.rootpath] if has_testpaths else map(config.invocation_params.dir.joinpath, config.args)
        )
        try:
            found = [self._tests_near(each, config) for each in folders if _has_the_setting(each)]
        except UsageError as error:
            raise pytest.UsageError(f"tfacc: {error}") from None
        for files in found if has_testpaths else ():
            listed = [config.rootpath / each.partition("::")[0] for each in config.args]
            config.args += [str(file) for file in files if not any(map(file.is_relative_to, listed))]

    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """Keeps a package in a folder that pytest skips, such as `build`."""
        with contextlib.suppress(UsageError):
            if is_passed_over(collection_path, config):
                files = self._tests_near(collection_path.parent, config)
                return (
                    False if any(file.is_relative_to(collection_path.resolve()) for file in files) else None
                )
        return None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if not file_path.name.endswith("_test.go"):
            return None
        try:
            tests = self._tests_near(file_path.parent, parent.config).get(file_path.resolve())
        except UsageError as error:
            raise parent.CollectError(f"tfacc: {error}") from None
        return GoFile.from_parent(parent, path=file_path, tests=tests, run=self._run) if tests else None

    def _tests_near(self, folder: Path, config: pytest.Config) -> dict[Path, list[GoTest]]:
        """Those of the settings nearest to `folder`, by file. A mistake in them is raised once."""
        from pytest_tfacc.settings.loading import load_settings

        if folder not in self._by_folder:
            self._by_folder[folder] = {}
            settings = load_settings(folder, config.rootpath, only="go_tests")
            if settings.go_tests and settings.file not in self._by_settings:
                from pytest_tfacc.gotests.listing import go_tests

                self._by_settings[settings.file] = {}
                found = go_tests(settings).items()
                self._by_settings[settings.file] = {file.resolve(): tests for file, tests in found}
            self._by_folder[folder] = self._by_settings.get(settings.file, {})
        return self._by_folder[folder]


def _has_the_setting(folder: Path) -> bool:
    """By the text alone. A mistake in any other setting is for the tests that read it to report."""
    for name in ("tfacc.toml", "pyproject.toml"):
        with contextlib.suppress(OSError, ValueError):
            if (folder / name).is_file() and b"go_tests" in (folder / name).read_bytes():
                return True
    return False


class GoFile(pytest.Module):
    """A module with a function for each Go test, so that fixtures and plugins treat it as any other."""

    def __init__(self, *, tests: list[GoTest], run: _Run, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.obj = ModuleType(self.path.stem)
        self._lines = {test.name: test.line for test in tests}
        for test in tests:
            setattr(self.obj, test.name, _function_for(test, run))

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        def line(item: pytest.Item | pytest.Collector) -> int:
            return self._lines[item.name.partition("[")[0]] - 1

        for item in sorted(super().collect(), key=line):
            # pytest would point at the function, which is in this file.
            vars(item)["reportinfo"] = lambda item=item: (self.path, line(item), item.name)
            yield item


def _function_for(test: GoTest, run: _Run) -> Callable[..., None]:
    def function(request: pytest.FixtureRequest, tfacc: Tfacc) -> None:
        __tracebackhide__ = True
        run(request.node, tfacc, test)

    vars(function)["__test__"] = True
    return function
