"""Destroying the objects of a saved state, with the test's providers, engine and routes."""

import contextlib
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pytest_tfacc.case import Host, open_case
from pytest_tfacc.checks import diagnostics, not_destroyed
from pytest_tfacc.cleanup import environment, factories, folders, reading
from pytest_tfacc.cleanup.guards import without_prevent_destroy
from pytest_tfacc.cleanup.saved_test import SavedTest
from pytest_tfacc.cleanup.saver import FolderSaver
from pytest_tfacc.configs.sources import WORKDIR, ConfigSource, Workspace
from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.protocol import Engine, EngineContext
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.step import Expectations, Step
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.settings.models import policy_of
from pytest_tfacc.settings.providers import with_urls
from pytest_tfacc.steps.hooks import Hooks
from pytest_tfacc.steps.tfacc import runner_of
from pytest_tfacc.steps.work import destroying


@dataclass(frozen=True)
class Outcome:
    problems: Sequence[str] = ()
    not_found: Sequence[str] = ()
    """The addresses of the objects that were gone already, or that are in another account."""


def destroy_saved(folder: Path, lock: int, say: Callable[[str], object]) -> Outcome:
    """Destroys the objects that are saved in a folder, and removes the folder if none is left."""
    document, objects = reading.read_test(folder), reading.read_objects(folder)
    if not reading.listing(objects):
        folders.remove(folder)
        return Outcome()
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(_set_environment, dict(os.environ))
        os.environ.update(_parsed(document, folder).environment)
        document = {**document, "resources": [each.resource for each in objects]}
        test = _parsed(environment.with_texts(document, environment.revealed), folder)
        saver = FolderSaver(folder, lock=lock, policy=policy_of(test.settings))
        host = Host(ends_case=True, workdir=_old_workdir(test), saver=lambda *_: contextlib.closing(saver))
        hooks = Hooks(engines={test.engine: partial(_engine, test.engine, document.get(factories.KEY), say)})
        case = open_case(
            test.settings, mode="live", engine=test.engine, upstreams=test.upstreams, hooks=hooks, _host=host
        )
        tfacc = cleanup.enter_context(case)
        # The test's local endpoints closed with it, and its config and state may name them.
        moved = {local: tfacc.endpoint(origin) for local, origin in test.endpoints.items()}
        document = environment.with_texts(document, lambda text: with_urls(environment.revealed(text), moved))
        test, runner = _parsed(document, folder), runner_of(tfacc)
        _stage(test, tfacc.workdir)
        state = {**statefile.EMPTY, "resources": document["resources"]}
        return _destroy(runner.engine, runner.recorder, saver, test, state)


def _set_environment(variables: Mapping[str, str]) -> None:
    os.environ.clear()
    os.environ.update(variables)


def _parsed(document: Mapping[str, Any], folder: Path) -> SavedTest:
    try:
        return SavedTest.from_document(document)
    except reading.MALFORMED:
        raise reading.damaged(folder / folders.TEST_FILE) from None


def _engine(name: str, place: Any, say: Callable[[str], object], context: EngineContext) -> Engine:
    """Makes the test's engine. One that came from a hook is imported again from `place`."""
    built_in, problem = Hooks().engines, "the saved state does not say where it is defined"
    if place:
        try:
            return factories.load(place)(context)
        except Exception as error:  # It is the user's code, and may need a pytest run.
            problem = f"it cannot be loaded ({type(error).__name__}: {error})"
    elif name in built_in:
        return built_in[name](context)
    say(f"The test's engine {name!r} came from a hook, and {problem}.")
    say("The built-in reference engine is used in its place.")
    return built_in["reference"](context)


def _old_workdir(test: SavedTest) -> Path | None:
    """The test's working folder if it is still there, since it may hold files that a provider needs."""
    old = test.workdir
    return old if old.match(str(WORKDIR)) and old.is_dir() and old.stat().st_uid == os.geteuid() else None


def _stage(test: SavedTest, workdir: Path) -> None:
    for path in (*workdir.glob("*.tf"), *workdir.glob("*.tf.json")):
        path.unlink()
    contents = {name: without_prevent_destroy(name, content) for name, content in test.contents.items()}
    Workspace(workdir).stage(ConfigSource(test.config.origin, contents))


def _destroy(
    engine: Engine, recorder: Recorder, saver: FolderSaver, test: SavedTest, state: Mapping[str, Any]
) -> Outcome:
    step = Step("teardown", 1, Expectations(), engine.state, engine.state)
    recorder.begin_step(step.kind)
    try:
        engine.load_state(test.config, state, display_path(saver.folder / folders.STATE_FILE))
        step.before = engine.state
        destroying.destroy(step, test.config, engine, recorder)
    except DiagnosticError as error:
        step.errors = error.diagnostics
    step.calls = recorder.log.calls
    allowances = list(map(Allowance.parse, test.settings.allow))
    remaining = [each for each in not_destroyed.check(step) if not is_allowed(each, allowances)]
    saver.keep([each.address for each in remaining if each.address])
    findings = recorder.end_step() or [*diagnostics.check(step), *remaining]
    found = step.plan.prior_state if step.plan else step.before
    managed = (
        name for name, each in step.before.objects.items() if each.address.mode is ResourceMode.MANAGED
    )
    return Outcome(
        [without_control_codes(recorder.redactor.redact(_text(each))) for each in findings],
        [without_control_codes(name) for name in managed if name not in found],
    )


def _text(finding: Finding) -> str:
    """Formats a finding without its `allow` entry, which only a test could use."""
    return str(finding).partition("\n\n  To accept it: ")[0]
