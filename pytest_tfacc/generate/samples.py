"""Sample values: made up from a schema, or varied from a value that is known to work."""

import re
import string
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from pytest_tfacc.engines.objchange.shapes import with_empty_blocks
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import BOOL, NUMBER, ListType, MapType, ObjectType, SetType, Type
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.wire import from_document

Sample = dict[str, Any]

_MOST_REPAIRS = 12
_URL = re.compile(r"url|uri|endpoint")
_CHOICES = re.compile(r'one of:? \["?([\w.-]+)')
_COMMON_FORMATS = ("{}", "10.0.0.0/24", "10.0.0.1", "1h", "2030-01-01T00:00:00Z")
_FLAGS = {"true": "false", "false": "true", "True": "False", "False": "True"}
_SUCCESSORS = {
    char: alphabet[(index + 1) % len(alphabet)]
    for alphabet in (string.digits, string.ascii_lowercase, string.ascii_uppercase)
    for index, char in enumerate(alphabet)
} | {"9": "8", "f": "e", "F": "E"}  # No leading zero, and hex stays hex.


def effort(block: Block) -> int:
    """How much must be made up. A made-up key or password seldom works."""
    own = (5 if each.sensitive else 1 for each in block.attributes.values() if each.required)
    return sum(own) + sum(effort(nested.block) + 1 for nested in block.blocks.values() if nested.min_items)


def sample_of(block: Block) -> Sample:
    """The smallest config that the schema allows."""
    required = {name: _attribute(block, name) for name, each in block.attributes.items() if each.required}
    blocks = {name: _nested(each, each.min_items) for name, each in block.blocks.items() if each.min_items}
    return required | blocks


def valid_sample(block: Block, validate: Callable[[Value], Sequence[Diagnostic]]) -> Sample | None:
    """Follows the hints in the provider's complaints, until it has none."""
    sample = sample_of(block)
    tried = [sample]
    for _ in range(_MOST_REPAIRS):
        complaints = validate(with_empty_blocks(block, from_document(sample, block.type)))
        if not complaints:
            return sample
        sample = next((each for each in _repairs(block, sample, complaints[0]) if each not in tried), sample)
        if sample in tried:
            break
        tried.append(sample)
    return None


def variants(data: Any) -> list[Any]:
    """Other values that look like a given one, so that parsers and validators still take them.

    Small changes come first. A provider may round, or compare only one end of a text, so large ones follow.
    """
    return [each for each in dict.fromkeys(_variants(data)) if each != data]


def _repairs(block: Block, sample: Sample, complaint: Diagnostic) -> Iterator[Sample]:
    text = f"{complaint.summary} {complaint.detail}"
    name = complaint.path[0] if complaint.path else None
    if isinstance(name, str) and isinstance(sample.get(name), str):
        yield from ({**sample, name: each} for each in (*_CHOICES.findall(text), *_COMMON_FORMATS))
    elif complaint.is_error:
        named = {name, *re.findall(r"\w+", text)} - sample.keys()
        for key, attribute in sorted(block.attributes.items()):
            if attribute.optional and key in named:
                yield {**sample, key: _attribute(block, key)}


def _attribute(block: Block, name: str) -> object:
    attribute = block.attributes[name]
    return _nested(attribute.nested, 1) if attribute.nested else _of_type(name, attribute.type)


def _nested(nested: Nested, count: int) -> object:
    one = sample_of(nested.block)
    return one if nested.is_single else {"key": one} if nested.nesting is Nesting.MAP else [one] * count


def _of_type(name: str, type_: Type) -> object:
    match type_:
        case ListType(element) | SetType(element):
            return [_of_type(name, element)]
        case MapType(element):
            return {"key": _of_type(name, element)}
        case ObjectType(attributes):
            return {key: _of_type(key, inner) for key, inner in attributes.items()}
    text = "https://api.example.invalid" if _URL.search(name) else "example"
    return 1 if type_ == NUMBER else True if type_ == BOOL else text


def _variants(data: Any) -> Iterator[Any]:
    if isinstance(data, bool):
        yield not data
    elif isinstance(data, int | Decimal):
        yield from (data + 1, data - 1, data * 2, data + 4096)
    elif isinstance(data, bytes):
        yield data[:-1] + bytes(byte ^ 1 for byte in data[-1:])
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
