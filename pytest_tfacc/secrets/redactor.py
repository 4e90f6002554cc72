"""Hides secrets in cassettes, findings, reports and logs."""

import re
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.secrets import encoded, rule_set
from pytest_tfacc.secrets.archives import unpacked
from pytest_tfacc.secrets.forms import form_of, is_document
from pytest_tfacc.secrets.guesses import guesses_in, logs_in, texts_of
from pytest_tfacc.secrets.known import KnownSecrets
from pytest_tfacc.secrets.origins import Origin, ValueOrigins
from pytest_tfacc.secrets.policy import (
    POLICY,
    REDACTED,
    SHORTEST,
    Policy,
    can_be_hidden,
    is_distinctive,
    mark,
)
from pytest_tfacc.secrets.spellings import check_of, from_header, in_url, readings, spellings, unescape_json
from pytest_tfacc.traffic.codecs import part_contents
from pytest_tfacc.traffic.documents import leaves
from pytest_tfacc.traffic.encodings import decoded
from pytest_tfacc.traffic.indexes import Needles
from pytest_tfacc.traffic.meaning import Meaning, is_field
from pytest_tfacc.traffic.rewriting import edited_body, scalar_texts, to_bytes, to_text
from pytest_tfacc.traffic.search import SEARCHABLE
from pytest_tfacc.values.value import Value

_QUOTED_LINE = re.compile(r"^ *\d+ \| .*$", re.MULTILINE)
_LITERAL = re.compile(r'(?<![\w-])([\w-]++)("?\s*[=:]\s*")((?:[^"\\$]|\\.|\$(?!\{))++)')
_SHORTEST_IN_A_WORD = 6
"""From this length, reports hide a value that Terraform marks even inside a word."""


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
        self._known = KnownSecrets()
        self._credentials: set[str] = set()
        self._doubtful: set[str] = set()
        self._identifiers: set[str] = set()
        self._unread: list[Call] = []
        self._read: set[tuple[Request, Response]] = set()
        self._numbered: dict[str, str] = {}

    def add(self, values: Iterable[str], *, credentials: bool = False) -> None:
        for value in filter(can_be_hidden, values):
            if credentials:
                self._credentials.add(value)
            if value in self._doubtful:
                self._doubtful.remove(value)
                self._known.cleared.discard(value)
            self._known.add(value)

    def add_sensitive(self, values: Iterable[str]) -> None:
        """Those of resources and variables."""
        with self.lock:
            values = list(values)
            self._sensitive.update(values)
            self.add(values)

    def add_marked(self, value: Value, *, is_marked: bool = False) -> None:
        """Notes the strings that Terraform would show as `(sensitive value)`, so that reports do too."""
        is_marked = is_marked or bool(value.marks)
        if is_marked and isinstance(value.data, str) and len(value.data) >= SHORTEST:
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
        self._read_calls()
        public = {value for value in self._sensitive if any(f".{value}." in f".{host}." for host in hosts)}
        self._known.cleared |= public - self._replaceable - self._credentials

    def learn(self, call: Call) -> None:
        """Notes the credentials and secret fields of a call, which may turn up elsewhere without a label."""
        with self.lock:
            self._unread.append(call)  # Most replays have nothing to hide, and never look at it.

    def learn_by_rules(self, calls: Sequence[Call]) -> None:
        """Notes the credentials that have the shape of some service's. It is too slow for every message."""
        self._read_calls()
        for text, _ in texts_of(calls, self.policy):
            for value in rule_set.credentials_in(unescape_json(text)):
                is_hidden = any(is_distinctive(form) for _, form in self._known.spelled_in(value))
                if (value in self._doubtful or not is_hidden) and rule_set.is_credential(value):
                    self.add([value])

    def checks(self, sent: Iterable[Meaning] = ()) -> dict[str, str]:
        """A check for each secret that the next run must send again, spelled as it was `sent`."""
        origins = self.origins
        changing = (*self._replaceable, *origins.values(Origin.OFFLINE), *origins.name_endings)
        parts = Needles([*self._marks, *(part for part in changing if len(part) >= SEARCHABLE)])
        fixed = [form for form in self._numbered if self._is_fixed(self._known.plain.get(form, form), parts)]
        wanted = Needles(spelling for form in fixed for spelling in spellings(form))
        found = (leaf for meaning in (sent if fixed else ()) for _, leaf in leaves(meaning.parts))
        texts = {to_text(leaf) if isinstance(leaf, bytes) else str(leaf) for leaf in found}
        texts.update([inner for text in texts for inner in encoded.inner_texts(text)])
        as_sent = {spelling for text in texts for spelling in wanted.found_in(text)}
        return {self._numbered[form]: check_of(form, spellings(form) & as_sent) for form in fixed}

    def redact(self, text: str) -> str:
        """The text with `REDACTED` for each secret."""
        with self.lock:
            self._read_calls()
            for secret, shown_as in self._in_messages.items():
                text = text.replace(secret, shown_as)
            return self._redact(text, encoded.LAYERS)

    def redact_report(self, text: str) -> str:
        """As `redact`, for findings and logs, which also show marked values and quote a config's lines."""
        with self.lock:
            for secret in sorted(self._marked, key=len, reverse=True):
                hide = str.replace if len(secret) >= _SHORTEST_IN_A_WORD else _with_word_replaced
                text = hide(text, secret, "(sensitive value)")
        return _QUOTED_LINE.sub(lambda line: _LITERAL.sub(self._masked, line[0]), self.redact(text))

    def without_credentials(self, call: Call) -> Call:
        """For a call that another tool recorded: any credential will do where its request had one."""
        url, body = self._replace_fields(call.url), self._without_login(call).body
        return replace(call, request=replace(call.request, url=url, body=body))

    def scrub(self, call: Call) -> Call:
        """The call with a placeholder for each secret."""
        self._read_calls()
        request, response = call.request, call.response
        origin, target = re.split(r"(?<![:/])(?=[/?]|$)", request.url, maxsplit=1)
        url = origin + self._scrub(target, is_url=True)
        sent = tuple(
            (name, self._scrub_value(value) if is_field(request, name) else value)
            for name, value in request.headers
        )
        request = replace(request, url=url, headers=sent, body=self._scrub_body(self._without_login(call)))
        body = self._scrub_body(response)
        headers = tuple(
            (name, self._scrub_value(value, is_response=True))
            for name, value in response.headers
            if body == response.body or not name.lower().startswith("x-amz-checksum-")
        )
        return replace(call, request=request, response=replace(response, headers=headers, body=body))

    def leak_in(self, call: Call) -> str | None:
        """The part of a scrubbed call that still holds a secret: plain, escaped, in base64 or compressed."""
        if not self._known.values:
            return None
        parts = {
            "URL": call.url,
            "request": _all_of(call.request),
            "response": _all_of(decoded(call.response)),
        }
        return next((part for part, text in parts.items() if self._known.has_trace_in(text)), None)

    def _read_calls(self) -> None:
        calls, self._unread = self._unread, []
        for call in calls:
            if (call.request, call.response) in self._read:
                continue
            self._read.add((call.request, call.response))
            found = guesses_in(call, self.policy)
            self.add(found.credentials, credentials=True)
            self.add(found.secrets)
            new = [value for value in found.doubtful if value not in self._known.values]
            self.add(new)
            self._doubtful.update(new)
            self._identifiers |= found.identifiers
            self._known.cleared |= self._identifiers.intersection(new) | (self._doubtful & found.identifiers)

    def _is_fixed(self, value: str, changing: Needles) -> bool:
        if value not in self._replaceable and not self.origins.origin_of(value):
            # The password in a URL may be the escaped form of one that the test chose.
            value = min((readings(value) & self._known.values) or {value}, key=len)
        origin = self.origins.origin_of(value)
        if value in self._replaceable or not (
            origin is Origin.GIVEN or (not origin and value in self._sensitive)
        ):
            return False
        inside = (each for each, _ in self._known.spelled_in(value) if each in self._known.values)
        others = (other for other in inside if other != value and len(other) >= SEARCHABLE)
        return not changing.found_in(value) and all(
            self.origins.origin_of(each) is Origin.GIVEN for each in others
        )

    def _redact(self, text: str, layers: int) -> str:
        for spelling, value in self._known.spelled_in(text):
            if is_distinctive(value):
                text = text.replace(spelling, REDACTED)
            else:
                text = _with_word_replaced(text, spelling, REDACTED)
        text = self._replace_fields(text)
        return encoded.edited(text, lambda _, inner: self._redact(inner, layers - 1)) if layers else text

    def _scrub(
        self, text: str, *, is_response: bool = False, is_url: bool = False, layers: int = encoded.LAYERS
    ) -> str:
        if layers and "\0" not in text:
            text = self._scrub_base64(text, is_response=is_response, is_url=is_url, layers=layers)
        text = self._replace_fields(text, partial(self._placeholder, response=text if is_response else ""))
        is_structure = text[:100].lstrip().startswith(("{", "["))
        for spelling, value in self._known.spelled_in(text):
            if spelling == value and is_structure and is_document(value):
                continue  # It was sent as structure, and the strings in it are secrets of their own.
            if is_distinctive(value):
                pattern = None
            elif (
                is_response and value not in self._numbered and self.origins.origin_of(value) is Origin.GIVEN
            ):
                continue  # The API has not been told it yet, so this is the same word by chance.
            else:  # Only as the whole of a value, and never as a key.
                pattern = re.compile(rf'(?<=["=>]){re.escape(spelling)}(?="(?!\s*:)|[&<]|$)')
            if not (pattern.search(text) if pattern else spelling in text):
                continue
            plain, form = self._known.plain[value], value
            # JSON needs no percent signs, so replay sees them, and must not take this for the plain form.
            is_apart = is_structure and spelling != value and spelling in in_url(value)
            if (
                is_apart
                and value not in self._credentials
                and (not is_response or spelling in self._numbered)
            ):
                form, self._known.plain[spelling] = spelling, plain
            # A credential in a field that is not meant for one is data, which the API gives back.
            is_data = not is_url and plain in self._replaceable
            placeholder = self._placeholder(form, is_data=is_data, response=text if is_response else "")
            text = pattern.sub(placeholder, text) if pattern else text.replace(spelling, placeholder)
        return text

    def _scrub_base64(self, text: str, *, is_response: bool, is_url: bool, layers: int) -> str:
        """Base64 stays base64, so that a client can read the rest of what it holds."""
        # What would not come out the same again is hidden whole.
        # A zip file is searched only for known secrets, since a program's source is full of false ones.
        sealed = (*encoded.sealed(text), *encoded.archives(text, encoded.ZIP))
        wholes = [stretch for stretch, inner in sealed if self._known.has_trace_in(inner)]
        self.add(wholes)

        def scrub(stretch: str, inner: str) -> str:
            if any(stretch in whole for whole in wholes):
                return inner
            is_secret_itself = stretch in self._known.values and inner not in self._known.values
            if is_secret_itself or stretch in self._credentials or stretch in self._replaceable:
                return inner
            return self._scrub_value(inner, is_response=is_response, layers=layers - 1)

        return encoded.edited(text, scrub, is_form=is_url)

    def _scrub_body(self, message: Request | Response) -> bytes:
        is_response = isinstance(message, Response)

        def scrub(name: str, text: str) -> str:
            if self.policy.is_secret_field(name, text):
                return self._placeholder(text, response=f'"{text}"' if is_response else "")
            return self._scrub_value(text, is_response=is_response)

        if (body := edited_body(message, scrub)) is not None:
            return body
        text = to_text(message.body)
        if "urlencoded" in message.header("content-type") and not text.startswith(("{", "[", "<")):
            text = self._scrub_base64(text, is_response=is_response, is_url=True, layers=encoded.LAYERS)
        return to_bytes(self._scrub(text, is_response=is_response))

    def _scrub_value(self, value: str, *, is_response: bool = False, layers: int = encoded.LAYERS) -> str:
        # After `=`, a short secret counts as a whole value.
        start = "=" if self._known.is_spelling(value) and not is_distinctive(value) else ""
        return self._scrub(start + value, is_response=is_response, layers=layers).removeprefix(start)

    def _without_login(self, call: Call) -> Request:
        request = call.request
        if not logs_in(call):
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
        for field in sorted(self.policy.in_fields(text, login=login), key=lambda field: field.start):
            if field.start >= done:
                pieces += [text[done : field.start], placeholder(field.value)]
                done = field.end
        return "".join(pieces) + text[done:]

    def _masked(self, match: re.Match[str]) -> str:
        """Stars for a secret literal, at the same length, so that the carets under the line stay in place."""
        name, between, value = match.groups()
        return name + between + "*" * len(value) if self.policy.is_secret_argument(name) else match[0]

    def _placeholder(self, value: str, *, is_data: bool = False, response: str = "") -> str:
        """A secret that is first met in a `response` will need a dummy, so its placeholder names its form."""
        if value in self._marks:
            return self._marks[value]
        if value in self._credentials and not is_data:
            return f"{REDACTED}~jwt-" if response and form_of(value) == "jwt" else REDACTED
        if value not in self._numbered:
            form = form_of(value) if response else ""
            is_bare_number = form == "digits" and re.search(rf'"\s*:\s*{value}', response)
            label = f"~{form}" if form and not is_bare_number else ""
            self._numbered[value] = f"{REDACTED}{label}-{len(self._numbered) + 1}-"
        return self._numbered[value]


def _with_word_replaced(text: str, word: str, new: str) -> str:
    return re.sub(rf"(?<![\w.-]){re.escape(word)}(?![\w-]|\.\w)", new, text)


def _all_of(message: Request | Response) -> str:
    headers = (from_header(value) for _, value in message.headers)
    scalars = list(scalar_texts(message))
    parts = part_contents(message.body, message.header("content-type"))
    archives = map(unpacked, (message.body, *parts, *map(to_bytes, scalars)))
    return "\n".join([*headers, to_text(message.body), *archives, *scalars])
