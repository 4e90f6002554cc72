"""Differences of null against empty that are in a plan only because something else changes.

SDKv2 plans nothing for them alone. Once any attribute changes, it rebuilds the object and they show.
"""

from pytest_tfacc.checks.causes import causes
from pytest_tfacc.checks.common import empty_as_null
from pytest_tfacc.model.plan import Change
from pytest_tfacc.values.paths import AttributePath, overlaps
from pytest_tfacc.values.walk import changed_paths, value_at


def companions(change: Change) -> list[AttributePath]:
    """The causes that are only null against empty, if the change has another cause."""
    paths = causes(change)
    found = [path for path in paths if _is_null_against_empty(change, path)]
    return found if len(found) < len(paths) else []


def is_sdk_v2(change: Change) -> bool:
    """Whether the schema has the optional and computed `id` that SDKv2 adds to a resource."""
    id_ = change.schema.attributes.get("id") if change.schema else None
    return id_ is not None and id_.optional and id_.computed


def _is_null_against_empty(change: Change, path: AttributePath) -> bool:
    before, after = (value_at(side, path) for side in (change.before_value, change.after_value))
    if before is None or after is None or path not in change.differences:
        return False
    forces = any(overlaps(path, other) for other in change.replace_paths)
    return not forces and next(changed_paths(empty_as_null(before), empty_as_null(after)), None) is None
