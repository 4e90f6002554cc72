"""Finding, reading and deleting objects that no state holds, through their list resources."""

from dataclasses import dataclass, replace

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.problems import diagnostics_of
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import ObjectKey, Store, Stored, as_resource_object
from pytest_tfacc.engines.reference.state.upgrading import identity_of
from pytest_tfacc.engines.reference.walks import operations
from pytest_tfacc.engines.reference.walks.diffing import plan_deletion
from pytest_tfacc.engines.reference.walks.querying import run_query
from pytest_tfacc.engines.reference.walks.refreshing import refreshed
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.listings import Listing, ListResult
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.values.schema import Block


@dataclass(frozen=True)
class Listed:
    """One result, with the provider configuration that gave it."""

    type_name: str
    result: ListResult
    provider: ProviderKey


@dataclass(frozen=True)
class Adopted:
    """A listed object, as an import by its identity has just returned it."""

    object: ResourceObject
    stored: Stored


class ListedObjects:
    """Methods raise the provider's errors. A provider stays as the last query that used it configured it."""

    def __init__(self, context: EngineContext) -> None:
        self._session = Session(replace(context, parallelism=1, saver=None))
        self._session.begin_phase(None, revive=True)

    def list_types(self, provider: str) -> dict[str, Block]:
        """The `config` schema of each of a provider's list resources."""
        lists = self._session.pool.slot(ProviderKey(provider)).schemas.lists
        return {name: lists[name].block for name in sorted(lists)}

    def query(self, config: Configuration) -> list[tuple[Listing, list[Listed]]]:
        try:
            found = run_query(self._session, config, Store())
        except HclError as error:
            raise DiagnosticError(diagnostics_of(error)) from None
        return [
            (listing, [Listed(listing.address.type, each, provider) for each in listing.results])
            for listing, provider in found
        ]

    def adopt(self, listed: Listed) -> Adopted | None:
        """Imports and reads it, which changes nothing. Gives `None` if it is gone."""
        session, type_name = self._session, listed.type_name
        slot, subject = session.pool.slot(listed.provider), Subject(str(_address(type_name)))
        identity = listed.result.identity_value
        reply = session.ask("import", subject, lambda: slot.process.import_(type_name, "", identity))
        if reply.value.is_null:
            return None
        stub = Stored(
            type_name,
            reply.value,
            slot.schemas.types[ResourceMode.MANAGED][type_name],
            listed.provider,
            private=reply.private,
            identity=identity_of(slot, type_name, reply.identity),
        )
        stored = refreshed(session, subject, stub, "import")
        if stored is None:
            return None
        return Adopted(as_resource_object(_address(type_name), stored, session.numbering), stored)

    def delete(self, adopted: Adopted) -> None:
        key = ObjectKey(adopted.object.address)
        change = plan_deletion(self._session, Subject(str(key.address)), adopted.stored)
        operations.delete(self._session, Store({key: adopted.stored}), key, change)

    def is_there(self, adopted: Adopted) -> bool:
        """A read that fails counts as not found, as it does after a test's destroy."""
        try:
            return refreshed(self._session, Subject(str(adopted.object.address)), adopted.stored) is not None
        except DiagnosticError:
            return False

    def close(self) -> None:
        self._session.pool.close()


def _address(type_name: str) -> Address:
    return Address(type_name, "listed")
