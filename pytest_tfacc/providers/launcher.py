"""Starting the providers of one test, or attaching to one that someone else started."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.descriptions import description_of, file_stamps
from pytest_tfacc.providers.process import ProviderProcess
from pytest_tfacc.providers.schema_cache import SchemaCache
from pytest_tfacc.providers.spec import Build, Launch

if TYPE_CHECKING:
    from pytest_tfacc.providers.client import Provider
    from pytest_tfacc.providers.connection import Connection
    from pytest_tfacc.providers.sharing import SharedProcesses

DEFAULT_TIMEOUT_SECONDS = 3600.0
# By default a Go provider spends a third of its short life collecting garbage.
_FEWER_COLLECTIONS = {"GOGC": "400"}
# These follow TF_LOG_SDK, but unless they are off themselves, each line is still built before it is dropped.
_QUIET_SUBSYSTEMS = {f"TF_LOG_SDK_{name}": "off" for name in ("FRAMEWORK", "HELPER_SCHEMA", "MUX")}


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
    _shared: SharedProcesses | None = field(default=None, kw_only=True)
    """With these, a process is taken from an earlier test if it can be, and left for a later one."""
    _ahead: dict[Launch, ProviderProcess] = field(default_factory=dict, init=False, repr=False)

    @contextlib.contextmanager
    def starting_ahead(self, name: str, build: Build) -> Iterator[None]:
        """Starts a large provider now. A launch takes the process only if it would start the very same.

        Only a program whose schemas are on disk is known to be slow, and to be no script that reads the
        working folder, which is still empty.
        """
        environment = self._environment_of(build)
        cache = SchemaCache(self.schema_cache, build, environment)
        launch = _launch_of(name, build, environment, cache)
        if cache.is_filled and not build.attachment:
            with contextlib.suppress(UsageError):  # Whoever needs the provider will be told.
                self._ahead[launch] = self._start(name, build, environment)
        try:
            yield
        finally:
            if unused := self._ahead.pop(launch, None):
                unused.kill()

    def launch(self, name: str, build: Build) -> Provider:
        environment = self._environment_of(build)
        cache = SchemaCache(self.schema_cache, build, environment)
        launch = _launch_of(name, build, environment, cache)
        if build.attachment:
            from pytest_tfacc.providers.attached import AttachedConnection

            return self._client(AttachedConnection(name, build.attachment), build, cache)
        if self._shared and (running := self._shared.take(launch, self.log, self.timeout)):
            return self._client(running, build, cache)
        process = self._ahead.pop(launch, None) or self._start(name, build, environment)
        try:
            # Imported here, so that they load while the provider starts.
            from pytest_tfacc.providers.connection import Connection
            from pytest_tfacc.providers.describing import recall_schemas

            recall_schemas(description_of(build), cache)
            if self._shared:
                return self._client(self._shared.connect(launch, process, self.timeout), build, cache)
            return self._client(Connection(process, self.timeout), build, cache)
        except BaseException:
            process.kill()
            raise

    def _environment_of(self, build: Build) -> Mapping[str, str]:
        environment = self.environment(build.env)
        if self._shared:
            return {name: value for name, value in environment.items() if name != "PYTEST_CURRENT_TEST"}
        return environment

    def _start(self, name: str, build: Build, environment: Mapping[str, str]) -> ProviderProcess:
        return ProviderProcess(name, build, with_go_defaults(environment), self.workdir, self.log)

    def _client(self, connection: Connection, build: Build, cache: SchemaCache) -> Provider:
        from pytest_tfacc.providers.client import Provider
        from pytest_tfacc.providers.describing import Describer

        try:
            return Provider(connection, Describer(connection, description_of(build), cache), self.on_secrets)
        except BaseException:
            connection.abort()
            raise


def with_go_defaults(environment: Mapping[str, str]) -> dict[str, str]:
    return {**_FEWER_COLLECTIONS, **({} if "TF_LOG_SDK" in environment else _QUIET_SUBSYSTEMS), **environment}


def _launch_of(name: str, build: Build, environment: Mapping[str, str], cache: SchemaCache) -> Launch:
    """The cache's key stands for the file of a program without arguments."""
    files = cache.key or tuple(file_stamps(build))
    return Launch((name, build.command), (files, frozenset(environment.items())))
