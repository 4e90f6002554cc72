"""`non-empty-plan`: the plan after an apply or an import still has changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pytest_tfacc.checks.causes import causes, known_differences
from pytest_tfacc.checks.common import blanked, by_attribute, empty_as_null, paragraphs
from pytest_tfacc.checks.deferred import without_deferred
from pytest_tfacc.checks.responses import not_found
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.allowances import is_allowed
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.diff import forcing_paths, format_change
from pytest_tfacc.values.paths import AttributePath, format_path, overlaps, parse_path
from pytest_tfacc.values.walk import changed_paths, value_at

if TYPE_CHECKING:
    from pytest_tfacc.checks.diagnosis import Diagnosis

_AFTER_APPLY = (
    "Create or Update stored a value that differs from the config, or the plan never settles on it."
)
_AFTER_REFRESH = (
    "Read returned something other than what was applied. Either the change never reached the API,\n"
    "or Read must keep the prior value where the API's response means the same."
)
_AFTER_IMPORT = (
    "Import or Read leaves it out. Set it there, or list it in `ignore` if the API never returns it."
)
_GENERATED = "A generated config leaves out what is sensitive, deprecated or empty. List that in `ignore`."
_VANISHED = "Read did not find the object that was just applied. Check the id that Create stores."


def check(step: Step) -> Iterator[Finding]:
    if step.import_ is not None and step.plan is not None:
        yield from _after_import(step, step.plan, str(step.import_.imported.address))
    reported = set()
    for plan, when, fix in (
        (step.plan_without_refresh, "after apply", _AFTER_APPLY),
        (step.plan_with_refresh, "after apply and refresh", _AFTER_REFRESH),
    ):
        if plan is None:
            continue
        for change in _root_causes(without_deferred(step, plan)):
            for finding in _findings(step, plan, change, when, fix):
                if (finding.address, finding.path) not in reported:
                    reported.add((finding.address, finding.path))
                    yield finding


def _after_import(step: Step, plan: Plan, address: str) -> Iterator[Finding]:
    """Other objects can only change because this one does, so they are left aside."""
    if address not in plan.actions:
        return
    whole, ignore = plan[address], step.expected.ignore
    if ignore and is_sdk_v2(whole):
        # What is ignored must not leave its companions behind.
        ignore = (*ignore, *map(format_path, companions(whole)))
    change = replace(
        whole,
        before_value=blanked(whole.before_value, ignore),
        after_value=blanked(whole.after_value, ignore),
    )
    if known_differences(change) or (change.differences == whole.differences and not _only_marks(whole)):
        generated = step.import_ is not None and step.import_.has_generated_config
        when, fix = ("of the generated config", _GENERATED) if generated else ("after import", _AFTER_IMPORT)
        yield from _findings(step, plan, change, when, fix)


def _only_marks(change: Change) -> bool:
    """An import cannot know which values the config makes sensitive."""
    return change.action == "update" and not change.differences


def _root_causes(plan: Plan) -> list[Change]:
    """Without the changes that merely follow from another, which would repeat its finding."""
    changes = [change for change in plan.changes if change.action not in ("no-op", "read")]
    changing = {Address.parse(change.address).in_config for change in changes}

    def follows(change: Change) -> bool:
        prior = plan.prior_state.objects.get(change.address)
        waits = prior is not None and not prior.dependencies.isdisjoint(changing)
        own = set(known_differences(change)) - set(companions(change) if is_sdk_v2(change) else ())
        return waits and change.action in ("update", "replace") and not own

    return [change for change in changes if not follows(change)] or plan.pending


def _findings(step: Step, plan: Plan, change: Change, when: str, fix: str) -> Iterator[Finding]:
    from pytest_tfacc.checks.diagnosis import Diagnosis
    from pytest_tfacc.checks.diagnosis.unannounced import diagnose_dependent

    groups = list(by_attribute(_reported_causes(step, change)))
    if not groups:
        diagnosis = diagnose_dependent(step, plan, change, [()]) if change.schema is None else None
        diagnosis = diagnosis or Diagnosis()
        vanished = change.action == "create" and change.schema is not None
        yield Finding(
            Code.NON_EMPTY_PLAN,
            f"the plan {when} would still {change.action} it{diagnosis.label}",
            change.address,
            evidence=paragraphs(format_change(change), diagnosis.evidence),
            fix=diagnosis.fix or (_vanished_fix(step, change) if vanished else fix),
        )
    for position, (path, leaves) in enumerate(groups):
        diagnosis = _diagnosis(step, plan, change, list(map(parse_path, leaves)))
        diff = format_change(change) if position == 0 else _just(change, path)
        yield Finding(
            Code.NON_EMPTY_PLAN,
            f"the plan {when} still changes {path}{_replacement(change, path)}{diagnosis.label}",
            change.address,
            path,
            evidence=paragraphs(diff, diagnosis.evidence),
            fix=diagnosis.fix or fix,
            leaves=leaves,
        )


def _vanished_fix(step: Step, change: Change) -> str:
    call = not_found(step, change.address)
    return f"{_VANISHED}\nIt got a {call.status} for {call.label}." if call else _VANISHED


def _reported_causes(step: Step, change: Change) -> Sequence[AttributePath]:
    """Without companions. Outside SDKv2 they may be faults too, so they return once the rest is allowed."""
    paths, extra = causes(change), companions(change)
    real = [path for path in paths if path not in extra]
    findings = (Finding(Code.NON_EMPTY_PLAN, "", change.address, format_path(path)) for path in real)
    is_accepted = all(is_allowed(finding, step.allowances) for finding in findings)
    return paths if is_accepted and not is_sdk_v2(change) else real


def _replacement(change: Change, path: str) -> str:
    """For the end of a summary about `path`."""
    forcing = forcing_paths(change)
    if forcing == [path]:
        return ", which forces a replacement"
    if forcing:
        return f", and {', '.join(forcing)} force{'s' * (len(forcing) == 1)} a replacement"
    return ", and replaces it" * (change.action == "replace")


def _diagnosis(step: Step, plan: Plan, change: Change, paths: Sequence[AttributePath]) -> "Diagnosis":
    from pytest_tfacc.checks.diagnosis import Diagnosis, diagnose
    from pytest_tfacc.checks.diagnosis.unannounced import diagnose_dependent
    from pytest_tfacc.checks.diagnosis.unsent import diagnose_unsent

    if step.import_ is not None and step.import_.has_generated_config:
        return Diagnosis()
    if step.kind != "apply" or step.plan is None:
        return diagnose(change, paths, step.calls, ordered=step.ordered)
    calls = step.calls
    if plan is step.plan_without_refresh:
        calls = [call for call in calls if call.operation != ("refresh", change.address)]
    # The step before left an empty plan, so what it stored is what its config asked for.
    earlier = step.before.objects.get(change.address)
    was_changed = earlier is not None and change.address in step.plan.actions
    configured = [earlier.value] if earlier and was_changed else []
    return diagnose_dependent(step, plan, change, paths) or diagnose_unsent(
        step, change, paths, diagnose(change, paths, calls, configured, step.ordered)
    )


def _just(change: Change, path: str) -> str:
    """The diff of one attribute, for a finding that follows the whole diff."""
    others = [str(name) for name, _ in change.after_value.children() if name != parse_path(path)[0]]
    before, after = (blanked(side, others) for side in (change.before_value, change.after_value))
    return format_change(replace(change, before_value=before, after_value=after))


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
