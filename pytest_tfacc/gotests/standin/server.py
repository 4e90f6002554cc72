"""Serving the commands of one Go test process."""

import contextlib
import os
import shutil
import socket
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from pytest_tfacc.engines.cli.program import PATH_VARIABLE, Program, find_program
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.saving import StateSaver
from pytest_tfacc.gotests.standin.building import built_program
from pytest_tfacc.gotests.standin.folder import Folder
from pytest_tfacc.gotests.standin.messages import Request, Response
from pytest_tfacc.gotests.standin.observing import Observer, Refusal
from pytest_tfacc.gotests.standin.real_cli import real_version
from pytest_tfacc.gotests.standin.reference import own_version
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.process import short_temporary_folder

_ENGINES = ("reference", "tofu", "terraform")
_SOCKET_VARIABLE = "TFACC_STAND_IN"
_PATIENCE_SECONDS = 10
"""How long a command that was told to stop may take, before its providers are ended."""


class StandIn:
    """Answers one command at a time, so that each HTTP call belongs to one operation."""

    def __init__(
        self,
        context: EngineContext,
        program: Program | None,
        observer: Observer | None,
        saver: Callable[[Path], StateSaver | None],
        deferral: bool = False,
    ) -> None:
        self.environment: dict[str, str] = {}
        """The variables that the test's process needs."""
        self.notices: list[str] = []
        """Those of every command so far."""
        self.failure: BaseException | None = None
        """The first exception that a command did not expect."""
        self._context = context
        self._program = program
        self._observer = observer
        self._saver = saver
        self._deferral = deferral
        self._folders: dict[Path, Folder] = {}
        self._busy: Folder | None = None
        self._is_closed = False

    def current_operation(self) -> Operation | None:
        """What a provider is doing now, if that is one thing. Any thread may ask."""
        busy = self._busy
        return busy.current_operation() if busy else None

    def serve(self, listener: socket.socket) -> None:
        while True:
            with listener.accept()[0] as client, contextlib.suppress(OSError):
                if self._is_closed:
                    return
                with client.makefile("rb") as stream:
                    message = stream.read()
                if message:
                    client.sendall(self._respond(message).encode())

    def interrupt(self) -> None:
        """Cuts the running command short. No other will start."""
        self._is_closed = True
        if busy := self._busy:
            busy.interrupt()

    def close(self) -> None:
        while self._folders:
            self._folders.popitem()[1].close()

    def _respond(self, message: bytes) -> Response:
        try:
            request = Request.decode(message)
            if request.kind == "version":
                if self._program:
                    return real_version(self._program, request)
                return own_version(request, deferral=self._deferral)
            self._busy = self._folder(request.folder)
            return self._busy.respond(request)
        except Refusal as refusal:
            return Response(stderr=f"\nError: {refusal}\n", status=1)
        except BaseException as error:  # pytest's own outcomes are no `Exception`.
            self.failure = self.failure or error
            return Response(stderr=f"\nError: pytest-tfacc could not run the command\n\n{error}\n", status=1)
        finally:
            self._busy = None

    def _folder(self, path: Path) -> Folder:
        if path not in self._folders:
            for gone in [each for each in self._folders if not each.is_dir()]:
                self._folders.pop(gone).close()
            context = replace(self._context, scratch=Path(tempfile.mkdtemp(dir=self._context.scratch)))
            self._folders[path] = Folder(
                path, context, self._program, self._observer, lambda: self._saver(path), self.notices
            )
        return self._folders[path]


@contextlib.contextmanager
def open_stand_in(
    context: EngineContext,
    *,
    cache: Path,
    engine: str = "reference",
    observer: Observer | None = None,
    saver: Callable[[Path], StateSaver | None] = lambda _: None,
    deferral: bool = False,
) -> Iterator[StandIn]:
    """Answers commands until the block ends.

    The context's providers serve `ExternalProviders`. The program is built in `cache`, once.
    `saver` is asked once for each working folder, before its first apply.
    With `deferral`, the reference engine calls itself an alpha release.
    """
    if engine not in _ENGINES:
        raise UsageError(f"Go tests cannot run on the engine {engine!r}. Choose from: {', '.join(_ENGINES)}.")
    program = None if engine == "reference" else cast(Program, engine)
    if program:
        find_program(program)
    stand_in = StandIn(context, program, observer, saver, deferral)
    stand_in.environment |= {PATH_VARIABLE: str(built_program(cache)), "CHECKPOINT_DISABLE": "1"}
    with contextlib.ExitStack() as stack:
        sockets = short_temporary_folder()
        stack.callback(shutil.rmtree, sockets, ignore_errors=True)
        address = stand_in.environment[_SOCKET_VARIABLE] = os.fspath(Path(sockets, "stand-in"))
        listener = stack.enter_context(socket.socket(socket.AF_UNIX))
        listener.bind(address)
        listener.listen(socket.SOMAXCONN)
        thread = threading.Thread(target=stand_in.serve, args=(listener,), name="tfacc-stand-in", daemon=True)
        thread.start()
        stack.callback(stand_in.close)
        stack.callback(_stop, stand_in, thread, address)
        yield stand_in
    if stand_in.failure:
        raise stand_in.failure


def _stop(stand_in: StandIn, thread: threading.Thread, address: str) -> None:
    stand_in.interrupt()
    with socket.socket(socket.AF_UNIX) as bell, contextlib.suppress(OSError):
        bell.connect(address)
    thread.join(_PATIENCE_SECONDS)
