"""The forms in from-terraform-plugin-testing.md that take a pytest run, and that the page shows no others."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.lab import Cloud
from tests.support.project import LAB_SETTINGS
from tests.support.tools import ROOT
from tests.wiring.run.test_lifecycle import HEADER


@pytest.fixture
def cloud(project):
    project.settings(f'{LAB_SETTINGS}env = {{ LAB_CLOUD = "{project.path / "cloud"}" }}')
    return Cloud(project.path / "cloud")


def test_a_precheck_and_an_error_filter_skip(project, cloud):
    project.write(
        "conftest.py",
        """
        import pytest

        def pytest_tfacc_check(step):
            if any("Cannot create" in error.summary for error in step.errors):
                pytest.skip("not in this region")
        """,
    )
    project.test(
        HEADER
        + """
@pytest.mark.skipif(True, reason="no account")
@pytest.mark.tfacc_apply("broken {")
def test_prechecked(): ...

@pytest.mark.tfacc_apply(thing('on_create = "partial"'))
def test_filtered(): ...
"""
    )

    project.run_without_flag("--tfacc").assert_outcomes(skipped=2)

    assert cloud.changes() == [("create", "t"), ("delete", "t")]


def test_kept_objects_stay_until_the_cleanup(project, cloud):
    project.test(f"{HEADER}\ndef test_it(tfacc):\n    tfacc.apply(thing())\n    tfacc.keep()")

    project.run("--tfacc-mode=record").stdout.fnmatch_lines(["*1 passed*"])
    assert list(cloud.objects("lab_faulty")) == ["t"]

    program, *arguments = "tfacc cleanup".split()  # noqa: SIM905  As the page writes it.
    subprocess.run([Path(sys.executable).with_name(program), *arguments], cwd=project.path, check=True)
    assert cloud.objects("lab_faulty") == {}


def test_a_failure_keeps_its_objects_its_folder_and_its_log(project, cloud):
    step = """tfacc.apply(thing('on_create = "garble"'), actions={})"""
    project.test(f"{HEADER}\ndef test_it(tfacc):\n    {step}")

    result = project.run("--tfacc-mode=live", "--tfacc-keep", "--basetemp", "kept")

    (config,) = (project.path / "kept").glob("**/work/main.tf")
    result.stdout.fnmatch_lines([f"*working folder is *{config.parent.relative_to(project.path)}*"])
    result.stdout.fnmatch_lines(["*- *provider* -*", "*caf*"])
    assert list(cloud.objects("lab_faulty")) == ["t"]


def test_every_form_on_the_page_is_in_a_test():
    page = (ROOT / "docs/from-terraform-plugin-testing.md").read_text()
    paths = [*Path(__file__).parent.glob("test_parity_*.py"), ROOT / "tests/engines/test_state_store.py"]
    paths.append(ROOT / "tests/queries/test_sweeping.py")
    tests = "".join(path.read_text() for path in paths)
    cells = re.findall(r"^\| .* \| (.*) \|$", page, re.MULTILINE)
    forms = [form for cell in cells for form in re.findall("`([^`]+)`", cell)]

    assert len(forms) > 80
    assert [form for form in forms if "".join(form.split()) not in "".join(tests.split())] == []
