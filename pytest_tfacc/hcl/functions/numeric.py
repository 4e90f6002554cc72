"""Functions on numbers."""

import math
import string as alphabet
from decimal import Context, Decimal
from functools import reduce

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import (
    SEQUENCE_TYPES,
    Anything,
    Family,
    QuotingError,
    checked_number,
    converted,
    typed_if_arguments_are,
)
from pytest_tfacc.values.numbers import ARITHMETIC, MAX_EXPONENT, Number, is_infinite
from pytest_tfacc.values.types import NUMBER, STRING, ListType, Type, describe
from pytest_tfacc.values.value import Value, list_of, unknown

family = Family()

_MAX_RANGE = 1024
_LN2_HIGH, _LN2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10
_LOG_TERMS = (
    6.666666666666735130e-01,
    3.999999999940941908e-01,
    2.857142874366239149e-01,
    2.222219843214978396e-01,
    1.818357216161805012e-01,
    1.531383769920937332e-01,
    1.479819860511658591e-01,
)
_DIGITS = alphabet.digits + alphabet.ascii_lowercase + alphabet.ascii_uppercase


@family.function()
def abs_(amount: Number) -> Number:
    return abs(amount) if isinstance(amount, int) else amount.copy_abs()


@family.function()
def ceil(amount: Number) -> Number:
    return amount if is_infinite(amount) else math.ceil(amount)


@family.function()
def floor(amount: Number) -> Number:
    return amount if is_infinite(amount) else math.floor(amount)


@family.function()
def signum(amount: int) -> int:
    return (amount > 0) - (amount < 0)


@family.function()
def max_(*numbers: Number) -> Number:
    return max(_at_least_one(numbers))


@family.function()
def min_(*numbers: Number) -> Number:
    return min(_at_least_one(numbers))


def _at_least_one(amounts: tuple[Number, ...]) -> tuple[Number, ...]:
    if not amounts:
        raise CallError("at least one number is required")
    return amounts


@family.function()
def log(amount: Number, base: Number) -> Number:
    top, bottom = _logarithm(_double(amount, 0)), _logarithm(_double(base, 1))
    return _shortest(top / bottom if bottom else top * math.inf)


def _logarithm(amount: float) -> float:
    if amount < 0:
        raise CallError("a negative number has no logarithm")
    if amount in (0, math.inf):
        return amount or -math.inf
    # Go's series, rounded in Go's order. With C's `log`, `log(243, 3)` would fall short of 5.
    fraction, exponent = math.frexp(amount)
    if fraction < math.sqrt(2) / 2:
        fraction, exponent = fraction * 2, exponent - 1
    excess = fraction - 1
    ratio = excess / (2 + excess)
    square = ratio * ratio
    fourth = square * square
    series = square * _polynomial(_LOG_TERMS[::2], fourth) + fourth * _polynomial(_LOG_TERMS[1::2], fourth)
    half_square = 0.5 * excess * excess
    correction = half_square - (ratio * (half_square + series) + exponent * _LN2_LOW)
    return exponent * _LN2_HIGH - (correction - excess)


def _polynomial(coefficients: tuple[float, ...], at: float) -> float:
    return reduce(lambda higher, coefficient: coefficient + at * higher, reversed(coefficients))


@family.function()
def pow_(amount: Number, power: Number) -> Number:
    base, exponent = _double(amount, 0), _double(power, 1)
    if base == 0 and exponent < 0:
        return Decimal("Infinity")
    try:
        if base == 0 or math.isinf(base) or abs(exponent) >= 2**63:
            return _shortest(math.pow(base, exponent))
        if abs(exponent) == 0.5:
            return _shortest(math.sqrt(base) if exponent > 0 else 1 / math.sqrt(base))
        return _shortest(_power_by_squaring(base, exponent))
    except OverflowError:
        return Decimal("-Infinity" if base < 0 and exponent % 2 == 1 else "Infinity")
    except ValueError:
        raise CallError("a negative number has no fractional power") from None


def _power_by_squaring(base: float, exponent: float) -> float:
    """Rounds at each step, as Go does. C's `pow` is more exact, and so differs in the last digit."""
    whole, fraction = int(abs(exponent)), abs(exponent) % 1
    if fraction > 0.5:
        whole, fraction = whole + 1, fraction - 1
    result, scale = math.exp(fraction * _logarithm(base)) if fraction else 1.0, 0
    square, square_scale = math.frexp(base)
    for bit in reversed(f"{whole:b}"):
        if bit == "1":
            result, scale = result * square, scale + square_scale
        square, shift = math.frexp(square * square)
        square_scale = 2 * square_scale + shift
    return math.ldexp(result, scale) if exponent >= 0 else math.ldexp(1 / result, -scale)


def _double(amount: Number, argument: int) -> float:
    rounded = float(Decimal(amount))
    if math.isinf(rounded) and not is_infinite(amount):
        raise CallError("the number is too large for a 64-bit float", argument)
    return rounded


def _shortest(result: float) -> Decimal:
    """OpenTofu writes a double with the fewest digits that identify it, but sends 64-bit integers exactly."""
    if result.is_integer() and abs(result) <= 2**63:
        return Decimal(result)
    if abs(math.frexp(result)[0]) != 0.5:
        return Decimal(repr(result))
    # Below a power of two the doubles lie twice as close, which Go's big floats overlook.
    exact, reach = Decimal(result), Decimal(math.ulp(result)) / 2
    roundings = (Context(prec=digits).plus(exact) for digits in range(1, 18))
    return next(rounded for rounded in roundings if abs(rounded - exact) <= reach)


def _parsed_type(text: Value, *_: Value) -> Type:
    if text.type is not STRING:
        raise CallError(f"a string is required, not {describe(text.type)}", 0)
    return NUMBER


@family.function(returns=_parsed_type)
def parseint(text: Anything, base: int) -> int:
    _parsed_type(text)
    if not 2 <= base <= len(_DIGITS):
        raise CallError(f"the base must be from 2 to {len(_DIGITS)}", 1)
    digits = text.data[1:] if text.data.startswith(("+", "-")) else text.data
    if len(digits) * math.log10(base) > MAX_EXPONENT:
        raise CallError(f"numbers are limited to {MAX_EXPONENT} digits", 0)
    places = [_DIGITS.find(d, 0, base) for d in (digits.lower() if base <= 36 else digits)]
    if not places or -1 in places or not digits.isascii():
        raise QuotingError('cannot parse "{}" as an integer in base {}', text.data, base, argument=0)
    total = 0
    for place in places:
        total = total * base + place
    return -total if text.data.startswith("-") else total


@family.function(returns=typed_if_arguments_are(NUMBER))
def sum_(amounts: Anything) -> Value:
    if not isinstance(amounts.type, SEQUENCE_TYPES):
        raise CallError(f"a list, set or tuple is required, not {describe(amounts.type)}", 0)
    if not amounts.data:
        raise CallError("cannot sum an empty list", 0)
    if not amounts.is_wholly_known:
        return unknown(NUMBER)
    total: Number = 0
    for element in amounts.elements:
        if element.is_null:
            raise CallError("cannot sum a null", 0)
        total = _add(total, converted(element, NUMBER, 0).data)
    return checked_number(total)


def _add(one: Number, other: Number) -> Number:
    if isinstance(one, int) and isinstance(other, int):
        return one + other
    if is_infinite(one) and is_infinite(other) and one != other:
        raise CallError("cannot add opposite infinities")
    return ARITHMETIC.add(one, other)


@family.function(returns=ListType(NUMBER))
def range_(*bounds: Number) -> Value:
    if not 1 <= len(bounds) <= 3:
        raise CallError("one, two or three arguments are required")
    current, end = (0, bounds[0]) if len(bounds) == 1 else bounds[:2]
    step = bounds[2] if len(bounds) == 3 else -1 if end < current else 1
    if end > current if step < 0 else end < current:
        raise CallError("the step leads away from the end", 1)
    found: list[Value] = []
    while current > end if step < 0 else current < end:
        if len(found) == _MAX_RANGE:
            raise CallError(f"a range may have at most {_MAX_RANGE} values" if step else "the step is zero")
        found.append(checked_number(current))
        current = _add(current, step)
    return list_of(NUMBER, found)
