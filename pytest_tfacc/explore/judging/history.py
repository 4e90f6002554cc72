"""Comparing what one config leads to along different paths: `history-dependent` and `ignored-input`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pytest_tfacc.checks.responses import latest_responses
from pytest_tfacc.explore.choosing.experiments import Experiment
from pytest_tfacc.explore.editing.drafts import (
    OPAQUE,
    Shape,
    attribute_of,
    edited,
    node_at,
    opened,
    scalars,
    shape_of,
)
from pytest_tfacc.explore.editing.subjects import Subject
from pytest_tfacc.explore.running.trials import Observed
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.reports.text import columns
from pytest_tfacc.traffic.search import body_leaves, fold_name, fold_value
from pytest_tfacc.values.paths import Key, format_path
from pytest_tfacc.values.walk import walk

_REAL_CHANGES = ("set", "change", "flip", "remove", "grow", "shrink")
_OF_THE_PAST = re.compile(
    r"(^|_)(id|uid|uuid|arn|urn|link|url|uri|slug|etag|hash|checksum|fingerprint|version|revision|generation|serial"
    r"|status|state|phase|time|timestamp|date|at|created|updated|modified|last|previous|original|initial)s?($|_)"
)
_IGNORED_FIX = (
    "A DiffSuppressFunc, a semantic equality or a plan modifier takes the two values for equal, so the\n"
    "change never reaches the API. If it cannot be made in place, have it replace the resource."
)
_HISTORY_FIX = (
    "Update must leave what Create leaves: send all that changed, clear what was removed, and keep the rest."
)


class _Reached:
    """The object after an apply."""

    def __init__(self, subject: Subject, observed: Observed) -> None:
        step, address = observed.step, subject.address
        self.edits = observed.move.edits
        self.draft = edited(subject.draft, self.edits)
        self.change = step.plan[address] if step.plan and address in step.plan else None
        self.is_fresh = address not in step.before
        self.is_updated = bool(self.change and self.change.action in ("update", "no-op"))
        self.leaves: dict[Shape, list[str]] = defaultdict(list)
        self.paths: dict[Shape, str] = {}
        for path, value in walk(
            (step.plan_with_refresh.prior_state if step.plan_with_refresh else step.after)
            .objects[address]
            .value
        ):
            self.paths.setdefault(shape_of(path), format_path(path))
            if value.data and not isinstance(value.data, dict | tuple):
                keys = "".join(f"{each} = " for each in path if isinstance(each, Key))
                self.leaves[shape_of(path)].append(f"{keys}{value.data!r}")
        own = [call for call in step.calls if not call.operation or call.operation.address == address]
        self._responses = latest_responses(own)

    def at(self, shape: Shape) -> list[str]:
        return sorted(
            text for inner, texts in self.leaves.items() if inner[: len(shape)] == shape for text in texts
        )

    def api_holds(self, name: str) -> set[str]:
        leaves = (leaf for call in self._responses for leaf in body_leaves(call.response))
        return {leaf.text for leaf in leaves if fold_name(name) in leaf.names and leaf.is_distinctive}


def compare(
    subject: Subject, experiment: Experiment, observed: Sequence[Observed]
) -> Iterator[tuple[int, Finding]]:
    """Yields each finding with the position of the update that led to it."""
    reached = {
        index: _Reached(subject, each)
        for index, each in enumerate(observed)
        if each.move.kind == "apply" and not each.step.errors and subject.address in each.step.after
        if each.step.plan_with_refresh and subject.address in each.step.plan_with_refresh.prior_state
    }
    created = [each for each in reached.values() if each.is_fresh]
    before = None
    for index, now in reached.items():
        fresh = next((each for each in created if each.edits == now.edits), None)
        if before and fresh and now.is_updated and before.edits != now.edits:
            origin = next((each for each in created if each.edits == before.edits), None)
            found = _ignored(subject, experiment, now, fresh) or _kept_by_api(
                subject, experiment, before, now, fresh
            )
            yield from (
                (index, each) for each in ([found] if found else _differing(subject, origin, now, fresh))
            )
        before = now


def _ignored(subject: Subject, experiment: Experiment, now: _Reached, fresh: _Reached) -> Finding | None:
    shape, attribute = experiment.shape, attribute_of(subject.schema, experiment.shape)
    planned = now.change.differences if now.change else ()
    if experiment.kind not in _REAL_CHANGES or not attribute or any(path[0] == shape[0] for path in planned):
        return None
    wanted = node_at(now.draft, experiment.path)
    # No schema says that an SDKv2 block is computed, but a new object then has it unasked.
    is_computed = attribute.computed or (shape in fresh.paths and not _is_set(now.draft, shape[:-1]))
    is_left_to_the_api = is_computed and not any(scalars(wanted)) and scalars(wanted) != [False]
    if (
        is_left_to_the_api
        or OPAQUE in scalars(wanted)
        or str(now.at(shape)).lower() == str(fresh.at(shape)).lower()
    ):
        return None
    path = format_path(experiment.path)
    summary = f"the plan stays empty when {path} changes in the config"
    return Finding(
        Code.IGNORED_INPUT, summary, subject.address, path, _both(subject, shape, now, fresh), _IGNORED_FIX
    )


def _kept_by_api(
    subject: Subject, experiment: Experiment, before: _Reached, now: _Reached, fresh: _Reached
) -> Finding | None:
    """A value that left the config and the state, and that the API's responses still hold."""
    attribute, name = attribute_of(subject.schema, experiment.shape), experiment.shape[-1]
    if (
        not attribute
        or attribute.computed
        or attribute.sensitive
        or now.at(experiment.shape) != fresh.at(experiment.shape)
    ):
        return None
    old, new = ({*map(fold_value, scalars(node_at(each.draft, experiment.path)))} for each in (before, now))
    if not (kept := (old - new) & now.api_holds(name) - fresh.api_holds(name)):
        return None
    path = format_path(experiment.path)
    evidence = f"After the update the API still returns {min(kept)!r} for it. For a new object it does not."
    summary = f"the API keeps the old {path} after an update, and the state does not show it"
    return Finding(Code.HISTORY_DEPENDENT, summary, subject.address, path, evidence, _HISTORY_FIX)


def _differing(
    subject: Subject, origin: _Reached | None, now: _Reached, fresh: _Reached
) -> Iterator[Finding]:
    """`origin` is a new object with the config that the update started from."""
    for shape in sorted({*now.leaves, *fresh.leaves}) if origin else ():
        assert origin is not None
        attribute, (was, got, wanted) = (
            attribute_of(subject.schema, shape),
            (each.at(shape) for each in (origin, now, fresh)),
        )
        if got == wanted or not attribute or not attribute.computed or _OF_THE_PAST.search(shape[-1]):
            continue
        if any(_is_set(each.draft, shape) for each in (origin, now)):
            continue
        # An API may rightly take a default from another attribute once, when it creates the object.
        is_stale = not attribute.optional and got == was and _follows_the_config(was, wanted, origin, fresh)
        is_clobbered = bool(wanted) and was == wanted and (attribute.optional or not got)
        if is_stale or is_clobbered:
            path = fresh.paths.get(shape) or now.paths[shape]
            summary = f"{path} is not the same after an update as after a create with the same config"
            yield Finding(
                Code.HISTORY_DEPENDENT,
                summary,
                subject.address,
                path,
                _both(subject, shape, now, fresh),
                _HISTORY_FIX,
            )


def _follows_the_config(was: list[str], wanted: list[str], origin: _Reached, fresh: _Reached) -> bool:
    """Whether a computed value is made of what changed, and is not just new for each object."""
    if not (was and wanted):
        return True
    old, new = ({fold_value(each) for each in scalars(side.draft)} for side in (origin, fresh))
    return any(
        each in str(wanted).lower() and each not in str(was).lower() for each in new - old if len(each) > 2
    )


def _is_set(node: Any, shape: Shape) -> bool:

    inner = opened(node)
    if not shape or inner is OPAQUE:
        return inner is not None
    if isinstance(inner, list):
        return any(_is_set(each, shape) for each in inner)
    return isinstance(inner, dict) and _is_set(inner.get(shape[0]), shape[1:])


def _both(subject: Subject, shape: Shape, now: _Reached, fresh: _Reached) -> str:
    attribute = attribute_of(subject.schema, shape)
    if attribute and attribute.sensitive:
        return "Its value is sensitive."
    rows = [
        (label, ", ".join(each.at(shape)) or "empty")
        for label, each in (("updated", now), ("created", fresh))
    ]
    return columns(rows, gaps=(2,))
