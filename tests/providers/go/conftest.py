import json
import subprocess

import pytest

from tests.support.go import require_go


@pytest.fixture(scope="session")
def _go_places():
    require_go()
    return json.loads(subprocess.check_output(["go", "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE"]))


@pytest.fixture(autouse=True)
def _go_keeps_its_caches(_go_places, monkeypatch):
    """pytester moves HOME, where they are."""
    for name, value in _go_places.items():
        monkeypatch.setenv(name, value)
