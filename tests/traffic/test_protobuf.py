"""The protobuf codec, against the real protobuf library."""

import base64
import gzip
import uuid

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc import Request, Response
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES, PROTOBUF, decode
from pytest_tfacc.traffic.documents import document_of
from pytest_tfacc.traffic.meaning import meaning_of
from pytest_tfacc.traffic.protobuf import MAX_FIELDS, MAX_NESTING, write_message
from tests.traffic.protos import THINGS, Thing, enveloped, frame, thing

seeded = settings(max_examples=60, derandomize=True, deadline=None)
BARE, GRPC, WEB = "application/x-protobuf", "application/grpc", "application/grpc-web+proto"
KUBERNETES = "application/vnd.kubernetes.protobuf"
TRAILERS = frame(b"grpc-status: 0\r\n", 0x80)
# A label, how a message is wrapped and unwrapped, and where it then lies.
WRAPPINGS = {
    "bare": (BARE, bytes, bytes, ()),
    "grpc": (GRPC, frame, lambda body: body[5:], ()),
    "gzip": (GRPC, lambda raw: frame(raw, 1), lambda body: gzip.decompress(body[5:]), ()),
    "stream": (GRPC, lambda raw: frame(b"") + frame(raw), lambda body: body[10:], ("message 2",)),
    "web": (WEB, lambda raw: frame(raw) + TRAILERS, lambda body: body[5:].removesuffix(TRAILERS), ()),
    "web-text": (
        "application/grpc-web-text",
        lambda raw: base64.b64encode(frame(raw)) + base64.b64encode(TRAILERS),
        lambda body: base64.b64decode(body)[5:].removesuffix(TRAILERS),
        (),
    ),
    "kubernetes": (
        KUBERNETES,
        enveloped,
        lambda body: Thing.FromString(b'"' + body[18:-4]).blob,
        ("object",),
    ),
    "watch": (f"{KUBERNETES};stream=watch", lambda raw: frame(raw)[1:], lambda body: body[4:], ()),
}


def data_of(body, label=BARE):
    codec, data = decode(body, label)
    assert codec is PROTOBUF
    return data


def key_of(body, label=BARE):
    return meaning_of(Request("POST", "https://api.test/", (("Content-Type", label),), body)).key


@seeded
@given(THINGS)
def test_the_data_alone_gives_the_same_bytes(message):
    raw = message.SerializeToString()

    assert write_message(PROTOBUF.decode(raw, BARE)) == raw


@pytest.mark.parametrize("name", WRAPPINGS)
@settings(seeded, max_examples=15)
@given(THINGS)
def test_an_edit_changes_one_field_and_no_edit_changes_nothing(name, message):
    label, wrap, unwrap, place = WRAPPINGS[name]
    message.size, message.child.name = 7, "old"
    body = wrap(message.SerializeToString())
    document = document_of(Response(200, (("Content-Type", label),), body))

    edited = document.edited((*place, "2"), lambda old: -old)
    edited = edited.edited((*place, "12", "1"), lambda old: old * 70)

    assert document.edited((*place, "2"), int).body == body
    message.size, message.child.name = -7, "old" * 70
    read = Thing.FromString(unwrap(edited.body))
    assert read.SerializeToString(deterministic=True) == message.SerializeToString(deterministic=True)


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from(b'\0\x01\x02\x08\x0d\x10\x12\n "(a\x80\xff'), max_size=8).map(bytes))
def test_any_bytes_in_a_field_are_written_back_from_their_data_with_its_keys_sorted_or_marked(blob):
    data = data_of(thing(on=True, blob=blob))

    assert write_message(data) == thing(on=True, blob=blob)
    if isinstance(inner := data.get("4"), dict) and all(map(str.isdecimal, inner)):
        assert list(inner) == sorted(inner, key=int)


@settings(seeded, max_examples=200)
@given(st.binary(min_size=1, max_size=24), st.sampled_from([each[0] for each in WRAPPINGS.values()]))
def test_any_body_is_read_or_left_alone(body, label):
    codec, data = decode(body, label)

    assert codec.encode(data, body, label) == body if codec else isinstance(data, str)


def test_each_type_is_shown_as_a_reader_would_expect():
    body = thing(
        name="é", size=-2, on=True, blob=b"\xff", tags=["a", ""], ratio=0.1, weight=0.1, hash=5,
        labels={"k": "v"}, child={"name": "x"},
    )  # fmt: skip

    assert data_of(enveloped(body), KUBERNETES) == {
        "apiVersion": "v1",
        "kind": "Thing",
        "object": {
            "1": "é", "2": -2, "3": 1, "4": b"\xff", "5": ["a", ""], "7": {"double": 0.1},
            "8": {"float": 0.1}, "9": {"fixed64": 5}, "11": {"1": "k", "2": "v"}, "12": {"1": "x"},
        },
    }  # fmt: skip


@seeded
@given(st.uuids().map(str) | st.from_regex(r"[A-Za-z0-9/+_.-]{1,70}", fullmatch=True))
def test_a_name_is_text_and_a_message_around_it_is_a_message_whatever_its_letters(name):
    assert data_of(thing(name=name, child={"name": name})) == {"1": name, "12": {"1": name}}


def test_maps_match_in_any_order():
    one, other = thing(labels={"a": "1"}), thing(labels={"b": str(uuid.UUID(int=1))})

    assert key_of(one + other) == key_of(other + one)
    assert key_of(frame(one + other), GRPC) == key_of(frame(other + one, 1), GRPC)


@pytest.mark.parametrize(
    ("one", "other", "label"),
    [
        (thing(blob=b"\x08\x01\x10\x02"), thing(blob=b"\x10\x02\x08\x01"), BARE),
        (thing(blob=b"\x08\x01\x10\x02\x08\x03"), thing(blob=b"\x08\x01\x08\x03\x10\x02"), BARE),
        (thing(blob=b"\x08\x01"), thing(blob=b"\x08\x81\x00"), BARE),
        (thing(blob=b"\xff"), thing(blob=repr(b"\xff").encode()), BARE),
        (thing(tags=["a", "b"]), thing(tags=["b", "a"]), BARE),
        (thing(on=True), thing(on=True, child={}), BARE),
        (b"\x08\x01", b"\x0d\x01\0\0\0", BARE),
        (b"\x08\x01", b"\n\x011", BARE),
        (frame(b"\x08\x01") + frame(b"\x08\x02"), frame(b"\x08\x02") + frame(b"\x08\x01"), GRPC),
        (frame(b"") + TRAILERS, TRAILERS, WEB),
    ],
)
def test_different_bodies_differ(one, other, label):
    assert key_of(one, label) != key_of(other, label)


@pytest.mark.parametrize(
    ("body", "label"),
    [
        (thing(name="cut")[:-1], BARE),
        (frame(thing(name="cut"))[:-1], GRPC),
        (b"\x01\0\0\0\x06snappy", GRPC),
        (thing(blob=bytes(MAX_PARSED_BYTES)), BARE),
        (frame(thing(blob=bytes(MAX_PARSED_BYTES // 2)), 1) * 3, GRPC),
        (thing(blob=b"\x08\x01" * MAX_FIELDS), BARE),
        (thing(name="a"), "application/octet-stream"),
        (frame(b"{}"), "application/grpc+json"),
    ],
    ids=["cut", "cut frame", "snappy", "large", "bomb", "many fields", "no label", "not protobuf"],
)
def test_what_is_broken_or_past_a_limit_is_not_read(body, label):
    assert decode(body, label)[0] is None


def test_deep_nesting_ends_in_bytes():
    body = b"\x08\x00"
    for _ in range(3000):
        body = thing(on=True, blob=body)

    data = data_of(body)

    assert write_message(data) == body
    assert repr(data).count("{") == MAX_NESTING
