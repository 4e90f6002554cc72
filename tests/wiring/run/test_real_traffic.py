"""Released providers, recorded and replayed through the settings that bear on their traffic."""

import pytest

from tests.support import tools
from tests.support.rest_server import RestServer

THING = '''
    import os
    import pytest

    CONFIG = """
    variable "fields" { default = {} }
    %s
    resource "restapi_object" "t" {
      path = "/things"
      data = jsonencode(merge({ id = "t-1" }, %s, var.fields))
    }
    """

    def test_it(tfacc):
        fields = {name[6:]: value for name, value in os.environ.items() if name.startswith("FIELD_")}
        made = tfacc.apply(CONFIG, vars={"fields": fields})
        %s
'''


@pytest.fixture
def server():
    with RestServer() as server:
        yield server


@pytest.fixture
def suite(project, server):
    def prepare(
        data='{ color = "red" }', *, hcl="", then="", top="", provider="", config="", uri="https://rest.test"
    ):
        project.settings(f"""
            {top}
            upstreams = {{ "*" = "{server.url}" }}
            providers.random.path = "{tools.released_provider("random", "3.9.0")}"
            providers.time.path = "{tools.released_provider("time", "0.14.0")}"
            [providers.restapi]
            path = "{tools.released_provider("restapi", "3.0.0")}"
            config = '''
            uri = "{uri}"
            write_returns_object = true
            {config}
            '''
            {provider}
        """)
        project.test(THING % (hcl.replace("\n", "\n    "), data, then))
        return project

    return prepare


def record(project, *options):
    project.run("--tfacc-mode=record", *options).assert_outcomes(passed=1, warnings=0)
    return (project.path / "cassettes/test_it/test_it.yaml").read_text()


RANDOM = """
resource "random_pet" "a" {}
resource "random_id" "a" { byte_length = 2 }
resource "random_password" "a" { length = 20 }
resource "random_integer" "a" {
  min = 10000
  max = 60000
}
"""
RANDOM_DATA = (
    '{ id = "${random_pet.a.id}-${random_id.a.hex}", port = random_integer.a.result, '
    'login = random_password.a.result, color = "red" }'
)


@pytest.mark.parametrize(("recorder", "player"), [("reference", "tofu"), ("tofu", "reference")])
def test_random_values_replay_on_the_other_engine(suite, monkeypatch, recorder, player):
    monkeypatch.setenv("PATH", str(tools.tofu().parent), prepend=":")
    then = 'assert made.state["restapi_object.t"]["id"].startswith(made.state["random_pet.a"]["id"])'
    project = suite(RANDOM_DATA, hcl=RANDOM, then=then)

    assert '"login":"REDACTED-' in record(project, f"--tfacc-engine={recorder}")
    project.run(f"--tfacc-engine={player}").assert_outcomes(passed=1)


def test_a_field_beside_random_ones_must_not_change(suite, monkeypatch):
    project = suite(RANDOM_DATA, hcl=RANDOM)
    record(project)
    monkeypatch.setenv("FIELD_color", "blue")

    assert '+   "color": "blue"' in project.failure()


def test_a_password_that_the_test_chose_is_hidden_and_must_not_change(suite):
    project = suite('{ password = "first-choice" }')
    assert "first-choice" not in record(project)
    project.run().assert_outcomes(passed=1)

    report = suite('{ password = "second-choice" }').failure()

    assert "differ only in a secret value" in report
    assert "-choice" not in report


def test_a_credential_in_the_provider_block_is_hidden_wherever_it_turns_up(suite):
    def with_password(password):
        return suite(
            f'{{ note = "by {password}" }}', config=f'username = "me"\n            password = "{password}"'
        )

    assert "hunter2-real" not in record(with_password("hunter2-real"))
    with_password("just-a-dummy").run().assert_outcomes(passed=1)


def test_a_sensitive_variable_is_hidden(suite):
    variable = 'variable "pin" {\n sensitive = true\n default = "open-sesame"\n}'
    project = suite('{ note = "say ${nonsensitive(var.pin)}" }', hcl=variable)

    assert "sesame" not in record(project)
    project.run().assert_outcomes(passed=1)


def test_placeholders_and_volatile_fields_may_change(suite, monkeypatch):
    project = suite(top='volatile = ["build"]\n            placeholders.project = "${FIELD_project}"')
    monkeypatch.setenv("FIELD_project", "laptop-7")
    monkeypatch.setenv("FIELD_build", "one")
    assert "laptop-7" not in record(project)
    monkeypatch.setenv("FIELD_project", "ci")
    monkeypatch.setenv("FIELD_build", "two")

    project.run().assert_outcomes(passed=1)


def test_a_loopback_api_is_warned_of_until_it_has_a_local_endpoint(suite, server):
    result = suite(uri=server.url).run("--tfacc-mode=record")
    result.stdout.fnmatch_lines(["*provider restapi made no HTTP call through the recorder*local_endpoints*"])

    project = suite(uri=server.url, provider=f'local_endpoints = ["{server.url}"]')
    cassette = record(project)
    server.broken_methods = {"GET", "POST", "DELETE"}

    assert "uri: http://127.0.0.1/things" in cassette
    assert "127.0.0.1:" not in cassette
    project.run().assert_outcomes(passed=1, warnings=0)


def test_a_test_that_is_mostly_sleep_is_reported(suite):
    project = suite()
    project.test("""
        def test_sleepy(tfacc):
            tfacc.apply('resource "time_sleep" "a" { create_duration = "3s" }')

        def test_brisk(tfacc):
            tfacc.apply('resource "time_sleep" "a" { create_duration = "1ms" }')
    """)

    result = project.run()

    result.assert_outcomes(passed=2, warnings=0)
    result.stdout.fnmatch_lines(
        ["*test_sleepy: the provider slept for about * longest in create time_sleep.a. *with `go = *"]
    )
    result.stdout.no_fnmatch_line("*test_brisk: *")


@pytest.mark.parametrize(("setting", "passes"), [("", False), ('reads = ["POST /checks"]', True)])
def test_the_reads_setting_lets_a_post_be_repeated(project, server, monkeypatch, setting, passes):
    project.settings(f'upstreams = {{ "*" = "{server.url}" }}\n{setting}')
    project.test("""
        import os, requests

        def test_it(tfacc):
            with tfacc.api():
                for _ in os.environ["TIMES"]:
                    requests.post("https://rest.test/checks", json={}).raise_for_status()
    """)
    monkeypatch.setenv("TIMES", "I")
    record(project)
    project.run().assert_outcomes(passed=1)
    monkeypatch.setenv("TIMES", "III")

    project.run().assert_outcomes(passed=int(passes), failed=int(not passes))


def test_a_miss_does_not_hide_that_the_plan_was_wrong(suite, monkeypatch):
    project = suite(
        then='tfacc.apply(CONFIG, vars={"fields": {"size": os.environ.get("SIZE")} if "SIZE" in os.environ'
        " else {}}, actions={})"
    )
    record(project)
    monkeypatch.setenv("SIZE", "large")

    report = project.failure()

    assert "tfacc[cassette-miss]" in report
    assert "tfacc[unmet-expectation] restapi_object.t" in report
    assert "tfacc[provider-error]" not in report
