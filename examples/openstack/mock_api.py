"""A mock of Keystone's login, Nova's servers and security groups, and one Neutron network.

Like Nova, it lists a server's security groups in the order of their random ids, and leaves the ids out.
"""

import contextlib
import json
import secrets
import threading
import uuid
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

PROJECT = "0123456789abcdef0123456789abcdef"
NETWORK = "5c1d7e42-0000-4000-8000-000000000002"
SERVICES = {"compute": "https://nova.openstack.test/v2.1", "network": "https://neutron.openstack.test/"}


def timestamp(hours_ahead=0):
    return f"{datetime.now(UTC) + timedelta(hours=hours_ahead):%Y-%m-%dT%H:%M:%SZ}"


class Cloud:
    def __init__(self):
        self.groups = {}
        self.servers = {}

    def respond(self, method, path, body):
        """Returns the status and the body. Raises KeyError for what does not exist."""
        match method, path.strip("/").split("/"):
            case "POST", ["v3", "auth", "tokens"]:
                return 201, {"token": self.log_in()}
            case "POST", ["v2.1", "os-security-groups"]:
                return 200, {"security_group": self.create_group(body["security_group"])}
            case "GET", ["v2.1", "os-security-groups", id_]:
                return 200, {"security_group": self.groups[id_]}
            case "DELETE", ["v2.1", "os-security-groups", id_]:
                del self.groups[id_]
                return 202, None
            case "POST", ["v2.1", "servers"]:
                return 202, {"server": {"id": self.create_server(body["server"])}}
            case "GET", ["v2.1", "servers", id_]:
                return 200, {"server": self.show_server(id_)}
            case "GET", ["v2.1", "servers", id_, "tags"] if id_ in self.servers:
                return 200, {"tags": []}
            case "POST", ["v2.1", "servers", id_, "action"]:
                self.change_groups(self.servers[id_]["security_groups"], body)
                return 202, None
            case "DELETE", ["v2.1", "servers", id_]:
                del self.servers[id_]
                return 204, None
            case "GET", ["v2.1", "flavors", id_]:
                return 200, {"flavor": {"id": id_, "name": "m1.small", "ram": 2048, "vcpus": 1, "disk": 20}}
            case "GET", ["v2.1", "images", id_]:
                return 200, {"image": {"id": id_, "name": "cirros", "status": "ACTIVE"}}
            case "GET", ["v2.0", "networks"]:
                return 200, {"networks": [{"id": NETWORK, "name": "private", "status": "ACTIVE"}]}
        raise KeyError(path)

    def log_in(self):
        catalog = [
            {"type": type_, "endpoints": [{"interface": "public", "region": "RegionOne", "url": url}]}
            for type_, url in SERVICES.items()
        ]
        project = {"id": PROJECT, "name": "acceptance"}
        return {"expires_at": timestamp(hours_ahead=1), "catalog": catalog, "project": project}

    def create_group(self, fields):
        group = {"id": str(uuid.uuid4()), "tenant_id": PROJECT, "rules": [], **fields}
        self.groups[group["id"]] = group
        return group

    def create_server(self, fields):
        id_ = str(uuid.uuid4())
        self.servers[id_] = {
            "id": id_,
            "name": fields["name"],
            "status": "ACTIVE",
            "tenant_id": PROJECT,
            "created": timestamp(),
            "image": {"id": fields["imageRef"]},
            "flavor": {"id": fields["flavorRef"]},
            "metadata": fields.get("metadata", {}),
            "security_groups": fields.get("security_groups", []),
            "addresses": {"private": [{"addr": "192.0.2.10", "version": 4, "OS-EXT-IPS:type": "fixed"}]},
            "OS-EXT-AZ:availability_zone": "nova",
        }
        return id_

    def show_server(self, id_):
        server = self.servers[id_]
        ids = {group["name"]: group["id"] for group in self.groups.values()}
        groups = sorted(server["security_groups"], key=lambda group: ids[group["name"]])
        return {**server, "security_groups": groups}

    def change_groups(self, groups, action):
        if "addSecurityGroup" in action:
            groups.append(action["addSecurityGroup"])
        else:
            groups.remove(action["removeSecurityGroup"])


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = urlsplit(self.path).path
        try:
            with self.server.lock:
                status, body = self.server.cloud.respond(self.command, path, json.loads(sent or "null"))
        except KeyError:
            status, body = 404, {"itemNotFound": {"code": 404, "message": "not found"}}
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        if path == "/v3/auth/tokens":
            self.send_header("X-Subject-Token", f"gAAAA{secrets.token_hex(48)}")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_DELETE = respond  # noqa: N815

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving():
    """Runs an empty cloud on loopback, and yields its URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.cloud, server.lock = Cloud(), threading.Lock()
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
