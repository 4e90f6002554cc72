"""The end of a run: its verdict, its reports and its baseline. Registered only with `--tfacc`.

All that it knows comes from pytest's reports, so it works alike in a serial run and as xdist's controller.
"""

import os
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.reports.files import check_percentage, check_report_path, check_writable, write_report
from pytest_tfacc.reports.text import NO_TEST_RAN, counted, without_control_codes
from pytest_tfacc.wiring.report.records import PAYLOAD, SETTINGS_USED, Records
from pytest_tfacc.wiring.run.baselines import RunBaseline, baseline_path
from pytest_tfacc.wiring.run.observing import WATCH, Progress, Watch

if TYPE_CHECKING:
    from pytest_tfacc.reports.record import BaselineEntry, Report
    from pytest_tfacc.reports.verdict import Verdict

_TO_WORKER = "tfacc_baseline"
_FROM_WORKER = "tfacc_vanished"
_FINISHED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        entries = _received(config.workerinput.get(_TO_WORKER, []))
    else:
        try:
            gate = Gate(config)
        except UsageError as error:
            raise pytest.UsageError(f"tfacc: {error}") from None
        config.pluginmanager.register(gate, "tfacc-verdict")
        entries = gate.entries
    baseline = RunBaseline(config, entries) if entries or config.option.tfacc_update_baseline else None
    if baseline:
        config.pluginmanager.register(baseline, "tfacc-baseline")
    config.stash[WATCH] = Watch(Progress(), baseline, _wants_coverage(config))
    config.add_cleanup(config.stash[WATCH].progress.close)
    config.pluginmanager.register(Records(config), "tfacc-records")


def pytest_sessionfinish(session: pytest.Session) -> None:
    if hasattr(session.config, "workeroutput") and (baseline := session.config.stash[WATCH].baseline):
        session.config.workeroutput[_FROM_WORKER] = baseline.vanished_tests()


def _received(entries: list[dict[str, Any]]) -> list["BaselineEntry"]:
    if not entries:
        return []
    from pytest_tfacc.reports.record import BaselineEntry

    return list(map(BaselineEntry.model_validate, entries))


def _wants_coverage(config: pytest.Config) -> bool:
    option = config.option
    asked = option.tfacc_coverage or option.tfacc_coverage_types or option.tfacc_report
    return bool(asked) or option.tfacc_fail_under is not None


def _format_settings_files(tests_by_file: Mapping[str, int]) -> str:
    if len(tests_by_file) == 1:
        return f"Settings file: {next(iter(tests_by_file)) or 'none'}"
    files = [f"  {file or 'none'} ({counted(tests, 'test')})" for file, tests in tests_by_file.items()]
    return "\n".join(["Settings files:", *sorted(files)])


class Gate:
    def __init__(self, config: pytest.Config) -> None:
        self._config, option = config, config.option
        self._paths = [config.invocation_params.dir / name for name in option.tfacc_report or ()]
        self._baseline = baseline_path(config)
        self._tally = Tally()
        self._vanished: list[set[str]] = []
        self._verdict: Verdict | None = None
        self._notes: list[str] = []
        self._complaints: list[str] = []
        self._has_looped = False
        self.entries: list[BaselineEntry] = []
        check_percentage("--tfacc-fail-under", option.tfacc_fail_under)
        for path in self._paths:
            check_report_path(path)
            if self._baseline and os.path.realpath(path) == os.path.realpath(self._baseline):
                raise UsageError(f"{display_path(path)} is the baseline. Give the report another name.")
        if self._baseline and option.tfacc_update_baseline:
            check_writable(self._baseline)
        if self._baseline and (os.path.lexists(self._baseline) or not option.tfacc_update_baseline):
            from pytest_tfacc.reports.baseline import read_baseline

            self.entries = read_baseline(self._baseline, config.rootpath)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_TO_WORKER] = [entry.model_dump() for entry in self.entries]

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if _FROM_WORKER in getattr(node, "workeroutput", {}):
            self._vanished.append(set(node.workeroutput[_FROM_WORKER]))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        """Options that only list something, such as `--fixtures`, never come here."""
        self._has_looped = True
        return (yield)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._tally.add(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._tally.add(report)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        config, status = self._config, session.exitstatus
        only_lists = any(
            config.getoption(name, False) for name in ("collectonly", "setuponly", "tfacc_unused")
        )
        if only_lists or (status in _FINISHED and not self._has_looped):
            return
        finished = status in _FINISHED and not (session.shouldfail or session.shouldstop)
        if self._tally.has_records or _wants_coverage(config) or config.stash[WATCH].baseline:
            self._conclude(finished=finished)
        if self._complaints and status == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        # A conftest.py that turns the option on for a mixed suite has not asked for acceptance tests.
        is_asked = getattr(config.known_args_namespace, "tfacc", False)
        if finished and not self._tally.has_run and is_asked and not config.option.tfacc_explore_dry_run:
            self._complaints.append(f"{NO_TEST_RAN} With --tfacc, that is not a pass.")
            if status == pytest.ExitCode.OK:
                session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def _conclude(self, *, finished: bool) -> None:
        from pytest_tfacc.reports.verdict import Verdict

        option, baseline = self._config.option, self._config.stash[WATCH].baseline
        views = self._vanished or [set(baseline.vanished_tests() if baseline else ())]
        vanished = set.intersection(*views) if finished else set()
        report = self._tally.report(
            [each for each in self.entries if each.test in vanished], finished=finished
        )
        try:
            if self._baseline and option.tfacc_update_baseline:
                self._update_baseline(self._baseline, report.accepted, report.stale)
                report = report.model_copy(update={"stale": []})
        except UsageError as error:
            self._complaints.append(str(error))
        self._verdict = Verdict(report, option.tfacc_fail_under, option.tfacc_coverage_types or ())
        self._complaints += filter(None, [self._verdict.shortfall])
        for path in self._paths:
            try:
                write_report(path, self._verdict)
                self._notes.append(f"Wrote {display_path(path)}")
            except UsageError as error:
                self._complaints.append(str(error))

    def _update_baseline(
        self, path: Path, accepted: list["BaselineEntry"], stale: list["BaselineEntry"]
    ) -> None:
        from pytest_tfacc.reports.baseline import write_baseline

        old, gone = {entry.key for entry in self.entries}, {entry.key for entry in stale}
        new = [entry for entry in accepted if entry.key not in old]
        kept = [entry for entry in self.entries if entry.key not in gone]
        write_baseline(path, [*kept, *new], self._config.rootpath)
        self._notes.append(f"Wrote {display_path(path)}: {len(new)} added, {len(gone)} removed.")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        failed = [t for t in self._verdict.report.tests if t.outcome == "failed"] if self._verdict else []
        annotates = os.environ.get("GITHUB_ACTIONS") == "true" and bool(failed or self._complaints)
        if annotates:
            # GitHub would obey a line such as `::error::` in a provider's log.
            terminalreporter.line(f"::stop-commands::{(token := os.urandom(16).hex())}")
        yield
        if (parts := list(self._summary())) or self._complaints:
            terminalreporter.section("tfacc")
        if files := self._tally.settings_files:
            parts.insert(0, _format_settings_files(files))
        for line in without_control_codes("\n\n".join(parts)).splitlines():
            terminalreporter.line(line)
        for complaint in self._complaints:
            terminalreporter.line(complaint, red=True, bold=True)
        if annotates:
            from pytest_tfacc.reports.github import annotations, error_command

            workspace = Path(os.environ.get("GITHUB_WORKSPACE") or self._config.invocation_params.dir)
            commands = [
                line for test in failed for line in annotations(test, self._config.rootpath, workspace)
            ]
            commands += [error_command(complaint, title="tfacc") for complaint in self._complaints]
            terminalreporter.line("\n".join([f"::{token}::", *commands]))

    def _summary(self) -> Iterator[str]:
        if self._verdict is None:
            return
        from pytest_tfacc.reports.grouping import group_failures
        from pytest_tfacc.reports.terminal import format_coverage, format_findings, format_stale

        report, verbose = self._verdict.report, self._config.option.verbose > 0
        if groups := group_failures(report.tests):
            yield format_findings(groups, verbose=verbose)
        if _wants_coverage(self._config):
            yield format_coverage(self._verdict, verbose=verbose)
        if report.stale:
            yield format_stale(report.stale)
        accepted = [f"The baseline accepted {counted(len(report.accepted), 'finding')}."]
        if lines := [*accepted * bool(report.accepted), *self._notes]:
            yield "\n".join(lines)


class Tally:
    def __init__(self) -> None:
        self.has_run = False
        """Whether the body of any acceptance test has."""
        self._payloads: dict[tuple[str, str], dict[str, Any]] = {}
        self._settings_files: dict[tuple[str, str], str] = {}
        self._schemas: set[str] = set()
        self._failed: set[str] = set()
        self._crashed: set[str] = set()

    @property
    def has_records(self) -> bool:
        return bool(self._payloads)

    @property
    def settings_files(self) -> Counter[str]:
        """Says how many tests used each settings file. An empty name stands for no file."""
        return Counter(self._settings_files.values())

    def add(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        """A test that a plugin runs again keeps its last record."""
        if report.failed:
            (self._crashed if report.when == "???" else self._failed).add(report.nodeid)
        if (payload := getattr(report, PAYLOAD, None)) is not None:
            self.has_run |= payload["ran"]
            self._schemas.update(payload.get("schemas", ()))
            key = report.nodeid, getattr(report, "worker_id", "")
            if (file := getattr(report, SETTINGS_USED, None)) is not None:
                self._settings_files[key] = file
            if len(payload) > 1:
                self._payloads[key] = payload
            else:
                self._payloads.pop(key, None)

    def report(self, vanished: Sequence["BaselineEntry"], *, finished: bool) -> "Report":
        from pytest_tfacc.coverage.inventory import SchemaInventory
        from pytest_tfacc.reports.baseline import in_order, still_stale
        from pytest_tfacc.reports.merging import one_of_each
        from pytest_tfacc.reports.record import BaselineEntry, CaseRecord, Report, TypeUse

        def listed(name: str) -> list[dict[str, Any]]:
            return [each for payload in self._payloads.values() for each in payload.get(name, ())]

        inventory = SchemaInventory()
        inventory.add_uses(map(TypeUse.model_validate, listed("uses")))
        for packed in self._schemas:
            inventory.add_schemas(packed)
        tests = {
            key: CaseRecord.model_validate(each["test"])
            for key, each in self._payloads.items()
            if "test" in each
        }
        accepted = in_order(map(BaselineEntry.model_validate, listed("accepted")))
        others = self._failed - {name for (name, _), test in tests.items() if test.outcome == "failed"}
        problems = [
            *(f"{name or 'The collection'} failed." for name in others),
            *(f"A worker crashed in {name}." for name in self._crashed),
            *([] if finished else ["The run stopped early."]),
        ]
        return Report(
            tests=one_of_each(tests.values()),
            coverage=inventory.coverage(),
            accepted=accepted,
            stale=still_stale([*map(BaselineEntry.model_validate, listed("stale")), *vanished], accepted),
            problems=sorted(map(without_control_codes, problems)),
        )
