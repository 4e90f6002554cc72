"""A provider of `demo_box` that has changed since it was recorded, in the ways that AGED lists."""

import os
import sys
from contextlib import suppress
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))

import requests
from tf.schema import Attribute
from tf.types import String

from examples.demo.provider.api import NotFound
from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource

AGED = os.environ["AGED"].split()


class Client:
    def call(self, method, path, body=None):
        if method == "GET" and "asks-metadata" in AGED:
            requests.get("https://rest.test/metadata", timeout=20)
        if f"drops-{method}" in AGED:
            return {}
        response = requests.request(method, f"https://rest.test{path}", json=body, timeout=20)
        if not response.ok:
            raise NotFound(response.text)
        return response.json()


class Box(RestResource):
    name, collection = "box", "/boxes"
    attributes = (Attribute("color", String(), required=True),)

    def __init__(self, api):
        self.api = Client()

    def to_api(self, state):
        return {"color": "tf-other-color" if "renames" in AGED else state["color"]}

    def read(self, ctx, current):
        with suppress(NotFound):
            remote = self.api.call("GET", self.path(current))
            return remote | {"color": "misread"} if "misreads" in AGED else remote
        return current if "keeps-state" in AGED else None


class AgedProvider(DemoProvider):
    def get_resources(self):
        return [Box]


serve(Servicer(AgedProvider()))
