"""What an engine means to do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

from pytest_tfacc.model.actions import Invocation
from pytest_tfacc.model.deferrals import DeferralReason
from pytest_tfacc.model.state import AddressLookupError, State, canonical_address
from pytest_tfacc.values.paths import AttributePath, covers, format_path, overlaps, parse_path
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import changed_paths, sensitive_paths, unknown_paths

Action: TypeAlias = Literal["create", "update", "replace", "delete", "read", "forget", "no-op"]
REPLACEMENT_ORDERS = ("delete-then-create", "create-then-delete")
"""What `actions` may say in place of `replace`."""


class Paths(tuple[str, ...]):
    """Attribute paths. `"disk" in paths` also holds when only `disk[0].size` is there."""

    __slots__ = ()

    @classmethod
    def of(cls, paths: Iterable[AttributePath]) -> "Paths":
        return cls(dict.fromkeys(format_path(path) for path in paths if path))

    def __contains__(self, path: object) -> bool:
        return isinstance(path, str) and any(covers(parse_path(path), parse_path(own)) for own in self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, list | tuple | set | frozenset):
            return set(self) == set(other)
        return NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return repr(list(self))


@dataclass(frozen=True, repr=False)
class Change:
    """What happens to one object or output. Both values carry their sensitive marks."""

    address: str
    action: Action
    before_value: Value
    after_value: Value
    schema: Block | None = None
    replace_paths: tuple[AttributePath, ...] = ()
    create_before_destroy: bool = False
    """Whether a replacement creates first."""
    deposed: bool = False
    """The deletion of an object that an earlier replacement left behind."""
    moved_from: str | None = None
    importing: bool = False
    before_identity_value: Value | None = field(default=None, kw_only=True, compare=False)
    after_identity_value: Value | None = field(default=None, kw_only=True, compare=False)
    """`None` unless the provider planned one. Most know a new object's identity only after apply."""

    @property
    def label(self) -> str:
        return f"{self.address} (deposed)" if self.deposed else self.address

    @property
    def before(self) -> Any:
        return to_python(self.before_value)

    @property
    def after(self) -> Any:
        return to_python(self.after_value)

    @property
    def before_identity(self) -> Any:
        return to_python(self.before_identity_value) if self.before_identity_value else None

    @property
    def after_identity(self) -> Any:
        return to_python(self.after_identity_value) if self.after_identity_value else None

    @cached_property
    def differences(self) -> tuple[AttributePath, ...]:
        """For a new or deleted object, every attribute that has a value."""
        if self.before_value.is_null or self.after_value.is_null:
            present = self.after_value if self.before_value.is_null else self.before_value
            return tuple((name,) for name, attribute in present.children() if not attribute.is_null)
        return tuple(changed_paths(self.before_value, self.after_value))

    @property
    def remarked(self) -> tuple[AttributePath, ...]:
        """What keeps its value, but becomes sensitive or stops being so. That alone makes an update."""
        before, after = map(sensitive_paths, (self.before_value, self.after_value))
        moved = [path for path in (*before, *after) if (path in before) != (path in after)]
        return tuple(path for path in moved if not any(overlaps(path, each) for each in self.differences))

    @property
    def changed(self) -> Paths:
        return Paths.of(self.differences)

    @property
    def unknown(self) -> Paths:
        return Paths.of(unknown_paths(self.after_value))

    @property
    def sensitive(self) -> Paths:
        return Paths.of([*sensitive_paths(self.before_value), *sensitive_paths(self.after_value)])

    @property
    def forces_replacement(self) -> Paths:
        return Paths.of(self.replace_paths)

    def __repr__(self) -> str:
        paths = f": {', '.join(self.changed)}" if self.action in ("update", "replace") else ""
        return f"<{self.action} {self.label}{paths}>"


@dataclass(frozen=True, repr=False)
class DeferredChange:
    """A change that a later plan must make. Its address has `[*]` for a key that is not known yet."""

    reason: DeferralReason
    change: Change

    def __repr__(self) -> str:
        return f"<deferred {self.change.action} {self.change.label}: {self.reason}>"


@dataclass(frozen=True, repr=False)
class Plan:
    changes: tuple[Change, ...] = ()
    """One for each managed object, no-ops included, and for each data source that is read at apply."""
    outputs: Mapping[str, Change] = field(default_factory=dict)
    """One for each root output, no-ops included, by name. Their addresses are `output.NAME`."""
    drift: tuple[Change, ...] = ()
    """An `update` or a `delete` for each managed object that the refresh found changed or gone."""
    prior_state: State = field(default_factory=State)
    """After the refresh."""
    invocations: tuple[Invocation, ...] = field(default=(), kw_only=True)
    """The actions that it will run: by the resource that triggers them, and each resource's in order."""
    deferred_changes: tuple[DeferredChange, ...] = field(default=(), kw_only=True)
    """These are not among `changes`."""

    @property
    def deferred(self) -> dict[str, DeferralReason]:
        return {each.change.label: each.reason for each in self.deferred_changes}

    @property
    def identities(self) -> dict[str, dict[str, Any]]:
        """By address, for the objects whose resource identity is planned."""
        return {change.label: change.after_identity for change in self.changes if change.after_identity}

    @property
    def actions(self) -> dict[str, Action]:
        return {change.label: change.action for change in self.changes if change.action != "no-op"}

    @property
    def pending(self) -> list[Change]:
        """Every change of an object or an output that is not a no-op."""
        return [change for change in (*self.changes, *self.outputs.values()) if change.action != "no-op"]

    @property
    def is_empty(self) -> bool:
        return not (self.pending or self.invocations)

    @cached_property
    def _by_label(self) -> dict[str, Change]:
        return {change.label: change for change in self.changes}

    def __getitem__(self, address: str) -> Change:
        change = self._by_label.get(canonical_address(address))
        if change is None:
            raise AddressLookupError(address, "plan", self._by_label)
        return change

    def __contains__(self, address: object) -> bool:
        return canonical_address(address) in self._by_label

    def __repr__(self) -> str:
        parts = [
            *(f"{change.action} {change.label}" for change in self.pending),
            *(f"invoke {each.address}" for each in self.invocations),
            *(f"defer {label}" for label in self.deferred),
        ]
        return f"<Plan {', '.join(parts) or 'empty'}>"
