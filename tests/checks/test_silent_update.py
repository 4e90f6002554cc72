import json
from dataclasses import replace

import pytest

from pytest_tfacc import Call, Change, Operation, Plan, Request, Response, State, Step
from pytest_tfacc.checks import silent_update
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.model.step import Expectations
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Attribute, Block
from tests.checks.rest import THING, thing
from tests.support.findings import only_finding, subject

BLIND = "ignore_server_additions = true"


def test_an_update_that_sends_the_value_is_quiet(tfacc, server):
    tfacc.apply(thing("red"))
    tfacc.apply(thing("green"), actions={THING: "update"})

    assert server.objects["/things/o-1"]["color"] == "green"


def test_an_update_whose_write_drops_the_field_is_reported(tfacc):
    dropping = f"update_data = jsonencode({{ other = 1 }})\n {BLIND}"
    tfacc.apply(thing("red", dropping))

    finding = only_finding(tfacc.apply, thing("green", dropping))

    assert subject(finding) == ("silent-update", THING, "data")
    assert "PUT /things/o-1" in finding.evidence


def test_an_attribute_that_only_the_provider_uses_is_quiet(tfacc):
    tfacc.apply(thing("red", 'destroy_method = "PATCH"'))
    tfacc.apply(thing("red", 'destroy_method = "DELETE"'), actions={THING: "update"})


def test_a_provider_without_http_is_quiet(tfacc):
    tfacc.apply('resource "terraform_data" "a" { input = "first" }')
    tfacc.apply('resource "terraform_data" "a" { input = "second" }', actions={"terraform_data.a": "update"})


def write(body, path="/things/1", content_type="application/json", by="x_thing.a"):
    content = body if isinstance(body, str) else json.dumps(body)
    request = Request("PUT", f"https://api.test{path}", (("Content-Type", content_type),), content.encode())
    return Call(request, Response(200), is_read=False, operation=Operation("update", by))


def read(body, path="/things/1", during="refresh"):
    content = body if isinstance(body, str) else json.dumps(body)
    request = Request("GET", f"https://api.test{path}")
    return Call(request, Response(200, (), content.encode()), True, Operation(during, "x_thing.a"))


def update_step(before, after, earlier, now, **more):
    old, new = (from_python({"id": "thing-1", **side}) for side in (before, after))
    schema = Block({name: Attribute(value.type, optional=True) for name, value in new.data.items()})
    state = State([ResourceObject(Address("x_thing", "a"), new, schema)])
    # The plan's refresh gets the last response again.
    refresh = [call for call in earlier if call.is_read][-1:]
    step = Step("apply", 2, Expectations(), state, state, earlier_calls=earlier, calls=[*refresh, *now])
    step.calls_before_apply = len(refresh)
    step.plan, step.plan_with_refresh = Plan((Change("x_thing.a", "update", old, new, schema),)), Plan()
    return replace(step, **more)


def silent_paths(before, after, earlier, now, **more):
    return [finding.path for finding in silent_update.check(update_step(before, after, earlier, now, **more))]


FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("before", "after", "earlier", "now"),
    [
        pytest.param({"size": 1}, {"size": 2}, [write({"size": 1})], [], id="small number, same name"),
        pytest.param({"public": True}, {"public": False}, [write({"isPublic": True})], [], id="with a verb"),
        pytest.param({"ttl": 1}, {"ttl": 2}, [write({"TtlInSeconds": 1})], [], id="with a unit"),
        pytest.param({"label": "old"}, {"label": "new"}, [write({"Title": "old"})], [], id="other name"),
        pytest.param(
            {"public": None}, {"public": False}, [read({"public": True})], [], id="first set to off"
        ),
        pytest.param({"note": None}, {"note": "hi"}, [read({"note": None})], [], id="first set, API has it"),
        pytest.param({"ids": [1, 2]}, {"ids": [1]}, [write({"Ids": [1, 2]})], [], id="element removed"),
        pytest.param(
            {"max_size": 1}, {"max_size": 2}, [read("<R><MaxSize>1</MaxSize></R>")], [], id="XML response"
        ),
        pytest.param(
            {"label": "old"},
            {"label": "new"},
            [write("Action=Create&Label=old", content_type=FORM)],
            [write("Action=Update", content_type=FORM)],
            id="form without it",
        ),
        pytest.param(
            {"label": "old"},
            {"label": "new"},
            [write({"name": "web", "label": "old"}), read({"name": "web", "label": "old"})],
            [write({"name": "web"}), read({"status": "done"}, "/jobs/7", "update")],
            id="left out, and only a job is polled",
        ),
        pytest.param(
            {"public": False},
            {"public": True},
            [read({"public": False})],
            [write({"other": 1}), read({"public": False})],
            id="flag that the API still denies",
        ),
        pytest.param(
            {"vlans": [100]},
            {"vlans": [300]},
            [write({"vlans": [100]})],
            [write({"vlan": 300}, "/vlans", by="x_vlan.new")],
            id="only another object got the value",
        ),
        pytest.param(
            {"vlans": [100, 200]},
            {"vlans": [100]},
            [read({"vlans": [100, 200]})],
            [write({"name": "new"}), read({"vlans": [100, 200]})],
            id="removed element that the API still has",
        ),
        pytest.param({"vlans": []}, {"vlans": [7]}, [read({"nni_vlan": None})], [], id="first elements"),
        pytest.param(
            {"vlans": None},
            {"vlans": [100]},
            [read({"vlan_id": None, "name": "n"})],
            [write({"name": "n"}), read({"vlan_id": None, "name": "n"})],
            id="first elements, beside another write",
        ),
        pytest.param({"tags": None}, {"tags": {"env": "a"}}, [read({"tags": {}})], [], id="first key"),
        pytest.param(
            {"logging": []},
            {"logging": [{"bucket": "logs"}]},
            [read({"logging": None})],
            [write({"name": "n"}), read({"logging": None})],
            id="first block",
        ),
        pytest.param(
            {"image": "jammy"},
            {"image": "noble"},
            [read({"image": {"id": "i-111"}})],
            [read([{"id": "i-222"}], "/images?label=noble", "update"), read({"image": {"id": "i-111"}})],
            id="label that was looked up and not sent",
        ),
        pytest.param(
            {"image": "jammy"},
            {"image": "noble"},
            [read({"image": {"id": "i-111"}})],
            [read([{"id": "i-111", "n": "jammy"}], "/images", "update"), read({"image": {"id": "i-111"}})],
            id="label, and a listing of the old one",
        ),
        pytest.param(
            {"key": "eu/k-111"},
            {"key": "us/k-111"},
            [read({"key": "k-111"})],
            [],
            id="only the zone of an id",
        ),
    ],
)
def test_it_fires_with_evidence_that_the_api_owns_the_attribute(before, after, earlier, now):
    assert silent_paths(before, after, earlier, now) == list(after)


@pytest.mark.parametrize(
    ("before", "after", "earlier", "now"),
    [
        pytest.param(
            {"force_destroy": False}, {"force_destroy": True}, [write({"public": False})], [], id="local flag"
        ),
        pytest.param(
            {"name": "db-one", "final_snapshot": "db-one"},
            {"name": "db-one", "final_snapshot": "last"},
            [write({"name": "db-one"})],
            [write({"name": "db-one"})],
            id="local text that equalled another attribute",
        ),
        pytest.param(
            {"force": True},
            {"force": False},
            [replace(write({"force": True}), operation=Operation("delete", "x_thing.a"))],
            [],
            id="flag that only a delete sends",
        ),
        pytest.param({"retries": 1}, {"retries": 2}, [write({"size": 1})], [], id="local number"),
        pytest.param(
            {"power": True},
            {"power": False},
            [write({"power": True})],
            [write({}, "/things/1/shutdown")],
            id="flag with its own endpoint",
        ),
        pytest.param(
            {"script": "old text"},
            {"script": "new text"},
            [write({"script": "b2xkIHRleHQ="})],
            [write({"script": "bmV3IHRleHQ="})],
            id="encoded",
        ),
        pytest.param(
            {"group": "old"},
            {"group": "new"},
            [write({"group": "old"})],
            [write({}, "/groups/new")],
            id="in path",
        ),
        pytest.param(
            {"tier": "basic"},
            {"tier": "gold"},
            [write({"tier": "basic"})],
            [write({"sku": "GOLD_1"})],
            id="inside",
        ),
        pytest.param(
            {"group": "old"},
            {"group": "new"},
            [write({"group": "old"})],
            [write({"group_id": 7}), read({"group": "new"})],
            id="sent by id",
        ),
        pytest.param(
            {"ids": [100, 200]}, {"ids": [100]}, [write({"ids": [100, 200]})], [write({}, "/x")], id="removal"
        ),
        pytest.param({"ids": [1, 2]}, {"ids": [2, 1]}, [write({"ids": [1, 2]})], [], id="reordered"),
        pytest.param(
            {"enabled": False},
            {"enabled": True},
            [read({"enabled": "on"}), read({"enabled": "off"})],
            [write({"enabled": "on"}), read({"enabled": "on"})],
            id="back to an earlier value in another spelling",
        ),
        pytest.param(
            {"size": 1},
            {"size": 2},
            [read({"size": 1024})],
            [write({"size": 2048}), read({"size": 1024})],
            id="other unit, and a read that lags",
        ),
        pytest.param(
            {"wait_for": "running"},
            {"wait_for": "healthy"},
            [read({"status": "running"})],
            [],
            id="local value that the API happens to say",
        ),
        pytest.param(
            {"group": "old"},
            {"group": "new"},
            [write({"group": "old"})],
            [write({"member": "thing-1"}, "/groups/new", by="x_membership.m")],
            id="sent for it by another resource",
        ),
        pytest.param(
            {"tier": "basic"},
            {"tier": "gold"},
            [write({"tier": "basic"}), read({"tier": "basic"})],
            [write({"sku": "X7"}), read({"status": "done"}, "/jobs/7", "update")],
            id="perhaps in another form, and only a job is polled",
        ),
        pytest.param(
            {"tier": "basic"},
            {"tier": "default"},
            [write({"name": "web", "tier": "basic"}), read({"name": "web", "tier": "basic"})],
            [write({"name": "web"}), read({"name": "web"})],
            id="reset by being left out",
        ),
        pytest.param({"note": None}, {"note": ""}, [read({"note": ""})], [], id="null to empty"),
        pytest.param(
            {"tags": ["keep", "drop"]},
            {"tags": ["keep"]},
            [read({"tags": ["keep", "drop"]})],
            [read({"tags": ["keep", "drop"]}), write({"tags": ["keep"]}), read({"tags": ["keep"]})],
            id="read before the write",
        ),
        pytest.param(
            {"tags": ["keep", "drop"]},
            {"tags": ["keep"]},
            [read({"tags": ["keep", "drop"]})],
            [write({"tags": ["keep"]}), read({"tags": ["keep", "drop"]}), read({"tags": ["keep"]})],
            id="poll until the element is gone",
        ),
        pytest.param(
            {"public": False},
            {"public": True},
            [read({"public": None})],
            [write({"public": {}}), read({"public": {}})],
            id="true as an empty object",
        ),
        pytest.param(
            {"public": True},
            {"public": False},
            [read({"public": {}})],
            [write({"public": None}), read({"public": None})],
            id="false as no object",
        ),
        pytest.param(
            {"public": True},
            {"public": False},
            [read({"public": {}})],
            [write({"private": {}}), read({"public": {}})],
            id="false as the other choice, and a read that lags",
        ),
        pytest.param(
            {"image": "jammy"},
            {"image": "noble"},
            [write({"image": "jammy"})],
            [write({"image_id": "i-222"})],
            id="label as its id",
        ),
        pytest.param(
            {"image": "jammy"},
            {"image": "noble"},
            [write({"image": "jammy"})],
            [read([{"id": "i-222", "label": "noble"}], "/images", "plan"), write({"source": "i-222"})],
            id="label as its id, under another name",
        ),
        pytest.param(
            {"image": "i-111"},
            {"image": "jammy"},
            [read({"image": {"id": "i-111"}})],
            [read([{"id": "i-111"}], "/images?label=jammy", "update"), read({"image": {"id": "i-111"}})],
            id="label of the id that it already has",
        ),
        pytest.param(
            {"image": "jammy"},
            {"image": "eu/i-111"},
            [read({"image": {"id": "i-111"}})],
            [read({"image": {"id": "i-111"}})],
            id="id of the label that it already has, with a zone",
        ),
        pytest.param(
            {"label": "old"},
            {"label": "new"},
            [write({"title": "old"})],
            [write({"title": "22af645d"})],
            id="another form, in the field that carried the old value",
        ),
        pytest.param(
            {"vlans": []},
            {"vlans": [7]},
            [read({"nni_vlan": None})],
            [write({"vnid": "7"}, "/circuits/1"), read({"nni_vlan": None})],
            id="first elements, under another name",
        ),
        pytest.param(
            {"timeout": None}, {"timeout": 5}, [read({"idle_timeout": None})], [], id="local first value"
        ),
        pytest.param(
            {"triggers": None}, {"triggers": {"a": "b"}}, [read({"on_trigger": None})], [], id="a map"
        ),
        pytest.param({"options": []}, {"options": ["a"]}, [read({"dhcp_options": None})], [], id="a plural"),
        pytest.param(
            {"logging": []}, {"logging": [{"enabled": False}]}, [read({"logging": None})], [], id="block, off"
        ),
        pytest.param(
            {"size": "small"},
            {"size": "large"},
            [read({"size": "small"})],
            [
                read([{"name": "large", "href": "/flavors/77"}], "/flavors?name=large", "update"),
                write({"flavor": "/flavors/77"}),
                read({"size": "small"}),
            ],
            id="label as its link, and a read that lags",
        ),
        pytest.param(
            {"ignore": []}, {"ignore": ["size"]}, [read({"note": None})], [], id="local first elements"
        ),
    ],
)
def test_it_stays_quiet_without_that_evidence_or_with_a_sign_of_arrival(before, after, earlier, now):
    assert silent_paths(before, after, earlier, now) == []


@pytest.mark.parametrize(
    ("held", "change", "sent"),
    [
        pytest.param({"public": True}, {"public": False}, {"metadata": {}}, id="an unrelated empty object"),
        pytest.param(
            {"public": True, "tags": {"env": "dev"}},
            {"public": False, "tags": {}},
            {"tags": {}},
            id="no tags",
        ),
        pytest.param(
            {"hook_url": "https://a.test/old", "hook_name": "one"},
            {"hook_url": "https://a.test/new", "hook_name": "two"},
            {"hook_name": "two"},
            id="a like name that changes",
        ),
        pytest.param(
            {"host": "db.old", "hostname": "web"}, {"host": "db.new"}, {"hostname": "web"}, id="a like name"
        ),
        pytest.param(
            {"image": "repo/old", "name": "web"}, {"image": "repo/web"}, None, id="its last segment"
        ),
        pytest.param(
            {"to": "old.test:80", "port": 8080}, {"to": "new.test:8080"}, {"port": 8080}, id="its port"
        ),
        pytest.param({"alias": "old", "name": "web"}, {"alias": "web"}, {"name": "web"}, id="an equal value"),
        pytest.param({"public": None, "other": 1}, {"public": True}, None, id="a first flag"),
    ],
)
def test_another_attribute_or_field_does_not_hide_a_dropped_one(held, change, sent):
    now = [write(sent), read(held | sent)] if sent else [read(held, during="update")]

    assert silent_paths(held, held | change, [write(held), read(held)], now) == [next(iter(change))]


RULES = [{"port": 80, "to": "web"}, {"port": 22, "to": "ssh"}]


@pytest.mark.parametrize(
    ("items", "now", "is_silent"),
    [
        pytest.param([100, 200], [], True, id="no write"),
        pytest.param(RULES, [], True, id="blocks"),
        pytest.param([100, 200], [write({"items": [100, 200]})], True, id="sorted before it is sent"),
        pytest.param(
            [100, 200],
            [write({"items": [100, 200], "token": "7f3a9c1e"}), read({"items": [100, 200]})],
            True,
            id="sorted, beside something new",
        ),
        pytest.param([100, 200], [write({"id": "thing-1"})], True, id="left out of the write"),
        pytest.param([100, 200], [write({"items": [200, 100]})], False, id="sent"),
        pytest.param(RULES, [write({"items": RULES[::-1]})], False, id="blocks sent"),
        pytest.param([100, 200], [write({"vnid": 100}), write({"vnid": 200})], False, id="one by one"),
        pytest.param([100, 200], [write({}, "/things/1/reverse")], False, id="endpoint of its own"),
    ],
)
def test_a_swap_counts_only_in_a_list_that_is_declared_ordered(items, now, is_silent):
    swap = {"items": items}, {"items": items[::-1]}, [write({"items": items}), read({"items": items})], now

    assert silent_paths(*swap, ordered=["x_thing.*.items"]) == ["items"] * is_silent
    assert silent_paths(*swap, ordered=["*.other"]) == []


@pytest.mark.parametrize(
    ("earlier", "now", "more", "is_told"),
    [
        pytest.param([read({})], [], {}, True, id="no write"),
        pytest.param([read({})], [write({})], {}, False, id="a write"),
        pytest.param([read({"keep": False})], [], {}, False, id="a finding"),
        pytest.param([write({}, by="y_other.b")], [], {}, False, id="only another object has an API"),
        pytest.param([replace(read({}), operation=None)], [], {}, False, id="a call that may be another's"),
        pytest.param(
            [read({})], [], {"allowances": [Allowance("silent-update", "*.keep")]}, False, id="allowed"
        ),
    ],
)
def test_an_update_with_no_write_and_no_finding_leaves_a_notice(earlier, now, more, is_told):
    step = update_step({"keep": False}, {"keep": True}, earlier, now, **more)

    list(silent_update.check(step))

    notice = (
        "x_thing.a: keep changed in step 2, but Update sent nothing. "
        "If only the provider uses it, allow silent-update:x_thing.a.keep"
    )
    assert step.notices == [notice] * is_told
