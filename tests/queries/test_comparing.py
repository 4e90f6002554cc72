"""Which differences between a list, a refresh and an import are a `list-mismatch`."""

import pytest

from pytest_tfacc import (
    Address,
    Attribute,
    Block,
    Expectations,
    Listing,
    ListResult,
    ListType,
    QueryOutcome,
    ResourceObject,
    State,
    Step,
)
from pytest_tfacc.checks import lists
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.types import BOOL, STRING
from pytest_tfacc.values.wire import from_document

A, IDENTITY = "x_y.a", from_python({"id": "a"})
SCHEMA = Block(
    {
        "flag": Attribute(BOOL, optional=True),
        "old": Attribute(STRING, optional=True, deprecated=True),
        "seen": Attribute(STRING, computed=True),
        "zones": Attribute(ListType(STRING), optional=True),
    }
)


def paths(name, listed, read, imported, *, legacy=False, unordered=()):
    """`imported` is `...` for a resource that cannot be imported."""

    def found(data):
        return ResourceObject(
            Address.parse(A), from_document({name: data}, SCHEMA.type), SCHEMA, identity=IDENTITY
        )

    listing = Listing(
        address=Address.parse("list.x_y.all"),
        results=(ListResult("a", IDENTITY, found(listed).value),),
        config=from_python({}),
        config_schema=Block(),
        include_resource=True,
        peers={A},
    )
    imports = {} if imported is ... else {A: found(imported)}
    outcome = QueryOutcome((listing,), {}, {A: found(read)}, imports, set() if legacy else set(imports))
    step = Step("query", 1, Expectations(), State(), State(), query=outcome, unordered=unordered)
    return [each.path for each in lists.check(step)]


@pytest.mark.parametrize(
    ("sides", "options", "is_reported"),
    [
        (("flag", None, True, True), {}, True),
        (("flag", None, True, None), {}, False),
        (("flag", None, False, False), {}, True),
        (("flag", None, True, False), {"legacy": True}, False),
        (("flag", False, True, True), {"legacy": True}, True),
        (("flag", None, True, ...), {}, False),
        (("seen", None, "1", ...), {}, True),
        (("seen", "1", "2", "2"), {}, True),
        (("seen", "1", "2", "3"), {}, False),
        (("old", None, "x", "x"), {}, False),
        (("old", "y", "x", "x"), {}, True),
        (("zones", None, ["a", "b"], ["b", "a"]), {}, True),
        (("zones", ["b", "a"], ["a", "b"], ["a", "b"]), {}, True),
        (("zones", ["b", "a"], ["a", "b"], ["a", "b"]), {"unordered": ["x_y.*.zones"]}, False),
    ],
)
def test_a_difference(sides, options, is_reported):
    assert paths(*sides, **options) == [sides[0]] * is_reported
