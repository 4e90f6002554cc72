"""The forms in from-terraform-plugin-testing.md for queries, and for identities in plans."""

import pytest

from tests.support.providers import lab_settings

A, L = "lab_listed.a", "list.lab_listed.all"
CONFIG = (
    'resource "lab_listed" "a" {\n name = "web"\n size = 1\n}\nresource "lab_listed" "b" { name = "www" }'
)
QUERY = 'list "lab_listed" "all" {\n provider = lab\n include_resource = true\n config {}\n}'


@pytest.fixture
def tfacc_settings():
    return lab_settings()


def test_queries_and_planned_identities(tfacc):
    tfacc.apply(CONFIG)

    result = tfacc.query(QUERY)
    assert len(result.lists[L]) >= 1
    assert sum(map(len, result.lists.values())) == 2
    assert result.lists[L][0].identity["id"] == "web"
    assert result.lists[L][0].display_name == "web"
    assert result.lists[L][0].resource["size"] == 1
    tfacc.query(QUERY, expect={L: 2})
    tfacc.query(QUERY.replace("{}", '{ prefix = "we" }'), expect={L: [A]})
    tfacc.query(QUERY.replace("{}", '{ prefix = "x" }'), expect={L: []})

    result = tfacc.plan(CONFIG, identities={A: {"id": "web"}})
    assert result.plan[A].after_identity == result.plan.identities[A] == {"id": "web", "region": "home"}
