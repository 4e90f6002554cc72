"""Reading objects once more after their deletion."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.walks.refreshing import refreshed
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.findings import Code

_PATIENCE_SECONDS = 0.5


def is_still_found(session: Session, address: str, stored: Stored) -> bool:
    """A read that fails has not found the object. Only a crash is raised."""
    stored, before = replace(stored, needs_upgrade=True), session.pool.times_abandoned
    try:
        with _cut_short_if_refused(session, address):
            return _read(session, address, stored)
    except DiagnosticError:
        if session.pool.times_abandoned == before:
            raise
    # Being cut short may be what crashed it, so it gets all the time that it wants.
    return _read(session, address, stored)


def _read(session: Session, address: str, stored: Stored) -> bool:
    try:
        return bool(refreshed(session, Subject(address), stored))
    except DiagnosticError as error:
        if any(each.code is Code.PROVIDER_CRASH for each in error.diagnostics):
            raise
        return False


@contextmanager
def _cut_short_if_refused(session: Session, address: str) -> Iterator[None]:
    """Some providers go on asking for minutes after a 404, in case the object is new."""
    calls, done = session.context.calls, threading.Event()
    start = len(calls())

    def watch() -> None:
        while not done.wait(_PATIENCE_SECONDS):
            own = [call for call in calls()[start:] if call.operation == ("refresh", address)]
            if own and not any(call.succeeded for call in own):
                session.pool.abandon_calls()
                return

    watcher = threading.Thread(target=watch, name="tfacc-survivor-watch", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
