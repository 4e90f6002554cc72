"""A plan, with all that carrying it out needs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from pytest_tfacc.engines.reference.config.declarations import Module, Node, Trigger
from pytest_tfacc.engines.reference.dependencies import Numbering
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.engines.reference.walks.refreshing import ImportRequest
from pytest_tfacc.model.actions import Invocation, in_plan_order
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.deferrals import DeferralReason, format_pattern
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.plan import Action, Change, DeferredChange, Plan
from pytest_tfacc.values.equality import equals
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value, null


@dataclass(frozen=True, slots=True)
class PlannedChange:
    action: Action
    before: Value
    after: Value
    schema: Block
    provider: ProviderKey
    private: bytes = b""
    identity: Value | None = None
    replace_paths: tuple[AttributePath, ...] = ()
    creates_first: bool = False
    legacy_type_system: bool = False


@dataclass(frozen=True, slots=True)
class PlannedInvocation:
    public: Invocation
    action: Address
    trigger: Trigger | None = None
    resource: Address | None = None


@dataclass
class Planned:
    program: Program
    release: str | None
    time: datetime
    prior: Store
    """After the moves, the refresh and the imports."""
    changes: dict[ObjectKey, PlannedChange] = field(default_factory=dict)
    drift: dict[ObjectKey, PlannedChange] = field(default_factory=dict)
    outputs: dict[str, Change] = field(default_factory=dict)
    origins: Mapping[Address, Address] = field(default_factory=dict)
    imported: set[Address] = field(default_factory=set)
    import_requests: Mapping[Address, ImportRequest] = field(default_factory=dict)
    namespaces: Mapping[Module, Sequence[Namespace]] = field(default_factory=dict)
    """The instances of each module, with the values that planning gave them."""
    generated: dict[Address, str] = field(default_factory=dict)
    """The resource blocks that were written for imports."""
    destroys_all: bool = False
    obstacles: list[Diagnostic] = field(default_factory=list)
    """Why a destroy must leave some objects. They are raised once it has deleted the rest."""
    invocations: list[PlannedInvocation] = field(default_factory=list)
    targets: list[Node] | None = None
    """The part of the program that was planned, if not all of it."""
    deferred: dict[ObjectKey, tuple[DeferralReason, PlannedChange]] = field(default_factory=dict)
    deferred_blocks: int = 0

    def public(self, numbering: Numbering) -> Plan:
        changes, drift = self._public(self.changes, self.origins), self._public(self.drift, {})
        return Plan(
            changes,
            self.outputs,
            drift,
            self.prior.snapshot(numbering),
            invocations=in_plan_order(each.public for each in self.invocations),
            deferred_changes=tuple(self._public_deferred()),
        )

    def _public_deferred(self) -> Iterator[DeferredChange]:
        for key, (reason, change) in sorted(self.deferred.items(), key=lambda item: item[0].sort_key):
            (public,) = self._public({key: change}, self.origins)
            if reason == "instance_count_unknown":
                public = replace(public, address=format_pattern(key.address))
            yield DeferredChange(reason, public)

    def _public(
        self, changes: Mapping[ObjectKey, PlannedChange], origins: Mapping[Address, Address]
    ) -> tuple[Change, ...]:
        return tuple(
            Change(
                str(key.address),
                change.action,
                change.before,
                change.after,
                change.schema,
                change.replace_paths,
                create_before_destroy=change.creates_first,
                deposed=bool(key.deposed),
                moved_from=str(origins[key.address]) if key.address in origins else None,
                importing=key.address in self.imported,
                before_identity_value=stored.identity_value
                if (stored := self.prior.objects.get(key))
                else None,
                after_identity_value=None if change.after.is_null else _present(change.identity),
            )
            for key, change in sorted(changes.items(), key=lambda item: item[0].sort_key)
        )


def _present(identity: Value | None) -> Value | None:
    return identity if identity and identity.is_known and not identity.is_null else None


def is_equal(before: Value, after: Value) -> bool:
    return after.is_wholly_known and (before == after or equals(before, after).data is True)


def output_changes(before: Mapping[str, Value], after: Mapping[str, Value]) -> dict[str, Change]:
    changes = {}
    for name in sorted({*before, *after}):
        old, new = before.get(name) or null(), after.get(name) or null()
        action: Action = "update"
        if old.is_null and new.is_null:
            action = "no-op"
        elif name not in after:
            action = "delete"
        elif name not in before:
            action = "create"
        elif is_equal(old, new) and old.marks == new.marks:
            action = "no-op"
        changes[name] = Change(f"output.{name}", action, old, new)
    return changes


def save_outputs(store: Store, declared: Mapping[str, object], reached: Mapping[str, Value]) -> None:
    """One that is not known, or was not reached, keeps its value. A null one is not kept."""
    known = {name: value for name, value in reached.items() if value.is_wholly_known}
    merged = {**store.outputs, **known}
    store.outputs = {name: value for name, value in merged.items() if name in declared and not value.is_null}
