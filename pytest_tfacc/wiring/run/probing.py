"""Choosing a test's probes, and summing up what they verified."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.probe_names import (
    LEFT_OUT,
    OBJECT,
    PROBES,
    UNVERIFIABLE,
    ProbeCounts,
    chosen_probes,
    probe_of,
)
from pytest_tfacc.reports.text import columns, counted

if TYPE_CHECKING:
    import pluggy

    from pytest_tfacc.probes.protocol import Probe
    from pytest_tfacc.settings.models import Settings

PROBE_COUNTS = pytest.StashKey[ProbeCounts]()
_PAYLOAD = "tfacc_probes"
"""The attribute of a teardown report, which reaches the summary under xdist too."""


def pytest_collection_finish(session: pytest.Session) -> None:
    """Refuses a mistyped name, now that each conftest.py is loaded. Under xdist each test does that."""
    config = session.config
    if config.option.tfacc_probe and not hasattr(config, "workerinput"):
        try:
            chosen_probes(config.option.tfacc_probe, offered_probes(config.hook), "--tfacc-probe")
        except UsageError as error:
            raise pytest.UsageError(error) from None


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
        names = [*filter(totals.__contains__, PROBES), *sorted(totals.keys() - PROBES)]
        rows = [(probe, _described(totals[probe])) for probe in names]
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


def offered_probes(hook: pluggy.HookRelay) -> dict[str, Probe]:
    return {name: each for own in reversed(hook.pytest_tfacc_probes()) for name, each in own.items()}


def probes_of(item: pytest.Item, settings: Settings) -> frozenset[str]:
    """Gives the names of a test's probes. The nearest marker decides, then the option, then the setting."""
    marker = item.get_closest_marker("tfacc_probe")
    if not (marker or item.config.option.tfacc_probe or settings.probes):
        return frozenset()
    # A conftest.py offers its probes only to the tests below it, but the run may name them for all.
    offered, anywhere = offered_probes(item.ihook), offered_probes(item.config.hook)
    chosen = chosen_probes(settings.probes, anywhere, settings.place(("probes",)))
    if marker and marker.kwargs:
        raise UsageError('tfacc_probe: it takes only names, as in tfacc_probe("order", "drift").')
    if marker:
        return chosen_probes(marker.args or ["all"], offered, "tfacc_probe")
    if entries := item.config.option.tfacc_probe:
        chosen = chosen_probes(entries, anywhere, "--tfacc-probe")
    return chosen.intersection(map(probe_of, offered))
