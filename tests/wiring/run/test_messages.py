"""Each common mistake gives a short message with its place and its remedy, and no traceback."""

import pytest

from tests.support import tools
from tests.support.project import LAB_SETTINGS


@pytest.fixture
def message(project):
    def run(source, *arguments):
        project.test(source)
        report = project.failure(*arguments)
        assert "pytest_tfacc/" not in report
        assert "Traceback" not in report
        assert len(report.splitlines()) <= 16
        return report

    return run


def test_bad_hcl(message):
    report = message('''
        def test_it(tfacc):
            tfacc.apply("""
            resource "terraform_data" "a" {
              input = [1 2]
            }
            """)
    ''')

    assert report.startswith("tfacc[config-error]: Missing item separator")
    assert "<config of step 1>:3:" in report
    assert "input = [1 2]" in report
    assert "comma" in report
    assert report.endswith("\n\ntest_it.py:2: in step 1 (apply)")


def test_an_unknown_attribute(project, message):
    project.settings(LAB_SETTINGS)

    report = message("""
        import pytest

        @pytest.mark.tfacc_apply('resource "lab_thing" "t" { name = "t" }')
        @pytest.mark.tfacc_apply('resource "lab_thing" "t" {\\n  name = "t"\\n  sise = 1\\n}')
        def test_it():
            pass
    """)

    assert report.startswith("tfacc[config-error] lab_thing.t: Unsupported argument")
    assert "<config of step 2>:3:3" in report
    assert 'Did you mean "size"?' in report
    assert report.endswith("test_it.py:4: in step 2 (apply)")


def test_a_mistyped_setting(project, message):
    project.settings('[providers.demo]\npath = "x"\nrelease = {}')

    assert message("def test_it(tfacc): pass").startswith(
        "tfacc: tfacc.toml:3: there is no setting providers.demo.release. Did you mean releases?"
    )


def test_a_mistyped_marker_argument_is_caught_before_the_first_step(project, message):
    report = message("""
        import pytest

        @pytest.mark.tfacc_apply("broken {")
        @pytest.mark.tfacc_apply("", transition={"power": 2})
        def test_it():
            pass
    """)

    assert report.split("\n\n") == [
        "tfacc: tfacc_apply has no argument `transition`. Did you mean transitions?",
        "test_it.py:4: in test_it",
    ]


def test_a_marker_without_its_argument(message):
    report = message("import pytest\n@pytest.mark.tfacc_import\ndef test_it(): pass")

    assert report.startswith(
        "tfacc: tfacc_import(address, id, ignore, generate_config, ...): "
        "missing a required argument: 'address'"
    )


def test_a_mistyped_marker(message):
    report = message("import pytest\n@pytest.mark.tfacc_aply('')\ndef test_it(): pass")

    assert report.startswith("tfacc: There is no marker tfacc_aply. Did you mean tfacc_apply?")


def test_a_missing_binary(project, message):
    project.settings('[providers.demo]\npath = "bin/terraform-provider-demo"')

    report = message("""def test_it(tfacc): tfacc.apply('resource "demo_server" "a" {}')""")

    assert report.startswith(f"tfacc: tfacc.toml:2: cannot start {project.path}/bin/terraform-provider-demo")
    assert "Build it" in report


def test_a_provider_that_is_not_in_the_settings(message):
    report = message("""def test_it(tfacc): tfacc.apply('resource "demo_server" "a" {}')""")

    assert report.startswith("tfacc[config-error]")
    assert "providers.demo" in report


def test_a_mistyped_engine(message):
    report = message("def test_it(tfacc): pass", "--tfacc-engine=opentofu")

    assert report.startswith("tfacc: --tfacc-engine: there is no engine 'opentofu'. Did you mean tofu?")


def test_a_failure_in_a_helper_names_each_caller(message):
    report = message("""
        def create(tfacc):
            tfacc.apply("broken {")

        def test_it(tfacc):
            create(tfacc)
    """)

    assert report.endswith("test_it.py:5:\ntest_it.py:2: in step 1 (apply)")


def test_another_plugins_wrapper_is_not_taken_for_the_place(project, message):
    wrapper = "import pytest\n@pytest.hookimpl(wrapper=True)\ndef pytest_runtest_call(): return (yield)"
    project.write("conftest.py", wrapper)

    report = message("import pytest\n@pytest.mark.tfacc_plan('broken {')\ndef test_it(): pass")

    assert report.endswith("\n\ntest_it.py:2: in step 1 (plan)")


def test_a_quoted_line_keeps_all_but_its_secrets(message):
    report = message("""
        def test_it(tfacc):
            tfacc.apply('locals { a = { user = "ann", password = "hunter2-abc" x } }')
    """)

    assert '{ user = "ann", password = "***********" x }' in report


def test_an_error_of_a_provider_without_a_config_quotes_no_line(project, message):
    project.settings(f'providers.restapi.path = "{tools.released_provider("restapi", "3.0.0")}"')

    report = message(r"""
        def test_it(tfacc):
            tfacc.apply('resource "restapi_object" "a" {\n path = "/a"\n data = "{}"\n}')
    """)

    assert "tfacc[provider-error] provider.restapi" in report
    assert "1 |" not in report
