"""What a name says of its value: that it is a secret, that it may be one, or that it must stay readable."""

import enum
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypeAlias
from urllib.parse import unquote

REDACTED = "REDACTED"

Place: TypeAlias = Literal["header", "field", "query", "variable", "saved"]


class Hint(enum.Enum):
    """What the value of a field must be like to count as a secret."""

    ANY = enum.auto()
    """`password`."""
    NO_WORD = enum.auto()
    """`primaryKey`, which may also hold the name of a column."""
    RANDOM = enum.auto()
    """`key`, which more often holds the name of a tag or an object."""


# The words count in every place. What else counts depends on the harm that a wrong guess does there.
WORDS = "password|passwd|passphrase|secret|token|apikey"
_VARIABLE = rf"({WORDS}|_key|key_id|credentials|_pass|_pat)$"
# Matched against the letters of the name alone.
_FIELD = (
    rf"({WORDS}|secret(access)?key|secret(string|binary|value|text)|privatekey|presharedkey|assertion"
    r"|passwords|passphrases|xamz(signature|credential)|^sig|^psk)$"
)
_NAMES: Mapping[Place, str] = {
    "header": rf"{WORDS}|passw|credential|auth(?!enticate$|or$)|api-key|-key$|cookie|session|signature|jwt",
    "field": _FIELD,
    "query": rf"{_FIELD}|^(x[a-z]+|oauth)?signature$",
    # An environment variable, or an argument in a config.
    "variable": _VARIABLE,
    # An environment variable whose value a saved state must not hold.
    "saved": rf"{_VARIABLE}|{WORDS}|passw|credential|(access|api|private)_?key|_(auth|jwt|pw)$",
}
_PATTERNS = {place: re.compile(pattern, re.IGNORECASE) for place, pattern in _NAMES.items()}

# The rest are matched against a name's words, in lower case, with a space between them.
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_LIST_ITEM = re.compile(r"( (member|item|list))+$")
_PAGING = re.compile(
    r"\b(next|prev|previous|page|paging|paginat(ion|or)|continuation|marker|cursor|idempoten(t|cy|ce))+"
    r"(token|key)?s?\b|\b(client)?(sync|change|lock|creation|request|skip|delta) ?tokens?\b"
)
_CREDENTIAL = re.compile(
    r"passw|passphrase|secret|\b(access|auth|api|refresh|bearer|admin|private|status) ?(page )?(token|key)"
)
_NO_WORD = re.compile(
    r"\b(access|account|admin|api|app|application|auth|authentication|authorization|client|consumer|deploy"
    r"|encryption|hmac|host|ingest|ingestion|instrumentation|integration|licen[cs]e|master|primary|private"
    r"|recovery|root|routing|secondary|secret|service|shared|signing|subscription|tls|unseal|webhook|write)"
    r" ?(read ?only )?keys?( (data|material|value|string|base|b|pem))?$"
    r"|\b(pass|pw|pwd|psk|passcode|tokens|secret ?ids?|(backup|recovery) codes?)$"
    r"|\b(password|passphrase|secret|token) (hash|data|plain|plaintext|value|wo|b|base|confirm|confirmation)$"
)
_NO_WORD_IN_QUERY = re.compile(r"key|auth|authorization|credentials?|hmac|jwt")
_RANDOM = re.compile(
    r"\b(keys?( (data|material|value|string|base|b))?|secrets|credentials?|auth|authorization|jwt|seed)$"
)
_NAMES_A_THING = re.compile(
    r"\b(public|pub|ssh|authorized|tag|label|object|s|blob|file|partition|sort|range|hash|row|foreign|kms"
    r"|crypto|cache|project|start|evaluated|site) ?keys?\b"
)
_IDENTIFIER = re.compile(r"(^| )(ids?|uu?id|guid|names?|arns?|slug|path|self link)$")

_UUID = re.compile(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ONE_TOKEN = re.compile(r"[\w+/=.~-]+", re.ASCII)
# An address, a file, an ARN, a public key or a template.
_LOCATOR = re.compile(r"^([$%{(*]|arn:|\w+://|[\w.-]*(/[\w.-]+)*/[a-z_.-]+/)|\s|\.[a-z]{2,5}$")
_SHORTEST_GUESS = 12


@lru_cache(maxsize=4096)
def words(name: str) -> str:
    """`user[apiKeys][0]` and `User.ApiKeys.member.1` are both `user api keys`."""
    return _LIST_ITEM.sub("", " ".join(_WORD.findall(unquote(name))).lower())


@lru_cache(maxsize=4096)
def is_harmless(name: str) -> bool:
    """Paging, locks and retries have tokens too: AWS's `ClientToken`, but not Vault's `client_token`."""
    if "-meta-" in name.lower() or "clienttoken" in name.lower():
        return True
    return bool(_PAGING.search(words(name))) and not _CREDENTIAL.search(words(name))


@lru_cache(maxsize=4096)
def says_secret(name: str, place: Place) -> bool:
    if not _PATTERNS[place].search(words(name).replace(" ", "") if place in ("field", "query") else name):
        return False
    return place in ("variable", "saved") or not is_harmless(name)


@lru_cache(maxsize=4096)
def hint_of(name: str, place: Place) -> Hint | None:
    """For a field or a query parameter."""
    if says_secret(name, place):
        return Hint.ANY
    spelled = words(name)
    if is_harmless(name) or names_a_thing(name):
        return None
    if _NO_WORD.search(spelled) or (place == "query" and _NO_WORD_IN_QUERY.fullmatch(spelled)):
        return Hint.NO_WORD
    return Hint.RANDOM if _RANDOM.search(spelled) or (place, spelled) == ("query", "code") else None


def names_a_thing(name: str) -> bool:
    """Such as `tag_key` or `public_key`. In AWS's spelling, a bare `Key` and `SecretId` are names too."""
    return bool(_NAMES_A_THING.search(words(name)) or re.search(r"(^|\.)(Key|SecretId)$", name))


@lru_cache(maxsize=4096)
def is_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.search(words(name))) and hint_of(name, "field") is None


def fits(hint: Hint, value: str) -> bool:
    if hint is Hint.ANY or looks_random(value):
        return True
    if hint is Hint.RANDOM or len(value) < _SHORTEST_GUESS or _LOCATOR.search(value):
        return False
    return not re.fullmatch(r"([A-Z]?[a-z]++[_.-]?)++\d{0,2}|[A-Z_]+", value)


def is_uuid(value: str) -> bool:
    return bool(_UUID.fullmatch(value))


def looks_random(value: str) -> bool:
    """Whether a long word in it changes between digits, capitals and small letters as no name does."""
    if not _ONE_TOKEN.fullmatch(value) or is_uuid(value) or _LOCATOR.search(value):
        return False
    for word in re.findall(r"[A-Za-z0-9+/]{16,}", value[:200]):
        kinds = [0 if each.isdigit() else 1 if each.isupper() else 2 for each in word]
        # A capital before small letters is how any word starts.
        changes = sum(one != other and (one, other) != (1, 2) for one, other in pairwise(kinds))
        if changes * 4 >= len(word):
            return True
    return False
