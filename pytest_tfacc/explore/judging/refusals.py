"""Telling a value that the API refuses, which is no finding, from a change that the provider cannot make."""

import re
from collections.abc import Iterable, Sequence
from http import HTTPStatus

from pytest_tfacc.explore.choosing.candidates import MADE_UP_KEY
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.editing.drafts import shape_of
from pytest_tfacc.explore.running.trials import Observed, Trial
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.traffic.search import Leaf, body_leaves, fold_name, request_leaves, value_leaves
from pytest_tfacc.values.paths import parse_path
from pytest_tfacc.values.value import null
from pytest_tfacc.values.walk import value_at

_BAD_REQUESTS = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.NOT_FOUND,
    HTTPStatus.METHOD_NOT_ALLOWED,
    HTTPStatus.UNPROCESSABLE_ENTITY,
)
_OF_THE_UPDATE = re.compile(
    r"immutable|not (be )?(chang|updat|modif)|updates to .* forbidden|does not apply|missing path"
    r"|only be (chang|modif|set|specif)\w* (during|at|on|when)|server rejected our request",
    re.IGNORECASE,
)
_ONE_WAY_OR_PASSING = re.compile(
    r"\bonce\b|be disabled|cannot disable|decreas|reduc|shr[iu]nk|smaller|less than|lower|downgrad"
    r"|in progress|not ready|in use|busy|\bstat(e|us)\b|throttl|rate exceeded|try again"
    r"|not (yet )?implemented",
    re.IGNORECASE,
)


def refusal_in(experiment: Experiment, trial: Trial) -> Diagnostic | None:
    """Why the change could not be made at all, if it could not."""
    changed = [each for each in trial.observed if each.move.edits or each.move.release][:1]
    for each in changed or trial.observed:
        if each.step.errors and each.move.kind in ("apply", "import") and experiment.kind != "failed create":
            return each.step.errors[0]
        if changed and any(was_not_taken(finding, each.step, experiment) for finding in each.findings):
            return Diagnostic("the API passed over the value")
    return None


def may_be_creatable(trial: Trial) -> bool:
    """Whether the API objects to the update and not to the value.

    Only then is a create tried, since one with a bad value may fail half-way and leave an object behind.
    """
    step = trial.observed[-1].step
    return _is_a_bad_update(step) and bool(_OF_THE_UPDATE.search(str(step.errors[0])))


def only_a_create_works(observed: Observed, earlier: Sequence[Observed], address: str) -> bool:
    """Whether an update failed, though the same config made a new object."""
    return _is_a_bad_update(observed.step) and any(
        each.move == observed.move and address not in each.step.before and not each.step.errors
        for each in earlier
    )


def _is_a_bad_update(step: Step) -> bool:
    """An API may rightly allow a change in one direction only, or only later."""
    failed = [call for call in step.calls if not call.succeeded and not call.is_read]
    return (
        bool(step.errors and step.plan and failed)
        and step.plan is not None
        and set(step.plan.actions.values()) == {"update"}
        and failed[-1].status in _BAD_REQUESTS
        and not _ONE_WAY_OR_PASSING.search(str(step.errors[0]))
    )


def was_not_taken(finding: Finding, step: Step, experiment: Experiment) -> bool:
    """Whether the API passed over a value: it knows no such field or key, or takes zero for its default."""
    if finding.code not in (Code.NON_EMPTY_PLAN, Code.INCONSISTENT_RESULT) or not experiment.path:
        return False
    if not finding.path:
        return False
    if shape_of(parse_path(finding.path))[:1] != experiment.shape[:1]:
        # A provider may take a zero for none, and turn to another attribute. `change` shows side effects.
        return experiment.kind == "zero"
    if all(each.endswith(f'["{MADE_UP_KEY}"]') for each in finding.leaves or [finding.path]):
        sent = (leaf for call in step.calls for leaf in request_leaves(call.request))
        heard = (leaf for call in step.calls if call.is_read for leaf in body_leaves(call.response))
        if _has_the_key(sent) and not _has_the_key(heard):
            return True
    name, calls = fold_name(experiment.shape[-1]), [*step.earlier_calls, *step.calls]
    is_sent = any(name in leaf.names for call in step.calls for leaf in request_leaves(call.request))
    if experiment.kind == "zero":
        # No create tells empty text from none. An update that leaves the zero out is at fault.
        is_update = step.plan is not None and step.plan.actions.get(finding.address or "") == "update"
        is_text = any(edits[-1].value == "" for edits in experiment.options())
        writes = (leaf for call in step.calls if not call.is_read for leaf in request_leaves(call.request))
        return (is_text and not is_update) or any(
            name in leaf.names and leaf.text in ("", "0") for leaf in writes
        )
    returned = [leaf for call in calls for leaf in body_leaves(call.response)] if is_sent else []
    if any(leaf.is_numbered for leaf in returned):
        # Protobuf has no names, so only a distinctive value can be seen to be missing.
        asked = (leaf for call in step.calls for leaf in request_leaves(call.request) if name in leaf.names)
        texts = {leaf.text for leaf in asked if leaf.is_distinctive}
        return bool(texts) and texts.isdisjoint(leaf.text for leaf in returned)
    return is_sent and not any(name in leaf.names for leaf in returned)


def concerns_the_api(finding: Finding, step: Step) -> bool:
    """Whether the API has a field of that name, or was ever sent the old value.

    If not, the attribute may only tell the provider how to work, and rightly needs no write.
    """
    before = step.before.objects.get(finding.address or "")
    if not (finding.path and before):
        return True
    path, calls = parse_path(finding.path), [*step.earlier_calls, *step.calls]
    name = fold_name(shape_of(path)[-1])
    if any(name in leaf.names for call in calls for leaf in body_leaves(call.response)):
        return True
    old = {
        leaf.text for leaf in value_leaves(value_at(before.value, path) or null(), ()) if leaf.is_distinctive
    }
    return any(leaf.text in old for call in calls for leaf in request_leaves(call.request))


def _has_the_key(leaves: Iterable[Leaf]) -> bool:
    """An API may hold a map as a list of keys and values."""
    return any(MADE_UP_KEY in (*leaf.names, leaf.text) for leaf in leaves)
