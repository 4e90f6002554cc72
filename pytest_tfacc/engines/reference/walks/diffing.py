"""Plans one object: what its provider wants to do, and whether that is allowed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pytest_tfacc.engines.objchange.proposal import as_configured, ignore_paths, propose
from pytest_tfacc.engines.objchange.shapes import marked_like
from pytest_tfacc.engines.objchange.validity import plan_violations, write_only_violations
from pytest_tfacc.engines.objchange.violations import VALID_PLAN, Violation
from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.state.upgrading import upgraded_if_needed
from pytest_tfacc.engines.reference.walks.changes import PlannedChange, is_equal
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.model.plan import Action
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value, deep_unmarked, null
from pytest_tfacc.values.walk import sensitive_paths, value_at


def plan_object(
    instance: Instance, config: Value, stored: Stored | None, *, force_replace: bool = False
) -> PlannedChange:
    stored = stored and upgraded_if_needed(instance.session, instance.subject, stored)
    instance.validate(config)
    schema, nothing = instance.schema, null(instance.schema.type)
    kept = stored if stored and not stored.tainted else None
    prior = kept.value if kept else nothing
    wanted = _ignoring(instance.resource, prior, config, partial(as_configured, schema))
    reply = _ask(
        instance, prior, wanted, kept.private if kept else b"", kept.identity_value if kept else None
    )
    _judge(instance, reply, prior, wanted)
    # SDKv2 may bring back, as a default or a normalized form, a change that was to be ignored.
    planned = _ignoring(instance.resource, prior, reply.value) if reply.legacy_type_system else reply.value
    forcing = tuple(_forcing_paths(instance, reply, prior, planned)) if kept else ()
    after = marked_like(schema, planned, wanted)
    action: Action
    if kept is None:
        action = "replace" if stored else "create"
    elif forcing or force_replace:
        action = "replace"
        reply = _ask(instance, nothing, config, reply.private, reply.identity, quiet=True)
        after = marked_like(schema, reply.value, wanted)
        if after.is_null:
            _judge(instance, reply, nothing, config)
    elif is_equal(prior, planned) and set(sensitive_paths(prior)) == set(sensitive_paths(after)):
        action = "no-op"
    else:
        action = "update"
    return PlannedChange(
        action,
        stored.value if stored else nothing,
        after,
        schema,
        instance.binding.provider,
        reply.private,
        reply.identity,
        forcing,
        legacy_type_system=reply.legacy_type_system,
    )


def plan_deletion(session: Session, subject: Subject, stored: Stored) -> PlannedChange:
    slot, nothing, private = session.pool.slot(stored.provider), null(stored.value.type), stored.private
    identity = None
    if slot.schemas.plans_destroy:
        arguments = stored.type_name, stored.value, nothing, nothing, private, stored.identity_value
        reply = session.ask("plan", subject, lambda: session.provider(slot, subject).plan(*arguments))
        if not (reply.value.is_null or reply.deferred):
            raise subject.error(*VALID_PLAN.report([Violation((), "planned a non-null destroy value")]))
        private, identity = reply.private, reply.identity
    return PlannedChange(
        "delete", stored.value, nothing, stored.schema.block, stored.provider, private, identity
    )


def _ignoring(
    resource: Resource, prior: Value, value: Value, if_all: Callable[[Value], Value] = deep_unmarked
) -> Value:
    if prior.is_null:
        return value
    if resource.lifecycle.ignore_all:
        return if_all(prior)
    return ignore_paths(prior, value, (path for path, _ in resource.lifecycle.ignore_changes))


def _ask(
    instance: Instance,
    prior: Value,
    config: Value,
    private: bytes,
    identity: Value | None,
    *,
    quiet: bool = False,
) -> Reply:
    """`quiet` is for a second question about one change, whose warnings would repeat the first's."""

    def call() -> Reply:
        proposed = propose(instance.schema, prior, config)
        provider = instance.session.provider(instance.slot, instance.subject)
        reply = provider.plan(instance.address.type, prior, proposed, config, private, identity)
        return replace(reply, diagnostics=()) if quiet and not reply.failed else reply

    return instance.session.ask("plan", instance.subject, call)


def _judge(instance: Instance, reply: Reply, prior: Value, config: Value) -> None:
    if reply.deferred:
        return
    schema = instance.schema
    planned = marked_like(schema, reply.value, config)
    violations = plan_violations(schema, prior, config, planned)
    if (
        violations
        and reply.legacy_type_system
        and not planned.is_null
        and not write_only_violations(schema, planned)
    ):
        instance.session.forgive(
            instance.subject, VALID_PLAN.report(each for each in violations if not each.is_default)
        )
    elif violations:
        raise instance.subject.error(*VALID_PLAN.report(violations))


def _forcing_paths(instance: Instance, reply: Reply, prior: Value, planned: Value) -> Iterator[AttributePath]:
    """A provider may name paths that did not change, and those force nothing."""
    for path in dict.fromkeys(reply.requires_replace):
        before, after = value_at(prior, path), value_at(planned, path)
        attribute = instance.schema.attribute_at(path)
        if before is None and after is None and not _is_beyond_what_is_known(planned, path):
            violation = Violation(path, "replacement is required for a non-existent attribute path")
            raise instance.subject.error(*VALID_PLAN.report([violation]))
        unchanged = is_equal(before or null(), after or null())
        if not unchanged or _is_beyond_what_is_known(planned, path) or (attribute and attribute.write_only):
            yield path


def _is_beyond_what_is_known(value: Value, path: AttributePath) -> bool:
    holders = (value_at(value, path[:length]) for length in range(len(path)))
    return any(holder is not None and not holder.is_known for holder in holders)
