"""The rest of `inputs`: any value may come from another resource, and be unknown until the apply."""

import re
from collections.abc import Iterator
from functools import partial

from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.walks.diffing import plan_object
from pytest_tfacc.engines.reference.walks.operations import final_plan
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.probes.harness.configured import configured_places, edited, shown_path
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import Value, unknown
from pytest_tfacc.values.walk import value_at

_ON_PURPOSE = re.compile(
    r"(must|needs? to|has to) be known|(cannot|can't|must not) be (an )?unknown|not known (at|during) plan",
    re.IGNORECASE,
)
_FIX = (
    "Validators, plan modifiers and CustomizeDiff must pass over a value that is not known yet, and plan\n"
    "all that depends on it as unknown. In SDKv2 it reads as empty unless `NewValueKnown` is asked.\n"
    "In the framework a Go slice, map or string cannot hold it: use `types.List` and its like."
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    reported = set()
    for path in _paths(specimen):
        if path[0] in reported or specimen.planner.excludes(path):
            continue
        finding = _violation(specimen, path)
        specimen.count("inputs", "unknown value")
        if finding:
            reported.add(path[0])
            yield finding


def _paths(specimen: Specimen) -> Iterator[AttributePath]:
    """Each attribute, and one element of each collection. Blocks are left known, as most configs do.

    So is an object among nested attributes, which the framework itself takes for one that lacks its values.
    """
    schema, shapes = specimen.target.instance.schema, set()
    for path, _ in configured_places(specimen.target):
        shape = tuple(step if type(step) is str else None for step in path)
        attribute = schema.attribute_at(path)
        is_member = attribute and attribute.nested and attribute is schema.attribute_at(path[:-1])
        if attribute and not is_member and shape not in shapes:
            shapes.add(shape)
            yield path


def _violation(specimen: Specimen, path: AttributePath) -> Finding | None:
    target = specimen.target
    config = edited(target.config, path, lambda value: unknown(value.type))
    marked = target.instance.schema.mark_sensitive(target.config)
    name = format_path(shown_path(marked, path))
    exact = name if (value_at(marked, path) or marked).marks else format_path(path)
    for doing, stored in (("an update", specimen.settled), ("a create", None)):
        trial = specimen.sandbox.attempt(target, partial(_plan_twice, specimen, config, path, stored))
        problems = "\n".join(map(str, trial.errors))
        if not problems or trial.unanswered or _ON_PURPOSE.search(problems):
            continue
        if specimen.plan(stored).errors:  # It fails with a known value too.
            continue
        return Finding(
            Code.PROVIDER_CRASH if trial.crashed else Code.INVALID_PLAN,
            f"{doing} goes wrong when {name} is not known until the apply",
            specimen.address,
            name,
            evidence=f"The probe made {exact} unknown.\n{problems}",
            fix=_FIX,
        )
    return None


def _plan_twice(specimen: Specimen, config: Value, path: AttributePath, stored: Stored | None) -> None:
    """As Terraform does: first with the value unknown, and during the apply with the value itself."""
    instance = specimen.planner.instance
    first = plan_object(instance, config, stored)
    holders = (value_at(specimen.target.config, path[:length]) for length in range(len(path)))
    # SDKv2 itself turns the unset values of a set's blocks from null to zero between the two plans.
    if first.legacy_type_system and any(each and isinstance(each.type, SetType) for each in holders):
        return
    if first.action != "no-op":
        final_plan(instance, specimen.target.config, first, stored if first.action == "update" else None)
