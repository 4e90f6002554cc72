"""`yamlencode` and `yamldecode`. PyYAML reads and writes the syntax; what a scalar means is decided here."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pytest_tfacc.hcl.calling import CallError, Parameter
from pytest_tfacc.hcl.functions.dates import Moment, moment_from
from pytest_tfacc.hcl.functions.declaring import (
    MAX_ELEMENTS,
    Family,
    QuotingError,
    check_nesting,
    checked_number,
    converted,
)
from pytest_tfacc.hcl.functions.encodings import from_base64
from pytest_tfacc.values.types import DYNAMIC, STRING
from pytest_tfacc.values.value import FALSE, TRUE, Value, null, number, object_of, string, tuple_of, unknown

family = Family()

_STANDARD_TAG = "tag:yaml.org,2002:"
_SCALAR_TAGS = ("", "str", "binary", "bool", "int", "float", "null", "timestamp")
_WORDS = {
    spelling: value
    for value, words in (
        (TRUE, "y yes true on"),
        (FALSE, "n no false off"),
        (null(), "~ null"),
        (number(Decimal("Infinity")), ".inf +.inf"),
        (number(Decimal("-Infinity")), "-.inf"),
    )
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": null()}
_MAY_NOT_BE_TEXT = re.compile(r"[-+.0-9yYnNtTfFoO~]|\Z")
_DECIMAL = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]{1,15})?")
_OCTAL_OR_HEX = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_PREFIXED = re.compile(r"[-+]?0(?:b[01]+|o[0-7]+|x[0-9a-f]+)", re.IGNORECASE)
_TIMESTAMP = re.compile(
    r"""(\d{4})-(\d\d?)-(\d\d?)
        (?: (?:(?P<zoned>[Tt])|\ +) (\d\d?):(\d\d?):(\d\d?) (?:[.,]\d+)? (?(zoned)(Z|[-+]\d\d:\d\d)) )?""",
    re.VERBOSE | re.ASCII,
)


@family.function(returns=STRING, nullable=True)
def yamlencode(value: Annotated[Value, Parameter("", DYNAMIC, allow_null=True)]) -> Value:
    import yaml

    if not value.is_wholly_known:
        return unknown(STRING)
    events = [
        *(yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        *_events(value),
        *(yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    ]
    text: str = yaml.emit(events, Dumper=getattr(yaml, "CDumper", yaml.Dumper), allow_unicode=True)
    # Versions of libyaml differ on when a document needs an end marker.
    text = text[:-4] if text.endswith("\n...\n") else text
    return string(text if isinstance(value.data, str | tuple | dict) else f"{text}...\n")


def _events(value: Value) -> Iterator[Any]:
    import yaml

    if isinstance(value.data, tuple):
        yield yaml.SequenceStartEvent(None, None, implicit=True, flow_style=False)
        for element in value.data:
            yield from _events(element)
        yield yaml.SequenceEndEvent()
    elif isinstance(value.data, dict):
        yield yaml.MappingStartEvent(None, None, implicit=True, flow_style=False)
        for key, element in value.data.items():
            yield from _events(string(key))
            yield from _events(element)
        yield yaml.MappingEndEvent()
    elif isinstance(value.data, str):
        yield yaml.ScalarEvent(None, None, (True, True), value.data, style="|" if "\n" in value.data else '"')
    else:
        text = "null" if value.is_null else converted(value, STRING, 0).data
        yield yaml.ScalarEvent(None, None, (True, True), text)


@family.function(nullable=True)
def yamldecode(text: str) -> Value:
    import yaml

    try:
        return _Reader(yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))).document()
    except yaml.MarkedYAMLError as error:
        place = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise QuotingError(f"invalid YAML{place}: {{}}", error.problem, argument=0) from None
    except (yaml.YAMLError, UnicodeError):
        raise CallError("the text has a character that YAML does not allow", 0) from None


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _tag(event: Any) -> str:
    return str(event.tag or "").removeprefix(_STANDARD_TAG)


def _problem(event: Any, message: str, *quoted: object) -> CallError:
    return QuotingError(f"line {event.start_mark.line + 1} of the YAML: {message}", *quoted, argument=0)


class _Reader:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Value, int]] = {}
        self._written = 0
        self._aliased = 0

    def document(self) -> Value:
        next(self._events)
        if _kind(start := next(self._events)) != "DocumentStart":
            raise CallError("the text has no YAML document", 0)
        if start.version not in (None, (1, 1)):
            raise _problem(start, "a %YAML directive must name version 1.1")
        value = self._node(next(self._events), 0)
        next(self._events)
        if _kind(event := next(self._events)) != "StreamEnd":
            raise _problem(event, "only one document is allowed")
        return value

    def _node(self, event: Any, depth: int) -> Value:
        check_nesting(depth)
        if _kind(event) == "Alias":
            return self._alias(event)
        self._anchors.pop(event.anchor, None)
        before = self._written + self._aliased
        self._written += 1
        if _kind(event) == "Scalar":
            value = _scalar(event)
            # A block scalar, such as one after `|`, is text even if it reads as a number.
            value = converted(value, STRING, 0) if event.style and not event.tag else value
        elif _kind(event) == "SequenceStart":
            value = tuple_of(self._node(item, depth + 1) for item in self._inside(event, "seq"))
        else:
            value = self._mapping(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._written + self._aliased - before
        return value

    def _alias(self, event: Any) -> Value:
        if event.anchor not in self._anchors:
            raise _problem(event, 'no complete anchor "{}" comes before this alias', event.anchor)
        value, size = self._anchors[event.anchor]
        self._aliased += size
        if self._aliased > MAX_ELEMENTS:
            raise _problem(event, f"aliases expand to more than the limit of {MAX_ELEMENTS:,} values")
        return value

    def _inside(self, start: Any, tag: str) -> Iterator[Any]:
        if _tag(start) not in ("", tag):
            raise _problem(start, 'the tag "{}" is not supported here', start.tag)
        while not _kind(event := next(self._events)).endswith("End"):
            yield event

    def _mapping(self, start: Any, depth: int) -> Value:
        attributes: dict[str, Value] = {}
        for event in self._inside(start, "map"):
            if _kind(event) != "Scalar" or (key := converted(_scalar(event), STRING, 0)).is_null:
                raise _problem(event, "a key must be a string")
            value = self._node(next(self._events), depth)
            if event.value != "<<" or event.tag:
                attributes[key.data] = value
                continue
            for merged in value.data if isinstance(value.data, tuple) else [value]:
                if not isinstance(merged.data, dict):
                    raise _problem(event, "only mappings can be merged")
                attributes.update(merged.data)
        return object_of(attributes)


def _scalar(event: Any) -> Value:
    text, tag = event.value, _tag(event)
    if tag not in _SCALAR_TAGS:
        raise _problem(event, 'the tag "{}" is not supported', event.tag)
    if tag == "binary":
        from_base64(text)
    if tag in ("str", "binary"):
        return string(text)
    if _MAY_NOT_BE_TEXT.match(text):
        if event.style in ("'", '"'):
            return string(text)
        if text in (".nan", ".NaN", ".NAN"):
            raise _problem(event, "NaN is not supported")
        if text in _WORDS:
            return _WORDS[text]
        if tag in ("", "timestamp") and (moment := _timestamp(text)):
            return string(moment.rfc3339())
        if _DECIMAL.fullmatch(text) or _OCTAL_OR_HEX.fullmatch(text):
            tag = "int"
    if tag in ("", "null"):
        return null() if tag else string(text)
    if tag in ("int", "float") and (amount := _number(text.replace("_", ""))):
        return amount
    raise _problem(event, f'"{{}}" is not a valid {tag}', text)


def _number(text: str) -> Value | None:
    if _DECIMAL.fullmatch(text):
        return checked_number(Decimal(text))
    if _PREFIXED.fullmatch(text) and -(2**63) <= int(text, 0) < 2**64:
        return number(int(text, 0))
    return None


def _timestamp(text: str) -> Moment | None:
    if not (match := _TIMESTAMP.fullmatch(text)):
        return None
    return moment_from([int(part or 0) for part in match.group(1, 2, 3, 5, 6, 7)], "", match[8] or "Z")
