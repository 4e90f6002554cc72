"""The committed cassettes of the examples for released providers."""

import json
import subprocess
import sys
from base64 import b64encode

import yaml

from pytest_tfacc.traffic.documents import leaves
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


def test_kubernetes_replays_and_the_drift_probe_verifies_every_value():
    tools.released_provider("kubernetes", "3.1.0")

    output = replay("kubernetes")

    assert "4 passed" in output
    assert "drift  2 objects: 12 values, 4 deletions\n" in output
    assert "cannot verify" not in output


def test_the_kubernetes_secret_is_in_no_cassette():
    cassette = tools.ROOT / "examples/kubernetes/cassettes/test_kubernetes/test_a_secret.yaml"
    text = cassette.read_text()
    bodies = [leaf for _, leaf in leaves(yaml.safe_load(text)) if isinstance(leaf, bytes)]
    everything = b"\n".join([text.encode(), *bodies])

    assert any(body.startswith(b"k8s\0") and b"phrase\x12\x0bREDACTED-" in body for body in bodies)
    for secret in (b"made-up-phrase", b"dummy-kube-token"):
        # In base64, the middle of a text depends only on its offset.
        forms = [secret, secret.hex().encode(), *(b64encode(bytes(at) + secret)[4:-4] for at in range(3))]
        assert not any(form in everything for form in forms)
