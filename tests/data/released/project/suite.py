import json
import os
from urllib.request import urlopen

CONFIG = """
variable "account" {}
variable "color" {}

resource "random_id" "suffix" { byte_length = 8 }
resource "random_password" "word" {
  length  = 20
  special = false
}
resource "restapi_object" "thing" {
  path = "/things"
  data = jsonencode({
    id      = var.tfacc_name
    account = var.account
    color   = var.color
    label   = random_id.suffix.hex
  })
}
resource "restapi_object" "login" {
  path = "/things"
  data = jsonencode({ id = "login", password = random_password.word.result })
}
"""


def test_thing(tfacc):
    account = os.environ["ACCOUNT"]
    state = tfacc.apply(CONFIG, vars={"account": account, "color": "red"}).state
    refreshed = tfacc.refresh().state
    read, login = (refreshed[f"restapi_object.{name}"]["api_data"] for name in ("thing", "login"))
    assert (read["account"], read["label"]) == (account, state["random_id.suffix"]["hex"])
    assert login["password"] == state["random_password.word"]["result"]
    print("named", tfacc.name)

    with tfacc.api():
        polls = [json.load(urlopen("https://rest.test/jobs/1"))["status"] for _ in range(3)]
    assert polls == ["queued", "running", "done"]

    # The finding that the baseline accepts.
    tfacc.apply(
        CONFIG, vars={"account": account, "color": "blue"}, actions={"restapi_object.thing": "replace"}
    )


def test_kept(tfacc):
    tfacc.apply(CONFIG, vars={"account": os.environ["ACCOUNT"], "color": "red"})
    tfacc.keep()
