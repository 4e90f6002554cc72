"""The tests in `suite/`, which is built once: their outcomes, findings, recordings and leftovers."""

import re
import shutil
import signal
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from examples.demo.cloud import TOKEN, running_cloud
from pytest_tfacc.gotests.mirror import Echoes
from pytest_tfacc.providers.go import overlay
from tests.gotests.runs import command, record, run
from tests.support.go import copy_example, require_go

SETTINGS = """
go_tests = [{ packages = ["./cases"], cassette = "testdata/{test}.cassette.yaml" }]
timeout = "${TIMEOUT:-600}"

[providers.demo]
go = "../../../examples/go"
source = "example/demo"
replay_env = { DEMO_TOKEN = "dummy", LEAVE_EARLY = "${LEAVE_EARLY:-}", LOOPBACK_API = "${LOOPBACK_API:-}" }

[upstreams]
"*" = "${DEMO_CLOUD}"

[transitions.name]
max_per_step = 1
states.busy = { request = "PATCH /connections/{id}", body = { name = "busy" } }
states.second = { request = "PATCH /connections/{id}", body = { name = "second" } }
"""
LINK = "flawed_link.a"
NAMED_TO_RUN = "Stopped or Interrupted or Hangs or Sleeps or Loopback"
KEY = "-----BEGIN KEY-----\nQUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVo0\n-----END KEY-----"


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    require_go()
    root = tmp_path_factory.mktemp("go")
    copy_example(root / "examples/go", "tests", "cassettes", "tfacc.toml")
    folder = shutil.copytree(Path(__file__).with_name("suite"), root / "tests/gotests/suite")
    (folder / "tfacc.toml").write_text(SETTINGS)
    return folder


@pytest.fixture(scope="module")
def cloud():
    with running_cloud() as url:
        yield url


@pytest.fixture(scope="module")
def recorded(suite, cloud):
    """go-vcr's files come first, as if the suite had always had them."""
    variables = {"DEMO_CLOUD": cloud, "DEMO_TOKEN": TOKEN, "VCR_RECORD": "1"}
    run(suite, "--tfacc-mode=live", "-k", "VCR", **variables)
    flags = "-k", f"not ({NAMED_TO_RUN})", "-rA", "--junitxml=junit.xml"
    return record(suite, cloud, *flags, AMBIENT="kept", DEMO_PRIVATE_KEY=KEY)


@pytest.fixture(scope="module")
def replayed(suite, cloud, recorded):
    chosen = "Sound or Random or VCR or Environment or Sleeps or SubtestSkips or Expected or OwnServer"
    chosen += " or Loopback or ThenSkips or WritesFirst"
    return run(suite, "-k", chosen, "-rA", "--tfacc-probe=all", AMBIENT="kept", LOOPBACK_API=cloud)


def names_in(done):
    return re.search(r"names: (.*)", done.output)[1].split()


def test_a_failure_shows_the_message_file_and_line_of_go(recorded, suite):
    test = recorded.tests["TestAccWrongExpectation"]

    assert test["outcome"] == "failed"
    assert re.search(r"cases/outcomes_test.go:20: Step 1/1 error: .*expected \"other\"", test["message"])
    assert test["place"] == {"file": "cases/outcomes_test.go", "line": 20}
    assert not test["findings"]
    assert 'name="TestAccWrongExpectation"' in (suite / "junit.xml").read_text()
    assert not (suite / "cassettes/cases/outcomes_test/TestAccWrongExpectation.yaml").exists()


def test_a_subtest_or_a_panic_fails_the_test_and_shows_no_secret(recorded):
    assert "--- FAIL: TestAccOneSubtestFails/bad" in recorded.tests["TestAccOneSubtestFails"]["message"]
    assert "panic: out of range" in recorded.tests["TestPanics"]["message"]
    assert TOKEN not in recorded.output


@pytest.mark.parametrize(
    ("test", "outcome", "message"),
    [
        ("TestAccSkips", "skipped", "needs a quota"),
        ("TestAccEverySubtestSkips", "skipped", "every subtest was skipped"),
        ("TestAccReturnsEarly", "skipped", "ran no step"),
        ("TestUnit", "passed", ""),
    ],
)
def test_only_a_unit_test_passes_without_a_step(recorded, test, outcome, message):
    assert recorded.outcomes[test] == outcome
    assert message in recorded.tests[test]["message"]


def test_a_secret_of_several_lines_is_hidden_though_go_indents_it(recorded):
    assert recorded.tests["TestLogsKey"]["message"].endswith(": REDACTED")
    assert KEY.splitlines()[1] not in recorded.output


def test_a_test_that_skips_itself_on_a_response_does_so_on_replay(replayed):
    assert replayed.outcomes["TestAccAsksThenSkips"] == "skipped"


def test_a_test_that_returns_early_keeps_its_cassette(suite, cloud, recorded):
    assert record(suite, cloud, "-k", "NeedsVariable").outcomes == {"TestNeedsVariable": "skipped"}
    assert (suite / "cassettes/cases/recording_test/TestNeedsVariable.yaml").exists()


@pytest.mark.parametrize(
    ("test", "summary"),
    [
        ("TestAccOnLoopback", "this test has no cassette"),
        ("TestWritesFirst", "POST /connections"),
        ("TestAccVCR_Bypassed", "went past go-vcr"),
    ],
)
def test_a_replay_that_strays_from_the_recording_fails(replayed, test, summary):
    [finding] = replayed.tests[test]["findings"]

    assert (replayed.outcomes[test], finding["code"]) == ("failed", "cassette-miss")
    assert summary in finding["summary"]


def test_an_expected_error_that_is_a_miss_of_go_vcr_gets_a_notice(replayed):
    assert any("only a miss of go-vcr" in each for each in replayed.tests["TestAccVCR_Missed"]["notices"])


def test_a_skipped_subtest_gets_a_notice(replayed):
    test = replayed.tests["TestAccOneSubtestSkips"]

    assert test["outcome"] == "passed"
    assert any("TestAccOneSubtestSkips/skips was skipped" in each for each in test["notices"])


def test_a_binary_that_never_runs_the_test_or_hangs_fails(suite):
    assert "before it ran TestUnit" in run(suite, "-k", "Unit", LEAVE_EARLY="1").tests["TestUnit"]["message"]
    message = run(suite, "-k", "Hangs", TIMEOUT="1").tests["TestHangs"]["message"]
    assert "the `timeout` setting" in message


def test_each_kind_of_step_is_told_apart(replayed):
    test = replayed.tests["TestAccSound"]

    assert (test["outcome"], test["findings"]) == ("passed", [])
    kinds = ["apply", "refresh", "apply", "plan", "import", "apply", "teardown"]
    assert [step["kind"] for step in test["steps"]] == kinds
    assert test["steps"][2]["actions"] == {LINK: "update"}


@pytest.mark.parametrize(
    ("test", "finding", "fails_in_go"),
    [
        ("TestAccSilentUpdate", ("silent-update", LINK, "name"), False),
        ("TestAccSilentUpdateOnOwnServer", ("silent-update", LINK, "name"), False),
        ("TestAccVCR_SilentUpdate", ("silent-update", LINK, "name"), False),
        ("TestAccTooManyTransitions", ("unexpected-transitions", LINK, None), False),
        ("TestAccNotDestroyed", ("not-destroyed", LINK, None), False),
        ("TestAccNestedClientDeletesNothing", ("not-destroyed", LINK, None), False),
        ("TestAccNonEmptyPlan", ("non-empty-plan", LINK, "name"), True),
        ("TestAccPlanOnlyIsNotEmpty", ("non-empty-plan", LINK, "name"), True),
        ("TestAccImportMismatch", ("import-mismatch", LINK, "name"), True),
    ],
)
def test_our_findings_come_on_top(recorded, test, finding, fails_in_go):
    assert recorded.outcomes[test] == "failed"
    assert recorded.findings(test) == [finding]
    assert ("--- FAIL" in recorded.tests[test]["message"]) == fails_in_go


def test_an_object_that_outlived_its_destroy_is_kept_for_cleanup(recorded):
    assert re.search(r"objects left behind.*TestAccNotDestroyed", recorded.output, re.DOTALL)


@pytest.mark.parametrize("test", ["TestAccExpectedNonEmptyPlan", "TestAccNonEmptyPlanAsExpectedError"])
def test_what_go_expects_is_no_finding(recorded, replayed, test):
    for each in (recorded, replayed):
        assert (each.outcomes[test], each.tests[test]["findings"]) == ("passed", [])


def test_the_baseline_accepts_a_finding_and_no_failure_in_go(suite, cloud):
    flags = [
        "--tfacc-baseline=accepted.json",
        "-k",
        "TestAccNotDestroyed or (TestAccNonEmptyPlan and not Error)",
    ]
    done = record(suite, cloud, "--tfacc-update-baseline", *flags)

    assert done.outcomes == {"TestAccNotDestroyed": "passed", "TestAccNonEmptyPlan": "failed"}


def test_random_names_are_new_in_each_recording_and_the_same_on_replay(suite, cloud, recorded, replayed):
    assert replayed.outcomes["TestAccRandomNames"] == "passed"
    assert names_in(replayed) == names_in(recorded)
    again = record(suite, cloud, "-k", "Random", "-rA", "--tfacc-cassettes=again")
    assert len({*names_in(again), *names_in(recorded)}) == 16


def test_a_replay_is_sealed_gets_no_variable_of_the_user_and_skips_sleeps(recorded, replayed, suite):
    assert "mode=live ambient=kept" in recorded.output
    assert "mode=sealed ambient=\n" in replayed.output
    assert replayed.outcomes["TestSleeps"] == "passed"
    assert not any(TOKEN in path.read_text() for path in (suite / "cassettes").rglob("*.yaml"))


def test_the_seal_lets_only_loopback_through(tmp_path):
    """It asks the overlay's rule, and opens no socket."""
    require_go()
    for file in (overlay._STDLIB / "net").glob("*.go"):
        (tmp_path / file.name).write_text(file.read_text().replace("package net", "package main"))
    (tmp_path / "go.mod").write_text("module example.com/seal\n\ngo 1.22\n")
    (tmp_path / "main.go").write_text("""package main
import "net"
func main() {
    for _, ip := range []IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback, net.IPv4(192, 0, 2, 1)} {
        println(tfaccMayDial(&TCPAddr{IP: ip}) == nil, tfaccMayDial(&UDPAddr{IP: ip}) == nil)
    }
}""")
    subprocess.run(["go", "build", "-o", "seal"], cwd=tmp_path, check=True)

    def allowed(mode):
        environment = {"TFACC_GO_TEST": mode}
        return subprocess.check_output([tmp_path / "seal"], env=environment, stderr=subprocess.STDOUT).split()

    assert allowed("sealed") == [b"true"] * 4 + [b"false"] * 2
    assert allowed("live") == [b"true"] * 6


def test_a_suite_with_go_vcr_replays_itself_and_is_probed(replayed, suite):
    test = replayed.tests["TestAccVCR_OwnReplay"]

    assert (test["outcome"], test["notices"]) == ("passed", [])
    assert "update demo_instance_group.a" in [call["operation"] for call in test["steps"][1]["calls"]]
    assert re.search(r"^drift +1 object: \d+ values?", replayed.output, re.MULTILINE)
    assert not (suite / "cassettes/cases/vcr_test").exists()


def test_a_call_through_two_clients_is_seen_once(recorded):
    calls = recorded.tests["TestAccVCR_NestedClient"]["steps"][0]["calls"]

    assert [call["operation"] for call in calls].count(f"create {LINK}") == 1


@pytest.mark.parametrize(
    ("copies", "kept"), [("aabbbbcc", "abbc"), ("abbcdd", "abbcdd"), ("aabbccdeeff", "abcdef")]
)
def test_a_repeated_call_is_an_echo_only_where_most_calls_come_twice(copies, kept):
    echoes = Echoes()

    assert "".join(each for each in copies if not echoes.is_echo(each)) == kept


def test_a_test_without_a_cassette_says_how_to_record_it(suite, recorded):
    done = run(suite, "-k", "WrongExpectation")

    assert [code for code, _, _ in done.findings("TestAccWrongExpectation")] == ["cassette-miss"]
    assert "pytest --tfacc --tfacc-mode=record cases/outcomes_test.go::TestAccWrongExpectation" in done.output


def has_connection(cloud):
    request = urllib.request.Request(f"{cloud}/connections/c-1", headers={"Authorization": f"Bearer {TOKEN}"})
    try:
        urllib.request.urlopen(request).close()
    except urllib.error.HTTPError as error:
        error.close()
        return False
    return True


def test_keep_leaves_the_objects_of_a_test_that_fails(suite):
    with running_cloud() as cloud:
        done = record(suite, cloud, "-k", "Stopped", "--tfacc-keep", "--tfacc-state=kept")

        assert has_connection(cloud)
        assert "tfacc cleanup kept" in done.output


@pytest.mark.parametrize("test", ["Stopped", "InterruptedInCreate"])
def test_after_ctrl_c_the_test_destroys_its_own_objects(suite, test):
    with running_cloud() as cloud:
        done = record(suite, cloud, "-k", test, "--tfacc-state=none", STOP=f"{signal.SIGINT:d} pytest")

        assert done.status == pytest.ExitCode.INTERRUPTED
        assert not has_connection(cloud)
        assert "left behind" not in done.output


def test_a_second_ctrl_c_does_not_wait_for_the_command(suite, cloud):
    done = record(suite, cloud, "-k", "InterruptedInCreate", "--tfacc-state=twice", TWICE="1")

    assert done.status == pytest.ExitCode.INTERRUPTED
    assert "not waiting" in done.output
    assert "Traceback" not in done.output


@pytest.mark.parametrize("whose", ["own", "pytest"])
def test_after_a_kill_cleanup_destroys_what_was_left(suite, whose):
    with running_cloud() as cloud:
        state = f"left-{whose}"
        done = record(
            suite, cloud, "-k", "Stopped", f"--tfacc-state={state}", STOP=f"{signal.SIGKILL:d} {whose}"
        )
        assert done.status != 0
        assert has_connection(cloud)

        cleanup = command(suite, "tfacc", "cleanup", state, DEMO_TOKEN=TOKEN)

        assert cleanup.returncode == 0, cleanup.stdout + cleanup.stderr
        assert not has_connection(cloud)
