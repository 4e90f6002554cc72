"""`collect` entries with `plan_only`."""

import json

import pytest

from tests.support import lab
from tests.support.providers import quirky_lab

THING = 'resource "lab_thing" "t" {{\n  name = "t"\n  size = {}\n}}\n'
LOOKUP = 'data "lab_thing" "d" { id = "nowhere" }\n'


def prepare(project, configs, *quirks, more=""):
    start = quirky_lab(*quirks)
    project.settings(f"""
        collect = [{{ path = "*.tf", plan_only = true{more} }}]
        upstreams."*" = "${{NEVER_SET}}"
        [providers.lab]
        command = {json.dumps(start["command"])}
        env = {{ LAB_QUIRKS = "{",".join(quirks)}", LAB_CLOUD = "{project.path}" }}
    """)
    for name, text in configs.items():
        project.write(f"{name}.tf", text)


def test_recording_reads_nothing_writes_nothing_and_needs_no_upstream(project):
    token = 'ephemeral "lab_token" "k" { name = "k" }\n'
    prepare(project, {"a": LOOKUP + token + THING.format("data.lab_thing.d.size")})

    result = project.run("--tfacc-mode=record", "--tfacc-engine=tofu", "--tfacc-engine=reference", "-v")

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["a.tf::plan PASSED*"])
    cloud = lab.Cloud(project.path)
    assert cloud.calls("PlanResourceChange")
    assert not any(map(cloud.calls, ("ApplyResourceChange", "ReadDataSource", "OpenEphemeralResource")))
    assert not (project.path / "cassettes").exists()
    assert "notices" not in result.stdout.str()


@pytest.mark.parametrize("quirk", ["none", "login", "quote", "key"])
def test_what_is_invalid_fails_however_far_the_plan_gets(project, quirk):
    prepare(project, {"good": THING.format(1), "bad": "# Line 1\n" + THING.format(-1)}, quirk)

    result = project.run()

    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["tfacc[[]provider-error] lab_thing.t: Invalid size", "bad.tf:2: in step 1*"])
    notice = {
        "login": "provider.lab calls its API when it is configured",
        "quote": "lab_thing.t calls its API in order to plan",
        "key": "provider.lab cannot be configured",
    }.get(quirk)
    notices = [line for line in result.outlines if "not wholly planned" in line]
    assert [notice in line for line in notices] == ([True] if notice else [])


def test_an_error_in_the_plan_fails_beside_one_that_is_excused(project):
    faulty = 'resource "lab_faulty" "f" {\n  name = "f"\n  on_plan = "fail"\n}\n'
    counted = 'variable "n" {}\nresource "lab_thing" "c" {\n  count = var.n\n  name = "c"\n}\n'
    prepare(project, {"both": faulty + counted, "counted": counted})

    result = project.run()

    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["tfacc[[]provider-error] lab_faulty.f*", "*a variable that `vars` lacks"])


@pytest.mark.parametrize(("more", "outcome"), [("", "passed"), (", vars = { n = -1 }", "failed")])
def test_a_variable_is_unknown_unless_it_is_given(project, more, outcome):
    prepare(project, {"a": 'variable "n" { type = number }\n' + THING.format("var.n")}, more=more)

    project.run().assert_outcomes(**{outcome: 1})


def test_it_cannot_import(project):
    prepare(project, {"a": THING.format(1)}, more=", imports = true")

    project.run().stdout.fnmatch_lines(["*`imports` needs real objects, and `plan_only` creates none*"])


def test_an_unset_argument_of_a_data_source_is_unknown_since_sdkv2_may_fill_it_in(project):
    config = 'data "lab_echo" "e" {}\nresource "lab_thing" "t" { name = data.lab_echo.e.fail }'
    prepare(project, {"a": config})

    project.run().assert_outcomes(passed=1)
