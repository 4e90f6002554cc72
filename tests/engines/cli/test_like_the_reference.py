"""Where the CLI, left to itself, would give a test another result than the reference engine does."""

import pytest

from pytest_tfacc.engines.cli.statefile import EMPTY

CHECK = """
check "c" {
  data "local_file" "f" { filename = "main.tf" }
  assert {
    condition     = data.local_file.f.content != ""
    error_message = "Empty."
  }
}
"""
UNKNOWN_COUNT = """
resource "terraform_data" "a" {}
resource "terraform_data" "b" { count = length(terraform_data.a.id) }
"""
EPHEMERAL_INPUT = """
variable "v" {
  default   = "x"
  ephemeral = true
}
resource "terraform_data" "b" { input = var.v }
"""


def test_a_data_source_in_a_check_block_is_no_change(make_bench, released):
    bench = make_bench(released("local", "2.9.0"))
    assert bench.engine.plan(bench.config(CHECK)).is_empty


@pytest.mark.parametrize("config", [UNKNOWN_COUNT, EPHEMERAL_INPUT], ids=["count", "ephemeral"])
def test_a_mistake_in_a_resource_is_a_config_error_with_its_address(make_bench, config):
    [error] = make_bench().errors(config)
    assert (error.code, error.address) == ("config-error", "terraform_data.b")


def test_an_import_block_alone_brings_its_provider(make_bench, released):
    bench = make_bench(released("random", "3.9.0"))
    [error] = bench.errors('import {\n to = random_integer.i\n id = "5,1,9"\n}')
    assert "import target does not exist" in error.summary


def test_a_json_file_may_have_a_byte_order_mark_and_call_the_built_in_provider(make_bench):
    bench = make_bench()
    call = "${provider::terraform::encode_expr([])}"
    bench.apply(f'\ufeff{{"output": {{"o": {{"value": "{call}"}}}}}}', name="main.tf.json")
    assert bench.engine.state.outputs == {"o": "[]"}


def test_a_state_may_name_its_provider_as_terraform_0_12_did(make_bench, released):
    bench = make_bench(released("null", "3.3.0"))
    resource = {"mode": "managed", "type": "null_resource", "name": "a", "provider": "provider.null"}
    document = {**EMPTY, "resources": [{**resource, "instances": [{"attributes": {"id": "1"}}]}]}
    bench.engine.load_state(bench.config(""), document, "old.tfstate")
    assert bench.engine.plan(bench.config("")).actions == {"null_resource.a": "delete"}


def test_an_action_is_unsupported_on_opentofu(make_bench):
    bench = make_bench()
    codes = {each.code for each in bench.errors('action "terraform_nothing" "a" {}')}
    assert ("unsupported" in codes) == (bench.program == "tofu")
