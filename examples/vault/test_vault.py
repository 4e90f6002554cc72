SECRET = """
variable "password" {}

resource "vault_mount" "apps" {
  path    = var.tfacc_name
  type    = "kv"
  options = { version = "1" }
}

resource "vault_kv_secret" "database" {
  path      = "${vault_mount.apps.path}/database"
  data_json = jsonencode({ login = var.password })
}
"""

ROLE = """
variable "ttl" {}

resource "vault_policy" "reading" {
  name   = var.tfacc_name
  policy = "path \\"secret/*\\" { capabilities = [\\"read\\"] }"
}

resource "vault_auth_backend" "approle" {
  type = "approle"
}

resource "vault_approle_auth_backend_role" "worker" {
  backend        = vault_auth_backend.approle.path
  role_name      = "worker"
  token_policies = [vault_policy.reading.name, "default"]
  token_ttl      = var.ttl
}

resource "vault_approle_auth_backend_role_secret_id" "worker" {
  backend   = vault_auth_backend.approle.path
  role_name = vault_approle_auth_backend_role.worker.role_name
}
"""


def test_a_secret(tfacc, vault):
    tfacc.apply(SECRET, vars={"password": "first-password"})
    tfacc.apply(SECRET, vars={"password": "second-password"}, actions={"vault_kv_secret.database": "update"})
    tfacc.import_("vault_mount.apps")

    tfacc.drift(
        lambda _: vault("DELETE", f"{tfacc.name}/database"), expect={"vault_kv_secret.database": "gone"}
    )


def test_a_role_with_a_secret_id(tfacc, vault):
    # Found by the drift probe: Read keeps a policy in the state when Vault returns 404.
    tfacc.apply(ROLE, vars={"ttl": 600}, allow=["undetected-drift:vault_policy.reading.id"])
    tfacc.apply(ROLE, vars={"ttl": 900}, actions={"vault_approle_auth_backend_role.worker": "update"})
    tfacc.import_("vault_policy.reading")

    tfacc.drift(
        lambda _: vault("POST", "auth/approle/role/worker", token_ttl=60),
        expect={"vault_approle_auth_backend_role.worker": ["token_ttl"]},
    )
