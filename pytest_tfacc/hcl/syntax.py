"""The tree that both syntaxes are parsed into."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pytest_tfacc.hcl.source import Span
from pytest_tfacc.values.value import Value


@dataclass(slots=True, eq=False)
class Expression:
    span: Span

    def children(self) -> Sequence["Expression"]:
        return ()


@dataclass(slots=True, eq=False)
class Literal(Expression):
    value: Value


@dataclass(slots=True, eq=False)
class Variable(Expression):
    name: str


@dataclass(slots=True, eq=False)
class Parentheses(Expression):
    inner: Expression

    def children(self) -> Sequence[Expression]:
        return (self.inner,)


@dataclass(slots=True, eq=False)
class AttributeStep:
    span: Span
    name: str


@dataclass(slots=True, eq=False)
class IndexStep:
    span: Span
    key: Expression


@dataclass(slots=True, eq=False)
class Traversal(Expression):
    """`base.name[key]`, with any number of steps."""

    base: Expression
    steps: list[AttributeStep | IndexStep]

    def children(self) -> Sequence[Expression]:
        return (self.base, *(step.key for step in self.steps if isinstance(step, IndexStep)))


@dataclass(slots=True, eq=False)
class Splat(Expression):
    """`base[*].name`. `each` is evaluated for every element, and has a `SplatItem` at its root."""

    base: Expression
    each: Expression

    def children(self) -> Sequence[Expression]:
        return self.base, self.each


@dataclass(slots=True, eq=False)
class SplatItem(Expression):
    pass


@dataclass(slots=True, eq=False)
class Unary(Expression):
    operator: str
    operand: Expression

    def children(self) -> Sequence[Expression]:
        return (self.operand,)


@dataclass(slots=True, eq=False)
class Binary(Expression):
    """A chain nests to the left without limit, so do not recurse into `left`."""

    operator: str
    left: Expression
    right: Expression

    def children(self) -> Sequence[Expression]:
        return self.left, self.right


@dataclass(slots=True, eq=False)
class Conditional(Expression):
    condition: Expression
    if_true: Expression
    if_false: Expression

    def children(self) -> Sequence[Expression]:
        return self.condition, self.if_true, self.if_false


@dataclass(slots=True, eq=False)
class TupleConstructor(Expression):
    elements: list[Expression]

    def children(self) -> Sequence[Expression]:
        return self.elements


@dataclass(slots=True, eq=False)
class BareKey(Expression):
    """The `name` in `{ name = 1 }`, which is a string and not a reference."""

    name: str


@dataclass(slots=True, eq=False)
class ObjectConstructor(Expression):
    items: list[tuple[Expression, Expression]]
    unique_keys: bool = False
    """In JSON a repeated key is an error. In the native syntax the last one wins."""

    def children(self) -> Sequence[Expression]:
        return [part for item in self.items for part in item]


@dataclass(slots=True, eq=False)
class Call(Expression):
    name: str
    arguments: list[Expression]
    expand_last: bool = False

    def children(self) -> Sequence[Expression]:
        return self.arguments


@dataclass(slots=True, eq=False)
class For(Expression):
    """It makes an object if it has a `key`, and a tuple otherwise."""

    key_name: str | None
    value_name: str
    collection: Expression
    key: Expression | None
    value: Expression
    condition: Expression | None = None
    grouped: bool = False

    def children(self) -> Sequence[Expression]:
        return [part for part in (self.collection, self.key, self.value, self.condition) if part]


@dataclass(slots=True, eq=False)
class Template(Expression):
    """Joins its parts into a string. An `if` directive is a `Conditional` of two templates."""

    parts: list[Expression]

    def children(self) -> Sequence[Expression]:
        return self.parts


@dataclass(slots=True, eq=False)
class Interpolation(Expression):
    """`"${inner}"` with nothing around it, which keeps the type of `inner`."""

    inner: Expression

    def children(self) -> Sequence[Expression]:
        return (self.inner,)


@dataclass(slots=True, eq=False)
class TemplateFor(Expression):
    """A `for` directive, which joins the strings that `loop` makes."""

    loop: For

    def children(self) -> Sequence[Expression]:
        return (self.loop,)


@dataclass(slots=True, eq=False)
class JsonString(Expression):
    """A template when evaluated, but an expression where a reference or a type is expected."""

    text: str
    template: Expression | None
    """`None` if the text is not a valid template, which is an error only if it is evaluated."""

    def children(self) -> Sequence[Expression]:
        return (self.template,) if self.template else ()


def nodes(expression: Expression) -> Iterator[Expression]:
    """The expression and every one inside it, in source order."""
    pending = [expression]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(node.children()))


@dataclass(slots=True, eq=False)
class Attribute:
    span: Span
    name: str
    expression: Expression


@dataclass(slots=True, eq=False)
class Block:
    span: Span
    """The header: the type and the labels."""
    type: str
    labels: tuple[str, ...]
    body: "Body"


@dataclass(slots=True, eq=False)
class Body:
    span: Span
    attributes: dict[str, Attribute]
    blocks: list[Block]

    def content(self, blocks: Mapping[str, int]) -> "Body":
        """This body with its blocks told from its attributes, given each block type's number of labels.

        Only JSON needs this. Call it at each level before reading `attributes` or `blocks`.
        """
        return self
