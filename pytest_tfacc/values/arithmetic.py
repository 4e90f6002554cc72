"""Arithmetic with the rounding of Terraform's 512-bit binary floats, so that results print the same."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from pytest_tfacc.values.numbers import (
    NEGATIVE_ZERO,
    PRECISION,
    Number,
    from_binary,
    is_infinite,
    normalize,
    to_binary,
)


def add(left: Number, right: Number) -> Number:
    if left is NEGATIVE_ZERO and right is NEGATIVE_ZERO:
        return NEGATIVE_ZERO
    return _apply(operator.add, left, right, "can't compute sum of opposing infinities")


def subtract(left: Number, right: Number) -> Number:
    if left is NEGATIVE_ZERO:
        return add(left, negate(right))
    return _apply(operator.sub, left, right, "can't subtract infinity from itself")


def multiply(left: Number, right: Number) -> Number:
    product = _apply(operator.mul, left, right, "can't multiply zero by infinity")
    return product or _with_sign_of(0, left, right)


def divide(left: Number, right: Number) -> Number:
    undefined = "can't divide zero by zero or infinity by infinity"
    if right == 0:
        if left == 0:
            raise ValueError(undefined)
        return _with_sign_of(Decimal("Infinity"), left, right)
    if is_infinite(left) or is_infinite(right):
        quotient = _apply(operator.truediv, left, right, undefined)
    else:
        quotient = from_binary(to_binary(left) / to_binary(right))
    return quotient or _with_sign_of(0, left, right)


def modulo(left: Number, right: Number) -> Number:
    """The result has the sign of `left`, and `left % 0` is `left`."""
    if right == 0:
        return left
    if is_infinite(left) or is_infinite(right):
        raise ValueError("can't use modulo with zero and infinity")
    if left == 0:
        return subtract(left, multiply(right, 0))
    dividend, divisor = to_binary(left), to_binary(right)
    return from_binary(dividend - to_binary(divisor * math.trunc(to_binary(dividend / divisor))))


def negate(amount: Number) -> Number:
    if not amount:
        return 0 if amount is NEGATIVE_ZERO else NEGATIVE_ZERO
    return -amount if isinstance(amount, int) else amount.copy_negate()


def _with_sign_of(magnitude: Number, *factors: Number) -> Number:
    negatives = sum(factor < 0 or factor is NEGATIVE_ZERO for factor in factors)
    return negate(magnitude) if negatives % 2 else magnitude


def _apply(operation: Callable[[Any, Any], Any], left: Number, right: Number, undefined: str) -> Number:
    if isinstance(left, int) and isinstance(right, int):
        whole: int = operation(left, right)
        if max(whole.bit_length(), left.bit_length(), right.bit_length()) <= PRECISION:
            return whole
    if not is_infinite(left) and not is_infinite(right):
        exact: Fraction = operation(to_binary(left), to_binary(right))
        return from_binary(exact)
    try:
        return normalize(operation(Decimal(left), Decimal(right)))
    except ArithmeticError:
        raise ValueError(undefined) from None
