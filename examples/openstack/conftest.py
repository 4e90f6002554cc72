import runpy
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / ".tools"


@pytest.fixture
def tfacc_settings():
    """The path of the provider that `make tools` installs depends on the platform."""
    for binary in TOOLS.glob("terraform-provider-openstack-1.31.0/**/terraform-provider-openstack_v*"):
        return {"providers": {"openstack": {"path": binary}}}
    pytest.fail("The openstack provider is not installed; run `make tools`.", pytrace=False)


@pytest.fixture
def tfacc_upstreams():
    """Every host goes to the mock. This runs only when recording, so replay never starts it."""
    mock = runpy.run_path(str(Path(__file__).with_name("mock_api.py")))
    with mock["serving"]() as url:
        yield {"*": url}
