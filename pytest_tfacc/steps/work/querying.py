"""The work of the query step: listing, and then reading the test's objects to compare them with."""

import contextlib
import re
import time
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.checks.lists import differences, missing
from pytest_tfacc.configs.queries import list_block, read_query, required_arguments
from pytest_tfacc.configs.sources import ConfigSource
from pytest_tfacc.configs.static_module import StaticModule, attributes_of
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.objchange.shapes import empty_object
from pytest_tfacc.engines.querying import QueryingEngine
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.model.listings import ExpectedResults, Listing, QueryOutcome, list_address
from pytest_tfacc.model.state import ResourceObject, State
from pytest_tfacc.model.step import Step
from pytest_tfacc.steps.arguments import Arguments, parse_argument, strings
from pytest_tfacc.steps.kinds import QueryStep
from pytest_tfacc.steps.runner import StepRunner
from pytest_tfacc.steps.watching.missing_reads import Unverifiable, unwrapped
from pytest_tfacc.steps.work.destroying import PAUSES
from pytest_tfacc.values.convert import convert
from pytest_tfacc.values.paths import PathError
from pytest_tfacc.values.schema import TIMEOUTS, Block
from pytest_tfacc.values.value import Value, deep_marks, deep_unmarked, tuple_of

_LIMIT = 1000
_PLACE = re.compile(
    r"(region|zone|location|project|organization|org|account|subscription|tenant|namespace|workspace"
    r"|compartment|resource_group)s?(_ids?|_names?)?"
)
"""An argument that a list takes from its provider when it is left out, where others then match anything."""


def read_step(
    given: QueryStep, arguments: Arguments, folder: Path, label: str
) -> tuple[ConfigSource | None, Arguments]:
    """Checks the step's own arguments. Gives its query, if it has one."""
    arguments = arguments.expecting(
        ignore=(TIMEOUTS, *parse_argument("ignore", given.ignore, strings)),
        lists={} if given.expect is None else parse_argument("expect", given.expect, _expected_results),
    )
    return None if given.config is None else read_query(given.config, folder, label), arguments


def _expected_results(given: object) -> dict[str, ExpectedResults]:
    if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
        raise ValueError("it must look like {list: count} or {list: [addresses]}")
    return {
        str(Address.parse(list_address(address))): (
            wanted if type(wanted) is int else tuple(str(Address.parse(each)) for each in strings(wanted))
        )
        for address, wanted in given.items()
    }


class Querier:
    def __init__(self, runner: StepRunner, stage: Callable[[ConfigSource | None], Configuration]) -> None:
        """`stage` stages the last config, with a query beside it or without."""
        self._runner = runner
        self._engine = runner.engine
        self._stage = stage
        self._workdir = runner.context.launcher.workdir

    def run(self, step: Step, query: ConfigSource | None) -> None:
        """Without a query, it lists the types of the test's objects."""
        lister = unwrapped(self._engine)
        if not isinstance(lister, QueryingEngine):
            fix = "Run this test with --tfacc-engine=reference or terraform."
            raise DiagnosticError([Diagnostic("this engine runs no queries", code=Code.UNSUPPORTED, fix=fix)])
        wanted: Mapping[str, Set[str]] = {}
        if query is None:
            text, wanted = _own_query(lister.list_types(self._stage(None)), step)
            query = read_query(text, self._workdir, f"query for the objects of step {step.number}")
        step.query = outcome = self._list(lister, query, wanted, step)
        if any(each.peers for each in outcome.listings) or any(outcome.wanted.values()):
            read = self._engine.plan(self._stage(None)).prior_state.objects
            outcome = replace(outcome, read=read)
            # Many APIs list an object only a moment after they have made it.
            for pause in PAUSES:
                if any(missing(each, outcome) for each in outcome.listings if not each.may_be_cut_off):
                    time.sleep(pause if self._runner.recorder.live else 0)
                    outcome = replace(self._list(lister, query, wanted, step), read=read)
            step.query = outcome
            step.query = self._with_imports(outcome, step)

    def _list(
        self, lister: QueryingEngine, query: ConfigSource, wanted: Mapping[str, Set[str]], step: Step
    ) -> QueryOutcome:
        config = self._stage(query)
        self._runner.provenance.note_config()
        listings = lister.query(config)
        module = StaticModule.root(config, self._workdir)
        listings = tuple(_with_known_arguments(each, module) for each in listings)
        by_default = {str(each.address): set(_unfiltered(each, step.before, module)) for each in listings}
        named = {
            address: set(each) for address, each in step.expected.lists.items() if isinstance(each, tuple)
        }
        of_its_type = {
            str(each.address): {
                name
                for name in named[str(each.address)] & step.before.objects.keys()
                if step.before.objects[name].address.type == each.address.type
            }
            for each in listings
            if str(each.address) in named
        }
        return QueryOutcome(listings, {**by_default, **wanted, **of_its_type})

    def _with_imports(self, outcome: QueryOutcome, step: Step) -> QueryOutcome:
        imported, exact = {}, set()
        for found in {str(each.address): each for each in _differing(outcome, step)}.values():
            assert found.identity is not None
            try:
                fresh = self._engine.import_(self._stage(None), found.address, deep_unmarked(found.identity))
            except Unverifiable:
                continue
            except DiagnosticError as error:
                if any(each.code in (Code.PROVIDER_CRASH, Code.TIMEOUT) for each in error.diagnostics):
                    raise
                continue
            imported[str(found.address)] = fresh.object
            exact |= set() if fresh.legacy_type_system else {str(found.address)}
        return replace(outcome, imported=imported, exact=exact)


def _differing(outcome: QueryOutcome, step: Step) -> Iterator[ResourceObject]:
    for listing in outcome.listings:
        for found in (outcome.read[address] for address in sorted(listing.peers & outcome.read.keys())):
            listed = result.resource_value if (result := listing.result_for(found)) else None
            if listed and not listed.is_null and differences(listed, found.value, step.expected.ignore):
                yield found


def _with_known_arguments(listing: Listing, module: StaticModule) -> Listing:
    """The CLI tells neither a list's limit nor whether it asked for objects, but the text often does."""
    header = "list", (listing.address.type, listing.address.name)
    blocks = [each for each in module.blocks if (each.type, each.labels) == header]
    given = {
        name: module.evaluate(attribute.expression).data
        for block in blocks
        for name, attribute in attributes_of(block).items()
        if name in ("limit", "include_resource")
    }
    limit = given.get("limit")
    return replace(
        listing,
        limit=limit if listing.limit is None and type(limit) is int else listing.limit,
        include_resource=listing.include_resource or given.get("include_resource") is True,
    )


def _unfiltered(listing: Listing, state: State, module: StaticModule) -> Iterator[str]:
    """The objects that a list with no arguments must give. One that names its own place may lie elsewhere."""
    if deep_unmarked(listing.config) != empty_object(listing.config_schema):
        return
    places = {match[1] for name in listing.config_schema.attributes if (match := _PLACE.fullmatch(name))}
    for address in listing.peers:
        found = state.objects[address]
        header = "resource", (found.address.type, found.address.name)
        blocks = [each for each in module.blocks if (each.type, each.labels) == header]
        # What a called module writes is not known here.
        names = found.schema.attributes if found.address.module or not blocks else attributes_of(blocks[0])
        if not found.tainted and not any(
            (match := _PLACE.fullmatch(name)) and match[1] in places for name in names
        ):
            yield address


def _own_query(types: Mapping[str, tuple[str, Block]], step: Step) -> tuple[str, dict[str, set[str]]]:
    """A query for the test's objects, and which of them belong in each of its lists."""
    blocks: dict[tuple[object, ...], tuple[str, str]] = {}
    wanted: dict[str, set[str]] = {}
    for address, (provider, schema) in sorted(types.items()):
        found = step.before.objects[address]
        arguments, type_name = _arguments_from(found, schema), found.address.type
        if lacking := [name for name in required_arguments(schema) if name not in arguments]:
            step.notices.append(f"{address} was not looked for, since its list needs {', '.join(lacking)}")
        elif not found.tainted:
            key = type_name, provider, *arguments.items()
            if key not in blocks:
                count = sum(other[0] == type_name for other in blocks)
                name = f"all_{count + 1}" if count else "all"
                blocks[key] = name, list_block(type_name, name, provider, _LIMIT, schema, arguments)
            wanted.setdefault(f"list.{type_name}.{blocks[key][0]}", set()).add(address)
    if not blocks:
        reason = "; ".join(step.notices) or "none of the test's objects has a list resource"
        raise UsageError(f"query has nothing to list: {reason}. Pass it a config with `list` blocks.")
    return "\n".join(text for _, text in blocks.values()), wanted


def _arguments_from(found: ResourceObject, schema: Block) -> dict[str, Value]:
    """What a list requires, and its places, from the object's attributes of the same names."""
    arguments = {}
    for name, attribute in schema.attributes.items():
        if attribute.required or (attribute.optional and _PLACE.fullmatch(name)):
            own = found.value.data.get(name)
            if own is None and (one := found.value.data.get(name.removesuffix("s"))) and one.data:
                own = tuple_of([one])
            if own and own.data not in (None, "", ()) and not deep_marks(own):
                with contextlib.suppress(PathError):
                    arguments[name] = convert(own, attribute.type)
    return arguments
