"""What a working folder asks of the engine that answers its commands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.saving import StateSaver
from pytest_tfacc.gotests.standin.configs import ConfigReader
from pytest_tfacc.gotests.standin.messages import Request, Response
from pytest_tfacc.gotests.standin.providers import Providers
from pytest_tfacc.gotests.standin.state_file import StateFile
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.listings import ListResult
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State


@dataclass(frozen=True)
class Site:
    """All of a folder that stays when another engine takes over."""

    path: Path
    context: EngineContext
    saver: StateSaver
    providers: Providers
    configs: ConfigReader
    state_file: StateFile

    @property
    def config(self) -> Configuration:
        return replace(self.configs.last.config, release=self.providers.release)


@dataclass(frozen=True)
class Result:
    response: Response
    plan: Plan | None = None
    errors: Sequence[Diagnostic] = ()
    find_survivors: Callable[[], list[Address]] | None = None
    listed: Sequence[ListResult] = ()


class Backend(Protocol):
    attempted: Plan | None
    """The plan that this command began to carry out."""

    @property
    def state(self) -> State: ...

    def current_operation(self) -> Operation | None: ...

    def provider_of(self, address: str) -> str:
        """How the CLI names the provider configuration of an object."""

    def begin_command(self, request: Request) -> None:
        """The site's providers, config and state file are now those of this command."""

    def run(self, request: Request) -> Result:
        """It raises `DiagnosticError` for errors that have no text yet."""

    def end_command(self) -> None:
        """Lets go of the test's providers. The framework waits for that."""

    def interrupt(self) -> None: ...

    def close(self) -> None: ...
