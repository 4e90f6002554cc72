"""Queries, identities in plans and generated config, on the reference engine and on Terraform."""

import contextlib
import json
import subprocess
import sys

import pytest

from pytest_tfacc import StepFailure, open_case
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.values.plain import to_python
from tests.queries.blocks import list_, listed
from tests.support import lab, tools
from tests.support.findings import only_finding
from tests.support.go import copy_example, require_go
from tests.support.providers import lab_settings

CONFIG = (
    'variable "size" { default = 1 }\nprovider "lab" {\n alias = "west"\n region = "west"\n}\n'
    + listed("a", 'size = var.size\n items = ["x"]\n password = "hunter-two"')
    + listed("b", "size = 12345678901234567890.5")
    + listed("far", 'provider = lab.west\n document = "{ \\"b\\": 1, \\"a\\": [] }"')
)
CHAINED = (
    'variable "most" { type = number }\nlocals { first = list.lab_listed.all.data[0] }\n'
    + list_()
    + list_("limited", "limit = var.most")
    + list_("west", provider="lab.west")
    + list_("same", config="prefix = local.first.state.name")
    + list_(
        "each",
        "for_each = toset([for one in list.lab_listed.all.data : one.identity.id])",
        "prefix = each.key",
    )
    + list_("counted", "count = lab_listed.a.size", "prefix = lab_listed.b.id")
)
REFUSED = {
    "No resources to query": "locals { a = 1 }",
    "Invalid prefix": list_(config='prefix = "*"'),
    'Missing "provider" attribute': 'list "lab_listed" "a" {}',
    "Invalid list resource": 'list "lab_thing" "a" { provider = lab }',
    "Unsupported block type": 'output "a" { value = 1 }',
    'Duplicate "list" block names': list_() + list_(),
    "Invalid limit argument": list_(body="limit = -1"),
    'Invalid "include_resource" argument': list_(body="include_resource = null"),
    "Duplicate variable declaration": list_() + 'variable "size" {}',
}
"""By Terraform's summary. It runs only the first two, whose blame has to be told from its output."""


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """A case on each engine, with its cloud. Both have applied the config."""
    with contextlib.ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.terraform()))
        opened = []
        for engine in ("reference", "terraform"):
            cloud = lab.Cloud(tmp_path_factory.mktemp(engine))
            settings = lab_settings(env={"LAB_CLOUD": str(cloud.folder), "LAB_GENERATES": "1"})
            tfacc = stack.enter_context(open_case(settings, mode="live", engine=engine, upstreams={}))
            tfacc.apply(CONFIG)
            tfacc.keep()
            opened.append((tfacc, cloud))
        yield opened


def alike(cases, observe):
    ours, theirs = (observe(*case) for case in cases)
    assert ours == theirs
    return ours


def outcome(step, *arguments, **options):
    try:
        result = step(*arguments, **options)
    except StepFailure as failure:
        return [(each.code, each.summary) for each in failure.findings]
    lists = {
        at: [(r.display_name, r.identity, r.resource) for r in results]
        for at, results in result.lists.items()
    }
    return lists, [each.summary for each in result.warnings]


def test_results_and_the_calls_that_give_them(cases):
    def observe(tfacc, cloud):
        start = len(cloud.calls())
        lists, _ = outcome(tfacc.query, CHAINED, vars={"most": 1})
        calls = [each for each in cloud.calls()[start:] if each["method"] in ("ListResource", "ReadResource")]
        return (
            lists,
            sorted((each["method"], each["region"], each.get("limit", 0)) for each in calls),
            tfacc.notices,
        )

    lists, _, _ = alike(cases, observe)

    assert {
        at.removeprefix("list.lab_listed."): [each[0] for each in found] for at, found in lists.items()
    } == {
        "all": ["a", "b"],
        "counted[0]": ["b"],
        'each["a"]': ["a"],
        'each["b"]': ["b"],
        "limited": ["a"],
        "same": ["a"],
        "west": ["far"],
    }


@pytest.mark.parametrize("summary", REFUSED)
def test_queries_that_are_refused(cases, summary):
    code = "provider-error" if summary == "Invalid prefix" else "config-error"

    for tfacc, _ in cases if summary in list(REFUSED)[:2] else cases[:1]:
        assert outcome(tfacc.query, REFUSED[summary]) == [(code, summary)]


@pytest.mark.parametrize("fault", ["warn", "fail", "anonymous"])
def test_lists_that_misbehave(cases, fault):
    def observe(tfacc, cloud):
        cloud.inject("list", "far", fault)
        try:
            return outcome(tfacc.query, list_(provider="lab.west"))
        finally:
            cloud.inject("list", "far", None)

    seen = alike(cases, observe)

    assert seen[1] == ["Trouble with listing far"] if fault == "warn" else len(seen) == 1


def test_a_json_query_that_is_below_its_limit_must_hold_each_object(cases):
    query = json.dumps({"list": {"lab_listed": {"all": {"provider": "lab.west", "limit": 5}}}})

    def observe(tfacc, cloud):
        cloud.inject("list", "far", "skip")
        try:
            return outcome(tfacc.query, query)
        finally:
            cloud.inject("list", "far", None)

    assert alike(cases, observe) == [("not-listed", "Read finds it, but list.lab_listed.all does not")]


def test_identities_in_a_plan(cases):
    changed = CONFIG.replace('name = "b"', 'name = "b"\n zone = "z"').replace('"far"', '"new"')

    def observe(tfacc, _):
        plan = tfacc.plan(changed, vars={"size": 2}, identities={"lab_listed.a": {"region": "home"}}).plan
        return {
            each.address: (each.action, each.before_identity, each.after_identity) for each in plan.changes
        }

    seen = alike(cases, observe)

    a, far = {"id": "a", "region": "home"}, {"id": "far", "region": "west"}
    assert seen["lab_listed.a"] == ("update", a, a)
    assert seen["lab_listed.far"] == ("delete", far, None)
    assert seen["lab_listed.new"] == ("create", None, None)
    tfacc, _ = cases[0]
    assert (
        "no identity"
        in only_finding(tfacc.plan, changed, identities={"lab_listed.new": {"id": "new"}}).summary
    )
    wrong = only_finding(tfacc.refresh, identities={"lab_listed.a": {"id": "b"}})
    assert wrong.summary == 'in its identity, id is "a", expected "b"'


def arguments_in(text, tmp_path):
    """Terraform writes nulls, and JSON as calls of jsonencode."""
    [block] = parse_text("generated.tf", text).blocks
    scope = Scope(None, builtin_functions(FunctionEnvironment(tmp_path, planning=True)).get)
    values = {
        name: each.expression.span.text if name == "provider" else to_python(evaluate(each.expression, scope))
        for name, each in block.body.attributes.items()
    }
    return {name: value for name, value in values.items() if value is not None}


def test_the_config_that_a_provider_generates(cases, tmp_path):
    def observe(tfacc, _):
        result = tfacc.import_("lab_listed.far", {"id": "far"}, generate_config=True, allow="non-empty-plan")
        return arguments_in(result.generated_config, tmp_path), result.plan["lab_listed.far"].changed

    generated = {"provider": "lab.west", "name": "far", "document": '{"a":[],"b":1}'}
    assert alike(cases, observe) == (generated, ["document"])


def test_core_guesses_for_a_provider_that_generates_nothing(tfacc):
    tfacc.apply(listed("a"))

    finding = only_finding(tfacc.import_, "lab_listed.a", generate_config=True)

    assert (finding.summary, finding.path) == ("Invalid note", "note")
    assert 'note = "unset"' in finding.evidence


def test_opentofu_runs_no_query(tfacc_settings, monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.tofu()))
    with open_case(tfacc_settings, mode="live", engine="tofu", upstreams={}) as tfacc:
        assert only_finding(tfacc.query, list_()).code == "unsupported"


def test_the_go_example_replays_on_terraform_what_the_reference_engine_recorded(tmp_path, monkeypatch):
    require_go()
    copy_example(tmp_path)
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.terraform()))
    options = ["--tfacc", "--tfacc-engine=terraform", "tests/test_instance_group_list.py"]

    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, text=True
    )

    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout
