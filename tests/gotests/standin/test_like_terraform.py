"""The same Go tests run on the reference engine and on Terraform, and each command must respond alike."""

import re

import pytest

from pytest_tfacc.values.wire import load_json

NOT_WRITTEN = ("configuration", "relevant_attributes", "timestamp")
EXPRESSION_VALUES = re.compile(r"^    [├│].*\n", re.MULTILINE)
OWN_DETAIL = re.compile(
    r"(Error: (?:Duplicate resource|Attribute redefined|Unclosed|Invalid value for variable).*)(?s:.*)"
)
"""For these mistakes in a config, only the summary is Terraform's."""


def comparable(request, response):
    """Progress lines are no part of it: no test framework reads them."""
    printed = None
    if request.kind == "show" and "json" in request.flags:
        printed = {name: part for name, part in load_json(response.stdout).items() if name not in NOT_WRITTEN}
        for change in printed.get("resource_changes", ()):
            drop_quirks(change, printed)
    elif request.kind == "show":
        printed = [line for line in response.stdout.splitlines() if line.startswith(("  # ", "Plan: "))]
        printed = sorted(line for line in printed if not line.startswith("  # ("))
    errors = OWN_DETAIL.sub(r"\1", EXPRESSION_VALUES.sub("", response.stderr))
    return request.kind, response.status, printed, errors.rstrip()


def drop_quirks(entry, plan):
    change, resources = entry["change"], plan["planned_values"]["root_module"].get("resources", ())
    planned = next((each for each in resources if each["address"] == entry["address"]), {})
    if len(change["actions"]) == 2:
        # In this one place, Terraform forgets what the schema calls sensitive.
        del planned["sensitive_values"]
    if change["actions"] == ["create"] and plan.get("resource_drift"):
        # Terraform gives the identity of an object that has vanished to its successor.
        for name in ("before_identity", "after_identity", "identity", "identity_schema_version"):
            change.pop(name, None), planned.pop(name, None)
    if "generated_config" in change:
        lines = change["generated_config"].splitlines()
        change["generated_config"] = [line.split() for line in lines if " = null" not in line]


@pytest.mark.parametrize(
    "test",
    [
        "TestChanges",
        "TestDriftAndTaint",
        "TestImports",
        "TestImportThatPersists",
        "TestFilesAndVariables",
        "TestModules",
        "TestExternalProviders",
        "TestErrors",
    ],
)
def test_each_command_responds_as_terraform_does(suite, test):
    clis = ("terraform",) if test == "TestImportThatPersists" else ()  # Its last importer needs one.
    ours, real = suite.run(test, clis=clis), suite.run(test, "terraform")
    assert real.status == 0, real.output
    assert ours.status == 0, ours.output
    for own, theirs in zip(ours.exchanges, real.exchanges, strict=True):
        assert comparable(*own) == comparable(*theirs)
