import pytest

from examples.demo.cloud import running_cloud


@pytest.fixture
def cloud_url():
    with running_cloud() as url:
        yield url
