import pytest

from tests.support.live_runs import LiveProject, WatchedCloud, wait_until

TEST = '''
import os
import pytest

CONFIG = """
resource "demo_ipv4" "a" { name = "first" }
resource "demo_server" "b" {
  name    = "second"
  ipv4_id = demo_ipv4.a.id
}
resource "demo_security_group" "c" { name = "after-${demo_server.b.id}" }
"""

def test_it(tfacc):
    tfacc.apply(CONFIG)
'''


@pytest.fixture
def cloud():
    with WatchedCloud() as cloud:
        yield cloud


@pytest.fixture
def live(tmp_path, cloud):
    """Makes a project. `more` goes on where its test, which creates three objects in turn, ends."""
    projects = []

    def make(more="", settings=""):
        projects.append(LiveProject(tmp_path, cloud.url, TEST + more, settings))
        return projects[-1]

    yield make
    for project in projects:
        project.close()
        wait_until(lambda project=project: not project.processes())
