"""Judging from a provider's arguments and variables whether it has an API, and where its URL goes."""

import re
from collections.abc import Iterable, Iterator

from pytest_tfacc.values.schema import Block

_LEADS_TO_A_SERVER = re.compile(
    r"(?i)(url|(^|_)uri|endpoint|addr|address|host|hostname|server|socket|dsn|region"
    r"|token|(api|access|secret)_?key|secret|password|credential)s?($|_)"
)
_OTHER_PROTOCOL = re.compile(
    r"(?i)dsn|ssl_?mode|max_open_conns|bootstrap_servers|bind_(dn|user)|key_algorithm|(.+_)?(ldap|grpc)(_.+)?"
)
_URL_NAMES = (
    re.compile(r"(?i)(.+_)?(api|base)_?(url|uri|endpoint)|url|uri|endpoint"),
    re.compile(r"(?i)(.+_)?(address|addr|host|hostname|server)"),
    re.compile(r"(?i).*(url|_uri|endpoint)"),
)


def talks_to_a_server(schema: Block, variables: Iterable[str]) -> bool:
    """Whether the provider takes an address or a credential. random, null, time, tls and local do not."""
    return any(map(_LEADS_TO_A_SERVER.search, _without_proxies([*_names(schema), *variables])))


def has_http_api(schema: Block) -> bool:
    """Whether it takes an address or a credential, and nothing shows a database, a directory or a broker.

    A region is too weak a sign, and so are variables, which providers often share.
    """
    names = [name for name in _without_proxies(_names(schema)) if "region" not in name]
    return any(map(_LEADS_TO_A_SERVER.search, names)) and not any(map(_OTHER_PROTOCOL.fullmatch, names))


def url_name(names: Iterable[str]) -> str | None:
    """The argument or variable that is most likely to take the API's URL."""
    shortest_first = sorted(_without_proxies(names), key=len)
    return next((name for pattern in _URL_NAMES for name in shortest_first if pattern.fullmatch(name)), None)


def _names(block: Block) -> Iterator[str]:
    yield from block.attributes
    for name in _without_proxies(block.nested):
        yield name
        yield from _names(block.nested[name].block)


def _without_proxies(names: Iterable[str]) -> list[str]:
    return [name for name in names if "proxy" not in name.lower()]
