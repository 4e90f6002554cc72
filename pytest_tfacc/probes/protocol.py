"""What a probe from the `pytest_tfacc_probes` hook works with."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias

from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value


class ProbeTarget(Protocol):
    """An object that was just applied, and a second copy of its provider that cannot reach the API."""

    address: str
    schema: Block
    config: Value
    state: State

    @property
    def calls(self) -> Sequence[Call]:
        """The providers' calls in the test so far."""

    def refresh(self, respond: Callable[[Call], Response | None] | None = None) -> ResourceObject | None:
        """Reads the object, or gives `None` if Read drops it. Raises `DiagnosticError` if Read fails.

        `respond` gets each call with its recorded response, and may return another.
        """

    def plan(self, prior: ResourceObject | None, config: Value | None = None) -> Change:
        """Plans the object's config, or another, against `prior`. Raises `DiagnosticError` if that fails."""

    def count(self, unit: str, number: int = 1) -> None:
        """Adds to what the summary says that this probe has verified. `unit` is singular, such as "list"."""


Probe: TypeAlias = Callable[[ProbeTarget], Iterable[Finding] | None]
