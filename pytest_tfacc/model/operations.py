"""The things that an engine asks a provider to do."""

from typing import NamedTuple


class Operation(NamedTuple):
    """`action` is `create`, `update`, `delete`, `read` (of a data source) or `invoke` while applying.

    A call can also belong to `refresh`, `plan`, `import`, `open`, `close` or `configure`.
    """

    action: str
    address: str

    def __str__(self) -> str:
        return f"{self.action} {self.address}"
