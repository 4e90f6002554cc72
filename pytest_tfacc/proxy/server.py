"""A loopback HTTP and HTTPS proxy that hands each request to a function."""

import base64
import contextlib
import hmac
import re
import secrets
import selectors
import socket
import ssl
import threading
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlsplit

import h11

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.endpoints import Endpoint
from pytest_tfacc.proxy.http1 import Peer
from pytest_tfacc.proxy.wire import OpenSockets, Wire
from pytest_tfacc.traffic.encodings import HOP_BY_HOP, MAX_BODY_BYTES, TooLarge, decoded, without

# Go's retryablehttp and most hand-written loops retry 429 and 5xx, and 404 means that an object is gone.
REFUSAL_STATUS = 400
_HTTP2_PREFACE = b"PRI * HTTP/2.0"
_HTTP1_START = re.compile(rb"[A-Z_-]+ (/|\*|https?://)")
_SILENCE_SECONDS = 3.0
"""A client that says nothing in its tunnel for this long is waiting for the server to speak first."""

_Responder = Callable[[Request], Response]


def refusal(message: str, status: int = REFUSAL_STATUS) -> Response:
    return Response(status, (("Content-Type", "text/plain; charset=utf-8"),), f"tfacc: {message}\n".encode())


class Proxy:
    """Passes each request to `handler`, with the name of the client whose URL it came through."""

    def __init__(
        self,
        authority: Authority,
        handler: Callable[[Request, str], Response],
        on_distrust: Callable[[str], None],
    ) -> None:
        self._authority = authority
        self._handler = handler
        self._on_distrust = on_distrust
        self.password = secrets.token_hex(16)
        self._sockets = OpenSockets()
        self._workers: list[threading.Thread] = []
        self._listeners: list[tuple[socket.socket, threading.Thread]] = []
        self._endpoints: dict[str, Endpoint] = {}
        self._alarm, self._alarm_button = socket.socketpair()
        self._port = self._listen(self._serve_proxy)

    def url(self, client: str) -> str:
        return f"http://{client}:{self.password}@127.0.0.1:{self._port}"

    def endpoint(self, origin: str) -> str:
        """A URL of its own port that stands for this origin, and for no other."""
        if origin not in self._endpoints:
            port = self._listen(lambda sock: self._serve_endpoint(sock, self._endpoints[origin]))
            self._endpoints[origin] = Endpoint(origin, f"http://127.0.0.1:{port}")
        return self._endpoints[origin].local

    @property
    def endpoints(self) -> dict[str, str]:
        """The origin behind each local URL."""
        return {endpoint.local: endpoint.origin for endpoint in self._endpoints.values()}

    def close(self) -> None:
        with contextlib.suppress(OSError):  # It may be closed already.
            self._alarm_button.send(b"!")
        for listener, acceptor in self._listeners:
            acceptor.join()
            listener.close()
        self._alarm.close()
        self._alarm_button.close()
        self._hang_up()

    def _hang_up(self) -> None:
        """Ends the connections that have been accepted so far."""
        sockets, self._sockets = self._sockets, OpenSockets()
        sockets.interrupt()
        for worker in self._workers:
            worker.join(1)  # Only a name look-up or a connect that hangs outlasts the interruption.

    def _listen(self, serve: Callable[[socket.socket], None]) -> int:
        listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        listener.setblocking(False)
        acceptor = threading.Thread(
            target=self._accept, args=(listener, serve), name="tfacc-proxy", daemon=True
        )
        acceptor.start()
        self._listeners.append((listener, acceptor))
        return int(listener.getsockname()[1])

    def _accept(self, listener: socket.socket, serve: Callable[[socket.socket], None]) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(listener, selectors.EVENT_READ)
            selector.register(self._alarm, selectors.EVENT_READ)
            while all(key.fileobj is listener for key, _ in selector.select()):
                with contextlib.suppress(OSError):
                    client, _ = listener.accept()
                    worker = threading.Thread(
                        target=self._serve,
                        args=(client, serve, self._sockets),
                        name="tfacc-proxy-client",
                        daemon=True,
                    )
                    self._workers = [*(other for other in self._workers if other.is_alive()), worker]
                    worker.start()

    def _serve(self, sock: socket.socket, serve: Callable[[socket.socket], None], among: OpenSockets) -> None:
        with contextlib.suppress(OSError, h11.ProtocolError), sock, among.watching(sock):
            sock.setblocking(True)
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            serve(sock)

    def _serve_endpoint(self, sock: socket.socket, endpoint: Endpoint) -> None:
        def respond(request: Request) -> Response:
            return endpoint.serve(request, lambda meant: self.respond(meant, "provider"))

        if not _starts_tls(sock):
            _serve_http(Wire(sock), endpoint.local, respond)
        elif secured := self._secured(sock, "127.0.0.1"):
            with secured:
                _serve_http(Wire(secured), endpoint.local, respond)

    def _serve_proxy(self, sock: socket.socket) -> None:
        def respond(request: Request) -> Response | None:
            client = self._client_of(request)
            if client is None:
                denied = refusal("this proxy serves another test", 407)
                challenge = ("Proxy-Authenticate", 'Basic realm="tfacc"')
                return Response(407, (*denied.headers, challenge), denied.body)
            if request.method != "CONNECT":
                return self.respond(request, client)
            self._tunnel(sock, request.url, client)
            return None

        _serve_http1(Wire(sock), "", respond)

    def _client_of(self, request: Request) -> str | None:
        try:
            credentials = base64.b64decode(request.header("proxy-authorization").partition(" ")[2])
        except ValueError:
            return None
        client, _, password = credentials.partition(b":")
        return client.decode("latin-1") if hmac.compare_digest(password, self.password.encode()) else None

    def _tunnel(self, sock: socket.socket, target: str, client: str) -> None:
        sock.settimeout(_SILENCE_SECONDS)
        try:
            host = urlsplit(f"//{target}").hostname or ""
            self._authority.server_context(host)
        except ValueError:
            sock.sendall(b"HTTP/1.1 400 Bad host name\r\nContent-Length: 0\r\n\r\n")
            return
        sock.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
        if not _starts_tls(sock):  # Some clients tunnel plain HTTP too.
            self._serve_origin(Wire(sock), f"http://{target.removesuffix(':80')}", client, patience=0)
        elif secured := self._secured(sock, host):
            with secured:
                self._serve_origin(Wire(secured), f"https://{target.removesuffix(':443')}", client)

    def _secured(self, sock: socket.socket, host: str) -> ssl.SSLSocket | None:
        sock.setblocking(True)
        try:
            return self._authority.server_context(host).wrap_socket(sock, server_side=True)
        except ssl.SSLError as error:
            if "UNKNOWN_CA" in str(error) or "CERTIFICATE" in str(error):
                self._on_distrust(host)
            return None

    def _serve_origin(self, wire: Wire, origin: str, client: str, patience: float | None = None) -> None:
        start = wire.receive(patience)
        wire.unread(start or b"")
        if start is not None and (re.fullmatch(rb"[A-Z]* ?", start) or _HTTP1_START.match(start)):
            _serve_http(wire, origin, lambda request: self.respond(request, client))
            return
        peer = Peer(wire)
        peer.two_way = "a connection that is not HTTP"
        response = self.respond(Request("CONNECT", f"{origin}/", _client=peer), client)
        if response._stream:
            with contextlib.closing(response._stream):
                peer.relay(response)

    def respond(self, request: Request, client: str) -> Response:
        """Checks a request, which need not have come over a socket, and passes it to the handler."""
        # A provider with the Go overlay sends even its calls to a local endpoint through the proxy.
        for endpoint in list(self._endpoints.values()):
            if request.url.startswith(f"{endpoint.local}/"):
                return endpoint.serve(request, lambda meant: self.respond(meant, client))
        try:
            url = urlsplit(request.url)
            usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
        except ValueError:
            usable = False
        if not usable:
            return refusal("a request to a proxy needs a whole http or https URL")
        try:
            if len(request.body) > MAX_BODY_BYTES:
                raise TooLarge(f"is over {MAX_BODY_BYTES >> 20} MB")
            decoded(request, refuse_bombs=True)
        except TooLarge as error:
            return refusal(f"the request's body {error}", 413)
        # These two mean the same to the next hop as to this one.
        kept = {"upgrade"} if request._client.two_way else set()
        kept |= {"te"} if request.header("te") == "trailers" else set()
        return self._handler(replace(request, headers=without(request.headers, HOP_BY_HOP - kept)), client)


def _starts_tls(sock: socket.socket) -> bool:
    try:
        return sock.recv(1, socket.MSG_PEEK) == b"\x16"
    except TimeoutError:
        return False


def _serve_http(wire: Wire, origin: str, respond: _Responder) -> None:
    """HTTP/2 starts with the same words, whether ALPN chose it or the client knew beforehand."""
    start = b""
    while start != _HTTP2_PREFACE and _HTTP2_PREFACE.startswith(start) and (data := wire.receive()):
        start += data
    wire.unread(start)
    if start.startswith(_HTTP2_PREFACE):
        from pytest_tfacc.proxy.http2 import Session

        Session(wire, origin, respond).serve()
    else:
        _serve_http1(wire, origin, respond)


def _serve_http1(wire: Wire, origin: str, respond: Callable[[Request], Response | None]) -> None:
    """`respond` returns None when it has taken over the connection."""
    while True:
        peer = Peer(wire)
        try:
            request = peer.receive(origin)
        except h11.RemoteProtocolError as error:
            # The parser's own message may quote a header that holds a secret.
            problem = f"the request is not valid HTTP/1.1, or its body is over {MAX_BODY_BYTES >> 20} MB"
            peer.send(Request("GET", ""), refusal(problem, error.error_status_hint))
            return
        if request is None or (response := respond(request)) is None:
            return
        with contextlib.closing(response._stream) if response._stream else contextlib.nullcontext():
            if not peer.send(request, response):
                return
