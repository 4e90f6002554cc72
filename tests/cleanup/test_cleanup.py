import json
import os
import resource
import signal
import stat
import subprocess

import pytest

from examples.demo.cloud import TOKEN
from examples.demo.cloud.rules import Refusal
from tests.support import tools
from tests.support.live_runs import wait_until

LEFT_BEHIND = "objects left behind"
ONLY_THE_SUMMARY = ("-k", "nothing", "--tfacc-mode=replay")


def refuse(prefix):
    def before(request):
        if request.startswith(prefix):
            raise Refusal(409, "not now")

    return before


@pytest.mark.parametrize("engine", ["reference", "tofu"])
def test_after_kill_9_no_process_is_left_and_cleanup_destroys_the_rest(live, cloud, engine):
    project = live()

    def before(request):
        if request == "POST /security-groups":
            reached.append(request)
            cloud.release.wait()
            raise Refusal(409, "too late")

    cloud.before, reached = before, []
    run = project.start(engine=engine)
    wait_until(lambda: reached)
    assert project.processes()

    os.killpg(run.process.pid, signal.SIGKILL)
    wait_until(lambda: not project.processes())
    cloud.release.set()

    assert sorted(cloud.objects().values()) == ["first", "second"]
    output = project.start(*ONLY_THE_SUMMARY).finish().output
    assert "test_it.py::test_it, saved in .tfacc/state/" in output
    assert "demo_server.b (id s-1)" in output
    assert project.cleanup().status == 0
    assert (cloud.objects(), project.saved_files()) == ({}, [])


def test_a_run_that_is_still_going_is_left_alone(live, cloud):
    project = live("""
    import time
    os.mkdir("applied")
    while os.path.exists("applied"):
        time.sleep(0.05)
""")
    run = project.start()
    wait_until((project.folder / "applied").exists)
    assert project.saved_files()

    assert LEFT_BEHIND not in project.start(*ONLY_THE_SUMMARY).finish().output
    assert "its run is still going" in project.cleanup().output
    assert len(cloud.objects()) == 3

    (project.folder / "applied").rmdir()
    assert run.finish().status == 0
    assert (cloud.objects(), project.saved_files()) == ({}, [])


def test_a_failed_destroy_stays_saved_in_private_until_its_objects_are_gone(live, cloud):
    tools.require("git")
    project = live()
    cloud.before = refuse("DELETE /ipv4s")

    assert "  demo_ipv4.a (id ip-1)\n\nTo destroy them" in project.start().finish().output
    files = project.saved_files()
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
    assert not [path for path in files if TOKEN in path.read_text()]
    subprocess.run(["git", "init", "--quiet"], cwd=project.folder, check=True)
    assert b".tfacc" not in subprocess.check_output(["git", "status", "--short"], cwd=project.folder)

    refused = project.cleanup()
    assert (refused.status, project.saved_files()) == (1, files)
    assert "tfacc[provider-error] demo_ipv4.a" in refused.output
    assert "allow=" not in refused.output

    cloud.before = refuse("nothing")
    del project.environment["CLOUD_LOGIN"]
    assert "the test used $CLOUD_LOGIN, whose value is never saved" in project.cleanup().output
    project.environment["CLOUD_LOGIN"] = TOKEN
    assert project.cleanup("--dry-run").status == 0
    assert cloud.objects()

    subprocess.run(["rm", "-r", *project.folder.glob("tmp/*")], check=True)
    assert project.cleanup().status == 0
    assert (cloud.objects(), project.saved_files()) == ({}, [])


def test_an_object_that_survives_its_deletion_stays_saved(live, cloud):
    project = live()
    cloud.after = lambda request, _: request == "DELETE /ipv4s/ip-1" and cloud.cloud.ipv4s.add(**kept)
    kept = {"id": "ip-1", "name": "first", "address": "192.0.2.1"}

    output = project.start().finish().output
    assert "tfacc[not-destroyed] demo_ipv4.a" in output
    assert "  demo_ipv4.a (id ip-1)\n\nTo destroy them" in output

    cloud.after = lambda *_: None
    assert project.cleanup().status == 0
    assert (cloud.objects(), project.saved_files()) == ({}, [])


def test_cleanup_has_the_tests_aliases_modules_variables_and_endpoints(live, cloud):
    project = live("""
def test_rich(tfacc):
    module = tfacc.workdir / "net"
    module.mkdir()
    text = 'resource "demo_ipv4" "m" {\\n for_each = toset(["é"])\\n name = each.key\\n}'
    (module / "main.tf").write_text(text)
    config = '''
    variable "login" {}
    provider "demo" {
      alias    = "b"
      endpoint = "%s"
      token    = var.login
    }
    module "net" {
      source    = "./net"
      count     = 1
      providers = { demo = demo.b }
    }
    ''' % tfacc.endpoint("https://api.demo.test")
    tfacc.apply(config, vars={"login": os.environ["CLOUD_LOGIN"]})
    os._exit(1)
""")
    project.start("-k", "rich").finish()
    assert list(cloud.objects().values()) == ["é"]
    assert not [path for path in project.saved_files() if TOKEN in path.read_text()]

    cleanup = project.cleanup()

    assert 'module.net[0].demo_ipv4.m["é"] (id ip-1)' in cleanup.output
    assert (cleanup.status, cloud.objects()) == (0, {}), cleanup.output


def test_cleanup_passes_prevent_destroy_and_says_what_it_did_not_find(live, cloud):
    project = live("""
def test_guarded(tfacc):
    guarded = '{\\nname = "first"\\nlifecycle { prevent_destroy = true }\\n}'
    tfacc.apply(CONFIG.replace('{ name = "first" }', guarded))
""")
    assert "Instance cannot be destroyed" in project.start("-k", "guarded").finish().output
    cloud.cloud.security_groups.clear()

    cleanup = project.cleanup()

    assert (cleanup.status, cloud.objects(), project.saved_files()) == (0, {}, []), cleanup.output
    assert "The provider did not find demo_security_group.c.\n" in cleanup.output


def test_cleanup_accepts_what_the_settings_allow_to_survive(live, cloud):
    project = live("    tfacc.keep()\n", 'allow = ["not-destroyed:demo_ipv4.*"]\n')
    project.start().finish()
    kept = dict(cloud.cloud.ipv4s["ip-1"])
    cloud.after = lambda request, _: request == "DELETE /ipv4s/ip-1" and cloud.cloud.ipv4s.add(**kept)

    assert (project.cleanup().status, project.saved_files()) == (0, [])
    assert cloud.objects() == {"ip-1": "first"}


def test_a_secret_from_a_fixture_is_not_saved_and_a_damaged_workdir_is_not_used(live, cloud):
    project = live("""    tfacc.keep()

@pytest.fixture
def tfacc_settings():
    return {"providers": {"demo": {"env": {"SIGNING_KEY": "from-a-vault-0123456789"}}}}
""")
    project.start().finish()
    assert not [path for path in project.saved_files() if "from-a-vault" in path.read_text()]
    assert "the test used $SIGNING_KEY" in project.cleanup().output

    project.environment["SIGNING_KEY"] = "another"
    saved, mine = project.saved_files()[-1], project.folder / "mine.tf"
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"workdir": ""}))
    mine.touch()
    assert (project.cleanup().status, cloud.objects(), mine.exists()) == (0, {}, True)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])
def test_destroy_goes_on_with_a_new_provider(live, cloud, number):
    project = live(settings="timeout = 15\n" * (number == signal.SIGSTOP))

    def before(request):
        if request == "POST /security-groups":
            for pid in project.processes():
                os.kill(pid, number)
            raise Refusal(409, "too late")

    cloud.before = before

    code = "provider-crash" if number == signal.SIGKILL else "timeout"
    assert f"tfacc[{code}] demo_security_group.c" in project.start().finish().output
    assert (cloud.objects(), project.saved_files(), project.processes()) == ({}, [], [])


def test_a_disk_that_fills_up_does_not_stop_the_destroy(live, cloud):
    project = live()

    def before(request):
        if request == "POST /servers":
            resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        if request == "DELETE /ipv4s/ip-1":
            saved.extend(json.loads(path.read_text()) for path in project.saved_files()[1:])

    cloud.before, saved = before, []
    run = project.start()
    run.finish()

    assert (cloud.objects(), project.saved_files()) == ({}, [])
    assert [each["type"] for each in saved[0]["resources"]] == ["demo_ipv4"]


def test_without_a_place_to_save_the_objects_are_named(live, cloud):
    project = live()
    cloud.before = refuse("DELETE /ipv4s")

    output = project.start("--tfacc-state=conftest.py/state").finish().output

    assert "could not be saved in conftest.py/state: Not a directory" in output
    assert "Delete these yourself:\n  demo_ipv4.a (id ip-1)" in output


OWN_ENGINE = """
from pytest_tfacc import ReferenceEngine

class Mine(ReferenceEngine):
    def apply(self):
        print("applied by my engine")
        super().apply()

class Maker:
    def make(self, context):
        return Mine(context)

def pytest_tfacc_engines():
    return {"mine": Mine, "unnamed": Maker().make}
"""


@pytest.mark.parametrize(
    ("engine", "change", "reason"),
    [
        ("mine", None, None),
        ("unnamed", None, "no class or function at the top of a module"),
        ("mine", "file gone", "No module named 'conftest'"),
        ("mine", "saved by 0.1.0", "does not say where it is defined"),
    ],
)
def test_cleanup_uses_a_hooks_engine_or_says_why_not(live, cloud, engine, change, reason):
    project = live("    tfacc.keep()")
    conftest = project.folder / "conftest.py"
    conftest.write_text(conftest.read_text() + OWN_ENGINE)
    project.start(f"--tfacc-engine={engine}", "-k", engine).finish()
    assert len(cloud.objects()) == 3
    if change == "file gone":
        conftest.unlink()
    elif change:
        (saved,) = (path for path in project.saved_files() if path.name == "test.json")
        saved.write_text(
            json.dumps({k: v for k, v in json.loads(saved.read_text()).items() if k != "engine_factory"})
        )

    run = project.cleanup()

    assert (run.status, cloud.objects()) == (0, {})
    assert ("applied by my engine" in run.output) == (reason is None)
    assert ("reference engine is used in its place" in run.output) == (reason is not None)
    assert (reason or "") in run.output
