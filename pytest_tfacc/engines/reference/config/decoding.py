"""Evaluates a body into the value that its provider is given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pytest_tfacc.engines.objchange.shapes import collect_blocks, no_blocks
from pytest_tfacc.engines.reference.config.layout import Generator, Layout, could_be_sdkv2
from pytest_tfacc.engines.reference.problems import config_error, diagnostics_of
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting
from pytest_tfacc.values.types import DYNAMIC, STRING, ObjectType, Primitive, SetType, Type, describe
from pytest_tfacc.values.value import NO_MARKS, Value, null, number, object_of, string, unknown


class _Decoded(NamedTuple):
    layout: Layout
    label: str
    value: Value


def decode(layout: Layout, scope: Scope, marks: frozenset[str] = NO_MARKS) -> Value:
    """`marks` are a dynamic block's. They go on its arguments, and but for SDKv2 on the block as well."""
    values = {}
    errors: list[Diagnostic] = []
    for name, attribute in layout.schema.attributes.items():
        given = layout.attributes.get(name)
        try:
            values[name] = (
                _attribute(given, attribute, scope).marked(marks) if given else null(attribute.type)
            )
        except (HclError, DiagnosticError) as error:
            errors += diagnostics_of(error)
    for name, nested in layout.nested.items():
        try:
            values[name] = _blocks(layout, name, nested, scope)
        except (HclError, DiagnosticError) as error:
            errors += diagnostics_of(error)
    if errors:
        raise DiagnosticError(errors)
    return object_of(values).marked(NO_MARKS if marks and could_be_sdkv2(layout.outermost) else marks)


def object_constraint(block: Block) -> ObjectType:
    """The type to convert to, in which what need not be set may be left out."""
    types = {name: _constraint(attribute) for name, attribute in sorted(block.attributes.items())}
    return ObjectType(types, frozenset(name for name in types if not block.attributes[name].required))


def _constraint(attribute: Attribute) -> Type:
    nested = attribute.nested
    return nested.nesting.around(object_constraint(nested.block)) if nested else attribute.type


def _attribute(given: syntax.Attribute, attribute: Attribute, scope: Scope) -> Value:
    value = evaluate(given.expression, scope)
    try:
        return convert(value, _constraint(attribute))
    except PathError as error:
        detail = f'Inappropriate value for attribute "{given.name}": {error}.'
        fix = f"Give it a value of type {describe(attribute.type)}."
        raise config_error("Incorrect attribute value type", detail, given.expression.span, fix) from None


def _blocks(parent: Layout, name: str, nested: Nested, scope: Scope) -> Value:
    found: list[_Decoded] = []
    is_known = True
    for layout in parent.blocks.get(name, ()):
        if layout.generator is None:
            found.append(_Decoded(layout, "".join(layout.labels), decode(layout, scope)))
            continue
        collection = _for_each(layout.generator, scope)
        generated = list(_generate(layout, layout.generator, collection, scope))
        is_known &= collection.is_known
        found += generated
    if not is_known:
        return unknown(nested.block_type)
    _check_number(parent, name, nested, found)
    if not found:
        return no_blocks(nested)
    return collect_blocks(nested, [each.label for each in found], [each.value for each in found])


def _for_each(generator: Generator, scope: Scope) -> Value:
    collection = evaluate(generator.for_each, scope)
    if collection.is_null:
        detail = "Cannot use a null value in for_each."
    elif isinstance(collection.type, Primitive) and collection.type is not DYNAMIC:
        detail = (
            f"Cannot use a {describe(collection.type)} value in for_each. An iterable collection is required."
        )
    else:
        return collection
    raise config_error("Invalid dynamic for_each value", detail, generator.for_each.span)


def _generate(layout: Layout, generator: Generator, collection: Value, scope: Scope) -> Iterator[_Decoded]:
    if not collection.is_known:
        # Nothing comes of it, but mistakes in the content show now.
        decode(layout, scope.child({generator.iterator: object_of({"key": unknown(), "value": unknown()})}))
    for step, element in collection.children():
        key = number(step) if isinstance(step, int) else string(str(step))
        item = object_of({"key": element if isinstance(collection.type, SetType) else key, "value": element})
        inner = scope.child({generator.iterator: item})
        label = "".join(_label(expression, inner) for expression in generator.labels)
        yield _Decoded(layout, label, decode(layout, inner, collection.marks))


def _label(expression: syntax.Expression, scope: Scope) -> str:
    label = evaluate(expression, scope)
    if isinstance(label.type, Primitive) and label.is_known and not label.is_null and not label.marks:
        return str(convert(label, STRING).data)
    detail = "A dynamic block's label must be a string that is known, and neither null nor sensitive."
    raise config_error("Invalid dynamic block label", detail, expression.span)


def _check_number(parent: Layout, name: str, nested: Nested, found: Sequence[_Decoded]) -> None:
    if nested.nesting is Nesting.MAP or nested.is_single:
        labels: set[str] = set()
        for each in found:
            if each.label in labels:
                detail = (
                    f'Only one block of type "{name}" is allowed{" for each label" if each.label else ""}.'
                )
                raise config_error(f"Duplicate {name} block", detail, each.layout.span, "Remove one of them.")
            labels.add(each.label)
        if nested.nesting is Nesting.SINGLE and nested.min_items and not found:
            detail = f'A block of type "{name}" is required here.'
            raise config_error(f"Missing {name} block", detail, parent.span, f"Add `{name} {{ ... }}`.")
    elif len(found) < nested.min_items:
        detail = f'At least {nested.min_items} "{name}" blocks are required.'
        raise config_error(f"Insufficient {name} blocks", detail, parent.span, f"Add `{name} {{ ... }}`.")
    elif 0 < nested.max_items < len(found):
        detail = f'No more than {nested.max_items} "{name}" blocks are allowed.'
        raise config_error(f"Too many {name} blocks", detail, found[nested.max_items].layout.span)
