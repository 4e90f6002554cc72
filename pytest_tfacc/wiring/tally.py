"""Gathering the records that ride on pytest's reports."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pytest

from pytest_tfacc.reports.text import without_control_codes
from pytest_tfacc.wiring.records import PAYLOAD, SETTINGS_USED

if TYPE_CHECKING:
    from pytest_tfacc.reports.record import BaselineEntry, Report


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
        """How many tests used each. An empty name stands for no file."""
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
        from pytest_tfacc.reports.baseline import in_order, still_stale
        from pytest_tfacc.reports.merging import one_of_each
        from pytest_tfacc.reports.record import BaselineEntry, CaseRecord, Report, TypeUse
        from pytest_tfacc.steps.census import Census

        def listed(name: str) -> list[dict[str, Any]]:
            return [each for payload in self._payloads.values() for each in payload.get(name, ())]

        census = Census()
        census.add_uses(map(TypeUse.model_validate, listed("uses")))
        for packed in self._schemas:
            census.add_schemas(packed)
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
            coverage=census.coverage(),
            accepted=accepted,
            stale=still_stale([*map(BaselineEntry.model_validate, listed("stale")), *vanished], accepted),
            problems=sorted(map(without_control_codes, problems)),
        )
