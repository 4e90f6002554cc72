"""The plugin protocol's messages, declared in a private descriptor pool.

Generated modules would pin a protobuf release, and clash with the copies that other packages ship.
Only the fields in use are declared. Enums are declared as integers, maps as lists of entries, and
each resource's schema as bytes, so that it is decoded only if a test needs it. All are alike on the wire.
"""

import functools
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

# Each field is `name:type=number`. A `*` before the type makes it repeated.
_MESSAGES = {
    "Empty": "",
    "Stdio": "channel:int=1 data:bytes=2",
    "Dynamic": "msgpack:bytes=1 json:bytes=2",
    "Identity": "data:Dynamic=1",
    "Diagnostic": "severity:int=1 summary:string=2 detail:string=3 attribute:Path=4",
    "Path": "steps:*PathStep=1",
    "PathStep": "name:string=1 key:string=2 index:int=3",
    "Entry": "key:string=1 value:bytes=2",
    "ActionEntry": "key:string=1 value:ActionSchema=2",
    "ActionSchema": "schema:bytes=1",
    "Deferred": "reason:int=1",
    "RawState": "json:bytes=1 flatmap:*Entry=2",
    "Timestamp": "seconds:int=1 nanos:int=2",
    "ClientCapabilities": "deferral_allowed:bool=1 write_only_attributes_allowed:bool=2",
    "ServerCapabilities": """plan_destroy:bool=1 schema_optional:bool=2 move_resource_state:bool=3
        generate_resource_config:bool=4""",
    "Schema": "version:int=1 block:Block=2",
    "Block": "attributes:*Attribute=2 block_types:*NestedBlock=3 deprecated:bool=6",
    "NestedBlock": "type_name:string=1 block:Block=2 nesting:int=3 min_items:int=4 max_items:int=5",
    "NestedType": "attributes:*Attribute=1 nesting:int=3",
    "IdentitySchema": "version:int=1 attributes:*IdentityAttribute=2",
    "IdentityAttribute": "name:string=1 type:bytes=2 required:bool=3 optional:bool=4",
    "Function": "parameters:*Parameter=1 variadic:Parameter=2 returns:FunctionReturn=3",
    "Parameter": "name:string=1 type:bytes=2 allow_null:bool=3 allow_unknown:bool=4",
    "FunctionReturn": "type:bytes=1",
    "FunctionError": "text:string=1 argument:int=2",
    "SchemasResponse": """provider:Schema=1 resources:*Entry=2 data_sources:*Entry=3 diagnostics:*Diagnostic=4
        provider_meta:Schema=5 capabilities:ServerCapabilities=6 functions:*Entry=7 ephemerals:*Entry=8
        lists:*Entry=9 state_stores:*Entry=10 actions:*ActionEntry=11""",
    "IdentitySchemasResponse": "identities:*Entry=1 diagnostics:*Diagnostic=2",
    "DiagnosticsResponse": "diagnostics:*Diagnostic=1",
    "ValueResponse": "value:Dynamic=1 diagnostics:*Diagnostic=2",
    "ValidateProvider": "config:Dynamic=1",
    "Configure": "terraform_version:string=1 config:Dynamic=2 capabilities:ClientCapabilities=3",
    "TypedConfig": "type_name:string=1 config:Dynamic=2 capabilities:ClientCapabilities=3",
    "Upgrade": "type_name:string=1 version:int=2 raw:RawState=3",
    "UpgradeIdentityResponse": "identity:Identity=1 diagnostics:*Diagnostic=2",
    "Read": """type_name:string=1 state:Dynamic=2 private:bytes=3 provider_meta:Dynamic=4
        capabilities:ClientCapabilities=5 identity:Identity=6""",
    "ReadResponse": """value:Dynamic=1 diagnostics:*Diagnostic=2 private:bytes=3 deferred:Deferred=4
        identity:Identity=5""",
    "Plan": """type_name:string=1 prior:Dynamic=2 proposed:Dynamic=3 config:Dynamic=4 private:bytes=5
        provider_meta:Dynamic=6 capabilities:ClientCapabilities=7 identity:Identity=8""",
    "PlanResponse": """value:Dynamic=1 requires_replace:*Path=2 private:bytes=3 diagnostics:*Diagnostic=4
        legacy_type_system:bool=5 deferred:Deferred=6 identity:Identity=7""",
    "Apply": """type_name:string=1 prior:Dynamic=2 planned:Dynamic=3 config:Dynamic=4 private:bytes=5
        provider_meta:Dynamic=6 identity:Identity=7""",
    "ApplyResponse": """value:Dynamic=1 private:bytes=2 diagnostics:*Diagnostic=3 legacy_type_system:bool=4
        identity:Identity=5""",
    "Import": "type_name:string=1 id:string=2 capabilities:ClientCapabilities=3 identity:Identity=4",
    "Imported": "type_name:string=1 value:Dynamic=2 private:bytes=3 identity:Identity=4",
    "ImportResponse": "imported:*Imported=1 diagnostics:*Diagnostic=2 deferred:Deferred=3",
    "Move": """source_provider:string=1 source_type_name:string=2 source_version:int=3 source:RawState=4
        type_name:string=5 private:bytes=6 source_identity:RawState=7 source_identity_version:int=8""",
    "MoveResponse": "value:Dynamic=1 diagnostics:*Diagnostic=2 private:bytes=3 identity:Identity=4",
    "ReadData": """type_name:string=1 config:Dynamic=2 provider_meta:Dynamic=3
        capabilities:ClientCapabilities=4""",
    "ReadDataResponse": "value:Dynamic=1 diagnostics:*Diagnostic=2 deferred:Deferred=3",
    "OpenResponse": """diagnostics:*Diagnostic=1 renew_at:Timestamp=2 value:Dynamic=3 private:bytes=4
        deferred:Deferred=5""",
    "OpenedEphemeral": "type_name:string=1 private:bytes=2",
    "RenewResponse": "diagnostics:*Diagnostic=1 renew_at:Timestamp=2 private:bytes=3",
    "GenerateConfig": "type_name:string=1 state:Dynamic=2",
    "ValidateList": "type_name:string=1 config:Dynamic=2",
    "List": "type_name:string=1 config:Dynamic=2 include_resource:bool=3 limit:int=4",
    "ListEvent": "identity:Identity=1 display_name:bytes=2 value:Dynamic=3 diagnostics:*Diagnostic=4",
    "PlanActionResponse": "diagnostics:*Diagnostic=1 deferred:Deferred=2",
    "ActionEvent": "progress:Progress=1 completed:DiagnosticsResponse=2",
    "Progress": "message:bytes=1",
    "CallFunction": "name:string=1 arguments:*Dynamic=2",
    "CallFunctionResponse": "value:Dynamic=1 error:FunctionError=2",
    "ChunkSize": "chunk_size:int=1",
    "ConfigureStore": "type_name:string=1 config:Dynamic=2 capabilities:ChunkSize=3",
    "ConfigureStoreResponse": "diagnostics:*Diagnostic=1 capabilities:ChunkSize=2",
    "StateName": "type_name:string=1 state_id:string=2",
    "StatesResponse": "state_ids:*string=1 diagnostics:*Diagnostic=2",
    "ByteRange": "start:int=1 end:int=2",
    "ReadChunk": "content:bytes=1 total_length:int=2 diagnostics:*Diagnostic=4",
    "WriteChunk": "meta:StateName=1 content:bytes=2 total_length:int=3 range:ByteRange=4",
    "Lock": "type_name:string=1 state_id:string=2 operation:string=3",
    "LockResponse": "lock_id:string=1 diagnostics:*Diagnostic=2",
    "Unlock": "type_name:string=1 state_id:string=2 lock_id:string=3",
}
_ATTRIBUTE = """name:string=1 type:bytes=2 description:bytes=3 required:bool=4 optional:bool=5
    computed:bool=6 sensitive:bool=7 deprecated:bool=9 """
_ATTRIBUTE_BY_PROTOCOL = {
    5: _ATTRIBUTE + "write_only:bool=10",
    6: _ATTRIBUTE + "nested_type:NestedType=10 write_only:bool=11",
}

METHODS = {
    "GetProviderSchema": ("Empty", "SchemasResponse"),
    "GetResourceIdentitySchemas": ("Empty", "IdentitySchemasResponse"),
    "ValidateProviderConfig": ("ValidateProvider", "ValueResponse"),
    "ValidateResourceConfig": ("TypedConfig", "DiagnosticsResponse"),
    "ValidateDataResourceConfig": ("TypedConfig", "DiagnosticsResponse"),
    "ValidateEphemeralResourceConfig": ("TypedConfig", "DiagnosticsResponse"),
    "ConfigureProvider": ("Configure", "DiagnosticsResponse"),
    "UpgradeResourceState": ("Upgrade", "ValueResponse"),
    "UpgradeResourceIdentity": ("Upgrade", "UpgradeIdentityResponse"),
    "ReadResource": ("Read", "ReadResponse"),
    "PlanResourceChange": ("Plan", "PlanResponse"),
    "ApplyResourceChange": ("Apply", "ApplyResponse"),
    "ImportResourceState": ("Import", "ImportResponse"),
    "MoveResourceState": ("Move", "MoveResponse"),
    "ReadDataSource": ("ReadData", "ReadDataResponse"),
    "OpenEphemeralResource": ("TypedConfig", "OpenResponse"),
    "RenewEphemeralResource": ("OpenedEphemeral", "RenewResponse"),
    "CloseEphemeralResource": ("OpenedEphemeral", "DiagnosticsResponse"),
    "GenerateResourceConfig": ("GenerateConfig", "ValueResponse"),
    "ValidateListResourceConfig": ("ValidateList", "DiagnosticsResponse"),
    "ListResource": ("List", "ListEvent"),
    "ValidateActionConfig": ("TypedConfig", "DiagnosticsResponse"),
    "PlanAction": ("TypedConfig", "PlanActionResponse"),
    "InvokeAction": ("TypedConfig", "ActionEvent"),
    "CallFunction": ("CallFunction", "CallFunctionResponse"),
    "ValidateStateStoreConfig": ("TypedConfig", "DiagnosticsResponse"),
    "ConfigureStateStore": ("ConfigureStore", "ConfigureStoreResponse"),
    "GetStates": ("StateName", "StatesResponse"),
    "ReadStateBytes": ("StateName", "ReadChunk"),
    "WriteStateBytes": ("WriteChunk", "DiagnosticsResponse"),
    "DeleteState": ("StateName", "DiagnosticsResponse"),
    "LockState": ("Lock", "LockResponse"),
    "UnlockState": ("Unlock", "DiagnosticsResponse"),
}
"""The request and the response of each method, under its name in protocol 6."""

_NAMES_IN_PROTOCOL_5 = {
    "GetProviderSchema": "GetSchema",
    "ValidateProviderConfig": "PrepareProviderConfig",
    "ValidateResourceConfig": "ValidateResourceTypeConfig",
    "ValidateDataResourceConfig": "ValidateDataSourceConfig",
    "ConfigureProvider": "Configure",
}

_Field = descriptor_pb2.FieldDescriptorProto
_SCALARS = {
    "bool": _Field.TYPE_BOOL,
    "bytes": _Field.TYPE_BYTES,
    "int": _Field.TYPE_INT64,
    "string": _Field.TYPE_STRING,
}


def method_path(protocol: int, method: str) -> str:
    name = _NAMES_IN_PROTOCOL_5.get(method, method) if protocol == 5 else method
    return f"/tfplugin{protocol}.Provider/{name}"


@functools.cache
def message_class(protocol: int, name: str) -> Any:
    return message_factory.GetMessageClass(_pool(protocol).FindMessageTypeByName(name))


@functools.cache
def _pool(protocol: int) -> Any:
    # proto2 tells a field that is absent from one that is zero, which a path step needs.
    file = descriptor_pb2.FileDescriptorProto(name="plugin.proto", syntax="proto2")
    for name, fields in {**_MESSAGES, "Attribute": _ATTRIBUTE_BY_PROTOCOL[protocol]}.items():
        file.message_type.add(name=name, field=map(_field, fields.split()))
    pool = descriptor_pool.DescriptorPool()
    pool.AddSerializedFile(file.SerializeToString())
    return pool


def _field(declaration: str) -> descriptor_pb2.FieldDescriptorProto:
    name, kind, number = declaration.replace("=", ":").split(":")
    label = _Field.LABEL_REPEATED if kind.startswith("*") else _Field.LABEL_OPTIONAL
    kind = kind.removeprefix("*")
    if kind in _SCALARS:
        return _Field(name=name, number=int(number), label=label, type=_SCALARS[kind])
    return _Field(name=name, number=int(number), label=label, type=_Field.TYPE_MESSAGE, type_name=f".{kind}")
