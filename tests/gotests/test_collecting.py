"""Finding Go tests, which builds nothing."""

import pytest

from pytest_tfacc.commands.starter.go_suite import find_go_suite
from pytest_tfacc.explore.choosing.examples import example_values
from pytest_tfacc.gotests.listing import GoTest, own_cassettes
from pytest_tfacc.gotests.running import package_of
from pytest_tfacc.settings.go_tests import selector
from pytest_tfacc.settings.models import GoTestSettings, Settings
from tests.support.go import require_go

SOURCE = """
package thing

import _ "github.com/hashicorp/terraform-plugin-testing/helper/resource"

func TestMain(m *testing.M) {}
func TestAccThing_basic(t *testing.T) {}
// func TestCommentedOut(t *testing.T) {}
var text = `
func TestInAString(t *testing.T) {}`
func Testify(t *testing.T) {}
func TestUnit(
    _ *testing.T,
) {}
"""
GO_VCR = "---\nversion: 2\ninteractions: []\n"


@pytest.fixture
def collected(project):
    require_go()
    project.write("go.mod", "module example.com/app\n\ngo 1.22\n")
    project.write("internal/thing/thing_test.go", SOURCE)
    project.write(
        "internal/build/slow_test.go", "//go:build slow\n\npackage b\nfunc TestSlow(t *testing.T) {}"
    )

    def collect(entry, *arguments):
        project.settings(f"go_tests = [{entry}]")
        result = project.run("--collect-only", "-q", *arguments)
        assert not (project.path / ".tfacc").exists()
        return [line.partition("::")[2] for line in result.outlines if "::" in line] or result

    return collect


def test_each_test_function_is_an_item(collected, project):
    assert collected('"./..."') == ["TestAccThing_basic", "TestUnit"]
    assert collected('"./..."', "-k", "basic") == ["TestAccThing_basic"]
    assert collected('"./..."', "internal/thing/thing_test.go::TestUnit") == ["TestUnit"]
    assert collected('{ run = "^TestAcc/one" }') == ["TestAccThing_basic"]
    assert collected('{ run = "^TestAcc/one|Unit" }') == ["TestAccThing_basic", "TestUnit"]
    assert collected('{ tags = ["slow"], run = "Slow" }') == ["TestSlow"]
    assert project.run_without_flag().ret == pytest.ExitCode.NO_TESTS_COLLECTED


@pytest.mark.parametrize(
    ("run", "own"),
    [
        ("", "^TestA$"),
        ("A/x|B/y", "^TestA$/x"),
        ("A/x|Test/(y|z)/[|/]", "^TestA$/x|^TestA$/(y|z)/[|/]"),
        ("Test(A|B)/x", "^TestA$/x"),
        ("B/A", ""),
    ],
)
def test_a_process_runs_no_test_but_its_own(run, own):
    assert selector(run, "TestA") == own


@pytest.mark.parametrize("flags", [["-tags=a,b"], ["-tags", "a b", "-race"]])
def test_tags_add_to_those_of_the_provider(tmp_path, flags):
    settings = Settings().merged({"providers": {"p": {"go": ".", "go_flags": flags}}})
    test = GoTest("TestA", tmp_path / "a_test.go", 1, GoTestSettings(tags=["c"]), "")

    assert package_of(test, settings).flags == (*flags, "-tags=a,b,c")


def test_they_are_found_outside_testpaths_and_in_another_module(collected, project):
    project.write("pytest.ini", "[pytest]\ntestpaths = tests")
    project.write("tests/test_it.py", "")
    project.write("internal/thing/go.mod", "module example.com/thing\n\ngo 1.22\n")

    assert collected('"./internal/thing/..."') == ["TestAccThing_basic", "TestUnit"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('"./nowhere"', "cannot collect ./nowhere"),
        ('{ run = "Nothing" }', "It matches no Go test"),
        ('{ run = "(" }', "it must be a regular expression"),
        ('{ run = "A/b|(" }', "it must be a regular expression"),
        ('{ args = ["-test.v"] }', "it must not be -test.v"),
        ('"-exec=x"', "it must be a Go pattern"),
        ('{ cassette = "one.yaml" }', "it must hold {test} once"),
    ],
)
def test_a_mistake_names_the_setting(collected, entry, message):
    result = collected(entry)

    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "tfacc.toml" in result.stderr.str()
    assert message in result.stderr.str()


def test_packages_outside_the_folder_of_the_settings_are_refused(collected, project):
    project.write("other/tfacc.toml", 'go_tests = ["../internal/thing"]')

    assert "Move this file above the packages" in project.run("other").stderr.str()


def test_a_test_that_does_not_compile_ends_the_run(collected, project):
    project.write("internal/thing/thing_test.go", "package thing\nfunc TestA(t *testing.T) { oops }")
    project.settings('go_tests = ["./..."]\n[providers.p]\npath = "p"')

    assert "the tests in internal/thing do not build" in project.failure()


@pytest.mark.parametrize(
    "name", ["TestAccVPC_Basic", "VPC_Basic", "test_acc_vpc_basic", "vpc-basic", "AccVPC_Basic"]
)
def test_a_go_vcr_file_is_found_in_the_usual_spellings(project, name):
    file = project.write(f"testdata/{name}.cassette.yaml", GO_VCR)
    project.write("testdata/vpc-basic-two.cassette.yaml", GO_VCR)

    assert own_cassettes(project.path, "testdata/{test}.cassette.yaml", "TestAccVPC_Basic") == [file]
    assert own_cassettes(project.path, "testdata/{test}.cassette.yaml", "TestAccVPC") == []


def test_a_folder_of_configs_is_no_go_vcr_file(project):
    project.write("testdata/TestAccVPC/1/main.tf", "")

    assert own_cassettes(project.path, "testdata/{test}/calls.yaml", "TestAccVPC") == []


def test_exploring_takes_the_literals_beside_format_verbs(project):
    project.write(
        "a_test.go", 'var c = `resource "x_y" "a" {\n name = %[1]q\n id = "a-%s"\n size = 3\n %s\n}`'
    )

    assert example_values(project.path, "x_y") == {("name",): [], ("id",): [], ("size",): [3]}


def test_init_finds_the_packages_their_tags_and_their_go_vcr_files(project):
    project.write("internal/thing/thing_test.go", f"//go:build acceptance && !windows\n{SOURCE}")
    project.write("internal/other/unit_test.go", "package other\nfunc TestUnit(t *testing.T) {}")
    project.write("internal/thing/testdata/unit.yaml", "no: cassette")
    assert find_go_suite(project.path / "internal/other") is None
    assert find_go_suite(project.path).cassette == ""

    project.write("internal/thing/fixtures/thing-basic.cassette.yaml", GO_VCR)

    assert find_go_suite(project.path).setting.splitlines()[1] == (
        'go_tests = [{ packages = ["./internal/thing"], tags = ["acceptance"], '
        'cassette = "fixtures/{test}.cassette.yaml" }]'
    )
