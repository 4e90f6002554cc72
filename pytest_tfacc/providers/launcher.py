"""Starting the providers of one test, or attaching to one that someone else started."""

import contextlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.providers.connection import Channel, Connection, RpcError, Status, UnimplementedError
from pytest_tfacc.providers.describing import Describer
from pytest_tfacc.providers.descriptions import Description, description_of
from pytest_tfacc.providers.process import ProviderProcess
from pytest_tfacc.providers.schema_cache import SchemaCache
from pytest_tfacc.providers.spec import Attachment, Build

if TYPE_CHECKING:
    from pytest_tfacc.providers.client import Provider

DEFAULT_TIMEOUT_SECONDS = 3600.0
# By default a Go provider spends a third of its short life collecting garbage.
_FEWER_COLLECTIONS = {"GOGC": "400"}
# These follow TF_LOG_SDK, but unless they are off themselves, each line is still built before it is dropped.
_QUIET_SUBSYSTEMS = {f"TF_LOG_SDK_{name}": "off" for name in ("FRAMEWORK", "HELPER_SCHEMA", "MUX")}
_FOR_EVER_SECONDS = 1e8
"""Three years. gRPC takes infinity for a deadline that has passed."""


@dataclass(frozen=True)
class Launcher:
    workdir: Path
    log: Path
    """Where every provider's output goes."""
    environment: Callable[[Mapping[str, str]], Mapping[str, str]]
    """A provider's whole environment, given its own variables."""
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    on_secrets: Callable[[Iterable[str]], object] = tuple
    """Is told the secrets in a provider's configuration and in its ephemeral values, which no state holds."""
    schema_cache: Path | None = None
    """The folder in which large schemas are kept between runs."""
    _ahead: dict[Hashable, ProviderProcess] = field(default_factory=dict, init=False, repr=False)

    @contextlib.contextmanager
    def starting_ahead(self, name: str, build: Build) -> Iterator[None]:
        """Starts a large provider now. A launch takes the process only if it would start the very same.

        Only a program whose schemas are on disk is known to be slow, and to be no script that reads the
        working folder, which is still empty.
        """
        environment = self.environment(build.env)
        cache = SchemaCache(self.schema_cache, build, environment)
        launch = _identity(name, environment, cache)
        if cache.is_filled and not build.attachment:
            with contextlib.suppress(UsageError):  # Whoever needs the provider will be told.
                self._ahead[launch] = self._start(name, build, environment)
        try:
            yield
        finally:
            if unused := self._ahead.pop(launch, None):
                unused.kill()

    def launch(self, name: str, build: Build) -> "Provider":
        environment = self.environment(build.env)
        cache = SchemaCache(self.schema_cache, build, environment)
        if build.attachment:
            return attach(name, build.attachment, description_of(build), cache, self.on_secrets)
        ahead = self._ahead.pop(_identity(name, environment, cache), None)
        process = ahead or self._start(name, build, environment)
        connection = None
        try:
            # Imported here, so that they load while the provider starts.
            from pytest_tfacc.providers.client import Provider
            from pytest_tfacc.providers.connection import Connection
            from pytest_tfacc.providers.describing import Describer, recall_schemas

            known = description_of(build)
            recall_schemas(known, cache)
            connection = Connection(process, self.timeout)
            return Provider(connection, Describer(connection, known, cache), self.on_secrets)
        except BaseException:
            process.kill()
            if connection:
                connection.close()
            raise

    def _start(self, name: str, build: Build, environment: Mapping[str, str]) -> ProviderProcess:
        return ProviderProcess(name, build, with_go_defaults(environment), self.workdir, self.log)


def with_go_defaults(environment: Mapping[str, str]) -> dict[str, str]:
    return {**_FEWER_COLLECTIONS, **({} if "TF_LOG_SDK" in environment else _QUIET_SUBSYSTEMS), **environment}


def _identity(name: str, environment: Mapping[str, str], cache: SchemaCache) -> Hashable:
    """Identifies a launch. The cache's key stands for the program's file."""
    return name, cache.key, frozenset(environment.items())


def attach(
    name: str,
    attachment: Attachment,
    known: Description,
    cache: SchemaCache,
    on_secrets: Callable[[Iterable[str]], object],
) -> Provider:
    connection = _AttachedConnection(name, attachment)
    try:
        return Provider(connection, Describer(connection, known, cache), on_secrets)
    except BaseException:
        connection.close()
        raise


class _AttachedConnection(Connection):
    """It has no process to watch, waits for ever, and leaves the provider running."""

    def __init__(self, name: str, attachment: Attachment) -> None:
        self.protocol = attachment.protocol
        self._name = name
        self._timeout = _FOR_EVER_SECONDS
        self._channel = Channel(attachment.target)
        self._was_lost = False
        try:
            self._channel.call("/grpc.health.v1.Health/Check", b"", _FOR_EVER_SECONDS)
        except RpcError as error:
            if error.status == Status.UNAVAILABLE:
                raise UsageError(
                    f"TF_REATTACH_PROVIDERS: provider {name} is not at {attachment.target}: {error}.\n"
                    "Each start prints a new value. Copy the latest, or unset the variable."
                ) from None

    @property
    def is_running(self) -> bool:
        return not self._was_lost

    def close(self) -> None:
        self._channel.close()

    def _failure(self, method: str, error: RpcError) -> DiagnosticError:
        if error.status == Status.UNIMPLEMENTED:
            return UnimplementedError([Diagnostic(f"provider {self._name} does not implement {method}")])
        if error.status != Status.UNAVAILABLE:
            return DiagnosticError([Diagnostic(f"provider {self._name} failed in {method}", str(error))])
        self._was_lost = True
        summary = f"provider {self._name} stopped responding during {method}"
        detail = "Its output is where it was started."
        return DiagnosticError([Diagnostic(summary, detail, code=Code.PROVIDER_CRASH)])
