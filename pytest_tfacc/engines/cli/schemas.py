"""What the CLI does not tell about providers, or tells slowly, asked of the providers themselves."""

import contextlib
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_tfacc.engines.cli.bindings import is_built_in
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.process import ProviderProcess
from pytest_tfacc.providers.replies import RawState
from pytest_tfacc.providers.spec import Build, ProviderSpec
from pytest_tfacc.values.schema import Attribute, Block, Schema
from pytest_tfacc.values.types import DYNAMIC, STRING
from pytest_tfacc.values.value import Value, null

if TYPE_CHECKING:
    from pytest_tfacc.providers.client import Provider
    from pytest_tfacc.providers.schemas import ProviderSchemas

_BUILT_IN = {
    "terraform_data": Block(
        {
            "id": Attribute(STRING, computed=True),
            "input": Attribute(DYNAMIC, optional=True),
            "output": Attribute(DYNAMIC, computed=True),
            "triggers_replace": Attribute(DYNAMIC, optional=True),
        }
    ),
    "terraform_remote_state": Block(
        {
            "backend": Attribute(STRING, required=True),
            "config": Attribute(DYNAMIC, optional=True),
            "defaults": Attribute(DYNAMIC, optional=True),
            "outputs": Attribute(DYNAMIC, computed=True),
            "workspace": Attribute(STRING, optional=True),
        }
    ),
}

# A build responds alike in every test, so these last as long as the process.
_schemas: dict[Hashable, "ProviderSchemas"] = {}
_legacy_types: dict[Hashable, bool] = {}
_needs_tls: dict[Hashable, bool] = {}


class Schemas:
    """The providers of one release. `source` is a provider's address, as a state or a plan has it."""

    def __init__(
        self, launcher: Launcher, find_spec: Callable[[str], ProviderSpec], release: str | None
    ) -> None:
        self._launcher = launcher
        self._find_spec = find_spec
        self._release = release

    def load(self, spec: ProviderSpec) -> "ProviderSchemas":
        key = _key(spec.build(self._release))
        if key not in _schemas:
            with self._running(spec, self._launcher) as provider:
                _schemas[key] = provider.schemas
        return _schemas[key]

    def of(self, source: str, address: Address) -> Schema:
        if is_built_in(source):
            schema = Schema(_BUILT_IN[address.type]) if address.type in _BUILT_IN else None
        else:
            schema = self.load(self._find_spec(source)).types[address.mode].get(address.type)
        if schema is None:
            detail = f'The provider {source} has no {address.mode} resource type "{address.type}".'
            problem = Diagnostic(
                "Invalid resource type", detail, code=Code.CONFIG_ERROR, address=str(address)
            )
            raise DiagnosticError([problem])
        return schema

    def upgrade(self, source: str, address: Address, stored: RawState) -> Value:
        with self._running(self._find_spec(source), self._launcher) as provider:
            reply = provider.upgrade(address.type, stored)
        if reply.failed:
            raise DiagnosticError(
                replace(each, address=str(address)) for each in reply.diagnostics if each.is_error
            )
        return reply.value

    def is_legacy(self, source: str, address: Address, log: Path) -> bool:
        """SDKv2 says so in its response to any plan, even an empty one, which runs no resource's code."""
        if is_built_in(source):
            return False
        spec = self._find_spec(source)
        key = _key(spec.build(self._release)), address.type
        if key not in _legacy_types:
            nothing = null(self.of(source, address).block.type)
            _legacy_types[key] = False
            # Other frameworks may refuse such a plan, and their complaints do not belong in the test's log.
            quiet = replace(self._launcher, log=log)
            with self._running(spec, quiet) as provider, contextlib.suppress(DiagnosticError):
                _legacy_types[key] = provider.plan(address.type, nothing, nothing, nothing).legacy_type_system
        return _legacy_types[key]

    def needs_tls(self, spec: ProviderSpec) -> bool:
        """Whether it insists on TLS, or listens where other users could reach it."""
        build, launcher = spec.build(self._release), self._launcher
        if _key(build) not in _needs_tls:
            environment = launcher.environment(build.env)
            process = ProviderProcess(spec.name, build, environment, launcher.workdir, launcher.log)
            try:
                offer = process.handshake(launcher.timeout)
            finally:
                process.kill()
            _needs_tls[_key(build)] = offer.certificate is not None or not offer.target.startswith("unix:")
        return _needs_tls[_key(build)]

    @contextlib.contextmanager
    def _running(self, spec: ProviderSpec, launcher: Launcher) -> Iterator["Provider"]:
        with contextlib.closing(launcher.launch(spec.name, spec.build(self._release))) as provider:
            yield provider


def _key(build: Build) -> Hashable:
    return build.command, frozenset(build.env.items())
