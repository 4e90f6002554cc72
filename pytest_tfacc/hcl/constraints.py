"""Type constraints, such as `list(object({ size = optional(number, 10) }))`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError, did_you_mean
from pytest_tfacc.hcl.evaluator import evaluate_constant
from pytest_tfacc.hcl.parser import parse_string_content
from pytest_tfacc.hcl.static import as_list, as_map
from pytest_tfacc.hcl.syntax import Expression
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError, Step
from pytest_tfacc.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListType,
    MapType,
    ObjectType,
    SetType,
    TupleType,
    Type,
)
from pytest_tfacc.values.value import Unknown, Value, object_of, tuple_of

_PRIMITIVES = {"string": STRING, "number": NUMBER, "bool": BOOL, "any": DYNAMIC}
_COLLECTIONS: dict[str, type[ListType | SetType | MapType]] = {
    "list": ListType,
    "set": SetType,
    "map": MapType,
}
_EXAMPLES = {
    "list": "list(string)",
    "set": "set(string)",
    "map": "map(string)",
    "object": "object({ name = string })",
    "tuple": "tuple([string, number])",
}


@dataclass(frozen=True)
class Constraint:
    type: Type
    defaults: Mapping[str, Value] = field(default_factory=dict)
    """For the optional attributes of an object."""
    inner: Mapping[Step | None, "Constraint"] = field(default_factory=dict)
    """Those that have defaults somewhere: by attribute, by position, or under `None` for every element."""

    def apply(self, value: Value) -> Value:
        """Fills in the defaults and converts. Raises `PathError`."""
        return convert(self._with_defaults(value), self.type)

    def apply_late_defaults(self, value: Value) -> Value:
        """Converts, and only then fills in the defaults, as `convert()` does. Raises `PathError`."""
        return self._with_defaults(convert(value, self.type))

    def _with_defaults(self, value: Value) -> Value:
        if not (self.defaults or self.inner) or not isinstance(value.data, tuple | dict):
            return value
        if isinstance(value.data, tuple):
            filled = tuple_of(self._fill(index, element) for index, element in enumerate(value.data))
        else:
            attributes = dict(value.data)
            for name, default in self.defaults.items():
                attributes[name] = _or_default(attributes.get(name), default)
            filled = object_of({name: self._fill(name, element) for name, element in attributes.items()})
        if isinstance(value.type, ListType | SetType | MapType) and value.data:
            with suppress(PathError):
                filled = convert(filled, type(value.type)(DYNAMIC))
        return filled.marked(value.marks) if filled.data else value

    def _fill(self, step: Step, value: Value) -> Value:
        inner = self.inner.get(step) or self.inner.get(None)
        return inner._with_defaults(value) if inner else value


def _or_default(given: Value | None, default: Value) -> Value:
    if given is None or given.is_null:
        return default
    if not given.is_known and given.type is not DYNAMIC and not default.is_null:
        return Value(given.type, Unknown(True, given.data.prefix), given.marks)
    return given


def type_constraint(expression: Expression) -> Constraint:
    if isinstance(expression, syntax.JsonString):
        expression = parse_string_content(expression)
    elif isinstance(expression, syntax.Literal) and expression.value.type is STRING:
        detail = "Write the type without quotes, as in string or list(string)."
        raise HclError("Invalid quoted type constraints", detail, expression.span)
    if isinstance(expression, syntax.Variable) and expression.name in ("list", "map"):
        # A shorthand from before element types, allowed only as the whole constraint.
        return Constraint(_COLLECTIONS[expression.name](DYNAMIC))
    return strict_constraint(expression)


def _invalid(detail: str, node: Expression) -> HclError:
    return HclError("Invalid type specification", detail, node.span)


def _malformed(name: str, node: Expression) -> HclError:
    return _invalid(f"The {name} type constructor requires one argument, as in {_EXAMPLES[name]}.", node)


def strict_constraint(node: Expression) -> Constraint:
    """Without the older forms that a variable's type may take."""
    if isinstance(node, syntax.JsonString):
        node = parse_string_content(node)
    if not isinstance(node, syntax.Variable | syntax.Call):
        raise _invalid("A type is a keyword such as string, or a constructor such as list(string).", node)
    name = node.name
    if name in _PRIMITIVES:
        if isinstance(node, syntax.Call):
            raise _invalid(f'The type keyword "{name}" does not expect arguments.', node)
        return Constraint(_PRIMITIVES[name])
    if name == "optional":
        raise _invalid('Keyword "optional" is valid only as a modifier for object type attributes.', node)
    if name not in _EXAMPLES:
        hint = did_you_mean(name, [*_PRIMITIVES, *_EXAMPLES])
        raise _invalid(f'The keyword "{name}" is not a valid type specification.{hint}', node)
    if not isinstance(node, syntax.Call) or len(node.arguments) != 1:
        raise _malformed(name, node)
    if name in _COLLECTIONS:
        element = strict_constraint(node.arguments[0])
        return Constraint(_COLLECTIONS[name](element.type), inner=_having_defaults({None: element}))
    return _object(node.arguments[0]) if name == "object" else _tuple(node.arguments[0])


def _having_defaults(inner: Mapping[Step | None, Constraint]) -> dict[Step | None, Constraint]:
    return {step: constraint for step, constraint in inner.items() if constraint.defaults or constraint.inner}


def _tuple(node: Expression) -> Constraint:
    nodes = as_list(node)
    if nodes is None:
        raise _malformed("tuple", node)
    elements = list(map(strict_constraint, nodes))
    type_ = TupleType(tuple(element.type for element in elements))
    return Constraint(type_, inner=_having_defaults(dict(enumerate(elements))))


def _object(node: Expression) -> Constraint:
    items = as_map(node)
    if items is None:
        raise _malformed("object", node)
    inner: dict[Step | None, Constraint] = {}
    types, defaults, optional = {}, {}, set()
    for key, specification in items:
        if not isinstance(key, syntax.BareKey):
            raise _invalid("Object constructor map keys must be attribute names.", key)
        if key.name in types:
            raise _invalid("Object constructor map keys must be unique.", key)
        arguments = [specification]
        if isinstance(specification, syntax.Call) and specification.name == "optional":
            optional.add(key.name)
            arguments = specification.arguments
            if len(arguments) not in (1, 2):
                raise _invalid(
                    "optional takes the attribute's type, and perhaps a default value.", specification
                )
        inner[key.name] = strict_constraint(arguments[0])
        types[key.name] = inner[key.name].type
        if len(arguments) == 2:
            defaults[key.name] = _default(arguments[1], types[key.name])
    type_ = ObjectType(dict(sorted(types.items())), frozenset(optional))
    return Constraint(type_, defaults, _having_defaults(inner))


def _default(node: Expression, type_: Type) -> Value:
    try:
        return convert(evaluate_constant(node), type_)
    except PathError as error:
        detail = f"This default value is not compatible with the attribute's type constraint: {error}."
        raise HclError("Invalid default value for optional attribute", detail, node.span) from None
