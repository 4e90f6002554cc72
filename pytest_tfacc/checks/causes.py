"""Which of a change's differences are its causes, and which only follow from those."""

from collections.abc import Sequence

from pytest_tfacc.model.plan import Change
from pytest_tfacc.values.paths import AttributePath, overlaps
from pytest_tfacc.values.value import null
from pytest_tfacc.values.walk import value_at


def known_differences(change: Change) -> list[AttributePath]:
    return [path for path in change.differences if _is_known(change, path)]


def _is_known(change: Change, path: AttributePath) -> bool:
    after = value_at(change.after_value, path)
    return after is None or after.is_known


def causes(change: Change) -> Sequence[AttributePath]:
    """Computed values become unknown whenever anything else changes, so they are the last suspects."""
    if change.action not in ("update", "replace") or change.schema is None:
        return ()
    known = known_differences(change)

    def comes_from_config(path: AttributePath) -> bool:
        attribute = change.schema.attribute_at(path) if change.schema else None
        return attribute is None or not attribute.computed or (attribute.optional and path in known)

    return (
        [path for path in change.differences if comes_from_config(path) and not _is_reset(change, path)]
        or known
        or change.replace_paths
        or [*change.remarked, *_retyped(change)]
        or change.differences
    )


def _is_reset(change: Change, path: AttributePath) -> bool:
    """A replacement starts from nothing, so the zeros that SDKv2 stored for unset values go back to null."""
    if not change.replace_paths or any(overlaps(path, other) for other in change.replace_paths):
        return False
    before, after = (value_at(side, path) or null() for side in (change.before_value, change.after_value))
    return after.is_null and (not before.data or before.data == "0")


def _retyped(change: Change) -> list[AttributePath]:
    """A dynamic attribute may keep its elements, and go from a tuple to a list."""
    before, changed = change.before_value.data, {path[0] for path in change.differences}
    return [
        (name,) for name, new in change.after_value.children() if name not in changed and before[name] != new
    ]
