"""Listing the cassettes that no test uses. Registered only with `--tfacc-unused`."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from pytest_tfacc.model.files import display_path, explorations_of
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.settings.collecting import config_tests
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.wiring.collect import markers
from pytest_tfacc.wiring.collect.cassettes import cassette_folder, cassette_name, chosen_cassette


class UnusedCassettes:
    def __init__(self) -> None:
        self._items: list[pytest.Item] = []

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        """Notes each test, before `-k` and `-m` leave any out."""
        self._items.append(item)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("some tests could not be collected, so their cassettes are unknown")
        if any("::" in argument for argument in session.config.args):
            raise pytest.UsageError("--tfacc-unused takes files and folders, and not single tests.")
        try:
            unused = sorted(set(self._unused(session.config)))
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None
        terminal = session.config.get_terminal_writer()
        terminal.line("Cassettes that no test uses:" if unused else "Every cassette is used.")
        for path in unused:
            terminal.line(display_path(path))
        session.testsfailed = len(unused)
        return True

    def _unused(self, config: pytest.Config) -> Iterator[Path]:
        collected = {item.path for item in self._items}
        settings = {path.parent: load_settings(path.parent, config.rootpath) for path in collected}
        used: set[Path] = set()
        chosen_folders: set[Path] = set()
        roots: dict[Path, set[Path]] = {}
        for item in self._items:
            if isinstance(item, pytest.Function) and markers.is_acceptance_test(item):
                own = settings[item.path.parent]
                folder, chosen = cassette_folder(config, own).resolve(), chosen_cassette(item, own)
                used.add((chosen or folder / cassette_name(item, own)).resolve())
                chosen_folders |= {chosen.resolve().parent} if chosen else set()
                roots.setdefault(folder, set()).add(own.root)
        for own in {each.file: each for each in settings.values()}.values():
            folder = cassette_folder(config, own).resolve()
            for test in config_tests(own):
                used.add(folder / test.stem.relative_to(own.root) / f"{test.name}.yaml")
        whole_folders = all((config.invocation_params.dir / argument).is_dir() for argument in config.args)
        for folder in chosen_folders if whole_folders else ():
            yield from set(folder.glob("*.yaml")) - used
        for folder, folder_roots in roots.items():
            for path in set(folder.glob("*/**/*.yaml")) - used:
                owner = _owner_of(path, folder)
                stem = owner.parent.relative_to(folder)
                modules = [Path(f"{root / stem}.{kind}") for root in folder_roots for kind in ("py", "go")]
                # A file that exists and was not collected may well use it.
                is_known = all(module in collected or not module.exists() for module in modules)
                if is_known and owner not in used and owner.parent not in chosen_folders:
                    yield path


def _owner_of(path: Path, folder: Path) -> Path:
    """The test's own cassette, if `path` is that of one of its experiments, and otherwise `path`."""
    below = (each for each in path.parents if folder in each.parents)
    return next((each.with_suffix(".yaml") for each in below if each == explorations_of(each)), path)
