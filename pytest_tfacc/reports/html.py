"""A run as one HTML page, which loads nothing and runs no script."""

import re
from pathlib import Path

import jinja2

from pytest_tfacc.reports.coverage import RESOURCE_ACTIONS, Share
from pytest_tfacc.reports.grouping import group_failures, notices_in
from pytest_tfacc.reports.record import CaseRecord, StepRecord
from pytest_tfacc.reports.text import counted, some_of
from pytest_tfacc.reports.timeline import Timeline, lay_out
from pytest_tfacc.reports.verdict import Verdict

_DIFF_LINE = re.compile(r"\s*(-/\+|\+/-|[-+~#])")
_DIFF_CLASSES = {"+": "add", "-": "remove", "~": "change", "#": "aside", "-/+": "change", "+/-": "change"}


def format_html(verdict: Verdict) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "some_of": some_of, "diff_class": _diff_class}
    environment.globals |= {"timelines": _timelines, "Share": Share, "ACTIONS": RESOURCE_ACTIONS}
    tests = sorted(verdict.report.tests, key=lambda test: (test.outcome != "failed", not test.findings))
    return environment.get_template("report.html").render(
        verdict=verdict,
        report=verdict.report,
        tests=tests,
        findings=group_failures(tests),
        notices=notices_in(tests),
    )


def _timelines(test: CaseRecord) -> list[tuple[StepRecord, Timeline]]:
    known: dict[tuple[str, str], str] = {}
    return [(step, lay_out(step, known)) for step in test.steps]


def _diff_class(line: str) -> str:
    symbol = _DIFF_LINE.match(line)
    return _DIFF_CLASSES[symbol[1]] if symbol else ""
