"""An acceptance test from start to end. Registered only with `--tfacc`."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, cast

import pytest

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import Code, StepFailure, UsageError
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.providers.watchdog import WATCHDOG
from pytest_tfacc.wiring.collect import markers
from pytest_tfacc.wiring.collect.cassettes import cassette_name, command_for, is_plan_only
from pytest_tfacc.wiring.collect.marker_steps import run_marker_steps
from pytest_tfacc.wiring.run.cleanup import report_leftovers
from pytest_tfacc.wiring.run.exploring import explore_if_asked
from pytest_tfacc.wiring.run.failures import SETTINGS_FILE, describe_failure
from pytest_tfacc.wiring.run.interrupts import INTERRUPTS, Interrupts
from pytest_tfacc.wiring.run.notices import NOTICE, UNVERIFIABLE_STEP, SleepWatch, warn_of_silent_providers
from pytest_tfacc.wiring.run.observing import OBSERVER, Observer
from pytest_tfacc.wiring.run.probing import PROBE_COUNTS

if TYPE_CHECKING:
    from pytest_tfacc.cleanup.saver import FolderSaver
    from pytest_tfacc.steps.runner import StepRunner
    from pytest_tfacc.steps.tfacc import Tfacc

_NOT_ABOUT_LEFTOVERS = (Code.UNDETECTED_DRIFT, Code.UNEXPECTED_TRANSITIONS, Code.UNVERIFIABLE)
"""What a probe or a check can find in a destroy that deleted everything."""


class _Running:
    """A test with an open case, and its final destroy, which is tried again only if a step has run since."""

    def __init__(self, tfacc: Tfacc, runner: StepRunner, interrupts: Interrupts) -> None:
        self.tfacc = tfacc
        self.runner = runner
        self.report: pytest.TestReport | None = None
        self.failed_by_exploring = False
        self.holders = {"tfacc"}
        """The fixtures through which steps can be run."""
        self.may_step_later = False
        """Whether one of them has a teardown."""
        self.destroy_failure: Exception | None = None
        """Why objects may be left."""
        self._interrupts = interrupts
        self._steps_at_last_try: int | None = None

    def destroy(self, *, stopped_early: bool) -> None:
        __tracebackhide__ = True
        with self._interrupts.held_back():
            if self._steps_at_last_try == self.runner.steps_begun or self._interrupts.gave_up:
                return
            try:
                self.tfacc.destroy_leftovers()
            except Exception as failure:
                self._save_undestroyed(failure)
                if self._deleted_everything(failure):
                    failure.add_note("The final destroy itself succeeded, and left no object.")
                    raise
                # A replay that stopped early has other objects to delete than the recording had.
                if not (stopped_early and _addresses(failure, Code.CASSETTE_MISS)):
                    self.destroy_failure = failure
                    raise
            finally:
                self._steps_at_last_try = self.runner.steps_begun

    def destroy_after(self, failure: BaseException, item: pytest.Item) -> None:
        self._save_undestroyed(failure)
        is_news = isinstance(failure, Exception | pytest.fail.Exception) and not (
            isinstance(failure, pytest.xfail.Exception | pytest.exit.Exception)
            or item.get_closest_marker("xfail")
        )
        # A Go test has run its destroy by now, or was kept from it.
        if is_news and item.config.option.tfacc_keep and item.path.suffix != ".go":
            self.tfacc.keep()
            folder = display_path(self.tfacc.workdir)
            failure.add_note(f"--tfacc-keep skipped the final destroy. The working folder is {folder}")
        try:
            self.destroy(stopped_early=True)
        except Exception as second:
            outcome = "left no object, but more was found"
            if not self._deleted_everything(second):
                outcome = "failed too, so objects may be left"
            failure.add_note(f"The final destroy {outcome}:\n\n{second}")

    def destroy_at_exit(self) -> None:
        """Destroys after an interrupt, and prints any error, since pytest has no report for it."""
        with contextlib.suppress(Exception, KeyboardInterrupt):
            self.destroy(stopped_early=True)
        if self._interrupts.gave_up:
            WATCHDOG.end_all()
        elif self.destroy_failure:
            self._interrupts.say(
                f"\nThe final destroy failed, so objects may be left:\n\n{self.destroy_failure}"
            )

    def _deleted_everything(self, failure: Exception) -> bool:
        state = self.runner.engine.state
        return (
            isinstance(failure, StepFailure)
            and all(each.code in _NOT_ABOUT_LEFTOVERS for each in failure.findings)
            and not state.deposed
            and all(each.address.mode is not ResourceMode.MANAGED for each in state.objects.values())
        )

    def _save_undestroyed(self, failure: BaseException) -> None:
        if saver := cast("FolderSaver | None", self.runner.context.saver):
            saver.keep([each for each in _addresses(failure, Code.NOT_DESTROYED) if each])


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
        from pytest_tfacc.wiring.run.assembly import as_settings, case_of

    item, interrupts = request.node, request.config.stash[INTERRUPTS]
    engine = "reference" if is_plan_only(item) else engine
    with contextlib.ExitStack() as cleanup:
        chosen = as_settings(settings, item)
        item.stash[SETTINGS_FILE] = display_path(chosen.file) if chosen.file.is_file() else ""
        tfacc = cleanup.enter_context(case_of(request, chosen, engine))
        from pytest_tfacc.steps.sleep_advice import sleep_advice
        from pytest_tfacc.steps.tfacc import runner_of

        runner = runner_of(tfacc)
        cleanup.callback(lambda: item.user_properties.extend((NOTICE, text) for text in tfacc.notices))
        cleanup.callback(
            lambda: item.user_properties.extend((UNVERIFIABLE_STEP, step) for step in runner.unverifiable)
        )
        if not runner.recorder.live:
            advice = functools.partial(sleep_advice, runner)
            watch = SleepWatch(runner.engine.current_operation, lambda: len(runner.recorder.log), advice)
            cleanup.callback(lambda: runner.notices.extend(watch.stop()))
        item.stash[PROBE_COUNTS] = runner.probing.counts
        runner.observer = item.stash[OBSERVER] = Observer(item, runner, engine)
        running = _Running(tfacc, runner, interrupts)
        item.stash[_RUNNING] = running
        cleanup.callback(item.stash.__delitem__, _RUNNING)
        yield tfacc
        # Fixtures can run steps too, before a set-up that fails or after the test.
        if interrupts.is_finishing:
            running.destroy_at_exit()
            return
        with interrupts.held_back(), cleanup.pop_all():
            running.destroy(stopped_early=running.report is None or not running.report.passed)
            if request.config.option.tfacc_mode != "live":
                warn_of_silent_providers(runner.unrecorded.silent_providers)
            _close_recording(running)


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    engines = list(dict.fromkeys(metafunc.config.option.tfacc_engine or ()))
    if len(engines) < 2 or is_plan_only(metafunc.definition):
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
    """Runs the marker steps and the final destroy here, so that a failure is the test's own."""
    __tracebackhide__ = True
    try:
        if isinstance(item, pytest.Function) and (running := item.stash.get(_RUNNING, None)):
            run_marker_steps(item, running.tfacc, running.runner.settings)
        yield
    except BaseException as failure:
        if running := item.stash.get(_RUNNING, None):
            running.destroy_after(failure, item)
            if not running.destroy_failure:
                explore_if_asked(item, running.tfacc, failure)
        raise
    if running := item.stash.get(_RUNNING, None):
        running.destroy(stopped_early=False)
        if not running.may_step_later:
            running.runner.require_every_write()
        explore_if_asked(item, running.tfacc)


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
        running.failed_by_exploring = error is not None and error is running.runner.exploring.failure
        if (
            report.failed
            and not running.failed_by_exploring
            and item.config.option.tfacc_mode.startswith("record")
            and running.runner.recorder.live
        ):
            _keep_failed_recording(item, running.runner, report)
    return report


def _fail_if_inexcusable(
    report: pytest.TestReport, running: _Running, error: BaseException | None
) -> BaseException | None:
    """Neither a skip nor an xfail may hide objects that are left, or that the test never ran for real."""
    recorder = running.runner.recorder
    is_unrecorded = (
        recorder.backend.lacks_cassette and len(recorder.log) > 0 and isinstance(error, StepFailure)
    )
    if not (running.destroy_failure or is_unrecorded):
        return error
    error = running.destroy_failure or error
    report.outcome, report.longrepr = "failed", str(error)
    vars(report).pop("wasxfail", None)
    return error


def _close_recording(running: _Running) -> None:
    __tracebackhide__ = True
    report = running.report
    if running.failed_by_exploring and not running.destroy_failure:
        running.runner.save_cassette()
        return
    if report is None or report.failed:
        return
    if report.passed:
        running.runner.require_every_write()
    if report.passed or hasattr(report, "wasxfail"):
        running.runner.save_cassette()


def _keep_failed_recording(item: pytest.Item, runner: StepRunner, report: pytest.TestReport) -> None:
    from pytest_tfacc.wiring.run.assembly import cache_folder

    folder = cache_folder(item.config, "tfacc-failed") or runner.context.scratch.with_name("failed")
    path = folder / cassette_name(item, runner.settings)
    try:
        if not runner.recorder.backend.save_to(path, runner.recorder.name):
            return
        command = command_for(item, f"--tfacc-cassettes={display_path(folder)}")
        note = f"The cassette was left as it was. To replay this failed recording:\n  {command}"
    except UsageError as error:
        note = str(error)
    if isinstance(report.longrepr, str):
        report.longrepr += f"\n\n{note}"
    elif add_section := getattr(report.longrepr, "addsection", None):
        add_section("tfacc", note)


def _addresses(failure: BaseException, code: Code) -> list[str | None]:
    findings = failure.findings if isinstance(failure, StepFailure) else ()
    return [each.address for each in findings if each.code == code]
