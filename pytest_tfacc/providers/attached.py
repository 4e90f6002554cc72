"""The connection to a provider that someone else started, as under a debugger."""

import math

from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.providers.connection import Channel, Connection, RpcError, Status, UnimplementedError
from pytest_tfacc.providers.messages import method_path
from pytest_tfacc.providers.spec import Attachment


class AttachedConnection(Connection):
    """It has no process to watch, waits for ever, and leaves the provider running."""

    def __init__(self, name: str, attachment: Attachment) -> None:
        self.protocol = attachment.protocol
        self._name = name
        self._timeout = math.inf
        self._channel = Channel(attachment.target)
        self._was_lost = False
        try:
            self._channel.call("/grpc.health.v1.Health/Check", b"")
        except RpcError as error:
            if error.status == Status.UNAVAILABLE:
                raise UsageError(
                    f"TF_REATTACH_PROVIDERS: provider {name} is not at {attachment.target}: {error}.\n"
                    "Each start prints a new value. Copy the latest, or unset the variable."
                ) from None

    @property
    def is_running(self) -> bool:
        return not self._was_lost

    def send(self, method: str, request: bytes) -> bytes:
        try:
            return self._channel.call(method_path(self.protocol, method), request)
        except RpcError as error:
            raise self._failure(method, error) from None

    def close(self) -> None:
        self._channel.close()

    def abort(self) -> None:
        self.close()

    def _failure(self, method: str, error: RpcError) -> DiagnosticError:
        if error.status == Status.UNIMPLEMENTED:
            return UnimplementedError([Diagnostic(f"provider {self._name} does not implement {method}")])
        if error.status != Status.UNAVAILABLE:
            return DiagnosticError([Diagnostic(f"provider {self._name} failed in {method}", str(error))])
        self._was_lost = True
        summary = f"provider {self._name} stopped responding during {method}"
        detail = "Its output is where it was started."
        return DiagnosticError([Diagnostic(summary, detail, code=Code.PROVIDER_CRASH)])
