import contextlib
import gzip
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import boto3
import pytest
import requests
import trustme
from urllib3 import Retry

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Response
from pytest_tfacc.proxy.server import Proxy
from pytest_tfacc.recorder.options import Mode
from tests.support.rig import API, Server


def connect(rig):
    proxy = urlsplit(rig.env["HTTP_PROXY"])
    credentials = requests.auth._basic_auth_str(proxy.username, proxy.password)
    sock = rig.enter_context(socket.create_connection((proxy.hostname, proxy.port), timeout=10))
    return sock, f"Host: api.test\r\nProxy-Authorization: {credentials}\r\n".encode()


@pytest.mark.parametrize(
    "origin", [API, "http://api.test:8080", "https://my--bucket.s3.test", "https://127.0.0.1:1"]
)
def test_a_request_reaches_its_upstream_as_it_was_sent(rig, origin):
    with rig.recording() as recorder:
        rig.send(
            f"PUT {origin}/a%2Fb?x=1&x=2", {"a": 1}, headers={"Authorization": "Bearer t"}, by="update x.a"
        )
    [seen] = rig.server.seen
    assert (seen.url, seen.json(), seen.header("authorization")) == ("/a%2Fb?x=1&x=2", {"a": 1}, "Bearer t")
    assert (seen.header("host"), seen.header("proxy-authorization")) == (urlsplit(origin).netloc, "")
    assert (recorder.log.calls[0].url, recorder.log.calls[0].operation) == (
        origin + seen.url,
        ("update", "x.a"),
    )


def test_the_most_specific_upstream_wins(rig):
    url = rig.server.url
    with rig.recording(upstreams={"*": f"{url}/any", "*.a.test": f"{url}/sub/", "x.a.test": f"{url}/exact"}):
        for host in ("x.a.test", "y.a.test", "xxa.test"):
            rig.send(f"GET http://{host}/p")
    assert [request.url for request in rig.server.seen] == ["/exact/p", "/sub/p", "/any/p"]


def test_an_unlisted_host_goes_to_itself(rig):
    with rig.recording(upstreams={}):
        assert rig.send(f"GET {rig.server.url}/p").ok


@pytest.mark.parametrize("url", ["", "127.0.0.1:8600", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_an_upstream_that_is_no_url_is_refused(rig, url):
    with pytest.raises(UsageError, match=r'upstream of "\*" is not valid: it must be a URL'):
        rig.start(Mode.RECORD, upstreams={"*": url})


def test_an_https_upstream_is_verified_with_the_trust_from_outside_the_block(rig, monkeypatch):
    private_ca, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    private_ca.issue_cert("127.0.0.1").configure_cert(context)
    private_ca.cert_pem.write_to_path(rig.folder / "private.pem")
    with Server(context) as server:
        recorder = rig.start(Mode.RECORD, upstreams={"*": server.url})
        recorder.begin_step("apply")
        assert rig.get("/a") == "miss"
        assert "certificate verify failed" in recorder.end_step()[0].summary
        monkeypatch.setenv("SSL_CERT_FILE", str(rig.folder / "private.pem"))
        with recorder.api():
            assert requests.get(API).ok


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_live_traffic_goes_through_an_outer_proxy(rig, monkeypatch, scheme):
    outer = Proxy(rig.authority, lambda request, _: Response(200, (), request.url.encode()), print)
    rig.callback(outer.close)
    monkeypatch.setenv(f"{scheme}_proxy", outer.url("office"))
    monkeypatch.setenv("no_proxy", "other.test")
    monkeypatch.setenv("SSL_CERT_FILE", rig.authority_file())
    with rig.recording(upstreams={"*": f"{scheme}://inner.localhost"}):
        assert rig.send("GET /a").text == f"{scheme}://inner.localhost/a"


def test_a_client_that_distrusts_the_proxy_is_reported(rig):
    recorder = rig.replay()
    trustme.CA().cert_pem.write_to_path(rig.folder / "other.pem")
    with pytest.raises(requests.exceptions.SSLError):
        rig.send("GET /a", verify=str(rig.folder / "other.pem"))
    recorder.close()
    assert "refused the recorder's certificate for api.example.test" in recorder.end_step()[0].summary


def test_the_proxy_serves_only_its_own_test(rig):
    recorder = rig.start(Mode.RECORD)
    proxy = urlsplit(rig.env["HTTP_PROXY"])
    assert proxy.hostname == "127.0.0.1"
    for user in ("", "provider:another@"):
        stranger = {"http": f"http://{user}127.0.0.1:{proxy.port}"}
        assert rig.send("GET http://api.test/", proxies=stranger).status_code == 407
    assert (recorder.log.calls, rig.server.seen) == ((), [])


def test_close_leaves_no_thread_or_port_even_with_a_request_in_flight(rig):
    arrived, release = threading.Event(), threading.Event()
    rig.callback(release.set)
    recorder = rig.start(Mode.RECORD)
    rig.get("/kept-alive")
    rig.server.reply = lambda _: (arrived.set(), release.wait(), (200, [], b""))[-1]
    sock, headers = connect(rig)
    sock.sendall(b"GET http://api.test/slow HTTP/1.1\r\n" + headers + b"\r\n")
    assert arrived.wait(10)
    recorder.close()
    assert [thread for thread in threading.enumerate() if thread.name.startswith("tfacc-proxy")] == []
    with pytest.raises(ConnectionRefusedError):
        connect(rig)


def test_replay_hides_the_ambient_environment_and_recording_does_not(rig, monkeypatch):
    monkeypatch.setenv("CLOUD_TOKEN", "ambient")
    monkeypatch.setenv("NO_PROXY", "*")
    rig.start(Mode.RECORD)
    assert (rig.env["CLOUD_TOKEN"], rig.env["NO_PROXY"]) == ("ambient", "")
    rig.replay(env={"REGION": "eu", "HTTPS_PROXY": "http://127.0.0.1:1"})
    assert "CLOUD_TOKEN" not in rig.env
    assert (rig.env["REGION"], rig.env["HTTPS_PROXY"]) == ("eu", rig.env["HTTP_PROXY"])
    assert list(Path(rig.env["HOME"]).iterdir()) == []
    assert Path(rig.env["SSL_CERT_FILE"]).read_bytes() == rig.authority.certificate()


def test_gzip_and_chunked_bodies_are_stored_plain(rig, twice):
    zipped = ("Content-Encoding", "gzip")
    rig.server.says(gzip.compress(b"plain answer"), headers=[zipped, ("Transfer-Encoding", "chunked")])
    for time, _ in enumerate(twice):
        body = gzip.compress(b"plain question", mtime=time)
        assert (
            rig.send("PUT /a", data=iter([body[:5], body[5:]]), headers=dict([zipped])).text == "plain answer"
        )
    assert "plain question" in rig.cassette.read_text()
    assert "plain answer" in rig.cassette.read_text()


def test_a_body_that_only_claims_to_be_gzip_is_passed_on(rig, twice):
    rig.server.says(b"not gzip", headers=[("Content-Encoding", "gzip")])
    for _ in twice:
        assert rig.send("GET /a", stream=True).raw.read() == b"not gzip"


def test_an_s3_upload_is_stored_without_its_aws_chunks(rig, twice):
    s3 = boto3.client("s3", "us-east-1", aws_access_key_id="a", aws_secret_access_key="b")
    rig.server.says(b"")
    for _ in twice:
        with rig.recorder.api():
            s3.put_object(Bucket="bucket", Key="key", Body=b"the content")
        assert all(b"x-amz-checksum" in request.body for request in rig.server.seen)
        assert rig.recorder.log.calls[0].request.body == b"the content"


def test_a_client_that_expects_100_continue_gets_it(rig):
    rig.start(Mode.RECORD)
    sock, headers = connect(rig)
    sock.sendall(
        b"PUT http://api.test/ HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n" + headers + b"\r\n"
    )
    assert sock.recv(99).startswith(b"HTTP/1.1 100")
    sock.sendall(b"hi")
    assert sock.recv(99).startswith(b"HTTP/1.1 200")
    assert rig.server.seen[0].body == b"hi"


def test_one_connection_carries_many_requests_and_nonsense_ends_it(rig):
    rig.start(Mode.RECORD)
    sock, headers = connect(rig)
    sock.sendall((b"GET http://api.test/ HTTP/1.1\r\n" + headers + b"\r\n") * 2 + b"nonsense\r\n\r\n")
    with sock.makefile("rb") as stream:
        answers = stream.read()
    assert (answers.count(b"HTTP/1.1 200"), answers.count(b"HTTP/1.1 400")) == (2, 1)


def test_large_binary_bodies_come_back_whole(rig, twice):
    blob = bytes(range(256)) * 8192
    rig.server.says(blob[::-1])
    for _ in twice:
        assert rig.send("PUT /blob", data=blob).content == blob[::-1]


def test_repeated_headers_and_the_length_of_a_head_are_kept(rig, twice):
    rig.server.says(b"12345", headers=[("Link", "<b>"), ("Link", "<a>"), ("X-Owner", "zoë")])
    for _ in twice:
        headers = rig.send("HEAD /a").raw.headers
        assert (headers.getlist("Link"), headers["Content-Length"], headers["X-Owner"]) == (
            ["<b>", "<a>"],
            "5",
            "zoë",
        )


def test_a_redirect_to_the_upstreams_own_address_stays_on_the_api(rig, twice):
    moved = (307, [("Location", f"{rig.server.url}/new")], b"")
    rig.server.reply = lambda request: moved if request.path == "/old" else (204, [], b"")
    for _ in twice:
        response = rig.send("POST /old")
        assert (response.status_code, response.url) == (204, f"{API}/new")


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_retries_replay_with_no_wait(rig, method):
    with rig.recording():
        for status in (429, 503, 200):
            rig.server.says({}, status, [("Retry-After", "600")])
            assert rig.send(f"{method} /a").headers["Retry-After"] == "600"
    recorder = rig.replay()
    rig.session.mount("https://", requests.adapters.HTTPAdapter(max_retries=Retry(5, allowed_methods=None)))
    assert rig.send(f"{method} /a").ok
    assert [call.status for call in recorder.log.calls] == [429, 503, 200]


def test_requests_are_served_side_by_side(rig, twice):
    everyone = threading.Barrier(8)

    def echo_when_all_have_arrived(request):
        everyone.wait(20)
        return 200, [], request.body

    def put(number, session):
        with contextlib.closing(session):
            return session.put(f"{API}/things/{number}", json=number).json()

    rig.server.reply = echo_when_all_have_arrived
    for _ in twice:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(put, range(8), [rig.new_session() for _ in range(8)])) == list(range(8))
