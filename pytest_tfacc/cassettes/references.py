"""The values that a response handed out and a later request used, and the headers kept for their sake."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote_plus

from pytest_tfacc.cassettes.tidying import is_usually_kept
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.patterns import capture
from pytest_tfacc.secrets.policy import POLICY, REDACTED
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES
from pytest_tfacc.traffic.search import body_texts

_WORDS = (re.compile(r"[a-z0-9]+"), re.compile(r"[\w-]+"))
_SEPARATOR = re.compile(r"[;,=/|:]")
_ID_HEADER = re.compile(r"(?i)ids?$")
_SHORTEST_PIECE = 4
_SHORTEST_WORD = 6
# These would be wrong for a body in which a secret was replaced.
_NEVER_KEPT = ("content-length", "x-amz-crc32")


class HeaderUse(NamedTuple):
    """A later request holds `part` of the header's value. Both `name` and `part` are in lower case."""

    name: str
    value: str
    part: str


def used_headers(calls: Sequence[Call]) -> dict[HeaderUse, Call]:
    """The response headers that a later request refers to, each with the first call that returned it."""
    offered: dict[HeaderUse, int] = {}
    first_offered: dict[str, int] = {}
    for index, call in enumerate(calls):
        for name, value in call.response.headers:
            for part in header_parts(name, value):
                offered.setdefault(HeaderUse(name.lower(), value, part), index)
                first_offered.setdefault(part, index)
    first_sent: dict[str, int] = {}
    last_sent: dict[str, int] = {}
    last_asked: dict[str, int] = {}
    for index, call in enumerate(calls):
        asked = first_offered.keys() & asked_texts(call.request)
        # A client's own clock often agrees with the API's.
        in_headers = _texts(
            value for name, value in call.request.headers if not name.lower().endswith("date")
        )
        last_asked |= dict.fromkeys(asked, index)
        for part in asked | (first_offered.keys() & in_headers):
            first_sent.setdefault(part, index)
            last_sent[part] = index

    def is_used(use: HeaderUse, index: int) -> bool:
        # A counter may give a job the number that an earlier request had for an object.
        if _ID_HEADER.search(use.name) and last_asked.get(use.part, -1) > index:
            return True
        return last_sent.get(use.part, -1) > index and first_sent[use.part] > first_offered[use.part]

    return {use: calls[index] for use, index in offered.items() if is_used(use, index)}


def header_parts(name: str, value: str) -> set[str]:
    """What a client may take from a header: all of it, a piece as in `job=42; zone=b`, or a long word."""
    value = value.lower()
    shortest = 1 if _ID_HEADER.search(name) else _SHORTEST_PIECE
    pieces = (piece.strip(' "<>') for piece in (value, *_SEPARATOR.split(value)))
    words = (word for pattern in _WORDS for word in pattern.findall(value))
    return {piece for piece in pieces if len(piece) >= shortest} | set(filter(looks_like_an_id, words))


def looks_like_an_id(word: str) -> bool:
    return len(word) >= _SHORTEST_WORD and any(map(str.isdigit, word))


def asked_texts(request: Request) -> set[str]:
    """The values in a request's URL and body, and the words in them, in lower case."""
    in_url = [unquote_plus(request.url), *map(unquote_plus, request.path.split("/"))]
    return _texts([*in_url, *(value for _, value in request.query), *_body_values(request)])


def response_texts(response: Response) -> set[str]:
    in_headers = (part for header in response.headers for part in header_parts(*header))
    return body_words(response) | _texts(in_headers)


def body_words(response: Response) -> set[str]:
    return _texts(_body_values(response))


def _body_values(message: Request | Response) -> Iterable[str]:
    return body_texts(message) if len(message.body) <= MAX_PARSED_BYTES else ()


def _texts(values: Iterable[str]) -> set[str]:
    whole = {value.lower() for value in values}
    joined = "\n".join(whole)
    return whole.union(*(pattern.findall(joined) for pattern in _WORDS))


class KeptHeaders:
    """Those that a later request refers to, and those that the `keep_headers` patterns name."""

    def __init__(self, calls: Sequence[Call], patterns: Sequence[str]) -> None:
        self._patterns = [pattern.lower() for pattern in patterns]
        self._used = {(use.name, use.value) for use in used_headers(calls)}
        self._values = [
            value
            for call in calls
            for name, value in call.response.headers
            if not is_usually_kept(name, call) and self.includes(name, value)
        ]
        senders = calls if self._values else ()
        self._sent_as_secrets = {text.lower() for call in senders for text in POLICY.in_request(call.request)}

    def includes(self, name: str, value: str) -> bool:
        name = name.lower()
        is_named = any(capture(pattern, name) is not None for pattern in self._patterns)
        return name not in _NEVER_KEPT and (is_named or (name, value) in self._used)

    def secrets(self) -> list[str]:
        """What looks like a secret in these headers."""
        return [secret for value in self._values for secret in POLICY.by_shape(value)]

    def without_short_secrets(self, call: Call) -> Call:
        """Hides what a request sent as a secret, and was too short to be replaced everywhere."""
        if not self._sent_as_secrets:
            return call
        headers = tuple(
            (name, value if is_usually_kept(name, call) else self._hidden(name, value))
            for name, value in call.response.headers
        )
        return replace(call, response=replace(call.response, headers=headers))

    def _hidden(self, name: str, value: str) -> str:
        for secret in sorted(header_parts(name, value) & self._sent_as_secrets, key=len, reverse=True):
            value = re.sub(re.escape(secret), REDACTED, value, flags=re.IGNORECASE)
        return value
