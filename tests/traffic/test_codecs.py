"""Each codec gives back what it was given, with one edit or none, and survives any bytes."""

import email
import json
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc import Response, UsageError
from pytest_tfacc.traffic.codecs import JSON, MAX_DEPTH, MULTIPART, decode, hook_codecs
from pytest_tfacc.traffic.documents import document_of
from pytest_tfacc.traffic.search import body_leaves, mentions
from tests.checks.formats import FORMATS

seeded = settings(max_examples=40, derandomize=True, deadline=None)
NAMES = st.text("abc", min_size=1, max_size=2)
TEXTS = st.text("a1 <>&\"'=+%;é\t\r\n-", min_size=1, max_size=6).map("x{}x".format)
FIELDS = st.dictionaries(NAMES, TEXTS | st.lists(TEXTS, min_size=2, max_size=3), min_size=1, max_size=3)
TREES = st.recursive(
    FIELDS, lambda inner: st.dictionaries(NAMES, inner, min_size=1, max_size=2), max_leaves=3
)
PARTS = "multipart/form-data; boundary=BOUND"


def pairs(fields):
    return [
        (name, each)
        for name, value in fields.items()
        for each in (value if isinstance(value, list) else [value])
    ]


def xml(data):
    if isinstance(data, str):
        return "".join(f"&#{ord(character)};" for character in data)
    return "".join(f"<{name}>{xml(each)}</{name}>" for name, each in pairs(data))


def multipart(*parts):
    return (
        b"".join(b"--BOUND\r\n%b\r\n\r\n%b\r\n" % (head.encode(), body) for head, body in parts)
        + b"--BOUND--\r\n"
    )


def named(name):
    return f'Content-Disposition: form-data; name="{name}"'


def document(label, body):
    return document_of(Response(200, (("Content-Type", label),), body))


@pytest.mark.parametrize(
    ("label", "values", "write"),
    [
        ("application/json", TREES, lambda data: json.dumps(data).encode()),
        ("text/xml", TREES.map(lambda tree: {"root": tree}), lambda data: xml(data).encode()),
        (FORMATS["form"].label, FIELDS, lambda data: urlencode(data, doseq=True).encode()),
        (
            PARTS,
            FIELDS,
            lambda data: multipart(*((named(name), each.encode()) for name, each in pairs(data))),
        ),
    ],
    ids=["json", "xml", "form", "multipart"],
)
@seeded
@given(st.data())
def test_an_edit_changes_one_leaf_and_nothing_else(label, values, write, data):
    given_data, new = data.draw(values), data.draw(TEXTS)
    decoded = document(label, write(given_data))
    path = data.draw(st.sampled_from([path for path, _ in decoded.leaves()]))

    again = document(label, decoded.edited(path, lambda _: new).body)

    assert decoded.data == given_data
    assert dict(again.leaves()) == dict(decoded.leaves()) | {path: new}


@pytest.mark.parametrize("format_", FORMATS.values(), ids=FORMATS)
@settings(seeded, max_examples=100)
@given(st.integers(0, 60), st.integers(0, 60), st.binary(max_size=8) | TEXTS.map(str.encode))
def test_a_damaged_body_never_raises(format_, start, length, noise):
    whole = format_.write({"color": "red", "size": "1e9"})
    body = whole[:start] + noise + whole[start + length :]
    response = Response(200, (("Content-Type", format_.label),), body)

    found = document_of(response)

    assert all(isinstance(leaf.text, str) for leaf in body_leaves(response))
    assert not mentions(response, "no such text", anywhere=True)
    for path, _ in found.leaves() if found else ():
        assert found.edited(path, lambda _: "new").body


@pytest.mark.parametrize("format_", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize(
    "body",
    [
        b"[" * 100_000,
        b"<a>" * 20_000 + b"</a>" * 20_000,
        b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1),
        b'{"REDACTED' + b'\\"' * 100_000,
        b"[1e999999999999999999999]",
        b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>',
    ],
    ids=["open", "deep XML", "deep JSON", "endless string", "huge number", "entity"],
)
def test_a_body_past_the_limits_stays_text(format_, body):
    assert decode(body, format_.label) == (None, body.decode())


@seeded
@given(TEXTS, st.integers(0, 4))
def test_xml_keeps_its_namespaces(new, index):
    body = b"""<s:E xmlns:s="urn:s" xmlns="urn:d"><s:B x:k="1" xmlns:x="urn:x" xml:lang="en">
        <i xmlns="urn:one">1</i><i xmlns="urn:two">2</i><x:i>3</x:i><plain xmlns="">4</plain></s:B></s:E>"""
    decoded = document("application/soap+xml", body)
    path = [path for path, _ in decoded.leaves()][index]

    edited = decoded.edited(path, lambda _: new).body

    def names(text):
        return [(element.tag, sorted(element.attrib)) for element in ElementTree.fromstring(text).iter()]

    assert names(edited) == names(body)
    assert dict(document("text/xml", edited).leaves())[path] == new


def test_reordered_xml_items_keep_their_namespaces():
    body = b'<r><i xmlns:a="urn:a"><a:x>1</a:x></i><i xmlns:b="urn:b"><b:y>2</b:y></i></r>'

    edited = document("text/xml", body).edited(("r", "i"), lambda items: items[::-1]).body

    assert edited == b'<r><i xmlns:b="urn:b"><b:y>2</b:y></i><i xmlns:a="urn:a"><a:x>1</a:x></i></r>'


@seeded
@given(st.lists(st.binary(max_size=20).map(b"\xff".__add__), min_size=1, max_size=3), TEXTS)
def test_multipart_keeps_its_binary_parts(contents, new):
    head = f'{named("file")}; filename="a.bin"\r\nContent-Type: application/octet-stream'
    decoded = document(PARTS, multipart((named("note"), b"old"), *((head, each) for each in contents)))

    edited = decoded.edited(("note",), lambda _: new).body

    message = email.message_from_bytes(f"Content-Type: {PARTS}\r\n\r\n".encode() + edited)
    assert [part.get_payload(decode=True) for part in message.get_payload()] == [new.encode(), *contents]
    assert decoded.codec is MULTIPART


def test_a_part_keeps_a_name_that_has_no_quotes():
    body = multipart(("Content-Disposition: form-data; name=a", b"1"), (named("b"), b"2"))

    assert document(PARTS, body).data == {"a": "1", "b": "2"}


def test_a_number_too_large_to_write_out_can_be_searched_past():
    response = Response(200, (("Content-Type", "application/json"),), b'{"a": 1e9999999, "b": "web"}')

    assert mentions(response, "web")
    assert [leaf.text for leaf in body_leaves(response)] == ["1e+9999999", "web"]


class Upper:
    def accepts(self, body, content_type):
        return body.isupper()

    def decode(self, body, content_type):
        return {"count": int(body.removeprefix(b"COUNT "))}

    def encode(self, data, original, content_type):
        return f"COUNT {data['count']}"


def test_a_hooks_codec_is_asked_first_and_may_call_a_body_malformed():
    own = hook_codecs([[Upper()]])

    assert decode(b"COUNT 2", "application/json", own) == (own[0], {"count": 2})
    assert decode(b"COUNT X", "application/json", own) == (None, "COUNT X")
    assert decode(b"[2]", "application/json", own) == (JSON, [2])


def test_a_hooks_codec_must_encode_to_bytes():
    (own,) = hook_codecs([Upper()])

    with pytest.raises(UsageError, match=r"Upper\.encode, from pytest_tfacc_codecs, returned str, not bytes"):
        own.encode({"count": 3}, b"COUNT 2", "")


@pytest.mark.parametrize(
    ("label", "body"),
    [
        ("text/xml", b"<r><a>1</a><b>2</b><a>3</a>so<b>4</b>on<c>old</c></r>"),
        (FORMATS["form"].label, b"a=%FF&b=1%202&a=%5Cxfe&flag&c=old"),
    ],
)
def test_an_edit_leaves_the_other_fields_in_their_places_and_spellings(label, body):
    codec, data = decode(body, label)
    data.get("r", data)["c"] = "new"
    assert codec.encode(data, body, label) == body.replace(b"old", b"new")


def test_an_added_element_follows_the_last_of_its_name():
    codec, data = decode(body := b"<r><a>1</a><b>2</b><a>3</a><c>4</c></r>", "text/xml")
    edited = {"r": {"a": [*data["r"]["a"], "5"], "d": "6", "c": "4"}}
    assert codec.encode(edited, body, "text/xml") == b"<r><a>1</a><a>3</a><a>5</a><c>4</c><d>6</d></r>"
