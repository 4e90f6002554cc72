"""The demo and the Go example, from one plain config."""

import pytest

from tests.explore.support import outcomes
from tests.support.go import copy_example, edit, require_go
from tests.support.providers import demo_settings

DEMO = """
resource "demo_instance_group" "pool" {
  name  = "pool"
  zones = ["west", "east"]

  stateful_external_ip {
    interface_name = "nic0"
    delete_rule    = "never"
  }
}
"""


@pytest.fixture
def tfacc_settings():
    return demo_settings()


@pytest.fixture
def tfacc_upstreams(cloud_url):
    return {"*": cloud_url}


def test_the_fixed_demo_gives_no_finding(tfacc):
    tfacc.apply(DEMO)

    tfacc.explore()

    assert {outcomes(tfacc)[each] for each in ("reorder zones", "second block stateful_external_ip")} == {
        "passed"
    }


def test_an_update_that_drops_a_field_is_found_in_the_go_example(project, cloud_url, monkeypatch):
    require_go()
    copy_example(project.path)
    edit(project.path / "internal/provider/connection_resource.go", 'd.HasChange("vlans")', "false")
    monkeypatch.setenv("DEMO_CLOUD", cloud_url)

    report = project.failure("--tfacc-explore", "--tfacc-mode=live", "examples/resources/demo_connection")

    assert [line for line in report.splitlines() if line.startswith("tfacc[") and "vlans" not in line] == []
    assert "still changes vlans (Update sent nothing for it)" in report
    assert "Found by exploring (remove vlans)" in report
