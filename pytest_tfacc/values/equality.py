"""HCL's `==`, whose result may be unknown."""

from pytest_tfacc.values.compatibility import conforms
from pytest_tfacc.values.types import BOOL, STRING, Primitive, SetType, has_dynamic
from pytest_tfacc.values.value import Unknown, Value, boolean, deep_marks


def equals(one: Value, other: Value) -> Value:
    """Nothing is converted, so `1` differs from `"1"`. Marks at any depth go to the result.

    Whether a value is null tells nothing of what is inside it, so then only its own marks count.
    """
    is_equal = _equal(one, other)
    result = Value(BOOL, Unknown(not_null=True)) if is_equal is None else boolean(is_equal)
    if one.is_null != other.is_null:
        return result.marked(one.marks | other.marks)
    return result.marked(deep_marks(one) | deep_marks(other))


def _equal(one: Value, other: Value) -> bool | None:
    if not one.is_known:
        return False if other.is_known and _rules_out(one, other) else None
    if not other.is_known:
        return False if _rules_out(other, one) else None
    if one.is_null or other.is_null:
        return one.is_null and other.is_null
    if isinstance(one.type, Primitive):
        return one == other
    if _awaits_a_type(one) or _awaits_a_type(other):
        return None if conforms(one.type, other.type) or conforms(other.type, one.type) else False
    return one.type == other.type and _equal_elements(one, other)


def _equal_elements(one: Value, other: Value) -> bool | None:
    if isinstance(one.type, SetType):
        return set(one.data) == set(other.data) if one.is_wholly_known and other.is_wholly_known else None
    if len(one.data) != len(other.data) or (
        isinstance(one.data, dict) and one.data.keys() != other.data.keys()
    ):
        return False
    for ours, theirs in zip(one.elements, other.elements, strict=True):
        is_equal = _equal(ours, theirs)
        if not is_equal:
            return is_equal
    return True


def _rules_out(pending: Value, known: Value) -> bool:
    """Whether the unknown value cannot turn out to be the known one."""
    if known.is_null:
        return bool(pending.data.not_null)
    if pending.type is STRING and known.type is STRING:
        return not known.data.startswith(pending.data.prefix)
    if has_dynamic(pending.type):
        return not conforms(known.type, pending.type)
    return known.type != pending.type


def _awaits_a_type(value: Value) -> bool:
    if not value.is_known:
        return has_dynamic(value.type)
    return any(map(_awaits_a_type, value.elements))
