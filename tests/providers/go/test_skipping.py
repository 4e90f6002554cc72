"""The overlay in the example provider, whose server waits 10 s and then polls every 5 s."""

import sys

import pytest

from examples.demo.cloud import running_cloud
from pytest_tfacc import StepFailure, open_case
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.go.switches import CLOCK
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.providers import provider_specs
from pytest_tfacc.steps.sleep_advice import sleep_advice
from pytest_tfacc.steps.tfacc import runner_of
from tests.support.go import EXAMPLE

SERVER = 'resource "demo_server" "web" {\nname = "web"\n%s\n}'
CONNECTION = 'resource "demo_connection" "c" {\nname = "c"\ntype = "shared"\n}'


def settings(provider=None, **changes):
    """A provider that really waited would run into the timeout."""
    return load_settings(EXAMPLE, EXAMPLE).merged(
        {"timeout": 60, "providers": {"demo": provider or {}}, **changes}
    )


def test_hours_of_waiting_end_in_the_providers_own_timeout():
    """The plugin's gRPC server would ping after two hours, and hang up 20 s later."""
    with (
        running_cloud(power_seconds=1e6) as url,
        open_case(settings(emulator=True, timeout=300), mode="live", upstreams={"*": url}) as tfacc,
    ):
        with pytest.raises(StepFailure, match=r"deadline exceeded|timeout while waiting"):
            tfacc.apply(SERVER % 'timeouts { create = "2h5m" }')

        assert len(runner_of(tfacc).recorder.log) > 1000


def test_our_own_timeout_counts_real_time():
    with (
        running_cloud(power_seconds=1e6) as url,
        open_case(settings(emulator=True, timeout=4), mode="live", upstreams={"*": url}) as tfacc,
        pytest.raises(StepFailure, match=r"tfacc\[timeout\].*did not respond to ApplyResourceChange in 4 s"),
    ):
        tfacc.apply(SERVER % 'timeouts { create = "999h" }')


def test_the_sleep_notice_offers_only_what_would_help():
    def advice(provider=None, **changes):
        with open_case(settings(provider, **changes)) as tfacc:
            return sleep_advice(runner_of(tfacc), Operation("create", "module.m.demo_server.web"))

    binary = provider_specs(settings())["demo"].current.command[0]

    assert 'from source with `go = "."`' in advice({"path": binary})
    assert "go = " not in advice({"command": [sys.executable]})
    assert "polls" not in advice({"path": binary})
    assert "`parallelism = 1`" in advice(parallelism=2)
    assert advice().startswith("That cannot be skipped")


@pytest.mark.parametrize(
    ("mode", "changes", "host", "clock"),
    [
        ("replay", {}, "*", "skip-both"),
        ("replay", {"parallelism": 2}, "*", ""),
        ("live", {}, "*", ""),
        ("live", {"emulator": True}, "*", "skip-monotonic"),
        ("live", {"emulator": True}, "api.demo.test", ""),
    ],
)
def test_the_clock_is_real_wherever_an_api_may_be(server, mode, changes, host, clock):
    with open_case(settings(**changes), mode=mode, upstreams={host: server.url}) as tfacc:
        runner = runner_of(tfacc)

        assert runner.context.providers["demo"].current.env[CLOCK] == clock
        assert runner.probing.sandbox_context().providers["demo"].current.env[CLOCK] == "skip-both"


def test_an_api_on_loopback_is_recorded_and_replayed_without_it(tmp_path):
    with running_cloud() as url:
        own = settings({"config": f'endpoint = "{url}"'})
        with open_case(own, tmp_path / "c.yaml", mode="record", upstreams={}) as tfacc:
            tfacc.apply(CONNECTION)

    with open_case(own, tmp_path / "c.yaml") as tfacc:
        tfacc.apply(CONNECTION)
        assert len(runner_of(tfacc).recorder.log) > 0


def test_a_provider_with_a_local_endpoint_skips_too():
    api = "https://api.demo.test"
    own = settings({"config": f'endpoint = "{api}"', "local_endpoints": [api]}, emulator=True)
    with running_cloud(power_seconds=1e6) as url, open_case(own, mode="live", upstreams={"*": url}) as tfacc:
        tfacc.apply(SERVER % 'timeouts { create = "2m" }', error="deadline exceeded|timeout while waiting")


@pytest.mark.parametrize(("mode", "env"), [("replay", {}), ("live", {"NO_PROXY": "127.0.0.1"})])
def test_a_loopback_server_that_is_kept_out_of_the_cassette_is_reached(mode, env):
    with running_cloud() as url:
        own = settings({"config": f'endpoint = "{url}"', "env": env})
        with open_case(own, mode=mode, upstreams={}) as tfacc:
            tfacc.apply(CONNECTION)

            assert len(runner_of(tfacc).recorder.log) == 0
