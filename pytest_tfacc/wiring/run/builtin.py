"""Offers the built-in behaviour through our own hooks, so that a user's hook can wrap it."""

import pytest

from pytest_tfacc.model.http import Request
from pytest_tfacc.steps import hooks

pytest_tfacc_engines = pytest.hookimpl(trylast=True)(hooks.engines)
pytest_tfacc_check = pytest.hookimpl(tryfirst=True)(hooks.check)
pytest_tfacc_probes = pytest.hookimpl(trylast=True)(hooks.probes)
pytest_tfacc_state_entries = hooks.state_entries
pytest_tfacc_request_meaning = pytest.hookimpl(trylast=True)(hooks.request_meaning)


@pytest.hookimpl(trylast=True)
def pytest_tfacc_is_read(request: Request) -> bool | None:
    """Leaves it open where only a name says so, since a recording then looks for evidence."""
    from pytest_tfacc.traffic.meaning import is_read_by_name

    return None if is_read_by_name(request) else hooks.is_read(request)
