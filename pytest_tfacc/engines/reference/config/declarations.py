"""What a module declares. Most of these are nodes of the dependency graph, and so compare by identity."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from pytest_tfacc.engines.early_values import EarlyValues
from pytest_tfacc.hcl.constraints import Constraint
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.static import IndexedReference, Reference
from pytest_tfacc.hcl.syntax import Attribute, Block, Body, Expression
from pytest_tfacc.model.actions import Event
from pytest_tfacc.model.addresses import Address, ModulePath
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value

ProviderName: TypeAlias = tuple[str, str | None]
"""A local name and an alias."""


@dataclass(frozen=True)
class Condition:
    test: Expression
    message: Expression


@dataclass(frozen=True)
class Repetition:
    kind: Literal["count", "for_each", "enabled"]
    expression: Expression


@dataclass(eq=False, repr=False)
class Declaration:
    module: "Module"
    name: str
    span: Span | None

    def local_label(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return ".".join([*(f"module.{name}" for name in self.module.path), self.local_label()])


@dataclass(eq=False, repr=False)
class Variable(Declaration):
    constraint: Constraint
    default: Value | None = None
    nullable: bool = True
    marks: frozenset[str] = frozenset()
    validations: list[Condition] = field(default_factory=list)
    is_const: bool = False

    def local_label(self) -> str:
        return f"var.{self.name}"


@dataclass(eq=False, repr=False)
class Local(Declaration):
    expression: Expression

    def local_label(self) -> str:
        return f"local.{self.name}"


@dataclass(eq=False, repr=False)
class Output(Declaration):
    expression: Expression
    marks: frozenset[str]
    depends_on: list[Reference]
    preconditions: list[Condition]
    constraint: Constraint | None = None

    def local_label(self) -> str:
        return f"output.{self.name}"


@dataclass
class Lifecycle:
    create_before_destroy: bool = False
    prevent_destroy: bool | Expression = False
    ignore_all: bool = False
    ignore_changes: list[tuple[AttributePath, Span]] = field(default_factory=list)
    replace_triggered_by: list[IndexedReference] = field(default_factory=list)
    preconditions: list[Condition] = field(default_factory=list)
    postconditions: list[Condition] = field(default_factory=list)

    @property
    def conditions(self) -> list[Condition]:
        return [*self.preconditions, *self.postconditions]


@dataclass(eq=False, repr=False)
class Resource(Declaration):
    address: Address
    body: Body
    provider: ProviderName
    repetition: Repetition | None
    depends_on: list[Reference]
    lifecycle: Lifecycle
    triggers: list["Trigger"] = field(default_factory=list, kw_only=True)

    def __repr__(self) -> str:
        return str(self.address)


@dataclass(eq=False, repr=False)
class ActionBlock(Resource):
    """It has a provider, a schema and instances as a resource does. Its `body` is that of its `config`."""

    has_config: bool


@dataclass(eq=False, repr=False)
class Trigger(Declaration):
    """One action in the list of an `action_trigger` block."""

    resource: Resource
    action: IndexedReference
    events: list[Event]
    condition: Expression | None
    position: tuple[int, int]
    previous: "Trigger | None"

    def __repr__(self) -> str:
        return f"{self.action.span.text} triggered by {self.resource!r}"


@dataclass(eq=False, repr=False)
class ModuleCall(Declaration):
    source: str
    arguments: dict[str, Attribute]
    providers: dict[ProviderName, ProviderName]
    """The child's name for each configuration that is passed, and the caller's."""
    repetition: Repetition | None
    depends_on: list[Reference]

    @property
    def child(self) -> "Module":
        return self.module.children[self.name]

    def local_label(self) -> str:
        return f"module.{self.name}"


@dataclass(eq=False, repr=False)
class ProviderBlock(Declaration):
    alias: str | None
    body: Body

    def local_label(self) -> str:
        return ".".join(filter(None, ["provider", self.name, self.alias]))


@dataclass(eq=False, repr=False)
class Import(Declaration):
    target: Address
    """The resource block."""
    to: IndexedReference
    id: Expression | None
    identity: Expression | None
    repetition: Repetition | None
    provider: ProviderName | None = None
    """For the block that is generated, if the target has none."""

    def local_label(self) -> str:
        return f"import of {self.target}"


@dataclass(eq=False, repr=False)
class Check(Declaration):
    assertions: list[Condition]

    def local_label(self) -> str:
        return f"check.{self.name}"


Endpoint: TypeAlias = Address | ModulePath
"""A resource or a module, seen from the module that names it."""


@dataclass(frozen=True)
class Move:
    module: "Module"
    span: Span
    source: Endpoint
    target: Endpoint


@dataclass(frozen=True)
class Removal:
    span: Span
    source: Endpoint
    """From the root module, and without keys."""
    destroy: bool


@dataclass(eq=False, repr=False)
class Module:
    """As a node, it is done when everything in it is."""

    folder: Path
    call: ModuleCall | None = None
    path: tuple[str, ...] = ()
    variables: dict[str, Variable] = field(default_factory=dict)
    locals: dict[str, Local] = field(default_factory=dict)
    outputs: dict[str, Output] = field(default_factory=dict)
    resources: dict[tuple[str, str, str], Resource] = field(default_factory=dict)
    """By mode, type and name."""
    calls: dict[str, ModuleCall] = field(default_factory=dict)
    children: dict[str, "Module"] = field(default_factory=dict)
    providers: dict[ProviderName, ProviderBlock] = field(default_factory=dict)
    provider_sources: dict[str, str] = field(default_factory=dict)
    early: EarlyValues | None = None
    state_store: Block | None = None
    provider_metas: dict[str, Block] = field(default_factory=dict)
    checks: dict[str, Check] = field(default_factory=dict)
    imports: list[Import] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    removals: list[Removal] = field(default_factory=list)

    @property
    def static_path(self) -> ModulePath:
        return tuple((name, None) for name in self.path)

    def members(self) -> list["Node"]:
        """Provider blocks are left out, since one counts only if something uses it."""
        tables = self.variables, self.locals, self.resources, self.children, self.outputs, self.checks
        triggers = (trigger for resource in self.resources.values() for trigger in resource.triggers)
        return [*(member for table in tables for member in table.values()), *self.imports, *triggers]

    def tree(self) -> list["Module"]:
        modules = [self]
        for module in modules:
            modules.extend(module.children.values())
        return modules

    def descendant(self, path: ModulePath) -> "Module | None":
        module = self
        for name, _ in path:
            if name not in module.children:
                return None
            module = module.children[name]
        return module

    def resource_at(self, address: Address) -> Resource | None:
        module = self.descendant(address.module)
        return module.resources.get((address.mode, address.type, address.name)) if module else None

    def __repr__(self) -> str:
        return f"{self.call!r} (all of it)" if self.call else "the root module"


Node: TypeAlias = Declaration | Module
