"""A flat object in each body format, written and read without the plugin's codecs."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode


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
