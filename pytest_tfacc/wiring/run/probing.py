"""Choosing a test's probes, and summing up what they verified."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.probe_names import LEFT_OUT, OBJECT, PROBES, UNVERIFIABLE, ProbeCounts, chosen_probes
from pytest_tfacc.reports.text import columns, counted

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings

PROBE_COUNTS = pytest.StashKey[ProbeCounts]()
_PAYLOAD = "tfacc_probes"
"""The attribute of a teardown report, which reaches the summary under xdist too."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "teardown" and (counts := item.stash.get(PROBE_COUNTS, None)):
        setattr(report, _PAYLOAD, {probe: dict(units) for probe, units in counts.items()})
    return report


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    totals: ProbeCounts = {}
    for reports in terminalreporter.stats.values():
        for report in reports:
            for probe, units in getattr(report, _PAYLOAD, {}).items():
                totals.setdefault(probe, Counter()).update(units)
    if totals:
        terminalreporter.section("tfacc probes")
        rows = [(probe, _described(totals[probe])) for probe in PROBES if probe in totals]
        terminalreporter.line(columns(rows, gaps=(2,)))


def _described(units: Counter[str]) -> str:
    own = sorted(set(+units) - {OBJECT, UNVERIFIABLE, LEFT_OUT}, key=lambda unit: (len(unit), unit))
    verified = ", ".join(counted(units[unit], unit) for unit in own) or "nothing verified"
    parts = [f"{counted(units[OBJECT], OBJECT)}: {verified}"]
    if units[UNVERIFIABLE]:
        parts.append(f"{units[UNVERIFIABLE]:,} unverifiable")
    if units[LEFT_OUT]:
        parts.append(f"{counted(units[LEFT_OUT], OBJECT)} left out, in whole or in part")
    return "; ".join(parts)


def probes_of(item: pytest.Item, settings: Settings) -> frozenset[str]:
    """The nearest marker decides, then the command line, then the setting."""
    marker = item.get_closest_marker("tfacc_probe")
    if marker is None:
        return chosen_probes(item.config.option.tfacc_probe or settings.probes)
    try:
        if marker.kwargs:
            raise ValueError('it takes only names, as in tfacc_probe("order", "drift")')
        return chosen_probes(marker.args or ["all"])
    except ValueError as error:
        raise UsageError(f"tfacc_probe: {error}.") from None
