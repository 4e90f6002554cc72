"""A saved plan, as `show` prints it. A Go test puts this in its message when a plan is not empty."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from pytest_tfacc.engines.cli.notation import format_address
from pytest_tfacc.engines.reference.resident import SavedPlan
from pytest_tfacc.gotests.standin.output.reasons import action_reason
from pytest_tfacc.hcl.writing import expression
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.values.paths import AttributePath, Key
from pytest_tfacc.values.schema import Block, Nested
from pytest_tfacc.values.types import MapType
from pytest_tfacc.values.value import Value, null

_NO_CHANGES = """
No changes. Your infrastructure matches the configuration.

Terraform has compared your real infrastructure against your configuration
and found no differences, so no changes are needed.
"""
_OPENING = """
Terraform used the selected providers to generate the following execution
plan. Resource actions are indicated with the following symbols:
"""
_LEGEND = {
    "+": "create",
    "~": "update in-place",
    "-": "destroy",
    "-/+": "destroy and then create replacement",
    "+/-": "create replacement and then destroy",
    "<=": "read (data resources)",
}
_ACTIONS = {
    "create": ("+", "will be created"),
    "update": ("~", "will be updated in-place"),
    "delete": ("-", "will be destroyed"),
    "replace": ("-/+", "must be replaced"),
    "read": ("<=", "will be read during apply"),
    "forget": (".", "will no longer be managed by Terraform, but will not be destroyed"),
    "no-op": ("", "will be imported"),
}
_ALWAYS_SHOWN = ("id", "name", "tags")
_STEP = "    "
_NOTHING = null()


def plan_text(saved: SavedPlan) -> str:
    if not saved.has_changes:
        return _NO_CHANGES
    planned, signs, lines = saved.planned, set(), []
    for key, change in sorted(planned.changes.items(), key=lambda item: item[0].sort_key):
        address, origin = key.address, planned.origins.get(key.address)
        if change.action == "no-op" and not origin and address not in planned.imported:
            continue
        sign, words = _ACTIONS[change.action]
        sign, subject = "+/-" if change.creates_first else sign, format_address(address)
        if change.action == "no-op" and origin:
            subject, words = format_address(origin), f"has moved to {subject}"
        elif action_reason(key, change, saved) == "replace_because_tainted":
            words = f"is tainted, so {words}"
        signs.add(sign)
        kind = "data" if address.mode is ResourceMode.DATA else "resource"
        lines += [f"  # {subject} {words}", f'{sign:>3} {kind} "{address.type}" "{address.name}" {{']
        lines += _Diff(change.replace_paths).body(change.schema, change.before, change.after, (), _STEP)
        lines += ["    }", ""]
    text = ""
    if lines:
        legend = "".join(f"{sign:>3} {words}\n" for sign, words in _LEGEND.items() if sign in signs)
        text = (_OPENING + legend if legend else "") + "\nTerraform will perform the following actions:\n\n"
        text += "\n".join(lines) + f"\n{_totals(saved)}\n"
    if outputs := {name: each for name, each in planned.outputs.items() if each.action != "no-op"}:
        text += "\nChanges to Outputs:\n"
        for name, each in outputs.items():
            label = f"{name:<{max(map(len, outputs))}} = "
            text += "".join(
                f"{line}\n" for line in _Diff().value(label, each.before_value, each.after_value, (), "")
            )
    return text


def _totals(saved: SavedPlan) -> str:
    actions = [change.action for change in saved.plan.changes]
    added, changed, destroyed = (actions.count(action) for action in ("create", "update", "delete"))
    replaced, imported = actions.count("replace"), len(saved.planned.imported)
    imports = f"{imported} to import, " if imported else ""
    invoked = f" Actions: {len(saved.plan.invocations)} to invoke." if saved.plan.invocations else ""
    return (
        f"Plan: {imports}{added + replaced} to add, {changed} to change, {destroyed + replaced} to destroy."
        + invoked
    )


@dataclass(frozen=True)
class _Diff:
    forcing: tuple[AttributePath, ...] = ()

    def body(
        self, schema: Block, before: Value, after: Value, path: AttributePath, indent: str
    ) -> Iterator[str]:
        names = [name for name in sorted(schema.attributes) if not _both_null(before, after, name)]
        yield from self._entries({name: name for name in names}, before, after, path, indent, "attribute")
        hidden = 0
        for name, nested in sorted(schema.blocks.items()):
            for index, (old, new) in enumerate(_block_pairs(nested, _part(before, name), _part(after, name))):
                if old == new:
                    hidden += 1
                    continue
                inner = (*path, name) if nested.is_single else (*path, name, index)
                yield ""
                yield f"{indent}{_sign(old, new):>3} {name} {{{self._note((*path, name))}"
                yield from self.body(nested.block, old, new, inner, indent + _STEP)
                yield f"{indent}{_STEP}}}"
        if hidden:
            yield ""
            yield from _hidden(hidden, "block", indent)

    def value(
        self, label: str, before: Value, after: Value, path: AttributePath, indent: str
    ) -> Iterator[str]:
        head, note = f"{indent}{_sign(before, after):>3} {label}", self._note(path)
        tail = "," if not label else " -> null" if after.is_null and len(indent) <= len(_STEP) else ""
        shape = before if after.is_null or not after.is_known else after
        if before.marks or after.marks:
            yield f"{head}(sensitive value){tail}{note}"
        elif not isinstance(shape.data, dict | tuple) or not (
            before.is_null or type(before.data) is type(shape.data)
        ):
            shown = [_brief(each) for each in (before, after) if not each.is_null]
            yield f"{head}{' -> '.join(shown[:1] if before == after else shown)}{tail}{note}"
        else:
            opening, closing = "{}" if isinstance(shape.data, dict) else "[]"
            tail = tail if after.is_known else f" -> (known after apply){tail}"
            lines = list(
                self._inside(before, after if after.is_known else _NOTHING, shape, path, indent + _STEP)
            )
            if lines:
                yield from (f"{head}{opening}{note}", *lines, f"{indent}{_STEP}{closing}{tail}")
            else:
                yield f"{head}{opening}{closing}{tail}{note}"

    def _inside(
        self, before: Value, after: Value, shape: Value, path: AttributePath, indent: str
    ) -> Iterator[str]:
        if isinstance(shape.data, dict):
            is_map = isinstance(shape.type, MapType)
            keys = sorted({*(before.data or ()), *(after.data or ())})
            labels = {
                Key(key) if is_map else key: json.dumps(key, ensure_ascii=False) if is_map else key
                for key in keys
                if not _both_null(before, after, key)
            }
            yield from self._entries(
                labels, before, after, path, indent, "element" if is_map else "attribute"
            )
            return
        for old, new in _aligned(before.data or (), after.data or ()):
            yield from self.value("", old, new, (*path, -1), indent)

    def _entries(
        self, labels: dict[str, str], before: Value, after: Value, path: AttributePath, indent: str, noun: str
    ) -> Iterator[str]:
        width, hidden = max(map(len, labels.values()), default=0), 0
        for name, label in labels.items():
            old, new = _part(before, name), _part(after, name)
            if (
                old == new
                and old.marks == new.marks
                and not (label in _ALWAYS_SHOWN or path[-1:] == ("tags",))
            ):
                hidden += 1
            else:
                yield from self.value(f"{label:<{width}} = ", old, new, (*path, name), indent)
        yield from _hidden(hidden, noun, indent)

    def _note(self, path: AttributePath) -> str:
        return " # forces replacement" if path in self.forcing else ""


def _part(value: Value, name: str) -> Value:
    found: Value = value.data.get(name, _NOTHING) if isinstance(value.data, dict) else _NOTHING
    return _NOTHING if found.is_null else found.marked(value.marks)


def _both_null(before: Value, after: Value, name: str) -> bool:
    return _part(before, name).is_null and _part(after, name).is_null


def _block_pairs(nested: Nested, before: Value, after: Value) -> Iterator[tuple[Value, Value]]:
    old, new = (
        tuple(each.marked(side.marks) for _, each in nested.objects(side) if not each.is_null)
        for side in (before, after)
    )
    return _aligned(old, new)


def _aligned(before: tuple[Value, ...], after: tuple[Value, ...]) -> Iterator[tuple[Value, Value]]:
    for _, start, end, new_start, new_end in SequenceMatcher(
        None, before, after, autojunk=False
    ).get_opcodes():
        old, new = before[start:end], after[new_start:new_end]
        if len(old) == len(new):
            yield from zip(old, new, strict=True)
        else:
            yield from (*((each, _NOTHING) for each in old), *((_NOTHING, each) for each in new))


def _sign(before: Value, after: Value) -> str:
    if before == after and before.marks == after.marks:
        return ""
    return "+" if before.is_null else "-" if after.is_null else "~"


def _brief(value: Value) -> str:
    if not value.is_known:
        return "(known after apply)"
    return "(...)" if isinstance(value.data, dict | tuple) else expression(value)


def _hidden(count: int, noun: str, indent: str) -> Iterator[str]:
    if count:
        yield f"{indent}{_STEP}# ({count} unchanged {noun}{'s' if count > 1 else ''} hidden)"
