"""Runs `list` blocks. As in Terraform, only what they refer to is planned, and without a refresh."""

import contextlib
import itertools
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.objchange.shapes import empty_object
from pytest_tfacc.engines.reference.config import queries
from pytest_tfacc.engines.reference.config.declarations import Resource
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.layout import lay_out
from pytest_tfacc.engines.reference.config.loading import check_root_values, root_values
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import config_error, suggest
from pytest_tfacc.engines.reference.program import Binding, Program
from pytest_tfacc.engines.reference.scheduling import Task
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Store
from pytest_tfacc.engines.reference.walks.base import Validation
from pytest_tfacc.engines.reference.walks.changes import Planned
from pytest_tfacc.engines.reference.walks.instance import Instance
from pytest_tfacc.engines.reference.walks.planning import Options, Planner
from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.listings import DEFAULT_LIMIT, Listing, ListResult
from pytest_tfacc.providers.replies import Reply
from pytest_tfacc.values.schema import Attribute, Block, Nested, Nesting, Schema
from pytest_tfacc.values.types import BOOL, DYNAMIC, NUMBER
from pytest_tfacc.values.value import Value, deep_unmarked, object_of, string, tuple_of

_MOST_DRAINED = 100
"""Events that are read past the limit. Cancelling at once would leave it to chance which calls are made."""
_LARGEST_LIMIT = 2**63 - 1


class _QueryProgram(Program):
    def _bind(self, resource: Resource) -> Binding:
        if resource.address.mode is not ResourceMode.LIST:
            return super()._bind(resource)
        key = self.providers.resolve(resource.module, resource.provider, resource.span)
        lists, type_name = self._session.pool.slot(key).schemas.lists, resource.address.type
        if type_name not in lists:
            detail = f'The provider {key.name} does not support list resource "{type_name}".'
            raise config_error("Invalid list resource", detail, resource.span, suggest(type_name, lists))
        block = lists[type_name].block
        is_required = any(each.required for each in block.attributes.values())
        config = {"config": Nested(Nesting.SINGLE, block, min_items=int(is_required))}
        arguments = {
            "include_resource": Attribute(BOOL, optional=True),
            "limit": Attribute(NUMBER, optional=True),
        }
        header = resource.span or resource.body.span
        layout = lay_out(resource.body, header, Block(arguments, config), queries.META_ARGUMENTS)
        return Binding(key, Schema(Block({"data": Attribute(DYNAMIC, computed=True)}, config)), layout)


class _List:
    """One instance of a `list` block, with its arguments evaluated."""

    def __init__(self, instance: Instance) -> None:
        self._instance, self._layout = instance, instance.binding.layout
        self._arguments = decode(self._layout, instance.scope).data
        self._schema = instance.schema.blocks["config"].block
        given = self._arguments["config"]
        self.config = empty_object(self._schema) if given.is_null else given
        # A provider's paths start inside `config`.
        self._subject = Subject(
            str(instance.address), next(iter(self._layout.blocks.get("config", ())), self._layout)
        )

    def validate(self) -> None:
        self._limit()
        self._argument("include_resource")
        slot, type_name = self._instance.slot, self._instance.address.type
        self._instance.session.ask(
            "plan", self._subject, lambda: slot.process.validate_list(type_name, self.config)
        )

    def run(self) -> Listing:
        instance, type_name = self._instance, self._instance.address.type
        for name, value in self._arguments.items():
            if not value.is_wholly_known:
                fix = "Apply what it refers to in an earlier step."
                detail = f'The "{name}" of {instance.address} cannot be determined until apply.'
                raise config_error("config is not known", detail, self._layout.span_at((name,)), fix)
        self.validate()
        identity = instance.slot.process.identity_schemas.get(type_name)
        if identity is None or type_name not in instance.slot.schemas.types[ResourceMode.MANAGED]:
            fix = "A list resource needs a managed resource of the same name, with an identity."
            raise self._subject.error(
                Diagnostic(f"Identity schema not found for resource type {type_name}", fix=fix)
            )
        results: list[ListResult] = []
        limit, include_resource = self._limit(), self._argument("include_resource") is True
        instance.session.ask("list", self._subject, lambda: self._receive(results, include_resource, limit))
        return Listing(
            address=instance.address,
            results=tuple(results),
            config=self._schema.mark_sensitive(self.config),
            config_schema=self._schema,
            include_resource=include_resource,
            limit=limit,
            identity_version=identity.version,
        )

    def _receive(self, results: list[ListResult], include_resource: bool, limit: int) -> Reply:
        slot, type_name = self._instance.slot, self._instance.address.type
        schema = slot.schemas.types[ResourceMode.MANAGED][type_name].block
        diagnostics: list[Diagnostic] = []
        stream = slot.process.list_(type_name, self.config, include_resource=include_resource, limit=limit)
        with contextlib.closing(stream) as events:
            while len(results) < limit and (event := next(events, None)):
                diagnostics += event.diagnostics
                if event.identity is None and not diagnostics:
                    diagnostics.append(
                        Diagnostic(f"missing identity data in ListResource event for {type_name}")
                    )
                if any(each.is_error for each in diagnostics):
                    return Reply(diagnostics=tuple(diagnostics))
                if event.identity is not None:
                    results.append(
                        ListResult(event.display_name, event.identity, schema.mark_sensitive(event.value))
                    )
            for _ in itertools.islice(events, _MOST_DRAINED if limit else 0):
                pass
        return Reply(diagnostics=tuple(diagnostics))

    def _argument(self, name: str) -> object:
        """Its data, or `None` if it is left out or not known yet."""
        value = self._arguments[name]
        if name in self._layout.attributes and value.is_null:
            detail = f'The given "{name}" argument value is null.'
            raise config_error(f'Invalid "{name}" argument', detail, self._layout.span_at((name,)))
        return value.data if value.is_known else None

    def _limit(self) -> int:
        limit = self._argument("limit")
        if limit is None:
            return DEFAULT_LIMIT
        if not isinstance(limit, int) or limit > _LARGEST_LIMIT:
            raise self._bad_limit("value must be a whole number")
        if limit < 0:
            raise self._bad_limit("must be greater than or equal to zero")
        return limit

    def _bad_limit(self, reason: str) -> Exception:
        detail = f'The given "limit" argument value is unsuitable: {reason}.'
        return config_error("Invalid limit argument", detail, self._layout.span_at(("limit",)))


class _QueryValidation(Validation):
    def visit_resource(self, resource: Resource) -> None:
        if resource.address.mode is not ResourceMode.LIST:
            super().visit_resource(resource)
            return
        for instance in self.instances_of(resource):
            _List(instance).validate()


class _Querier(Planner):
    def __init__(self, session: Session, planned: Planned) -> None:
        super().__init__(session, planned, Options(refresh=False))
        self.found: list[tuple[Listing, ProviderKey]] = []

    def visit_resource(self, resource: Resource) -> list[Task]:
        if resource.address.mode is not ResourceMode.LIST:
            return super().visit_resource(resource)
        return [
            Task(partial(self._list, each), each.subject.address, each.address.sort_key)
            for each in self.instances_of(resource)
        ]

    def _list(self, instance: Instance) -> None:
        listing = _List(instance).run()
        self.found.append((listing, instance.binding.provider))
        instance.publish(_as_referred_to(listing))


def run_query(session: Session, config: Configuration, store: Store) -> list[tuple[Listing, ProviderKey]]:
    """Gives each listing with its provider configuration, which stays configured."""
    root, own_providers = queries.load_with_queries(config, session.context.launcher.workdir)
    inputs = root_values(root, config)
    check_root_values(root, config, inputs)
    program = _QueryProgram(session, root, inputs, ())
    _QueryValidation(session, program, None).validate()
    program.nodes = program.closure(queries.list_blocks(root))
    for module in root.tree():
        module.moves.clear()  # The apply that made the state has carried them out.
    needed = {
        key: each for key, each in store.objects.items() if root.resource_at(key.address) in program.nodes
    }
    querier = _Querier(session, Planned(program, config.release, datetime.now(UTC), Store(needed)))
    querier.plan()
    # A provider block with arguments in the query is not the one that made the objects.
    foreign = {
        program.providers.keys[block]
        for block in own_providers
        if (body := block.body.content({})).blocks or body.attributes
    }
    return [
        (listing if key in foreign else replace(listing, peers=_peers(listing, key, store)), key)
        for listing, key in sorted(querier.found, key=lambda each: each[0].address.sort_key)
    ]


def listable(session: Session, store: Store) -> Mapping[str, tuple[str, Block]]:
    found = {}
    for key, stored in store.objects.items():
        provider = stored.provider
        if key.address.mode is not ResourceMode.MANAGED or key.deposed or provider.module:
            continue
        if schema := session.pool.slot(provider).schemas.lists.get(key.address.type):
            found[str(key.address)] = (
                ".".join(filter(None, (provider.name, provider.alias))),
                schema.block,
            )
    return found


def _peers(listing: Listing, provider: ProviderKey, store: Store) -> frozenset[str]:
    return frozenset(
        str(key.address)
        for key, stored in store.objects.items()
        if (key.address.mode, key.address.type) == (ResourceMode.MANAGED, listing.address.type)
        and stored.provider == provider
        and not key.deposed
    )


def _as_referred_to(listing: Listing) -> Value:
    results = (
        {
            "display_name": string(each.display_name),
            "identity": each.identity_value,
            "state": deep_unmarked(each.resource_value),
        }
        for each in listing.results
    )
    return object_of({"data": tuple_of(map(object_of, results)), "config": deep_unmarked(listing.config)})
