import pytest

from pytest_tfacc.engines.objchange.consistency import consistency_violations
from pytest_tfacc.engines.objchange.validity import plan_violations
from pytest_tfacc.values.paths import format_path
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import STRING, MapType, SetType
from pytest_tfacc.values.value import UNKNOWN, null
from pytest_tfacc.values.wire import from_document
from tests.engines.reference.bench import block, data, lab_spec, released, thing


def breaker(violation, value='"v"', type_="lab_breaker"):
    return thing("a", f"value = {value}", f'violation = "{violation}"', type_=type_)


@pytest.mark.parametrize(
    ("violation", "code", "summary", "path", "is_stored"),
    [
        ("plan", "invalid-plan", "Provider produced invalid plan", "value", False),
        ("final-plan", "invalid-plan", "Provider produced inconsistent final plan", "token", False),
        ("result", "inconsistent-result", "Provider produced inconsistent result after apply", "value", True),
        (
            "unknown",
            "inconsistent-result",
            "Provider returned invalid result object after apply",
            "token",
            True,
        ),
    ],
)
def test_a_violation_is_reported_and_what_was_created_is_still_destroyed(
    lab, violation, code, summary, path, is_stored
):
    error = lab.error(breaker(violation))
    assert (error.code, error.summary, error.address, error.path) == (code, summary, "lab_breaker.a", (path,))
    assert [found.tainted for found in lab.state.objects.values()] == [True] * is_stored
    lab.destroy()
    assert not lab.cloud.objects("lab_breaker")


@pytest.mark.parametrize("violation", ["plan", "result"])
def test_a_violation_shows_its_values_unless_they_are_sensitive(lab, violation):
    assert "hunter2" in lab.error(breaker(violation, '"hunter2"')).detail
    assert "hunter2" not in lab.error(breaker(violation, 'sensitive("hunter2")')).detail


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("violation", "code"), [("plan", "invalid-plan"), ("result", "inconsistent-result")])
def test_an_sdkv2_provider_is_forgiven_and_strict_takes_note(start, strict, violation, code):
    bench = start(lab_spec(), strict=strict)
    bench.apply(breaker(violation, type_="lab_legacy"))
    assert not bench.state.objects["lab_legacy.a"].tainted
    assert [(each.code, each.path) for each in bench.journal.forgiven] == [(code, ("value",))] * strict


def test_strict_takes_no_note_of_schema_defaults(start):
    bench = start(released("random", "3.1.0"), strict=True)
    bench.converge(block("resource", "random_string", "a", "length = 4"))
    assert bench.state["random_string.a"]["upper"] is True
    assert bench.journal.forgiven == []


def test_random_shuffle_3_6_0_returns_another_count_than_the_zero_it_planned(start):
    config = block("resource", "random_shuffle", "t", 'input = ["a", "b", "c"]', "result_count = 0")
    error = start(released("random", "3.6.0")).error(config)
    assert (error.code, error.detail) == ("inconsistent-result", ".result_count: was 0, but now 3")
    start(released("random", "3.9.0")).converge(config)


def test_time_rotating_plans_a_known_value_for_an_unknown_one(start):
    rotating = block("resource", "time_rotating", "t", "rotation_rfc3339 = terraform_data.src.output")
    bench = start(released("time", "0.9.1"))
    bench.converge(data("src", 'input = "2090-01-01T00:00:00Z"') + rotating)
    error = bench.error(data("src", 'input = "2091-01-01T00:00:00Z"') + rotating)
    assert (error.code, error.path) == ("invalid-plan", ("rotation_rfc3339",))
    assert "0001-01-01T00:00:00Z" in error.detail


RULE = Block({"port": Attribute(STRING, optional=True), "id": Attribute(STRING, computed=True)})
SCHEMA = Block(
    {
        "tags": Attribute(MapType(STRING), optional=True),
        "ips": Attribute(SetType(STRING), optional=True, computed=True),
    },
    {"rule": Nested(Nesting.LIST, RULE), "peer": Nested(Nesting.SET, RULE)},
)


def value(attributes):
    return from_document({"rule": [], "peer": [], **attributes}, SCHEMA.type)


@pytest.mark.parametrize(
    ("config", "planned", "paths"),
    [
        ({"rule": [{"port": "1"}]}, {"rule": [{"port": "1", "id": UNKNOWN}], "ips": UNKNOWN}, []),
        ({"rule": [{"port": "1"}]}, {"rule": [{"port": "2"}], "tags": {}}, ["rule[0].port", "tags"]),
        ({"rule": [{}], "ips": ["a"]}, {"ips": UNKNOWN}, ["ips", "rule"]),
        ({"rule": UNKNOWN}, {"peer": None}, ["peer", "rule"]),
    ],
)
def test_every_invalid_part_of_a_plan_is_found(config, planned, paths):
    violations = plan_violations(SCHEMA, null(SCHEMA.type), value(config), value(planned))
    assert [format_path(violation.path) for violation in violations] == paths


@pytest.mark.parametrize(
    ("planned", "actual", "paths"),
    [
        ({"ips": ["a", UNKNOWN], "peer": [{"id": UNKNOWN}]}, {"ips": ["a"], "peer": [{"id": "1"}]}, []),
        (
            {"tags": {"a": "1", "b": "1"}},
            {"tags": {"b": "2", "c": "1"}},
            ['tags["a"]', 'tags["b"]', 'tags["c"]'],
        ),
        ({"ips": [UNKNOWN], "rule": [{}]}, {"ips": ["a", "b"]}, ["ips", "rule"]),
        ({"peer": [{"port": "1"}]}, {"peer": [{"port": "2"}], "tags": {}}, ["peer", "tags"]),
    ],
)
def test_every_inconsistent_part_of_a_result_is_found(planned, actual, paths):
    violations = consistency_violations(SCHEMA, value(planned), value(actual))
    assert [format_path(violation.path) for violation in violations] == paths
