"""Headers that carry an object's attributes are fields of a request, and of its answer."""

import re

import pytest

from pytest_tfacc.secrets.origins import Origin

OBJECT = "https://site.s3.amazonaws.com/page"
SENT = {
    "x-amz-acl": "private",
    "x-amz-meta-team": "storage",
    "x-amz-tagging": "a=1&b=2",
    "Content-Type": "text/html",
    "Cache-Control": "no-cache",
}


def put(rig, headers):
    return rig.send(f"PUT {OBJECT}", data=b"hello", headers=headers)


@pytest.mark.parametrize("name", SENT)
def test_a_changed_or_dropped_attribute_is_a_miss(rig, name):
    with rig.recording():
        put(rig, SENT | {"X-Amz-Date": "then"})
    recorder = rig.replay()
    assert not put(rig, SENT | {name: "other"}).ok
    assert not put(rig, SENT | {name: None}).ok
    assert put(rig, SENT | {"X-Amz-Date": "now", "x-amz-tagging": "b=2&a=1"}).ok
    changed, dropped = recorder.end_step()
    assert f"+ {name.lower()}: other" in changed.evidence
    assert f"- {name.lower()}: {SENT[name]}" in dropped.evidence


def test_a_cassette_that_kept_no_such_header_still_replays(rig):
    with rig.recording():
        put(rig, SENT)
    rig.cassette.write_text(re.sub(r" +X-Amz-.*\n", "", rig.cassette.read_text()))
    rig.replay()
    assert put(rig, SENT).ok


def test_reads_in_two_namespaces_are_two_reads(rig):
    with rig.recording():
        for name in "ab":
            rig.get("/v1/mounts", says=name, headers={"X-Vault-Namespace": name})
    rig.replay()
    assert [rig.get("/v1/mounts", headers={"X-Vault-Namespace": name}) for name in "bab"] == list("bab")


def test_secrets_placeholders_and_random_values_are_replaced_in_them(rig):
    def headers(pin, account, pet):
        return {"x-amz-meta-pin": pin, "x-amz-meta-key": f"arn:{account}:key", "x-amz-meta-pet": pet}

    recorded, replayed = headers("p1n4", "1111", "able-rodent"), headers("p2n5", "2222", "glad-turtle")
    with rig.recording(placeholders={"account": "1111"}) as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, ["p1n4", "able-rodent"])
        recorder.redactor.add_sensitive(["p1n4"])
        rig.server.says({}, headers=recorded.items())
        put(rig, recorded)
    assert not re.search("p1n4|:1111", rig.cassette.read_text())
    rig.replay(placeholders={"account": "2222"})
    assert replayed.items() <= put(rig, replayed).headers.items()


def test_a_stored_object_keeps_the_headers_that_are_noise_elsewhere(rig):
    noise = {"Cache-Control": "no-cache", "X-Trace": "1"}
    with rig.recording():
        rig.server.says({}, headers=noise.items())
        rig.get("/listing")
        rig.server.says({}, headers=[*noise.items(), ("ETag", "1"), ("x-amz-meta-duration", "90")])
        rig.get(OBJECT)
    rig.replay()
    assert not noise.keys() & set(rig.send("GET /listing").headers)
    headers = rig.send(f"GET {OBJECT}").headers
    assert (headers["Cache-Control"], headers["x-amz-meta-duration"]) == ("no-cache", "90")


def test_a_cookie_keeps_its_name_and_loses_its_value(rig):
    with rig.recording():
        rig.server.says({}, headers=[("Set-Cookie", "csrf=4f9a1c77; Max-Age=60")])
        rig.get("/login")
        rig.server.says({})
        rig.get("/login")
    text = rig.cassette.read_text()
    assert ("4f9a1c77" not in text, text.count("/login")) == (True, 1)
    rig.replay()
    assert rig.send("GET /login").cookies["csrf"] == "REDACTED"
