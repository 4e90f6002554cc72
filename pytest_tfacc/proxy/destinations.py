"""An entry of `upstreams`: where a host's traffic goes, and how TLS is spoken there."""

import contextlib
import functools
import ipaddress
import re
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self, TypeAlias
from urllib.parse import SplitResult, urlsplit

from pytest_tfacc.proxy.environment import CA_VARIABLES

Upstream: TypeAlias = str | Mapping[str, Any]
"""A URL, or a table with the keys of `Destination`."""

_FILES = ("ca", "client_cert", "client_key")
_PEM = re.compile("-----BEGIN|LS0tLS1CRUdJT")  # Plain, or in base64 as in a kubeconfig.


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_host_pattern(pattern: str) -> str:
    if not re.fullmatch(r"[^/\s]+", pattern):
        raise ValueError('the key must be a host such as "api.example.com", with no scheme and no path')
    return pattern


def parse_upstream(url: str) -> SplitResult:
    with contextlib.suppress(ValueError):  # Its words would repeat a part of the URL.
        parts = urlsplit(url.rstrip("/"))
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            return parts
    raise ValueError("it must be a URL such as http://127.0.0.1:8600, with no credentials in it")


def plain_upstream(upstream: object, folder: Path) -> Upstream:
    """The entry as JSON can hold it, with absolute paths. It names files, and never holds a key."""
    if not isinstance(upstream, Mapping):
        return str(upstream)
    table = {key: each if isinstance(each, bool) else str(each) for key, each in upstream.items()}
    files = {key: str(table[key]) for key in _FILES if table.get(key) and not _PEM.search(str(table[key]))}
    return table | {key: str((folder / Path(file).expanduser()).absolute()) for key, file in files.items()}


def check_keys(upstream: object) -> Upstream:
    """Checks all that does not depend on the environment."""
    if isinstance(upstream, str):
        return upstream
    if not isinstance(upstream, Mapping):
        raise ValueError("it must be a URL or a table")
    known = [each.name for each in fields(Destination)]
    for key, value in upstream.items():
        if key not in known:
            raise ValueError(f"it has no setting `{key}`. The settings here are: {', '.join(known)}")
        if not isinstance(value, bool if key == "verify" else str | Path):
            raise ValueError(f"`{key}` must be {'true or false' if key == 'verify' else 'text'}")
        if key in _FILES and _PEM.search(str(value)):
            raise ValueError(f"`{key}` must be the path of a PEM file, and not its content")
    if upstream.get("client_key") and not upstream.get("client_cert"):
        raise ValueError("`client_key` needs `client_cert`")
    if upstream.get("ca") and upstream.get("verify") is False:
        raise ValueError("it has both `ca` and `verify = false`; keep one")
    return {key: value if isinstance(value, bool) else str(value) for key, value in upstream.items()}


@dataclass(frozen=True)
class Destination:
    url: str = ""
    """Without one, each host goes to itself."""
    ca: str = ""
    verify: bool = True
    server_name: str = ""
    client_cert: str = ""
    client_key: str = ""

    @classmethod
    def of(cls, upstream: Upstream) -> Self:
        """Raises `ValueError` if the entry or one of its files is unusable."""
        checked = check_keys(upstream)
        destination = cls(checked) if isinstance(checked, str) else cls(**checked)
        if destination.url or isinstance(checked, str):
            parse_upstream(destination.url)
        destination._load_files(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        return destination

    def context(self, environment: Mapping[str, str], protocols: tuple[str, ...]) -> ssl.SSLContext:
        """`protocols` are offered by ALPN."""
        bundles = frozenset(filter(None, map(environment.get, CA_VARIABLES)))
        roots = environment.get("SSL_CERT_FILE"), environment.get("SSL_CERT_DIR"), bundles
        files = (Path(file) for key in _FILES if (file := getattr(self, key)))
        return _context(self, roots, protocols, tuple(file.stat().st_mtime_ns for file in files))

    def _load_files(self, context: ssl.SSLContext) -> None:
        for key in _FILES:
            if (file := getattr(self, key)) and not Path(file).is_file():
                raise ValueError(f"`{key}` names {file}, which is not a file")
        try:
            if self.ca:
                context.load_verify_locations(cafile=self.ca)
        except OSError:
            raise ValueError(f"`ca` names {self.ca}, which holds no PEM certificate") from None
        try:
            if self.client_cert:  # With no password at all, OpenSSL would ask for one on the terminal.
                context.load_cert_chain(self.client_cert, self.client_key or None, password="")
        except OSError:
            raise ValueError(
                "`client_cert` and `client_key` must hold a PEM certificate and its key, with no password"
            ) from None


@functools.lru_cache(maxsize=8)
def _context(
    destination: Destination,
    roots: tuple[str | None, str | None, frozenset[str]],
    protocols: tuple[str, ...],
    _versions_of_files: object,
) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if protocols:
        context.set_alpn_protocols(protocols)
    destination._load_files(context)
    if not destination.verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    elif destination.ca:  # As in Go, it need not be a root.
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    else:
        # OpenSSL's defaults would read the variables that `api()` has set.
        (file, folder, bundles), defaults = roots, ssl.get_default_verify_paths()
        for bundle in {file or defaults.openssl_cafile, *bundles}:
            if Path(bundle).is_file():
                context.load_verify_locations(cafile=bundle)
        context.load_verify_locations(capath=folder or defaults.openssl_capath)
    return context
