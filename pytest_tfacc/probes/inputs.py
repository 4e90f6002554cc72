"""`inputs`: each configured value must matter to the plan, and may be unknown until the apply."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from pytest_tfacc.generate.samples import variants
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.probes.harness.configured import Configured, edited, per_attribute, shown_path
from pytest_tfacc.probes.harness.sandbox import Trial
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.reports.text import columns
from pytest_tfacc.values.paths import AttributePath, format_path
from pytest_tfacc.values.types import SetType
from pytest_tfacc.values.value import unknown
from pytest_tfacc.values.walk import value_at

_MOST_TRIES = 8
_ALTERNATIVES = re.compile(r"one of:?\s*\[([^\]]+)\]", re.IGNORECASE)
_FIX = (
    "A DiffSuppressFunc, a semantic equality or a plan modifier takes the two values for equal, so the\n"
    "change would never reach the API. Have it compare all that the API knows."
)
_ON_PURPOSE = re.compile(
    r"(must|needs? to|has to) be known|(cannot|can't|must not) be (an )?unknown|not known (at|during) plan",
    re.IGNORECASE,
)
_PASS_OVER_UNKNOWNS = (
    "Validators, plan modifiers and CustomizeDiff must pass over a value that is not known yet, and plan\n"
    "all that depends on it as unknown. In SDKv2 it reads as empty unless `NewValueKnown` is asked.\n"
    "In the framework a Go slice, map or string cannot hold it: use `types.List` and its like."
)


def probe_values(target: Target) -> Iterator[Finding]:
    ignored: dict[Configured, Any] = {}
    refused: list[str] = []
    for value in target.plannable:
        unheeded = []
        for data, trial in _plans(target, value):
            if trial.crashed and not trial.unrecorded:
                yield _crash(target, value, data, trial)
            if trial.crashed or (trial.result and not target.diffs.explain(trial.result)):
                break
            unheeded += [data] if trial.result else []
        else:
            if unheeded:
                ignored[value] = unheeded[0]
            else:
                refused.append(value.label)
    target.count("value", len(target.plannable) - len(refused))
    target.count(UNVERIFIABLE, len(target.configured) - len(target.plannable))
    target.unverifiable(refused, "no other value that it tried could be planned")
    for path, values in per_attribute(ignored):
        rows = [
            (f"  {each.label}", f"{each.show(each.data)} -> {each.show(ignored[each])}") for each in values
        ]
        yield Finding(
            Code.IGNORED_INPUT,
            f"the plan stays empty when {path} changes in the config",
            target.address,
            path,
            evidence=f"The probe changed, one at a time:\n{columns(dict.fromkeys(rows), gaps=(2,))}",
            fix=_FIX,
            leaves=tuple(dict.fromkeys(each.label for each in values)),
        )


def _plans(target: Target, value: Configured) -> Iterator[tuple[Any, Trial[Change]]]:
    """The choices and the bounds that a validator names are tried too."""
    waiting, tried = variants(value.data), [value.data]
    while waiting and len(tried) <= _MOST_TRIES:
        tried.append(data := waiting.pop(0))
        trial = target.try_plan(target.settled, value.given(target.config, data))
        yield data, trial
        known = {str(each).lower() for each in tried}
        suggested = _suggestions(value.data, trial.error_text)
        waiting = [each for each in suggested if str(each).lower() not in known] or waiting


def _suggestions(data: Any, complaint: str) -> list[Any]:
    if isinstance(data, str):
        listed = _ALTERNATIVES.search(complaint)
        return re.findall(r"""[^\s,"'\\]+""", listed[1]) if listed else []
    return [] if isinstance(data, bool) else list(map(int, re.findall(r"(?<![\w.-])\d{1,18}\b", complaint)))


def _crash(target: Target, value: Configured, data: Any, trial: Trial[Change]) -> Finding:
    return Finding(
        Code.PROVIDER_CRASH,
        f"the provider crashes when {value.label} changes to {value.show(data)}",
        target.address,
        next(per_attribute([value]))[0],
        evidence="" if value.is_secret else trial.error_text,
        fix="Validate the value, and return an error.",
    )


def probe_unknowns(target: Target) -> Iterator[Finding]:
    reported = set()
    for path in _paths(target):
        if path[0] in reported or target.diffs.excludes(path):
            continue
        finding = _violation(target, path)
        target.count("unknown value")
        if finding:
            reported.add(path[0])
            yield finding


def _paths(target: Target) -> Iterator[AttributePath]:
    """Each attribute, and one element of each collection. Blocks are left known, as most configs do.

    So is an object among nested attributes, which the framework itself takes for one that lacks its values.
    """
    schema, shapes = target.schema, set()
    for path, _ in target.places:
        shape = tuple(step if type(step) is str else None for step in path)
        attribute = schema.attribute_at(path)
        is_member = attribute and attribute.nested and attribute is schema.attribute_at(path[:-1])
        if attribute and not is_member and shape not in shapes:
            shapes.add(shape)
            yield path


def _violation(target: Target, path: AttributePath) -> Finding | None:
    config = edited(target.config, path, lambda value: unknown(value.type))
    marked = target.schema.mark_sensitive(target.config)
    name = format_path(shown_path(marked, path))
    exact = name if (value_at(marked, path) or marked).marks else format_path(path)
    # SDKv2 itself turns the unset values of a set's blocks from null to zero between the two plans.
    holders = (value_at(target.config, path[:length]) for length in range(len(path)))
    is_in_set = any(each and isinstance(each.type, SetType) for each in holders)
    for doing, stored in (("an update", target.settled), ("a create", None)):
        plan = partial(target.single.plan_twice, stored, config, target.diffs.ignored, sdk_too=not is_in_set)
        trial: Trial[None] = target.sandbox.attempt(target.single, plan)
        problems = trial.error_text
        if not problems or trial.unrecorded or _ON_PURPOSE.search(problems):
            continue
        if target.try_plan(stored).errors:  # It fails with a known value too.
            continue
        return Finding(
            Code.PROVIDER_CRASH if trial.crashed else Code.INVALID_PLAN,
            f"{doing} goes wrong when {name} is not known until the apply",
            target.address,
            name,
            evidence=f"The probe made {exact} unknown.\n{problems}",
            fix=_PASS_OVER_UNKNOWNS,
        )
    return None
