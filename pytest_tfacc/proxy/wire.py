"""Sockets that several threads can use, and that all wake up when the test ends."""

import contextlib
import selectors
import socket
import ssl
import struct
import threading
from collections.abc import Iterator

TICK_SECONDS = 0.05
"""How long a wait for one side lasts, before the other side is looked at."""
MAX_HEAD_BYTES = 2**20
_PIECE_BYTES = 2**16
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class Wire:
    """A connection, with or without TLS. It never blocks in OpenSSL, which takes one thread at a time."""

    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        self._socket = sock
        self._lock = threading.Lock()
        self._unread = bytearray()

    def receive(self, timeout: float | None = None) -> bytes | None:
        """The next bytes, which are empty at the end. None if nothing came in time."""
        if self._unread:
            data, self._unread = bytes(self._unread), bytearray()
            return data
        return self._receive(timeout)

    def unread(self, data: bytes) -> None:
        self._unread[:0] = data

    def has_ended(self) -> bool:
        """Whether the other side has closed. What it sent first is kept for `receive`."""
        try:
            while len(self._unread) < MAX_HEAD_BYTES and (data := self._receive(0)) is not None:
                if not data:
                    return True
                self._unread += data
        except OSError:
            return True
        return False

    def send(self, data: bytes) -> None:
        left = memoryview(data)
        while left:
            try:
                with self._lock:
                    left = left[self._socket.send(left[:_PIECE_BYTES]) :]
            except (BlockingIOError, ssl.SSLWantWriteError, ssl.SSLWantReadError):
                self._wait(selectors.EVENT_WRITE, None)
            except ssl.SSLEOFError as error:  # Older OpenSSL's word for a reset. An alert may yet be read.
                raise ConnectionResetError(str(error)) from error
            except ConnectionError:
                _clear_tls_errors()
                raise

    def end_sending(self) -> None:
        """Tells the other side that no more is coming. It may still respond."""
        with self._lock, contextlib.suppress(OSError):
            socket.socket.shutdown(self._socket, socket.SHUT_WR)  # A TLS socket's own would stop decrypting.

    def reset_on_close(self) -> None:
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    def _receive(self, timeout: float | None) -> bytes | None:
        while True:
            try:
                with self._lock:
                    return self._socket.recv(_PIECE_BYTES)
            except (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError):
                if not self._wait(selectors.EVENT_READ, timeout):
                    return None
            except ConnectionError:
                _clear_tls_errors()
                raise

    def _wait(self, event: int, timeout: float | None) -> bool:
        if self._socket.fileno() < 0:
            raise ConnectionAbortedError("the connection is closed")
        with _Selector() as selector:
            selector.register(self._socket, event)
            return bool(selector.select(timeout))


def _clear_tls_errors() -> None:
    """Python leaves a reset in newer OpenSSL's queue for this thread, where any other socket would find it.

    It has no call to empty that queue, but does so when it refuses a cipher.
    """
    with contextlib.suppress(ssl.SSLError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).set_ciphers("none")


class OpenSockets:
    """Wakes the threads that wait on sockets when the test ends."""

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
