"""Three of the demo's tests with their cassettes: one passes, one fails, and one has a baseline."""

import json
import os
import shutil
import subprocess
import sys

from tests.support.tools import ROOT

DEMO = ROOT / "examples/demo"
MODULES = ("test_1_double_restart", "test_2_silent_update")
ACCEPTING = "test_2_silent_update.py::test_the_faulty_provider_neither_sends_nor_reads_vlans"
BASELINE = [
    {"test": ACCEPTING, "code": "silent-update", "address": "demo_connection.c", "path": "vlans"},
    {"test": ACCEPTING, "code": "undetected-drift", "address": "demo_connection.c", "path": "vlans"},
    {"test": ACCEPTING, "code": "silent-update", "address": "demo_connection.c", "path": "name"},
    {"test": "test_2_silent_update.py::test_renamed", "code": "non-empty-plan"},
]
UNCAUGHT = """

@pytest.fixture
def finds():
    return lambda *finding: __import__("contextlib").nullcontext()
"""


class DemoSuite:
    def __init__(self, folder):
        self.folder = folder
        for module in MODULES:
            shutil.copytree(ROOT / "cassettes" / module, folder / "cassettes" / module)
            shutil.copy(DEMO / f"{module}.py", folder)
        settings = (DEMO / "tfacc.toml").read_text().replace("../../cassettes", "cassettes")
        provider = json.dumps(str(DEMO / "terraform-provider-demo"))
        (folder / "tfacc.toml").write_text(settings.replace('"terraform-provider-demo"', provider))
        (folder / "conftest.py").write_text((DEMO / "conftest.py").read_text() + UNCAUGHT)
        (folder / "pytest.ini").write_text(
            f"[pytest]\npythonpath = {ROOT}\naddopts = -p no:hypothesispytest -p no:anyio\n"
        )

    def run(self, *arguments):
        baseline = {"format": "tfacc-baseline", "version": 1, "findings": BASELINE}
        (self.folder / "tfacc-baseline.json").write_text(json.dumps(baseline))
        command = [sys.executable, "-m", "pytest", "--tfacc", "-k", "bug or swapping", *arguments]
        self.done = subprocess.run(
            [*command, "--tfacc-report=report.json"],
            cwd=self.folder,
            env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert self.done.returncode == 1, self.done.stdout + self.done.stderr

    @property
    def report(self):
        """Without the times."""
        text = (self.folder / "report.json").read_text()
        return json.loads(text, object_hook=lambda fields: fields | {"seconds": None})
