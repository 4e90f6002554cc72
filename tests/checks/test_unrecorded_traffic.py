"""Go never proxies a loopback address, so restapi goes past the recorder when it is given one."""

import re
import time

import pytest

from examples.demo.cloud import running_cloud
from pytest_tfacc.providers.apis import has_http_api, url_name
from pytest_tfacc.values.schema import Attribute, Block
from pytest_tfacc.values.types import STRING
from tests.checks.box import box, box_settings
from tests.checks.rest import THING, thing
from tests.support import tools
from tests.support.findings import only_finding, subject
from tests.support.providers import demo_settings, released_settings, restapi_settings
from tests.support.rig import closed_port

pytestmark = pytest.mark.filterwarnings("ignore:provider .* made no HTTP call")

STATES = {"green": [{"request": "PUT /things/{id}", "body": {"color": "green"}}]}
LIMIT = {"transitions": {"light": {"states": STATES, "max_per_step": 1}}}
OFFLINE = {"random": "3.9.0", "null": "3.3.0", "time": "0.14.0", "tls": "4.3.0", "local": "2.9.0"}
OFFLINE_OBJECTS = """
resource "random_pet" "a" {}
resource "null_resource" "a" {}
resource "time_static" "a" {}
resource "terraform_data" "a" {}
resource "tls_private_key" "a" { algorithm = "ED25519" }
resource "local_file" "a" {
  filename = "a.txt"
  content  = "a"
}
"""


def restapi_at(url):
    return released_settings("restapi", "3.0.0", config=f'uri = "{url}"\nwrite_returns_object = true')


@pytest.fixture(params=["reference", "tofu"])
def tfacc_engine(request, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))
    return request.param


on_reference = pytest.mark.parametrize("tfacc_engine", ["reference"], indirect=True)


class TestPastTheRecorder:
    @pytest.fixture
    def tfacc_settings(self, server):
        return {**restapi_at(server.url), "transitions": {"light": {"states": STATES}}}

    def test_it_replaces_the_finding_that_no_write_was_sent(self, tfacc, server):
        tfacc.apply(thing("red"))

        finding = only_finding(tfacc.apply, thing("green"), transitions={"light": ["green"]})

        assert subject(finding) == ("unrecorded-traffic", THING, None)
        assert finding.fix.endswith(
            f'[providers.restapi]:\n  config = \'uri = "{server.url}"\'\n  local_endpoints = ["{server.url}"]'
        )

    @on_reference
    @pytest.mark.parametrize("count", [0, 1])
    def test_no_count_of_calls_is_believed(self, tfacc, count):
        assert (
            only_finding(tfacc.apply, thing("red"), calls={"POST /things": count}).code
            == "unrecorded-traffic"
        )
        assert only_finding(tfacc.refresh, calls={"GET /things/*": count}).code == "unrecorded-traffic"

    @on_reference
    def test_allowing_it_does_not_switch_off_the_expectation(self, tfacc):
        finding = only_finding(
            tfacc.apply, thing("red"), calls={"POST /things": 1}, allow=["unrecorded-traffic"]
        )

        assert finding.code == "unmet-expectation"

    @on_reference
    def test_a_provider_block_is_told_of_tfacc_endpoint(self, tfacc, server):
        block = 'provider "restapi" {\n uri = "%s"\n write_returns_object = true\n}\n'
        url = f"{server.url}/"

        finding = only_finding(tfacc.apply, block % url + thing("red"), calls={"POST /things": 1})

        assert f'set `uri` to what tfacc.endpoint("{url}") returns' in finding.fix
        tfacc.apply(block % tfacc.endpoint(url) + thing("green"), transitions={"light": ["green"]})


class TestBesideARecordedProvider:
    @pytest.fixture
    def tfacc_upstreams(self):
        with running_cloud() as url:
            yield {"*": url}

    @pytest.fixture(params=[1, 4])
    def tfacc_settings(self, server, request):
        providers = restapi_at(server.url)["providers"] | demo_settings()["providers"]
        return {"providers": providers, "parallelism": request.param, **LIMIT}

    @on_reference
    def test_only_the_unrecorded_one_is_named(self, tfacc):
        finding = only_finding(tfacc.apply, thing("red") + 'resource "demo_ipv4" "a" { name = "a" }')

        assert finding.summary.startswith(
            "provider restapi changed objects with no call seen, so `max_per_step`"
        )

    @on_reference
    def test_a_verdict_about_the_other_ones_calls_stands(self, tfacc):
        config = thing("red") + 'resource "demo_ipv4" "a" { name = "a" }'

        finding = only_finding(tfacc.apply, config, calls={"POST /ipv4s": 1})

        assert "so `max_per_step` cannot" in finding.summary


@on_reference
class TestSomeCallsAreSeen:
    CATALOG = """
    data "restapi_object" "c" {
      path         = "/catalog"
      search_key   = "id"
      search_value = "c-1"
      %s
    }
    """

    @pytest.fixture
    def tfacc_settings(self, server):
        server.objects |= {"/catalog": [{"id": "c-1"}], "/catalog/c-1": {"id": "c-1"}}
        return restapi_at(server.url)

    def test_a_recorded_data_source_does_not_vouch_for_a_resource(self, tfacc):
        seen = 'provider "restapi" {\n alias = "seen"\n uri = "https://catalog.test"\n}\n'
        config = seen + self.CATALOG % "provider = restapi.seen"
        tfacc.apply(config + thing("red"))

        finding = only_finding(tfacc.apply, config + thing("green"), calls={"PUT /things/{id}": 0})

        assert subject(finding) == ("unrecorded-traffic", THING, None)

    @pytest.mark.parametrize("step", ["plan", "apply"])
    def test_an_unrecorded_read_counts_for_calls(self, tfacc, step):
        finding = only_finding(getattr(tfacc, step), self.CATALOG % "", calls={"GET /catalog": 0})

        assert subject(finding) == ("unrecorded-traffic", "data.restapi_object.c", None)


@on_reference
class TestOnlyTheLoginIsSeen:
    @pytest.fixture(params=["/oauth/token", "/api2/json/access/ticket"])
    def tfacc_settings(self, server, request):
        return box_settings(BOX_LOGIN=request.param, BOX_DIRECT=server.url) | LIMIT

    def test_it_is_about_no_object(self, tfacc):
        assert only_finding(tfacc.apply, box("red")).code == "unrecorded-traffic"


@on_reference
class TestOverlappingCalls:
    @pytest.fixture
    def tfacc_settings(self):
        return released_settings("restapi", "3.0.0") | LIMIT | {"parallelism": 4}

    def test_a_call_of_configure_does_not_make_the_host_another_providers(self, tfacc, server):
        server.objects["/ping"], server.normalize = {}, lambda body: time.sleep(0.2) or body
        config = """
        provider "restapi" {
          uri                  = "https://rest.test"
          write_returns_object = true
          test_path            = "/ping"
        }
        resource "restapi_object" "t" {
          count = 2
          path  = "/things"
          data  = jsonencode({ id = "o-${count.index}" })
        }
        """

        assert len(tfacc.apply(config).state) == 2


class TestQuiet:
    @pytest.fixture
    def tfacc_settings(self):
        providers = restapi_settings()["providers"]
        for name, version in OFFLINE.items():
            providers |= released_settings(name, version, env={"AWS_REGION": "eu-west-1"})["providers"]
        return {"providers": providers, **LIMIT}

    def test_providers_without_an_api_alone_and_beside_one(self, tfacc):
        tfacc.apply(OFFLINE_OBJECTS, transitions={"light": 0})
        tfacc.apply(thing("red"), calls={"POST /things": 1})

    @on_reference
    def test_an_update_that_changes_only_the_state(self, tfacc):
        config = 'variable "pin" { sensitive = %s }\n' + thing("${var.pin}")
        tfacc.apply(config % "false", vars={"pin": "red"})

        updated = tfacc.apply(config % "true", vars={"pin": "red"}, calls={"PUT /things/*": 0})

        assert updated.plan.actions == {THING: "update"}

    @on_reference
    def test_a_create_that_is_refused_before_any_call(self, tfacc):
        config = 'resource "restapi_object" "a" {\n path = "/%zz"\n data = "{}"\n}'

        tfacc.apply(config, error="invalid URL escape", calls={"POST /*": 0})


class TestConnectionErrors:
    @pytest.fixture
    def tfacc_settings(self):
        with closed_port() as url:
            yield released_settings("restapi", "3.0.0", env={"REST_API_URI": url})

    def test_the_error_comes_with_the_cure(self, tfacc):
        finding = only_finding(tfacc.apply, thing("red"))

        assert finding.code == "provider-error"
        assert re.search(
            r'env.REST_API_URI = ("http://127.0.0.1:\d+")\n  local_endpoints = \[\1\]', finding.fix
        )


@on_reference
def test_a_connection_error_that_the_api_reports_gets_no_cure(tfacc, server):
    server.answer = lambda *_: (400, {"error": "dial tcp db.test:5432: connection refused"})

    assert only_finding(tfacc.apply, thing("red")).fix == ""


class TestNoUrlIsGiven:
    @pytest.fixture
    def tfacc_settings(self):
        return released_settings("restapi", "3.0.0")

    @on_reference
    def test_it_is_taken_from_the_error_even_in_configure(self, tfacc):
        with closed_port() as url:
            config = f"""
            resource "terraform_data" "url" {{ input = "{url}" }}
            provider "restapi" {{
              uri       = terraform_data.url.input
              test_path = "/ping"
            }}
            """
            finding = only_finding(tfacc.apply, config + thing("red"))

        assert f'tfacc.endpoint("{url}")' in finding.fix


@pytest.mark.parametrize("mode", ["replay", "record"])
def test_the_lines_that_it_gives_cure_it(project, server, mode):
    settings = f"""
        transitions.light.max_per_step = 1
        transitions.light.states.on = [{{ request = "POST /things" }}]
        [providers.restapi]
        path = "{tools.released_provider("restapi", "3.0.0")}"
        env.REST_API_WRO = "true"
    """
    project.settings(f"{settings}    config = 'uri = \"{server.url}\"'")
    project.test(f"def test_it(tfacc):\n    tfacc.apply({thing('red')!r})")

    report = project.failure(f"--tfacc-mode={mode}")

    assert report.count("tfacc[") == report.count("tfacc[unrecorded-traffic]") == 1
    project.settings("\n".join([settings, *re.findall(r"(?:config|local_endpoints) = .*", report)]))
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    project.run().assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("arguments", "has_api", "for_the_url"),
    [
        ("uuid token api_url http_headers", True, "api_url"),
        ("auth_url user_name password", True, "auth_url"),
        ("proxy_url host config_path", True, "host"),
        ("access_key region", True, None),
        ("region", False, None),
        ("host password sslmode", False, "host"),
        ("security_level proxy_url", False, None),
    ],
)
def test_an_api_is_told_by_the_providers_arguments(arguments, has_api, for_the_url):
    schema = Block({name: Attribute(STRING, optional=True) for name in arguments.split()})

    assert (has_http_api(schema), url_name(schema.attributes)) == (has_api, for_the_url)
