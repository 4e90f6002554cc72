"""Running the CLI once, reading its `-json` output as it comes, and leaving nothing of it behind."""

import contextlib
import json
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.model.actions import Progress
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.process import short_temporary_folder
from pytest_tfacc.providers.watchdog import WATCHDOG, kill_group

_POLL_SECONDS = 0.1
_STOP_SECONDS = 3
_OWN_WORK_SECONDS = 10
"""Between operations the CLI starts providers and builds graphs, which is no provider's delay."""
_SETTING_PREFIXES = ("TF_", "TOFU_", "TERRAFORM_", "OTEL_", "XDG_", "PLUGIN_")
_APPLY_ACTIONS = ("create", "update", "delete", "read", "invoke")
_EPHEMERAL_ACTIONS = ("open", "renew", "close")
_STARTS = ("refresh_start", "apply_start", "ephemeral_op_start", "ephemeral_action_started", "action_start")
_COMPLETIONS = (
    "refresh_complete",
    "apply_complete",
    "ephemeral_op_complete",
    "ephemeral_action_complete",
    "action_complete",
)
_FAILURES = ("apply_errored", "ephemeral_op_errored", "action_errored")


class Events:
    """The CLI writes an event before it calls the provider, so the file's end is always the present."""

    def __init__(self, path: Path, parallelism: int) -> None:
        self.path = path
        self.started: list[Operation] = []
        self.completed: list[Operation] = []
        self.diagnostics: list[Mapping[str, Any]] = []
        self.progress: list[Progress] = []
        self._serial = parallelism == 1
        self._running: dict[Operation, float] = {}
        self._last_news = time.monotonic()
        self._position = 0
        self._lock = threading.Lock()
        path.write_bytes(b"")

    @property
    def applied(self) -> list[Operation]:
        return [operation for operation in self.started if operation.action in _APPLY_ACTIONS]

    def current(self) -> Operation | None:
        with self._lock:
            self._read()
            return next(iter(self._running)) if len(self._running) == 1 else None

    def longest_wait(self) -> tuple[Operation | None, float]:
        """The oldest running operation and its seconds so far, or else the seconds since the last event."""
        with self._lock:
            self._read()
            operation, since = next(iter(self._running.items()), (None, self._last_news))
            return operation, time.monotonic() - since

    def finish(self) -> None:
        with self._lock:
            self._read()
            self._running.clear()

    def _read(self) -> None:
        with self.path.open("rb") as file:
            file.seek(self._position)
            lines, newline, _ = file.read().rpartition(b"\n")
        self._position += len(lines) + len(newline)
        for line in lines.split(b"\n"):
            if event := self.event_in(line):
                self._note(event)

    def event_in(self, line: bytes) -> Mapping[str, Any] | None:
        return json.loads(line.decode(errors="replace")) if line.startswith(b'{"@') else None

    def _note(self, event: Mapping[str, Any]) -> None:
        kind = event.get("type")
        if kind == "diagnostic":
            self.diagnostics.append(event["diagnostic"])
        elif kind == "action_progress" and (action := self._operation(event)):
            self.progress.append(Progress(action.address, event["hook"]["message"]))
        elif kind in _STARTS + _COMPLETIONS + _FAILURES and (operation := self._operation(event)):
            self._last_news = time.monotonic()
            if kind in _STARTS:
                self._start(operation)
                return
            self._running.pop(operation, None)
            if kind in _COMPLETIONS:
                self.completed.append(operation)

    def _start(self, operation: Operation) -> None:
        # No event ends a refresh that failed, but the next start shows that it is over.
        if self._serial:
            self._running.clear()
        self._running[operation] = self._last_news
        self.started.append(operation)

    def _operation(self, event: Mapping[str, Any]) -> Operation | None:
        hook = event["hook"]
        if event["type"].startswith("action_"):
            return Operation("invoke", str(parse_address(hook["action"]["addr"])))
        action = "refresh" if event["type"].startswith("refresh") else hook.get("action")
        if event["type"].startswith("ephemeral_action"):
            # OpenTofu names the action only in words, such as "Opening..." and "Close complete".
            words = event["@message"].rpartition(": ")[2].lower()
            action = next((name for name in _EPHEMERAL_ACTIONS if words.startswith(name[:4])), None)
        if action not in ("refresh", *_APPLY_ACTIONS, *_EPHEMERAL_ACTIONS):
            return None
        return Operation(action, str(parse_address(hook["resource"]["addr"])))


@dataclass(frozen=True)
class Outcome:
    status: int
    stderr: str
    log: str
    """The CLI's own warnings and errors."""
    provider_log_start: int
    """Where this run's part of the providers' log begins."""
    timeout: Diagnostic | None


class Runner:
    def __init__(self, program: Path, launcher: Launcher, folder: Path, settings: Mapping[str, str]) -> None:
        self._program = program
        self._launcher = launcher
        self._log = folder / "cli.log"
        self._settings = {
            "HOME": str(folder),
            "CHECKPOINT_DISABLE": "1",
            "TF_IN_AUTOMATION": "1",
            "TF_LOG_CORE": "warn",
            "TF_LOG_PATH": str(self._log),
            **settings,
        }
        self._process: subprocess.Popen[bytes] | None = None
        self.stopping = threading.Event()
        """Set from any thread, it makes the CLI stop its operations, save its state and exit."""

    def run(
        self, arguments: Sequence[str], events: Events, *, tls: bool, held: Sequence[int] = ()
    ) -> Outcome:
        """The CLI keeps the descriptors in `held` open for as long as it lives."""
        self._log.write_bytes(b"")
        self._launcher.log.touch()
        provider_log_start = self._launcher.log.stat().st_size
        sockets = short_temporary_folder()
        # Keys and handshakes take two fifths of a small run, and only this user can reach the sockets.
        plugins = {"PLUGIN_UNIX_SOCKET_DIR": sockets, "TF_DISABLE_PLUGIN_TLS": "" if tls else "1"}
        try:
            self._process = process = self._start(arguments, events.path, plugins, held)
            WATCHDOG.watch(process.pid, sockets, saves_on_interrupt=True)
            stderr, timeout = self._wait(process, events)
        finally:
            try:
                self._interrupt()
            finally:
                self.kill()
                shutil.rmtree(sockets, ignore_errors=True)
                events.finish()
        log = self._log.read_text(errors="replace")
        return Outcome(process.returncode, stderr, log, provider_log_start, timeout)

    def kill(self) -> None:
        """Ends the CLI and its providers, which are in its process group."""
        if process := self._process:
            kill_group(process)
            if process.stderr:
                process.stderr.close()
            self._process = None

    def _start(
        self, arguments: Sequence[str], output: Path, plugins: Mapping[str, str], held: Sequence[int]
    ) -> "subprocess.Popen[bytes]":
        # Like a provider, the CLI is behind the proxy and finds no credentials on replay.
        inherited = self._launcher.environment({})
        environment = {
            name: text for name, text in inherited.items() if not name.startswith(_SETTING_PREFIXES)
        }
        try:
            with output.open("ab") as stdout:
                return subprocess.Popen(
                    [self._program, *arguments],
                    env={**environment, **self._settings, **plugins},
                    cwd=self._launcher.workdir,
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=subprocess.PIPE,
                    start_new_session=True,
                    pass_fds=held,
                )
        except OSError as error:
            raise UsageError(f"cannot start {self._program}: {error.strerror or error}") from None

    def _wait(self, process: "subprocess.Popen[bytes]", events: Events) -> tuple[str, Diagnostic | None]:
        limit, was_told = self._launcher.timeout, False
        while True:
            if self.stopping.is_set() and not was_told:  # A second signal would make it drop its operations.
                process.send_signal(signal.SIGINT)
                was_told = True
            with contextlib.suppress(subprocess.TimeoutExpired):
                return process.communicate(timeout=_POLL_SECONDS)[1].decode(errors="replace"), None
            operation, seconds = events.longest_wait()
            if seconds > (limit if operation else limit + _OWN_WORK_SECONDS):
                task = f"finish the {operation.action}" if operation else "respond"
                return "", Diagnostic(
                    f"the provider did not {task} in {limit:g} s, and was ended",
                    code=Code.TIMEOUT,
                    address=operation.address if operation else None,
                    fix="If the operation really takes that long, raise the `timeout` setting.",
                )

    def _interrupt(self) -> None:
        """An interrupt makes the CLI save its state, so that what it has created can still be destroyed."""
        if self._process and self._process.poll() is None:
            self._process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_STOP_SECONDS)
