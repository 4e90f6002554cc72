import re
import subprocess
import sys
import time

import pytest
import requests

from examples.demo.cloud import TOKEN, running_cloud
from tests.support.tools import ROOT


class Client:
    def __init__(self, url):
        self.url = url
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Authorization"] = f"Bearer {TOKEN}"

    def __call__(self, request, status=None, **body):
        method, path = request.split()
        response = self.session.request(method, self.url + path, json=body or None)
        assert response.status_code == status if status else response.ok, response.text
        return response.json() if response.content else None


@pytest.fixture
def cloud():
    with running_cloud(power_seconds=0) as url:
        yield Client(url)


@pytest.fixture
def slow_cloud():
    with running_cloud(power_seconds=600) as url:
        yield Client(url)


def test_it_runs_on_its_own():
    command = [sys.executable, "-m", "examples.demo.cloud", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            assert Client(url)("GET /servers") == {"servers": []}
        finally:
            process.terminate()


def test_a_wrong_token_is_refused(cloud):
    cloud.session.headers["Authorization"] = "Bearer guess"
    assert "token" in cloud("GET /servers", 401)["error"]


@pytest.mark.parametrize(
    ("request_line", "body", "status", "reason"),
    [
        ("POST /servers", {}, 400, "'name'"),
        ("POST /servers", {"name": 1}, 400, "name cannot be 1"),
        ("POST /servers", {"name": "a", "colour": "red"}, 400, "'colour'"),
        ("POST /servers", {"name": "a", "ipv4_id": "ip-9"}, 404, "ip-9 does not exist"),
        ("POST /servers", {"name": "a", "security_groups": ["x"]}, 404, "no security group named x"),
        ("POST /connections", {"name": "a", "type": "rented"}, 400, "shared or dedicated"),
        ("POST /connections", {"name": "a", "type": "shared", "vlans": [1, 2, 3]}, 400, "at most 2"),
        ("DELETE /ipv4s/ip-9", {}, 404, "ip-9 does not exist"),
        ("GET /volumes", {}, 404, "there is no GET /volumes"),
    ],
)
def test_a_bad_request_is_told_why(cloud, request_line, body, status, reason):
    assert reason in cloud(request_line, status, **body)["error"]


def test_a_body_that_is_not_json_is_refused(cloud):
    assert cloud.session.post(f"{cloud.url}/servers", data="name=web").status_code == 400


@pytest.mark.parametrize(
    ("request_line", "body", "address_after"),
    [("PATCH /servers/s-1", {"ipv4_id": "ip-2"}, "ip-2"), ("DELETE /ipv4s/ip-1", {}, None)],
)
def test_a_server_must_be_stopped_to_lose_its_address(cloud, request_line, body, address_after):
    cloud("POST /ipv4s", name="old")
    cloud("POST /ipv4s", name="new")
    cloud("POST /servers", name="web", ipv4_id="ip-1")
    assert "must be stopped" in cloud(request_line, 409, **body)["error"]

    cloud("PATCH /servers/s-1/shutdown")
    cloud(request_line, **body)
    assert cloud("GET /servers/s-1")["ipv4_id"] == address_after


def test_an_address_serves_one_server(cloud):
    cloud("POST /ipv4s", name="only")
    cloud("POST /servers", name="first", ipv4_id="ip-1")
    assert "another server" in cloud("POST /servers", 409, name="second", ipv4_id="ip-1")["error"]


def test_a_server_that_is_stopping_is_not_yet_stopped(slow_cloud):
    slow_cloud("POST /ipv4s", name="new")
    slow_cloud("POST /servers", name="web")
    assert slow_cloud("PATCH /servers/s-1/power", power=False)["status"] == "stopping"
    assert "is stopping" in slow_cloud("PATCH /servers/s-1", 409, ipv4_id="ip-1")["error"]
    assert "still stopping" in slow_cloud("PATCH /servers/s-1/power", 409, power=True)["error"]


def test_a_write_is_a_request_that_is_pending_until_it_takes_effect(slow_cloud):
    def status_after(method, path, **body):
        request_id = slow_cloud.session.request(method, slow_cloud.url + path, json=body).headers[
            "X-Request-Id"
        ]
        return slow_cloud(f"GET /requests/{request_id}")["status"]

    assert status_after("POST", "/servers", name="web") == "done"
    assert status_after("PATCH", "/servers/s-1/shutdown") == "pending"


def test_power_settles_by_itself():
    with running_cloud(power_seconds=0.01) as url:
        cloud = Client(url)
        cloud("POST /servers", name="web", power=False)
        cloud("PATCH /servers/s-1/power", power=True)
        time.sleep(0.02)
        assert cloud("GET /servers/s-1")["status"] == "running"


def test_groups_come_back_sorted_by_ids_that_are_not_shown(cloud):
    ids = {name: cloud("POST /security-groups", name=name)["id"] for name in "abcdefghijkl"}
    server = cloud("POST /servers", name="web", security_groups=list(ids))
    assert server["security_groups"] == [{"name": name} for name in sorted(ids, key=ids.get)]
    assert sorted(ids, key=ids.get) != list(ids)


def test_a_vlan_changes_only_through_its_circuit(cloud):
    cloud("POST /connections", name="link", type="shared", vlans=[100])
    cloud("PATCH /connections/c-1", 400, name="link", vlans=[200])
    cloud("PATCH /virtual-circuits/vc-2", vlan=200)
    ports = cloud("GET /connections/c-1")["ports"]
    assert [port["virtual_circuit"]["vlan"] for port in ports] == [100, 200]
