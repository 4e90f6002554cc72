"""gRPC between grpc-go and grpcio, and plain HTTP/2 from httpx."""

import os
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import h2.config
import h2.connection
import h2.events
import httpx
import pytest
import trustme
import vcr
from google.protobuf.wrappers_pb2 import StringValue
from hyperframe.frame import GoAwayFrame

from pytest_tfacc.recorder.options import Mode
from tests.proxy.scripted import CHUNKED, HI, chunk, read_all
from tests.support.go import require_go
from tests.support.rig import API

CODEC = {"request_deserializer": StringValue.FromString, "response_serializer": StringValue.SerializeToString}


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    require_go()
    path = tmp_path_factory.mktemp("grpc") / "grpcclient"
    module = Path(__file__).parents[1] / "engines/twin"
    subprocess.run(["go", "build", "-o", path, "./grpcclient"], cwd=module, check=True)
    return path


class Things:
    def __init__(self):
        self.failures = 0

    def get(self, request, context):
        context.set_trailing_metadata([("x-note", "seen")])
        if request.value == "gone":
            context.abort(grpc.StatusCode.NOT_FOUND, "no such thing: é")
        return StringValue(value="x" * 3_000_000 if request.value == "large" else request.value.upper())

    def create(self, request, context):
        self.failures += 1
        if self.failures == 1:
            context.abort(grpc.StatusCode.UNAVAILABLE, "try again")
        return request

    def watch(self, request, context):
        yield StringValue(value="one")
        threading.Event().wait(0.2)
        yield StringValue(value="two")
        context.abort(grpc.StatusCode.OUT_OF_RANGE, "too old")

    def peek(self, request, context):
        left = threading.Event()
        context.add_callback(left.set)
        yield StringValue(value="first")
        left.wait(20)

    def chat(self, messages, context):
        return (StringValue(value=f"{each.value}!") for each in messages)


@pytest.fixture
def upstreams(tmp_path):
    """One gRPC server, with TLS and without."""
    things, authority, server = Things(), trustme.CA(), grpc.server(ThreadPoolExecutor(8))
    methods = {
        "GetThing": grpc.unary_unary_rpc_method_handler(things.get, **CODEC),
        "CreateThing": grpc.unary_unary_rpc_method_handler(things.create, **CODEC),
        "Watch": grpc.unary_stream_rpc_method_handler(things.watch, **CODEC),
        "Peek": grpc.unary_stream_rpc_method_handler(things.peek, **CODEC),
        "Chat": grpc.stream_stream_rpc_method_handler(things.chat, **CODEC),
    }
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("test.Things", methods)])
    leaf = authority.issue_cert("127.0.0.1")
    keys = grpc.ssl_server_credentials([(leaf.private_key_pem.bytes(), leaf.cert_chain_pems[0].bytes())])
    authority.cert_pem.write_to_path(tmp_path / "grpc-ca.pem")
    secure, plain = server.add_secure_port("127.0.0.1:0", keys), server.add_insecure_port("127.0.0.1:0")
    server.start()
    yield {
        "tls": {"*": {"url": f"https://127.0.0.1:{secure}", "ca": tmp_path / "grpc-ca.pem"}},
        "plain": {"*": f"http://127.0.0.1:{plain}"},
    }
    server.stop(0).wait()


@pytest.fixture
def go(rig, program):
    def run(*calls, security="tls", route="proxy"):
        address = "api.example.test:443"
        if route == "endpoint":
            address = rig.recorder.routes.endpoint(API).removeprefix("http://")
        command = [program, security, address, *calls]
        return (
            subprocess.run(command, env=rig.env, capture_output=True, check=True).stdout.decode().splitlines()
        )

    return run


@pytest.mark.parametrize("route", ["proxy", "endpoint"])
@pytest.mark.parametrize("security", ["tls", "plain"])
def test_a_go_client_records_and_replays(rig, go, upstreams, security, route):
    def check():
        calls = "CreateThing=a", "GetThing=a", "GetThing=gone", "Watch=", "Peek="
        assert go(*calls, security=security, route=route) == [
            "OK [a] []",
            "OK [A] [seen]",
            "NotFound [] [seen] no such thing: é",
            "OutOfRange [one two] [] too old",
            "OK [first] []",
        ]
        seen = [(call.status, call.succeeded) for call in rig.recorder.log.calls]
        assert seen == [(503, False), (200, True), (200, True), (404, False), (400, False), (200, True)]

    with rig.recording(upstreams=upstreams[security]):
        check()
    recorder = rig.replay()
    check()
    assert recorder.end_step() == []
    with vcr.use_cassette(rig.cassette, record_mode="none") as cassette:
        assert len(cassette) == 6


def test_a_miss_is_a_status_that_the_client_does_not_retry(rig, go, upstreams):
    with rig.recording(upstreams=upstreams["plain"]):
        go("GetThing=a")
    recorder = rig.replay()
    [said] = go("GetThing=b")
    assert said.startswith("InvalidArgument [] [] tfacc: cassette-miss: POST /test.Things/GetThing")
    assert len(recorder.log.calls) == 1
    assert [finding.code for finding in recorder.end_step()] == ["cassette-miss"]


def test_a_message_larger_than_any_window_comes_whole(rig, go, upstreams):
    rig.start(Mode.LIVE, upstreams=upstreams["tls"])
    assert go("GetThing=large", f"GetThing={'y' * 100_000}") == [
        f"OK [{'x' * 3_000_000}] [seen]",
        f"OK [{'Y' * 100_000}] [seen]",
    ]


def test_a_bidirectional_stream_works_live_and_says_that_it_cannot_be_replayed(rig, go, upstreams):
    recorder = rig.start(Mode.RECORD, upstreams=upstreams["tls"])
    assert go("Chat=a") == ["OK [a! a!! a!!!] []"]
    said = "POST /test.Things/Chat is a gRPC stream on which the client goes on sending"
    assert said in recorder.backend.save(recorder.name)
    recorder = rig.replay()
    assert "cannot be replayed" in go("Chat=a")[0]
    assert said in recorder.end_step()[0].summary


def test_a_dropped_connection_is_unavailable_to_grpc(rig, go, api):
    api.speaks_http, api.scripts = False, [[lambda sock: sock.shutdown(1), lambda sock: sock.recv(2**16)]]
    recorder = rig.start(Mode.LIVE, upstreams={"*": api.url})
    assert go("GetThing=a")[0].startswith("Unavailable")
    assert len(recorder.log.calls) == 3
    assert "gave no response" in recorder.end_step()[0].summary


def test_h2_is_not_imported_until_a_client_speaks_it():
    code = "import sys, pytest_tfacc.recorder.recorder; print('h2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def http2_client(rig):
    context = ssl.create_default_context(cafile=rig.authority_file())
    context.set_alpn_protocols(["h2"])
    context.set_alpn_protocols = lambda _: None  # httpx would offer HTTP/1.1 too.
    client = httpx.Client(proxy=rig.env["HTTPS_PROXY"], verify=context, http2=True, trust_env=False)
    return rig.enter_context(client)


def test_a_client_of_http2_may_call_an_upstream_of_http1(rig, twice):
    blob = os.urandom(300_000)
    rig.server.reply = lambda request: (201, [("X-Owner", "zoë")], request.body[::-1])
    for _ in twice:
        response = http2_client(rig).put(f"{API}/blob", content=blob)
        assert (response.http_version, response.status_code) == ("HTTP/2", 201)
        assert (response.content, dict(response.headers.raw)[b"x-owner"]) == (blob[::-1], b"zo\xeb")


def test_a_body_that_is_cut_short_resets_only_its_own_stream(rig, api, both_modes):
    api.scripts = [[CHUNKED + b"\r\n" + chunk(b"{")], [HI]]
    for _ in both_modes:
        client = http2_client(rig)
        with pytest.raises(httpx.RemoteProtocolError):
            client.get(f"{API}/a")
        assert client.get(f"{API}/b").text == "hi"


def respond_after_a_goaway(sock):
    http = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False))
    http.initiate_connection()
    while not any(isinstance(event, h2.events.StreamEnded) for event in http.receive_data(sock.recv(2**16))):
        pass
    sock.sendall(http.data_to_send() + GoAwayFrame(last_stream_id=1).serialize())
    http.send_headers(1, [(":status", "103")])
    http.send_headers(1, [(":status", "200")])
    http.send_data(1, b"hi", end_stream=True)
    sock.sendall(http.data_to_send())
    read_all(sock)


def test_h2c_goes_on_as_h2c_and_a_server_that_is_going_away_may_finish(rig, api, both_modes):
    api.speaks_http, api.scripts = False, [[respond_after_a_goaway]]
    for _ in both_modes:
        with httpx.Client(http1=False, http2=True, trust_env=False) as client:
            assert client.get(rig.recorder.routes.endpoint("http://api.test")).text == "hi"
        assert rig.recorder.log.calls[0].response.interim == (103,)
