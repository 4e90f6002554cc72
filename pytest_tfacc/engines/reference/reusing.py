"""Loading and binding a config only when it has changed. A step plans the same one three times."""

import copy
from collections.abc import Iterable, Mapping

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config.declarations import Module
from pytest_tfacc.engines.reference.config.loading import load_modules
from pytest_tfacc.engines.reference.pool import ProviderKey
from pytest_tfacc.engines.reference.program import Program
from pytest_tfacc.engines.reference.session import Session
from pytest_tfacc.values.value import Value


class LastConfig:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._workdir = session.context.launcher.workdir
        self._loaded: tuple[object, Module] | None = None
        self._bound: tuple[frozenset[ProviderKey], Program] | None = None

    def load(self, config: Configuration) -> Module:
        """A root that calls modules is always loaded, since their files may have changed."""
        sources = self._sources(config)
        if self._loaded is None or self._loaded[0] != sources or self._loaded[1].calls:
            self._loaded = sources, load_modules(config, self._workdir)
        return self._loaded[1]

    def bind(self, root: Module, inputs: Mapping[str, Value], stored: Iterable[ProviderKey]) -> Program:
        """`root` is what `load` has just given."""
        keys = list(stored)
        if self._bound:
            earlier_keys, program = self._bound
            if (
                program.root is root
                and earlier_keys.issubset(keys)
                and all(program.providers.block(key) in program.needs for key in keys)
            ):
                program = copy.copy(program)
                program.inputs = inputs
                return program
        self._bound = frozenset(keys), Program(self._session, root, inputs, keys)
        return self._bound[1]

    def _sources(self, config: Configuration) -> object:
        """The release decides the schemas, and a `.tofu` file is refused though the config lacks it."""
        try:
            files = {
                name: (shown, (self._workdir / name).read_bytes()) for name, shown in config.files.items()
            }
            return config.release, files, set(self._workdir.glob("*.tofu*"))
        except OSError:
            return object()  # It equals nothing, and loading will say what is wrong.
