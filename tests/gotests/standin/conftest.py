import pytest

from tests.gotests.standin.runs import Suite
from tests.support.go import require_go


@pytest.fixture(scope="session")
def suite(tmp_path_factory):
    require_go()
    return Suite(tmp_path_factory)
