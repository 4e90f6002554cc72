"""Reading what an exploration did."""

from pytest_tfacc import StepFailure
from pytest_tfacc.steps.tfacc import runner_of
from tests.support.findings import subject


def findings_of(tfacc, *arguments, **options):
    try:
        tfacc.explore(*arguments, **options)
    except StepFailure as failure:
        return list(failure.findings)
    return []


def subjects(findings):
    return list(map(subject, findings))


def outcomes(tfacc):
    """By the kind and the path of each experiment of the last resource."""
    experiments = runner_of(tfacc).exploring.records[-1].experiments
    return {f"{each.kind} {each.path}".strip(): each.outcome for each in experiments}


def pasted(finding):
    """The test that a finding prints, as a function."""
    names = {}
    exec(finding.evidence[finding.evidence.index("def test_") :], names)
    return next(each for name, each in names.items() if name.startswith("test_"))
