"""The provider's methods. Each takes a request message and returns the fields of its reply."""

import os
import re
from pathlib import Path

from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.types import BOOL
from pytest_tfacc.values.value import null, object_of
from pytest_tfacc.values.wire import from_document, load_json, unpack
from tests.support.lab import encoding, listing, lookups
from tests.support.lab.base import Call, LabError, get, optional
from tests.support.lab.cloud import Cloud
from tests.support.lab.encoding import dynamic
from tests.support.lab.faults import run_with_fault
from tests.support.lab.resources import RESOURCES

_CONFIG = Block({"region": optional(), "fail": optional(BOOL)})
_ERROR, _WARNING = 1, 2
_NEED_CONFIGURING = {"ReadResource", "ApplyResourceChange", "ImportResourceState", "ReadDataSource"}


class Service:
    def __init__(self, protocol):
        self.protocol = protocol
        self.cloud = Cloud(os.environ.get("LAB_CLOUD") or Path.cwd())
        self.region = None
        self.resources = {resource.type_name: resource(self) for resource in RESOURCES}

    def answer(self, method, request):
        call = Call(getattr(request, "private", b""))
        self.cloud.log(method=method, region=self.region, **self._describe(method, request))
        diagnostics = []
        try:
            if method in _NEED_CONFIGURING and self.region is None:
                raise LabError("Provider is not configured", f"{method} came before ConfigureProvider.")
            fields = getattr(self, re.sub(r"\B(?=[A-Z])", "_", method).lower())(call, request)
        except LabError as error:
            path = encoding.path_field(error.path) if error.path else None
            diagnostics.append(
                {"severity": _ERROR, "summary": error.summary, "detail": error.detail, "attribute": path}
            )
            fields = self._after_failure(call, request, error) if method == "ApplyResourceChange" else {}
        diagnostics += [{"severity": _WARNING, "summary": s, "detail": d} for s, d in call.warnings]
        return {**fields, "diagnostics": diagnostics} if diagnostics else fields

    def get_provider_schema(self, call, request):
        def schemas(fields_by_name):
            return encoding.entries(self.protocol, "Schema", fields_by_name)

        schema = encoding.schema_field
        return {
            "provider": schema(_CONFIG),
            "resources": schemas({name: schema(r.block, r.version) for name, r in self.resources.items()}),
            "data_sources": schemas({name: schema(block) for name, block in lookups.DATA_SOURCES.items()}),
            "ephemerals": schemas({"lab_token": schema(lookups.TOKEN)}),
            "functions": encoding.entries(self.protocol, "Function", {"join": lookups.JOIN}),
            "lists": schemas({listing.TYPE: schema(listing.CONFIG)}),
            "capabilities": {
                "plan_destroy": True,
                "schema_optional": True,
                "move_resource_state": True,
                "generate_resource_config": "LAB_GENERATES" in os.environ,
            },
        }

    def get_resource_identity_schemas(self, call, request):
        schemas = {
            name: encoding.identity_schema_field(resource.identity)
            for name, resource in self.resources.items()
            if resource.identity
        }
        return {"identities": encoding.entries(self.protocol, "IdentitySchema", schemas)}

    def validate_provider_config(self, call, request):
        return {}

    validate_data_resource_config = validate_ephemeral_resource_config = validate_provider_config

    def validate_resource_config(self, call, request):
        resource, config = self._values(request, "config")
        resource.validate(config)
        return {}

    def configure_provider(self, call, request):
        config = unpack(request.config.msgpack, _CONFIG.type)
        if get(config, "fail"):
            raise LabError("Cannot configure the lab", "The lab was told to fail.")
        self.region = (get(config, "region") or "home") if config.data["region"].is_known else "unknown"
        return {}

    def upgrade_resource_state(self, call, request):
        resource = self.resources[request.type_name]
        upgraded = resource.upgrade(request.version, _document(request.raw))
        return {"value": dynamic(upgraded, resource.block.type)}

    def upgrade_resource_identity(self, call, request):
        type_ = self.resources[request.type_name].identity.type
        return {"identity": {"data": dynamic(from_document(_document(request.raw), type_), type_)}}

    def read_resource(self, call, request):
        resource, state = self._values(request, "state")
        found = run_with_fault(self.cloud, call, "read", state, lambda: resource.read(call, state))
        return _object(resource, call, found)

    def plan_resource_change(self, call, request):
        resource, prior, proposed, config = self._values(request, "prior", "proposed", "config")
        planned = run_with_fault(
            self.cloud, call, "plan", proposed, lambda: resource.plan(call, prior, proposed, config)
        )
        return {
            **_object(resource, call, planned),
            "requires_replace": list(map(encoding.path_field, resource.replace_paths(prior, planned))),
            "deferred": {"reason": 3} if call.defers else None,
            "legacy_type_system": resource.legacy_type_system,
        }

    def apply_resource_change(self, call, request):
        resource, prior, planned, config = self._values(request, "prior", "planned", "config")
        action = _action(prior, planned)
        work = {
            "create": lambda: resource.create(call, planned, config),
            "update": lambda: resource.update(call, prior, planned, config),
            "delete": lambda: resource.delete(call, prior),
        }
        result = run_with_fault(self.cloud, call, action, prior if planned.is_null else planned, work[action])
        fields = _object(resource, call, result or null(resource.block.type))
        return {**fields, "legacy_type_system": resource.legacy_type_system}

    def import_resource_state(self, call, request):
        resource = self.resources[request.type_name]
        id_ = request.id or get(unpack(request.identity.data.msgpack, resource.identity.type), "id")
        if resource.fetch(id_).is_null:
            raise LabError("Nothing to import", f"No {resource.type_name} has the id {id_}.")
        fields = _object(resource, call, resource.import_(call, id_))
        identity = _object(resource, call, resource.fetch(id_)).get("identity")
        return {"imported": [{**fields, "type_name": request.type_name, "identity": identity}]}

    def move_resource_state(self, call, request):
        resource = self.resources[request.type_name]
        return _object(resource, call, resource.move(request.source_type_name, _document(request.source)))

    def read_data_source(self, call, request):
        type_ = lookups.DATA_SOURCES[request.type_name].type
        config = unpack(request.config.msgpack, type_)
        return {"value": dynamic(lookups.read_data(self, request.type_name, config), type_)}

    def open_ephemeral_resource(self, call, request):
        return lookups.open_token(unpack(request.config.msgpack, lookups.TOKEN.type))

    def renew_ephemeral_resource(self, call, request):
        return lookups.extend_lease("renew", request.private)

    def close_ephemeral_resource(self, call, request):
        lookups.extend_lease("close", request.private)
        return {}

    def validate_list_resource_config(self, call, request):
        listing.validate(request)
        return {}

    def generate_resource_config(self, call, request):
        resource, state = self._values(request, "state")
        return {"value": dynamic(listing.generate(resource, state), resource.block.type)}

    def call_function(self, call, request):
        return lookups.join(request.arguments)

    def _values(self, request, *names):
        resource = self.resources[request.type_name]
        return resource, *(unpack(getattr(request, name).msgpack, resource.block.type) for name in names)

    def _after_failure(self, call, request, error):
        resource, prior = self._values(request, "prior")
        return _object(resource, call, error.partial or prior)

    def _describe(self, method, request):
        about = {"type": request.type_name} if hasattr(request, "type_name") else {}
        if private := getattr(request, "private", b""):
            about["private"] = private.decode(errors="replace")
        sides = {
            "ReadResource": ("state", "state"),
            "PlanResourceChange": ("prior", "proposed"),
            "ApplyResourceChange": ("prior", "planned"),
        }
        if method in sides:
            _, before, after = self._values(request, *sides[method])
            about.update(id=get(before, "id"), name=get(before if after.is_null else after, "name"))
            if method == "ApplyResourceChange":
                about["action"] = _action(before, after)
        return about


def _action(prior, planned):
    return "create" if prior.is_null else "delete" if planned.is_null else "update"


def _object(resource, call, value):
    fields = {"value": dynamic(value, resource.block.type), "private": call.private}
    if resource.identity and get(value, "id"):
        identity = object_of({name: value.data[name] for name in resource.identity.attributes})
        fields["identity"] = {"data": dynamic(identity, resource.identity.type)}
    return fields


def _document(raw):
    """A stored object. A flatmap may hold primitives, and maps, lists and sets of them."""
    if raw.json:
        return load_json(raw.json)
    flat = {entry.key: entry.value.decode() for entry in sorted(raw.flatmap, key=lambda entry: entry.key)}
    document = {key: text for key, text in flat.items() if "." not in key}
    for key, text in flat.items():
        name, _, inner = key.partition(".")
        if inner in ("%", "#"):
            document[name] = {} if inner == "%" else []
        elif inner and isinstance(document.setdefault(name, {}), dict):
            document[name][inner] = text
        elif inner:
            document[name].append(text)
    return document
