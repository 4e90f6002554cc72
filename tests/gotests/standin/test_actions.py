"""Go tests that trigger actions, or allow deferral."""

from pytest_tfacc import Code
from tests.gotests.standin.test_like_terraform import comparable

FRONT, OWN = "action.box_knock.front", "action.box_knock.own"


def test_actions_respond_as_on_terraform_and_are_observed_on_both(suite):
    ours, real = suite.run("TestActions", clis=()), suite.run("TestActions", "terraform")

    for run in (real, ours):
        assert run.status == 0, run.output
        (_, created), (_, failed) = run.of_kind("apply")
        assert created.operations == (("invoke", FRONT), ("create", "box_thing.a"), ("invoke", OWN))
        assert created.progress == ((FRONT, "knocking on front"), (OWN, "knocking on back"))
        assert [each.address for each in created.plan.invocations] == [FRONT, OWN]
        assert [each.code for each in failed.errors] == [Code.PROVIDER_ERROR]
    for own, theirs in zip(ours.exchanges, real.exchanges, strict=True):
        assert comparable(*own) == comparable(*theirs)


def test_a_deferral_test_runs_only_when_it_is_asked_for(suite):
    asked, plain = suite.run("TestDeferral", clis=(), deferral=True), suite.run("TestDeferral", clis=())

    assert "--- PASS: TestDeferral" in asked.output
    assert "--- SKIP: TestDeferral" in plain.output
