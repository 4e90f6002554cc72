"""`inputs`: each configured value must matter to the plan."""

import re
from collections.abc import Iterator
from typing import Any

from pytest_tfacc.engines.reference.walks.changes import PlannedChange
from pytest_tfacc.generate.samples import variants
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.probes.harness.configured import Configured, per_attribute
from pytest_tfacc.probes.harness.sandbox import Trial
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.reports.text import columns

_MOST_TRIES = 8
_ALTERNATIVES = re.compile(r"one of:?\s*\[([^\]]+)\]", re.IGNORECASE)
_FIX = (
    "A DiffSuppressFunc, a semantic equality or a plan modifier takes the two values for equal, so the\n"
    "change would never reach the API. Have it compare all that the API knows."
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    ignored: dict[Configured, Any] = {}
    refused: list[str] = []
    for value in specimen.plannable:
        unheeded = []
        for data, trial in _plans(specimen, value):
            if trial.crashed and not trial.unanswered:
                yield _crash(specimen, value, data, trial)
            if trial.crashed or (trial.result and not specimen.planner.is_empty(trial.result)):
                break
            unheeded += [data] if trial.result else []
        else:
            if unheeded:
                ignored[value] = unheeded[0]
            else:
                refused.append(value.label)
    specimen.count("inputs", "value", len(specimen.plannable) - len(refused))
    specimen.count("inputs", UNVERIFIABLE, len(specimen.configured) - len(specimen.plannable))
    specimen.unverifiable("inputs", refused, "no other value that it tried could be planned")
    for path, values in per_attribute(ignored):
        rows = [
            (f"  {each.label}", f"{each.show(each.data)} -> {each.show(ignored[each])}") for each in values
        ]
        yield Finding(
            Code.IGNORED_INPUT,
            f"the plan stays empty when {path} changes in the config",
            specimen.address,
            path,
            evidence=f"The probe changed, one at a time:\n{columns(dict.fromkeys(rows), gaps=(2,))}",
            fix=_FIX,
            leaves=tuple(dict.fromkeys(each.label for each in values)),
        )


def _plans(specimen: Specimen, value: Configured) -> Iterator[tuple[Any, Trial[PlannedChange]]]:
    """The choices and the bounds that a validator names are tried too."""
    waiting, tried = variants(value.data), [value.data]
    while waiting and len(tried) <= _MOST_TRIES:
        tried.append(data := waiting.pop(0))
        trial = specimen.plan(specimen.settled, value.given(specimen.target.config, data))
        yield data, trial
        known = {str(each).lower() for each in tried}
        suggested = _suggestions(value.data, "\n".join(map(str, trial.errors)))
        waiting = [each for each in suggested if str(each).lower() not in known] or waiting


def _suggestions(data: Any, complaint: str) -> list[Any]:
    if isinstance(data, str):
        listed = _ALTERNATIVES.search(complaint)
        return re.findall(r"""[^\s,"'\\]+""", listed[1]) if listed else []
    return [] if isinstance(data, bool) else list(map(int, re.findall(r"(?<![\w.-])\d{1,18}\b", complaint)))


def _crash(specimen: Specimen, value: Configured, data: Any, trial: Trial[PlannedChange]) -> Finding:
    return Finding(
        Code.PROVIDER_CRASH,
        f"the provider crashes when {value.label} changes to {value.show(data)}",
        specimen.address,
        next(per_attribute([value]))[0],
        evidence="" if value.is_secret else "\n".join(map(str, trial.errors)),
        fix="Validate the value, and return an error.",
    )
