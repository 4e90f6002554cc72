"""A provider's bug still fails against a go-vcr file, through real runs of a provider and a server."""

import sys
from pathlib import Path

import pytest

from pytest_tfacc import StepFailure, open_case
from pytest_tfacc.steps.tfacc import runner_of
from tests.probes.notes import PROVIDER
from tests.support.go_vcr import rewrite_as_go_vcr
from tests.support.rest_server import RestServer


def run(cassette, aged="", settings=None, **options):
    command = [sys.executable, str(Path(__file__).with_name("aged_provider.py"))]
    demo = PROVIDER | {"command": command, "env": PROVIDER["env"] | {"AGED": aged}}
    given = {"providers": {"demo": demo}, **(settings or {})}
    with open_case(given, cassette, folder=cassette.parent, **options) as case:
        for color in ("red", "blue"):
            case.apply(f'resource "demo_box" "a" {{ color = join("-", ["tf", "dark", "{color}"]) }}')
    return runner_of(case)


@pytest.fixture(scope="module")
def calls(tmp_path_factory):
    with RestServer() as server:
        cassette = tmp_path_factory.mktemp("aged") / "none.yaml"
        return run(cassette, mode="live", upstreams={"*": server.url}).recorder.log.calls


@pytest.fixture
def cassette(tmp_path, calls):
    rewrite_as_go_vcr(tmp_path / "go.yaml", calls)
    return tmp_path / "go.yaml"


def test_a_read_that_the_provider_does_without_is_a_notice_and_all_is_verified(cassette):
    runner = run(cassette, "asks-metadata")

    assert runner.unverifiable == []
    assert {text.partition(",")[0] for text in runner.notices} == {"the cassette lacks GET /metadata"}


def test_an_ignored_read_gets_no_notice(cassette):
    assert run(cassette, "asks-metadata", {"ignore_requests": ["GET /metadata"]}).notices == []


@pytest.mark.parametrize(
    ("aged", "code"),
    [
        ("asks-metadata misreads", "non-empty-plan"),
        ("drops-PATCH", "non-empty-plan"),
        ("drops-DELETE", "not-destroyed"),
        ("renames", "cassette-miss"),
    ],
)
def test_a_bug_still_fails(cassette, aged, code):
    with pytest.raises(StepFailure) as failure:
        run(cassette, aged, {"made_up": ["tf-[a-z]+-[a-z]+"]})

    assert code in [each.code for each in failure.value.findings]


@pytest.mark.parametrize("aged", ["", "keeps-state"])
def test_a_provider_that_swallows_the_refusal_of_its_own_read_is_not_verified(cassette, calls, aged):
    rewrite_as_go_vcr(cassette, [call for call in calls if not call.is_read])

    assert run(cassette, aged).unverifiable == ["step 1", "step 2", "the final destroy"]


def test_a_read_from_before_the_destroy_does_not_show_a_survivor(cassette, calls):
    rewrite_as_go_vcr(cassette, [call for call in calls if call.status != 404])

    assert run(cassette).unverifiable == ["the final destroy"]
