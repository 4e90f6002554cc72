"""Running the checks and probes on the steps of a Go test that has ended.

Its `ExpectError`, `ExpectNonEmptyPlan` and `ImportStateVerifyIgnore` cannot be seen. Its outcome can, so an
error, a plan or an import counts against the provider only where Go held it against the provider too.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.checks.common import by_attribute
from pytest_tfacc.checks.diagnostics import as_finding
from pytest_tfacc.gotests.mirror import OwnReplay
from pytest_tfacc.gotests.output import Output
from pytest_tfacc.gotests.watching import Seen, Watcher
from pytest_tfacc.model.allowances import Allowance, is_allowed
from pytest_tfacc.model.findings import Code, Finding, StepFailure
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import format_change
from pytest_tfacc.steps.tfacc import Tfacc, note_applied, runner_of, stage
from pytest_tfacc.values.walk import value_at

_ANY_ERROR = re.compile("")
_IMPORT_DIFFERS = "ImportStateVerify attributes not equivalent"


def judge(
    tfacc: Tfacc, test: str, watcher: Watcher, output: Output, saw: Callable[[Step, float], object]
) -> StepFailure | None:
    """Gives all that fails, from every step. Go has run them all, so none waits for an earlier one."""
    runner = runner_of(tfacc)
    first = [*watcher.misses, *map(as_finding, dict.fromkeys(watcher.unsupported))]
    if not first and output.outcomes.get(test) == "PASS":
        first = runner.recorder.backend.end_section(Section(0), cut_short=False)
    if not watcher.seen:
        allowances = list(map(Allowance.parse, runner.settings.allow))
        first = [each for each in first if not is_allowed(each, allowances)]
        return StepFailure(first) if first else None
    failures: list[StepFailure] = []
    for seen in watcher.seen:
        saw(seen.step, seen.seconds)
        found = [*first, *_misses(tfacc, seen, output), *_checked(tfacc, seen, output, watcher.seen)]
        first = []
        try:
            runner.judge(seen.step, found, seen.step.allowances)
        except StepFailure as failure:
            failures.append(failure)
    distinct: dict[object, Finding] = {}
    for finding in (each for failure in failures for each in failure.findings):
        key = finding if finding.address is None else (finding.code, finding.address, finding.path)
        distinct.setdefault(key, finding)
    return StepFailure(distinct.values(), ", ".join(each.step for each in failures)) if failures else None


def _misses(tfacc: Tfacc, seen: Seen, output: Output) -> list[Finding]:
    step, has_failed = seen.step, output.has_failed(seen.test)
    if has_failed and step.kind == "teardown" and _stopped_early(seen, output):
        # It has other objects to delete than the recording had.
        return [each for each in seen.misses if each.code != Code.CASSETTE_MISS]
    if seen.misses or (has_failed and (step.errors or step.kind == "plan")):
        return seen.misses
    backend = runner_of(tfacc).recorder.backend
    if isinstance(backend, OwnReplay):
        return backend.behind_errors(seen.section, step.errors)
    unsent = backend.end_section(seen.section, cut_short=False)
    is_whole = output.outcomes.get(seen.test) == "PASS"
    return [each for each in unsent if is_whole or (has_failed and each.address)]


def _stopped_early(seen: Seen, output: Output) -> bool:
    messages = re.findall(r"^\s*\S.*?\.go:\d+: (.*)", output.text_of(seen.test), re.MULTILINE)
    return not messages or not all("post-test destroy" in each for each in messages)


def _checked(tfacc: Tfacc, seen: Seen, output: Output, steps: Sequence[Seen]) -> Iterator[Finding]:
    runner, step = runner_of(tfacc), seen.step
    if step.errors:
        step.expected = replace(step.expected, error=_ANY_ERROR)
    is_last = not any(
        each.test == seen.test and each.step.number > step.number and each.step.kind != "teardown"
        for each in steps
    )
    is_at_fault = is_last and output.has_failed(seen.test)
    if is_at_fault and seen.showed_plan and step.kind in ("plan", "refresh"):
        step.plan_with_refresh = step.plan  # A PlanOnly or RefreshState step requires an empty plan too.
    follow_ups = (step.plan_without_refresh, step.plan_with_refresh)
    wanted_changes = any(plan and not plan.is_empty for plan in follow_ups)
    wanted_changes &= not (is_at_fault and seen.showed_plan)
    calls = runner.recorder.log.calls[seen.calls.start : seen.calls.stop]
    # A probe would take what the test did to an object behind the provider's back for the provider's doing.
    is_meddled_with = any(call.by_test and not call.is_read and call.succeeded for call in calls)
    # A Check that fails keeps Go from the plans that would have shown this.
    lost = list(_lost_updates(step)) if is_at_fault and not (step.errors or seen.plans_after_apply) else []
    yield from lost
    is_sound = not (step.errors or seen.misses or wanted_changes or lost)
    stage(tfacc, seen.source, seen.config.variables, seen.config.release)
    found = runner.check_observed(step, seen.calls, probed=is_sound and not is_meddled_with)
    if is_sound and step.kind == "apply" and seen.config.release is None:
        note_applied(tfacc, step, seen.source, seen.config.variables)
    complaint = output.text_of(seen.test) if is_at_fault else ""
    may_have_changes = not (is_at_fault and seen.showed_plan) if step.kind == "import" else wanted_changes
    for finding in found:
        if finding.code == Code.IMPORT_MISMATCH:
            name = re.split(r"[.\[]", finding.path or "")[0]
            if re.search(rf'"{re.escape(name)}[".]', complaint.partition(_IMPORT_DIFFERS)[2]):
                yield replace(finding, fix=_in_go_terms(finding.fix))
        elif finding.code != Code.NON_EMPTY_PLAN or not may_have_changes:
            yield finding


def _lost_updates(step: Step) -> Iterator[Finding]:
    """Planned values that an update left as they were, which Terraform forgives in SDKv2."""
    for change in step.plan.changes if step.plan and step.kind == "apply" else ():
        if change.action != "update" or not (found := step.after.objects.get(change.address)):
            continue
        kept = (
            path
            for path in change.differences
            if ((planned := value_at(change.after_value, path)) is None or planned.is_wholly_known)
            and value_at(found.value, path) == value_at(change.before_value, path)
        )
        for path, leaves in by_attribute(kept):
            yield Finding(
                Code.INCONSISTENT_RESULT,
                f"{path} has its old value after the update",
                change.address,
                path,
                evidence=format_change(change),
                fix=f"Send {path} in Update, and wait until the API shows it.",
                leaves=leaves,
            )


def _in_go_terms(fix: str) -> str:
    return re.sub(r"pass ignore=.*", "list it in ImportStateVerifyIgnore.", fix)
