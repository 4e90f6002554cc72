"""What the reports show of exploring."""

import json
import re

from markdown_it import MarkdownIt

from pytest_tfacc.commands.main import main
from pytest_tfacc.reports.html import format_html
from pytest_tfacc.reports.markdown import format_markdown
from pytest_tfacc.reports.record import CaseRecord, ExperimentRecord, ExplorationRecord, Report
from pytest_tfacc.reports.verdict import Verdict
from tests.support.providers import quirky_lab

HOSTILE = '"><img src=x> | `a`'


def row_in(page, path):
    """The outcome in each cell of an attribute's row, by the column's heading."""
    kinds = re.findall(r'<th scope="col">(.*?)</th>', page)[1:]
    row = re.search(rf'<th scope="row">{path}</th>(.*?)</tr>', page, re.DOTALL)[1]
    cells = [re.search(r'aria-label="(.*?)"', cell) for cell in row.split("</td>")]
    return {kind: cell[1] for kind, cell in zip(kinds, cells, strict=False) if cell}


def verdict_of(*explorations):
    return Verdict(Report(tests=[CaseRecord(id="t", outcome="passed", explorations=explorations)]))


def test_a_run_and_its_merge_show_what_was_explored(project, capsys):
    command = json.dumps(quirky_lab()["command"])
    project.settings(f'[providers.lab]\ncommand = {command}\nenv.LAB_QUIRKS = "deaf"')
    project.test("""
        def test_it(tfacc):
            tfacc.apply('resource "lab_thing" "t" {\\nname = "t"\\nzone = "a"\\n}')
            skip = ["size", "tags", "ports", "items", "tier", "password", "payload"]
            tfacc.explore(values={"zone": ["b"]}, skip=skip)
    """)
    project.run(*(f"--tfacc-report=out.{suffix}" for suffix in ("json", "md", "html")))
    capsys.readouterr()

    assert main(["merge", "out.json", "--report=merged.html"]) == 1

    assert re.search(r"^lab_thing +2/\d+ +[1-9]\d* +1 +\d+$", capsys.readouterr().out, re.MULTILINE)
    assert re.search(r"### Explored\n\n.*\n.*\n\| `lab_thing` \| 2/", (project.path / "out.md").read_text())
    for name in ("out.html", "merged.html"):
        page = (project.path / name).read_text()
        assert row_in(page, "zone")["change"] == "with a finding"
        assert row_in(page, "name")["change"] == "passed"
        assert set(row_in(page, "size").values()) == {"skipped"}


def test_a_finding_is_not_hidden_by_the_other_experiments_of_its_cell():
    experiments = [
        ExperimentRecord(path=path, kind=kind, outcome=outcome)
        for path, kind, outcome in [
            ("a", "set", "passed"),
            ("a", "set", "finding"),
            ("a", "remove", "unrecorded"),
            ("b", "set", "refused"),
            ("", "import", "passed"),
        ]
    ]
    verdict = verdict_of(ExplorationRecord(address="x_y.z", type="x_y", experiments=experiments))

    assert row_in(format_html(verdict), "a") == {"set": "with a finding", "remove": "with no recording"}
    assert "| `x_y` | 1/2 | 2 | 1 | 2 |" in format_markdown(verdict)


def test_foreign_text_stays_text():
    experiments = [
        ExperimentRecord(path=p, kind=HOSTILE, outcome="refused", note=HOSTILE) for p in ("", HOSTILE)
    ]
    verdict = verdict_of(
        ExplorationRecord(address=HOSTILE, type=HOSTILE, experiments=experiments),
        ExplorationRecord(address="x_y.z", type="x_y", note=HOSTILE),
    )

    rendered = MarkdownIt("gfm-like", {"linkify": False}).render(format_markdown(verdict))

    for page in (format_html(verdict), rendered):
        assert "&lt;img src=x&gt;" in page
        assert "<img" not in page


def test_a_run_that_explored_nothing_says_nothing_of_it():
    assert "Explored" not in format_html(verdict_of()) + format_markdown(verdict_of())
