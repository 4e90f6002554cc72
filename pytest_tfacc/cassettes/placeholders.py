"""Values such as a project's id, which a cassette holds by name so that it replays under another."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import quote

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.secrets.policy import mark
from pytest_tfacc.traffic.codecs import escaped
from pytest_tfacc.traffic.meaning import is_field
from pytest_tfacc.traffic.rewriting import edited_body, to_bytes, to_text

_MARK = re.compile(r"\{\{tfacc\.([\w-]+)(\.url)?\}\}")


class UnknownPlaceholder(Exception):
    pass


def with_marks(call: Call, placeholders: Mapping[str, str]) -> Call:
    marks = {}
    for name, value in placeholders.items():
        marks[quote(value, safe="")] = mark(f"{name}.url")
        marks |= dict.fromkeys([escaped(value, "json"), escaped(value, "xml"), value], mark(name))
    marks.pop("", None)
    if not marks:
        return call
    values = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
    # A word of its own, which may follow an escape such as %2F or \n.
    start = r"(?:(?<![A-Za-z0-9])|(?<=%[0-9A-Fa-f]{2})|(?<=\\[nt]))"
    pattern = re.compile(rf"{_MARK.pattern}|{start}(?:{values})(?![A-Za-z0-9])")

    def hide(text: str, _syntax: str) -> str:
        found = any(map(text.__contains__, marks))
        return pattern.sub(lambda match: marks.get(match[0], match[0]), text) if found else text

    return _rewritten(call, hide)


def with_values(call: Call, placeholders: Mapping[str, str]) -> Call:
    def fill(text: str, syntax: str) -> str:
        def value_of(match: re.Match[str]) -> str:
            if match[1] not in placeholders:
                raise UnknownPlaceholder(match[1])
            value = placeholders[match[1]]
            if match[2] or syntax == "url":
                return quote(value, safe="" if match[2] else "/:@")
            return escaped(value, syntax)

        return _MARK.sub(value_of, text)

    return _rewritten(call, fill)


def _rewritten(call: Call, change: Callable[[str, str], str]) -> Call:
    def body(message: Request | Response) -> bytes:
        if (edited := edited_body(message, lambda _, text: change(text, ""))) is not None:
            return edited
        if b"\0" in message.body:
            return message.body
        return to_bytes(change(to_text(message.body), message.header("content-type")))

    request, response = call.request, call.response
    request = replace(
        request,
        url=change(request.url, "url"),
        headers=tuple(
            (name, change(value, "") if name.lower() != "content-type" and is_field(request, name) else value)
            for name, value in request.headers
        ),
        body=body(request),
    )
    new_body = body(response)
    headers = tuple(
        (name, value if name.lower() in ("content-type", "content-length") else change(value, ""))
        for name, value in response.headers
        if new_body == response.body or not name.lower().startswith("x-amz-checksum-")
    )
    return replace(call, request=request, response=replace(response, headers=headers, body=new_body))
