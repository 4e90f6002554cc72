"""Opening the `state_store` block of a config in a provider process of its own, as one run of a CLI would."""

import contextlib
from collections.abc import Callable, Iterator

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.config.declarations import Module
from pytest_tfacc.engines.reference.config.decoding import decode
from pytest_tfacc.engines.reference.config.layout import lay_out
from pytest_tfacc.engines.reference.config.loading import load_modules
from pytest_tfacc.engines.reference.config.providers import ProviderBlocks
from pytest_tfacc.engines.reference.config.reading import check_labels, only_block
from pytest_tfacc.engines.reference.pool import ProviderKey, Slot
from pytest_tfacc.engines.reference.problems import config_error, diagnostics_of, suggest
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluator import CONSTANT_SCOPE
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.hcl.syntax import Block
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.providers.client import state_store_of
from pytest_tfacc.providers.replies import Reply

_PROVIDER_BLOCK = {"provider": 1}


class StateStore:
    """A configured state store. Each method raises the provider's errors."""

    def __init__(self, session: Session, root: Module, block: Block) -> None:
        type_name = block.labels[0]
        slot = _configured_provider(session, root, block)
        schema = slot.schemas.state_stores.get(type_name)
        if schema is None:
            detail = f'The provider {slot.build.name} has no state store "{type_name}".'
            fix = suggest(type_name, slot.schemas.state_stores)
            raise config_error("State store not implemented by the provider", detail, block.span, fix)
        layout = lay_out(block.body, block.span, schema.block, (), _PROVIDER_BLOCK)
        config = decode(layout, CONSTANT_SCOPE)
        self.address = f"state_store.{type_name}"
        self._session, self._subject = session, Subject(self.address, layout)
        self._client = state_store_of(slot.process, type_name, config)
        self._ask(self._client.validate)
        self._ask(self._client.configure)

    def state_ids(self) -> list[str]:
        return [each.data for each in self._ask(self._client.state_ids).value.elements]

    def read(self, state_id: str) -> bytes:
        return self._ask(lambda: self._client.read(state_id)).private

    def write(self, state_id: str, content: bytes) -> None:
        self._ask(lambda: self._client.write(state_id, content))

    def delete(self, state_id: str) -> None:
        self._ask(lambda: self._client.delete(state_id))

    def lock(self, state_id: str) -> str:
        """Gives the lock's id, which is empty if the store has no locks."""
        return str(self._ask(lambda: self._client.lock(state_id)).value.data)

    def try_lock(self, state_id: str) -> str | None:
        """As `lock`, but gives `None` if the store refuses."""
        try:
            return self.lock(state_id)
        except DiagnosticError as error:
            if any(each.code is not Code.PROVIDER_ERROR for each in error.diagnostics):
                raise
            return None

    def unlock(self, state_id: str, lock_id: str) -> None:
        if lock_id:
            self._ask(lambda: self._client.unlock(state_id, lock_id))

    def _ask(self, call: Callable[[], Reply]) -> Reply:
        return self._session.ask(None, self._subject, call)


@contextlib.contextmanager
def open_state_store(context: EngineContext, config: Configuration) -> Iterator[StateStore]:
    session = Session(context)
    with contextlib.closing(session.pool):
        session.begin_phase(config.release)
        try:
            root = load_modules(config, context.launcher.workdir, allow_state_store=True)
            if root.state_store is None:
                fix = 'Write `terraform { state_store "TYPE" { ... } }`.'
                raise config_error("Missing state_store block", "This step needs one.", fix=fix)
            store = StateStore(session, root, root.state_store)
        except HclError as error:
            raise DiagnosticError(diagnostics_of(error)) from None
        yield store


def _configured_provider(session: Session, root: Module, store: Block) -> Slot:
    """A `provider` block that is empty or left out stands for the config in the settings."""
    block = only_block(store.body.content(_PROVIDER_BLOCK), "provider")
    if block:
        check_labels(block, 1)
    specs = session.context.providers
    local_name = block.labels[0] if block else store.labels[0].partition("_")[0]
    key = ProviderKey(ProviderBlocks(root, specs).name_of(root, local_name, store.span))
    slot = session.pool.slot(key)
    given = block.body.content({}) if block else None
    if block and given and (given.attributes or given.blocks):
        body = block.body
    else:
        body = parse_text(f"providers.{key.name}.config", specs[key.name].config if key.name in specs else "")
    layout = lay_out(body, body.span, slot.schemas.provider.block)
    config, subject = decode(layout, CONSTANT_SCOPE), Subject(str(key), layout)
    session.ask("configure", subject, lambda: slot.process.validate_provider(config))
    session.ask("configure", subject, lambda: slot.configure(config))
    return slot
