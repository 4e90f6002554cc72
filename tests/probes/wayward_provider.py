"""A provider of `demo_note`, kept by a `RestServer`. Each object's `flaw` says what is done wrong for it."""

import contextlib
import itertools
import json
import os
import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tf.schema import Attribute
from tf.types import Bool, List, Map, Set, String, Unknown

from examples.demo.provider.api import ApiError, NotFound
from examples.demo.provider.framework import Servicer
from examples.demo.provider.handshake import serve
from examples.demo.provider.main import DemoProvider
from examples.demo.provider.resource import RestResource

SENT = ("name", "color", "rules", "items", "secret", "public", "owner_id", "region")
TICKS = itertools.count()
CACHE = {}


class Note(RestResource):
    name = "note"
    collection = "/notes"
    attributes = (
        Attribute("name", String(), required=True),
        Attribute("flaw", String(), optional=True),
        Attribute("color", String(), optional=True),
        Attribute("rules", String(), "JSON", optional=True),
        Attribute("items", List(String()), optional=True),
        Attribute("secret", String(), optional=True, sensitive=True),
        Attribute("public", Bool(), optional=True),
        Attribute("owner_id", String(), optional=True, requires_replace=True),
        Attribute("region", String(), optional=True, requires_replace=True),
        Attribute("force", Bool(), "Only the provider knows it", optional=True),
        Attribute("wait_for_state", String(), "Only the provider knows it", optional=True),
        Attribute("triggers", Map(String()), "Only the provider knows it", optional=True),
        Attribute("labels", Set(String()), "Only the provider knows it", optional=True),
        Attribute("seen", String(), computed=True),
    )

    def validate(self, diags, type_name, config):
        if config["color"] not in (None, Unknown, "red", "green"):
            diags.add_error("Invalid color", 'expected color to be one of ["red" "green"]')
        if config["color"] is Unknown and config["flaw"] == "rejects-unknown":
            diags.add_error("Invalid color", "color is required")
        if config["color"] is Unknown and config["flaw"] == "wants-it-known":
            diags.add_error("Invalid color", "color must be known at plan time")

    def plan(self, ctx, current, planned):
        if current and current["name"] == "restless":
            planned = planned | {"seen": Unknown}
        if current and planned["flaw"] == "hides-public":
            return planned | {"public": current["public"]}
        if current and planned["flaw"] == "ignores-color" and planned["color"] is not Unknown:
            return planned | {"color": current["color"]}
        if (
            current
            and planned["flaw"] == "ignores-a-rule"
            and _same_limit(current["rules"], planned["rules"])
        ):
            return planned | {"rules": current["rules"]}
        return planned

    def create(self, ctx, planned):
        made = planned | {"id": self._make(planned), "seen": ""}
        if planned["flaw"] == "slow-lost-at-GET":
            time.sleep(1.5)
        for method in ("GET", "PATCH"):
            try:
                self.api.call(method, self.path(made), {"ready": True} if method == "PATCH" else None)
            except ApiError as error:
                if planned["flaw"] == "cleans-up":
                    self.api.call("DELETE", self.path(made))
                if planned["flaw"] in (f"{kind}lost-at-{method}" for kind in ("", "job-", "slow-")):
                    raise
                if (planned["flaw"], method) == ("drops-on-500", "GET"):  # As a Create that ends in Read.
                    raise
                ctx.diagnostics.add_error("Cannot finish", str(error))
                break
        return made

    def _make(self, planned):
        body = {name: planned[name] for name in SENT}
        if (planned["flaw"] or "").startswith("job"):
            return self.api.call("GET", self.api.call("POST", "/jobs", body)["job"])["made"]
        if planned["flaw"] == "checks-first":
            body["id"] = body["name"]
            self.api.call("POST", "/preflight", body)
        return self.api.call("POST", self.collection, body)["id"]

    def read(self, ctx, current):
        flaw = current["flaw"]
        if optional := os.environ.get("NOTE_ALSO_READS"):
            with contextlib.suppress(ApiError):
                self.api.call("GET", optional)
        if flaw == "takes-the-first" and self.api.call("GET", "/listing")[0].get("id") != current["id"]:
            return None
        try:
            remote = self._fetch(current)
        except NotFound:
            if flaw == "fails-when-gone":
                raise
            return current if flaw == "stays-when-gone" else None
        except ApiError as error:
            if flaw == "retries" and ": 501 " in str(error):
                return None  # As one that takes it for "there is no such kind of object".
            if flaw == "crashes-on-500":
                os._exit(2)
            if flaw in (f"drops-on-{status}" for status in (403, 500) if f": {status} " in str(error)):
                return None
            raise
        if not remote:
            return current
        state = current | {
            name: remote[name] for name in SENT if flaw not in (f"blind-to-{name}", f"cached-blind-to-{name}")
        }
        if flaw == "ignores-a-rule" and _same_limit(current["rules"], state["rules"]):
            state["rules"] = current["rules"]
        if flaw == "keeps-prior-order" and sorted(state["items"]) == sorted(current["items"]):
            state["items"] = current["items"]
        if flaw and flaw.startswith("shuffles"):
            state["items"] = random.sample(state["items"], len(state["items"]))
        return state | {"seen": {"ticks": str(next(TICKS)), "flips": random.choice("ab")}.get(flaw, "")}

    def _fetch(self, current):
        path, flaw = self.path(current), current["flaw"] or ""
        if flaw.startswith("cached") and path in CACHE:
            return CACHE[path]
        while True:
            try:
                CACHE[path] = self.api.call("GET", path)
                return CACHE[path]
            except ApiError as error:
                if flaw not in ("retries", "retries-for-ever") or ": 500 " not in str(error):
                    raise
                time.sleep(3600 if flaw == "retries-for-ever" else 0)


def _same_limit(one, other):
    return other is not Unknown and json.loads(one)["limit"] == json.loads(other)["limit"]


class Wayward(DemoProvider):
    def get_resources(self):
        return [Note]


serve(Servicer(Wayward()))
