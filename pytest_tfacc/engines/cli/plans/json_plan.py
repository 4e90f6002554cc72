"""The documented JSON form of a plan, which `show -json` prints, read into a `Plan`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol, TypeAlias, get_args

from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.plans.json_values import marked, print_alike, read_path, read_value
from pytest_tfacc.model.actions import Event, Invocation, in_plan_order
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.deferrals import DeferralReason, format_pattern, parse_pattern
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.plan import Action, Change, DeferredChange, Plan
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Schema
from pytest_tfacc.values.types import DYNAMIC, Type, has_dynamic, type_from_json
from pytest_tfacc.values.value import Value

Json: TypeAlias = Mapping[str, Any]
TypedValues: TypeAlias = Callable[[str, Type], Iterable[Value]]
"""By address, exactly typed values that an object or an output may have had or will have, oldest first."""

_MAJOR_VERSION = "1"
"""A minor version only adds to the format."""
_ACTIONS: dict[tuple[str, ...], Action] = {
    ("no-op",): "no-op",
    ("create",): "create",
    ("read",): "read",
    ("update",): "update",
    ("delete",): "delete",
    ("forget",): "forget",
    ("delete", "create"): "replace",
    ("create", "delete"): "replace",
    ("forget", "create"): "replace",
    ("create", "forget"): "replace",
}

_EVENTS: dict[str, Event] = {event.title().replace("_", ""): event for event in get_args(Event)}


class SchemaSource(Protocol):
    def of(self, source: str, address: Address) -> Schema:
        """The schema of an object whose provider has the address `source`."""


def read_plan(document: Json, schemas: SchemaSource, typed: TypedValues = lambda *_: ()) -> Plan:
    """`document` comes from `load_json`, which keeps numbers exact."""
    version = str(document.get("format_version"))
    if version.partition(".")[0] != _MAJOR_VERSION:
        raise unreadable(f"It has format {version}, and only format {_MAJOR_VERSION} is known.")
    try:
        return _Reader(document, schemas, typed).plan()
    except KeyError as error:
        raise unreadable(f"A field {error} is missing.") from None
    except (PathError, ValueError) as error:
        raise unreadable(f"It holds a value that cannot be read: {error}.") from None


def prior_objects(document: Json) -> Iterator[Json]:
    """The objects of the refreshed state, as the plan prints them."""
    modules = [_prior_values(document).get("root_module") or {}]
    for module in modules:
        yield from (each for each in module.get("resources") or () if each["mode"] != "ephemeral")
        modules.extend(module.get("child_modules") or ())


def unreadable(reason: str) -> DiagnosticError:
    fix = "Use a release of the CLI that docs/engines.md names, or a newer pytest-tfacc."
    return DiagnosticError(
        [Diagnostic("the CLI's plan cannot be read", reason, code=Code.UNSUPPORTED, fix=fix)]
    )


class _Reader:
    def __init__(self, document: Json, schemas: SchemaSource, typed: TypedValues) -> None:
        self._document = document
        self._schemas = schemas
        self._typed = typed

    def plan(self) -> Plan:
        changes = (self._resource_change(each) for each in self._listed("resource_changes"))
        drift = (self._resource_change(each) for each in self._listed("resource_drift"))
        outputs = self._document.get("output_changes") or {}
        return Plan(
            # OpenTofu lists a deposed object that has vanished, with nothing before and nothing after.
            tuple(each for each in changes if not (each.before_value.is_null and each.after_value.is_null)),
            {name: self._output_change(name, outputs[name]) for name in sorted(outputs)},
            # A move, or a change of marks alone, is listed as drift too.
            tuple(each for each in drift if each.before_value != each.after_value),
            self._prior_state(),
            invocations=in_plan_order(map(self._invocation, self._document.get("action_invocations") or ())),
            deferred_changes=tuple(map(self._deferred, self._document.get("deferred_changes") or ())),
        )

    def _invocation(self, printed: Json) -> Invocation:
        address = _address(printed)
        block = self._schemas.of(printed["provider_name"], address).block
        values, unknown, sensitive = map(printed.get, ("config_values", "config_unknown", "config_sensitive"))
        config = block.mark_sensitive(read_value(values, unknown, sensitive, block.type))
        invocation = Invocation(str(address), config, block)
        if trigger := printed.get("lifecycle_action_trigger"):
            if (event := trigger["action_trigger_event"]) not in _EVENTS:
                raise unreadable(f"It holds an unknown event, {event}.")
            return replace(
                invocation,
                event=_EVENTS[event],
                triggered_by=str(parse_address(trigger["triggering_resource_address"])),
                position=(trigger["action_trigger_block_index"], trigger["actions_list_index"]),
            )
        return invocation

    def _deferred(self, printed: Json) -> DeferredChange:
        resource = printed["resource_change"]
        reason: DeferralReason = (
            printed["reason"] if printed["reason"] in get_args(DeferralReason) else "unknown"
        )
        if "[*]" not in resource["address"]:
            return DeferredChange(reason, self._resource_change(resource))
        address = parse_pattern(resource["address"])
        change = self._resource_change({**resource, "address": str(address)})
        return DeferredChange(reason, replace(change, address=format_pattern(address)))

    def _listed(self, section: str) -> list[Json]:
        listed = filter(_is_listed, self._document.get(section) or ())
        return sorted(listed, key=lambda each: (_address(each).sort_key, each.get("deposed", "")))

    def _resource_change(self, resource: Json) -> Change:
        address, change = _address(resource), resource["change"]
        block = self._schemas.of(resource["provider_name"], address).block
        before, after = (
            block.mark_sensitive(self._side(str(address), change, side, block.type))
            for side in ("before", "after")
        )
        action = _action(change)
        replace_paths = (read_path(steps, block.type) for steps in change.get("replace_paths") or ())
        moved_from = resource.get("previous_address")
        return Change(
            str(address),
            action,
            before,
            after,
            block,
            replace_paths=tuple(sorted(replace_paths, key=str)),
            create_before_destroy=action == "replace" and change["actions"][0] == "create",
            deposed=bool(resource.get("deposed")),
            moved_from=str(parse_address(moved_from)) if moved_from else None,
            importing=change.get("importing") is not None,
            before_identity_value=_identity(change.get("before_identity")),
            after_identity_value=_identity(change.get("after_identity")),
        )

    def _output_change(self, name: str, change: Json) -> Change:
        address = f"output.{name}"
        planned = (self._document.get("planned_values") or {}).get("outputs") or {}
        after = self._side(address, change, "after", _printed_type(planned.get(name) or {}))
        action = _action(change)
        before = after if action == "no-op" else self._side(address, change, "before", DYNAMIC)
        return Change(address, action, before, after)

    def _side(self, address: str, change: Json, side: str, type_: Type) -> Value:
        value = read_value(change.get(side), change.get(f"{side}_unknown"), False, type_)
        if has_dynamic(type_) and not value.is_null:
            # A change of type alone prints alike on both sides.
            alike = [each for each in self._typed(address, type_) if print_alike(each, value)] or [value]
            value = alike[0 if side == "before" else -1]
        return marked(value, change.get(f"{side}_sensitive"))

    def _prior_state(self) -> State:
        objects = [(each.get("deposed_key"), self._object(each)) for each in prior_objects(self._document)]
        outputs = {
            name: read_value(each.get("value"), False, each.get("sensitive"), _printed_type(each))
            for name, each in (_prior_values(self._document).get("outputs") or {}).items()
        }
        return State(
            (each for deposed, each in objects if not deposed),
            outputs,
            (each for deposed, each in objects if deposed),
        )

    def _object(self, printed: Json) -> ResourceObject:
        address = _address(printed)
        block = self._schemas.of(printed["provider_name"], address).block
        value = read_value(printed.get("values"), False, printed.get("sensitive_values"), block.type)
        return ResourceObject(
            address,
            block.mark_sensitive(value),
            block,
            frozenset(map(parse_address, printed.get("depends_on") or ())),
            tainted=bool(printed.get("tainted")),
            identity=from_python(printed["identity"]) if printed.get("identity") else None,
        )


def _address(resource: Json) -> Address:
    return parse_address(resource["address"])


def _prior_values(document: Json) -> Json:
    return (document.get("prior_state") or {}).get("values") or {}


def _printed_type(output: Json) -> Type:
    return type_from_json(output["type"]) if "type" in output else DYNAMIC


def _is_listed(resource: Json) -> bool:
    if resource["mode"] == ResourceMode.DATA:
        # A data source in a check block is read by every apply, which the CLI counts as no change.
        is_for_a_check = resource.get("action_reason") == "read_because_check_nested"
        return _action(resource["change"]) == "read" and not is_for_a_check
    return bool(resource["mode"] == ResourceMode.MANAGED)


def _action(change: Json) -> Action:
    if (actions := tuple(change["actions"])) not in _ACTIONS:
        raise unreadable(f"It holds an unknown action, {' then '.join(actions)}.")
    return _ACTIONS[actions]


def _identity(printed: Any) -> Value | None:
    return read_value(printed, False, False, DYNAMIC) if printed else None
