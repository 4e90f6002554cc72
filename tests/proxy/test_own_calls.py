import asyncio
import json
import os
import subprocess
import sys
import urllib.request

import boto3
import httpx
import pytest
import requests

from pytest_tfacc.model.findings import StepFailure
from pytest_tfacc.recorder.options import Mode
from tests.support.rig import API


def with_urllib(opener):
    def put(url):
        with opener(urllib.request.Request(url, b'{"a": 1}', method="PUT")) as response:
            return json.load(response)

    return put


def with_async_httpx():
    async def put(url):
        async with httpx.AsyncClient(trust_env=False) as client:
            return (await client.put(url, json={"a": 1})).json()

    return lambda url: asyncio.run(put(url))


def with_client(client):
    return lambda url: client.put(url, json={"a": 1}).json()


def in_a_subprocess(url):
    code = f"import urllib.request as u; print(u.urlopen(u.Request({url!r}, method='PUT')).read().decode())"
    return json.loads(subprocess.check_output([sys.executable, "-S", "-c", code]))


CLIENTS = {
    "requests": lambda: with_client(requests),
    "an earlier requests session": lambda: with_client(requests.Session()),
    "httpx": lambda: with_client(httpx),
    "an earlier httpx client": lambda: with_client(httpx.Client(trust_env=False)),
    "async httpx": with_async_httpx,
    "urlopen": lambda: with_urllib(urllib.request.urlopen),
    "an earlier urllib opener": lambda: with_urllib(urllib.request.build_opener().open),
    "a subprocess": lambda: in_a_subprocess,
}


@pytest.mark.parametrize("client", CLIENTS)
def test_the_tests_own_calls_are_recorded_and_replayed(rig, server, client):
    put = CLIENTS[client]()
    server.says({"ok": True})
    for mode, loopback in ((Mode.RECORD, server.url), (Mode.REPLAY, "http://127.0.0.1:1")):
        recorder = rig.start(mode)
        with recorder.api():
            assert put(f"{API}/a") == put(f"{loopback}/b") == {"ok": True}
        assert [(call.path, call.by_test) for call in recorder.log.calls] == [("/a", True), ("/b", True)]
        recorder.backend.save(recorder.name)
    assert len(server.seen) == 2
    assert f":{server.server_port}" not in rig.cassette.read_text()


def test_a_boto3_client_made_before_the_block_is_recorded_under_its_real_host(rig, server):
    ssm = boto3.client("ssm", "eu-west-1", aws_access_key_id="a", aws_secret_access_key="b")
    server.says({"Parameter": {"Value": "blue"}})
    for mode in (Mode.RECORD, Mode.REPLAY):
        recorder = rig.start(mode)
        with recorder.api():
            assert ssm.get_parameter(Name="colour")["Parameter"]["Value"] == "blue"
        recorder.backend.save(recorder.name)
    assert [request.header("host") for request in server.seen] == ["ssm.eu-west-1.amazonaws.com"]
    assert recorder.log.calls[0].is_read


def test_boto3_needs_no_credentials_on_replay_and_does_not_retry_a_miss(rig, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID", raising=False)
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY", raising=False)
    recorder = rig.start(Mode.REPLAY)
    with pytest.raises(StepFailure, match="GetParameter has no recording"), recorder.api():
        boto3.Session().client("ssm", "eu-west-1").get_parameter(Name="colour")
    assert len(recorder.log.calls) == 1


def test_everything_is_put_back_after_the_block(rig, server):
    recorder = rig.start(Mode.RECORD)
    urllib.request.install_opener(None)
    before = dict(os.environ)
    with recorder.api():
        with recorder.api():
            urllib.request.urlopen(API).close()
        requests.get(API)
    assert dict(os.environ) == before
    urllib.request.urlopen(server.url).close()
    requests.get(server.url)
    httpx.get(server.url)
    assert (len(recorder.log.calls), len(server.seen)) == (2, 5)


def test_a_block_between_steps_does_not_shift_their_numbers(rig):
    with rig.recording() as recorder:
        recorder.end_step()
        with recorder.api():
            requests.get(f"{API}/regions")
        recorder.begin_step("apply")
        rig.send("POST /servers")
    recorder = rig.replay()
    rig.next_step()
    assert rig.send("POST /servers").ok
    assert recorder.end_step() == recorder.finish() == []


def test_a_miss_between_steps_replaces_the_clients_error(rig):
    recorder = rig.start(Mode.REPLAY)
    with pytest.raises(StepFailure) as failure, recorder.api():
        requests.get(f"{API}/regions").raise_for_status()
    assert [finding.code for finding in failure.value.findings] == ["cassette-miss"]


def test_a_miss_inside_a_step_is_left_for_the_step_to_report(rig):
    recorder = rig.replay()
    with recorder.api():
        requests.get(f"{API}/regions")
    assert len(recorder.end_step()) == 1


@pytest.fixture
def block_with_a_write(rig):
    recorder = rig.start(Mode.RECORD)
    with recorder.api():
        requests.delete(f"{API}/servers/s-1")
    recorder.backend.save(recorder.name)
    return rig.start(Mode.REPLAY)


def test_a_block_that_drops_a_write_fails(block_with_a_write):
    with pytest.raises(StepFailure, match="DELETE /servers/s-1 was recorded"), block_with_a_write.api():
        pass


def test_a_block_that_never_ran_is_found_at_the_end(block_with_a_write):
    [finding] = block_with_a_write.finish()
    assert "never sent" in finding.summary


def test_the_tests_own_error_is_not_hidden_by_the_writes_that_it_cut_off(block_with_a_write):
    with pytest.raises(ZeroDivisionError), block_with_a_write.api():
        raise ZeroDivisionError


def test_a_step_may_run_inside_a_block(rig):
    for mode in (Mode.RECORD, Mode.REPLAY):
        recorder = rig.start(mode)
        with recorder.api():
            requests.post(f"{API}/before")
            recorder.begin_step("apply")
            assert "//provider:" in recorder.routes.provider_environment({})["HTTPS_PROXY"]
            assert recorder.end_step() == []
            requests.post(f"{API}/after")
        assert recorder.finish() == []
        recorder.backend.save(recorder.name)
    assert [call.status for call in recorder.log.calls] == [200, 200]


def test_a_request_that_a_mock_transport_handles_stays_out_of_the_cassette(rig):
    recorder = rig.start(Mode.RECORD)
    client = httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(204)))
    with recorder.api():
        assert client.get(API).status_code == 204
    assert recorder.log.calls == ()


def test_a_library_that_is_first_imported_inside_the_block_is_recorded(rig, server, monkeypatch):
    recorder = rig.start(Mode.RECORD)
    for name in ("requests.adapters", "httpx"):
        monkeypatch.delitem(sys.modules, name)
    with recorder.api():
        for client in (requests, httpx):
            client.get(API)
            client.get(server.url)
    assert [call.status for call in recorder.log.calls] == [200] * 4
