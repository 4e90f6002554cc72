"""An acceptance test from start to end. Registered only with `--tfacc`."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import StepFailure, UsageError
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.wiring.collect import markers
from pytest_tfacc.wiring.collect.cassettes import cassette_name, command_for
from pytest_tfacc.wiring.collect.marker_steps import run_marker_steps
from pytest_tfacc.wiring.run.cleanup import report_leftovers
from pytest_tfacc.wiring.run.failures import SETTINGS_FILE, describe_failure
from pytest_tfacc.wiring.run.final_destroy import FinalDestroy
from pytest_tfacc.wiring.run.interrupts import INTERRUPTS, Interrupts

if TYPE_CHECKING:
    from pytest_tfacc.steps.tfacc import Tfacc
    from pytest_tfacc.wiring.run.assembly import Assembly


@dataclass
class _Running:
    parts: Assembly
    destroy: FinalDestroy
    report: pytest.TestReport | None = None
    holders: set[str] = field(default_factory=lambda: {"tfacc"})
    """The fixtures through which steps can be run."""
    may_step_later: bool = False
    """Whether one of them has a teardown."""


_RUNNING = pytest.StashKey[_Running]()


def pytest_configure(config: pytest.Config) -> None:
    config.stash[INTERRUPTS] = Interrupts(config)
    config.pluginmanager.register(config.stash[INTERRUPTS], "tfacc-interrupts")


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    report_leftovers(terminalreporter)


@contextlib.contextmanager
def running_test(request: pytest.FixtureRequest, settings: object, engine: str) -> Iterator[Tfacc]:
    __tracebackhide__ = True
    with collector_paused():
        from pytest_tfacc.wiring.run.assembly import as_settings, assemble

    item, interrupts = request.node, request.config.stash[INTERRUPTS]
    with contextlib.ExitStack() as cleanup:
        chosen = as_settings(settings, item)
        item.stash[SETTINGS_FILE] = display_path(chosen.file) if chosen.file.is_file() else ""
        parts = assemble(request, chosen, engine, cleanup)
        running = _Running(parts, FinalDestroy(parts, interrupts))
        item.stash[_RUNNING] = running
        cleanup.callback(item.stash.__delitem__, _RUNNING)
        yield running.parts.steps
        # Fixtures can run steps too, before a set-up that fails or after the test.
        if interrupts.is_finishing:
            running.destroy.run_at_exit()
            return
        with interrupts.held_back(), cleanup.pop_all():
            running.destroy.run(stopped_early=running.report is None or not running.report.passed)
            if request.config.option.tfacc_mode != "live":
                running.parts.check_providers_were_heard()
            _close_recording(running)


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    engines = list(dict.fromkeys(metafunc.config.option.tfacc_engine or ()))
    if len(engines) < 2:
        return
    if "tfacc_engine" not in metafunc.fixturenames and markers.has_parameter_steps(metafunc.definition):
        metafunc.fixturenames.append("tfacc_engine")
    if "tfacc_engine" in metafunc.fixturenames:
        metafunc.parametrize("tfacc_engine", engines, indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef: pytest.FixtureDef[object], request: pytest.FixtureRequest) -> None:
    running = request.node.stash.get(_RUNNING, None)
    if running and running.holders.intersection(fixturedef.argnames):
        running.holders.add(fixturedef.argname)
        running.may_step_later |= inspect.isgeneratorfunction(fixturedef.func)
        running.may_step_later |= "request" in fixturedef.argnames


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    """Ending here, and not in the fixture, makes a failed destroy or an unsent write fail the test itself."""
    __tracebackhide__ = True
    try:
        if isinstance(item, pytest.Function) and (running := item.stash.get(_RUNNING, None)):
            run_marker_steps(item, running.parts.steps, running.parts.settings)
        yield
    except BaseException as failure:
        if running := item.stash.get(_RUNNING, None):
            running.destroy.run_after(failure, item)
        raise
    if running := item.stash.get(_RUNNING, None):
        running.destroy.run(stopped_early=False)
        if not running.may_step_later:
            _require_every_write(running.parts)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    running, error = item.stash.get(_RUNNING, None), call.excinfo.value if call.excinfo else None
    if running and report.skipped and call.when != "teardown":
        error = _fail_if_inexcusable(report, running, error)
    if isinstance(error, StepFailure | UsageError) and report.failed and not item.config.option.fulltrace:
        report.longrepr = describe_failure(item, error)
    if running and call.when == "call":
        running.report = report
        if (
            report.failed
            and item.config.option.tfacc_mode.startswith("record")
            and running.parts.recorder.live
        ):
            _keep_failed_recording(item, running.parts, report)
    return report


def _fail_if_inexcusable(
    report: pytest.TestReport, running: _Running, error: BaseException | None
) -> BaseException | None:
    """Neither a skip nor an xfail may hide objects that are left, or that the test never ran for real."""
    recorder = running.parts.recorder
    is_unrecorded = (
        recorder.backend.lacks_cassette and len(recorder.log) > 0 and isinstance(error, StepFailure)
    )
    if not (running.destroy.failure or is_unrecorded):
        return error
    error = running.destroy.failure or error
    report.outcome, report.longrepr = "failed", str(error)
    vars(report).pop("wasxfail", None)
    return error


def _require_every_write(parts: Assembly) -> None:
    __tracebackhide__ = True
    allowances = list(map(Allowance.parse, parts.settings.allow))
    if unsent := [each for each in parts.recorder.finish() if not is_allowed(each, allowances)]:
        raise StepFailure(unsent)


def _close_recording(running: _Running) -> None:
    __tracebackhide__ = True
    report, recorder = running.report, running.parts.recorder
    if report is None or report.failed:
        return
    if report.passed:
        _require_every_write(running.parts)
    if (report.passed or hasattr(report, "wasxfail")) and (problem := recorder.backend.save(recorder.name)):
        running.parts.runner.notices.append(running.parts.runner.clean(problem))


def _keep_failed_recording(item: pytest.Item, parts: Assembly, report: pytest.TestReport) -> None:
    folder: Path = parts.scratch / "failed"
    if cache := getattr(item.config, "cache", None):
        with contextlib.suppress(OSError):
            folder = cache.mkdir("tfacc-failed")
    try:
        if not parts.recorder.backend.save_to(
            folder / cassette_name(item, parts.settings), parts.recorder.name
        ):
            return
        command = command_for(item, f"--tfacc-cassettes={display_path(folder)}")
        note = f"The cassette was left as it was. To replay this failed recording:\n  {command}"
    except UsageError as error:
        note = str(error)
    if isinstance(report.longrepr, str):
        report.longrepr += f"\n\n{note}"
    elif add_section := getattr(report.longrepr, "addsection", None):
        add_section("tfacc", note)
