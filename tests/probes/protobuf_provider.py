"""A provider of `demo_note` whose API speaks protobuf. Read overlooks the attributes in NOTE_OVERLOOKS.

With NOTE_GRPC it calls the API in gRPC.
"""

import os
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

sys.path.insert(0, str(Path(__file__).parents[2]))

import grpc
from tf.schema import Attribute
from tf.types import Bool, List, Number, String

from examples.demo.provider.api import ApiError
from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource
from tests.traffic.protos import Thing, thing

TIERS = {"BASIC": 1, "PREMIUM": 2}


def call_in_grpc(method, path, body):
    name = {"POST": "CreateNote", "GET": "GetNote", "DELETE": "DeleteNote"}[method]
    with grpc.insecure_channel("rest.test:80", [("grpc.http_proxy", os.environ["HTTPS_PROXY"])]) as channel:
        try:
            return Thing.FromString(channel.unary_unary(f"/test.Notes/{name}")(body or thing(name=path)))
        except grpc.RpcError as error:
            is_mistaken = (
                "errors" in os.environ["NOTE_OVERLOOKS"] and error.code() is grpc.StatusCode.INTERNAL
            )
            if error.code() is grpc.StatusCode.NOT_FOUND or is_mistaken:
                return None
            raise ApiError(error.details()) from None


def call(method, path, body=None):
    if "NOTE_GRPC" in os.environ:
        return call_in_grpc(method, path, body)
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
