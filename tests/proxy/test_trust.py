"""TLS towards an upstream, and the variables that route a provider and make it trust the proxy."""

import base64
import contextlib
import os
import socket
import ssl
import sys

import pytest
import requests
import trustme

from examples.demo.cloud.rules import Refusal
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.proxy.wire import Wire
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.settings.loading import live_upstreams, load_settings
from tests.support.live_runs import LiveProject, WatchedCloud
from tests.support.rig import Server

TRUSTING = "x509sslcertoverrideplatform=1"


@pytest.fixture
def private_ca(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    client = authority.issue_cert("client.test")
    client.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    client.private_key_pem.write_to_path(tmp_path / "key.pem")
    client.private_key_and_cert_chain_pem.write_to_path(tmp_path / "both.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    return authority


def upstreams_from(folder, table):
    (folder / "tfacc.toml").write_text(f'[upstreams."*"]\n{table}')
    return live_upstreams(load_settings(folder, folder))


@pytest.mark.parametrize(
    ("name", "asks_for_a_certificate", "table", "works"),
    [
        ("127.0.0.1", False, "", False),
        ("127.0.0.1", False, 'ca = "ca.pem"', True),
        ("127.0.0.1", False, 'ca = "other.pem"', False),
        ("appliance.invalid", False, 'ca = "ca.pem"', False),
        ("appliance.invalid", False, 'ca = "ca.pem"\nserver_name = "appliance.invalid"', True),
        ("appliance.invalid", False, "verify = false", True),
        ("127.0.0.1", True, 'ca = "ca.pem"', False),
        ("127.0.0.1", True, 'ca = "ca.pem"\nclient_cert = "${BOTH}"', True),
        ("127.0.0.1", True, 'verify = false\nclient_cert = "cert.pem"\nclient_key = "key.pem"', True),
    ],
)
def test_tls_settings(rig, monkeypatch, private_ca, name, asks_for_a_certificate, table, works):
    monkeypatch.setenv("BOTH", "both.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    private_ca.issue_cert(name).configure_cert(context)
    if asks_for_a_certificate:
        private_ca.configure_trust(context)
        context.verify_mode = ssl.CERT_REQUIRED
    with Server(context) as server:
        recorder = rig.start(
            Mode.LIVE, upstreams=upstreams_from(rig.folder, f'url = "{server.url}"\n{table}')
        )
        assert rig.send("GET /a").ok == works
    assert len(server.seen) == works
    assert ["gave no response" in each.summary for each in recorder.end_step()] == ([] if works else [True])


def test_an_entry_with_no_url_leaves_the_host_as_it_is(rig, private_ca):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    private_ca.issue_cert("127.0.0.1").configure_cert(context)
    with Server(context) as server, rig.recording(upstreams=upstreams_from(rig.folder, 'ca = "ca.pem"')):
        assert rig.send(f"GET {server.url}/a").ok


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("insecure = true", "no setting `insecure`. The settings here are: url, ca, verify"),
        ('verify = "no"', "`verify` must be true or false"),
        ('url = "api.test"', "it must be a URL"),
        ('ca = "none.pem"', "none.pem, which is not a file"),
        ('ca = "key.pem"', "key.pem, which holds no PEM certificate"),
        ('ca = "ca.pem"\nverify = false', "keep one"),
        ('client_key = "key.pem"', "`client_key` needs `client_cert`"),
        ('client_cert = "cert.pem"', "a PEM certificate and its key"),
        ('client_cert = "cert.pem"\nclient_key = "${KEY}"', "the path of a PEM file, and not its content"),
        (
            'client_cert = "cert.pem"\nclient_key = "${ENCODED}"',
            "the path of a PEM file, and not its content",
        ),
    ],
)
@pytest.mark.usefixtures("private_ca")
def test_a_bad_entry_is_refused_with_its_place_and_no_key(tmp_path, monkeypatch, table, problem):
    key = (tmp_path / "key.pem").read_text()
    monkeypatch.setenv("KEY", key)
    monkeypatch.setenv("ENCODED", base64.b64encode(key.encode()).decode())
    with pytest.raises(UsageError, match=r'tfacc.toml:1: upstreams\["\*"\] is not valid') as caught:
        upstreams_from(tmp_path, table)
    assert problem in str(caught.value)
    assert key.splitlines()[1] not in str(caught.value)


def test_cleanup_reaches_an_upstream_with_its_certificates_and_saves_no_key(tmp_path, private_ca):
    def refuse_deletes(request):
        if request.startswith("DELETE"):
            raise Refusal(409, "not now")

    context, cloud = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), WatchedCloud()
    private_ca.issue_cert("127.0.0.1").configure_cert(context)
    private_ca.configure_trust(context)
    context.verify_mode = ssl.CERT_REQUIRED
    cloud.socket, cloud.before = context.wrap_socket(cloud.socket, server_side=True), refuse_deletes
    test = f"""
import pathlib, pytest

@pytest.fixture
def tfacc_upstreams():
    url = "{cloud.url.replace("http", "https")}"
    return {{"*": {{"url": url, "ca": "ca.pem", "client_cert": pathlib.Path("both.pem").absolute()}}}}

def test_it(tfacc):
    tfacc.apply('resource "demo_ipv4" "a" {{ name = "first" }}')
"""
    with cloud, contextlib.closing(LiveProject(tmp_path, cloud.url, test)) as project:
        assert project.start().finish().status == 1
        saved = "".join(path.read_text() for path in project.saved_files())
        assert "both.pem" in saved
        assert (tmp_path / "key.pem").read_text().splitlines()[1] not in saved
        assert list(cloud.objects().values()) == ["first"]
        cloud.before = lambda _: None
        assert project.cleanup().status == 0
        assert cloud.objects() == {}


@pytest.mark.parametrize("name", ["NO_PROXY", "no_proxy"])
@pytest.mark.parametrize(
    ("mode", "kept"), [(Mode.LIVE, "db.test"), (Mode.RECORD, "db.test"), (Mode.REPLAY, "")]
)
def test_a_providers_own_no_proxy_holds_only_when_traffic_is_live(rig, name, mode, kept):
    recorder = rig.start(mode, env={name: "db.test"})
    assert (rig.env["NO_PROXY"], rig.env["no_proxy"]) == (kept, kept)
    assert recorder.routes.probe_environment({name: "db.test"})[name] == ""


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ({}, TRUSTING),
        ({"GODEBUG": "http2client=0"}, f"http2client=0,{TRUSTING}"),
        ({"GODEBUG": "x509sslcertoverrideplatform=0"}, "x509sslcertoverrideplatform=0"),
    ],
)
def test_godebug_is_added_to_the_users_own(rig, own, expected):
    rig.replay(env=own)
    assert rig.env["GODEBUG"] == expected


def test_godebug_is_added_to_the_ambient_one_and_taken_back_after_an_api_block(rig, monkeypatch):
    monkeypatch.setenv("GODEBUG", "netdns=go")
    with rig.start(Mode.LIVE).api():
        assert os.environ["GODEBUG"] == rig.env["GODEBUG"] == f"netdns=go,{TRUSTING}"
    assert os.environ["GODEBUG"] == "netdns=go"


@pytest.mark.parametrize("platform", ["darwin", "linux"])
@pytest.mark.usefixtures("private_ca")
def test_on_macos_the_advice_to_a_distrustful_client_names_the_ways_out(rig, monkeypatch, platform):
    recorder = rig.replay()
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(requests.exceptions.SSLError):
        rig.send("GET /a", verify=str(rig.folder / "other.pem"))
    recorder.close()
    [finding] = recorder.end_step()
    assert {each in finding.fix for each in ("macOS", "Go 1.27", "local_endpoints")} == {platform == "darwin"}


def test_a_reset_keeps_its_alert_and_leaves_other_connections_alone(private_ca):
    def connected(verify_mode):
        serving, trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
        private_ca.issue_cert("127.0.0.1").configure_cert(serving)
        private_ca.configure_trust(trusting)
        serving.verify_mode = verify_mode
        plain = socket.create_connection(stack.enter_context(Server(serving)).server_address)
        return Wire(stack.enter_context(trusting.wrap_socket(plain, server_hostname="127.0.0.1")))

    def send_until_it_fails():
        while True:
            refused.send(b"GET / HTTP/1.1\r\n")

    with contextlib.ExitStack() as stack:
        idle, refused = connected(ssl.CERT_NONE), connected(ssl.CERT_REQUIRED)
        assert idle.receive(0.1) is None  # Reading its session tickets later would hide a stale error.
        with pytest.raises(ConnectionError):
            send_until_it_fails()

        assert not idle.has_ended()
        with pytest.raises(ssl.SSLError, match="CERTIFICATE_REQUIRED"):
            refused.receive()
