"""pytest-timeout fails a slow test, and leaves none of its objects."""

import threading

import pytest

# The timer is set anew once the objects exist, since a busy machine may take any time to create them.
SLOW = """
def test_slow(tfacc, request):
    import time, pytest_timeout
    tfacc.apply(CONFIG)
    hook, item = request.config.hook, request.node
    hook.pytest_timeout_cancel_timer(item=item)
    settings = pytest_timeout.Settings(0.5, request.config.option.timeout_method, False, True)
    hook.pytest_timeout_set_timer(item=item, settings=settings)
    time.sleep(%d)
"""


@pytest.mark.parametrize("method", ["signal", "thread"])
@pytest.mark.parametrize("sleep", [0, 60], ids=["in the final destroy", "in the test"])
def test_a_timeout_fails_the_test_and_everything_is_destroyed(live, cloud, method, sleep):
    project, deleting = live(SLOW % sleep), cloud.stall("DELETE")
    run = project.start("-p", "pytest_timeout", "--timeout=300", f"--timeout-method={method}", "-k", "slow")
    deleting()
    threading.Timer(1, cloud.release.set).start()

    assert run.finish().status == pytest.ExitCode.TESTS_FAILED, run.output
    assert "Timeout (>0.5s)" in run.output
    assert "1 failed" in run.output
    assert (cloud.objects(), project.saved_files()) == ({}, [])


def test_a_test_that_ends_in_time_passes(live):
    run = live().start("-p", "pytest_timeout", "--timeout=300", "--timeout-method=thread")
    assert run.finish().status == pytest.ExitCode.OK, run.output
