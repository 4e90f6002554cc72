"""The cloud's HTTP front: JSON in, JSON out, behind a bearer token."""

import json
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from .rules import Cloud, Json, Refusal

TOKEN = "let-me-in"

ROUTES: dict[str, Callable[..., Json | None]] = {
    "GET /requests/{id}": Cloud.show_request,
    "POST /servers": Cloud.create_server,
    "GET /servers": Cloud.list_servers,
    "GET /servers/{id}": Cloud.show_server,
    "PATCH /servers/{id}": Cloud.update_server,
    "PATCH /servers/{id}/power": Cloud.switch_power,
    "PATCH /servers/{id}/shutdown": Cloud.shut_down,
    "DELETE /servers/{id}": Cloud.delete_server,
    "POST /ipv4s": Cloud.create_ipv4,
    "GET /ipv4s/{id}": Cloud.show_ipv4,
    "DELETE /ipv4s/{id}": Cloud.delete_ipv4,
    "POST /security-groups": Cloud.create_security_group,
    "GET /security-groups": Cloud.list_security_groups,
    "GET /security-groups/{id}": Cloud.show_security_group,
    "DELETE /security-groups/{id}": Cloud.delete_security_group,
    "POST /connections": Cloud.create_connection,
    "GET /connections/{id}": Cloud.show_connection,
    "PATCH /connections/{id}": Cloud.rename_connection,
    "DELETE /connections/{id}": Cloud.delete_connection,
    "PATCH /virtual-circuits/{id}": Cloud.update_circuit,
    "POST /instance-groups": Cloud.create_instance_group,
    "GET /instance-groups": Cloud.list_instance_groups,
    "GET /instance-groups/{id}": Cloud.show_instance_group,
    "PATCH /instance-groups/{id}": Cloud.update_instance_group,
    "DELETE /instance-groups/{id}": Cloud.delete_instance_group,
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, cloud: Cloud, *args: Any) -> None:
        self.cloud = cloud
        super().__init__(*args)

    def answer(self) -> None:
        self.request_id = ""
        try:
            result = self.dispatch(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            status = 204 if result is None else 201 if self.command == "POST" else 200
        except Refusal as refusal:
            status, result = refusal.status, {"error": refusal.reason}
        body = b"" if result is None else json.dumps(result).encode()
        self.send_response_only(status)
        if self.request_id:
            self.send_header("X-Request-Id", self.request_id)
        if body:
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer  # noqa: N815

    def dispatch(self, body: bytes) -> Json | None:
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            raise Refusal(401, "the bearer token is missing or wrong")
        url = urlsplit(self.path)
        request = f"{self.command} {url.path}"
        for route, action in ROUTES.items():
            if match := re.fullmatch(route.replace("{id}", "([^/]+)"), request):
                fields = parse(body) | dict(parse_qsl(url.query))
                result = self.cloud.run(action, *match.groups(), fields=fields)
                if self.command != "GET":
                    self.request_id = self.cloud.accept_request(*match.groups())
                return result
        raise Refusal(404, f"there is no {request}")


def parse(body: bytes) -> Json:
    try:
        fields = json.loads(body or b"{}")
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise Refusal(400, "the body must be a JSON object")
    return fields


@contextmanager
def running_cloud(port: int = 0, power_seconds: float = 0.1) -> Iterator[str]:
    """Serves an empty cloud on loopback, and yields its URL."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, Cloud(power_seconds))) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
