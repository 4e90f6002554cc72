"""What every walk does with variables, locals, outputs, modules, providers and ephemeral resources."""

import abc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial

from pytest_tfacc.engines.objchange.shapes import empty_object, marked_like
from pytest_tfacc.engines.reference.config.declarations import (
    ActionBlock,
    Check,
    Import,
    Local,
    Module,
    ModuleCall,
    Node,
    Output,
    ProviderBlock,
    Resource,
    Trigger,
    Variable,
)
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.problems import Problems, config_error
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.scheduling import Task
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.walks.conditions import failures
from pytest_tfacc.engines.reference.walks.ephemeral import OpenEphemeral
from pytest_tfacc.engines.reference.walks.expansion import (
    Expansion,
    InstanceCount,
    expand,
    undecided,
    within_size,
)
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.namespace import Functions, Instances, Namespace, Surroundings
from pytest_tfacc.hcl.evaluator import evaluate
from pytest_tfacc.hcl.functions import FunctionEnvironment
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.value import EPHEMERAL, SENSITIVE, Value, deep_marks, deep_unmarked, unknown


class Walk(abc.ABC):
    validating = False
    applying = False

    def __init__(self, session: Session, program: Program, plan_time: datetime | None) -> None:
        self.session = session
        self.program = program
        session.provider_metas = program.provider_metas
        self.problems = Problems()
        self.outputs: dict[str, Value] = {}
        """Those of the root module that were reached."""
        workdir = session.context.launcher.workdir
        functions = Functions(
            program, session.pool, FunctionEnvironment(workdir, not self.applying, plan_time)
        )
        self.root = Namespace(program.root, Surroundings(functions, workdir, self.applying))
        self.namespaces: dict[Module, list[Namespace]] = {program.root: [self.root]}
        self._ephemerals: list[OpenEphemeral] = []
        self._instance_count = InstanceCount()

    @abc.abstractmethod
    def visit_resource(self, resource: Resource) -> Sequence[Task] | None: ...

    def visit_import(self, block: Import) -> None:  # noqa: B027
        """Only a plan imports."""

    def visit_trigger(self, trigger: Trigger) -> Sequence[Task] | None:
        """Only a plan decides which actions run."""
        return None

    def tasks_for(self, nodes: Iterable[Node]) -> dict[Node, Task]:
        """One for each node. The nodes must include all that they need."""
        tasks = {
            node: Task(partial(self.visit, node), repr(node) if isinstance(node, Resource) else None)
            for node in nodes
        }
        for node, task in tasks.items():
            task.needs = [tasks[target.node] for target in self.program.needs[node]]
        return tasks

    @contextmanager
    def closing_ephemerals(self) -> Iterator[None]:
        try:
            yield
        finally:
            while self._ephemerals:
                with self.problems.gathering():
                    self._ephemerals.pop().close()

    def run(self, tasks: Iterable[Task]) -> None:
        with self.closing_ephemerals():
            self.session.run(tasks, self.problems)

    def visit(self, node: Node) -> Sequence[Task] | None:
        match node:
            case Resource():
                return self.visit_resource(node)
            case Trigger():
                return self.visit_trigger(node)
            case Import():
                self.visit_import(node)
            case ModuleCall():
                self.namespaces[node.child] = [
                    child
                    for namespace in self.namespaces[node.module]
                    for child in namespace.call(node, self._expand(node, namespace))
                ]
            case Variable() | Local() | Output() | Check() | ProviderBlock():
                for namespace in self.namespaces[node.module]:
                    self._visit_in(namespace, node)
        return None

    def _visit_in(
        self, namespace: Namespace, node: Variable | Local | Output | Check | ProviderBlock
    ) -> None:
        match node:
            case Variable():
                namespace.values[node] = self._variable(node, namespace)
                if found := failures(node.validations, namespace.scope(), "Invalid value for variable"):
                    raise DiagnosticError(found)
            case Local():
                value = evaluate(node.expression, namespace.scope())
                namespace.values[node] = within_size(value, node.expression.span)
            case Output():
                namespace.values[node] = self._output(node, namespace)
            case Check():
                for failure in failures(node.assertions, namespace.scope(), "Check block assertion failed"):
                    self.session.warn(failure)
            case ProviderBlock():
                self.visit_provider(node, namespace)

    def require(self, failed: Sequence[Diagnostic]) -> None:
        """What becomes of conditions that failed."""
        if failed and not self.validating:
            raise DiagnosticError(failed)

    def visit_provider(self, block: ProviderBlock, namespace: Namespace) -> None:
        key, layout = self.program.providers.keys[block], self.program.provider_layouts[block]
        slot, subject = self.session.pool.slot(key), Subject(str(key), layout)
        config = decode(layout, namespace.scope())
        # An empty block may only stand for one that a caller passes, so core validates it later.
        if self.validating and config == empty_object(slot.schemas.provider.block):
            return
        self.session.ask("configure", subject, lambda: slot.process.validate_provider(config))
        if not self.validating:
            self.session.ask("configure", subject, lambda: slot.configure(config))

    def instances_of(self, resource: Resource) -> list[Instance]:
        namespaces = self.namespaces[resource.module]
        return [instance for namespace in namespaces for instance in self.instances_in(resource, namespace)]

    def _expand(self, block: Resource | ModuleCall, namespace: Namespace) -> Expansion:
        if namespace.is_undecided:
            return undecided(block.repetition)
        deferring = self.session.pool.allows_deferral and not isinstance(block, ActionBlock)
        expansion = expand(
            block.repetition, namespace.scope(), validating=self.validating, deferring=deferring
        )
        self._instance_count.add(len(expansion.instances), block.span)
        return expansion

    def instances_in(self, resource: Resource, namespace: Namespace) -> list[Instance]:
        expansion = self._expand(resource, namespace)
        namespace.resources[resource] = Instances(expansion)
        binding = self.program.bindings[resource]
        return [Instance(self.session, resource, binding, namespace, key) for key in expansion.instances]

    def open(self, instance: Instance, *, put_off: bool = False) -> None:
        self.require(instance.preconditions())
        config, type_name = instance.config(), instance.address.type
        if put_off or not config.is_wholly_known:
            instance.publish(unknown(instance.schema.type).marked(EPHEMERAL))
            return
        instance.validate(config)
        reply = self.session.ask(
            "open", instance.subject, lambda: instance.slot.process.open_ephemeral(type_name, config)
        )
        if reply.deferred:
            instance.publish(unknown(instance.schema.type).marked(EPHEMERAL))
            return
        self._ephemerals.append(
            OpenEphemeral(self.session, instance.subject, instance.slot, type_name, reply)
        )
        value = marked_like(instance.schema, reply.value, config).marked(EPHEMERAL)
        instance.publish(value)
        self.require(instance.postconditions(value))

    def _variable(self, variable: Variable, namespace: Namespace) -> Value:
        given, span = self._given(variable, namespace)
        if given is None or (given.is_null and not variable.nullable):
            if variable.default is None:
                detail = f"Unsuitable value for {variable!r}: required variable may not be set to null."
                raise config_error("Required variable not set", detail, span)
            given = variable.default
        if deep_marks(given) >= EPHEMERAL and not variable.marks >= EPHEMERAL:
            detail = f"{variable!r} is given an ephemeral value, but is not declared as ephemeral."
            raise config_error(
                "Variable does not allow ephemeral value", detail, span, "Add `ephemeral = true` to it."
            )
        try:
            return variable.constraint.apply(given.marked(variable.marks)).marked(variable.marks)
        except PathError as error:
            detail = f"The given value is not suitable for {variable!r}: {error}."
            raise config_error("Invalid value for input variable", detail, span) from None

    def _given(self, variable: Variable, namespace: Namespace) -> tuple[Value | None, Span | None]:
        call = variable.module.call
        if call is None or namespace.caller is None:
            return unknown() if self.validating else self.program.inputs.get(variable.name), variable.span
        if argument := call.arguments.get(variable.name):
            return evaluate(argument.expression, namespace.caller), argument.span
        return None, call.span

    def _output(self, output: Output, namespace: Namespace) -> Value:
        scope = namespace.scope()
        self.require(failures(output.preconditions, scope, "Module output value precondition failed"))
        value = evaluate(output.expression, scope)
        try:
            value = output.constraint.apply(value) if output.constraint else value
        except PathError as error:
            detail = f"The value expression does not match this output value's type constraint: {error}."
            raise config_error("Invalid output value", detail, output.expression.span) from None
        undeclared = deep_marks(value) - output.marks
        if undeclared >= EPHEMERAL:
            detail = f"{output!r} holds an ephemeral value, but is not declared as ephemeral."
            raise config_error("Output does not allow ephemeral value", detail, output.span)
        if namespace is not self.root:
            return value.marked(output.marks)
        if undeclared >= SENSITIVE:
            detail = f"{output!r} holds a sensitive value, so it must be explicitly marked as sensitive."
            raise config_error(
                "Output refers to sensitive values", detail, output.span, "Add `sensitive = true` to it."
            )
        self.outputs[output.name] = deep_unmarked(value).marked(output.marks)
        return value


class Validation(Walk):
    validating = True

    def validate(self) -> None:
        self.run(self.tasks_for(self.program.nodes).values())
        self.problems.raise_any()

    def visit_resource(self, resource: Resource) -> None:
        for instance in self.instances_of(resource):
            with self.problems.gathering(repr(resource)):
                instance.preconditions()
                instance.postconditions(unknown())
                instance.validate(instance.config())


def validate(session: Session, program: Program) -> None:
    Validation(session, program, None).validate()
