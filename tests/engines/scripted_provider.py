"""A provider that plans and returns what its config dictates, as JSON in `plan` and `result`."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import BOOL, NUMBER, STRING, ListType, MapType, SetType
from pytest_tfacc.values.value import UNKNOWN
from pytest_tfacc.values.wire import from_document
from tests.support.lab import service
from tests.support.lab.base import Resource, changed, get, optional, resource_block
from tests.support.lab.server import serve

RULE = Block({"port": optional(NUMBER), "note": optional(), "open": optional(BOOL)})


class Framework(Resource):
    type_name = "lab_framework"
    block = resource_block(
        {"listed": Nested(Nesting.LIST, RULE), "pooled": Nested(Nesting.SET, RULE)},
        plan=optional(),
        result=optional(),
        text=optional(),
        secret=optional(sensitive=True),
        size=optional(NUMBER),
        flag=optional(BOOL),
        tags=optional(MapType(STRING)),
        items=optional(ListType(STRING)),
        rules=optional(SetType(RULE.type)),
    )

    def plan(self, call, prior, proposed, config):
        planned = super().plan(call, prior, proposed, config)
        return self._dictated(planned, get(config, "plan")) if prior.is_null else planned

    def update(self, call, prior, planned, config):
        blocks = {name: config.data[name] for name in self.block.blocks if not planned.data[name].is_known}
        result = self._dictated(changed(planned, **blocks), get(config, "result"))
        return super().update(call, prior, result, config)

    def _dictated(self, value, script):
        types = self.block.type.attributes
        changes = json.loads(script or "{}").items()
        return changed(value, **{k: from_document(UNKNOWN if v == "?" else v, types[k]) for k, v in changes})


class Sdk(Framework):
    type_name = "lab_sdk"
    legacy_type_system = True


service.RESOURCES = (Sdk, Framework)
serve()
