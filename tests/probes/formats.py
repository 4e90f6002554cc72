"""A flat object in each body format, for a server and a provider that share no code with the product."""

import json
from urllib.parse import parse_qsl, urlencode
from xml.etree import ElementTree

LINES = "application/x-lines"
TYPES = {
    "json": "application/json",
    "form": "application/x-www-form-urlencoded",
    "xml": "application/xml",
    "multipart": "multipart/form-data; boundary=cut",
    "lines": LINES,
}
_HEAD = '--cut\r\nContent-Disposition: form-data; name="'


def encode(kind, data):
    pairs = [(k, item) for k, v in data.items() for item in (v if isinstance(v, list) else [v])]
    return {
        "json": json.dumps(data),
        "form": urlencode([(f"note[{k}]", v) for k, v in pairs]),
        "xml": "<note>" + "".join(f"<{k}>{v}</{k}>" for k, v in pairs) + "</note>",
        "multipart": "".join(f'{_HEAD}{k}"\r\n\r\n{v}\r\n' for k, v in pairs) + "--cut--\r\n",
        "lines": "\n".join(f"{k}:{v.encode().hex()}" for k, v in pairs),
    }[kind].encode()


def decode(kind, body):
    if kind == "json":
        return json.loads(body)
    pairs = list(_pairs(kind, body.decode()))
    return dict(pairs) | {"items": [value for name, value in pairs if name == "items"]}


def _pairs(kind, text):
    if kind == "form":
        return ((name[len("note[") : -1], value) for name, value in parse_qsl(text))
    if kind == "xml":
        return ((child.tag, child.text) for child in ElementTree.fromstring(text))
    if kind == "multipart":
        parts = text.removesuffix("--cut--\r\n").split(_HEAD)[1:]
        return (part.removesuffix("\r\n").split('"\r\n\r\n') for part in parts)
    return ((name, bytes.fromhex(value).decode()) for name, value in (e.split(":") for e in text.split("\n")))


class LinesCodec:
    def accepts(self, body, content_type):
        return content_type == LINES

    def decode(self, body, content_type):
        return decode("lines", body)

    def encode(self, data, original, content_type):
        return encode("lines", data)
