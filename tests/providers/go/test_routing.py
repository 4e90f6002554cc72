"""Which HTTP clients the overlay sends to the recorder, and whom they trust."""

import contextlib
import socketserver
import ssl
import threading

import pytest
import trustme

from pytest_tfacc.model.http import Response
from pytest_tfacc.providers.go import overlay
from pytest_tfacc.providers.go.switches import DIRECT, ROUTE
from pytest_tfacc.proxy.environment import for_provider
from pytest_tfacc.proxy.server import Proxy
from tests.support.rig import API, Handler, Server

ALL = {ROUTE: "with-loopback"}


@pytest.fixture
def proxy(authority):
    def respond(request, _client):
        return Response(200, (), f"recorder: {request.url}".encode())

    with contextlib.closing(Proxy(authority, respond, lambda _host: None)) as proxy:
        yield proxy


@pytest.fixture
def ask(waiter, proxy, authority, server, tmp_path):
    server.says(b"server")
    (bundle := tmp_path / "ca.pem").write_bytes(authority.certificate())

    def run(url, case, switches, **options):
        ((said, _),) = waiter(url, case, **options, **for_provider(switches, proxy.url("p"), bundle))
        return said

    return run


@pytest.mark.parametrize("client", ["default-client", "no-proxy", "own-dialer"])
def test_a_client_reaches_the_recorder_whatever_its_transport(ask, server, client):
    for url in (API, server.url, f"https://localhost:{server.server_port}"):
        assert ask(url, client, ALL) == f"recorder: {url}/"


@pytest.mark.parametrize(
    "switches", [{}, {ROUTE: "without-loopback"}, ALL | {DIRECT: "example.test, 127.0.0.1"}]
)
def test_a_loopback_server_can_be_kept_out(ask, server, switches):
    assert ask(server.url, "no-proxy", switches) == "server"


def test_a_local_endpoint_still_stands_for_its_api(ask, proxy):
    assert ask(proxy.endpoint(API), "default-client", ALL) == f"recorder: {API}/"


def test_a_client_of_a_unix_socket_keeps_its_route(ask, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's path must be short.
    handler = type("UnixHandler", (Handler,), {"disable_nagle_algorithm": False})
    with socketserver.ThreadingUnixStreamServer("api.sock", handler) as unix:
        unix.seen, unix.reply = [], server.reply
        threading.Thread(target=unix.serve_forever, args=(0.01,), daemon=True).start()
        said = ask("http://docker.test/info", "unix-socket", ALL)
        unix.shutdown()

    assert (said, [request.url for request in unix.seen]) == ("server", ["/info"])


def test_a_client_with_roots_of_its_own_keeps_its_route(ask, tmp_path):
    own, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    own.issue_cert("127.0.0.1").configure_cert(context)
    own.cert_pem.write_to_path(tmp_path / "own.pem")
    with Server(context) as server:
        server.says(b"server")

        assert ask(server.url, "own-roots", ALL) == "server"


def test_the_recorder_is_trusted_where_go_asks_the_keychain(ask, build_waiter, monkeypatch):
    """Go's own code for macOS runs, with a keychain that refuses everything."""
    as_on_macos = [
        ("crypto/x509/root.go", r"tfaccRoots\(.*\)", "tfaccRoots(&CertPool{systemPool: true}, nil)"),
        ("crypto/x509/verify.go", r'runtime.GOOS == "darwin"', "true"),
        ("crypto/x509/root_unix.go", r"(\) systemVerify.*\s+return nil, )nil", r"\1UnknownAuthorityError{}"),
    ]
    monkeypatch.setattr(overlay, "_EDITS", [*overlay._EDITS, *as_on_macos])
    binary = build_waiter()

    for client in ("default-client", "system-roots"):
        assert ask(API, client, ALL, binary=binary) == f"recorder: {API}/"
    assert "x509: " in ask(API, "default-client", {}, binary=binary)
