"""JSON and XML as plain data that can be edited and written back, with the JSON inside their strings."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote
from xml.dom import minidom
from xml.parsers.expat import ExpatError
from xml.sax.saxutils import escape, quoteattr

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.recording.bodies import MAX_PARSED_BYTES, FieldPath, as_text, group
from pytest_tfacc.values.wire import dump_json, load_json

_TEXT = "#text"
_DIGESTS = ("content-md5", "content-length", "digest", "content-digest", "x-amz-crc32", "x-amz-checksum")


@dataclass(frozen=True)
class Document:
    """A text, and the data in it. A string in the data that holds JSON is a document too."""

    text: str
    data: Any
    write: Callable[[Any], str]

    def places(self, *, embedded: bool = True) -> Iterator[tuple[FieldPath, Any]]:
        """Every dict, list and scalar, outermost first. A path runs straight through an inner document."""
        return _places(self.data, (), embedded)

    def leaves(self) -> Iterator[tuple[FieldPath, Any]]:
        return ((path, found) for path, found in self.places() if not isinstance(found, dict | list | None))

    def edited(self, path: FieldPath, edit: Callable[[Any], Any]) -> "Document":
        data = _edited(self.data, path, edit)
        return replace(self, text=self.write(data), data=data)


def json_document(text: str) -> Document | None:
    """Of an object or an array, which may be percent-encoded, as IAM's policies are."""
    start = text.lstrip("\ufeff \t\r\n")
    with contextlib.suppress(ValueError, ArithmeticError, RecursionError):
        if start.startswith(("{", "[")):
            return Document(text, _opened(load_json(start)), _json_text)
        if start[:3].upper() == "%7B":
            return Document(text, _opened(load_json(unquote(start))), lambda data: quote(_json_text(data)))
    return None


def document_of(message: Request | Response) -> Document | None:
    text = as_text(message.body) if len(message.body) <= MAX_PARSED_BYTES else None
    if text and text.lstrip().startswith("<") and "<!DOCTYPE" not in text:
        with contextlib.suppress(ExpatError, RecursionError):
            return Document(text, _opened(_from_xml(minidom.parseString(text.lstrip()))), _xml_text)
    return json_document(text) if text else None


def with_document(response: Response, document: Document) -> Response:
    headers = tuple(each for each in response.headers if not each[0].lower().startswith(_DIGESTS))
    return Response(response.status, headers, document.text.encode(errors="backslashreplace"))


def _opened(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _opened(item) for key, item in data.items()}
    if isinstance(data, list):
        return [_opened(item) for item in data]
    return (json_document(data) or data) if isinstance(data, str) else data


def _closed(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _closed(item) for key, item in data.items()}
    if isinstance(data, list):
        return [_closed(item) for item in data]
    return data.text if isinstance(data, Document) else data


def _places(data: Any, path: FieldPath, embedded: bool) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(data, Document):
        yield from _places(data.data, path, embedded) if embedded else ()
        return
    yield path, data
    if isinstance(data, dict | list):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _places(item, (*path, step), embedded)


def _edited(data: Any, path: FieldPath, edit: Callable[[Any], Any]) -> Any:
    if isinstance(data, Document):
        return data.edited(path, edit)
    if not path:
        return edit(data)
    copy = data.copy()
    copy[path[0]] = _edited(data[path[0]], path[1:], edit)
    return copy


def _json_text(data: Any) -> str:
    return dump_json(_closed(data))


def _from_xml(node: Any) -> Any:
    """Unlike the form that requests are matched in, this keeps prefixes and namespaces."""
    fields = [(f"@{name}", value) for name, value in (node.attributes or {}).items()]
    children = node.childNodes
    fields += [(each.tagName, _from_xml(each)) for each in children if each.nodeType == each.ELEMENT_NODE]
    text = "".join(each.data for each in children if isinstance(each, minidom.Text))
    return group([*fields, *([(_TEXT, text)] if text.strip() else [])]) if fields else text


def _xml_text(data: Any) -> str:
    return "".join(_element(name, item) for name, item in _closed(data).items())


def _element(name: str, data: Any) -> str:
    if isinstance(data, list):
        return "".join(_element(name, item) for item in data)
    if name == _TEXT:
        return escape(data)
    fields = data if isinstance(data, dict) else {_TEXT: data}
    attributes = "".join(f" {key[1:]}={quoteattr(item)}" for key, item in fields.items() if key[0] == "@")
    inside = "".join(_element(key, item) for key, item in fields.items() if key[0] != "@")
    return f"<{name}{attributes}>{inside}</{name}>"
