"""Collecting the configs that the `collect` setting names. Registered with `--tfacc` or `--tfacc-unused`."""

from __future__ import annotations

import contextlib
import fnmatch
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.files import CONFIG_SUFFIXES, display_path
from pytest_tfacc.model.findings import StepFailure, UsageError
from pytest_tfacc.wiring.collect.cassettes import CASSETTE_STEM, PLAN_ONLY
from pytest_tfacc.wiring.collect.marker_steps import MARKER_PLACE

if TYPE_CHECKING:
    from pytest_tfacc.model.state import State
    from pytest_tfacc.settings.collecting import ConfigTest
    from pytest_tfacc.steps.tfacc import Tfacc


class ConfigTests:
    def __init__(self) -> None:
        self._by_settings: dict[Path, dict[Path, ConfigTest]] = {}
        self._mistakes_shown: set[str] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        """Adds the configs outside `testpaths`, and lets any file of a config test name that test."""
        config = session.config
        if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
            listed = [config.rootpath / each.partition("::")[0] for each in config.args]
            try:
                files = list(self._tests_near(config.rootpath, config))
            except UsageError as error:
                raise pytest.UsageError(f"tfacc: {error}") from None
            config.args += [str(file) for file in files if not any(map(file.is_relative_to, listed))]
        elif any(each.endswith(CONFIG_SUFFIXES) for each in config.args):
            config.args[:] = dict.fromkeys(self._first_file(each, config) for each in config.args)

    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """Skips Go's `vendor`, and keeps a config test in a folder that pytest skips, such as `build`."""
        name = collection_path.name
        if name == "vendor" and (collection_path / "modules.txt").is_file():
            return True
        if is_passed_over(collection_path, config):
            with contextlib.suppress(UsageError):
                files = self._tests_near(collection_path.parent, config)
                return False if any(file.is_relative_to(collection_path) for file in files) else None
        return None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if not file_path.name.endswith(CONFIG_SUFFIXES):
            return None
        try:
            test = self._tests_near(file_path.parent, parent.config).get(file_path)
        except UsageError as error:
            if str(error) in self._mistakes_shown:
                return None
            self._mistakes_shown.add(str(error))
            raise parent.CollectError(f"tfacc: {error}") from None
        return ConfigFile.from_parent(parent, path=file_path, test=test) if test else None

    def _tests_near(self, folder: Path, config: pytest.Config) -> dict[Path, ConfigTest]:
        """Returns the config tests of the settings nearest to `folder`, by their first files."""
        from pytest_tfacc.settings.collecting import config_tests
        from pytest_tfacc.settings.loading import load_settings

        settings = load_settings(folder, config.rootpath, only="collect")
        if settings.file not in self._by_settings:
            self._by_settings[settings.file] = {test.first_file: test for test in config_tests(settings)}
        return self._by_settings[settings.file]

    def _first_file(self, argument: str, config: pytest.Config) -> str:
        path = Path(os.path.normpath(config.invocation_params.dir / argument))
        with contextlib.suppress(UsageError, OSError):
            tests = self._tests_near(path.parent, config)
            owners = (file for file, test in tests.items() if {path, path.parent} & {*test.steps})
            if argument.endswith(CONFIG_SUFFIXES) and path.is_file():
                return str(path if path in tests else next(owners, path))
        return argument


def is_passed_over(path: Path, config: pytest.Config) -> bool:
    """Whether pytest skips a folder only for its name, such as `build`."""
    is_listed = any(fnmatch.fnmatch(path.name, each) for each in config.getini("norecursedirs"))
    return is_listed and not path.name.startswith(".") and not _is_ignored(path, config)


def _is_ignored(path: Path, config: pytest.Config) -> bool:
    patterns = [*(config.option.ignore or ()), *(config.option.ignore_glob or ())]
    return any(fnmatch.fnmatch(str(path), os.path.normpath(Path(each).absolute())) for each in patterns)


class ConfigFile(pytest.Module):
    """A module of one function, so that fixtures, engines and plugins treat it as any other test."""

    def __init__(self, *, test: ConfigTest, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.obj = ModuleType(test.stem.name)
        setattr(self.obj, test.name, (_plan_only if test.rule.plan_only else _function_for)(test))
        self.stash[CASSETTE_STEM] = test.stem
        self.stash[PLAN_ONLY] = test.rule.plan_only
        self._title = display_path(test.path)

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        for item in super().collect():
            # pytest would point at the function, which is in this file.
            vars(item)["reportinfo"] = lambda name=item.name: (self.path, 0, f"{self._title} {name}")
            yield item


def _function_for(test: ConfigTest) -> Callable[..., None]:
    rule = test.rule

    def run(request: pytest.FixtureRequest, tfacc: Tfacc) -> None:
        __tracebackhide__ = True
        for step in test.steps:
            request.node.stash[MARKER_PLACE] = _place_in(step, None)
            try:
                state = tfacc.apply(step, vars=rule.vars, allow=rule.allow).state
                for found in state.objects.values() if rule.imports and step == test.steps[-1] else ():
                    if found.address.mode is ResourceMode.MANAGED and _is_subject(found.address, test, state):
                        tfacc.import_(str(found.address), ignore=rule.ignore, allow=rule.allow)
                if rule.explore and step == test.steps[-1]:
                    tfacc.explore(_subjects(test, state), allow=rule.allow)
            except StepFailure as failure:
                request.node.stash[MARKER_PLACE] = _place_in(step, failure.findings[0].address)
                raise
        if not any(each.state or each.outputs or each.calls for each in tfacc.results):
            pytest.skip(f"{display_path(test.path)} has no resource, data source or output to test")

    vars(run)["__test__"] = True
    return run


def _plan_only(test: ConfigTest) -> Callable[..., None]:
    def run(request: pytest.FixtureRequest, tfacc: Tfacc) -> None:
        from pytest_tfacc.steps.tfacc import plan_offline

        __tracebackhide__ = True
        for step in test.steps:
            request.node.stash[MARKER_PLACE] = _place_in(step, None)
            try:
                plan_offline(tfacc, step, vars=test.rule.vars, allow=test.rule.allow)
            except StepFailure as failure:
                request.node.stash[MARKER_PLACE] = _place_in(step, failure.findings[0].address)
                raise

    vars(run)["__test__"] = True
    return run


def _subjects(test: ConfigTest, state: State) -> str | None:
    """The pattern of what to explore. In a folder that is named for a type, only that type is."""
    named = (each.address for each in state.objects.values() if each.address.mode is ResourceMode.MANAGED)
    types = {each.type for each in named if not each.module} & {test.path.name, test.path.parent.name}
    return min(types, default=None)


def _is_subject(address: Address, test: ConfigTest, state: Iterable[str]) -> bool:
    """Whether to import a resource. In a folder that is named for a type, only that type is."""
    types = {Address.parse(each).type for each in state} & {test.path.name, test.path.parent.name}
    return address.type in types or not types


def _place_in(config: Path, address: str | None) -> str:
    """The block that declares `address`, or else the start of the config."""
    from pytest_tfacc.settings.collecting import config_files

    files = config_files(config) or [config]
    if named := re.match(r"(?:(data|module)\.)?([\w-]+)(?:\.([\w-]+))?", address or ""):
        kind = named[1] or "resource"
        labels = r'"?\s+"?'.join([named[2]] if kind == "module" else filter(None, named.groups()[1:]))
        header = re.compile(rf'^\ufeff?[ \t]*{kind}\s+"?{labels}["\s]', re.MULTILINE)
        for file in filter(Path.is_file, files):
            if match := header.search(text := file.read_text(encoding="utf-8", errors="replace")):
                return f"{display_path(file)}:{text.count(chr(10), 0, match.start()) + 1}"
    return f"{display_path(files[0])}:1"
