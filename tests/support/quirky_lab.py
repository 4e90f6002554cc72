"""`lab`, with the quirks that LAB_QUIRKS lists.

login     Configure calls an HTTP API.
quote     The plan of a `lab_thing` calls an HTTP API.
key       Configure wants LAB_ACCESS_KEY and LAB_SECRET_KEY, each in a form of its own.
deaf      A `lab_thing` that exists plans no change, unless its `name` changes.
rezone    A `lab_thing` that exists plans another `zone`, which replaces it.
"""

import os
import re
import runpy
import sys
from pathlib import Path
from urllib.request import urlopen

sys.path.append(str(Path(__file__).parents[2]))

from tests.support.lab.base import LabError, changed, get
from tests.support.lab.resources import Thing
from tests.support.lab.service import Service

QUIRKS = os.environ.get("LAB_QUIRKS", "").split(",")
plain_configure, plain_plan = Service.configure_provider, Thing.plan


def call_api():
    try:
        urlopen("https://api.lab.test/session", b"{}").close()
    except OSError as error:
        raise LabError("The API refused", str(error)) from None


def configure(self, call, request):
    if "login" in QUIRKS:
        call_api()
    for name, pattern, form in (
        ("LAB_ACCESS_KEY", r"LAB\w{8}", "LABXXXXXXXX"),
        ("LAB_SECRET_KEY", r"[\da-f-]{36}", "a UUID"),
    ):
        if "key" in QUIRKS and not re.fullmatch(pattern, value := os.environ.get(name, "")):
            raise LabError("Invalid key", f"Got '{value}', expected {form}.")
    return plain_configure(self, call, request)


def plan(self, call, prior, proposed, config):
    if "quote" in QUIRKS:
        call_api()
    exists = not (prior.is_null or proposed.is_null)
    if exists and "deaf" in QUIRKS and get(prior, "name") == get(proposed, "name"):
        return prior
    planned = plain_plan(self, call, prior, proposed, config)
    return changed(planned, zone="moved") if exists and "rezone" in QUIRKS else planned


Service.configure_provider, Thing.plan, Thing.legacy_type_system = configure, plan, True
runpy.run_module("tests.support.lab", run_name="__main__")
