"""The changes that a plan leaves for a later one, where the test allows that."""

from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store
from pytest_tfacc.engines.reference.walks.changes import Planned, PlannedChange
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.model.deferrals import DeferralReason
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.values.value import null


class Deferrals:
    """Whatever depends on a block with a deferred instance is deferred too."""

    def __init__(self, session: Session, planned: Planned) -> None:
        self._session = session
        self._planned = planned

    def waits(self, resource: Resource) -> bool:
        return bool(self._planned.program.dependencies[resource] & self._planned.deferred_blocks)

    def put_off(
        self, key: ObjectKey, change: PlannedChange | None, otherwise: DeferralReason | None = None
    ) -> bool:
        """Notes the change as deferred if its provider has said so, or if `otherwise` gives a reason."""
        reason = self._session.deferrals.pop(str(key.address), otherwise)
        if reason is None:
            return False
        self._planned.deferred_blocks |= self._session.numbering.bit(key.address.in_config)
        if change:
            self._planned.deferred[key] = reason, change
        return True

    def holds_back(self, instance: Instance, change: PlannedChange | None) -> bool:
        """As `put_off`, for an instance, which may also wait for its key or for another block."""
        key = ObjectKey(instance.address)
        if instance.is_undecided:
            self._session.deferrals.pop(str(key.address), None)
            return self.put_off(key, change, "instance_count_unknown")
        return self.put_off(key, change, "deferred_prereq" if self.waits(instance.resource) else None)

    def blank_outputs(self, store: Store) -> None:
        """An output that depends on a deferred change may not come true, so it is saved as null."""
        program = self._planned.program
        for name, output in program.root.outputs.items():
            if program.dependencies[output] & self._planned.deferred_blocks:
                store.outputs[name] = null()


def refuse_late_deferral(instance: Instance) -> None:
    if instance.session.deferrals.pop(instance.subject.address, None):
        detail = "By then it was too late to leave out what depends on it."
        raise instance.subject.error(
            Diagnostic("Resource deferred during apply, but not during plan", detail)
        )
