"""The resource types. The package's docstring describes them."""

import json
import os

from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import DYNAMIC, NUMBER, STRING, ListType, MapType, SetType
from pytest_tfacc.values.value import unknown
from tests.support.lab.base import LabError, Resource, changed, computed, get, optional, resource_block
from tests.support.lab.faults import OPERATIONS


class Thing(Resource):
    type_name = "lab_thing"
    block = resource_block(
        {
            "timeouts": Nested(
                Nesting.SINGLE, Block(dict.fromkeys(("create", "update", "delete"), optional()))
            )
        },
        size=optional(NUMBER),
        tags=optional(MapType(STRING)),
        ports=optional(SetType(NUMBER)),
        items=optional(ListType(STRING)),
        tier=optional(computed=True),
        password=optional(sensitive=True),
        zone=optional(),
        payload=optional(DYNAMIC),
        revision=computed(NUMBER),
    )
    stable = (*Resource.stable, "tier")
    force_new = ("zone",)

    def validate(self, config):
        if (get(config, "size") or 0) < 0:
            raise LabError("Invalid size", "A size cannot be negative.", path=("size",))

    def compute(self, name, owner, prior):
        return "basic" if name == "tier" else (get(prior, "revision") or 0) + 1


class Faulty(Thing):
    type_name = "lab_faulty"
    block = Block(
        {**Thing.block.attributes, **{f"on_{operation}": optional() for operation in OPERATIONS}},
        Thing.block.blocks,
    )


class NestedThing(Resource):
    type_name = "lab_nested"
    force_new = ("pin",)

    def __init__(self, provider):
        super().__init__(provider)
        inside = {name: optional() for name in ("key", "value", "pin")}
        part = Block({**inside, "mode": optional(computed=True), "uid": computed()})
        blocks = {nesting.name.lower(): Nested(nesting, part) for nesting in Nesting}
        deep = Block({**part.attributes, "secret": optional(sensitive=True)}, {"inner": blocks["list"]})
        attributes = {
            f"{name}_attr": optional(nested.block_type, nested=nested)
            for name, nested in blocks.items()
            if name != "group" and provider.protocol == 6
        }
        self.block = resource_block({**blocks, "list": Nested(Nesting.LIST, deep)}, **attributes)

    def compute(self, name, owner, prior):
        return "auto" if name == "mode" else f"uid-{get(owner, 'key') or ''}"


class Breaker(Resource):
    type_name = "lab_breaker"
    block = resource_block(violation=optional(), value=optional(), token=computed())

    def plan(self, call, prior, proposed, config):
        planned = super().plan(call, prior, proposed, config)
        if get(config, "violation") == "plan":
            wrong = f"{get(config, 'value') or ''}!"
            return super().plan(call, prior, changed(proposed, value=wrong), changed(config, value=wrong))
        if get(config, "violation") == "final-plan" and planned != prior:
            return changed(planned, token=f"plan-{len(self.cloud.calls('PlanResourceChange'))}")
        if get(config, "violation") == "stale" and not (prior.is_null or planned.is_null):
            return changed(planned, token=prior.data["token"])
        return planned

    def update(self, call, prior, planned, config):
        if get(config, "violation") == "stale" and not prior.is_null:
            planned = changed(planned, token=f"{get(prior, 'token')}+")
        if get(config, "violation") == "result":
            planned = changed(planned, value=f"{get(planned, 'value') or ''}!")
        result = super().update(call, prior, planned, config)
        return changed(result, token=unknown(STRING)) if get(config, "violation") == "unknown" else result

    def compute(self, name, owner, prior):
        return "token"


class Legacy(Breaker):
    type_name = "lab_legacy"
    legacy_type_system = True


class Private(Resource):
    type_name = "lab_private"
    block = resource_block(value=optional())

    def import_(self, call, id_):
        call.private = _note(id_, "imported")
        return super().import_(call, id_)

    def read(self, call, state):
        _expect(call, "read", id=get(state, "id"))
        call.private = _note(get(state, "id"), "read")
        return super().read(call, state)

    def plan(self, call, prior, proposed, config):
        if not prior.is_null:
            _expect(call, "plan", id=get(prior, "id"))
        # The second plan of a replacement has no prior object, and its note also goes to the delete.
        call.private = _note(json.loads(call.private or "{}").get("id"), "planned")
        return super().plan(call, prior, proposed, config)

    def update(self, call, prior, planned, config):
        _expect(call, "apply", stage="planned")
        call.private = _note(get(planned, "id"), "applied")
        return super().update(call, prior, planned, config)

    def delete(self, call, prior):
        _expect(call, "delete", id=get(prior, "id"))
        super().delete(call, prior)


def _note(id_, stage):
    return json.dumps({"id": id_, "stage": stage}).encode()


def _expect(call, operation, **expected):
    note = json.loads(call.private or "{}")
    # A tainted object's replacement is planned as a create, so the note that its delete gets has no id.
    if note != {"id": None, "stage": "planned"} and not expected.items() <= note.items():
        raise LabError("Private state was lost", f"The {operation} got {call.private!r}, not {expected}.")


class Versioned(Resource):
    type_name = "lab_versioned"

    def __init__(self, provider):
        super().__init__(provider)
        self.version = int(os.environ.get("LAB_SCHEMA_VERSION", "1"))
        size = {"size_gb": optional(NUMBER)} if self.version else {"size": optional()}
        self.block = resource_block(tags=optional(MapType(STRING)), **size)

    def upgrade(self, version, document):
        return self.from_cloud(document) if version < self.version else super().upgrade(version, document)

    def from_cloud(self, document):
        if document.get("size"):
            document = {**document, "size_gb": document["size"].removesuffix("GB")}
        return self.decode(document)


class Identified(Resource):
    type_name = "lab_identified"
    block = resource_block(value=optional())
    identity = Block({"id": Attribute(STRING, required=True), "region": optional()})


class Listed(Identified):
    type_name = "lab_listed"
    block = resource_block(
        size=optional(NUMBER),
        zone=optional(),
        items=optional(ListType(STRING)),
        password=optional(sensitive=True),
        document=optional(),
        note=optional(computed=True),
    )
    stable = (*Resource.stable, "note")

    def validate(self, config):
        if get(config, "note") == "unset":
            raise LabError("Invalid note", "Only the API may say so.", path=("note",))

    def read(self, call, state):
        found = super().read(call, state)
        return found if found.is_null else changed(found, password=state.data["password"])

    def compute(self, name, owner, prior):
        return "unset"


class Vault(Resource):
    type_name = "lab_vault"
    block = resource_block(secret_wo=optional(write_only=True), secret_version=optional(NUMBER))


class Successor(Resource):
    type_name = "lab_successor"
    block = resource_block(capacity=optional(NUMBER))

    def move(self, source_type_name, document):
        if source_type_name != Thing.type_name:
            return super().move(source_type_name, document)
        return self.decode({**document, "capacity": document.get("size")})

    def read(self, call, state):
        # A move happens while planning, so it must leave the cloud alone.
        thing = self.cloud.get(Thing.type_name, get(state, "id"))
        found = super().read(call, state)
        return self.move(Thing.type_name, thing) if found.is_null and thing else found

    def delete(self, call, prior):
        super().delete(call, prior)
        self.cloud.remove(Thing.type_name, get(prior, "id"))


RESOURCES = (
    Thing,
    Faulty,
    NestedThing,
    Breaker,
    Legacy,
    Private,
    Versioned,
    Identified,
    Listed,
    Vault,
    Successor,
)
