"""The throwaway certificate authority that lets the proxy read HTTPS."""

import ssl
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import trustme


class Authority:
    """Issues a certificate for each host. Its key is made on first use, and stays in memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ca: trustme.CA | None = None
        self._contexts: dict[str, ssl.SSLContext] = {}

    def certificate(self) -> bytes:
        """What a client must trust, as PEM."""
        with self._lock:
            return self._root().cert_pem.bytes()

    def server_context(self, host: str) -> ssl.SSLContext:
        with self._lock:
            if host not in self._contexts:
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                # The first that a client offers wins. HTTP/1.1 is quicker here, and gRPC offers only h2.
                context.set_alpn_protocols(["http/1.1", "h2"])
                self._issue(host).configure_cert(context)
                self._contexts[host] = context
            return self._contexts[host]

    def _issue(self, host: str) -> "trustme.LeafCert":
        label, _, domain = host.partition(".")
        # Certificates cannot name a label such as `my_bucket`, but a wildcard covers it.
        odd_label = domain and ("_" in label or label[2:4] == "--")
        return self._root().issue_cert(f"*.{domain}" if odd_label else host)

    def _root(self) -> "trustme.CA":
        if self._ca is None:
            import trustme

            self._ca = trustme.CA(organization_name="pytest-tfacc")
        return self._ca
