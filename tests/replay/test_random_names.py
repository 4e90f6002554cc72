"""The released random provider, with others that send its values on."""

from tests.recorder.test_real_provider import store
from tests.support import tools
from tests.support.rig import Server

MAIN = """
module "names" { source = "./names" }
resource "restapi_object" "disk" {
  count = 3
  path  = "/disks"
  data  = jsonencode({ id = "disk-${count.index}", name = module.names.pet })
}
"""
NAMES = """
resource "random_pet" "it" {}
output "pet" { value = random_pet.it.id }
"""


def test_a_random_name_replays_and_nothing_is_taken_for_a_survivor(project):
    project.write("config/main.tf", MAIN)
    project.write("config/names/main.tf", NAMES)
    project.test("""
        from pathlib import Path

        def test_it(tfacc):
            tfacc.apply(Path(__file__).parent / "config")
    """)
    disks = store()
    with Server() as server:
        token = 200, [], {"access_token": "token-4f9a1c77", "token_type": "Bearer"}
        server.reply = lambda request: token if request.path == "/oauth/token" else disks(request)
        project.settings(f"""
            parallelism = 10
            upstreams = {{ "*" = "{server.url}" }}
            providers.random.path = "{tools.released_provider("random", "3.9.0")}"
            [providers.restapi]
            path = "{tools.released_provider("restapi", "3.0.0")}"
            config = '''
            uri                  = "https://rest.test"
            write_returns_object = true
            oauth_client_credentials {{
              oauth_client_id      = "me"
              oauth_client_secret  = "secret-4f9a1c77"
              oauth_token_endpoint = "https://rest.test/oauth/token"
            }}
            '''
        """)
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    project.run().assert_outcomes(passed=1)
    assert "4f9a1c77" not in (project.path / "cassettes/test_it/test_it.yaml").read_text()


def test_a_miss_hides_a_sensitive_document_that_was_unknown_in_the_plan(project, monkeypatch):
    project.test("""
        import os

        def test_it(tfacc):
            tfacc.apply('''
            resource "random_pet" "it" {}
            resource "vault_generic_endpoint" "it" {
              path           = "things/a"
              disable_read   = true
              disable_delete = true
              data_json      = jsonencode({ user = random_pet.it.id, %s })
            }
            ''' % os.environ.get("MORE", ""))
    """)
    with Server() as server:
        server.says({"data": {}})
        project.settings(f"""
            upstreams = {{ "*" = "{server.url}" }}
            providers.random.path = "{tools.released_provider("random", "3.9.0")}"
            [providers.vault]
            path = "{tools.released_provider("vault", "5.9.0")}"
            env = {{ VAULT_TOKEN = "dummy-token" }}
            config = '''
            address                = "https://vault.test"
            skip_child_token       = true
            skip_get_vault_version = true
            '''
        """)
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    monkeypatch.setenv("MORE", 'added = "chosen-4f9a1c77"')
    report = project.failure()
    assert '+   "added": "REDACTED"' in report
    assert "4f9a1c77" not in report
