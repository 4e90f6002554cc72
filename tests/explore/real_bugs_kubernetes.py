"""Public bugs of the kubernetes provider, against a real API server.

The programs are large, so the name of this file keeps it out of the suite. `make real-bugs` runs it.
"""

import pytest

from tests.explore import public
from tests.support import servers


@pytest.fixture(scope="module")
def tfacc_upstreams(tmp_path_factory):
    with servers.kubernetes(tmp_path_factory.mktemp("kubernetes")) as upstream:
        yield {"*": upstream}


@pytest.fixture
def tfacc_settings(name, release):
    return public.settings_for(name, release)


@pytest.mark.parametrize("release", ["buggy", "fixed"])
@pytest.mark.parametrize("name", public.names("kubernetes"))
def test_only_the_release_with_the_bug_has_the_finding(tfacc, name, release):
    public.check(tfacc, name, release)
