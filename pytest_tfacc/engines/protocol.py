"""What the steps ask of an engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.saving import StateSaver
from pytest_tfacc.model.actions import Progress
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.values.value import Value

NAME_VARIABLE = "tfacc_name"


class PlanningError(DiagnosticError):
    """An `offline` config is valid, and could not be planned."""


@dataclass
class Journal:
    """What an engine did. It stays readable after the engine raised."""

    operations: list[Operation] = field(default_factory=list)
    """What apply ran, failed ones too, in the order they began."""
    warnings: list[Diagnostic] = field(default_factory=list)
    forgiven: list[Diagnostic] = field(default_factory=list)
    """Contract violations that Terraform lets an SDKv2 provider get away with. Kept only when strict."""
    progress: list[Progress] = field(default_factory=list, kw_only=True)

    def clear(self) -> None:
        self.operations.clear()
        self.warnings.clear()
        self.forgiven.clear()
        self.progress.clear()


@dataclass(frozen=True)
class EngineContext:
    providers: Mapping[str, ProviderSpec]
    launcher: Launcher
    """Its `workdir` is the working folder of the providers, and the root module's folder."""
    scratch: Path
    """An empty folder of the engine's own."""
    journal: Journal = field(default_factory=Journal)
    parallelism: int = 1
    seed: int | None = None
    isolation: Literal["test", "phase", "session"] = "test"
    strict: bool = False
    saver: StateSaver | None = None
    """In a live test, it is to get the state after every operation."""
    calls: Callable[[], Sequence[Call]] = tuple
    """The HTTP calls so far."""


@dataclass(frozen=True)
class Imported:
    object: ResourceObject
    """As read back after the import."""
    plan: Plan
    """Without a refresh, from the state that holds the imported object in place of the real one."""
    legacy_type_system: bool
    """Whether the resource is built on SDKv2, which cannot tell null from empty."""


class Engine(Protocol):
    """One test's state and providers. A method that cannot finish raises `DiagnosticError`."""

    @property
    def state(self) -> State:
        """A snapshot. After a failed apply it holds whatever was created."""

    def current_operation(self) -> Operation | None:
        """What a provider is doing now, if that is one thing. The proxy's threads call this."""

    def plan(
        self,
        config: Configuration,
        *,
        refresh: bool = True,
        replace: Sequence[Address] = (),
        destroy: bool = False,
    ) -> Plan:
        """Validates and plans. The state stays as it is."""

    def apply(self) -> None:
        """Carries out the plan that `plan` last returned."""

    def refresh(self, config: Configuration) -> Plan:
        """Reads every object and data source, and saves them and the outputs. Returns the drift."""

    def import_(self, config: Configuration, address: Address, import_id: str | Value) -> Imported:
        """Imports into a copy of the state, by id or by identity."""

    def load_state(self, config: Configuration, document: Mapping[str, Any], origin: str) -> None:
        """Takes a parsed state file as the state. `origin` names it in messages."""

    def find_survivors(self, config: Configuration) -> list[Address]:
        """Reads each object that the last destroy deleted, and lists those that a provider still returns.

        A read that fails counts as not found, but a crash raises `CrashAfterDestroy` once all are read.
        Each read is a `refresh` operation. The state stays as it is.
        """

    def close(self) -> None:
        """Ends every process."""


EngineFactory: TypeAlias = Callable[[EngineContext], Engine]
