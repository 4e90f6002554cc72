"""Waking the threads that wait on sockets."""

import contextlib
import socket
import threading
from collections.abc import Iterator


class OpenSockets:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._handles: set[socket.socket] = set()
        self._interrupted = False

    @contextlib.contextmanager
    def watching(self, sock: socket.socket) -> Iterator[None]:
        # A handle of our own, because starting TLS takes the descriptor away from `sock`.
        with socket.fromfd(sock.fileno(), sock.family, sock.type) as handle:
            with self._lock:
                if self._interrupted:
                    raise ConnectionAbortedError("the test has ended")
                self._handles.add(handle)
            try:
                yield
            finally:
                with self._lock:
                    self._handles.remove(handle)

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            for handle in self._handles:
                with contextlib.suppress(OSError):
                    handle.shutdown(socket.SHUT_RDWR)
