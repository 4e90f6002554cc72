"""Each oracle, on a provider with and without its bug."""

import sys

import pytest

from pytest_tfacc import StepFailure
from pytest_tfacc.explore.choosing.moves import BASE, DESTROY, IMPORT, Move
from pytest_tfacc.explore.editing.drafts import Edit
from pytest_tfacc.explore.judging.oracles import Suspect
from pytest_tfacc.explore.judging.shrinking import shorter
from pytest_tfacc.model.findings import Code, Finding
from tests.explore.support import findings_of, outcomes, pasted, subjects
from tests.support import tools
from tests.support.lab import SOURCE, Cloud

BOX = """
resource "lab_box" "b" {
  name  = "box"
  label = "one"
  color = "red"
  %s
}
"""
ATTRIBUTES = {
    "name",
    "label",
    "form",
    "mode",
    "color",
    "pattern",
    "quota",
    "zone",
    "fragile",
    "wait_for_ready",
}


@pytest.fixture
def bug():
    return ""


@pytest.fixture
def tfacc_settings(bug, tmp_path):
    env = {"LAB_CLOUD": tmp_path, "BOX_BUGS": bug, "PYTHONPATH": tools.ROOT}
    provider = {"command": [sys.executable, "-m", "tests.explore.box_provider"], "source": SOURCE}
    releases = {"1.0": {"env": env | {"BOX_BUGS": ""}}} if bug in ("", "new-default") else {}
    return {"providers": {"lab": {**provider, "env": env, "releases": releases}}}


def only(*names):
    return ATTRIBUTES - {*names}


@pytest.mark.parametrize(
    ("bug", "more", "explored", "code", "path"),
    [
        ("resets-quota", "", "mode", "history-dependent", "quota"),
        ("stale-caption", "", "label", "history-dependent", "caption"),
        ("ignores-first-quota", "quota = 7", "quota", "ignored-input", "quota"),
        ("stays-fragile", "", "fragile", "non-empty-plan", "fragile"),
        ("new-default", "", None, "upgrade-diff", "zone"),
        ("cannot-read-half-made", "", "wait_for_ready", "provider-error", None),
    ],
)
def test_a_bug_is_found_and_its_printed_test_shows_it(tfacc, tmp_path, bug, more, explored, code, path):
    tfacc.apply(BOX % more)

    findings = findings_of(tfacc, skip=only(explored), budget=16)

    assert subjects(findings) == [(code, "lab_box.b", path)]
    assert "color" not in findings[0].evidence.partition("This test shows it")[2]
    tfacc.destroy()
    assert Cloud(tmp_path).objects("lab_box") == {}
    with pytest.raises(AssertionError):
        pasted(findings[0])(tfacc)


def test_a_sound_provider_is_quiet_and_its_complaints_are_followed(tfacc, tmp_path):
    tfacc.apply(BOX % "quota = 7")

    tfacc.explore(skip=["name", "color", "zone", "form", "fragile"])

    assert set(outcomes(tfacc).values()) == {"passed", "skipped"}
    tried = ["set mode", "set pattern", "remove quota", "change label", "upgrade from 1.0"]
    assert {outcomes(tfacc)[each] for each in [*tried, "failed create wait_for_ready"]} == {"passed"}
    assert [each["label"] for each in Cloud(tmp_path).objects("lab_box").values()] == ["one"]
    tfacc.plan(actions={})


@pytest.mark.parametrize("bug", ["crashes-when-fast"])
def test_a_fill_leads_to_the_attribute_at_fault(tfacc):
    tfacc.apply(BOX % "")

    findings = findings_of(tfacc, skip=only("mode", "quota"), budget=8)

    assert subjects(findings) == [("provider-crash", "lab_box.b", "mode")]
    assert [*outcomes(tfacc)].index("set mode") == [*outcomes(tfacc)].index("fill") + 1
    assert "quota" not in findings[0].evidence


def test_a_fill_reaches_what_the_budget_does_not(tfacc):
    tfacc.apply(BOX % "")

    tfacc.explore(skip=only("mode", "quota", "fragile"), budget=6)

    assert {outcomes(tfacc)[each] for each in ("fill", "set mode", "set quota", "flip fragile")} == {"passed"}


def test_empty_text_that_the_api_takes_for_its_default_is_no_finding(tfacc):
    tfacc.apply(BOX % 'form = "ball"')

    tfacc.explore(skip=only("form"))

    assert outcomes(tfacc)["zero form"] == "refused"


@pytest.mark.parametrize("bug", ["forgets-color stale-caption"])
def test_it_goes_on_when_the_config_has_a_permanent_diff_of_its_own(tfacc):
    with pytest.raises(StepFailure):
        tfacc.apply(BOX % "")

    findings = findings_of(tfacc, skip=only("label"), budget=10)

    assert subjects(findings) == [("history-dependent", "lab_box.b", "caption")]


@pytest.mark.parametrize("code", [Code.HISTORY_DEPENDENT, Code.IGNORED_INPUT])
def test_a_finding_on_the_way_back_is_compared_with_a_new_object_of_its_own_config(code):
    changed = Move("apply", (Edit(("quota",), 7),))
    moves = [BASE, changed, IMPORT, BASE, DESTROY, changed]

    ways = shorter(moves, Suspect(Finding(code, "", "lab_box.b", "quota"), position=3))

    assert [way[-4:] for way in ways] == [[changed, BASE, DESTROY, BASE]] * 2


@pytest.mark.parametrize("bug", ["resets-quota"])
def test_the_budget_holds_and_an_unconfirmed_finding_says_so(tfacc, tmp_path):
    tfacc.apply(BOX % "")

    (finding,) = findings_of(tfacc, values={"mode": ["slow"]}, budget=5)

    assert "not confirmed" in finding.evidence
    assert outcomes(tfacc)["change label"] == "over budget"
    # The test's own two creates are not the budget's.
    assert sum(action != "delete" for action, _ in Cloud(tmp_path).changes()) == 5 + 2
