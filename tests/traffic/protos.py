"""Messages of every field type, which the real protobuf library writes and reads."""

import gzip

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format
from hypothesis import strategies as st

_SCHEMA = """
name: "thing.proto" syntax: "proto3"
message_type {
  name: "Thing"
  field { name: "name" number: 1 type: TYPE_STRING }
  field { name: "size" number: 2 type: TYPE_INT64 }
  field { name: "on" number: 3 type: TYPE_BOOL }
  field { name: "blob" number: 4 type: TYPE_BYTES }
  field { name: "tags" number: 5 type: TYPE_STRING label: LABEL_REPEATED }
  field { name: "ports" number: 6 type: TYPE_UINT32 label: LABEL_REPEATED }
  field { name: "ratio" number: 7 type: TYPE_DOUBLE }
  field { name: "weight" number: 8 type: TYPE_FLOAT }
  field { name: "hash" number: 9 type: TYPE_FIXED64 }
  field { name: "offset" number: 10 type: TYPE_SINT32 }
  field { name: "labels" number: 11 type_name: ".Thing.LabelsEntry" label: LABEL_REPEATED }
  field { name: "child" number: 12 type_name: ".Thing" }
  field { name: "parts" number: 2000 type_name: ".Thing" label: LABEL_REPEATED }
  nested_type {
    name: "LabelsEntry" options { map_entry: true }
    field { name: "key" number: 1 type: TYPE_STRING }
    field { name: "value" number: 2 type: TYPE_STRING }
  }
}
"""
_POOL = descriptor_pool.DescriptorPool()
_POOL.Add(text_format.Parse(_SCHEMA, descriptor_pb2.FileDescriptorProto()))
Thing = message_factory.GetMessageClass(_POOL.FindMessageTypeByName("Thing"))

# The characters that are tags and lengths too.
_TEXTS = st.text('\n\x01\x02\x08\x12 "*(0aé', max_size=5)
_SCALARS = {
    "name": _TEXTS,
    "size": st.integers(-(2**63), 2**63 - 1),
    "on": st.booleans(),
    "blob": st.binary(max_size=6),
    "tags": st.lists(_TEXTS, max_size=3),
    "ports": st.lists(st.integers(0, 2**32 - 1), max_size=3),
    "ratio": st.floats(),
    "weight": st.floats(width=32),
    "hash": st.integers(0, 2**64 - 1),
    "offset": st.integers(-9, 9),
    "labels": st.dictionaries(_TEXTS, _TEXTS, max_size=3),
}
THINGS = st.recursive(
    st.fixed_dictionaries({}, optional=_SCALARS),
    lambda inner: st.fixed_dictionaries(
        {"child": inner, "parts": st.lists(inner, max_size=2)}, optional=_SCALARS
    ),
    max_leaves=3,
).map(lambda fields: Thing(**fields))


def thing(**fields):
    return Thing(**fields).SerializeToString(deterministic=True)


def frame(message, flags=0):
    content = gzip.compress(message, mtime=1) if flags & 1 else message
    return bytes([flags]) + len(content).to_bytes(4) + content


def enveloped(message):
    return b"k8s\0\n\x0b\n\x02v1\x12\x05Thing\x12" + thing(blob=message)[1:] + b'\x1a\0"\0'
