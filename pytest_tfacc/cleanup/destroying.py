"""Destroying the objects of a saved state, with the test's providers, engine and routes."""

import contextlib
import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_tfacc.checks import diagnostics, not_destroyed
from pytest_tfacc.cleanup import environment, folders, reading
from pytest_tfacc.cleanup.saved_test import SavedTest
from pytest_tfacc.cleanup.saver import FolderSaver
from pytest_tfacc.configs.sources import ConfigSource, Workspace, make_workdir
from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.engine import CliEngine
from pytest_tfacc.engines.protocol import Engine, EngineContext
from pytest_tfacc.engines.reference.engine import ReferenceEngine
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.step import Expectations, Step
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.recorder.options import Mode, RecorderOptions
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.settings.providers import provider_specs, routed_providers, with_urls
from pytest_tfacc.steps import destroying
from pytest_tfacc.traffic import meaning as matching

_PREVENT_DESTROY = re.compile(rb'(\bprevent_destroy"?\s*[=:]\s*"?)true\b')


@dataclass(frozen=True)
class Outcome:
    problems: Sequence[str] = ()
    not_found: Sequence[str] = ()
    """The addresses of the objects that were gone already, or that are in another account."""


def destroy_saved(folder: Path, lock: int) -> Outcome:
    """The folder goes if its objects have."""
    document, objects = reading.read_test(folder), reading.read_objects(folder)
    if not reading.listing(objects):
        folders.remove(folder)
        return Outcome()
    with contextlib.ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tfacc-cleanup-")))
        routes = _parsed(document, folder)
        cleanup.callback(_set_environment, dict(os.environ))
        os.environ.update(routes.environment)
        engine: Engine | None = None
        recorder = Recorder(
            RecorderOptions(
                cassette=scratch / "unused.yaml",
                mode=Mode.LIVE,
                upstreams=routes.upstreams,
                folder=scratch / "recorder",
                authority=Authority(),
                current_operation=lambda: engine.current_operation() if engine else None,
                is_read=matching.is_read,
                meaning=matching.meaning_of,
                record_command="",
            )
        )
        cleanup.callback(recorder.close)
        # The test's local endpoints closed with it, and its config may name them.
        moved = {local: recorder.routes.endpoint(origin) for local, origin in routes.endpoints.items()}
        for_now = environment.with_texts(
            {**document, "resources": [each.resource for each in objects]},
            lambda text: with_urls(environment.revealed(text), moved),
        )
        test = _parsed(for_now, folder)
        saver = FolderSaver(folder, lock=lock)
        cleanup.callback(saver.close)
        engine = _engine(test, recorder, saver, scratch)
        cleanup.callback(engine.close)
        state = {**statefile.EMPTY, "resources": for_now["resources"]}
        return _destroy(engine, recorder, saver, test, state)


def _set_environment(variables: Mapping[str, str]) -> None:
    os.environ.clear()
    os.environ.update(variables)


def _parsed(document: Mapping[str, Any], folder: Path) -> SavedTest:
    try:
        return SavedTest.from_document(document)
    except reading.MALFORMED:
        raise reading.damaged(folder / folders.TEST_FILE) from None


def _staged_workdir(test: SavedTest, scratch: Path) -> Path:
    """The old one if it is still there, since it may hold files that a provider made, or needs."""
    workdir, old = make_workdir(scratch), test.workdir
    is_workdir = old.match(str(workdir.relative_to(scratch))) and old.is_dir()
    if is_workdir and old.stat().st_uid == os.geteuid():
        workdir = old
    for path in (*workdir.glob("*.tf"), *workdir.glob("*.tf.json")):
        path.unlink()
    # The test can no longer apply a config without `prevent_destroy`.
    contents = {name: _PREVENT_DESTROY.sub(rb"\1false", content) for name, content in test.contents.items()}
    Workspace(workdir).stage(ConfigSource(test.config.origin, contents))
    return workdir


def _engine(test: SavedTest, recorder: Recorder, saver: FolderSaver, scratch: Path) -> Engine:
    settings = test.settings
    specs = routed_providers(provider_specs(settings), settings, recorder.routes.endpoint)
    launcher = Launcher(
        _staged_workdir(test, scratch),
        scratch / "providers.log",
        recorder.routes.provider_environment,
        settings.timeout,
        recorder.redactor.add_replaceable,
    )
    context = EngineContext(specs, launcher, scratch, parallelism=settings.parallelism, saver=saver)
    if test.engine in ("tofu", "terraform"):
        return CliEngine(context, "tofu" if test.engine == "tofu" else "terraform")
    return ReferenceEngine(context)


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
    survivors = [each for each in not_destroyed.check(step) if not is_allowed(each, allowances)]
    saver.keep([each.address for each in survivors if each.address])
    findings = recorder.end_step() or [*diagnostics.check(step), *survivors]
    found = step.plan.prior_state if step.plan else step.before
    managed = (
        name for name, each in step.before.objects.items() if each.address.mode is ResourceMode.MANAGED
    )
    return Outcome(
        [without_control_codes(recorder.redactor.redact(_text(each))) for each in findings],
        [without_control_codes(name) for name in managed if name not in found],
    )


def _text(finding: Finding) -> str:
    """Without the `allow` entry, which only a test could use."""
    return str(finding).partition("\n\n  To accept it: ")[0]
