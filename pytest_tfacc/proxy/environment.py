"""The environment variables that send a process's traffic through the proxy."""

import ssl
import sys
from collections.abc import Mapping
from pathlib import Path

CA_VARIABLES = (
    "SSL_CERT_FILE",
    "AWS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "HTTPLIB2_CA_CERTS",
    "NODE_EXTRA_CA_CERTS",
    "REQUESTS_CA_BUNDLE",
)
# What a program needs in order to start. None of these holds a credential or leads to one.
_KEPT_ON_REPLAY = frozenset(
    {"PATH", "LANG", "LANGUAGE", "TZ", "TMPDIR", "USER", "LOGNAME", "GOCOVERDIR", "VIRTUAL_ENV"}
    | {"LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}
)
_GO_TRUSTS_THE_FILE = "x509sslcertoverrideplatform"
"""The GODEBUG setting under which Go 1.27 reads SSL_CERT_FILE on macOS. Other releases ignore it."""


def proxy_variables(url: str, bundle: Path, ambient: Mapping[str, str], no_proxy: str = "") -> dict[str, str]:
    routing = {"http_proxy": url, "https_proxy": url, "all_proxy": url, "no_proxy": no_proxy}
    shouted = {name.upper(): value for name, value in routing.items()}
    godebug = ambient.get("GODEBUG", "")
    if f"{_GO_TRUSTS_THE_FILE}=" not in godebug:
        godebug = f"{godebug},{_GO_TRUSTS_THE_FILE}=1".lstrip(",")
    return routing | shouted | dict.fromkeys(CA_VARIABLES, str(bundle)) | {"GODEBUG": godebug}


def how_to_trust() -> str:
    """The advice for a client that refused the proxy's certificate."""
    advice = "The client must trust the file that SSL_CERT_FILE names, or use an http:// endpoint."
    if sys.platform != "darwin":
        return advice
    return (
        f'{advice}\nOn macOS, Go up to 1.26 ignores that file. Have the provider built with `go = "."`, '
        "build it with Go 1.27 or later, or list the API's URL in the provider's `local_endpoints`."
    )


def for_provider(variables: Mapping[str, str], url: str, bundle: Path, no_proxy: str = "") -> dict[str, str]:
    routed = {**variables, **proxy_variables(url, bundle, variables, no_proxy)}
    # With it, the aws provider 5.x cannot be configured twice. Only on macOS does Go ignore SSL_CERT_FILE.
    if sys.platform != "darwin":
        del routed["AWS_CA_BUNDLE"]
    return routed


def without_credentials(ambient: Mapping[str, str], home: Path) -> dict[str, str]:
    kept = {
        name: value
        for name, value in ambient.items()
        if name in _KEPT_ON_REPLAY or name.startswith(("LC_", "TF_LOG"))
    }
    return kept | {"HOME": str(home), "SSL_CERT_DIR": str(home), "AWS_EC2_METADATA_DISABLED": "true"}


def ambient_roots(ambient: Mapping[str, str]) -> bytes:
    """The certificates that a live provider still needs for whatever it reaches without the proxy."""
    bundle = Path(ambient.get("SSL_CERT_FILE") or ssl.get_default_verify_paths().openssl_cafile)
    return bundle.read_bytes() if bundle.is_file() else b""
