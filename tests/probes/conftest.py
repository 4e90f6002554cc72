import pytest

from tests.checks.conftest import server, tfacc_upstreams  # noqa: F401
from tests.probes.notes import PROVIDER


@pytest.fixture
def tfacc_settings():
    return {
        "providers": {"demo": PROVIDER},
        "ordered": ["demo_note.declared.items", "*.keeps-prior-order.items", "demo_note.shuffles.items"],
        "unordered": ["demo_note.lucky.items"],
    }
