"""Ephemeral resources that are open."""

import threading
import time

from pytest_tfacc.engines.reference.pool import Slot
from pytest_tfacc.engines.reference.problems import Problems
from pytest_tfacc.engines.reference.session import Session, Subject
from pytest_tfacc.providers.replies import Reply

_SHORTEST_WAIT_SECONDS = 0.05


class OpenEphemeral:
    """An open ephemeral resource. It is renewed as often as the provider asks, until it is closed."""

    def __init__(self, session: Session, subject: Subject, slot: Slot, type_name: str, opened: Reply) -> None:
        self._session = session
        self._subject = subject
        self._slot = slot
        self._type_name = type_name
        self._private = opened.private
        self._problems = Problems()
        self._closing = threading.Event()
        self._renewer = threading.Thread(
            target=self._renew, args=(opened.renew_at,), name="tfacc-renew", daemon=True
        )
        self._renewer.start()

    def _renew(self, renew_at: float | None) -> None:
        with self._problems.gathering():
            while renew_at is not None:
                seconds = min(max(renew_at - time.time(), _SHORTEST_WAIT_SECONDS), threading.TIMEOUT_MAX)
                if self._closing.wait(seconds):
                    return
                reply = self._session.ask(
                    "open",
                    self._subject,
                    lambda: self._slot.process.renew_ephemeral(self._type_name, self._private),
                )
                self._private, renew_at = reply.private or self._private, reply.renew_at

    def close(self) -> None:
        self._closing.set()
        self._renewer.join()
        with self._problems.gathering():
            self._session.ask(
                "close",
                self._subject,
                lambda: self._slot.process.close_ephemeral(self._type_name, self._private),
            )
        self._problems.raise_any()
