"""Terraform's numbers: an `int` when whole, and a `Decimal` otherwise."""

import decimal
import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Decimal

PRECISION = 512
"""The bits of a mantissa in Terraform."""

ARITHMETIC = decimal.Context(prec=155)
"""As many digits as Terraform's 512-bit floats have."""

MAX_EXPONENT = 4000
"""`1e999999999` is short to write and takes minutes to expand, so it is refused."""

_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)
_TOO_LARGE = 10 ** (MAX_EXPONENT + 1)
_TOO_LONG = f"numbers are limited to {MAX_EXPONENT} digits on either side of the point"
_NUMBER = re.compile(r"[+-]?(?:[Ii]nf|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?(?P<exponent>\d+))?)", re.ASCII)


class _NegativeZero(int):
    def __repr__(self) -> str:
        return "-0"


NEGATIVE_ZERO: int = _NegativeZero()
"""It is zero in every way but how it prints, and the sign that it gives a product or a quotient."""


def normalize(number: int | float | Decimal) -> Number:
    if isinstance(number, int):
        if abs(number) >= _TOO_LARGE:
            raise ValueError(_TOO_LONG)
        return number
    if isinstance(number, float):
        # Terraform compares floats by their shortest decimal form, so the double 0.1 equals "0.1".
        number = Decimal(number) if number.is_integer() else Decimal(repr(number))
    if number.is_nan():
        raise ValueError("the result is not a number")
    if number.is_infinite():
        return number
    if number and abs(number.adjusted()) > MAX_EXPONENT:
        raise ValueError(_TOO_LONG)
    return int(number) if number == number.to_integral_value() else number


def is_infinite(amount: Number) -> bool:
    return isinstance(amount, Decimal) and amount.is_infinite()


def format_number(number: Number) -> str:
    """Every digit, without an exponent."""
    if isinstance(number, int):
        return str(number)
    if number.is_infinite():
        return "+Inf" if number > 0 else "-Inf"
    return f"{number:f}".rstrip("0")


def parse_number(text: str) -> Number:
    """Stricter than Python: no spaces, underscores, other scripts' digits or NaN."""
    match = _NUMBER.fullmatch(text)
    if match is None:
        raise ValueError("a number is required")
    if len(text) > 2 * MAX_EXPONENT or abs(Decimal(match["exponent"] or 0)) > 2 * MAX_EXPONENT:
        raise ValueError(_TOO_LONG)
    number = normalize(Decimal(text))
    if not number and text.startswith("-"):
        return NEGATIVE_ZERO
    may_be_rounded = len(text) >= ARITHMETIC.prec - 1
    return from_binary(Fraction(number)) if may_be_rounded else number


def to_binary(number: Number | Fraction) -> Fraction:
    """The exact value of the float that Terraform would hold for a finite number."""
    mantissa, exponent = _nearest_float(Fraction(number))
    return mantissa * Fraction(2) ** exponent


def from_binary(exact: Fraction) -> Number:
    """Rounds to a float, and gives the shortest decimal that tells it from its neighbours."""
    if exact.denominator == 1 and exact.numerator.bit_length() <= PRECISION:
        return exact.numerator
    mantissa, exponent = _nearest_float(abs(exact))
    half_unit = _EXACT.power(2, exponent - 1) if exponent > 0 else _EXACT.power(Decimal("0.5"), 1 - exponent)
    low, middle, high = (_EXACT.multiply(2 * mantissa + side, half_unit) for side in (-1, 0, 1))
    shortest = _shortest_between(low, middle, high, inclusive=mantissa % 2 == 0)
    return normalize(shortest if exact > 0 else shortest.copy_negate())


def _nearest_float(exact: Fraction) -> tuple[int, int]:
    """A mantissa of `PRECISION` bits, and the power of two to multiply it by."""
    exponent = exact.numerator.bit_length() - exact.denominator.bit_length() - PRECISION
    scaled = exact / Fraction(2) ** exponent
    if abs(scaled) >= 2**PRECISION:
        scaled, exponent = scaled / 2, exponent + 1
    return round(scaled), exponent


def _shortest_between(low: Decimal, middle: Decimal, high: Decimal, *, inclusive: bool) -> Decimal:
    """Cuts `middle` at the first digit where it parts from a bound, which is how Go prints a big float."""
    lows, digits, highs = (_EXACT.normalize(bound).as_tuple().digits for bound in (low, middle, high))
    for count, (below, digit, above) in enumerate(zip((*lows, 0), digits, (*highs, 0), strict=False), 1):
        down = below != digit or (inclusive and count == len(lows))
        up = above != digit and (inclusive or digit + 1 < above or count < len(highs))
        if down or up:
            rounding = (
                decimal.ROUND_HALF_EVEN if down and up else decimal.ROUND_UP if up else decimal.ROUND_DOWN
            )
            return decimal.Context(prec=count, rounding=rounding).plus(middle)
    return middle
