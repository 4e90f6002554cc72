"""The values and functions that one walk offers to expressions, and what references to them give."""

import functools
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from pytest_tfacc.engines.modules import module_path
from pytest_tfacc.engines.reference.config.declarations import Module, ModuleCall, Node, Output, Resource
from pytest_tfacc.engines.reference.config.targets import target_of
from pytest_tfacc.engines.reference.pool import Pool, Slot
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.terraform_data import BUILTIN
from pytest_tfacc.engines.reference.walks.expansion import Expansion, Names, UnknownKey
from pytest_tfacc.hcl.calling import CallError, Function, Parameter
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import Scope
from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions, terraform_provider_functions
from pytest_tfacc.hcl.static import Reference
from pytest_tfacc.model.addresses import Address, InstanceKey, ModulePath
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.replies import FunctionError
from pytest_tfacc.providers.schemas import FunctionParameter
from pytest_tfacc.values.value import EPHEMERAL, Value, boolean, object_of, string, unknown

_OUT_OF_PLACE = {
    "count": (
        'Reference to "count" in non-counted context',
        'The "count" object needs the "count" argument.',
    ),
    "each": (
        'Reference to "each" in context without for_each',
        'The "each" object needs the "for_each" argument.',
    ),
    "self": ('Invalid "self" reference', 'The "self" object is available only in a postcondition.'),
}


class Functions:
    def __init__(self, program: Program, pool: Pool, environment: FunctionEnvironment) -> None:
        self._program = program
        self._pool = pool
        self._builtin = builtin_functions(environment)

    @property
    def names(self) -> Collection[str]:
        return self._builtin.keys()

    def find(self, module: Module, name: str) -> Function | None:
        match name.split("::"):
            case ["provider", local_name, *alias, function] if len(alias) <= 1:
                try:
                    key = self._program.providers.resolve(module, (local_name, next(iter(alias), None)), None)
                except DiagnosticError:
                    return None
                if key.name == BUILTIN:
                    return terraform_provider_functions().get(function)
                return _of_provider(self._pool.slot(key), function)
        return self._builtin.get(name)


@dataclass(frozen=True)
class Surroundings:
    functions: Functions
    workdir: Path
    applying: bool


@dataclass
class Instances:
    """Of one resource block in one module instance."""

    expansion: Expansion
    values: dict[InstanceKey, Value] = field(default_factory=dict)

    @cached_property
    def whole(self) -> Value:
        """Whatever asks for this waits for every instance, so it is built once."""
        return self.expansion.gather(self.values)


@dataclass
class Children:
    """Of one module call in one module instance."""

    expansion: Expansion
    namespaces: dict[InstanceKey, "Namespace"]

    @cached_property
    def whole(self) -> Value:
        return self.expansion.gather({key: child.outputs() for key, child in self.namespaces.items()})


class Namespace:
    """One instance of a module."""

    def __init__(
        self, module: Module, surroundings: Surroundings, path: ModulePath = (), caller: Scope | None = None
    ) -> None:
        self.module = module
        self.path = path
        self.caller = caller
        """Where its arguments are evaluated."""
        self.values: dict[Node, Value] = {}
        self.resources: dict[Resource, Instances] = {}
        self.children: dict[ModuleCall, Children] = {}
        self._surroundings = surroundings

    @property
    def is_undecided(self) -> bool:
        """Whether it stands for module instances whose keys are not known yet."""
        return any(isinstance(key, UnknownKey) for _, key in self.path)

    def scope(self, names: Names | None = None) -> Scope:
        functions = self._surroundings.functions
        find = partial(functions.find, self.module)
        return Scope(self._resolve, find, names or {}, functions.names)

    def address(self, resource: Resource, key: InstanceKey) -> Address:
        return Address(resource.address.type, resource.name, key, resource.address.mode, self.path)

    def call(self, call: ModuleCall, expansion: Expansion) -> list["Namespace"]:
        namespaces = {
            key: Namespace(call.child, self._surroundings, (*self.path, (call.name, key)), self.scope(names))
            for key, names in expansion.instances.items()
        }
        self.children[call] = Children(expansion, namespaces)
        return list(namespaces.values())

    def descendant(self, path: ModulePath) -> "Namespace | None":
        namespace = self
        for name, key in path:
            call = namespace.module.calls.get(name)
            if call not in namespace.children or key not in namespace.children[call].namespaces:
                return None
            namespace = namespace.children[call].namespaces[key]
        return namespace

    def outputs(self) -> Value:
        return object_of(
            {name: self.values.get(output) or unknown() for name, output in self.module.outputs.items()}
        )

    def _resolve(self, reference: Reference) -> tuple[Value, int]:
        target = target_of(self.module, reference)
        if target is None:
            return self._from_context(reference.root), 0
        node, length, key = target
        if isinstance(node, Resource):
            instances = self.resources[node]
            if key is not None and key in instances.values:
                return instances.values[key], length + 1
            return instances.whole, length
        if isinstance(node, Module | Output):
            call = node.call if isinstance(node, Module) else node.module.call
            assert call is not None
            children = self.children[call]
            if isinstance(node, Output) and key in children.namespaces:
                return children.namespaces[key].values[node], length
            return children.whole, 1
        return self.values[node], length

    def _from_context(self, name: str) -> Value:
        if name in _OUT_OF_PLACE:
            raise HclError(*_OUT_OF_PLACE[name])
        workdir = self._surroundings.workdir
        if name == "path":
            paths = {"module": module_path(self.module.folder, workdir), "root": ".", "cwd": str(workdir)}
            return object_of({key: string(path) for key, path in paths.items()})
        applying = boolean(self._surroundings.applying).marked(EPHEMERAL)
        return object_of({"workspace": string("default"), "applying": applying})


def _of_provider(slot: Slot, name: str) -> Function | None:
    signature = slot.schemas.functions.get(name)
    if signature is None:
        return None
    variadic = _parameter(signature.variadic) if signature.variadic else None
    parameters = list(map(_parameter, signature.parameters))
    return Function(parameters, functools.partial(_call, slot, name), variadic, signature.returns)


def _parameter(parameter: FunctionParameter) -> Parameter:
    return Parameter(parameter.name, parameter.type, parameter.allow_null, parameter.allow_unknown)


def _call(slot: Slot, name: str, *arguments: Value) -> Value:
    signature = slot.schemas.functions[name]
    for position, argument in enumerate(arguments):
        parameter = (
            signature.parameters[position] if position < len(signature.parameters) else signature.variadic
        )
        if parameter and not parameter.allow_unknown and not argument.is_wholly_known:
            return unknown(signature.returns)
    try:
        return slot.process.call_function(name, arguments)
    except FunctionError as error:
        raise CallError(str(error), error.argument) from None
