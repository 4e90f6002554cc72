"""A real server on loopback, and recorders with a client that stands in for a provider."""

import contextlib
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests

from pytest_tfacc.model.http import Request
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.recorder.options import Mode, RecorderOptions
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.traffic.meaning import is_read, meaning_of

API = "https://api.example.test"
COMMAND = "pytest --tfacc --tfacc-mode=record test_it.py"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, tuple(self.headers.items()), body)
        self.server.seen.append(request)
        status, headers, content = self.server.reply(request)
        if not isinstance(content, bytes):
            headers, content = [("Content-Type", "application/json"), *headers], json.dumps(content).encode()
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        if ("Transfer-Encoding", "chunked") in headers:
            content = b"".join(b"1\r\n%c\r\n" % byte for byte in content) + b"0\r\n\r\n"
        elif "Content-Length" not in dict(headers):
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer  # noqa: N815

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """Gives the answer that was last set with `says`, unless `reply` is replaced."""

    request_queue_size = 64

    def __init__(self, context=None, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        if context:
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if context else 'http'}://127.0.0.1:{self.server_port}"
        self.seen = []
        self.says({})

    def says(self, content, status=200, headers=()):
        self.reply = lambda _: (status, list(headers), content)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


@contextlib.contextmanager
def closed_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{sock.getsockname()[1]}"


class Rig(contextlib.ExitStack):
    def __init__(self, folder, authority, server):
        super().__init__()
        self.folder, self.authority, self.server = folder, authority, server
        self.cassette = folder / "cassettes" / "test_it.yaml"
        self.operation = None

    def start(self, mode, env=None, **options):
        defaults = {
            "cassette": self.cassette,
            "mode": mode,
            "upstreams": {"*": self.server.url},
            "folder": self.folder / mode,
            "authority": self.authority,
            "current_operation": lambda: self.operation,
            "is_read": is_read,
            "meaning": meaning_of,
            "record_command": COMMAND,
        }
        self.recorder = Recorder(RecorderOptions(**defaults | options))
        self.callback(self.recorder.close)
        self.env = self.recorder.routes.provider_environment(env or {})
        self.session = self.new_session()
        return self.recorder

    def new_session(self):
        session = self.enter_context(requests.Session())
        session.trust_env = False
        session.proxies = {"http": self.env["HTTP_PROXY"], "https": self.env["HTTPS_PROXY"]}
        session.verify = self.authority_file()
        return session

    def authority_file(self):
        path = self.folder / "authority.pem"
        path.write_bytes(self.authority.certificate())
        return str(path)

    @contextlib.contextmanager
    def recording(self, **options):
        """Records, starting in step 1, and saves."""
        recorder = self.start(Mode.RECORD, **options)
        recorder.begin_step("apply")
        yield recorder
        assert recorder.end_step() == []
        assert recorder.backend.save(recorder.name) is None

    def replay(self, **options):
        """Starts a replay, in step 1."""
        self.server.seen.clear()
        recorder = self.start(Mode.REPLAY, **options)
        recorder.begin_step("apply")
        return recorder

    def next_step(self, kind="apply"):
        assert self.recorder.end_step() == []
        self.recorder.begin_step(kind)

    def send(self, line, body=None, *, says=None, status=200, by=None, **options):
        """`line` is as in `GET /servers`. `says` is the live server's answer, and `by` the operation."""
        if says is not None or status != 200:
            self.server.says({} if says is None else says, status)
        self.operation = Operation(*by.split(maxsplit=1)) if by else None
        method, target = line.split()
        url = API + target if target.startswith("/") else target
        return self.session.request(method, url, json=body, timeout=20, **options)

    def get(self, path, **options):
        response = self.send(f"GET {path}", **options)
        return "miss" if response.status_code == 400 else response.json()
