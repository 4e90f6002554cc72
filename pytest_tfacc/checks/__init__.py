"""Each check reads a finished `Step` and yields its findings. None of them knows an engine."""

from pytest_tfacc.checks import (
    actions,
    attrs,
    calls,
    deferred,
    diagnostics,
    import_mismatch,
    invocations,
    lists,
    non_empty_plan,
    not_destroyed,
    silent_update,
    undetected_drift,
    unexpected_transitions,
    unrecorded_traffic,
)

CHECKS = (
    diagnostics.check,
    unrecorded_traffic.check,
    import_mismatch.check,
    lists.check,
    non_empty_plan.check,
    silent_update.check,
    undetected_drift.check,
    unexpected_transitions.check,
    not_destroyed.check,
    actions.check,
    invocations.check,
    deferred.check,
    attrs.check,
    calls.check,
)
