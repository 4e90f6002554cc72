"""What exploring never does unasked: make something large, name a new host, or guard against deletion."""

import re
from collections.abc import Iterator
from typing import Any

from pytest_tfacc.explore.editing.drafts import scalars


def _words(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({choices})(e?s)?($|_)")


_GUARDS = _words(
    r"protect\w*|prevent\w*|retain\w*|lock|locked|(skip|force|keep|disable|allow|delete)_\w*"
    r"(destroy|delete|deletion|snapshot|recovery|stop)|deletion|termination|finalizer|on_destroy|on_delete"
    r"|recovery_window|purge|immutability"
)
_WAITS = _words("wait")
_PRICED = _words(
    r"(instance|machine|node|server|commercial|cache)_(type|class)|sku|flavou?r|plan|tier|size|edition|capacity"
)
_HOSTS = re.compile(
    r"(^|_)(url|uri|endpoint|host|hostname|server|nameserver|domain|fqdn|addr|address|ip|email|image|registry"
    r"|repository|webhook|issuer|proxy)(e?s)?$"
)
_REFERENCES = re.compile(
    r"(^|_)(id|arn|uuid|accessor|self_link)s?$|^(namespace|region|zone|location|project)$"
)
_TIMES = _words("ttl|second|sec|timeout|period|interval|duration|delay|age|leeway|port|millisecond|ms")
_HOST = re.compile(
    r"(?<=://)(?:[^/@\s]*@)?([^/:?#\s\"]+)|(?<![\w.-])((?:[\w-]+\.)+[^\W\d_]{2,}|\d+(?:\.\d+){3}(?!/?\d))(?![\w-])"
)
_AMOUNT = re.compile(r"(\d+(?:\.\d+)?) ?([KMGTP]i?B?)?")
_LARGEST_MADE_UP = 10


def guards_deletion(name: str) -> bool:
    return bool(_GUARDS.search(name))


def waits(name: str) -> bool:
    return bool(_WAITS.search(name))


def names_a_host(name: str) -> bool:
    return bool(_HOSTS.search(name))


def names_another_object(name: str) -> bool:
    return bool(_REFERENCES.search(name))


def is_time_or_port(name: str) -> bool:
    return bool(_TIMES.search(name))


def hosts_in(text: str) -> Iterator[str]:
    return ((match[1] or match[2]).lower() for match in _HOST.finditer(text))


def is_safe(name: str, candidate: Any, current: Any, hosts: frozenset[str]) -> bool:
    """Whether a value that the user did not give may be tried. `hosts` are those that the config names."""
    keys = list(candidate) if isinstance(candidate, dict) else []
    known = scalars(current)
    return all(each in known or _is_safe(name, each, known, hosts) for each in (*scalars(candidate), *keys))


def _is_safe(name: str, value: Any, known: list[Any], hosts: frozenset[str]) -> bool:
    if isinstance(value, bool) or value in ("", 0):
        return True
    if amount := _AMOUNT.fullmatch(str(value)):
        others = filter(None, (_AMOUNT.fullmatch(str(each)) for each in known))
        limits = [float(each[1]) + 1 for each in others if each[2] == amount[2]]
        is_small = float(amount[1]) <= max([*limits, 0 if amount[2] else _LARGEST_MADE_UP])
        is_a_name = isinstance(value, str) and (names_a_host(name) or (_PRICED.search(name) and not limits))
        return not (is_a_name or names_another_object(name)) and (is_small or is_time_or_port(name))
    if not isinstance(value, str):
        return True
    named = set(hosts_in(value))
    if _PRICED.search(name) or names_another_object(name) or (names_a_host(name) and not named):
        return False
    return named <= hosts


def says_where(name: str) -> bool:
    """Whether the attribute may pick the object, so that its default picks one that is not the test's."""
    return (
        name in ("path", "backend", "mount", "bucket", "key")
        or name.endswith("name")
        or names_another_object(name)
    )


def may_be_secret(name: str) -> bool:
    return bool(re.search(r"(password|passphrase|secret|token|credential|key|pem)s?$", name))


def points_elsewhere(name: str) -> bool:
    return names_a_host(name) or names_another_object(name)
