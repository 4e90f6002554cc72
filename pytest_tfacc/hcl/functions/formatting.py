"""`format` and `formatlist`, whose verbs are close to those of Go's `fmt`."""

import decimal
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import (
    SEQUENCE_TYPES,
    STRINGS,
    Family,
    MaybeAbsent,
    QuotingError,
    check_text_size,
    converted,
    has_known_length,
)
from pytest_tfacc.hcl.functions.json_text import quote_json, to_json
from pytest_tfacc.hcl.functions.strings import stable_prefix
from pytest_tfacc.hcl.graphemes import graphemes
from pytest_tfacc.values.numbers import Number, is_infinite
from pytest_tfacc.values.types import BOOL, DYNAMIC, NUMBER, STRING, TupleType
from pytest_tfacc.values.value import Unknown, Value, list_of, string, unknown

family = Family()

_VERB = re.compile(
    r"""%(?: % | (?P<flags>[-+#0\ ]*+) (?P<width>[0-9]*+) (?:\.(?P<precision>[0-9]*+))?
                 (?:\[(?P<index>[1-9][0-9]{0,17})\])? (?P<mode>[A-Za-z]) )?""",
    re.VERBOSE,
)
_MAX_WIDTH = 1_000_000
_MANTISSA_BITS = 512
_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)


@dataclass(frozen=True)
class _Verb:
    flags: str
    width: int
    precision: int | None
    mode: str


@family.function(returns=STRING)
def format_(template: str, *values: MaybeAbsent) -> Value:
    if all(value.is_wholly_known for value in values):
        return string(_render(template, values))
    start = template.partition("%")[0] if "%" in template else ""
    return Value(STRING, Unknown(not_null=True, prefix=stable_prefix(start)))


@family.function(returns=STRINGS)
def formatlist(template: str, *values: MaybeAbsent) -> Value:
    columns = {
        position: value
        for position, value in enumerate(values)
        if isinstance(value.type, SEQUENCE_TYPES) and not value.is_null
    }
    sizes = {
        len(column.type.elements if isinstance(column.type, TupleType) else column.data)
        for column in columns.values()
        if isinstance(column.type, TupleType) or has_known_length(column)
    }
    if len(sizes) > 1:
        raise CallError("the lists must all have the same length")
    untyped = any(value.type is DYNAMIC and not value.is_known for value in values)
    if untyped or not all(map(has_known_length, columns.values())):
        return unknown(STRINGS)
    texts, total = [], 0
    for line in range(sizes.pop() if sizes else 1):
        row = [value.data[line] if position in columns else value for position, value in enumerate(values)]
        if all(value.is_wholly_known for value in row):
            texts.append(string(_render(template, row)))
            total += len(texts[-1].data)
            check_text_size(total)
        else:
            texts.append(Value(STRING, Unknown(not_null=True)))
    return list_of(STRING, texts)


def _render(template: str, values: Sequence[Value]) -> str:
    latest = highest = total = 0

    def expand(match: re.Match[str]) -> str:
        nonlocal latest, highest, total
        if match[0] == "%%":
            return "%"
        if not match["mode"]:
            raise CallError(f"the % at offset {match.start()} starts no valid verb", 0)
        latest = int(match["index"] or latest + 1)
        highest = max(highest, latest)
        if latest > len(values):
            raise QuotingError('there is no argument for "{}"', match[0])
        precision = None if match["precision"] is None else _size(match["precision"])
        text = _apply(_Verb(match["flags"], _size(match["width"]), precision, match["mode"]), values, latest)
        total += len(text)
        check_text_size(total)
        return text

    rendered = _VERB.sub(expand, template)
    if highest < len(values):
        raise CallError("too many arguments: no verb in the format uses this one", highest + 1)
    return rendered


def _size(digits: str) -> int:
    if len(digits) > 100 or int(digits or 0) > _MAX_WIDTH:
        raise CallError(f"widths and precisions are limited to {_MAX_WIDTH:,}", 0)
    return int(digits or 0)


def _apply(verb: _Verb, values: Sequence[Value], argument: int) -> str:
    value = values[argument - 1]
    if verb.mode == "v":
        return _pad_text(verb, to_json(value) if "#" in verb.flags else _natural(value))
    if value.is_null:
        raise CallError("only %v can format a null", argument)
    if verb.mode == "t":
        return "true" if converted(value, BOOL, argument).data else "false"
    if verb.mode in "sq":
        text = "".join(graphemes(converted(value, STRING, argument).data)[: verb.precision or None])
        return _pad_text(verb, quote_json(text) if verb.mode == "q" else text)
    if verb.mode in "eEfgG":
        return _float(verb, converted(value, NUMBER, argument).data)
    if verb.mode not in "bdoxX":
        raise QuotingError('"%{}" is not a format verb', verb.mode, argument=0)
    amount = converted(value, NUMBER, argument).data
    if not isinstance(amount, int):
        raise CallError("an integer is required", argument)
    return _integer(verb, amount)


def _natural(value: Value) -> str:
    if isinstance(value.data, str):
        return value.data
    if value.type is NUMBER and not value.is_null:
        return _float(_Verb("", 0, None, "g"), value.data)
    return to_json(value)


def _pad_text(verb: _Verb, text: str) -> str:
    padding = ("0" if "0" in verb.flags else " ") * (verb.width and verb.width - len(graphemes(text)))
    return text + padding if "-" in verb.flags else padding + text


def _sign(verb: _Verb, amount: Number) -> str:
    return "-" if amount < 0 else "+" if "+" in verb.flags else " " if " " in verb.flags else ""


def _pad_number(verb: _Verb, lead: str, digits: str, *, zeros: bool) -> str:
    if zeros and "0" in verb.flags:
        return lead + digits.rjust(verb.width - len(lead), "0")
    return (lead + digits).ljust(verb.width) if "-" in verb.flags else (lead + digits).rjust(verb.width)


def _integer(verb: _Verb, amount: int) -> str:
    if amount == 0 and verb.precision == 0:
        return ""
    base = {"b": "0b", "o": "0", "x": "0x", "X": "0X"}.get(verb.mode, "") if "#" in verb.flags else ""
    digits = format(abs(amount), verb.mode).zfill(verb.precision or 0)
    zeros = verb.precision is None and "-" not in verb.flags
    return _pad_number(verb, _sign(verb, amount) + base, digits, zeros=zeros)


def _float(verb: _Verb, amount: Number) -> str:
    if is_infinite(amount):
        return _pad_number(verb, "-" if amount < 0 else " " if " " in verb.flags else "+", "Inf", zeros=False)
    size = Decimal(amount).copy_abs()
    places = 6 if verb.precision is None else verb.precision
    with decimal.localcontext(_EXACT):
        if verb.mode == "f":
            digits = f"{_as_binary(size):.{places}f}"
        elif verb.mode in "eE":
            digits = _scientific(_as_binary(size), places)
        else:
            digits = _general(size, verb.precision)
    return _pad_number(verb, _sign(verb, amount), digits.upper() if verb.mode in "EG" else digits, zeros=True)


def _as_binary(size: Decimal) -> Decimal:
    """The nearest number that OpenTofu can hold. It decides which way a tie such as 2.675 rounds."""
    exact = Fraction(size)
    magnitude = exact.numerator.bit_length() - exact.denominator.bit_length()
    shift = _MANTISSA_BITS - magnitude - (exact >= Fraction(2) ** magnitude)
    mantissa = round(exact * Fraction(2) ** shift)
    return Decimal(mantissa * 5**shift).scaleb(-shift) if shift > 0 else Decimal(mantissa << -shift)


def _scientific(size: Decimal, places: int) -> str:
    mantissa, _, exponent = f"{size:.{places}e}".partition("e")
    return f"{mantissa}e{int(exponent) if size else 0:+03d}"


def _general(size: Decimal, precision: int | None) -> str:
    if precision is None:
        size, threshold = size.normalize(), 6
    else:
        threshold = max(precision, 1)
        size = Decimal(f"{_as_binary(size):.{threshold - 1}e}").normalize()
    if -4 <= size.adjusted() < threshold:
        return f"{size:f}"
    return _scientific(size, len(size.as_tuple().digits) - 1)
