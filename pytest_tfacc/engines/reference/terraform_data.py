"""The provider that is built into Terraform, with its one resource type."""

import uuid

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.providers.replies import RawState, Reply
from pytest_tfacc.providers.schemas import ProviderSchemas
from pytest_tfacc.values.schema import Attribute, Block, Schema
from pytest_tfacc.values.types import DYNAMIC, STRING, MapType
from pytest_tfacc.values.value import Unknown, Value, deep_unmarked, null, object_of, string, unknown
from pytest_tfacc.values.wire import from_document, load_json

BUILTIN = "terraform"

_BLOCK = Block(
    {
        "id": Attribute(STRING, computed=True),
        "input": Attribute(DYNAMIC, optional=True),
        "output": Attribute(DYNAMIC, computed=True),
        "triggers_replace": Attribute(DYNAMIC, optional=True),
    }
)


class BuiltinProvider:
    """Responds as `Provider` does, with no process behind it."""

    is_running = True

    def __init__(self) -> None:
        types: dict[ResourceMode, dict[str, Schema]] = {mode: {} for mode in ResourceMode}
        types[ResourceMode.MANAGED]["terraform_data"] = Schema(_BLOCK)
        self.identity_schemas: dict[str, Schema] = {}
        self.schemas = ProviderSchemas(Schema(Block()), types, {}, moves_state=True)

    def interrupt(self) -> None:
        pass

    def close(self) -> None:
        pass

    def validate_provider(self, config: Value) -> Reply:
        return Reply()

    configure = validate_provider

    def validate(self, mode: ResourceMode, type_name: str, config: Value) -> Reply:
        names = [name for name in ("id", "output") if not config.data[name].is_null]
        return Reply(
            diagnostics=tuple(Diagnostic(f'"{name}" attribute is read-only', path=(name,)) for name in names)
        )

    def upgrade(self, type_name: str, stored: RawState) -> Reply:
        try:
            return Reply(from_document(load_json(stored.json), _BLOCK.type))
        except ValueError as error:
            return _failure(f"the stored object is no terraform_data: {error}")

    def read(self, type_name: str, state: Value, private: bytes, identity: Value | None) -> Reply:
        return Reply(deep_unmarked(state))

    def plan(self, type_name: str, prior: Value, proposed: Value, *_: object) -> Reply:
        planned = dict(deep_unmarked(proposed).data)
        given = planned["input"]
        is_new = prior.is_null or prior.data["triggers_replace"] != planned["triggers_replace"]
        if is_new:
            planned["id"] = Value(STRING, Unknown(not_null=True))
            planned["output"] = given if given.is_null else unknown(given.type)
        elif prior.data["input"] != given:
            planned["output"] = unknown(given.type)
        forcing = (("triggers_replace",),) if is_new and not prior.is_null else ()
        return Reply(object_of(planned), requires_replace=forcing)

    def apply(self, type_name: str, prior: Value, planned: Value, *_: object) -> Reply:
        if planned.is_null:
            return Reply(planned)
        result = dict(deep_unmarked(planned).data)
        if not result["output"].is_known:
            result["output"] = result["input"]
        if not result["id"].is_known:
            result["id"] = string(str(uuid.uuid4()))
        return Reply(object_of(result))

    def import_(self, type_name: str, import_id: str, identity: Value | None) -> Reply:
        return Reply(from_document({"id": import_id}, _BLOCK.type))

    def move(
        self, type_name: str, source_provider: str, source_type_name: str, source: RawState, *_: object
    ) -> Reply:
        if source_type_name != "null_resource":
            return _failure(f"unsupported move: {source_type_name} -> {type_name}")
        try:
            old = load_json(source.json)
            triggers = from_document(old.get("triggers"), MapType(STRING))
            moved = from_document({"id": old.get("id")}, _BLOCK.type)
        except ValueError as error:
            return _failure(f"the stored object is no null_resource: {error}")
        as_written = null() if triggers.is_null else object_of(triggers.data)
        return Reply(object_of({**moved.data, "triggers_replace": as_written}))


def _failure(summary: str) -> Reply:
    return Reply(diagnostics=(Diagnostic(summary),))
