"""Keeps pytest-timeout from ending a test's final destroy, or the run before that destroy."""

import signal
import threading
from collections.abc import Generator
from types import FrameType
from typing import Any

import pytest

from pytest_tfacc.wiring.run.interrupts import INTERRUPTS


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_timeout_set_timer(item: pytest.Item, settings: Any) -> Generator[None, object, object]:
    """Lets the timer of an acceptance test raise into it, but not during its final destroy."""
    if "tfacc" not in getattr(item, "fixturenames", ()):
        return (yield)
    interrupts, before = item.config.stash[INTERRUPTS], signal.getsignal(signal.SIGALRM)
    result = yield
    hook, handler = item.config.hook, signal.getsignal(signal.SIGALRM)
    if handler is not before and callable(handler):

        def on_alarm(number: int, frame: FrameType | None) -> None:
            __tracebackhide__ = True
            try:
                handler(number, frame)
            except pytest.fail.Exception as timeout:
                interrupts.raise_when_free(timeout)

        signal.signal(signal.SIGALRM, on_alarm)
    elif settings.method == "thread" and before == signal.SIG_DFL and _is_main_thread():
        # The thread would end the process at once, and leave the test's objects behind.
        hook.pytest_timeout_cancel_timer(item=item)
        hook.pytest_timeout_set_timer(item=item, settings=settings._replace(method="signal"))
    else:
        interrupts.before_holding = lambda: hook.pytest_timeout_cancel_timer(item=item)
    return result


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_timeout_cancel_timer(item: pytest.Item) -> Generator[None, object, object]:
    item.config.stash[INTERRUPTS].before_holding = None
    return (yield)


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
