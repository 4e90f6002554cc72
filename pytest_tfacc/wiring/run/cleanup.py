"""Saving the state of live tests, and pointing at what a run has left behind."""

from __future__ import annotations

import atexit
import contextlib
import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.cleanup import folders
from pytest_tfacc.model.files import display_path
from pytest_tfacc.wiring.run.interrupts import INTERRUPTS
from pytest_tfacc.wiring.run.notices import NOTICE

if TYPE_CHECKING:
    from pytest_tfacc.cleanup.saver import FolderSaver
    from pytest_tfacc.engines.modules import Configuration
    from pytest_tfacc.recorder.recorder import Recorder
    from pytest_tfacc.settings.models import Settings


def state_root(config: pytest.Config) -> Path:
    given: str | None = config.option.tfacc_state
    return config.invocation_params.dir / given if given else folders.root_for_run(config.rootpath)


@contextlib.contextmanager
def state_saver(
    item: pytest.Item, settings: Settings, engine: str, factory: object, recorder: Recorder, workdir: Path
) -> Iterator[FolderSaver]:
    """Keeps a live test's state on disk, and says so if it could not."""
    from pytest_tfacc.cleanup import factories
    from pytest_tfacc.cleanup.environment import places
    from pytest_tfacc.cleanup.saved_test import SavedTest, config_contents
    from pytest_tfacc.cleanup.saver import FolderSaver

    def describe(config: Configuration) -> dict[str, object]:
        routes = (
            recorder.options.upstreams,
            recorder.routes.endpoints,
            places(os.environ, recorder.options.policy),
        )
        contents = config_contents(config, workdir)
        test = SavedTest(item.nodeid, engine, settings, *routes, workdir, config, contents)
        return test.as_document() | factories.describe(factory)

    saver = FolderSaver(
        state_root(item.config) / folders.new_name(), describe, policy=recorder.options.policy
    )
    # pytest 8 tears nothing down once it cannot write its own output.
    atexit.register(saver.close)
    try:
        yield saver
    finally:
        _close(saver, item)
        atexit.unregister(saver.close)


def _close(saver: FolderSaver, item: pytest.Item) -> None:
    saver.close()
    if not saver.last_problem:
        return
    problem = f"the state could not be saved in {display_path(saver.folder.parent)}: {saver.last_problem}."
    item.user_properties.append((NOTICE, f"{problem} --tfacc-state names another folder."))
    if saver.has_objects and not saver.is_current:
        from pytest_tfacc.cleanup.reading import listing

        lines = [f"\ntfacc: {item.nodeid}: {problem} Delete these yourself:", *listing(saver.objects, None)]
        item.config.stash[INTERRUPTS].say("\n  ".join(lines))


def report_leftovers(reporter: pytest.TerminalReporter) -> None:
    """Lists the objects that this run or an earlier one left. The disk has them under xdist too."""
    root = state_root(reporter.config)
    found = folders.saved_folders(root)
    if not found:
        return
    from pytest_tfacc.cleanup.reading import description

    lines = []
    for folder in found:
        with folders.claimed(folder, exclusively=False) as lock:
            lines += description(folder) if lock is not None or folders.is_anothers(folder) else []
    if lines:
        argument = [] if folders.root_near(Path.cwd()) == root else [display_path(root)]
        reporter.section("tfacc: objects left behind", yellow=True)
        for line in (*lines, "", f"To destroy them: {shlex.join(['tfacc', 'cleanup', *argument])}"):
            reporter.line(line)
