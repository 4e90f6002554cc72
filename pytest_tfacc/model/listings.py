"""What a query found."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.state import AddressLookupError, ResourceObject, canonical_address
from pytest_tfacc.values.plain import to_python
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value

QUERY_SUFFIXES = (".tfquery.hcl", ".tfquery.json")
DEFAULT_LIMIT = 100
ExpectedResults: TypeAlias = int | tuple[str, ...]
"""How many results a list has, or which of the test's objects."""


@dataclass(frozen=True, repr=False)
class ListResult:
    """One object that a list resource returned."""

    display_name: str
    identity_value: Value
    resource_value: Value
    """Null without `include_resource`. It is marked sensitive where the schema says so."""

    @property
    def identity(self) -> dict[str, Any]:
        return dict(to_python(self.identity_value) or {})

    @property
    def resource(self) -> dict[str, Any] | None:
        """The object's attributes, or `None` without `include_resource`."""
        attributes: dict[str, Any] | None = to_python(self.resource_value)
        return attributes

    def is_of(self, found: ResourceObject) -> bool:
        return found.identity is not None and to_python(found.identity) == self.identity

    def __repr__(self) -> str:
        return f"<ListResult {self.display_name!r} {self.identity}>"


@dataclass(frozen=True, kw_only=True)
class Listing:
    """One instance of a `list` block, and its results in the provider's order."""

    address: Address
    results: tuple[ListResult, ...]
    config: Value
    """Its `config` block, in which every argument is null if it has none."""
    config_schema: Block
    include_resource: bool = False
    limit: int | None = DEFAULT_LIMIT
    """`None` if the engine cannot tell."""
    identity_version: int = 0
    peers: Set[str] = frozenset()
    """The addresses of the state's objects that have its type and its provider configuration."""

    @property
    def may_be_cut_off(self) -> bool:
        return self.limit is None or len(self.results) >= self.limit

    def result_for(self, found: ResourceObject) -> ListResult | None:
        return next((each for each in self.results if each.is_of(found)), None)


@dataclass(frozen=True)
class QueryOutcome:
    listings: tuple[Listing, ...]
    wanted: Mapping[str, Set[str]] = field(default_factory=dict)
    """For each list's address, the test's objects that belong in it."""
    read: Mapping[str, ResourceObject] = field(default_factory=dict)
    """The test's objects, as Read has just returned them."""
    imported: Mapping[str, ResourceObject] = field(default_factory=dict)
    """Those that differ from their results, as an import returns them."""
    exact: Set[str] = frozenset()
    """Those of the imported whose provider tells null from empty, as SDKv2 does not."""


class Lists(Mapping[str, list[ListResult]]):
    """The results of each `list` block, by an address such as `list.demo_server.all`."""

    def __init__(self, listings: Iterable[Listing] = ()) -> None:
        self._results = {str(each.address): each.results for each in listings}

    def __getitem__(self, address: str) -> list[ListResult]:
        results = self._results.get(list_address(address))
        if results is None:
            raise AddressLookupError(address, "query", self)
        return list(results)

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def __repr__(self) -> str:
        return repr(dict(self))


def list_address(text: str) -> str:
    """Puts an address in its canonical form. The leading `list.` may be left out."""
    return canonical_address(f"list.{str(text).strip().removeprefix('list.')}")


def is_query_file(name: str) -> bool:
    return name.endswith(QUERY_SUFFIXES)
