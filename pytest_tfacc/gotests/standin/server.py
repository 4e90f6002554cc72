"""Serving the commands of one Go test process."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.saving import StateSaver
from pytest_tfacc.gotests.standin.observing import Observer
from pytest_tfacc.model.operations import Operation


class StandIn:
    environment: Mapping[str, str]
    """The variables that the test's process needs."""

    def current_operation(self) -> Operation | None:
        """What a provider is doing now, if that is one thing. Any thread may ask."""
        raise NotImplementedError


@contextlib.contextmanager
def open_stand_in(
    context: EngineContext,
    *,
    cache: Path,
    engine: str = "reference",
    observer: Observer | None = None,
    saver: Callable[[Path], StateSaver | None] = lambda _: None,
) -> Iterator[StandIn]:
    """Answers commands until the block ends.

    The context's providers serve `ExternalProviders`. The program is built in `cache`, once.
    `saver` is asked once for each working folder, before its first apply.
    """
    raise NotImplementedError
    yield
