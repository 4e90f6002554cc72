"""The plain part of YAML, read and written as events.

PyYAML's node tree and tag resolver take most of its time, and a cassette needs neither.
"""

import base64
import itertools
import re
from collections.abc import Iterator
from typing import Any, TypeVar

import yaml

from pytest_tfacc.model.http import Headers

T = TypeVar("T")

MAX_DEPTH = 20
MAX_EVENTS = 4_000_000
_TOO_MANY = f"it has over {MAX_EVENTS:,} YAML keys and values"
_BINARY = "tag:yaml.org,2002:binary"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEADER_NAME = re.compile(r"[-!#$%&'*+.^_`|~0-9A-Za-z]+")
_NOT_A_STRING = re.compile(r"[^A-Za-z/]|(?i:true|false|null|yes|no|on|off|y|n|)$")


class Malformed(Exception):
    def __init__(self, problem: str, line: int) -> None:
        self.problem = problem
        self.line = line


class Table(dict[Any, Any]):
    """A mapping whose methods read a field, or raise `Malformed` with the line where it starts."""

    __slots__ = ("line",)
    line: int

    def field(self, key: str, kind: type[T]) -> T:
        value = self.get(key)
        if not isinstance(value, kind):
            raise Malformed(f"`{key}` is missing or has the wrong form", self.line)
        return value

    def number(self, key: str) -> int:
        text = self.field(key, str)
        if not text.isdecimal() or len(text) > 9:
            raise Malformed(f"`{key}` is not a whole number", self.line)
        return int(text)

    def method(self) -> str:
        if not re.fullmatch(r"[A-Za-z_-]+", method := self.field("method", str)):
            raise Malformed("`method` is not an HTTP method", self.line)
        return method

    def headers(self, key: str = "headers") -> Headers:
        table = self.field(key, Table)
        headers = tuple((name, value) for name in table for value in table.field(name, list))
        if not all(isinstance(value, str) and _HEADER_NAME.fullmatch(name) for name, value in headers):
            raise Malformed("a header is not valid", table.line)
        return headers

    def body(self, key: str) -> bytes:
        value = self.get(key) or b""
        return value.encode() if isinstance(value, str) else self.field(key, bytes) if value else b""


def load(source: bytes) -> Any:
    """Tables, lists, None, bytes and strings: numbers and booleans are left as text."""
    parser = _LOADER(source)
    try:
        while not isinstance(event := parser.get_event(), yaml.NodeEvent | yaml.StreamEndEvent):
            pass
        events = itertools.islice(iter(parser.get_event, None), MAX_EVENTS)
        return _node(events.__next__, event, 0) if isinstance(event, yaml.NodeEvent) else None
    except StopIteration:
        raise Malformed(_TOO_MANY, 1) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Malformed(f"it is not valid YAML ({error.problem}{_hint(source, line)})", line) from None
    except yaml.reader.ReaderError as error:
        raise Malformed("it is not UTF-8 text", source.count(b"\n", 0, error.position) + 1) from None
    finally:
        parser.dispose()


def _hint(source: bytes, line: int) -> str:
    """What an editor does not show, on this line or the one before."""
    near = b"\n".join(source.split(b"\n", line)[max(line - 2, 0) : line])
    if re.search(rb"(?m)^ *\t", near):
        return "; YAML is indented with spaces, and not tabs"
    return "; there is a no-break space here" if ":\xa0".encode() in near else ""


def _node(next_event: Any, event: Any, depth: int) -> Any:
    kind = type(event)
    if kind is yaml.ScalarEvent:
        if event.tag:
            return _tagged(event)
        return None if not event.style and event.value in ("null", "~", "") else event.value
    line = event.start_mark.line + 1
    if kind is yaml.AliasEvent:
        raise Malformed("it uses a YAML alias, which cassettes never do", line)
    if depth >= MAX_DEPTH:
        raise Malformed(f"it nests more than {MAX_DEPTH} levels deep", line)
    if kind is yaml.SequenceStartEvent:
        items = []
        while type(event := next_event()) is not yaml.SequenceEndEvent:
            items.append(_node(next_event, event, depth + 1))
        return items
    table = Table()
    table.line = line
    while type(event := next_event()) is not yaml.MappingEndEvent:
        if type(event) is not yaml.ScalarEvent or event.value in table:
            raise Malformed("a key is repeated or is not text", event.start_mark.line + 1)
        table[event.value] = _node(next_event, next_event(), depth + 1)
    return table


def _tagged(event: Any) -> bytes:
    line = event.start_mark.line + 1
    if event.tag != _BINARY:
        raise Malformed(f"it uses the YAML tag {event.tag}, which cassettes never do", line)
    try:
        return base64.b64decode(event.value)
    except ValueError:
        raise Malformed("a binary body is not valid base64", line) from None


def dump(data: Any) -> str:
    document = [yaml.DocumentStartEvent(), *_events(data), yaml.DocumentEndEvent()]
    events = [yaml.StreamStartEvent(), *document, yaml.StreamEndEvent()]
    if len(events) > MAX_EVENTS:
        raise Malformed(_TOO_MANY, 1)
    text: str = yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=2**30)
    return text


def _events(data: Any) -> Iterator[yaml.Event]:
    if isinstance(data, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for key, value in data.items():
            yield _scalar(key)
            yield from _events(value)
        yield yaml.MappingEndEvent()
    elif isinstance(data, list):
        yield yaml.SequenceStartEvent(
            None, None, True, flow_style=all(isinstance(x, str | int) for x in data)
        )
        for item in data:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(data)


def _scalar(value: str | bytes | int | None) -> yaml.ScalarEvent:
    if isinstance(value, bytes):
        return yaml.ScalarEvent(None, _BINARY, (False, False), base64.encodebytes(value).decode(), style="|")
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), "null" if value is None else str(value).lower())
    # YAML takes these three characters for line breaks unless they are escaped.
    style = '"' if re.search("[\x85\u2028\u2029]", value) else "|" if "\n" in value else None
    return yaml.ScalarEvent(None, None, (not _NOT_A_STRING.match(value), True), value, style=style)
