"""The demo provider with an Update that ignores `vlans`, against its cloud."""

import pytest

from examples.demo.cloud import running_cloud
from tests.support.findings import only_finding, subject
from tests.support.providers import demo_settings

CONNECTION = """
variable "vlans" {}
resource "demo_connection" "c" {
  name  = "uplink"
  type  = "shared"
  vlans = var.vlans
}
"""
CHANGES = pytest.mark.parametrize(
    ("before", "after"), [([], [100, 200]), ([100, 200], [200, 100])], ids=["first value", "swap"]
)


@pytest.fixture
def tfacc_settings(switches):
    return {**demo_settings(*switches), "ordered": ["*.vlans"]}


@pytest.fixture
def tfacc_upstreams():
    with running_cloud() as url:
        yield {"*": url}


@CHANGES
@pytest.mark.parametrize(
    ("switches", "code"),
    [(["vlans-not-sent", "vlans-not-read"], "silent-update"), (["vlans-not-sent"], "non-empty-plan")],
)
def test_the_finding_says_that_update_sent_nothing(tfacc, before, after, code):
    tfacc.apply(CONNECTION, vars={"vlans": before})

    finding = only_finding(tfacc.apply, CONNECTION, vars={"vlans": after})

    assert subject(finding) == (code, "demo_connection.c", "vlans")
    assert "Update sent nothing" in finding.summary
    assert "TypeSet" not in finding.fix


@CHANGES
@pytest.mark.parametrize("switches", [["vlans-not-read"]])
def test_an_update_through_another_endpoint_is_quiet(tfacc, before, after):
    tfacc.apply(CONNECTION, vars={"vlans": before})
    tfacc.apply(CONNECTION, vars={"vlans": after}, calls={"PATCH /virtual-circuits/{id}": 2})
