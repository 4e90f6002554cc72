"""Putting a test's record on its last report, which carries it to wherever the reports are written."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tfacc.model.findings import MINOR, Code, StepFailure
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.wiring.run.failures import (
    SETTINGS_FILE,
    failing_line,
    id_to_show,
    reproduce_command,
    with_settings_file,
)
from pytest_tfacc.wiring.run.notices import NOTICE, UNVERIFIABLE_STEP
from pytest_tfacc.wiring.run.observing import OBSERVER, Observer

if TYPE_CHECKING:
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.reports.record import CaseRecord, FindingRecord, Outcome

PAYLOAD = "tfacc_record"
"""A teardown report's attribute: a dict, which is nearly empty unless the test failed or more is wanted."""
SETTINGS_USED = "tfacc_settings_file"
"""Another: the test's `SETTINGS_FILE`, or `None` if it never read its settings."""
FINDING = "tfacc_finding"
"""The name among the user properties, which JUnit XML lists."""


@dataclass
class _Phases:
    outcome: Outcome = "passed"
    ran: bool = False
    seconds: float = 0
    raised: list[StepFailure] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    place: tuple[str, int] | None = None
    log: str = ""


_PHASES = pytest.StashKey[_Phases]()


class Records:
    def __init__(self, config: pytest.Config) -> None:
        self._wants_steps = bool(config.option.tfacc_report)
        self._wants_junit = bool(config.getoption("xmlpath", None))
        self._builds_seen: set[Hashable] = set()
        self._schemas_sent: set[int] = set()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        observer = item.stash.get(OBSERVER, None)
        if observer is None and item.get_closest_marker("tfacc") is None:
            return report
        phases = item.stash.setdefault(_PHASES, _Phases())
        phases.seconds += report.duration
        phases.ran |= call.when == "call" and (not report.skipped or hasattr(report, "wasxfail"))
        error = call.excinfo.value if call.excinfo else None
        phases.raised += [error] if isinstance(error, StepFailure) else []
        if report.failed:
            _note_failure(item, report, error, phases, observer)
        elif report.skipped and phases.outcome != "failed":
            phases.outcome = "xfailed" if phases.ran and hasattr(report, "wasxfail") else "skipped"
            skip = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
            phases.messages.append(getattr(report, "wasxfail", skip.removeprefix("Skipped: ")))
        if call.when == "teardown":
            setattr(report, PAYLOAD, self._payload(item, report, phases, observer))
            setattr(report, SETTINGS_USED, item.stash.get(SETTINGS_FILE, None))
            del item.stash[_PHASES]
            if observer:
                del item.stash[OBSERVER]
        return report

    def _payload(
        self, item: pytest.Item, report: pytest.TestReport, phases: _Phases, observer: Observer | None
    ) -> dict[str, Any]:
        payload: dict[str, Any] = {"ran": phases.ran}
        if self._wants_steps or self._wants_junit or phases.outcome == "failed":
            record = _record(item, phases, observer, with_steps=self._wants_steps)
            payload["test"] = record.model_dump()
            for each in record.findings:
                title = " ".join(filter(None, (each.status, each.code, each.subject)))
                report.user_properties.append((FINDING, f"{title}: {each.summary}{MINOR * each.minor}"))
        if observer and observer.usage:
            payload["uses"] = [use.model_dump() for use in observer.usage.uses.values()]
            payload["schemas"] = list(self._new_schemas(observer))
        if observer and observer.baseline:
            passed = phases.outcome == "passed"
            payload["accepted"] = [each.model_dump() for each in observer.baseline.accepted(passed=passed)]
            payload["stale"] = [each.model_dump() for each in observer.baseline.stale(passed=passed)]
        return payload

    def _new_schemas(self, observer: Observer) -> Iterator[str]:
        from pytest_tfacc.coverage.inventory import pack_schemas

        for spec in observer.context.providers.values():
            build = spec.source, spec.current.command, frozenset(spec.current.env.items())
            if build not in self._builds_seen and (schemas := description_of(spec.current).schemas):
                self._builds_seen.add(build)
                if hash(packed := pack_schemas(spec.source, schemas)) not in self._schemas_sent:
                    self._schemas_sent.add(hash(packed))
                    yield packed


def _note_failure(
    item: pytest.Item,
    report: pytest.TestReport,
    error: BaseException | None,
    phases: _Phases,
    observer: Observer | None,
) -> None:
    if phases.outcome != "failed":
        file, line = failing_line(item, error)
        phases.outcome, phases.messages = "failed", []
        phases.place = os.path.relpath(file, item.config.rootpath), line
    if not isinstance(error, StepFailure):
        crash = getattr(report.longrepr, "reprcrash", None)
        phases.messages.append(without_control_codes(crash.message if crash else str(report.longrepr)))
    elif item.path.suffix == ".go":
        phases.messages += getattr(error, "__notes__", ())  # Go's own message.
    if observer and not item.config.option.fulltrace:
        _hide_secrets(report, observer)
    ending = f"To reproduce:\n  {reproduce_command(item, observer.clean if observer else str)}"
    if add_section := getattr(report.longrepr, "addsection", None):
        add_section("tfacc", ending)
    elif isinstance(report.longrepr, str):
        report.longrepr += f"\n\n{ending}"
    if observer and (log := _provider_log(observer, error, report.longreprtext)):
        phases.log = log
        report.sections.append((f"Captured provider log {report.when}", log))


def _provider_log(observer: Observer, error: BaseException | None, shown: str) -> str:
    if not isinstance(error, StepFailure):
        return observer.provider_log(None, (), shown)
    step = next((step for step, _ in reversed(observer.steps) if _is_of(step, error)), None)
    return observer.provider_log(step, error.findings, shown)


def _hide_secrets(report: pytest.TestReport, observer: Observer) -> None:
    """Replaces pytest's own traceback if it shows a secret, as an `assert` on the state can."""
    if crash := getattr(report.longrepr, "reprcrash", None):
        text = without_control_codes(f"{crash.message.partition(chr(10))[0]}\n\n{report.longreprtext}")
        if (cleaned := observer.clean(text)) != text:
            report.longrepr = cleaned


def _record(item: pytest.Item, phases: _Phases, observer: Observer | None, *, with_steps: bool) -> CaseRecord:
    from pytest_tfacc.reports.record import CaseRecord, Place
    from pytest_tfacc.reports.step_records import step_record

    def clean(text: str) -> str:
        # A response that is not UTF-8 leaves surrogates, which neither JSON nor xdist can carry.
        text = observer.clean(text) if observer else without_control_codes(text)
        return text.encode(errors="replace").decode()

    steps = observer.steps if observer and with_steps else []
    return CaseRecord(
        id=id_to_show(item, clean),
        engine=observer.engine if observer else "",
        outcome=phases.outcome,
        seconds=round(phases.seconds, 3),
        findings=list(_findings(item, phases, observer, clean)),
        steps=[step_record(step, seconds, clean) for step, seconds in steps],
        explorations=observer.explorations if observer else [],
        notices=[clean(str(text)) for name, text in item.user_properties if name == NOTICE],
        unverifiable=[str(step) for name, step in item.user_properties if name == UNVERIFIABLE_STEP],
        message=clean("\n\n".join(phases.messages)),
        place=Place(file=phases.place[0], line=phases.place[1]) if phases.place else None,
        reproduce=reproduce_command(item, clean) if phases.outcome == "failed" else "",
        log=clean(phases.log),
    )


def _findings(
    item: pytest.Item, phases: _Phases, observer: Observer | None, clean: Callable[[str], str]
) -> Iterator[FindingRecord]:
    """A finding that the test caught, or that its xfail mark foresaw, is `expected`."""
    from pytest_tfacc.reports.step_records import finding_record

    has_failed = phases.outcome == "failed"
    seen = observer.findings if observer else []
    for step, finding, status in seen:
        if status == "failed":
            is_raised = any(_is_of(step, failure) for failure in phases.raised)
            if step.kind == "teardown" and not is_raised and finding.code == Code.CASSETTE_MISS:
                continue  # A replay that stopped early has other objects to delete than the recording had.
            status = "failed" if has_failed and (is_raised or step.kind == "teardown") else "expected"
        yield finding_record(with_settings_file(finding, item), status, step.number, clean)
    for failure in phases.raised:
        if not any(_is_of(step, failure) for step, _, _ in seen):
            status = "failed" if has_failed else "expected"
            for finding in failure.findings:
                yield finding_record(with_settings_file(finding, item), status, None, clean)


def _is_of(step: Step, failure: StepFailure) -> bool:
    """The failure of a Go test may be of several steps."""
    return any(each.partition(" (")[0] == step.title for each in failure.step.split(", "))
