import re
import shlex

import pytest

from tests.support.rest_server import RestServer

TEST = """
    import os
    import pytest
    import requests

    def test_it(tfacc):
        with tfacc.api():
            made = requests.post("https://rest.test/things", json={"name": tfacc.name}).json()
        assert made["name"] == tfacc.name
        assert not os.environ.get("FAIL")
"""


@pytest.fixture
def server(project, monkeypatch):
    project.settings('[upstreams]\n"*" = "${REST_URL}"')
    project.test(TEST)
    with RestServer() as server:
        monkeypatch.setenv("REST_URL", server.url)
        yield server


@pytest.fixture
def cassette(project):
    return project.path / "cassettes/test_it/test_it.yaml"


def command_in(report):
    return shlex.split(re.search(r"^\s*pytest (.*)$", report, re.MULTILINE)[1])


def test_a_missing_cassette_gives_the_command_that_records_it(project, server, cassette):
    report = project.failure()

    assert report.startswith(
        "tfacc[cassette-miss]: POST /things has no recording, because this test has no cassette"
    )
    assert "cassettes/test_it/test_it.yaml" in report
    assert server.objects == {}
    project.run_without_flag(*command_in(report)).assert_outcomes(passed=1)
    assert cassette.exists()


def test_replay_needs_neither_the_server_nor_its_variable(project, server, monkeypatch):
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    monkeypatch.delenv("REST_URL")

    project.run().assert_outcomes(passed=1)

    assert len(server.objects) == 1
    assert 'upstreams["*"] reads ${REST_URL}, which is not set' in project.failure("--tfacc-mode=live")


def test_each_recording_has_a_name_of_its_own(project, server):
    for _ in range(2):
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    assert len({stored["name"] for stored in server.objects.values()}) == 2


def test_record_missing_records_once_and_live_never(project, server, cassette):
    project.run("--tfacc-mode=live").assert_outcomes(passed=1)
    assert not cassette.exists()

    for _ in range(2):
        project.run("--tfacc-mode=record-missing").assert_outcomes(passed=1)

    assert len(server.objects) == 2


def test_the_upstreams_fixture_runs_only_when_traffic_goes_live(project, server):
    project.write(
        "conftest.py",
        """
        import pytest

        @pytest.fixture
        def tfacc_upstreams(tfacc_upstreams):
            print("started the emulator")
            return tfacc_upstreams
        """,
    )

    assert "started the emulator" in project.run("-s", "--tfacc-mode=record").stdout.str()
    assert "started the emulator" not in project.run("-s", "--tfacc-mode=record-missing").stdout.str()


def test_a_failed_recording_is_kept_elsewhere_and_can_be_replayed(project, server, cassette, monkeypatch):
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    good = cassette.read_bytes()
    monkeypatch.setenv("FAIL", "1")

    report = project.failure("--tfacc-mode=record")

    assert cassette.read_bytes() == good
    cassette.unlink()
    monkeypatch.delenv("FAIL")
    project.run_without_flag(*command_in(report)).assert_outcomes(passed=1)


@pytest.mark.parametrize(("fail", "saved"), [("1", True), ("", False)])
def test_a_test_that_fails_as_its_xfail_expects_is_recorded(
    project, server, cassette, monkeypatch, fail, saved
):
    project.test(TEST.replace("    def test_it", "    @pytest.mark.xfail(strict=True)\n    def test_it"))
    monkeypatch.setenv("FAIL", fail)

    project.run("--tfacc-mode=record")

    assert cassette.exists() == saved


def test_a_recorded_write_that_the_test_no_longer_makes_is_reported(project, server):
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    project.test("def test_it(tfacc): pass")

    assert re.match(r"tfacc\[cassette-miss\]: POST /things was recorded .* never sent", project.failure())


def test_a_test_without_http_needs_no_cassette(project):
    project.test("""def test_it(tfacc): tfacc.apply('resource "terraform_data" "a" {}')""")

    for mode in ("record", "replay"):
        project.run(f"--tfacc-mode={mode}").assert_outcomes(passed=1)

    assert not (project.path / "cassettes").exists()


def test_any_test_name_gets_a_cassette_of_its_own_inside_the_folder(project, server):
    project.write(
        "deep/test_it.py",
        """
        import pytest
        import requests

        TEXTS = ["plain", "../../up", "a/b", "a:b", "x" * 300, "x" * 301, "$(id) 'q'"]

        class TestNames:
            @pytest.mark.parametrize("text", TEXTS)
            def test_it(self, tfacc, text):
                with tfacc.api():
                    requests.post("https://rest.test/things", json={"text": text}).raise_for_status()
        """,
    )

    project.run("deep", "--tfacc-mode=record").assert_outcomes(passed=7)
    project.run("deep").assert_outcomes(passed=7)

    names = {path.name for path in (project.path / "cassettes/deep/test_it").iterdir()}
    assert len(names) == 7
    assert "TestNames.test_it[plain].yaml" in names
