"""Trying a change by validation and a plan, with recorded responses in place of the API."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_tfacc.configs.sources import Workspace, make_workdir
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.explore.choosing import caution
from pytest_tfacc.explore.choosing.candidates import Candidates
from pytest_tfacc.explore.editing.drafts import (
    Edit,
    Edits,
    attribute_of,
    block_of,
    edited,
    node_at,
    plain,
    shape_of,
)
from pytest_tfacc.explore.editing.subjects import Subject, Unexplorable
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.plan import Change
from pytest_tfacc.model.state import State
from pytest_tfacc.probes.harness.sandbox import Sandbox, Skipped
from pytest_tfacc.recorder.recorder import Recorder

_MOST_PLANS = 12
_CONFLICT = re.compile(
    r"conflict|only one|exactly one|cannot be (specified|set|used)|mutually exclusive", re.I
)


@dataclass(frozen=True)
class Planned:
    edits: Edits
    change: Change | None = None
    """`None` if the plan needs the API, or failed."""
    errors: Sequence[Diagnostic] = ()
    is_idle: bool = False
    """Whether it plans nothing, or nothing but the permanent diff that the config has anyway."""

    @property
    def refusal(self) -> str:
        return str(self.errors[0]) if self.errors else ""

    @property
    def replaces(self) -> bool:
        return self.change is not None and self.change.action == "replace"


class Planner:
    def __init__(self, sandbox: Sandbox, workspace: Workspace, config: Configuration, state: State) -> None:
        self._sandbox = sandbox
        self._workspace = workspace
        self._config = config
        self._state = state
        self._unedited: dict[str, Change | None] = {}

    def plan(self, subject: Subject, edits: Edits) -> Planned:
        if subject.address not in self._unedited:
            self._unedited[subject.address] = self._plan(subject, ()).change
        planned, own = self._plan(subject, edits), self._unedited[subject.address]
        if (change := planned.change) is None:
            return planned
        is_as_before = own is not None and (change.action, change.after_value) == (
            own.action,
            own.after_value,
        )
        return replace(planned, is_idle=change.action == "no-op" or is_as_before)

    def _plan(self, subject: Subject, edits: Edits) -> Planned:
        self._workspace.stage(subject.config(edits))
        try:
            objects = self._sandbox.objects.evaluate(self._config, self._state)
            single = next(each for each in objects if each.current.address == subject.object.address)
            trial = self._sandbox.attempt(single, lambda: single.plan(single.current, single.config))
        except DiagnosticError as error:
            return Planned(edits, errors=error.diagnostics)
        except Skipped as reason:
            raise Unexplorable(str(reason)) from None
        # The real apply will tell what a crash is, and what the API says.
        errors = () if trial.unrecorded or any(map(is_a_fault, trial.errors)) else trial.errors
        return Planned(edits, trial.result, errors)

    def accepted(
        self, subject: Subject, options: Iterable[Edits], candidates: Candidates
    ) -> Iterator[Planned]:
        """Plans the options in turn, and what the provider's complaints suggest. Refusals are yielded too."""
        waiting, tried = list(options), list[Edits]()
        while waiting and len(tried) < _MOST_PLANS:
            if (edits := waiting.pop(0)) in tried:
                continue
            tried.append(edits)
            planned = self.plan(subject, edits)
            yield planned
            waiting[:0] = repairs(subject, edits, planned.errors[0], candidates) if planned.errors else ()


def is_a_fault(error: Diagnostic) -> bool:
    """Whether no config could excuse the error."""
    return error.code in ("provider-crash", "invalid-plan", "inconsistent-result")


@contextlib.contextmanager
def open_planner(
    context: EngineContext, recorder: Recorder, config: Configuration, state: State, calls: Sequence[Call]
) -> Iterator[Planner]:
    workdir = make_workdir(context.scratch.with_name("exploring"))
    launcher = replace(context.launcher, workdir=workdir)
    sandbox = Sandbox(replace(context, launcher=launcher), recorder, launcher.timeout)
    sandbox.learn(calls)
    with sandbox.opened():
        yield Planner(sandbox, Workspace(workdir), replace(config, release=None), state)


def words_in(complaint: str) -> set[str]:
    """An API may write `maxAge` for `max_age`."""
    return set(re.findall(r"\w+", f"{complaint} {re.sub(r'(?<=[a-z])(?=[A-Z])', '_', complaint).lower()}"))


def repairs(subject: Subject, edits: Edits, error: Diagnostic, candidates: Candidates) -> Iterator[Edits]:
    """Follows a complaint: takes a value that it names, drops what conflicts, or adds what is missing."""
    text, draft = str(error), edited(subject.draft, edits)
    words = {*words_in(text), *shape_of(error.path)[-1:]}
    for index, (path, value) in reversed(list(enumerate(edits))):
        shape = shape_of(path)
        attribute = attribute_of(subject.schema, shape)
        if attribute and not attribute.nested and value and (shape[-1] in words or len(edits) == 1):
            current = plain(node_at(subject.draft, path))
            others = candidates.hinted(shape, attribute.type, text, current)
            if isinstance(value, list):
                others = [[*value[:-1], *each] for each in others if each[0] not in plain(value)]
            if index < len(edits) - 1:
                others += candidates.values(shape, attribute)
            for other in [each for each in others if each not in (value, current)][:3]:
                yield *edits[:index], Edit(path, other), *edits[index + 1 :]
    own = {name for path, _ in edits for name in shape_of(path)}
    for parent in dict.fromkeys(path[:-1] for path, _ in edits if isinstance(path[-1], str)):
        schema = block_of(subject.schema, shape_of(parent))
        for name in sorted(words.intersection([*schema.attributes, *schema.blocks]) - own):
            place, attribute = (*parent, name), schema.attributes.get(name)
            if caution.guards_deletion(name) or caution.waits(name):
                continue
            if node_at(draft, place) is not None:
                yield from [(Edit(place, None), *edits)] if _CONFLICT.search(text) else ()
            elif attribute and attribute.optional and not attribute.nested and name != "id":
                values = candidates.values(shape_of(place), attribute)
                yield from ((*edits, Edit(place, each)) for each in values[:1])
