"""The go-plugin side of the provider: the socket, TLS, the handshake and the shutdown."""

import base64
import datetime
import os
import signal
import tempfile
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc

from pytest_tfacc.providers.messages import METHODS, message_class, method_path
from tests.support.lab import listing
from tests.support.lab.service import Service


def serve():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    protocol = int(os.environ.get("LAB_PROTOCOL", "6"))
    folder = os.environ.get("PLUGIN_UNIX_SOCKET_DIR") or tempfile.gettempdir()
    socket = Path(folder, f"lab-{os.urandom(4).hex()}")
    stopped = threading.Event()
    server = grpc.server(ThreadPoolExecutor(32), [_Router(Service(protocol), stopped)])
    certificate = ""
    if "PLUGIN_CLIENT_CERT" in os.environ:
        credentials, certificate = _self_signed()
        server.add_secure_port(f"unix:{socket}", credentials)
    else:
        server.add_insecure_port(f"unix:{socket}")
    server.start()
    print(f"1|{protocol}|unix|{socket}|grpc|{certificate}", flush=True)
    parent = os.getppid()
    while not stopped.wait(1) and os.getppid() == parent:
        pass
    socket.unlink(missing_ok=True)
    # A normal exit would wait for the calls that hang on purpose.
    os._exit(0)


class _Router(grpc.GenericRpcHandler):
    def __init__(self, service, stopped):
        self._service = service
        self._stopped = stopped
        self._methods = {method_path(service.protocol, method): method for method in METHODS}

    def service(self, details):
        if details.method in self._methods:
            method = self._methods[details.method]
            if method == "ListResource":
                return grpc.unary_stream_rpc_method_handler(lambda request, _: self._list(request))
            return grpc.unary_unary_rpc_method_handler(lambda request, _: self._answer(method, request))
        if details.method.endswith(("/Shutdown", "/Stop", "/StopProvider")):
            return grpc.unary_unary_rpc_method_handler(lambda *_: self._stop(details.method))
        return None

    def _stop(self, path):
        if path.endswith("/Shutdown"):
            self._stopped.set()
        return b""

    def _list(self, request):
        request_class, event_class = (
            message_class(self._service.protocol, name) for name in METHODS["ListResource"]
        )
        try:
            for fields in listing.events(self._service, request_class.FromString(request)):
                yield event_class(**fields).SerializeToString()
        except Exception:
            _panic()

    def _answer(self, method, request):
        request_class, reply_class = (message_class(self._service.protocol, name) for name in METHODS[method])
        try:
            fields = self._service.answer(method, request_class.FromString(request))
            return reply_class(**fields).SerializeToString()
        except Exception:
            _panic()


def _panic():
    """Ends as a Go provider does."""
    traceback.print_exc()
    os._exit(2)


def _self_signed():
    """The CLIs insist on TLS, and trust the certificate that the handshake names."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "localhost")])
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    credentials = grpc.ssl_server_credentials([(private, certificate.public_bytes(Encoding.PEM))])
    return credentials, base64.b64encode(certificate.public_bytes(Encoding.DER)).decode().rstrip("=")
