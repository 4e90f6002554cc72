"""The ways into a test's proxy: a provider's environment, a local endpoint, and the test's own clients."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.proxy import environment
from pytest_tfacc.proxy.server import Proxy
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor

# boto3 signs a request before we see it, and would otherwise go looking for credentials.
_AWS_CREDENTIALS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")


class Routes:
    """Gives out the routes, and starts the proxy when the first is asked for."""

    def __init__(
        self, options: RecorderOptions, redactor: Redactor, start: Callable[[], Proxy], *, live: bool
    ) -> None:
        self._options = options
        self._redactor = redactor
        self._start = start
        self._live = live
        self._lock = threading.Lock()
        self._proxy: Proxy | None = None
        self._outside_api: Mapping[str, str] | None = None

    @property
    def in_api_block(self) -> bool:
        return self._outside_api is not None

    @property
    def endpoints(self) -> Mapping[str, str]:
        """The origin behind each local URL."""
        return self._proxy.endpoints if self._proxy else {}

    def ambient(self) -> Mapping[str, str]:
        """The user's environment, without what an `api()` block has put into it."""
        return os.environ if self._outside_api is None else self._outside_api

    def provider_environment(self, own: Mapping[str, str]) -> dict[str, str]:
        variables = {**(self.ambient() if self._live else self._without_credentials("home")), **own}
        self._redactor.add_environment(variables)
        self._redactor.origins.note(Origin.GIVEN, own.values())
        no_proxy = (own.get("NO_PROXY") or own.get("no_proxy", "")) if self._live else ""
        return environment.for_provider(variables, self._running().url("provider"), self._bundle, no_proxy)

    def probe_environment(self, own: Mapping[str, str]) -> dict[str, str]:
        """The replay environment, in every mode. It gets responses only inside `Recorder.diverted`."""
        variables = {**self._without_credentials("probe-home"), **own}
        return environment.for_provider(variables, self._running().url("probe"), self._bundle)

    def endpoint(self, url: str) -> str:
        """The same URL on a loopback port, for a client that cannot use the proxy."""
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
            raise UsageError(
                "An endpoint must be a URL such as https://api.example.test, with no credentials."
            )
        origin = f"{parts.scheme}://{parts.netloc}"
        return self._running().endpoint(origin) + url[len(origin) :]

    @contextlib.contextmanager
    def own_calls(self) -> Iterator[None]:
        """Sends the HTTP calls of this process and its children to the recorder."""
        from pytest_tfacc.proxy.clients import intercepted  # vcrpy is slow to import.

        proxy, outside = self._running(), dict(os.environ)
        dummies = {} if self._live else {name: outside.get(name, "replay") for name in _AWS_CREDENTIALS}
        variables = dummies | environment.proxy_variables(proxy.url("test"), self._bundle, outside)
        self._outside_api = outside
        try:
            with intercepted(proxy):
                os.environ.update(variables)
                yield
        finally:
            for name in variables.keys() - outside.keys():
                os.environ.pop(name, None)
            os.environ.update({name: outside[name] for name in variables.keys() & outside.keys()})
            self._outside_api = None

    def close(self) -> None:
        if self._proxy:
            self._proxy.close()

    def _running(self) -> Proxy:
        with self._lock:
            if self._proxy is None:
                self._proxy = self._start()
                self._redactor.hide_in_messages(self._proxy.password, "...")
            return self._proxy

    def _without_credentials(self, home_name: str) -> dict[str, str]:
        home = self._options.folder / home_name
        home.mkdir(parents=True, exist_ok=True)
        return environment.without_credentials(self.ambient(), home)

    @cached_property
    def _bundle(self) -> Path:
        path = self._options.folder / "ca.pem"
        path.parent.mkdir(parents=True, exist_ok=True)
        roots = environment.ambient_roots(self.ambient()) if self._live else b""
        path.write_bytes(self._options.authority.certificate() + roots)
        return path
