"""The provider processes of one test: one for each provider configuration, started when first needed."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, cast

from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.terraform_data import BUILTIN, BuiltinProvider
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.providers.schemas import ProviderSchemas
from pytest_tfacc.values.value import Value

if TYPE_CHECKING:
    from pytest_tfacc.providers.client import Provider


class ProviderKey(NamedTuple):
    """One provider configuration. `name` is the provider's name in the settings."""

    name: str
    alias: str | None = None
    module: tuple[str, ...] = ()

    def __str__(self) -> str:
        modules = [f"module.{name}" for name in self.module]
        return ".".join([*modules, "provider", self.name, *filter(None, [self.alias])])


class BuildId(NamedTuple):
    name: str
    release: str | None


class Slot:
    """One provider configuration's process."""

    def __init__(
        self, build: BuildId, launch: Callable[[], "Provider"], schemas: dict[BuildId, ProviderSchemas]
    ) -> None:
        self.build = build
        self.config: Value | None = None
        """What it was last configured with. It outlives the process."""
        self.revives = False
        """Whether a process that died is replaced at once, and not only in the next phase."""
        self.allows_deferral = False
        self._launch = launch
        self._schemas = schemas
        self._process: Provider | None = None
        self._is_configured = False
        self._is_abandoned = False
        self._lock = threading.RLock()

    @property
    def process(self) -> "Provider":
        with self._lock:
            if self._process is None:
                self._process = self._launch()
                self._schemas.setdefault(self.build, self._process.schemas)
            elif self._is_abandoned or (self.revives and not self._process.is_running):
                config = self.config if self._is_configured else None
                self.stop()
                if config is not None and (reply := self.configure(config)).failed:
                    raise DiagnosticError(each for each in reply.diagnostics if each.is_error)
                return self.process
            self._process.allows_deferral = self.allows_deferral
            return self._process

    @property
    def schemas(self) -> ProviderSchemas:
        return self._schemas.get(self.build) or self.process.schemas

    def is_configured_with(self, config: Value) -> bool:
        return self._is_configured and self.config == config

    def configure(self, config: Value) -> Reply:
        self._is_configured = False
        reply = self.process.configure(config)
        if not reply.failed:
            self.config, self._is_configured = config, True
        return reply

    def interrupt(self) -> None:
        if process := self._process:
            process.interrupt()

    def abandon_calls(self) -> None:
        """Whatever comes next gets a new process."""
        self._is_abandoned = self._process is not None
        self.interrupt()

    def stop_if_dead(self) -> None:
        if self._process and (self._is_abandoned or not self._process.is_running):
            self.stop()

    def stop(self) -> None:
        process, self._process = self._process, None
        self._is_configured = self._is_abandoned = False
        if process:
            process.close()


class Pool:
    def __init__(self, context: EngineContext) -> None:
        self._context = context
        self._slots: dict[ProviderKey, Slot] = {}
        self._schemas: dict[BuildId, ProviderSchemas] = {}
        self._release: str | None = None
        self._revive = False
        self.is_interrupted = False
        """Until the next phase, which starts new processes: Stop may cancel a provider's context for good."""
        self.times_abandoned = 0
        self.allows_deferral = False
        self._lock = threading.Lock()

    def begin_phase(self, release: str | None, *, revive: bool = False) -> None:
        self._release, self._revive = release, revive
        for key, slot in list(self._slots.items()):
            slot.revives = revive
            if slot.build != self._build_id(key.name):
                self._slots.pop(key).stop()
            elif self._context.isolation == "phase" or self.is_interrupted:
                slot.stop()
            else:
                slot.stop_if_dead()
        self.is_interrupted = False
        self.allow_deferral(False)

    def allow_deferral(self, allowed: bool) -> None:
        """Until the next phase."""
        self.allows_deferral = allowed
        for slot in self._slots.values():
            slot.allows_deferral = allowed

    def halt(self) -> None:
        self.is_interrupted = True

    def interrupt(self) -> None:
        self.halt()
        for slot in list(self._slots.values()):
            slot.interrupt()

    def abandon_calls(self) -> None:
        self.times_abandoned += 1
        for slot in list(self._slots.values()):
            slot.abandon_calls()

    def slot(self, key: ProviderKey) -> Slot:
        with self._lock:
            if key not in self._slots:
                build = self._build_id(key.name)
                self._slots[key] = Slot(build, lambda: self._launch(build), self._schemas)
                self._slots[key].revives = self._revive
                self._slots[key].allows_deferral = self.allows_deferral
            return self._slots[key]

    def detach(self) -> None:
        """Lets go of the providers that someone else started."""
        for key, slot in list(self._slots.items()):
            spec = self._context.providers.get(key.name)
            if spec and spec.current.attachment:
                slot.stop()

    def close(self) -> None:
        while self._slots:
            self._slots.popitem()[1].stop()

    def _build_id(self, name: str) -> BuildId:
        spec = self._context.providers.get(name)
        return BuildId(name, self._release if spec and self._release in spec.releases else None)

    def _launch(self, build: BuildId) -> "Provider":
        if build.name == BUILTIN:
            return cast("Provider", BuiltinProvider())
        spec = self._context.providers[build.name]
        return self._context.launcher.launch(build.name, spec.build(build.release))
