"""The values that a response handed out and a later request used, and the headers kept for their sake."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from pytest_tfacc.cassettes.interactions import Cassette
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.model.patterns import capture
from pytest_tfacc.secrets.policy import REDACTED, Policy
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES, from_base64
from pytest_tfacc.traffic.search import body_texts

_WORDS = (re.compile(r"[a-z0-9]+"), re.compile(r"[\w-]+"))
_SEPARATOR = re.compile(r"[;,=/|:]")
_ID_HEADER = re.compile(r"(?i)ids?$")
_SHORTEST_PIECE = 4
_SHORTEST_WORD = 6
_SHORTEST_JOINED = 10
_LONGEST_JOINED = 500
_LONG_ID = re.compile(r"(?=[A-Za-z]*\d)[A-Za-z0-9]{12,}")
_DROPPED_RESPONSE_HEADERS = re.compile(
    r"date|age|expires|server|via|vary|alt-svc|nel|report-to|pragma|set-cookie2"
    r"|x-amz-id-2|x-amz-crc32|x-powered-by|x-served-by|x-cache.*|x-runtime|x-timer|cf-.*|x-amz-cf-.*"
    r"|access-control-.*|strict-transport-security|content-security-policy|x-frame-options|x-xss-protection"
    r"|x-content-type-options|referrer-policy"
    r"|.*(request-?id|correlation|trace|rate-?limit|timing|duration|elapsed|(response|service|process)-time).*"
)
# These would be wrong for a body in which a secret was replaced.
_NEVER_KEPT = ("content-length", "x-amz-crc32")


def is_usually_kept(header: str, call: Call) -> bool:
    """Whether a response header is saved by default. Object stores give attributes in some."""
    header = header.lower()
    if header in ("content-length", "content-md5"):
        return call.method == "HEAD"
    if header == "cache-control":
        return bool(call.response.header("etag"))
    return "-meta-" in header or not _DROPPED_RESPONSE_HEADERS.fullmatch(header)


class HeaderUse(NamedTuple):
    """A later request holds `part` of the header's value. Both `name` and `part` are in lower case."""

    name: str
    value: str
    part: str


def used_headers(calls: Sequence[Call], policy: Policy) -> dict[HeaderUse, Call]:
    """The response headers that a later request refers to, each with the first call that returned it."""
    offered: dict[HeaderUse, int] = {}
    first_offered: dict[str, int] = {}
    for index, call in enumerate(calls):
        for name, value in call.response.headers:
            for part in _header_parts(name, value):
                offered.setdefault(HeaderUse(name.lower(), value, part), index)
                first_offered.setdefault(part, index)
    by_start: dict[str, set[str]] = {}
    for part in first_offered:
        by_start.setdefault(part[:_SHORTEST_JOINED], set()).add(part)
    first_sent: dict[str, int] = {}
    last_sent: dict[str, int] = {}
    last_asked: dict[str, int] = {}
    for index, call in enumerate(calls):
        asked = (first_offered.keys() & _asked_texts(call.request)) | _joined_parts(
            call.request, by_start, policy
        )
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


def _header_parts(name: str, value: str) -> set[str]:
    """What a client may take from a header: all of it, a piece as in `job=42; zone=b`, or a long word."""
    value = value.lower()
    shortest = 1 if _ID_HEADER.search(name) else _SHORTEST_PIECE
    pieces = (piece.strip(' "<>') for piece in (value, *_SEPARATOR.split(value)))
    words = (word for pattern in _WORDS for word in pattern.findall(value))
    parts = {piece for piece in pieces if len(piece) >= shortest} | set(filter(_looks_like_an_id, words))
    return parts | {bare for bare in map(_bare, parts) if len(bare) >= _SHORTEST_JOINED}


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _spelled_out(value: str) -> str:
    """The value, and the text that it holds in base64, in lower case and without punctuation."""
    inner = from_base64(value + "=" * (-len(value) % 4))
    return f"{_bare(value)} {_bare(inner)}" if inner else _bare(value)


def _stretches(text: str) -> set[str]:
    return {text[start : start + _SHORTEST_JOINED] for start in range(len(text) - _SHORTEST_JOINED + 1)}


def _joined_parts(request: Request, by_start: dict[str, set[str]], policy: Policy) -> set[str]:
    """The long header parts that lie inside a request's values, however punctuated, or in base64."""
    values = {*_url_values(request), *_body_values(request)}
    text = " ".join(
        _spelled_out(value) for value in values if _SHORTEST_JOINED <= len(value) <= _LONGEST_JOINED
    )
    found = {part for start in by_start.keys() & _stretches(text) for part in by_start[start] if part in text}
    # Keeping a part of a secret would give most of it away.
    secrets = " ".join(map(_spelled_out, policy.in_request(request))) if found else ""
    return {part for part in found if part not in secrets}


def _url_values(request: Request) -> list[str]:
    return [*map(unquote, request.path.split("/")), *(value for _, value in request.query)]


def _looks_like_an_id(word: str) -> bool:
    return len(word) >= _SHORTEST_WORD and any(map(str.isdigit, word))


def _asked_texts(request: Request) -> set[str]:
    """The values in a request's URL and body, and the words in them, in lower case."""
    in_url = [unquote_plus(request.url), *map(unquote_plus, request.path.split("/")), *_url_values(request)]
    return _texts([*in_url, *_body_values(request)])


def _body_values(message: Request | Response) -> Iterable[str]:
    return body_texts(message) if len(message.body) <= MAX_PARSED_BYTES else ()


def _texts(values: Iterable[str]) -> set[str]:
    whole = {value.lower() for value in values}
    joined = "\n".join(whole)
    return whole.union(*(pattern.findall(joined) for pattern in _WORDS))


class KeptHeaders:
    """Picks the response headers that a later request refers to, or that `keep_headers` names."""

    def __init__(self, calls: Sequence[Call], patterns: Sequence[str], policy: Policy) -> None:
        self.policy = policy
        self._patterns = [pattern.lower() for pattern in patterns]
        self._used = {(use.name, use.value) for use in used_headers(calls, policy)}
        self._values = [
            value
            for call in calls
            for name, value in call.response.headers
            if not is_usually_kept(name, call) and self.includes(name, value)
        ]
        senders = calls if self._values else ()
        self._sent_as_secrets = {text.lower() for call in senders for text in policy.in_request(call.request)}

    def includes(self, name: str, value: str) -> bool:
        name = name.lower()
        is_named = any(capture(pattern, name) is not None for pattern in self._patterns)
        return name not in _NEVER_KEPT and (is_named or (name, value) in self._used)

    def secrets(self) -> list[str]:
        """What looks like a secret in these headers."""
        return [secret for value in self._values for secret in self.policy.by_shape(value)]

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
        for secret in sorted(_header_parts(name, value) & self._sent_as_secrets, key=len, reverse=True):
            value = re.sub(re.escape(secret), REDACTED, value, flags=re.IGNORECASE)
        return value


def lost_values(live: Sequence[Call], cassette: Cassette, policy: Policy) -> Iterator[str]:
    """Describes each saved request that needs a value from a response, which no saved response has."""
    saved = [call for _, call in cassette.interactions]
    needed = {text: call for call in reversed(saved) for text in _asked_texts(call.request)}
    for response in {call.response for call in saved}:
        in_headers = (part for header in response.headers for part in _header_parts(*header))
        for text in _texts([*_body_values(response), *in_headers]):
            needed.pop(text, None)
    for use, source in used_headers(live, policy).items():
        if use.part in needed and policy.is_secret(use.name, "header"):
            yield (
                f"{needed[use.part].label} uses the {use.name} header of the response to {source.label}, "
                "which is hidden because its name is that of a credential. "
                "Run this test with --tfacc-mode=live."
            )
    ids = set(filter(_looks_like_an_id, needed))
    for call in live:
        if not ids:
            return
        ids -= _asked_texts(call.request)
        if lost := ids & _texts(_body_values(call.response)):
            yield (
                f"{needed[min(lost)].label} uses a value from the response to {call.label}, which was "
                "left out as a repeat or hidden as a secret. If each such response matters, list that "
                "request in the `writes` setting, and record again."
            )


def unexplained_ids(live: Sequence[Call], cassette: Cassette, given: Iterable[str]) -> Iterator[str]:
    """Describes each provider request whose URL has an id of no known origin, after an id header was lost."""
    saved = {header for _, call in cassette.interactions for header in call.response.headers}
    urls = unquote_plus(" ".join(call.url for _, call in cassette.interactions))
    known = [_bare(value) for value in (*given, *cassette.varying.generated, *cassette.varying.nonces)]
    dropped = ""
    for call in live:
        for value in _url_values(call.request):
            if dropped and not call.by_test and _LONG_ID.search(value):
                stretches = _stretches(_spelled_out(value))
                if not any(each in text for text in reversed(known) for each in stretches) and value in urls:
                    yield (
                        f"{call.label} holds an id that no config or saved response supplied. If it is made "
                        f"from {dropped}, add that header to `keep_headers`, and record again."
                    )
        known.append(_bare(f"{call.url} {call.response.text[:MAX_PARSED_BYTES]}"))
        for name, value in call.response.headers:
            if (name, value) in saved or is_usually_kept(name, call):
                known.append(_bare(value))
            elif _ID_HEADER.search(name):
                dropped = f"the dropped {name} header of the response to {call.label}"
