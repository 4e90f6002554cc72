SERVER = """
variable "power" { default = true }

resource "demo_server" "web" {
  name  = "web"
  power = var.power
}
"""


def test_a_server_starts_and_stops(tfacc):
    """The provider waits 10 s for each, and then polls every 5 s. Replay skips the waiting."""
    tfacc.apply(SERVER)
    tfacc.apply(SERVER, vars={"power": False}, actions={"demo_server.web": "update"})
