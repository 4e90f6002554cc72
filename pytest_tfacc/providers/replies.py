"""What goes to a provider and what comes back, in our own types."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pytest_tfacc.model.deferrals import DeferralReason
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.value import Value, null

_WARNING = 2
_DEFERRAL_REASONS: dict[int, DeferralReason] = {
    1: "resource_config_unknown",
    2: "provider_config_unknown",
    3: "absent_prereq",
}


@dataclass(frozen=True)
class RawState:
    """An object as it was stored, under a schema that only its provider may still know."""

    version: int
    json: bytes = b""
    flatmap: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """A provider's own errors are in `diagnostics`, since a failed apply may still return an object."""

    value: Value = field(default_factory=null)
    diagnostics: tuple[Diagnostic, ...] = ()
    private: bytes = b""
    identity: Value | None = None
    requires_replace: tuple[AttributePath, ...] = ()
    legacy_type_system: bool = False
    renew_at: float | None = None
    """When an ephemeral resource must be renewed, in seconds since the epoch."""
    imported: int = 0
    """How many objects an importer gave, of any type."""
    display_name: str = field(default="", kw_only=True)
    """What a list resource calls the object."""
    deferred: DeferralReason | None = field(default=None, kw_only=True)

    @property
    def failed(self) -> bool:
        return any(diagnostic.is_error for diagnostic in self.diagnostics)


class FunctionError(Exception):
    def __init__(self, message: str, argument: int | None) -> None:
        super().__init__(message)
        self.argument = argument


def diagnostics_in(response: Any) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic(
            str(each.summary),
            str(each.detail),
            each.severity != _WARNING,
            path=attribute_path(each.attribute),
        )
        for each in response.diagnostics
    )


def deferral_in(response: Any) -> DeferralReason | None:
    if not response.HasField("deferred"):
        return None
    return _DEFERRAL_REASONS.get(response.deferred.reason, "unknown")


def attribute_path(message: Any) -> AttributePath:
    return tuple(
        step.index if step.HasField("index") else Key(step.key) if step.HasField("key") else step.name
        for step in message.steps
    )
