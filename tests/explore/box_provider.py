"""The lab provider with one resource, `lab_box`, whose bugs BOX_BUGS turns on. Its cloud is LAB_CLOUD."""

import os

from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import BOOL, NUMBER
from tests.support.lab import server, service
from tests.support.lab.base import LabError, Resource, changed, computed, get, optional, resource_block

BUGS = os.environ.get("BOX_BUGS", "").split()


class Box(Resource):
    type_name = "lab_box"
    block = resource_block(
        {"timeouts": Nested(Nesting.SINGLE, Block({"create": optional()}))},
        label=optional(),
        caption=computed(),
        revision=computed(NUMBER),
        form=optional(),
        mode=optional(),
        color=optional(),
        pattern=optional(),
        quota=optional(NUMBER, computed=True),
        zone=optional(computed=True),
        fragile=optional(BOOL, computed=True),
        wait_for_ready=optional(BOOL),
    )
    force_new = ("zone", "form")
    stable = ("id", "region", "zone", "quota", "fragile")
    legacy_type_system = True

    def validate(self, config):
        if get(config, "mode") not in (None, "fast", "slow"):
            raise LabError('expected mode to be one of ["fast" "slow"]', path=("mode",))
        if get(config, "color") and get(config, "pattern"):
            raise LabError('"pattern": conflicts with color', path=("pattern",))

    def plan(self, call, prior, proposed, config):
        if not (prior.is_null or proposed.is_null):
            if "ignores-first-quota" in BUGS and get(prior, "quota") == 5:
                proposed = changed(proposed, quota=5)
            if "new-default" in BUGS and get(config, "zone") is None:
                proposed = changed(proposed, zone="b")
        return super().plan(call, prior, proposed, config)

    def create(self, call, planned, config):
        made = super().create(call, planned, config)
        if get(config, "wait_for_ready"):
            raise LabError("timed out", partial=made)
        return made

    def update(self, call, prior, planned, config):
        if not prior.is_null and "resets-quota" in BUGS and get(config, "quota") is None:
            planned = changed(planned, quota=1)
        if "stays-fragile" in BUGS and not prior.is_null and get(prior, "fragile"):
            planned = changed(planned, fragile=True)
        if get(config, "form") == "":
            planned = changed(planned, form="cube")
        if "crashes-when-fast" in BUGS and get(config, "mode") == "fast":
            os._exit(2)
        return super().update(call, prior, planned, config)

    def read(self, call, state):
        if "cannot-read-half-made" in BUGS and get(state, "wait_for_ready"):
            raise LabError("it has no status yet")
        found = super().read(call, state)
        return changed(found, color="plain") if "forgets-color" in BUGS and not found.is_null else found

    def compute(self, name, owner, prior):
        if name == "caption":
            is_stale = "stale-caption" in BUGS and not prior.is_null
            return get(prior, name) if is_stale else f"box {get(owner, 'label')}"
        zone = "b" if "new-default" in BUGS else "a"
        return {"fragile": False, "quota": 5, "zone": zone, "revision": (get(prior, "revision") or 0) + 1}[
            name
        ]


if __name__ == "__main__":
    service.RESOURCES = (Box,)
    server.serve()
