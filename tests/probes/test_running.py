"""Choosing probes, and what they must leave alone, through real pytest runs."""

import json

import pytest

from tests.probes.notes import PROVIDER, note, notices_of
from tests.support import tools
from tests.support.findings import only_finding, subject

BLIND = note("blind-to-color", 'color = "red"', "force = true")


@pytest.fixture
def prepare(project, server):
    def prepare(config, settings="", provider_config=PROVIDER["config"], marker=""):
        project.settings(f"""
            upstreams = {{ "*" = "{server.url}" }}
            {settings}
            [providers.demo]
            command = {json.dumps(PROVIDER["command"])}
            source = "example/demo"
            config = '{provider_config}'
            env.DEMO_TOKEN = "let-me-in"
        """)
        project.test(f"import pytest\n{marker}\n@pytest.mark.tfacc_apply({config!r})\ndef test_it(): pass")
        return project

    return prepare


def test_probes_change_neither_the_traffic_nor_the_cassette(project, server, monkeypatch):
    seen, answer = [], server.answer
    monkeypatch.setattr(server, "answer", lambda *request: seen.append(request) or answer(*request))
    project.settings(f"""
        upstreams = {{ "*" = "{server.url}" }}
        [providers.demo]
        command = {json.dumps(PROVIDER["command"])}
        source = "example/demo"
        config = 'endpoint = "http://localhost:8600"'
        local_endpoints = ["http://localhost:8600"]
        env.DEMO_TOKEN = "let-me-in"
    """)
    project.test(f"""
        def test_it(tfacc):
            tfacc.name = "pinned"
            tfacc.apply({note("correct", "force = true")!r}, calls={{"POST /notes": 1, "GET /notes/*": 2}})
    """)

    def record(*arguments):
        server.ids, seen[:] = iter([1]), []
        result = project.run("--tfacc-mode=record", *arguments)
        result.assert_outcomes(passed=1)
        return (list(seen), (project.path / "cassettes/test_it/test_it.yaml").read_text()), notices_of(result)

    (plain, _), (probed, notices) = record(), record("--tfacc-probe=all")

    assert probed == plain
    assert notices == [
        "demo_note.correct: the drift probe cannot verify flaw, force: "
        "it finds no such value in the responses to Read"
    ]


def test_on_replay_every_finding_fails_the_apply_step(prepare):
    project = prepare(BLIND + note("fails-when-gone") + note("lost-at-GET"))
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    report = project.failure("--tfacc-probe=drift, faults")

    assert [line.partition(":")[0] for line in report.splitlines() if line.startswith("tfacc[")] == [
        "tfacc[undetected-drift] demo_note.blind-to-color",
        "tfacc[undetected-drift] demo_note.fails-when-gone",
        "tfacc[lost-resource] demo_note.lost-at-GET",
    ]
    assert "in step 1 (apply)" in report


@pytest.mark.parametrize(
    ("setting", "arguments", "marker", "fails"),
    [
        ('probes = ["drift"]', [], "", True),
        ('probes = ["drift"]', ["--tfacc-probe=none"], "", False),
        ("", ["--tfacc-probe=all"], '@pytest.mark.tfacc_probe("none")', False),
    ],
)
def test_the_marker_decides_then_the_option_then_the_setting(prepare, setting, arguments, marker, fails):
    result = prepare(BLIND, setting, marker=marker).run("--tfacc-mode=live", *arguments)

    result.assert_outcomes(failed=int(fails), passed=int(not fails))


def test_a_name_that_is_no_probe_is_refused(prepare):
    wrong = "there is no probe 'drfit'. Choose from: all, none, repeat, order, drift, inputs, faults"

    assert f"--tfacc-probe: {wrong}" in prepare(BLIND).run("--tfacc-probe=order,drfit").stderr.str()
    assert wrong in prepare(BLIND, 'probes = ["drfit"]').failure()
    assert f"tfacc_probe: {wrong}" in prepare(BLIND, marker='@pytest.mark.tfacc_probe("drfit")').failure()


def test_a_provider_that_never_gives_up_is_ended(prepare):
    project = prepare(note("retries-for-ever"), "probe_timeout = 2")

    result = project.run("--tfacc-mode=live", "--tfacc-probe=faults")

    result.assert_outcomes(passed=1)
    assert notices_of(result) == [
        "demo_note.retries-for-ever was left out of faults (a 500 on read): "
        "the provider kept waiting or trying, and was ended"
    ]


def test_a_request_that_the_test_has_no_response_to_can_be_ignored(prepare):
    only_when_probed = '[providers.demo.replay_env]\nNOTE_ALSO_READS = "/metadata"'
    flags = "--tfacc-mode=live", "--tfacc-probe=drift"

    (notice,) = notices_of(prepare(BLIND, only_when_probed).run(*flags))
    report = prepare(BLIND, f'ignore_requests = ["GET /metadata"]\n{only_when_probed}').failure(*flags)

    assert "its Read sent GET /metadata" in notice
    assert notice.endswith("add it to `ignore_requests`")
    assert report.startswith("tfacc[undetected-drift]")


def test_a_create_gets_as_long_as_the_tests_own_took(prepare):
    project = prepare(note("slow-lost-at-GET"), "probe_timeout = 1")

    report = project.failure("--tfacc-mode=live", "--tfacc-probe=faults")

    assert report.startswith("tfacc[lost-resource] demo_note.slow-lost-at-GET: the API made it")


def test_notices_name_a_permanent_diff_and_an_unproven_order(prepare, server):
    server.normalize = lambda stored: stored | {"region": "NORTH"}
    project = prepare(note("a", 'region = "north"', 'items = ["a", "b"]'), 'allow = ["non-empty-plan"]')

    result = project.run("--tfacc-mode=live", "--tfacc-probe=order")

    result.assert_outcomes(passed=1)
    excluded, unproven = notices_of(result)
    assert excluded == "demo_note.a: order, drift and inputs leave out region, which every plan changes"
    assert unproven.startswith("demo_note.a: the order probe cannot verify items: ")
    assert "Add it to `unordered` if it does, or to `ordered`" in unproven


@pytest.mark.parametrize("arguments", [[], ["-n1"]], ids=["alone", "xdist"])
def test_the_summary_says_what_each_probe_verified(prepare, arguments):
    project = prepare(note("a", 'color = "red"', 'items = ["a", "b"]'), 'ordered = ["demo_note.*.items"]')

    result = project.run("--tfacc-mode=live", "--tfacc-probe=all", *arguments)

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(
        [
            "*= tfacc probes =*",
            "repeat  1 object: 56 reads",
            "order   1 object: 1 list",
            "drift   1 object: 4 values, 1 deletion; 1 unverifiable",
            "inputs  1 object: 5 values, 5 unknown values",
            "faults  1 object: 4 failed calls",
        ],
        consecutive=True,
    )


def test_without_probes_there_is_no_summary(prepare):
    result = prepare(note("a")).run("--tfacc-mode=live")

    result.assert_outcomes(passed=1)
    result.stdout.no_fnmatch_line("*tfacc probes*")


@pytest.mark.parametrize("entry", ["demo_note.*.labels", "demo_note.a.labels"])
def test_ordered_on_a_set_is_refused_without_any_probe(prepare, server, entry):
    project = prepare(note("a", 'labels = ["x"]'), f'ordered = ["demo_note.*.items", "{entry}"]')

    report = project.failure("--tfacc-mode=live")

    assert f"tfacc.toml:2: `ordered` has '{entry}', but labels of demo_note.a is a set" in report
    assert not server.objects


def test_a_wildcard_in_ordered_may_also_cover_a_set(prepare):
    entries = ["*", "demo_note.*", "demo_note.labels", "*.labels", "demo_note.*.*s", "demo_note.b.labels"]

    result = prepare(note("labels", 'labels = ["x"]'), f"ordered = {entries}").run("--tfacc-mode=live")

    result.assert_outcomes(passed=1)


def test_an_entry_cannot_be_both_ordered_and_unordered(prepare):
    project = prepare(note("a"), 'ordered = ["a.*.b[*].c"]\n            unordered = ["a.*", "a.*.b.*.c"]')

    assert "tfacc.toml:3: unordered[1] is not valid: 'a.*.b.*.c' is in `ordered` too" in project.failure()


@pytest.mark.parametrize("end", ["pass", "assert 1 == 2"])
def test_a_probe_after_the_destroy_does_not_claim_that_objects_are_left(prepare, end):
    project = prepare("")
    project.test(f"def test_it(tfacc):\n    tfacc.apply({note('fails-when-gone')!r})\n    {end}")

    report = project.failure("--tfacc-mode=live", "--tfacc-probe=drift")

    assert "when it is gone, the refresh fails" in report
    assert "left no object" in report
    assert "destroy failed" not in report


def test_an_xfail_covers_what_a_probe_finds_after_the_destroy(prepare):
    project = prepare(note("fails-when-gone"), marker="@pytest.mark.xfail")

    project.run("--tfacc-mode=live", "--tfacc-probe=drift").assert_outcomes(xfailed=1)


@pytest.mark.filterwarnings("ignore:provider demo made no HTTP call")
def test_a_provider_that_goes_past_the_proxy_is_not_probed(prepare, server):
    """Python would send even loopback traffic to the proxy, so this one is told to forget it."""
    project = prepare(note("lost-at-GET"), provider_config=f'endpoint = "{server.url}"')
    settings = project.path / "tfacc.toml"
    settings.write_text(settings.read_text().replace("command = [", 'command = ["env", "no_proxy=*", '))

    result = project.run("--tfacc-mode=live", "--tfacc-probe=all")

    result.assert_outcomes(passed=1)
    assert next(server.ids) == 2
    assert "provider demo was not probed" in notices_of(result)[0]


class TestOnOpenTofu:
    @pytest.fixture
    def tfacc_engine(self, monkeypatch):
        monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))
        return "tofu"

    @pytest.mark.tfacc_probe("drift")
    def test_the_probes_take_its_state(self, tfacc):
        found = only_finding(tfacc.apply, BLIND)

        assert subject(found) == ("undetected-drift", "demo_note.blind-to-color", "color")


class TestInParallel:
    @pytest.fixture
    def tfacc_settings(self):
        return {"providers": {"demo": PROVIDER}, "parallelism": 10}

    @pytest.mark.tfacc_probe("drift", "faults")
    def test_calls_that_overlap_are_probed_all_the_same(self, tfacc):
        found = only_finding(tfacc.apply, BLIND + "".join(note(f"correct-{n}") for n in range(3)))

        assert subject(found) == ("undetected-drift", "demo_note.blind-to-color", "color")
