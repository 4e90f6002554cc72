"""Offers the built-in behaviour through our own hooks, so that a user's hook can wrap it."""

import pytest

from pytest_tfacc.steps import hooks

pytest_tfacc_engines = pytest.hookimpl(trylast=True)(hooks.engines)
pytest_tfacc_check = pytest.hookimpl(tryfirst=True)(hooks.check)
pytest_tfacc_probes = pytest.hookimpl(trylast=True)(hooks.probes)
pytest_tfacc_state_entries = hooks.state_entries
pytest_tfacc_is_read = pytest.hookimpl(trylast=True)(hooks.is_read)
pytest_tfacc_request_meaning = pytest.hookimpl(trylast=True)(hooks.request_meaning)
