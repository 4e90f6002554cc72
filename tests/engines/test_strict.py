"""What `--tfacc-strict` reports of an SDKv2 provider, on each engine."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc import StepFailure
from pytest_tfacc.engines.cli.errors.violations import parse_value
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.value import UNKNOWN
from tests.support import tools
from tests.support.providers import lab_settings

on_each_engine = pytest.mark.parametrize("tfacc_engine", ["reference", "tofu", "terraform"], indirect=True)
LATER = "terraform_data.later.output"
ZEROS = {"port": 1, "note": "", "open": False}
RULES = "rules = [{ port = 1, note = null, open = null }]"


def text(value):
    return f"text = {json.dumps(value)}"


# Each case has the config's lines, and what the provider puts in their place.
HARMLESS = {
    "empty_string": ("", {"text": ""}),
    "zero": ("", {"size": 0}),
    "false": ("", {"flag": False}),
    "empty_map": ("", {"tags": {}}),
    "empty_list": ("", {"items": []}),
    "empty_set": ("", {"rules": []}),
    "empty_string_to_null": ('text = ""', {"text": None}),
    "empty_map_to_null": ("tags = {}", {"tags": None}),
    "in_a_list": ('items = ["a", ""]', {"items": ["a", None]}),
    "in_a_block": ("listed { port = 1 }", {"listed": [ZEROS]}),
    "in_a_set": (RULES, {"rules": [ZEROS]}),
    "in_a_set_of_blocks": ("pooled { port = 1 }", {"pooled": [ZEROS]}),
    "sensitive": ("", {"secret": ""}),
    "json": (text('{"b": [1.0], "a": ", but now é}"}'), {"text": '{"a":", but now \\u00e9}","b":[1]}'}),
    "json_in_a_set": ('pooled { note = "[ 1 ]" }', {"pooled": [{"note": "[1]"}]}),
}
REAL = {
    "other_text": ('text = "a"', {"text": "A"}),
    "lost_text": ('text = "a"', {"text": None}),
    "emptied_text": ('text = "a"', {"text": ""}),
    "zeroed_number": ("size = 1.5", {"size": 0}),
    "true_to_false": ("flag = true", {"flag": False}),
    "invented_list": ("", {"items": [""]}),
    "reordered_list": ('items = ["a", "b"]', {"items": ["b", "a"]}),
    "lost_key": ('tags = { a = "" }', {"tags": {}}),
    "lost_block": ("listed { port = 1 }", {"listed": []}),
    "beside_zeros_in_a_block": ("listed { port = 2 }", {"listed": [ZEROS]}),
    "beside_zeros_in_a_set": (RULES, {"rules": [ZEROS | {"open": True}]}),
    "grown_set": (RULES, {"rules": [ZEROS, {"port": 2}]}),
    "other_secret": ('secret = "one"', {"secret": "two"}),
    "other_json": (text('{"a": 1}'), {"text": '{"a": true}'}),
    "reordered_json": (text("[1, 2]"), {"text": "[2, 1]"}),
    "version": ('text = "1.10"', {"text": "1.1"}),
}
ONLY_IN = {
    "plan": (
        {
            "default": ("", {"text": "standard"}),
            "sensitive_default": ("", {"secret": "standard"}),
            "computed_block": ("", {"listed": "?"}),
            "kept_computed_block": ("", {"listed": [ZEROS]}),
        },
        {"unknown_for_known": ('items = ["a"]', {"items": "?"})},
    ),
    "result": (
        {
            "sensitive_json": ('secret = "[ 1 ]"', {"secret": "[1]"}),
            "late_json": (f'text = "[ ${{{LATER}}} ]"', {"text": "[1]"}),
            "late_in_a_set": (f"pooled {{ port = {LATER} }}", {"pooled": [ZEROS]}),
        },
        {
            "unplanned_default": ("", {"text": "standard"}),
            "late_and_wrong": (f"size = {LATER}", {"size": 0}),
            "late_and_wrong_in_a_set": (f"pooled {{ port = {LATER} }}", {"pooled": [ZEROS | {"port": 2}]}),
            "late_and_wrong_secret": (f'secret = "s${{{LATER}}}"', {"secret": ""}),
        },
    ),
}
CODES = {"plan": "invalid-plan", "result": "inconsistent-result"}


@pytest.fixture
def tfacc_settings(request, monkeypatch):
    monkeypatch.setattr(request.config.option, "tfacc_strict", True)
    program = tools.terraform() if "terraform" in request.node.name else tools.tofu()
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(program))
    return lab_settings(command=[sys.executable, str(Path(__file__).with_name("scripted_provider.py"))])


def reported(tfacc, type_name, phase, cases):
    config = 'resource "terraform_data" "later" { input = 1 }\n' + "".join(
        f'resource "{type_name}" "{name}" {{\nname = "{name}"\n{lines}\n'
        f"{phase} = {json.dumps(json.dumps(changes))}\n}}\n"
        for name, (lines, changes) in cases.items()
    )
    with pytest.raises(StepFailure) as failure:
        (tfacc.plan if phase == "plan" else tfacc.apply)(config)
    return {each.address.partition(".")[2] for each in failure.value.findings if each.code == CODES[phase]}


@on_each_engine
@pytest.mark.parametrize("phase", CODES)
def test_only_real_violations_are_reported(tfacc, phase):
    harmless, real = ONLY_IN[phase]

    assert reported(tfacc, "lab_sdk", phase, HARMLESS | harmless | REAL | real) == {*REAL, *real}


@on_each_engine
def test_other_providers_are_held_to_the_letter(tfacc):
    assert reported(tfacc, "lab_framework", "result", HARMLESS) == set(HARMLESS)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ('cty.StringVal("cty.True }\\t\\u00e9").Mark(marks.Sensitive)', "cty.True }\té"),
        ('cty.TupleVal([]cty.Value{cty.NumberIntVal(-3), cty.MustParseNumberVal("0.5")})', [-3, 0.5]),
        ('cty.NullVal(cty.Object(map[string]cty.Type{"a":cty.List(cty.String)}))', None),
        ('cty.MapVal(map[string]cty.Value{"a":cty.False})', {"a": False}),
        ('cty.UnknownVal(cty.String).Refine().NotNull().StringPrefixFull("a").NewValue()', UNKNOWN),
    ],
)
def test_a_value_in_a_message_is_read(source, value):
    assert to_python(parse_value(source)) == value


PIECES = ["cty.", "ListVal", "MapVal", "NumberIntVal", "[]cty.Value{", "map[string]cty.Value{", *'(){}":,1\\']


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_what_is_no_value_is_refused(source):
    with pytest.raises(ValueError, match="not a value"):
        parse_value(f"cty.ListVal({source}?")
