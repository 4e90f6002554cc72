import json

import pytest

from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions
from pytest_tfacc.values.types import type_to_json
from tests.hcl.functions import answers

RECORDED = answers.recorded()

DIFFERENCES = {
    'cidrsubnet("10.1.0.0/16", 4, -1)': "OpenTofu gives an address outside the prefix; this is an error",
    'cidrhost("::ffff:1.2.3.0/120", -1)': "OpenTofu garbles arithmetic on IPv4-mapped prefixes",
    'jsondecode("[1]]")': "OpenTofu overlooks a closing bracket after the document",
    'yamldecode("[x?y]")': "OpenTofu's older YAML scanner refuses this valid YAML",
    'formatlist("%v-%v", [local.u, "b"], [1, 2])': "OpenTofu's lists fall out of step after an unknown",
    'format("%d", pow(2, 64))': "past 64 bits, a power has the digits that OpenTofu prints for it",
    "tostring(pow(2, 60))": "within 64 bits, a power has the digits that OpenTofu sends to providers",
    'yamldecode("a: &x {k: 1}\\nb: {<<: [*x]}")': "OpenTofu merges a sequence of mappings only since 1.12",
    'format("%v", -0)': "there is no negative zero",
    "sort((local.u ? [1] : [2]))": "the length of an unknown list is not tracked",
    "filebase64(sensitive(tostring(local.u)))": "the result is sensitive before it is known, not only after",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("files")
    answers.write_files(path)
    return path


def function_of(expression):
    return expression.partition("(")[0]


@pytest.mark.parametrize("name", sorted(set(map(function_of, RECORDED))))
def test_a_function_gives_the_values_types_marks_and_errors_that_opentofu_gave(name, folder):
    cases = [case for case in RECORDED if function_of(case) == name and case not in DIFFERENCES]
    assert {case: answers.our_answer(case, folder) for case in cases} == {
        case: RECORDED[case] for case in cases
    }


@pytest.mark.parametrize("expression", DIFFERENCES)
def test_each_listed_difference_is_still_one(expression, folder):
    assert answers.our_answer(expression, folder) != RECORDED[expression]


def test_the_recorded_answers_are_those_of_opentofu(tmp_path):
    assert answers.tofu_answers(list(RECORDED), tmp_path) == RECORDED


def test_every_function_that_opentofu_lists_is_here_with_the_same_parameters(tmp_path):
    listed = json.loads(answers.run_tofu(tmp_path, "metadata", "functions", "-json"))["function_signatures"]
    theirs = {
        name: [
            item and (item["name"], item["type"], item.get("is_nullable", False))
            for item in [*signature.get("parameters", []), signature.get("variadic_parameter")]
        ]
        for name, signature in listed.items()
        if "::" not in name and name not in ("try", "can")
    }
    ours = {
        name: [
            item and (item.name, type_to_json(item.type), item.allow_null)
            for item in [*function.parameters, function.variadic]
        ]
        for name, function in builtin_functions(FunctionEnvironment(tmp_path)).items()
        if name != "convert"  # Only Terraform has it.
    }
    assert ours == theirs
