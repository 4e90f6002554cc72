"""Each way in which a request may differ from its recording, and the changes that must still be noticed."""

import json
import time
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.cassettes.renaming import as_recorded, like_before
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.replay.matcher import MatchOptions, sorted_lists, with_lists
from pytest_tfacc.secrets.origins import Origin

OLD_NAME, NEW_NAME = "web-20260101120000123400000001", "web-20270202130000567800000001"


def echo(request):
    return 200, [("Content-Type", request.header("content-type") or "text/plain")], request.body


def numbered(*tags):
    return {
        f"Tags.member.{number}.{part}": text
        for number, tag in enumerate(tags, 1)
        for part, text in zip(("Key", "Value"), tag, strict=True)
    }


def as_xml(*tags):
    items = "".join(f"<Tag><Key>{key}</Key><Value>{value}</Value></Tag>" for key, value in tags)
    return {"data": f"<Tagging>{items}</Tagging>", "headers": {"Content-Type": "application/xml"}}


TAGGED = {
    "json": lambda *tags: {"body": {"Tags": [{"Key": key, "Value": value} for key, value in tags]}},
    "form": lambda *tags: {"data": numbered(*tags)},
    "query": lambda *tags: {"params": numbered(*tags)},
    "xml": as_xml,
}
A, B, C = ("a", "1"), ("b", "2"), ("c", "3")


@pytest.mark.parametrize("tagged", TAGGED.values(), ids=TAGGED)
def test_a_list_matches_in_any_order_and_in_no_other_way(rig, tagged):
    with rig.recording():
        rig.send("POST /things", **tagged(A, B, C))

    rig.replay()
    for changed in ([A, B], [A, B, C, C], [A, A, C], [("a", "2"), ("b", "1"), C], [C, B, ("a", "9")]):
        assert rig.send("POST /things", **tagged(*changed)).status_code == 400
    assert rig.send("POST /things", **tagged(C, A, B)).ok

    rig.replay(match_options=MatchOptions(any_order=False))
    assert rig.send("POST /things", **tagged(C, A, B)).status_code == 400
    assert rig.send("POST /things", **tagged(A, B, C)).ok


def test_the_order_of_a_path_and_of_numbered_names_always_matters(rig):
    with rig.recording():
        rig.send("PUT /a/b", {"ports.80": "open", "ports.443": "shut", "list": [1, 2]})
    rig.replay()
    assert not rig.send("PUT /b/a", {"ports.80": "open", "ports.443": "shut", "list": [1, 2]}).ok
    assert not rig.send("PUT /a/b", {"ports.80": "shut", "ports.443": "open", "list": [1, 2]}).ok


def test_a_read_is_one_read_in_any_order(rig):
    with rig.recording():
        rig.get("/things?id=1&id=2", says="before")
        rig.next_step()
        rig.send("PUT /things/1", {})
        rig.get("/things?id=2&id=1", says="after")
    rig.replay()
    assert rig.get("/things?id=2&id=1") == "before"
    rig.next_step()
    rig.send("PUT /things/1", {})
    assert rig.get("/things?id=1&id=2") == "after"


def test_reads_whose_order_changed_the_response_stay_apart(rig):
    with rig.recording():
        rig.get("/things?sort=a&sort=b", says="by a")
        rig.get("/things?sort=b&sort=a", says="by b")
    rig.replay()
    assert [rig.get("/things?sort=b&sort=a"), rig.get("/things?sort=a&sort=b")] == ["by b", "by a"]


@given(st.lists(st.tuples(st.text(max_size=3), st.text(max_size=3)), min_size=1, max_size=12), st.data())
def test_numbered_fields_are_equal_just_when_they_hold_the_same_pairs(tags, data):
    other = data.draw(st.permutations(tags) | st.lists(st.sampled_from(tags), min_size=1))
    one, two = (sorted_lists(with_lists(numbered(*each))) for each in (tags, other))
    assert (one == two) == (sorted(tags) == sorted(other))


def test_an_idempotency_token_may_differ_but_not_go_and_comes_back(rig):
    old, new = str(uuid.uuid4()), str(uuid.uuid4())
    with rig.recording():
        rig.send("POST /secrets", {"ClientRequestToken": old, "size": 1}, says={"VersionId": old})
        rig.get(f"/secrets/{old}", says={"VersionId": old})
    rig.replay()
    assert not rig.send("POST /secrets", {"size": 1}).ok
    assert not rig.send("POST /secrets", {"ClientRequestToken": new, "size": 2}).ok
    assert rig.send("POST /secrets", {"ClientRequestToken": new, "size": 1}).json() == {"VersionId": new}
    assert rig.get(f"/secrets/{new}") == {"VersionId": new}
    assert rig.get(f"/secrets/{uuid.uuid4()}") == "miss"


def test_a_token_that_the_test_chose_or_the_api_handed_out_must_match(rig):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.GIVEN, ["my-own-token"])
        rig.send("POST /disks", {"CreationToken": "my-own-token"}, says={"job": "job-12345678"})
        rig.get("/jobs?requestId=job-12345678", says="done")
    rig.replay()
    assert not rig.send("POST /disks", {"CreationToken": "other-token!"}).ok
    assert rig.get("/jobs?requestId=job-87654321") == "miss"


def test_signed_polls_are_one_read(rig):
    def poll(**options):
        return rig.get(f"/job?Timestamp={time.time()}&Signature={uuid.uuid4().hex}&Nonce=7", **options)

    with rig.recording():
        for status in ("waiting", "waiting", "waiting", "done"):
            poll(says={"status": status})
    rig.replay()
    assert [poll()["status"] for _ in range(3)] == ["waiting", "done", "done"]


def test_the_present_time_may_differ_and_another_time_may_not(rig):
    def body(now, expires="2031-01-01T00:00:00Z"):
        return {"sent": now, "note": f"made at {now}", "expires": expires}

    rig.server.reply = echo
    with rig.recording():
        rig.send("POST /keys", body(datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")))
    rig.replay()
    later = (datetime.now(UTC) + timedelta(minutes=1)).strftime("%Y-%m-%dT%H:%M:%SZ")
    assert not rig.send("POST /keys", body(later, expires="2032-01-01T00:00:00Z")).ok
    assert rig.send("POST /keys", body(later)).json() == body(later)


def test_json_rpc_ids_come_back_as_sent(rig):
    with rig.recording():
        rig.send("POST /rpc", {"jsonrpc": "2.0", "method": "host.get", "id": 1}, says={"id": 1, "result": 1})
    rig.replay()
    answer = rig.send("POST /rpc", {"jsonrpc": "2.0", "method": "host.get", "id": 5})
    assert answer.json() == {"id": 5, "result": 1}


def test_a_generated_name_is_replaced_throughout_and_keeps_its_prefix(rig):
    def create(name, *tags):
        return rig.send("POST /roles", {"name": name, "tags": [*tags]})

    with rig.recording():
        rig.server.says({"arn": f"role/{OLD_NAME}"}, headers=[("Location", f"/roles/{OLD_NAME}")])
        create(OLD_NAME, "a", OLD_NAME)
        rig.get(f"https://{OLD_NAME}.example.test/", says=[OLD_NAME])
    recorder = rig.replay()
    for changed in (NEW_NAME.replace("web", "app"), "web-fixed", NEW_NAME + "-x"):
        assert not create(changed, changed, "a").ok
    assert not create(NEW_NAME, OLD_NAME, "a").ok
    created = create(NEW_NAME, NEW_NAME, "a")
    assert (created.json(), created.headers["Location"]) == (
        {"arn": f"role/{NEW_NAME}"},
        f"/roles/{NEW_NAME}",
    )
    assert rig.get(f"https://{NEW_NAME}.example.test/") == [NEW_NAME]
    assert rig.get(f"https://{OLD_NAME}.example.test/") == "miss"
    assert len(recorder.end_step()) == 5


def test_twins_with_generated_names_keep_their_own_responses_in_another_order(rig):
    with rig.recording():
        for index in (1, 2):
            rig.send("POST /roles", {"name": f"{OLD_NAME[:-1]}{index}"}, says=index, by=f"create r.{index}")
    rig.replay()
    for index in (2, 1):
        assert (
            rig.send("POST /roles", {"name": f"{NEW_NAME[:-1]}{index}"}, by=f"create r.{index}").json()
            == index
        )


def test_a_short_random_number_is_replaced_only_where_it_was_sent(rig):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, ["42"])
        says = {"priority": 42, "name": "rule-42", "at": "10:42:00", "size": 42}
        rig.send("POST /rules", {"priority": 42, "name": "rule-42"}, says=says)
    rig.replay()
    assert not rig.send("POST /rules", {"priority": 7, "name": "rule-8"}).ok
    answer = rig.send("POST /rules", {"priority": 7, "name": "rule-7"})
    assert answer.json() == says | {"priority": 7, "name": "rule-7"}


def test_a_default_that_the_provider_fills_in_must_match(rig):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.ONLINE, ["Standard", "AES256"])
        rig.send("POST /disks", {"tier": "Standard", "cipher": "AES256"})
    rig.replay()
    assert not rig.send("POST /disks", {"tier": "Advanced", "cipher": "AES256"}).ok
    assert not rig.send("POST /disks", {"tier": "Standard", "cipher": "AES128"}).ok


def test_a_volatile_field_may_change_but_not_go(rig):
    rig.server.reply = echo
    with rig.recording():
        rig.send("POST /things", {"meta": {"traceTag": "abc"}, "size": 1})
    rig.replay(match_options=MatchOptions(volatile_fields=("trace*",)))
    assert not rig.send("POST /things", {"meta": {}, "size": 1}).ok
    assert not rig.send("POST /things", {"meta": {"traceTag": "xyz"}, "size": 2}).ok
    assert rig.send("POST /things", {"meta": {"traceTag": "xyz"}, "size": 1}).json()["meta"] == {
        "traceTag": "xyz"
    }


def test_a_diff_leaves_out_what_may_differ(rig):
    with rig.recording():
        rig.send("POST /things", {"ClientToken": "a" * 9, "name": OLD_NAME, "tags": ["a", "b"], "size": 1})
    recorder = rig.replay()
    rig.send("POST /things", {"ClientToken": "b" * 9, "name": NEW_NAME, "tags": ["b", "a"], "size": 2})
    (finding,) = recorder.end_step()
    changes = [line for line in finding.evidence.splitlines() if line[0] in "+-"]
    assert changes == ['-   "size": 1,', '+   "size": 2,']


def test_a_cassette_replays_under_other_placeholders(rig):
    def create(project, number, owner):
        body = {"parent": f"projects/{project}", "number": number, "other": "xp-1x"}
        return rig.send(f"POST https://{project}.example.test/{project}/disks", body, params={"as": owner})

    rig.server.reply = echo
    with rig.recording(placeholders={"project": "p-1", "number": "4711", "owner": "ann@example.test"}):
        create("p-1", 4711, "ann@example.test")
    assert not any(value in rig.cassette.read_text() for value in ("/p-1", "4711", "ann%40"))
    rig.replay(placeholders={"project": "another", "number": "12", "owner": "ci+bot@example.test"})
    assert not create("p-1", 4711, "ann@example.test").ok
    answer = create("another", 12, "ci+bot@example.test")
    assert answer.json() == {"parent": "projects/another", "number": 12, "other": "xp-1x"}
    with pytest.raises(UsageError, match=r"test_it.yaml: .* placeholder `project`, which the settings lack"):
        rig.replay()


def test_a_changed_secret_is_a_miss_that_shows_neither(rig):
    with rig.recording() as recorder:
        rig.send("PUT /users/1", {"value": "first-password"})
        recorder.redactor.add_sensitive(["first-password"])
    recorder = rig.replay()
    assert not rig.send("PUT /users/1", {"value": "other-password"}).ok
    assert rig.send("PUT /users/1", {"value": "first-password"}).ok
    (finding,) = recorder.end_step()
    assert "differ only in a secret value" in finding.evidence
    assert "-password" not in str(finding) + rig.cassette.read_text()


def test_a_secret_from_the_environment_or_from_chance_may_change(rig):
    with rig.recording(env={"DB_PASSWORD": "real-password"}) as recorder:
        rig.send("PUT /users/1", {"one": "real-password", "two": "user:rAnd0m-9x8y"})
        recorder.redactor.origins.note(Origin.OFFLINE, ["rAnd0m-9x8y"])
        recorder.redactor.origins.note(Origin.GIVEN, ["real-password", "user:rAnd0m-9x8y"])
        recorder.redactor.add_sensitive(["real-password", "user:rAnd0m-9x8y"])
    rig.replay()
    assert rig.send("PUT /users/1", {"one": "dummy", "two": "user:0ther-1a2b3"}).ok


def test_a_secret_that_only_the_api_knows_can_be_given_a_value_for_replay(rig):
    with rig.recording():
        rig.send("POST /keys", {}, says={"privateKey": "-----REAL KEY-----"})
        rig.send("PUT /hosts/1", {"key": "-----REAL KEY-----"})
    rig.replay(replay_secrets={"privateKey": "-----DUMMY\nKEY-----"})
    key = rig.send("POST /keys", {}).json()["privateKey"]
    assert key == "-----DUMMY\nKEY-----"
    assert rig.send("PUT /hosts/1", {"key": key}).ok


def test_a_sensitive_document_may_be_sent_as_structure(rig):
    document = {"login": "first-password", "port": 5432}
    with rig.recording() as recorder:
        rig.send("PUT /secrets/1", document)
        recorder.redactor.add_sensitive([json.dumps(document), "first-password"])
    assert "first-password" not in rig.cassette.read_text()
    rig.replay()
    assert rig.send("PUT /secrets/1", document).ok


def test_a_sensitive_region_does_not_stop_a_recording(rig):
    with rig.recording() as recorder:
        rig.send("PUT https://ssm.us-east-1.example.test/", {"value": "us-east-1"})
        recorder.redactor.add_sensitive(["us-east-1"])
    rig.replay()
    assert rig.send("PUT https://ssm.us-east-1.example.test/", {"value": "us-east-1"}).ok


def test_recording_again_changes_one_line_and_loses_nothing(rig):
    def record():
        with rig.recording() as recorder:
            made = {
                "id": f"vpc-0{uuid.uuid4().hex[:16]}",
                "name": recorder.name,
                "at": datetime.now().isoformat(),
            }
            rig.send("POST /vpcs", {"name": recorder.name}, says=made | {"requestId": uuid.uuid4().hex})
            rig.get(f"/vpcs/{made['id']}", says=made)
        return made, rig.cassette.read_text().splitlines()

    _, earlier = record()
    for _ in range(2):
        made, lines = record()
        assert [line.split()[0] for line in lines if line not in earlier] == ["renamed:"]
        earlier = lines
    assert rig.replay().name == made["name"]
    rig.send("POST /vpcs", {"name": made["name"]})
    assert rig.get(f"/vpcs/{made['id']}") == made


TOKENS = st.sampled_from(
    ["0000aaaa", "0000aaaa1", "1111bbbb", "tfacc-abcdefabcd", "2026-01-01T10:00:00", "-", " ", "\n"]
)


@given(st.lists(TOKENS), st.lists(TOKENS))
def test_renaming_can_always_be_undone(new, old):
    text = "tfacc:\n" + "".join(new)
    assert as_recorded(like_before(text, "tfacc:\n" + "".join(old))) == text


def test_a_search_by_name_prefix_shows_the_write_to_its_own_object(rig):
    def describe(name, days=None):
        return rig.send("POST /?Action=DescribeGroups", {"groupNamePrefix": name}, says=days).json()

    with rig.recording():
        describe("a", 1)
        rig.next_step()
        for name in "ab":
            rig.send("POST /?Action=PutRetention", {"groupName": name}, says={})
        describe("a", 3)
    rig.replay()
    rig.next_step()
    rig.send("POST /?Action=PutRetention", {"groupName": "a"})
    assert describe("a") == 3
