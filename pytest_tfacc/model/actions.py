"""Actions: the things that a provider does on request, such as rebooting a server, and keeps no state of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value

Event: TypeAlias = Literal["before_create", "after_create", "before_update", "after_update"]

PLANNING_SUMMARIES = ("Failed to plan action", "Warnings when planning action")
INVOKING_SUMMARIES = ("Error when invoking action", "Warning when invoking action")
ACTION_SUMMARIES = (*PLANNING_SUMMARIES, *INVOKING_SUMMARIES)
"""Core reports a provider's errors or warnings about an invocation under these, and with no address."""


@dataclass(frozen=True, repr=False)
class Invocation:
    """One planned run of an action."""

    address: str
    config_value: Value
    """With its sensitive marks. Ephemeral values are null."""
    schema: Block
    event: Event | None = None
    """`None` if it is invoked directly."""
    triggered_by: str | None = None
    position: tuple[int, int] = (0, 0)
    """The index of the resource's `action_trigger` block, and of this action in its list."""

    @property
    def config(self) -> Any:
        return to_python(self.config_value)

    @property
    def comes_first(self) -> bool:
        """Whether the resource's change waits for it."""
        return self.event is not None and self.event.startswith("before")

    @property
    def occasion(self) -> str:
        """Such as `after the update of demo_server.web`."""
        return f"{self.event.replace('_', ' the ')} of {self.triggered_by}" if self.event else "directly"

    def __repr__(self) -> str:
        return f"<invoke {self.address} {self.occasion}>"


class Progress(NamedTuple):
    """A message that an action sent while it ran."""

    address: str
    message: str


def in_plan_order(invocations: Iterable[Invocation]) -> tuple[Invocation, ...]:
    """Sorts them by the resource that triggers them, and each resource's as they run."""

    def key(each: Invocation) -> tuple[object, ...]:
        return Address.parse(each.triggered_by or each.address).sort_key, not each.comes_first, each.position

    return tuple(sorted(invocations, key=key))
