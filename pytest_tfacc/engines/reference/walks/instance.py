"""One instance of a resource block, and the calls to its provider that every walk makes alike."""

from dataclasses import dataclass
from functools import cached_property

from pytest_tfacc.engines.objchange.shapes import marked_like
from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.pool import Slot
from pytest_tfacc.engines.reference.problems import config_problem
from pytest_tfacc.engines.reference.program import Binding
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.walks.conditions import failures
from pytest_tfacc.engines.reference.walks.expansion import UnknownKey
from pytest_tfacc.engines.reference.walks.namespace import Namespace
from pytest_tfacc.hcl.evaluator import Scope
from pytest_tfacc.model.addresses import Address, InstanceKey, ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.values.paths import format_path
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import EPHEMERAL, Value, deep_marks
from pytest_tfacc.values.walk import walk


@dataclass(eq=False)
class Instance:
    session: Session
    resource: Resource
    binding: Binding
    namespace: Namespace
    key: InstanceKey

    @cached_property
    def address(self) -> Address:
        return self.namespace.address(self.resource, self.key)

    @cached_property
    def subject(self) -> Subject:
        return Subject(str(self.address), self.binding.layout)

    @property
    def is_undecided(self) -> bool:
        return isinstance(self.key, UnknownKey)

    @property
    def schema(self) -> Block:
        return self.binding.schema.block

    @property
    def slot(self) -> Slot:
        return self.session.pool.slot(self.binding.provider)

    @property
    def scope(self) -> Scope:
        return self.namespace.scope(self.namespace.resources[self.resource].expansion.instances[self.key])

    def publish(self, value: Value) -> None:
        """Makes it what references to this instance give."""
        self.namespace.resources[self.resource].values[self.key] = value

    def preconditions(self) -> list[Diagnostic]:
        return failures(self.resource.lifecycle.preconditions, self.scope, "Resource precondition failed")

    def postconditions(self, value: Value) -> list[Diagnostic]:
        conditions = self.resource.lifecycle.postconditions
        return failures(conditions, self.scope.child({"self": value}), "Resource postcondition failed")

    def config(self) -> Value:
        config = decode(self.binding.layout, self.scope)
        if self.address.mode is not ResourceMode.EPHEMERAL and deep_marks(config) >= EPHEMERAL:
            self._refuse_ephemeral(config)
        return config

    def _refuse_ephemeral(self, config: Value) -> None:
        for path, value in walk(config):
            attribute = self.schema.attribute_at(path)
            holders = (self.schema.attribute_at(path[:length]) for length in range(1, len(path)))
            if value.marks >= EPHEMERAL and not any(
                each and each.write_only for each in (attribute, *holders)
            ):
                detail = f'"{format_path(path)}" is saved in the state, so it cannot hold an ephemeral value.'
                summary, span = (
                    "Ephemeral value used in non-ephemeral context",
                    self.binding.layout.span_at(path),
                )
                raise self.subject.error(config_problem(summary, detail, span, "Use a write-only attribute."))

    def validate(self, config: Value) -> None:
        mode, type_name = self.address.mode, self.address.type
        self.session.ask("plan", self.subject, lambda: self.slot.process.validate(mode, type_name, config))

    def read_data(self, action: str, config: Value) -> Stored:
        self.validate(config)
        reply = self.session.ask(
            action,
            self.subject,
            lambda: self.session.provider(self.slot, self.subject).read_data(self.address.type, config),
        )
        value = reply.value
        if reply.deferred:
            return self.stored(marked_like(self.schema, value, config))
        if value.is_null:
            raise self.subject.error(
                Diagnostic("Provider produced null object", "Reading it gave a null value.")
            )
        if not value.is_wholly_known:
            detail = "Reading it gave a value that is not wholly known."
            raise self.subject.error(Diagnostic("Provider produced invalid object", detail))
        return self.stored(marked_like(self.schema, value, config))

    def stored(self, value: Value) -> Stored:
        return Stored(
            self.address.type, value, self.binding.schema, self.binding.provider, self.slot.build.release
        )
