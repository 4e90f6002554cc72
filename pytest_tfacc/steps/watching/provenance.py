"""Tells the redactor what traffic cannot show: which values are secret, and who made each up."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.configs.secrets import ConfigSecrets, known_parts, unsettled_arguments
from pytest_tfacc.configs.static_module import StaticModule
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.listings import ListResult
from pytest_tfacc.model.plan import Change, Plan
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.model.step import Step
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.recorder.recorder import Recorder
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.values import sensitive_texts, texts
from pytest_tfacc.traffic.search import SEARCHABLE
from pytest_tfacc.values.value import Value
from pytest_tfacc.values.walk import unknown_paths, value_at, walk

_ALWAYS_OFFLINE = ("random_", "time_", "tls_", "null_", "terraform_data")
_MAKER = re.compile(r"(^|\.)(random|time|tls)_\w+\.")
_HANDED_IN = (("keepers",), ("triggers",))
_SHORTEST_ENDING = 4
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Provenance:
    def __init__(self, recorder: Recorder, providers: Mapping[str, ProviderSpec], workdir: Path) -> None:
        self._recorder = recorder
        self._redactor = recorder.redactor
        self._providers = providers
        self._workdir = workdir
        self.config: Configuration | None = None
        """That of the step that is running."""

    def note(self, step: Step, state: State, calls: Sequence[Call]) -> None:
        """`state` is what the step left, and `calls` are all so far."""
        self.note_config()
        changes = step.plan.pending if step.plan else []
        if self._recorder.live and step.plan:
            self.note_given(step.plan)
            # A value that was handed on, as in `name = random_pet.this.id`, is first met where it was made.
            for change in sorted(changes, key=lambda change: not _MAKER.search(change.address)):
                if found := state.objects.get(change.address):
                    self._note_computed(change, found, calls)
            made = (change.address for change in changes if change.action in ("create", "replace"))
            created = {address: state[address] for address in made if address in state}
            self._recorder.backend.note_created(Section(self._recorder.section.step), created)
        for found in (step.after if step.kind == "import" else state).objects.values():
            self._redactor.add_marked(found.value)
        for change in changes:
            self._redactor.add_marked(change.after_value)
        for listing in step.query.listings if step.query else ():
            self.note_listed(listing.results, listing.config)
        plans = [plan for plan in (step.plan, step.plan_with_refresh) if plan]
        states = [state, step.after, *(plan.prior_state for plan in plans)]
        values = [found.value for each in states for found in each.objects.values()]
        values += [change.after_value for change in changes if change.schema]
        values += [each.config_value for plan in plans for each in plan.invocations]
        values += [each.change.after_value for plan in plans for each in plan.deferred_changes]
        secrets = dict.fromkeys(text for value in values for text in sensitive_texts(value))
        if self.config and (arguments := unsettled_arguments(changes, state)):
            secrets |= dict.fromkeys(known_parts(StaticModule.root(self.config, self._workdir), arguments))
        public = {self._recorder.name, *_identifiers(state, calls)}
        self._redactor.add_sensitive(secret for secret in secrets if secret not in public)

    def note_listed(self, results: Sequence[ListResult], *configs: Value) -> None:
        """A list also shows the secrets of objects that are not the test's."""
        values = [*configs, *(each.resource_value for each in results)]
        for value in values:
            self._redactor.add_marked(value)
        public = {
            self._recorder.name,
            *(text for each in results for text in texts(each.identity_value)),
        }
        self._redactor.add_sensitive(
            text for value in values for text in sensitive_texts(value) if text not in public
        )

    def note_locks(self, calls: Iterable[Call]) -> None:
        """The framework makes up a UUID for each lock of a state store, and reports none that was refused."""
        self.note_config()
        sent = (call.request.text for call in calls if not call.is_read)
        self._redactor.origins.note(Origin.ONLINE, (each for text in sent for each in _UUID.findall(text)))

    def note_given(self, plan: Plan) -> None:
        for change in plan.pending:
            self._redactor.origins.note(Origin.GIVEN, _given(change))

    def note_config(self) -> None:
        if self.config is None:
            return
        found = ConfigSecrets(self.config, self._providers, self._workdir, self._redactor.policy)
        variables = [text for value in self.config.variables.values() for text in _scalars(value)]
        blocks = [spec.config for spec in self._providers.values()]
        self._redactor.origins.note(Origin.GIVEN, [*found.sources.values(), *blocks, *variables])
        self._redactor.add_replaceable(found.credentials())
        self._redactor.add_sensitive(found.sensitive())

    def _note_computed(self, change: Change, found: ResourceObject, calls: Sequence[Call]) -> None:
        origins, is_offline = self._redactor.origins, _is_offline(found, calls)
        for path in unknown_paths(change.after_value):
            value = value_at(found.value, path)
            computed = list(_scalars(value)) if value else []
            if is_offline and path[:1] in _HANDED_IN:
                continue
            if is_offline:
                # The day and the hour of a `time_static` are in every request by chance.
                is_random = found.address.type.startswith("random_")
                origins.note(
                    Origin.OFFLINE, (text for text in computed if is_random or len(text) >= SEARCHABLE)
                )
                continue
            origins.note(Origin.ONLINE, computed)
            if len(path) == 1 and value and isinstance(value.data, str):
                origins.name_endings.update(_name_ending(str(path[0]), value.data, change.after_value))


def _scalars(value: Value) -> Iterator[str]:
    yield from texts(value)
    yield from (str(inner.data) for _, inner in walk(value) if type(inner.data) is int)


def _given(change: Change) -> Iterator[str]:
    for path in change.differences if change.schema else ():
        if value := value_at(change.after_value, path):
            yield from _scalars(value)


def _is_offline(found: ResourceObject, calls: Sequence[Call]) -> bool:
    owners = {call.operation.address if call.operation else None for call in calls if not call.by_test}
    return found.address.type.startswith(_ALWAYS_OFFLINE) or owners.isdisjoint([None, str(found.address)])


def _name_ending(attribute: str, name: str, planned: Value) -> list[str]:
    prefix = value_at(planned, (f"{attribute}_prefix",))
    if prefix and isinstance(prefix.data, str) and prefix.data and name.startswith(prefix.data):
        ending = name.removeprefix(prefix.data)
    elif re.search("(name|id)$", attribute) and (last := re.search(r"[-_.]([a-z]*\d[a-z\d]*)$", name)):
        ending = last[1]
    else:
        return []
    return [ending] if len(ending) >= _SHORTEST_ENDING else []


def _identifiers(state: State, calls: Sequence[Call]) -> Iterator[str]:
    """An object's id does not become a secret by being stored in another object's sensitive attribute."""
    for found in state.objects.values():
        if found.id and not _is_offline(found, calls) and found.id not in sensitive_texts(found.value):
            yield found.id
