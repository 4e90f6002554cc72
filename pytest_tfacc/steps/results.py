"""What a step returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal

from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.listings import Lists
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.plan import Paths, Plan
from pytest_tfacc.model.state import State
from pytest_tfacc.model.step import Step, StepKind
from pytest_tfacc.model.transitions import Transition


@dataclass(frozen=True, repr=False)
class StepResult:
    """What a step planned and did. The lists are copies, so changing one changes nothing else."""

    _step: Step

    @property
    def kind(self) -> StepKind:
        return self._step.kind

    @property
    def number(self) -> int:
        return self._step.number

    @property
    def plan(self) -> Plan:
        """What the step planned. After `drift` and `import_` it is the plan that follows them."""
        return self._step.plan or Plan()

    @property
    def plan_without_refresh(self) -> Plan | None:
        """The first of the two plans that follow an apply. `None` for other steps."""
        return self._step.plan_without_refresh

    @property
    def plan_with_refresh(self) -> Plan | None:
        """The second of the two plans that follow an apply. `None` for other steps."""
        return self._step.plan_with_refresh

    @property
    def state(self) -> State:
        """The state after the step. For `import_` it is the copy that holds the imported object."""
        return self._step.after

    @property
    def outputs(self) -> dict[str, Any]:
        return self.state.outputs

    @property
    def lists(self) -> Lists:
        """What a query found, by the address of each `list` block."""
        return Lists(self._step.query.listings if self._step.query else ())

    @property
    def generated_config(self) -> str:
        """The resource block that `import_` generated. It is empty for other steps."""
        return self._step.import_.generated_config if self._step.import_ else ""

    @property
    def operations(self) -> list[Operation]:
        return list(self._step.operations)

    @property
    def progress(self) -> dict[str, list[str]]:
        """The messages of each action that ran."""
        sent: dict[str, list[str]] = {each.address: [] for each in self.operations if each.action == "invoke"}
        for address, message in self._step.progress:
            sent.setdefault(address, []).append(message)
        return sent

    @property
    def calls(self) -> list[Call]:
        return list(self._step.calls)

    @property
    def transitions(self) -> Mapping[str, list[Transition]]:
        return MappingProxyType({name: list(seen) for name, seen in self._step.transitions.items()})

    @property
    def drift(self) -> dict[str, Paths | Literal["gone"]]:
        """What the step's refresh saw, in the form of `drift`'s `expect` argument."""
        changes = self._step.drift or ()
        return {change.address: "gone" if change.action == "delete" else change.changed for change in changes}

    @property
    def warnings(self) -> list[Diagnostic]:
        return list(self._step.warnings)

    @property
    def errors(self) -> list[Diagnostic]:
        """The errors that `error` or `allow` accepted."""
        return list(self._step.errors)

    def __repr__(self) -> str:
        counts = {"call": len(self.calls), "warning": len(self.warnings), "error": len(self.errors)}
        parts = [
            ", ".join(f"{action} {address}" for address, action in self.plan.actions.items()) or "no changes",
            *(f"invoke {each.address}" for each in self.plan.invocations),
            *(f"defer {address}" for address in self.plan.deferred),
            *(f"{len(results)} in {address}" for address, results in self.lists.items()),
            *(f"drift in {address}" for address in self.drift),
            *(
                f"{name} {', '.join(t.state for t in seen)}"
                for name, seen in self.transitions.items()
                if seen
            ),
            *(f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count),
        ]
        return f"<step {self.number} {self._step.kind}: {'; '.join(parts)}>"
