"""A run as Markdown, for a job summary or a comment. Foreign text is in code, or else escaped."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pytest_tfacc.model.findings import MINOR
from pytest_tfacc.reports.explorations import SUMMARY_HEADINGS, by_type, summary_row, summary_sentence
from pytest_tfacc.reports.grouping import Group, finding_title, group_failures, notices_in
from pytest_tfacc.reports.record import CaseRecord, FindingRecord
from pytest_tfacc.reports.terminal import COVERAGE_HEADINGS, coverage_row, coverage_sentences, least_covered
from pytest_tfacc.reports.text import counted, some_of
from pytest_tfacc.reports.verdict import Verdict

# GitHub drops a job summary of more than 1 MiB.
_MOST_FAILURES = 30
_MOST_ROWS = 100
_MOST_TESTS = 5
_LONGEST_BLOCK = 6000
_LONGEST_SPAN = 300


def format_markdown(verdict: Verdict) -> str:
    failed = [test for test in verdict.report.tests if test.outcome == "failed"]
    parts = [
        f"## Acceptance tests {'failed' if verdict.reasons else 'passed'}",
        f"{verdict.tally}.",
        "\n".join(f"- {_prose(reason)}" for reason in verdict.reasons[:_MOST_ROWS]),
        *_groups("Findings", group_failures(failed)),
        *_failures(failed[:_MOST_FAILURES]),
        _more(len(failed) - _MOST_FAILURES, "more failed test"),
        *_groups("Notices", notices_in(verdict.report.tests)),
        *_baseline(verdict),
        *_explored(verdict),
        *_coverage(verdict),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _groups(title: str, groups: Sequence[Group]) -> Iterator[str]:
    if groups:
        yield f"### {title}"
        yield "\n".join(line for group in groups[:_MOST_ROWS] for line in _group(group))
        yield _more(len(groups) - _MOST_ROWS, "other")


def _group(group: Group) -> Iterator[str]:
    yield f"- {_span(group.title)}{MINOR * group.minor}, {group.count}"
    if group.summary:
        yield f"  - {_span(group.summary)}"
    yield f"  - {some_of([_span(test) for test in group.tests], _MOST_TESTS)}"


def _failures(tests: Sequence[CaseRecord]) -> Iterator[str]:
    explained: set[tuple[str, ...]] = set()

    def text_of(finding: FindingRecord) -> str:
        # Without a path, such as two errors of one resource type, equal findings may have other causes.
        key = finding_title(finding), *(() if finding.path else (finding.summary, finding.evidence))
        if key in explained:
            return str(finding).partition("\n")[0] + "\n\n  An equal finding is explained above."
        explained.add(key)
        return str(finding)

    for test in tests:
        findings = map(text_of, sorted(test.failures, key=lambda finding: finding.minor))
        yield f"### {_span(test.id)}"
        yield f"At {_span(str(test.place))}:" if test.place else ""
        yield _block("\n\n".join(filter(None, [*findings, test.message])), "text")
        yield _block(test.reproduce, "sh") if test.reproduce else ""


def _baseline(verdict: Verdict) -> Iterator[str]:
    report = verdict.report
    for title, entries in (("Stale baseline entries", report.stale), ("Accepted findings", report.accepted)):
        if entries:
            yield f"### {title}"
            rows = ([_cell(part) for part in entry.key] for entry in entries[:_MOST_ROWS])
            yield _table(["test", "finding", "address", "path"], rows)
            yield _more(len(entries) - _MOST_ROWS, "more finding")


def _explored(verdict: Verdict) -> Iterator[str]:
    if types := by_type(verdict.report.tests):
        yield "### Explored"
        rows = [summary_row(_cell(name), own) for name, own in types.items()]
        yield _table(SUMMARY_HEADINGS, rows[:_MOST_ROWS])
        yield _more(len(rows) - _MOST_ROWS, "more type")
        yield _prose(summary_sentence(types))


def _coverage(verdict: Verdict) -> Iterator[str]:
    if not verdict.coverage:
        return
    yield "### Coverage"
    if tested := [each for each in verdict.coverage if each.actions]:
        rows = map(coverage_row, least_covered(tested, _MOST_ROWS))
        yield _table(COVERAGE_HEADINGS, ([_cell(label), *rest] for label, *rest in rows))
        yield _more(len(tested) - _MOST_ROWS, "better covered type")
    yield from map(_prose, coverage_sentences(verdict))


def _more(count: int, noun: str) -> str:
    return f"And {counted(count, noun)}." if count > 0 else ""


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def _prose(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>&|~#!$@]|:(?! )|\b_|_\b", r"\\\g<0>", " ".join(text.split()))


def _cell(text: str) -> str:
    return _span(text).replace("|", "\\|") if text else ""


def _span(text: str) -> str:
    line = _cut(" ".join(text.split()), _LONGEST_SPAN)
    fence = _fence(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def _block(text: str, language: str) -> str:
    text = _cut(text, _LONGEST_BLOCK)
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."
