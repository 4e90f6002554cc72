"""The list resource and the config generation. The package's docstring describes them."""

import time

from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.types import STRING, ListType
from pytest_tfacc.values.value import null, object_of
from pytest_tfacc.values.wire import unpack
from tests.support.lab.base import LabError, changed, get, optional
from tests.support.lab.encoding import dynamic

TYPE = "lab_listed"
CONFIG = Block({"prefix": optional(), "zones": optional(ListType(STRING))})
_ERROR, _WARNING = 1, 2


def validate(request):
    if get(unpack(request.config.msgpack, CONFIG.type), "prefix") == "*":
        raise LabError("Invalid prefix", "A prefix has no wildcards.", path=("prefix",))


def events(service, request):
    resource, config = service.resources[TYPE], unpack(request.config.msgpack, CONFIG.type)
    service.cloud.log(method="ListResource", region=service.region, type=TYPE, limit=request.limit)
    zones = [each.data for each in get(config, "zones") or ()] or [None]
    for id_, stored in service.cloud.objects(TYPE).items():
        is_near = stored["region"] == service.region and stored["zone"] in zones
        if is_near and stored["name"].startswith(get(config, "prefix") or ""):
            found = changed(resource.fetch(id_), password=null(STRING))
            yield from _with_fault(service.cloud, resource, found, request.include_resource)


def generate(resource, state):
    """It knows that `note` cannot be set back as it is read."""
    unset = [name for name, each in resource.block.attributes.items() if not each.configurable]
    names = {*unset, "note"} & state.data.keys()
    return changed(state, **{name: null(state.data[name].type) for name in names})


def _with_fault(cloud, resource, found, include_resource):
    name = get(found, "name")
    kind, _, argument = (cloud.fault("list", name) or "ok").partition(":")
    identity = object_of({key: found.data[key] for key in resource.identity.attributes})
    match kind:
        case "skip":
            return
        case "late":
            cloud.inject("list", name, None)
            return
        case "fail" | "warn":
            severity = _ERROR if kind == "fail" else _WARNING
            yield {"diagnostics": [{"severity": severity, "summary": f"Trouble with listing {name}"}]}
        case "hang":
            time.sleep(86400)
        case "crash":
            raise RuntimeError("the lab was told to crash on list")
        case "drop":
            found = changed(found, **{argument: null(found.data[argument].type)})
        case "tell":
            found = resource.fetch(get(found, "id"))
        case "rename":
            found = changed(found, name=argument)
        case "regionless":
            identity = changed(identity, region=null(STRING))
    event = {"display_name": get(found, "name").encode()}
    if kind != "anonymous":
        event["identity"] = {"data": dynamic(identity, resource.identity.type)}
    if include_resource and kind != "bare":
        event["value"] = dynamic(found, resource.block.type)
    yield from [event] * (1 + (kind == "twice"))
