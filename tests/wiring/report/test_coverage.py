import json

import pytest

from pytest_tfacc.reports.merging import merge_reports
from pytest_tfacc.reports.record import Report, TypeCoverage
from pytest_tfacc.reports.terminal import format_coverage
from pytest_tfacc.reports.verdict import Verdict
from tests.support import tools
from tests.support.project import LAB_SETTINGS

FIRST = """
variable "zone" { default = null }
variable "tier" { default = null }
resource "lab_thing" "t" {
  name = "t"
  size = 1
  tags = { a = "b" }
  zone = var.zone
  tier = var.tier
  timeouts { create = "1s" }
}
resource "lab_vault" "v" {
  name      = "v"
  secret_wo = lab_thing.t.id
}
resource "lab_nested" "n" {
  name        = "n"
  single_attr = { key = "k", value = null }
  list_attr   = [for id in [lab_thing.t.id] : { value = id }]
  list {
    key = "a"
    inner { value = "1" }
  }
  dynamic "set" {
    for_each = ["x"]
    content { key = set.value }
  }
  dynamic "single" {
    for_each = []
    content { key = "never" }
  }
}
module "m" {
  source = "./m"
  value  = null
}
data "lab_thing" "t" { id = lab_thing.t.id }
"""
MODULE = {
    "variable": {"value": {}},
    "resource": {"lab_private": {"p": {"count": 1, "name": "p", "value": "${var.value}"}}},
}
SECOND = FIRST.replace("size = 1", "size = 2").replace('tags = { a = "b" }', "").replace('"1"', '"2"')
TEST = '''
    from pathlib import Path
    from tests.support.lab import Cloud

    def test_it(tfacc):
        tfacc.apply(Path("first"))
        tfacc.apply(Path("second"))
        tfacc.import_("lab_thing.t")
        tfacc.drift(lambda state: Cloud(tfacc.workdir).edit("lab_thing", "t", size=9))
        tfacc.apply("""
        import {
          to = lab_vault.adopted
          id = "v"
        }
        removed {
          from = lab_vault.v
          lifecycle { destroy = false }
        }
        resource "lab_vault" "adopted" { name = "v" }
        """)
        tfacc.plan('resource "lab_legacy" "planned" { name = "l" }')
        tfacc.plan('resource "lab_faulty" "refused" {\\nname = "f"\\nsize = -1\\n}', error="Invalid size")
'''


def test_what_counts_as_set_and_changed(project, report_of):
    project.settings(LAB_SETTINGS)
    for folder, config in (("first", FIRST), ("second", SECOND)):
        project.write(f"{folder}/main.tf", config)
        project.write(f"{folder}/m/main.tf.json", json.dumps(MODULE))
    project.test(TEST)

    report = report_of()

    assert report["summary"]["passed"]
    used = {(c["kind"], c["type"]): c for c in report["coverage"] if c["actions"]}
    assert {key: (each["actions"], each["set"], each["changed"]) for key, each in used.items()} == {
        ("resource", "lab_thing"): (
            ["create", "drift", "import", "update"],
            ["name", "size", "tags"],
            ["size", "tags"],
        ),
        ("resource", "lab_nested"): (
            ["create", "update"],
            ["list.inner.value", "list.key", "list_attr.value", "name", "set.key", "single_attr.key"],
            ["list.inner.value"],
        ),
        ("resource", "lab_vault"): (["create", "import"], ["name", "secret_wo"], []),
        ("resource", "lab_private"): (["create"], ["name"], []),
        ("data", "lab_thing"): (["read"], ["id"], []),
    }
    assert {key[1]: each["removed"] for key, each in used.items() if each["removed"]} == {
        "lab_thing": ["tags"]
    }
    assert used["resource", "lab_thing"]["unset"] == ["items", "password", "payload", "ports", "tier", "zone"]


@pytest.fixture
def random_project(project):
    path = tools.released_provider("random", "3.9.0")
    project.settings(f"[providers.random]\npath = {json.dumps(str(path))}")
    project.test("""
        def test_it(tfacc):
            tfacc.apply('resource "random_integer" "n" {\\nmin = 1\\nmax = 2\\n}')
    """)
    return project


@pytest.mark.parametrize(
    ("options", "status", "line"),
    [
        (["--tfacc-fail-under=50", "--tfacc-coverage-types=*_integer"], 0, "Attributes set: 50% (2 of 4)."),
        (["--tfacc-fail-under=50.1", "--tfacc-coverage-types=*_integer"], 1, "*below the required 50.1%."),
        (["--tfacc-fail-under=50"], 1, "Not tested: 9 of 10 resources (random_bytes, *"),
        (["--tfacc-fail-under=1", "--tfacc-coverage-types=aws_*"], 1, "*no type matches the patterns."),
        (["--tfacc-coverage", "-v"], 0, "    never set: keepers, seed"),
    ],
)
def test_the_limit(random_project, options, status, line):
    result = random_project.run(*options)

    result.assert_outcomes(passed=1)
    assert result.ret == status
    result.stdout.fnmatch_lines([line])


def test_opentofu_gives_the_same_coverage(random_project, report_of, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))

    on_tofu = report_of("--tfacc-engine=tofu")

    assert on_tofu["summary"]["attributes_set"] == 2
    assert on_tofu["coverage"] == report_of()["coverage"]


def test_the_table_of_a_huge_provider_fits_a_screen():
    types = [
        TypeCoverage(
            provider="example/big",
            kind="resource",
            type=f"big_thing_{number:04}",
            attributes=10,
            actions=["create"] * (number < 800),
            set=list("ab")[: (number < 800) + (number < 770)],
        )
        for number in range(1600)
    ]

    lines = format_coverage(Verdict(Report(tests=[], coverage=types))).splitlines()

    assert len(lines) < 40
    assert max(map(len, lines)) <= 100
    assert lines[1].split() == ["big_thing_0770", "yes", "-", "-", "-", "1/10", "0", "0"]
    assert "800 of 1,600 resources" in "\n".join(lines)


def test_a_removal_counts_unless_it_replaces_the_object(project):
    project.settings(LAB_SETTINGS)
    project.test("""
        def test_it(tfacc):
            for body in ('tier = "gold"\\nzone = "a"', 'zone = "a"', ""):
                tfacc.apply('resource "lab_thing" "t" {\\nname = "t"\\n%s\\n}' % body)
    """)

    result = project.run("--tfacc-report=r.json", "--tfacc-report=r.md", "--tfacc-report=r.html")

    result.stdout.re_match_lines([r"type .* removed$", r"lab_thing .* 3/9 +\d +1$"])
    assert "<dt>Removed</dt><dd><code>tier</code>" in (project.path / "r.html").read_text()
    assert "| changed | removed |" in (project.path / "r.md").read_text()
    report = Report.model_validate_json((project.path / "r.json").read_text())
    older = [each.model_dump(exclude={"removed"}) for each in report.coverage]
    merged = merge_reports([Report(tests=[], coverage=older), report])
    assert [each.removed for each in merged.coverage if each.actions] == [["tier"]]
