"""Reading the objects that a destroy deleted, to see which are still there.

They go into the state under names that no block has, and only those names are targeted. So nothing
else is read, and with no dependencies among them, one read that fails does not stop the others.
"""

from collections.abc import Iterable
from dataclasses import replace

from pytest_tfacc.engines.cli import statefile
from pytest_tfacc.engines.cli.commands import Commands, Run
from pytest_tfacc.engines.cli.statefile import Document, Entry
from pytest_tfacc.engines.destroy_check import found_unless_crashed
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.operations import Operation

_FATAL = (Code.PROVIDER_CRASH, Code.TIMEOUT)
_LEFT_BEHIND = ("dependencies", "deposed", "create_before_destroy", "status")


class Destroyed:
    def __init__(self, before: Document, after: Document, completed: Iterable[Operation]) -> None:
        deleted = {operation.address for operation in completed if operation.action == "delete"}
        # An address may hold deposed objects as well, so one deletion there does not settle it.
        deleted -= {str(entry.address) for entry in statefile.entries(after)}
        gone = [
            entry
            for entry in statefile.entries(before)
            if entry.address.mode is ResourceMode.MANAGED and str(entry.address) in deleted
        ]
        self._before = before
        self._placeholders = {str(placeholder.address): placeholder for placeholder in _placeholders(gone)}
        self._real = {name: entry.address for name, entry in zip(self._placeholders, gone, strict=True)}

    def real_address(self, address: str) -> str:
        return str(self._real.get(address, address))

    def check(self, commands: Commands, config: Configuration) -> list[Address]:
        unread = dict(self._placeholders)
        still_there: set[Address] = set()
        crashes: list[Diagnostic] = []
        while unread:
            run, remaining = self._refresh(commands, config, list(unread.values()))
            read = {operation.address for operation in run.events.completed}
            still_there.update(self._real[name] for name in unread.keys() & remaining & read)
            # A provider that died or hung took the later reads with it, so they get another try.
            fatal = {error.address for error in run.errors if error.code in _FATAL} & unread.keys()
            crashes += [
                replace(error, address=error.address and self.real_address(error.address))
                for error in run.errors
                if error.code is Code.PROVIDER_CRASH
            ]
            unread = {name: unread[name] for name in unread if fatal and name not in fatal | read}
        return found_unless_crashed(still_there, crashes)

    def _refresh(
        self, commands: Commands, config: Configuration, placeholders: list[Entry]
    ) -> tuple[Run, set[str]]:
        # The real objects stay in the state too, for a provider that is configured from one.
        state = statefile.from_entries(self._before, [*statefile.entries(self._before), *placeholders])
        targets = dict.fromkeys(f"-target={entry.address.in_config}" for entry in placeholders)
        job = commands.prepare(config, state)
        saved = commands.folder / "destroy-check.tfplan"
        run, plan = commands.plan(job, saved, ["-refresh-only", *targets], partial=True)
        if plan is None:
            run.check()
        return run, set(plan.prior_sources if plan else ())


def _placeholders(deleted: Iterable[Entry]) -> Iterable[Entry]:
    groups: dict[tuple[str, str], int] = {}
    for index, entry in enumerate(deleted):
        group = groups.setdefault((entry.address.type, entry.resource.get("provider", "")), len(groups))
        address = Address(entry.address.type, f"tfacc_deleted_{group}", index)
        resource = {key: item for key, item in entry.resource.items() if key not in ("module", "each")}
        instance = {key: item for key, item in entry.instance.items() if key not in _LEFT_BEHIND}
        yield replace(
            entry,
            address=address,
            resource={**resource, "name": address.name},
            instance={**instance, "index_key": index},
        )
