"""Public bugs of the vault provider, against a real Vault."""

import pytest

from pytest_tfacc import StepFailure
from tests.explore import public
from tests.explore.support import findings_of, outcomes, pasted
from tests.support import servers


@pytest.fixture(scope="module")
def tfacc_upstreams(tmp_path_factory):
    with servers.vault(tmp_path_factory.mktemp("vault")) as upstream:
        yield {"*": upstream}


@pytest.fixture
def tfacc_settings(name, release):
    return public.settings_for(name, release)


@pytest.mark.parametrize("release", ["buggy", "fixed"])
@pytest.mark.parametrize("name", public.names("vault"))
def test_only_the_release_with_the_bug_has_the_finding(tfacc, name, release):
    public.check(tfacc, name, release)


@pytest.mark.parametrize(("name", "release"), [("vault-jwt-bound-claims-not-unset", "fixed")], ids=[""])
class TestTheNewestRelease:
    def test_an_update_that_fails_where_a_create_works_is_found(self, tfacc):
        tfacc.apply("""
            resource "vault_auth_backend" "m" { type = "approle" }
            resource "vault_approle_auth_backend_role" "t" {
              backend   = vault_auth_backend.m.path
              role_name = "lab"
            }""")

        # Vault refuses the second value however it comes.
        values = {"local_secret_ids": [True], "token_type": ["none"]}
        (finding,) = findings_of(tfacc, "*_role.t", values=values, budget=14)

        assert (finding.code, finding.path) == ("provider-error", "local_secret_ids")
        assert outcomes(tfacc)["set token_type"] != "finding"
        tfacc.destroy()
        with pytest.raises(StepFailure, match="local_secret_ids"):
            pasted(finding)(tfacc)

    def test_a_computed_block_may_keep_its_values_when_it_is_removed(self, tfacc):
        tfacc.apply("""
            resource "vault_mount" "m" {
              path    = "lab"
              type    = "kv"
              options = { version = "2" }
            }
            resource "vault_kv_secret_v2" "t" {
              mount     = vault_mount.m.path
              name      = "lab"
              data_json = jsonencode({ word = "dummy-word-4711" })
            }""")

        values = {"custom_metadata.data": [{"floor": "one"}]}
        findings = findings_of(tfacc, "*_v2.t", values=values, budget=7, allow=["import-mismatch"])

        assert findings == []
        assert "passed" in {each for title, each in outcomes(tfacc).items() if "metadata.data" in title}

    def test_an_object_that_a_failed_create_leaves_is_reported(self, tfacc):
        tfacc.apply("""
            resource "vault_auth_backend" "t" {
              type = "userpass"
              path = "left"
            }""")
        fields = "audit_non_hmac_request_keys audit_non_hmac_response_keys default_lease_ttl max_lease_ttl"
        fields += " listing_visibility passthrough_request_headers allowed_response_headers token_type"

        findings = findings_of(tfacc, values={"tune": [[dict.fromkeys(fields.split())]]}, budget=10)

        assert [(each.code, each.path) for each in findings] == [
            ("provider-crash", "tune"),
            ("lost-resource", None),
        ]
