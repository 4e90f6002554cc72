"""Telling secrets by the names of the headers, fields and variables that hold them."""

import base64
import contextlib
import html
import json
import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote_plus

from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES

REDACTED = "REDACTED"
STAND_IN = re.compile(rf"{REDACTED}(?:-\d+-)?")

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
            is_masked = not match[2].strip("* \r\n\t") or STAND_IN.fullmatch(match[2])
            if (is_secret or (login and _LOGIN_FIELD.fullmatch(name))) and not is_masked:
                with contextlib.suppress(ValueError):
                    yield match, decode(match[2])


def replace_fields(text: str, stand_in: Callable[[str], str], *, login: bool = False) -> str:
    pieces, done = [], 0
    for match, value in sorted(secret_fields(text, login=login), key=lambda found: found[0].start(2)):
        if match.start(2) >= done:
            pieces += [text[done : match.start(2)], stand_in(value)]
            done = match.end(2)
    return "".join(pieces) + text[done:]
