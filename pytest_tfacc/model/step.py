"""One step, as the checks see it: what the test expected and what happened."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from pytest_tfacc.model.actions import Progress
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.listings import ExpectedResults, QueryOutcome
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.model.transitions import Transition
from pytest_tfacc.values.paths import AttributePath

StepKind: TypeAlias = Literal[
    "apply",
    "plan",
    "refresh",
    "drift",
    "import",
    "invoke",
    "query",
    "state_store",
    "load_state",
    "destroy",
    "teardown",
]
ExpectedStates: TypeAlias = int | tuple[str, ...]
ExpectedDrift: TypeAlias = Literal["gone"] | tuple[AttributePath, ...]


@dataclass(frozen=True)
class Expectations:
    """A step's arguments, checked, with addresses in their canonical form."""

    actions: Mapping[str, str] | None = None
    attrs: Mapping[str, Mapping[AttributePath, Any]] = field(default_factory=dict)
    transitions: Mapping[str, ExpectedStates | Mapping[str, ExpectedStates]] = field(default_factory=dict)
    calls: Mapping[str, Any] = field(default_factory=dict)
    outputs: Mapping[AttributePath, Any] = field(default_factory=dict)
    error: re.Pattern[str] | None = None
    warning: re.Pattern[str] | None = None
    replace: tuple[Address, ...] = ()
    drift: Mapping[str, ExpectedDrift] | None = None
    ignore: tuple[str, ...] = ()
    invocations: tuple[str, ...] | Mapping[str, int] | None = field(default=None, kw_only=True)
    progress: Mapping[str, Sequence[re.Pattern[str]]] = field(default_factory=dict, kw_only=True)
    deferred: Mapping[str, str] | None = field(default=None, kw_only=True)
    """Unless it is `None`, the step allows deferral."""
    identities: Mapping[str, Mapping[AttributePath, Any]] = field(default_factory=dict, kw_only=True)
    lists: Mapping[str, ExpectedResults] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True)
class ImportOutcome:
    real: ResourceObject | None
    """`None` when the state had no object at that address to compare with."""
    imported: ResourceObject
    legacy_type_system: bool
    has_generated_config: bool = False
    """Then the step's plan is that of a config that was written from the imported object."""
    generated_config: str = field(default="", kw_only=True)


@dataclass
class Step:
    """Fields that a step does not produce, or did not reach before an error, keep their defaults."""

    kind: StepKind
    number: int
    expected: Expectations
    before: State
    after: State
    plan: Plan | None = None
    plan_without_refresh: Plan | None = None
    plan_with_refresh: Plan | None = None
    """This and `plan_without_refresh` are the plans that follow an apply."""
    drift: tuple[Change, ...] | None = None
    import_: ImportOutcome | None = None
    query: QueryOutcome | None = field(default=None, kw_only=True)
    survivors: Mapping[str, Sequence[Call]] = field(default_factory=dict)
    """Objects that were found again after a destroy, each with the calls that found it."""
    operations: Sequence[Operation] = ()
    progress: Sequence[Progress] = field(default=(), kw_only=True)
    calls: Sequence[Call] = ()
    """The providers' calls in this step."""
    calls_before_apply: int = 0
    """How many of `calls` an `apply` step made while it planned."""
    own_calls: Sequence[Call] = ()
    """The test's calls in this step."""
    earlier_calls: Sequence[Call] = ()
    """The providers' calls in the steps before."""
    unrecorded: Sequence[Finding] = field(default=(), kw_only=True)
    """An `unrecorded-traffic` finding for each provider whose calls the step needs, and `calls` lacks."""
    transitions: Mapping[str, Sequence[Transition]] = field(default_factory=dict)
    max_transitions: Mapping[str, int] = field(default_factory=dict)
    errors: Sequence[Diagnostic] = ()
    warnings: Sequence[Diagnostic] = ()
    forgiven: Sequence[Diagnostic] = ()
    allowances: Sequence[Allowance] = ()
    """Those of the settings and of the step."""
    ordered: Sequence[str] = ()
    """Patterns over `address.path` of the lists whose order has meaning."""
    unordered: Sequence[str] = ()
    """Patterns over `address.path` of the lists whose order the API picks."""
    notices: list[str] = field(default_factory=list)
    """A check appends here what is worth knowing but fails nothing."""
    label: str = field(default="", kw_only=True)
    """Its title, where the number alone would mislead, as in a Go subtest."""

    @property
    def title(self) -> str:
        if self.label:
            return self.label
        return "the final destroy" if self.kind == "teardown" else f"step {self.number}"
