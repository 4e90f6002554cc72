"""Workers and shards give what a serial run gives."""

import json
import subprocess
import sys

from pytest_tfacc.commands.main import main
from tests.wiring.report.demo_suite import DemoSuite

SOCKET_SERVER = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver

socketserver.execmodel = get_execmodel("main_thread_only")
listener = socketserver.bind_and_listen("127.0.0.1:0", socketserver.execmodel)
print(listener.getsockname()[1], flush=True)
socketserver.print_ = lambda *words: None
socketserver.startserver(listener)
"""


def test_the_serial_run_has_something_of_everything(serial_demo):
    report = serial_demo.report

    assert [(test["outcome"], [f["status"] for f in test["findings"]]) for test in report["tests"]] == [
        ("passed", []),
        ("failed", ["failed"]),
        ("passed", ["baseline", "baseline"]),
    ]
    assert [(entry["code"], entry["path"]) for entry in report["stale"]] == [
        ("non-empty-plan", None),
        ("silent-update", "name"),
    ]
    actions = {each["type"]: each["actions"] for each in report["coverage"] if each["actions"]}
    assert actions == {
        "demo_connection": ["create", "update"],
        "demo_ipv4": ["create"],
        "demo_server": ["create", "import", "update"],
    }


def test_two_workers(serial_demo, tmp_path):
    suite = DemoSuite(tmp_path)

    suite.run("-n", "2", "-v")

    assert "[gw0]" in suite.done.stdout
    assert "[gw1]" in suite.done.stdout
    assert suite.report == serial_demo.report


def test_a_socket_gateway_with_a_checkout_of_its_own(serial_demo, tmp_path):
    here, there = DemoSuite(tmp_path / "here"), DemoSuite(tmp_path / "there")
    for cassette in here.folder.glob("cassettes/*/*"):
        cassette.unlink()
    command = [sys.executable, "-c", SOCKET_SERVER]

    with subprocess.Popen(command, cwd=there.folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            here.run("-d", f"--tx=socket=127.0.0.1:{int(server.stdout.readline())}//chdir={there.folder}")
        finally:
            server.kill()

    assert here.report == serial_demo.report
    assert list(there.folder.glob("*.json")) == []


def test_merged_shards(serial_demo, tmp_path, capsys):
    shards = [DemoSuite(tmp_path / name) for name in ("one", "two")]
    shards[0].run("-k", "twice")
    shards[1].run("-k", "swapping or neither", "--tfacc-fail-under=100")
    files = [str(shard.folder / "report.json") for shard in shards]

    status = main(["merge", *files, files[0], f"--report={shards[0].folder}/report.json"])

    assert status == 1
    assert shards[0].report == serial_demo.report
    assert "restarts_it_twice - tfacc[unexpected-transitions] demo_server.web" in capsys.readouterr().out
    reached = json.loads((shards[1].folder / "report.json").read_text())["summary"]["coverage"]
    assert main(["merge", files[1], f"--fail-under={reached}"]) == 0
    assert main(["merge", files[1], f"--fail-under={reached + 0.1}"]) == 1
