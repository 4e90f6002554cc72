"""The query step, and the check of the test's objects against their lists."""

import codecs
import json
import re

import pytest

from pytest_tfacc import Hooks, ReferenceEngine, UsageError, open_case
from pytest_tfacc.steps.tfacc import runner_of
from tests.queries.blocks import list_, listed
from tests.support.findings import findings_of, only_finding, subject
from tests.support.project import LAB_SETTINGS
from tests.support.tools import ROOT

A, B, ALL = "lab_listed.a", "lab_listed.b", "list.lab_listed.all"
BOTH = listed("a", 'size = 1\n items = ["x", "y"]\n password = "hunter-two"') + listed("b")


@pytest.mark.tfacc_apply(BOTH)
@pytest.mark.tfacc_query(list_() + list_("bare", ""), expect={"lab_listed.all": 2})
def test_a_query_gives_identities_names_and_objects(tfacc):
    result = tfacc.results[-1]
    first, second = result.lists[ALL]

    assert (first.display_name, first.identity) == ("a", {"id": "a", "region": "home"})
    assert second.resource == result.state[B]
    assert [each.resource for each in result.lists["lab_listed.bare"]] == [None, None]
    assert f"2 in {ALL}" in repr(result)
    with pytest.raises(KeyError, match=f"not in the query, which holds: {ALL}, list.lab_listed.bare"):
        result.lists["lab_listed.other"]


def test_an_object_that_its_list_lacks_or_gives_otherwise(tfacc, cloud):
    tfacc.apply(BOTH)

    def found(fault, query=None):
        cloud.inject("list", "a", fault)
        return only_finding(tfacc.query, query or list_())

    assert subject(found("skip")) == ("not-listed", A, None)
    assert "region = null" in found("regionless").evidence
    assert subject(found("twice")) == ("list-mismatch", A, "(identity)")
    assert "without its attributes" in found("bare").summary
    dropped = found("drop:size", list_() + list_("again"))
    assert subject(dropped) == ("list-mismatch", A, "size")
    assert dropped.evidence.split() == ["read", "size", "=", "1", "listed", "size", "=", "null"]
    tfacc.query(list_(), ignore="size")
    tfacc.query(list_(), allow=dropped.allow)
    tfacc.query(list_(body=""))


def test_what_a_sound_list_may_lack(tfacc, cloud):
    west = 'provider "lab" {\n alias = "west"\n region = "west"\n}\n'
    tfacc.apply(BOTH + west + listed("far", "provider = lab.west") + listed("zoned", 'zone = "z"'))

    assert len(tfacc.query(list_()).lists[ALL]) == 2
    tfacc.query(list_(config='prefix = "b"'))
    tfacc.query(list_() + 'provider "lab" { region = "east" }', expect={ALL: 0})
    cloud.inject("list", "a", "late")
    tfacc.query(list_(), expect={ALL: 2})
    assert tfacc.notices == []
    tfacc.query(list_(body="limit = 1"), expect={ALL: 1})
    assert tfacc.notices == [f"{ALL} may have reached its limit before {B}"]

    cloud.edit("lab_listed", "a", size=7)
    cloud.remove("lab_listed", "b")
    assert tfacc.query(list_(), expect={ALL: 1}).state[A]["size"] == 1
    assert tfacc.notices[1:] == [f"{B} was not looked for in {ALL}, since Read no longer finds it"]


def test_without_a_config_each_object_is_looked_for_where_it_is(tfacc, cloud):
    with pytest.raises(UsageError, match="none of the test's objects has a list resource"):
        tfacc.query()
    west = 'provider "lab" {\n alias = "west"\n region = "west"\n}\n'
    tfacc.apply(listed("a") + west + listed("far", "provider = lab.west") + listed("zoned", 'zone = "z"'))

    names = [[each.display_name for each in results] for results in tfacc.query().lists.values()]
    assert names == [["a"], ["far"], ["zoned"]]

    cloud.inject("list", "zoned", "skip")
    assert subject(only_finding(tfacc.query)) == ("not-listed", "lab_listed.zoned", None)


def test_expect_names_the_objects_that_a_filter_lets_through(tfacc):
    tfacc.apply(BOTH + 'resource "lab_thing" "t" { name = "t" }')
    query = list_(config='prefix = "b"')

    def summaries(expect):
        return [(each.code, each.summary) for each in findings_of(tfacc.query, query, expect)]

    tfacc.query(query, {ALL: B})
    assert summaries({ALL: [A]}) == [
        ("unmet-expectation", f"it is in {ALL}, and `expect` does not name it"),
        ("not-listed", f"Read finds it, but {ALL} does not"),
    ]
    assert summaries({ALL: 2}) == [("unmet-expectation", "it has 1 result, expected 2")]
    assert [
        summary for _, summary in summaries({ALL: [B, "lab_thing.t", "lab_listed.c"], "lab_listed.x": 0})
    ] == [
        f"{ALL} lists another type",
        "`expect` names an address that is not in the state",
        "`expect` names an address that is not in the query",
    ]
    with pytest.raises(UsageError, match="`expect` is not valid"):
        tfacc.query(query, [B])


def test_a_secret_stays_hidden_in_a_mismatch(tfacc, cloud):
    config = 'variable "note" { sensitive = true }\n' + listed("a", "note = var.note")
    tfacc.apply(config, vars={"note": "for-your-eyes-only"})
    cloud.inject("list", "a", "drop:note")

    assert "for-your-eyes" not in str(only_finding(tfacc.query, list_()))


def test_the_secret_of_a_listed_object_is_known_though_it_is_not_the_tests(tfacc, cloud):
    other = {"id": "x", "name": "x", "region": "home", "zone": None, "password": "somebody-elses-word"}
    cloud.write("lab_listed", "x", json.dumps(other))
    cloud.inject("list", "x", "tell")

    assert tfacc.query(list_()).lists[ALL][0].resource["password"] == "somebody-elses-word"
    assert "somebody" not in runner_of(tfacc).recorder.redactor.redact("it is somebody-elses-word")


def test_a_query_is_a_step_in_the_reports(project):
    project.settings(LAB_SETTINGS)
    project.test(f"def test_it(tfacc):\n    tfacc.apply({listed('a')!r})\n    tfacc.query()")

    project.run("--tfacc-report=r.json", "--tfacc-report=r.html").assert_outcomes(passed=1)

    [test] = json.loads((project.path / "r.json").read_text())["tests"]
    assert [step["kind"] for step in test["steps"]] == ["apply", "query", "teardown"]


def test_the_page_shows_the_test_of_the_go_example():
    page = (ROOT / "docs/queries.md").read_text()
    example = (ROOT / "examples/go/tests/test_instance_group_list.py").read_text()

    test, query = re.findall(r"^```\w+\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)

    assert test in example
    assert query in example


def test_query_files_as_people_save_them(tfacc, tmp_path):
    tfacc.apply(listed("a"))
    (tmp_path / "a.tfquery.hcl").write_bytes(
        codecs.BOM_UTF8 + ("# café\n" + list_()).replace("\n", "\r\n").encode()
    )
    text = json.dumps({"list": {"lab_listed": {"some": {"provider": "lab", "config": {"prefix": "x"}}}}})
    (tmp_path / "b.tfquery.json").write_text(text)
    (tmp_path / "main.tf").write_text("not read")

    tfacc.query(tmp_path, {ALL: 1, "lab_listed.some": 0})
    tfacc.query(text, {"lab_listed.some": 0})
    with pytest.raises(UsageError, match="is no query"):
        tfacc.query(tmp_path / "main.tf")
    with pytest.raises(UsageError, match="pass Path"):
        tfacc.query("a.tfquery.hcl")
    assert "tfacc.query()" in only_finding(tfacc.plan, list_()).fix


@pytest.mark.parametrize(("fault", "code"), [("hang", "timeout"), ("crash", "provider-crash")])
def test_a_list_that_hangs_or_crashes(tfacc_settings, cloud, fault, code):
    with open_case(tfacc_settings, mode="live", upstreams={}) as tfacc:
        tfacc.apply(listed("a"))
        cloud.inject("list", "a", fault)
        if fault == "hang":
            [slot] = tfacc._engine._session.pool._slots.values()
            slot.process.limit_calls(3)

        assert subject(only_finding(tfacc.query, list_())) == (code, ALL, None)
    assert cloud.objects("lab_listed") == {}


def test_an_engine_with_only_the_protocols_methods(tfacc_settings):
    class Plain:
        def __init__(self, context):
            self._engine = ReferenceEngine(context)

        def __getattr__(self, name):
            if name in ("query", "list_types", "plan_generating"):
                raise AttributeError(name)
            return getattr(self._engine, name)

    hooks = Hooks(engines={"plain": Plain})
    with open_case(tfacc_settings, mode="live", upstreams={}, engine="plain", hooks=hooks) as tfacc:
        tfacc.apply(listed("a", 'note = "mine"'))

        assert only_finding(tfacc.query, list_()).code == "unsupported"
        assert 'note = "mine"' in tfacc.import_(A, generate_config=True).generated_config
