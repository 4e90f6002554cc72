"""A provider of `demo_box`, whose client the environment sets up.

BOX_FORMAT: how it writes bodies. BOX_DROPS: Update leaves out `color`, and Read ignores it.
BOX_DIRECT: a URL that it calls past the proxy, after a login at BOX_LOGIN through the proxy.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

sys.path.append(str(Path(__file__).parents[2]))

from tf.schema import Attribute
from tf.types import String

from examples.demo.provider.api import NotFound
from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource
from tests.checks.formats import BOX_FORMATS

FORMAT = BOX_FORMATS[os.environ.get("BOX_FORMAT", "json")]
DROPPED = ["color"] if "BOX_DROPS" in os.environ else []


class Client:
    def call(self, method, path, body=None):
        if "BOX_DIRECT" not in os.environ:
            return self._send(build_opener(), method, f"https://rest.test{path}", body)
        with suppress(NotFound):
            self._send(build_opener(), "POST", f"https://rest.test{os.environ['BOX_LOGIN']}", {"user": "me"})
        return self._send(build_opener(ProxyHandler({})), method, os.environ["BOX_DIRECT"] + path, body)

    def _send(self, opener, method, url, body):
        request = Request(url, body and FORMAT.write(body), {"Content-Type": FORMAT.label}, method=method)
        try:
            with opener.open(request) as response:
                return FORMAT.read(response.read())
        except HTTPError as error:
            raise NotFound(str(error)) from None


class Box(RestResource):
    name, collection = "box", "/boxes"
    attributes = (Attribute("color", String(), required=True), Attribute("label", String(), required=True))

    def __init__(self, api):
        self.api = Client()

    def from_api(self, remote, prior):
        return remote | {name: prior[name] for name in DROPPED}

    def update(self, ctx, current, planned):
        self.patch(current, planned | {name: current[name] for name in DROPPED})
        return planned


class BoxProvider(DemoProvider):
    def get_resources(self):
        return [Box]


serve(Servicer(BoxProvider()))
