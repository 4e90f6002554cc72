"""Bugs that exploring found in release 3.1.0, each from one plain config, with the steps that it printed."""

import pytest

from pytest_tfacc import StepFailure

INGRESS_CLASS = """
resource "kubernetes_ingress_class_v1" "t" {
  metadata {
    name = "lab"
  }
  spec {
    controller = "lab.test/ingress"
    parameters {
      kind = "tfacc"
      name = "tfacc"
    }
    parameters {
      kind = "tfacc2"
      name = "tfacc2"
    }
  }
}
"""

CSI_DRIVER = """
resource "kubernetes_csi_driver_v1" "t" {
  metadata {
    name = "lab"
  }
}
"""


def test_a_second_parameters_block_is_lost(tfacc):
    """The schema takes any number of them, and only the first is sent."""
    with pytest.raises(StepFailure, match=r"still changes spec\[0\]\.parameters"):
        tfacc.apply(INGRESS_CLASS)


def test_a_driver_without_a_spec_is_replaced_by_every_apply(tfacc):
    """Read stores the server's defaults in a block that is optional and not computed."""
    with pytest.raises(StepFailure, match="attach_required forces"):
        tfacc.apply(CSI_DRIVER)
