"""A provider's process: its start, its handshake, its output and its end."""

import base64
import binascii
import contextlib
import queue
import re
import shutil
import ssl
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.providers.watchdog import WATCHDOG, kill_group

PROTOCOLS = (5, 6)
HANDSHAKE_SECONDS = 60
_PLUGIN_ENVIRONMENT = {
    "TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
    "PLUGIN_PROTOCOL_VERSIONS": ",".join(map(str, PROTOCOLS)),
    "PLUGIN_MIN_PORT": "10000",
    "PLUGIN_MAX_PORT": "25000",
}
# The SDKs trace every call unless told not to, which doubles a small provider's CPU time.
QUIET_SDK = {"TF_LOG_SDK": "off", "TF_LOG_SDK_PROTO": "off"}
_LONGEST_LINE = 1 << 16
_TAIL_BYTES = 1 << 18
_MOST_LINES = 40
_CRASH_START = re.compile(r"^(panic: |fatal error: |Traceback \(most recent call last\))", re.MULTILINE)


@dataclass(frozen=True)
class Handshake:
    protocol: int
    target: str
    certificate: bytes | None
    """PEM, if the provider wants TLS."""

    @classmethod
    def parse(cls, line: str) -> "Handshake":
        fields = line.strip().split("|")
        if len(fields) < 4 or fields[0] != "1" or not fields[1].isdecimal():
            raise ValueError(f"it printed {line.strip()[:200]!r} in place of a plugin handshake")
        protocol, network, address = int(fields[1]), fields[2], fields[3]
        if protocol not in PROTOCOLS or fields[4:5] != ["grpc"]:
            raise ValueError(
                f"it speaks plugin protocol {protocol}, and only 5 and 6 over gRPC are supported"
            )
        target = f"unix:{address}" if network == "unix" else address
        if len(fields) < 6 or not fields[5]:
            return cls(protocol, target, None)
        try:
            certificate = base64.b64decode(fields[5] + "==")
        except binascii.Error:
            raise ValueError("the certificate in its handshake is not base64") from None
        return cls(protocol, target, ssl.DER_cert_to_PEM_cert(certificate).encode())


class ProviderProcess:
    def __init__(
        self, name: str, build: Build, environment: Mapping[str, str], folder: Path, log: Path
    ) -> None:
        self.name = name
        self._build = build
        self._ending = threading.Lock()
        self._log_path = log
        self._log = log.open("ab", buffering=0)
        self._log_start = log.stat().st_size
        self._first_line: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._socket_folder = short_temporary_folder()
        sockets = {"PLUGIN_UNIX_SOCKET_DIR": self._socket_folder, "TMPDIR": self._socket_folder}
        try:
            # Its own session keeps Ctrl-C away from it, and lets `kill` reach its children.
            self._process = subprocess.Popen(
                build.command,
                env={**QUIET_SDK, **environment, **sockets, **_PLUGIN_ENVIRONMENT},
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
            )
        except OSError as error:
            self._release()
            raise UsageError(self._cannot_start(error.strerror or str(error))) from None
        WATCHDOG.watch(self._process.pid, self._socket_folder)
        self._stdout_reader = threading.Thread(target=self._read_stdout, name=f"tfacc-{name}", daemon=True)
        self._stdout_reader.start()

    def handshake(self, timeout: float) -> Handshake:
        seconds = min(timeout, HANDSHAKE_SECONDS)
        try:
            line = self._first_line.get(timeout=seconds)
        except queue.Empty:
            summary = f"provider {self.name} did not finish its handshake in {seconds:g} s"
            raise DiagnosticError([Diagnostic(summary, self.last_words(), code=Code.TIMEOUT)]) from None
        if not line:
            self.wait(1)
            raise DiagnosticError([self.crash("before its handshake")])
        try:
            return Handshake.parse(line.decode(errors="replace"))
        except ValueError as error:
            raise UsageError(self._cannot_start(str(error))) from None

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def wait(self, seconds: float) -> None:
        # Its stdout closes as it exits, and joining the reader wakes sooner than polling would.
        self._stdout_reader.join(seconds)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(0.1)

    def write_log(self, output: bytes) -> None:
        with contextlib.suppress(ValueError, OSError):
            self._log.write(output)

    def continue_in(self, log: Path) -> None:
        """Its log file has been moved there, for another test."""
        self._log_path, self._log_start = log, log.stat().st_size

    def last_words(self) -> str:
        return crash_report(self._log_path, self._log_start)

    def crash(self, when: str) -> Diagnostic:
        status = self._process.poll()
        if status is None:
            ending = "stopped responding"
        elif status < 0:
            ending = f"was killed by signal {-status}"
        else:
            ending = f"exited with status {status}"
        return Diagnostic(
            f"provider {self.name} {ending} {when}", self.last_words(), code=Code.PROVIDER_CRASH
        )

    def kill(self) -> None:
        with self._ending:  # A time limit ends it from another thread.
            if self._log.closed:
                return
            kill_group(self._process)
            self._stdout_reader.join(1)
            self._release()

    def _release(self) -> None:
        self._log.close()
        shutil.rmtree(self._socket_folder, ignore_errors=True)

    def _read_stdout(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as stdout:
            self._first_line.put(stdout.readline(_LONGEST_LINE))
            while line := stdout.readline(_LONGEST_LINE):
                self.write_log(line)

    def _cannot_start(self, reason: str) -> str:
        place = f"{self._build.origin}: " if self._build.origin else ""
        return (
            f"{place}cannot start {self._build.command[0]} as provider {self.name}: {reason}.\n"
            "Build it for this machine, or correct the setting."
        )


def short_temporary_folder() -> str:
    """A unix socket's path is limited to about 100 bytes, which a deep TMPDIR would use up."""
    return tempfile.mkdtemp(prefix="tfacc-", dir=None if len(tempfile.gettempdir()) < 40 else "/tmp")


def crash_report(log: Path, start: int = 0) -> str:
    """The stack of a panic in what was written after byte `start`, or else the last lines."""
    with log.open("rb") as file:
        file.seek(max(start, log.stat().st_size - _TAIL_BYTES))
        text = file.read().decode(errors="replace")
    if crash := _CRASH_START.search(text):
        return "\n".join(text[crash.start() :].splitlines()[:_MOST_LINES]).strip()
    plain = [line for line in text.splitlines() if not line.startswith('{"@')]
    return "\n".join(plain[-_MOST_LINES:]).strip()
