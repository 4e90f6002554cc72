import json

import pytest

from tests.wiring.report.demo_suite import DemoSuite

# A check of the project's own makes any finding on demand, with no provider to start.
FINDINGS_BY_INPUT = """
    from pytest_tfacc import Finding

    def pytest_tfacc_check(step):
        for address, values in step.after.items() if step.kind == "apply" else ():
            for fields in values["input"] if isinstance(values["input"], list) else ():
                leaves = tuple(fields.pop("leaves", "").split())
                fields["minor"] = "minor" in fields
                yield Finding(**{"summary": "it is wrong", "address": address, "leaves": leaves, **fields})
"""


@pytest.fixture(autouse=True)
def _not_on_github(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture
def faulty(project):
    """A project in which `find(tfacc, {"code": ...})` runs a step that has those findings."""
    project.settings("")
    project.write("conftest.py", FINDINGS_BY_INPUT)
    project.write(
        "faults.py",
        """
        CONFIG = 'variable "found" {}\\nresource "terraform_data" "a" { input = var.found }'

        def find(tfacc, *found, **options):
            return tfacc.apply(CONFIG, vars={"found": list(found)}, **options)
        """,
    )
    project.pytester.syspathinsert()
    return project


@pytest.fixture
def report_of(project):
    def run(*arguments):
        project.run("--tfacc-report=report.json", *arguments)
        return json.loads((project.path / "report.json").read_text())

    return run


@pytest.fixture(scope="session")
def serial_demo(tmp_path_factory):
    suite = DemoSuite(tmp_path_factory.mktemp("serial"))
    suite.run("--tfacc-report=report.html")
    return suite
