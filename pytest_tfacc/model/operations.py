"""The things that an engine asks a provider to do."""

from typing import NamedTuple

WRITING_ACTIONS = ("create", "update", "delete", "invoke")
"""The operations that are meant to change something."""


class Operation(NamedTuple):
    """`action` is `create`, `update`, `delete`, `read` (of a data source) or `invoke` while applying.

    A call can also belong to `refresh`, `plan`, `import`, `open`, `close` or `configure`.
    """

    action: str
    address: str

    def __str__(self) -> str:
        return f"{self.action} {self.address}"
