"""What an engine offers if it can run list queries, or generate config. `Engine` needs neither."""

from collections.abc import Mapping, Sequence
from typing import Protocol, runtime_checkable

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.listings import Listing
from pytest_tfacc.model.plan import Plan
from pytest_tfacc.values.schema import Block

MISPLACED_LIST = "A list block belongs in a query file. Pass it to tfacc.query()."


@runtime_checkable
class QueryingEngine(Protocol):
    def query(self, config: Configuration) -> Sequence[Listing]:
        """Runs the `list` blocks of the config's `.tfquery.hcl` files. The state stays as it is."""

    def list_types(self, config: Configuration) -> Mapping[str, tuple[str, Block]]:
        """For each object whose type can be listed: a list's `provider` argument, and its `config` schema."""


@runtime_checkable
class GeneratingEngine(Protocol):
    def plan_generating(self, config: Configuration, out: str, *, refresh: bool = True) -> Plan:
        """Plans as with `-generate-config-out`. `out` is a new file's name in the working folder.

        The file gets a block for each `import` whose target has none, even if planning them then fails.
        """
