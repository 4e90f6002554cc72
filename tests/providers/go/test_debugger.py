"""A provider that was started with -debug, as a debugger starts it."""

import json
import re
import signal
import socket
import subprocess
import threading

import pytest

from examples.demo.cloud import TOKEN, running_cloud
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.providers import provider_specs
from tests.support.go import EXAMPLE, copy_example

# `path` leads nowhere, so only the attached provider can pass a test.
SETTINGS = """
timeout = 0.2
collect = ["examples/resources/*/resource.tf"]
[providers.demo]
path = "missing"
source = "example/demo"
config = 'endpoint = "{url}"'
"""


@pytest.fixture
def nowhere():
    """A port of this test's own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def provider(project, monkeypatch, nowhere):
    command = provider_specs(load_settings(EXAMPLE, EXAMPLE))["demo"].current.command
    copy_example(project.path, "tests")
    project.settings(SETTINGS.format(url=nowhere))
    environment = {"DEMO_TOKEN": TOKEN, "HTTPS_PROXY": nowhere}
    with subprocess.Popen(
        [*command, "-debug"], env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            line = next(line for line in process.stdout if "TF_REATTACH_PROVIDERS='" in line)
            monkeypatch.setenv("TF_REATTACH_PROVIDERS", re.search("'(.*)'", line)[1])
            yield process
        finally:
            process.send_signal(signal.SIGCONT)
            process.terminate()


def test_it_may_pause_past_the_timeout_and_is_left_running(project, provider):
    with running_cloud() as url:
        project.settings(SETTINGS.format(url=url))
        provider.send_signal(signal.SIGSTOP)
        threading.Timer(1.5, provider.send_signal, [signal.SIGCONT]).start()

        project.run("--tfacc-mode=live").assert_outcomes(passed=2)

    assert provider.poll() is None


def test_it_replays_through_a_local_endpoint(project, provider):
    url = "https://api.demo.test"
    project.settings(SETTINGS.format(url=url) + f'local_endpoints = ["{url}"]')

    project.run("-k", "connection").assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "its calls would reach the real API unrecorded"),
        (("--tfacc-mode=live", "--tfacc-engine=tofu"), "Only the reference engine attaches"),
    ],
)
def test_what_cannot_work_is_refused(project, provider, options, message):
    assert message in project.failure("-x", *options)


def test_a_stale_or_garbled_value_is_explained(project, monkeypatch, nowhere):
    project.settings(SETTINGS.format(url=nowhere))
    project.test("""def test_it(tfacc): tfacc.plan('resource "demo_connection" "c" {}')""")
    gone = {"ProtocolVersion": 6, "Addr": {"Network": "unix", "String": "gone.sock"}}

    monkeypatch.setenv("TF_REATTACH_PROVIDERS", json.dumps({"provider": gone}))
    assert "Each start prints a new value" in project.failure("--tfacc-mode=live")

    monkeypatch.setenv("TF_REATTACH_PROVIDERS", "{provider:{}}")
    assert "with its single quotes" in project.failure("--tfacc-mode=live")
