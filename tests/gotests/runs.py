"""Real pytest runs in a copy of a Go module, and what their reports say of each test."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass

from examples.demo.cloud import TOKEN


@dataclass
class Run:
    status: int
    output: str
    report: dict

    @property
    def tests(self):
        return {each["id"].partition("::")[2]: each for each in self.report["tests"]}

    @property
    def outcomes(self):
        return {name: each["outcome"] for name, each in self.tests.items()}

    def findings(self, test):
        found = (each for each in self.tests[test]["findings"] if each["status"] == "failed")
        return [(each["code"], each["address"], each["path"]) for each in found]


def command(folder, program, *arguments, **variables):
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "DEMO_"))},
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_PLUGINS": "pytest_tfacc.plugin",
        **variables,
    }
    program = os.path.join(os.path.dirname(sys.executable), program)  # noqa: PTH118, PTH120
    return subprocess.run(
        [program, *arguments], cwd=folder, env=environment, capture_output=True, text=True, check=False
    )


def run(folder, *arguments, **variables):
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    done = command(folder, "pytest", "--tfacc", f"--tfacc-report={report}", *arguments, **variables)
    document = json.loads(report.read_text()) if report.exists() else {"tests": []}
    return Run(done.returncode, done.stdout + done.stderr, document)


def record(folder, cloud, *arguments, **variables):
    return run(folder, "--tfacc-mode=record", *arguments, DEMO_CLOUD=cloud, DEMO_TOKEN=TOKEN, **variables)
