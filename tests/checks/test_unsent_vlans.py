"""The demo provider with an Update that ignores `vlans`, against its cloud."""

import pytest

from examples.demo.cloud import running_cloud
from tests.support.findings import only_finding, subject
from tests.support.providers import demo_settings

CONNECTION = """
variable "vlans" {}
resource "demo_connection" "c" {
  name  = "uplink"
  type  = "shared"
  vlans = var.vlans
}
"""
CHANGES = pytest.mark.parametrize(
    ("before", "after"), [([], [100, 200]), ([100, 200], [200, 100])], ids=["first value", "swap"]
)


@pytest.fixture
def tfacc_settings(switches):
    return {**demo_settings(*switches), "ordered": ["*.vlans"]}


@pytest.fixture
def tfacc_upstreams():
    with running_cloud() as url:
        yield {"*": url}


@CHANGES
@pytest.mark.parametrize(
    ("switches", "code"),
    [(["vlans-not-sent", "vlans-not-read"], "silent-update"), (["vlans-not-sent"], "non-empty-plan")],
)
def test_the_finding_says_that_update_sent_nothing(tfacc, before, after, code):
    tfacc.apply(CONNECTION, vars={"vlans": before})

    finding = only_finding(tfacc.apply, CONNECTION, vars={"vlans": after})

    assert subject(finding) == (code, "demo_connection.c", "vlans")
    assert "Update sent nothing" in finding.summary
    assert "TypeSet" not in finding.fix


@CHANGES
@pytest.mark.parametrize("switches", [["vlans-not-read"]])
def test_an_update_through_another_endpoint_is_quiet(tfacc, before, after):
    tfacc.apply(CONNECTION, vars={"vlans": before})
    tfacc.apply(CONNECTION, vars={"vlans": after}, calls={"PATCH /virtual-circuits/{id}": 2})


def test_a_swap_that_is_not_declared_is_a_notice_and_an_object_with_no_api_gets_none(project):
    project.test(f"""
        import pytest
        from examples.demo.cloud import running_cloud
        from tests.support.providers import demo_settings

        CONFIG = {CONNECTION!r} + 'resource "terraform_data" "d" {{ input = var.vlans }}'

        @pytest.fixture
        def tfacc_settings():
            return demo_settings("vlans-not-sent", "vlans-not-read")

        @pytest.fixture
        def tfacc_upstreams():
            with running_cloud() as url:
                yield {{"*": url}}

        def test_it(tfacc):
            tfacc.apply(CONFIG, vars={{"vlans": [100, 200]}})
            tfacc.apply(CONFIG, vars={{"vlans": [200, 100]}})
    """)

    result = project.run("--tfacc-mode=live")

    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(
        ["*tfacc notices*", "*vlans changed in step 2, but Update sent nothing*`ordered`*"]
    )
    result.stdout.no_fnmatch_line("*terraform_data.d*")
