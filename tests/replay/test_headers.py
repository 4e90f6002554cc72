"""Credentials, preconditions, the scheme and tenants: what a request needs besides its meaning."""

import re
import uuid

import pytest

from tests.support.rig import API

SECRET, OTHER = "token-4f9a1c77e2", "dummy-0b3d5e66a1"


def evidence(recorder):
    (finding,) = recorder.end_step()
    return finding.evidence


@pytest.mark.parametrize("line", ["GET /things/1", "PUT /things/1"])
@pytest.mark.parametrize(
    ("name", "scheme"), [("Authorization", "Bearer "), ("X-Api-Key", ""), ("Private-Token", "")]
)
def test_a_credential_may_change_and_may_not_go(rig, line, name, scheme):
    with rig.recording():
        rig.send(line, headers={name: scheme + SECRET})
    assert SECRET not in rig.cassette.read_text()
    for dropped in ({}, {name: scheme.strip()}):
        recorder = rig.replay()
        assert not rig.send(line, headers=dropped).ok
        assert f"no credential in its {name} header" in evidence(recorder)
    for changed in ({name: scheme + OTHER}, {"X-Auth-Token": OTHER}):
        rig.replay()
        assert rig.send(line, headers=changed).ok


def test_a_session_token_may_go_and_one_of_two_credentials_may_not(rig):
    both = {"Authorization": SECRET, "X-Api-Key": SECRET}
    with rig.recording():
        rig.send("GET /a", headers=both | {"X-Amz-Security-Token": SECRET, "Cookie": "a=b"})
    rig.replay()
    assert rig.send("GET /a", headers=both).ok
    assert not rig.send("GET /a", headers={"X-Api-Key": SECRET}).ok


def test_a_client_that_waits_for_a_challenge_gets_it_each_time(rig):
    with rig.recording():
        rig.send("GET /a", status=401, by="refresh a.a")
        rig.send("GET /a", says={}, headers={"Authorization": SECRET}, by="refresh a.a")
    rig.replay()
    for _ in range(2):
        assert rig.send("GET /a").status_code == 401
        assert rig.send("GET /a", headers={"Authorization": OTHER}).status_code == 200


def test_a_cassette_without_notes_asks_for_no_header(rig):
    with rig.recording():
        rig.send("PUT /a", headers={"Authorization": SECRET, "If-Match": '"v1"'})
    rig.cassette.write_text(re.sub(r" +with: .*\n", "", rig.cassette.read_text()))
    rig.replay()
    assert rig.send("PUT /a").ok


@pytest.mark.parametrize(("name", "value"), [("If-Match", '"v1"'), ("If-None-Match", "*")])
@pytest.mark.parametrize("wrong", ['"v0"', None])
def test_a_precondition_must_be_the_recorded_one(rig, name, value, wrong):
    with rig.recording():
        rig.send("PUT /a", headers={name: value})
    recorder = rig.replay()
    assert not rig.send("PUT /a", headers={name: wrong}).ok
    assert f"Its {name} header is {wrong or 'missing'}, and was {value} when recorded." in evidence(recorder)
    rig.replay()
    assert rig.send("PUT /a", headers={name: value}).ok


def test_operations_that_change_places_exchange_their_entity_tags(rig):
    def add(rule, tag):
        return rig.send("POST /lists/1/rules", rule, headers={"If-Match": tag}, by=f"create rule.{rule}").ok

    with rig.recording():
        add("a", "v1"), add("b", "v2")
    rig.replay()
    assert [add("b", "v0"), add("b", "v1"), add("a", "v2")] == [False, True, True]
    rig.replay()
    assert [add("a", "v1"), add("b", "v1")] == [True, False]


@pytest.mark.parametrize("method", ["GET", "PUT"])
def test_https_may_not_turn_into_http(rig, method):
    plain = API.replace("https", "http")
    with rig.recording():
        rig.send(f"{method} /a")
        rig.send(f"{method} {plain}/b")
    recorder = rig.replay()
    assert not rig.send(f"{method} {plain}/a").ok
    assert rig.send(f"{method} /b").ok
    assert "sent over http, and recorded over https" in evidence(recorder)


@pytest.mark.parametrize("condition", [{"If-None-Match": '"v1"'}, {"If-Modified-Since": "yesterday"}])
def test_only_a_conditional_read_gets_a_304(rig, condition):
    with rig.recording():
        rig.server.says({"size": 1}, headers=[("ETag", '"v1"')])
        rig.send("GET /a")
        rig.next_step()
        rig.send("GET /a", says=b"", status=304, headers=condition)
        rig.send("GET /b", headers=condition)
    recorder = rig.replay()
    rig.next_step()
    assert rig.get("/a") == rig.get("/a", headers={"If-None-Match": '"v0"'}) == {"size": 1}
    assert rig.send("GET /a", headers=condition).status_code == 304
    assert rig.get("/b") == "miss"
    assert "only a 304 was recorded" in evidence(recorder)


def tenants_at_work(rig, name, values, order, *, live=False, known=True):
    """Each tenant writes the same to one path, and reads its own back."""
    for size in (1, 2):
        for tenant in order:
            sender = {"headers": {name: values[tenant]}, "by": f"update s.{tenant}" if known else None}
            before, after = ({"owner": tenant, "size": each} for each in (size - 1, size))
            assert rig.get("/settings/main", says=before if live else None, **sender) == before
            assert (
                rig.send("PUT /settings/main", size, says=after if live else None, **sender).json() == after
            )
            assert rig.get("/settings/main", **sender) == after
        rig.next_step()


@pytest.mark.parametrize("known", [True, False], ids=["in turn", "overlapping"])
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("X-Tenant", {"east": "east", "west": "west"}),
        ("Org", {"east": "1", "west": "2"}),
        ("X-Scope-OrgID", {"east": str(uuid.UUID(int=1)), "west": None}),
    ],
)
def test_each_tenant_gets_its_own_objects(rig, name, values, known):
    with rig.recording():
        tenants_at_work(rig, name, values, ["east", "west"], live=True, known=known)
    rig.replay()
    tenants_at_work(rig, name, values, ["west", "east"], known=known)


def test_tenants_that_differ_by_their_credentials_may_share_a_dummy(rig):
    with rig.recording():
        tenants_at_work(rig, "X-Api-Key", {"east": SECRET, "west": OTHER}, ["east", "west"], live=True)
    rig.replay()
    tenants_at_work(rig, "X-Api-Key", {"east": "dummy", "west": "dummy"}, ["west", "east"])


def test_a_write_to_the_wrong_tenant_misses(rig):
    with rig.recording():
        for tenant in ("east", "west"):
            rig.send("PUT /main", headers={"X-Tenant": tenant}, by=f"create s.{tenant}")
    rig.replay()
    sent = [
        rig.send("PUT /main", headers={"X-Tenant": "east"}, by=f"create s.{each}")
        for each in ("east", "west")
    ]
    assert [each.ok for each in sent] == [True, False]


@pytest.mark.parametrize("known", [True, False])
def test_request_ids_and_tokens_that_expire_make_no_tenants(rig, known):
    with rig.recording():
        for step in range(3):
            for number in range(4):
                headers = {
                    "X-Call": str(uuid.uuid4()),
                    "X-Seq": str(number),
                    "Authorization": f"{SECRET}{step}",
                }
                rig.get("/a", headers=headers, by="refresh a.a" if known else None)
            rig.next_step()
    assert "tenant" not in rig.cassette.read_text()
