"""What counts as a secret: the names of headers, fields and variables, the shapes, and the lengths."""

import base64
import contextlib
import html
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias
from urllib.parse import unquote_plus

from pytest_tfacc.model.http import Request
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES
from pytest_tfacc.traffic.search import SEARCHABLE

REDACTED = "REDACTED"
PLACEHOLDER = re.compile(rf"{REDACTED}(?:-\d+-)?")

SHORTEST = 4
"""A shorter value is hidden only in a field that has a secret's name."""
SHORTEST_MARKED = 6
"""From this length, reports hide a value that Terraform marks even inside a word."""
SHORTEST_RANDOM = 16
"""A shorter value may be a preference in a cookie, an emulator's token, or a part of another word."""

Place: TypeAlias = Literal["header", "field", "variable", "saved", "label"]

# The words count in every place. What else counts depends on the harm that a wrong guess does there.
_WORDS = "password|passwd|passphrase|secret|token|apikey"
_VARIABLE = rf"({_WORDS}|_key|key_id|credentials|_pass|_pat)$"
_NAMES: Mapping[Place, str] = {
    "header": rf"{_WORDS}|passw|credential|auth(?!enticate$|or$)|api-key|-key$|cookie|session|signature|jwt",
    # Matched against the letters of the name alone.
    "field": rf"({_WORDS}|secret(access)?key|secret(string|binary)|privatekey|assertion"
    r"|xamz(signature|credential)|^sig)$",
    # An environment variable, or an argument in a config.
    "variable": _VARIABLE,
    # An environment variable whose value a saved state must not hold.
    "saved": rf"{_VARIABLE}|{_WORDS}|passw|credential|(access|api|private)_?key|_(auth|jwt|pw)$",
    # Before a value in text of any format.
    "label": r"(api|account|shared_?access|private)_?key(_?data)?|token_?value|admin_?pass|pwd|jwt"
    rf"|{_WORDS}",
}
# Paging, locking and idempotency use tokens too. AWS's `ClientToken` is one; Vault's `client_token` is not.
_HARMLESS = re.compile(
    r"(?i)next|page|pagina|continuation|marker|cursor|idempoten|-meta-"
    r"|(sync|change|lock|creation|request).?token|clienttoken"
)
_LOGIN_FIELD = re.compile(r"clientid|user|username|email|login|roleid|secretid|jwt|code|rolesessionname")
# A text with none of these has no secret field, and need not be searched.
_HINTS = ("pass", "secret", "key", "token", "assertion", "sig", "credential")
_NAME_BEFORE = re.compile(r"[\w.-]*$")
_VALUE_AFTER = re.compile(
    r"""(?:\]|%5[Dd])?=([^\s"'<>&;,#\\]+)"""  # a=1;Password=x, user[password]=x, #access_token=x
    r"""|["']?\s?[:=]\s?(?:"([^"\\\n]+)"|'([^'\\\n]+)')"""  # XML attributes, GraphQL, scripts
    r"""|"\s?:\s?\{\s*"value"\s?:\s?"([^"\\]+)"|"\s?,\s*"[Vv]alue"\s?:\s?"([^"\\]+)\""""
    r"|(?: [^<>]{0,200}(?<!/))?>(?:<!\[CDATA\[)?([^<\s]+?)(?:\]\]>)?</"
    r'|"\r\n(?:[\w-]+: .*\r\n)+\r\n(\S+)\r\n--'  # a part of a multipart form
    r"""|: ([^\s"']+)\r?\n"""  # YAML
)
_SHAPES = (
    re.compile(r"""://[^\s/:@"']*:([^\s/@"']+)@"""),
    re.compile(r"Bearer ([\w.~+/=-]{16,})"),
    re.compile(r"(-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=:,]+-----END [A-Z ]*PRIVATE KEY-----)"),
    re.compile(r"(eyJ(?<![\w-]eyJ)[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,})"),
    re.compile(r"\b(AIza[\w-]{35}|gh[pousr]_\w{36,}|glpat-[\w-]{20,}|xox[abp]-[\w-]{20,}|hvs\.[\w-]{20,})"),
)
# A variable, a template, a path, an address or a mask names a secret and does not hold one.
_REFERENCE = re.compile(r"[$%{(*/]|arn:|https?:")
# A sensitive map of headers or a sensitive address holds these, and replay cannot do without them.
_COMMONPLACE = re.compile(r"(application|text)/[\w.+-]+|https?://[\w.:-]+/?")


def _json_string(text: str) -> str:
    return str(json.loads(f'"{text}"'))


# A named value in JSON, in JSON inside a JSON string, in XML, in a query or form, and in a multipart form.
_FIELDS: list[tuple[re.Pattern[str], Callable[[str], str]]] = [
    (re.compile(r'"([\w.-]{3,64})"\s*:\s*"((?:[^"\\]++|\\.)++)"'), _json_string),
    (re.compile(r'\\"([\w.-]{3,64})\\" ?: ?\\"((?:[^"\\]++|\\\\\\.|\\[^"])++)\\"'), _json_string),
    (re.compile(r"<([\w:.-]{3,64})>([^<]++)</"), html.unescape),
    (re.compile(r"(?:^|[?&]|&amp;|\\u0026)([\w.%-]{3,64})=([^&\s\"'<>\\#]++)"), unquote_plus),
    (re.compile(r'; name="([\w.-]{3,64})"\r\n\r\n([^\r]++)\r\n--'), str),
]


@dataclass(frozen=True)
class Policy:
    """Guesses which values are secrets. A guess is replaced only if it can be replaced everywhere alike."""

    names: Mapping[Place, re.Pattern[str]]
    harmless: re.Pattern[str] = _HARMLESS
    """Names that would count, and must stay readable."""
    shapes: Sequence[re.Pattern[str]] = _SHAPES
    """Secrets that need no name. Each pattern has one group."""
    hints: Sequence[str] = _HINTS

    def is_secret(self, name: str, place: Place) -> bool:
        if not self.names[place].search(_letters(name) if place == "field" else name):
            return False
        return place in ("variable", "saved") or not self.harmless.search(name)

    def is_secret_argument(self, name: str) -> bool:
        """For a line of a config that a message quotes, where the name may also be a header's."""
        is_secret = self.is_secret(name.replace("-", "_"), "variable") or name.lower() == "authorization"
        return is_secret and not self.harmless.search(name)

    def is_secret_field(self, name: str, value: str, *, login: bool = False) -> bool:
        """In a `login`, who logs in is a credential too."""
        is_secret = self.is_secret(name, "field") or (login and _LOGIN_FIELD.fullmatch(_letters(name)))
        return bool(is_secret and value.strip("* \r\n\t") and not PLACEHOLDER.fullmatch(value))

    def in_header(self, header: str, value: str) -> Iterator[str]:
        """The credentials that a header holds, which must not be repeated in any body."""
        header = header.lower()
        if not self.is_secret(header, "header") or re.search("signature|email|user|scope|expir", header):
            return
        if "cookie" in header:
            pairs = value.split(";")[: 1 if header.startswith("set-") else None]
            cookies = (pair.partition("=")[2].strip('" ') for pair in pairs)
            yield from (cookie for cookie in cookies if len(cookie) >= SHORTEST_RANDOM)
            return
        *scheme, token = value.split() or [""]
        if len(scheme) < 2:  # More words make a signature, which is good for one request only.
            yield token
        if scheme == ["Basic"]:
            with contextlib.suppress(ValueError):
                user, _, password = base64.b64decode(token).decode().partition(":")
                yield password or user

    def in_fields(self, text: str, *, login: bool = False) -> Iterator[tuple[re.Match[str], str]]:
        """Each secret field as a match, whose second group is the value, and that value unescaped.

        In a `login`, who logs in is a credential too.
        """
        if len(text) > MAX_PARSED_BYTES or not (login or any(map(text.lower().__contains__, self.hints))):
            return
        for pattern, decode in _FIELDS:
            for match in pattern.finditer(text):
                name, value = match.groups()
                if self.is_secret_field(name, value, login=login):
                    with contextlib.suppress(ValueError):
                        yield match, decode(value)

    def in_request(self, request: Request) -> Iterator[str]:
        """The secrets that a request sends under a name, however short."""
        for header in request.headers:
            yield from self.in_header(*header)
        for text in (request.url, request.text):
            yield from (value for _, value in self.in_fields(text))

    def by_shape(self, text: str) -> Iterator[str]:
        """The secrets in text of any format: those that look like one, and those that follow a label."""
        found = [value for pattern in self.shapes for value in pattern.findall(text)]
        for label in self.names["label"].finditer(text):
            if value := _VALUE_AFTER.match(text, label.end()):
                start = _NAME_BEFORE.search(text[max(0, label.start() - 64) : label.start()])
                if not self.harmless.search((start[0] if start else "") + label[0]):
                    found.append(value[value.lastindex or 0])
        return (value for value in found if not _REFERENCE.match(value))


POLICY = Policy({place: re.compile(pattern, re.IGNORECASE) for place, pattern in _NAMES.items()})


def can_be_hidden(value: str) -> bool:
    return len(value) >= SHORTEST and not (PLACEHOLDER.search(value) or _COMMONPLACE.fullmatch(value))


def is_distinctive(value: str) -> bool:
    """Whether the value can be searched for. `test` and `password` turn up by chance."""
    return len(value) >= (11 if value.isalpha() else SEARCHABLE)


def mark(name: str) -> str:
    return f"{{{{tfacc.{name}}}}}"


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())
