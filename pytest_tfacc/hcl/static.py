"""What can be read from an expression without evaluating it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_string_content
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.syntax import AttributeStep, Expression, IndexStep
from pytest_tfacc.values.paths import Key, Step, format_path
from pytest_tfacc.values.types import NUMBER, STRING
from pytest_tfacc.values.value import Value


@dataclass(frozen=True, slots=True)
class Reference:
    """A name and the constant steps after it. An attribute is a `str`, and an index an `int` or a `Key`."""

    root: str
    steps: tuple[Step, ...]
    span: Span

    def __str__(self) -> str:
        return format_path((self.root, *self.steps))


@dataclass(frozen=True, slots=True)
class IndexedReference:
    """A reference in which an index may be an expression, as in `a.b[each.key]`."""

    root: str
    steps: tuple[Step | Expression, ...]
    span: Span


def leading_reference(root: syntax.Variable, steps: Sequence[AttributeStep | IndexStep]) -> Reference:
    """As much of a traversal as is constant."""
    constant: list[Step] = []
    for step in map(_step, steps):
        if isinstance(step, Expression):
            break
        constant.append(step)
    span = root.span.to(steps[len(constant) - 1].span) if constant else root.span
    return Reference(root.name, tuple(constant), span)


def _step(step: AttributeStep | IndexStep) -> Step | Expression:
    if isinstance(step, AttributeStep):
        return step.name
    if isinstance(step.key, syntax.Literal):
        key = step.key.value
        if key.type is STRING:
            return Key(key.data)
        if key.type is NUMBER and isinstance(key.data, int):
            return key.data
    return step.key


def references(expression: Expression) -> Iterator[Reference]:
    """In source order, without the variables of `for` expressions."""
    pending: list[tuple[Expression, frozenset[str | None]]] = [(expression, frozenset())]
    while pending:
        node, local = pending.pop()
        children = node.children()
        if isinstance(node, syntax.Variable):
            if node.name not in local:
                yield leading_reference(node, ())
        elif isinstance(node, syntax.Traversal) and isinstance(node.base, syntax.Variable):
            if node.base.name not in local:
                yield leading_reference(node.base, node.steps)
            children = children[1:]
        elif isinstance(node, syntax.For):
            inside = local | {node.key_name, node.value_name}
            pending.extend((child, inside) for child in reversed(children[1:]))
            children = children[:1]
        elif isinstance(node, syntax.Call) and node.name.removeprefix("core::") == "convert":
            children = children[:1]  # The second argument is a type, such as `string`.
        pending.extend((child, local) for child in reversed(children))


def is_constant(expression: Expression) -> bool:
    """Whether it has neither references nor function calls."""
    return not any(references(expression)) and not any(function_names(expression))


def function_names(expression: Expression) -> Iterator[str]:
    return (node.name for node in syntax.nodes(expression) if isinstance(node, syntax.Call))


def as_indexed_reference(expression: Expression) -> IndexedReference | None:
    match unquoted(expression):
        case syntax.Variable(span, name) | syntax.BareKey(span, name):
            return IndexedReference(name, (), span)
        case syntax.Traversal(span, syntax.Variable(name=name), steps):
            return IndexedReference(name, tuple(map(_step, steps)), span)
        case syntax.Traversal(span, syntax.Literal() as keyword, steps) if keyword.span.text.isalpha():
            # The null provider makes `null.alias` a reference.
            return IndexedReference(keyword.span.text, tuple(map(_step, steps)), span)
        case syntax.Literal(span) if span.text.isalpha():
            return IndexedReference(span.text, (), span)
    return None


def as_reference(expression: Expression) -> Reference | None:
    """A bare traversal with constant indexes, which may be in quotes as in JSON and in old configurations."""
    reference = as_indexed_reference(expression)
    if reference is None:
        return None
    steps = tuple(step for step in reference.steps if not isinstance(step, Expression))
    return Reference(reference.root, steps, reference.span) if len(steps) == len(reference.steps) else None


def as_keyword(expression: Expression) -> str | None:
    reference = as_reference(expression)
    return reference.root if reference and not reference.steps else None


def as_list(expression: Expression) -> list[Expression] | None:
    return expression.elements if isinstance(expression, syntax.TupleConstructor) else None


def as_map(expression: Expression) -> list[tuple[Expression, Expression]] | None:
    """The keys and values of an object constructor, in source order."""
    return expression.items if isinstance(expression, syntax.ObjectConstructor) else None


def unquoted(expression: Expression) -> Expression | None:
    """What a string holds, or `None` if that is no expression. Anything else is returned as it is."""
    match expression:
        case syntax.JsonString() | syntax.Literal(value=Value(data=str())):
            try:
                return parse_string_content(expression)
            except HclError:
                return None
    return expression
