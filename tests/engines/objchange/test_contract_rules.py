"""Each rule of the plan and apply contract, with its message, and the cases in which it stays quiet."""

from dataclasses import replace

import pytest

from pytest_tfacc.engines.objchange.consistency import consistency_violations, unknown_violations
from pytest_tfacc.engines.objchange.validity import plan_violations
from pytest_tfacc.engines.objchange.violations import VALID_PLAN
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import DYNAMIC, STRING, ListType, MapType, SetType
from pytest_tfacc.values.value import SENSITIVE, UNKNOWN, Unknown, Value, null, number, string
from pytest_tfacc.values.wire import from_document
from tests.engines.reference.bench import block, thing
from tests.support.lab.base import changed, computed, optional

PART = Block({"key": optional(), "uid": computed()})
NESTINGS = {each.name.lower(): Nested(each, PART) for each in Nesting if each is not Nesting.GROUP}
SCHEMA = Block(
    {
        "text": optional(),
        "id": computed(),
        "tier": optional(computed=True),
        "token": optional(write_only=True),
        "payload": optional(DYNAMIC),
        "tags": optional(MapType(STRING)),
        "items": optional(ListType(STRING)),
        "ips": optional(SetType(STRING)),
        **{f"{name}_attr": optional(each.block_type, nested=each) for name, each in NESTINGS.items()},
    },
    NESTINGS,
)
A, B = {"key": "a"}, {"key": "b"}
A_LATER, A_DONE = A | {"uid": UNKNOWN}, A | {"uid": "1"}
SHOWN_A, SHOWN_B = '{key = "a", uid = null}', '{key = "b", uid = null}'
NOT_NULL, PREFIXED = Value(STRING, Unknown(not_null=True)), Value(STRING, Unknown(True, "arn:"))
UNKNOWN_BLOCK = "a nested block must not be unknown itself; set nested attribute values to unknown instead"
NULL_BLOCKS = "a collection of nested blocks must be empty to indicate no blocks, not null"
WRITE_ONLY = "a write-only attribute must be null, but the provider returned a value"
STILL_UNKNOWN = "after the apply operation, the provider still indicated an unknown value"


def value(attributes):
    if attributes is None:
        return null(SCHEMA.type)
    typed = {name: each for name, each in attributes.items() if isinstance(each, Value)}
    plain = {name: each for name, each in attributes.items() if name not in typed}
    return changed(from_document({"list": [], "set": [], "map": {}, **plain}, SCHEMA.type), **typed)


def secret(text):
    return string(text).marked(SENSITIVE)


def messages(violations):
    return [each.detail for each in VALID_PLAN.report(violations)]


def table(cases):
    return pytest.mark.parametrize("case", cases.values(), ids=cases)


# The prior state, the config, the plan, and the messages.
PLANS = {
    "no object": (None, {}, None, "planned for absence but config wants existence"),
    "the config as it is": (None, {"text": "a", "list": [A]}, {"text": "a", "list": [A]}),
    "another value": (
        None,
        {"text": "a"},
        {"text": "b"},
        '.text: planned value "b" does not match config value "a"',
    ),
    "a dropped value": (None, {"text": "a"}, {}, '.text: planned value null does not match config value "a"'),
    "the prior value": ({"text": "A"}, {"text": "a"}, {"text": "A"}),
    "neither value": (
        {"text": "c"},
        {"text": "a"},
        {"text": "b"},
        '.text: planned value "b" does not match config value "a" nor prior value "c"',
    ),
    "another sensitive value": (
        None,
        {"text": secret("a")},
        {"text": "b"},
        ".text: planned value (sensitive value) does not match config value (sensitive value)",
    ),
    "known for unknown": (
        None,
        {"text": UNKNOWN},
        {"text": "a"},
        '.text: planned value "a" does not match config value (known after apply)',
    ),
    "unknown for known": (
        None,
        {"tier": "a"},
        {"tier": UNKNOWN},
        '.tier: planned value (known after apply) does not match config value "a"',
    ),
    "an unknown that lost its refinement": (None, {"text": PREFIXED}, {"text": UNKNOWN}),
    "computed values": (None, {}, {"id": UNKNOWN, "tier": "basic"}),
    "a value that is not computed": (
        None,
        {},
        {"text": "a"},
        '.text: planned value "a" for a non-computed attribute',
    ),
    "a prior value that is not computed": (
        {"text": "a"},
        {},
        {"text": "a"},
        '.text: planned value "a" for a non-computed attribute',
    ),
    "empty for null": (None, {}, {"tags": {}}, ".tags: planned value {} for a non-computed attribute"),
    "a write-only value": (None, {"token": "a"}, {"token": "a"}, f".token: {WRITE_ONLY}"),
    "a write-only null": (None, {"token": "a"}, {}),
    "a dropped nested attribute": (
        None,
        {"list_attr": [A]},
        {},
        ".list_attr: planned for absence but config wants existence",
    ),
    "inside a single attribute": (
        None,
        {"single_attr": A},
        {"single_attr": B},
        '.single_attr.key: planned value "b" does not match config value "a"',
    ),
    "inside a list attribute": (
        None,
        {"list_attr": [A]},
        {"list_attr": [B]},
        '.list_attr[0].key: planned value "b" does not match config value "a"',
    ),
    "computed inside attributes": (
        None,
        {"single_attr": A, "list_attr": [A], "set_attr": [A], "map_attr": {"k": A}},
        {"single_attr": A_LATER, "list_attr": [A_LATER], "set_attr": [A_LATER], "map_attr": {"k": A_LATER}},
    ),
    "a longer list attribute": (
        None,
        {"list_attr": [A]},
        {"list_attr": [A, B]},
        ".list_attr: count in plan (2) doesn't match count in config (1)",
    ),
    "a smaller set attribute": (
        None,
        {"set_attr": [A, B]},
        {"set_attr": [A_LATER]},
        ".set_attr: count in plan (1) doesn't match count in config (2)",
    ),
    "a larger set attribute": (
        None,
        {"set_attr": [A]},
        {"set_attr": [A, B]},
        ".set_attr: count in plan (2) doesn't match count in config (1)",
    ),
    "planned elements that may merge": (None, {"set_attr": [A]}, {"set_attr": [A_LATER, A_LATER]}),
    "configured elements that may merge": (None, {"set_attr": [A, {"key": UNKNOWN}]}, {"set_attr": [A]}),
    "another key in a map attribute": (
        None,
        {"map_attr": {"k": A}},
        {"map_attr": {"x": A}},
        '.map_attr["x"]: this key from the plan is not present in config',
    ),
    "a dropped single block": (
        None,
        {"single": A},
        {},
        ".single: planned for absence but config wants existence",
    ),
    "an invented single block": (
        None,
        {},
        {"single": A},
        ".single: planned for existence but config wants absence",
    ),
    "known blocks for a dynamic block": (
        None,
        {"list": UNKNOWN},
        {},
        ".list: planned value [] for unknown dynamic block",
    ),
    "an unknown dynamic block": (None, {"list": UNKNOWN}, {"list": UNKNOWN}),
    "unknown blocks": (None, {"list": [A]}, {"list": UNKNOWN}, f".list: {UNKNOWN_BLOCK}"),
    "one unknown block": (None, {"set": [A]}, {"set": [UNKNOWN]}, f".set: {UNKNOWN_BLOCK}"),
    "null for no blocks": (None, {}, {"list": None}, f".list: {NULL_BLOCKS}"),
    "fewer blocks": (
        None,
        {"list": [A]},
        {},
        ".list: block count in plan (0) doesn't match count in config (1)",
    ),
    "inside a block": (
        None,
        {"map": {"k": A}},
        {"map": {"k": B}},
        '.map["k"].key: planned value "b" does not match config value "a"',
    ),
    "the prior value inside a block": ({"list": [B]}, {"list": [A]}, {"list": [B]}),
    "another label": (
        None,
        {"map": {"k": A}},
        {"map": {"x": A}},
        '.map["x"]: this key from the plan is not present in config',
    ),
    "computed inside blocks": (
        None,
        {"single": A, "list": [A], "map": {"k": A}},
        {"single": A_LATER, "list": [A_LATER], "map": {"k": A_LATER}},
    ),
    "other blocks in a set": (None, {"set": [A]}, {"set": [B, A_DONE]}),
}


@table(PLANS)
def test_a_plan_against_its_config(case):
    assert messages(plan_violations(SCHEMA, *map(value, case[:3]))) == list(case[3:])


# The plan, the result or the final plan, and the messages.
RESULTS = {
    "a lost object": ({}, None, "Root object was present, but now absent"),
    "an object from nothing": (None, {}, "Root object was absent, but now present"),
    "the plan as it is": ({"text": "a", "set": [A]}, {"text": "a", "set": [A]}),
    "another value": ({"text": "a"}, {"text": "b"}, '.text: was "a", but now "b"'),
    "a lost value": ({"text": "a"}, {}, '.text: was "a", but now null'),
    "empty for null": ({}, {"tags": {}}, ".tags: was null, but now {}"),
    "unknown for known": ({"text": "a"}, {"text": UNKNOWN}, '.text: was "a", but now (known after apply)'),
    "known for unknown": (
        {"text": UNKNOWN, "tags": UNKNOWN, "id": UNKNOWN},
        {"text": "a", "tags": {"a": "b"}},
    ),
    "another sensitive value": (
        {"text": secret("a")},
        {"text": "b"},
        ".text: inconsistent values for sensitive attribute",
    ),
    "a sensitive value for unknown": ({"text": UNKNOWN}, {"text": secret("a")}),
    "another type": (
        {"payload": string("1")},
        {"payload": number(1)},
        ".payload: wrong final value type: was string, but now number",
    ),
    "any type for unknown": ({"payload": UNKNOWN}, {"payload": number(1)}),
    "a null that gains a type": ({}, {"payload": null(STRING)}),
    "null for not null": (
        {"text": NOT_NULL},
        {},
        ".text: final value null does not conform to planning placeholder",
    ),
    "another prefix": (
        {"text": PREFIXED},
        {"text": "a"},
        '.text: final value "a" does not conform to planning placeholder',
    ),
    "refinements that hold": ({"text": PREFIXED, "id": NOT_NULL}, {"text": "arn:a", "id": ""}),
    "a lost key": ({"tags": {"a": "1"}}, {"tags": {}}, '.tags["a"]: element has vanished: was "1"'),
    "a new element": ({"items": []}, {"items": ["a"]}, '.items[0]: new element has appeared: "a"'),
    "another element": ({"items": ["a"]}, {"items": ["b"]}, '.items[0]: was "a", but now "b"'),
    "a known element for unknown": ({"items": [UNKNOWN]}, {"items": ["b"]}),
    "a lost set element": (
        {"ips": ["a"]},
        {"ips": []},
        '.ips: planned set element "a" does not correlate with any element in actual; the set '
        'was ["a"], but now []',
    ),
    "a new set element": (
        {"ips": []},
        {"ips": ["a"]},
        '.ips: actual set element "a" does not correlate with any element in plan; the set '
        'was [], but now ["a"]',
    ),
    "a set that grows": ({"ips": [UNKNOWN]}, {"ips": ["a", "b"]}, ".ips: length changed from 1 to 2"),
    "set elements that merge": ({"ips": ["a", UNKNOWN]}, {"ips": ["a"]}),
    "a lost single block": ({"single": A}, {}, ".single: was present, but now absent"),
    "a new single block": ({}, {"single": A}, ".single: was absent, but now present"),
    "more blocks": ({"list": [A]}, {"list": [A, B]}, ".list: block count changed from 1 to 2"),
    "inside a block": ({"list": [A]}, {"list": [B]}, '.list[0].key: was "a", but now "b"'),
    "another label": ({"map": {"k": A}}, {"map": {"x": A}}, '.map["k"]: this block has vanished'),
    "another block in a set": (
        {"set": [A]},
        {"set": [B]},
        f".set: planned set element {SHOWN_A} does not correlate with any element in actual; "
        f"the set was [{SHOWN_A}], but now [{SHOWN_B}]",
    ),
    "blocks for unknown": ({"list": UNKNOWN, "single": UNKNOWN}, {"list": [A, B]}),
    "null for no blocks": ({}, {"list": None}),
    "computed inside blocks": ({"list": [A_LATER], "set": [A_LATER]}, {"list": [A_DONE], "set": [A_DONE]}),
}


@table(RESULTS)
def test_a_result_against_its_plan(case):
    assert messages(consistency_violations(SCHEMA, *map(value, case[:2]))) == list(case[2:])


@table(
    {
        "all known": ({"text": "a", "list": [A_DONE]},),
        "an unknown attribute": ({"id": UNKNOWN}, f".id: {STILL_UNKNOWN}"),
        "an unknown inside a block": ({"list": [A_LATER]}, f".list[0].uid: {STILL_UNKNOWN}"),
    }
)
def test_a_result_is_wholly_known(case):
    assert messages(unknown_violations(value(case[0]))) == list(case[1:])


def returning(**attributes):
    return lambda reply, *_: replace(reply, value=changed(reply.value, **attributes))


def nothing(reply, *_):
    return replace(reply, value=null(reply.value.type))


def the_prior_object(reply, prior):
    return replace(reply, value=prior)


def replacing(*path):
    return lambda reply, *_: replace(reply, requires_replace=(path,))


def sdkv2(alter):
    return lambda *arguments: replace(alter(*arguments), legacy_type_system=True)


def vault(version):
    return thing("a", f"secret_version = {version}", type_="lab_vault")


ACTIONS = {
    "update": lambda bench: bench.apply(vault(2), refresh=False),
    "replace": lambda bench: bench.apply(vault(1), refresh=False, replace=["lab_vault.a"]),
    "refresh": lambda bench: bench.plan(),
    "destroy": lambda bench: bench.apply("", refresh=False),
    "import": lambda bench: bench.engine.import_(bench.config, Address("lab_vault", "a"), "a"),
    "look up": lambda bench: bench.plan(vault(1) + block("data", "lab_echo", "e")),
}
PLAN = "Provider produced invalid plan: "
FINAL = "Provider produced inconsistent final plan: "
RESULT = "Provider produced inconsistent result after apply: "
OBJECT = "Provider returned invalid result object after apply: "
READ = "Provider produced invalid object: "
ABSENT = "planned for absence but config wants existence"
LATER = Value(STRING, UNKNOWN)

# What the engine does, the provider's method and which call of it is altered, how, and the message.
RESPONSES = {
    "an invalid plan": (
        "update",
        "plan",
        1,
        returning(name="b"),
        PLAN + '.name: planned value "b" does not match config value "a" nor prior value "a"',
    ),
    "no plan from SDKv2": ("update", "plan", 1, sdkv2(nothing), PLAN + ABSENT),
    "a write-only plan from SDKv2": (
        "update",
        "plan",
        1,
        sdkv2(returning(secret_wo="s")),
        PLAN + f".secret_wo: {WRITE_ONLY}",
    ),
    "no plan for the replacement": ("replace", "plan", 2, nothing, PLAN + ABSENT),
    "replacing for no such path": (
        "update",
        "plan",
        1,
        replacing("size"),
        PLAN + ".size: replacement is required for a non-existent attribute path",
    ),
    "replacing for an unchanged path": ("update", "plan", 2, replacing("name"), None),
    "a destroy plan with an object": (
        "destroy",
        "plan",
        1,
        the_prior_object,
        PLAN + "planned a non-null destroy value",
    ),
    "another final plan": (
        "update",
        "plan",
        2,
        returning(region="x"),
        FINAL + '.region: was "home", but now "x"',
    ),
    "another final plan from SDKv2": (
        "update",
        "plan",
        2,
        sdkv2(returning(region="x")),
        FINAL + '.region: was "home", but now "x"',
    ),
    "another final action": (
        "update",
        "plan",
        2,
        replacing("secret_version"),
        FINAL + ".secret_version: the provider changed the planned action from update to replace",
    ),
    "another result": ("update", "apply", 1, returning(name="b"), RESULT + '.name: was "a", but now "b"'),
    "another result from SDKv2": ("update", "apply", 1, sdkv2(returning(name="b")), None),
    "no result from SDKv2": (
        "update",
        "apply",
        1,
        sdkv2(nothing),
        RESULT + "Root object was present, but now absent",
    ),
    "an unknown result": ("update", "apply", 1, sdkv2(returning(id=LATER)), OBJECT + f".id: {STILL_UNKNOWN}"),
    "a write-only result": (
        "update",
        "apply",
        1,
        returning(secret_wo="s"),
        OBJECT + f".secret_wo: {WRITE_ONLY}",
    ),
    "an object after a delete": (
        "destroy",
        "apply",
        1,
        the_prior_object,
        OBJECT + "after applying a delete change, the provider returned a non-null object",
    ),
    "nothing after a delete": ("destroy", "apply", 1, nothing, None),
    "an unknown read": (
        "refresh",
        "read",
        1,
        returning(id=LATER),
        READ + ".id: the value is unknown after a read",
    ),
    "a write-only read": ("refresh", "read", 1, returning(secret_wo="s"), READ + f".secret_wo: {WRITE_ONLY}"),
    "another value in a read": ("refresh", "read", 1, returning(name="b"), None),
    "nothing in a read": ("refresh", "read", 1, nothing, None),
    "a null data source": (
        "look up",
        "read_data",
        1,
        nothing,
        "Provider produced null object: Reading it gave a null value.",
    ),
    "an unknown data source": (
        "look up",
        "read_data",
        1,
        returning(region=LATER),
        READ + "Reading it gave a value that is not wholly known.",
    ),
    "a known data source": ("look up", "read_data", 1, returning(region="x"), None),
    "an import of nothing": (
        "import",
        "import_",
        1,
        nothing,
        "Import returned no resources: The provider returned no object of this type for the given id.",
    ),
    "an import of what is gone": (
        "import",
        "read",
        1,
        nothing,
        "Cannot import non-existent remote object: The provider detected that no object "
        "exists with the given id.",
    ),
    "an import of the id alone": ("import", "import_", 1, returning(name=null(STRING)), None),
}


@table(RESPONSES)
def test_a_response_during_a_walk(lab, monkeypatch, case):
    action, method, number, alter, message = case
    lab.apply(vault(1))
    original, replies = getattr(Provider, method), []

    def altered(provider, type_name, first, *rest, **named):
        replies.append(original(provider, type_name, first, *rest, **named))
        return alter(replies[-1], first) if len(replies) == number else replies[-1]

    monkeypatch.setattr(Provider, method, altered)
    errors = []
    try:
        ACTIONS[action](lab)
    except DiagnosticError as error:
        errors = error.diagnostics

    assert len(replies) >= number
    assert [str(each) for each in errors] == ([message] if message else [])
