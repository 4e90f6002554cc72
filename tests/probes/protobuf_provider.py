"""A provider of `demo_note` whose API speaks protobuf. Read overlooks the attributes in NOTE_OVERLOOKS."""

import os
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

sys.path.insert(0, str(Path(__file__).parents[2]))

from tf.schema import Attribute
from tf.types import Bool, List, Number, String

from examples.demo.provider.api import ApiError
from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource
from tests.traffic.protos import Thing, thing

TIERS = {"BASIC": 1, "PREMIUM": 2}


def call(method, path, body=None):
    request = Request(
        f"http://rest.test{path}", body, {"Content-Type": "application/x-protobuf"}, method=method
    )
    try:
        with urlopen(request) as response:
            return Thing.FromString(response.read())
    except HTTPError as error:
        if error.code == 404:
            return None
        raise ApiError(str(error)) from None


class Note(RestResource):
    name, collection = "note", "/notes"
    attributes = (
        Attribute("color", String(), required=True),
        Attribute("size", Number(), required=True),
        Attribute("on", Bool(), required=True),
        Attribute("tier", String(), required=True),
        Attribute("items", List(String()), required=True),
        Attribute("retries", Number(), required=True),  # Only the provider uses it.
    )

    def create(self, ctx, planned):
        note = {"name": planned["color"], "size": int(planned["size"]), "on": planned["on"]}
        note |= {"hash": TIERS.get(planned["tier"], 0), "tags": planned["items"]}
        call("POST", self.collection, thing(child=note))
        return planned | {"id": "n-1"}

    def read(self, ctx, current):
        if (note := call("GET", self.path(current))) is None:
            return None
        tier = {number: name for name, number in TIERS.items()}.get(note.hash, "")
        found = {"color": note.name, "size": note.size, "on": note.on, "tier": tier, "items": list(note.tags)}
        return current | {k: v for k, v in found.items() if k not in os.environ["NOTE_OVERLOOKS"].split()}

    def delete(self, ctx, current):
        call("DELETE", self.path(current))


class Protobuf(DemoProvider):
    def get_resources(self):
        return [Note]


serve(Servicer(Protobuf()))
