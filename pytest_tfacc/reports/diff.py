"""Plans and changes, laid out as Terraform prints them."""

import difflib
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pytest_tfacc.model.actions import Invocation
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.plan import Change, Paths, Plan
from pytest_tfacc.reports.values import format_pair, format_value, quote
from pytest_tfacc.values.paths import AttributePath, covers, format_path
from pytest_tfacc.values.schema import Block, Nested, Nesting
from pytest_tfacc.values.types import MapType
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.walk import value_at

_INDENT = "    "
_ALWAYS_SHOWN = ("id", "name")
_FORCES = " # forces replacement"
_ACTIONS = {
    "create": ("+", "will be created"),
    "update": ("~", "will be updated in-place"),
    "replace": ("-/+", "must be replaced"),
    "delete": ("-", "will be destroyed"),
    "read": ("<=", "will be read during apply"),
    "forget": (".", "will be removed from the state, but not destroyed"),
    "no-op": (" ", "has no changes"),
}


def format_plan(plan: Plan) -> str:
    """The plan as Terraform would show it, with sensitive values hidden."""
    parts = [
        *map(format_change, plan.pending),
        *map(_format_invocation, plan.invocations),
        *(f"# {label} is deferred ({reason})" for label, reason in plan.deferred.items()),
    ]
    return "\n\n".join(parts) or "No changes."


def _format_invocation(invocation: Invocation) -> str:
    address = Address.parse(invocation.address)
    body = _Diff(()).body(null(), invocation.config_value, (), invocation.schema)
    return "\n".join(
        [
            f"# {invocation.address} will be invoked {invocation.occasion}",
            f"  action {quote(address.type)} {quote(address.name)} {{",
            *_indented(body),
            "  }",
        ]
    )


def format_change(change: Change, heading: str | None = None) -> str:
    symbol, description = _ACTIONS[change.action]
    diff = _Diff(change.replace_paths)
    if change.schema is None:
        return "\n".join(diff.entry(f"{change.address} = ", change.before_value, change.after_value, ()))
    if change.action == "replace" and change.create_before_destroy:
        symbol = "+/-"
    address = Address.parse(change.address)
    keyword = "data" if address.mode is ResourceMode.DATA else "resource"
    after = change.before_value if change.action == "forget" else change.after_value
    margin = " " * len(symbol)
    body = [*diff.body(change.before_value, after, (), change.schema), *_sensitivity_notes(change)]
    forcing = forcing_paths(change)
    # A path into a set, or to a value that looks unchanged, has no line to be noted on.
    is_noted = sum(_FORCES in line for line in body) >= len(forcing)
    return "\n".join(
        [
            f"# {change.label} {heading or description}",
            *([] if is_noted else [f"# (forced by {', '.join(forcing)})"]),
            f"{symbol} {keyword} {quote(address.type)} {quote(address.name)} {{",
            *(f"{margin}   {line}" for line in body),
            f"{margin} }}",
        ]
    )


def forcing_paths(change: Change) -> list[str]:
    """The attributes that force a replacement. A path ends at a sensitive value, whose keys are secret."""

    def shown(path: AttributePath) -> AttributePath:
        for outer in (path[:length] for length in range(1, len(path))):
            if any(
                (value_at(side, outer) or null()).marks for side in (change.before_value, change.after_value)
            ):
                return outer
        return path

    return list(Paths.of(map(shown, change.replace_paths))) if change.action == "replace" else []


def _sensitivity_notes(change: Change) -> Iterator[str]:
    for path in change.remarked if change.action == "update" else ():
        now = (value_at(change.after_value, path) or null()).is_sensitive
        yield f"  # {format_path(path)} {'becomes' if now else 'is no longer'} sensitive"


@dataclass(frozen=True)
class _Diff:
    replace_paths: tuple[AttributePath, ...]

    def body(self, before: Value, after: Value, path: AttributePath, block: Block | None) -> Iterator[str]:
        """The entries of an object or a map. Those that stay as they are, are only counted."""
        nested_blocks = block.blocks if block else {}
        is_map = isinstance(before.type, MapType) or isinstance(after.type, MapType)
        names = sorted({str(step) for side in (before, after) for step, _ in side.children()})
        pairs = {name: (_entry(before, name), _entry(after, name)) for name in names}
        differing = [name for name, (old, new) in pairs.items() if _differs(old, new)]
        if is_map:
            differing += [
                name for name in names if name not in differing and _only_one_has(before, after, name)
            ]
        context = [name for name in _ALWAYS_SHOWN if block and name in pairs and not pairs[name][0].is_null]
        shown = [name for name in names if name not in nested_blocks and name in (*differing, *context)]
        labels = {name: quote(name) if is_map or not name.isidentifier() else name for name in shown}
        width = max(map(len, labels.values()), default=0)
        for name in shown:
            yield from self.entry(f"{labels[name]:<{width}} = ", *pairs[name], (*path, name))
        hidden = sum(name not in (*differing, *shown) and _has_content(pairs[name][0]) for name in names)
        if hidden:
            noun = "element" if is_map else "attribute"
            yield f"  # ({hidden} unchanged {noun}{'s' * (hidden > 1)} hidden)"
        for name in differing:
            if name in nested_blocks:
                yield from self._blocks(name, nested_blocks[name], *pairs[name], (*path, name))

    def entry(
        self, lead: str, before: Value, after: Value, path: AttributePath, end: str = ""
    ) -> Iterator[str]:
        symbol = _symbol(before, after)
        if symbol == " " or not _opens(before, after):
            yield f"{symbol} {lead}{_on_one_line(symbol, before, after)}{end}{self._note(path, symbol)}"
            return
        if isinstance(before.data, dict) or isinstance(after.data, dict):
            brackets, inside = "{}", self.body(before, after, path, None)
        else:
            brackets, inside = "[]", self._elements(before, after, path)
        yield f"{symbol} {lead}{brackets[0]}{self._note(path)}"
        yield from _indented(inside)
        yield f"  {brackets[1]}{end}"

    def _elements(self, before: Value, after: Value, path: AttributePath) -> Iterator[str]:
        for index, old, new in _aligned(before, after):
            yield from self.entry("", old, new, (*path, index), end=",")

    def _blocks(
        self, name: str, nested: Nested, before: Value, after: Value, path: AttributePath
    ) -> Iterator[str]:
        if before.marks or after.marks or not after.is_known:
            yield from self.entry(f"{name} = ", before, after, path)
            return
        for label, steps, old, new in _block_pairs(nested, before, after):
            if _differs(old, new):
                yield f"{_symbol(old, new)} {name}{label} {{{self._note(path) or self._note((*path, *steps))}"
                hidden = old.marks or new.marks or not new.is_known
                inside = (
                    self.entry("", old, new, ())
                    if hidden
                    else self.body(old, new, (*path, *steps), nested.block)
                )
                yield from _indented(inside)
                yield "  }"

    def _note(self, path: AttributePath, symbol: str | None = None) -> str:
        """A value shown on one line, which is when `symbol` is given, also stands for what is inside it."""
        forces = path in self.replace_paths or (
            symbol and any(covers(path, each) for each in self.replace_paths)
        )
        return _FORCES if forces and path and symbol != " " else ""


def _block_pairs(
    nested: Nested, before: Value, after: Value
) -> list[tuple[str, AttributePath, Value, Value]]:
    if nested.is_single:
        return [("", (), before, after)]
    if nested.nesting is Nesting.MAP:
        keys = sorted({str(key) for side in (before, after) for key, _ in side.children()})
        return [(f" {quote(key)}", (key,), _entry(before, key), _entry(after, key)) for key in keys]
    if nested.nesting is Nesting.SET:
        return [("", (index,), old, new) for index, old, new in _aligned(before, after)]
    by_position = itertools.zip_longest(before.elements, after.elements, fillvalue=null())
    return [("", (index,), old, new) for index, (old, new) in enumerate(by_position)]


def _aligned(before: Value, after: Value) -> Iterator[tuple[int, Value, Value]]:
    """Each element beside its counterpart, or beside null where it has none."""
    old, new = list(before.elements), list(after.elements)
    for kind, old_start, old_end, new_start, new_end in difflib.SequenceMatcher(None, old, new).get_opcodes():
        removed, added = old[old_start:old_end], new[new_start:new_end]
        if kind == "equal" or (len(removed) == len(added) and all(map(_is_shown_as_pair, removed, added))):
            yield from zip(itertools.count(new_start), removed, added)
        else:
            yield from ((index, value, null()) for index, value in enumerate(removed, old_start))
            yield from ((index, null(), value) for index, value in enumerate(added, new_start))


def _is_shown_as_pair(old: Value, new: Value) -> bool:
    """On lines of their own, two long values could be cut to the same text."""
    return isinstance(old.data, dict) or format_value(old) == format_value(new)


def _entry(container: Value, name: str) -> Value:
    found: Value = container.data.get(name, null()) if isinstance(container.data, dict) else null()
    return found


def _only_one_has(before: Value, after: Value, key: str) -> bool:
    return sum(isinstance(side.data, dict) and key in side.data for side in (before, after)) == 1


def _differs(before: Value, after: Value) -> bool:
    return not (before.is_null and after.is_null) and (before != after or not after.is_wholly_known)


def _has_content(value: Value) -> bool:
    return not value.is_null and value.data != ()


def _symbol(before: Value, after: Value) -> str:
    if not _differs(before, after):
        return " "
    return "+" if before.is_null else "-" if after.is_null else "~"


def _opens(before: Value, after: Value) -> bool:
    """Whether the change is shown element by element."""
    shapes = {type(side.data) for side in (before, after) if not side.is_null}
    return (
        shapes in ({dict}, {tuple}) and bool(before.data or after.data) and not (before.marks or after.marks)
    )


def _on_one_line(symbol: str, before: Value, after: Value) -> str:
    if before.marks or after.marks:
        return format_value(before if before.marks else after)
    if symbol == "~":
        old, new = format_pair(before, after)
        return f"{old} -> {new}" + " # only its type changes" * (old == new and after.is_wholly_known)
    if symbol == "-" and before.data in ("", (), {}):
        return f"{format_value(before)} -> null"
    return format_value(before if symbol == "-" else after)


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (_INDENT + line for line in lines)
