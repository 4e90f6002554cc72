"""Reading a resource block, editing it, and listing its experiments. No provider runs."""

import json
from pathlib import Path

import pytest

from pytest_tfacc import (
    Address,
    Attribute,
    Block,
    ExploreStep,
    ListType,
    MapType,
    Nested,
    Nesting,
    ResourceObject,
    Settings,
)
from pytest_tfacc.configs.sources import read_config
from pytest_tfacc.configs.static_module import StaticModule
from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.choosing.examples import example_values
from pytest_tfacc.explore.choosing.experiments import experiments_of
from pytest_tfacc.explore.editing.drafts import Edit, scalars
from pytest_tfacc.explore.editing.subjects import Unexplorable, subject_of
from pytest_tfacc.explore.options import read_options
from pytest_tfacc.generate.guesses import choices_in
from pytest_tfacc.values.types import BOOL, NUMBER, STRING
from pytest_tfacc.values.value import null


def optional(type_=STRING, **more):
    return Attribute(type_, optional=True, **more)


RULE = Block({"port": Attribute(NUMBER, required=True), "note": optional()})
SCHEMA = Block(
    {
        "name": Attribute(STRING, required=True),
        "size": optional(NUMBER),
        "zones": optional(ListType(STRING)),
        "tags": optional(MapType(STRING)),
        "tags_all": optional(MapType(STRING), computed=True),
        "team_id": optional(NUMBER),
        "policy": optional(),
        "password": optional(sensitive=True),
        "phrase_wo": optional(write_only=True),
        "webhook_url": optional(),
        "instance_type": optional(description="Valid values are `huge` and `vast`."),
        "deletion_protection": optional(BOOL),
    },
    {"rule": Nested(Nesting.LIST, RULE)},
)
NO_CANDIDATES = Candidates({}, lambda _: (), lambda _: (), frozenset())


def subject(text, address="x_y.t"):
    source = read_config(text, Path(), "config")
    found = ResourceObject(Address.parse(address), null(), SCHEMA)
    return subject_of(found, source, StaticModule(source.contents, {}, Path()))


def block(body):
    return f'resource "x_y" "t" {{\n{body}\n}}\n'


def written(found, *edits):
    return found.config(edits).contents[found.file].decode()


def changes(found, seen=None, given=None):
    """The first option of each experiment, by its kind and its attribute."""
    hosts = frozenset(caution.hosts_in(written(found)))
    candidates = Candidates(given or {}, lambda shape: (seen or {}).get(shape, ()), lambda _: (), hosts)
    listed = experiments_of(SCHEMA, found.draft, candidates, 1000)
    return {f"{each.kind} {'.'.join(each.shape)}": next(iter(each.options()), None) for each in listed}


def test_an_edit_keeps_all_else_as_it_was_written():
    body = """name = "é-${var.tfacc_name}"
zones = [x_z.a.id, "b"]
policy = <<-EOT
  {"a": 1}
  EOT
dynamic "rule" {
  for_each = [1]
  content { port = rule.value }
}
lifecycle { ignore_changes = [tags["a"]] }"""
    found = subject("\ufeff" + block(body).replace("\n", "\r\n") + 'output "o" { value = 1 }')

    text = written(found, Edit(("zones", 1), "${c}"), Edit(("size",), 2))

    again = subject(text)
    assert 'zones = [x_z.a.id, "$${c}"]' in text
    assert scalars(again.draft["policy"]) == scalars(found.draft["policy"])
    assert again.draft["rule"] == found.draft["rule"]
    assert (again.ignored, text.endswith('output "o" { value = 1 }')) == (("tags",), True)


def test_json_stays_json():
    body = {"name": "${x_z.a.id}", "rule": {"port": 1}, "depends_on": ["x_z.a"]}
    found = subject(json.dumps({"resource": {"x_y": {"t": body}}}))

    text = written(found, Edit(("rule", 1), {"port": 2}), Edit(("tags",), {"a": "${b}"}))

    expected = body | {"rule": [{"port": 1}, {"port": 2}], "tags": {"a": "$${b}"}}
    assert json.loads(text)["resource"]["x_y"]["t"] == expected


@pytest.mark.parametrize(
    ("body", "address", "expected"),
    [
        ("count = 2\nsize = count.index + 3", "x_y.t[0]", "(count.index == 0 ? 4 : (count.index + 3))"),
        ("for_each = { a = 6 }\nsize = each.value", 'x_y.t["a"]', '(each.key == "a" ? 7 : (each.value))'),
    ],
)
def test_what_differs_by_instance_changes_for_one(body, address, expected):
    found = subject(block(body), address)

    assert expected in written(found, *changes(found)["change size"])


def test_a_resource_in_a_module_is_refused():
    with pytest.raises(Unexplorable, match="module"):
        subject(block(""), "module.m.x_y.t")


def test_every_kind_of_change_is_listed_and_what_is_configured_comes_first():
    body = 'name = "web"\nsize = 3\nzones = ["a", "b"]\npolicy = jsonencode({ a = 1, b = 2 })'

    listed = changes(subject(block(body)))

    values = {title: edits[-1].value for title, edits in listed.items() if edits}
    assert (values["change size"], values["zero size"], values["remove size"]) == (4, 0, None)
    kinds = ("grow", "shrink", "empty", "reorder")
    assert [scalars(values[f"{kind} zones"]) for kind in kinds] == [
        ["a", "b", "a-tfacc"],
        ["a"],
        [],
        ["b", "a"],
    ]
    assert (values["letter case name"], values["non-ASCII name"].isascii()) == ("WEB", False)
    assert list(json.loads(values["equivalent JSON policy"])) == ["b", "a"]
    assert [each.value for each in listed["second block rule"] if each.path[-1] == "port"] == [8080, 8081]
    assert listed["set rule.note"][-1] == Edit(("rule", 0, "note"), "tfacc")
    assert list(listed).index("remove zones") < list(listed).index("set tags")
    assert "set tags_all" not in listed


def test_no_block_gets_a_value_that_its_sibling_has():
    rules = 'rule {\nport = 1\nnote = "a"\n}\nrule {\nport = 2\nnote = "b"\n}'

    listed = changes(subject(block(f'name = "web"\n{rules}')))

    assert listed["change rule.port"][-1].value not in (1, 2)
    assert {path[-1]: value for path, value in listed["second block rule"][1:]} == {
        "port": 3,
        "note": "b-tfacc",
    }


def test_a_fill_is_listed_only_if_the_budget_is_short():
    found = subject(block('name = "web"'))

    ample, short = (experiments_of(SCHEMA, found.draft, NO_CANDIDATES, budget) for budget in (1000, 20))

    assert [each.title for each in short[:2]] == ["change name", "fill"]
    assert "deletion_protection" not in [each.path[0] for each in short[1].members]
    assert len(ample) == len(short) - 1


def test_nothing_costly_foreign_or_secret_is_made_up():
    seen = {("size",): [5000], ("webhook_url",): ["https://evil.example.com/"], ("password",): ["hunter2"]}

    listed = changes(subject(block('name = "web"')), seen)

    assert listed["set size"] == (Edit(("size",), 1),)
    held = ("webhook_url", "password", "instance_type", "deletion_protection")
    assert [listed[f"set {name}"] for name in held] == [None] * 4
    # Nor when a validator says that another attribute needs it.
    assert NO_CANDIDATES.values(("phrase_wo",), SCHEMA.attributes["phrase_wo"]) == []


def test_an_id_is_not_made_zero():
    assert "zero team_id" not in changes(subject(block('name = "web"\nteam_id = 7')))


def test_a_host_that_the_config_names_and_the_users_values_are_tried():
    found = subject(block('name = "web"\nwebhook_url = "https://hooks.test/a"'))

    listed = changes(found, given={("size",): [5000], ("deletion_protection",): [True]})

    assert listed["change webhook_url"][0].value == "https://hooks.test/a/tfacc"
    assert [listed[title][0].value for title in list(listed)[:2]] == [True, 5000]


def test_literals_come_from_examples_and_from_tests_in_any_language(tmp_path):
    (tmp_path / "a.tf").write_text(block("size = 2\nname = var.name\nrule {\nport = 22\n}"))
    (tmp_path / "b_test.go").write_text("const c = `" + block('size = 3\nname = "%s"') + "`")

    found = example_values(tmp_path, "x_y")

    assert found == {("size",): [2, 3], ("name",): [], ("rule", "port"): [22]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('expected type to be one of ["a" "b-c"], got tfacc', ["a", "b-c"]),
        ("expected type to be one of [Retain Delete], got tfacc", ["Retain", "Delete"]),
        ('value must be one of: ["\\"x\\"" "\\"y\\""], got: "tfacc"', ["x", "y"]),
        ("The mode. Valid values are `on`, `off`. Defaults to `on`.", ["on", "off"]),
        ("Supported key types are: rsa, ssh-dss", ["rsa", "ssh-dss"]),
        ("type must be shared or dedicated", ["shared", "dedicated"]),
        ("expected ttl to be in the range (60 - 900), got 1", ["60", "61"]),
        ("The name can be changed at any time.", []),
    ],
)
def test_choices_are_read_from_descriptions_and_complaints(text, expected):
    assert choices_in(text) == expected


@pytest.mark.parametrize(
    ("pattern", "is_skipped"),
    [
        ("rule", True),
        ("rule.port", True),
        ("x_y.t.rule[*].port", True),
        ("x_y", True),
        ("x*", False),
        ("port", False),
    ],
)
def test_what_a_skip_pattern_names(pattern, is_skipped):
    options = read_options(ExploreStep(skip=pattern), Settings())

    assert options.skips(subject(block("")).object, ("rule", 0, "port")) == is_skipped
