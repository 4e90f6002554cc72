"""Reading the cassettes that go-vcr writes, versions 1 and 2."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from pytest_tfacc.cassettes.interactions import WHOLE_TEST, Interaction
from pytest_tfacc.cassettes.yaml_text import Malformed, Table
from pytest_tfacc.model.http import Call, Headers, Request, Response
from pytest_tfacc.traffic.encodings import MAX_BODY_BYTES, TooLarge, decoded, without


def is_go_vcr(document: Table) -> bool:
    """Whether go-vcr wrote it. vcrpy puts the version last, and calls a URL `uri`."""
    if "version" not in document or not isinstance(entries := document.get("interactions"), list):
        return False
    if not entries:
        return str(next(iter(document))) == "version"
    sent = entries[0].get("request") if isinstance(entries[0], Table) else None
    return isinstance(sent, Table) and "url" in sent


def interactions_of(document: Table) -> list[Interaction]:
    if (version := document.number("version")) not in (1, 2):
        raise Malformed(f"it has go-vcr's version {version}, and only 1 and 2 can be read", document.line)
    interactions, size = [], 0
    for entry in document["interactions"]:
        try:
            call = _call(entry, document.line)
        except TooLarge as error:
            raise Malformed(f"a body {error}", entry.line) from None
        size += len(call.request.body) + len(call.response.body)
        if size > MAX_BODY_BYTES:
            raise Malformed(f"its bodies unpack to over {MAX_BODY_BYTES >> 20} MB", entry.line)
        interactions.append(Interaction(WHOLE_TEST, call))
    return interactions


def _call(entry: Any, line: int) -> Call:
    if not isinstance(entry, Table):
        raise Malformed("an interaction is not a mapping", line)
    sent, received = entry.field("request", Table), entry.field("response", Table)
    request = Request(sent.method(), sent.field("url", str), _headers(sent), _body(sent))
    status = received.number("code")
    try:
        if not request.host or not 200 <= status <= 999:
            raise ValueError("an interaction has no host or no status")
    except ValueError as error:
        raise Malformed(str(error), entry.line) from None
    response = decoded(Response(status, _headers(received), received.body("body")), refuse_bombs=True)
    if response.header("content-encoding") == "gzip":  # Go had unpacked it already.
        response = replace(response, headers=without(response.headers, {"content-encoding"}))
    return Call(decoded(request, refuse_bombs=True), response, is_read=False)


def _headers(message: Table) -> Headers:
    return message.headers() if message.get("headers") else ()


def _body(sent: Table) -> bytes:
    body, form = sent.body("body"), sent.get("form")
    is_form = "urlencoded" in Request("", "", _headers(sent)).header("content-type")
    return urlencode(form, doseq=True).encode() if is_form and not body and isinstance(form, Table) else body
