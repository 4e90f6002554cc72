import contextlib

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import (
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    ObjectType,
    type_from_json,
    type_to_json,
)
from pytest_tfacc.values.value import Unknown, Value, unknown
from pytest_tfacc.values.wire import dump_json, from_document, load_json, pack, to_document, unpack
from tests.values.strategies import any_values, constraints, known_values


@given(any_values, st.booleans())
def test_a_value_survives_msgpack(value, typed):
    type_ = value.type if typed else DYNAMIC
    assert unpack(pack(value, type_), type_) == value


@given(known_values, st.booleans())
def test_a_known_value_survives_json(value, typed):
    type_ = value.type if typed else DYNAMIC
    assert from_document(load_json(dump_json(to_document(value, type_))), type_) == value


@given(constraints)
def test_a_type_survives_json(type_):
    assert type_from_json(type_to_json(type_)) == type_


@given(st.binary(max_size=12), constraints)
def test_any_bytes_are_read_or_refused(packed, type_):
    with contextlib.suppress(PathError):
        unpack(packed, type_)


def test_the_refinements_of_an_unknown_are_read():
    packed = msgpack.packb(msgpack.ExtType(12, msgpack.packb({1: False, 2: "web-"})))
    assert unpack(packed, STRING).data == Unknown(not_null=True, prefix="web-")


@given(st.booleans(), st.text(max_size=40))
def test_the_refinements_of_an_unknown_survive_msgpack(not_null, prefix):
    value = Value(STRING, Unknown(not_null, prefix))
    assert unpack(pack(value, STRING), STRING) == value


def test_a_long_prefix_is_cut_between_characters():
    packed = pack(Value(STRING, Unknown(True, "é" * 2000)), STRING)
    assert unpack(packed, STRING).data == Unknown(True, "é" * 126)


@pytest.mark.parametrize("refinements", [[1, 2], {2: 5}, {(1, 2): 3}])
def test_malformed_refinements_are_refused(refinements):
    with pytest.raises(PathError, match="not valid msgpack"):
        unpack(msgpack.packb(msgpack.ExtType(12, msgpack.packb(refinements))), STRING)


def test_an_unknown_has_no_json_form():
    with pytest.raises(PathError, match="no JSON form"):
        to_document(unknown(STRING), STRING)


def test_a_document_of_the_wrong_type_is_refused_with_its_path():
    with pytest.raises(PathError, match=r"^sizes\[1\]: a number is required"):
        from_document({"sizes": [1, "x"]}, ObjectType({"sizes": ListType(NUMBER)}))
