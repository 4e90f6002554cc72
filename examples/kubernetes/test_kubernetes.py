import pytest

pytestmark = pytest.mark.tfacc_probe("drift")

SECRET = """
variable "phrase" {}

resource "kubernetes_secret_v1" "login" {
  metadata {
    name   = var.tfacc_name
    labels = { team = "storage" }
  }
  data = { phrase = var.phrase }
}
"""

SERVICE = """
variable "target_port" {}

resource "kubernetes_service_v1" "shop" {
  metadata {
    name = var.tfacc_name
  }
  spec {
    selector                    = { app = "shop" }
    publish_not_ready_addresses = true
    port {
      port        = 80
      target_port = var.target_port
    }
  }
}
"""


def test_a_secret(tfacc):
    tfacc.apply(SECRET, vars={"phrase": "first-made-up-phrase"})
    tfacc.apply(
        SECRET, vars={"phrase": "second-made-up-phrase"}, actions={"kubernetes_secret_v1.login": "update"}
    )


def test_a_service(tfacc):
    tfacc.apply(SERVICE, vars={"target_port": 8080})
    tfacc.apply(SERVICE, vars={"target_port": 9090}, actions={"kubernetes_service_v1.shop": "update"})
    tfacc.import_("kubernetes_service_v1.shop", ignore=["wait_for_load_balancer"])
