"""The committed cassettes of the examples for released providers."""

import json
import subprocess
import sys

from tests.support import tools


def replay(example, *arguments):
    command = [sys.executable, "-m", "pytest", "--tfacc", f"examples/{example}", *arguments]
    done = subprocess.run(command, cwd=tools.ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_aws_replays_and_does_not_wait_for_a_deleted_queue_to_appear(tmp_path):
    tools.released_provider("aws", "6.46.0")

    assert "skipped" not in replay("aws", f"--tfacc-report={tmp_path / 'report.json'}")

    tests = json.loads((tmp_path / "report.json").read_text())["tests"]
    (destroy,) = (test["steps"][-1] for test in tests if "aws_sqs_queue.jobs" in test["steps"][-1]["actions"])
    looks = [
        call
        for call in destroy["calls"]
        if call["operation"] == "refresh aws_sqs_queue.jobs" and call["status"] == 400
    ]
    # Left to itself, the provider asks about eight times.
    assert 1 <= len(looks) <= 4


def test_vault_replays():
    tools.released_provider("vault", "5.9.0")

    assert "skipped" not in replay("vault")


def test_openstack_replays():
    tools.released_provider("openstack", "1.31.0")

    # The provider mostly sleeps, so the two tests run at once.
    assert "2 passed" in replay("openstack", "-n2")
