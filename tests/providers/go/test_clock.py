"""The clock that skips, in a program that waits as providers do."""

import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pytest_tfacc.model.http import Response
from pytest_tfacc.providers.go.switches import CLOCK, ENDPOINTS, ROUTE, Clock
from pytest_tfacc.proxy.environment import for_provider
from pytest_tfacc.proxy.server import Proxy
from tests.support.go import EXAMPLE
from tests.support.rig import Handler, Server

SKIPPING = {CLOCK: Clock.SKIPPING}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}


class SlowHandler(Handler):
    def do_GET(self):  # noqa: N802
        time.sleep(0.2 * (self.path == "/slow-head"))
        self.send_response(200)
        self.send_header("Content-Length", "2")
        self.end_headers()
        time.sleep(0.2 * (self.path == "/slow-body"))
        self.wfile.write(b"ok")


@pytest.fixture(scope="module")
def api():
    with Server(handler=SlowHandler) as server:
        yield server.url


@pytest.mark.parametrize(
    ("case", "result", "seconds"),
    [
        ("poll", "ready after 4", 250),
        ("timeout", "timed out after 3", 225),
        ("wall-deadline", "timed out after 5", 250),
        ("slow-head", "ready after 2", 150),
        ("slow-body", "ready after 2", 150),
        ("together", "ready after 2, ready after 2, ready after 2", 150),
        ("tcp", "ok", 0),
        ("subprocess", "ok", 0),
        ("unwatched-subprocess", "ok", 0),
        ("busy", "ok", 0),
    ],
)
def test_only_waits_for_a_timer_are_skipped(waiter, api, case, result, seconds):
    ((said, seen),) = waiter(api, case, **SKIPPING, **{ENDPOINTS: api})

    assert said == result
    assert seconds <= seen < seconds + 25


def test_an_http2_connection_holds_the_clock_only_while_a_response_is_due(waiter, waiter_binary):
    with subprocess.Popen([waiter_binary, "serve-http2"], text=True, **PIPES) as server:
        url = server.stdout.readline().strip()
        results = waiter(
            "", "http2", "http2-slow-head", "http2-slow-body", HTTP2_URL=url, **SKIPPING, **{ENDPOINTS: url}
        )

    assert [said for said, _ in results] == ["ready after 4", "ready after 2", "ready after 2"]


def test_a_grpc_connection_holds_the_clock_only_while_a_response_is_due(
    waiter, build_waiter, tmp_path, monkeypatch
):
    monkeypatch.setenv(
        "GOTOOLCHAIN", "local"
    )  # gRPC needs a newer Go than the oldest that the overlay knows.
    here = Path(__file__).parent
    shutil.copytree(here / "waiter/tfplugin6", tmp_path / "tfplugin6")
    for file in (here / "grpc_waiter/main.go", EXAMPLE / "go.sum"):
        shutil.copy(file, tmp_path)
    requirements = (EXAMPLE / "go.mod").read_text().partition("\n")[2]
    (tmp_path / "go.mod").write_text(f"module example.com/waiter\n{requirements}")
    binary = build_waiter(tmp_path)

    with subprocess.Popen([binary, "serve"], text=True, **PIPES) as server:
        address = server.stdout.readline().strip()
        results = waiter(address, "call", "stream", binary=binary, **SKIPPING, **{ENDPOINTS: address})

    assert [said for said, _ in results] == ["ok", "ok"]


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_slow_recorder_is_waited_for(waiter, authority, tmp_path, scheme):
    proxy = Proxy(authority, lambda *_: time.sleep(0.1) or Response(200, (), b"ok"), pytest.fail)
    (bundle := tmp_path / "ca.pem").write_bytes(authority.certificate())
    variables = for_provider(SKIPPING | {ROUTE: "without-loopback"}, proxy.url("provider"), bundle)
    try:
        results = waiter(f"{scheme}://api.example.test", "poll", "timeout", **variables)
    finally:
        proxy.close()

    assert [said for said, _ in results] == ["ready after 4", "timed out after 3"]


@pytest.mark.parametrize(("case", "variables"), [("nap", {}), ("outside-a-call", SKIPPING)])
def test_time_is_real_without_the_switch_and_between_calls(waiter, case, variables):
    start = time.monotonic()

    ((_, seen),) = waiter("", case, **variables)

    assert 1 <= seen <= time.monotonic() - start


@pytest.mark.parametrize("case", ["default-client", "tcp"])
def test_time_is_real_once_a_server_other_than_the_recorder_was_called(waiter, api, case):
    start = time.monotonic()

    results = waiter(api, case, *["nap"] * 2, **SKIPPING)

    assert [said for said, _ in results] == ["ok"] * 3
    assert sum(seen for _, seen in results) <= time.monotonic() - start


def test_the_wall_clock_stays_true_for_an_emulator(waiter):
    ((said, _),) = waiter("", "wall-deadline", **{CLOCK: Clock.TRUE_DATE})

    assert said == "timed out after 99"


def test_many_runs_give_no_stall_and_no_wrong_timeout(waiter, api, pytestconfig):
    """A thread that goes to sleep just as the clock jumps must not oversleep."""
    runs, each = pytestconfig.getoption("clock_runs", 100), 10

    def process(index):
        results = waiter(
            api, *["poll", "timeout"] * each, GOMAXPROCS=str(2 ** (index % 4)), **SKIPPING, **{ENDPOINTS: api}
        )
        return [(said, seen // 25 * 25) for said, seen in results]

    with ThreadPoolExecutor(4) as pool:
        for results in pool.map(process, range(-(-runs // each))):
            assert results == [("ready after 4", 250), ("timed out after 3", 225)] * each
