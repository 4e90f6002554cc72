"""Other values that look like a given one, so that parsers and validators still take them."""

import re
import string
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

_FLAGS = {"true": "false", "false": "true", "True": "False", "False": "True"}
_SUCCESSORS = {
    char: alphabet[(index + 1) % len(alphabet)]
    for alphabet in (string.digits, string.ascii_lowercase, string.ascii_uppercase)
    for index, char in enumerate(alphabet)
} | {"9": "8", "f": "e", "F": "E"}  # No leading zero, and hex stays hex.


def variants(data: Any) -> list[Any]:
    """Small changes first. A provider may round, or compare only one end of a text, so large ones follow."""
    return [each for each in dict.fromkeys(_variants(data)) if each != data]


def _variants(data: Any) -> Iterator[Any]:
    if isinstance(data, bool):
        yield not data
    elif isinstance(data, int | Decimal):
        yield from (data + 1, data - 1, data * 2, data + 4096)
    elif data in _FLAGS:
        yield _FLAGS[data]
    elif re.fullmatch(r"-?[1-9]\d{0,17}|0", data):
        yield from map(str, _variants(int(data)))
    else:
        digits = [match.start() for match in re.finditer("[0-9]", data)]
        letters = [match.start() for match in re.finditer("[0-9A-Za-z]", data)]
        for index in (*digits[-1:], *letters[-1:], *digits[:1], *letters[:1]):
            yield data[:index] + _SUCCESSORS[data[index]] + data[index + 1 :]
        if not letters:
            yield f"{data}x"
