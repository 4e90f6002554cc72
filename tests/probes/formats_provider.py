"""A provider of `demo_note` whose Read gets the body format in NOTE_FORMAT, and overlooks `size`."""

import os
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

sys.path.insert(0, str(Path(__file__).parents[2]))

from tf.schema import Attribute
from tf.types import List, String

from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource
from tests.probes.formats import decode


class Note(RestResource):
    name = "note"
    collection = "/notes"
    attributes = (
        Attribute("color", String(), required=True),
        Attribute("size", String(), required=True),
        Attribute("items", List(String()), required=True),
    )

    def create(self, ctx, planned):
        body = {name: planned[name] for name in ("color", "size", "items")}
        return planned | {"id": self.api.call("POST", self.collection, body)["id"]}

    def read(self, ctx, current):
        try:
            with urlopen(f"http://rest.test{self.path(current)}") as response:
                remote = decode(os.environ["NOTE_FORMAT"], response.read())
        except HTTPError:
            return None
        return current | {"color": remote["color"], "items": remote["items"]}


class Formats(DemoProvider):
    def get_resources(self):
        return [Note]


serve(Servicer(Formats()))
