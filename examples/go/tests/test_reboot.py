import pytest

SERVER = """
variable "name" { default = "web" }

action "demo_reboot" "web" {
  config {
    server_id = demo_server.web.id
  }
}

resource "demo_server" "web" {
  name = var.name

  lifecycle {
    action_trigger {
      events  = [after_update]
      actions = [action.demo_reboot.web]
    }
  }
}
"""


@pytest.fixture(autouse=True)
def _needs_actions(tfacc_engine):
    if tfacc_engine == "tofu":
        pytest.skip("OpenTofu has no actions")


def test_a_server_reboots_after_a_change_and_on_request(tfacc):
    tfacc.apply(SERVER, invocations=[], transitions={"power": ["on"]})
    tfacc.apply(
        SERVER,
        vars={"name": "www"},
        invocations=["action.demo_reboot.web"],
        progress={"action.demo_reboot.web": ["^Stopping", "^Starting"]},
        transitions={"power": {"demo_server.web": ["off", "on"]}},
    )
    tfacc.invoke("action.demo_reboot.web", transitions={"power": ["off", "on"]})
