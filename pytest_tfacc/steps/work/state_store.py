"""The state store step. Two provider processes share the store, as two runs of Terraform would."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.state_store import StateStore, open_state_store
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code
from pytest_tfacc.steps.runner import StepRunner

_DEFAULT = "default"
_OUTPUT_COUNTS = (1, 60, 2)
"""The state grows past one chunk, and then shrinks."""


def check_state_store(runner: StepRunner, config: Configuration, *, workspaces: bool, locking: bool) -> None:
    context, start = runner.context, len(runner.recorder.log)
    try:
        with open_state_store(context, config) as writer, open_state_store(context, config) as reader:
            trial = _Trial(writer, reader)
            with trial.workspaces(config.name) if workspaces else trial.default_workspace() as state_id:
                trial.check_writes(state_id)
                if locking:
                    trial.check_locks(state_id)
    finally:
        runner.provenance.note_locks(runner.recorder.log.calls[start:])


class _Trial:
    def __init__(self, writer: StateStore, reader: StateStore) -> None:
        self._writer = writer
        self._reader = reader

    @contextlib.contextmanager
    def workspaces(self, name: str) -> Iterator[str]:
        """Gives a new one, and checks that a second is left alone and that both can be deleted."""
        used, idle = f"{name}-a", f"{name}-b"
        earlier = set(self._reader.state_ids())
        for state_id in (used, idle):
            if state_id in earlier:
                raise self._in_use(state_id)
            self._require(state_id, None, "before it was written")
        remaining = [idle, used]
        try:
            for state_id in remaining:
                self._save(state_id, _state(0))
            self._require_listed({used, idle}, {used, idle}, "after two workspaces were made")
            yield used
            self._require(idle, _state(0), f'after "{used}" was written')
            while remaining:
                self._writer.delete(deleted := remaining.pop())
                self._require_listed({used, idle}, set(remaining), f'after "{deleted}" was deleted')
                self._require(deleted, None, "after it was deleted")
        finally:
            for state_id in remaining:
                with contextlib.suppress(DiagnosticError):
                    self._writer.delete(state_id)

    @contextlib.contextmanager
    def default_workspace(self) -> Iterator[str]:
        """It cannot be deleted, so it is left with an empty state."""
        found = _parsed(self._reader.read(_DEFAULT))
        if found is not None and (
            not isinstance(found, dict) or found.get("resources") or found.get("outputs")
        ):
            raise self._in_use(_DEFAULT)
        try:
            yield _DEFAULT
        finally:
            with contextlib.suppress(DiagnosticError):
                self._save(_DEFAULT, found or _state(0))

    def check_writes(self, state_id: str) -> None:
        for serial, count in enumerate(_OUTPUT_COUNTS, 1):
            self._save(state_id, state := _state(serial, count))
            self._require(state_id, state, f"after write {serial}")

    def check_locks(self, state_id: str) -> None:
        with self._locked(state_id) as lock_id:
            if not lock_id:
                raise self._fault("the state store gave no lock id, so it does not lock", "Return a LockID.")
            if (second := self._reader.try_lock(state_id)) is not None:
                with contextlib.suppress(DiagnosticError):
                    self._reader.unlock(state_id, second)
                fix = "Lock must return an error while another process holds the lock."
                raise self._fault(f'a second process could lock "{state_id}" while the first held it', fix)
        if (second := self._reader.try_lock(state_id)) is None:
            raise self._fault(f'"{state_id}" cannot be locked after it was unlocked', "Check Unlock.")
        self._reader.unlock(state_id, second)

    @contextlib.contextmanager
    def _locked(self, state_id: str) -> Iterator[str]:
        lock_id = self._writer.lock(state_id)
        try:
            yield lock_id
        except BaseException:
            with contextlib.suppress(DiagnosticError):
                self._writer.unlock(state_id, lock_id)
            raise
        self._writer.unlock(state_id, lock_id)

    def _save(self, state_id: str, state: dict[str, Any]) -> None:
        with self._locked(state_id):
            self._writer.write(state_id, json.dumps(state, ensure_ascii=False, indent=2).encode())

    def _require(self, state_id: str, expected: dict[str, Any] | None, when: str) -> None:
        """A store may lay the JSON out anew."""
        found = _parsed(self._reader.read(state_id))
        if found != expected:
            given, wanted = _describe(found), _describe(expected)
            outcome = f"{given}, and not {wanted}" if given != wanted else f"{given}, but with other content"
            summary = f'{when}, reading "{state_id}" gave {outcome}'
            fix = "Read must give what was last written to that workspace, and no bytes if it has no state."
            raise self._fault(summary, fix)

    def _require_listed(self, ours: set[str], expected: set[str], when: str) -> None:
        """Others may use the store meanwhile, so only the step's own workspaces count."""
        listed = ours & set(self._reader.state_ids())
        if listed != expected:
            summary = f"{when}, the state store lists {sorted(listed)}, and not {sorted(expected)}"
            raise self._fault(summary, "If the store has only the default workspace, pass workspaces=False.")

    def _fault(self, summary: str, fix: str, code: Code = Code.INCONSISTENT_RESULT) -> DiagnosticError:
        return DiagnosticError([Diagnostic(summary, code=code, address=self._writer.address, fix=fix)])

    def _in_use(self, state_id: str) -> DiagnosticError:
        summary = f'the workspace "{state_id}" already holds a state, which the step would overwrite'
        return self._fault(summary, "Point the state store at a place of its own.", Code.CONFIG_ERROR)


def _state(serial: int, outputs: int = 0) -> dict[str, Any]:
    """The same in every run, so that a cassette can hold it."""
    return {
        "version": 4,
        "terraform_version": "1.15.0",
        "serial": serial,
        "lineage": "00000000-0000-4000-8000-000000000000",
        "outputs": {f"o{index}": {"value": f"é {serial}", "type": "string"} for index in range(outputs)},
        "resources": [],
    }


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content) if content else None
    except ValueError:
        return content


def _describe(state: Any) -> str:
    if isinstance(state, dict):
        return f"a state with serial {state.get('serial')} and {len(state.get('outputs') or ())} outputs"
    return "nothing" if state is None else "bytes that are no state"
