"""go-vcr 1.2 and 3.2 recorded the files in go_vcr/, while OpenTofu ran the released restapi provider.

Both hold a login, a picture, and one object's creation, update and deletion. Only version 1 holds its reads.
"""

import json
import shutil
from pathlib import Path

import pytest

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode
from tests.support import tools

FILES = Path(__file__).parent / "go_vcr"
TEST = '''
    import pytest

    def thing(color):
        return """resource "restapi_object" "t" {{
          path = "/things"
          data = jsonencode({{ id = "t-1", color = "%s" }})
        }}""" % color

    @pytest.mark.tfacc_cassette("testdata/version_{version}")
    def test_it(tfacc):
        for color in {colors}:
            tfacc.apply(thing(color))
        {more}
'''


@pytest.fixture
def moved_over(project):
    def prepare(version, colors=("red", "blue"), more="", settings=""):
        shutil.copytree(FILES, project.path / "testdata")
        project.settings(f"""
            {settings}
            upstreams = {{ "*" = "http://127.0.0.1:1" }}
            [providers.restapi]
            path = "{tools.released_provider("restapi", "3.0.0")}"
            config = "uri = \\"https://rest.test\\"\\nwrite_returns_object = true"
        """)
        project.test(TEST.format(version=version, colors=colors, more=more))
        return project

    return prepare


def test_a_file_with_its_reads_verifies_all_but_the_look_after_the_destroy(moved_over):
    result = moved_over(1, more='tfacc.refresh(attrs={"restapi_object.t": {"api_data.color": "blue"}})').run()

    result.assert_outcomes(passed=1)
    assert [line for line in result.outlines if "unverifiable" in line] == [
        "test_it.py::test_it: not-destroyed in teardown is unverifiable: the cassette lacks GET /things/t-1",
        "tfacc: 1 unverifiable step in 1 test.",
    ]


def test_checks_that_need_a_read_that_the_file_lacks_are_unverifiable(moved_over):
    result = moved_over(2, more='tfacc.import_("restapi_object.t", id="/things/t-1"); tfacc.refresh()').run()

    result.assert_outcomes(passed=1)
    for subject in ("the plan's refresh in a step", "the import in step 3", "the refresh in step 4"):
        result.stdout.fnmatch_lines([f"*: {subject} is unverifiable: the cassette lacks GET /things/t-1"])


@pytest.mark.parametrize("version", [1, 2])
def test_a_changed_write_still_fails(moved_over, version):
    report = moved_over(version, ["red", "green"]).failure()

    assert "tfacc[cassette-miss] restapi_object.t: PUT /things/t-1 has no recording" in report
    assert '-   "color": "blue"' in report


def test_an_unsent_write_is_a_notice(moved_over):
    result = moved_over(2, ["red"]).run()

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["*writes that were never sent*: PUT /things/t-1"])


def test_a_setting_fails_on_an_unsent_write(moved_over):
    report = moved_over(2, ["red"], settings='unsent_writes = "fail"').failure()

    assert "PUT /things/t-1 was recorded in the whole test and never sent" in report


def test_unverifiable_steps_are_counted_under_xdist_and_in_the_reports(moved_over):
    project = moved_over(2)
    result = project.run("-n1", *(f"--tfacc-report=report.{kind}" for kind in ("json", "md", "html")))

    result.stdout.fnmatch_lines(["tfacc: 3 unverifiable steps in 1 test."])
    [test] = json.loads((project.path / "report.json").read_text())["tests"]
    assert test["unverifiable"] == ["step 1", "step 2", "the final destroy"]
    for kind in ("md", "html"):
        assert "1 passed; 3 unverifiable steps in 1 test" in (project.path / f"report.{kind}").read_text()


def test_a_setting_fails_on_an_unverifiable_step(moved_over):
    report = moved_over(2, settings='unverifiable = "fail"').failure()

    assert "tfacc[unverifiable]: the plan's refresh in step 1 is unverifiable" in report


def test_a_step_that_was_verified_passes_under_that_setting(moved_over):
    result = moved_over(1, more="tfacc.keep()", settings='unverifiable = "fail"').run()

    result.assert_outcomes(passed=1)
    assert "unverifiable" not in result.stdout.str()


def test_recording_leaves_the_file_alone(moved_over):
    project = moved_over(2)

    assert "recorded by go-vcr, and is never replaced" in project.failure("--tfacc-mode=record")
    assert (project.path / "testdata/version_2.yaml").read_bytes() == (FILES / "version_2.yaml").read_bytes()


@pytest.mark.parametrize("version", [1, 2])
def test_binary_bodies_and_a_login_with_other_credentials_replay(rig, version):
    rig.replay(cassette=FILES / f"version_{version}.yaml")
    form = {"grant_type": "client_credentials", "client_secret": "another"}

    assert rig.send("GET https://rest.test/logo").content == b"\x89PNG\x00\xff\xfe"
    assert rig.send("POST https://rest.test/oauth/token", data=form).json() == {
        "access_token": "recorded-token"
    }


def test_a_later_version_is_refused_by_name(rig, tmp_path):
    path = tmp_path / "later.yaml"
    path.write_text((FILES / "version_2.yaml").read_text().replace("version: 2", "version: 3"))

    with pytest.raises(UsageError, match=r"later.yaml:2: .*go-vcr's version 3"):
        rig.start(Mode.REPLAY, cassette=path)
