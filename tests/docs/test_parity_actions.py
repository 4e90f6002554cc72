"""The rows on actions and deferred changes in docs/from-terraform-plugin-testing.md."""

import pytest

from pytest_tfacc import Code, StepFailure
from tests.support import tools
from tests.support.providers import lab_settings, released_settings

COMMAND = """
action "local_command" "note" {
  config {
    command   = "sh"
    arguments = ["-c", "echo done | tee -a ran"]
  }
}
"""
DEFERRING = 'resource "lab_faulty" "a" {\n name = "a"\n on_plan = "%s"\n}'

on_both = pytest.mark.parametrize("tfacc_engine", ["reference", "terraform"], indirect=True)


@pytest.fixture
def tfacc_settings(monkeypatch):
    monkeypatch.setenv("TF_ACC_TERRAFORM_PATH", str(tools.terraform()))
    return {"providers": {**lab_settings()["providers"], **released_settings("local", "2.9.0")["providers"]}}


@on_both
def test_the_released_local_command(tfacc):
    A = "action.local_command.note"  # noqa: N806

    tfacc.invoke(A, COMMAND, invocations=[A], progress={A: "done"})
    tfacc.invoke(A)

    assert (tfacc.workdir / "ran").read_text() == "done\ndone\n"


def test_deferred_changes(tfacc):
    A = "lab_faulty.a"  # noqa: N806

    assert A not in tfacc.apply(DEFERRING % "defer", deferred={A: "absent_prereq"}).state
    assert A in tfacc.apply(DEFERRING % "ok", deferred={}).state


@on_both
def test_a_provider_may_not_defer_unasked(tfacc):
    with pytest.raises(StepFailure) as failure:
        tfacc.plan(DEFERRING % "defer")

    (finding,) = failure.value.findings
    assert (finding.code, finding.address) == (Code.PROVIDER_ERROR, "lab_faulty.a")
    assert finding.summary == "Provider deferred changes when Terraform did not allow deferrals"
