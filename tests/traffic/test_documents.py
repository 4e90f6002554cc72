import json
from decimal import Decimal
from urllib.parse import quote, unquote
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tfacc.model.http import Response
from pytest_tfacc.traffic.documents import document_of, json_document, with_document

SCALARS = st.booleans() | st.integers() | st.text('ab<&"é0-', max_size=5)
DATA = st.recursive(
    SCALARS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab"), inner, max_size=3),
)
XML = b"""<?xml version="1.0"?>
<R xmlns="urn:r" xmlns:x="urn:x"><i x:kind="a">1 &amp; 2</i><i>3</i><p>{"n": 1}</p><e/></R>"""


@settings(max_examples=40)
@given(st.lists(DATA, max_size=3))
def test_an_edit_of_json_changes_one_leaf_and_nothing_else(data):
    document = json_document(json.dumps(data))
    for path, _ in document.leaves():
        again = json_document(document.edited(path, lambda _: "new").text)

        assert dict(again.leaves()) == dict(document.leaves()) | {path: "new"}


def test_embedded_json_keeps_its_encoding_and_its_neighbours_their_text():
    body = (
        json.dumps({"policy": quote('{"n": 1}'), "other": '{ "n": 1 }'})[:-1]
        + ', "x": 0.1000000000000000001}'
    )

    edited = json.loads(
        json_document(body).edited(("policy", "n"), lambda n: n + 1).text, parse_float=Decimal
    )

    assert unquote(edited.pop("policy")) == '{"n":2}'
    assert edited == {"other": '{ "n": 1 }', "x": Decimal("0.1000000000000000001")}


def test_xml_keeps_namespaces_and_loses_its_checksum():
    response = Response(200, (("x-amz-crc32", "1"), ("Content-Type", "text/xml")), XML)
    document = (
        document_of(response).edited(("R", "i"), lambda items: items[::-1]).edited(("R", "p", "n"), str)
    )

    altered = with_document(response, document)

    assert [(each.tag, each.attrib, each.text) for each in ElementTree.fromstring(altered.body)] == [
        ("{urn:r}i", {}, "3"),
        ("{urn:r}i", {"{urn:x}kind": "a"}, "1 & 2"),
        ("{urn:r}p", {}, '{"n":"1"}'),
        ("{urn:r}e", {}, None),
    ]
    assert altered.headers == (("Content-Type", "text/xml"),)


def test_other_bodies_are_no_documents():
    bodies = [b"", b"text", b"{broken", b"<a>", b"\xff{}", b"[" * 100_000, b"<!DOCTYPE a><a/>"]

    assert [document_of(Response(200, (), body)) for body in bodies] == [None] * len(bodies)
