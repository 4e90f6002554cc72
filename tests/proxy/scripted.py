"""A server and a client that speak in raw bytes, so that a test can choose any legal way to respond."""

import contextlib
import re
import socket
import socketserver
import struct
import threading
from urllib.parse import urlsplit

import requests

CHUNKED = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n"
HI = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi"


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def reset(sock):
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    sock.close()


def echo(sock):
    while data := sock.recv(2**16):
        sock.sendall(data)


def read_until(sock, end):
    data = b""
    while not data.endswith(end) and (byte := sock.recv(1)):
        data += byte
    return data


class Scripted(socketserver.ThreadingTCPServer):
    """Each connection gets the next script, and then the last again. A step is bytes, or takes the socket."""

    daemon_threads = True
    speaks_http = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.scripts, self.heads = [[HI]], []

    def finish_request(self, sock, _):
        script = self.scripts.pop(0) if len(self.scripts) > 1 else self.scripts[0]
        if self.speaks_http:
            self.heads.append(head := read_until(sock, b"\r\n\r\n"))
            if length := re.search(rb"(?i)content-length: ([1-9]\d*)", head):
                sock.recv(int(length[1]), socket.MSG_WAITALL)
        with contextlib.suppress(OSError):
            for step in script:
                step(sock) if callable(step) else sock.sendall(step)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def dial(rig, route, target="api.test:80"):
    """A socket that leads to the API, through a tunnel of the proxy or through a local endpoint."""
    url = urlsplit(
        rig.env["HTTP_PROXY"] if route == "proxy" else rig.recorder.routes.endpoint("http://api.test")
    )
    sock = rig.enter_context(socket.create_connection((url.hostname, url.port), timeout=10))
    if route == "proxy":
        login = requests.auth._basic_auth_str(url.username, url.password)
        sock.sendall(
            f"CONNECT {target} HTTP/1.1\r\nHost: api.test\r\nProxy-Authorization: {login}\r\n\r\n".encode()
        )
        assert b" 200 " in read_until(sock, b"\r\n\r\n")
    return sock


def ask(rig, route, line="GET /a", headers="Connection: close\r\n"):
    sock = dial(rig, route)
    sock.sendall(f"{line} HTTP/1.1\r\nHost: api.test\r\n{headers}\r\n".encode())
    return sock


def read_all(sock):
    with sock.makefile("rb") as stream:
        return stream.read()
