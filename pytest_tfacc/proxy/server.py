"""A loopback HTTP and HTTPS proxy that hands each request to a function."""

import base64
import contextlib
import hmac
import secrets
import selectors
import socket
import ssl
import threading
from collections.abc import Callable, Iterator
from http.client import responses
from urllib.parse import urlsplit

import h11

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.endpoints import Endpoint
from pytest_tfacc.traffic.encodings import HOP_BY_HOP, MAX_BODY_BYTES, TooLarge, decoded, without

# Go's retryablehttp and most hand-written loops retry 429 and 5xx, and 404 means that an object is gone.
REFUSAL_STATUS = 400


def refusal(message: str, status: int = REFUSAL_STATUS) -> Response:
    return Response(status, (("Content-Type", "text/plain; charset=utf-8"),), f"tfacc: {message}\n".encode())


def framed(request: Request, response: Response) -> Response:
    """The response as its client gets it: with the right length, and each header on one line."""
    headers = tuple((name, " ".join(value.splitlines()).strip()) for name, value in response.headers)
    if request.method == "HEAD" or response.status in (204, 304):
        return Response(response.status, without(headers, HOP_BY_HOP))
    length = ("Content-Length", str(len(response.body)))
    return Response(
        response.status, (*without(headers, {*HOP_BY_HOP, "content-length"}), length), response.body
    )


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
        self._sockets.interrupt()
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
                        target=self._serve, args=(client, serve), name="tfacc-proxy-client", daemon=True
                    )
                    self._workers = [*(other for other in self._workers if other.is_alive()), worker]
                    worker.start()

    def _serve(self, sock: socket.socket, serve: Callable[[socket.socket], None]) -> None:
        with contextlib.suppress(OSError, h11.ProtocolError), sock, self._sockets.watching(sock):
            sock.setblocking(True)
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            serve(sock)

    def _serve_endpoint(self, sock: socket.socket, endpoint: Endpoint) -> None:
        peer = _Peer(sock, endpoint.local)
        while request := peer.receive():
            peer.send(request, endpoint.serve(request, lambda meant: self.respond(meant, "provider")))

    def _serve_proxy(self, sock: socket.socket) -> None:
        peer = _Peer(sock)
        while request := peer.receive():
            client = self._client_of(request)
            if client is None:
                denied = refusal("this proxy serves another test", 407)
                challenge = ("Proxy-Authenticate", 'Basic realm="tfacc"')
                peer.send(request, Response(407, (*denied.headers, challenge), denied.body))
            elif request.method == "CONNECT":
                self._tunnel(sock, request.url, client)
                return
            else:
                peer.send(request, self.respond(request, client))

    def _client_of(self, request: Request) -> str | None:
        try:
            credentials = base64.b64decode(request.header("proxy-authorization").partition(" ")[2])
        except ValueError:
            return None
        client, _, password = credentials.partition(b":")
        return client.decode("latin-1") if hmac.compare_digest(password, self.password.encode()) else None

    def _tunnel(self, sock: socket.socket, target: str, client: str) -> None:
        try:
            host = urlsplit(f"//{target}").hostname or ""
            context = self._authority.server_context(host)
        except ValueError:
            sock.sendall(b"HTTP/1.1 400 Bad host name\r\nContent-Length: 0\r\n\r\n")
            return
        sock.sendall(b"HTTP/1.1 200 Connection established\r\n\r\n")
        # Some clients tunnel plain HTTP too. A TLS handshake starts with the byte 22.
        if sock.recv(1, socket.MSG_PEEK) != b"\x16":
            self._serve_origin(sock, f"http://{target.removesuffix(':80')}", client)
            return
        try:
            secured = context.wrap_socket(sock, server_side=True)
        except ssl.SSLError as error:
            if "UNKNOWN_CA" in str(error) or "CERTIFICATE" in str(error):
                self._on_distrust(host)
            return
        with secured:
            self._serve_origin(secured, f"https://{target.removesuffix(':443')}", client)

    def _serve_origin(self, sock: socket.socket, origin: str, client: str) -> None:
        peer = _Peer(sock, origin)
        while request := peer.receive():
            peer.send(request, self.respond(request, client))

    def respond(self, request: Request, client: str) -> Response:
        """Checks a request, which need not have come over a socket, and passes it to the handler."""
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
        headers = without(request.headers, HOP_BY_HOP)
        return self._handler(Request(request.method, request.url, headers, request.body), client)


class _Peer:
    """The server's side of one HTTP/1.1 connection."""

    def __init__(self, sock: socket.socket, origin: str = "") -> None:
        self._socket = sock
        self._origin = origin
        self._http = h11.Connection(h11.SERVER, max_incomplete_event_size=2**20)

    def receive(self) -> Request | None:
        """The next request, or None when there will be no more."""
        if self._http.our_state is h11.DONE and self._http.their_state is h11.DONE:
            self._http.start_next_cycle()
        if self._http.our_state is not h11.IDLE:
            return None
        try:
            return self._read_request()
        except h11.RemoteProtocolError as error:
            # The parser's own message may quote a header that holds a secret.
            problem = f"the request is not valid HTTP/1.1, or its body is over {MAX_BODY_BYTES >> 20} MB"
            self.send(Request("GET", ""), refusal(problem, error.error_status_hint))
            return None

    def _read_request(self) -> Request | None:
        head = self._next_event()
        if not isinstance(head, h11.Request):
            return None
        if int(dict(head.headers).get(b"content-length", 0)) > MAX_BODY_BYTES:
            raise h11.RemoteProtocolError("too large", error_status_hint=413)
        if self._http.they_are_waiting_for_100_continue:
            self._write(h11.InformationalResponse(status_code=100, headers=[], reason="Continue"))
        body = bytearray()
        while isinstance(event := self._next_event(), h11.Data):
            body += event.data
            if len(body) > MAX_BODY_BYTES:
                raise h11.RemoteProtocolError("too large", error_status_hint=413)
        target = head.target.decode("latin-1")
        url = self._origin + target if target.startswith("/") else target
        headers = tuple((name.decode(), value.decode("latin-1")) for name, value in head.headers.raw_items())
        return Request(head.method.decode(), url, headers, bytes(body))

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(self._socket.recv(2**16))
        return event

    def send(self, request: Request, response: Response) -> None:
        response = framed(request, response)
        headers = [(name.encode(), value.encode("latin-1", "replace")) for name, value in response.headers]
        head = h11.Response(
            status_code=response.status, reason=responses.get(response.status, ""), headers=headers
        )
        self._write(head, h11.Data(response.body), h11.EndOfMessage())

    def _write(self, *events: h11.Event) -> None:
        self._socket.sendall(b"".join(self._http.send(event) or b"" for event in events))


class OpenSockets:
    """Wakes the threads that wait on sockets when the test ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._handles: set[socket.socket] = set()
        self._interrupted = False

    @contextlib.contextmanager
    def watching(self, sock: socket.socket) -> Iterator[None]:
        # A handle of our own, because starting TLS takes the descriptor away from `sock`.
        with socket.fromfd(sock.fileno(), sock.family, sock.type) as handle:
            with self._lock:
                if self._interrupted:
                    raise ConnectionAbortedError("the test has ended")
                self._handles.add(handle)
            try:
                yield
            finally:
                with self._lock:
                    self._handles.remove(handle)

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            for handle in self._handles:
                with contextlib.suppress(OSError):
                    handle.shutdown(socket.SHUT_RDWR)
