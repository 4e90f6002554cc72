"""Hides secrets in cassettes, findings, reports and logs."""

import base64
import hashlib
import html
import json
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from urllib.parse import quote, quote_plus, unquote, unquote_plus

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.secrets.origins import Origin, ValueOrigins
from pytest_tfacc.secrets.policy import (
    POLICY,
    REDACTED,
    SHORTEST_MARKED,
    Policy,
    can_be_hidden,
    is_distinctive,
    mark,
)
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.meaning import is_field, is_token_exchange, meaning_of
from pytest_tfacc.traffic.rewriting import edited_body, named_texts, scalar_texts, to_bytes, to_text
from pytest_tfacc.traffic.search import SEARCHABLE
from pytest_tfacc.values.value import Value

_LAYERS_OF_ESCAPING = 3
_QUOTED_LINE = re.compile(r"^ *\d+ \| .*$", re.MULTILINE)
_LITERAL = re.compile(r'(?<![\w-])([\w-]++)("?\s*[=:]\s*")((?:[^"\\$]|\\.|\$(?!\{))++)')


class Redactor:
    """Collects a test's secrets, and hides them in calls and in text.

    A credential only opens the API, so any value may take its place. Other secrets are numbered.
    """

    def __init__(self, placeholders: Mapping[str, str], policy: Policy = POLICY) -> None:
        self.policy = policy
        self.origins = ValueOrigins()
        self.origins.note(Origin.GIVEN, placeholders.values())
        self.lock = threading.RLock()
        """The proxy's threads add secrets too. Hold it while a cassette is scrubbed."""
        self._in_messages: dict[str, str] = {}
        self._marks = {value: mark(name) for name, value in placeholders.items()}
        self._sensitive: set[str] = set()
        self._marked: set[str] = set()
        self._replaceable: set[str] = set()
        self._plain: dict[str, str] = {}
        self._values: set[str] = set()
        self._credentials: set[str] = set()
        self._numbers: dict[str, int] = {}
        self._by_spelling: dict[str, str] = {}
        self._traces: set[str] = set()

    def add(self, values: Iterable[str], *, credentials: bool = False) -> None:
        for value in filter(can_be_hidden, values):
            if credentials:
                self._credentials.add(value)
            if value not in self._values:
                self._remember(value)

    def add_sensitive(self, values: Iterable[str]) -> None:
        """Those of resources and variables."""
        with self.lock:
            values = list(values)
            self._sensitive.update(values)
            self.add(values)

    def add_marked(self, value: Value, *, is_marked: bool = False) -> None:
        """Notes the strings that Terraform would show as `(sensitive value)`, so that reports do too."""
        is_marked = is_marked or bool(value.marks)
        if is_marked and isinstance(value.data, str) and len(value.data) >= SHORTEST_MARKED:
            with self.lock:
                self._marked.add(value.data)
        for element in value.elements:
            self.add_marked(element, is_marked=is_marked)

    def add_replaceable(self, values: Iterable[str]) -> None:
        """Those that a replay may have dummies for."""
        with self.lock:
            values = list(values)
            self._replaceable.update(values)
            self.add(filter(is_distinctive, values))

    def add_environment(self, environment: Mapping[str, str]) -> None:
        self.add_replaceable(
            value for name, value in environment.items() if self.policy.is_secret(name, "variable")
        )

    def hide_in_messages(self, secret: str, shown_as: str) -> None:
        with self.lock:
            self._in_messages[secret] = shown_as

    def drop_parts_of(self, hosts: Iterable[str]) -> None:
        """A sensitive attribute may hold a region. What is in a host's name has been told to DNS already."""
        hosts = set(hosts)
        public = {value for value in self._sensitive if any(f".{value}." in f".{host}." for host in hosts)}
        if public := public - self._replaceable - self._credentials:
            secret, self._values, self._by_spelling, self._traces = self._values - public, set(), {}, set()
            self.add(sorted(secret))

    def checks(self) -> dict[str, str]:
        """A check value for each placeholder whose secret the next run must send again."""
        numbered = (value for value in self._numbers if self._is_fixed(self._plain.get(value, value)))
        return {self._placeholder(value): _check(value) for value in numbered}

    def learn(self, call: Call) -> None:
        """Note the credentials and secret fields of a call, which may turn up elsewhere without a label."""
        with self.lock:
            headers = (*call.request.headers, *call.response.headers)
            in_headers = (value for header in headers for value in self.policy.in_header(*header))
            self.add(filter(is_distinctive, in_headers), credentials=True)
            self.add(self._secrets_in(call.url), credentials=True)
            self.add(self._secrets_in(call.response.header("location")))
            for message in (call.request, call.response):
                if found := self._secrets_in_body(message):
                    self.add(found, credentials=_logs_in(call))

    def redact(self, text: str) -> str:
        """The text with `REDACTED` for each secret."""
        with self.lock:
            for secret, shown_as in self._in_messages.items():
                text = text.replace(secret, shown_as)
            for spelling, value in self._longest_first(text):
                if is_distinctive(value):
                    text = text.replace(spelling, REDACTED)
                else:
                    text = re.sub(rf"(?<![\w.-]){re.escape(spelling)}(?![\w-]|\.\w)", REDACTED, text)
            return self._replace_fields(text)

    def redact_report(self, text: str) -> str:
        """As `redact`, for findings and logs, which also show marked values and quote a config's lines."""
        with self.lock:
            for secret in sorted(self._marked, key=len, reverse=True):
                text = text.replace(secret, "(sensitive value)")
        return _QUOTED_LINE.sub(lambda line: _LITERAL.sub(self._masked, line[0]), self.redact(text))

    def without_credentials(self, call: Call) -> Call:
        """For a call that another tool recorded: any credential will do where its request had one."""
        url, body = self._replace_fields(call.url), self._without_login(call).body
        return replace(call, request=replace(call.request, url=url, body=body))

    def scrub(self, call: Call) -> Call:
        """The call with a placeholder for each secret."""
        request, response = call.request, call.response
        origin, target = re.split(r"(?<![:/])(?=[/?]|$)", request.url, maxsplit=1)
        url = origin + self._scrub(target, is_url=True)
        sent = tuple(
            (name, self._scrub_header(value) if is_field(request, name) else value)
            for name, value in request.headers
        )
        request = replace(request, url=url, headers=sent, body=self._scrub_body(self._without_login(call)))
        body = self._scrub_body(response)
        headers = tuple(
            (name, self._scrub_header(value, is_response=True))
            for name, value in response.headers
            if body == response.body or not name.lower().startswith("x-amz-checksum-")
        )
        return replace(call, request=request, response=replace(response, headers=headers, body=body))

    def leak_in(self, call: Call) -> str | None:
        """The part of a scrubbed call that still holds a secret: plain, escaped, in base64 or compressed."""
        if not self._traces:
            return None
        parts = {
            "URL": call.url,
            "request": _all_of(call.request),
            "response": _all_of(decoded(call.response)),
        }
        for part, text in parts.items():
            if any(trace in reading for reading in _readings(text) for trace in self._traces):
                return part
        return None

    def _secrets_in_body(self, message: Request | Response) -> list[str]:
        texts = named_texts(message)
        if texts is None:
            return self._secrets_in(to_text(message.body))
        named = [text for name, text in texts if self.policy.is_secret_field(name, text)]
        return [
            *filter(is_distinctive, named),
            *(each for _, text in texts for each in self._secrets_in(text)),
        ]

    def _secrets_in(self, text: str) -> list[str]:
        named = {value: match[2] for match, value in self.policy.in_fields(text)}
        is_text = len(text) <= MAX_PARSED_BYTES and "\0" not in text
        guessed = self.policy.by_shape(_unescape_json(text)) if is_text else ()
        # A guess that is the escaped form of a field, or a piece of one, is no secret of its own.
        spelled = "\0".join([*named, *named.values()])
        return list(filter(is_distinctive, [*named, *(value for value in guessed if value not in spelled)]))

    def _remember(self, value: str) -> None:
        self._values.add(value)
        forms = [value]
        if is_distinctive(value):
            self._traces.update([*_base64_cores(value), *([] if _is_document(value) else [value])])
            # Replay must bind an encoded form as it was sent, so each is a value of its own.
            forms = [base64.b64encode(to_bytes(value)).decode(), *sorted(_in_json(value)), value]
            # A config gives bytes in base64, and a binary format sends them as they are.
            if len(raw := _from_base64(value)) >= SEARCHABLE:
                self._plain[raw] = value
                self._by_spelling.setdefault(raw, raw)
        self._plain |= dict.fromkeys(forms, value)
        self._by_spelling |= {spelling: form for form in forms for spelling in _spellings(form)}

    def _is_fixed(self, value: str) -> bool:
        origin = self.origins.origin_of(value)
        if value in self._replaceable or not (
            origin is Origin.GIVEN or (not origin and value in self._sensitive)
        ):
            return False
        others = (other for other in self._values if other != value and other in value)
        changing = [
            *(other for other in others if self.origins.origin_of(other) is not Origin.GIVEN),
            *self._replaceable,
            *self.origins.values(Origin.OFFLINE),
            *self.origins.name_endings,
        ]
        parts = [*self._marks, *(part for part in changing if len(part) >= SEARCHABLE)]
        return not any(part in value for part in parts if part)

    def _scrub(self, text: str, *, is_response: bool = False, is_url: bool = False) -> str:
        text = self._replace_fields(text, self._placeholder)
        for spelling, value in self._longest_first(text):
            if spelling == value and _is_document(value) and text.lstrip().startswith(("{", "[")):
                continue  # It was sent as structure, and the strings in it are secrets of their own.
            if is_distinctive(value):
                pattern = re.escape(spelling)
            elif is_response and value not in self._numbers and self.origins.origin_of(value) is Origin.GIVEN:
                continue  # The API has not been told it yet, so this is the same word by chance.
            else:  # Only as the whole of a value, and never as a key.
                pattern = rf'(?<=["=>]){re.escape(spelling)}(?="(?!\s*:)|[&<]|$)'
            if re.search(pattern, text):
                # A credential in a field that is not meant for one is data, which the API gives back.
                is_data = not is_url and self._plain[value] in self._replaceable
                text = re.sub(pattern, self._placeholder(value, is_data=is_data), text)
        return text

    def _scrub_body(self, message: Request | Response) -> bytes:
        is_response = isinstance(message, Response)

        def scrub(name: str, text: str) -> str:
            if self.policy.is_secret_field(name, text):
                return self._placeholder(text)
            return self._scrub_header(text, is_response=is_response)

        body = edited_body(message, scrub)
        return to_bytes(self._scrub(to_text(message.body), is_response=is_response)) if body is None else body

    def _scrub_header(self, value: str, *, is_response: bool = False) -> str:
        if value in self._by_spelling:  # After `=`, a short secret counts as a whole value.
            return self._scrub(f"={value}", is_response=is_response)[1:]
        return self._scrub(value, is_response=is_response)

    def _without_login(self, call: Call) -> Request:
        request = call.request
        if not _logs_in(call):
            return request
        body = edited_body(
            request,
            lambda name, text: REDACTED if self.policy.is_secret_field(name, text, login=True) else text,
        )
        return replace(
            request, body=body or to_bytes(self._replace_fields(to_text(request.body), login=True))
        )

    def _replace_fields(
        self, text: str, placeholder: Callable[[str], str] = lambda _: REDACTED, *, login: bool = False
    ) -> str:
        pieces, done = [], 0
        for match, value in sorted(
            self.policy.in_fields(text, login=login), key=lambda found: found[0].start(2)
        ):
            if match.start(2) >= done:
                pieces += [text[done : match.start(2)], placeholder(value)]
                done = match.end(2)
        return "".join(pieces) + text[done:]

    def _masked(self, match: re.Match[str]) -> str:
        """Stars for a secret literal, at the same length, so that the carets under the line stay in place."""
        name, between, value = match.groups()
        return name + between + "*" * len(value) if self.policy.is_secret_argument(name) else match[0]

    def _longest_first(self, text: str) -> list[tuple[str, str]]:
        found = [pair for pair in self._by_spelling.items() if pair[0] in text]
        return sorted(found, key=lambda pair: (-len(pair[0]), text.find(pair[0])))

    def _placeholder(self, value: str, *, is_data: bool = False) -> str:
        if value in self._marks:
            return self._marks[value]
        if value in self._credentials and not is_data:
            return REDACTED
        return f"{REDACTED}-{self._numbers.setdefault(value, len(self._numbers) + 1)}-"


def passes_check(value: str, check: str) -> bool:
    return any(_check(reading) == check for reading in _readings(value))


def _check(value: str) -> str:
    """Enough to notice a change, and too little to confirm a guess: one in 65,536 wrong ones fits too."""
    return hashlib.sha256(to_bytes(value)).hexdigest()[:4]


def _logs_in(call: Call) -> bool:
    return call.method in ("POST", "PUT") and is_token_exchange(meaning_of(call.request))


def _is_document(value: str) -> bool:
    try:
        return value.startswith(("{", "[")) and bool(json.loads(value))
    except (ValueError, RecursionError):
        return False


def _from_base64(text: str) -> str:
    try:
        return to_text(base64.b64decode(text, validate=True))
    except ValueError:
        return ""


def _all_of(message: Request | Response) -> str:
    return "\n".join(
        [*(value for _, value in message.headers), to_text(message.body), *scalar_texts(message)]
    )


def _in_json(value: str) -> set[str]:
    python = {json.dumps(value)[1:-1], json.dumps(value, ensure_ascii=False)[1:-1]}
    go = {re.sub("[<>&]", lambda match: f"\\u{ord(match[0]):04x}", text) for text in python}
    php = {text.replace("/", "\\/") for text in python}
    return python | go | php


def _spellings(value: str) -> set[str]:
    xml = html.escape(value, quote=False)
    go_xml = xml.translate({ord('"'): "&#34;", ord("'"): "&#39;", ord("\n"): "&#xA;"})
    in_url = {quote(to_bytes(value)), quote(to_bytes(value), safe=""), quote_plus(to_bytes(value))}
    return {value, xml, xml.replace('"', "&quot;"), go_xml} | _in_json(value) | in_url


def _base64_cores(value: str) -> Iterator[str]:
    """The characters that the value alone decides, at each offset that it can have in base64 text."""
    for offset in range(3):
        padded = bytes(offset) + to_bytes(value)
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            yield encode(padded).decode()[(offset * 8 + 5) // 6 : len(padded) * 8 // 6]


def _readings(text: str) -> set[str]:
    """The text with its layers of escaping taken off, one by one."""
    readings = {text}
    if "\0" in text:
        return readings
    for _ in range(_LAYERS_OF_ESCAPING):
        for unescape in (_unescape_json, unquote, unquote_plus, html.unescape):
            readings.add(unescape(text))
        text = html.unescape(unquote(_unescape_json(text)))
    return readings | {text}


def _unescape_json(text: str) -> str:
    return re.sub(r'(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+', lambda match: json.loads(f'"{match[0]}"'), text)
