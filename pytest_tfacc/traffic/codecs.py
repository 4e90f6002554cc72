"""One codec for each body format. Each turns a body into dicts, lists and scalars, and back.

Spelling, key order and multipart boundaries are lost on the way, so equal data means an equal body.
"""

import base64
import hashlib
import html
import json
import re
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode
from xml.etree import ElementTree
from xml.parsers import expat

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import BodyCodec, Request, Response
from pytest_tfacc.traffic.protobuf import with_sorted_maps
from pytest_tfacc.traffic.protobuf_bodies import ProtobufCodec
from pytest_tfacc.values.wire import dump_json

MAX_PARSED_BYTES = 8 * 2**20
MAX_DEPTH = 100
XML_TEXT = "#text"
"""The key of an XML element's own text, where it also has attributes or children."""

_FORM = "application/x-www-form-urlencoded"
# urllib and curl label any body as a form, so those are told by their first character.
_UNLABELLED = ("", _FORM)
_SPACES = {code: f"&#{code};" for code in b"\t\n\r"}  # A parser turns bare ones in an attribute into blanks.
_LEADING_SPACE = re.compile(rb"(?:\xef\xbb\xbf|[ \t\r\n])*+")
_STRING_OR_BARE_PLACEHOLDER = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(-?[\d.]*+REDACTED(?:-\d+-)?[\d.]*)|[\d.]+')


class JsonCodec:
    def accepts(self, body: bytes, content_type: str) -> bool:
        label = _media_type(content_type)
        return "json" in label or (label in _UNLABELLED and _first_character(body) in (b"{", b"["))

    def decode(self, body: bytes, content_type: str) -> Any:
        return _shallow(body, _JSON_DECODER.decode(with_bare_placeholders(_trimmed(body), '"{}"')))

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        return dump_json(data).encode()


class XmlCodec:
    """Names lose their namespace, an attribute is `@name`, and a repeated element is a list."""

    def accepts(self, body: bytes, content_type: str) -> bool:
        label = _media_type(content_type)
        return label.endswith("xml") or (label in _UNLABELLED and _first_character(body) == b"<")

    def decode(self, body: bytes, content_type: str) -> Any:
        text = _trimmed(body)
        if "<!DOCTYPE" in text:
            raise ValueError("entities are not expanded")
        try:
            root = ElementTree.fromstring(text)
        except ElementTree.ParseError as error:
            raise ValueError(error) from None
        return _shallow(body, {_local_name(root.tag): _element_data(root)})

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        """Each element and attribute gets the prefix and the namespaces that it has in the original."""
        # Without namespace processing, names keep their prefixes and declarations stay attributes.
        builder, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler = builder.data
        parser.Parse(_trimmed(original), True)
        root = builder.close()
        return "".join(text for name, item in data.items() for text in _elements(name, item, [root])).encode()


class FormCodec:
    def accepts(self, body: bytes, content_type: str) -> bool:
        return _media_type(content_type) == _FORM and b"=" in body

    def decode(self, body: bytes, content_type: str) -> Any:
        return parse_form(_text(body))

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        """A field that is not changed keeps its place and its spelling, which may not be UTF-8."""
        fields = [(raw, *parse_form(raw).popitem()) for raw in _text(original).split("&") if raw]
        spelled = {(name, value): raw for raw, name, value in fields}
        written = {
            name: [
                spelled.get((name, str(item))) or urlencode({name: item})
                for item in (value if isinstance(value, list) else [value])
            ]
            for name, value in data.items()
        }
        return "&".join(_interleaved(written, [name for _, name, _ in fields])).encode()


class MultipartCodec:
    """Parts by their names, each decoded by its own type. A file is a dict of `filename` and `content`."""

    def accepts(self, body: bytes, content_type: str) -> bool:
        return _media_type(content_type).startswith("multipart/")

    def decode(self, body: bytes, content_type: str) -> Any:
        return group((part.name, part.data) for part in _parts(body, content_type))

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        by_name: dict[str, list[_Part]] = {}
        for part in _parts(original, content_type):
            by_name.setdefault(part.name, []).append(part)
        delimiter, pieces = _delimiter(content_type), []
        for name, value in data.items():
            known = by_name.get(name) or [
                _Part(f'\r\nContent-Disposition: form-data; name="{name}"'.encode())
            ]
            for index, item in enumerate(value if len(known) > 1 and isinstance(value, list) else [value]):
                same = (part for part in known if part.data == item)
                pieces.append(delimiter + next(same, known[min(index, len(known) - 1)]).holding(item))
        return b"".join([*pieces, delimiter, b"--\r\n"]).removeprefix(b"\r\n")


class _HookCodec:
    """A codec from `pytest_tfacc_codecs`, whose faults are reported with its name."""

    def __init__(self, codec: Any) -> None:
        self._codec = codec
        methods = ("accepts", "decode", "encode")
        if isinstance(codec, type) or not all(callable(getattr(codec, name, None)) for name in methods):
            raise UsageError(
                f"pytest_tfacc_codecs gave {codec!r}, which is not a codec. "
                "Return a list of instances that have the methods accepts, decode and encode."
            )

    def accepts(self, body: bytes, content_type: str) -> bool:
        return bool(self._call("accepts", body, content_type))

    def decode(self, body: bytes, content_type: str) -> Any:
        data = self._call("decode", body, content_type)
        if not _is_plain(data):
            raise self._fault("decode", "must return only dicts with text keys, lists and scalars")
        return data

    def encode(self, data: Any, original: bytes, content_type: str) -> bytes:
        body = self._call("encode", data, original, content_type)
        if not isinstance(body, bytes):
            raise self._fault("encode", f"returned {type(body).__name__}, not bytes")
        return body

    def _call(self, method: str, *arguments: Any) -> Any:
        try:
            return getattr(self._codec, method)(*arguments)
        except Exception as error:
            if method == "decode" and isinstance(error, ValueError):
                raise
            # The error's own text may quote the body, and with it a secret.
            place = traceback.extract_tb(error.__traceback__)[-1]
            problem = f"raised {type(error).__name__} at {place.filename}:{place.lineno}"
            raise self._fault(method, problem) from None

    def _fault(self, method: str, problem: str) -> UsageError:
        return UsageError(f"{type(self._codec).__name__}.{method}, from pytest_tfacc_codecs, {problem}")


def hook_codecs(results: Iterable[Any]) -> tuple[BodyCodec, ...]:
    """The codecs in what the hook's implementations returned."""
    lists = (result if isinstance(result, Iterable) else [result] for result in results)
    return tuple(_HookCodec(codec) for each in lists for codec in each)


def _is_plain(data: Any) -> bool:
    if isinstance(data, dict):
        return all(isinstance(key, str) and _is_plain(value) for key, value in data.items())
    if isinstance(data, list):
        return all(map(_is_plain, data))
    return isinstance(data, str | int | float | Decimal | None)


JSON, XML, FORM, MULTIPART = JsonCodec(), XmlCodec(), FormCodec(), MultipartCodec()
PROTOBUF = ProtobufCodec(MAX_PARSED_BYTES)
_BUILT_IN: tuple[BodyCodec, ...] = (MULTIPART, JSON, XML, FORM, PROTOBUF)


def body_data(message: Request | Response) -> Any:
    """The body as plain data. Text in no known format stays text, and other bytes become their digest."""
    codec, data = decode(message.body, message.header("content-type"), message.codecs)
    return with_sorted_maps(data) if codec is PROTOBUF else data


def decode(body: bytes, content_type: str, own: Sequence[BodyCodec] = ()) -> tuple[BodyCodec | None, Any]:
    """The codec that reads the body, if any does, and the data. The user's `own` codecs are asked first."""
    if not body:
        return None, None
    codec = next((each for each in (*own, *_BUILT_IN) if each.accepts(body, content_type)), None)
    try:
        if codec:
            return codec, codec.decode(body, content_type)
    except (ValueError, ArithmeticError, RecursionError):
        pass  # A body that is not what its label says is compared as it is.
    text = as_text(body) if len(body) <= MAX_PARSED_BYTES else None
    return None, f"{len(body)} bytes, sha256 {hashlib.sha256(body).hexdigest()}" if text is None else text


def as_text(body: bytes) -> str | None:
    try:
        return None if b"\0" in body else body.decode()
    except UnicodeDecodeError:
        return None


def _first_character(body: bytes) -> bytes:
    start = _LEADING_SPACE.match(body)
    return body[start.end() : start.end() + 1] if start else b""


def from_base64(text: str) -> str | None:
    """The text that this one encodes, if it does."""
    if len(text) < 8 or len(text) % 4:
        return None
    try:
        return as_text(base64.b64decode(text, validate=True))
    except ValueError:
        return None


def parse_form(text: str) -> dict[str, Any]:
    return group(parse_qsl(text, keep_blank_values=True, errors="backslashreplace"))


def group(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A dict in which a repeated name has a list of its values."""
    grouped: dict[str, list[Any]] = {}
    for name, value in pairs:
        grouped.setdefault(name, []).append(value)
    return {name: values[0] if len(values) == 1 else values for name, values in grouped.items()}


def with_bare_placeholders(document: str, form: str) -> str:
    """Formats each placeholder that has no quotes, which is what a secret JSON number leaves behind."""
    if "REDACTED" not in document:
        return document
    return _STRING_OR_BARE_PLACEHOLDER.sub(
        lambda each: form.format(each[1]) if each[1] else each[0], document
    )


def _media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()


def _text(body: bytes) -> str:
    if len(body) > MAX_PARSED_BYTES or b"\0" in body:
        raise ValueError("too large, or not text")
    return body.decode()


def _trimmed(body: bytes) -> str:
    return _text(body).lstrip("\ufeff \t\r\n")


def _shallow(body: bytes, data: Any) -> Any:
    """Refuses data that is nested more deeply than our recursive walks can follow."""
    if sum(map(body.count, b"{[<")) <= MAX_DEPTH:
        return data
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    if level:
        raise ValueError("nested too deeply")
    return data


def _number(text: str) -> int | float | Decimal:
    exact = Decimal(text)
    if exact.adjusted() < 100 and exact == exact.to_integral_value():
        return int(exact)
    return float(text) if Decimal(repr(float(text))) == exact else exact


_JSON_DECODER = json.JSONDecoder(parse_float=_number)


def _local_name(tag: str) -> str:
    return tag.rpartition("}")[2].rpartition(":")[2]


def _is_declaration(attribute: str) -> bool:
    return attribute.partition(":")[0] == "xmlns"


def _element_data(element: ElementTree.Element) -> Any:
    fields = [(f"@{_local_name(key)}", value) for key, value in element.items() if not _is_declaration(key)]
    fields += [(_local_name(child.tag), _element_data(child)) for child in element]
    if not fields:
        return element.text or ""
    texts = (element.text, *(child.tail for child in element))
    return group([*fields, *((XML_TEXT, text) for text in texts if text and text.strip())])


def _interleaved(by_name: dict[str, list[str]], order: list[str]) -> Iterator[str]:
    """The items, with their names in this order. Further ones follow the last of their name, or all."""
    left, places = {name: iter(items) for name, items in by_name.items()}, Counter(order)
    for name in order:
        places[name] -= 1
        yield from islice(left.get(name, ()), 1 if places[name] else None)
    for items in left.values():
        yield from items


def _elements(name: str, data: Any, siblings: Iterable[ElementTree.Element]) -> list[str]:
    """Writes the elements of one name, each spelled like the original in its place."""
    items = data if isinstance(data, list) else [data]
    if name == XML_TEXT:
        return [html.escape(str(item), quote=False).replace("\r", "&#13;") for item in items]
    models = [each for each in siblings if _local_name(each.tag) == name] or [ElementTree.Element(name)]
    if len(models) > 1:
        by_data = {repr(_element_data(each)): each for each in models}
        if sorted(by_data) == sorted(map(repr, items)):  # Reordered items take their spelling along.
            models = [by_data[repr(item)] for item in items]
    return [_element_text(item, models[min(at, len(models) - 1)]) for at, item in enumerate(items)]


def _element_text(data: Any, model: ElementTree.Element) -> str:
    attributes = {key: value for key, value in model.items() if _is_declaration(key)}
    spelled = {f"@{_local_name(key)}": key for key in model.attrib if key not in attributes}
    by_name = {}
    for key, item in data.items() if isinstance(data, dict) else [(XML_TEXT, data)]:
        if key.startswith("@"):
            attributes[spelled.get(key, key[1:])] = item
        else:
            by_name[key] = _elements(key, item, model)
    order = [XML_TEXT] * bool((model.text or "").strip())
    for child in model:
        order += [_local_name(child.tag), *[XML_TEXT] * bool((child.tail or "").strip())]
    inside = _interleaved(by_name, order)
    start = "".join(
        f' {key}="{html.escape(str(item)).translate(_SPACES)}"' for key, item in attributes.items()
    )
    return f"<{model.tag}{start}>{''.join(inside)}</{model.tag}>"


class _Part:
    def __init__(self, raw: bytes) -> None:
        self._head, _, self.content = raw.partition(b"\r\n\r\n")
        headers = self._head.decode(errors="replace")
        names = dict(re.findall(r'\b(name|filename)="([^"]*)"', headers))
        label = re.search(r"(?im)^content-type:\s*(?!\s|multipart)(.*)", headers)
        self._type = label[1] if label else "text/plain"
        self._codec, content = decode(self.content, self._type)
        self._is_file = "filename" in names
        bare = re.search(r';\s*name=([^\s";]+)', headers)  # .NET leaves out the quotes.
        self.name: str = names.get("name", str(bare[1]) if bare else "parts")
        self.data = {"filename": names["filename"], "content": content} if self._is_file else content

    def holding(self, data: Any) -> bytes:
        head, new, old = self._head, data, self.data
        if self._is_file:
            was, now = (f'filename="{each["filename"]}"'.encode() for each in (old, new))
            head, new, old = head.replace(was, now), new["content"], old["content"]
        if new == old:  # Bytes that are not text are known only by their digest.
            content = self.content
        else:
            content = self._codec.encode(new, self.content, self._type) if self._codec else str(new).encode()
        return head + b"\r\n\r\n" + content


def _delimiter(content_type: str) -> bytes:
    boundary = re.search(r'boundary="?([^";]+)', content_type, re.IGNORECASE)
    if not boundary:
        raise ValueError("it has no boundary")
    return b"\r\n--" + boundary[1].strip().encode()


def _parts(body: bytes, content_type: str) -> list[_Part]:
    *parts, end = (b"\r\n" + body).split(_delimiter(content_type))
    if len(parts) < 2 or not end.startswith(b"--"):
        raise ValueError("it has no parts, or is cut short")
    return list(map(_Part, parts[1:]))


def part_contents(body: bytes, content_type: str) -> list[bytes]:
    """The bytes of each part of a multipart body, and none of any other body."""
    try:
        return [part.content for part in _parts(body, content_type)]
    except ValueError:
        return []


def escaped(value: str, content_type: str) -> str:
    if "json" in content_type:
        return json.dumps(value)[1:-1]
    if "xml" in content_type:
        return html.escape(value, quote=False).replace('"', "&quot;")
    return quote(value, safe="") if "urlencoded" in content_type else value
