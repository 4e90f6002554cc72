"""Telling secrets by the names of their headers, fields and variables, and by their shape.

These are guesses. What they find is replaced only if it is long enough to be replaced everywhere alike.
"""

import base64
import contextlib
import html
import json
import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote_plus

from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES

REDACTED = "REDACTED"
PLACEHOLDER = re.compile(rf"{REDACTED}(?:-\d+-)?")

_CREDENTIAL_HEADER = re.compile(
    r"(?i)auth(?!enticate$|or$)|token|api-?key|-key$|secret|passw|cookie|session|signature|credential|jwt"
)
_SECRET_FIELD = re.compile(
    r"(password|passwd|passphrase|secret|secret(access)?key|secretstring|secretbinary|apikey|privatekey"
    r"|token|assertion|xamzsignature|xamzcredential|^sig)$"
)
_LOGIN_FIELD = re.compile(r"clientid|user|username|email|login|roleid|secretid|jwt|code|rolesessionname")
# Paging, locking and idempotency use tokens too. AWS's `ClientToken` is one; Vault's `client_token` is not.
_HARMLESS = re.compile(
    r"(?i)next|page|pagina|continuation|marker|cursor|idempoten|-meta-"
    r"|(sync|change|lock|creation|request).?token|clienttoken"
)
_SECRET_VARIABLE = re.compile(
    r"(?i)(token|secret|password|passwd|passphrase|_key|apikey|key_id|credentials|_pass|_pat)$"
)
_HINTS = ("pass", "secret", "key", "token", "assertion", "sig", "credential")
_LABEL = re.compile(
    r"passw(?:or)?d|pwd|admin_?pass|passphrase|secret|token(?:_?value)?|jwt"
    r"|(?:api|account|shared_?access|private)_?key(?:_?data)?",
    re.IGNORECASE,
)
_NAME_BEFORE = re.compile(r"[\w.-]*$")
_VALUE_AFTER = re.compile(
    r"""(?:\]|%5[Dd])?=([^\s"'<>&;,#\\]+)"""  # a=1;Password=x, user[password]=x, #access_token=x
    r"""|["']?\s?[:=]\s?(?:"([^"\\\n]+)"|'([^'\\\n]+)')"""  # XML attributes, GraphQL, scripts
    r"""|"\s?:\s?\{\s*"value"\s?:\s?"([^"\\]+)"|"\s?,\s*"[Vv]alue"\s?:\s?"([^"\\]+)\""""
    r"|(?: [^<>]{0,200}(?<!/))?>(?:<!\[CDATA\[)?([^<\s]+?)(?:\]\]>)?</"
    r'|"\r\n(?:[\w-]+: .*\r\n)+\r\n(\S+)\r\n--'  # a part of a multipart form
    r"""|: ([^\s"']+)\r?\n"""  # YAML
)
_BY_LOOK = [
    re.compile(r"""://[^\s/:@"']*:([^\s/@"']+)@"""),
    re.compile(r"Bearer ([\w.~+/=-]{16,})"),
    re.compile(r"(-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=:,]+-----END [A-Z ]*PRIVATE KEY-----)"),
    re.compile(r"(eyJ(?<![\w-]eyJ)[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]{8,})"),
    re.compile(r"\b(AIza[\w-]{35}|gh[pousr]_\w{36,}|glpat-[\w-]{20,}|xox[abp]-[\w-]{20,}|hvs\.[\w-]{20,})"),
]
# A variable, a template, a path, an address or a mask names a secret and does not hold one.
_REFERENCE = re.compile(r"[$%{(*/]|arn:|https?:")
_QUOTED_LINE = re.compile(r"^ *\d+ \| .*$", re.MULTILINE)
_LITERAL = re.compile(r'(?<![\w-])([\w-]++)("?\s*[=:]\s*")((?:[^"\\$]|\\.|\$(?!\{))++)')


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


def is_credential_header(name: str) -> bool:
    return bool(_CREDENTIAL_HEADER.search(name)) and not _HARMLESS.search(name)


def is_harmless(name: str) -> bool:
    return bool(_HARMLESS.search(name))


def is_secret_variable(name: str) -> bool:
    return bool(_SECRET_VARIABLE.search(name))


def credentials_in(header: str, value: str) -> Iterator[str]:
    """What a header holds that must not be repeated in any body."""
    header = header.lower()
    if not is_credential_header(header) or re.search("signature|email|user|scope|expir", header):
        return
    if "cookie" in header:
        pairs = value.split(";")[: 1 if header.startswith("set-") else None]
        # Short cookies are preferences, such as a region, that bodies hold too.
        yield from (text for pair in pairs if len(text := pair.partition("=")[2].strip('" ')) >= 16)
        return
    *scheme, token = value.split() or [""]
    if len(scheme) < 2:  # More words make a signature, which is good for one request only.
        yield token
    if scheme == ["Basic"]:
        with contextlib.suppress(ValueError):
            user, _, password = base64.b64decode(token).decode().partition(":")
            yield password or user


def secret_fields(text: str, *, login: bool = False) -> Iterator[tuple[re.Match[str], str]]:
    """Each match, whose second group is the value, and that value unescaped.

    In a `login`, who logs in is a credential too.
    """
    if len(text) > MAX_PARSED_BYTES or not (login or any(map(text.lower().__contains__, _HINTS))):
        return
    for pattern, decode in _FIELDS:
        for match in pattern.finditer(text):
            name = re.sub(r"[^a-z]", "", match[1].lower())
            is_secret = _SECRET_FIELD.search(name) and not _HARMLESS.search(match[1])
            is_masked = not match[2].strip("* \r\n\t") or PLACEHOLDER.fullmatch(match[2])
            if (is_secret or (login and _LOGIN_FIELD.fullmatch(name))) and not is_masked:
                with contextlib.suppress(ValueError):
                    yield match, decode(match[2])


def replace_fields(text: str, placeholder: Callable[[str], str], *, login: bool = False) -> str:
    pieces, done = [], 0
    for match, value in sorted(secret_fields(text, login=login), key=lambda found: found[0].start(2)):
        if match.start(2) >= done:
            pieces += [text[done : match.start(2)], placeholder(value)]
            done = match.end(2)
    return "".join(pieces) + text[done:]


def secrets_by_shape(text: str) -> Iterator[str]:
    found = [value for pattern in _BY_LOOK for value in pattern.findall(text)]
    for label in _LABEL.finditer(text):
        if value := _VALUE_AFTER.match(text, label.end()):
            start = _NAME_BEFORE.search(text[max(0, label.start() - 64) : label.start()])
            if not is_harmless((start[0] if start else "") + label[0]):
                found.append(value[value.lastindex or 0])
    return (value for value in found if not _REFERENCE.match(value))


def without_literal_secrets(text: str) -> str:
    return _QUOTED_LINE.sub(lambda line: _LITERAL.sub(_masked, line[0]), text)


def _masked(match: re.Match[str]) -> str:
    """At the same length, so that the carets under the line stay in place."""
    name, between, value = match.groups()
    is_secret = is_secret_variable(name.replace("-", "_")) or name.lower() == "authorization"
    return name + between + "*" * len(value) if is_secret and not is_harmless(name) else match[0]


def mark(name: str) -> str:
    return f"{{{{tfacc.{name}}}}}"
