"""Bugs that exploring found in release 5.9.0, each from one plain config, with the steps that it printed."""

import pytest

from pytest_tfacc import StepFailure

KEY = """
resource "vault_mount" "m" {
  path = "lab-transit"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "t" {
  backend                = vault_mount.m.path
  name                   = "lab"
  deletion_allowed       = true
  min_encryption_version = 1
}
"""

ROLE = """
resource "vault_auth_backend" "m" {
  path = "lab-kubernetes"
  type = "kubernetes"
}

resource "vault_kubernetes_auth_backend_role" "t" {
  backend                     = vault_auth_backend.m.path
  role_name                   = "lab"
  bound_service_account_names = ["web"]
  %s
}
"""


def test_create_drops_the_least_encryption_version(tfacc):
    """Create sends the field as `min_encryption_versoin`."""
    with pytest.raises(StepFailure, match="still changes min_encryption_version"):
        tfacc.apply(KEY)


def test_bound_namespaces_cannot_be_removed(tfacc):
    """Update leaves an empty set out of its request, so the role goes on admitting the namespace."""
    tfacc.apply(ROLE % 'bound_service_account_namespaces = ["shop"]')

    with pytest.raises(StepFailure, match="Update sent nothing for it"):
        tfacc.apply(ROLE % "")
