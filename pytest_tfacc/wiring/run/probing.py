"""Choosing a test's probes, giving them providers of their own, and summing up what they verified."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.findings import Finding, UsageError
from pytest_tfacc.model.probe_names import LEFT_OUT, OBJECT, PROBES, UNVERIFIABLE, ProbeCounts, chosen_probes
from pytest_tfacc.reports.text import columns, counted

if TYPE_CHECKING:
    from pytest_tfacc.engines.modules import Configuration
    from pytest_tfacc.engines.protocol import EngineContext
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.providers.spec import ProviderSpec
    from pytest_tfacc.recorder.recorder import Recorder
    from pytest_tfacc.settings.models import Settings

_COUNTS = pytest.StashKey[ProbeCounts]()
_PAYLOAD = "tfacc_probes"
"""The attribute of a teardown report, which reaches the summary under xdist too."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "teardown" and (counts := item.stash.get(_COUNTS, None)):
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


def probing(
    item: pytest.Item,
    settings: Settings,
    context: EngineContext,
    recorder: Recorder,
    replay_providers: Callable[[], Mapping[str, ProviderSpec]],
    notices: list[str],
) -> Callable[[Step, Configuration | None], Iterable[Finding]]:
    """Gives a check that also takes the step's config. It vets the `ordered` setting, and runs the probes."""
    counts: ProbeCounts = {probe: Counter() for probe in probes_of(item, settings)}
    item.stash[_COUNTS] = counts
    prober = None
    if counts and any(spec.current.attachment for spec in context.providers.values()):
        notices.append("no probe ran, since probes start providers of their own and one is attached")
    elif counts:
        from pytest_tfacc.probes.prober import Prober

        own = _own_context(settings, context, recorder, replay_providers())
        prober = Prober(
            counts,
            settings.timeout,
            own,
            recorder,
            lambda text: notices.append(recorder.redactor.redact(text)),
        )

    def check(step: Step, config: Configuration | None) -> Iterable[Finding]:
        # An earlier release may have had a set where there is a list now.
        if settings.ordered and step.kind in ("apply", "plan") and config and config.release is None:
            from pytest_tfacc.probes.declared_order import refuse_ordered_sets

            refuse_ordered_sets(step, settings)
        return prober.check(step, config) if prober else ()

    return check


def _own_context(
    settings: Settings, context: EngineContext, recorder: Recorder, providers: Mapping[str, ProviderSpec]
) -> EngineContext:
    from pytest_tfacc.engines.protocol import EngineContext
    from pytest_tfacc.probes.harness.sandbox import START_SECONDS

    launcher = replace(
        context.launcher,
        log=context.launcher.log.with_name("probes.log"),
        environment=lambda own: _uncounted(recorder.routes.probe_environment(own)),
        timeout=min(settings.timeout, START_SECONDS),
        on_secrets=tuple,
    )
    return EngineContext(providers, launcher, context.scratch)


def _uncounted(environment: Mapping[str, str]) -> dict[str, str]:
    """What only a probe ran is not covered by the tests."""
    return {name: value for name, value in environment.items() if name != "GOCOVERDIR"}
