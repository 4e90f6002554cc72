"""A flat object in each body format, written and read without the plugin's codecs."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from tests.traffic.protos import Thing, thing


class Format(NamedTuple):
    label: str
    write: Callable[[dict], bytes]
    read: Callable[[bytes], dict]


def _json(label, start=""):
    return Format(label, lambda fields: (start + json.dumps(fields)).encode(), json.loads)


def _templated(label, whole, field, pattern):
    return Format(
        label,
        lambda fields: whole.format("".join(field.format(*each) for each in fields.items())).encode(),
        lambda body: dict(re.findall(pattern, body.decode())),
    )


def _protobuf_fields(body):
    box = Thing.FromString(body)
    found = {"color": box.name, "label": box.child.name, "id": box.blob.decode()}
    return {name: value for name, value in found.items() if value}


def _protobuf_body(fields):
    return thing(
        name=fields.get("color"), child={"name": fields.get("label")}, blob=fields.get("id", "").encode()
    )


FORMATS = {
    "json": _json("application/json"),
    "json-as-text": _json("text/plain"),
    "json-with-bom": _json("application/json", "\ufeff"),
    "form": Format(
        "application/x-www-form-urlencoded",
        lambda fields: urlencode(fields).encode(),
        lambda body: dict(parse_qsl(body.decode())),
    ),
    "xml": _templated(
        "application/xml", '<box xmlns="urn:box">{}</box>', "<{0}>{1}</{0}>", r"<(\w+)>([^<]*)</"
    ),
    "multipart": _templated(
        "multipart/form-data; boundary=B",
        "{}--B--\r\n",
        '--B\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n',
        r'name="(\w+)"\r\n\r\n(.*)\r\n',
    ),
    "own": _templated("text/x-fields", "{}", "{}: {}\n", r"(\w+): (.*)"),
}
BOX_FORMATS = FORMATS | {"protobuf": Format("application/x-protobuf", _protobuf_body, _protobuf_fields)}
"""Protobuf holds only the fields of a box."""
