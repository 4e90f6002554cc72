from dataclasses import replace

import pytest

from pytest_tfacc.engines.cli.job import path_at
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source, Span
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.schema import Block, Nested, Nesting


def summaries(diagnostics):
    return sorted((each.code, each.address, each.path, each.summary) for each in diagnostics)


def test_random_shuffle_of_nothing_is_an_inconsistent_result(make_bench, released):
    bench = make_bench(released("random", "3.6.0"))
    errors = bench.errors('resource "random_shuffle" "t" {\ninput = ["a", "b", "c"]\nresult_count = 0\n}')
    summary = "Provider produced inconsistent result after apply"
    assert summaries(errors) == [("inconsistent-result", "random_shuffle.t", ("result_count",), summary)]
    assert bench.journal.operations == [("create", "random_shuffle.t")]


ROTATING = """
resource "terraform_data" "src" { input = "%d-01-01T00:00:00Z" }
resource "time_rotating" "t" { rotation_rfc3339 = terraform_data.src.output }
"""


def test_time_rotating_from_an_unknown_time_is_an_invalid_plan(make_bench, released):
    bench = make_bench(released("time", "0.9.1"))
    bench.apply(ROTATING % 2090)
    assert summaries(bench.errors(ROTATING % 2091)) == [
        ("invalid-plan", "time_rotating.t", ("rotation_rfc3339",), "Provider produced invalid plan")
    ]


def test_a_panic_is_a_crash_with_the_go_stack(make_bench, released):
    bench = make_bench(released("random", "3.6.0"))
    switches = "".join(f"{name} = false\n" for name in ("special", "upper", "lower", "numeric"))
    [crash] = bench.errors(f'resource "random_string" "t" {{\nlength = 8\n{switches}}}')
    assert (crash.code, crash.address) == ("provider-crash", "random_string.t")
    assert "ApplyResourceChange" in crash.summary
    assert crash.detail.startswith("panic: crypto/rand")
    assert "goroutine" in bench.log.read_text()


VIOLATIONS = """
variable "secret" { sensitive = true }
resource "lab_breaker" "b" {
  for_each = toset(["final-plan", "result", "unknown"])
  name     = each.key
  violation   = each.key
  value    = var.secret
}
resource "lab_legacy" "l" {
  for_each = toset(["plan", "result", "none"])
  name     = each.key
  violation   = each.key
  value    = "v"
}
"""


def test_each_violation_has_its_address_and_path_and_strict_lists_the_forgiven(make_bench, lab_spec):
    bench = make_bench(lab_spec(), strict=True)
    errors = bench.errors(VIOLATIONS, secret="hunter2")
    assert [each[:3] for each in summaries(errors)] == [
        ("inconsistent-result", 'lab_breaker.b["result"]', ("value",)),
        ("inconsistent-result", 'lab_breaker.b["unknown"]', ("token",)),
        ("invalid-plan", 'lab_breaker.b["final-plan"]', ("token",)),
    ]
    assert not any("hunter2" in str(each) for each in errors)
    assert [each[:3] for each in summaries(bench.journal.forgiven)] == [
        ("inconsistent-result", 'lab_legacy.l["result"]', ("value",)),
        ("invalid-plan", 'lab_legacy.l["plan"]', ("value",)),
    ]


def test_an_sdk_provider_is_told_apart_and_its_defaults_are_no_violation(make_bench, released):
    bench = make_bench(released("random", "3.1.0"), strict=True)
    text = 'resource "random_string" "s" { length = 4 }'
    assert bench.apply(text)["random_string.s"].after["upper"] is True
    assert bench.journal.forgiven == []
    assert bench.engine.import_(bench.config(text), Address("random_string", "s"), "abcd").legacy_type_system


def test_a_provider_s_errors_and_warnings_name_the_object_and_the_attribute(make_bench, lab_spec):
    bench = make_bench(lab_spec())
    [error] = bench.errors('resource "lab_thing" "a" {\n  name = "a"\n  size = -1\n}')
    assert (error.code, error.address, error.path) == ("provider-error", "lab_thing.a", ("size",))
    assert error.source.startswith("<step>:3:10\n")

    bench.cloud.inject("create", "a", "warn")
    bench.apply('resource "lab_thing" "a" {\nfor_each = toset(["a", "b"])\nname = each.key\n}')
    assert [(each.address, each.summary) for each in bench.journal.warnings] == [
        ('lab_thing.a["a"]', "Trouble with a")
    ]

    bench.cloud.inject("delete", "a", "fail")
    bench.cloud.inject("delete", "b", "fail")
    assert summaries(bench.errors("")) == [
        ("provider-error", f'lab_thing.a["{name}"]', (), f"Cannot delete {name}") for name in "ab"
    ]


@pytest.mark.parametrize(
    ("text", "code", "summary", "source"),
    [
        (
            '# é\r\noutput "o" { value = "é${nope.x}" }\r\n',
            "config-error",
            "Reference to undeclared resource",
            '<step>:2:26\n2 | output "o" { value = "é${nope.x}" }\n  |                          ^^^^^^',
        ),
        ("locals {", "config-error", "Unclosed configuration block", "<step>:1:8\n"),
        ("locals {\na = local.b\nb = local.a\n}", "config-error", "Cycle: ", ""),
        ('variable "v" {}', "config-error", "No value for required variable", "<step>:1:1\n"),
        (
            'resource "aws_vpc" "v" {}',
            "config-error",
            "Missing required provider",
            "<step>:1:1\n",
        ),
        ('module "m" { source = "./no" }', "config-error", "Unreadable module directory", "<step>:1:23\n"),
        ('module "m" { source = "./" }', "config-error", "Module calls itself", "<step>:1:23\n"),
        ('module "m" { source = "a/b/c" }', "unsupported", 'module "m" is not a local', "<step>:1:23\n"),
        ('terraform {\nbackend "local" {}\n}', "unsupported", "backends are not supported", "<step>:2:1\n"),
    ],
)
def test_a_bad_config_is_shown_under_its_display_name(make_bench, text, code, summary, source):
    [error] = make_bench().errors(text)
    assert error.code == code
    assert error.summary.startswith(summary)
    assert error.source.startswith(source)


def test_a_mistake_in_the_provider_s_settings_names_them(make_bench, released):
    bench = make_bench(replace(released("random", "3.9.0"), config="colour = 1"))
    [error] = bench.errors('resource "random_pet" "p" {}')
    assert (error.code, error.summary) == ("config-error", "Unsupported argument")
    assert error.source.startswith("providers.random.config:1:1\n1 | colour = 1")


def test_a_value_for_an_undeclared_variable_is_refused_and_details_use_display_names(make_bench):
    bench = make_bench()
    [error] = bench.errors('variable "size" { type = number }', size=1, sise=2)
    assert (error.code, error.summary) == ("config-error", "Value for undeclared variable")
    [error] = bench.errors('variable "size" { type = number }', size="large")
    assert "declared at <step>:1" in error.detail


@pytest.mark.parametrize(
    ("needle", "path"),
    [("11", ("size",)), ("22", ("list", 1, "size")), ("33", ("map", "k", "size")), ("44", ("set",))],
)
def test_a_place_in_a_block_leads_back_to_its_attribute(needle, path):
    text = 'size = 11\nlist {}\nlist { size = 22 }\nmap "k" { size = 33 }\nset { size = 44 }\n'
    source, start = Source("main.tf", text), text.index(needle)
    schema = Block(blocks={each.name.lower(): Nested(each, Block()) for each in Nesting})
    assert path_at(Span(source, start, start + 2), parse_file(source), schema) == path
