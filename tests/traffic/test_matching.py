import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from urllib3 import encode_multipart_formdata

from pytest_tfacc.model.http import Request
from pytest_tfacc.traffic.meaning import is_read, meaning_of

JSON, FORM, XML = "application/json", "application/x-www-form-urlencoded", "text/xml; charset=utf-8"


def post(body="", content_type=JSON, target="/", **headers):
    pairs = (
        ("Content-Type", content_type),
        *((name.replace("_", "-"), value) for name, value in headers.items()),
    )
    return Request(
        "POST", f"https://api.test{target}", pairs, body if isinstance(body, bytes) else body.encode()
    )


def multipart(**fields):
    return post(*encode_multipart_formdata(fields))


def matches(one, other):
    return meaning_of(one).key == meaning_of(other).key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (post('{"a": 1, "b": "é"}'), post('{"b":"\\u00e9","a":1.0}\n')),
        (
            post('{"a":1,"b":2}', "application/x-amz-json-1.1"),
            post('{"b":2,"a":1}', "application/vnd.api+json"),
        ),
        (post('{"a":1,"b":2}', FORM), post('{"b":2,"a":1}')),
        (post("a=1&b=x+y", FORM), post("b=x%20y&a=1", FORM)),
        (post('<a x="1" y="2"><b>1</b><c/></a>', XML), post('<a y="2" x="1">\n <c></c>\n <b>1</b></a>', XML)),
        (post(target="/a%20b%3Ac?x=1&y=2"), post(target=":8443/a%20b:c?y=2&x=1")),
        (multipart(a="1", f=("f.bin", b"\xff")), multipart(f=("f.bin", b"\xff"), a="1")),
    ],
)
def test_requests_that_mean_the_same_match(one, other):
    assert matches(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (post('{"a": 1}'), post('{"a": true}')),
        (post('{"a": 1}'), post('{"a": "1"}')),
        (post('{"a": null}'), post("{}")),
        (post("[1, 2]"), post("[2, 1]")),
        (post("0.10000000000000000001"), post("0.1")),
        (post("{broken"), post("{ broken")),
        (post("a=&b=1", FORM), post("b=1", FORM)),
        (post("<a><b>1</b></a>", XML), post("<a><b>2</b></a>", XML)),
        (post(b"\xff"), post(b"\xfe")),
        (post(target="/a%2Fb"), post(target="/a/b")),
        (post(target="/?x=1&x=2"), post(target="/?x=2")),
        (post(target="/?tagging"), post(target="/?versioning")),
        (post("{}", X_Amz_Target="S.Start"), post("{}", X_Amz_Target="S.Stop")),
        (multipart(f=("f.bin", b"\xff")), multipart(f=("f.bin", b"\xfe"))),
        (multipart(f=("f.bin", b"1")), multipart(f=("g.bin", b"1"))),
    ],
)
def test_requests_that_differ_do_not_match(one, other):
    assert not matches(one, other)


@pytest.mark.parametrize(
    "request_",
    [
        post("[" * 100_000),
        post("[" * 500 + "]" * 500),
        post("<a>" * 5000 + "</a>" * 5000, XML),
        post('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', XML),
    ],
)
def test_a_body_that_nests_too_deeply_or_defines_entities_is_compared_as_text(request_):
    assert meaning_of(request_).body == request_.text


DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


@given(DATA)
def test_the_layout_of_json_never_matters(data):
    assert matches(
        post(json.dumps(data)), post(json.dumps(data, indent=1, sort_keys=True, ensure_ascii=False))
    )


@given(st.binary(), st.sampled_from([JSON, FORM, XML, "", "multipart/form-data; boundary=a"]))
def test_any_body_has_a_meaning(body, content_type):
    assert matches(post(body, content_type), post(body, content_type))


def test_a_hook_can_drop_a_field(rig):
    def meaning(request):
        return meaning_of(request).without("nonce")

    with rig.recording():
        rig.send("POST /a?nonce=1", {"items": [{"nonce": 1, "size": 1}]})
    rig.replay(meaning=meaning)
    assert not rig.send("POST /a?nonce=2", {"items": [{"nonce": 2, "size": 2}]}).ok
    assert rig.send("POST /a?nonce=2", {"items": [{"nonce": 2, "size": 1}]}).ok


@pytest.mark.parametrize(
    "request_",
    [
        Request("GET", "https://api.test/servers?LastAction=Delete"),
        Request("HEAD", "https://api.test/"),
        post("{}", X_Amz_Target="DynamoDB_20120810.BatchGetItem"),
        post("Action=DescribeVpcs&Version=2016-11-15", FORM),
        post("Action=AssumeRole&Version=2011-06-15", FORM),
        post('{"query": "# who\\nquery Me { me { id } }"}', target="/graphql"),
        post('{"query": "{ me { id } }", "variables": {}}', target="/graphql"),
        post('{"jsonrpc": "2.0", "method": "host.get"}'),
        post(target="/v1/projects/p:getIamPolicy"),
        post(target="/twirp/acme.Users/ListUsers"),
        post(target="/api/conversations.list"),
        post(target="/index/_search"),
        post("grant_type=client_credentials", FORM, "/tenant/oauth2/v2.0/token"),
        post("{}", target="/v3/auth/tokens"),
        post("{}", target="/v1/auth/approle/login"),
    ],
    ids=lambda request: f"{request.url} {request.text}",
)
def test_reads_are_recognised(request_):
    assert is_read(request_)


@pytest.mark.parametrize(
    "request_",
    [
        Request("DELETE", "https://api.test/getThing"),
        Request("GET", "https://api.test/?Action=DeleteVpc"),
        post("{}", X_Amz_Target="AmazonSSM.PutParameter"),
        post("{}", X_Amz_Target="Users.GetOrCreateUser"),
        post("{}", X_Amz_Target="Queue.Listen"),
        post("Action=CreateVpc&Version=2016-11-15", FORM),
        post('{"Action": "ListBucket"}', target="/policies"),
        post('{"query": "query A { a } mutation B { b }"}', target="/graphql"),
        post('{"query": "{job=\\"api\\"}", "name": "errors"}', target="/alerts"),
        post('{"query": "{job=\\"api\\"}"}', target="/alerts"),
        post(target="/list-items"),
        post(target="/v1/projects/p:setIamPolicy"),
        post("{}", target="/tokens"),
        post('{"grant_type": "implicit"}', target="/oauth/clients"),
    ],
    ids=lambda request: f"{request.url} {request.text}",
)
def test_writes_are_not_taken_for_reads(request_):
    assert not is_read(request_)
