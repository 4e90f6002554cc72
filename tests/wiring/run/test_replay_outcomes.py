"""What a replay that has gone wrong does to the outcome of the test itself."""

import pytest

from tests.support import tools
from tests.support.rest_server import RestServer

HEADER = '''
import pytest
from pytest_tfacc import StepFailure

def thing(color):
    return """
    resource "restapi_object" "t" {
      path = "/things"
      data = jsonencode({ id = "t-1", color = "%s" })
    }
    """ % color
'''
BOTH_STEPS = "def test_it(tfacc):\n    tfacc.apply(thing('red'))\n    tfacc.apply(thing('blue'))\n"


@pytest.fixture
def suite(project):
    with RestServer() as server:
        project.settings(f"""
            upstreams."*" = "{server.url}"
            providers.restapi.path = "{tools.released_provider("restapi", "3.0.0")}"
            providers.restapi.config = "uri = \\"https://rest.test\\"\\nwrite_returns_object = true"
        """)
        yield project


def test_an_xfail_is_met_by_a_recorded_failure_and_not_by_a_missing_cassette(suite):
    suite.test(
        f"{HEADER}\n@pytest.mark.xfail(raises=StepFailure)\n"
        "def test_it(tfacc):\n    tfacc.apply(thing('red'), actions={})"
    )

    assert "this test has no cassette" in suite.failure()
    suite.run("--tfacc-mode=record").assert_outcomes(xfailed=1)
    suite.run().assert_outcomes(xfailed=1)


def test_the_write_of_a_removed_step_fails_the_test(suite):
    suite.test(HEADER + BOTH_STEPS)
    suite.run("--tfacc-mode=record").assert_outcomes(passed=1)
    suite.test(HEADER + BOTH_STEPS.rpartition("    tfacc")[0])

    result = suite.run()

    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["tfacc[[]cassette-miss] restapi_object.t: *PUT*"])


def test_a_fixture_may_still_send_writes_after_the_test(suite):
    fixture = "@pytest.fixture\ndef late(tfacc):\n    yield\n    tfacc.apply(thing('late'))\n"
    suite.test(f"{HEADER}\n{fixture}\ndef test_it(late):\n    pass")

    suite.run("--tfacc-mode=record").assert_outcomes(passed=1)
    suite.run().assert_outcomes(passed=1)


def test_a_failed_recording_is_kept_though_pytests_cache_cannot_be_written(suite):
    suite.test(f"{HEADER}{BOTH_STEPS}    assert False")
    suite.write(".pytest_cache", "a file where the folder would be")

    assert "To replay this failed recording" in suite.failure("--tfacc-mode=record")
