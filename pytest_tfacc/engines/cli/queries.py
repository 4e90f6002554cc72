"""`terraform query`: following its events, and reading its results from them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.bindings import Binding
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.runner import Events
from pytest_tfacc.engines.objchange.shapes import empty_object
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.listings import DEFAULT_LIMIT, Listing, ListResult, is_query_file
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value, null
from pytest_tfacc.values.wire import load_json

_PARALLELISM = 10
"""The command has no option for it."""
_STORED_PROVIDER = re.compile(r'provider\["[^"]+"\](?:\.(?P<alias>[\w-]+))?')


class QueryEvents(Events):
    def __init__(self, path: Path) -> None:
        super().__init__(path, _PARALLELISM)
        self.lists: dict[str, tuple[Mapping[str, Any], list[Mapping[str, Any]]]] = {}
        """For each list's address, its start and its results."""

    def event_in(self, line: bytes) -> Mapping[str, Any] | None:
        """Keeps numbers exact."""
        return load_json(line.decode(errors="replace")) if line.startswith(b'{"@') else None

    def _note(self, event: Mapping[str, Any]) -> None:
        kind = event.get("type")
        if kind not in ("list_start", "list_resource_found", "list_complete"):
            super()._note(event)
            return
        address = str(parse_address(event[kind]["address"]))
        if kind == "list_start":
            self.lists[address] = event[kind], []
            self._start(Operation("list", address))
        elif kind == "list_resource_found":
            self.lists[address][1].append(event[kind])
        else:
            self._running.pop(Operation("list", address), None)


def listings(job: Job, events: QueryEvents) -> list[Listing]:
    addresses = sorted(map(Address.parse, events.lists), key=lambda address: address.sort_key)
    return [_listing(job, address, *events.lists[str(address)]) for address in addresses]


def listable(job: Job) -> dict[str, tuple[str, Block]]:
    return {
        str(address): (provider, schema.block)
        for address, binding, provider in _stored(job)
        if (schema := job.schemas.load(binding.spec).lists.get(address.type))
    }


def result_in(found: Mapping[str, Any], schema: Block) -> ListResult:
    """`found` is the content of a `list_resource_found` event."""
    identity, resource = from_python(found["identity"]), _object(found.get("resource_object"), schema)
    return ListResult(found["display_name"], identity, resource)


def _listing(job: Job, address: Address, start: Mapping[str, Any], found: list[Mapping[str, Any]]) -> Listing:
    header = "list", (address.type, address.name)
    block = next(each for each in job.declarations.root.resources if (each.type, each.labels) == header)
    arguments = block.body.content({"config": 0}).attributes
    name, provider = _provider_in(arguments["provider"].expression)
    binding = next((each for each in job.bindings if each.name == name), None)
    candidates = (job.schemas.load(each.spec) for each in ([binding] if binding else job.bindings))
    schemas = next(each for each in candidates if address.type in each.lists)
    config_schema = schemas.lists[address.type].block
    schema = schemas.types[ResourceMode.MANAGED][address.type].block
    results = tuple(result_in(each, schema) for each in found)
    config = _object(start.get("input_config"), config_schema)
    peers = (str(stored) for stored, _, own in _stored(job) if (stored.type, own) == (address.type, provider))
    return Listing(
        address=address,
        results=results,
        config=empty_object(config_schema) if config.is_null else config,
        config_schema=config_schema,
        include_resource=any(not each.resource_value.is_null for each in results),
        limit=None if "limit" in arguments else DEFAULT_LIMIT,
        identity_version=next((each.get("identity_version", 0) for each in found), 0),
        peers=frozenset(() if _is_configured_by_the_query(job, name, provider) else peers),
    )


def _object(document: Any, schema: Block) -> Value:
    """The events tell no types, so what is dynamic takes the type that its JSON implies."""
    if not document:
        return null(schema.type)
    return schema.mark_sensitive(convert(from_python(document), schema.type))


def _provider_in(expression: syntax.Expression) -> tuple[str, str]:
    """The local name, and the whole reference."""
    reference = static.as_reference(expression)
    steps = [reference.root, *map(str, reference.steps)] if reference else [""]
    return steps[0], ".".join(steps)


def _stored(job: Job) -> Iterator[tuple[Address, Binding, str]]:
    """The objects whose provider is configured in the root module, each with the reference to that."""
    for entry in statefile.entries(job.state):
        stored = _STORED_PROVIDER.fullmatch(entry.instance.get("provider") or entry.resource["provider"])
        binding = next((each for each in job.bindings if entry.source in each.sources), None)
        if stored and binding and entry.address.mode is ResourceMode.MANAGED and not entry.is_deposed:
            yield entry.address, binding, ".".join(filter(None, (binding.name, stored["alias"])))


def _is_configured_by_the_query(job: Job, name: str, provider: str) -> bool:
    """A provider block with arguments in the query is not the one that made the objects."""
    for file, source in job.declarations.files.items():
        blocks = parse_file(source).content({"provider": 1}).blocks if is_query_file(file) else ()
        for body in (
            each.body.content({}) for each in blocks if (each.type, each.labels) == ("provider", (name,))
        ):
            if (body.blocks or body.attributes) and ("alias" in body.attributes) == (provider != name):
                return True
    return False
