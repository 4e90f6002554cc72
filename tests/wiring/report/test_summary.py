"""The end of a run: equal findings and notices in groups, minor findings, and the settings in use."""

import json
import re

import pytest

from pytest_tfacc.reports.grouping import group_failures, group_notices
from pytest_tfacc.reports.record import CaseRecord, FindingRecord

REPEATS = """
    import pytest
    from faults import find

    @pytest.mark.parametrize("name", "abcde")
    def test_minor(tfacc, name, record_property):
        record_property("tfacc_notice", f"demo_server.{name} was skipped")
        fields = {"code": "gone", "path": "id", "evidence": "the proof", "minor": "yes"}
        find(tfacc, {**fields, "address": f"demo_server.{name}"})

    def test_grave(tfacc):
        find(tfacc, {"code": "slight", "minor": "yes"}, {"code": "odd"}, {"code": "known"}, allow="known")
"""


def test_equal_findings_and_notices_are_grouped_everywhere_with_minor_ones_last(faulty):
    faulty.test(REPEATS)

    result = faulty.run(
        "--junitxml=out.xml", *(f"--tfacc-report=out.{end}" for end in ("json", "md", "html"))
    )

    lines = result.stdout.lines
    start = lines.index("Findings, by code, resource type and path:")
    five = [*(f"test_it.py::test_minor[{name}]" for name in "abc"), "... and 2 more"]
    assert lines[start + 1 : start + 11] == [
        "  odd terraform_data, once in 1 test",
        "    it is wrong",
        "      test_it.py::test_grave",
        "  gone demo_server.id (minor), 5 times in 5 tests",
        "    it is wrong",
        *(f"      {line}" for line in five),
        "  slight terraform_data (minor), once in 1 test",
    ]
    start = lines.index("5 times in 5 tests: demo_server.* was skipped")
    assert lines[start + 1 : start + 5] == [f"  {line}" for line in five]
    result.stdout.fnmatch_lines(["tfacc[[]odd] *: it is wrong", "tfacc[[]slight] *: it is wrong (minor)"])
    markdown, page, junit = ((faulty.path / f"out.{end}").read_text() for end in ("md", "html", "xml"))
    assert "- `gone demo_server.id` (minor), 5 times in 5 tests" in markdown
    assert "- `demo_server.* was skipped`, 5 times in 5 tests" in markdown
    assert markdown.count("the proof") == 1
    assert re.search(r"gone demo_server.id<.*?>minor<.*?5 times in 5 tests.*?test_minor\[e\]", page, re.S)
    assert page.count("5 times in 5 tests") == 2
    assert junit.count('value="failed gone demo_server.a.id: it is wrong (minor)"') == 1
    report = json.loads((faulty.path / "out.json").read_text())
    minor = {each["code"]: each["minor"] for each in report["tests"][0]["findings"]}
    assert (report["version"], minor) == (1, {"slight": True, "odd": False, "known": False})


def test_findings_are_equal_only_in_code_type_and_path():
    def finding(address, path="size", code="odd", summary="wrong", **fields):
        return FindingRecord(
            code=code, status="failed", address=address, path=path, summary=summary, **fields
        )

    findings = [
        finding("a_b.one", minor=True),
        finding('module.m[0].a_b.two["k"]', summary="worse"),
        finding("data.a_b.one"),
        finding("a_b.one", path="name"),
        finding("a_b.one", code="other"),
        finding("provider.a", path=None),
        finding(None, path=None),
    ]

    first, *others = group_failures([CaseRecord(id="t", outcome="failed", findings=findings)])

    assert (first.heading, first.count) == ("odd a_b.size", "2 times in 1 test")
    assert first.summary == "For example: worse"
    titles = ["odd data.a_b.size", "odd a_b.name", "other a_b.size", "odd provider.a", "odd"]
    assert [each.title for each in others] == titles


def test_notices_that_differ_in_more_than_a_name_or_a_step_stay_apart():
    texts = ["a_b.x.size in step 1", "a_b.y[0].size in step 2", "a_b.x.name in step 1", "3 read", "4 read"]

    titles = [group.title for group in group_notices(("t", text) for text in texts)]

    assert titles == ["a_b.*.size in a step", "3 read", "4 read", "a_b.x.name in step 1"]


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_each_settings_file_in_use_is_named(project, options):
    project.write("a/tfacc.toml", "")
    project.write("b/pyproject.toml", "[tool.tfacc]")
    for name in ("a/test_1.py", "a/test_2.py", "b/test_3.py", "c/test_4.py"):
        project.write(name, "def test_it(tfacc): pass")

    lines = ["Settings files:", "  a/tfacc.toml (2 tests)", "  b/pyproject.toml (1 test)", "  none (1 test)"]
    project.run(*options).stdout.fnmatch_lines(lines, consecutive=True)


@pytest.mark.parametrize(
    ("file", "table", "where"),
    [
        ("tfacc.toml", "[providers.demo]", "The settings are in tfacc.toml."),
        ("pyproject.toml", "[tool.tfacc.providers.demo]", "are in pyproject.toml, under [tool.tfacc]."),
        ("none", "[providers.demo]", "There is no settings file yet."),
    ],
)
def test_advice_to_add_a_setting_names_the_file(project, file, table, where):
    project.write(file, "[tool.tfacc]" if file == "pyproject.toml" else "")
    project.test("""def test_it(tfacc): tfacc.apply('resource "demo_server" "a" {}')""")

    result = project.run("--tfacc-report=out.md")

    assert f"Settings file: {file}" in result.stdout.lines
    for text in (result.stdout.str(), (project.path / "out.md").read_text()):
        assert table in text
        assert where in text


def test_lines_to_paste_are_spelled_for_the_file_in_use(faulty):
    (faulty.path / "tfacc.toml").unlink()
    faulty.write("pyproject.toml", "[tool.tfacc]")
    faulty.test("""
        from faults import find

        def test_it(tfacc):
            find(tfacc, {"code": "odd", "fix": "Add [providers.demo]"})
    """)

    assert "Add [tool.tfacc.providers.demo]" in faulty.failure()


def test_other_failures_do_not_speak_of_the_settings(project):
    project.test("def test_it(tfacc): tfacc.apply('broken {')")

    assert "settings" not in project.failure()
