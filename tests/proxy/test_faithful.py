"""A client sees through the proxy what it would see without it, live and on replay."""

import socket
import threading
import time
import zlib

import pytest
import requests
import vcr
import yaml
from urllib3 import Retry

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode
from tests.proxy.scripted import CHUNKED, HI, ask, chunk, dial, echo, read_all, read_until, reset
from tests.support.rig import API, closed_port

routes = pytest.mark.parametrize("route", ["proxy", "endpoint"])
SWITCH = b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n"
UPGRADE = "Upgrade: websocket\r\nConnection: Upgrade\r\n"
TRAILING = CHUNKED + b"\r\n" + chunk(b"{}") + b"0\r\nX-Result: done\r\n\r\n"


def pause(seconds):
    return lambda _: time.sleep(seconds)


def format_of(rig):
    return yaml.safe_load(rig.cassette.read_text())["tfacc"]["format"]


@routes
def test_interim_responses_come_before_the_final_one(rig, api, both_modes, route):
    api.scripts = [
        [b"HTTP/1.1 102 Processing\r\n\r\n", b"HTTP/1.1 103 Early Hints\r\nLink: </b>\r\n\r\n", HI]
    ]
    for _ in both_modes:
        got = read_all(ask(rig, route))
        assert [part[:3] for part in got.split(b"HTTP/1.1 ")[1:]] == [b"102", b"103", b"200"]
        assert got.endswith(b"hi")
        assert rig.recorder.log.calls[0].status == 200


@routes
def test_trailers_follow_the_body(rig, api, both_modes, route):
    api.scripts = [[TRAILING]]
    for _ in both_modes:
        assert read_all(ask(rig, route)).endswith(b"\r\n{}\r\n0\r\nX-Result: done\r\n\r\n")
        assert rig.recorder.log.calls[0].response.trailers == (("X-Result", "done"),)


@pytest.mark.parametrize("wait", [0, 0.2], ids=["at once", "streamed"])
def test_trailers_are_scrubbed_as_headers_are(rig, api, wait):
    token, given = "tok-9f8e7d6c5b4a3210", "given-0a1b2c3d4e5f"
    trailers = f"0\r\nX-Auth-Token: {token}\r\nX-Note: you sent {given}\r\n\r\n".encode()
    api.scripts = [[CHUNKED + b"\r\n", pause(wait), chunk(f'["{token}"]'.encode()) + trailers]]
    with rig.recording(upstreams={"*": api.url}, env={"API_TOKEN": given}):
        assert token.encode() in read_all(ask(rig, "proxy"))
    text = rig.cassette.read_text()
    assert token not in text
    assert given not in text
    assert yaml.safe_load(text)["interactions"][0]["tfacc"]["trailers"].keys() == {"X-Auth-Token", "X-Note"}


def test_the_trailers_of_a_request_reach_the_api(rig, api):
    rest = []
    api.scripts = [[lambda sock: rest.append(read_until(sock, b"\r\n\r\n")), HI]]
    with rig.recording(upstreams={"*": api.url}):
        sock = ask(rig, "proxy", "PUT /a", "Transfer-Encoding: chunked\r\n")
        sock.sendall(chunk(b"data") + b"0\r\nX-Sum: 7\r\n\r\n")
        read_until(sock, b"hi")
    assert rest == [chunk(b"data") + b"0\r\nX-Sum: 7\r\n\r\n"]


@routes
def test_utf8_and_many_headers_pass_untouched(rig, api, both_modes, route):
    headers = "".join(f"X-Meta-{number}: Å…à\r\n" for number in range(150))
    api.scripts = [[f"HTTP/1.1 204 No Content\r\n{headers}\r\n".encode()]]
    for _ in both_modes:
        got = read_all(ask(rig, route, "GET /é?name=café", f"{headers}Connection: close\r\n"))
        assert got.decode().count(": Å…à\r\n") == 150
    assert api.heads[0].decode().startswith("GET /é?name=café HTTP/1.1\r\n")
    assert headers in api.heads[0].decode()
    assert format_of(rig) == 1


@routes
def test_a_stream_flows_until_its_client_leaves(rig, api, both_modes, route):
    heard, closed = threading.Event(), threading.Event()
    first, second = CHUNKED + b"\r\n" + chunk(b'{"n":1}\n'), chunk(b'{"n":2}\n')
    api.scripts = [[first, lambda _: heard.wait(10), second, echo, lambda _: closed.set()]]
    for _ in both_modes:
        with ask(rig, route) as sock:
            read_until(sock, b'{"n":1}\n')
            heard.set()
            read_until(sock, b'{"n":2}\n')
            assert rig.recorder.log.calls[0].response.body == b'{"n":1}\n{"n":2}\n'
            sock.settimeout(0.1)
            with pytest.raises(TimeoutError):
                read_all(sock)
        assert closed.wait(10)


def test_a_compressed_stream_is_stored_plain_and_without_its_secrets(rig, api, both_modes):
    packer = zlib.compressobj(wbits=31)
    event = packer.compress(b'{"password": "hunter2-0a1b2c3d"}\n') + packer.flush(zlib.Z_SYNC_FLUSH)
    api.scripts = [[CHUNKED + b"Content-Encoding: gzip\r\n\r\n" + chunk(event), echo]]
    for _ in both_modes:
        with rig.send("GET /a", stream=True) as response:
            assert next(response.iter_lines()).startswith(b'{"password": "')
    assert '"password": "REDACTED' in rig.cassette.read_text()


def test_a_link_that_is_split_in_a_slow_body_still_leads_to_the_endpoint(rig, api, both_modes):
    body = f'{{"next": "{api.url}/b"}}'.encode()
    api.scripts = [[CHUNKED + b"\r\n" + chunk(body[:20]), pause(0.2), chunk(body[20:]) + b"0\r\n\r\n"]]
    for _ in both_modes:
        url = rig.recorder.routes.endpoint(API)
        assert rig.send(f"GET {url}/a", proxies={"http": ""}).json() == {"next": f"{url}/b"}
    assert format_of(rig) == 1


def test_a_long_poll_that_its_client_gave_up_is_given_up_again(rig, api, both_modes):
    api.scripts = [[echo], [HI]]
    for _ in both_modes:
        with pytest.raises(requests.Timeout):
            rig.session.get("http://api.test/a", timeout=0.3)
        assert rig.send("GET http://api.test/a").text == "hi"


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_a_dropped_connection_is_retried(rig, api, both_modes, method):
    api.scripts = [[], [reset], [HI]]
    for _ in both_modes:
        rig.session.mount("https://", requests.adapters.HTTPAdapter(max_retries=Retry(2)))
        assert rig.send(f"{method} /a").text == "hi"
        *drops, last = rig.recorder.log.calls
        assert ({call.succeeded for call in drops}, last.succeeded) == ({False}, True)


@routes
def test_a_close_stays_a_close_and_a_reset_a_reset(rig, api, both_modes, route):
    api.scripts = [[HI], [], [reset]]
    for _ in both_modes:
        assert read_all(ask(rig, route, "GET /a")).endswith(b"hi")
        assert read_all(ask(rig, route, "GET /b")) == b""
        with pytest.raises(ConnectionResetError):
            read_all(ask(rig, route, "GET /c"))


@pytest.mark.parametrize("start", [HI[:-1], CHUNKED + b"\r\n" + chunk(b"{}")], ids=["length", "chunked"])
def test_a_body_that_is_cut_short_stays_so(rig, api, both_modes, start):
    api.scripts = [[start]]
    for _ in both_modes:
        with pytest.raises(requests.exceptions.ChunkedEncodingError):
            rig.send("GET /a")
        assert not rig.recorder.log.calls[0].succeeded


@pytest.mark.parametrize(
    ("content_type", "whole", "half"),
    [
        ("application/json", b'{"id": 1}\n', b'{"api_token": "zzzz9999yyyy'),
        ("text/xml", b"<User><Password>", b"zzzz9999yyyy"),
        ("text/event-stream", b"data: 1\n\n", b'data: {"password": "zzzz9999yyyy'),
        ("application/grpc", b"\0\0\0\0\2\x08\1", b"\0\0\0\0\x20\n\x1ezzzz9999yyyy"),
        ("text/plain", b"no end of line", b""),
    ],
)
def test_half_a_value_is_passed_on_and_not_recorded(rig, api, content_type, whole, half):
    api.scripts = [
        [CHUNKED.replace(b"application/json", content_type.encode()) + b"\r\n" + chunk(whole + half)]
    ]
    with rig.recording(upstreams={"*": api.url}):
        assert (whole + half)[-12:] in read_all(ask(rig, "proxy"))
    rig.replay()
    assert read_all(ask(rig, "proxy")).endswith(b"\r\n\r\n" + chunk(whole))


def test_the_tests_own_client_sees_the_drop_too(rig, api, both_modes):
    api.scripts = [[], [HI]]
    for _ in both_modes:
        with rig.recorder.api():
            with pytest.raises(requests.ConnectionError):
                requests.get(API)
            assert requests.get(API).text == "hi"


@pytest.mark.parametrize("retries", [0, 100])
def test_an_api_that_only_ever_drops_is_reported(rig, api, retries):
    api.scripts = [[]]
    recorder = rig.start(Mode.RECORD, upstreams={"*": api.url})
    recorder.begin_step("apply")
    rig.session.mount("https://", requests.adapters.HTTPAdapter(max_retries=Retry(retries)))
    if retries:
        assert rig.send("GET /a").status_code == 400
    else:
        with pytest.raises(requests.ConnectionError):
            rig.send("GET /a")
    [finding] = recorder.end_step()
    assert f"{api.url}, the upstream of api.example.test, gave no response" in finding.summary
    assert len(api.heads) < 10


def test_a_host_that_refuses_may_be_retried_once_the_api_has_responded_and_is_reported_if_it_stays_down(rig):
    with closed_port() as url:
        recorder = rig.start(Mode.RECORD, upstreams={"*": rig.server.url, "new.test": url})
        recorder.begin_step("apply")
        assert rig.send("POST /clusters").ok
        with pytest.raises(requests.ConnectionError):
            rig.send("GET https://new.test/health")
    [finding] = recorder.end_step()
    assert "the upstream of new.test, gave no response" in finding.summary


def test_what_is_not_http_from_an_upstream_is_reported(rig, api):
    api.scripts = [[b"SSH-2.0-OpenSSH\r\n\r\n"]]
    recorder = rig.start(Mode.RECORD, upstreams={"*": api.url})
    assert rig.get("/a") == "miss"
    assert "not valid HTTP/1.1" in recorder.end_step()[0].summary


@routes
def test_a_websocket_works_live_and_says_that_it_cannot_be_replayed(rig, api, route):
    api.scripts = [[SWITCH + b"hello", echo]]
    recorder = rig.start(Mode.RECORD, upstreams={"*": api.url})
    with ask(rig, route, "GET /ws", UPGRADE) as sock:
        assert read_until(sock, b"hello") == SWITCH + b"hello"
        sock.sendall(b"\x81ping")
        assert read_until(sock, b"ping") == b"\x81ping"
    said = "GET /ws is a websocket, which is passed through when live and cannot be replayed"
    assert said in recorder.backend.save(recorder.name)

    recorder = rig.replay()
    assert b" 400 " in read_until(ask(rig, route, "GET /ws", UPGRADE), b"\r\n")
    [finding] = recorder.end_step()
    assert (finding.summary, finding.fix) == (said, "Run this test with --tfacc-mode=live.")


def test_an_upgrade_that_the_api_declines_replays(rig, both_modes):
    for _ in both_modes:
        assert read_until(ask(rig, "proxy", "GET /ws", UPGRADE), b"hi") == HI


@pytest.mark.parametrize("greeting", [b"", b"220 ready\n"], ids=["client first", "server first"])
def test_another_protocol_is_tunnelled_live_and_never_on_replay(rig, api, monkeypatch, greeting):
    monkeypatch.setattr("pytest_tfacc.proxy.server._SILENCE_SECONDS", 0.2 if greeting else 10)
    api.speaks_http, api.scripts = False, [[greeting, echo]]
    rig.start(Mode.LIVE, upstreams={"*": api.url})
    sock = dial(rig, "proxy", "db.test:5432")
    assert read_until(sock, greeting) == greeting
    sock.sendall(b"\0\1query")
    assert read_until(sock, b"query") == b"\0\1query"

    recorder = rig.replay(upstreams={"*": api.url})
    sock = dial(rig, "proxy", "db.test:5432")
    sock.sendall(b"\0\1query")
    assert read_all(sock) == b""
    assert "CONNECT db.test is a connection that is not HTTP" in recorder.end_step()[0].summary


@pytest.mark.parametrize(("scripts", "expected"), [([[HI]], 1), ([[], [TRAILING]], 2)])
def test_format_2_is_written_only_when_needed_and_both_load_in_vcrpy(rig, api, scripts, expected):
    api.scripts = list(scripts)
    with rig.recording(upstreams={"*": api.url}):
        for number in range(len(scripts)):
            read_all(ask(rig, "proxy", f"GET /{number}"))
    assert format_of(rig) == expected
    with vcr.use_cassette(rig.cassette, record_mode="none"):
        assert requests.get(f"http://api.test/{expected - 1}").text == ("hi", "{}")[expected - 1]


@pytest.mark.parametrize(
    ("note", "problem"),
    [
        ("ending: [soon]", "`ending` is not one of"),
        ("interim: [200]", "`interim` is not a list of 1xx statuses"),
        ("trailers: none", "`trailers` is missing or has the wrong form"),
    ],
)
def test_a_damaged_note_of_format_2_is_refused(rig, note, problem):
    with rig.recording():
        rig.get("/a")
    rig.cassette.write_text(rig.cassette.read_text().replace("kind: read", f"kind: read\n    {note}"))
    with pytest.raises(UsageError, match=rf"test_it.yaml:\d+: .*{problem}"):
        rig.replay()


def test_a_client_that_has_finished_sending_still_gets_the_response_in_a_tunnel(rig, api):
    api.speaks_http, api.scripts = False, [[lambda sock: sock.sendall(read_all(sock).upper())]]
    rig.start(Mode.LIVE, upstreams={"*": api.url})
    sock = dial(rig, "proxy", "db.test:5432")
    sock.sendall(b"\0query")
    sock.shutdown(socket.SHUT_WR)
    assert read_all(sock) == b"\0QUERY"
