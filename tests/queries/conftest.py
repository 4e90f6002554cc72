import pytest

from pytest_tfacc.steps.work import querying
from tests.support import lab
from tests.support.providers import lab_settings


@pytest.fixture
def cloud(tmp_path):
    return lab.Cloud(tmp_path / "cloud")


@pytest.fixture
def tfacc_settings(cloud):
    return lab_settings(env={"LAB_CLOUD": str(cloud.folder)})


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(querying, "PAUSES", (0,))
