"""The requests that an engine sends to the twin provider through the whole life of some objects."""

import base64
import contextlib
import json
import os

import msgpack
from google.protobuf.unknown_fields import UnknownFieldSet

from pytest_tfacc.engines.cli.engine import CliEngine
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.engine import ReferenceEngine
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.messages import METHODS, message_class, method_path
from pytest_tfacc.providers.spec import Build, ProviderSpec

_METHODS = {method_path(protocol, name): (protocol, name) for protocol in (5, 6) for name in METHODS}
_REFINEMENTS = {1: "null", 2: "prefix", 3: "min", 4: "max", 5: "min_length", 6: "max_length"}

_META = """
terraform {
  provider_meta "twin" { module_name = "chain" }
}
"""
# Each block needs the one before it, so that a CLI has no choice of order.
_CHAIN = """
resource "twin_thing" "a" {
  name = "%s"
  note = "%s"
  lifecycle { create_before_destroy = %s }
}
resource "twin_thing" "b" {
  name = "b"
  note = "of-${twin_thing.a.id}"
  size = twin_thing.a.id == "a" ? 1 : 2
  tags = [twin_thing.a.id, upper(twin_thing.a.id)]
}
data "twin_echo" "c" { name = twin_thing.b.id }
"""
_ALONE = 'resource "twin_thing" "a" { name = "z" }\n'
_IMPORTED = """
import {
  to = twin_thing.a
  id = "x"
}
resource "twin_thing" "a" {
  name = "x"
  note = "adopted"
}
"""


def record(folder, programs, sdk, engine_name):
    """The requests of each phase, such as "update: plan", in the order in which they came."""
    log, workdir, scratch = folder / "requests", folder / "work", folder / "scratch"
    workdir.mkdir()
    scratch.mkdir()
    command = tuple(map(str, (programs / "relay", log, programs / "terraform-provider-twin")))
    spec = ProviderSpec("twin", "example/twin", Build(command, {"TWIN_SDK": sdk}), 'region = "north"')
    launcher = Launcher(workdir, folder / "log", lambda own: {"PATH": os.environ["PATH"], **own}, 60)
    context = EngineContext({"twin": spec}, launcher, scratch)
    engine = ReferenceEngine(context) if engine_name == "reference" else CliEngine(context, engine_name)
    phases = {}
    with contextlib.closing(engine):
        for phase in _live(engine, workdir):
            phases[phase] = [each for line in log.read_text().splitlines() if (each := request_in(line))]
            log.write_text("")
    return phases


def _live(engine, workdir):
    config = Configuration({"main.tf": "main.tf"}, workdir)

    def change(name, text, **options):
        (workdir / "main.tf").write_text(_META + text)
        engine.plan(config, **options)
        yield f"{name}: plan"
        engine.apply()
        yield f"{name}: apply"

    yield from change("create", _CHAIN % ("a", "one", "false"))
    yield from change("update", _CHAIN % ("a", "two", "false"))
    yield from change("replace", _CHAIN % ("y", "two", "false"))
    yield from change("create first", _CHAIN % ("z", "two", "true"))
    engine.refresh(config)
    yield "refresh"
    yield from change("remove", _ALONE, refresh=False)
    engine.import_(config, Address.parse("twin_thing.a"), "z")
    yield "import"
    yield from change("destroy", _ALONE, destroy=True)
    engine.find_survivors(config)
    yield "read after destroy"
    yield from change("import block", _IMPORTED)


def request_in(line):
    path, _, encoded = line.partition(" ")
    if not path.startswith("/tfplugin"):
        return None
    protocol, method = _METHODS.get(path, (None, path.rpartition("/")[2]))
    if protocol is None:
        return {"method": method}
    message = message_class(protocol, METHODS[method][0]).FromString(base64.b64decode(encoded))
    return {"method": method, **dict(_fields(message))}


def _fields(message, prefix=""):
    """Flat, with values decoded. A field that we do not declare shows under its number."""
    for field in UnknownFieldSet(message):
        yield f"{prefix}{field.field_number}", field.data
    for field, value in message.ListFields():
        if field.name == "msgpack":
            yield from _flat(prefix[:-1], msgpack.unpackb(value, ext_hook=_unknown))
        elif field.name == "json":
            yield from _flat(prefix[:-1], json.loads(value))
        elif field.message_type:
            yield from _fields(value, f"{prefix}{field.name}.")
        elif value:
            yield prefix + field.name, value


def _flat(name, value):
    if isinstance(value, dict):
        return ((f"{name}.{key}", item) for key, item in value.items())
    return [(name, value)]


def _unknown(code, payload):
    refinements = msgpack.unpackb(payload, strict_map_key=False) if code else {}
    return "unknown" + "".join(f" {_REFINEMENTS[key]}={item}" for key, item in sorted(refinements.items()))
