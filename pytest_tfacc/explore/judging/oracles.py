"""Judging a trial: what is the provider's fault, and what is only a value that was refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_tfacc.checks.causes import causes
from pytest_tfacc.checks.common import by_attribute
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.editing.drafts import Shape, shape_of
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.explore.judging import history
from pytest_tfacc.explore.running.trials import Observed, Trial
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.proxy.server import REFUSAL_STATUS
from pytest_tfacc.reports.diff import format_change
from pytest_tfacc.traffic.search import body_leaves, fold_name, request_leaves, value_leaves
from pytest_tfacc.values.paths import format_path, parse_path
from pytest_tfacc.values.value import null
from pytest_tfacc.values.walk import value_at

_REFUSALS = (Code.PROVIDER_ERROR, Code.CONFIG_ERROR, Code.TIMEOUT, Code.UNSUPPORTED)
_UPGRADE_FIX = (
    "A user who upgrades the provider gets this plan without touching the config. Give a new attribute\n"
    "no default that old objects lack, or add a state upgrader that fills it in."
)


@dataclass(frozen=True)
class Suspect:
    """A finding, with the position among a trial's observations of the step that showed it."""

    finding: Finding
    position: int

    @property
    def place(self) -> tuple[str, Shape]:
        """The block and the attribute, each of which is reported once."""
        try:
            block = str(Address.parse(self.finding.address or "").in_config)
        except ValueError:
            block = self.finding.address or ""
        try:
            return block, shape_of(parse_path(self.finding.path or ""))
        except ValueError:
            return block, (f"({self.finding.code})",)


def suspects_in(subject: Subject, experiment: Experiment, trial: Trial) -> list[Suspect]:
    """In the order of their steps."""
    found = [
        Suspect(finding, index)
        for index, observed in enumerate(trial.observed)
        for finding in _faults(subject, experiment, observed, trial.observed[:index])
    ]
    if trial.is_unrecorded:
        # Once a request has no recording, the responses prove nothing. A write that was left out does.
        last = trial.observed[-1].step.calls if trial.observed else ()
        is_refused = any(call.status == REFUSAL_STATUS for call in last)
        return [each for each in found if each.position < len(trial.observed) - is_refused]
    if experiment.path:
        compared = history.compare(subject, experiment, trial.observed)
        found += [
            Suspect(replace(each, evidence=trial.clean(each.evidence)), index) for index, each in compared
        ]
    return sorted(found, key=lambda each: each.position)


def refusal_in(experiment: Experiment, trial: Trial) -> Diagnostic | None:
    """Why the change could not be made at all, if it could not."""
    changed = [each for each in trial.observed if each.move.edits or each.move.release][:1]
    for each in changed or trial.observed:
        if each.step.errors and each.move.kind in ("apply", "import") and experiment.kind != "failed create":
            return each.step.errors[0]
        if changed and any(_was_not_taken(finding, each.step, experiment) for finding in each.findings):
            return Diagnostic("the API passed over the value")
    return None


def _faults(
    subject: Subject, experiment: Experiment, observed: Observed, earlier: Sequence[Observed]
) -> Iterator[Finding]:
    move, step, findings = observed
    if move.release:
        return  # An earlier release's flaws are past mending.
    is_upgrade = move.kind == "plan" and bool(earlier) and bool(earlier[-1].move.release)
    if is_upgrade:
        yield from _upgrade_diffs(subject, earlier[-1], step)
    # No value excuses an error once the API has taken it.
    has_no_excuse = move.kind == "plan" or step.plan_without_refresh is not None
    for finding in findings:
        if finding.code in _REFUSALS:
            if has_no_excuse and finding.code == Code.PROVIDER_ERROR and not (is_upgrade and finding.path):
                yield finding
        elif finding.code == Code.NOT_DESTROYED:
            continue  # It is among the trial's leftovers, and must not be made again to be confirmed.
        elif move.kind == "import":
            if finding.code == Code.IMPORT_MISMATCH and _was_returned(finding, step):
                yield finding
        elif not _was_not_taken(finding, step, experiment):
            is_vague = finding.code == Code.PROVIDER_CRASH and not finding.path and experiment.path
            yield replace(finding, path=format_path(experiment.path)) if is_vague else finding


def _upgrade_diffs(subject: Subject, old: Observed, step: Step) -> Iterator[Finding]:
    settled, address = old.step.plan_with_refresh, subject.address
    if step.plan is None or settled is None or address not in step.plan.actions:
        return
    change = step.plan[address]
    unsettled = {path[0] for path in settled[address].differences} if address in settled.actions else set()
    paths = [path for path in change.replace_paths or causes(change) if path[0] not in unsettled]
    for path, leaves in by_attribute(paths):
        verb = "replaced" if change.action == "replace" else "changed"
        summary = f"an object of release {old.move.release} is {verb} under the same config, for {path}"
        yield Finding(Code.UPGRADE_DIFF, summary, address, path, format_change(change), _UPGRADE_FIX, leaves)


def _was_not_taken(finding: Finding, step: Step, experiment: Experiment) -> bool:
    """Whether the API passed over a value: it is too old for the field, or takes zero for its default."""
    if finding.code not in (Code.NON_EMPTY_PLAN, Code.INCONSISTENT_RESULT) or not experiment.path:
        return False
    if Suspect(finding, 0).place[1][:1] != experiment.shape[:1]:
        return False
    name, calls = fold_name(experiment.shape[-1]), [*step.earlier_calls, *step.calls]
    is_sent = any(name in leaf.names for call in step.calls for leaf in request_leaves(call.request))
    if experiment.kind == "zero":
        # No create tells empty text from none. An update that leaves the zero out is at fault.
        is_update = step.plan is not None and step.plan.actions.get(finding.address or "") == "update"
        is_text = any(value == "" for edits in experiment.options() for _, value in edits)
        writes = (leaf for call in step.calls if not call.is_read for leaf in request_leaves(call.request))
        return (is_text and not is_update) or any(
            name in leaf.names and leaf.text in ("", "0") for leaf in writes
        )
    return is_sent and not any(name in leaf.names for call in calls for leaf in body_leaves(call.response))


def _was_returned(finding: Finding, step: Step) -> bool:
    """Whether the API returned what the import lost. If not, no import could have set it."""
    real = step.import_.real if step.import_ else None
    heard = {(leaf.names[-1:], leaf.text) for call in step.calls for leaf in body_leaves(call.response)}
    for path in map(parse_path, finding.leaves) if real else ():
        assert real is not None
        names = tuple(map(fold_name, shape_of(path)))
        leaves = [leaf for leaf in value_leaves(value_at(real.value, path) or null(), names) if leaf.text]
        if leaves and all(
            (leaf.names[-1:], leaf.text) in heard and leaf.text not in ("false", "0") for leaf in leaves
        ):
            return True
    return False
