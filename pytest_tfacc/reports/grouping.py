"""Grouping the findings and notices that repeat, since one bug shows in every test of its resource."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.findings import MINOR
from pytest_tfacc.reports.text import counted, times

if TYPE_CHECKING:
    from pytest_tfacc.reports.record import CaseRecord, FindingRecord

_KEY = r'(?:\[(?:\d+|"[^"\n]*")\])?'
_ADDRESS = re.compile(rf"(?<![\w./-])(?:module\.[\w-]+{_KEY}\.)*((?:data\.)?[a-z0-9]+_\w+)\.[\w-]+{_KEY}")
_STEP = re.compile(r"\bstep \d+")
_MOST_TESTS = 3


@dataclass(frozen=True)
class Group:
    title: str
    occurrences: list[str]
    """The id of the test, for each time that it came."""
    summary: str = ""
    minor: bool = False

    @property
    def tests(self) -> list[str]:
        return list(dict.fromkeys(self.occurrences))

    @property
    def count(self) -> str:
        """Such as `18 times in 6 tests`."""
        return f"{times(len(self.occurrences))} in {counted(len(self.tests), 'test')}"

    @property
    def heading(self) -> str:
        return self.title + MINOR * self.minor

    def some_tests(self, *, verbose: bool = False) -> list[str]:
        """Lines for a terminal: the first few ids and the number of the others, or all if `verbose`."""
        tests = self.tests
        if verbose or len(tests) <= _MOST_TESTS:
            return tests
        return [*tests[:_MOST_TESTS], f"... and {len(tests) - _MOST_TESTS:,} more"]


def finding_title(finding: FindingRecord) -> str:
    """Its code, resource type and path, which equal findings share."""
    subject = ".".join(filter(None, (_type_of(finding.address or ""), finding.path)))
    return f"{finding.code} {subject}".rstrip()


def group_failures(tests: Iterable[CaseRecord]) -> list[Group]:
    """Groups the findings that failed a test. The most frequent come first, and minor ones last."""
    equal: dict[str, list[tuple[str, FindingRecord]]] = {}
    for test in tests:
        for finding in test.failures:
            equal.setdefault(finding_title(finding), []).append((test.id, finding))
    groups = []
    for title, members in equal.items():
        # A group is minor only if all its findings are.
        first, *others = sorted((finding for _, finding in members), key=lambda finding: finding.minor)
        summary = "For example: " * any(each.summary != first.summary for each in others) + first.summary
        groups.append(Group(title, [test for test, _ in members], summary, first.minor))
    return _in_order(groups)


def group_notices(notices: Iterable[tuple[str, str]]) -> list[Group]:
    """Groups pairs of a test's id and a text. Texts may differ in a resource's name and a step's number."""
    equal: dict[str, list[tuple[str, str]]] = {}
    for test, text in sorted(notices):
        equal.setdefault(_STEP.sub("a step", _ADDRESS.sub(r"\1.*", text)), []).append((test, text))
    groups = []
    for general, members in equal.items():
        first, *others = {text for _, text in members}
        groups.append(Group(general if others else first, [test for test, _ in members]))
    return _in_order(groups)


def notices_in(tests: Iterable[CaseRecord]) -> list[Group]:
    return group_notices((test.id, text) for test in tests for text in test.notices)


def _in_order(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: (group.minor, -len(group.occurrences)))


def _type_of(address: str) -> str:
    try:
        parsed = Address.parse(address)
    except ValueError:
        return address
    if parsed.type in ("provider", "output", "var", "local", "check"):
        return address
    return parsed.type if parsed.mode == ResourceMode.MANAGED else f"{parsed.mode}.{parsed.type}"
