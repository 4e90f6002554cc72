"""What each HTTP client sends and gets inside `tfacc.api()`."""

import asyncio
import contextlib
import gzip
import http.client
import io
import json
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import aiohttp
import boto3
import httpx
import pytest
import requests
import urllib3
import vcr

from pytest_tfacc.model.findings import StepFailure
from pytest_tfacc.recorder.options import Mode
from tests.support.rig import API

BINARY = bytes(range(256))
OCTETS = {"Content-Type": "application/octet-stream"}


# Each makes a client, and returns a function that PUTs a body and returns the response's body and X-Tag.
def with_requests(stack, _):
    session = stack.enter_context(requests.Session())

    def put(url, body):
        response = session.put(url, body, headers=OCTETS, stream=True)
        return b"".join(response.iter_content(7)), response.headers.get("X-Tag")

    return put


def with_httpx(stack, _):
    client = stack.enter_context(httpx.Client(follow_redirects=True))

    def put(url, body):
        response = client.put(url, content=body, headers=OCTETS)
        return response.content, response.headers.get("X-Tag")

    return put


def with_async_httpx(stack, _):
    run, client = stack.enter_context(asyncio.Runner()).run, httpx.AsyncClient(follow_redirects=True)
    stack.callback(lambda: run(client.aclose()))

    def put(url, body):
        response = run(client.put(url, content=as_async(body), headers=OCTETS))
        return response.content, response.headers.get("X-Tag")

    return put


def with_aiohttp(stack, _):
    async def start():
        return aiohttp.ClientSession()

    async def put(url, body):
        async with session.put(url, data=as_async(body), headers=OCTETS) as response:
            return await response.read(), ", ".join(response.headers.getall("X-Tag", []))

    run = stack.enter_context(asyncio.Runner()).run
    session = run(start())
    stack.callback(lambda: run(session.close()))
    return lambda url, body: run(put(url, body))


def as_async(body):
    async def chunks():
        for chunk in body:
            yield chunk

    return body if isinstance(body, bytes) else chunks()


def with_urllib3(stack, _):
    pool = stack.enter_context(urllib3.PoolManager())

    def put(url, body):
        response = pool.request("PUT", url, body=body, headers=OCTETS)
        return response.data, response.headers.get("X-Tag")

    return put


def with_urllib(*_):
    opener = urllib.request.build_opener()

    def put(url, body):
        with opener.open(urllib.request.Request(url, body, OCTETS, method="PUT")) as response:
            return response.read(), response.getheader("X-Tag")

    return put


def with_http_client(stack, origin):
    kind = http.client.HTTPSConnection if origin.startswith("https") else http.client.HTTPConnection
    connection = stack.enter_context(contextlib.closing(kind(urlsplit(origin).netloc)))

    def put(url, body):
        connection.request("PUT", urlsplit(url).path, body, OCTETS)
        response = connection.getresponse()
        return response.read(), response.getheader("X-Tag")

    return put


FOLLOWING = [with_requests, with_httpx, with_async_httpx, with_aiohttp, with_urllib3]
CLIENTS = [*FOLLOWING, with_urllib, with_http_client]


@pytest.fixture
def twice(rig):
    """Yields a recorder that records, and then one that replays."""

    def recorders():
        yield rig.start(Mode.RECORD)
        assert rig.recorder.backend.save(rig.recorder.name) is None
        seen = len(rig.server.seen)
        yield rig.start(Mode.REPLAY)
        assert len(rig.server.seen) == seen

    return recorders()


@pytest.mark.parametrize("client", CLIENTS)
def test_bodies_and_repeated_headers_arrive_whole(rig, server, twice, client):
    put = client(rig, API)
    server.says(gzip.compress(BINARY), headers=[("Content-Encoding", "gzip"), ("X-Tag", "a"), ("X-Tag", "b")])
    for recorder in twice:
        with recorder.api():
            for body in (BINARY, io.BytesIO(BINARY), iter([BINARY[:9], BINARY[9:]])):
                assert put(f"{API}/a", body) == (BINARY, "a, b")
        assert [(call.request.url, call.by_test) for call in recorder.log.calls] == [(f"{API}/a", True)] * 3
    assert [request.body for request in server.seen] == [BINARY] * 3


@pytest.mark.parametrize("client", [each for each in CLIENTS if each is not with_aiohttp])
def test_a_header_that_is_not_ascii_arrives_as_the_server_sent_it(rig, server, client):
    server.says(b"", headers=[("X-Tag", "café")])
    with rig.start(Mode.RECORD).api():
        assert client(rig, API)(f"{API}/a", b"x")[1] == "café"


@pytest.mark.parametrize("client", FOLLOWING)
def test_a_redirect_is_followed_with_its_body(rig, server, twice, client):
    server.reply = lambda sent: (307, [("Location", "/b")], b"") if sent.url == "/a" else (200, [], sent.body)
    for recorder in twice:
        with recorder.api():
            assert client(rig, API)(f"{API}/a", b"x")[0] == b"x"
        assert [call.path for call in recorder.log.calls] == ["/a", "/b"]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_is_intercepted_inside_the_block_and_only_there(rig, server, client):
    recorder, earlier = rig.start(Mode.REPLAY), client(rig, server.url)
    earlier(f"{server.url}/before", b"x")
    with pytest.raises(StepFailure, match="no recording"), recorder.api():  # noqa: PT012
        inner = client(rig, server.url)
        for put in (earlier, inner):
            with contextlib.suppress(urllib.error.HTTPError):
                put(f"{server.url}/inside", b"x")
    for put in (earlier, inner):
        put(f"{server.url}/after", b"x")
    assert [request.url for request in server.seen] == ["/before", "/after", "/after"]
    assert [call.path for call in recorder.log.calls] == ["/inside"] * 2


def test_a_boto3_client_reaches_its_server_again_after_the_block(rig, server):
    def client():
        keys = {"aws_access_key_id": "a", "aws_secret_access_key": "b"}
        return boto3.client("ssm", "eu-west-1", endpoint_url=server.url, **keys)

    recorder, clients = rig.start(Mode.RECORD), [client()]
    with recorder.api():
        clients.append(client())
        for ssm in clients:
            ssm.get_parameter(Name="inside")
    for ssm in clients:
        ssm.get_parameter(Name="after")
    assert (len(recorder.log.calls), len(server.seen)) == (2, 4)


def test_boto3_gets_a_compressed_object_as_it_was_stored(server, twice):
    s3, packed = boto3.client("s3", aws_access_key_id="a", aws_secret_access_key="b"), gzip.compress(BINARY)
    server.says(packed, headers=[("Content-Encoding", "gzip"), ("ETag", '"1"')])
    for recorder in twice:
        with recorder.api():
            assert s3.get_object(Bucket="bucket", Key="key")["Body"].read() == packed


def test_no_thread_slips_past_while_another_opens_a_connection(rig, server):
    def work(client):
        with contextlib.ExitStack() as stack:
            for _ in range(8):
                client(stack, server.url)(f"{server.url}/a", b"x")

    rig.callback(sys.setswitchinterval, sys.getswitchinterval())
    sys.setswitchinterval(1e-5)
    recorder = rig.start(Mode.RECORD)
    with recorder.api(), ThreadPoolExecutor(8) as pool:
        list(pool.map(work, [with_requests, with_urllib3, with_http_client, with_httpx] * 2))
    assert len(recorder.log.calls) == len(server.seen) == 64


def test_a_request_may_be_built_piece_by_piece(rig, server):
    with rig.start(Mode.RECORD).api():
        connection = http.client.HTTPSConnection("api.example.test")
        connection.connect()
        connection.putrequest("POST", "/a")
        connection.putheader("X-Tag", "a")
        connection.putheader("X-Tag", b"b")
        connection.endheaders(b"one ")
        connection.send(b"two")
        assert connection.getresponse().status == 200
    assert [(sent.header("x-tag"), sent.body) for sent in server.seen] == [("a, b", b"one two")]


def test_a_url_is_recorded_as_it_would_be_sent(rig):
    recorder = rig.start(Mode.RECORD)
    with recorder.api():
        httpx.get("https://me:pw@api.example.test?a=1#top")
        requests.get("http://[::1]:81/a", proxies={"http": ""})
        requests.get(f"{API}:8443/a", proxies={"https": rig.server.url})
    urls = [call.request.url for call in recorder.log.calls]
    assert urls == [f"{API}/?a=1", "http://[::1]:81/a", f"{API}:8443/a"]


def test_aiohttp_joins_its_base_url_and_encodes_its_bodies(server, twice):
    async def post():
        async with aiohttp.ClientSession(API) as session:
            for body in ({"json": {"a": 1}}, {"data": {"a": "1"}}):
                (await session.post("/a", **body)).raise_for_status()

    for recorder in twice:
        with recorder.api():
            asyncio.run(post())
    assert [request.body for request in server.seen] == [b'{"a": 1}', b"a=1"]


def test_a_subprocess_is_recorded_as_a_provider_during_a_block(rig, server):
    recorder = rig.start(Mode.RECORD)
    code = f"import urllib.request as u; u.urlopen({API!r})"
    with recorder.api():
        subprocess.run([sys.executable, "-S", "-c", code], env=rig.env, check=True)
    assert ([call.by_test for call in recorder.log.calls], len(server.seen)) == ([False], 1)


@pytest.mark.parametrize("client", CLIENTS)
def test_a_users_cassette_around_the_block_gets_only_the_calls_outside_it(rig, server, client):
    recorder = rig.start(Mode.RECORD)
    with vcr.use_cassette(rig.folder / "theirs.yaml") as theirs:
        with recorder.api():
            client(rig, API)(f"{API}/ours", b"x")
        client(rig, server.url)(f"{server.url}/theirs", b"x")
    assert [request.path for request in theirs.requests] == ["/theirs"]
    assert [(call.path, call.status) for call in recorder.log.calls] == [("/ours", 200)]


def test_a_users_cassette_inside_the_block_plays_but_sends_nothing(rig, server):
    path = rig.folder / "theirs.yaml"
    server.says({"from": "theirs"})
    with vcr.use_cassette(path):
        requests.get(server.url)
    with rig.start(Mode.REPLAY).api(), vcr.use_cassette(path, record_mode="new_episodes"):
        assert json.loads(requests.get(server.url).text) == {"from": "theirs"}
        with pytest.raises(vcr.errors.CannotOverwriteExistingCassetteException):
            httpx.get(f"{server.url}/new")
    assert len(server.seen) == 1


def test_vcrpy_is_not_imported_until_it_is_needed():
    code = "import sys, pytest_tfacc.plugin, pytest_tfacc.recorder.recorder; print('vcr' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
