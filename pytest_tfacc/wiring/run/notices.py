"""What is worth telling about a test that did not fail for it."""

import threading
import time
import warnings
from collections import Counter
from collections.abc import Callable

import pytest

from pytest_tfacc.model.operations import Operation
from pytest_tfacc.reports.text import unverifiable_steps

NOTICE = "tfacc_notice"
"""The name among a report's user properties, which reach the summary under xdist too."""
UNVERIFIABLE_STEP = "tfacc_unverifiable_step"
"""Another: the title of a step whose main check could not run."""

_TICK_SECONDS = 0.1
_PAUSE_SECONDS = 0.4
_LEAST_SLEEP_SECONDS = 2


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    properties = [
        (name, report.nodeid, str(text))
        for reports in terminalreporter.stats.values()
        for report in reports
        if getattr(report, "when", None) == "teardown"
        for name, text in getattr(report, "user_properties", ())
    ]
    if notices := [(test, text) for name, test, text in properties if name == NOTICE]:
        _show_notices(terminalreporter, notices)
    if steps := Counter(test for name, test, _ in properties if name == UNVERIFIABLE_STEP):
        terminalreporter.line(f"tfacc: {unverifiable_steps(steps.values())}.", yellow=True)


def _show_notices(terminalreporter: pytest.TerminalReporter, notices: list[tuple[str, str]]) -> None:
    from pytest_tfacc.reports.grouping import group_notices

    terminalreporter.section("tfacc notices")
    for group in group_notices(notices):
        tests = group.some_tests(verbose=terminalreporter.verbosity > 0)
        if len(group.occurrences) == 1:
            terminalreporter.line(f"{tests[0]}: {group.title}")
        else:
            terminalreporter.line("\n  ".join([f"{group.count}: {group.title}", *tests]))


class SleepWatch:
    """Adds up the pauses in which a provider is changing or reading an object, and makes no call."""

    def __init__(
        self,
        operation: Callable[[], Operation | None],
        call_count: Callable[[], int],
        advice: Callable[[Operation], str],
    ) -> None:
        self._advice = advice
        self._look: Callable[[], tuple[Operation | None, int]] = lambda: (operation(), call_count())
        self._slept: dict[Operation, float] = {}
        self._started = time.monotonic()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="tfacc-sleep-watch", daemon=True)
        self._thread.start()

    def stop(self) -> list[str]:
        """Stops watching, and returns a notice if the pauses were most of the test."""
        self._stopped.set()
        self._thread.join()
        slept, total = sum(self._slept.values()), time.monotonic() - self._started
        if slept < max(_LEAST_SLEEP_SECONDS, total / 2):
            return []
        longest = max(self._slept, key=self._slept.__getitem__)
        notice = f"the provider slept for about {slept:.0f} s of {total:.0f} s, longest in {longest}."
        return [f"{notice} {self._advice(longest)}".rstrip()]

    def _watch(self) -> None:
        seen, since = self._look(), time.monotonic()
        while not self._stopped.is_set():
            is_last = self._stopped.wait(_TICK_SECONDS)
            if (now := self._look()) != seen or is_last:
                operation, pause = seen[0], time.monotonic() - since
                if (
                    operation
                    and operation.action in ("create", "update", "delete", "refresh")
                    and pause >= _PAUSE_SECONDS
                ):
                    self._slept[operation] = self._slept.get(operation, 0) + pause
                seen, since = now, time.monotonic()


def warn_of_silent_providers(names: set[str]) -> None:
    """Warns of each provider that talks to a server, and changed objects with no call seen."""
    for name in sorted(names):
        message = (
            f"provider {name} made no HTTP call through the recorder, so its traffic is neither "
            "recorded nor replayed. If it calls a loopback address or ignores HTTPS_PROXY, "
            "list its API's URL in its `local_endpoints` setting."
        )
        warnings.warn(message, stacklevel=1)
