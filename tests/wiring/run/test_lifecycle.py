import pytest

from tests.support.lab import Cloud
from tests.support.project import LAB_SETTINGS

HEADER = """
import pytest

def thing(more=""):
    return 'resource "lab_faulty" "t" {\\n name = "t"\\n %s\\n}\\n' % more
"""


@pytest.fixture
def cloud(project):
    project.settings(f'{LAB_SETTINGS}env = {{ LAB_CLOUD = "{project.path}" }}')
    return Cloud(project.path)


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("tfacc.apply(thing())", "passed"),
        ("tfacc.apply(thing()); assert False", "failed"),
        ("tfacc.apply(thing()); pytest.skip()", "skipped"),
        ("tfacc.apply(thing()); pytest.xfail()", "xfailed"),
        ("tfacc.apply(thing()); tfacc.apply('broken {')", "failed"),
        ("tfacc.apply(thing('on_create = \"partial\"'))", "failed"),
    ],
)
def test_what_a_test_created_is_destroyed_however_it_ends(project, cloud, body, outcome):
    project.test(f"{HEADER}\ndef test_it(tfacc):\n    {body}")

    project.run().assert_outcomes(**{outcome: 1})

    assert cloud.changes() == [("create", "t"), ("delete", "t")]


def test_what_a_fixture_created_is_destroyed_when_the_set_up_fails(project, cloud):
    project.test(
        HEADER
        + """
@pytest.fixture
def base(tfacc):
    tfacc.apply(thing())
    raise RuntimeError

def test_it(base):
    pass
"""
    )

    project.run().assert_outcomes(errors=1)

    assert cloud.changes() == [("create", "t"), ("delete", "t")]


def test_a_failed_destroy_fails_the_test(project, cloud):
    project.test(f"{HEADER}\ndef test_it(tfacc):\n    tfacc.apply(thing('on_delete = \"fail\"'))")

    result = project.run()

    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        ["tfacc[[]provider-error] lab_faulty.t: *", "test_it.py:6: in the final destroy"]
    )


def test_a_failed_destroy_is_shown_beside_the_failure_before_it(project, cloud):
    project.test(
        f"{HEADER}\ndef test_it(tfacc):\n    tfacc.apply(thing('on_delete = \"fail\"'))\n    assert 1 == 2"
    )

    report = project.failure()

    assert "assert 1 == 2" in report
    assert "The final destroy failed too" in report


def test_neither_an_xfail_nor_a_skip_hides_a_failed_destroy(project, cloud):
    project.test(
        HEADER
        + """
@pytest.mark.xfail
@pytest.mark.parametrize("end", [dict, pytest.fail, pytest.xfail, pytest.skip])
def test_it(tfacc, end):
    tfacc.apply(thing('on_delete = "fail"'))
    end()
"""
    )

    # In CI, pytest's summary would repeat each message.
    result = project.run("--tfacc-mode=live", "-rN")

    result.assert_outcomes(failed=4)
    assert result.stdout.str().count("in the final destroy") == 4


def test_a_failure_keeps_its_objects_on_request(project, cloud):
    project.test(
        HEADER
        + """
@pytest.mark.parametrize("ok", [True, False, pytest.param(None, marks=pytest.mark.xfail)])
def test_it(tfacc, ok):
    tfacc.apply(thing())
    assert ok
"""
    )

    result = project.run("--tfacc-mode=live", "--tfacc-keep")

    assert list(cloud.objects("lab_faulty")) == ["t"]
    result.stdout.fnmatch_lines(
        ["test_it.py::test_it[[]False], saved in *", "To destroy them: tfacc cleanup"]
    )


def test_a_step_failure_is_an_assertion_error_that_xfail_can_name(project):
    project.test("""
        import pytest
        from pytest_tfacc import StepFailure

        @pytest.mark.xfail(raises=StepFailure, strict=True)
        @pytest.mark.tfacc_apply("broken {")
        def test_it():
            pass

        def test_type():
            assert issubclass(StepFailure, AssertionError)
    """)

    project.run().assert_outcomes(xfailed=1, passed=1)


def test_a_failure_survives_xdist(project):
    project.test("def test_it(tfacc):\n    tfacc.apply('broken {')")

    result = project.pytester.runpytest_subprocess("--tfacc", "-n", "1")

    result.stdout.fnmatch_lines(["tfacc[[]config-error]: *", "test_it.py:2: in step 1 (apply)"])
