import signal
import time

import pytest

from tests.support import tools
from tests.support.live_runs import wait_until

ASKED_TO_STOP = "Press Ctrl-C again"
TWO_TESTS = "\ndef test_other(tfacc):\n    tfacc.apply(CONFIG.replace('after-', 'other-'))\n"
# A provider gives up a stalled request after 30 s, so the first worker must not start long before the other.
IN_STEP = """
@pytest.fixture(autouse=True)
def in_step(tfacc, request):
    import glob, time
    tfacc.plan(CONFIG)
    os.mkdir(f"ready-{request.node.name}")
    while len(glob.glob("ready-*")) < 2:
        time.sleep(0.05)
"""


def assert_nothing_is_left(project, cloud, run):
    assert run.finish().status == pytest.ExitCode.INTERRUPTED, run.output
    assert (cloud.objects(), project.saved_files()) == ({}, [])
    wait_until(lambda: not project.processes())
    assert "Traceback" not in run.output


def provider_log(project):
    return "".join(path.read_text() for path in project.folder.glob("tmp/*/pytest-0/*/providers.log"))


def test_the_object_that_is_being_created_is_destroyed_too(live, cloud):
    project, creating = live(TWO_TESTS), cloud.stall("POST /servers")
    run = project.start()
    creating()

    run.process.send_signal(signal.SIGTERM)
    run.wait_to_say(ASKED_TO_STOP)
    time.sleep(0.5)
    cloud.release.set()

    assert_nothing_is_left(project, cloud, run)


def test_a_create_that_ends_soon_is_not_stopped(live, cloud):
    """Stop makes this provider give up its create, as it does any that honours its context."""
    settings = f'providers.time.path = "{tools.released_provider("time", "0.14.0")}"\n'
    more = """
def test_sleep(tfacc):
    tfacc.keep()
    tfacc.apply('resource "time_sleep" "a" { create_duration = "2s" }')
"""
    project = live(more, settings)
    project.environment["TF_LOG_SDK_PROTO"] = "trace"
    run = project.start("-k", "sleep")
    wait_until(lambda: "ApplyResourceChange" in provider_log(project))

    run.process.send_signal(signal.SIGINT)

    assert "  time_sleep.a (id " in run.finish().output


def test_a_step_that_is_interrupted_in_a_fixtures_teardown_is_destroyed(live, cloud):
    project = live("""
@pytest.fixture
def late(tfacc):
    yield
    tfacc.apply(CONFIG)

def test_late(late):
    pass
""")
    creating = cloud.stall("POST /servers")
    run = project.start("-k", "late")
    creating()

    run.press_ctrl_c()
    run.wait_to_say(ASKED_TO_STOP)
    cloud.release.set()

    assert_nothing_is_left(project, cloud, run)


def test_an_operation_in_flight_is_stopped_and_nothing_more_is_begun(live, cloud):
    settings = f'providers.time.path = "{tools.released_provider("time", "0.14.0")}"\n'
    more = """
    tfacc.apply(CONFIG + '''
    resource "time_sleep" "a" { create_duration = "1h" }
    resource "demo_ipv4" "mark" { name = "mark" }
    resource "time_sleep" "b" { create_duration = "1h" }
    ''')
    """
    project = live(more, settings)
    run = project.start()
    wait_until(lambda: "mark" in cloud.objects().values())
    time.sleep(1)

    run.press_ctrl_c()

    assert_nothing_is_left(project, cloud, run)


def test_a_read_that_hangs_is_not_waited_for(live, cloud):
    project, reading = live(), cloud.stall("GET /security-groups")
    run = project.start()
    reading()
    cloud.after = lambda *_: None

    run.press_ctrl_c()

    assert_nothing_is_left(project, cloud, run)


def test_a_signal_in_the_tests_own_code_destroys(live, cloud):
    project = live("    import signal\n    signal.raise_signal(signal.SIGHUP)\n    os.mkdir('went-on')\n")

    assert_nothing_is_left(project, cloud, project.start())
    assert not (project.folder / "went-on").exists()


def test_the_final_destroy_goes_on_through_a_first_signal(live, cloud):
    project, deleting = live(TWO_TESTS), cloud.stall("DELETE /security-groups")
    run = project.start()
    deleting()

    for number in (signal.SIGINT, signal.SIGTERM):
        run.process.send_signal(number)
        run.wait_to_say(ASKED_TO_STOP)
    cloud.release.set()

    assert_nothing_is_left(project, cloud, run)
    assert "passed" not in run.output


def test_xdist_waits_for_its_workers_to_destroy(live, cloud):
    project, creating = live(TWO_TESTS + IN_STEP), cloud.stall("POST /servers", count=2)
    run = project.start("-n", "2")
    creating()

    run.press_ctrl_c()
    time.sleep(11)  # Left to itself, xdist kills its workers after ten seconds.
    cloud.release.set()

    assert_nothing_is_left(project, cloud, run)


@pytest.mark.parametrize("options", [(), ("-n", "1")])
def test_a_second_ctrl_c_does_not_wait_and_says_what_remains(live, cloud, options):
    project, reading = live(), cloud.stall("POST /security-groups")
    run = project.start(*options)
    reading()

    run.press_ctrl_c()
    run.wait_to_say(ASKED_TO_STOP)
    time.sleep(0.3)
    run.press_ctrl_c()

    assert run.finish().status == pytest.ExitCode.INTERRUPTED
    assert "Traceback" not in run.output
    assert "An object that was being created may exist" in run.output
    assert "  demo_ipv4.a (id ip-1)\n  demo_server.b (id s-1)\n\nTo destroy them: tfacc cleanup" in run.output


def test_an_interrupted_cleanup_keeps_the_rest_saved(live, cloud):
    project = live("    tfacc.keep()\n")
    project.start().finish()
    deleting = cloud.stall("DELETE /security-groups")
    cleanup = project.start_cleanup()
    deleting()

    cleanup.process.send_signal(signal.SIGHUP)
    time.sleep(2)
    cloud.release.set()

    assert "Interrupted. What is left stays saved." in cleanup.finish().output
    assert "first" in cloud.objects().values()
    assert "demo_ipv4.a (id ip-1)" in project.cleanup("--dry-run").output
