"""Judging a trial: what is the provider's fault, and what is only a value that was refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_tfacc.checks.causes import causes
from pytest_tfacc.checks.common import by_attribute
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.editing.drafts import Shape, node_at, shape_of
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.explore.judging import history, refusals
from pytest_tfacc.explore.running.trials import Observed, Trial
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.step import Step
from pytest_tfacc.proxy.server import REFUSAL_STATUS
from pytest_tfacc.reports.diff import format_change
from pytest_tfacc.traffic.search import body_leaves, fold_name, value_leaves
from pytest_tfacc.values.paths import AttributePath, format_path, parse_path
from pytest_tfacc.values.value import null
from pytest_tfacc.values.walk import value_at

_REFUSALS = (Code.PROVIDER_ERROR, Code.CONFIG_ERROR, Code.TIMEOUT, Code.UNSUPPORTED)
UPDATE_FAILS = "an update fails where a create with the same config works"
_UPDATE_FIX = (
    "Mend the request that Update sends. If the API cannot make the change, have it replace the resource."
)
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
            elif refusals.only_a_create_works(observed, earlier, subject.address):
                summary = f"{UPDATE_FAILS}: {finding.summary}"
                path = format_path(_outermost_change(subject, experiment)) or None
                yield replace(finding, summary=summary, path=path, fix=_UPDATE_FIX)
        elif finding.code == Code.NOT_DESTROYED:
            continue  # It is among the trial's leftovers, and must not be made again to be confirmed.
        elif finding.code == Code.SILENT_UPDATE:
            if refusals.concerns_the_api(finding, step):
                yield finding
        elif move.kind == "import":
            if finding.code == Code.IMPORT_MISMATCH and _was_returned(finding, step):
                yield finding
        elif not refusals.was_not_taken(finding, step, experiment):
            is_vague = finding.code == Code.PROVIDER_CRASH and not finding.path and experiment.path
            yield replace(finding, path=format_path(experiment.path)) if is_vague else finding


def _outermost_change(subject: Subject, experiment: Experiment) -> AttributePath:
    """The first block that had to be added, since all the experiments inside it add and remove that too."""
    places = (experiment.path[:end] for end in range(1, len(experiment.path)))
    return next((each for each in places if node_at(subject.draft, each) is None), experiment.path)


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
