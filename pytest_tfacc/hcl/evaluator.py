"""Gives an expression its value, and a value its attributes and elements."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from pytest_tfacc.hcl import calls, loops, operators, syntax
from pytest_tfacc.hcl.errors import HclError, did_you_mean
from pytest_tfacc.hcl.evaluation import Evaluation, Scope, Unforgivable, required
from pytest_tfacc.hcl.json_syntax import template_of
from pytest_tfacc.hcl.scanner import too_deep
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.hcl.static import Reference, leading_reference
from pytest_tfacc.hcl.syntax import AttributeStep, Expression, IndexStep
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    Primitive,
    SetType,
    TupleType,
    Type,
)
from pytest_tfacc.values.value import NO_MARKS, Unknown, Value, boolean, object_of, string, tuple_of, unknown

__all__ = ["CONSTANT_SCOPE", "Scope", "evaluate", "evaluate_constant"]

MAX_TEMPLATE_CHARACTERS = 64 * 2**20
_MAX_PREFIX_BYTES = 128
_SEPARATORS = tuple("-_:;/\\,.(){}[]|?!~ \t@#$%^&*+\"'")
_INVALID_INTERPOLATION = "Invalid template interpolation value"
_INVALID_INDEX = "Invalid index"
_UNSUPPORTED_ATTRIBUTE = "Unsupported attribute"

_NO_SUCH_ELEMENT = "The given key does not identify an element in this collection value"


def evaluate(expression: Expression, scope: Scope) -> Value:
    """Raises the first `HclError`."""
    run = Evaluation(_RULES)
    try:
        value = run.value(expression, scope)
    except Unforgivable as stop:
        raise stop.error from None
    except RecursionError:
        raise too_deep(expression.span) from None
    if run.errors:
        raise run.errors[0]
    return value


def evaluate_constant(expression: Expression) -> Value:
    """For the places that allow neither references nor functions, such as a variable's default."""
    for node in syntax.nodes(expression):
        if isinstance(node, syntax.Call):
            raise HclError("Function calls not allowed", "Functions may not be called here.", node.span)
    return evaluate(expression, CONSTANT_SCOPE)


def _refuse(reference: Reference) -> NoReturn:
    raise HclError("Variables not allowed", "Variables may not be used here.", reference.span)


CONSTANT_SCOPE = Scope(_refuse, lambda name: None)


def _resolve(
    root: syntax.Variable, steps: Sequence[AttributeStep | IndexStep], scope: Scope
) -> tuple[Value, int]:
    if root.name in scope.names:
        return scope.names[root.name], 0
    reference = leading_reference(root, steps)
    try:
        return scope.resolve(reference)
    except HclError as error:
        error.span = error.span or reference.span
        # `try` forgives a missing instance or module output, but not a name that is not declared.
        if error.summary in (_INVALID_INDEX, _UNSUPPORTED_ATTRIBUTE):
            raise
        raise Unforgivable(error) from None


def _traversal(run: Evaluation, node: syntax.Traversal, scope: Scope) -> Value:
    if isinstance(node.base, syntax.Variable):
        value, consumed = _resolve(node.base, node.steps, scope)
    else:
        value, consumed = run.value(node.base, scope), 0
    for step in node.steps[consumed:]:
        if isinstance(step, AttributeStep):
            value = _get_attribute(value, step.name, step.span)
        else:
            value = _get_index(value, run.value(step.key, scope), step.span)
    return value


def _unary(run: Evaluation, node: syntax.Unary, scope: Scope) -> Value:
    try:
        return operators.unary(node, run.value(node.operand, scope))
    except HclError as error:
        return run.fail(error, operators.result_type(node.operator))


def _binary(run: Evaluation, node: syntax.Binary, scope: Scope) -> Value:
    chain = [node]
    while isinstance(chain[-1].left, syntax.Binary):
        chain.append(chain[-1].left)
    value, errors = run.attempt(chain[-1].left, scope)
    for link in reversed(chain):
        right, right_errors = run.attempt(link.right, scope)
        try:
            if link.operator in ("&&", "||"):
                value, errors = _logical(link, value, errors, right, right_errors)
            elif errors or right_errors:
                value, errors = unknown(operators.result_type(link.operator)), errors or right_errors
            else:
                value = operators.binary(link, value, right)
        except HclError as error:
            value, errors = unknown(operators.result_type(link.operator)), [error]
    run.errors.extend(errors)
    return value


def _logical(
    node: syntax.Binary, left: Value, left_errors: list[HclError], right: Value, right_errors: list[HclError]
) -> tuple[Value, list[HclError]]:
    """An operand that settles the result, or is unknown and may yet, makes errors in the other harmless."""
    left = operators.operand(left, BOOL, "left", node.left)
    right = operators.operand(right, BOOL, "right", node.right)
    marks, decisive = left.marks | right.marks, node.operator == "||"
    sides = (left, left_errors), (right, right_errors)
    for side, errors in sides:
        if side.is_known and bool(side.data) == decisive:
            return boolean(decisive).marked(marks), errors
    for side, errors in sides:
        if not side.is_known:
            return operators.present(BOOL).marked(marks), errors
    if left.is_null or right.is_null:
        raise operators.null_operand(node)
    return boolean(not decisive).marked(marks), left_errors or right_errors


def _conditional(run: Evaluation, node: syntax.Conditional, scope: Scope) -> Value:
    if_true, true_errors = run.attempt(node.if_true, scope)
    if_false, false_errors = run.attempt(node.if_false, scope)
    type_ = operators.common_type(node, if_true, if_false)
    condition = run.value(node.condition, scope)
    marks = condition.marks | if_true.marks | if_false.marks
    if not condition.is_known:
        return operators.either(if_true, if_false, type_).marked(marks)
    try:
        summary = "Null condition" if condition.is_null else "Incorrect condition type"
        truth = required(condition, BOOL, node.condition, summary, "The condition").data
    except HclError as error:
        return run.fail(error, type_)
    run.errors.extend(true_errors if truth else false_errors)
    try:
        return convert(if_true if truth else if_false, type_).marked(marks)
    except PathError as error:
        detail = f"The {str(truth).lower()} result value has the wrong type: {error}."
        return run.fail(HclError(operators.INCONSISTENT_RESULTS, detail, node.span), type_)


def _object(run: Evaluation, node: syntax.ObjectConstructor, scope: Scope) -> Value:
    attributes: dict[str, Value] = {}
    marks, known = NO_MARKS, True
    for key_node, value_node in node.items:
        key, value = _key(run, key_node, scope), run.value(value_node, scope)
        marks |= key.marks
        if not key.is_known:
            known = False
        elif node.unique_keys and key.data in attributes:
            raise HclError("Duplicate object attribute", "This attribute was already defined.", key_node.span)
        else:
            attributes[key.data] = value
    return object_of(attributes).marked(marks) if known else unknown()


def _key(run: Evaluation, node: Expression, scope: Scope) -> Value:
    match node:
        case syntax.Traversal(_, syntax.Variable() as root, steps):
            if len(leading_reference(root, steps).steps) == len(steps):
                detail = "Put a reference in parentheses, and a name that contains periods in quotes."
                raise HclError("Ambiguous attribute key", detail, node.span)
    key = run.value(node, scope)
    return required(key, STRING, node, "Null value as key" if key.is_null else "Incorrect key type", "A key")


def _template(run: Evaluation, node: syntax.Template, scope: Scope) -> Value:
    texts: list[str] = []
    marks, known = NO_MARKS, True
    for part in node.parts:
        value = run.value(part, scope)
        marks |= value.marks
        if not value.is_known:
            known = False
        elif (text := _text(run, value, part)) and known:
            texts.append(text)
    joined = _joined(texts, node)
    return (string(joined) if known else Value(STRING, Unknown(True, _safe_prefix(joined)))).marked(marks)


def _joined(texts: Sequence[str], node: Expression) -> str:
    if sum(map(len, texts)) > MAX_TEMPLATE_CHARACTERS:
        detail = f"A template may give at most {MAX_TEMPLATE_CHARACTERS:,} characters."
        raise HclError("String too long", detail, node.span)
    return "".join(texts)


def _text(run: Evaluation, value: Value, node: Expression) -> str:
    if value.is_null:
        detail = "The expression result is null. Cannot include a null value in a string template."
    else:
        try:
            return str(convert(value, STRING).data)
        except PathError as error:
            detail = f"Cannot include the given value in a string template: {error}."
    run.fail(HclError(_INVALID_INTERPOLATION, detail, node.span))
    return ""


def _safe_prefix(text: str) -> str:
    """The last character could combine with the unknown text after it, unless it is a separator."""
    prefix = unicodedata.normalize("NFC", text.encode()[:_MAX_PREFIX_BYTES].decode(errors="ignore"))
    if prefix.endswith(_SEPARATORS):
        return prefix
    while prefix and unicodedata.combining(prefix[-1]):
        prefix = prefix[:-1]
    return prefix[:-1]


def _template_for(run: Evaluation, node: syntax.TemplateFor, scope: Scope) -> Value:
    texts = run.value(node.loop, scope)
    if not texts.is_wholly_known:
        return unknown(STRING).marked(texts.marks)
    marks = texts.marks.union(*(text.marks for text in texts.data))
    return string(_joined([text.data for text in texts.data], node)).marked(marks)


_RULES: dict[type, Callable[[Evaluation, Any, Scope], Value]] = {
    syntax.BareKey: lambda run, node, scope: string(node.name),
    syntax.Binary: _binary,
    syntax.Call: calls.call,
    syntax.Conditional: _conditional,
    syntax.For: loops.for_expression,
    syntax.Interpolation: lambda run, node, scope: run.value(node.inner, scope),
    syntax.JsonString: lambda run, node, scope: run.value(node.template or template_of(node), scope),
    syntax.Literal: lambda run, node, scope: node.value,
    syntax.ObjectConstructor: _object,
    syntax.Parentheses: lambda run, node, scope: run.value(node.inner, scope),
    syntax.Splat: loops.splat,
    syntax.SplatItem: loops.splat_item,
    syntax.Template: _template,
    syntax.TemplateFor: _template_for,
    syntax.Traversal: _traversal,
    syntax.TupleConstructor: lambda run, node, scope: tuple_of([run.value(e, scope) for e in node.elements]),
    syntax.Unary: _unary,
    syntax.Variable: lambda run, node, scope: _resolve(node, (), scope)[0],
}


def _get_attribute(value: Value, name: str, span: Span) -> Value:
    type_ = value.type
    if isinstance(value.data, dict) and name in value.data:
        found: Value = value.data[name]
        return found.marked(value.marks)
    if value.is_null:
        detail = "This value is null, so it does not have any attributes."
        raise HclError("Attempt to get attribute from null value", detail, span)
    if isinstance(type_, ObjectType):
        if name in type_.attributes:
            return unknown(type_.attributes[name]).marked(value.marks)
        hint = "" if value.marks else did_you_mean(name, type_.attributes)
        detail = f'This object does not have an attribute named "{name}".{hint}'
        raise HclError(_UNSUPPORTED_ATTRIBUTE, detail, span)
    if isinstance(type_, MapType):
        if not value.is_known:
            return unknown(type_.element).marked(value.marks)
        hint = "" if value.marks else did_you_mean(name, value.data)
        detail = f'This map does not have an element with the key "{name}".{hint}'
        raise HclError("Missing map element", detail, span)
    if type_ is DYNAMIC:
        return value
    raise HclError(_UNSUPPORTED_ATTRIBUTE, _why_no_attributes(type_, name), span)


def _why_no_attributes(type_: Type, name: str) -> str:
    match type_:
        case Primitive():
            return f"Can't access attributes on a primitive-typed value ({type_.name})."
        case ListType(ObjectType()):
            return f"Can't access attributes on a list of objects. Did you mean [0].{name} or [*].{name}?"
        case SetType(ObjectType()):
            return f"Can't access attributes on a set of objects. Did you mean [*].{name}?"
    return "This value does not have any attributes."


def _get_index(value: Value, key: Value, span: Span) -> Value:
    type_ = value.type
    if value.is_null:
        raise HclError(
            "Attempt to index null value", "This value is null, so it does not have any indices.", span
        )
    if key.is_null:
        raise HclError(_INVALID_INDEX, "Can't use a null value as an indexing key.", span)
    if type_ is DYNAMIC or key.type is DYNAMIC:
        return unknown().marked(value.marks)
    if isinstance(type_, SetType):
        detail = "Elements of a set are identified only by their value. Use a for expression, or tolist()."
        raise HclError(_INVALID_INDEX, detail, span)
    if isinstance(type_, Primitive):
        raise HclError(_INVALID_INDEX, "This value does not have any indices.", span)
    try:
        key = convert(key, NUMBER if isinstance(type_, ListType | TupleType) else STRING)
        return _element(value, key).marked(value.marks)
    except PathError as error:
        reason = f": {error}" if error.message else ""
        raise HclError(_INVALID_INDEX, f"{_NO_SUCH_ELEMENT}{reason}.", span) from None


def _element(value: Value, key: Value) -> Value:
    type_, index = value.type, key.data
    if isinstance(type_, TupleType) and key.is_known:
        _check_position(index, len(type_.elements))
        return (value.data[index] if value.is_known else unknown(type_.elements[index])).marked(key.marks)
    if not value.is_known or not key.is_known:
        return unknown(type_.element if isinstance(type_, ListType | MapType) else DYNAMIC)
    if isinstance(type_, ListType):
        _check_position(index, len(value.data))
    elif index not in value.data:
        raise PathError("")
    found: Value = value.data[index]
    # OpenTofu drops the key's marks for an object, and a config may rely on that.
    return found if isinstance(type_, ObjectType) else found.marked(key.marks)


def _check_position(index: object, length: int) -> None:
    if not isinstance(index, int):
        raise PathError(
            "indexing a sequence requires a whole number, but the given index has a fractional part"
        )
    if index < 0:
        raise PathError("a negative number is not a valid index for a sequence")
    if length == 0:
        raise PathError("the collection has no elements")
    if index >= length:
        raise PathError("the given index is greater than or equal to the length of the collection")
