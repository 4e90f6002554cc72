import pytest

from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.layout import lay_out
from pytest_tfacc.hcl.evaluator import Scope
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import Attribute, Block
from pytest_tfacc.values.types import NUMBER, ListType, ObjectType
from tests.engines.reference.bench import Bench, block, data, lab_spec, moved, thing


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """Nothing here gets as far as an apply, so one provider process serves every case."""
    bench = Bench(tmp_path_factory.mktemp("errors"), lab_spec())
    yield bench
    bench.engine.close()


@pytest.mark.parametrize(
    ("config", "summary", "fix"),
    [
        (thing("a", "sise = 1"), "Unsupported argument", 'Did you mean "size"?'),
        (thing("a", "timeout {}"), "Unsupported block type", 'Did you mean "timeouts"?'),
        (thing("a", "tags {}"), "Unsupported block type", "use the equals sign"),
        (thing("a", "timeouts {}", "timeouts {}"), "Duplicate timeouts block", "Remove"),
        (thing("a", 'size = "big"'), "Incorrect attribute value type", "number"),
        (thing("a", "count = 0", 'size = "big"'), "Incorrect attribute value type", "number"),
        (block("resource", "lab_thing", "a"), "Missing required argument", "name = ..."),
        (thing("a", type_="lab_thng"), "Invalid resource type", 'Did you mean "lab_thing"?'),
        (thing("a", type_="labb_thing"), "Missing required provider", 'Did you mean "lab"?'),
        (thing("a", "provider = lab.west"), "Provider configuration not present", "alias"),
        ('resourse "a" "b" {}', "Unsupported block type", 'Did you mean "resource"?'),
        ('resource "a" {}', "Missing name for resource", 'resource "..." "..."'),
        (data("a") + data("a"), 'Duplicate resource "terraform_data" configuration', "Rename"),
        (data("a", "input = var.tfacc_nam"), "Reference to undeclared input variable", '"tfacc_name"'),
        (data("a", "input = terraform_data.b.id"), "Reference to undeclared resource", "terraform_data.a"),
        (data("a", "input = word"), "Invalid reference", '"word"'),
        (data("a", "input = terraform_data.a.id"), "Self-referential block", "Remove"),
        (data("a") + data("b", "input = terraform_data.a.outptu"), "Unsupported attribute", '"output"'),
        (
            data("a", "count = 1") + data("b", "input = terraform_data.a.id"),
            "Missing resource instance key",
            "[count",
        ),
        (data("a", "input = uper(1)"), "Call to unknown function", '"upper"'),
        (data("a", "input = count.index"), 'Reference to "count" in non-counted context', ""),
        (data("a", "count = -1"), "Invalid count argument", ""),
        (data("a", "count = 1e9"), "Invalid count argument", ""),
        (
            data("a") + data("b", "count = length(terraform_data.a.id)"),
            "Invalid count argument",
            "earlier step",
        ),
        (data("a", 'for_each = ["x"]'), "Invalid for_each argument", ""),
        (data("a", "for_each = sensitive({})"), "Invalid for_each argument", ""),
        (
            data("a", "count = 1", "for_each = {}"),
            'Invalid combination of "count" and "for_each"',
            "Keep one",
        ),
        (data("a", "lifecycle { ignore_changes = [inptu] }"), "Unsupported attribute", '"input"'),
        ('variable "v" {}', "No value for required variable", 'vars={"v"'),
        ('variable "v" {\n type = number\n default = "x"\n}', "Invalid default value for variable", ""),
        ('module "m" { source = "./\\u0000" }', "Unreadable module directory", "relative"),
        ('module "m" { source = "./none" }', "Unreadable module directory", "relative"),
        (data("a") + moved("terraform_data.a", "terraform_data.b"), "Moved object still exists", "Rename"),
        (moved("a.a", "a.b") + moved("a.b", "a.a"), "Cyclic dependency in move statements", ""),
        (moved("a.a", "a.b") + moved("a.a", "a.c"), "Ambiguous move statements", ""),
        (data("a") + "removed { from = terraform_data.a }", "Removed resource block still exists", "Remove"),
        ('import {\n to = a.b\n id = "x"\n}', "Configuration for import target does not exist", "Declare"),
        ('provider "lab" { regoin = "x" }\n' + thing("a"), "Unsupported argument", '"region"'),
    ],
)
def test_a_mistake_is_told_with_its_place_and_a_remedy(shared, config, summary, fix):
    error = shared.error(config)
    assert (error.code, error.summary) == ("config-error", summary)
    assert error.source.startswith("main.tf:")
    assert fix in error.fix


@pytest.mark.parametrize(
    ("config", "fix"),
    [
        (data("a", 'provisioner "local-exec" { command = "true" }'), "--tfacc-engine=tofu"),
        ('terraform {\n backend "local" {}\n}', "Remove the `backend` block"),
        ('terraform {\n state_store "lab_files" {}\n}', "tfacc.state_store()"),
        (data("a", "lifecycle { destroy = false }"), "`removed` block"),
        (data("a", "_ { input = 1 }"), "--tfacc-engine=tofu"),
        (data("a", "store { input = 1 }"), "--tfacc-engine=terraform"),
        ("removed {\n from = a.b\n connection {}\n}", "--tfacc-engine=tofu"),
        ("language { edition = tofu2031 }", "--tfacc-engine=tofu"),
        ('module "m" { source = "example/network/lab" }', "Copy the module"),
        ('provider "lab" {\n alias = "a"\n for_each = {}\n}', "--tfacc-engine=tofu"),
        (thing("a", 'provider = lab.a["x"]'), "--tfacc-engine=tofu"),
        ('data "terraform_remote_state" "a" {}', "--tfacc-engine=tofu"),
        ('check "c" {\n data "lab_echo" "e" {}\n}', "--tfacc-engine=tofu"),
    ],
)
def test_what_is_left_out_comes_with_a_way_round(shared, config, fix):
    error = shared.error(config)
    assert (error.code, error.source[:8]) == ("unsupported", "main.tf:")
    assert fix in error.fix


def test_a_tofu_file_is_not_passed_over(bench):
    bench.write("main.tofu", "")
    error = bench.error(data("a"))
    assert (error.code, "main.tofu" in error.summary) == ("unsupported", True)


def test_every_mistake_in_one_block_is_reported(shared):
    errors = shared.errors(block("resource", "lab_thing", "a", "x = 1", "y = 1"))
    assert [error.summary for error in errors] == [*["Unsupported argument"] * 2, "Missing required argument"]


def test_a_hint_offers_nothing_that_would_be_refused(bench):
    fix = bench.error(data("a", "zzzzzzzz = 1")).fix
    assert "input" in fix
    assert not any(word in fix for word in ("dynamic", "provisioner", "connection"))


def test_json_strings_are_no_templates_in_a_default_or_a_variable_file(bench):
    bench.write("terraform.tfvars.json", '{"w": "${b}"}')
    variables = '"variable": {"v": {"default": [{"${k}": "${a}"}, 1]}, "w": {}}'
    bench.apply("{" + variables + ', "output": {"o": {"value": "${[var.v, var.w]}"}}}', file="main.tf.json")
    assert bench.state.outputs == {"o": [[{"${k}": "${a}"}, 1], "${b}"]}


def test_a_destroy_names_the_object_that_prevents_it(bench):
    bench.apply(data("a", "lifecycle { prevent_destroy = true }"))
    with pytest.raises(DiagnosticError, match=r"Resource terraform_data\.a has lifecycle") as raised:
        bench.destroy()
    assert [each.address for each in raised.value.diagnostics] == ["terraform_data.a"]


def test_mistakes_in_several_blocks_are_reported_together(shared):
    errors = shared.errors(thing("a", "x = 1") + thing("b", "y = 1"))
    assert [error.address for error in errors] == ["lab_thing.a", "lab_thing.b"]


def test_bad_syntax_is_a_config_error(shared):
    error = shared.error('resource "a" "b" {\n x = \n}')
    assert (error.code, error.source[:9]) == ("config-error", "main.tf:2")


def test_variables_are_declared_converted_and_validated(bench):
    validation = 'validation {\n condition = var.size > 0\n error_message = "Too small."\n}'
    config = f'variable "size" {{\n type = number\n {validation}\n}}\noutput "o" {{ value = var.size }}'
    assert bench.error(config, size=1, sise=1).fix == 'Did you mean "size"?'
    assert bench.error(config, size="x").summary == "Invalid value for input variable"
    assert str(bench.error(config, size=0)) == "Invalid value for variable: Too small."
    bench.apply(config, size="2")
    assert bench.state.outputs == {"o": 2}
    bench.write("terraform.tfvars", "size = 3")
    bench.apply(config)
    assert bench.state.outputs == {"o": 3}


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("rule { port = 1 }\nrule {}", [{"port": 1}, {"port": None}]),
        ('dynamic "rule" {\n for_each = [2]\n content { port = rule.value }\n}', [{"port": 2}]),
        ("rule = []", []),
        ("", None),
    ],
)
def test_a_list_of_objects_may_be_written_as_blocks(text, rules):
    schema = Block({"rule": Attribute(ListType(ObjectType({"port": NUMBER})), optional=True)})
    body = parse_text("main.tf", text)
    assert to_python(decode(lay_out(body, body.span, schema), Scope(None, None))) == {"rule": rules}


def test_a_module_source_that_the_file_system_refuses_is_a_config_error(bench):
    assert bench.error(f'module "m" {{ source = "./{"x" * 5000}" }}').code == "config-error"
