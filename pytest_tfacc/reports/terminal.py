"""Findings, coverage and stale entries, for a terminal. The length does not grow with the provider's size."""

import textwrap
from collections.abc import Iterator, Sequence

from pytest_tfacc.reports.coverage import RESOURCE_ACTIONS, Share
from pytest_tfacc.reports.explorations import SUMMARY_HEADINGS, by_type, summary_row, summary_sentence
from pytest_tfacc.reports.grouping import Group
from pytest_tfacc.reports.record import BaselineEntry, TypeCoverage
from pytest_tfacc.reports.text import columns, counted, some_of
from pytest_tfacc.reports.verdict import Verdict

COVERAGE_HEADINGS = ("type", *RESOURCE_ACTIONS, "set", "changed", "removed")
_MOST_ROWS = 30
_MOST_UNTESTED = 4
_MOST_UNSET = 40
_LONGEST_SUMMARY = 200


def format_findings(groups: Sequence[Group], *, verbose: bool = False) -> str:
    shown = groups if verbose else groups[:_MOST_ROWS]
    lines = ["Findings, by code, resource type and path:"]
    for group in shown:
        lines += [
            f"  {' '.join(group.heading.split())}, {group.count}",
            f"    {textwrap.shorten(group.summary, _LONGEST_SUMMARY, placeholder=' ...')}",
            *(f"      {test}" for test in group.some_tests(verbose=verbose)),
        ]
    if len(shown) < len(groups):
        lines.append(f"  ... and {len(groups) - len(shown):,} more; -v lists them all.")
    return "\n".join(lines)


def format_coverage(verdict: Verdict, *, verbose: bool = False) -> str:
    if not verdict.coverage:
        return "No resource type or data source to count."
    tested = [each for each in verdict.coverage if each.actions]
    shown = tested if verbose else least_covered(tested, _MOST_ROWS)
    heading, *rows = columns([COVERAGE_HEADINGS, *map(coverage_row, shown)], gaps=[2] * 7).splitlines()
    lines = [heading] if shown else []
    for each, row in zip(shown, rows, strict=True):
        lines.append(row)
        if verbose and each.unset:
            lines += _wrapped(f"never set: {some_of(each.unset, _MOST_UNSET)}", "    ")
    if len(shown) < len(tested):
        lines.append(f"... and {len(tested) - len(shown):,} better covered; -v lists them all.")
    lines += [""] * bool(lines)
    lines += (line for sentence in coverage_sentences(verdict) for line in _wrapped(sentence))
    return "\n".join(lines)


def format_explored(verdict: Verdict, *, verbose: bool = False) -> str:
    if not (types := by_type(verdict.report.tests)):
        return ""
    rows = [summary_row(name, own) for name, own in types.items()]
    shown = rows if verbose else rows[:_MOST_ROWS]
    lines = [columns([SUMMARY_HEADINGS, *shown], gaps=[2] * 4)]
    if len(shown) < len(rows):
        lines.append(f"... and {len(rows) - len(shown):,} more; -v lists them all.")
    return "\n".join([*lines, "", *_wrapped(summary_sentence(types))])


def least_covered(types: Sequence[TypeCoverage], most: int) -> list[TypeCoverage]:
    """In the order given."""
    shares = [len(each.set) / each.attributes if each.attributes else 1 for each in types]
    return [types[index] for index in sorted(sorted(range(len(types)), key=shares.__getitem__)[:most])]


def coverage_row(each: TypeCoverage) -> list[str]:
    if each.kind != "resource":
        marks = [*each.actions, "", "", ""]
    else:
        marks = ["yes" if action in each.actions else "-" for action in RESOURCE_ACTIONS]
    counts = [f"{len(paths):,}" if each.kind == "resource" else "" for paths in (each.changed, each.removed)]
    return [each.label, *marks, f"{len(each.set):,}/{each.attributes:,}", *counts]


def coverage_sentences(verdict: Verdict) -> Iterator[str]:
    for kind, noun in (("resource", "resource"), ("data", "data source"), ("action", "action")):
        types = [each for each in verdict.coverage if each.kind == kind]
        if untested := [each.type for each in types if not each.actions]:
            names = some_of(untested, _MOST_UNTESTED)
            yield f"Not tested: {len(untested):,} of {counted(len(types), noun)} ({names})."
    in_tested = sum(each.attributes for each in verdict.counted if each.actions)
    aside = f"; in the tested types, {Share(verdict.share.part, in_tested)}"
    yield f"Attributes set: {verdict.share}{aside if 0 < in_tested < verdict.share.whole else ''}."


def format_stale(stale: Sequence[BaselineEntry]) -> str:
    heading = "Stale in the baseline, since no longer found; --tfacc-update-baseline removes them:"
    return "\n".join([heading, *(f"  {entry}" for entry in stale)])


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        text, 100, initial_indent=indent, subsequent_indent=f"{indent}  ", break_long_words=False
    )
