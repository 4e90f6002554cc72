"""Go builds, Go coverage and debuggers in a pytest run. Registered only with `--tfacc`."""

from __future__ import annotations

import contextlib
import os
import tempfile
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.building import BuildFailure, GoBuilder
from pytest_tfacc.providers.go.coverage import Profile, read_counters
from pytest_tfacc.providers.go.tool import GoError
from pytest_tfacc.providers.spec import ProviderSpec

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings

BUILDER = pytest.StashKey[GoBuilder]()
_RUN_ID, _RESULTS = "tfacc_go_run", "tfacc_go_coverage"
_NOTICES = "tfacc_go_notices"
_PROGRESS_SECONDS = 10
_STOP_REASON = "a provider does not build"


def built_providers(
    config: pytest.Config, engine: str, settings: Settings, *, replaying: bool
) -> dict[str, ProviderSpec]:
    from pytest_tfacc.settings.providers import VARIABLE, provider_specs

    specs = provider_specs(settings, replaying=replaying, go=config.stash[BUILDER])
    for name, spec in specs.items():
        if spec.current.attachment and (reason := _why_not_attach(config, settings, engine, name)):
            raise UsageError(f"{VARIABLE} lists provider {name}. {reason}")
    return specs


def _why_not_attach(config: pytest.Config, settings: Settings, engine: str, name: str) -> str:
    provider = settings.providers[name]
    if engine != "reference":
        return f"Only the reference engine attaches to it, so leave out --tfacc-engine={engine}."
    if getattr(config, "workerinput", {}).get("workercount", 1) > 1:
        return "Its one process cannot serve several workers, so leave out -n."
    is_routed = any(url.rstrip("/") in provider.config for url in provider.local_endpoints)
    if config.option.tfacc_mode != "live" and not is_routed:
        return (
            "It was started without the recorder's proxy, so its calls would reach the real API unrecorded.\n"
            "Pass --tfacc-mode=live, or put its API's URL in both its `config` and its `local_endpoints`."
        )
    return ""


class GoBuilds:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._run_id: str = getattr(config, "workerinput", {}).get(_RUN_ID) or os.urandom(8).hex()
        self._failures_shown: set[str] = set()
        self._profiles: list[str] = []
        self._problems: list[str] = []
        self._notices: list[str] = []
        self._last_said = 0.0
        self._summary = ""
        self._counters: Path | None = None
        if config.option.tfacc_go_cover:
            folder = tempfile.TemporaryDirectory(prefix="tfacc-cover-")
            config.add_cleanup(folder.cleanup)
            self._counters = Path(folder.name)
        config.stash[BUILDER] = GoBuilder(
            self._run_id, self._counters, self._announcing, self._show_progress, self._notices.append
        )

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_RUN_ID] = self._run_id

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """As with `go test`, a failed build ends the run, and no `xfail` excuses it."""
        report = yield
        if call.excinfo and isinstance(call.excinfo.value, BuildFailure):
            report.outcome, report.longrepr = "failed", f"tfacc: {call.excinfo.value}"
            vars(report).pop("wasxfail", None)
            vars(report)["tfacc_build_failure"] = report.longrepr
            item.session.shouldfail = _STOP_REASON
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Shows a build failure only once, though each xdist worker meets it."""
        if failure := vars(report).get("tfacc_build_failure"):
            if failure in self._failures_shown:
                report.longrepr = f"tfacc: {_STOP_REASON}, as shown above."
            self._failures_shown.add(failure)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # xdist calls this twice for a worker that stopped early.
        profiles, problems = getattr(node, "workeroutput", {}).pop(_RESULTS, ((), ()))
        self._profiles += profiles
        self._problems += problems
        self._notices += getattr(node, "workeroutput", {}).pop(_NOTICES, ())

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        getattr(self._config, "workeroutput", {})[_NOTICES] = self._notices
        if self._counters is None or self._config.option.collectonly:
            return
        try:
            self._profiles.append(read_counters(self._counters))
        except GoError as error:
            self._problems.append(str(error))
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput[_RESULTS] = self._profiles, self._problems
            return
        self._write_profile(self._config.invocation_params.dir / self._config.option.tfacc_go_cover)
        if self._problems:
            self._summary = f"No Go coverage profile was written: {self._problems[0]}"
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for notice in dict.fromkeys(self._notices):
            terminalreporter.line(f"tfacc: {notice}", yellow=True)
        if self._summary:
            terminalreporter.line(self._summary, red=bool(self._problems))

    def _write_profile(self, path: Path) -> None:
        profile = Profile.merge(self._profiles)
        if not profile.counts:
            self._problems.append("no test ran a provider that has the `go` setting.")
        if self._problems:
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(str(profile), encoding="utf-8")
        except OSError as error:
            self._problems.append(f"{display_path(path)}: {error.strerror}.")
        self._summary = f"Go coverage: {profile.percent:.1f}% of statements, in {display_path(path)}"

    @contextlib.contextmanager
    def _announcing(self, title: str) -> Iterator[None]:
        """Says that a build has begun, since a first one takes minutes and would look like a hang."""
        self._say(f"(building {title}) ")
        yield

    def _show_progress(self, compiled: int, most: int) -> None:
        if time.monotonic() - self._last_said >= _PROGRESS_SECONDS:
            self._say(f"({compiled} of at most {most} packages) ")

    def _say(self, text: str) -> None:
        self._last_said = time.monotonic()
        terminal, capture = map(self._config.pluginmanager.get_plugin, ("terminalreporter", "capturemanager"))
        if terminal and self._config.option.verbose >= 0:
            with capture.global_and_fixture_disabled() if capture else contextlib.nullcontext():
                if hasattr(self._config, "workerinput"):  # Of a worker's output, only stderr is shown.
                    os.write(2, text.encode())
                else:
                    terminal.write(text, flush=True)
