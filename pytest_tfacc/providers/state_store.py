"""The calls to a provider's state store, which only protocol 6 has."""

from typing import Any

from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.providers.connection import Connection
from pytest_tfacc.providers.replies import Reply, diagnostics_in
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import list_of, string

_SUGGESTED_CHUNK = 1024
"""Terraform suggests 8 MB. With less, even a small state takes several chunks."""
_LARGEST_CHUNK = 128 * 2**20


class StateStoreClient:
    def __init__(self, connection: Connection, type_name: str, packed_config: bytes) -> None:
        self._connection = connection
        self._type_name = type_name
        self._config = {"msgpack": packed_config}
        self._chunk_size = 0

    def validate(self) -> Reply:
        return _reply(self._call("ValidateStateStoreConfig", config=self._config))

    def configure(self) -> Reply:
        suggestion = {"chunk_size": _SUGGESTED_CHUNK}
        response = self._call("ConfigureStateStore", config=self._config, capabilities=suggestion)
        reply, self._chunk_size = _reply(response), response.capabilities.chunk_size
        if reply.failed or 0 < self._chunk_size <= _LARGEST_CHUNK:
            return reply
        detail = f"The provider chose {self._chunk_size} bytes, and it must be from 1 to {_LARGEST_CHUNK}."
        return Reply(diagnostics=(Diagnostic("Failed to negotiate acceptable chunk size", detail),))

    def state_ids(self) -> Reply:
        """The value is a list of strings."""
        response = self._call("GetStates")
        return Reply(list_of(STRING, map(string, response.state_ids)), diagnostics_in(response))

    def read(self, state_id: str) -> Reply:
        """The bytes are in `private`, and there are none if there is no such state."""
        chunks = list(self._connection.stream("ReadStateBytes", type_name=self._type_name, state_id=state_id))
        content = b"".join(chunk.content for chunk in chunks)
        diagnostics = [each for chunk in chunks for each in diagnostics_in(chunk)]
        announced = next((chunk.total_length for chunk in chunks if chunk.total_length), 0)
        if announced != len(content) and not any(each.is_error for each in diagnostics):
            summary = f"the state store announced {announced} bytes, and sent {len(content)}"
            diagnostics.append(Diagnostic(summary))
        return Reply(diagnostics=tuple(diagnostics), private=content)

    def write(self, state_id: str, content: bytes) -> Reply:
        chunks = [
            {
                "meta": None if start else {"type_name": self._type_name, "state_id": state_id},
                "content": content[start : start + self._chunk_size],
                "total_length": len(content),
                "range": {"start": start, "end": min(start + self._chunk_size, len(content)) - 1},
            }
            for start in range(0, len(content), self._chunk_size)
        ]
        return _reply(self._connection.upload("WriteStateBytes", chunks))

    def delete(self, state_id: str) -> Reply:
        return _reply(self._call("DeleteState", state_id=state_id))

    def lock(self, state_id: str) -> Reply:
        """The value is the lock's id, which is empty if the store has no locks."""
        response = self._call("LockState", state_id=state_id, operation="OperationTypeApply")
        return Reply(string(response.lock_id), diagnostics_in(response))

    def unlock(self, state_id: str, lock_id: str) -> Reply:
        return _reply(self._call("UnlockState", state_id=state_id, lock_id=lock_id))

    def _call(self, method: str, **fields: Any) -> Any:
        return self._connection.call(method, type_name=self._type_name, **fields)


def _reply(response: Any) -> Reply:
    return Reply(diagnostics=diagnostics_in(response))
