"""Bug 1: swapping a server's address restarts it twice. State and plans look perfect; only the calls tell."""

import pytest

SERVER = """
resource "demo_ipv4" "%(ip)s" {
  name = "%(ip)s"
  %(lifecycle)s
}

resource "demo_server" "web" {
  name    = "web"
  ipv4_id = demo_ipv4.%(ip)s.id
}
"""


def server_with(ip, lifecycle=""):
    return SERVER % {"ip": ip, "lifecycle": lifecycle}


@pytest.mark.tfacc_apply(server_with("foo"))
@pytest.mark.tfacc_apply(server_with("foo1"), transitions={"power": ["off", "on"]})
@pytest.mark.tfacc_import("demo_server.web")
def test_swapping_the_ip_restarts_the_server_once():
    """Marker steps run top to bottom, and what they created is destroyed at the end."""


@pytest.mark.bug
@pytest.mark.switches("double-restart")
def test_the_faulty_provider_restarts_it_twice(tfacc, finds):
    tfacc.apply(server_with("foo"))

    with finds("unexpected-transitions", "demo_server.web") as failure:
        tfacc.apply(server_with("foo1"), transitions={"power": ["off", "on"]})

    lines = [" ".join(line.split()) for line in str(failure.value).splitlines()]
    assert [line for line in lines if "PATCH" in line] == [
        "off PATCH /servers/s-1/shutdown delete demo_ipv4.foo",
        "on PATCH /servers/s-1/power delete demo_ipv4.foo",
        "off PATCH /servers/s-1/shutdown update demo_server.web",
        "on PATCH /servers/s-1/power update demo_server.web",
    ]
    assert "demo_server.web depended on demo_ipv4.foo" in " ".join(lines)
    assert "It must be applied in an earlier step, before the block is removed." in lines


@pytest.mark.switches("double-restart")
def test_create_before_destroy_spares_the_faulty_provider_a_restart(tfacc):
    lifecycle = "lifecycle { create_before_destroy = true }"
    tfacc.apply(server_with("foo", lifecycle))

    swapped = tfacc.apply(server_with("foo1", lifecycle), transitions={"power": ["off", "on"]})

    assert list(swapped.operations) == [
        ("create", "demo_ipv4.foo1"),
        ("update", "demo_server.web"),
        ("delete", "demo_ipv4.foo"),
    ]
