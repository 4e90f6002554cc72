"""A config that is planned again is not loaded again, unless something that it is made from has changed."""

import pytest

from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.values.plain import to_python
from tests.engines.reference.bench import data, thing

ECHO = 'variable "v" {}\noutput "o" { value = var.v }'


def output(bench, text=None, **details):
    return to_python(bench.plan(text, **details).outputs["o"].after_value)


def test_one_config_is_bound_once_from_its_first_plan_to_its_destroy(lab, monkeypatch):
    bound, bind = [], Program.__init__
    monkeypatch.setattr(Program, "__init__", lambda *given: bound.append(1) or bind(*given))
    lab.converge(thing("a"))
    lab.destroy()
    assert len(bound) == 1


def test_a_file_may_change_and_keep_its_size(bench):
    assert output(bench, 'output "o" { value = 1 }') == 1
    bench.write("main.tf", 'output "o" { value = 2 }')
    assert output(bench) == 2


def test_a_called_module_may_change(bench):
    bench.write("child/main.tf", 'output "o" { value = 1 }')
    assert output(bench, 'module "m" { source = "./child" }\noutput "o" { value = module.m.o }') == 1
    bench.write("child/main.tf", 'output "o" { value = 2 }')
    assert output(bench) == 2


def test_variables_and_their_files_may_change(bench):
    assert [output(bench, ECHO, v=number) for number in (1, 2)] == [1, 2]
    for number in (3, 4):
        bench.write("terraform.tfvars", f"v = {number}")
        assert output(bench, ECHO) == number


def test_a_file_that_is_added_or_lost_is_noticed(bench):
    bench.plan(data("a"))
    bench.write("extra.tofu", "")
    assert ".tofu files" in bench.error().summary
    (bench.workdir / "extra.tofu").unlink()
    (bench.workdir / "main.tf").unlink()
    with pytest.raises(DiagnosticError, match="Failed to read file"):
        bench.plan()


def test_another_release_brings_its_own_schemas(lab):
    lab.apply(thing("a"), release="old")
    old = lab.plan(thing("a"), release="old")["lab_thing.a"].schema
    assert lab.plan(thing("a"))["lab_thing.a"].schema is not old


def test_a_state_that_needs_a_further_provider_gets_it(lab):
    lab.apply(thing("a"))
    assert lab.apply(data("b"))["lab_thing.a"].action == "delete"
    assert lab.plan().is_empty
