"""Tells whoever recorded a cassette which fields were hidden, and which still look like secrets."""

import re
from collections.abc import Sequence

from pytest_tfacc.model.http import Call
from pytest_tfacc.secrets import encoded, names, rule_set
from pytest_tfacc.secrets.fields import Field, fields_in
from pytest_tfacc.secrets.guesses import texts_of
from pytest_tfacc.secrets.policy import PLACEHOLDER, REDACTED, Policy
from pytest_tfacc.secrets.spellings import unescape_json
from pytest_tfacc.traffic.codecs import as_text
from pytest_tfacc.traffic.encodings import decoded

_MOST_NAMES = 12
_NO_NAME = "(text without a field name)"
_SHORTEST_UNNAMED = 32
_SUGGESTIVE = re.compile(r"passw|secret|token|credential|\b(keys?|auth|private|otp|connection)\b")
_MAP_OF_SECRETS = re.compile(r'(?i)"(\w{0,40}(?:secrets|passwords|tokens|credentials))"\s*:\s*(\{[^{}]*+\})')
# Random by nature, and no secret.
_OPAQUE = re.compile(
    r"\b(e ?tag|hash|digest|checksum|sha|md|crc|fingerprint|thumbprint|version|revision|serial|nonce|accessor"
    r"|cert|certificate|csr|public|pub|ssh|signature|ciphertext|encrypted|trace|continue|url|uri|location)s?\b"
)


def notices(calls: Sequence[Call], policy: Policy) -> list[str]:
    """About calls as they were saved. A notice has names only, and never a value."""
    hidden: set[str] = set()
    suspects: set[str] = set()
    messages = (each for call in calls for each in (call.request, decoded(call.response)))
    for text, fields in texts_of(calls, policy):
        for each in fields:
            if PLACEHOLDER.search(each.value) or encoded.holds_placeholder(each.value):
                hidden.add(each.name)
            elif _is_suspect(each):
                suspects.add(each.name)
        for holder in _MAP_OF_SECRETS.finditer(text):
            if not policy.is_public(holder[1]) and any(
                _is_unexplained(each, policy) for each in fields_in(holder[2])
            ):
                suspects.add(holder[1])
        for value in rule_set.credentials_in(unescape_json(text)):
            if not (PLACEHOLDER.search(value) or encoded.holds_placeholder(value)):
                holders = [each.name for each in fields if value in each.value] or [_NO_NAME]
                suspects.update(name for name in holders if not names.is_identifier(name))
    if any(
        each.body and each.header("content-encoding") not in ("", "identity") and not as_text(each.body)
        for each in messages
    ):
        suspects.add("(a body that could not be unpacked)")
    if any(PLACEHOLDER.search(call.path) for call in calls):
        hidden.add("(a URL's path)")
    if not hidden and any(REDACTED in call.request.text + call.response.text for call in calls):
        hidden.add(_NO_NAME)
    found = [f"the cassette hides the secrets in: {_listed(hidden)}."] if hidden else []
    if suspects:
        found.append(
            f"the cassette may still hold a secret in: {_listed(suspects)}. Look before you commit it. "
            "Add each name to `secret_names` and record again, or to `public_names` if it is no secret."
        )
    return found


def _is_suspect(field: Field) -> bool:
    name, value = names.words(field.name), field.value
    if names.is_harmless(field.name) or names.is_identifier(field.name) or _OPAQUE.search(name):
        return False
    if names.names_a_thing(field.name) or not names.looks_random(value) or encoded.text_in(value):
        return False
    is_mixed = value != value.lower() and value != value.upper()
    return bool(_SUGGESTIVE.search(name)) or (is_mixed and _SHORTEST_UNNAMED <= len(value) <= 512)


def _is_unexplained(field: Field, policy: Policy) -> bool:
    """For an entry of a map that is named for secrets, such as `{"secrets": {"db": ...}}`."""
    is_hidden = PLACEHOLDER.search(field.value) or encoded.holds_placeholder(field.value)
    return not (is_hidden or policy.is_public(field.name)) and _is_suspect(
        field._replace(name=f"secret {field.name}")
    )


def _listed(found: set[str]) -> str:
    # A map may have secrets for keys.
    shown = sorted(
        {_NO_NAME if names.looks_random(name) or not name.isprintable() else name[:64] for name in found}
    )
    more = f" and {len(shown) - _MOST_NAMES} more" if len(shown) > _MOST_NAMES else ""
    return ", ".join(shown[:_MOST_NAMES]) + more
