"""What an observer learns of each command that a Go test runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.model.actions import Progress
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.listings import ListResult
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.providers.spec import ProviderSpec


@dataclass(frozen=True)
class Command:
    kind: str
    """`init`, `plan`, `apply`, `refresh`, `destroy`, `import`, `taint`, `state rm`, `show` and so on."""
    flags: Mapping[str, str]
    """Without the dash: `{"refresh": "false", "destroy": "true"}`."""
    arguments: Sequence[str]
    """The words that are no flags, such as a plan's file, or the address and id of an import."""
    folder: Path
    """The working folder. Each `resource.Test` has one, and each import step that does not persist."""
    config: Configuration
    """For `apply`, the one that its plan was made from."""
    state: State
    """Before the command."""
    reattached: Mapping[str, ProviderSpec]
    """The providers inside the test's process, by local name. Their sockets close after the command."""
    context: EngineContext
    """Another engine that is made from this reaches the same providers, until the command ends."""

    @property
    def refreshes(self) -> bool:
        return self.flags.get("refresh") != "false"

    @property
    def destroys(self) -> bool:
        """Whether it is `destroy`, `plan -destroy`, or the `apply` of such a plan."""
        return self.kind == "destroy" or self.flags.get("destroy") == "true"


@dataclass(frozen=True)
class Outcome:
    state: State
    """After the command, even one that failed."""
    plan: Plan | None = None
    """What `plan` made, what `apply` or `destroy` carried out, or the drift that `refresh` found."""
    operations: Sequence[Operation] = ()
    warnings: Sequence[Diagnostic] = ()
    errors: Sequence[Diagnostic] = ()
    """Empty unless the command failed."""
    forgiven: Sequence[Diagnostic] = ()
    notices: Sequence[str] = ()
    """What the user should be told, such as that a real CLI has taken over."""
    find_survivors: Callable[[], list[Address]] | None = None
    """After a command that carried out a destroy, as `Engine.find_survivors`. Call it inside `after`."""
    progress: Sequence[Progress] = ()
    listed: Sequence[ListResult] = ()
    """What `query` found, in all its lists."""


class Refusal(Exception):
    """An observer's way to fail a command with this message."""


class Observer(Protocol):
    """It is called in the server's threads, for one command at a time, while the Go test waits.

    What it raises fails that command alone. All but a `Refusal` is raised again when the stand-in closes.
    """

    def before(self, command: Command) -> None: ...

    def after(self, command: Command, outcome: Outcome) -> None: ...
