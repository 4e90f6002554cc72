"""Finds the credentials of known services by Kingfisher's rules. It only scans, which needs no network."""

import re
from functools import cache
from typing import TYPE_CHECKING

from pytest_tfacc.secrets.names import is_uuid

if TYPE_CHECKING:
    from kingfisher_sdk import Scanner

_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{20,}")


def credentials_in(text: str) -> list[str]:
    """What a rule takes for a credential, by its shape or by the words around it."""
    # Loading the rules takes a moment, which a test with no long token in its traffic is spared.
    words = (match[0] for match in _LONG_WORD.finditer(text))
    if not any(re.search("[0-9A-Z]", word) and not is_uuid(word) for word in words):
        return []
    findings = _scanner().scan(text.encode(errors="replace"))
    return list(dict.fromkeys(each.secret for each in findings if each.visible and each.secret in text))


def is_credential(value: str) -> bool:
    """Whether its shape alone says so, as with `sk_live_...`. A rule that needs context also fits ids."""
    return value in credentials_in(value)


@cache
def _scanner() -> "Scanner":
    from kingfisher_sdk import Scanner

    return Scanner(base64=False)
