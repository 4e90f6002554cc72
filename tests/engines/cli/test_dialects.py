"""What only one CLI has, or only its later versions, works or is `unsupported` on every engine."""

import json
import subprocess

import pytest

from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.types import type_to_json
from pytest_tfacc.values.walk import sensitive_paths, unknown_paths
from tests.engines.reference.bench import Bench, data
from tests.support import tools

CHILD = 'module "m" {\n source = "./child"\n%s\n}'
GUARD = 'variable "v" { default = false }\n' + data("a", "lifecycle { prevent_destroy = var.v }")

# Each config, with the engines that lack it.
VALID = {
    "convert": ('output "o" { value = convert(["1"], list(number)) }', "tofu"),
    "typed output": ('output "o" {\n type = string\n value = 1\n}', "tofu"),
    "const": ('variable "v" {\n const = true\n default = "a"\n}', "tofu"),
    "const in JSON": ('{"variable": {"v": {"const": true, "default": "a"}}}', "tofu"),
    "nested deprecations": (CHILD % "ignore_nested_deprecations = true", "tofu"),
    "connection": ("removed {\n from = terraform_data.a\n connection {}\n}", "reference tofu"),
    "language": ('language {\n compatible_with { opentofu = ">= 1.11" }\n}', "terraform tofu"),
    "destroy = true": (data("a", "lifecycle { destroy = true }"), "terraform tofu"),
    "destroy = false": (data("a", "lifecycle { destroy = false }"), "reference terraform tofu"),
    "computed guard": (GUARD, "terraform tofu"),
    "enabled": (data("a", "lifecycle { enabled = false }"), "terraform"),
    "enabled module": (CHILD % "lifecycle { enabled = false }", "terraform"),
    "urldecode": ('locals { a = urldecode("%20") }\noutput "o" { value = local.a }', "terraform"),
    "tofu object": ('output "o" { value = tofu.workspace }', "terraform"),
    "providers": ('provider "terraform" {\n alias = "a"\n for_each = { a = 1 }\n}', "reference terraform"),
    "store": (data("a", "store { input = 1 }"), "reference terraform tofu"),
    "nested import": ('module "m" { source = "./importer" }', "reference tofu"),
    "state store": ('terraform {\n state_store "a_b" {}\n}', "reference terraform tofu"),
}
LOOP = 'locals { a = local.a }\nmodule "m" { source = local.a }'
IMPORTER = data("a") + '\nimport {\n to = terraform_data.a\n id = "a"\n}'

TYPED = """
resource "terraform_data" "a" {}
locals { given = { size = "3", extra = true } }
output "numbers" { value = convert(["1", 2], set(number)) }
output "defaults" { value = convert(local.given, object({ size = number, zone = optional(string, "a") })) }
output "inner" { value = convert([{}], list(object({ tags = optional(map(string), { a = 1 }) }))) }
output "anything" { value = core::convert([1, "a"], list(any)) }
output "nothing" { value = [convert(null, list(bool))] }
output "later" { value = [convert(terraform_data.a.id, number), convert([terraform_data.a.id], list(any))] }
output "forgiven" { value = try(convert("x", number), can(convert(1, string))) }
output "marks" { value = issensitive(convert([sensitive("1"), "2"], list(number))) }
output "typed" {
  type  = object({ size = number, zone = optional(string, "b") })
  value = local.given
}
output "typed_later" {
  type  = list(string)
  value = [terraform_data.a.id, 1]
}
"""


@pytest.fixture
def reference(tmp_path):
    bench = Bench(tmp_path / "reference")
    yield bench
    bench.engine.close()


def lacking(plan, workdir):
    """The names of the configs that an engine refuses, which it must call unsupported."""
    for name, text in {"child": "", "importer": IMPORTER}.items():
        (workdir / name).mkdir()
        (workdir / name / "main.tf").write_text(text)
    refused = {}
    for name, (config, _) in VALID.items():
        try:
            plan(config, "main.tf.json" if config.startswith("{") else "main.tf")
        except DiagnosticError as error:
            refused[name] = {each.code for each in error.diagnostics}
    return refused


def expected(engine):
    return {name: {"unsupported"} for name, (_, engines) in VALID.items() if engine in engines.split()}


def test_a_cli_lacks_only_what_is_listed(make_bench):
    bench = make_bench()
    refused = lacking(lambda text, name: bench.engine.plan(bench.config(text, name=name)), bench.workdir)
    assert refused == expected(bench.program)


def test_the_reference_engine_lacks_only_what_is_listed(reference):
    refused = lacking(lambda text, name: reference.plan(text, file=name), reference.workdir)
    assert refused == expected("reference")


def test_a_cli_names_the_release_that_has_it_and_still_calls_a_mistake_one(make_bench):
    bench = make_bench()
    [error] = bench.errors(VALID["destroy = true"][0])
    assert error.fix == "It needs at least Terraform 1.16 or OpenTofu 1.12."
    mistake = 'variable "v" { deprecated = [] }'
    assert {each.code for each in bench.errors(mistake)} == {"config-error"}


@pytest.mark.parametrize("program", ["terraform"])
def test_conversions_give_what_terraform_gives(make_bench, reference):
    def outputs(plan):
        values = {name: change.after_value for name, change in plan.outputs.items()}
        return {
            name: (
                plan.outputs[name].after,
                type_to_json(each.type),
                unknown_paths(each),
                sensitive_paths(each),
            )
            for name, each in values.items()
        }

    bench = make_bench()
    assert outputs(reference.plan(TYPED)) == outputs(bench.engine.plan(bench.config(TYPED)))


@pytest.mark.parametrize("program", ["terraform"])
@pytest.mark.parametrize(
    "config",
    [
        'output "o" { value = convert("x", number) }',
        'output "o" { value = convert(1, "string") }',
        'output "o" { value = convert(1) }',
        'output "o" {\n type = number\n value = "x"\n}',
        'variable "v" {\n const = true\n sensitive = true\n default = 1\n}',
    ],
)
def test_a_mistake_in_them_is_told_as_terraform_tells_it(make_bench, reference, config):
    ours = reference.error(config)
    assert (ours.code, ours.summary) in {(each.code, each.summary) for each in make_bench().errors(config)}


def test_a_const_variable_takes_only_what_is_known_before_the_plan(reference):
    reference.write("child/main.tf", 'variable "v" { const = true }\noutput "o" { value = var.v }')
    config = data("a") + "\nlocals { v = %s }\n" + CHILD % "v = local.v"
    assert reference.error(config % "terraform_data.a.id").summary == "Const variables must be known"
    assert reference.plan(config % '"a"').actions == {"terraform_data.a": "create"}


COMPUTED_SOURCES = {
    "main.tf": """
        variable "kind" { const = true }
        locals { folder = "./${lower(var.kind)}" }
        module "m" {
          source = local.folder
          inner  = "leaf"
        }
        output "o" { value = module.m.o }""",
    "outer/main.tf": """
        variable "inner" { const = true }
        variable "up" {
          const   = true
          default = ".."
        }
        module "n" { source = "${var.up}/${var.inner}" }
        output "o" { value = module.n.o }""",
    "leaf/main.tf": 'output "o" { value = "found" }',
}


def test_a_source_may_refer_to_variables_and_locals(make_bench, reference):
    bench = make_bench()
    const = "const" if bench.program == "terraform" else "nullable"  # OpenTofu needs none, and 1.11 has none.
    for name, text in COMPUTED_SOURCES.items():
        reference.write(name, text)
        (bench.workdir / name).parent.mkdir(exist_ok=True)
        (bench.workdir / name).write_text(text.replace("const", const))
    for each in (bench, reference):
        each.apply((each.workdir / "main.tf").read_text(), kind="OUTER")
        assert each.engine.state.outputs == {"o": "found"}
        for config in (data("a") + 'module "m" { source = terraform_data.a.id }', LOOP):
            [error] = each.errors(config)
            assert (error.code, error.summary) == ("config-error", "Invalid module source")


@pytest.mark.parametrize("program", ["tofu"])
def test_opentofu_1_11_cannot_import_by_identity(make_bench):
    bench = make_bench()
    with pytest.raises(DiagnosticError, match="cannot import by identity") as raised:
        bench.engine.import_(
            bench.config(data("a")), Address.parse("terraform_data.a"), from_python({"id": "a"})
        )
    assert raised.value.diagnostics[0].code == "unsupported"


def test_what_opentofu_1_12_changed_in_expressions(reference):
    plan = reference.plan(r"""
    output "is_null" { value = { secret = sensitive(1) } == null }
    output "merged" { value = yamldecode("a: &a {k: 1, j: 1}\nb: &b {k: 2}\nc: {<<: [*a, *b]}").c }
    """)
    assert (plan.outputs["is_null"].after, plan.outputs["merged"].after) == (False, {"j": 1, "k": 2})


def test_terraform_lists_no_function_that_is_not_here(tmp_path):
    command = [tools.terraform(), "metadata", "functions", "-json"]
    printed = subprocess.check_output(command, env={"HOME": str(tmp_path), "CHECKPOINT_DISABLE": "1"})
    listed = {name.removeprefix("core::") for name in json.loads(printed)["function_signatures"]}
    assert listed - builtin_functions(FunctionEnvironment(tmp_path)).keys() == {"try", "can"}


def test_prevent_destroy_may_be_an_expression(reference):
    guarded = GUARD.replace("lifecycle", "triggers_replace = var.n\nlifecycle") + 'variable "n" {}'
    reference.apply(guarded, n=1, v=True)
    assert reference.error(guarded, n=2, v=True).summary == "Instance cannot be destroyed"
    assert reference.error(guarded, n=2, v=None).summary == "Invalid value for prevent_destroy"
    reference.apply(guarded, n=1, v=True)
    with pytest.raises(DiagnosticError, match="Instance cannot be destroyed"):
        reference.destroy()
    assert reference.apply(guarded, n=2, v=False).actions == {"terraform_data.a": "replace"}
    reference.destroy()
    assert not reference.state
    per_instance = data("a", "count = 1", "lifecycle { prevent_destroy = count.index == 0 }")
    assert reference.error(per_instance).summary == "Invalid reference in prevent_destroy"
