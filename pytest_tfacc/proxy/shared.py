"""A proxy that keeps its address from test to test, for provider processes that do."""

from collections.abc import Callable

from pytest_tfacc.model.http import Request, Response
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.server import Proxy, refusal


class SharedProxy(Proxy):
    """Serves one test at a time, from `lend` to `close`, and refuses every request in between."""

    def __init__(self, authority: Authority) -> None:
        super().__init__(authority, _refuse, _ignore)

    def lend(self, handler: Callable[[Request, str], Response], on_distrust: Callable[[str], None]) -> Proxy:
        self._handler, self._on_distrust = handler, on_distrust
        return self

    def close(self) -> None:
        self._handler, self._on_distrust = _refuse, _ignore
        self._hang_up()

    def end(self) -> None:
        super().close()


def _refuse(_request: Request, _client: str) -> Response:
    return refusal("no test is running")


def _ignore(_host: str) -> None:
    pass
