import pytest

PRELUDE = """
import pytest

def output(text):
    return 'output "o" { value = "%s" }' % text

def step(text):
    return pytest.mark.tfacc_apply(output(text))

def seen(tfacc):
    return [result.outputs["o"] for result in tfacc.results]
"""


@pytest.fixture
def passes(project):
    def run(source, count, *arguments):
        project.write("steps.py", PRELUDE)
        project.pytester.syspathinsert()
        project.test("from steps import *\n" + source)
        project.run("--strict-markers", *arguments).assert_outcomes(passed=count)

    return run


def test_steps_run_from_the_module_inwards_and_top_to_bottom_before_the_body(passes):
    source = """
pytestmark = [step("module 1"), step("module 2")]

@step("base")
class Base:
    pass

@step("class 1")
@step("class 2")
class TestOuter(Base):
    class TestInner:
        pytestmark = [step("inner 1"), step("inner 2")]

        @step("own 1")
        @step("own 2")
        def test_order(self, tfacc):
            tfacc.apply(output("body"))
            assert seen(tfacc) == [
                "module 1", "module 2", "base", "class 1", "class 2", "inner 1", "inner 2",
                "own 1", "own 2", "body",
            ]
"""
    passes(source, 1)


def test_a_parameters_steps_stand_where_its_parametrize_does(passes):
    source = """
@step("above")
@pytest.mark.parametrize("own", [pytest.param(["a", "b"], marks=[step("a"), step("b")]), []])
@step("below")
def test_order(tfacc, own):
    assert seen(tfacc) == ["above", *own, "below"]
"""
    passes(source, 2)


def test_marked_tests_get_parametrized_settings_without_naming_the_fixture(passes):
    source = """
@pytest.fixture(params=[1, 2])
def tfacc_settings(request):
    return {"parallelism": request.param}

@step("a")
def test_function():
    pass

@step("a")
class TestClass:
    def test_method(self):
        pass
"""
    passes(source, 4)


def test_every_step_is_a_marker(passes):
    source = """
CONFIG = 'resource "terraform_data" "a" {}'
changed = []

def change(state):
    changed.append(list(state))

@pytest.mark.tfacc_load_state({"version": 4, "resources": []})
@pytest.mark.tfacc_plan(CONFIG)
@pytest.mark.tfacc_apply(config=CONFIG)
@pytest.mark.tfacc_refresh
@pytest.mark.tfacc_import("terraform_data.a")
@pytest.mark.tfacc_drift(change, allow="undetected-drift")
@pytest.mark.tfacc_destroy()
def test_all(tfacc):
    kinds = [result.kind for result in tfacc.results]
    assert kinds == ["load_state", "plan", "apply", "refresh", "import", "drift", "destroy"]
    assert changed == [["terraform_data.a"]]
"""
    passes(source, 1)


def test_a_lone_function_is_the_drift_markers_argument(project):
    project.test("""
        import pytest

        def nothing(state):
            pass

        @pytest.mark.tfacc_apply('resource "terraform_data" "a" {}')
        @pytest.mark.tfacc_drift(nothing)
        def test_it():
            pass
    """)

    report = project.failure()

    assert report.startswith("tfacc[undetected-drift] terraform_data.a:")
    assert report.endswith("test_it.py:7: in step 2 (drift)")


def test_steps_that_come_only_with_a_parameter_run_and_leave_the_others_alone(project):
    project.test("""
        import pytest

        @pytest.mark.parametrize("n", [pytest.param(1, marks=pytest.mark.tfacc_plan("broken {")), 2])
        def test_it(n):
            pass
    """)

    project.run().assert_outcomes(failed=1, passed=1)
    project.run_without_flag().assert_outcomes(skipped=1, passed=1)


def test_one_mark_can_be_used_twice(passes):
    source = """
a, b = step("a"), step("b")

@a
@pytest.mark.parametrize("n", [pytest.param(1, marks=[b, a])])
def test_order(tfacc, n):
    assert seen(tfacc) == ["a", "b", "a"]
"""
    passes(source, 1)


def test_a_drift_marker_without_its_function_does_not_swallow_the_test(project):
    project.test("import pytest\n@pytest.mark.tfacc_drift\ndef test_it(): pass")

    assert "tfacc_drift needs the function that makes the change" in project.failure()
