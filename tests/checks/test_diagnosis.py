import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc import Call, Change, Operation, Request, Response, format_plan
from pytest_tfacc.checks.diagnosis import Kind, diagnose, usual_fix
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import SENSITIVE
from pytest_tfacc.values.walk import mark_paths
from tests.checks.rest import THING, thing
from tests.support.findings import findings_of, only_finding, subject
from tests.support.providers import lab_settings, released_settings

X = [("x",)]


def change(stored, wanted, schema=None):
    return Change("a_b.c", "update", from_python({"x": stored}), from_python({"x": wanted}), schema)


def answer(body, by="a_b.c"):
    text = body if isinstance(body, str) else json.dumps(body)
    request = Request("GET", "https://a.test/c")
    return Call(request, Response(200, (), text.encode()), True, Operation("refresh", by))


@pytest.mark.parametrize(
    ("stored", "wanted", "kinds"),
    [
        (["a", "b"], ["b", "a"], "ORDER"),
        ([{"k": [2, 1]}], [{"k": [1, 2]}], "ORDER"),
        ('{"k": [2, 1]}', '{"k":[1,2]}', "ORDER"),
        ("a,b", "b, a", "ORDER"),
        ("TCP", "tcp", "CASE"),
        (["B", "A"], ["a", "b"], "ORDER CASE"),
        ("echo hi", "echo hi\r\n", "FORMAT"),
        ('{"b": 1.0, "a": 2}', '{"a":2,"b":1}', "FORMAT"),
        ("", None, "EMPTY"),
        (None, [], "EMPTY"),
        ([{"k": ""}], [], "EMPTY"),
        (None, False, "EMPTY"),
        ("basic", None, "DEFAULT"),
        (False, None, "DEFAULT"),
        ({"a": "1", "owner": "cloud"}, {"a": "1"}, "DEFAULT"),
        (["default", "a"], ["a"], "DEFAULT"),
        (9007199254740992, 9007199254740993, "PRECISION"),
        (16777216, 16777217, "PRECISION"),
        (Decimal("0.10000000149011612"), Decimal("0.1"), "PRECISION"),
        (Decimal("1.23"), Decimal("1.2345"), "PRECISION"),
        ("1.0", "1", "PRECISION"),
        (None, "text", "UNREAD"),
        ({"a": "1"}, {"a": "1", "b": "2"}, "UNREAD"),
        ("red", "green", ""),
        (1, 2, ""),
        (1, True, ""),
        (100000003, 100000001, ""),
        (Decimal("1.5"), Decimal("1.25"), ""),
        ("14", "14.7", ""),
        ("1.1", "1.10", "PRECISION"),
        (["a", "a", "b"], ["a", "b", "b"], ""),
        ({"a": "X", "b": "other"}, {"a": "x", "b": "y"}, ""),
        ("[" * 5000, "{", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_kind_is_named_only_when_it_explains_all(stored, wanted, kinds):
    assert [kind.name for kind in diagnose(change(stored, wanted), X).kinds] == kinds.split()


scalars = (
    st.none() | st.booleans() | st.integers() | st.decimals(-9, 9, places=2) | st.text("aA 1.[{", max_size=4)
)
documents = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=6,
)


@given(documents, documents, documents)
def test_any_values_and_any_response_can_be_diagnosed(stored, wanted, body):
    found = diagnose(change(stored, wanted), X, [answer(json.dumps([body], default=float))])

    assert found.evidence.startswith("The response to")


@given(st.lists(st.integers(), min_size=2, unique=True).flatmap(st.permutations))
def test_any_permutation_is_order_only(items):
    expected = () if items == sorted(items) else (Kind.ORDER,)

    assert diagnose(change(items, sorted(items)), X).kinds == expected


def test_computed_values_that_stay_at_their_index_do_not_hide_a_reordering():
    inner = Block(
        {"k": Attribute(STRING, required=True), "uid": Attribute(STRING, optional=True, computed=True)}
    )
    stored = [{"k": "b", "uid": "2"}, {"k": "a", "uid": "1"}]
    wanted = [{"k": "a", "uid": "2"}, {"k": "b", "uid": "1"}]

    swap = change(stored, wanted, Block({}, {"x": Nested(Nesting.LIST, inner)}))

    assert diagnose(swap, swap.differences).kinds == (Kind.ORDER,)


def test_what_an_update_failed_to_remove_is_no_default():
    assert diagnose(change(["a", "b"], ["a"]), X, configured=[from_python({"x": ["b", "a"]})]).kinds == ()


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_has_a_fix_for_both_sdks(kind):
    assert "\nSDKv2: " in usual_fix(kind)
    assert "\nFramework: " in usual_fix(kind)


@pytest.mark.parametrize(
    ("stored", "wanted", "body", "quoted"),
    [
        ("TCP", "tcp", {"rule": {"Protocol": "TCP", "key": "s3"}}, 'rule.Protocol = "TCP"'),
        (["b", "a"], ["a", "b"], "<R><X><i>b</i><i>a</i></X></R>", 'X = { i = ["b", "a"] }'),
        (
            ["two", "one"],
            ["one", "two"],
            {"all": [{"n": "two", "key": "s3"}, {"n": "one"}], "first": "two"},
            'all = [{ n = "two" }, { n = "one" }]',
        ),
        (["two", "one"], ["one", "two"], {"by": {"one": 1, "two": 2}}, "by = { one = 1, two = 2 }"),
        (
            {"a": "one", "b": "two"},
            None,
            {"a": "one", "b": "two", "key": "s3"},
            'the body = { a = "one", b = "two" }',
        ),
        ('{"a": 1}', '{"a":1}', {"x": '{"a": 1}'}, r'x = "{\"a\": 1}"'),
        (["a", "z"], ["z", "a"], "<R><Zones><m>a</m><m>z</m></Zones></R>", 'Zones.m = ["a", "z"]'),
        ([], None, {"x": []}, "x = []"),
        (None, "text", {"note": "text"}, 'note = "text"'),
        (None, "text", {"other": 1}, "(no field like x)"),
    ],
)
def test_the_field_of_the_objects_own_latest_response_is_quoted(stored, wanted, body, quoted):
    calls = [answer("{broken"), answer(body), answer({"x": stored}, by="a_b.other")]

    heading, line = diagnose(change(stored, wanted), X, calls).evidence.splitlines()

    assert heading.startswith("The response to GET /c")
    assert line == f"  {quoted}"


def test_a_value_that_a_later_response_lacks_is_quoted_as_it_is_now():
    found = diagnose(change([], ["reader"]), X, [answer({"x": ["reader"]}), answer({"x": []})])

    assert found.kinds == (Kind.CLEARED,)
    assert found.evidence.endswith("x = []")


def test_the_response_to_a_write_is_not_quoted_once_the_object_was_read():
    created = Call(Request("POST", "https://a.test/"), Response(201, (), b'{"x": "text"}'), False)

    assert diagnose(change(None, "text"), X, [created]).evidence.endswith('x = "text"')
    assert diagnose(change(None, "text"), X, [created, answer({})]).evidence.endswith("(no field like x)")


@pytest.mark.parametrize(("pattern", "advises_a_set"), [("*.x", False), ("*.y", True)])
def test_a_set_is_no_advice_for_an_ordered_list(pattern, advises_a_set):
    found = diagnose(change(["a", "b"], ["b", "a"]), X, ordered=[pattern])

    assert found.kinds == (Kind.ORDER,)
    assert ("TypeSet" in found.fix) == advises_a_set


def test_the_response_for_a_sensitive_value_is_hidden():
    wanted = mark_paths(from_python({"x": "pw"}), X, SENSITIVE)
    secret = Change("a_b.c", "update", from_python({"x": "PW"}), wanted)

    assert diagnose(secret, X, [answer({"x": "PW"})]).evidence.endswith("x = (sensitive value)")


@pytest.mark.parametrize(
    ("rewritten", "kind", "quoted"),
    [
        ({"zones": ["b", "a"]}, Kind.ORDER, 'zones = ["b", "a"]'),
        ({"color": "RED"}, Kind.CASE, 'color = "RED"'),
        ({"color": "red\n"}, Kind.FORMAT, 'color = "red\\n"'),
        ({"labels": None}, Kind.EMPTY, "labels = null"),
        ({"tier": "basic"}, Kind.DEFAULT, 'tier = "basic"'),
        ({"ratio": 0.12}, Kind.PRECISION, "ratio = 0.12"),
        ({"color": None}, Kind.UNREAD, "color = null"),
    ],
)
def test_a_released_provider_on_an_api_that_rewrites_values(tfacc, server, rewritten, kind, quoted):
    server.normalize = lambda stored: {**stored, **rewritten}
    config = """
    resource "restapi_object" "thing" {
      path = "/things"
      data = jsonencode({ id = "o-1", color = "red", zones = ["a", "b"], labels = [], ratio = 0.123 })
    }
    """

    finding = only_finding(tfacc.apply, config)

    assert finding.summary == f"the plan after apply and refresh still changes data ({kind})"
    assert finding.evidence.endswith(f"The response to GET /things/o-1  200   refresh {THING}\n  {quoted}")
    assert finding.fix == usual_fix(kind)


def test_an_output_is_traced_to_the_value_that_read_changed(tfacc, server):
    serve = server.answer

    def settling(method, path, body):
        status, stored = serve(method, path, body)
        return status, {**stored, "phase": "ready" if method == "GET" else "pending"}

    server.answer = settling
    output = f'output "phase" {{ value = {THING}.api_data.phase }}'

    finding = only_finding(tfacc.apply, thing("red", "ignore_server_additions = true") + output)

    assert (finding.address, finding.fix) == ("output.phase", usual_fix(Kind.UNANNOUNCED))
    assert f'{THING}.api_data["phase"] went from "pending" to "ready"' in finding.evidence
    assert finding.evidence.endswith('phase = "ready"')


class TestOnTheLab:
    STALE = """
    variable "value" {}
    resource "lab_legacy" "source" {
      name   = "source"
      violation = "stale"
      value  = var.value
    }
    resource "terraform_data" "copy" { input = lab_legacy.source.token }
    resource "terraform_data" "hash" { input = md5(lab_legacy.source.token) }
    resource "terraform_data" "restless" { input = [uuid(), lab_legacy.source.id] }
    """

    @pytest.fixture
    def tfacc_settings(self):
        return lab_settings()

    def test_a_computed_value_that_changed_unannounced_is_traced_from_its_dependents(self, tfacc):
        tfacc.apply(self.STALE, vars={"value": "1"}, allow=["non-empty-plan:*.restless"])

        copy, hashed, restless = findings_of(tfacc.apply, self.STALE, vars={"value": "2"})

        assert subject(copy) == ("non-empty-plan", "terraform_data.copy", "input")
        for finding in (copy, hashed):
            assert finding.summary.endswith(f"({Kind.UNANNOUNCED})")
            assert 'lab_legacy.source.token went from "token" to "token+"' in finding.evidence
        assert restless.summary.endswith("still changes input")

    @pytest.mark.parametrize(
        ("before", "after", "path", "shown"),
        [
            ('zone = "z"', 'zone = sensitive("z")', "zone", "# zone becomes sensitive"),
            ("tags = {}", "", "tags", "= {} -> null"),
            ('payload = ["a"]', 'payload = tolist(["a"])', "payload", "~ payload"),
            (f'items = ["{"a" * 900}1"]', f'items = ["{"a" * 900}2"]', "items", 'a1" -> ...a'),
            (f'payload = "{"a" * 900}1"', f'payload = "{"a" * 900}2"', "payload", 'a1" -> ...a'),
        ],
        ids=["sensitivity", "null", "type", "long element", "long text"],
    )
    def test_an_empty_looking_diff_names_its_attribute(self, tfacc, before, after, path, shown):
        config = 'resource "lab_thing" "a" {\n name = "a"\n %s\n}'
        tfacc.apply(config % before)

        finding = only_finding(tfacc.plan, config % after, actions={})

        assert finding.path == path
        assert f"it changes {path}" in finding.summary
        assert shown in format_plan(tfacc.results[-1].plan)


class TestOnRandom:
    @pytest.fixture
    def tfacc_settings(self):
        return released_settings("random", "3.6.0")

    def test_a_provider_with_no_api_gets_the_kind_alone(self, tfacc):
        tfacc.apply('resource "random_id" "t" { byte_length = 4 }')

        _, plan = findings_of(tfacc.import_, "random_id.t")

        assert plan.summary == "the plan after import still changes keepers (null against empty)"
        assert "API" not in plan.evidence
